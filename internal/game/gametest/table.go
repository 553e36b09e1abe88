package gametest

import (
	"encoding/json"
	"maps"
	"reflect"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
)

// The ways in which the service calls Play.
var (
	PlayerMove = game.PlayOptions{}
	GMMove     = game.PlayOptions{GM: true}
	GMRound    = game.PlayOptions{GM: true, Finish: true}
)

// Table is a game in play, with its dice and its balances.
type Table[G any] struct {
	T        T
	Game     *G
	Seed     dice.Seed
	Balances game.Balances
	// Summary tells the last action, in English.
	Summary string
}

// NewTable returns a table with a fixed seed and no game yet.
func NewTable[G any](t T, balances game.Balances) *Table[G] {
	return &Table[G]{T: t, Game: new(G), Seed: dice.SeedFrom("croupier"), Balances: balances}
}

// Start creates the game.
func (tb *Table[G]) Start(create func(*game.Step) (*G, error)) error {
	tb.T.Helper()
	return tb.Do(func(g *G, step *game.Step) error {
		created, err := create(step)
		if err == nil {
			*g = *created
		}
		return err
	})
}

// Do runs an action on a copy of the game, and stores the outcome as JSON
// unless it is refused. The action is first tried with other dice, which must
// make no difference to whether it is refused.
func (tb *Table[G]) Do(action func(*G, *game.Step) error) error {
	tb.T.Helper()
	changed, step := tb.stored(tb.Game), tb.step(tb.Seed)
	trial := action(tb.stored(tb.Game), tb.step(tb.Seed.Reroll(1)))
	err := action(changed, step)
	if !reflect.DeepEqual(err, trial) {
		tb.T.Fatalf("the refusal depends on the dice: %v, or %v", err, trial)
	}
	if err != nil {
		if fault.CodeOf(err) == "" {
			tb.T.Fatalf("an error without a code: %v", err)
		}
		return err
	}
	tb.post(step)
	tb.checkGame(changed, step)
	// An import must take whatever play can make.
	if err := any(changed).(interface{ Valid() error }).Valid(); err != nil {
		tb.T.Fatalf("an import would refuse %v", err)
	}
	seats := any(changed).(seated).AllSeats()
	narrator := game.Narrator{Locale: locale.English, Currency: money.Coins, Kind: "pot", Name: "The Game", Seats: seats}
	tb.Summary = narrator.Summarize(step.Facts)
	tb.Game = tb.stored(changed)
	if !reflect.DeepEqual(tb.Game, changed) {
		Equal(tb.T, "the game after storing", tb.Game, changed)
	}
	return nil
}

// Balance returns what an account holds.
func (tb *Table[G]) Balance(account game.Account) money.Amount { return tb.Balances[account].Balance }

// Purses returns the balances of characters.
func (tb *Table[G]) Purses(names ...string) []money.Amount {
	balances := make([]money.Amount, len(names))
	for i, name := range names {
		balances[i] = tb.Balance(game.Purse(name))
	}
	return balances
}

func (tb *Table[G]) step(seed dice.Seed) *game.Step {
	return &game.Step{Seed: seed, Balances: maps.Clone(tb.Balances)}
}

func (tb *Table[G]) stored(g *G) *G {
	text, err := json.Marshal(g)
	OK(tb.T, err)
	loaded := new(G)
	OK(tb.T, json.Unmarshal(text, loaded))
	return loaded
}

// post enters the transfers one by one, as a ledger would. Money is conserved
// if that alone explains the step's balances.
func (tb *Table[G]) post(step *game.Step) {
	tb.T.Helper()
	for _, transfer := range step.Transfers {
		from, to := tb.Balances[transfer.From], tb.Balances[transfer.To]
		from.Balance -= transfer.Amount
		to.Balance += transfer.Amount
		overdrawn := from.Balance < 0 && (from.Limited || transfer.From == game.Escrow)
		if overdrawn || transfer.Amount <= 0 || transfer.From == transfer.To || transfer.Reason == "" {
			tb.T.Fatalf("bad transfer %+v, leaving %d", transfer, from.Balance)
		}
		tb.Balances[transfer.From], tb.Balances[transfer.To] = from, to
	}
	if !maps.Equal(tb.Balances, step.Balances) {
		tb.T.Fatalf("the transfers lead to %v, but the step's balances are %v", tb.Balances, step.Balances)
	}
}

type seated interface{ AllSeats() []*game.Seat }

// pooled is a game that holds money and waits for moves: a pot or a tournament.
type pooled interface {
	CurrentProgress() game.Progress
	RoundOpen() bool
	Held() money.Amount
	WaitingFor(game.Balances) []game.Wait
}

func (tb *Table[G]) checkGame(changed *G, step *game.Step) {
	tb.T.Helper()
	nets := map[game.Account]money.Amount{}
	for _, seat := range any(tb.Game).(seated).AllSeats() {
		nets[seat.Account()] = seat.Net
	}
	for _, transfer := range step.Transfers {
		nets[transfer.From] -= transfer.Amount
		nets[transfer.To] += transfer.Amount
	}
	for _, seat := range any(changed).(seated).AllSeats() {
		if want := nets[seat.Account()]; seat.CharacterID != "" && seat.Net != want {
			tb.T.Fatalf("%s has net %d, but the purse has changed by %d", seat.Name, seat.Net, want)
		}
	}

	g, ok := any(changed).(pooled)
	if !ok {
		return
	}
	ended, escrow := g.CurrentProgress().Status != game.Open, tb.Balance(game.Escrow)
	if escrow != g.Held() || ended && escrow != 0 {
		tb.T.Fatalf("the game is %s and claims to hold %d, with %d in escrow", g.CurrentProgress().Status, g.Held(), escrow)
	}
	if waits := g.WaitingFor(tb.Balances); ended != (len(waits) == 0) {
		tb.T.Fatalf("the game is %s and waits for %v", g.CurrentProgress().Status, waits)
	}
}

// Waits returns what the game is waiting for, without the dice to roll.
func (tb *Table[G]) Waits() []game.Wait {
	waits := any(tb.Game).(pooled).WaitingFor(tb.Balances)
	for i := range waits {
		waits[i].Hide(func(int) bool { return false })
	}
	return waits
}

// WantWaits stops the test unless the game waits for just this need from these
// seats. With no seats, the need is the game master's.
func (tb *Table[G]) WantWaits(need game.Need, seats ...int) {
	tb.T.Helper()
	want := []game.Wait{{Need: need}}
	if len(seats) > 0 {
		want = nil
	}
	for _, seat := range seats {
		want = append(want, game.Wait{Seat: seat, Need: need})
	}
	Equal(tb.T, "waiting for", tb.Waits(), want)
}
