package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// version is set by "make dist". Other builds report the version in their Go build information.
var version string

// versionCmd ignores its flags, which scripts may give to every command.
type versionCmd struct{ databaseFlags }

func (versionCmd) Run() error {
	recorded := "(unknown)"
	info, ok := debug.ReadBuildInfo()
	if ok {
		recorded = info.Main.Version
	}
	_, err := fmt.Printf("croupier %s, built with %s for %s/%s\n",
		cmp.Or(version, recorded), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
