// Package api is Croupier's contract in Go: the types, a client, the server
// interface and the OpenAPI document itself. "make generate" writes all of it
// but doc.go, from openapi.yaml.
//
//	client, err := api.NewClientWithResponses("http://127.0.0.1:8080", api.WithToken(gmToken))
//
// Later releases keep every name and signature, and add to them. Structs gain
// fields, so name the fields in a literal. Enums gain values, so give a switch
// a default. The generated interfaces (ClientInterface,
// ClientWithResponsesInterface, ServerInterface and StrictServerInterface) gain
// methods with each new operation, so embed one in a type that implements it.
package api

import (
	"context"
	"net/http"
)

// WithToken makes a client send a token with every request.
func WithToken(token string) ClientOption {
	return WithRequestEditorFn(func(_ context.Context, req *http.Request) error {
		req.Header.Set("Authorization", "Bearer "+token)
		return nil
	})
}
