// Package webhook sends a campaign's events to the addresses that its game master gives.
//
// An address is a secret. Nothing here logs one, or keeps the text of an error, which could hold it.
package webhook

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"time"

	"code.dny.dev/ssrf"

	"github.com/croupier/croupier/internal/store"
)

const (
	requestTimeout = 15 * time.Second
	// answerBytes is as much of an answer as is read.
	answerBytes = 64 << 10
)

// Reasons are why a delivery can fail, with what each means.
var Reasons = map[string]string{
	"private_address": "The address is a private one. Whoever runs the server can list its network in --webhook-allow.",
	"unknown_host":    "The address's host name was not found.",
	"unreachable":     "The destination could not be reached.",
	"timeout":         "The destination did not answer within 15 seconds.",
	"certificate":     "The destination's TLS certificate is not valid.",
	"redirect":        "The destination redirects, and that is not followed. Give the final address.",
	"refused":         "The destination answered with an error.",
	"gone":            "The destination says that this webhook or its channel no longer exists.",
	"rate_limited":    "The destination asked for a wait.",
	"needs_thread": "The channel is a forum. Move the webhook to a text channel in Discord, " +
		"or add it again with ?thread_id= and a forum post's ID after its address.",
	"blocked":       "The chat's filters, such as AutoMod, blocked the post.",
	"thread_closed": "The thread is archived or locked. Reopen it in Discord.",
	"invalid_post":  "The chat found the post invalid or too large.",
}

// newGuard refuses private, loopback and other reserved addresses, outside the networks allowed.
func newGuard(allowed []netip.Prefix) *ssrf.Guardian {
	return ssrf.New(ssrf.WithAnyPort(), ssrf.WithAllowedV4Prefixes(allowed...), ssrf.WithAllowedV6Prefixes(allowed...))
}

// newClient checks each IP address as it is dialled, so DNS cannot change between the check and the connection.
// It uses no proxy, because then only the proxy's address would be checked.
func newClient(guard *ssrf.Guardian) *http.Client {
	return &http.Client{
		Timeout:       requestTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			DialContext:            (&net.Dialer{Control: guard.Safe}).DialContext,
			ForceAttemptHTTP2:      true,
			MaxIdleConns:           100,
			IdleConnTimeout:        time.Minute,
			MaxResponseHeaderBytes: answerBytes,
		},
	}
}

type request struct {
	method, url, contentType string
	header                   http.Header
	body                     []byte
}

// outcome is how a request went.
type outcome struct {
	// failure is zero for a success.
	failure store.DeliveryError
	remedy  remedy
	// wait is how long the destination wants to be left alone.
	wait time.Duration
	// messageID is the id of the chat message that was created.
	messageID string

	header http.Header
	body   []byte
}

func (o outcome) failed() bool { return o.failure.Reason != "" }

func (o *outcome) fail(reason string, status int) {
	o.failure = store.DeliveryError{Reason: reason, Status: status, At: new(store.Now())}
}

func (d *Dispatcher) send(ctx context.Context, r request) (o outcome) {
	out, err := http.NewRequestWithContext(ctx, r.method, r.url, bytes.NewReader(r.body))
	if err != nil {
		o.fail("unreachable", 0)
		return o
	}
	out.Header.Set("User-Agent", "Croupier")
	out.Header.Set("Content-Type", r.contentType)
	maps.Copy(out.Header, r.header)
	answer, err := d.client.Do(out)
	if err != nil {
		o.fail(reasonFor(err), 0)
		return o
	}
	defer func() { _ = answer.Body.Close() }()
	o.header = answer.Header
	o.body, _ = io.ReadAll(io.LimitReader(answer.Body, answerBytes)) // The status alone says whether the delivery succeeded.
	status := answer.StatusCode
	switch {
	case status == http.StatusGone:
		o.fail("gone", status)
		o.remedy = disable
	case status == http.StatusTooManyRequests:
		o.fail("rate_limited", status)
		o.wait = seconds(answer.Header.Get("Retry-After"))
	case status >= http.StatusBadRequest:
		o.fail("refused", status)
		o.wait = seconds(answer.Header.Get("Retry-After"))
	case status >= http.StatusMultipleChoices:
		o.fail("redirect", status)
	}
	return o
}

func reasonFor(err error) string {
	if errors.Is(err, ssrf.ErrProhibitedIP) {
		return "private_address"
	}
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return "unknown_host"
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return "certificate"
	}
	if timed, ok := errors.AsType[net.Error](err); ok && timed.Timeout() {
		return "timeout"
	}
	return "unreachable"
}

// seconds parses a wait that a destination asks for, and caps it at an hour. It returns zero for anything but a
// positive number.
func seconds(text string) time.Duration {
	n, err := strconv.ParseFloat(text, 64)
	if err == nil && n > 0 {
		return time.Duration(min(n, time.Hour.Seconds()) * float64(time.Second))
	}
	return 0
}
