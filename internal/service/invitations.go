package service

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	mathrand "math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/store"
)

const (
	defaultInvitationMinutes = 60
	// codeLength gives 40 random bits, which is enough because the gate limits wrong guesses.
	codeLength = 8
	// maxPending limits the requests that are waiting for the game master.
	maxPending = 30
	// maxRequests limits all the requests to one invitation, answered or not.
	maxRequests = 200
)

var (
	errBadCode = fault.New(fault.NotFound,
		"No invitation has that code, or it has expired. Ask the game master for a new one.")
	errNoInvitation  = fault.New(fault.NotFound, "This campaign has no open invitation. Make one with POST.")
	errNoJoinRequest = fault.New(fault.NotFound, "This invitation has no such request. Ask to join again.")

	// A code has no 0, 1 or 8, so whoever types one has misread a letter.
	fixMisreadLetters = strings.NewReplacer("0", "O", "1", "I", "8", "B")
)

func isOpen(invitation store.Invitation) bool { return time.Now().Before(invitation.ExpiresAt) }

// Invite opens an invitation that expires in the given minutes. If one is already open, it keeps its code and requests.
func (s *Service) Invite(ctx context.Context, c *Caller, campaignID string, minutes int) (store.Invitation, error) {
	w, err := s.beginOnCampaign(ctx, c, campaignID, store.Load{Invitation: true})
	if err != nil {
		return store.Invitation{}, err
	}
	defer w.end()
	invitation := w.Invitation
	if !isOpen(invitation) {
		invitation = store.Invitation{Code: rand.Text()[:codeLength]}
	}
	invitation.ExpiresAt = w.Now.Add(time.Duration(cmp.Or(minutes, defaultInvitationMinutes)) * time.Minute)
	_, err = w.commit(store.Change{Invitation: &invitation})
	return invitation, err
}

// Invitation reads the campaign's open invitation.
func (s *Service) Invitation(ctx context.Context, c *Caller, campaignID string) (store.Invitation, error) {
	if err := c.checkCampaignAccess(campaignID); err != nil {
		return store.Invitation{}, err
	}
	invitation, err := s.store.Invitation(ctx, campaignID)
	if err == nil && !isOpen(invitation) {
		err = errNoInvitation
	}
	return invitation, err
}

// EndInvitation ends the campaign's invitation, if it has one. Approved players keep their tokens.
func (s *Service) EndInvitation(ctx context.Context, c *Caller, campaignID string) error {
	w, err := s.beginOnCampaign(ctx, c, campaignID, store.Load{Invitation: true})
	if err != nil {
		return err
	}
	defer w.end()
	w.exemptFromQuota = true
	_, err = w.commit(store.Change{Invitation: &store.Invitation{}})
	return err
}

// Invited is an open invitation and its campaign. Someone who has the code may see only
// the campaign's name and language, and their own request.
type Invited struct {
	store.Invitation
	Campaign Campaign
}

// Invited finds the open invitation with a code, ignoring case and commonly misread letters.
func (s *Service) Invited(ctx context.Context, code string) (Invited, error) {
	found, err := s.findInvitation(ctx, fixMisreadLetters.Replace(strings.ToUpper(code)))
	if errors.Is(err, store.ErrNotFound) || err == nil && !isOpen(found.Invitation) {
		return Invited{}, errBadCode
	}
	return found, err
}

func (s *Service) findInvitation(ctx context.Context, code string) (Invited, error) {
	campaignID, err := s.store.CampaignOfInvitation(ctx, code)
	if err != nil {
		return Invited{}, err
	}
	campaign, err := s.store.Campaign(ctx, campaignID)
	if err != nil {
		return Invited{}, err
	}
	invitation, err := s.store.Invitation(ctx, campaignID)
	return Invited{Invitation: invitation, Campaign: viewer{}.redactCampaign(campaign)}, err
}

// Request finds one of the invitation's requests.
func (in Invited) Request(id string) (store.JoinRequest, error) {
	if i := slices.IndexFunc(in.Requests, func(r store.JoinRequest) bool { return r.ID == id }); i >= 0 {
		return in.Requests[i], nil
	}
	return store.JoinRequest{}, errNoJoinRequest
}

