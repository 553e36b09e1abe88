package service

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/store"
)

var errNoUndoneHands = fault.New(fault.NotFound, "No roll of the coming round has been undone.")

// UndoneHands returns a game.Mendable whose open round holds the rolls that undos took out of the coming round.
func (g Games) UndoneHands(ctx context.Context, c *Caller, id string) (game.State, error) {
	current, err := g.read(ctx, c, id)
	if err != nil {
		return nil, err
	}
	history, err := g.service.store.UndoneHistory(ctx, c.Campaign.ID, *current.row, g.kind.Reopen)
	if errors.Is(err, store.ErrNotFound) {
		return nil, errNoUndoneHands
	}
	if err != nil {
		return nil, err
	}
	calls, err := g.undoneCalls(history, current.row.RoundsPlayed+1)
	if err != nil {
		return nil, err
	}
	if !current.State.(game.Mendable).RecallHands(calls) {
		return nil, errNoUndoneHands
	}
	return c.viewer().redactGame(Game{State: current.State}, current.purses, nil).State, nil
}

// undoneCalls decodes the calls that have been undone, in the order in which they were undone.
func (g Games) undoneCalls(history store.History, comingRound int) (calls []game.UndoneCall, err error) {
	undoOf := map[int64]int64{}
	byUndo := map[int64]game.UndoneCall{}
	err = history(func(call store.Call) (err error) {
		undoOf[call.Undoes] = call.Seq
		undo, isUndone := undoOf[call.Seq]
		if isUndone && call.After != nil {
			byUndo[undo], err = g.decodeUndone(call, comingRound)
		}
		return err
	})
	for _, undo := range slices.Sorted(maps.Keys(byUndo)) {
		calls = append(calls, byUndo[undo])
	}
	return calls, err
}

func (g Games) decodeUndone(call store.Call, comingRound int) (undone game.UndoneCall, err error) {
	var beforeErr, afterErr, roundErr error
	undone.Before, beforeErr = g.kind.DecodeState(call.Before)
	undone.After, afterErr = g.kind.DecodeState(call.After)
	index := comingRound - call.Rounds.First
	if index >= 0 && index < len(call.FinishedRounds) {
		undone.Round = g.kind.NewRound()
		roundErr = g.kind.RoundFormat.Decode(call.FinishedRounds[index], undone.Round)
	}
	return undone, cmp.Or(beforeErr, afterErr, roundErr)
}
