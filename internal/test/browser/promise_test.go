//go:build browser

package browser

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

var promiseSeeds = flag.Uint64("promise-seeds", 4, "how many random evenings to play on the screen")

// dice are a round's dice by field, such as "3/luck". A check is its net successes, net advantages and Triumphs.
type dice map[string]string

const diceOnScreen = `Object.fromEntries([...document.querySelectorAll(".d100, .sum, .counts")].flatMap(group => {
	const fields = [...group.querySelectorAll("input")];
	const [success, advantage, triumph, failure, threat] = fields.map(field => Number(field.value));
	const text = fields.length < 3 ? fields[0].value : [success - failure, advantage - threat, triumph].join(" ");
	return fields.some(field => field.value) ? [[fields[0].name.replace("/success", ""), text]] : [];
}))`

// evening is a game master who types, aims, undoes and reloads, and players who roll, in any order.
type evening struct {
	scene
	*rand.Rand
	// d20 is set if the dice are not the game's usual ones.
	pot, d20 bool
	players  map[int64]*apitest.Client
	rounds   int
	// notes has what is known of each round, by the number of rounds before it.
	notes map[int]*roundNotes
}

type roundNotes struct {
	// typed is what the game master has typed and not handed in.
	typed dice
	// entered are the real dice that the round has held, which come back to their fields after an undo.
	entered dice
	// asked are the fields that somebody has asked the server to roll.
	asked map[string]bool
}

func (e *evening) round() *roundNotes {
	if e.notes[e.rounds] == nil {
		e.notes[e.rounds] = &roundNotes{typed: dice{}, entered: dice{}, asked: map[string]bool{}}
	}
	return e.notes[e.rounds]
}

func (e *evening) read(path string) gjson.Result {
	e.idle()
	return gjson.Parse(e.api.Get(path).Text("@this"))
}

