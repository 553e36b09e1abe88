package gate

import (
	"encoding/json"
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/service"
)

func statusOf(code fault.Code) int {
	switch code {
	case fault.MalformedRequest, fault.InvalidRequest:
		return http.StatusBadRequest
	case fault.Unauthenticated:
		return http.StatusUnauthorized
	case fault.Forbidden:
		return http.StatusForbidden
	case fault.NotFound:
		return http.StatusNotFound
	case fault.MethodNotAllowed:
		return http.StatusMethodNotAllowed
	case fault.InsufficientFunds, fault.GameOver, fault.Stale, fault.AlreadyRolled, fault.RoundOpen, fault.AlreadyStarted,
		fault.Committed, fault.TooFewSeats, fault.NothingToUndo, fault.DuplicateExternalID, fault.NoBets, fault.NoProof,
		fault.DiceKnown, fault.BetsOpen, fault.NoVisits, fault.GameOpen, fault.ServerRolls:
		return http.StatusConflict
	case fault.MissingSkill, fault.SkillNotAllowed, fault.StakeOverLimit, fault.InvalidSeat, fault.InvalidSpend,
		fault.InvalidPrizes, fault.LimitExceeded, fault.IdempotencyMismatch, fault.QuotaExceeded, fault.InvalidArchive:
		return http.StatusUnprocessableEntity
	case fault.PreconditionFailed:
		return http.StatusPreconditionFailed
	case fault.TooLarge:
		return http.StatusRequestEntityTooLarge
	case fault.RateLimited:
		return http.StatusTooManyRequests
	case fault.Unavailable:
		return http.StatusServiceUnavailable
	default:
		return http.StatusInternalServerError
	}
}

// Fail is the one place where an error becomes HTTP.
func (g *Gate) Fail(w http.ResponseWriter, r *http.Request, err error) {
	header, id := w.Header(), w.Header().Get(requestIDHeader)
	refusal := service.Refusal(err)
	if refusal == nil {
		g.Log.Error("request failed", "id", id, "error", err)
		refusal = fault.New(fault.Internal,
			"Something went wrong in the server. Its log has the cause, under the id %s.", id)
	} else if fault.CodeOf(err) == "" && refusal.Code == fault.Unavailable && r.Context().Err() == nil {
		g.Log.Warn("database unavailable", "id", id, "error", err)
	}

	status := statusOf(refusal.Code)
	if g.showRefusal(w, r, status) {
		return
	}
	problem := api.Problem{
		Type:        "about:blank",
		Title:       http.StatusText(status),
		Status:      status,
		Code:        api.ProblemCode(refusal.Code),
		Detail:      refusal.Detail,
		ImportCause: nilIfZero(api.ImportCause(refusal.ImportCause)),
		Line:        nilIfZero(refusal.Line),
		Shortfalls:  shortfallsOut(refusal.Shortfalls),
	}
	if refusal.Pointer != "" {
		problem.Errors = &[]api.FieldError{
			{Pointer: refusal.Pointer, Detail: refusal.Detail, Minimum: refusal.Min, Maximum: refusal.Max},
		}
	}
	switch status {
	case http.StatusUnauthorized:
		header.Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		header.Set("Retry-After", "1")
	}
	header.Set("Content-Type", "application/problem+json")
	header.Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	encoder := json.NewEncoder(w)
	// People read these in a terminal, and nosniff keeps browsers from taking them for HTML.
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(problem)
}

func shortfallsOut(shortfalls []fault.Shortfall) *[]api.Shortfall {
	if len(shortfalls) == 0 {
		return nil
	}
	var out []api.Shortfall
	for _, s := range shortfalls {
		out = append(out, api.Shortfall{
			CharacterID: nilIfZero(s.CharacterID),
			Name:        s.Name,
			Amount:      nilIfZero(s.Amount),
			CreditLimit: nilIfZero(s.CreditLimit),
			Reserved:    nilIfZero(s.Reserved),
		})
	}
	return &out
}

func nilIfZero[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

var errNoRoute = fault.New(fault.NotFound, "There is nothing at this path. /docs lists the routes.")

func (g *Gate) refuseRoute(w http.ResponseWriter, r *http.Request) { g.Fail(w, r, errNoRoute) }

// methods are those that CORS allows. No route takes PUT, but a page that tries it must be able to read the 405.
var methods = []string{http.MethodGet, http.MethodHead, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete}

func (g *Gate) refuseMethod(w http.ResponseWriter, r *http.Request) {
	var allowed []string
	for _, method := range methods {
		// Whatever takes GET takes HEAD, though the router does not list it.
		if g.Match(chi.NewRouteContext(), strings.Replace(method, http.MethodHead, http.MethodGet, 1), r.URL.Path) {
			allowed = append(allowed, method)
		}
	}
	if len(allowed) == 0 {
		g.Fail(w, r, errNoRoute)
		return
	}
	list := strings.Join(allowed, ", ")
	w.Header().Set("Allow", list)
	g.Fail(w, r, fault.New(fault.MethodNotAllowed, "This path takes only: %s.", list))
}
