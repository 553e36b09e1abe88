package bracket

import (
	"bytes"
	"fmt"
	"image/png"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/croupier/croupier/internal/bracket/typeset"
	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

type field struct {
	Source
	t    *testing.T
	step *game.Step
}

func newField(t *testing.T, seats, tableSize int, pcs ...string) *field {
	t.Helper()
	f := &field{t: t, step: &game.Step{Seed: dice.SeedFrom("bracket"), Balances: game.Balances{}}}
	f.Name, f.Currency = "The Open", money.Currency{Name: "dollars", Symbol: "$"}
	var listed []tournament.Seat
	for _, name := range pcs {
		listed = append(listed, tournament.Seat{Seat: game.Seat{Name: name, Kind: game.PC, Skills: ruleset.Skills{Luck: new(95), Gambling: new(95)}}})
	}
	prizes, err := tournament.PrizesInput{Shares: []string{"2/3", "1/3"}}.Parse()
	f.must(err)
	rules := tournament.Rules{BuyIn: 100, Terms: gt.Terms(ruleset.BRP), TableSize: tableSize, Ties: tournament.DrawTies, Prizes: prizes}
	f.Tournament, err = tournament.New(f.step, rules, listed, tournament.Extras{Count: seats - len(pcs)})
	f.must(err)
	return f
}

func (f *field) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *field) play(until tournament.Until, inputs ...tournament.Input) {
	f.t.Helper()
	rounds, err := f.Tournament.Play(f.step, inputs, game.PlayOptions{Finish: true}, until)
	f.must(err)
	f.Rounds = append(f.Rounds, rounds...)
}

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func layOut(source Source) *scene { return layOutBracket(New(source), typeset.New(typeset.Embedded)) }

func rolls(seat int, luck, gambling dice.Level) tournament.Input {
	return tournament.Input{Seat: seat, Luck: &ruleset.Input{Level: luck}, Gambling: &ruleset.Input{Level: gambling}}
}

func TestLoneTableShowsItsRounds(t *testing.T) {
	const ok, bad = dice.Success, dice.Failure
	f := newField(t, 3, 6, "Ann", "Bo", "Cy")
	f.play(tournament.UntilRound, rolls(1, bad, bad), rolls(2, bad, ok), rolls(3, ok, ok))
	b := New(f.Source)
	want(t, "facts", b.Facts, []Fact{{"Still in", "2 of 3"}, {"Buy-in", "$100"}, {"Prize pool", "$300"}, {"Game clock", "1 h 00 min"}})
	want(t, "seats", b.Final.Seats, []Seat{
		{
			Number: 2, Name: "Bo", PC: true, Outcome: In, LongNote: "still in",
			Cells: []Cell{{Round: 1, Luck: bad, Label: "Failure", Gambling: "Success"}, {Ahead: true}},
		},
		{
			Number: 3, Name: "Cy", PC: true, Outcome: In, LongNote: "still in",
			Cells: []Cell{{Round: 1, Luck: ok, Label: "Success"}, {Ahead: true}},
		},
		{
			Number: 1, Name: "Ann", PC: true, Outcome: Out, Note: "out R1", ShortNote: "R1", LongNote: "out in round 1", Place: "3rd",
			Cells: []Cell{{Round: 1, Luck: bad, Label: "Failure", Gambling: "Failure", Eliminated: "out"}, {}},
		},
	})

	f.play(tournament.UntilRound, rolls(2, ok, ok), rolls(3, bad, ok))
	b = New(f.Source)
	want(t, "winner", b.Winner, "Bo wins $200.")
	want(t, "prizes", b.Prizes, []Prize{{"1st", "$200", "Bo", nil}, {"2nd", "$100", "Cy", nil}})
	want(t, "story", len(b.RoundSummaries), 2)
}

func TestEarlyEndings(t *testing.T) {
	for settle, c := range map[game.Settlement]struct {
		status, winner, says string
		sum                  Fact
		prizes               []Prize
	}{
		game.Split: {
			"Ended in a deal before play began", "Ann and Bo share first place.", "shares first place",
			Fact{"Prize pool", "$200"},
			[]Prize{{"1st", "$100 each", "Shared by 2: Ann and Bo", nil}},
		},
		game.Refund:  {"Called off before play began, with every buy-in returned", "", "play was called off", Fact{"Returned", "$200"}, nil},
		game.Forfeit: {"Called off before play began, with the money forfeit to the house", "", "play was called off", Fact{"To the house", "$200"}, nil},
	} {
		t.Run(string(settle), func(t *testing.T) {
			f := newField(t, 2, 6, "Ann", "Bo")
			f.must(f.Tournament.Close(f.step, settle))
			b := New(f.Source)
			want(t, "words", []string{b.Status, b.Winner, b.Final.Seats[0].LongNote}, []string{c.status, c.winner, c.says})
			want(t, "facts", b.Facts, []Fact{{"Players", "2"}, {"Buy-in", "$100"}, c.sum, {"Game clock", "0 h 00 min"}})
			want(t, "prizes", b.Prizes, c.prizes)
		})
	}
}

