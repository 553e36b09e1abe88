//go:build browser

package browser

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// dice are a round's dice by field, such as "3/luck". A check is its net successes, net advantages and Triumphs.
type dice map[string]string

const diceOnScreen = `Object.fromEntries([...document.querySelectorAll(".d100, .counts")].flatMap(group => {
	const fields = [...group.querySelectorAll("input")];
	const [success, advantage, triumph, failure, threat] = fields.map(field => Number(field.value));
	const text = fields.length === 1 ? fields[0].value : [success - failure, advantage - threat, triumph].join(" ");
	return fields.some(field => field.value) ? [[fields[0].name.replace("/success", ""), text]] : [];
}))`

// evening is a game master who types and players who roll, in any order.
type evening struct {
	scene
	*rand.Rand
	pot     bool
	players map[int64]*apitest.Client
	// typed is what the game master has typed and not handed in.
	typed dice
	// asked are the fields that somebody has asked the server to roll in this round.
	asked  map[string]bool
	rounds int
}

func (e *evening) read(path string) gjson.Result {
	e.game()
	return gjson.Parse(e.api.Get(path).Text("@this"))
}

// diceOf reads hands, and fails if the server rolled any unasked.
func (e *evening) diceOf(hands gjson.Result) dice {
	found := dice{}
	for _, hand := range hands.Array() {
		for name, roll := range map[string]gjson.Result{"dice": hand, "luck": hand.Get("luck"), "gambling": hand.Get("gambling")} {
			if !roll.Get("source").Exists() {
				continue
			}
			field, n := hand.Get("seat").String()+"/"+name, func(symbol string) int64 { return roll.Get("result." + symbol).Int() }
			if found[field] = roll.Get("roll").String(); name == "dice" {
				found[field] = fmt.Sprint(n("success")-n("failure"), n("advantage")-n("threat"), n("triumph"))
			}
			if roll.Get("source").String() == "server" && !e.asked[field] {
				e.t.Fatalf("the server rolled %s unasked", field)
			}
		}
	}
	return found
}

// check waits for the screen to show what is handed in, under what is typed, and returns that.
func (e *evening) check() dice {
	game := e.read(e.path)
	if played := int(game.Get("rounds_played").Int()); played != e.rounds {
		e.t.Fatalf("%d rounds are played, and %d were asked for", played, e.rounds)
	}
	want := e.diceOf(game.Get("open_round.seats"))
	maps.DeleteFunc(e.typed, func(field, text string) bool { return !e.pot && want[field] == text })
	maps.Copy(want, e.typed)
	var got dice
	e.eventually(func() bool { got = eval[dice](e.tab, diceOnScreen); return maps.Equal(got, want) },
		func() string {
			return fmt.Sprintf("the screen shows %v, want %v\n%s", got, want, eval[string](e.tab, "document.body.innerText"))
		})
	return got
}

// owed returns the fields that the round waits for.
func (e *evening) owed() (fields []string) {
	for _, wait := range e.read(e.path).Get("waiting_for").Array() {
		if need := wait.Get("need").String(); need != "gm" && need != "spends" {
			fields = append(fields, wait.Get("seat").String()+"/"+strings.Replace(need, "check", "dice", 1))
		}
	}
	return fields
}

func (e *evening) playerRolls() {
	for _, wait := range e.read(e.path).Get("waiting_for").Array() {
		seat, need := wait.Get("seat").Int(), wait.Get("need").String()
		if e.players[seat] == nil || e.IntN(3) == 0 {
			continue
		}
		input := map[string]string{"spends": "[]", "check": `{"result": {"success": 2, "advantage": 1}}`, "luck": `{"roll": 88}`, "gambling": `{"roll": 33}`}[need]
		if need != "spends" && e.IntN(2) == 0 {
			input, e.asked[fmt.Sprintf("%d/%s", seat, strings.Replace(need, "check", "dice", 1))] = "{}", true
		}
		e.players[seat].Post(e.path+"/moves", `{"seats": [{"seat": %d, %q: %s}]}`, seat, need, input)
		return
	}
}

