package localdb

import (
	"io"
	"os"
	"path/filepath"
	"testing"
)

// moveInstallation shows an installation under root as well. Postgres finds its
// files from where its programs really are, so those are copied and the rest linked.
func moveInstallation(t *testing.T, p programs, root string) string {
	t.Helper()
	must(t, os.MkdirAll(root+p.dir, 0o755))
	for _, name := range []string{"initdb", "postgres"} {
		must(t, os.WriteFile(root+p.path(name), []byte(readFile(t, p.path(name))), 0o755))
	}
	for dir := p.dir; dir != "/"; {
		dir = filepath.Dir(dir)
		entries, err := os.ReadDir(dir)
		must(t, err)
		for _, entry := range entries {
			path := filepath.Join(dir, entry.Name())
			if err := os.Symlink(path, root+path); !os.IsExist(err) {
				must(t, err)
			}
		}
	}
	return root + p.dir
}

func TestPostgresInstalledUnderAPathThatIsNotUTF8(t *testing.T) {
	t.Parallel()
	opts := quick(privateDir(t))
	a, err := chooseAccount(folder(opts.Dir))
	must(t, err)
	installed, err := defaultSources().find(t.Context(), a, noCluster, io.Discard)
	must(t, err)
	// Zoë, in Windows-1252.
	bin := moveInstallation(t, installed, filepath.Join(publicDir(t), "Zo\xeb"))

	db, err := start(t.Context(), opts, sources{onPath: []string{bin}})
	must(t, err)
	defer func() { must(t, db.Stop()) }()
	wantText(t, db.BinDir(), "Zo\xeb")
	wantText(t, query(t, db.URL(), "SELECT array_agg(DISTINCT pg_encoding_to_char(encoding))::text FROM pg_database"), "{UTF8}")
	wantText(t, query(t, db.URL(), "SELECT 'letters: ' || length('Zoë')"), "letters: 3")
}
