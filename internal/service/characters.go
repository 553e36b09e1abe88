package service

import (
	"cmp"
	"context"
	"reflect"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/kinds"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
	"github.com/croupier/croupier/internal/store"
)

// Character is a character as one caller sees it.
type Character struct {
	store.Character
	BalanceHidden bool `json:"balance_hidden,omitempty"`
}

// CreateCharacter adds a character, by default a PC, whose balance comes from outside.
func (s *Service) CreateCharacter(ctx context.Context, c *Caller, character store.Character) (Character, error) {
	w, err := s.beginWrite(ctx, c, store.Load{})
	if err != nil {
		return replayOr[Character](err)
	}
	defer w.end()
	if err := character.Skills.Check(); err != nil {
		return Character{}, err
	}
	opening := character.Balance
	character.ID = store.NewID("chr")
	character.CreatedAt = w.Now
	character.Kind = cmp.Or(character.Kind, game.PC)
	character.Balance = 0
	transfers, err := w.fund(&character, opening, game.ForOpening)
	if err != nil {
		return Character{}, w.formatAmounts(fault.PrefixPointer(err, "/balance"))
	}
	change := store.Change{Character: &character, Event: w.eventAbout(character, "character.created"), Transfers: transfers}
	return commitAnswer(w, change, c.viewer().redactCharacter(character))
}

func (w *write) eventAbout(character store.Character, eventType string) *store.Event {
	summary := w.language().T(eventType, "name", w.publicName(character, "character.unnamed"))
	return &store.Event{Type: eventType, CharacterID: character.ID, Summary: summary}
}

// publicName returns a name for text that everyone may read. An NPC's name is replaced by the message with the key
// unnamed.
func (w *write) publicName(character store.Character, unnamed string) string {
	if !(viewer{}).knows(character.ID, character.Kind) {
		return w.language().T(unnamed)
	}
	return locale.Isolate(character.Name)
}

// fund adds an amount to a character's balance from outside, or takes it away, and returns the transfer.
func (w *write) fund(character *store.Character, amount money.Amount, reason game.Reason) ([]store.Transfer, error) {
	step, purse := game.Step{Balances: w.Balances()}, game.Purse(character.ID)
	step.Balances[purse] = character.Purse().Funds
	if step.Balances.Affordable(purse, -amount) < -amount {
		return nil, fault.New(fault.InsufficientFunds,
			"A purse cannot go below zero without on_credit, nor past its credit_limit.").
			WithShortfalls(step.Balances.Shortfall(&game.Seat{CharacterID: character.ID, Name: character.Name}, -amount))
	}
	if money.Abs(amount) > money.MaxAmount {
		return nil, fault.New(fault.LimitExceeded, "One adjustment moves %v at most.", fault.Money(money.MaxAmount))
	}
	for account, change := range map[game.Account]money.Amount{purse: amount, game.Outside: -amount} {
		// A payout may already have taken an account past the limit. A change that brings it back is allowed.
		balance := step.Balances[account].Balance
		if money.Abs(balance+change) > max(money.MaxBalance, money.Abs(balance)) {
			return nil, fault.New(fault.LimitExceeded,
				"This would take an account past the limit of %v.", fault.Money(money.MaxBalance))
		}
	}
	step.Move(game.Outside, purse, amount, reason)
	character.Balance += amount
	return w.translateReasons(step.Transfers), nil
}

// Character reads a character.
func (s *Service) Character(ctx context.Context, c *Caller, id string) (Character, error) {
	character, err := s.store.Character(ctx, c.Campaign.ID, id)
	if err == nil && !c.viewer().knows(id, character.Kind) {
		err = store.ErrNotFound
	}
	return c.viewer().redactCharacter(character), orNoSuch("character", err)
}

// Characters lists the characters. Archived ones are left out unless asked
// for, or searched for by external id.
func (s *Service) Characters(
	ctx context.Context, c *Caller, filter store.CharacterFilter, page store.Page,
) (store.List[Character], error) {
	if filter == (store.CharacterFilter{}) {
		filter.Archived = new(false)
	}
	found, err := s.store.Characters(ctx, c.Campaign.ID, c.viewer().visibleNPCs(), filter, page)
	return mapList(found, c.viewer().redactCharacter), err
}

// CharacterPatch names what to change about a character.
type CharacterPatch struct {
	Name, ExternalID, GMNotes *string
	Kind                      *game.CharacterKind
	OnCredit, Archived        *bool
	// CreditLimit points to nil to lift the limit.
	CreditLimit **money.Amount
	Skills      ruleset.SkillsChange
}

