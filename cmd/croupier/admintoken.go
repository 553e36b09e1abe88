package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/croupier/croupier/internal/localdb"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

const adminTokenFile = "admin-token"

type adminFlags struct {
	databaseFlags
	AdminToken string `placeholder:"TOKEN" help:"The token that creates campaigns. Default: one made at first start, kept in the data folder."`
}

// adminToken returns the token, and the file that keeps it unless it was given.
func (f adminFlags) adminToken() (token, path string, err error) {
	if token = strings.TrimSpace(f.AdminToken); token != "" {
		return token, "", nil
	}
	dir, err := f.dir()
	if err != nil {
		return "", "", err
	}
	path = filepath.Join(dir, adminTokenFile)
	kept, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err = makeAdminToken(path); err == nil {
			kept, err = os.ReadFile(path)
		}
	}
	if err != nil {
		return "", "", fmt.Errorf("keep the admin token (or give one with --admin-token): %w", err)
	}
	if token = strings.TrimSpace(string(kept)); token == "" {
		return "", "", fmt.Errorf("%s is empty: delete it, and a new admin token will be made", path)
	}
	return token, path, nil
}

// makeAdminToken links a finished file into place, so that of two programs
// starting together one wins, and neither reads half a token.
func makeAdminToken(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".admin-token-")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	if err = localdb.KeepPrivate(draft.Name()); err == nil {
		_, err = draft.WriteString(service.NewSecret(store.Admin) + "\n")
	}
	if err = errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := os.Link(draft.Name(), path); err != nil && !errors.Is(err, fs.ErrExist) {
		return os.Rename(draft.Name(), path) // Not every file system has links.
	}
	return nil
}

type adminTokenCmd struct{ adminFlags }

func (c adminTokenCmd) Run() error {
	dir, err := c.dir()
	isNew := false
	if err == nil && strings.TrimSpace(c.AdminToken) == "" {
		_, err := os.Stat(filepath.Join(dir, adminTokenFile))
		isNew = errors.Is(err, fs.ErrNotExist)
	}
	// A token that no server knows would hide a mistyped folder.
	if isNew && c.DataDir != "" && !localdb.Begun(dir) && !isEmptyDir(dir) {
		return fmt.Errorf("there is no admin token in %s: give the --data-dir that serve is run with, or run serve first", dir)
	}
	token, path, err := c.adminToken()
	if err != nil {
		return err
	}
	if isNew {
		fmt.Fprintf(os.Stderr, "Made a new admin token in %s. It works for a server that starts with that data folder.\n", path)
	}
	fmt.Println(token)
	return nil
}

func isEmptyDir(dir string) bool {
	entries, err := os.ReadDir(dir)
	return err == nil && len(entries) == 0
}
