package bracket_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"html"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/internal/bracket"
	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
	"github.com/croupier/croupier/internal/site"
)

func TestMain(m *testing.M) { gt.Main(m) }

func TestRandomTournamentsAreToldTruly(t *testing.T) {
	reached := map[string]bool{}
	rapid.Check(t, func(t *rapid.T) {
		c := anyCup(t)
		c.check(t)
		for steps := rapid.IntRange(0, 8).Draw(t, "steps"); steps > 0 && c.Tournament.Status == game.Open; steps-- {
			c.anyStep(t)
			c.check(t)
		}
		ending := gt.OneOf(t, "ending", game.Split, game.Refund, game.Forfeit, "")
		for c.Tournament.Status == game.Open {
			switch {
			case ending == "":
				c.play(t, tournament.UntilRound)
			case ending == game.Split && rapid.Bool().Draw(t, "unequal"):
				gt.OK(t, c.Tournament.Close(c.step, ending, c.anyDeal(t)...))
			default:
				gt.OK(t, c.Tournament.Close(c.step, ending))
			}
			c.check(t)
		}
		stages := c.Tournament.Stages
		reached[fmt.Sprint(c.Tournament.Settled, stages[len(stages)-1].Final())] = true
		reached["deal"] = reached["deal"] || len(c.Tournament.Deal) > 1
		reached["shortfall"] = reached["shortfall"] || c.Tournament.Division().HouseTake < 0
		reached["item"] = reached["item"] || len(c.Tournament.ItemsWon()) > 0
	})
	for _, ending := range []game.Settlement{game.Split, game.Refund, game.Forfeit} {
		gt.Equal(t, fmt.Sprint(ending, " before and at the final"), reached[fmt.Sprint(ending, false)] && reached[fmt.Sprint(ending, true)], true)
	}
	gt.Equal(t, "a deal, a shortfall and a thing won", reached["deal"] && reached["shortfall"] && reached["item"], true)
	gt.Equal(t, "played out", reached[fmt.Sprint(game.Settlement(""), true)], true)
}

// cup is a tournament being played.
type cup struct {
	bracket.Source
	step *game.Step
}

func anyCup(t *rapid.T) *cup {
	c := &cup{step: &game.Step{Seed: dice.SeedFrom(rapid.String().Draw(t, "seed")), Balances: game.Balances{}}}
	c.Name, c.Locale = "The Open", locale.Of(gt.OneOf(t, "language", locale.Languages...)+gt.OneOf(t, "region", "", "-CH"))
	c.Currency = gt.OneOf(t, "currency", money.Currency{Name: "dollars", Symbol: "$"}, money.Coins, money.Currency{Name: "ريال", Decimals: 2},
		money.Currency{Name: "pence", Denominations: []money.Denomination{{Format: "£{n}", Value: 240}, {Format: "{n}s", Value: 12}, {Format: "{n}d", Value: 1}}})
	c.Notes = gt.OneOf(t, "notes", "", "No knives.\r\n<b>Nor</b> pistols & such.")
	asked := tournament.PrizesInput{
		Amounts: gt.OneOf(t, "amounts", nil, []money.Amount{300, 200, 100}, nil, []money.Amount{0, 5}),
		Items:   gt.OneOf(t, "items", nil, []string{"A <riverboat>"}, []string{"", "A mule", "A hat"}, append(make([]string, 8), "A spoon")),
		Added:   gt.OneOf[money.Amount](t, "added", 0, 101), FinalTable: gt.OneOf[money.Amount](t, "final table", 0, 25),
	}
	if asked.Amounts == nil {
		asked.Shares = gt.OneOf(t, "shares", []string{"1/2", "1/3", "1/6"}, []string{"45%", "1/8"}, nil, slices.Repeat([]string{"1/10"}, 10))
		asked.HouseCut = gt.OneOf(t, "cut", "", "1/7", "1")
	}
	prizes, err := asked.Parse()
	gt.OK(t, err)
	rules := tournament.Rules{
		BuyIn: gt.OneOf[money.Amount](t, "buy-in", 100, 7, 0), Terms: gt.Terms(gt.OneOf(t, "ruleset", ruleset.BRP, ruleset.CoC7)), Prizes: prizes,
		TableSize: rapid.IntRange(2, 8).Draw(t, "table size"), Ties: gt.OneOf(t, "ties", tournament.AllTies, tournament.DrawTies),
	}
	extras := tournament.Extras{Count: max(prizes.Places(), rapid.IntRange(1, 13).Draw(t, "NPCs"))}
	c.Tournament, err = tournament.New(c.step, rules, []tournament.Seat{guest(1)}, extras)
	gt.OK(t, err)
	return c
}

