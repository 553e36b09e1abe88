package main

import (
	"errors"
	"fmt"
	"math"
	"net"
	"net/netip"
	"net/url"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/croupier/croupier/internal/httpapi"
)

const openSignupQuota = 100 * humanize.MByte

type serveCmd struct {
	Listen string `placeholder:"HOST:PORT" help:"Where to listen. Default: 127.0.0.1:8080, or with --domain, :443."`
	httpsFlags
	adminFlags
	OpenSignup     bool      `help:"Let anyone create a campaign."`
	CampaignQuota  *size     `placeholder:"SIZE" help:"What one campaign may store. Default: 0, no limit; with --open-signup, 100MB."`
	PublicURL      string    `placeholder:"URL" help:"Where others reach this server, for the links that it gives out."`
	RateLimit      int       `default:"1000" help:"Requests a second for each token, or without one, each address; 0 is no limit."`
	TrustedProxies []network `placeholder:"CIDR" help:"Addresses or networks whose X-Forwarded-For and X-Forwarded-Proto are believed."`
	WebhookAllow   []network `placeholder:"CIDR" help:"Private addresses or networks that webhooks may be sent to."`
	Demo           bool      `help:"Make a demo campaign, once, and print its links."`
}

// config checks the flags, and returns those that the HTTP layer needs.
func (c serveCmd) config() (httpapi.Config, error) {
	config := httpapi.Config{
		OpenSignup:     c.OpenSignup,
		PublicURL:      strings.TrimRight(c.PublicURL, "/"),
		RateLimit:      c.RateLimit,
		TrustedProxies: prefixes(c.TrustedProxies),
		WebhookAllow:   prefixes(c.WebhookAllow),
	}
	if _, _, err := net.SplitHostPort(c.Listen); err != nil {
		return config, fmt.Errorf("--listen takes HOST:PORT, such as 127.0.0.1:8080, and %q is not that", c.Listen)
	}
	if c.PublicURL != "" && !isBaseURL(c.PublicURL) {
		return config, errors.New("--public-url must be an address such as https://croupier.example")
	}
	if c.RateLimit < 0 {
		return config, errors.New("--rate-limit must be a number of requests a second, or 0 for no limit")
	}
	return config, nil
}

// isBaseURL reports whether text is an HTTP or HTTPS URL to which a path can be appended.
func isBaseURL(text string) bool {
	u, err := url.Parse(text)
	if err != nil {
		return false
	}
	return (u.Scheme == "http" || u.Scheme == "https") && u.Host != "" && u.RawQuery == "" && u.Fragment == ""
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

// network is a flag's value: a network such as 10.0.0.0/8, or one address.
type network struct{ netip.Prefix }

func (n *network) UnmarshalText(text []byte) error {
	written := strings.TrimSpace(string(text))
	address, err := netip.ParseAddr(written)
	if err == nil {
		n.Prefix = netip.PrefixFrom(address, address.BitLen())
		return nil
	}
	n.Prefix, err = netip.ParsePrefix(written)
	if err != nil && written != "" {
		return fmt.Errorf("%q is not an address such as 127.0.0.1, or a network such as 10.0.0.0/8", written)
	}
	return nil
}

func prefixes(networks []network) (all []netip.Prefix) {
	for _, n := range networks {
		all = append(all, n.Prefix)
	}
	return all
}
