package proof_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/proof"
)

// documented is the proof in docs/dice.md, with a change made to its text.
func documented(t *testing.T, from, to string) (p proof.Proof) {
	page, err := os.ReadFile("../../docs/dice.md")
	_, text, _ := strings.Cut(string(page), "```json")
	text, _, _ = strings.Cut(text, "```")
	if err != nil || !strings.Contains(text, from) || json.Unmarshal([]byte(strings.Replace(text, from, to, 1)), &p) != nil {
		t.Fatalf("the page has no proof with %s: %v", from, err)
	}
	return p
}

func TestTheDocumentedProofHolds(t *testing.T) {
	tally, err := documented(t, "", "").Verify()
	if want := (proof.Tally{ServerRolls: 8, TableRolls: 1, Lots: 2, Cuts: 1, Undos: 1, Rerolls: 1, Seed: tally.Seed}); err != nil || tally != want {
		t.Errorf("got %+v, %v", tally, err)
	}
}

func TestAChangedProofFailsAndSaysWhere(t *testing.T) {
	for _, c := range []struct{ from, to, where string }{
		{`"format": 1`, `"format": 2`, "format 1"},
		{`"seed": "00`, `"seed": "01`, "not the one that was committed to"},
		{`1e1f"`, `1e1f00"`, "not the one that was committed to"},
		{`"630d`, `"630e`, "not the one that was committed to"},
		{`[[1, 2, 3, 6], [4, 5, 7]]`, `[[1, 2, 3, 7], [4, 5, 6]]`, "event 1: the seating of stage 1"},
		{`[[1, 2, 3, 6], [4, 5, 7]]`, `[[1, 2, 3, 6]]`, "event 1: the seating of stage 1"},
		{`Zoë 41`, `Zoe 41`, "event 2: the cut"},
		{`"cut": {"seat": 1`, `"cut": {"seat": 2`, "event 2: the cut"},
		{`"cut":`, `"x":`, "event 2"},
		{`"roll": 94`, `"roll": 95`, "event 3: round 1, seat 1, luck: [95 84 44] is listed, and the seed gives [94 84 44]"},
		{`[84, 44]`, `[84]`, "event 3: round 1, seat 1, luck"},
		{`"bonus_dice": -2`, `"bonus_dice": -2000000000000`, "event 3: round 1, seat 1, luck"},
		{`"source": "server"`, `"source": "table"`, "event 3: round 1, seat 1, luck"},
		{`"reroll": 2`, `"reroll": 3`, "event 4: the reroll"},
		{`[2, 2, 6]`, `[2, 2, 7]`, "event 5: round 1, seat 3, ability"},
		{`"ability"`, `"d20"`, "event 5: round 1, seat 3, d20"},
		{`[6, 11]`, `[11, 6]`, "event 6: round 2, seat 1, luck d20: [11 6] is listed"},
		{`"luck d20"`, `"luck d020"`, "event 6: round 2, seat 1, luck d020: there is no such roll"},
		{`"luck d20"`, `"luck  d20"`, "there is no such roll"},
		{`"target 1 d10"`, `"target 1 d0"`, "there is no such roll"},
		{`"roll": 91`, `"roll": 19`, "event 6: round 2, seat 1, check"},
		{`"seq": 3`, `"seq": 2`, "event 2: it is out of order"},
		{`"seq": 5,`, `"seq": 5, "cut": {"seat": 2, "words": "late"},`, "event 5: the cut follows a roll"},
		{`"seq": 3,`, `"seq": 3, "cut": {"seat": 1, "words": "again"},`, "event 3: the cut follows a roll, or is its seat's second"},
		{`"undoes": 3`, `"cut": {"seat": 2, "words": "x"}`, "event 4: it is both a cut and a reroll"},
		{`"steps"`, `"stops"`, "it has no steps"},
		{`"roll": 94`, `"roll": 94, "faces": [3]`, "event 3: round 1, seat 1, luck"},
		{`"source": "table"`, `"source": "table", "dropped": [3]`, "neither the server's"},
		{`"first": [6]`, `"first": [6, 99]`, "event 5: the draw in round 1, at table 1"},
		{`"first": [6]`, `"first": []`, "event 5: the draw in round 1, at table 1"},
	} {
		if _, err := documented(t, c.from, c.to).Verify(); err == nil || !strings.Contains(err.Error(), c.where) {
			t.Errorf("with %s: got %v, want %s", c.to, err, c.where)
		}
	}
}
