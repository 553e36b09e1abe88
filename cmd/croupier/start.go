package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"time"

	"github.com/cli/browser"

	"github.com/croupier/croupier/internal/host"
	"github.com/croupier/croupier/internal/httpapi"
	"github.com/croupier/croupier/internal/httpapi/gate"
)

// openerTimeout is how long to wait for the program that opens a browser to fail. Some run as long as the browser does.
const openerTimeout = 3 * time.Second

// startCmd is serve for someone who has double-clicked the program, and does the rest in their browser.
type startCmd struct{ serveCmd }

func (c startCmd) Run(ctx context.Context) error {
	err := c.start(ctx)
	if err != nil && ctx.Err() == nil {
		return pausedError{err}
	}
	return err
}

// start serves, or only opens the browser if the data folder already has a server.
func (c startCmd) start(ctx context.Context) error {
	if c.Domain != "" {
		return errors.New("--domain is for a rented server: run croupier serve --domain " + string(c.Domain))
	}
	config, err := c.config()
	if err != nil {
		return err
	}
	dir, err := c.dir()
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	for waited := false; ; waited = true {
		config.Host, err = host.Open(dir, stop)
		if err == nil {
			defer config.Host.Close()
			return c.serveAsHost(ctx, dir, config)
		}
		if !errors.Is(err, host.ErrRunning) {
			return err
		}
		link, err := host.NewLink(dir)
		if err == nil {
			fmt.Println("Croupier is already running. Opening it in your browser.")
			return openBrowser(link)
		}
		if !errors.Is(err, host.ErrNotReady) {
			return err
		}
		if !waited {
			fmt.Println("Croupier is starting or stopping in another window. Waiting for it.")
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(100 * time.Millisecond):
		}
	}
}

func (c startCmd) serveAsHost(ctx context.Context, dir string, config httpapi.Config) error {
	fmt.Printf("Starting Croupier. Your campaigns are kept in %s\n", dir)
	access, err := host.LoadAccess(dir)
	if err != nil {
		return err
	}
	if c.PublicURL == "" && isLoopback(c.Listen) {
		config.Host.Access = access
	}
	// A line for each request would push the instructions, and any warning, out of the window.
	config.Log = slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn}))
	// A tunnel connects from this computer. Unless it is believed about whom it forwards for, all its visitors
	// share one address's limits, and a stranger's wrong codes would keep the players from joining.
	config.TrustedProxies = append(config.TrustedProxies, netip.MustParsePrefix("127.0.0.1/32"), netip.MustParsePrefix("::1/128"))

	err = c.run(ctx, config, frontEnd{listen: access.Listen, announce: func(w welcome) { announceToHost(dir, w.url) }})
	if err == nil {
		fmt.Println("Croupier has stopped.")
	}
	return err
}

func isLoopback(listen string) bool {
	name, _, _ := net.SplitHostPort(listen) // The flag has been checked.
	return name == "localhost" || net.ParseIP(name).IsLoopback()
}

func announceToHost(dir, url string) {
	fmt.Printf(`
Croupier is listening on %s
It is opening in your browser. To open it again, start Croupier again.
Keep this window open while you play. To stop, press "Stop Croupier" in the browser, or Ctrl-C here.

`, url)
	go func() {
		link, err := host.NewLink(dir)
		if err == nil {
			err = openBrowser(link)
		}
		if err != nil {
			fmt.Fprintln(os.Stderr, "croupier:", err)
		}
	}()
}

// openBrowser shows the link only in its error, since a terminal's text is often copied or logged.
func openBrowser(link string) error {
	browser.Stdout, browser.Stderr = nil, nil
	opened := make(chan error, 1)
	go func() { opened <- browser.OpenURL(link) }()
	select {
	case err := <-opened:
		if err != nil {
			return fmt.Errorf("no browser could be opened (%w). Open this link within %.0f minutes. It works once:\n\n  %s",
				err, host.LinkLifetime.Minutes(), link)
		}
	case <-time.After(openerTimeout):
	}
	return nil
}

// offerToHost lets later starts find a server that is ready, and serves the local network if its host asks for that.
// The caller must call the function that it returns, after the main server has shut down.
func offerToHost(ctx context.Context, config httpapi.Config, handler http.Handler, url string) (finish func()) {
	h := config.Host
	if h == nil {
		return func() {}
	}
	if err := h.Publish(url); err != nil {
		config.Log.Warn("a browser cannot be signed in as the host", "error", err)
	}
	context.AfterFunc(ctx, h.Withdraw)
	if h.Access == nil {
		return func() {}
	}
	shutdown := h.Access.Start(func(listener net.Listener) *http.Server {
		server := httpapi.NewServer(handler, config.Log)
		go func() { _ = server.Serve(gate.Listener(listener)) }() // It ends when the network is switched off.
		return server
	})
	return func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
		defer cancel()
		shutdown(ctx)
	}
}

// pausedError makes the program wait for Enter before it exits. Otherwise a window opened by a double click would close unread.
type pausedError struct{ error }

// waitForEnter does not wait if the input is a pipe or a file, since nobody is there to press the key.
func waitForEnter() {
	input, err := os.Stdin.Stat()
	if err != nil || input.Mode()&os.ModeCharDevice == 0 {
		return
	}
	fmt.Fprintln(os.Stderr, "\nPress Enter to close.")
	_, _ = bufio.NewReader(os.Stdin).ReadString('\n')
}