// types fills a field that is owed, or types over any. A player may roll between two keys.
func (e *evening) types() {
	var field string
	if owed := e.owed(); len(owed) > 0 && e.IntN(4) > 0 {
		field = owed[e.IntN(len(owed))]
	} else {
		playing := e.read(e.path).Get(`seats.#(status=="playing")#.seat`).Array()
		field = playing[e.IntN(len(playing))].String() + map[bool]string{true: "/dice", false: "/luck"}[e.pot]
	}
	keys := strconv.Itoa(60 + e.IntN(30)) // Mostly failures, so that there are ties.
	if e.typed[field] = keys; e.pot {
		// No roll has so many successes, so they differ from whatever is in.
		success, advantage, triumph, failure, threat := 20+e.IntN(9), e.IntN(3), e.IntN(2), e.IntN(3), e.IntN(3)
		keys = fmt.Sprintf("%d\t%d\t%d\t%d\t%d", success, advantage, triumph, failure, threat)
		e.typed[field] = fmt.Sprint(success-failure, advantage-threat, triumph)
	}
	eval[bool](e.tab, fmt.Sprintf(`(e => (e.focus(), e.select(), true))(document.querySelector('input[name^=%q]'))`, field))
	e.do(chromedp.KeyEvent(keys[:1]))
	if e.IntN(2) == 0 {
		e.playerRolls()
	}
	e.do(chromedp.KeyEvent(keys[1:]))
	if e.IntN(3) == 0 {
		e.aim(find("button", "", "Type in"))
		e.do(chromedp.KeyEvent("\r"))
		clear(e.typed)
	}
}

func (e *evening) rollsTheRest() {
	blank := 0
	for _, field := range e.owed() {
		if e.typed[field] == "" {
			e.asked[field] = true
			blank++
		}
	}
	if blank > 0 {
		e.press("Roll the rest")
		clear(e.typed)
	}
}

func (e *evening) finishes(onScreen dice) {
	if len(onScreen) == 0 {
		return
	}
	e.press("Finish the round")
	if clear(e.typed); e.game().Int("rounds_played") == e.rounds {
		if len(e.owed()) == 0 {
			e.t.Fatal("the round has all its dice, and did not finish")
		}
		return
	}
	round := e.read(e.path + "/rounds?order=newest&limit=1").Get("items.0")
	played := e.diceOf(round.Get(map[bool]string{true: "seats", false: "tables.0.rolls"}[e.pot]))
	// Gambling is dropped where there is no tie.
	maps.DeleteFunc(onScreen, func(field, _ string) bool { return strings.HasSuffix(field, "gambling") && played[field] == "" })
	if !maps.Equal(played, onScreen) {
		e.t.Fatalf("played %v, but the screen showed %v", played, onScreen)
	}
	if e.IntN(4) == 0 {
		e.sees(round.Get("summary").String())
		e.press("Undo")
		return
	}
	e.rounds++
	clear(e.asked)
}

func TestWhatIsOnScreenIsWhatGetsPlayed(t *testing.T) {
	s := newTable(t)
	for seed := range uint64(4) {
		kinds, price := "pots", "wager"
		if seed%2 == 1 {
			kinds, price = "tournaments", "buy_in"
		}
		t.Run(fmt.Sprint(kinds, " ", seed), func(t *testing.T) {
			e := &evening{
				scene: s.show(t, s.gm, kinds, `%q: 100, %s`, price, s.seats()), Rand: rand.New(rand.NewPCG(seed, 0)), pot: kinds == "pots",
				players: map[int64]*apitest.Client{}, typed: dice{}, asked: map[string]bool{},
			}
			for seat, id := range map[int64]string{1: s.harvey, 2: s.mina} {
				e.players[seat] = e.api.Mint(`{"role": "player", "character_ids": [%q], "enters_rolls": true}`, id)
			}
			e.press("Type in the table's dice")
			e.until(`document.activeElement.tagName === "INPUT"`)
			for e.rounds < 2 {
				onScreen := e.check()
				switch n := e.IntN(10); {
				case n < 4:
					e.types()
				case n < 6:
					e.playerRolls()
				case n < 7:
					e.rollsTheRest()
				default:
					e.finishes(onScreen)
				}
			}
		})
	}
}
