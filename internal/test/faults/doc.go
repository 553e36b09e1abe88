// Package faults tests what Croupier promises to whoever runs it: that games
// and money outlast crashes, outages, backups, PgBouncer and upgrades.
//
// Most of its tests signal real processes, and need Linux, pg_dump and PgBouncer:
//
//	go test -tags faults ./internal/test/faults
//
// "make soak" adds the tag soak, for one long run through many crashes and failovers.
// Without a tag, it only opens the last release's database, from testdata.
package faults
