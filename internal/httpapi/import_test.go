package httpapi_test

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

var forgeries = flag.Int("forgeries", 120, "how many forged exports to try")

// linesOf unpacks an export.
func linesOf(t *testing.T, file string) []string {
	r, err := gzip.NewReader(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	text, _ := io.ReadAll(r)
	return slices.Collect(strings.Lines(string(text)))
}

func packed(lines ...string) string {
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	_, _ = io.WriteString(w, strings.Join(lines, ""))
	_ = w.Close()
	return file.String()
}

// forged packs lines with a checksum that fits them, in place of their last.
func forged(lines []string) string {
	text := strings.Join(lines[:len(lines)-1], "")
	return packed(text, fmt.Sprintf(`{"end":{"sha256":"%x"}}`, sha256.Sum256([]byte(text))))
}

func TestABadImportNamesItsCauseAndLeavesNothing(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	p.gm.Post(p.session("")+"/rounds", `{"stake": 10, "luck": {"roll": 20}, "gambling": {"roll": 2}}`)
	p.gm.Post(p.tournament("")+"/rounds", varganOut)
	file := p.export()
	lines := linesOf(t, file)
	edited := func(from, to string) []string {
		text := strings.Join(lines, "")
		wantEqual(t, "whether the export has "+from, strings.Contains(text, from), true)
		return slices.Collect(strings.Lines(strings.ReplaceAll(text, from, to)))
	}
	seed := regexp.MustCompile(`"seed":"(\w+)"`).FindStringSubmatch(strings.Join(lines, ""))[0]
	causes := map[string]string{
		"not a Croupier export": "not_an_export", "cut short": "cut_short", "damaged": "damaged", "has been edited": "edited",
		"more after": "edited", "missing": "edited", "from a newer Croupier": "newer_format", "swells": "oversized",
		"do not balance": "unbalanced",
	}
	for _, c := range []struct{ name, file, says string }{
		{"empty", "", "not a Croupier export"},
		{"unpacked and cut short", strings.Join(lines[:len(lines)-1], ""), "cut short"},
		{"some other file", packed("hello\n"), "not a Croupier export"},
		{"cut short", file[:len(file)/2], "cut short"},
		{"without its last line", packed(lines[:len(lines)-1]...), "cut short"},
		{"damaged", file[:len(file)-6] + "xxxxxx", "damaged"},
		{"edited", packed(edited("Riverboat", "Steamboat")...), "has been edited"},
		{"with more after its end", file + file, "more after"},
		{"newer", packed(edited(`{"croupier_export":1}`, `{"croupier_export":2,"more":1}`)...), "from a newer Croupier"},
		{"with a newer field", forged(edited(`{"campaign":{`, `{"campaign":{"mood":1,`)), "from a newer Croupier"},
		{"with a long line", packed(lines[0], strings.Repeat(" ", 9<<20)), "swells"},
		{"with a million seats", forged(edited(`"seats":[{`, `"seats":[`+strings.Repeat("{},", 1_000_000)+"{")), "swells"},
		{"swollen", packed(lines[0], lines[1], strings.Repeat(" ", 7<<20)+lines[2], strings.Repeat(" ", 7<<20)+lines[3]), "swells"},
		{"with a richer purse", forged(edited(`"balance":900`, `"balance":901`)), "do not balance"},
		{"with a richer pool", forged(edited(`"to":"game","amount":100`, `"to":"game","amount":101`)), "do not balance"},
		{"with a better hour", forged(edited(`"roll":2,"level":"critical"`, `"roll":50,"level":"critical"`)), "a roll"},
		{"with another seed", forged(edited(seed, `"seed":"`+strings.Repeat("0", 64)+`"`)), "its seed"},
		{"with a seat that is out and still playing", forged(edited(`"status":"out"`, `"status":"playing"`)), "a seat's place"},
		{"with an undo that would mint money", forged(edited(`"net":[]`, `"net":[5]`)), "the money that it moved"},
		{"without its games", forged(slices.DeleteFunc(slices.Clone(lines), func(l string) bool { return strings.HasPrefix(l, `{"game"`) })), "missing"},
	} {
		t.Run(c.name, func(t *testing.T) {
			before := p.dump()
			refusal := p.Admin.In(t).Do(http.MethodPost, "/v1/imports", c.file).Refused(422, "invalid_archive")
			wantEqual(t, "the cause", refusal.Text("import_cause"), cmp.Or(causes[c.says], "impossible"))
			if detail := refusal.Text("detail"); !strings.Contains(detail, c.says) {
				t.Errorf("it says %q, not %q", detail, c.says)
			}
			wantEqual(t, "the database", p.dump(), before)
		})
	}
	p.Import(forged(lines))
	const longest = 8 << 20 // As docs/export.md says, with the line feed.
	p.Import(forged(slices.Concat(lines[:2], []string{strings.Repeat(" ", longest-len(lines[2])) + lines[2]}, lines[3:])))
	small := apitest.Start(t, func(o *apitest.Options) { o.CampaignQuota, o.OpenSignup = 3000, true })
	small.As("").Do(http.MethodPost, "/v1/imports", file).Refused(422, "quota_exceeded").Want("import_cause", `"over_quota"`)
}

func TestAnImportRefusesATargetOrAHandThatPlayCannotGive(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	const annPasses = `{"seats": [{"seat": 1, "check": {"roll": 20}}]}`
	const guests = `"ruleset": "dnd5e", "seats": [{"name": "A"}, {"name": "B"}, {"name": "C"}]`
	for _, c := range []struct {
		says, from, to string
		play           func(*party)
	}{
		{"a roll", `"bonus":2,"target":15`, `"bonus":2,"target":14`, func(p *party) {
			session := p.create("sessions", `"ruleset": "dnd5e", "seat": {"name": "A"}`, "")
			p.gm.Post(session+"/rounds", `{"stake": 10, "luck": {"roll": 20}, "gambling": {"roll": 20}}`)
		}},
		{"a check", `"target":15,"roll":20`, `"target":14,"roll":20`, func(p *party) {
			p.gm.Post(p.create("pots", `"wager": 10`, guests)+"/rounds", annPasses)
		}},
		{"pc_dice", `"pc_dice":"server"`, `"pc_dice":"table"`, func(p *party) { p.tournament(`"pc_dice": "server"`) }},
		{"who has anted", `"name":"B",`, `"name":"B","sitting_out":true,`, func(p *party) {
			p.gm.Post(p.create("pots", `"wager": 10, "wait_for_gm": true`, guests)+"/moves", annPasses)
		}},
	} {
		p := partyOn(t, server)
		c.play(p)
		text := strings.Join(linesOf(t, p.export()), "")
		file := forged(slices.Collect(strings.Lines(strings.ReplaceAll(text, c.from, c.to))))
		detail := p.Admin.In(t).Do(http.MethodPost, "/v1/imports", file).Refused(422, "invalid_archive").Text("detail")
		if !strings.Contains(detail, c.says) {
			t.Errorf("it says %q, not %q", detail, c.says)
		}
	}
}

// Nearly everyone ties in every round, so this is about the longest line that an export can have.
func TestTheLargestTournamentOnNarrativeDiceIsImported(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	const seat = `{"name": "A", "skills": {"cool": {"characteristic": 10, "ranks": 9}},
		"modifiers": {"boost": 10, "setback": 1, "upgrades": 9, "difficulty_upgrades": 1}}`
	cup := p.create("tournaments", `"name": "Cup", "buy_in": 1, "seed": "large", "ruleset": "genesys", "table_size": 12`,
		`"seats": [`+strings.Repeat(seat+",", 999)+seat+`]`)
	p.gm.Post(cup+"/rounds", `{"until": "end"}`)
	p.Import(p.export())
}

// Only what an action changed in a book is decoded again, so these forgeries also break parts that it did not touch.
func TestEveryEarlierBookOfAnImportIsChecked(t *testing.T) {
	t.Parallel()
	b := newBetting(t, apitest.Start(t))
	cup := b.duel()
	for _, stake := range []int{11, 12, 13} {
		b.bet(cup, 1, stake)
	}
	lines := linesOf(t, b.export())
	const lastBet = `{"bets":{"2":[]},"bettors":{"$cy":{"net":[-23]}},"placed":[2]}`
	honest := strings.ReplaceAll(lastBet, "$cy", b.cyID)
	at := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, honest) })
	if at < 0 {
		t.Fatalf("no event has the delta %s:\n%s", honest, lines)
	}
	const invalid, unexplained = "a side bet", "the money that it moved"
	for _, c := range []struct{ name, from, to, says string }{
		{"an untouched bet's number is past the count", `"placed":[2]`, `"placed":[1]`, invalid},
		{"an untouched bet has no bettor", `{"net":[-23]}`, `[]`, invalid},
		{"every bettor is gone", `{"$cy":{"net":[-23]}}`, `[]`, invalid},
		{"a bettor is null", `{"net":[-23]}`, `[null]`, invalid},
		{"a bet is on no seat", `{"2":[]}`, `{"0":{"seat":[3]},"2":[]}`, invalid},
		{"the list of bets has a hole", `{"2":[]}`, `{"0":[]}`, invalid},
		{"the list of bets has a gap", `{"2":[]}`, `{"0":{},"1":{},"4":[]}`, invalid},
		{"a bet has an unknown field", `{"2":[]}`, `{"0":{"luck":[3]},"2":[]}`, "luck"},
		{"an old stake was larger", `{"2":[]}`, `{"0":{"stake":[12]},"2":[]}`, unexplained},
		{"the bet stays", `{"2":[]}`, `{}`, invalid},
		{"every bet is gone", `{"2":[]}`, `[]`, unexplained},
		{"the bettor's net is wrong", `[-23]`, `[-24]`, unexplained},
		{"the bettor's net is untouched", `{"net":[-23]}`, `{}`, unexplained},
		{"a stranger was a bettor", `"bettors":{`, `"bettors":{"x":[{"character_id":"x","name":"X"}],`, unexplained},
	} {
		t.Run(c.name, func(t *testing.T) {
			forgery := slices.Clone(lines)
			delta := strings.ReplaceAll(strings.Replace(lastBet, c.from, c.to, 1), "$cy", b.cyID)
			forgery[at] = strings.Replace(lines[at], honest, delta, 1)
			detail := b.Admin.In(t).Do(http.MethodPost, "/v1/imports", forged(forgery)).Refused(422, "invalid_archive").Text("detail")
			if !strings.Contains(detail, fmt.Sprintf("before event %d,", at-1)) || !strings.Contains(detail, c.says) {
				t.Errorf("it says %q, not %q of event %d", detail, c.says, at-1)
			}
		})
	}
	b.Import(forged(lines))
}

