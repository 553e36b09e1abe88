package service

import (
	"cmp"
	"context"
	"reflect"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/store"
)

// Character is a character as one caller sees it.
type Character struct {
	store.Character
	BalanceHidden bool `json:"balance_hidden,omitempty"`
}

func (c *Caller) see(character store.Character) Character {
	seen, viewer := Character{Character: character}, c.viewer()
	if !viewer.Runs(character.ID) {
		seen.Balance, seen.BalanceHidden = 0, true
	}
	if !viewer.SeesDice(character.ID) {
		seen.Skills = game.Skills{}
	}
	return seen
}

// record appends an event about a character. Everyone reads events, so an NPC goes unnamed.
func record(tx *store.Tx, character *store.Character, verb, predicate string, transfers []game.Transfer) {
	name := character.Name
	if character.Kind == game.NPC {
		name = "A character"
	}
	tx.Record(store.Event{Type: "character." + verb, CharacterID: character.ID, Summary: name + " " + predicate}, transfers, nil)
}

// CreateCharacter adds a character, whose balance comes from outside.
func (s *Service) CreateCharacter(ctx context.Context, c *Caller, character store.Character) (Character, error) {
	return write(ctx, s, c, store.Load{}, func(tx *store.Tx) (Character, error) {
		opening := character.Balance
		character.ID, character.CreatedAt, character.Balance = store.NewID("chr"), tx.Now, 0
		if err := tx.SaveCharacter(&character); err != nil {
			return Character{}, err
		}
		transfers, err := fund(tx, &character, opening, "opening balance")
		if err != nil {
			return Character{}, fault.Under(err, "/balance")
		}
		record(tx, &character, "created", "joins the campaign.", transfers)
		return c.see(character), nil
	})
}

// fund returns the transfer that adds an amount to a purse from outside, or takes it away.
func fund(tx *store.Tx, character *store.Character, amount money.Amount, reason string) ([]game.Transfer, error) {
	step, purse := game.Step{Books: tx.Books()}, game.Purse(character.ID)
	format := tx.Campaign.Currency.Format
	if step.Books.Affordable(purse, -amount) < -amount {
		return nil, fault.New(fault.InsufficientFunds, "%s has %s, and cannot go below zero without on_credit.", character.Name, format(character.Balance))
	}
	if money.Abs(amount) > money.MaxAmount {
		return nil, fault.New(fault.LimitExceeded, "One adjustment moves %s at most.", format(money.MaxAmount))
	}
	for account, change := range map[game.Account]money.Amount{purse: amount, game.Outside: -amount} {
		// A payout may have carried an account past the limit, and the way back stays open.
		if was := step.Books[account].Balance; money.Abs(was+change) > max(money.MaxBalance, money.Abs(was)) {
			return nil, fault.New(fault.LimitExceeded, "This would take an account past the limit of %s.", format(money.MaxBalance))
		}
	}
	step.Move(game.Outside, purse, amount, reason)
	return step.Transfers, nil
}

// Character reads a character.
func (s *Service) Character(ctx context.Context, c *Caller, id string) (Character, error) {
	character, err := s.store.Character(ctx, c.Campaign.ID, id)
	if err == nil && !c.viewer().Knows(id, character.Kind) {
		err = store.ErrNotFound
	}
	return c.see(character), orNoSuch("character", err)
}

// Characters lists the characters. Archived ones are left out unless asked
// for, or searched for by external id.
func (s *Service) Characters(ctx context.Context, c *Caller, filter store.CharacterFilter, page store.Page) (store.List[Character], error) {
	if filter == (store.CharacterFilter{}) {
		filter.Archived = new(false)
	}
	found, err := s.store.Characters(ctx, c.Campaign.ID, c.viewer(), filter, page)
	list := store.List[Character]{Next: found.Next}
	for _, character := range found.Items {
		list.Items = append(list.Items, c.see(character))
	}
	return list, err
}

// CharacterPatch names what to change about a character.
type CharacterPatch struct {
	Name, ExternalID   *string
	Kind               *game.Kind
	OnCredit, Archived *bool
	Skills             game.Skills
}

// UpdateCharacter changes a character.
func (s *Service) UpdateCharacter(ctx context.Context, c *Caller, id string, patch CharacterPatch) (Character, error) {
	return s.changeCharacter(ctx, c, id, func(tx *store.Tx, character *store.Character) error {
		before := *character
		set(&character.Name, patch.Name)
		set(&character.ExternalID, patch.ExternalID)
		set(&character.Kind, patch.Kind)
		set(&character.OnCredit, patch.OnCredit)
		set(&character.Archived, patch.Archived)
		character.Skills = character.Skills.With(patch.Skills)
		if character.Balance < 0 && !character.OnCredit {
			return fault.New(fault.InsufficientFunds, "%s owes %s. Settle that with an adjustment before ending the credit.",
				character.Name, tx.Campaign.Currency.Format(-character.Balance)).At("/on_credit")
		}
		if reflect.DeepEqual(before, *character) {
			return nil
		}
		record(tx, character, "updated", "was updated.", nil)
		return tx.SaveCharacter(character)
	})
}

// Adjustment changes a purse by an amount, or to a balance.
type Adjustment struct {
	Amount, Balance, ExpectedBalance *money.Amount
	Reason                           string
}

// AdjustCharacter moves money between a purse and the world outside.
func (s *Service) AdjustCharacter(ctx context.Context, c *Caller, id string, a Adjustment) (Character, error) {
	if (a.Amount == nil) == (a.Balance == nil) {
		return Character{}, fault.New(fault.InvalidRequest, "Give either amount, to add or take that much, or balance, to set the purse to it.").At("/amount")
	}
	return s.changeCharacter(ctx, c, id, func(tx *store.Tx, character *store.Character) error {
		if a.ExpectedBalance != nil && *a.ExpectedBalance != character.Balance {
			return fault.New(fault.Stale, "The balance is %s, not %s. Read the character again, then retry.",
				tx.Campaign.Currency.Format(character.Balance), tx.Campaign.Currency.Format(*a.ExpectedBalance)).At("/expected_balance")
		}
		amount, field := a.Amount, "/amount"
		if amount == nil {
			amount, field = new(*a.Balance-character.Balance), "/balance"
		}
		transfers, err := fund(tx, character, *amount, cmp.Or(a.Reason, "adjustment"))
		if len(transfers) > 0 {
			record(tx, character, "adjusted", "had a purse adjustment.", transfers)
		}
		return fault.Under(err, "%s", field)
	})
}

func (s *Service) changeCharacter(ctx context.Context, c *Caller, id string, change func(*store.Tx, *store.Character) error) (Character, error) {
	return write(ctx, s, c, store.Load{CharacterIDs: []string{id}}, func(tx *store.Tx) (Character, error) {
		character := tx.Characters[id]
		if character == nil {
			return Character{}, errNoSuch("character")
		}
		err := change(tx, character)
		return c.see(*character), err
	})
}
