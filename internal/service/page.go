package service

import (
	"context"
	"slices"
	"time"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/kinds"

	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/store"
)

// ShareCampaign returns a campaign with the slug of its page, making one if it has none.
func (s *Service) ShareCampaign(ctx context.Context, c *Caller, id string) (Campaign, error) {
	return s.setCampaignShare(ctx, c, id, newSlug(), "campaign.shared")
}

// UnshareCampaign revokes the slug of a campaign's page, if it has one.
func (s *Service) UnshareCampaign(ctx context.Context, c *Caller, id string) error {
	_, err := s.setCampaignShare(ctx, c, id, "", "campaign.unshared")
	return err
}

func (s *Service) setCampaignShare(ctx context.Context, c *Caller, id, slug, message string) (Campaign, error) {
	w, err := s.beginOnCampaign(ctx, c, id, store.Load{})
	if err != nil {
		return replayOr[Campaign](err)
	}
	defer w.end()
	campaign, change := w.Campaign, store.Change{}
	if (campaign.ShareSlug == "") != (slug == "") {
		campaign.ShareSlug, w.exemptFromQuota = slug, slug == ""
		change = store.Change{ShareSlug: &slug, Event: &store.Event{Type: "campaign.updated", Summary: w.language().T(message)}}
	}
	return commitAnswer(w, change, viewer{}.redactCampaign(campaign))
}

// SharedCampaign says how the campaign behind a slug stands, cheaply enough to ask on every request.
func (s *Service) SharedCampaign(ctx context.Context, slug string) (store.SharedCampaign, error) {
	shared, err := s.store.SharedCampaign(ctx, slug)
	return shared, orNotShared(err)
}

// Page is what a campaign shows to anyone with its link.
type Page struct {
	Campaign  Campaign
	Playing   []store.OpenGame
	Champions []store.GameInfo
	Results   []store.Result
	Players   []Player
	// Wins and Losses are the biggest.
	Wins, Losses []store.NamedRecord
}

// Player is a PC's line on the leaderboard. Those near the top have their latest games too.
type Player struct {
	store.Standing
	// Record is newest first, and Winnings oldest first.
	Record   []store.Record
	Winnings []Winnings
}

// Winnings is a PC's net in all games, up to one that began at a time.
type Winnings struct {
	At  time.Time
	Net money.Amount
}

// privateKinds are those whose games stay off the page until they are shared.
var privateKinds = kinds.NamesWhere(func(kind *game.Kind) bool { return kind.Shareable })

// Page reads a shared campaign.
func (s *Service) Page(ctx context.Context, campaignID string) (Page, error) {
	v, err := s.store.Overview(ctx, store.OverviewQuery{
		CampaignID: campaignID, Kinds: kinds.Names(), Private: privateKinds, Games: 12, Events: 20, Standings: 200, Charted: 24, Records: 60,
	})
	page := Page{Campaign: viewer{}.redactCampaign(v.Campaign), Playing: v.Open, Champions: v.Won, Results: v.Results, Wins: v.Wins, Losses: v.Losses}
	for _, standing := range v.Standings {
		page.Players = append(page.Players, playerOf(standing, v.Records))
	}
	return page, orNotShared(err)
}

// playerOf works a PC's winnings out backwards from today's. A tournament that
// is not shared moves them, as it does the leaderboard, but is not in the record.
func playerOf(standing store.Standing, records []store.Record) Player {
	p, net := Player{Standing: standing}, standing.Net
	for _, r := range records {
		if r.CharacterID != p.CharacterID || !r.Played {
			continue
		}
		if !slices.Contains(privateKinds, r.Game.Kind) || r.Game.ShareSlug != "" {
			p.Record = append(p.Record, r)
		}
		p.Winnings = append(p.Winnings, Winnings{At: r.Game.CreatedAt, Net: net})
		net -= r.Net
	}
	if n := len(p.Winnings); n > 0 {
		p.Winnings = append(p.Winnings, Winnings{At: p.Winnings[n-1].At, Net: net})
	}
	slices.Reverse(p.Winnings)
	return p
}
