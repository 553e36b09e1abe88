package pot

import (
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// summarize tells a round from its public facts; best is the top result.
func (p *Pot) summarize(round *Round, best narrative.Result, currency money.Currency) string {
	pot, winners := currency.Format(round.Pot), p.names(round.Winners)
	if round.Outcome != Won {
		best.Despair = 0 // Seats that tie need not have the same Despairs.
	}
	text := fmt.Sprintf("Round %d: ", round.Number)
	switch {
	case round.Outcome == Won:
		winner := round.Seats[slices.IndexFunc(round.Seats, func(s *RoundSeat) bool { return s.Seat == round.Winners[0] })]
		text += fmt.Sprintf("%s takes the pot of %s with %s, for a profit of %s.", winners, pot, describe(best), currency.Format(winner.Net))
	case round.Outcome == Split:
		text += fmt.Sprintf("%s tie on %s, and split the pot of %s.", winners, describe(best), pot)
	case round.Outcome == NPCsWon && len(round.Seats) == 1:
		loser := round.Seats[0]
		text += fmt.Sprintf("%s fails the check and loses %s. The other gamblers take the pot of %s.", p.seat(loser.Seat).Name, currency.Format(loser.Wager), pot)
	case round.Outcome == NPCsWon:
		text += fmt.Sprintf("Nobody passes the check. The other gamblers take the pot of %s.", pot)
	case best.Passed():
		text += fmt.Sprintf("The best hands tie on %s, so the pot of %s stays on the table.", describe(best), pot)
	default:
		text += fmt.Sprintf("Nobody passes the check, so the pot of %s stays on the table.", pot)
	}

	var caught []int
	for _, seat := range round.Seats {
		if seat.Caught {
			caught = append(caught, seat.Seat)
		}
	}
	if len(caught) > 0 {
		text += fmt.Sprintf(" %s %s caught cheating!", p.names(caught), game.Plural(len(caught), "is", "are"))
	}
	if len(round.SatOut) > 0 {
		text += fmt.Sprintf(" %s %s out.", p.names(round.SatOut), game.Plural(len(round.SatOut), "sits", "sit"))
	}
	return text
}

func (p *Pot) names(numbers []int) string {
	var seats []*game.Seat
	for _, number := range numbers {
		seats = append(seats, &p.seat(number).Seat)
	}
	return game.Names(seats)
}

// describe lists the symbols of a result that passed.
func describe(r narrative.Result) string {
	var parts []string
	add := func(count int, one, many string) {
		if count > 0 {
			parts = append(parts, game.Count(count, one, many))
		}
	}
	add(r.Success, "success", "successes")
	add(r.Triumph, "Triumph", "Triumphs")
	add(r.Advantage, "advantage", "advantages")
	add(r.Threat, "threat", "threats")
	add(r.Despair, "Despair", "Despairs")
	return game.List(parts)
}
