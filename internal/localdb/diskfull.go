package localdb

import (
	"errors"
	"fmt"
)

// ErrDiskFull means that Postgres did not start, and that the data folder's disk has no room.
var ErrDiskFull = errors.New("the disk is full")

// roomNeeded is two files of the write-ahead log, which a recovery may have to make.
const roomNeeded = 32 << 20

// explainFullDisk adds the cause to a failed start. Postgres's own log, being on
// the same disk, may have nothing to say.
func (f folder) explainFullDisk(err error) error {
	if free, statErr := freeBytes(string(f)); statErr != nil || free >= roomNeeded {
		return err
	}
	return fmt.Errorf("%w; make room on the disk of %s, but delete nothing in its folder postgres: %w", ErrDiskFull, f, err)
}
