package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// Purse is no more of a character than play needs.
type Purse struct {
	game.Funds
	Kind game.CharacterKind
}

// Purses are by character id.
type Purses map[string]Purse

// Books returns the purses' funds.
func (p Purses) Books() game.Books {
	books := make(game.Books, len(p)+4)
	for id, purse := range p {
		books[game.Purse(id)] = purse.Funds
	}
	return books
}

// purseArrays gathers the purses of some characters c, as an array for each column.
const purseArrays = `array_agg(c.id) AS ids, array_agg(c.kind) AS kinds, array_agg(c.balance) AS balances,
	array_agg(c.on_credit) AS on_credits, array_agg(c.credit_limit) AS credit_limits`

// purseColumns is what purseArrays is read into.
type purseColumns struct {
	ids, kinds []string
	balances   []money.Amount
	onCredit   []bool
	limits     []*money.Amount
}

func (c *purseColumns) fields() []any {
	return []any{&c.ids, &c.kinds, &c.balances, &c.onCredit, &c.limits}
}

func (c *purseColumns) purses() Purses {
	purses := make(Purses, len(c.ids))
	for i, id := range c.ids {
		purses[id] = Character{Kind: game.CharacterKind(c.kinds[i]), Balance: c.balances[i], OnCredit: c.onCredit[i], CreditLimit: c.limits[i]}.Purse()
	}
	return purses
}

// PurseChange is what an event did to one purse. Kind is its character's today.
type PurseChange struct {
	CharacterID     string
	Kind            game.CharacterKind
	Change, Balance money.Amount
}

// PurseChanges returns what some transfers will do to the snapshot's purses.
func (s *Snapshot) PurseChanges(transfers []Transfer) []PurseChange {
	var changes []PurseChange
	books := s.Books()
	for _, t := range transfers {
		if change := s.Purses.apply(books, t); change != nil {
			changes = append(changes, *change)
		}
	}
	return sumByPurse(changes)
}

// apply moves the books by a transfer, and returns what that did to a purse, if it touched one.
func (p Purses) apply(books game.Books, t Transfer) *PurseChange {
	books.Move(t.From, t.To, t.Amount)
	id, change := t.To.CharacterID, t.Amount
	if id == "" {
		id, change = t.From.CharacterID, -t.Amount
	}
	if id == "" {
		return nil
	}
	return &PurseChange{CharacterID: id, Kind: p[id].Kind, Change: change, Balance: books[game.Purse(id)].Balance}
}

// sumByPurse adds up changes, each purse's in the place of its first.
func sumByPurse(changes []PurseChange) (sums []PurseChange) {
	index := map[string]int{}
	for _, change := range changes {
		if i, listed := index[change.CharacterID]; listed {
			sums[i].Change, sums[i].Balance = sums[i].Change+change.Change, change.Balance
		} else {
			index[change.CharacterID], sums = len(sums), append(sums, change)
		}
	}
	return sums
}

// readPurseChanges fills in the events' purses from their ledger lines.
func (s *Store) readPurseChanges(ctx context.Context, campaignID string, events []Event) error {
	var indexes []int
	var befores, afters []int64
	for i, e := range events {
		if e.ledgerAfter > e.ledgerBefore {
			indexes, befores, afters = append(indexes, i), append(befores, e.ledgerBefore), append(afters, e.ledgerAfter)
		}
	}
	if len(indexes) == 0 {
		return nil
	}
	// The OFFSET has each range read from the index, however small the ledger was when this was planned.
	rows, _ := s.pool.Query(ctx, `SELECT e.i, l.character_id, l.kind, l.change, l.balance
		FROM unnest($2::integer[], $3::bigint[], $4::bigint[]) e (i, before, after), LATERAL (
			SELECT seq, character_id, balance, CASE to_kind WHEN 'purse' THEN amount ELSE -amount END AS change,
				(SELECT kind FROM characters WHERE campaign_id = $1 AND id = character_id)
			FROM ledger WHERE campaign_id = $1 AND seq > e.before AND seq <= e.after AND balance IS NOT NULL OFFSET 0) l
		ORDER BY l.seq`, campaignID, indexes, befores, afters)
	var i int
	var change PurseChange
	_, err := pgx.ForEachRow(rows, []any{&i, &change.CharacterID, &change.Kind, &change.Change, &change.Balance}, func() error {
		events[i].Purses = append(events[i].Purses, change)
		return nil
	})
	for _, i := range indexes {
		events[i].Purses = sumByPurse(events[i].Purses)
	}
	return err
}

// queuePurses gives each character one update, with its final balance, because
// the CHECK against overdrafts cannot be put off until the commit.
func (c *commit) queuePurses(purses []PurseChange, totals map[string]Totals) {
	for _, purse := range purses {
		if _, listed := totals[purse.CharacterID]; !listed {
			totals[purse.CharacterID] = Totals{}
		}
	}
	for id, added := range totals {
		c.batch.Queue("UPDATE characters SET balance = $3, net = net + $4, games = games + $5, wins = wins + $6 WHERE campaign_id = $1 AND id = $2",
			c.Campaign.ID, id, c.books[game.Purse(id)].Balance, added.Net, added.Games, added.TournamentWins)
	}
}
