package main

import (
	"fmt"
	"os"

	"github.com/prometheus/procfs"
)

// cpu is the seconds of processor time that Postgres, the servers and this client have used.
type cpu struct{ postgres, servers, client float64 }

// cpu reads /proc. Where there is none, it gives zeros.
func (p *postgres) cpu() (used cpu) {
	processes, _ := procfs.AllProcs()
	for _, process := range processes {
		stat, err := process.Stat()
		switch {
		case err != nil: // It has just ended.
		case stat.PID == p.PID() || stat.PPID == p.PID():
			// An ended process is counted by its parent.
			used.postgres += stat.CPUTime() + procfs.ProcStat{UTime: uint(stat.CUTime), STime: uint(stat.CSTime)}.CPUTime()
		case stat.PPID == os.Getpid():
			used.servers += stat.CPUTime()
		case stat.PID == os.Getpid():
			used.client += stat.CPUTime()
		}
	}
	return used
}

// add counts what was used between two readings.
func (c *cpu) add(before, after cpu) {
	c.postgres += after.postgres - before.postgres
	c.servers += after.servers - before.servers
	c.client += after.client - before.client
}

func (c *cpu) each(requests int) string {
	micro := 1e6 / float64(requests)
	return fmt.Sprintf("%.0f µs in Postgres, %.0f in the server, %.0f in the client", c.postgres*micro, c.servers*micro, c.client*micro)
}
