package main

import (
	"fmt"

	"github.com/tidwall/gjson"
)

const (
	exportedLines = 500_000
	// singleHours are played one to a call, and the rest a hundred.
	singleHours = 50_000
)

// archive exports and imports one large campaign.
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
	size := fmt.Sprintf("%d ledger lines in %d events", newest("ledger"), newest("events"))
	var file string
	s.beside("exporting "+size, func() { file = string(c.do("GET", c.campaignPath(big.token)+"/export", big.token, "")) })
	s.beside(fmt.Sprintf("importing that file of %d MB", len(file)/1e6), func() { c.do("POST", "/v1/imports", s.admin, file) })
}
