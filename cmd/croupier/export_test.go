//go:build unix

package main

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/proctest"
	"github.com/croupier/croupier/internal/testkit/testdb"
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
	said := p.Run("verify", save("\uFEFF"+text)).OK()
	if !regexp.MustCompile(`follow from its seed. Rolls checked: [234]\.`).MatchString(said) {
		t.Errorf("verify says %s", said)
	}
	p.Run("verify", save(strings.Replace(text, `"roll":`, `"roll":10`, 1))).Failed("round 1, seat 1, luck")
	p.Run("verify", save(text[:len(text)/2])).Failed("not one whole proof")
	p.Run("verify", save(text+strings.Replace(text, `"roll":`, `"roll":10`, 1))).Failed("not one whole proof")
	p.Run("verify", save(strings.Replace(text, `"steps":`, `"steps":[],"steps":`, 1))).Failed("not one whole proof")
	p.Run("verify", save(strings.Replace(text, `"steps":`, `"stops":`, 1))).Failed("no steps")
}

func TestADeletedCampaignIsKeptForAMonth(t *testing.T) {
	t.Parallel()
	backups := t.TempDir()
	kept := func() []string {
		paths, err := filepath.Glob(filepath.Join(backups, "deleted", "*"))
		must(t, err)
		return paths
	}
	p := proctest.New(t, "DATABASE_URL="+testdb.New(t), "CROUPIER_BACKUPS="+backups)
	server := p.Serve()
	gm, other := newCampaign(t, server.URL, p.AdminToken()), newCampaign(t, server.URL, p.AdminToken())
	campaign := "/v1/campaigns/" + gm.CampaignID
	gm.Patch(campaign, `{"name": "../%s"}`, strings.Repeat("賭", 90))
	harvey := gm.Character("Harvey", 70)
	other.Do(http.MethodDelete, campaign, "").Refused(404, "not_found")

	t.Log("While its copy cannot be written, the campaign stays.")
	inTheWay := filepath.Join(backups, "deleted")
	must(t, os.WriteFile(inTheWay, nil, 0o600))
	gm.Do(http.MethodDelete, campaign, "").Refused(500, "internal")
	must(t, os.Remove(inTheWay))

	gm.Do(http.MethodDelete, campaign, "").OK()
	if len(kept()) != 1 {
		t.Fatalf("the folder has %q", kept())
	}
	file := kept()[0]
	wantText(t, file, "Z .._賭")
	back := apitest.NewClient(t, server.URL, regexp.MustCompile(`gm_\w+`).FindString(p.Run("import", file).OK()))
	if back.Balance(harvey) != 70 {
		t.Error("the campaign came back without its last change")
	}
	server.Stop()
	wantText(t, server.Output(), "was not deleted, because no copy of it could be kept")

	old := filepath.Join(backups, "deleted", time.Now().UTC().AddDate(0, 0, -31).Format("2006-01-02T150405.000Z Old.croupier"))
	must(t, os.WriteFile(old, nil, 0o600))
	server = p.Serve("--open-signup")
	apitest.NewClient(t, server.URL, other.Token).Do(http.MethodDelete, "/v1/campaigns/"+other.CampaignID, "").OK()
	server.Stop()
	if !slices.Equal(kept(), []string{file}) {
		t.Errorf("after a month, and a deletion under open sign-up, the folder has %q", kept())
	}
}
