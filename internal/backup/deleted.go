package backup

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/croupier/croupier/internal/fault"
)

const deletedKeptFor = 30 * day

var (
	deletedName   = regexp.MustCompile(`^([\dT.-]+Z) (.*)\.croupier$`)
	notInFileName = regexp.MustCompile(`[\p{Cc}<>:"/\\|?*]`)
)

// Deleted is the export of a campaign, made as it was deleted. A daily backup would lack its last hours.
type Deleted struct {
	File      string    `json:"file"`
	Name      string    `json:"name"`
	DeletedAt time.Time `json:"deleted_at"`
}

func (f *Folder) deletedPath(file string) string { return filepath.Join(f.Dir, "deleted", file) }

// KeepDeleted saves what export writes, as the copy of a campaign that is about to be deleted.
func (f *Folder) KeepDeleted(name string, export func(io.Writer) error) error {
	if err := os.MkdirAll(f.deletedPath(""), 0o700); err != nil {
		return err
	}
	// Fifty characters fit in a file name's 255 bytes, in any script.
	file := fmt.Sprintf("%s %.50s.croupier", time.Now().UTC().Format(timeLayout), notInFileName.ReplaceAllString(name, "_"))
	return createLeavingRoom(f.deletedPath(file), export)
}

// ListDeleted returns the deleted campaigns that are kept, newest first. There are none if f is nil.
func (f *Folder) ListDeleted() (all []Deleted) {
	if f == nil {
		return nil
	}
	entries, _ := os.ReadDir(f.deletedPath("")) // The folder is missing until a campaign is deleted.
	for _, entry := range slices.Backward(entries) {
		match := deletedName.FindStringSubmatch(entry.Name())
		if match == nil {
			continue
		}
		deletedAt, err := time.Parse(timeLayout, match[1])
		if err == nil {
			all = append(all, Deleted{File: entry.Name(), Name: match[2], DeletedAt: deletedAt})
		}
	}
	return all
}

// Undelete passes a file from ListDeleted to importFile, and removes it if that succeeds.
func (f *Folder) Undelete(file string, importFile func(io.Reader) error) error {
	if !slices.ContainsFunc(f.ListDeleted(), func(d Deleted) bool { return d.File == file }) {
		return fault.New(fault.NotFound, "That campaign is no longer kept, or has been brought back already.")
	}
	export, err := os.Open(f.deletedPath(file))
	if err != nil {
		return err
	}
	err = importFile(export)
	_ = export.Close()
	if err == nil {
		_ = os.Remove(export.Name()) // The campaign is back even if its file stays, to be pruned later.
	}
	return err
}

func (f *Folder) pruneDeleted() {
	for _, deleted := range f.ListDeleted() {
		if time.Since(deleted.DeletedAt) > deletedKeptFor {
			_ = os.Remove(f.deletedPath(deleted.File)) // The next check tries again.
		}
	}
}
