//go:build faults && linux

package faults

import (
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/proctest"
	"github.com/croupier/croupier/internal/testkit/testdb"
)

// ownDatabase is an empty database whose owner is no superuser, and has another name than the private one's.
func ownDatabase(t *testing.T) string {
	t.Helper()
	u, err := url.Parse(testdb.Empty(t))
	must(t, err)
	name := u.Path[1:]
	testdb.Exec(t, u.String(), "CREATE ROLE owner_of_"+name+" LOGIN; ALTER DATABASE "+name+" OWNER TO owner_of_"+name)
	u.User = url.User("owner_of_" + name)
	return u.String()
}

// releasedDatabase is a database as a release left it.
func releasedDatabase(t *testing.T, release string) string {
	t.Helper()
	url := ownDatabase(t)
	testdb.Exec(t, url, string(readFile(t, filepath.Join("testdata/releases", release, "database.sql"))))
	return url
}

func filesIn(t *testing.T, dir, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, pattern))
	must(t, err)
	return paths
}

func wantSaid(t *testing.T, output string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(output, part) {
			t.Errorf("%q is missing from:\n%s", part, output)
		}
	}
}

// killWhenBlocked runs a command until it waits for a lock that some SQL takes, and kills it there.
func killWhenBlocked(t *testing.T, url, sql string, args ...string) {
	t.Helper()
	lock := obstruct(t, url, sql)
	defer lock.remove()
	cmd := exec.CommandContext(t.Context(), proctest.Binary(t), append(args, "--database-url", url, "--data-dir", t.TempDir())...)
	must(t, cmd.Start())
	lock.awaitWaiters(1)
	must(t, cmd.Process.Kill())
	_ = cmd.Wait()
}

func TestABackupIsWholeOrAbsent(t *testing.T) {
	t.Parallel()
	url := releasedDatabase(t, "d88dfda")
	program := newProgram(t, url+"&pool_max_conns=3")
	dir := t.TempDir()
	file := filepath.Join(dir, "croupier.dump")

	killWhenBlocked(t, url, "LOCK ledger", "backup", file)
	wantEqual(t, "the backups after a kill", len(filesIn(t, dir, "*.dump")), 0)
	for _, partial := range filesIn(t, dir, ".*") {
		must(t, os.Chtimes(partial, time.Time{}, time.Now().Add(-2*time.Hour)))
	}

	program.Run("backup", file).OK()
	wantEqual(t, "the folder", filesIn(t, dir, "*"), []string{file})
	info, err := os.Stat(file)
	must(t, err)
	wantEqual(t, "the file's mode", info.Mode(), 0o600)
	first := readFile(t, file)
	program.Run("backup", file).Failed("already exists")
	wantEqual(t, "the earlier backup", readFile(t, file), first)

	t.Run("on a full disk", func(t *testing.T) {
		small, fill := smallDisk(t)
		earlier := filepath.Join(small, "earlier.dump")
		must(t, os.WriteFile(earlier, first, 0o600))
		fill()
		newProgram(t, url).Run("backup", filepath.Join(small, "croupier.dump")).Failed("no backup was made", "no space left")
		wantEqual(t, "the disk", filesIn(t, small, "*"), []string{earlier, filepath.Join(small, "filler")})
	})
}

func TestAMigrationWaitsForItsBackup(t *testing.T) {
	t.Parallel()
	url := releasedDatabase(t, "19e7ede")
	program := newProgram(t, url)
	dir := t.TempDir()
	notAFolder := filepath.Join(dir, "file")
	must(t, os.WriteFile(notAFolder, nil, 0o600))
	program.Run("serve", "--backups", notAFolder).Failed("was not migrated", "not a directory")
	program.Run("audit").Failed("out of date")

	program.Run("migrate", "--backups", dir).OK()
	program.Run("migrate", "--backups", dir).OK()
	made := filesIn(t, dir, "*-before-upgrade-schema1.dump")
	wantEqual(t, "the backups", len(filesIn(t, dir, "*.dump")), 1)
	wantSaid(t, program.Run("restore", made[0]).Stderr, "from schema version 1")
}

