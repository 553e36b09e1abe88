package gate

import "net/http"

// answersBytes limits the cache of responses to reads of games. A game of 1,000 seats is about 250 kB.
const answersBytes = 4 << 20

type answer struct {
	etag string
	body []byte
}

// readCache caches the operations that the contract marks x-cached, which many clients read after the same event.
// The key includes the campaign's stamp, which authentication has just read from the database.
// So a cached response is never stale, whichever server made the last change.
func (g *Gate) readCache(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		key := Caller(r.Context()).ViewKey() + "\n" + Origin(r.Context()) + "\n" + r.URL.Path
		cached, ok := g.answers.LookUp(key)
		if !ok {
			response := newBufferedResponse(w.Header())
			next.ServeHTTP(response, r)
			if response.status != http.StatusOK {
				response.sendTo(w)
				return
			}
			cached = g.answers.Add(key, answer{etag: response.etag(), body: response.body})
		}
		WriteShared(w, "application/json", cached.etag, cached.body)
	})
}
