package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// version is set by "make dist". Other builds go by what the Go tool recorded.
var version string

// versionCmd ignores its flags, which scripts may give to every command.
type versionCmd struct{ databaseFlags }

func (versionCmd) Run() error {
	recorded := "(unknown)"
	if info, ok := debug.ReadBuildInfo(); ok {
		recorded = info.Main.Version
	}
	_, err := fmt.Printf("croupier %s, built with %s for %s/%s\n", cmp.Or(version, recorded), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
