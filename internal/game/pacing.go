package game

import (
	"cmp"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/fault"
)

// PCDice is who rolls for PCs.
type PCDice string

// The choices of who rolls for PCs.
const (
	PlayersRoll PCDice = "players"
	ServerRolls PCDice = "server"
)

// Pacing says who the rounds of a pot or a tournament wait for.
type Pacing struct {
	WaitForGM bool `json:"wait_for_gm,omitempty"`
	// NPCDice is who rolls for NPCs. Empty is the server.
	NPCDice dice.Source `json:"npc_dice,omitempty"`
	// PCDice is who rolls for PCs. Empty is their players.
	PCDice PCDice `json:"pc_dice,omitempty"`
}

// Awaits reports whether a round waits for a seat's dice, rather than rolling them.
func (p Pacing) Awaits(seat *Seat) bool {
	if seat.Kind == PC {
		return p.PCDice != ServerRolls
	}
	return p.NPCDice == dice.Table
}

// CheckMayMove refuses a player's move in a game that the server rolls for them.
func (p Pacing) CheckMayMove(options PlayOptions) error {
	if options.GM || p.PCDice != ServerRolls {
		return nil
	}
	return fault.New(fault.ServerRolls,
		"The server rolls for every PC in this game, when the game master plays a round. They can change that with pc_dice.")
}

// PacingChange names what to change about a game's pacing.
type PacingChange struct {
	WaitForGM *bool
	NPCDice   dice.Source
	PCDice    PCDice
}

// Pace changes the pacing, even in the middle of a round. It never rolls dice or finishes the round.
func (p *Pacing) Pace(step *Step, progress Progress, change PacingChange) error {
	paced := Paced{
		WaitChanged:    change.WaitForGM != nil && *change.WaitForGM != p.WaitForGM,
		NPCDiceChanged: change.NPCDice != "" && change.NPCDice != cmp.Or(p.NPCDice, dice.Server),
		PCDiceChanged:  change.PCDice != "" && change.PCDice != cmp.Or(p.PCDice, PlayersRoll),
	}
	if !paced.WaitChanged && !paced.NPCDiceChanged && !paced.PCDiceChanged {
		return nil
	}
	if paced.WaitChanged {
		p.WaitForGM = *change.WaitForGM
	}
	p.NPCDice = cmp.Or(change.NPCDice, p.NPCDice)
	p.PCDice = cmp.Or(change.PCDice, p.PCDice)
	paced.Pacing = *p
	step.Emit(paced)
	return progress.CheckOpen()
}
