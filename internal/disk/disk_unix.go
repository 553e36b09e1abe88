//go:build unix

package disk

import (
	"errors"
	"os"
	"syscall"
)

// SyncDir makes a rename in dir survive a power cut.
func SyncDir(dir string) error {
	file, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// FreeBytes does not count the space that is reserved for root.
func FreeBytes(dir string) (uint64, error) {
	var stat syscall.Statfs_t
	err := syscall.Statfs(dir, &stat)
	return uint64(stat.Bavail) * uint64(stat.Bsize), err //nolint:unconvert // The types differ between systems.
}

// KeepPrivate denies other users all access to a folder or a file.
func KeepPrivate(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if info.IsDir() {
		return os.Chmod(path, 0o700)
	}
	return os.Chmod(path, 0o600)
}
