package store

import (
	"cmp"
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// Line is a transfer as the ledger has it.
type Line struct {
	game.Transfer
	Seq, EventSeq int64
	GameID        string
	At            time.Time
}

const lineColumns = "l.seq, l.event_seq, l.from_kind, l.to_kind, coalesce(l.character_id, ''), coalesce(l.game_id, ''), l.amount, l.reason, l.at"

func scanLine(row pgx.Row) (l Line, seq int64, err error) {
	var characterID string
	err = row.Scan(&l.Seq, &l.EventSeq, &l.From.Kind, &l.To.Kind, &characterID, &l.GameID, &l.Amount, &l.Reason, &l.At)
	if l.From.Kind == game.PurseAccount {
		l.From.CharacterID = characterID
	} else {
		l.To.CharacterID = characterID
	}
	return l, l.Seq, err
}

// LedgerFilter narrows the ledger. Empty fields let every line through.
type LedgerFilter struct{ CharacterID, GameID string }

// Ledger lists the lines that a viewer may see.
func (s *Store) Ledger(ctx context.Context, campaignID string, v game.Viewer, f LedgerFilter, page Page) (List[Line], error) {
	q := selectFrom(lineColumns, "ledger l").where("campaign_id = ?", campaignID).
		filter("character_id = ?", f.CharacterID).filter("game_id = ?", f.GameID)
	if !v.GM {
		q.where("character_id = ANY (?)", v.CharacterIDs)
	}
	return history(ctx, s, q, "seq", page, scanLine)
}

const pursesSQL = `SELECT key, array_agg(c.id), array_agg(c.balance), array_agg(c.on_credit)
	FROM seats s JOIN characters c ON c.id = s.character_id WHERE s.game_id = key`

func scanPurses(row pgx.Row) (gameID string, books game.Books, err error) {
	var ids []string
	var balances []money.Amount
	var onCredit []bool
	if err = row.Scan(&gameID, &ids, &balances, &onCredit); err != nil {
		return "", nil, err
	}
	books = make(game.Books, len(ids))
	for i, id := range ids {
		books[game.Purse(id)] = game.Funds{Balance: balances[i], Limited: !onCredit[i]}
	}
	return gameID, books, nil
}

// Purses reads the funds of the characters seated in a game. Callers share them, and must not change them.
func (s *Store) Purses(ctx context.Context, gameID string) (game.Books, error) {
	books, _, err := s.purses.Get(ctx, gameID)
	return books, err
}

// Books returns the funds of every account that the change has loaded.
func (tx *Tx) Books() game.Books {
	books := make(game.Books, len(tx.Characters)+4)
	for id, c := range tx.Characters {
		books[game.Purse(id)] = game.Funds{Balance: c.Balance, Limited: !c.OnCredit}
	}
	books[game.House] = game.Funds{Balance: tx.Campaign.House}
	books[game.Guests] = game.Funds{Balance: tx.Campaign.Guests}
	books[game.Outside] = game.Funds{Balance: tx.Campaign.Outside}
	if tx.Game != nil {
		books[game.Escrow] = game.Funds{Balance: tx.Game.Escrow, Limited: true}
	}
	return books
}

// balance returns where the change keeps an account's balance.
func (tx *Tx) balance(account game.Account) *money.Amount {
	switch account.Kind {
	case game.PurseAccount:
		return &tx.Characters[account.CharacterID].Balance
	case game.GameAccount:
		return &tx.Game.Escrow
	case game.HouseAccount:
		return &tx.Campaign.House
	case game.GuestsAccount:
		return &tx.Campaign.Guests
	default:
		return &tx.Campaign.Outside
	}
}

// post writes an event's transfers into the ledger and moves the balances to
// match. Each purse gets one update, with its final balance, because the CHECK
// against overdrafts cannot be put off until the commit.
func (tx *Tx) post(e Event, transfers []game.Transfer) {
	touched := map[string]bool{}
	for _, t := range transfers {
		*tx.balance(t.From) -= t.Amount
		*tx.balance(t.To) += t.Amount
		characterID := cmp.Or(t.From.CharacterID, t.To.CharacterID)
		if characterID != "" {
			touched[characterID] = true
		}
		tx.Campaign.LedgerSeq++
		tx.writes.Queue(`INSERT INTO ledger (campaign_id, seq, event_seq, from_kind, to_kind, character_id, game_id, amount, reason, at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)`,
			tx.Campaign.ID, tx.Campaign.LedgerSeq, e.Seq, t.From.Kind, t.To.Kind, orNull(characterID), orNull(e.GameID), t.Amount, t.Reason, e.At)
	}
	for id := range touched {
		tx.writes.Queue("UPDATE characters SET balance = $2 WHERE id = $1", id, tx.Characters[id].Balance)
	}
}
