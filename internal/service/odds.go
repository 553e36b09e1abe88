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

// oddsKey identifies everything that a game's odds depend on. A key has either the game's fingerprint or, so that the
// cache can be asked without reading the game, the campaign's stamp.
type oddsKey struct {
	campaignID, gameID, kind string
	fingerprint              string
	stamp                    int64
}

func newOddsCache() *cache.Cache[oddsKey, game.Odds] {
	return cache.New[oddsKey](oddsBytes, func(o game.Odds) int { return cap(o.Seats) * seatOddsBytes })
}

func oddsKeyOf(c *Caller, id string, contest game.Contest, balances game.Balances) oddsKey {
	// The odds also list the seats that have no chance, which the game's own fingerprint may leave out.
	var text strings.Builder
	fmt.Fprint(&text, contest.OddsFingerprint(balances), contest.CurrentProgress().Status)
	for _, seat := range contest.AllSeats() {
		text.WriteString(string(seat.Status))
	}
	return oddsKey{campaignID: c.Campaign.ID, gameID: id, fingerprint: game.Fingerprint(text.String())}
}

var errOddsHidden = fault.New(fault.Forbidden,
	"A game's odds give skills away, so they are the game master's unless the campaign has open_dice.")

// Odds returns each seat's chance to win a contest. Callers share the answer, and must not change it.
// The game is read only when the computation leaves the queue, so waiting requests hold no copy of it.
func (g Games) Odds(ctx context.Context, c *Caller, id string) (game.Odds, error) {
	if !c.viewer().seesOdds() {
		return game.Odds{}, errOddsHidden
	}
	cached := g.service.odds
	stampKey := oddsKey{campaignID: c.Campaign.ID, gameID: id, kind: g.kind.Name, stamp: c.Campaign.Stamp}
	return cached.Get(ctx, c.Campaign.ID, stampKey, func(ctx context.Context, mayBeLarge bool) (game.Odds, error) {
		current, err := g.read(ctx, c, id)
		if err != nil {
			return game.Odds{}, err
		}
		contest, balances := current.State.(game.Contest), current.purses.Balances()
		key := oddsKeyOf(c, id, contest, balances)
		if odds, ok := cached.LookUp(key); ok {
			return odds, nil
		}
		odds, err := computeOdds(contest, balances, mayBeLarge)
		if err == nil {
			odds = cached.Add(key, odds)
		}
		return odds, err
	})
}

// oddsForPricing returns the chances on which bets are priced.
func (s *Service) oddsForPricing(
	ctx context.Context, c *Caller, id string, contest game.Contest, balances game.Balances,
) (game.Odds, error) {
	key := oddsKeyOf(c, id, contest, balances)
	odds, err := s.odds.Get(ctx, c.Campaign.ID, key, func(_ context.Context, mayBeLarge bool) (game.Odds, error) {
		return computeOdds(contest, balances, mayBeLarge)
	})
	return odds.ForPricing(), err
}

func computeOdds(contest game.Contest, balances game.Balances, mayBeLarge bool) (game.Odds, error) {
	if contest.OddsAreSlow() && !mayBeLarge {
		return game.Odds{}, cache.ErrLarge
	}
	return contest.Odds(balances), nil
}
