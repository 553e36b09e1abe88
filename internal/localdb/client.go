package localdb

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
)

// FindClient returns the path of a program such as pg_dump, of at least the given major version. It prefers exactly that
// version, since an older pg_restore cannot read a newer pg_dump's files. If none is installed, it downloads one.
func FindClient(ctx context.Context, name string, major int, progress io.Writer) (string, error) {
	return defaultSources().findClient(ctx, name, major, progress)
}

func (s sources) findClient(ctx context.Context, name string, major int, progress io.Writer) (string, error) {
	newer := ""
	for _, dir := range slices.Concat(s.installed, s.onPath) {
		if !filepath.IsAbs(dir) {
			continue
		}
		path := programs{dir: dir}.path(name)
		found, _ := majorVersion(ctx, account{}, path) // Most folders have no such program.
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
