package localdb

import (
	"errors"
	"fmt"

	"github.com/croupier/croupier/internal/disk"
)

// ErrDiskFull means that Postgres did not start, and that the data folder's disk has no room.
var ErrDiskFull = errors.New("the disk is full")

// minFreeBytes is the size of two write-ahead log files, which crash recovery may have to create.
const minFreeBytes = 32 << 20

// explainFullDisk adds the cause to a failed start. Postgres's log is on
// the same disk, so it may be empty.
func (f folder) explainFullDisk(err error) error {
	free, statErr := disk.FreeBytes(string(f))
	if statErr != nil || free >= minFreeBytes {
		return err
	}
	return fmt.Errorf("%w; make at least 32 MB of room on the disk of %s, but delete nothing in its folder postgres: %w",
		ErrDiskFull, f, err)
}
