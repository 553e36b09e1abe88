package tournament

import (
	"fmt"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

var reasons = map[Decider]string{
	ByLuck:     "with the worst Luck",
	ByGambling: "on Gambling, after a tie on Luck",
	ByDraw:     "by lot, after ties on Luck and Gambling",
}

// summarize tells a round that has just been settled, from its public facts.
func (t *Tournament) summarize(round *Round, out []*Seat, currency money.Currency) string {
	text := fmt.Sprintf("Round %d: %s %s%s place", round.Number, names(out),
		game.Plural(len(out), "goes out in ", "go out, sharing "), game.Ordinal(out[0].Place))
	if len(round.Tables) == 1 {
		text += ", " + reasons[round.Tables[0].DecidedBy]
	}
	return text + ". " + t.Outlook(round.Stage, currency)
}

// Outlook says how the tournament stands after something that happened in a stage.
func (t *Tournament) Outlook(stage int, currency money.Currency) string {
	current, playing := t.Stages[len(t.Stages)-1], t.with(game.Playing)
	switch winners := t.with(game.Winner); {
	case len(winners) > 1:
		return names(winners) + " share first place."
	case len(winners) == 1 && winners[0].Prize > 0:
		return fmt.Sprintf("%s wins the tournament and %s!", winners[0].Name, currency.Format(winners[0].Prize))
	case len(winners) == 1:
		return winners[0].Name + " wins the tournament!"
	case current.Number > stage && current.Final():
		return names(playing) + " go to the final table."
	case current.Number > stage:
		return fmt.Sprintf("%d players go on to stage %d, at %d tables.", len(playing), current.Number, len(current.Tables))
	}
	return fmt.Sprintf("%d players remain.", len(playing))
}

func names(seats []*Seat) string {
	plain := make([]*game.Seat, len(seats))
	for i, seat := range seats {
		plain[i] = &seat.Seat
	}
	return game.Names(plain)
}
