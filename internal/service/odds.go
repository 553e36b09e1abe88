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
)

// oddsKey is all that a game's odds depend on. An undo raises the version too.
type oddsKey struct {
	gameID  string
	version int
	// contenders are a pot's, which change with purses that its version knows nothing of.
	contenders string
}

// oddsCaches are two because a cache builds one value at a time, and a pot
// should not wait for a tournament's simulation.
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
	row, p, books, err := g.read(ctx, c, id)
	if err != nil {
		return pot.Odds{}, err
	}
	key := oddsKey{gameID: row.ID, version: row.Version, contenders: fmt.Sprint(p.Contenders(books))}
	return oddsFor(ctx, c, g.service.odds.pots, key, func() pot.Odds { return p.Odds(books) })
}

// Odds returns each remaining seat's chance to win. Callers share the answer, and must not change it.
func (g Tournaments) Odds(ctx context.Context, c *Caller, id string) (tournament.Odds, error) {
	row, t, _, err := g.read(ctx, c, id)
	if err != nil {
		return tournament.Odds{}, err
	}
	return oddsFor(ctx, c, g.service.odds.tournaments, oddsKey{gameID: row.ID, version: row.Version}, t.Odds)
}

// oddsFor returns a game's odds to a caller who may see them, working them out if they are not known.
func oddsFor[O any](ctx context.Context, c *Caller, known *cache.Cache[oddsKey, O], key oddsKey, work func() O) (odds O, err error) {
	if v := c.viewer(); !v.GM && !v.OpenDice {
		return odds, fault.New(fault.Forbidden, "A game's odds give skills away, so they are the game master's unless the campaign has open_dice.")
	}
	if odds, err = known.Get(ctx, key, func() (O, error) { return work(), nil }); err != nil {
		return odds, fault.New(fault.Unavailable, "The server is busy with the odds of other games. Try again shortly.")
	}
	return odds, nil
}
