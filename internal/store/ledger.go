package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// Transfer moves a positive amount from one account to another, for a reason in words.
type Transfer struct {
	From, To game.Account
	Amount   money.Amount
	Reason   string
}

// Line is a transfer as the ledger has it.
type Line struct {
	Transfer
	Seq, EventSeq    int64
	GameID, GameName string
	At               time.Time
	// Balance is what the purse held afterwards, if the line touches one.
	Balance *money.Amount
}

const lineColumns = `l.seq, l.event_seq, l.from_kind, l.to_kind, coalesce(l.character_id, ''), coalesce(l.game_id, ''), l.amount, l.reason, l.at, l.balance,
	coalesce((SELECT name FROM games WHERE campaign_id = l.campaign_id AND id = l.game_id), '')`

func scanLine(row pgx.Row) (l Line, seq int64, err error) {
	var characterID string
	err = row.Scan(&l.Seq, &l.EventSeq, &l.From.Kind, &l.To.Kind, &characterID, &l.GameID, &l.Amount, &l.Reason, &l.At, &l.Balance, &l.GameName)
	if l.From.Kind == game.PurseAccount {
		l.From.CharacterID = characterID
	} else {
		l.To.CharacterID = characterID
	}
	return l, l.Seq, err
}

// LedgerFilter narrows the ledger. Zero fields let every line through.
type LedgerFilter struct {
	CharacterIDs []string
	GameID       string
}

// Ledger lists a campaign's lines.
func (s *Store) Ledger(ctx context.Context, campaignID string, f LedgerFilter, page Page) (List[Line], error) {
	q := selectFrom(lineColumns, "ledger l").where("campaign_id = ?", campaignID).filter("game_id = ?", f.GameID)
	if len(f.CharacterIDs) == 1 {
		q.where("character_id = ?", f.CharacterIDs[0]) // Unlike ANY, this reads the index in order.
	} else if f.CharacterIDs != nil {
		q.where("character_id = ANY (?)", f.CharacterIDs)
	}
	return history(ctx, s, q, "seq", page, scanLine)
}

// queueLedger writes the transfers as lines, moves the books to match, and returns what that does to purses.
func (c *commit) queueLedger() []PurseChange {
	var changes []PurseChange
	for i, t := range c.Transfers {
		var id string
		var balance *money.Amount
		if change := c.apply(c.books, t); change != nil {
			changes, id, balance = append(changes, *change), change.CharacterID, &change.Balance
		}
		c.insert(`INSERT INTO ledger (campaign_id, seq, event_seq, from_kind, to_kind, character_id, game_id, amount, balance, reason, at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
			c.Campaign.ID, c.Campaign.LedgerSeq+1+int64(i), c.NextEvent(), t.From.Kind, t.To.Kind, orNull(id), orNull(c.Event.GameID), t.Amount, balance, t.Reason, c.Now)
	}
	return sumByPurse(changes)
}
