package gate

import (
	"context"
	"net/http"
)

// MaxMultiplexed is how many requests one HTTP/2 connection may have under way.
const MaxMultiplexed = 100

// handlerBytes estimates the stack and buffer of one HTTP/2 request.
const handlerBytes = 8 << 10

type multiplexedKey struct{}

// CountMultiplexed is for the server of a Listener. It counts each HTTP/2 request against its connection, because the
// bytes that were read do not show their cost: headers are compressed, and many requests can wait on one connection.
func CountMultiplexed(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c, ok := r.Context().Value(connKey{}).(*conn)
		if ok && r.ProtoMajor == 2 {
			bytes := handlerBytes + headerBytes(r)
			c.update(func() { c.multiplexed += bytes })
			defer c.update(func() { c.multiplexed -= bytes })
			r = r.WithContext(context.WithValue(r.Context(), multiplexedKey{}, bytes))
		}
		next.ServeHTTP(w, r)
	})
}

// multiplexedBytes is what CountMultiplexed has counted for a request. It is 0 for HTTP/1.
func multiplexedBytes(r *http.Request) int {
	bytes, _ := r.Context().Value(multiplexedKey{}).(int)
	return bytes
}
