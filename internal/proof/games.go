package proof

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/game/session"
	"github.com/croupier/croupier/internal/game/tournament"
)

// Each of these lists what one call drew, from the states before and after it and the rounds that it finished.
// A roll is new unless it was in an open round before. At a game's creation, before is nil.

// OfSession lists a call's rolls.
func OfSession(_, _ *session.Session, rounds []*session.Round) (s Step) {
	for _, round := range rounds {
		s.addD100(round.Number, 1, "luck", nil, round.Luck)
		s.addD100(round.Number, 1, "gambling", nil, round.Gambling)
	}
	return s
}

func (s *Step) addD100(round, seat int, purpose string, before, r *game.Roll) {
	if r == nil || reflect.DeepEqual(before, r) {
		return
	}
	roll := Roll{Round: round, Seat: seat, Purpose: purpose, Source: string(r.Source), Replaces: before != nil}
	if r.Source == game.Server {
		roll.Roll, roll.BonusDice, roll.Dropped = r.Roll, r.BonusDice, r.Dropped
	}
	s.Rolls = append(s.Rolls, roll)
}

// OfPot lists a call's checks.
func OfPot(before, after *pot.Pot, rounds []*pot.Round) (s Step) {
	earlier := map[int]*pot.Check{}
	for _, hand := range cmp.Or(before, &pot.Pot{}).Hands {
		earlier[hand.Seat] = hand.Check
	}
	for _, round := range rounds {
		for _, seat := range round.Seats {
			s.addCheck(round.Number, seat.Seat, earlier[seat.Seat], &seat.Check)
		}
	}
	for _, hand := range after.Hands {
		s.addCheck(after.NextRound(), hand.Seat, earlier[hand.Seat], hand.Check)
	}
	return s
}

func (s *Step) addCheck(round, seat int, before, c *pot.Check) {
	if c == nil || reflect.DeepEqual(before, c) {
		return
	}
	roll := Roll{Round: round, Seat: seat, Purpose: "check", Source: string(c.Source), Replaces: before != nil}
	for i, face := range c.Faces {
		if i > 0 && face.Die != c.Faces[i-1].Die {
			s.Rolls, roll.Faces, roll.Replaces = append(s.Rolls, roll), nil, false
		}
		roll.Purpose, roll.Faces = string(face.Die), append(roll.Faces, face.Face)
	}
	s.Rolls = append(s.Rolls, roll)
}

// OfTournament lists a call's rolls, draws and seatings.
func OfTournament(before, after *tournament.Tournament, rounds []*tournament.Round) (s Step) {
	before = cmp.Or(before, &tournament.Tournament{})
	earlier := before.Hands
	addHand := func(round int, h *tournament.Hand) {
		was := cmp.Or(earlier[h.Seat], &tournament.Hand{})
		s.addD100(round, h.Seat, "luck", was.Luck, h.Luck)
		s.addD100(round, h.Seat, "gambling", was.Gambling, h.Gambling)
	}
	for _, round := range rounds {
		for _, table := range round.Tables {
			for _, hand := range table.Rolls {
				addHand(round.Number, hand)
			}
			if table.DecidedBy == tournament.ByDraw {
				s.Lots = append(s.Lots, drawAt(round.Number, table))
			}
		}
		earlier = nil
	}
	for _, seat := range slices.Sorted(maps.Keys(after.Hands)) {
		addHand(after.NextRound(), after.Hands[seat])
	}
	for i, stage := range after.Stages {
		if i >= len(before.Stages) || !reflect.DeepEqual(stage, before.Stages[i]) {
			s.Lots = append(s.Lots, seatingOf(after, stage))
		}
	}
	return s
}

func drawAt(round int, table tournament.TableRound) Lot {
	lot, spared := Lot{Purpose: Draw, Round: round, Table: table.Number}, []int{}
	for _, hand := range table.Tied() {
		if lot.Hat = append(lot.Hat, hand.Seat); hand.LosesDraw {
			lot.First = append(lot.First, hand.Seat)
		}
		if !slices.Contains(table.Eliminated, hand.Seat) {
			spared = append(spared, hand.Seat)
		}
	}
	lot.Drawn = [][]int{table.Eliminated, spared}
	return lot
}

func seatingOf(t *tournament.Tournament, stage tournament.Stage) Lot {
	lot := Lot{Purpose: Seating, Round: stage.Number, Hat: []int{}}
	for _, table := range stage.Tables {
		// A pin that did not fit cannot have been drawn to its table, which pins had filled.
		drawn := slices.DeleteFunc(slices.Clone(table.Seats), func(seat int) bool { return stage.Number == 1 && t.Seat(seat).Pin == table.Number })
		lot.Hat, lot.Drawn = append(lot.Hat, drawn...), append(lot.Drawn, drawn)
	}
	slices.Sort(lot.Hat)
	return lot
}