var leaf = regexp.MustCompile(`[:,\[](-?\d+|true|false|"[a-z_]{2,14}"|\{[^{}]*\}|\[[^\[\]]*\])[,}\]]`)

// forge changes one value of a line, in the manner of someone who knows the format.
func forge(r *rand.Rand, lines []string) (forgery []string, what string) {
	i := 1 + r.IntN(len(lines)-2)
	if r.IntN(2) == 0 {
		i = len(lines) - 2 - r.IntN(8) // The games and presets.
	}
	from := r.IntN(len(lines[i]))
	at := leaf.FindStringSubmatchIndex(lines[i][from:])
	if at == nil {
		return forge(r, lines)
	}
	start, end := from+at[2], from+at[3]
	old := lines[i][start:end]
	choices := []string{"null", "{}", "[]", "[null]", `{"99999999999":[1]}`, `{"-1":[]}`}
	if n, err := strconv.Atoi(old); err == nil {
		choices = []string{fmt.Sprint(n + 1), fmt.Sprint(n - 1), fmt.Sprint(n + 1), "0", "-1", "1000", "9007199254740993"}
	} else if old[0] == '"' {
		choices = strings.Fields(`"" "\u0000" "open" "finished" "cancelled" "playing" "winner" "out" "left" "pc" "table" "server" "fumble" "won" "house" "game" "all" "skulduggery"`)
	} else if old == "true" || old == "false" {
		choices = []string{fmt.Sprint(old == "false")}
	}
	forgery = slices.Clone(lines)
	forgery[i] = lines[i][:start] + choices[r.IntN(len(choices))] + lines[i][end:]
	return forgery, fmt.Sprintf("line %d, where %s became …%.160s", i+1, old, forgery[i][max(0, start-80):])
}

