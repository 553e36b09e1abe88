package service

import (
	"context"

	"github.com/croupier/croupier/internal/conc/cache"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/game/session"
	"github.com/croupier/croupier/internal/game/tournament"
)

const (
	// oddsBytes bounds each cache of odds, to some 200 of the largest tournaments.
	oddsBytes     = 4 << 20
	seatOddsBytes = 16
	// With more seats than this still in, a tournament's odds are large work.
	smallField = 16
)

// oddsKey is all that a game's odds depend on.
type oddsKey struct {
	campaignID, gameID, form string
	// lastEvent stands for the form until a tournament has been read.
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

// Odds returns those of the next hour.
func (g Sessions) Odds(ctx context.Context, c *Caller, id string) (session.Odds, error) {
	_, s, _, err := g.read(ctx, c, id)
	if err != nil {
		return session.Odds{}, err
	}
	if !c.viewer().seesDice(s.Seat.CharacterID) {
		return session.Odds{}, errOddsHidden
	}
	return s.Odds(s.Seat.LuckTry(), s.Seat.GamblingTry()), nil
}

// Odds returns each seat's chance to win a fresh round. Callers share the answer, and must not change it.
func (g Pots) Odds(ctx context.Context, c *Caller, id string) (pot.Odds, error) {
	row, p, purses, err := g.read(ctx, c, id)
	if err != nil {
		return pot.Odds{}, err
	}
	if !c.viewer().seesOdds() {
		return pot.Odds{}, errOddsHidden
	}
	return g.service.odds.ofPot(ctx, c, row.ID, p, purses.Books())
}

func (o oddsCaches) ofPot(ctx context.Context, c *Caller, id string, p *pot.Pot, books game.Books) (pot.Odds, error) {
	// The answer also lists the seats that sit out.
	key := oddsKey{campaignID: c.Campaign.ID, gameID: id, form: game.Form(p.Form(books), p.Status, p.AllSeats())}
	return o.pots.Get(ctx, c.Campaign.ID, key, func(context.Context, bool) (pot.Odds, error) { return p.Odds(books), nil })
}

func potChances(ctx context.Context, o oddsCaches, c *Caller, id string, p *pot.Pot, books game.Books) (tournament.Odds, error) {
	odds, err := o.ofPot(ctx, c, id, p, books)
	return tournament.Odds{Method: tournament.Exact, Seats: odds.Seats}, err
}

// Odds returns each remaining seat's chance to win. Callers share the answer, and must not change it.
// The tournament is read only when its turn comes, so those who wait hold no copy of it.
func (g Tournaments) Odds(ctx context.Context, c *Caller, id string) (tournament.Odds, error) {
	if !c.viewer().seesOdds() {
		return tournament.Odds{}, errOddsHidden
	}
	known, asked := g.service.odds.tournaments, oddsKey{campaignID: c.Campaign.ID, gameID: id, lastEvent: c.Campaign.EventSeq}
	return known.Get(ctx, c.Campaign.ID, asked, func(ctx context.Context, large bool) (tournament.Odds, error) {
		_, t, _, err := g.read(ctx, c, id)
		if err != nil {
			return tournament.Odds{}, err
		}
		key := oddsKey{campaignID: c.Campaign.ID, gameID: id, form: t.Form(nil)}
		if odds, ok := known.LookUp(key); ok {
			return odds, nil
		}
		odds, err := workOut(t, large)
		if err == nil {
			odds = known.Add(key, odds)
		}
		return odds, err
	})
}

func tournamentChances(ctx context.Context, o oddsCaches, c *Caller, id string, t *tournament.Tournament, _ game.Books) (tournament.Odds, error) {
	key := oddsKey{campaignID: c.Campaign.ID, gameID: id, form: t.Form(nil)}
	odds, err := o.tournaments.Get(ctx, c.Campaign.ID, key, func(_ context.Context, large bool) (tournament.Odds, error) { return workOut(t, large) })
	return odds.AtMost(), err
}

func workOut(t *tournament.Tournament, large bool) (tournament.Odds, error) {
	if !large && playing(t.AllSeats()) > smallField {
		return tournament.Odds{}, cache.ErrLarge
	}
	return t.Odds(), nil
}

func playing(seats []*game.Seat) (count int) {
	for _, seat := range seats {
		if seat.Status == game.Playing {
			count++
		}
	}
	return count
}

var errOddsHidden = fault.New(fault.Forbidden, "A game's odds give skills away, so they are the game master's unless the campaign has open_dice.")
