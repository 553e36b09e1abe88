package httpapi_test

import (
	"net/http"
	"strings"
	"testing"
)

func TestNobodyElseCanTellThatTheGameMastersNotesChanged(t *testing.T) {
	t.Parallel()
	s := playSecretGames(t, 0)
	paths := s.readings()
	readAll := func() (seen []string) {
		for _, path := range paths {
			answer := s.ann.Do(http.MethodGet, path, "")
			seen = append(seen, path+answer.Header.Get("ETag")+answer.Body)
		}
		return seen
	}
	before := readAll()
	for _, collection := range []string{"sessions", "pots", "tournaments", "characters"} {
		for _, id := range s.ids[collection] {
			path := "/v1/" + collection + "/" + id
			tag := s.gm.Get(path).Header.Get("ETag")
			s.gm.Patch(path, `{"gm_notes": "Eddie is cheating."}`).Want("gm_notes", `"Eddie is cheating."`)
			s.gm.Do(http.MethodGet, path, "", "If-None-Match", tag).Want("gm_notes", `"Eddie is cheating."`)
			s.gm.Do(http.MethodPatch, path, `{"gm_notes": "Late."}`, "If-Match", tag).Refused(412, "precondition_failed")
		}
	}
	wantEqual(t, "all that a player can read", readAll(), before)
	s.gm.Get("/v1/pots").Want("items.0.gm_notes", `"Eddie is cheating."`)
}

func TestTheGameMastersNotesAreNoPartOfPlay(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	pot := p.pot(`"gm_notes": "First."`)
	first := postWithKey(p.gm, "round", pot+"/rounds", annWinsPot).Want("gm_notes", `"First."`)
	p.gm.Patch(pot, `{"gm_notes": "Second."}`).Want("version", "2")
	wantEqual(t, "a replay", postWithKey(p.gm, "round", pot+"/rounds", annWinsPot).Body, first.Body)
	p.gm.Patch(pot, `{"name": "Cards", "gm_notes": "Third."}`)
	p.gm.Post(pot+"/undo", "")
	p.gm.Post(pot+"/undo", "").Want("[rounds_played,name,gm_notes]", `[0, "Third."]`)
	p.refuses(p.gm, "PATCH "+pot, `{"gm_notes": "`+strings.Repeat("x", 2001)+`"}`, 400, "invalid_request")

	eddie := p.gm.Create("/v1/characters", `{"name": "Eddie", "gm_notes": "Cheats."}`)
	copied := p.Import(p.export())
	copied.Get(pot).Want("gm_notes", `"Third."`)
	copied.Get(eddie).Want("gm_notes", `"Cheats."`)
	p.gm.Patch(pot, `{"gm_notes": ""}`).Want("gm_notes", "")
}
