package service

import (
	"context"
	"crypto/sha256"
	"sync"
	"time"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/store"
)

// SetupLifetime is how long the token that makes the first campaign works.
const SetupLifetime = 30 * time.Minute

// setup is the token that makes a server's first campaign, and nothing else. It
// is printed in a link, so that the admin's token can stay out of the log.
type setup struct {
	// inUse is held while the token creates a campaign, so that it creates only one. An import can hold it for minutes.
	inUse sync.Mutex

	// mu guards the fields below.
	mu        sync.Mutex
	hash      [sha256.Size]byte
	expiresAt time.Time
}

var errSetupOver = fault.New(fault.Unauthenticated,
	"This link makes only the first campaign, within %.0f minutes of the server's start. "+
		`Use the admin token, which "croupier admin-token" prints.`, SetupLifetime.Minutes())

// SetupToken returns a token that makes the first campaign on this server, or "" if there is a campaign.
func (s *Service) SetupToken(ctx context.Context) (string, error) {
	exists, err := s.hasCampaigns(ctx)
	if exists || err != nil {
		return "", err
	}
	secret := NewSecret(store.Setup)
	s.setup.mu.Lock()
	defer s.setup.mu.Unlock()
	s.setup.hash, s.setup.expiresAt = sha256.Sum256([]byte(secret)), time.Now().Add(SetupLifetime)
	return secret, nil
}

func (s *Service) hasCampaigns(ctx context.Context) (bool, error) {
	found, err := s.store.Campaigns(ctx, store.Page{Limit: 1})
	return len(found.Items) > 0, err
}

func (s *setup) accepts(hash [sha256.Size]byte) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return hash == s.hash && time.Now().Before(s.expiresAt)
}

func (s *setup) expire() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.expiresAt = time.Time{}
}

// CreateCampaignFor is CreateCampaign for a caller, who is nil under open sign-up.
func (s *Service) CreateCampaignFor(ctx context.Context, c *Caller, settings store.Settings) (Campaign, string, error) {
	return s.consumeSetupToken(ctx, c, func() (Campaign, string, error) { return s.CreateCampaign(ctx, "", settings) })
}

// consumeSetupToken calls create. If the caller has the setup token, a success also expires that token.
func (s *Service) consumeSetupToken(
	ctx context.Context, c *Caller, create func() (Campaign, string, error),
) (Campaign, string, error) {
	if c == nil || c.Role != store.Setup {
		return create()
	}
	s.setup.inUse.Lock()
	defer s.setup.inUse.Unlock()
	exists, err := s.hasCampaigns(ctx)
	if err != nil {
		return Campaign{}, "", err
	}
	if exists {
		return Campaign{}, "", errSetupOver
	}
	campaign, secret, err := create()
	if err == nil {
		s.setup.expire()
	}
	return campaign, secret, err
}