// UpdateCharacter changes a character.
func (s *Service) UpdateCharacter(ctx context.Context, c *Caller, id string, patch CharacterPatch) (Character, error) {
	w, character, err := s.beginOnCharacter(ctx, c, id)
	if err != nil {
		return Character{}, err
	}
	defer w.end()
	set(&character.Name, patch.Name)
	set(&character.ExternalID, patch.ExternalID)
	set(&character.Kind, patch.Kind)
	set(&character.OnCredit, patch.OnCredit)
	set(&character.CreditLimit, patch.CreditLimit)
	set(&character.Archived, patch.Archived)
	character.Skills, err = character.Skills.Changed(patch.Skills)
	if err != nil {
		return Character{}, err
	}
	if err := checkCreditCoversDebt(character); err != nil {
		return Character{}, w.formatAmounts(err)
	}
	change := store.Change{Character: &character}
	if !reflect.DeepEqual(character, w.Characters[id]) {
		change.Event = w.eventAbout(character, "character.updated")
	}
	// The game master's notes make no event, so nobody else can tell that they have changed.
	set(&character.GMNotes, patch.GMNotes)
	if !reflect.DeepEqual(character, w.Characters[id]) {
		_, err = w.commit(change)
	}
	return c.viewer().redactCharacter(character), err
}

func checkCreditCoversDebt(character store.Character) error {
	debt := -character.Balance
	shortfall := fault.Shortfall{CharacterID: character.ID, Name: character.Name, Amount: debt}
	if debt > 0 && !character.OnCredit {
		return fault.New(fault.InsufficientFunds, "Settle that debt with an adjustment before ending the credit.").
			WithShortfalls(shortfall).At("/on_credit")
	}
	if character.CreditLimit != nil && debt > *character.CreditLimit {
		shortfall.Amount, shortfall.CreditLimit = debt-*character.CreditLimit, *character.CreditLimit
		return fault.New(fault.InsufficientFunds,
			"The debt is %v. Set a limit of at least that, or settle some of it with an adjustment.",
			fault.Money(debt)).WithShortfalls(shortfall).At("/credit_limit")
	}
	return nil
}

// Adjustment changes a purse by an amount, or to a balance.
type Adjustment struct {
	Amount, Balance, ExpectedBalance *money.Amount
	Reason                           string
}

// AdjustCharacter moves money between a purse and the world outside.
func (s *Service) AdjustCharacter(ctx context.Context, c *Caller, id string, in Adjustment) (Character, error) {
	if (in.Amount == nil) == (in.Balance == nil) {
		return Character{}, fault.New(fault.InvalidRequest,
			"Give either amount, to add or take that much, or balance, to set the purse to it.").At("/amount")
	}
	w, character, err := s.beginOnCharacter(ctx, c, id)
	if err != nil {
		return replayOr[Character](err)
	}
	defer w.end()
	if in.ExpectedBalance != nil && *in.ExpectedBalance != character.Balance {
		return Character{}, w.formatAmounts(fault.New(fault.Stale,
			"The balance is %v, not %v. Read the character again, then retry.",
			fault.Money(character.Balance), fault.Money(*in.ExpectedBalance)).At("/expected_balance"))
	}
	amount, field := in.Amount, "/amount"
	if amount == nil {
		amount, field = new(*in.Balance-character.Balance), "/balance"
	}
	var change store.Change
	change.Transfers, err = w.fund(&character, *amount, game.ForAdjustment)
	if err != nil {
		return Character{}, w.formatAmounts(fault.PrefixPointer(err, "%s", field))
	}
	if *amount != 0 {
		change.Event = w.eventAbout(character, "character.adjusted")
		change.Transfers[0].Reason = cmp.Or(in.Reason, change.Transfers[0].Reason)
	}
	return commitAnswer(w, change, c.viewer().redactCharacter(character))
}

// beginOnCharacter starts a change to a character. The caller must end it.
func (s *Service) beginOnCharacter(ctx context.Context, c *Caller, id string) (*write, store.Character, error) {
	w, err := s.beginWrite(ctx, c, store.Load{CharacterIDs: []string{id}})
	if err != nil {
		return nil, store.Character{}, err
	}
	character, exists := w.Characters[id]
	if !exists {
		w.end()
		return nil, character, errNoSuch("character")
	}
	return w, character, nil
}

// Record lists the games of a character that the caller knows.
func (s *Service) Record(
	ctx context.Context, c *Caller, characterID string, page store.Page,
) (store.List[store.Record], error) {
	if _, err := s.Character(ctx, c, characterID); err != nil {
		return store.List[store.Record]{}, err
	}
	return s.store.Records(ctx, c.Campaign.ID, characterID, kinds.Names(), page)
}
