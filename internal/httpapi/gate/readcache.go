package gate

import "net/http"

// answersBytes bounds the cache of games as they were read. One of 1,000 seats is about 250 kB.
const answersBytes = 4 << 20

type answer struct {
	etag string
	body []byte
}

// readCache is for the operations that the contract marks x-cached, which many people read after the same event.
// It answers a read from memory if the campaign has not changed since
// the same read was last made. The token's check has just found the campaign's
// stamp, so the answer is never out of date, whichever server made the change.
func (g *Gate) readCache(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		key := Caller(r.Context()).ViewKey() + "\n" + Origin(r.Context()) + "\n" + r.URL.Path
		kept, ok := g.answers.LookUp(key)
		if !ok {
			held := hold(w.Header())
			if next.ServeHTTP(held, r); held.status != http.StatusOK {
				held.sendTo(w)
				return
			}
			kept = g.answers.Add(key, answer{held.etag(), held.body})
		}
		WriteShared(w, "application/json", kept.etag, kept.body)
	})
}