func TestAPictureCountsTheWinnersThatItCannotName(t *testing.T) {
	f := newField(t, 11, 6, strings.Repeat("W", 50))
	f.must(f.Tournament.Close(f.step, game.Split))
	want(t, "counted", bytes.Contains(SVG(f.Source, Light), []byte(">11 players share first place.<")), true)
}

func TestPrizesSayWhatEachSeatGot(t *testing.T) {
	const ok, bad = dice.Success, dice.Failure
	tied := func(t *testing.T, cut string, added money.Amount) *Bracket {
		f := newField(t, 3, 6, "Ann", "Guard", "Guard")
		prizes, err := tournament.PrizesInput{Shares: []string{"50%", "30%", "20%"}, HouseCut: cut, Added: added}.Parse()
		f.must(err)
		f.Tournament.Prizes, f.Tournament.Ties = prizes, tournament.AllTies
		f.play(tournament.UntilRound, rolls(1, ok, ok), rolls(2, bad, bad), rolls(3, bad, bad))
		return New(f.Source)
	}
	const guards = "Shared by 2: Guard (seat 2) and Guard (seat 3)"
	t.Run("a shared place", func(t *testing.T) {
		want(t, "prizes", tied(t, "0", 700).Prizes, []Prize{{"1st", "$500", "Ann", nil}, {"2nd", "$250 each", guards, nil}})
	})
	t.Run("an odd coin, and the house's cut", func(t *testing.T) {
		b := tied(t, "10%", 0)
		want(t, "prizes", b.Prizes, []Prize{{"1st", "$135", "Ann", nil}, {"2nd", "$67 or $68 each", guards, nil}})
		want(t, "facts", b.Facts[2:4], []Fact{{"Prize pool", "$270"}, {"To the house", "$30"}})
	})
}

func TestTheNextStageCountsOutThoseWhoLeft(t *testing.T) {
	f := newField(t, 12, 6)
	f.play(tournament.UntilRound)
	left := 0
	for _, seat := range f.Tournament.Stages[0].Tables[0].Seats {
		if left < 4 && f.Tournament.Seat(seat).Status == game.Playing {
			f.must(f.Tournament.Leave(f.step, seat))
			left++
		}
	}
	want(t, "the final", New(f.Source).Stages[1].Note, "4 players")
}

func TestStagesSayWhereEachSeatWent(t *testing.T) {
	f := newField(t, 24, 6, "Ann")
	f.play(tournament.UntilStage)
	stages := New(f.Source).Stages
	want(t, "stages", []any{stages[0].Title, stages[1].Note, stages[2].Title, stages[2].Note, stages[2].Upcoming}, []any{"Stage 1", "12 players", "Final", "6 players", true})
	told, seated := map[int]string{}, map[int]string{}
	for _, table := range stages[0].Tables {
		for _, seat := range table.Seats[:3] {
			told[seat.Number] = seat.Note
		}
	}
	for _, table := range stages[1].Tables {
		for _, seat := range table.Seats {
			seated[seat.Number] = "→ " + table.Title
		}
	}
	want(t, "next tables", told, seated)
}

func TestBigFieldDrawsPCsAndSumsUpTheRest(t *testing.T) {
	f := newField(t, 1000, 6, "Ann")
	f.play(tournament.UntilEnd)
	stages := New(f.Source).Stages
	want(t, "tables drawn in stage 1", len(stages[0].Tables), 1)
	want(t, "the rest", stages[0].Summary.Title, "166 other tables")
	for _, stage := range stages[len(stages)-3:] {
		want(t, stage.Title+" is drawn whole", len(stage.Others), 0)
	}
}

// The PCs' names are the widest there can be, and tables of 3 make the most stages.
func TestTextStaysInsideAndApart(t *testing.T) {
	long := strings.Repeat("W", 200)
	for _, size := range [][2]int{{2, 6}, {6, 6}, {12, 12}, {7, 6}, {24, 6}, {9, 2}, {100, 6}, {1000, 6}, {1000, 3}, {1000, 12}} {
		f := newField(t, size[0], size[1], long, long)
		f.Name, f.Tournament.BuyIn = long, money.MaxAmount
		for _, until := range []tournament.Until{"", tournament.UntilRound, tournament.UntilEnd} {
			if until != "" && f.Tournament.Status == game.Open {
				f.play(until)
			}
			checkLabels(t, fmt.Sprint(size, " ", until), layOut(f.Source))
		}
		for _, settle := range []game.Settlement{game.Split, game.Refund, game.Forfeit} {
			f := newField(t, size[0], size[1], long, long)
			f.must(f.Tournament.Close(f.step, settle))
			checkLabels(t, fmt.Sprint(size, " ", settle), layOut(f.Source))
		}
	}
}

