package gate

import (
	"bytes"
	"context"
	"io"
	"maps"
	"net/http"
	"net/url"
	"path"
	"slices"

	"github.com/go-chi/chi/v5"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/store"
)

const (
	// matchAttempts is how often If-Match is evaluated while other events keep coming between it and the write.
	matchAttempts       = 8
	conditionalsWaiting = 256
)

var errStaleTag = fault.New(fault.PreconditionFailed,
	"If-Match does not have the current ETag, so nothing was changed. Read this again with GET (for a seat or a share, its game), and send that ETag.")

// ifMatch lets a PATCH or DELETE through only if its If-Match has the tag that the caller's GET would give.
func (g *Gate) ifMatch(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		tags := r.Header.Values("If-Match")
		// "*" asks only that the thing exist, which every PATCH and DELETE does anyway.
		if tags == nil || slices.Equal(tags, []string{"*"}) || r.Method != http.MethodPatch && r.Method != http.MethodDelete {
			next.ServeHTTP(w, r)
		} else if err := g.writeIfMatch(w, r, next); err != nil {
			g.Fail(w, r, err)
		}
	})
}

// writeIfMatch compares the tag outside the campaign's lock, and has the write
// refused if there has been any event since. That may be unrelated, so it tries again.
func (g *Gate) writeIfMatch(w http.ResponseWriter, r *http.Request, next http.Handler) error {
	c := Caller(r.Context())
	// They take turns, or each would keep sending the others round again.
	done, err := g.conditionals.Wait(r.Context(), c.Campaign.ID)
	if err != nil {
		return err
	}
	defer done()
	for range matchAttempts {
		if err := g.refreshCampaign(r); err != nil {
			return err
		}
		current := g.readResource(r)
		if current.status != http.StatusOK {
			maps.Copy(w.Header(), current.header)
			current.sendTo(w)
			return nil
		}
		if !namesTag(r.Header.Values("If-Match"), current.etag()) {
			return errStaleTag
		}
		c.IfUnchanged, r.Body = true, io.NopCloser(bytes.NewReader(infoOf(r.Context()).body))
		written := hold(w.Header())
		if next.ServeHTTP(written, r); written.status != http.StatusPreconditionFailed {
			written.sendTo(w)
			return nil
		}
		w.Header().Del("Content-Type")
	}
	return fault.New(fault.Unavailable, "The campaign is changing too quickly for If-Match to be checked, so nothing was changed. Try again.")
}

// refreshCampaign brings the caller's campaign up to date. The admin's is the one in the path.
func (g *Gate) refreshCampaign(r *http.Request) (err error) {
	c := Caller(r.Context())
	if c.Role == store.Admin {
		return g.Service.LoadCampaignForAdmin(r.Context(), c, chi.URLParam(r, "id"))
	}
	fresh, err := g.Service.Authenticate(r.Context(), secretOf(r))
	if err == nil {
		c.Campaign = fresh.Campaign
	}
	return err
}

// readResource answers a GET of the request's path, or of the nearest above it that has one.
func (g *Gate) readResource(r *http.Request) *heldResponse {
	resource := r.URL.Path
	for resource != "/" && !g.operations.Match(chi.NewRouteContext(), http.MethodGet, resource) {
		resource = path.Dir(resource)
	}
	get := r.WithContext(context.WithValue(r.Context(), chi.RouteCtxKey, chi.NewRouteContext()))
	get.Method, get.URL, get.Body = http.MethodGet, &url.URL{Path: resource}, http.NoBody
	held := hold(http.Header{})
	g.operations.ServeHTTP(held, get)
	return held
}
