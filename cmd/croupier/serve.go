package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"time"

	"github.com/croupier/croupier/internal/demo"
	"github.com/croupier/croupier/internal/feed"
	"github.com/croupier/croupier/internal/host"
	"github.com/croupier/croupier/internal/httpapi"
	"github.com/croupier/croupier/internal/httpapi/gate"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

const (
	shutdownTimeout = 15 * time.Second
	sweepEvery      = 10 * time.Minute
)

// frontEnd is what serve and start do differently.
type frontEnd struct {
	listen func(ctx context.Context, address string) (net.Listener, error)
	// announce tells the user that the server is ready.
	announce func(welcome)
}

func (c serveCmd) Run(ctx context.Context) error {
	config, err := c.config()
	if err != nil {
		return err
	}
	config.Log = slog.New(slog.NewTextHandler(os.Stderr, nil))
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	// Opening the host's folder lets a later start find this server. With --database-url it is skipped, since several
	// servers may then share a data folder. An error is left for the private Postgres, which meets it too, to report.
	dir, err := c.dir()
	if c.DatabaseURL == "" && err == nil {
		config.Host, err = host.Open(dir, stop)
		if err == nil {
			defer config.Host.Close()
		}
	}
	return c.run(ctx, config, frontEnd{listen: listenOrExplain, announce: func(w welcome) { fmt.Print(w) }})
}

func listenOrExplain(ctx context.Context, address string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if errors.Is(err, os.ErrPermission) {
		return nil, fmt.Errorf("cannot listen on %s (%w): choose another port with --listen, or on Linux allow ports "+
			"below 1024 with: sudo setcap cap_net_bind_service=+ep PATH-OF-CROUPIER", address, err)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s (%w): stop whatever is using that port, "+
			"or choose another, as in --listen 127.0.0.1:8081", address, err)
	}
	return listener, nil
}

// run serves on the database that the flags name, or else on the private one.
func (c serveCmd) run(ctx context.Context, config httpapi.Config, front frontEnd) error {
	serve := func(ctx context.Context, databaseURL string, diskFull <-chan struct{}) error {
		return c.serve(ctx, databaseURL, diskFull, config, front)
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

// serve puts the server together on one database, and runs it until the context ends.
func (c serveCmd) serve(
	ctx context.Context, databaseURL string, diskFull <-chan struct{}, config httpapi.Config, front frontEnd,
) error {
	listener, err := front.listen(ctx, c.Listen)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()
	adminToken, tokenFile, err := c.adminToken()
	if err != nil {
		return err
	}
	if _, err := c.migrate(ctx, databaseURL); err != nil {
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
	config.Backups = c.automaticBackups()
	svc := service.New(st, events, c.serviceConfig(adminToken, config))
	config.Service = svc
	handler, err := httpapi.New(config)
	if err != nil {
		return err
	}
	server := httpapi.NewServer(handler, log)
	server.RegisterOnShutdown(events.Close) // Shutdown would otherwise wait for streams that never end.
	if err := c.enableHTTPS(ctx, server, listener.Addr(), log); err != nil {
		return err
	}

	var demoLinks *demo.Shared
	if c.Demo {
		shared, err := demo.Ensure(ctx, svc)
		if err != nil {
			return err
		}
		demoLinks = &shared
	}
	setupToken, err := svc.SetupToken(ctx)
	if err != nil {
		return err
	}
	debug.FreeOSMemory() // Parsing the contract and migrating leave garbage that an idle server would hold on to.
	finish := offerToHost(ctx, config, handler, c.ownURL(listener.Addr()))
	defer finish()
	front.announce(welcome{
		url: c.ownURL(listener.Addr()), publicURL: config.PublicURL, nearby: nearbyURLs(listener.Addr(), net.InterfaceAddrs),
		tokenFile: tokenFile, setupToken: setupToken, demo: demoLinks,
	})
	go sweepKeys(ctx, svc, log)
	if config.Backups != nil {
		stopBackups := config.Backups.StartDaily(databaseURL, log)
		defer stopBackups()
	}
	stopWebhooks := handler.Webhooks.Start()
	defer stopWebhooks()
	return serveUntilDone(ctx, server, listener)
}

func (c serveCmd) serviceConfig(adminToken string, config httpapi.Config) service.Config {
	settings := service.Config{AdminToken: adminToken, CampaignQuota: c.campaignQuota()}
	if config.Host != nil {
		settings.HostToken = config.Host.Token
	}
	// With open sign-up, the admin deletes strangers' campaigns to be rid of them.
	if config.Backups != nil && !c.OpenSignup {
		settings.BeforeDelete = config.Backups.KeepDeleted
	}
	return settings
}

// serveUntilDone serves until the context ends, and then lets the requests under way finish.
func serveUntilDone(ctx context.Context, server *http.Server, listener net.Listener) error {
	failed := make(chan error, 1)
	go func() {
		if server.TLSConfig != nil {
			failed <- server.ServeTLS(gate.Listener(listener), "", "")
		} else {
			failed <- server.Serve(gate.Listener(listener))
		}
	}()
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

func sweepKeys(ctx context.Context, svc *service.Service, log *slog.Logger) {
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
