// Bench measures a real Croupier server on a real Postgres, and prints a Markdown table. It needs Linux.
// "make bench" runs it, and docs/performance.md has the results.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"runtime"
	"time"
)

var (
	binary     = flag.String("croupier", "./croupier", "the server to measure")
	release    = flag.String("release", "", "the last release's server, to compare it with")
	parent     = flag.String("dir", ".", "where to keep the database; it should be a real disk")
	pattern    = flag.String("only", "", "a regular expression for the parts to run, as listed in main.go")
	mostTables = flag.Int("tables", 2000, "the most tables to try; each takes nine open files")
	playFor    = flag.Duration("play", 30*time.Second, "how long each number of tables is measured")
	spell      = flag.Duration("spell", 5*time.Second, "how long each turn of a flood lasts")
	turns      = flag.Int("turns", 3, "how many turns pgbench and Croupier each take; the median is reported")
)

const connections = 16

func main() {
	flag.Parse()
	runtime.GOMAXPROCS(1) // A second thread would spin for work, on a core that the server needs.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	// A measurement that fails cannot go on, so must panics; the deferred calls still clear up.
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Fprintln(os.Stderr, "bench:", cause)
			os.Exit(1)
		}
	}()
	db := startPostgres(ctx)
	defer db.stop()
	fmt.Print(db.describe(), "\n\n| work | result | detail |\n|---|---|---|\n")
	for _, part := range []struct {
		name string
		run  func(*postgres)
	}{
		{"tables", tables},
		{"flood", onServer(flood)},
		{"tournament", onServer(bigTournament)},
		{"history", onServer(longHistory)},
		{"data", moreData},
		{"campaign", bigCampaign},
		{"heavy", onServer(heavyReads)},
		{"bets", onServer(sideBets)},
		{"storage", onServer(storage)},
		{"archive", onServer(archive)},
		{"streams", onServer(streams)},
	} {
		if regexp.MustCompile(*pattern).MatchString(part.name) {
			part.run(db)
		}
	}
}

func row(work, result, detail string, args ...any) {
	fmt.Printf("| %s | **%s** | %s |\n", work, result, fmt.Sprintf(detail, args...))
}

func times(ratio float64) string { return fmt.Sprintf("%.2f ×", ratio) }

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
