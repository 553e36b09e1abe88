package game

import (
	"cmp"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/ruleset"
)

func (Opened) Describe(n Narrator) string {
	if len(n.Seats) == 0 || len(n.Seats) == 1 && strings.Contains(n.Name, n.Seats[0].Name) {
		return n.T("game.opened_alone", "game", n.Title())
	}
	return n.T("game.opened", "game", n.Title(), "names", n.Names(n.Seats))
}

func (Renamed) Describe(n Narrator) string { return n.T("game.updated", "game", n.Title()) }

func (f Paced) Describe(n Narrator) string {
	var waits, pcDice, npcDice string
	if f.WaitChanged && f.WaitForGM {
		waits = n.T("game.waits_for_gm", "game", n.Title())
	} else if f.WaitChanged {
		waits = n.T("game.finishes_by_itself", "game", n.Title())
	}
	if f.PCDiceChanged {
		pcDice = n.T("game.pc_dice." + string(f.PCDice))
	}
	if f.NPCDiceChanged && slices.ContainsFunc(n.Seats, func(seat *Seat) bool { return seat.Kind == NPC }) {
		npcDice = n.T("game.npc_dice." + string(f.NPCDice))
	}
	return cmp.Or(n.Sentences(waits, pcDice, npcDice), n.T("game.updated", "game", n.Title()))
}

func (f Joined) Describe(n Narrator) string { return n.T(n.Kind+".joined", "name", n.SeatName(f.Seat)) }

func (f SeatChanged) Describe(n Narrator) string {
	return n.T("game.seat_changed", "name", n.SeatName(f.Seat))
}

func (f Moved) Describe(n Narrator) string {
	return n.AboutSeats("game.moved", f.Seats, "round", f.Round)
}

func (f RollsReplaced) Describe(n Narrator) string {
	return n.AboutSeats("game.rolls_replaced", f.Seats, "round", f.Round)
}

func (f Undone) Describe(n Narrator) string {
	text := n.T("game.undone", "summary", f.Summary)
	if f.NewDice {
		return n.Sentences(text, n.T("game.new_dice"))
	}
	return text
}

// Score describes what a passing roll is ranked by: its symbols, its total or its level.
func (n Narrator) Score(name ruleset.Name, roll *ruleset.Roll) string {
	if roll.Total != nil {
		return n.T("score.total", "total", *roll.Total)
	}
	if roll.Result == nil {
		return n.Under(name, "score."+string(roll.Level))
	}
	var parts []string
	add := func(key string, count int) {
		if count > 0 {
			parts = append(parts, n.T(key, "count", count))
		}
	}
	add("symbols.success", roll.Result.Success)
	add("symbols.triumph", roll.Result.Triumph)
	add("symbols.advantage", roll.Result.Advantage)
	add("symbols.threat", roll.Result.Threat)
	add("symbols.despair", roll.Result.Despair)
	return n.List(parts)
}

func (f SeatingSet) Describe(n Narrator) string {
	if f.OpenSeating {
		return n.T("seating.opened", "game", n.Title())
	}
	return n.T("seating.closed", "game", n.Title())
}

func (f SeatDisqualified) Describe(n Narrator) string {
	told, name := n.Disqualification(f.Seat), n.SeatName(f.Seat)
	switch {
	case f.Forfeited == 0:
		return told
	case f.ToTable:
		return n.Sentences(told, n.T("seating.forfeit_to_table", "name", name, "amount", n.Money(f.Forfeited)))
	}
	return n.Sentences(told, n.T("seating.forfeit_to_house", "name", name, "amount", n.Money(f.Forfeited)))
}

// Disqualification says that a seat is disqualified, and why.
func (n Narrator) Disqualification(seat int) string {
	reason := n.Seats[seat-1].Disqualified.Reason
	if reason == "" {
		return n.T("seating.disqualified", "name", n.SeatName(seat))
	}
	if !strings.HasSuffix(reason, "..") {
		reason = strings.TrimRight(reason, ".。") // The sentence that quotes it has a full stop of its own.
	}
	return n.T("seating.disqualified_for", "name", n.SeatName(seat), "reason", locale.Isolate(reason))
}
