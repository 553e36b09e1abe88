package httpapi_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
)

// An import skips the states between moves that only added rolls. It must still check one in which a roll differed.
func TestAnImportChecksTheRollsThatAnUndoWouldBringBack(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	cup := p.tournament(`"npc_dice": "table", "wait_for_gm": true, "seed": "moves"`)
	for _, seat := range []string{`1, "luck": {"roll": 50}`, `2, "luck": {"roll": 50}`, `3, "luck": {"roll": 50}`, `2, "gambling": {"roll": 50}`} {
		p.gm.Post(cup+"/moves", `{"seats": [{"seat": %s}]}`, seat)
	}
	file := p.export()
	copied := p.Import(file)
	copied.Post(cup+"/undo", "").Want("open_round.seats.#.gambling", "[]")

	text := strings.Join(linesOf(t, file), "")
	for _, change := range [][2]string{
		{`"hands":{"3":[]}`, `"hands":{"3":[],"1":{"luck":{"level":["critical"]}}}`},
		{`"hands":{"3":[]}`, `"hands":{"3":[],"1":{"seat":[]}}`},
		{`"hands":{"3":[]}`, `"hands":{"3":[null]}`},
		{`"hands":{"3":[]}`, `"hands":{"3":[]},"table_size":[99]`},
		{`"hands":{"2":{"gambling":[]}}`, `"hands":{"2":{"gambling":{"source":[]}}}`},
	} {
		wantEqual(t, "whether the export has "+change[0], strings.Contains(text, change[0]), true)
		lines := slices.Collect(strings.Lines(strings.Replace(text, change[0], change[1], 1)))
		p.Admin.Do(http.MethodPost, "/v1/imports", forged(lines)).Refused(422, "invalid_archive")
	}
}
