package gate

import (
	"net/http"
	"net/netip"
	"regexp"
	"slices"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
)

// findClient returns middleware that finds the client's address. It trusts only the hops of X-Forwarded-For that
// trusted proxies added.
func findClient(proxies []netip.Prefix) chi.Middlewares {
	var networks []string
	for _, proxy := range proxies {
		if proxy.IsValid() {
			networks = append(networks, proxy.String())
		}
	}
	if networks == nil {
		return nil
	}
	return chi.Chain(dropPorts, middleware.ClientIPFromXFF(networks...))
}

var withPort = regexp.MustCompile(`(\.\d+):\d+|\[(.+?)\]:\d+`)

// dropPorts is for proxies that forward an address with its port, which chi cannot read.
func dropPorts(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for i, hops := range r.Header["X-Forwarded-For"] {
			r.Header["X-Forwarded-For"][i] = withPort.ReplaceAllString(hops, "$1$2")
		}
		next.ServeHTTP(w, r)
	})
}

// clientNetwork identifies a caller without a token, for rate and memory limits.
func clientNetwork(r *http.Request) netip.Prefix {
	address := middleware.GetClientIPAddr(r.Context())
	if !address.IsValid() {
		address = peerAddress(r)
	}
	network, _ := address.Prefix(min(address.BitLen(), 64)) // One IPv6 user has a whole /64.
	return network
}

func fromProxy(r *http.Request, proxies []netip.Prefix) bool {
	return slices.ContainsFunc(proxies, func(p netip.Prefix) bool { return p.Contains(peerAddress(r)) })
}

func peerAddress(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	return peer.Addr().Unmap()
}
