package game

import "cmp"

// Pacing is whom the rounds of a pot or a tournament wait for.
type Pacing struct {
	WaitForGM bool `json:"wait_for_gm,omitempty"`
	// NPCDice is who rolls for NPCs. Empty is the server.
	NPCDice Source `json:"npc_dice,omitempty"`
}

// Awaits reports whether a round waits for a seat's dice, rather than rolling them.
func (p Pacing) Awaits(seat *Seat) bool { return seat.Kind == PC || p.NPCDice == Table }

// PacingChange names what to change about a game's pacing.
type PacingChange struct {
	WaitForGM *bool
	NPCDice   Source
}

// Pace changes the pacing, in mid-round too. It rolls nothing and finishes nothing by itself.
func (p *Pacing) Pace(step *Step, progress Progress, change PacingChange) error {
	if wait := change.WaitForGM; wait != nil && *wait != p.WaitForGM {
		p.WaitForGM = *wait
	} else if change.NPCDice == "" || change.NPCDice == cmp.Or(p.NPCDice, Server) {
		return nil
	}
	p.NPCDice = cmp.Or(change.NPCDice, p.NPCDice)
	step.Emit(Paced{Pacing: *p})
	return progress.CheckOpen()
}
