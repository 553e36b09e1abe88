package httpapi

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"unicode/utf8"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/croupier/croupier/internal/fault"
)

const (
	maxBody   = 1 << 20
	largeBody = 16 << 10
)

// parsing bounds the large bodies being parsed, as each takes many times its size for a moment.
var parsing = make(chan struct{}, 2)

var errTooLarge = fault.New(fault.TooLarge, "A request's body may be 1 MiB at most.")

// readBody reads a body as JSON, whatever its content type claims, since curl
// and fetch both mislabel it by default. It returns the JSON, validated and in
// canonical form.
func readBody(w http.ResponseWriter, r *http.Request, schema *openapi3.Schema, held *claim) ([]byte, error) {
	if r.ContentLength > maxBody {
		return nil, errTooLarge
	}
	raw, err := io.ReadAll(countedBody{http.MaxBytesReader(w, r.Body, maxBody), held})
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, errTooLarge
	} else if fault.CodeOf(err) != "" {
		return nil, err
	} else if err != nil {
		return nil, fault.New(fault.MalformedRequest, "The body stopped arriving before its end. Send the request again.")
	}
	if err := checkEncoding(raw); err != nil {
		return nil, err
	}
	raw = bytes.TrimPrefix(raw, []byte("\uFEFF"))
	if len(bytes.TrimSpace(raw)) == 0 {
		raw = []byte("{}")
	}
	if len(raw) > largeBody {
		parsing <- struct{}{}
		defer func() { <-parsing }()
	}
	value, err := parseJSON(raw)
	if err != nil {
		return nil, err
	}
	if refusal := validate(schema, value, "The body"); refusal != nil {
		return nil, refusal
	}
	return json.Marshal(value)
}

func checkEncoding(raw []byte) error {
	starts := func(prefix string) bool { return bytes.HasPrefix(raw, []byte(prefix)) }
	switch {
	case starts("\xff\xfe"), starts("\xfe\xff"), starts("{\x00"), starts("\x00{"):
		return fault.New(fault.MalformedRequest,
			"The body is UTF-16, which is how Windows PowerShell saves files. Save it as UTF-8, for instance with Set-Content -Encoding utf8.")
	case starts("\x1f\x8b"):
		return fault.New(fault.MalformedRequest, "The body is compressed. Send plain JSON.")
	case !utf8.Valid(raw):
		return fault.New(fault.MalformedRequest, "The body is not UTF-8; it may be in a Windows code page or Latin-1. Save it as UTF-8.")
	}
	return nil
}
