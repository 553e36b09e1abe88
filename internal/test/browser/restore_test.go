//go:build browser

package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/proctest"
	"github.com/croupier/croupier/internal/testkit/testdb"
)

// restorable is the real program, which can be stopped, restored and started again at the same address.
type restorable struct {
	// Server only lends its clients. Its URL is the program's.
	*apitest.Server
	program *proctest.Program
	running *proctest.Server
	file    string
}

func startRestorable(t *testing.T, env ...string) *restorable {
	r := &restorable{Server: apitest.Start(t), file: filepath.Join(t.TempDir(), "croupier.dump")}
	r.program = proctest.New(t, append(env, "DATABASE_URL="+testdb.New(t), "CROUPIER_ADMIN_TOKEN="+apitest.AdminToken)...)
	r.running = r.program.Serve()
	r.URL = r.running.URL
	r.Admin = r.As(apitest.AdminToken)
	return r
}

func (r *restorable) backUp() { r.program.Run("backup", r.file).OK() }

func (r *restorable) restore() {
	r.running.Stop()
	r.program.Run("restore", r.file).OK()
	r.running = r.program.Serve("--listen", r.running.Addr)
}

func TestAFoundrySheetComesRightAfterARestore(t *testing.T) {
	server := startRestorable(t)
	w := foundryWorldOn(t, server.Server, "CoC7")
	keeper, gm := w.start()
	w.admit(keeper, "ann", "harvey")
	harvey := characterOf(gm, "harvey").Text("id")
	wantCash := func(onSheet string, inPurse int) {
		t.Helper()
		keeper.until(`game.actors.get("harvey").system.monetary.cash === %q`, onSheet)
		wantPurse(t, gm, harvey, inPurse)
	}
	session := gm.Create("/v1/sessions", `{"seat": {"character_id": %q}}`, harvey)
	var cards []string
	win := func() {
		cards = append(cards, gm.Post(session+"/rounds", hourWon).Text("new_rounds.0.summary"))
		keeper.wantCards(cards...)
	}
	win()
	wantCash("$1,254.50", 125450)
	server.backUp()

	win()
	win()
	wantCash("$1,262.50", 126250)
	keeper.change("harvey", `{"system.monetary.cash": "$1,162.50"}`)
	wantCash("$1,162.50", 116250)
	w.admit(keeper, "bob", "odile")

	// The two lost wins go, and the purchase stands. So it does when the same file is restored again.
	for range 2 {
		server.restore()
		wantCash("$1,154.50", 115450)
		win()
		wantCash("$1,158.50", 115850)
	}
	keeper.until(`game.actors.get("odile").getFlag("croupier", "link").campaign === ""`)
	keeper.wantNoComplaint()
}

func TestAnOpenScreenComesRightAfterARestore(t *testing.T) {
	backups := t.TempDir()
	server := startRestorable(t, "CROUPIER_BACKUPS="+backups)
	gm := server.Admin.NewCampaign(`{"name": "Riverboat", "currency": {"name": "dollars", "symbol": "$"}}`)
	harvey := gm.Character("Harvey", 1000)
	session := gm.Create("/v1/sessions", `{"name": "Faro", "seat": {"character_id": %q}}`, harvey)
	b := visit(t, server.URL, gm.Mint(`{"role": "player", "character_ids": [%q]}`, harvey).Token, 1200)
	server.backUp()

	b.goTo(session)
	b.enter("Any dice that the server rolls")
	b.fill("Words to cut with", "walrus\r")
	b.sees("You cut with")
	play := func(hour, stake int) {
		t.Helper()
		b.sees(fmt.Sprint("HOUR ", hour))
		b.fill("Stake", fmt.Sprint(stake))
		b.press("Play")
		b.sees(fmt.Sprintf("Hour %d: Harvey stakes $%d", hour, stake))
	}
	play(1, 11)
	play(2, 12)

	server.restore()
	b.sees("takes new dice")
	b.until(`!document.body.innerText.includes("Harvey stakes")`)
	b.look("restored")
	play(1, 21)
	b.sees(gm.Post(session+"/rounds", hourWon).Text("new_rounds.0.summary"))
	play(3, 23)
	gm.Post(session+"/close", "")
	gm.Post(session+"/reveal", "")
	b.enter("Check the dice")
	b.sees("The proof holds")
	b.sees("drew new dice after a restore")
	b.until(`!document.body.innerText.includes("Your cut is in it")`)
	b.look("restored-proof")

	admin := newTab(t, 1200, 800)
	dir := admin.downloads()
	admin.open(server.URL)
	admin.fill("Your link or token", apitest.AdminToken+"\r")
	admin.sees("The last backup was made on")
	admin.look("backups")
	admin.press("Download the backup")
	name := server.Admin.Get("/v1/backups").Text("latest.name")
	onServer, err := os.ReadFile(filepath.Join(backups, name))
	if err != nil || admin.saved(filepath.Join(dir, name)) != string(onServer) {
		t.Error("the download is not the server's file", err)
	}
}
