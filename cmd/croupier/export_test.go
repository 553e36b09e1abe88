//go:build unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/proctest"
)

func TestACampaignIsExportedImportedAndProvedFromTheCommandLine(t *testing.T) {
	t.Parallel()
	p, folder := proctest.New(t), t.TempDir()
	server := p.Serve()
	gm := apitest.NewClient(t, server.URL, p.AdminToken()).NewCampaign(`{"name": "Riverboat Nights"}`)
	session := gm.Create("/v1/sessions", `{"max_rounds": 2, "seat": {"character_id": %q}}`, gm.Character("Ann", 100))
	gm.Post(session+"/rounds", `{"stake": 1, "hours": 2}`)
	gm.Post(session+"/reveal", "")

	file, proof := filepath.Join(folder, "campaign.croupier"), filepath.Join(folder, "proof.json")
	p.Run("export", file).OK()
	if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 {
		t.Fatalf("the file is %v, %v", info, err)
	}
	p.Run("export", file).Failed("exists")
	copied := apitest.NewClient(t, server.URL, regexp.MustCompile(`gm_\w+`).FindString(p.Run("import", file).OK()))
	p.Run("export", file+"2").Failed("--campaign", gm.CampaignID)
	p.Run("export", file+"2", "--campaign", "cmp_none").Failed("No campaign")
	p.Run("export", file+"2", "--campaign", gm.CampaignID).OK()

	text := copied.Get(session + "/proof").Body
	save := func(text string) string {
		if err := os.WriteFile(proof, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return proof
	}
	p.Run("import", save(text)).Failed("not a Croupier export")
	server.Stop()
	if said := p.Run("verify", save("\uFEFF"+text)).OK(); !regexp.MustCompile(`follow from its seed. Rolls checked: [234]\.`).MatchString(said) {
		t.Errorf("verify says %s", said)
	}
	p.Run("verify", save(strings.Replace(text, `"roll":`, `"roll":10`, 1))).Failed("round 1, seat 1, luck")
	p.Run("verify", save(text[:len(text)/2])).Failed("not one whole proof")
	p.Run("verify", save(text+strings.Replace(text, `"roll":`, `"roll":10`, 1))).Failed("not one whole proof")
	p.Run("verify", save(strings.Replace(text, `"steps":`, `"steps":[],"steps":`, 1))).Failed("not one whole proof")
	p.Run("verify", save(strings.Replace(text, `"steps":`, `"stops":`, 1))).Failed("no steps")
}
