package game

import "cmp"

func (Opened) Describe(n Narrator) string {
	return n.T("game.opened", "game", n.Title(), "names", n.Names(n.Seats))
}

func (Renamed) Describe(n Narrator) string { return n.T("game.updated", "game", n.Title()) }

func (f Paced) Describe(n Narrator) string {
	waits := "game.finishes_by_itself"
	if f.WaitForGM {
		waits = "game.waits_for_gm"
	}
	return n.Sentences(n.T(waits, "game", n.Title()), n.T("game.npc_dice."+string(cmp.Or(f.NPCDice, Server))))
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
