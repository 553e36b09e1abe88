// Package host is for someone who runs the server on their own computer and manages it from their browser.
// It signs that browser in, and keeps the address at which players reach the server.
//
// Being able to write to the data folder is what makes someone the host. A request's address proves nothing,
// because through a tunnel every visitor comes from 127.0.0.1.
package host

import (
	"crypto/rand"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/croupier/croupier/internal/disk"
)

// ErrRunning means that another process is the data folder's server. It may still be starting, or stopping.
var ErrRunning = errors.New("this data folder's server is already running")

// Host is one run of a data folder's server.
type Host struct {
	// ID identifies this run of the server. It is not secret.
	ID string
	// Token has the admin's rights until the server stops. So whatever a browser has stored, or goes on sending,
	// is worth nothing to a program that takes the port afterwards.
	Token string
	// Stop shuts the server down.
	Stop func()
	// Access is nil if the server's flags decide how players reach it.
	Access *Access

	folder folder
	lock   *flock.Flock
}

// folder is the path of this package's part of the data folder.
type folder string

func folderIn(dataDir string) folder { return folder(filepath.Join(dataDir, "host")) }

func (f folder) lockFile() string     { return filepath.Join(string(f), "lock") }
func (f folder) settingsFile() string { return filepath.Join(string(f), "settings.json") }
func (f folder) runningFile() string  { return filepath.Join(string(f), "running.json") }
func (f folder) codesDir() string     { return filepath.Join(string(f), "codes") }

// Open makes this process the data folder's server, until Close. The error is ErrRunning if there already is one.
func Open(dataDir string, stop func()) (*Host, error) {
	dir := folderIn(dataDir)
	if err := disk.MakePrivateDir(string(dir)); err != nil {
		return nil, fmt.Errorf("write to the data folder: %w", err)
	}
	lock := flock.New(dir.lockFile())
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("lock the data folder: %w", err)
	}
	if !locked {
		return nil, ErrRunning
	}
	h := &Host{ID: rand.Text(), Token: "host_" + rand.Text(), Stop: stop, folder: dir, lock: lock}
	h.Withdraw() // A server that was killed leaves its address behind.
	return h, nil
}

// Close lets another process be the data folder's server.
func (h *Host) Close() {
	h.Withdraw()
	_ = h.lock.Unlock() // The lock ends with the process in any case.
}

// Address is where players reach the server, or "" if the host has not chosen that. h may be nil.
func (h *Host) Address() string {
	if h == nil || h.Access == nil {
		return ""
	}
	return h.Access.address()
}
