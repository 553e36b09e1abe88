package webhook

import (
	"net/netip"
	"testing"
)

// The guard is only asked. None of these is dialled.
func TestTheGuard(t *testing.T) {
	strict := newGuard(nil)
	loose := newGuard([]netip.Prefix{netip.MustParsePrefix("192.168.1.0/24"), netip.MustParsePrefix("fd00::/8")})
	for address, want := range map[string][2]bool{
		"93.184.215.14:443": {true, true}, "93.184.215.14:8443": {true, true}, "[2606:4700::1]:443": {true, true},
		"192.168.1.20:8123": {false, true}, "[fd00::1]:80": {false, true},
		"192.168.2.20:80": {}, "127.0.0.1:80": {}, "0.0.0.0:80": {}, "10.0.0.1:443": {}, "172.16.0.1:443": {}, "100.64.0.1:443": {}, "169.254.1.1:80": {},
		"[::1]:80": {}, "[fe80::1]:80": {}, "[::ffff:10.0.0.1]:80": {}, "[64:ff9b::a00:1]:80": {}, "224.0.0.1:80": {},
	} {
		to := netip.MustParseAddrPort(address)
		if got := [2]bool{strict.SafeAddrPort(to) == nil, loose.SafeAddrPort(to) == nil}; got != want {
			t.Errorf("%s: allowed by default, and with a list: got %v, want %v", address, got, want)
		}
	}
}
