package main

import (
	"fmt"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"
)

const (
	exportedLines = 500_000
	// singleHours are played one to a call, and the rest a hundred.
	singleHours = 50_000
)

// archive exports and imports one large campaign, while another plays a round every 10 ms.
func archive(_ *postgres, c *conn) {
	s, big := c.server, c.newGambler(c.newCampaign())
	newest := func(list string) int64 {
		return gjson.GetBytes(c.do("GET", "/v1/"+list+"?order=newest&limit=1", big.token, ""), "items.0.seq").Int()
	}
	for newest("ledger") < exportedLines {
		big = c.newSession(big)
		for range 10 {
			c.playHours(big, 100)
		}
		for range singleHours / 730 {
			c.playHour(big)
		}
	}
	id, other := gjson.GetBytes(c.do("GET", "/v1/me", big.token, ""), "campaign.id").Str, c.newGambler(c.newCampaign())
	size := fmt.Sprintf("%d ledger lines in %d events", newest("ledger"), newest("events"))

	var file string
	for _, part := range []struct {
		work string
		run  func()
	}{
		{"exporting", func() { file = string(c.do("GET", "/v1/campaigns/"+id+"/export", big.token, "")) }},
		{"importing", func() { c.do("POST", "/v1/imports", s.admin, file) }},
	} {
		var took time.Duration
		var done atomic.Bool
		var latencies []time.Duration
		peak := 0.0
		together(2, func(i int) {
			if i == 0 {
				defer done.Store(true)
				took = timed(part.run)
				return
			}
			player := s.dial()
			defer player.close()
			for n := 0; !done.Load(); n++ {
				latencies = append(latencies, timed(func() { player.playHour(other) }))
				if time.Sleep(10 * time.Millisecond); n%10 == 0 {
					peak = max(peak, s.megabytes())
				}
			}
		})
		row(part.work+" "+size, fmt.Sprintf("%.0f MB", peak), "%.0f s, for a file of %d MB; another campaign's rounds meanwhile, %s", took.Seconds(), len(file)/1e6, spread(latencies))
	}
}
