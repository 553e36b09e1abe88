package service

import (
	"context"
	"fmt"

	"github.com/croupier/croupier/internal/conc/cache"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/game/tournament"
)

const (
	// oddsBytes bounds each cache of odds, to some 200 of the largest tournaments.
	oddsBytes     = 4 << 20
	seatOddsBytes = 16
	// With more seats than this still in, a tournament's odds are large work.
	smallField = 16
)

// oddsKey is all that a game's odds depend on. An undo raises the version too.
type oddsKey struct {
	campaignID, gameID string
	version            int
	// contenders are a pot's, which change with purses that its version knows nothing of.
	contenders string
	// lastEvent stands for the version until a tournament has been read.
	lastEvent int64
}

type oddsCaches struct {
	pots        *cache.Cache[oddsKey, pot.Odds]
	tournaments *cache.Cache[oddsKey, tournament.Odds]
}

func newOddsCaches() oddsCaches {
	size := func(seats []game.SeatOdds) int { return cap(seats) * seatOddsBytes }
	return oddsCaches{
		pots:        cache.New[oddsKey](oddsBytes, func(o pot.Odds) int { return size(o.Seats) }),
		tournaments: cache.New[oddsKey](oddsBytes, func(o tournament.Odds) int { return size(o.Seats) }),
	}
}

// Odds returns each seat's chance to win a fresh round. Callers share the answer, and must not change it.
func (g Pots) Odds(ctx context.Context, c *Caller, id string) (pot.Odds, error) {
	row, p, purses, err := g.read(ctx, c, id)
	if err != nil {
		return pot.Odds{}, err
	}
	if err := c.checkSeesOdds(); err != nil {
		return pot.Odds{}, err
	}
	books := purses.Books()
	key := oddsKey{gameID: row.ID, version: row.Version, campaignID: c.Campaign.ID, contenders: fmt.Sprint(p.Contenders(books))}
	return g.service.odds.pots.Get(ctx, c.Campaign.ID, key, func(context.Context, bool) (pot.Odds, error) { return p.Odds(books), nil })
}

// Odds returns each remaining seat's chance to win. Callers share the answer, and must not change it.
// The tournament is read only when its turn comes, so those who wait hold no copy of it.
func (g Tournaments) Odds(ctx context.Context, c *Caller, id string) (tournament.Odds, error) {
	if err := c.checkSeesOdds(); err != nil {
		return tournament.Odds{}, err
	}
	known, asked := g.service.odds.tournaments, oddsKey{campaignID: c.Campaign.ID, gameID: id, lastEvent: c.Campaign.EventSeq, version: -1}
	return known.Get(ctx, c.Campaign.ID, asked, func(ctx context.Context, large bool) (tournament.Odds, error) {
		row, t, _, err := g.read(ctx, c, id)
		if err != nil {
			return tournament.Odds{}, err
		}
		key := oddsKey{campaignID: c.Campaign.ID, gameID: id, version: row.Version}
		if odds, ok := known.LookUp(key); ok {
			return odds, nil
		}
		if !large && playing(t.AllSeats()) > smallField {
			return tournament.Odds{}, cache.ErrLarge
		}
		return known.Add(key, t.Odds()), nil
	})
}

func playing(seats []*game.Seat) (count int) {
	for _, seat := range seats {
		if seat.Status == game.Playing {
			count++
		}
	}
	return count
}

func (c *Caller) checkSeesOdds() error {
	if !c.viewer().seesOdds() {
		return fault.New(fault.Forbidden, "A game's odds give skills away, so they are the game master's unless the campaign has open_dice.")
	}
	return nil
}
