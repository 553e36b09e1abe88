package service

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"slices"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/store"
)

// NewSecret returns a token's secret. With 130 random bits it cannot be
// guessed from its hash, so the hash need not be a slow one.
func NewSecret(role store.Role) string { return string(role) + "_" + rand.Text() }

func newToken(token store.Token) (_ store.Token, secret string) {
	token.ID, token.CreatedAt = store.NewID("tok"), store.Now()
	token.EntersRolls = token.EntersRolls || token.Role == store.GM
	secret = NewSecret(token.Role)
	sum := sha256.Sum256([]byte(secret))
	token.Hash = sum[:]
	return token, secret
}

// CreateToken creates a token, and returns it with its secret.
func (s *Service) CreateToken(
	ctx context.Context, c *Caller, campaignID string, asked store.Token,
) (store.Token, string, error) {
	if err := c.checkCampaignAccess(campaignID); err != nil {
		return store.Token{}, "", err
	}
	switch {
	case asked.Role != store.Player && len(asked.CharacterIDs) > 0:
		return store.Token{}, "", fault.New(fault.InvalidRequest,
			`Only a token with "role": "player" has characters of its own.`).At("/character_ids")
	case asked.Role == store.Spectator && asked.EntersRolls:
		return store.Token{}, "", fault.New(fault.InvalidRequest,
			"A spectator only reads, and cannot enter rolls.").At("/enters_rolls")
	}
	w, err := s.beginWrite(ctx, c, store.Load{CampaignID: campaignID, CharacterIDs: asked.CharacterIDs})
	if err != nil {
		return store.Token{}, "", err
	}
	defer w.end()
	w.housekeeping = asked.Role == store.GM
	w.exemptFromQuota = c.Role == store.Admin
	token, secret := newToken(asked)
	token.CharacterIDs, err = w.distinctCharacters(asked.CharacterIDs)
	if err != nil {
		return store.Token{}, "", err
	}
	_, err = w.commit(store.Change{NewToken: &token})
	return token, secret, err
}

// distinctCharacters returns a token's characters, each once, and refuses any that the snapshot lacks.
func (w *write) distinctCharacters(ids []string) (distinct []string, err error) {
	for i, id := range ids {
		if _, exists := w.Characters[id]; !exists {
			return nil, fault.PrefixPointer(errNoSuch("character"), "/character_ids/%d", i)
		}
		if !slices.Contains(distinct, id) {
			distinct = append(distinct, id)
		}
	}
	return distinct, nil
}

// Tokens lists a campaign's tokens.
func (s *Service) Tokens(
	ctx context.Context, c *Caller, campaignID string, page store.Page,
) (store.List[store.Token], error) {
	if err := c.checkCampaignAccess(campaignID); err != nil {
		return store.List[store.Token]{}, err
	}
	return s.store.Tokens(ctx, campaignID, page)
}

// Token reads one of a campaign's tokens.
func (s *Service) Token(ctx context.Context, c *Caller, campaignID, id string) (store.Token, error) {
	if err := c.checkCampaignAccess(campaignID); err != nil {
		return store.Token{}, err
	}
	token, err := s.store.Token(ctx, campaignID, id)
	return token, orNoSuch("token", err)
}

// TokenPatch is what to change about a player's token. Nil leaves a field as it is.
type TokenPatch struct {
	CharacterIDs *[]string
	EntersRolls  *bool
}

// UpdateToken changes what a player may do.
func (s *Service) UpdateToken(
	ctx context.Context, c *Caller, campaignID, id string, patch TokenPatch,
) (none store.Token, err error) {
	load := store.Load{OtherTokenID: id}
	set(&load.CharacterIDs, patch.CharacterIDs)
	w, err := s.beginOnCampaign(ctx, c, campaignID, load)
	if err != nil {
		return none, err
	}
	defer w.end()
	if w.OtherToken == nil {
		return none, errNoSuch("token")
	}
	token := *w.OtherToken
	if token.Role != store.Player {
		return none, fault.New(fault.InvalidRequest,
			"Only a player's token can be changed. To give someone another role, make a new token and revoke this one.")
	}
	set(&token.EntersRolls, patch.EntersRolls)
	if patch.CharacterIDs != nil {
		token.CharacterIDs, err = w.distinctCharacters(*patch.CharacterIDs)
		if err != nil {
			return none, err
		}
	}
	if w.OtherToken.Has(store.Rights{CharacterIDs: token.CharacterIDs, EntersRolls: token.EntersRolls}) {
		return token, nil
	}
	w.housekeeping = true
	// Everyone sees the event, so it names neither the player nor the characters, who may be NPCs.
	event := &store.Event{Type: "token.updated", Summary: w.language().T("token.updated")}
	_, err = w.commit(store.Change{ChangedToken: &token, Event: event})
	return token, err
}

// RevokeToken ends a token, and with it its streams.
func (s *Service) RevokeToken(ctx context.Context, c *Caller, campaignID, id string) error {
	if _, err := s.Token(ctx, c, campaignID, id); err != nil {
		return err
	}
	w, err := s.beginWrite(ctx, c, store.Load{})
	if err != nil {
		return err
	}
	defer w.end()
	w.exemptFromQuota = true
	_, err = w.commit(store.Change{RevokedToken: id})
	return err
}
