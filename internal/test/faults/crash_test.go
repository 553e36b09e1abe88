//go:build faults && linux

package faults

import "testing"

const (
	// Each bout has all four faults. More are fought only while some outcome has not been seen.
	fewestBouts = 4
	mostBouts   = 10
	// actionsBetween paces the faults by the crowd, and not by the clock of a busy machine.
	actionsBetween = 60
)

// holdCommits stops each change in its last batch, which has been sent with its
// COMMIT. If the server then dies, Postgres commits what nobody will be told.
const holdCommits = "LOCK TABLE events IN SHARE MODE"

func TestNoCoinIsLostOrDoubled(t *testing.T) {
	db := startPostgres(t)
	servers := startFleet(newProgram(t, db.URL()))
	c := startCrowd(t, servers)
	struck := func() bool {
		return min(c.cut.Load(), c.unavailable.Load(), c.replayed.Load(), c.redone.Load(), c.resumed.Load()) >= fewestBouts
	}
	for bout := 0; bout < fewestBouts || bout < mostBouts && !struck(); bout++ {
		// One server dies wherever it happens to be, and the other carries on.
		c.await(actionsBetween)
		servers.kill(bout % 2)
		c.await(actionsBetween / 4)
		servers.start(bout % 2)

		// So does Postgres.
		c.await(actionsBetween)
		db.crash()
		db.start()

		// Both servers die between sending a commit and hearing of it.
		c.await(actionsBetween)
		held := obstruct(t, db.URL(), holdCommits)
		held.awaitWaiters(campaigns)
		servers.kill(0)
		servers.kill(1)
		held.remove()
		servers.start(0)
		servers.start(1)

		// Postgres dies with commits that it has been sent, and has not made.
		c.await(actionsBetween)
		obstruct(t, db.URL(), holdCommits).awaitWaiters(campaigns)
		db.crash()
		db.start()
	}
	c.await(actionsBetween)
	c.reckon()
	if !struck() {
		t.Error("the faults missed the requests in flight, so nothing is shown")
	}
}