func TestThePrivatePostgresIsBackedUpByDefault(t *testing.T) {
	t.Parallel()
	program := newProgram(t, "")
	dir := filepath.Join(program.DataDir, "backups")
	server := program.Serve()
	adminOf(t, server).Get("/v1/backups").Want("@this", `{"automatic": true}`)
	gm := newCampaign(t, server)
	ann := gm.Character("Ann", 70)
	server.Stop()
	made := filesIn(t, dir, "*")
	wantEqual(t, "the backups after a stop", len(made), 1)

	server = program.Serve()
	admin := adminOf(t, server)
	wantEqual(t, "the latest", admin.Get("/v1/backups").Text("latest.name"), filepath.Base(made[0]))
	wantEqual(t, "the download", admin.Get("/v1/backups/latest").Body, string(readFile(t, made[0])))
	server.Stop()
	wantEqual(t, "the backups when nothing has changed", filesIn(t, dir, "*"), made)

	// A week goes by after an evening whose server was killed.
	server = program.Serve()
	apitest.NewClient(t, server.URL, gm.Token).Post("/v1/characters/"+ann+"/adjustments", `{"amount": 5}`)
	server.Kill()
	lastWeek := time.Now().UTC().AddDate(0, 0, -7).Format("croupier-2006-01-02T150405.000Z-daily-0.dump")
	must(t, os.Rename(made[0], filepath.Join(dir, lastWeek)))
	server = program.Serve()
	apitest.Eventually(t, "a backup is made at the start", func() bool { return len(filesIn(t, dir, "*.dump")) == 2 })

	t.Log("A campaign that is deleted comes back, and another plays on")
	admin = adminOf(t, server)
	other := admin.NewCampaign(`{"name": "Other"}`)
	admin.Do(http.MethodDelete, "/v1/campaigns/"+gm.CampaignID, "").OK()
	latest := filesIn(t, dir, "*.dump")[1]
	program.Run("restore", latest, "--campaign", "Nonesuch").Failed("It has:", gm.CampaignID)
	printed := strings.Split(program.Run("restore", latest, "--campaign", gm.CampaignID).OK(), "\n")
	wantEqual(t, "the purse", apitest.NewClient(t, server.URL, printed[1]).Balance(ann), 75)
	other.Get("/v1/events").Want("items", "[]")
	server.Stop()

	t.Log("A backup that fails is reported, and play goes on")
	server = program.Serve("--backups", latest)
	admin = adminOf(t, server)
	apitest.Eventually(t, "the failure is shown", func() bool { return admin.Get("/v1/backups").JSON.Get("failure").Exists() })
	newCampaign(t, server)
	server.Stop()
	wantSaid(t, server.Output(), "could not be backed up", "not a directory")

	before := filesIn(t, dir, "*")
	server = program.Serve("--backups", "off")
	adminOf(t, server).Get("/v1/backups").Want("automatic", "false")
	server.Stop()
	wantEqual(t, "the backups when they are off", filesIn(t, dir, "*"), before)
}

// Compose's server has a database URL, which turns backups off unless its file names a folder.
func TestComposeIsBackedUpByDefault(t *testing.T) {
	t.Parallel()
	setting := regexp.MustCompile(`CROUPIER_BACKUPS: /data/(\S+)`).FindSubmatch(readFile(t, "../../../docker-compose.yml"))
	if setting == nil {
		t.Fatal("docker-compose.yml names no folder for backups in the volume /data")
	}
	dir := filepath.Join(t.TempDir(), string(setting[1]))
	program := newProgram(t, ownDatabase(t), "CROUPIER_BACKUPS="+dir)
	server := program.Serve()
	newCampaign(t, server)
	server.Stop()
	made := filesIn(t, dir, "*.dump")
	wantEqual(t, "the backups after a stop", len(made), 1)
	program.Run("restore", made[0]).OK()
}
