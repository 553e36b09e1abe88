package game

import (
	"cmp"

	"github.com/croupier/croupier/internal/dice"
)

// Pacing says who the rounds of a pot or a tournament wait for.
type Pacing struct {
	WaitForGM bool `json:"wait_for_gm,omitempty"`
	// NPCDice is who rolls for NPCs. Empty is the server.
	NPCDice dice.Source `json:"npc_dice,omitempty"`
}

// Awaits reports whether a round waits for a seat's dice, rather than rolling them.
func (p Pacing) Awaits(seat *Seat) bool { return seat.Kind == PC || p.NPCDice == dice.Table }

// PacingChange names what to change about a game's pacing.
type PacingChange struct {
	WaitForGM *bool
	NPCDice   dice.Source
}

// Pace changes the pacing, even in the middle of a round. It never rolls dice or finishes the round.
func (p *Pacing) Pace(step *Step, progress Progress, change PacingChange) error {
	waitChanged := change.WaitForGM != nil && *change.WaitForGM != p.WaitForGM
	diceChanged := change.NPCDice != "" && change.NPCDice != cmp.Or(p.NPCDice, dice.Server)
	if !waitChanged && !diceChanged {
		return nil
	}
	if waitChanged {
		p.WaitForGM = *change.WaitForGM
	}
	p.NPCDice = cmp.Or(change.NPCDice, p.NPCDice)
	step.Emit(Paced{Pacing: *p, WaitChanged: waitChanged, DiceChanged: diceChanged})
	return progress.CheckOpen()
}
