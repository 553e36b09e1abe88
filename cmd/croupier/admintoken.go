package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/croupier/croupier/internal/disk"
	"github.com/croupier/croupier/internal/localdb"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

const adminTokenFile = "admin-token"

type adminFlags struct {
	databaseFlags
	AdminToken string `placeholder:"TOKEN" help:"The token that creates campaigns. Default: one kept in the data folder."`
}

// adminToken returns the token from the flag, with no path, or else the token from the data folder and its file's path.
// It creates that file if there is none.
func (f adminFlags) adminToken() (token, path string, err error) {
	token = strings.TrimSpace(f.AdminToken)
	if token != "" {
		return token, "", nil
	}
	dir, err := f.dir()
	if err != nil {
		return "", "", err
	}
	path = filepath.Join(dir, adminTokenFile)
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = makeAdminToken(path)
		if err == nil {
			content, err = os.ReadFile(path)
		}
	}
	if err != nil {
		return "", "", fmt.Errorf("read or create the admin token's file (or give one with --admin-token): %w", err)
	}
	token = strings.TrimSpace(string(content))
	if token == "" {
		return "", "", fmt.Errorf("%s is empty: delete it, and a new admin token will be made", path)
	}
	return token, path, nil
}

func makeAdminToken(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	err := disk.Create(path, func(file io.Writer) error {
		_, err := fmt.Fprintln(file, service.NewSecret(store.Admin))
		return err
	})
	if errors.Is(err, fs.ErrExist) {
		return nil // Another process has just made one.
	}
	return err
}

type adminTokenCmd struct{ adminFlags }

func (c adminTokenCmd) Run() error {
	dir, err := c.dir()
	isNew := false
	if err == nil && strings.TrimSpace(c.AdminToken) == "" {
		_, err := os.Stat(filepath.Join(dir, adminTokenFile))
		isNew = errors.Is(err, fs.ErrNotExist)
	}
	// If --data-dir is mistyped, making a new token there would look like success, but no server would accept it.
	if isNew && c.DataDir != "" && !localdb.EverStarted(dir) && !isEmptyDir(dir) {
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
