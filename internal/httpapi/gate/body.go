package gate

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/croupier/croupier/internal/fault"
)

const (
	maxBody   = 1 << 20
	largeBody = 16 << 10
)

// parseSlots limits how many large bodies are parsed at once, as each takes many times its size for a moment.
var parseSlots = make(chan struct{}, 2)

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
	}
	if fault.CodeOf(err) != "" {
		return nil, err // The memory limit was reached.
	}
	if err != nil {
		return nil, fault.New(fault.MalformedRequest, "The body stopped arriving before its end. Send the request again.")
	}
	raw = bytes.TrimPrefix(raw, []byte("\uFEFF"))
	if len(bytes.TrimSpace(raw)) == 0 {
		raw = []byte("{}")
	}
	if len(raw) > largeBody {
		parseSlots <- struct{}{}
		defer func() { <-parseSlots }()
	}
	value, err := parseJSON(raw)
	if err != nil {
		return nil, err
	}
	if refusal := validate(schema, value, "The body"); refusal != nil {
		return nil, refusal
	}
	return json.Marshal(value) // Stored idempotency keys hold a hash of these bytes, so the form must never change.
}
