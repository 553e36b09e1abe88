package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"

	"golang.org/x/net/idna"

	"github.com/croupier/croupier/internal/certificate"
)

type httpsFlags struct {
	Domain        domain   `placeholder:"NAME" help:"Serve HTTPS under this name. This accepts the terms of Let's Encrypt."`
	ACMEDirectory *url.URL `placeholder:"URL" help:"The certificate authority." default:"https://acme-v02.api.letsencrypt.org/directory"`
}

// domain is a flag's value: a host name in lower-case ASCII.
type domain string

func (d *domain) UnmarshalText(text []byte) error {
	written := strings.TrimSpace(string(text))
	name, err := idna.Lookup.ToASCII(strings.TrimSuffix(written, "."))
	labels := strings.Split(name, ".")
	if err != nil || len(labels) < 2 || strings.Contains("."+name+".", "..") || net.ParseIP(name) != nil {
		return fmt.Errorf("%q is not one name such as croupier.example, without https://, a port or a path", written)
	}
	*d = domain(name)
	return nil
}

// AfterApply fills in the defaults that depend on --domain. kong calls it once the flags are parsed.
func (c *serveCmd) AfterApply() error {
	if c.Domain == "" {
		c.Listen = cmp.Or(c.Listen, "127.0.0.1:8080")
		return nil
	}
	if c.ACMEDirectory.Scheme != "https" || c.ACMEDirectory.Host == "" {
		return fmt.Errorf("--acme-directory must be a URL that begins with https://, and %q is not", c.ACMEDirectory)
	}
	c.Listen = cmp.Or(c.Listen, ":443")
	c.PublicURL = cmp.Or(c.PublicURL, "https://"+string(c.Domain))
	return nil
}

// ownURL is where someone on this machine reaches the server. A certificate is valid only for its name.
func (c serveCmd) ownURL(listener net.Addr) string {
	if c.Domain != "" {
		return strings.TrimRight(c.PublicURL, "/")
	}
	return localURL(listener)
}

// enableHTTPS gives the server a certificate, if there is a --domain, and keeps it valid until the context ends.
func (c serveCmd) enableHTTPS(ctx context.Context, server *http.Server, listener net.Addr, log *slog.Logger) error {
	if c.Domain == "" {
		return nil
	}
	dataDir, err := c.dir()
	if err != nil {
		return err
	}
	manager, err := certificate.New(string(c.Domain), c.ACMEDirectory, filepath.Join(dataDir, "certificates"))
	if err != nil {
		return err
	}
	server.TLSConfig = manager.TLSConfig()
	log.Info("serving HTTPS", "domain", c.Domain, "listen", listener)
	go manager.Watch(ctx, log)
	return nil
}
