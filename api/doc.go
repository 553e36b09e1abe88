// Package api is Croupier's contract in Go: the types, a client, the server
// interface and the OpenAPI document itself. "make generate" writes all of it
// but doc.go, from openapi.yaml.
//
//	client, err := api.NewClientWithResponses("http://127.0.0.1:8080", api.WithToken(gmToken))
package api

import (
	"context"
	"net/http"
)

//go:generate go tool -modfile ../tools/go.mod oapi-codegen -config ../tools/oapi-codegen.yaml -generate types,spec -o types.gen.go ../openapi.yaml
//go:generate go tool -modfile ../tools/go.mod oapi-codegen -config ../tools/oapi-codegen.yaml -generate client -o client.gen.go ../openapi.yaml
//go:generate go tool -modfile ../tools/go.mod oapi-codegen -config ../tools/oapi-codegen.yaml -generate chi-server,strict-server -o server.gen.go ../openapi.yaml

// WithToken makes a client send a token with every request.
func WithToken(token string) ClientOption {
	return WithRequestEditorFn(func(_ context.Context, req *http.Request) error {
		req.Header.Set("Authorization", "Bearer "+token)
		return nil
	})
}
