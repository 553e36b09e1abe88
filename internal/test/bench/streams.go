package main

import (
	"bufio"
	"bytes"
	"fmt"
	"net/http/httputil"
	"time"
)

const (
	listeners    = 1000
	roundsToHear = 200
)

func streams(_ *postgres, c *conn) {
	s := c.server
	g := c.newGambler(c.newCampaign())
	c.playHour(g)
	time.Sleep(2 * time.Second)
	idle := s.megabytes()

	feeds := make([]*bufio.Scanner, listeners)
	for i := range feeds {
		listener := s.dial()
		defer listener.close()
		listener.send("GET", "/v1/events/stream", g.token, "")
		if ok, _ := listener.head(); !ok {
			panic("a stream was refused")
		}
		feeds[i] = bufio.NewScanner(httputil.NewChunkedReader(listener.reader))
	}

	// Each delay runs from sending the round's request to one stream's reading its event.
	var delays []time.Duration
	for range roundsToHear {
		heard := make([]time.Time, listeners+1)
		together(listeners+1, func(i int) {
			if i == listeners {
				time.Sleep(50 * time.Millisecond) // Until every listener is waiting.
				heard[i] = time.Now()
				c.playHour(g)
				return
			}
			for feeds[i].Scan() {
				if bytes.HasPrefix(feeds[i].Bytes(), []byte("data:")) {
					heard[i] = time.Now()
					return
				}
			}
			panic("a stream ended")
		})
		for _, at := range heard[:listeners] {
			delays = append(delays, at.Sub(heard[listeners]))
		}
	}
	row("1,000 streams hear of a round, at p99", ms(percentile(delays, 99)), "p50 %s, over %d rounds", ms(median(delays)), roundsToHear)
	row("the server's memory, idle", fmt.Sprintf("%.0f MB", idle), "resident")
	row("and with those streams", fmt.Sprintf("%.0f MB", s.megabytes()), "resident")
}
