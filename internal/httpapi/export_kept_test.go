package httpapi_test

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

var keepExport = flag.String("keep-export", "", "a new name under which to keep an export, with how it plays on")

// A failure here means that people's exports no longer open. The cure is to go on reading their format, and not a new sample.
func TestEachKeptExportOpensAndPlaysOn(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	if *keepExport != "" {
		p, name := playAtRandom(t, server, rand.New(rand.NewPCG(3, 19)), 70), filepath.Join("testdata", *keepExport)
		revealed(p.party, p.games[0])
		file := p.export()
		want, _ := json.MarshalIndent(p.gm.Future(), "", " ")
		wantEqual(t, "the errors", []error{os.WriteFile(name+".croupier", []byte(file), 0o644), os.WriteFile(name+".json", append(want, '\n'), 0o644)}, []error{nil, nil})
	}
	names, _ := filepath.Glob("testdata/*.croupier")
	wantEqual(t, "whether any is kept", len(names) > 0, true)
	for _, name := range names {
		file, _ := os.ReadFile(name)
		pinned, _ := os.ReadFile(strings.TrimSuffix(name, ".croupier") + ".json")
		var want []string
		wantEqual(t, "the error", json.Unmarshal(pinned, &want), nil)
		wantEqual(t, name, server.Import(string(file)).Future(), want)
	}
}

func TestAReleasedPotPresetKeepsItsDiceWhenTheCampaignChangesRuleset(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile("testdata/format-1.croupier")
	wantEqual(t, "the error", err, nil)
	gm := apitest.Start(t).Import(string(file))
	gm.Patch("/v1/campaigns/"+gm.Get("/v1/me").Text("campaign.id"), `{"ruleset": "dnd5e"}`)
	preset := "/v1/presets/" + gm.Get("/v1/presets").Text(`items.#(kind=="pot").id`)
	gm.Get(gm.Post(preset+"/start", "").Header.Get("Location")).Want("ruleset", `"genesys"`)
}

func TestSecretNotesOnAReleasedPotMakeNoNewVersion(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile("testdata/format-1.croupier")
	wantEqual(t, "the error", err, nil)
	gm := apitest.Start(t).Import(string(file))
	pot := "/v1/pots/" + gm.Get("/v1/pots").Text("items.0.id")
	version := gm.Get(pot).Text("version")
	gm.Patch(pot, `{"gm_notes": "Eddie is cheating."}`).Want("version", version)
}
