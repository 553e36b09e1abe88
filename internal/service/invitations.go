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
	// codeLength letters and digits are 40 bits, which the gate's limit on wrong guesses makes enough.
	codeLength = 8
	// The most requests that may wait for the game master, and that one invitation takes in all.
	mostPending, mostRequests = 30, 200
)

var (
	errNotInvited = fault.New(fault.NotFound, "No invitation has that code, or it has expired. Ask the game master for a new one.")
	errNoneOpen   = fault.New(fault.NotFound, "This campaign has no open invitation. Make one with POST.")
	errNotAsked   = fault.New(fault.NotFound, "This invitation has no such request. Ask to join again.")

	// A code has no 0, 1 or 8, so whoever types one has misread a letter.
	asMeant = strings.NewReplacer("0", "O", "1", "I", "8", "B")
)

func open(invitation store.Invitation) bool { return time.Now().Before(invitation.ExpiresAt) }

// Invite opens an invitation for some minutes from now. One that is open keeps its code and its requests.
func (s *Service) Invite(ctx context.Context, c *Caller, campaignID string, minutes int) (store.Invitation, error) {
	w, err := s.beginOnCampaign(ctx, c, campaignID, store.Load{Invitation: true})
	if err != nil {
		return store.Invitation{}, err
	}
	defer w.end()
	invitation := w.Invitation
	if !open(invitation) {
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
	if err == nil && !open(invitation) {
		err = errNoneOpen
	}
	return invitation, err
}

// EndInvitation ends the campaign's invitation, if it has one. Those who were approved stay.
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

// Invited is an open invitation, with the campaign that it is to. Its code's
// holder may be told the campaign's name and language, and of their own request.
type Invited struct {
	store.Invitation
	Campaign Campaign
}

// Invited finds the open invitation with a code, however that was typed.
func (s *Service) Invited(ctx context.Context, code string) (found Invited, err error) {
	var campaign store.Campaign
	campaignID, err := s.store.CampaignOfInvitation(ctx, asMeant.Replace(strings.ToUpper(code)))
	if err == nil {
		campaign, err = s.store.Campaign(ctx, campaignID)
	}
	if err == nil {
		found.Invitation, err = s.store.Invitation(ctx, campaignID)
	}
	if errors.Is(err, store.ErrNotFound) || err == nil && !open(found.Invitation) {
		return Invited{}, errNotInvited
	}
	found.Campaign = viewer{}.redactCampaign(campaign)
	return found, err
}

// Request finds one of the invitation's requests.
func (in Invited) Request(id string) (store.JoinRequest, error) {
	if i := slices.IndexFunc(in.Requests, func(r store.JoinRequest) bool { return r.ID == id }); i >= 0 {
		return in.Requests[i], nil
	}
	return store.JoinRequest{}, errNotAsked
}

// AskToJoin adds a request, and returns it with a token that works once it is
// approved. So the token is never stored, and reaches nobody but whoever asked.
func (s *Service) AskToJoin(ctx context.Context, to Invited, name string, externalIDs []string) (none store.JoinRequest, secret string, err error) {
	w, err := s.beginWrite(ctx, &Caller{}, store.Load{CampaignID: to.Campaign.ID, Invitation: true})
	if err != nil {
		return none, "", err
	}
	defer w.end()
	invitation := w.Invitation
	switch {
	case invitation.Code != to.Code:
		return none, "", errNotInvited
	case len(invitation.Requests) >= mostRequests:
		return none, "", fault.New(fault.LimitExceeded, "An invitation takes %d requests. Ask the game master to end it and make another.", mostRequests)
	case len(PendingRequests(invitation)) >= mostPending:
		return none, "", fault.New(fault.RateLimited, "%d requests are waiting for the game master. Try again when some have been answered.", mostPending)
	}
	token, secret := newToken(store.Token{Role: store.Player})
	request := store.JoinRequest{
		ID: store.NewID("req"), Name: name, ExternalIDs: externalIDs, Status: store.Pending, Hash: token.Hash, CreatedAt: w.Now,
	}
	for request.Check == "" || slices.ContainsFunc(invitation.Requests, func(r store.JoinRequest) bool { return r.Check == request.Check }) {
		request.Check = fmt.Sprint(100 + mathrand.IntN(900))
	}
	invitation.Requests = append(slices.Clone(invitation.Requests), request)
	_, err = w.commit(store.Change{Invitation: &invitation})
	return request, secret, err
}

// PendingRequests are those that wait for the game master, oldest first.
func PendingRequests(invitation store.Invitation) []store.JoinRequest {
	return slices.DeleteFunc(slices.Clone(invitation.Requests), func(r store.JoinRequest) bool { return r.Status != store.Pending })
}

// AnswerRequest approves a request, giving its token the characters and rights of one asked for, or with nil declines it.
func (s *Service) AnswerRequest(ctx context.Context, c *Caller, campaignID, id string, asked *store.Token) (none store.JoinRequest, err error) {
	w, err := s.beginOnCampaign(ctx, c, campaignID, store.Load{Invitation: true, CharacterIDs: cmp.Or(asked, &store.Token{}).CharacterIDs})
	if err != nil {
		return none, err
	}
	defer w.end()
	invitation, status := w.Invitation, store.Declined
	if asked != nil {
		status = store.Approved
	}
	i := slices.IndexFunc(invitation.Requests, func(r store.JoinRequest) bool { return r.ID == id })
	if i < 0 || !open(invitation) {
		return none, errNotAsked
	}
	request := invitation.Requests[i]
	if request.Status != store.Pending {
		return none, fault.New(fault.Stale, "This request has already been %s. To change what its player may do, revoke their token and let them ask again.", request.Status)
	}
	w.exemptFromQuota = status == store.Declined
	change := store.Change{Invitation: &invitation}
	if asked != nil {
		token := store.Token{ID: store.NewID("tok"), Role: store.Player, Label: request.Name, EntersRolls: asked.EntersRolls, CreatedAt: w.Now, Hash: request.Hash}
		if token.CharacterIDs, err = w.distinctCharacters(asked.CharacterIDs); err != nil {
			return none, err
		}
		change.NewToken = &token
	}
	request.Status, request.Hash, request.ExternalIDs = status, nil, nil
	invitation.Requests = slices.Clone(invitation.Requests)
	invitation.Requests[i] = request
	_, err = w.commit(change)
	return request, err
}
