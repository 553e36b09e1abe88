//go:build faults && soak && linux

package faults

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"sync/atomic"
	"syscall"
	"text/tabwriter"
	"time"
)

// figures are what a soak counts.
type figures struct {
	// Actions that succeeded, and that were refused; attempts at any that were cut off or got 503.
	answered, refused, cut, unavailable atomic.Int64
	// Of the keyed actions that succeeded on a retry, those that had happened already, and those that had not.
	replayed, redone atomic.Int64
	// fleetKills are of both servers at once.
	serverKills, fleetKills, postgresKills, failovers atomic.Int64
	// What has been held to the answers.
	events, ledgerLines, games, streamed atomic.Int64

	playedFor   time.Duration
	size, audit string
}

func (s *soak) progress() string {
	return fmt.Sprintf("%s, %d actions, %d kills, %d failovers, %d webhooks", time.Since(s.began).Round(time.Second),
		s.answered.Load(), s.serverKills.Load()+s.fleetKills.Load()+s.postgresKills.Load(), s.failovers.Load(), s.receiver.delivered.Load())
}

func (s *soak) printProgress() {
	for {
		select {
		case <-s.ctx.Done():
			return
		case <-time.After(progressEvery):
			fmt.Println(s.progress())
		}
	}
}

// checkCoverage fails a run that has shown less than it claims.
func (s *soak) checkCoverage() {
	var missed []string
	for name, op := range s.operations {
		if op.byOthers.Load() == 0 {
			missed = append(missed, name)
		}
		if op.forPlayers && op.byPlayers.Load() == 0 {
			missed = append(missed, name+" by a player")
		}
	}
	if slices.Sort(missed); missed != nil {
		s.failf("these never succeeded, and need more -actions or a place in the soak: %q", missed)
	}
	if *soakKills > 0 && min(s.replayed.Load(), s.redone.Load()) == 0 {
		s.failf("the faults missed the requests in flight, so nothing is shown")
	}
}

func (s *soak) printFigures() {
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	row := func(format string, args ...any) { _, _ = fmt.Fprintf(out, format+"\n", args...) }
	row("\nOperation\tSucceeded\tOf those, by players\tRefused")
	for _, name := range slices.Sorted(maps.Keys(s.operations)) {
		op := s.operations[name]
		row("%s\t%d\t%d\t%d", name, op.byOthers.Load()+op.byPlayers.Load(), op.byPlayers.Load(), op.refused.Load())
	}
	var usage syscall.Rusage
	must(s.t, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	row("\nSeed\t%d", *soakSeed)
	row("Time\t%s, of which %s in play", time.Since(s.began).Round(time.Second), s.playedFor.Round(time.Second))
	row("Actions\t%d of %d kinds, %.0f a second; %d more were refused",
		s.answered.Load(), len(s.operations), float64(s.answered.Load())/s.playedFor.Seconds(), s.refused.Load())
	row("Kills\t%d of one server, %d of both, %d of Postgres", s.serverKills.Load(), s.fleetKills.Load(), s.postgresKills.Load())
	row("Failovers\t%d", s.failovers.Load())
	row("Attempts\t%d cut off, %d answered 503", s.cut.Load(), s.unavailable.Load())
	row("Retries with a key\t%d replayed, %d done afresh", s.replayed.Load(), s.redone.Load())
	row("Checked\t%d campaigns, %d games, %d events, %d ledger lines, %d events from streams",
		len(s.sealed), s.games.Load(), s.events.Load(), s.ledgerLines.Load(), s.streamed.Load())
	row("Webhooks\t%d in order, %d repeats", s.receiver.delivered.Load(), s.receiver.repeats.Load())
	row("Size\t%s of database; the soak's own memory peaked at %d MB", s.size, usage.Maxrss>>10)
	row("Audit\t%s", s.audit)
	must(s.t, out.Flush())
}
