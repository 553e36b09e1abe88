//go:build unix

package localdb

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"
)

// publicDir can be entered by the account that root borrows.
func publicDir(t *testing.T) string {
	t.Helper()
	dir := privateDir(t)
	must(t, os.Chmod(dir, 0o755))
	return dir
}

// installation makes a folder of programs that do nothing but give their version.
func installation(t *testing.T, version string) string {
	t.Helper()
	dir, err := filepath.EvalSymlinks(publicDir(t))
	must(t, err)
	for _, name := range []string{"postgres", "initdb"} {
		file := filepath.Join(dir, name)
		writeFile(t, file, fmt.Sprintf("#!/bin/sh\necho '%s (PostgreSQL) %s'\n", name, version))
		must(t, os.Chmod(file, 0o755))
	}
	return dir
}

// This test is not parallel, as a fork elsewhere would keep its scripts busy.
func TestChoiceOfInstallation(t *testing.T) {
	v14, v15, v16, v17 := installation(t, "14.9"), installation(t, "15.4 (Debian)"), installation(t, "16.1"), installation(t, "17beta2")
	links := publicDir(t)
	must(t, os.Symlink(filepath.Join(v15, "postgres"), filepath.Join(links, "postgres")))
	a, err := chooseAccount(folder(privateDir(t)))
	must(t, err)

	for _, test := range []struct {
		name   string
		onPath []string
		major  int
		want   string
	}{
		{"PATH comes first", []string{"", v16, v17}, noCluster, v16},
		{"links lead to the installation", []string{links}, noCluster, v15},
		{"otherwise the newest", []string{v14}, noCluster, v17},
		{"existing data decides", []string{v17}, 16, v16},
	} {
		from := sources{onPath: test.onPath, installed: []string{v14, v15, v17, v16}}
		got, err := from.find(t.Context(), a, test.major, io.Discard)
		if err != nil || got.dir != test.want {
			t.Errorf("%s: got %+v, %v, want %s", test.name, got, err, test.want)
		}
	}
}
