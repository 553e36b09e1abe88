//go:build unix && !linux

package localdb

import "syscall"

// stopWithParent can do nothing here: an orphan runs until the next start stops it.
func stopWithParent(*syscall.SysProcAttr) {}
