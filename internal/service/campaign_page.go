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
		campaign.ShareSlug = slug
		w.exemptFromQuota = slug == ""
		change = store.Change{ShareSlug: &slug, Event: &store.Event{Type: "campaign.updated", Summary: w.language().T(message)}}
	}
	return commitAnswer(w, change, viewer{}.redactCampaign(campaign))
}

// SharedCampaign looks up the campaign behind a slug, and its last event. It is cheap enough to call on every request.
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
	// Wins and Losses are the PCs' biggest in a single game.
	Wins, Losses []store.NamedRecord
}

// Player is a PC's line on the leaderboard. Those near the top have their latest games too.
type Player struct {
	store.Standing
	// Record is newest first, and Winnings oldest first.
	Record   []store.Record
	Winnings []Winnings
}

// Winnings is a PC's running total, up to and including the game that was created at At.
type Winnings struct {
	At  time.Time
	Net money.Amount
}

// privateKinds are the kinds of game that stay off the page until they are shared.
var privateKinds = kinds.NamesWhere(func(kind *game.Kind) bool { return kind.Shareable })

// Page reads a shared campaign.
func (s *Service) Page(ctx context.Context, campaignID string) (Page, error) {
	overview, err := s.store.Overview(ctx, store.OverviewQuery{
		CampaignID: campaignID,
		Kinds:      kinds.Names(),
		Private:    privateKinds,
		Games:      12,
		Events:     20,
		Standings:  200,
		Charted:    24,
		Records:    60,
	})
	page := Page{
		Campaign:  viewer{}.redactCampaign(overview.Campaign),
		Playing:   overview.Open,
		Champions: overview.Won,
		Results:   overview.Results,
		Wins:      overview.Wins,
		Losses:    overview.Losses,
	}
	// The store lists games as they were created, which need not be the order in which they were played.
	slices.SortStableFunc(overview.Records, func(a, b store.Record) int { return b.PlayedAt.Compare(a.PlayedAt) })
	for _, standing := range overview.Standings {
		page.Players = append(page.Players, playerOf(standing, overview.Records))
	}
	return page, orNotShared(err)
}

// isPublic reports whether the page may name a game. The store's queries for the page have the same rule.
func isPublic(g store.GameInfo) bool {
	return g.ShareSlug != "" || !slices.Contains(privateKinds, g.Kind) && g.RoundsPlayed > 0
}

// playerOf computes a PC's running totals backwards from the current one. A game that is not public
// counts towards the totals, as it does on the leaderboard, but is left out of the record.
func playerOf(standing store.Standing, records []store.Record) Player {
	player, net := Player{Standing: standing}, standing.Net
	for _, record := range records {
		if record.CharacterID != player.CharacterID {
			continue
		}
		if isPublic(record.Game) {
			player.Record = append(player.Record, record)
		}
		player.Winnings = append(player.Winnings, Winnings{At: record.Game.CreatedAt, Net: net})
		net -= record.Net
	}
	if n := len(player.Winnings); n > 0 {
		player.Winnings = append(player.Winnings, Winnings{At: player.Winnings[n-1].At, Net: net})
	}
	slices.Reverse(player.Winnings)
	return player
}
