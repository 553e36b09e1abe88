//go:build faults && linux

package faults

import (
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/proctest"
	"github.com/croupier/croupier/internal/testkit/testdb"
)

// documented returns the block of the operations page that has some text.
func documented(t *testing.T, text string) string {
	t.Helper()
	for _, block := range regexp.MustCompile("(?s)```\\w+\n(.*?)```").FindAllStringSubmatch(string(readFile(t, "../../../docs/operations.md")), -1) {
		if strings.Contains(block[1], text) {
			return block[1]
		}
	}
	t.Fatalf("docs/operations.md has no block with %q", text)
	return ""
}

// desk is a folder in which the docs' commands run, with croupier and Postgres's programs on PATH.
type desk struct {
	t   *testing.T
	dir string
}

func newDesk(t *testing.T) desk {
	d := desk{t: t, dir: t.TempDir()}
	must(t, os.Symlink(proctest.Binary(t), filepath.Join(d.dir, "croupier")))
	return d
}

func (d desk) program(databaseURL string) *proctest.Program {
	return newProgram(d.t, databaseURL, "DESK="+d.dir, "PATH="+d.dir+":"+testdb.BinDir()+":"+os.Getenv("PATH"))
}

func (d desk) run(program *proctest.Program, command string) proctest.Result {
	d.t.Helper()
	return program.Shell("set -e; cd \"$DESK\"\n" + documented(d.t, command))
}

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

func TestBackupAndRestore(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	source := d.program("")
	server := source.Serve()
	e := beginEvening(adminOf(t, server))
	d.run(source, "pg_dump ").OK()
	server.Stop()

	check := func(t *testing.T, program *proctest.Program) {
		server := program.Serve()
		e.resume(t, server.URL)
		newCampaign(t, server)
		adminOf(t, server).Get("/v1/campaigns").Want("items.#", "2")
		program.Run("audit").OK()
	}
	t.Run("into a fresh private Postgres", func(t *testing.T) {
		d := desk{t: t, dir: d.dir}
		program := d.program("")
		server := program.Serve()
		d.run(program, "pg_restore ").OK()
		server.Stop()
		check(t, program)
	})
	t.Run("into one's own Postgres", func(t *testing.T) {
		d := desk{t: t, dir: d.dir}
		program := d.program(ownDatabase(t))
		d.run(program, "pg_restore ").OK()
		check(t, program)
	})
	t.Run("half a backup changes nothing", func(t *testing.T) {
		backup := readFile(t, filepath.Join(d.dir, "croupier.dump"))
		d := newDesk(t)
		must(t, os.WriteFile(filepath.Join(d.dir, "croupier.dump"), backup[:len(backup)-500], 0o600))
		program := d.program(ownDatabase(t))
		gm := newCampaign(t, program.Serve())
		ann := gm.Character("Ann", 100)
		d.run(program, "pg_restore ").Failed("end of file")
		wantEqual(t, "the purse", gm.Balance(ann), 100)
	})
}
