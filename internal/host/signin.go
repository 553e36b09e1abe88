package host

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// LinkLifetime is how long a sign-in link works. A browser can be slow to start.
const LinkLifetime = 2 * time.Minute

// ErrNotReady means that no server has published its address.
var ErrNotReady = errors.New("this data folder's server is not ready")

// running is what a server tells later starts about itself.
type running struct {
	ID  string `json:"id"`
	URL string `json:"url"`
}

// Publish tells later starts where this server is listening.
func (h *Host) Publish(url string) error {
	return writeJSON(h.folder.runningFile(), running{ID: h.ID, URL: url})
}

// Withdraw undoes Publish, and cancels the links that have not been used.
// A failure is harmless, since a link works only for the run that it was made for.
func (h *Host) Withdraw() {
	_ = os.Remove(h.folder.runningFile())
	_ = os.RemoveAll(h.folder.codesDir())
}

// NewLink returns a link that signs a browser in as the host, once. Call it only while the folder has a server:
// after Open has succeeded, or has returned ErrRunning.
// The server learns of the link from a file, so nothing is sent to the port.
func NewLink(dataDir string) (string, error) {
	dir := folderIn(dataDir)
	var server running
	err := readJSON(dir.runningFile(), &server)
	if errors.Is(err, fs.ErrNotExist) {
		return "", ErrNotReady
	}
	code := rand.Text()
	if err == nil {
		err = os.MkdirAll(dir.codesDir(), 0o700)
	}
	if err == nil {
		err = os.WriteFile(dir.codeFile(server.ID, code), nil, 0o600)
	}
	if err != nil {
		return "", fmt.Errorf("make the link that signs you in: %w", err)
	}
	// Browsers do not send a fragment, so the code reaches no log.
	return server.URL + "/#host=" + code, nil
}

// Redeem reports whether a link's code is good, and uses it up.
func (h *Host) Redeem(code string) bool {
	path := h.folder.codeFile(h.ID, code)
	info, err := os.Stat(path)
	// Of two requests with the same code, only one can remove its file.
	return err == nil && os.Remove(path) == nil && time.Since(info.ModTime()) < LinkLifetime
}

func (f folder) codeFile(serverID, code string) string {
	return filepath.Join(f.codesDir(), fmt.Sprintf("%x", sha256.Sum256([]byte(serverID+code))))
}
