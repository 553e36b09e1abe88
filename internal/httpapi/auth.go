package httpapi

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

// admit finds who is calling, and refuses a role that the operation is not for.
func (s *server) admit(r *http.Request, op *operation) (*service.Caller, error) {
	if slices.Contains(op.roles, anyone) || s.OpenSignup && op.id == "createCampaign" {
		return nil, nil
	}
	c, err := s.authenticate(r)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(op.roles, c.Role) {
		return nil, errRole(c.Role, op.roles)
	}
	return c, nil
}

func (s *server) authenticate(r *http.Request) (*service.Caller, error) {
	header := r.Header.Get("Authorization")
	scheme, secret, _ := strings.Cut(header, " ")
	if header == "" {
		secret = r.URL.Query().Get("token")
	} else if !strings.EqualFold(scheme, "Bearer") {
		secret = ""
	}
	if secret = strings.TrimSpace(secret); secret == "" {
		return nil, fault.New(fault.Unauthenticated, `Send a token in the header "Authorization: Bearer <token>".`)
	}
	ctx, cancel := context.WithTimeout(r.Context(), authTimeout)
	defer cancel()
	c, err := s.Service.Authenticate(ctx, secret)
	if err == nil && header == "" && c.Role != store.Spectator {
		return nil, fault.New(fault.Unauthenticated, `URLs end up in logs, so only a spectator token may travel as ?token=. Send this one as "Authorization: Bearer <token>".`)
	}
	return c, err
}

var holders = map[store.Role]string{
	store.Admin: "the admin", store.GM: "a game master", store.Player: "a player", store.Spectator: "a spectator",
}

func errRole(has store.Role, needs []store.Role) error {
	var who []string
	for _, role := range needs {
		who = append(who, holders[role])
	}
	refusal := fault.New(fault.Forbidden, "This needs the token of %s, and yours is that of %s.", strings.Join(who, " or "), holders[has])
	if has == store.Admin {
		refusal.Detail += " Use the gm_token that creating a campaign returns."
	}
	return refusal
}