// diceOf reads hands, notes their real dice, and fails if the server rolled any unasked.
func (e *evening) diceOf(hands gjson.Result) dice {
	found := dice{}
	for _, hand := range hands.Array() {
		check := hand
		if e.d20 {
			check = hand.Get("check")
		}
		for name, roll := range map[string]gjson.Result{"dice": check, "luck": hand.Get("luck"), "gambling": hand.Get("gambling")} {
			if !roll.Get("source").Exists() {
				continue
			}
			field, n := hand.Get("seat").String()+"/"+name, func(symbol string) int64 { return roll.Get("result." + symbol).Int() }
			if found[field] = roll.Get("roll").String(); name == "dice" && !e.d20 {
				found[field] = fmt.Sprint(n("success")-n("failure"), n("advantage")-n("threat"), n("triumph"))
			}
			e.round().entered[field] = found[field]
			if roll.Get("source").String() != "server" {
				continue
			}
			delete(e.round().entered, field)
			if !e.round().asked[field] {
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
	e.sees(fmt.Sprint("ROUND ", e.rounds+1))
	handedIn := e.diceOf(game.Get("open_round.seats"))
	want := maps.Clone(e.round().entered)
	maps.Copy(want, handedIn)
	maps.Copy(want, e.round().typed)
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
		if e.d20 {
			input = `{"roll": 8}`
		}
		if need != "spends" && e.IntN(2) == 0 {
			input, e.round().asked[fmt.Sprintf("%d/%s", seat, strings.Replace(need, "check", "dice", 1))] = "{}", true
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
	if e.d20 {
		keys = strconv.Itoa(10 + e.IntN(10))
	}
	e.round().typed[field] = keys
	if e.pot && !e.d20 {
		// No roll has so many successes, so they differ from whatever is in.
		success, advantage, triumph, failure, threat := 20+e.IntN(9), e.IntN(3), e.IntN(2), e.IntN(3), e.IntN(3)
		keys = fmt.Sprintf("%d\t%d\t%d\t%d\t%d", success, advantage, triumph, failure, threat)
		e.round().typed[field] = fmt.Sprint(success-failure, advantage-threat, triumph)
	}
	eval[bool](e.tab, fmt.Sprintf(`(e => (e.focus(), e.select(), true))(document.querySelector('input[name^=%q]'))`, field))
	e.do(chromedp.KeyEvent(keys[:1]))
	if e.IntN(2) == 0 {
		e.playerRolls()
	}
	e.do(chromedp.KeyEvent(keys[1:]))
	if e.IntN(3) == 0 {
		e.do(chromedp.KeyEvent("\r"))
		e.handedIn()
	}
}

// handedIn notes that the typed dice have been sent, and reports whether they were. Mended dice
// that leave too few symbols for their aims are refused, and the game master then clears the form.
func (e *evening) handedIn() bool {
	e.idle()
	notes := e.round()
	maps.Copy(notes.entered, notes.typed)
	clear(notes.typed)
	if !eval[bool](e.tab, `document.body.innerText.includes("Nothing was handed in")`) {
		return true
	}
	e.press("Clear")
	clear(notes.entered)
	e.reload()
	return false
}

// aims sets one of the lists of targets.
func (e *evening) aims() {
	eval[bool](e.tab, fmt.Sprintf(`(lists => {
		const list = lists[%d %% lists.length];
		if (list) list.selectedIndex = %d %% list.length;
		return Boolean(list?.dispatchEvent(new Event("change", {bubbles: true})));
	})(document.querySelectorAll(".aims select"))`, e.IntN(100), e.IntN(100)))
}

// aimsOnScreen lists each symbol as "Harvey advantage 3". A default counts as the entry that its words name.
const aimsOnScreen = `[...document.querySelectorAll(".aims select")].map(list => {
	const words = list.selectedOptions[0].text, own = list.closest(".entry").ariaLabel;
	const name = words.startsWith("Own") ? own : words.split("'s wager")[0];
	const plate = [...document.querySelectorAll(".nameplate")].find(e => e.lastChild.textContent === name);
	const named = words.startsWith("Keep") ? "keep" : plate?.textContent.match(/\d+/)[0] ?? "0";
	return [own, list.labels[0].textContent.split(" ")[2].toLowerCase(), words.endsWith("(default)") ? named : list.value].join(" ");
}).sort()`

func (e *evening) aimsPlayed(round gjson.Result) (aims []string) {
	names := e.read(e.path).Get("seats.#.name").Array()
	for _, hand := range round.Get("seats").Array() {
		add := func(symbol, target string, count gjson.Result) {
			aim := strings.Join([]string{names[hand.Get("seat").Int()-1].Str, symbol, target}, " ")
			aims = append(aims, slices.Repeat([]string{aim}, int(count.Int()))...)
		}
		for _, spend := range hand.Get("spends").Array() {
			add(spend.Get("symbol").Str, spend.Get("target").String(), spend.Get("count"))
		}
		for symbol, count := range hand.Get("unspent").Map() {
			add(symbol, "keep", count)
		}
	}
	slices.Sort(aims)
	return aims
}

func (e *evening) rollsTheRest(onScreen dice) {
	blank := slices.DeleteFunc(e.owed(), func(field string) bool { return onScreen[field] != "" })
	for _, field := range blank {
		e.round().asked[field] = true
	}
	if len(blank) > 0 {
		e.press("Roll the rest")
		e.handedIn()
	}
}

// undoes takes back the last action, on the screen or on another device.
func (e *evening) undoes() {
	if !e.read(e.path).Get("can_undo").Bool() {
		return
	}
	if e.IntN(2) == 0 {
		e.undo("")
	} else {
		e.api.Post(e.path+"/undo", "")
	}
	e.rounds = int(e.read(e.path).Get("rounds_played").Int())
	// The dice on the screen may look the same before the undo has reached it.
	e.reloadsData()
}

// reloadsData waits until the screen has the server's present state, and has drawn it.
func (b *tab) reloadsData() {
	b.t.Helper()
	eval[any](b, `import("/screen/data/live.js").then(live => live.reloadAll()).then(() => `+afterEffects+`).then(() => null)`)
}

// pressesMain presses the main button, and holds it to its words.
func (e *evening) pressesMain(onScreen dice) {
	e.reloadsData()
	label := e.await(`document.querySelector(".main-action button").textContent`)
	aims := eval[[]string](e.tab, aimsOnScreen)
	diceAreIn := eval[bool](e.tab, `!document.querySelector(".counts.changed")`)
	e.press(label)
	if strings.HasPrefix(label, "Type in") {
		e.until(`document.activeElement.matches(".owed input")`)
		return
	}
	if !e.handedIn() || label != fmt.Sprint("Finish round ", e.rounds+1) {
		return
	}
	if e.game().Int("rounds_played") == e.rounds {
		if len(e.owed()) == 0 {
			e.t.Fatal("the round has all its dice, and did not finish:\n", eval[string](e.tab, "document.body.innerText"))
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
	// Dice that were still being typed had no lists yet.
	if aimed := e.aimsPlayed(round); e.pot && diceAreIn && !slices.Equal(aimed, aims) {
		e.t.Fatalf("aimed %q, but the screen showed %q", aimed, aims)
	}
	e.rounds++
}

func TestWhatIsOnScreenIsWhatGetsPlayed(t *testing.T) {
	s := newTable(t)
	for _, id := range []string{s.harvey, s.mina} {
		s.api.Patch("/v1/characters/"+id, `{"skills": {"bonuses": {"gambling": 0}}}`).OK()
	}
	for seed := range *promiseSeeds {
		kinds, price, settings := "pots", "wager", held
		d20 := seed%4 >= 2
		if d20 {
			settings += `"ruleset": "dnd5e",`
		}
		if seed%2 == 1 {
			kinds, price = "tournaments", "buy_in"
		}
		t.Run(fmt.Sprint(kinds, " ", seed), func(t *testing.T) {
			e := &evening{
				scene: s.show(t, s.gm, kinds, `%q: 100, %s %s`, price, settings, s.seats()), Rand: rand.New(rand.NewPCG(seed, 0)),
				pot: kinds == "pots", d20: d20, players: map[int64]*apitest.Client{}, notes: map[int]*roundNotes{},
			}
			for seat, id := range map[int64]string{1: s.harvey, 2: s.mina} {
				e.players[seat] = e.api.Mint(`{"role": "player", "character_ids": [%q], "enters_rolls": true}`, id)
			}
			for e.rounds < 2 {
				onScreen := e.check()
				switch n := e.IntN(20); {
				case n < 5:
					e.types()
				case n < 8:
					e.playerRolls()
				case n < 10:
					e.rollsTheRest(onScreen)
				case n < 13:
					e.aims()
				case n < 14:
					e.undoes()
				case n < 15:
					e.reload()
				default:
					e.pressesMain(onScreen)
				}
			}
		})
	}
}

// hourOnScreen is a session's stake, Luck and Gambling, as its fields show them.
const hourOnScreen = `["/stake", "luck", "gambling"].map(name => document.getElementsByName(name)[0].value)`

// fieldsOf gives an hour's stake and real dice, as the fields would show them.
func fieldsOf(hour gjson.Result) []string {
	fields := []string{strings.TrimPrefix(inDollars(int(hour.Get("stake").Int())), "$")}
	for _, rolls := range []string{"[luck]", "[gambling,unused_gambling]"} {
		fields = append(fields, hour.Get(rolls+`.#(source=="table").roll`).String())
	}
	return fields
}

func TestAnHourIsPlayedAsShown(t *testing.T) {
	s := newTable(t)
	for seed := range *promiseSeeds / 2 {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			g, random := s.show(t, s.gm, "sessions", `"seat": {"character_id": %q}`, s.harvey), rand.New(rand.NewPCG(seed, 1))
			g.letRoll("Real dice")
			lastHour := func() gjson.Result { return g.lastRound().JSON.Get("items.0") }
			for range 25 {
				played := g.game().Int("rounds_played")
				play := fmt.Sprint("Play hour ", played+1)
				g.reloadsData()
				g.until("%s", find("button", "", play))
				shown := eval[[]string](g.tab, hourOnScreen)
				switch n := random.IntN(12); {
				case n < 2 || shown[0] == "":
					g.fill("Stake", fmt.Sprintf("%d.%02d", random.IntN(3), 1+random.IntN(99)))
				case n < 4:
					g.fill([]string{"Luck", "Gambling"}[random.IntN(2)], strconv.Itoa(1+random.IntN(100)))
				case n < 5:
					g.api.Post(g.path+"/rounds", `{"stake": %d, "luck": {"roll": %d}}`, 1+random.IntN(300), 1+random.IntN(100))
				case n < 7 && played > 0:
					undone := fieldsOf(lastHour())
					if random.IntN(2) == 0 {
						g.undo(fmt.Sprint("hour ", played))
					} else {
						g.api.Post(g.path+"/undo", "")
					}
					g.sees(fmt.Sprint("Play hour ", played))
					g.holds("", "Stake", undone[0])
				case n < 8:
					g.reload()
					g.until(`%s.join() === %q`, hourOnScreen, strings.Join(shown, ","))
				default:
					g.press(play)
					if hour := lastHour(); int(hour.Get("number").Int()) != played+1 || !slices.Equal(fieldsOf(hour), shown) {
						t.Fatalf("%q showed %q, and played %s", play, shown, hour.Raw)
					}
				}
			}
		})
	}
}
