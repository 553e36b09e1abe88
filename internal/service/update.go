package service

import (
	"context"
	"errors"
	"slices"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/store"
)

// Update is a game after an action, with what the action did.
type Update[S State, R Round] struct {
	Game[S]
	NewRounds []R           `json:"new_rounds,omitempty"`
	Purses    []PurseChange `json:"purses,omitempty"`
}

// PurseChange is what an action did to one purse. Balance is nil if it is hidden.
type PurseChange struct {
	CharacterID string        `json:"character_id"`
	Change      money.Amount  `json:"change"`
	Balance     *money.Amount `json:"balance,omitempty"`
}

func newUpdate[S State, R Round](v viewer, g Game[S], seated store.Purses, rounds []R, changes []store.PurseChange) Update[S, R] {
	return Update[S, R]{Game: redact(v, g, seated, rounds), NewRounds: rounds, Purses: v.redactPurses(changes)}
}

// receipt is kept in place of an Update. It has only what the log cannot bring back.
type receipt struct {
	OpenDice  bool   `json:"open_dice,omitempty"`
	ShareSlug string `json:"share_slug,omitempty"`
	Cuts      int    `json:"cuts,omitempty"`
	Rerolls   int    `json:"rerolls,omitempty"`
	Revealed  bool   `json:"revealed,omitempty"`
	DiceKnown bool   `json:"dice_known,omitempty"`
	// Recast are the seats whose characters were no longer of the seat's kind.
	Recast []int `json:"recast,omitempty"`
	// These two are kept where they depended on the purses.
	WaitingFor []game.Wait `json:"waiting_for,omitempty"`
	SittingOut []int       `json:"sitting_out,omitempty"`
}

const receiptFormat store.Format[receipt] = 2

func (g Games[S, R]) receiptFor(c *Caller, after Game[S], seated store.Purses) receipt {
	f := after.Info.Fairness
	r := receipt{OpenDice: c.Campaign.OpenDice, ShareSlug: after.Info.ShareSlug, Cuts: f.Cuts, Rerolls: f.Rerolls, Revealed: f.Revealed}
	r.DiceKnown = after.Info.DiceKnown()
	if g.waitsOnPurses {
		r.WaitingFor, r.SittingOut = after.WaitingFor, after.SittingOut
	}
	for _, seat := range after.State.AllSeats() {
		if seat.CharacterID != "" && seated[seat.CharacterID].Kind != seat.Kind {
			r.Recast = append(r.Recast, seat.Number)
		}
	}
	return r
}

// replayOr gives a repeated request its first answer again. Any other error it returns.
func (g Games[S, R]) replayOr(ctx context.Context, c *Caller, err error) (none Update[S, R], _ error) {
	kept, ok := errors.AsType[repeated](err)
	if !ok || !receiptFormat.Holds(kept.Body) {
		return replayOr[Update[S, R]](err)
	}
	r, err := receiptFormat.Decode(kept.Body)
	if err != nil {
		return none, err
	}
	then, err := g.asItWas(ctx, c, kept.Kept, r)
	if err != nil {
		return none, err
	}
	var event store.Event
	var stored [][]byte
	if kept.Changed {
		if event, stored, err = g.service.store.Outcome(ctx, c.Campaign.ID, kept.Seq); err != nil {
			return none, err
		}
	}
	rounds, err := g.roundFormat.DecodeAll(stored)

	v, seated := c.viewer(), store.Purses{}
	v.openDice = r.OpenDice
	for _, seat := range then.State.AllSeats() {
		kind := game.NPC
		if (seat.Kind == game.PC) != slices.Contains(r.Recast, seat.Number) {
			kind = game.PC
		}
		seated[seat.CharacterID] = store.Purse{Kind: kind}
	}
	for i, purse := range event.Purses {
		if then, sat := seated[purse.CharacterID]; sat {
			event.Purses[i].Kind = then.Kind
		}
	}
	return newUpdate(v, then, seated, rounds, event.Purses), err
}

// asItWas brings a game back as it stood when a request was first answered.
func (g Games[S, R]) asItWas(ctx context.Context, c *Caller, kept *store.Kept, r receipt) (then Game[S], err error) {
	row, err := g.service.store.GameAt(ctx, c.Campaign.ID, kept.GameID, kept.Seq, g.reopen)
	if err != nil {
		return then, orNoSuch(g.kind, err)
	}
	if then.State, err = g.open(row); err != nil {
		return then, err
	}
	progress := then.State.SoFar()
	row.Status, row.RoundsPlayed, row.ShareSlug = progress.Status, progress.RoundsPlayed, r.ShareSlug
	row.Fairness.Cuts, row.Fairness.Rerolls, row.Fairness.Revealed = r.Cuts, r.Rerolls, r.Revealed
	row.SeenRound = 0
	if r.DiceKnown {
		row.SeenRound = progress.NextRound()
	}
	if then = newGame(row, then.State, nil); g.waitsOnPurses {
		then.WaitingFor, then.SittingOut = r.WaitingFor, r.SittingOut
	}
	return then, nil
}