// The harness fails this on any 500, on any answer outside the contract, and if the books do not balance at the end.
func TestWhateverForgeryGetsInPlaysLikeACampaign(t *testing.T) {
	t.Parallel()
	server, r := apitest.Start(t), rand.New(rand.NewPCG(19, 2))
	var p played
	var lines []string
	taken := 0
	for i := range *forgeries {
		if i%60 == 0 {
			p = playAtRandom(t, server, r, 10+r.IntN(40))
			lines = linesOf(t, p.export())
		}
		forgery, what := forge(r, lines)
		answer := server.Admin.Do(http.MethodPost, "/v1/imports", forged(forgery))
		if answer.Status == http.StatusCreated {
			taken++
			playOut(t, server.As(answer.Text("gm_token")), p.games, strings.Contains(what, "preset") || i%4 == 0)
		} else if answer.JSON.Get("code").Str != "duplicate_external_id" {
			answer.Refused(422, "invalid_archive")
		}
		if t.Failed() || len(server.Audit()) > 0 {
			t.Fatal("the forgery was of ", what, server.Audit())
		}
		if answer.Status == http.StatusCreated {
			server.Admin.Do(http.MethodDelete, answer.Header.Get("Location"), "").OK()
		}
	}
	if t.Log(taken, "got in"); taken == 0 || taken > *forgeries/2 {
		t.Errorf("%d of %d forgeries got in", taken, *forgeries)
	}
}

