package main

import (
	"net"
	"regexp"
	"strings"
	"testing"
)

func TestTheWelcomeOffersTheLinkThatPhonesCanFollow(t *testing.T) {
	addresses := func() (own []net.Addr, _ error) {
		for _, ip := range []string{"127.0.0.1", "192.168.1.20", "203.0.113.5", "fd00::1", "10.8.0.2"} {
			own = append(own, &net.IPNet{IP: net.ParseIP(ip)})
		}
		return own, nil
	}
	for _, c := range []struct{ listen, publicURL, want string }{
		{"127.0.0.1", "", "http://127.0.0.1:8080"},
		{"192.168.1.20", "", "http://192.168.1.20:8080"},
		{"::", "", "http://127.0.0.1:8080 http://192.168.1.20:8080 http://10.8.0.2:8080"},
		{"0.0.0.0", "https://croupier.example", "https://croupier.example"},
	} {
		addr := &net.TCPAddr{IP: net.ParseIP(c.listen), Port: 8080}
		text := welcome{url: localURL(addr), publicURL: c.publicURL, nearby: nearbyURLs(addr, addresses), setupToken: "s"}.String()
		links := regexp.MustCompile(`\S+/#setup=s\n`).FindAllString(text, -1)
		if got := strings.ReplaceAll(strings.Join(links, " "), "/#setup=s\n", ""); got != c.want {
			t.Errorf("on %s the links are at %q, want %q", c.listen, got, c.want)
		}
	}
}
