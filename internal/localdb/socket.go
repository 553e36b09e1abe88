package localdb

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

const (
	superuser = "croupier"
	database  = "postgres"
	// port only names the socket file.
	port = "5432"
	// maxSocketDirBytes leaves room for that name within the shortest limit on a socket's path, which is macOS's.
	maxSocketDirBytes = 103 - len("/.s.PGSQL."+port)
)

// socket is the place where Postgres listens: a folder of its own, inside a parent that only our user can enter.
// There is no password, so that permission is all that protects the database.
type socket struct {
	parent    string
	temporary bool
}

func (s socket) dir() string { return filepath.Join(s.parent, "socket") }

// usable reports whether the path works as a client's host setting, in which a comma separates hosts.
func (s socket) usable() bool {
	return filepath.IsAbs(s.parent) && len(s.dir()) <= maxSocketDirBytes && !strings.Contains(s.parent, ",")
}

func (s socket) url() string {
	// libpq does not read "+" as a space. The port and sslmode are spelled out
	// so that PGPORT and PGSSLMODE cannot redirect a client.
	host := strings.ReplaceAll(url.QueryEscape(s.dir()), "+", "%20")
	return fmt.Sprintf("postgres://%s@/%s?host=%s&port=%s&sslmode=disable", superuser, database, host, port)
}

// makeSocket prepares an empty socket folder, in the data folder if its path allows.
func makeSocket(f folder) (socket, error) {
	s := socket{parent: f.runDir()}
	if !s.usable() {
		var err error
		s, err = temporarySocket(f)
		if err != nil {
			return socket{}, err
		}
	}
	if err := os.RemoveAll(s.dir()); err != nil {
		return socket{}, err
	}
	return s, os.Mkdir(s.dir(), 0o700)
}

// temporarySocket is named after the data folder, so the URL survives a restart.
func temporarySocket(f folder) (socket, error) {
	sum := sha256.Sum256([]byte(f))
	name := fmt.Sprintf("croupier-%x", sum[:6])
	base := os.TempDir()
	const randomSuffix = "-4294967295"
	longest := socket{parent: filepath.Join(base, name+randomSuffix)}
	if !longest.usable() && runtime.GOOS != "windows" {
		base = "/tmp"
	}
	parent := filepath.Join(base, name)
	err := os.Mkdir(parent, 0o700)
	if err != nil && !isPrivateDir(parent) {
		// The name is predictable, so another user may have taken it.
		parent, err = os.MkdirTemp(base, name+"-")
		if err != nil {
			return socket{}, fmt.Errorf("make a folder for the database's socket: %w; use a shorter --data-dir", err)
		}
	}
	return socket{parent: parent, temporary: true}, nil
}

func (s socket) remove() error {
	switch {
	case s.parent == "":
		return nil
	case s.temporary:
		return os.RemoveAll(s.parent)
	default:
		return os.RemoveAll(s.dir())
	}
}
