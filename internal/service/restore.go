package service

import (
	"context"

	"github.com/croupier/croupier/internal/service/saved"
	"github.com/croupier/croupier/internal/store"
)

// AfterRestore readies a database that has been loaded from a backup, before anything else uses it. People may remember
// what happened after the backup was made, so numbers go on from above the floor, and open games take new dice.
// A game that has ended takes them if an undo reopens it.
func AfterRestore(ctx context.Context, st *store.Store, floor store.Floor) (openGames int, err error) {
	campaignIDs, err := st.SkipTo(ctx, floor.Seq)
	if err != nil {
		return 0, err
	}
	for _, campaignID := range campaignIDs {
		if err := commitAsAdmin(ctx, st, store.Load{CampaignID: campaignID}, announceRestore); err != nil {
			return 0, err
		}
		gameIDs, err := st.OpenGameIDs(ctx, campaignID)
		if err != nil {
			return 0, err
		}
		reroll := func(w *write) (store.Change, error) { return rerollAfterRestore(w, floor) }
		for _, gameID := range gameIDs {
			if err := commitAsAdmin(ctx, st, store.Load{CampaignID: campaignID, GameID: gameID}, reroll); err != nil {
				return 0, err
			}
		}
		openGames += len(gameIDs)
	}
	return openGames, nil
}

// commitAsAdmin makes a change with no server running, so there is no quota to check and no stream to wake.
func commitAsAdmin(ctx context.Context, st *store.Store, load store.Load, work func(*write) (store.Change, error)) error {
	tx, err := st.Begin(ctx, load)
	if err != nil {
		return err
	}
	defer tx.End(ctx)
	change, err := work(&write{Tx: tx})
	if err != nil {
		return err
	}
	change.Event.By = store.Admin
	_, err = tx.Commit(ctx, change)
	return err
}

func announceRestore(w *write) (store.Change, error) {
	return store.Change{Event: &store.Event{Type: saved.Restored, Summary: w.language().T("campaign.restored")}}, nil
}

func rerollAfterRestore(w *write, floor store.Floor) (store.Change, error) {
	row := *w.Game
	decoded, err := saved.Decode(&row)
	if err != nil {
		return store.Change{}, err
	}
	event := decoded.RerollAtRandom(&row, floor, w.language(), w.Balances())
	return store.Change{Game: &row, Event: &event}, nil
}
