package tournament

import (
	"slices"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/proof"
	"github.com/croupier/croupier/internal/ruleset"
)

// Decider is what settled who went out at a table.
type Decider string

// The deciders.
const (
	ByLuck     Decider = "luck"
	ByGambling Decider = "gambling"
	ByDraw     Decider = "draw"
)

// Round is one finished round, at every table that was still playing.
type Round struct {
	game.Record
	Stage   int          `json:"stage"`
	Minutes int          `json:"minutes"`
	Tables  []TableRound `json:"tables"`
}

// TableRound is one table's part of a round.
type TableRound struct {
	Number     int     `json:"number"`
	Rolls      []*Hand `json:"rolls"`
	Eliminated []int   `json:"eliminated"`
	DecidedBy  Decider `json:"decided_by"`
}

// Tied returns the hands that came last, on Luck and then on Gambling.
func (r TableRound) Tied() []*Hand {
	bottom := worst(r.Rolls, luckOf)
	if len(bottom) > 1 {
		return worst(bottom, gamblingOf)
	}
	return bottom
}

// Hide blanks the numbers rolled by seats that the viewer may not see.
func (r *Round) Hide(visible game.Visibility) {
	for _, table := range r.Tables {
		for _, hand := range table.Rolls {
			hand.hide(visible)
		}
	}
}

// settle finishes the open round, whose rolls are all in.
func (t *Tournament) settle(step *game.Step, live []liveTable) *Round {
	round := &Round{
		Record:  game.Record{Number: t.NextRound()},
		Stage:   len(t.Stages),
		Minutes: minutesOf(t.NextRound()),
	}
	var out []*Seat
	for _, table := range live {
		played := t.decide(step.Seed, table)
		for _, number := range played.Eliminated {
			out = append(out, t.Seat(number))
		}
		round.Tables = append(round.Tables, played)
	}
	playing := t.seatsWith(game.Playing)
	for _, seat := range playing {
		seat.Played = true
	}
	for _, seat := range out {
		seat.Status, seat.Place = game.Out, len(playing)-len(out)+1
		seat.OutInRound, seat.OutInStage = round.Number, round.Stage
	}
	t.Hands = nil
	t.RoundsPlayed++
	t.moveOn(step)
	step.Emit(RoundPlayed{
		Round: round, Ruleset: t.Ruleset, Out: numbers(out), Place: out[0].Place, Standings: t.standings(round.Stage),
	})
	return round
}

// decide finds who goes out at one table.
func (t *Tournament) decide(seed dice.Seed, table liveTable) TableRound {
	played := TableRound{Number: table.Number, Rolls: t.handsAt(table), DecidedBy: ByLuck}
	bottom := worst(played.Rolls, luckOf)
	for _, hand := range played.Rolls {
		if len(bottom) == 1 || !slices.Contains(bottom, hand) {
			hand.setGamblingAside()
		}
	}
	if len(bottom) > 1 {
		bottom, played.DecidedBy = worst(bottom, gamblingOf), ByGambling
	}
	going := t.Ties.eliminations(len(bottom), len(table.playing)-table.Advance)
	if going < len(bottom) {
		dice.Shuffle(seed.Stream(t.NextRound(), table.Number, proof.Draw), bottom)
		bottom = dice.MoveToFront(bottom, func(hand *Hand) bool { return hand.LosesDraw })[:going]
		played.DecidedBy = ByDraw
	}
	for _, hand := range bottom {
		played.Eliminated = append(played.Eliminated, hand.Seat)
	}
	slices.Sort(played.Eliminated)
	return played
}

// setGamblingAside drops a roll that was submitted in advance, and turned out not to be needed.
func (h *Hand) setGamblingAside() {
	if h.Gambling != nil && h.Gambling.Source == dice.Table {
		h.UnusedGambling = h.Gambling
	}
	h.Gambling = nil
}

// eliminations is how many of the seats tied for last go out. spare is how many the table has yet to eliminate.
func (t Ties) eliminations(tied, spare int) int {
	if t == AllTies {
		return min(tied, spare)
	}
	return 1
}

func luckOf(h *Hand) *ruleset.Roll     { return h.Luck }
func gamblingOf(h *Hand) *ruleset.Roll { return h.Gambling }

// worst returns the hands that share the worst level of one roll.
func worst(hands []*Hand, roll func(*Hand) *ruleset.Roll) []*Hand {
	var bottom []*Hand
	bottomRank := 0
	for _, hand := range hands {
		rank := roll(hand).Level.Rank()
		if rank > bottomRank {
			bottom, bottomRank = nil, rank
		}
		if rank == bottomRank {
			bottom = append(bottom, hand)
		}
	}
	return bottom
}
