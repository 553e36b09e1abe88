package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/dustin/go-humanize"
)

const openSignupQuota = 100 * humanize.MByte

// size is a flag's value: a number of bytes, such as 100MB.
type size int64

func (s *size) UnmarshalText(text []byte) error {
	written := strings.TrimSpace(string(text))
	bytes, err := humanize.ParseBytes(written)
	// The library drops commas, which would make 1,5GB ten times too large.
	if err != nil || bytes > math.MaxInt64 || strings.Contains(written, ",") {
		return fmt.Errorf("%q is not a size such as 100MB or 1.5GB, or 0 for no limit", written)
	}
	*s = size(bytes)
	return nil
}

func (c serveCmd) campaignQuota() int64 {
	switch {
	case c.CampaignQuota != nil:
		return int64(*c.CampaignQuota)
	case c.OpenSignup:
		return openSignupQuota
	}
	return 0
}