// playOut reads every game, plays it on, ends it, and undoes it to its start.
func playOut(t *testing.T, gm *apitest.Client, games []string, presets bool) {
	for _, id := range gm.Get("/v1/characters").JSON.Get("items.#.id").Array() {
		gm.Post("/v1/characters/"+id.Str+"/adjustments", `{"amount": 100000}`)
	}
	gm.Get("/v1/events?limit=200")
	for _, id := range gm.Get("/v1/presets").JSON.Get("items.#.id").Array() {
		if gm.Get("/v1/presets/" + id.Str); presets {
			gm.Do(http.MethodPost, "/v1/presets/"+id.Str+"/start", "")
		}
	}
	for _, game := range games {
		kind := strings.Split(game, "/")[2]
		gm.Get(game + "/rounds")
		gm.Do(http.MethodGet, game+"/book", "")
		if kind == "tournaments" {
			gm.Get("/brackets/" + idOf(gm.Post(game+"/share", "").Text("url")))
		}
		gm.Do(http.MethodPost, game+"/rounds", map[string]string{"sessions": `{"stake": 1}`, "tournaments": `{"until": "end"}`}[kind])
		gm.Do(http.MethodPost, game+"/close", map[string]string{"pots": `{"force": true}`}[kind])
		now := gm.Get(game)
		wantEqual(t, "whether "+game+" is stuck", now.Text("status") == "open", false)
		for now.Text("can_undo") == "true" {
			now = gm.Post(game+"/undo", "")
		}
	}
}
