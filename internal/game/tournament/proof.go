package tournament

import (
	"cmp"
	"errors"
	"maps"
	"reflect"
	"slices"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/proof"
	"github.com/croupier/croupier/internal/ruleset"
)

var (
	errMissingRoll = errors.New("a hand or a roll is missing")
	errNoSuchSeat  = errors.New("a table has a seat that is not there")
)

// ProofStep lists a call's rolls, draws and seatings. A roll is new unless it was in the open round before.
func (t *Tournament) ProofStep(stateBefore game.State, rounds []game.Round) (step proof.Step, err error) {
	before := stateBefore.(*Tournament)
	earlier := before.Hands
	for _, round := range game.RoundsAs[*Round](rounds) {
		for _, table := range round.Tables {
			if !table.hasItsRolls() {
				return step, errMissingRoll
			}
			for _, hand := range table.Rolls {
				step.Rolls = append(step.Rolls, hand.proofRolls(round.Number, earlier[hand.Seat])...)
			}
			if table.DecidedBy == ByDraw {
				step.Lots = append(step.Lots, table.draw(round.Number))
			}
		}
		earlier = nil
	}
	for _, seat := range slices.Sorted(maps.Keys(t.Hands)) {
		if t.Hands[seat] == nil {
			return step, errMissingRoll
		}
		step.Rolls = append(step.Rolls, t.Hands[seat].proofRolls(t.NextRound(), earlier[seat])...)
	}
	for i, stage := range t.Stages {
		if len(stage.Tables) == 0 || i < len(before.Stages) && reflect.DeepEqual(stage, before.Stages[i]) {
			continue
		}
		seating, err := t.seating(stage)
		if err != nil {
			return step, err
		}
		step.Lots = append(step.Lots, seating)
	}
	return step, nil
}

func (h *Hand) proofRolls(round int, before *Hand) []proof.Roll {
	before = cmp.Or(before, &Hand{})
	return append(
		h.Luck.ProofRolls(round, h.Seat, string(ruleset.Luck), before.Luck),
		h.Gambling.ProofRolls(round, h.Seat, string(ruleset.Gambling), before.Gambling)...,
	)
}

// hasItsRolls reports whether every hand has rolled Luck, and those that tie for last have rolled Gambling.
func (r TableRound) hasItsRolls() bool {
	if slices.ContainsFunc(r.Rolls, func(h *Hand) bool { return h == nil || h.Luck == nil }) {
		return false
	}
	last := worst(r.Rolls, luckOf)
	return len(last) < 2 || !slices.ContainsFunc(last, func(h *Hand) bool { return h.Gambling == nil })
}

// draw is the lot that decided who went out at a table.
func (r TableRound) draw(round int) proof.Lot {
	lot := proof.Lot{Purpose: proof.Draw, Round: round, Table: r.Number}
	spared := []int{}
	for _, hand := range r.Tied() {
		lot.Hat = append(lot.Hat, hand.Seat)
		if hand.LosesDraw {
			lot.First = append(lot.First, hand.Seat)
		}
		if !slices.Contains(r.Eliminated, hand.Seat) {
			spared = append(spared, hand.Seat)
		}
	}
	lot.Drawn = [][]int{r.Eliminated, spared}
	return lot
}

// seating is the lot that filled a stage's tables.
func (t *Tournament) seating(stage Stage) (proof.Lot, error) {
	lot := proof.Lot{Purpose: proof.Seating, Round: stage.Number, Hat: []int{}}
	for _, table := range stage.Tables {
		drawn := slices.Clone(table.Seats)
		if stage.Number == 1 {
			if !game.Within(1, len(t.Seats), drawn...) {
				return lot, errNoSuchSeat
			}
			// Seats pinned to this table were not drawn. A seat whose pin did not fit was drawn like any other.
			drawn = slices.DeleteFunc(drawn, func(seat int) bool { return t.Seat(seat).Pin == table.Number })
		}
		lot.Hat = append(lot.Hat, drawn...)
		lot.Drawn = append(lot.Drawn, drawn)
	}
	slices.Sort(lot.Hat)
	return lot, nil
}
