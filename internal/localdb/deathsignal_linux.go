package localdb

import "syscall"

// stopWithParent has the kernel ask for a fast shutdown if we are killed.
func stopWithParent(attributes *syscall.SysProcAttr) {
	attributes.Pdeathsig = syscall.SIGINT
}
