//go:build unix

package localdb

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

func TestPostgresGetsNoSecrets(t *testing.T) {
	t.Setenv("CROUPIER_ADMIN_TOKEN", "secret")
	home := privateDir(t)
	dir := filepath.Join(home, "data")
	token := filepath.Join(dir, "admin-token")
	writeFile(t, token, "secret")
	must(t, os.Chmod(dir, 0o755))
	db := mustStart(t, quick(dir))
	if !isPrivateDir(home) {
		t.Errorf("%s was opened to others", home)
	}

	succeeds := func(shell string) bool {
		_, err := tryQuery(t, db.URL(), fmt.Sprintf("COPY (SELECT WHERE false) TO PROGRAM '%s'", shell))
		return err == nil
	}
	if !succeeds(`test -z "$CROUPIER_ADMIN_TOKEN"`) {
		t.Error("Postgres has the admin token in its environment")
	}
	// For an ordinary user, Postgres is that user, and may do all that they may.
	want := os.Geteuid() != 0
	for _, shell := range []string{"cat ../admin-token", "ls ../run", "rm -f ../admin-token"} {
		if got := succeeds(shell); got != want {
			t.Errorf("Postgres could run %q: %t, want %t", shell, got, want)
		}
	}
}

func TestRootRefusesAFolderThatPostgresCouldWriteTo(t *testing.T) {
	t.Parallel()
	dir := privateDir(t)
	must(t, os.Chmod(dir, 0o777))
	_, err := chooseAccount(folder(dir))
	if os.Geteuid() != 0 {
		must(t, err)
		return
	}
	wantError(t, err, "chmod go-w")

	must(t, os.Chmod(dir, 0o700))
	a, err := chooseAccount(folder(dir))
	must(t, err)
	must(t, os.Chown(dir, a.uid, a.gid))
	_, err = chooseAccount(folder(dir))
	wantError(t, err, "run croupier as that user")
}

func TestStartFromACopyThatLostItsOwnersAndModes(t *testing.T) {
	t.Parallel()
	original := privateDir(t)
	db := mustStart(t, quick(original))
	writeRow(t, db.URL())
	must(t, db.Stop())

	restored := privateDir(t)
	must(t, os.CopyFS(restored, os.DirFS(original)))
	db = mustStart(t, quick(restored))
	wantRow(t, db.URL())
	if !isPrivateDir(db.socket.parent) {
		t.Errorf("other users can enter %s", db.socket.parent)
	}
}
