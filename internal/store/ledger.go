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
	// Other is the character on the other side of a transfer between two purses. Only Ledger sets it.
	Other *Counterparty
}

// Counterparty is a character as it is today.
type Counterparty struct {
	ID, Name string
	Kind     game.CharacterKind
}

const lineColumns = `l.seq, l.event_seq, l.from_kind, l.to_kind, coalesce(l.character_id, ''), coalesce(l.game_id, ''),
	l.amount, l.reason, l.at, l.balance,
	coalesce((SELECT name FROM games WHERE campaign_id = $1 AND id = l.game_id), '')`

// otherColumn finds Line.Other. A transfer between purses is two lines in a row: into transit, and out of it.
const otherColumn = `CASE WHEN 'transfer' IN (l.from_kind, l.to_kind) THEN (
	SELECT json_build_object('ID', id, 'Name', name, 'Kind', kind) FROM characters WHERE campaign_id = $1 AND id = (
		SELECT character_id FROM ledger o WHERE o.campaign_id = $1 AND o.event_seq = l.event_seq
			AND o.seq = l.seq + CASE l.to_kind WHEN 'transfer' THEN 1 ELSE -1 END)) END`

func scanLine(row pgx.Row, more ...any) (l Line, seq int64, err error) {
	var characterID string
	fields := []any{
		&l.Seq, &l.EventSeq, &l.From.Kind, &l.To.Kind, &characterID, &l.GameID,
		&l.Amount, &l.Reason, &l.At, &l.Balance, &l.GameName,
	}
	err = row.Scan(append(fields, more...)...)
	l.From, l.To = accounts(l.From.Kind, l.To.Kind, characterID)
	return l, l.Seq, err
}

// accounts are the two sides of a line, of which one may be a character's purse.
func accounts(from, to game.AccountKind, characterID string) (game.Account, game.Account) {
	if from == game.PurseAccount {
		return game.Purse(characterID), game.Account{Kind: to}
	}
	return game.Account{Kind: from}, game.Account{Kind: to, CharacterID: characterID}
}

// LedgerFilter narrows the ledger. Zero fields let every line through.
type LedgerFilter struct {
	CharacterIDs []string
	GameID       string
}

// Ledger lists a campaign's lines.
func (s *Store) Ledger(ctx context.Context, campaignID string, f LedgerFilter, page Page) (List[Line], error) {
	q := selectFrom(lineColumns+", "+otherColumn, "ledger l").where("campaign_id = ?", campaignID).
		filter("game_id = ?", f.GameID)
	if len(f.CharacterIDs) == 1 {
		q.where("character_id = ?", f.CharacterIDs[0]) // Unlike ANY, this reads the index in order.
	} else if f.CharacterIDs != nil {
		q.where("character_id = ANY (?)", f.CharacterIDs)
	}
	return listHistory(ctx, s, q, "seq", page, func(row pgx.Row) (Line, int64, error) {
		var other *Counterparty
		line, seq, err := scanLine(row, &other)
		line.Other = other
		return line, seq, err
	})
}

const lineRowColumns = "campaign_id, seq, event_seq, from_kind, to_kind, game_id, amount, reason, at, character_id, balance"

var insertLine = insertInto("ledger", lineRowColumns)

// lineRow returns a transfer's row in the ledger. purse is nil if the transfer touched no purse.
func lineRow(campaignID string, seq, eventSeq int64, gameID string, at time.Time, t Transfer, purse *PurseChange) []any {
	row := []any{campaignID, seq, eventSeq, string(t.From.Kind), string(t.To.Kind), orNull(gameID), t.Amount, t.Reason, at}
	if purse == nil {
		return append(row, nil, nil)
	}
	return append(row, purse.CharacterID, purse.Balance)
}

// queueLedger writes the transfers as lines, moves the balances to match, and returns what that does to purses.
func (c *commit) queueLedger() []PurseChange {
	var changes []PurseChange
	for i, t := range c.Transfers {
		change := c.Purses.apply(c.balances, t)
		if change != nil {
			changes = append(changes, *change)
		}
		seq := c.Campaign.LedgerSeq + 1 + int64(i)
		c.insert(insertLine, lineRow(c.Campaign.ID, seq, c.NextEvent(), c.Event.GameID, c.Now, t, change)...)
	}
	return sumByPurse(changes)
}
