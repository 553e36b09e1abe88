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
	// matchAttempts is how many times If-Match is checked if other events keep landing between the check and the write.
	matchAttempts       = 8
	conditionalsWaiting = 256
)

var errStaleTag = fault.New(fault.PreconditionFailed,
	"If-Match does not have the current ETag, so nothing was changed. "+
		"Read this again with GET (for a seat or a share, its game), and send that ETag.")

// ifMatch lets a PATCH or DELETE through only if its If-Match has the tag that the caller's GET would give.
func (g *Gate) ifMatch(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		tags := r.Header.Values("If-Match")
		canBeConditional := r.Method == http.MethodPatch || r.Method == http.MethodDelete
		// "*" asks only that the resource exist, which every PATCH and DELETE checks anyway.
		if !canBeConditional || tags == nil || slices.Equal(tags, []string{"*"}) {
			next.ServeHTTP(w, r)
			return
		}
		if err := g.writeIfMatch(w, r, next); err != nil {
			g.Fail(w, r, err)
		}
	})
}

// writeIfMatch compares the tag without holding the campaign's lock, and then makes a write that fails if the campaign
// has had any event since. Such an event may be unrelated to this resource, so it then starts again.
func (g *Gate) writeIfMatch(w http.ResponseWriter, r *http.Request, next http.Handler) error {
	c := Caller(r.Context())
	// A campaign's conditional writes run one at a time, or they would keep forcing each other to retry.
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
		c.IfUnchanged = true
		r.Body = io.NopCloser(bytes.NewReader(infoOf(r.Context()).body))
		written := newBufferedResponse(w.Header())
		next.ServeHTTP(written, r)
		if written.status != http.StatusPreconditionFailed {
			written.sendTo(w)
			return nil
		}
		w.Header().Del("Content-Type")
	}
	return fault.New(fault.Unavailable,
		"The campaign is changing too quickly for If-Match to be checked, so nothing was changed. Try again.")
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

// readResource answers a GET of the request's path, or of its nearest parent that has a GET.
func (g *Gate) readResource(r *http.Request) *bufferedResponse {
	resource := r.URL.Path
	for resource != "/" && !g.operations.Match(chi.NewRouteContext(), http.MethodGet, resource) {
		resource = path.Dir(resource)
	}
	get := r.WithContext(context.WithValue(r.Context(), chi.RouteCtxKey, chi.NewRouteContext()))
	get.Method = http.MethodGet
	get.URL = &url.URL{Path: resource}
	get.Body = http.NoBody
	response := newBufferedResponse(http.Header{})
	g.operations.ServeHTTP(response, get)
	return response
}
