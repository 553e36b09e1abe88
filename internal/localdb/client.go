package localdb

import (
	"context"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
)

// FindClient returns the path of a program such as pg_dump, of at least the given major version. It prefers that very
// version, whose files the same Postgres can read back. If none is installed, it takes the one in the download.
func FindClient(ctx context.Context, name string, major int, progress io.Writer) (string, error) {
	return defaultSources().findClient(ctx, name, major, progress)
}

func (s sources) findClient(ctx context.Context, name string, major int, progress io.Writer) (string, error) {
	newer := ""
	for _, dir := range slices.Concat(s.installed, s.onPath) {
		path := programs{dir: dir}.path(name)
		found := clientVersion(ctx, path)
		if found == major {
			return path, nil
		}
		if found > major {
			newer = path
		}
	}
	if newer != "" {
		return newer, nil
	}
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	downloaded, err := s.download(ctx, account{}, major, progress)
	if err != nil {
		return "", fmt.Errorf("%w; install %s of Postgres %d or later, and put it on PATH", err, name, major)
	}
	return downloaded.path(name), nil
}

// clientVersion is 0 if there is no such program.
func clientVersion(ctx context.Context, path string) int {
	if !filepath.IsAbs(path) {
		return 0
	}
	output, _ := exec.CommandContext(ctx, path, "--version").Output()
	match := versionPattern.FindSubmatch(output)
	if match == nil {
		return 0
	}
	major, _ := strconv.Atoi(string(match[1]))
	return major
}
