package gate

import (
	"fmt"
	"net/http"
	"slices"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/go-chi/chi/v5"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/store"
)

// Anyone is the x-roles entry of an operation that needs no token.
const Anyone store.Role = "anyone"

// operation is what the gate needs to know of one of the contract's operations.
type operation struct {
	id    string
	roles []store.Role
	// params are the query and header parameters.
	params []*openapi3.Parameter
	// body is nil for an operation that takes none.
	body    *openapi3.Schema
	streams bool
	// cached is set for the read of a game, whose answer is cached.
	cached bool
	// file is set for an operation that takes or gives a file, which is streamed and never held in memory.
	file bool
	// lenient is set for a share link, to which sites and chat apps append parameters of their own.
	lenient bool
}

// contract holds the operations by method and route pattern.
type contract map[[2]string]*operation

var loadContract = sync.OnceValues(func() (contract, error) {
	document, err := api.GetSpec()
	if err != nil {
		return nil, fmt.Errorf("load the contract: %w", err)
	}
	c := contract{}
	for pattern, item := range document.Paths.Map() {
		for method, described := range item.Operations() {
			op := describe(item, described)
			if method == http.MethodPost && op.body == nil && !op.file {
				// An empty schema makes sure that a field sent by mistake is refused, not ignored.
				op.body = openapi3.NewObjectSchema().WithoutAdditionalProperties()
			}
			if len(op.roles) == 0 {
				return nil, fmt.Errorf("the contract gives %s no x-roles", op.id)
			}
			c[[2]string{method, pattern}] = op
		}
	}
	return c, nil
})

func describe(item *openapi3.PathItem, described *openapi3.Operation) *operation {
	op := &operation{
		id:      described.OperationID,
		cached:  described.Extensions["x-cached"] == true,
		file:    described.Extensions["x-file"] == true,
		lenient: described.Extensions["x-ignores-unknown-query"] == true,
	}
	roles, _ := described.Extensions["x-roles"].([]any)
	for _, role := range roles {
		op.roles = append(op.roles, store.Role(fmt.Sprint(role)))
	}
	for _, param := range slices.Concat(item.Parameters, described.Parameters) {
		if param.Value.In != openapi3.ParameterInPath {
			op.params = append(op.params, param.Value)
		}
	}
	if described.RequestBody != nil && !op.file {
		op.body = described.RequestBody.Value.Content["application/json"].Schema.Value
	}
	success := described.Responses.Status(http.StatusOK)
	if success != nil {
		op.streams = success.Value.Content["text/event-stream"] != nil
	}
	return op
}

// find returns the operation that a request has been routed to.
func (c contract) find(r *http.Request) *operation {
	method := r.Method
	if method == http.MethodHead {
		method = http.MethodGet
	}
	return c[[2]string{method, chi.RouteContext(r.Context()).RoutePattern()}]
}

// isLongPoll reports whether a request is a long poll.
func (op *operation) isLongPoll(r *http.Request) bool {
	return op.param(openapi3.ParameterInQuery, "wait") != nil && r.URL.Query().Has("wait")
}

func (op *operation) param(in, name string) *openapi3.Parameter {
	for _, param := range op.params {
		if param.In == in && param.Name == name {
			return param
		}
	}
	return nil
}
