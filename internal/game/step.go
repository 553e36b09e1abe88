package game

import (
	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/money"
)

// AccountKind is one of the places where money can be.
type AccountKind string

// PurseAccount is the kind of every character's account. Each of the others is the only one of its kind.
const PurseAccount AccountKind = "purse"

// Account is one side of a transfer. CharacterID is set only for a purse.
type Account struct {
	Kind        AccountKind
	CharacterID string
}

// The accounts other than purses. Escrow is that of the game being played.
var (
	Escrow  = Account{Kind: "game"}
	House   = Account{Kind: "house"}
	Guests  = Account{Kind: "guests"}
	Outside = Account{Kind: "outside"}
	// Transit holds nothing: money passes through it from one purse to another.
	Transit = Account{Kind: "transfer"}
)

// Purse returns a character's account.
func Purse(characterID string) Account {
	return Account{Kind: PurseAccount, CharacterID: characterID}
}

// Reason is why money moves. The ledger stores it translated into the campaign's language.
type Reason string

// The reasons.
const (
	ForWinnings   Reason = "winnings"
	ForLosses     Reason = "losses"
	ForAnte       Reason = "ante"
	ForSymbols    Reason = "symbols"
	ForPot        Reason = "pot"
	ForBuyIn      Reason = "buy_in"
	ForAdded      Reason = "added"
	ForPrize      Reason = "prize"
	ForHouseTake  Reason = "house_take"
	ForRefund     Reason = "refund"
	ForForfeit    Reason = "forfeit"
	ForShortfall  Reason = "shortfall"
	ForBet        Reason = "bet"
	ForStakes     Reason = "stakes"
	ForBetWon     Reason = "bet_won"
	ForOpening    Reason = "opening_balance"
	ForAdjustment Reason = "adjustment"
)

// Transfer moves a positive amount from one account to another.
type Transfer struct {
	From, To Account
	Amount   money.Amount
	Reason   Reason
}

// Funds is what an account holds. If it is Limited, it cannot pay more than Spendable.
type Funds struct {
	Balance, Credit, Reserved money.Amount
	Limited                   bool
}

// Spendable is what a limited account can pay. It is negative if the account is past its limit.
func (f Funds) Spendable() money.Amount { return f.Balance + f.Credit - f.Reserved }

// Balances are the funds of the accounts that an action can touch.
type Balances map[Account]Funds

// Affordable returns as much of an amount as an account can pay. A purse
// that ran into debt before its credit was withdrawn can pay nothing.
func (b Balances) Affordable(from Account, amount money.Amount) money.Amount {
	funds := b[from]
	if funds.Limited {
		return min(amount, max(0, funds.Spendable()))
	}
	return amount
}

// Reserve sets an amount aside in an account, so that it cannot be spent.
func (b Balances) Reserve(account Account, amount money.Amount) {
	funds := b[account]
	funds.Reserved += amount
	b[account] = funds
}

// Move takes an amount from one account's balance, and adds it to another's.
func (b Balances) Move(from, to Account, amount money.Amount) {
	b.add(from, -amount)
	b.add(to, amount)
}

func (b Balances) add(account Account, amount money.Amount) {
	funds := b[account]
	funds.Balance += amount
	b[account] = funds
}

// Covers reports whether a seat can pay an amount.
func (b Balances) Covers(seat *Seat, amount money.Amount) bool {
	return b.Affordable(seat.Account(), amount) == amount
}

// Shortfall returns what a seat lacks to pay an amount.
func (b Balances) Shortfall(seat *Seat, amount money.Amount) fault.Shortfall {
	funds := b[seat.Account()]
	return fault.Shortfall{
		CharacterID: seat.CharacterID,
		Name:        seat.Name,
		Amount:      max(0, amount-funds.Spendable()),
		CreditLimit: funds.Credit,
		Reserved:    funds.Reserved,
	}
}

// Step holds the inputs and outputs of one action. The rules read the seed and the balances from it,
// and append their transfers and facts to it.
type Step struct {
	Seed dice.Seed
	// SeenSkills are cleared when the game gets a new seed.
	SeenSkills SeenSkills
	// Balances are updated by each transfer as it is made.
	Balances  Balances
	Transfers []Transfer
	Facts     []Fact
}

// Move transfers an amount; a negative one goes the other way.
func (s *Step) Move(from, to Account, amount money.Amount, reason Reason) {
	if amount == 0 {
		return
	}
	if amount < 0 {
		from, to, amount = to, from, -amount
	}
	s.Transfers = append(s.Transfers, Transfer{From: from, To: to, Amount: amount, Reason: reason})
	s.Balances.Move(from, to, amount)
}

// Pay moves an amount from a seat to an account.
func (s *Step) Pay(seat *Seat, to Account, amount money.Amount, reason Reason) {
	seat.Net -= amount
	s.Move(seat.Account(), to, amount, reason)
}

// Award moves an amount from an account to a seat.
func (s *Step) Award(seat *Seat, from Account, amount money.Amount, reason Reason) {
	s.Pay(seat, from, -amount, reason)
}

// CheckCovers refuses an amount that a seat cannot pay. what names the amount in the message, as in "stake".
func (s *Step) CheckCovers(seat *Seat, amount money.Amount, what string) error {
	if s.Balances.Covers(seat, amount) {
		return nil
	}
	return fault.New(fault.InsufficientFunds, "The %s is %v. The game master can add money or give more credit.",
		what, fault.Money(amount)).WithShortfalls(s.Balances.Shortfall(seat, amount))
}

// CheckBalanceLimit refuses play if a change of maxChange could take one of the accounts past money.MaxBalance.
// Call it before any dice are rolled, so that a payout is never refused after it has been won.
func (s *Step) CheckBalanceLimit(maxChange money.Amount, accounts ...Account) error {
	for _, account := range accounts {
		if money.Abs(s.Balances[account].Balance)+maxChange > money.MaxBalance {
			return fault.New(fault.LimitExceeded, "This could take a %s account past the limit of %v. Play for less.",
				account.Kind, fault.Money(money.MaxBalance))
		}
	}
	return nil
}
