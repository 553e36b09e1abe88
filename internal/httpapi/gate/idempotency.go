package gate

import (
	"context"
	"crypto/sha256"
	"net/http"
	"strings"
	"unicode/utf8"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/service"
)

const (
	keyHeader = "Idempotency-Key"
	maxKey    = 255
)

// noteRetry gives the caller the request's idempotency key, if it has one. The
// body is in canonical form, so spacing and key order do not make a retry look like a different request.
func noteRetry(r *http.Request, op *operation, c *service.Caller, body []byte) error {
	key := r.Header.Get(keyHeader)
	if key == "" || op.param(openapi3.ParameterInHeader, keyHeader) == nil {
		return nil
	}
	if len(key) >= 2 && strings.HasPrefix(key, `"`) && strings.HasSuffix(key, `"`) {
		key = key[1 : len(key)-1]
	}
	if key == "" || utf8.RuneCountInString(key) > maxKey {
		return fault.New(fault.InvalidRequest,
			"%s must be 1 to %d characters long. A UUID is a good one.", keyHeader, maxKey)
	}
	fingerprint := sha256.Sum256(append([]byte(r.URL.Path+"\n"), body...))
	c.Retry = &service.Retry{Key: key, Fingerprint: fingerprint[:]}
	return nil
}

// markReplays tells a client when it is given an earlier answer again.
func markReplays(next api.StrictHandlerFunc, _ string) api.StrictHandlerFunc {
	return func(ctx context.Context, w http.ResponseWriter, r *http.Request, in any) (any, error) {
		response, err := next(ctx, w, r, in)
		c := Caller(ctx)
		if c != nil && c.Retry != nil && c.Retry.Replayed {
			w.Header().Set("Idempotent-Replayed", "true")
		}
		return response, err
	}
}
