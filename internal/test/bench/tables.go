package main

import (
	"fmt"
	"slices"
	"sync"
	"time"
)

const (
	moveEvery = 3 * time.Second
	// A warm-up lets every player move once, and so open their connection.
	warmUp = players * moveEvery
)

// tables measures real play: first the last release and this build side by side, and then how many tables this build holds.
func tables(db *postgres) {
	if *release != "" {
		old := &hall{db: db, server: serve(db, *release, db.newDatabase())}
		old.measure("the last release", 500)
		old.close()
	}
	current := &hall{db: db, server: startServer(db), includeGame: true}
	defer current.close()
	for _, count := range []int{500, 1000, 1500, 2000} {
		if count <= *mostTables {
			current.measure("this build", count)
		}
	}
}

// hall is the tables at one server.
type hall struct {
	db     *postgres
	server *server
	// includeGame is whether screens ask for the game with each event.
	includeGame bool
	tables      []*table
}

func (h *hall) close() {
	h.server.stop()
	for _, t := range h.tables {
		t.close()
	}
}

// grow adds tables until there are this many.
func (h *hall) grow(count int) {
	added := make([]*table, count-len(h.tables))
	together(connections, func(worker int) {
		c := h.server.dial()
		defer c.close()
		for i := worker; i < len(added); i += connections {
			added[i] = newTable(c, h.includeGame)
		}
	})
	h.tables = append(h.tables, added...)
}

// play has one player at each table move every three seconds. The tables are evenly out of step.
// It returns how long each move took to reach all five screens, and the failures.
func (h *hall) play(length time.Duration) (delays []time.Duration, failures []error) {
	var mu sync.Mutex
	start := time.Now()
	together(len(h.tables), func(i int) {
		first := moveEvery * time.Duration(i) / time.Duration(len(h.tables))
		for due := first; due < length; due += moveEvery {
			time.Sleep(time.Until(start.Add(due)))
			err := h.tables[i].move()
			// Timed from when the move was due, so that a server that falls behind is not excused.
			delay := time.Since(start.Add(due))
			mu.Lock()
			if err != nil {
				failures = append(failures, err)
			} else {
				delays = append(delays, delay)
			}
			mu.Unlock()
			if err != nil {
				return
			}
		}
	})
	return delays, failures
}

func (h *hall) measure(build string, count int) {
	h.grow(count)
	droppedRequests.Store(0)
	_, early := h.play(warmUp)
	var used cpu
	before := h.db.cpu()
	delays, failures := h.play(*playFor)
	used.add(before, h.db.cpu())

	outcome := fmt.Sprintf("none refused, %d requests dropped and sent again", droppedRequests.Load())
	failures = slices.Concat(early, failures)
	if len(failures) > 0 {
		outcome = fmt.Sprintf("%d FAILED, the first with: %v", len(failures), failures[0])
	}
	perMove := (used.postgres + used.servers) / float64(len(delays))
	row(fmt.Sprintf("%d tables, %s", count, build), fmt.Sprintf("%.2f ms a move", perMove*1000),
		"tap to all five screens %s; %.0f MB at most; %d moves, %s; %s",
		spread(delays), h.server.peakMegabytes(), len(delays), outcome, used.each(len(delays)))
}
