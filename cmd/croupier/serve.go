package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"github.com/croupier/croupier/internal/demo"
	"github.com/croupier/croupier/internal/feed"
	"github.com/croupier/croupier/internal/httpapi"
	"github.com/croupier/croupier/internal/httpapi/gate"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
	"github.com/croupier/croupier/migrations"
)

const (
	shutdownTimeout = 15 * time.Second
	sweepEvery      = 10 * time.Minute
)

type serveCmd struct {
	Listen string `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen. Default: ${default}."`
	adminFlags
	OpenSignup     bool      `help:"Let anyone create a campaign."`
	CampaignQuota  *size     `placeholder:"SIZE" help:"What one campaign may store, such as 100MB; 0 is no limit. Default: 100MB with --open-signup, and otherwise 0."`
	PublicURL      string    `placeholder:"URL" help:"Where others reach this server, for share links. Default: the address of each request."`
	RateLimit      int       `default:"1000" placeholder:"N" help:"Requests a second for each token, or without one, each address; 0 is no limit. Default: ${default}."`
	TrustedProxies []network `placeholder:"CIDR" help:"Addresses or networks whose X-Forwarded-For and X-Forwarded-Proto are believed."`
	WebhookAllow   []network `placeholder:"CIDR" help:"Private addresses or networks that webhooks may be sent to."`
	Demo           bool      `help:"Make a demo campaign, once, and print its links."`
}

// network is a flag's value: a network such as 10.0.0.0/8, or one address.
type network struct{ netip.Prefix }

func (n *network) UnmarshalText(text []byte) (err error) {
	written := strings.TrimSpace(string(text))
	if address, err := netip.ParseAddr(written); err == nil {
		n.Prefix = netip.PrefixFrom(address, address.BitLen())
		return nil
	}
	if n.Prefix, err = netip.ParsePrefix(written); err != nil && written != "" {
		return fmt.Errorf("%q is not an address such as 127.0.0.1, or a network such as 10.0.0.0/8", written)
	}
	return nil
}

// config checks the flags, and returns those that the HTTP layer needs.
func (c serveCmd) config() (httpapi.Config, error) {
	config := httpapi.Config{
		OpenSignup: c.OpenSignup, PublicURL: strings.TrimRight(c.PublicURL, "/"), RateLimit: c.RateLimit,
	}
	for _, proxy := range c.TrustedProxies {
		config.TrustedProxies = append(config.TrustedProxies, proxy.Prefix)
	}
	for _, allowed := range c.WebhookAllow {
		config.WebhookAllow = append(config.WebhookAllow, allowed.Prefix)
	}
	if _, _, err := net.SplitHostPort(c.Listen); err != nil {
		return config, fmt.Errorf("--listen takes HOST:PORT, such as 127.0.0.1:8080, and %q is not that", c.Listen)
	}
	u, err := url.Parse(c.PublicURL)
	if c.PublicURL != "" && (err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.RawQuery+u.Fragment != "") {
		return config, errors.New("--public-url must be an address such as https://croupier.example")
	}
	if c.RateLimit < 0 {
		return config, errors.New("--rate-limit must be a number of requests a second, or 0 for no limit")
	}
	return config, nil
}

// ballast is never touched, so it takes no real memory. Without it the heap is so
// small that a busy server is collecting it all the time; a higher GOGC would
// mend that too, but would also multiply what open streams take.
const ballast = 16 << 20

func (c serveCmd) Run(ctx context.Context) error {
	defer runtime.KeepAlive(make([]byte, ballast))
	config, err := c.config()
	if err != nil {
		return err
	}
	logs := newLogBuffer(os.Stderr)
	defer logs.flush()
	config.Log = slog.New(slog.NewTextHandler(logs, nil))
	serve := func(ctx context.Context, databaseURL string, diskFull <-chan struct{}) error {
		return c.serve(ctx, databaseURL, diskFull, config)
	}
	if c.DatabaseURL != "" {
		return serve(ctx, c.DatabaseURL, nil)
	}
	dir, err := c.dir()
	if err != nil {
		return err
	}
	return withPrivateDatabase(ctx, dir, config.Log, serve)
}

// serve answers requests until the context ends, and then finishes those in flight.
func (c serveCmd) serve(ctx context.Context, databaseURL string, diskFull <-chan struct{}, config httpapi.Config) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", c.Listen)
	if err != nil {
		return fmt.Errorf("cannot listen on %s (%w): stop whatever is using that port, or choose another, as in --listen 127.0.0.1:8081", c.Listen, err)
	}
	defer func() { _ = listener.Close() }()
	adminToken, tokenFile, err := c.adminToken()
	if err != nil {
		return err
	}
	if _, err := migrations.Apply(ctx, databaseURL, os.Stderr); err != nil {
		return err
	}
	st, err := store.Open(ctx, databaseURL)
	if err != nil {
		return err
	}
	defer st.Close()
	go relayDiskFull(ctx, diskFull, st)

	log := config.Log
	events := feed.New(st, log, feed.DefaultLimits)
	defer events.Close()
	svc := service.New(st, events, service.Config{AdminToken: adminToken, CampaignQuota: c.campaignQuota()})
	config.Service = svc
	handler, err := httpapi.New(config)
	if err != nil {
		return err
	}
	server := httpapi.NewServer(handler, log)
	server.RegisterOnShutdown(events.Close) // Shutdown would otherwise wait for streams that never end.

	var demoLinks demo.Shared
	if c.Demo {
		if demoLinks, err = demo.Ensure(ctx, svc); err != nil {
			return err
		}
	}
	setupToken, err := svc.SetupToken(ctx)
	if err != nil {
		return err
	}
	debug.FreeOSMemory() // Parsing the contract and migrating leave garbage that an idle server would hold on to.
	c.welcome(os.Stdout, localURL(listener.Addr()), tokenFile, setupToken, demoLinks)
	go sweep(ctx, svc, log)
	stopWebhooks := handler.Webhooks.Start()
	defer stopWebhooks()
	return runUntil(ctx, server, listener)
}

func runUntil(ctx context.Context, server *http.Server, listener net.Listener) error {
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(gate.Listener(listener)) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		return server.Close() // Only clients that have stalled are left by now.
	}
	return nil
}

func sweep(ctx context.Context, svc *service.Service, log *slog.Logger) {
	for {
		if err := svc.SweepKeys(ctx); err != nil && ctx.Err() == nil {
			log.Warn("sweeping expired idempotency keys", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(sweepEvery):
		}
	}
}
