package apitest

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/croupier/croupier/api"
)

// Contract is openapi.yaml, as the package api embeds it, less the room that
// its answers have to grow: this release's own must keep to what is known. It
// must not be changed.
var Contract = sync.OnceValue(func() *openapi3.T {
	document, err := api.GetSpec()
	if err != nil {
		panic(err)
	}
	schemas := document.Components.Schemas
	for name, schema := range schemas {
		if known, ok := strings.CutPrefix(name, "Any"); ok {
			*schema.Value = *schemas[known].Value
		}
	}
	schemas["Event"].Value.Properties["type"] = schemas["EventType"]
	return document
})

// checked fails the test on any answer that breaks the contract. It stands at
// the server, so it sees a browser's calls and the generated client's too.
func (s *Server) checked(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var body bytes.Buffer
		watched := middleware.NewWrapResponseWriter(w, r.ProtoMajor)
		watched.Tee(&body)
		next.ServeHTTP(watched, r)
		if err := checkAnswer(r, watched.Status(), w.Header(), body.Bytes()); err != nil {
			s.t.Errorf("%s %.200s answered %d: %.1000v\n%.1000q", r.Method, r.URL, watched.Status(), err, &body)
			if watched.Status() == http.StatusInternalServerError {
				s.t.Log(s.Log())
			}
		}
	})
}

func checkAnswer(r *http.Request, status int, header http.Header, body []byte) error {
	if status == http.StatusInternalServerError {
		return errors.New("no request may cause an internal error")
	}
	response := Contract().Components.Responses["Problem"]
	op := operationOf(r)
	if status == http.StatusNotFound && op != nil {
		response = op.Responses.Default() // A dead bracket link may be told with a page or a picture.
	}
	if status < http.StatusBadRequest {
		if op == nil {
			return nil // The docs, the table screen and CORS preflights are outside the contract.
		}
		if response = op.Responses.Status(status); response == nil {
			return errors.New("the contract does not have this status")
		}
	}
	for name, described := range response.Value.Headers {
		if described.Value.Required && header.Get(name) == "" {
			return fmt.Errorf("the header %s is missing", name)
		}
	}
	if len(response.Value.Content) == 0 {
		return nil
	}
	mediaType, _, _ := mime.ParseMediaType(header.Get("Content-Type"))
	content := response.Value.Content[mediaType]
	if content == nil {
		return fmt.Errorf("the contract does not have the content type %q", mediaType)
	}
	if !strings.HasSuffix(mediaType, "json") || r.Method == http.MethodHead || r.Context().Err() != nil {
		return nil
	}
	if header.Get("Content-Encoding") == "gzip" {
		unpacked, err := gzip.NewReader(bytes.NewReader(body))
		if err == nil {
			body, err = io.ReadAll(unpacked)
		}
		if err != nil {
			return err
		}
	}
	var value any
	if err := json.Unmarshal(body, &value); err != nil {
		return err
	}
	return content.Schema.Value.VisitJSON(value)
}

// routes holds each of the contract's paths, split at its slashes.
var routes = sync.OnceValue(func() map[*openapi3.PathItem][]string {
	split := map[*openapi3.PathItem][]string{}
	for pattern, item := range Contract().Paths.Map() {
		split[item] = strings.Split(pattern, "/")
	}
	return split
})

func operationOf(r *http.Request) *openapi3.Operation {
	method := r.Method
	if method == http.MethodHead {
		method = http.MethodGet
	}
	segments := strings.Split(r.URL.Path, "/")
	matches := func(want, got string) bool { return want == got || strings.HasPrefix(want, "{") }
	for item, pattern := range routes() {
		if slices.EqualFunc(pattern, segments, matches) {
			return item.Operations()[method]
		}
	}
	return nil
}
