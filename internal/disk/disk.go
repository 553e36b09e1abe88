// Package disk writes files that hold secrets: other users cannot open them, and no reader ever sees half of one.
package disk

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// partialPrefix starts the name of a file that is still being written.
const partialPrefix = ".croupier-partial-"

// Create makes a new file, which appears only once write has succeeded and its bytes are on the disk.
// The error matches fs.ErrExist if the path is taken.
func Create(path string, write func(io.Writer) error) error {
	errExists := fmt.Errorf("%s: %w; give the name of a new file", path, fs.ErrExist)
	if _, err := os.Lstat(path); err == nil {
		return errExists
	}
	dir := filepath.Dir(path)
	removeAbandoned(dir)
	partial, err := os.CreateTemp(dir, partialPrefix)
	if err != nil {
		return fmt.Errorf("cannot write in the folder %s: %w", dir, errors.Unwrap(err))
	}
	defer func() { _ = os.Remove(partial.Name()) }()
	err = KeepPrivate(partial.Name())
	if err == nil {
		err = write(partial)
	}
	if err := errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return err
	}
	// Unlike a rename, a link cannot replace a file that has appeared meanwhile. But not every file system has links.
	err = os.Link(partial.Name(), path)
	if errors.Is(err, fs.ErrExist) {
		return errExists
	}
	if err != nil {
		err = os.Rename(partial.Name(), path)
	}
	_ = SyncDir(dir) // Some network drives cannot do this.
	return err
}

// removeAbandoned deletes the partial files that killed processes left in a folder. One that is alive keeps writing.
func removeAbandoned(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), partialPrefix) {
			continue
		}
		info, err := entry.Info()
		if err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

// Replace writes a small file in a private folder, whether or not it exists.
func Replace(path string, content []byte) error {
	if err := os.WriteFile(path+".new", content, 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

// MakePrivateDir makes a folder if it is missing, and closes it to other users even if it is not.
func MakePrivateDir(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	return KeepPrivate(dir)
}
