// Croupier runs in-game gambling for tabletop role-playing games, as an HTTP API.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
)

type cli struct {
	Start       startCmd       `cmd:"" default:"withargs" help:"Run the server, and open it in your browser. This is the default."`
	Serve       serveCmd       `cmd:"" help:"Run the server, and open no browser."`
	Migrate     migrateCmd     `cmd:"" help:"Bring the database's schema up to date. serve does this too."`
	Distribute  distributeCmd  `cmd:"" help:"Spread a Citus database over its workers, by campaign."`
	Audit       auditCmd       `cmd:"" help:"Check that the books balance; exit 0 only if they do."`
	Backup      backupCmd      `cmd:"" help:"Write the whole database to a new file."`
	Restore     restoreCmd     `cmd:"" help:"Replace the database with a backup, or take one campaign from it."`
	Export      exportCmd      `cmd:"" help:"Write one campaign to a file."`
	Import      importCmd      `cmd:"" help:"Make a new campaign from an exported file."`
	Verify      verifyCmd      `cmd:"" help:"Check a game's proof, with no server; exit 0 only if its dice follow from its seed."`
	AdminToken  adminTokenCmd  `cmd:"" help:"Print the admin token."`
	DatabaseURL databaseURLCmd `cmd:"" help:"Print the URL of the running private database, for psql."`
	Version     versionCmd     `cmd:"" help:"Print the version."`
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "croupier:", err)
		if errors.As(err, new(pausedError)) {
			waitForEnter()
		}
		os.Exit(1)
	}
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	context.AfterFunc(ctx, stop) // A second Ctrl-C is not caught, and ends the program at once.
	unsetEmptyVariables()
	return kong.Parse(&cli{},
		kong.Name("croupier"),
		kong.Description("In-game gambling for tabletop role-playing games, as an HTTP API."),
		kong.DefaultEnvars("CROUPIER"),
		kong.BindTo(ctx, (*context.Context)(nil)),
	).Run()
}

// unsetEmptyVariables makes an empty environment variable mean the default.
// Docker Compose and deployment templates pass an empty value for a setting that was not filled in.
func unsetEmptyVariables() {
	for _, setting := range os.Environ() {
		name, value, _ := strings.Cut(setting, "=")
		if (strings.HasPrefix(name, "CROUPIER_") || name == "DATABASE_URL") && strings.TrimSpace(value) == "" {
			_ = os.Unsetenv(name)
		}
	}
}
