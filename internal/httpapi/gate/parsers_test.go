package gate

import (
	"encoding/json"
	"math/big"
	"net/http"
	"net/netip"
	"testing"
	"unicode/utf8"

	"github.com/croupier/croupier/internal/fault"
)

func FuzzJSON(f *testing.F) {
	for _, seed := range []string{`{"a": [1, 2.5, null, "é"]}`, `10.0`, `1.5e1`, `1e-400`, `-0.0e5`, `9.0000000000000000001`, `{"a": 1,}`, `{“a”`, `0 0`, "\"\xeb\"", `{"a":1,"a":2`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		value, err := parseJSON(raw)
		if err != nil {
			if code := fault.CodeOf(err); code == "" || (code == fault.MalformedRequest) == (json.Valid(raw) && utf8.Valid(raw)) {
				t.Errorf("%q: %v, with the code %q", raw, err, code)
			}
			return
		}
		// A number that passes as whole and in bounds must be exactly the one written.
		var written json.Number
		if n, ok := value.(float64); ok && n != 0 && n == float64(int64(n)) && max(n, -n) <= 1e15 && json.Unmarshal(raw, &written) == nil {
			if exact, _ := new(big.Rat).SetString(string(written)); exact.Cmp(big.NewRat(int64(n), 1)) != 0 {
				t.Errorf("%s was read as %v", raw, n)
			}
		}
	})
}

func TestClientAddress(t *testing.T) {
	proxies := []netip.Prefix{netip.MustParsePrefix("192.0.2.0/24"), {}} // An empty flag gives the second.
	for _, c := range []struct{ peer, forwarded, want string }{
		{"198.51.100.7:1", "203.0.113.1", "198.51.100.7"},
		{"192.0.2.1:1", "", "192.0.2.1"},
		{"192.0.2.1:1", "203.0.113.1", "203.0.113.1"},
		{"192.0.2.1:1", "203.0.113.9, 203.0.113.1:4711, 192.0.2.2", "203.0.113.1"},
		{"[::ffff:192.0.2.1]:1", "2001:db8::1", "2001:db8::"},
		{"192.0.2.1:1", "[2001:db8::1]:4711", "2001:db8::"},
		{"192.0.2.1:1", "203.0.113.9, nonsense", "192.0.2.1"},
		{"192.0.2.1:1", "192.0.2.2", "192.0.2.1"},
	} {
		r := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}
		var got string
		findClient(proxies).HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { got = clientNetwork(r).Addr().String() }).ServeHTTP(nil, r)
		if got != c.want {
			t.Errorf("%s forwarding for %q: got %s, want %s", c.peer, c.forwarded, got, c.want)
		}
	}
}
