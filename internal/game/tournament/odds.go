package tournament

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/ruleset"
)

const (
	// maxExact is the most seats at a final table that are worked out exactly. The work grows fourfold with each.
	maxExact = 12
	// maxQuick is the most seats that can be simulated without delaying other requests.
	maxQuick = 16
)

// OddsAreSlow reports whether many seats are still in.
func (t *Tournament) OddsAreSlow() bool { return len(t.seatsWith(game.Playing)) > maxQuick }

// OddsFingerprint hashes the seating, and each seat's status and chances. Open bets store the hash, so the text that
// is hashed must never change.
func (t *Tournament) OddsFingerprint(game.Balances) string {
	var text strings.Builder
	stage := t.CurrentStage()
	fmt.Fprintf(&text, `["%s",{"number":%d,"tables":[`, t.Status, stage.Number)
	for i, table := range stage.Tables {
		if i > 0 {
			text.WriteString(",")
		}
		seats := strings.ReplaceAll(fmt.Sprint(table.Seats), " ", ",")
		fmt.Fprintf(&text, `{"number":%d,"advance":%d,"seats":%s}`, table.Number, table.Advance, seats)
	}
	text.WriteString("]}")
	diceRules := t.DiceRules()
	for _, seat := range t.AllSeats() {
		luck, gambling := diceRules.CheckOf(seat, ruleset.Luck), diceRules.CheckOf(seat, ruleset.Gambling)
		fmt.Fprintf(&text, `,"%s",%s,%s`, seat.Status, diceRules.Fingerprint(luck), diceRules.Fingerprint(gambling))
	}
	return game.Fingerprint(text.String() + "]")
}

// Odds returns the odds as they stood after the last finished round. It is not
// given the game's seed, and so cannot foretell the dice. The winners of a
// finished tournament share a chance of 1; a cancelled one has no seats in it.
func (t *Tournament) Odds(game.Balances) game.Odds {
	odds, seats := game.Odds{Method: game.Exact}, t.seatsWith(game.Playing)
	var wins []float64
	switch {
	case t.Status != game.Open:
		seats = t.seatsWith(game.Winner)
		for range seats {
			wins = append(wins, 1/float64(len(seats)))
		}
	case t.checkField() != nil:
		return odds // Nobody has a chance until there are enough seats to play.
	case t.CurrentStage().Final() && len(seats) <= maxExact:
		wins = t.finalWins(seats)
	default:
		odds.Method = game.Simulated
		wins, odds.Margin, odds.Trials = t.simulate(seats, simulationWork)
	}
	for i, seat := range seats {
		odds.Seats = append(odds.Seats, game.SeatOdds{Seat: seat.Number, Win: wins[i]})
	}
	return odds
}

const levels = len(dice.Levels)

// score puts a round's two ranks on one scale: the higher, the worse.
// Gambling only breaks ties on Luck, so the same seats come
// last as if everyone had rolled it.
func score(luck, gambling int) int { return luck*levels + gambling }

// byScore holds a chance for each score.
type byScore [levels * levels]float64

func (b *byScore) times(o *byScore) (product byScore) {
	for i := range b {
		product[i] = b[i] * o[i]
	}
	return product
}

func (b *byScore) dot(o *byScore) (sum float64) {
	for i := range b {
		sum += b[i] * o[i]
	}
	return sum
}

// seatOdds are the chances of each level, for a seat's two rolls.
type seatOdds struct{ luck, gambling dice.LevelOdds }

func (t *Tournament) oddsOf(seats []*Seat) []seatOdds {
	diceRules := t.DiceRules()
	odds := ruleset.Memoize(diceRules.Dice, diceRules.Odds)
	all := make([]seatOdds, len(seats))
	for i, seat := range seats {
		all[i].luck = odds(diceRules.CheckOf(&seat.Seat, ruleset.Luck))
		all[i].gambling = odds(diceRules.CheckOf(&seat.Seat, ruleset.Gambling))
	}
	return all
}

// scores returns a seat's chances to roll each score, and to roll better than it.
func (o seatOdds) scores() (exactly, better byScore) {
	pairs, soFar := o.luck.OutOf*o.gambling.OutOf, 0.0
	for luck, luckWays := range o.luck.Ways {
		for gambling, gamblingWays := range o.gambling.Ways {
			s := score(luck, gambling)
			exactly[s], better[s] = luckWays*gamblingWays/pairs, soFar/pairs
			soFar += luckWays * gamblingWays
		}
	}
	return exactly, better
}

// finalWins follows the chance of reaching each set of seats, from the whole
// table down to the sets of one. A set is a bit mask with a bit for each seat.
func (t *Tournament) finalWins(seats []*Seat) []float64 {
	allExactly, allBetter := t.setScores(seats)
	reached := make([]float64, 1<<len(seats))
	reached[len(reached)-1] = 1
	for in := uint(len(reached) - 1); in > 0; in-- {
		spare := bits.OnesCount(in) - advancing(len(seats), 1)
		// This loop visits every non-empty subset of in, as the seats that tie for last.
		for tied := in; tied > 0 && spare > 0; tied = (tied - 1) & in {
			chance := reached[in] * allExactly[tied].dot(&allBetter[in&^tied])
			drawLots(reached, in, tied, t.Ties.eliminations(bits.OnesCount(tied), spare), chance)
		}
	}
	wins := make([]float64, len(seats))
	for i := range wins {
		wins[i] = reached[1<<i]
	}
	return wins
}

// setScores returns, for each set of seats, the chances that all of them
// roll a score, and that all of them roll better than it.
func (t *Tournament) setScores(seats []*Seat) (allExactly, allBetter []byScore) {
	allExactly, allBetter = make([]byScore, 1<<len(seats)), make([]byScore, 1<<len(seats))
	for s := range allExactly[0] {
		allExactly[0][s], allBetter[0][s] = 1, 1
	}
	for i, odds := range t.oddsOf(seats) {
		exactly, better := odds.scores()
		for set := range 1 << i {
			allExactly[set|1<<i] = allExactly[set].times(&exactly)
			allBetter[set|1<<i] = allBetter[set].times(&better)
		}
	}
	return allExactly, allBetter
}

// drawLots spreads a chance evenly over the ways to choose which of the tied seats go out. going is how many do.
func drawLots(reached []float64, in, tied uint, going int, chance float64) {
	for i := range going {
		chance *= float64(i+1) / float64(bits.OnesCount(tied)-i)
	}
	for out := tied; out > 0; out = (out - 1) & tied {
		if bits.OnesCount(out) == going {
			reached[in&^out] += chance
		}
	}
}
