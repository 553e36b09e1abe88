package service

import (
	"context"
	"fmt"
	"strings"

	"github.com/croupier/croupier/internal/conc/cache"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
)

const (
	// oddsBytes bounds the cache of odds, to some 200 of the largest tournaments.
	oddsBytes     = 4 << 20
	seatOddsBytes = 16
)

// oddsKey names all that a game's odds depend on: either its fingerprint and its seats, or before it has been read, its campaign's stamp.
type oddsKey struct {
	campaignID, gameID, kind string
	fingerprint              string
	stamp                    int64
}

func newOddsCache() *cache.Cache[oddsKey, game.Odds] {
	return cache.New[oddsKey](oddsBytes, func(o game.Odds) int { return cap(o.Seats) * seatOddsBytes })
}

func oddsKeyOf(c *Caller, id string, contest game.Contest, books game.Balances) oddsKey {
	// The odds also list the seats that have no chance, which the game's own fingerprint may leave out.
	var text strings.Builder
	fmt.Fprint(&text, contest.OddsFingerprint(books), contest.CurrentProgress().Status)
	for _, seat := range contest.AllSeats() {
		text.WriteString(string(seat.Status))
	}
	return oddsKey{campaignID: c.Campaign.ID, gameID: id, fingerprint: game.Fingerprint(text.String())}
}

var errOddsHidden = fault.New(fault.Forbidden,
	"A game's odds give skills away, so they are the game master's unless the campaign has open_dice.")

// Odds returns each seat's chance to win a contest. Callers share the answer, and must not change it.
// The game is read only once its turn to be worked out has come, so those who wait hold no copy of it.
func (g Games) Odds(ctx context.Context, c *Caller, id string) (game.Odds, error) {
	if !c.viewer().seesOdds() {
		return game.Odds{}, errOddsHidden
	}
	known := g.service.odds
	unread := oddsKey{campaignID: c.Campaign.ID, gameID: id, kind: g.kind.Name, stamp: c.Campaign.Stamp}
	return known.Get(ctx, c.Campaign.ID, unread, func(ctx context.Context, mayBeSlow bool) (game.Odds, error) {
		l, err := g.read(ctx, c, id)
		if err != nil {
			return game.Odds{}, err
		}
		contest, books := l.State.(game.Contest), l.purses.Balances()
		key := oddsKeyOf(c, id, contest, books)
		if odds, ok := known.LookUp(key); ok {
			return odds, nil
		}
		odds, err := workOutOdds(contest, books, mayBeSlow)
		if err == nil {
			odds = known.Add(key, odds)
		}
		return odds, err
	})
}

// oddsForPricing returns the chances on which bets are priced.
func (s *Service) oddsForPricing(ctx context.Context, c *Caller, id string, contest game.Contest, books game.Balances) (game.Odds, error) {
	odds, err := s.odds.Get(ctx, c.Campaign.ID, oddsKeyOf(c, id, contest, books), func(_ context.Context, mayBeSlow bool) (game.Odds, error) {
		return workOutOdds(contest, books, mayBeSlow)
	})
	return odds.ForPricing(), err
}

func workOutOdds(contest game.Contest, books game.Balances, mayBeSlow bool) (game.Odds, error) {
	if contest.OddsAreSlow() && !mayBeSlow {
		return game.Odds{}, cache.ErrLarge
	}
	return contest.Odds(books), nil
}