func guest(number int) tournament.Seat {
	return tournament.Seat{Seat: game.Seat{Name: fmt.Sprint("Guest ", number), Kind: game.PC, Skills: ruleset.Skills{Luck: new(50), Gambling: new(50)}}}
}

func (c *cup) play(t *rapid.T, until tournament.Until) {
	rounds, err := c.Tournament.Play(c.step, nil, game.PlayOptions{Finish: true}, until)
	gt.OK(t, err)
	c.Rounds = append(c.Rounds, rounds...)
}

// anyStep takes an action that the tournament allows, since a refusal leaves its state half changed.
func (c *cup) anyStep(t *rapid.T) {
	state := c.Tournament
	playing := c.seats(func(s tournament.Seat) bool { return s.Status == game.Playing })
	unplayed := state.RoundsPlayed == 0
	switch action := gt.OneOf(t, "action", "round", "leave", "join", "round", "leave", "begin", "stage"); {
	case action == "leave" && !state.RoundOpen() && (!unplayed || len(playing) > max(2, state.Prizes.Places())):
		gt.OK(t, state.Leave(c.step, gt.OneOf(t, "seat", playing...).Number))
	case action == "join" && unplayed && !state.RoundOpen():
		gt.OK(t, state.Join(c.step, guest(len(state.Seats)+1)))
	case action == "begin" && !state.RoundOpen():
		state.WaitForGM = true
		var inputs []tournament.Input
		if wait := state.WaitingFor(nil)[0]; wait.Seat > 0 {
			inputs = append(inputs, tournament.Input{Seat: wait.Seat})
		}
		_, err := state.Play(c.step, inputs, game.PlayOptions{}, tournament.UntilRound)
		gt.OK(t, err)
	case action == "stage":
		c.play(t, tournament.UntilStage)
	default:
		c.play(t, tournament.UntilRound)
	}
}

// anyDeal divides what those still in would have split.
func (c *cup) anyDeal(t *rapid.T) []tournament.DealPart {
	playing, payouts := c.seats(func(s tournament.Seat) bool { return s.Status == game.Playing }), c.Tournament.Division().Payouts
	var left money.Amount
	for _, payout := range payouts[:min(len(payouts), len(playing))] {
		left += payout
	}
	var parts []tournament.DealPart
	for _, seat := range playing {
		part := rapid.Int64Range(0, left).Draw(t, "part")
		parts, left = append(parts, tournament.DealPart{Seat: seat.Number, Amount: part}), left-part
	}
	parts[0].Amount += left
	return parts
}

func (c *cup) seats(test func(tournament.Seat) bool) []tournament.Seat {
	return slices.DeleteFunc(slices.Clone(c.Tournament.Seats), func(s tournament.Seat) bool { return !test(s) })
}

var (
	markup      = regexp.MustCompile(`<[^>]*>`)
	placeholder = regexp.MustCompile(`\{\w+\}`)
	english     = regexp.MustCompile(`(?i)\b(round|seat|stage|players?|out|then|wins|each|prizes?|luck|success|failure|picture)\b`)
	seatLines   = regexp.MustCompile(`<(?:li|tr) class="(\w+)">(?s:.*?)<bdi title="([^"]*)"`)
)

// check draws all three forms, and holds what they say against the state.
func (c *cup) check(t *rapid.T) {
	b := bracket.New(c.Source)
	c.checkFacts(t, b)
	c.checkPrizes(t, b)
	c.checkItems(t, b)
	c.checkFinalTable(t, b)

	// Painting pixels is nearly all of a PNG's cost, so it is drawn small.
	drawn, err := bracket.SmallPNG(c.Source)
	gt.OK(t, err)
	_, err = png.DecodeConfig(bytes.NewReader(drawn))
	gt.OK(t, err)

	svg := bracket.SVG(c.Source, bracket.Light)
	var picture struct {
		Text []string `xml:"text"`
	}
	gt.OK(t, xml.Unmarshal(svg, &picture))
	gt.Equal(t, "shapes without a place", bytes.Contains(svg, []byte("NaN")) || bytes.Contains(svg, []byte("+Inf")), false)
	c.checkText(t, "the SVG", strings.Join(picture.Text, "\n"), b)

	page, err := site.BracketPage{Bracket: b}.Render()
	gt.OK(t, err)
	_, body, _ := strings.Cut(string(page), "<main")
	body, _, _ = strings.Cut(body, "</main>")
	c.checkText(t, "the page", html.UnescapeString(markup.ReplaceAllString(body, "")), b)
	c.checkFates(t, body)
	gt.Equal(t, "the page has the notes, as text", strings.Contains(body, "No knives.</bdi><br><bdi>&lt;b&gt;Nor&lt;/b&gt; pistols &amp; such."), c.Notes != "")
}

