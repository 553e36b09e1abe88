package gate

import (
	"net/http"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

// authorize identifies the caller, and refuses a role that may not call the operation.
// The caller is nil if the operation needs no token.
func (g *Gate) authorize(r *http.Request, op *operation) (*service.Caller, error) {
	createsCampaign := op.id == "createCampaign" || op.id == "importCampaign"
	if slices.Contains(op.roles, Anyone) || (g.OpenSignup && createsCampaign) {
		return nil, g.limiter.checkAnonymous(r)
	}
	c, err := g.authenticate(r)
	if err != nil {
		return nil, err
	}
	if slices.Contains(op.roles, c.Role) || (c.Role == store.Setup && createsCampaign) {
		return c, nil
	}
	return nil, errRole(c.Role, op.roles)
}

func (g *Gate) authenticate(r *http.Request) (*service.Caller, error) {
	secret := secretOf(r)
	if secret == "" {
		if err := g.limiter.checkAnonymous(r); err != nil {
			return nil, err
		}
		return nil, fault.New(fault.Unauthenticated, `Send a token in the header "Authorization: Bearer <token>".`)
	}
	var c *service.Caller
	err := g.limiter.checkToken(r, secret, func() (err error) {
		c, err = g.Service.Authenticate(r.Context(), secret) // The store sets the lookup's timeout.
		return err
	})
	if err == nil && r.Header.Get("Authorization") == "" && c.Role != store.Spectator {
		return nil, fault.New(fault.Unauthenticated,
			`URLs end up in logs, so only a spectator token may travel as ?token=. `+
				`Send this one as "Authorization: Bearer <token>".`)
	}
	return c, err
}

func secretOf(r *http.Request) string {
	header := r.Header.Get("Authorization")
	scheme, secret, _ := strings.Cut(header, " ")
	if header == "" {
		secret = r.URL.Query().Get("token")
	} else if !strings.EqualFold(scheme, "Bearer") {
		secret = ""
	}
	return strings.TrimSpace(secret)
}

var roleNames = map[store.Role]string{
	store.Admin:     "the admin",
	store.GM:        "a game master",
	store.Player:    "a player",
	store.Spectator: "a spectator",
	store.Setup:     "the link that makes the first campaign",
}

func errRole(has store.Role, needs []store.Role) error {
	var who []string
	for _, role := range needs {
		who = append(who, roleNames[role])
	}
	anyOf := strings.Replace(locale.English.List(who), " and ", " or ", 1)
	refusal := fault.New(fault.Forbidden, "This needs the token of %s, and yours is that of %s.", anyOf, roleNames[has])
	if has == store.Admin {
		refusal.Detail += " Use the gm_token that creating a campaign returns."
	}
	return refusal
}

// RequireRole guards a route that is outside the contract.
func (g *Gate) RequireRole(role store.Role) func(http.Handler) http.Handler {
	op := &operation{roles: []store.Role{role}}
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			_, held, err := g.admit(r, op, connectionBytes+fileBytes)
			if err != nil {
				g.Fail(w, r, err)
				return
			}
			defer held.release()
			next.ServeHTTP(w, r)
		})
	}
}