func TestNoWordOrAmountIsCutShortInAnyLanguage(t *testing.T) {
	sterling := money.Currency{Name: "pence", Denominations: []money.Denomination{{Format: "£{n}", Value: 240}, {Format: "{n}s", Value: 12}, {Format: "{n}d", Value: 1}}}
	for _, tag := range locale.Languages {
		t.Run(tag, func(t *testing.T) {
			check := func(s *scene) {
				t.Helper()
				checkLabels(t, tag, s)
				for _, text := range s.texts() {
					// Only the list of those who share a prize may be cut.
					if strings.Contains(text, "…") && !strings.Contains(text, "Ann") {
						t.Errorf("%q is cut short", text)
					}
				}
			}
			check(layOutMissing(locale.Of(tag), typeset.New(typeset.Embedded), nil))
			for _, seats := range []int{6, 24, 300} {
				for _, settle := range []game.Settlement{"", game.Split, game.Refund, game.Forfeit} {
					f := newField(t, seats, 6, "Ann")
					f.Locale, f.Currency, f.Tournament.BuyIn, f.Tournament.Ruleset = locale.Of(tag), sterling, 300_239, ruleset.CoC7
					for i := range f.Tournament.Seats {
						f.Tournament.Seats[i].Name = fmt.Sprint("Ann ", i)
					}
					f.play(tournament.UntilRound)
					if settle == "" {
						check(layOut(f.Source))
						f.play(tournament.UntilEnd)
					} else {
						f.must(f.Tournament.Close(f.step, settle))
					}
					s := layOut(f.Source)
					check(s)
					wantText(t, s, f.Locale.Amount(sterling, 300_239))
				}
			}
		})
	}
}

func TestALongNameGivesWayToThePrize(t *testing.T) {
	f := newField(t, 2, 6, strings.Repeat("W", 200), "Bo")
	f.play(tournament.UntilEnd, rolls(1, dice.Success, dice.Success), rolls(2, dice.Failure, dice.Failure))
	for tag, ending := range map[string]string{"en": "W… wins $134.<", "ja": "W…が優勝し、$134を獲得。<"} {
		f.Locale = locale.Of(tag)
		want(t, ending, bytes.Contains(SVG(f.Source, Light), []byte(ending)), true)
	}
}

func checkLabels(t *testing.T, name string, s *scene) {
	t.Helper()
	type extent struct {
		text                     string
		left, right, top, bottom float64
	}
	var drawn []extent
	for _, shape := range s.shapes {
		l, ok := shape.(label)
		if !ok {
			continue
		}
		width := l.width
		e := extent{l.text, l.x - l.anchor*width, l.x + (1-l.anchor)*width, l.y - 0.75*l.size, l.y}
		if e.left < 0 || e.right > s.width || e.bottom > s.height {
			t.Errorf("%s: %q is off the picture", name, e.text)
		}
		for _, o := range drawn {
			if e.left < o.right && o.left < e.right && e.top < o.bottom && o.top < e.bottom {
				t.Errorf("%s: %q runs into %q", name, e.text, o.text)
			}
		}
		drawn = append(drawn, e)
	}
}

func TestPNGIsBounded(t *testing.T) {
	f := newField(t, 1000, 6, "Ann", "Bo")
	f.play(tournament.UntilEnd)
	drawn, err := PNG(f.Source, Dark, nil)
	f.must(err)
	size, err := png.DecodeConfig(bytes.NewReader(drawn))
	f.must(err)
	if pixels := size.Width * size.Height; pixels > maxPixels || float64(size.Width) < layOut(f.Source).width {
		t.Errorf("%d × %d is too large, or smaller than life", size.Width, size.Height)
	}
}

func TestThemesHaveContrast(t *testing.T) {
	luminance := func(hex string) (sum float64) {
		for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
			channel, _ := strconv.ParseUint(hex[1+2*i:3+2*i], 16, 8)
			sum += weight * math.Pow((float64(channel)/255+0.055)/1.055, 2.4)
		}
		return sum + 0.05
	}
	for _, theme := range []Theme{Light, Dark} {
		for _, colour := range []Colour{text, muted, felt, gold, red, blue} {
			for _, ground := range []Colour{paper, card, band, feltWash, goldWash, redWash} {
				a, b := luminance(theme[colour]), luminance(theme[ground])
				if ratio := max(a/b, b/a); ratio < 4.5 {
					t.Errorf("%s %s on %s has a contrast of %.2f", colour, theme[colour], ground, ratio)
				}
			}
		}
	}
}
