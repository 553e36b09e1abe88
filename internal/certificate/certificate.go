// Package certificate gets and renews the TLS certificate of one domain name, by ACME. The authority checks the name
// by connecting to the HTTPS port itself (the TLS-ALPN-01 challenge), so no other port is needed.
package certificate

import (
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"

	"github.com/croupier/croupier/internal/disk"
)

const checkEvery = 12 * time.Hour

// Manager keeps one name's certificate valid.
type Manager struct {
	domain string
	acme   *autocert.Manager
}

// New returns a manager that keeps its keys under dir. It calls the authority only when a certificate is first needed.
func New(domain string, directory *url.URL, dir string) (*Manager, error) {
	// Each authority has a folder, so that a staging certificate is not served after a change to the real authority.
	dir = filepath.Join(dir, directory.Hostname())
	if err := checkWritable(dir); err != nil {
		return nil, fmt.Errorf("keep certificates in %s (give a --data-dir that can be written to): %w", dir, err)
	}
	return &Manager{domain: domain, acme: &autocert.Manager{
		Prompt:     autocert.AcceptTOS,
		HostPolicy: autocert.HostWhitelist(domain),
		Cache:      autocert.DirCache(dir),
		Client:     &acme.Client{DirectoryURL: directory.String()},
	}}, nil
}

// checkWritable is needed because autocert ignores a failure to save a certificate. Every start would then ask for a
// new one, and an authority issues only a few a week for one name.
func checkWritable(dir string) error {
	if err := disk.MakePrivateDir(dir); err != nil {
		return err
	}
	probe, err := os.MkdirTemp(dir, "probe")
	if err != nil {
		return err
	}
	return os.Remove(probe)
}

// TLSConfig serves the certificate and answers the authority's challenges.
func (m *Manager) TLSConfig() *tls.Config { return m.acme.TLSConfig() }

// Watch gets the certificate before the first visitor needs it, and logs its state until the context ends.
// autocert renews it in the background, but does not say when that fails.
func (m *Manager) Watch(ctx context.Context, log *slog.Logger) {
	for {
		m.report(log.With("domain", m.domain))
		select {
		case <-ctx.Done():
			return
		case <-time.After(checkEvery):
		}
	}
}

func (m *Manager) report(log *slog.Logger) {
	const advice = "Check that the name's A and AAAA records point to this machine, and that port 443 is open to the internet."
	// The cipher suite asks for the ECDSA certificate, which is the one that browsers get.
	certificate, err := m.acme.GetCertificate(&tls.ClientHelloInfo{
		ServerName:   m.domain,
		CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256},
	})
	if err != nil {
		log.Error("There is no certificate, so nobody can connect. "+advice+" Then restart the server.", "error", err)
		return
	}
	leaf := certificate.Leaf
	// Renewal begins when a third of the lifetime is left, or 30 days if that is less.
	overdue := min(leaf.NotAfter.Sub(leaf.NotBefore)/4, 25*24*time.Hour)
	if time.Until(leaf.NotAfter) < overdue {
		log.Warn("The certificate has not been renewed. "+advice, "expires", leaf.NotAfter)
		return
	}
	log.Info("the certificate is ready", "expires", leaf.NotAfter)
}
