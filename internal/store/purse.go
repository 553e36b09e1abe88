package store

import (
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// Purse is the part of a character that play needs.
type Purse struct {
	game.Funds
	Kind game.CharacterKind
}

// Purses are by character id.
type Purses map[string]Purse

// Balances returns the purses' funds.
func (p Purses) Balances() game.Balances {
	balances := make(game.Balances, len(p))
	for id, purse := range p {
		balances[game.Purse(id)] = purse.Funds
	}
	return balances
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
		purses[id] = Character{
			Kind:        game.CharacterKind(c.kinds[i]),
			Balance:     c.balances[i],
			OnCredit:    c.onCredit[i],
			CreditLimit: c.limits[i],
		}.Purse()
	}
	return purses
}

// PurseChange is what an event did to one purse. Kind is the character's current kind.
type PurseChange struct {
	CharacterID     string
	Kind            game.CharacterKind
	Change, Balance money.Amount
}

// PurseChanges returns what some transfers will do to the snapshot's purses.
func (s *Snapshot) PurseChanges(transfers []Transfer) []PurseChange {
	var changes []PurseChange
	balances := s.Balances()
	for _, t := range transfers {
		if change := s.Purses.apply(balances, t); change != nil {
			changes = append(changes, *change)
		}
	}
	return sumByPurse(changes)
}

// apply moves the balances by a transfer, and returns what that did to a purse, if it touched one.
func (p Purses) apply(balances game.Balances, t Transfer) *PurseChange {
	balances.Move(t.From, t.To, t.Amount)
	id, change := t.To.CharacterID, t.Amount
	if id == "" {
		id, change = t.From.CharacterID, -t.Amount
	}
	if id == "" {
		return nil
	}
	return &PurseChange{CharacterID: id, Kind: p[id].Kind, Change: change, Balance: balances[game.Purse(id)].Balance}
}

// sumByPurse merges each purse's changes into one, in order of first appearance.
func sumByPurse(changes []PurseChange) (sums []PurseChange) {
	index := map[string]int{}
	for _, change := range changes {
		if i, listed := index[change.CharacterID]; listed {
			sums[i].Change += change.Change
			sums[i].Balance = change.Balance
		} else {
			index[change.CharacterID] = len(sums)
			sums = append(sums, change)
		}
	}
	return sums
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
		c.batch.Queue(`UPDATE characters SET balance = $3, net = net + $4, games = games + $5, wins = wins + $6
			WHERE campaign_id = $1 AND id = $2`,
			c.Campaign.ID, id, c.balances[game.Purse(id)].Balance, added.Net, added.Games, added.TournamentWins)
	}
}
