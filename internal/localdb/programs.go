package localdb

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
)

const oldestMajor = 15

// programs is an installation of Postgres.
type programs struct {
	dir   string
	major int
}

func (p programs) path(name string) string {
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	return filepath.Join(p.dir, name)
}

// sources are the places that Postgres can come from, in order of preference.
type sources struct {
	onPath    []string
	installed []string
	cacheDir  string
	mirror    string
	sums      string
}

func defaultSources() sources {
	return sources{
		onPath:    filepath.SplitList(os.Getenv("PATH")),
		installed: commonInstallDirs(),
		cacheDir:  defaultCacheDir(),
		mirror:    cmp.Or(os.Getenv(mirrorVariable), releasesURL),
		sums:      pinnedSums,
	}
}

// commonInstallDirs lists the folders that installers use without adding them to PATH.
func commonInstallDirs() []string {
	patterns := []string{
		"/usr/lib/postgresql/*/bin", // Debian, Ubuntu
		"/usr/pgsql-*/bin",          // RHEL, Fedora
		"/usr/lib/postgresql*/bin",  // SUSE
		"/usr/libexec/postgresql*",  // Alpine
		"/usr/local/pgsql/bin",      // built from source
		"/opt/homebrew/opt/postgresql*/bin",
		"/usr/local/opt/postgresql*/bin",
		"/home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
		"/Applications/Postgres.app/Contents/Versions/*/bin",
		"/Library/PostgreSQL/*/bin",
	}
	if runtime.GOOS == "windows" {
		patterns = []string{filepath.Join(os.Getenv("ProgramFiles"), "PostgreSQL", "*", "bin")}
	}
	var dirs []string
	for _, pattern := range patterns {
		matches, _ := filepath.Glob(pattern)
		dirs = append(dirs, matches...)
	}
	return dirs
}

// find returns a Postgres that can run data of the given major version. For a new
// cluster that is the first on PATH, else the newest installed, else a download.
func (s sources) find(ctx context.Context, a account, major int, progress io.Writer) (programs, error) {
	if major != noCluster && major < oldestMajor {
		return programs{}, fmt.Errorf("the data folder was written by Postgres %d, and Croupier needs %d or later; "+
			"upgrade it with pg_upgrade, or move it with pg_dump into a new --data-dir", major, oldestMajor)
	}
	suitable := func(p programs) bool {
		return p.major >= oldestMajor && (major == noCluster || p.major == major)
	}
	for _, dir := range s.onPath {
		p := inspect(ctx, a, dir)
		if suitable(p) {
			return p, nil
		}
	}
	var newest programs
	for _, dir := range s.installed {
		p := inspect(ctx, a, dir)
		if suitable(p) && p.major > newest.major {
			newest = p
		}
	}
	if newest.dir != "" {
		return newest, nil
	}
	if ctx.Err() != nil {
		return programs{}, ctx.Err()
	}
	p, err := s.download(ctx, a, major, progress)
	if err != nil {
		return programs{}, adviseInstalling(major, err)
	}
	return p, nil
}

func adviseInstalling(major int, cause error) error {
	if major == noCluster {
		return fmt.Errorf("%w; install Postgres %d or later, or name a database with --database-url", cause, oldestMajor)
	}
	return fmt.Errorf("the data folder was written by Postgres %d, which no other major version can read: %w; "+
		"install Postgres %[1]d and put its bin folder on PATH, or use another --data-dir", major, cause)
}

// inspect returns the zero value unless dir holds a server that the account can run.
func inspect(ctx context.Context, a account, dir string) programs {
	if !filepath.IsAbs(dir) {
		return programs{}
	}
	// PATH often holds links to only a few of an installation's programs.
	server, err := filepath.EvalSymlinks(programs{dir: dir}.path("postgres"))
	if err != nil {
		return programs{}
	}
	p := programs{dir: filepath.Dir(server)}
	if _, err := exec.LookPath(p.path("initdb")); err != nil {
		return programs{}
	}
	p.major, err = majorVersion(ctx, a, p.path("postgres"))
	if err != nil {
		return programs{}
	}
	return p
}

var versionPattern = regexp.MustCompile(`\(PostgreSQL\) (\d+)`)

func majorVersion(ctx context.Context, a account, program string) (int, error) {
	output, err := run(a.command(ctx, program, "--version"))
	if err != nil {
		return 0, err
	}
	match := versionPattern.FindStringSubmatch(output)
	if match == nil {
		return 0, fmt.Errorf("%s gives its version as %q", program, output)
	}
	return strconv.Atoi(match[1])
}
