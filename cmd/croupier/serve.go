package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/croupier/croupier/internal/demo"
	"github.com/croupier/croupier/internal/feed"
	"github.com/croupier/croupier/internal/httpapi"
	"github.com/croupier/croupier/internal/localdb"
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
	OpenSignup bool   `help:"Let anyone create a campaign."`
	PublicURL  string `placeholder:"URL" help:"Where others reach this server, for share links. Default: the address of each request."`
	Demo       bool   `help:"Make a demo campaign, once, and print its links."`
}

// Validate is called by the parser of flags.
func (c *serveCmd) Validate() error {
	c.PublicURL = strings.TrimRight(c.PublicURL, "/")
	u, err := url.Parse(c.PublicURL)
	if c.PublicURL != "" && (err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.RawQuery+u.Fragment != "") {
		return errors.New("--public-url must be an address such as https://croupier.example")
	}
	return nil
}

func (c serveCmd) Run(ctx context.Context) (err error) {
	if _, _, err := net.SplitHostPort(c.Listen); err != nil {
		return fmt.Errorf("--listen takes HOST:PORT, such as 127.0.0.1:8080, and %q is not that", c.Listen)
	}
	if c.DatabaseURL != "" {
		return c.serve(ctx, c.DatabaseURL)
	}
	dir, err := c.dir()
	if err != nil {
		return err
	}
	db, err := localdb.Start(ctx, localdb.Options{Dir: dir, Progress: os.Stderr})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Stop()) }()

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		<-db.Done()
		stop()
	}()
	err = c.serve(ctx, db.URL())
	select {
	case <-db.Done():
		return fmt.Errorf("the private Postgres has stopped: see %s for why, then start the server again", db.LogFile())
	default:
		return err
	}
}

// serve answers requests until the context ends, and then finishes those in flight.
func (c serveCmd) serve(ctx context.Context, databaseURL string) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", c.Listen)
	if err != nil {
		return fmt.Errorf("cannot listen on %s (%w): stop whatever is using that port, or choose another, as in --listen 127.0.0.1:8081", c.Listen, err)
	}
	defer func() { _ = listener.Close() }()
	adminToken, tokenFile, err := c.adminToken()
	if err != nil {
		return err
	}
	if _, err := migrations.Apply(ctx, databaseURL); err != nil {
		return err
	}
	st, err := store.Open(ctx, databaseURL)
	if err != nil {
		return err
	}
	defer st.Close()

	log := slog.New(slog.NewTextHandler(os.Stderr, nil))
	events := feed.New(st, log, feed.DefaultLimits)
	defer events.Close()
	svc := service.New(st, events, adminToken)
	handler, err := httpapi.New(httpapi.Config{Service: svc, Log: log, OpenSignup: c.OpenSignup, PublicURL: c.PublicURL})
	if err != nil {
		return err
	}
	server := httpapi.NewServer(handler, log)
	server.RegisterOnShutdown(events.Close) // Shutdown would otherwise wait for streams that never end.

	var demoGames []store.GameInfo
	if c.Demo {
		if demoGames, err = demo.Ensure(ctx, svc); err != nil {
			return err
		}
	}
	c.welcome(os.Stdout, localURL(listener.Addr()), tokenFile, demoGames)
	go sweep(ctx, svc, log)
	return runUntil(ctx, server, listener)
}

func runUntil(ctx context.Context, server *http.Server, listener net.Listener) error {
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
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
