package webhook

import (
	"cmp"
	"net/netip"
	"net/url"
	"strings"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/store"
)

// The formats.
const (
	Standard = "standard"
	Discord  = "discord"
	Slack    = "slack"
)

var formatsByDomain = map[string]string{"discord.com": Discord, "discordapp.com": Discord, "slack.com": Slack}

// Prepare checks an address, and makes a webhook of it. If format is empty, it is inferred from the address.
func (d *Dispatcher) Prepare(address, format string) (store.Webhook, error) {
	u, err := url.Parse(strings.TrimSpace(address))
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" {
		return store.Webhook{}, fault.New(fault.InvalidRequest,
			"Give the whole address, beginning with https:// or http://.").At("/url")
	}
	// A host name is checked only when it is dialled, but an IP address can be refused now.
	ip, err := netip.ParseAddr(u.Hostname())
	if err == nil && d.guard.SafeAddr(ip.Unmap()) != nil {
		return store.Webhook{}, fault.New(fault.InvalidRequest, "%s", Reasons["private_address"]).At("/url")
	}
	hook := store.Webhook{URL: u.String()}
	hook.Format = cmp.Or(format, formatsByDomain[Domain(hook)], Standard)
	if hook.Format == Standard {
		hook.Secret = newSecret()
	}
	return hook, nil
}

// Domain is as much of a webhook's address as may be shown. Some services put the secret in a subdomain.
func Domain(hook store.Webhook) string {
	host := parsed(hook).Hostname()
	if _, err := netip.ParseAddr(host); err == nil {
		return host
	}
	labels := strings.Split(strings.TrimSuffix(strings.ToLower(host), "."), ".")
	return strings.Join(labels[max(0, len(labels)-2):], ".")
}

func parsed(hook store.Webhook) *url.URL {
	u, _ := url.Parse(hook.URL) // Prepare has validated it.
	return u
}
