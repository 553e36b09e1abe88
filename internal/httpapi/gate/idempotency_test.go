package gate

import (
	"encoding/hex"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/croupier/croupier/internal/conc/budget"
	"github.com/croupier/croupier/internal/service"
)

// A key kept by the release 19e7ede must match its retry. These are the first bytes of the fingerprints that its code gives.
func TestFingerprintsNeverChange(t *testing.T) {
	op := &operation{params: []*openapi3.Parameter{openapi3.NewHeaderParameter(keyHeader)}, body: openapi3.NewObjectSchema()}
	for _, c := range []struct{ name, body, want string }{
		{"no body", "", "f86e5872db03d1a0"},
		{"only space", " \r\n\u00a0", "f86e5872db03d1a0"},
		{"an empty object", "{}", "f86e5872db03d1a0"},
		{"a byte-order mark", "\uFEFF{\"stake\": 5}", "c0560793cc30e1aa"},
		{"fields out of order", `{"stake": 5, "luck": {"roll": 1}, "Z": [], "é": null, "😀": true, "ｚ": false}`, "31d3c921ede7d03d"},
		{"whole numbers", `{"a": [10.0, 1e1, 100E-1, -0, -0.0, 0e9, 1000000000000000, 9007199254740993]}`, "ebf299d261045fb7"},
		{"other numbers", `{"a": [12.5, 1e-7, 1e18, 1e21, -1e999]}`, "e95494898d5fce07"},
		{"HTML and line separators", `{"name": "<b>Tom & Jerry</b> \u2028\u2029"}`, "bf502d4062e01e1b"},
		{"escapes", `{"name": "Zo\u00eb Zoë \/ \\ \" \b\f\n\r\t \u001f \u007f \ud83d\ude00"}`, "bfe7850fb6a02036"},
		{"lone surrogates", `{"name": "\ud83d \ude00 \ud83d\u0041 \ud83d\ud83d\ude00 \ud83d", "\ud83d": 1}`, "1c927a0d945a5dad"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := httptest.NewRequest(http.MethodPost, "/v1/characters", strings.NewReader(c.body))
			r.Header.Set(keyHeader, "k")
			var caller service.Caller
			body, err := readBody(httptest.NewRecorder(), r, op.body, &claim{memory: budget.New(defaultMemory)})
			if err == nil {
				err = noteRetry(r, op, &caller, body)
			}
			if err != nil {
				t.Fatal(err)
			}
			if got := hex.EncodeToString(caller.Retry.Fingerprint[:8]); got != c.want {
				t.Errorf("%s has the fingerprint %s, want %s", body, got, c.want)
			}
		})
	}
}