func (c *cup) checkFacts(t *rapid.T, b *bracket.Bracket) {
	state, got, want := c.Tournament, map[string]string{}, map[string]string{}
	for _, fact := range b.Facts {
		got[fact.Label] = fact.Value
	}
	delete(got, c.Locale.T("bracket.fact.clock"))
	sum := func(key string, amount money.Amount) {
		if amount > 0 {
			want[c.Locale.T("bracket.fact."+key)] = c.Locale.Amount(c.Currency, amount)
		}
	}
	entrants := len(c.seats(func(s tournament.Seat) bool { return !s.Withdrew() }))
	if state.Status == game.Open && state.RoundsPlayed > 0 {
		playing := len(c.seats(func(s tournament.Seat) bool { return s.Status == game.Playing }))
		want[c.Locale.T("bracket.fact.still_in")] = c.Locale.T("bracket.fact.some_of", "some", playing, "all", entrants)
	} else {
		want[c.Locale.T("bracket.fact.players")] = fmt.Sprint(entrants)
	}
	sum("buy_in", state.BuyIn)
	sum("house", state.Division().HouseTake)
	sum("house_adds", -state.Division().HouseTake)
	if state.Settled == game.Refund {
		sum("returned", state.BuyIn*money.Amount(entrants))
	}
	if state.Status != game.Cancelled {
		sum("prize_pool", state.Division().PrizePool)
	}
	gt.Equal(t, "facts", got, want)
}

func (c *cup) checkText(t *rapid.T, form, text string, b *bracket.Bracket) {
	needed := []string{b.Status}
	for _, fact := range b.Facts {
		needed = append(needed, fact.Value)
	}
	for _, prize := range b.Prizes {
		needed = append(append(needed, prize.Amount), prize.Items...)
	}
	for _, seat := range c.seats(func(s tournament.Seat) bool { return !s.Withdrew() }) {
		needed = append(needed, seat.Name[:6]) // The rest may be cut short.
	}
	for _, words := range needed {
		if !strings.Contains(text, words) {
			t.Fatalf("%s lacks %q:\n%s", form, words, text)
		}
	}
	if unfilled := placeholder.FindString(text); unfilled != "" {
		t.Fatalf("%s has %s:\n%s", form, unfilled, text)
	}
	if word := english.FindString(text); word != "" && !strings.HasPrefix(c.Locale.Tag(), "en") {
		t.Fatalf("%s in %s says %q:\n%s", form, c.Locale.Tag(), word, text)
	}
	if special := c.Locale.T("level.special"); c.Tournament.Ruleset == ruleset.CoC7 && strings.Contains(text, special) {
		t.Fatalf("%s of a coc7 tournament says %q:\n%s", form, special, text)
	}
	if c.Tournament.Status == game.Open {
		return
	}
	text, _, _ = strings.Cut(text, c.Locale.T("bracket.story"))
	text = strings.ReplaceAll(text, c.Locale.T("bracket.table.last_wins"), "") // It may share words with those below.
	for _, key := range []string{"says.in", "fact.still_in", "prize.unwon", "grid.ahead", "says.through"} {
		if words := c.Locale.T("bracket." + key); strings.Contains(text, words) {
			t.Fatalf("%s of a tournament that is over says %q:\n%s", form, words, text)
		}
	}
}

// checkFates checks the last thing that the page says of each seat.
func (c *cup) checkFates(t *rapid.T, page string) {
	got, want := map[string]bracket.Outcome{}, map[string]bracket.Outcome{}
	for _, line := range seatLines.FindAllStringSubmatch(page, -1) {
		got[line[2]] = bracket.Outcome(line[1])
	}
	for _, seat := range c.seats(func(s tournament.Seat) bool { return !s.Withdrew() }) {
		switch {
		case seat.Status == game.Winner:
			want[seat.Name] = bracket.Won
		case seat.Status != game.Playing:
			want[seat.Name] = bracket.Out
		case c.Tournament.Status == game.Cancelled:
			want[seat.Name] = bracket.Stopped
		case got[seat.Name] == bracket.Through:
			want[seat.Name] = bracket.Through
		default:
			want[seat.Name] = bracket.In
		}
	}
	gt.Equal(t, "fates", got, want)
}
