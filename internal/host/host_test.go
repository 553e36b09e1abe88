package host

import (
	"net/netip"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestALinkExpires(t *testing.T) {
	dir := t.TempDir()
	h, err := Open(dir, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer h.Close()
	if err := h.Publish("http://127.0.0.1:8080"); err != nil {
		t.Fatal(err)
	}
	for age, want := range map[time.Duration]bool{LinkLifetime / 2: true, LinkLifetime: false} {
		link, err := NewLink(dir)
		if err != nil {
			t.Fatal(err)
		}
		_, code, _ := strings.Cut(link, "#host=")
		if err := os.Chtimes(h.folder.codeFile(h.ID, code), time.Time{}, time.Now().Add(-age)); err != nil {
			t.Fatal(err)
		}
		if got := h.Redeem(code); got != want {
			t.Errorf("a link that is %v old works: %v", age, got)
		}
	}
}

func TestTheAddressThatPhonesCanReachComesFirst(t *testing.T) {
	var own []netip.Addr
	for _, address := range strings.Fields("172.17.0.1 169.254.3.4 fd00::2 192.168.56.1 203.0.113.5 192.168.1.20") {
		own = append(own, netip.MustParseAddr(address))
	}
	got := rankAddresses(own)
	if !slices.Equal(got, []string{"192.168.1.20", "203.0.113.5", "172.17.0.1", "192.168.56.1"}) {
		t.Errorf("got %v", got)
	}
}

func TestWhichAddressesArePublic(t *testing.T) {
	for _, good := range []string{"https://a-b.trycloudflare.com", "https://laptop.tail1.ts.net:8443", "http://[2001:db8::1]:80"} {
		if !isPublicOrigin(good) {
			t.Errorf("%s is refused", good)
		}
	}
	for _, bad := range []string{
		"croupier.example", "https://", "https://:80", "ftp://a.example", "https://a.example/", "https://a.example#x",
		"https://me@a.example", "http://127.0.0.1:8080", "http://LOCALHOST", "http://a.localhost", "http://[::1]",
		"http://0.0.0.0", "https://" + strings.Repeat("a", maxPublicURL),
	} {
		if isPublicOrigin(bad) {
			t.Errorf("%s is accepted", bad)
		}
	}
}