// AskToJoin adds a request, and returns it with a token that starts to work when the request is approved.
// Issuing the token now means that its secret is never stored, and is sent only to the person who asked.
func (s *Service) AskToJoin(
	ctx context.Context, to Invited, name string, externalIDs []string,
) (none store.JoinRequest, secret string, err error) {
	w, err := s.beginWrite(ctx, &Caller{}, store.Load{CampaignID: to.Campaign.ID, Invitation: true})
	if err != nil {
		return none, "", err
	}
	defer w.end()
	invitation := w.Invitation
	switch {
	case invitation.Code != to.Code:
		return none, "", errBadCode
	case len(invitation.Requests) >= maxRequests:
		return none, "", fault.New(fault.LimitExceeded,
			"An invitation takes %d requests. Ask the game master to end it and make another.", maxRequests)
	case len(PendingRequests(invitation)) >= maxPending:
		return none, "", fault.New(fault.RateLimited,
			"%d requests are waiting for the game master. Try again when some have been answered.", maxPending)
	}
	token, secret := newToken(store.Token{Role: store.Player})
	request := store.JoinRequest{
		ID:          store.NewID("req"),
		Name:        name,
		ExternalIDs: externalIDs,
		Check:       newCheckNumber(invitation.Requests),
		Status:      store.Pending,
		Hash:        token.Hash,
		CreatedAt:   w.Now,
	}
	invitation.Requests = append(invitation.Requests, request)
	_, err = w.commit(store.Change{Invitation: &invitation})
	return request, secret, err
}

// newCheckNumber returns three digits that no other request has, so that the game master can tell requests apart.
func newCheckNumber(requests []store.JoinRequest) string {
	for {
		check := fmt.Sprint(100 + mathrand.IntN(900))
		if !slices.ContainsFunc(requests, func(r store.JoinRequest) bool { return r.Check == check }) {
			return check
		}
	}
}

// PendingRequests returns the requests that are waiting for the game master, oldest first.
func PendingRequests(invitation store.Invitation) []store.JoinRequest {
	answered := func(r store.JoinRequest) bool { return r.Status != store.Pending }
	return slices.DeleteFunc(slices.Clone(invitation.Requests), answered)
}

// Approval is what the game master grants to someone who has asked to join.
type Approval struct {
	store.Rights
	// Replaces is the id of a returning player's old token, which is revoked.
	Replaces string
}

// AnswerRequest approves a request, and gives its token the rights in grant. A nil grant declines it.
func (s *Service) AnswerRequest(
	ctx context.Context, c *Caller, campaignID, id string, grant *Approval,
) (none store.JoinRequest, err error) {
	load := store.Load{Invitation: true}
	if grant != nil {
		load.CharacterIDs, load.OtherTokenID = grant.CharacterIDs, grant.Replaces
	}
	w, err := s.beginOnCampaign(ctx, c, campaignID, load)
	if err != nil {
		return none, err
	}
	defer w.end()
	invitation := w.Invitation
	i := slices.IndexFunc(invitation.Requests, func(r store.JoinRequest) bool { return r.ID == id })
	if i < 0 || !isOpen(invitation) {
		return none, errNoJoinRequest
	}
	request := invitation.Requests[i]
	if request.Status != store.Pending {
		return none, fault.New(fault.Stale,
			"This request has already been %s. To change what its player may do, PATCH their token.", request.Status)
	}
	change := store.Change{Invitation: &invitation}
	if grant == nil {
		request.Status = store.Declined
		w.exemptFromQuota = true
	} else {
		request.Status = store.Approved
		if grant.Replaces != "" && (w.OtherToken == nil || w.OtherToken.Role != store.Player) {
			return none, fault.PrefixPointer(errNoSuch("player's token"), "/replaces")
		}
		change.RevokedToken = grant.Replaces
		characterIDs, err := w.distinctCharacters(grant.CharacterIDs)
		if err != nil {
			return none, err
		}
		change.NewToken = &store.Token{
			ID:           store.NewID("tok"),
			Role:         store.Player,
			Label:        request.Name,
			CharacterIDs: characterIDs,
			EntersRolls:  grant.EntersRolls,
			CreatedAt:    w.Now,
			Hash:         request.Hash,
		}
	}
	request.Hash, request.ExternalIDs = nil, nil
	invitation.Requests[i] = request
	_, err = w.commit(change)
	return request, err
}
