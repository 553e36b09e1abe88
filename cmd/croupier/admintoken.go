package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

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
	path = filepath.Join(dir, "admin-token")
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
	draft, err := os.CreateTemp(filepath.Dir(path), ".admin-token-") // Mode 0600.
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	_, err = draft.WriteString(service.NewSecret(store.Admin) + "\n")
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
	token, _, err := c.adminToken()
	if err == nil {
		fmt.Println(token)
	}
	return err
}
