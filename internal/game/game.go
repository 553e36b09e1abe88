// Package game holds what every kind of game shares: seats, accounts, the step that an action takes,
// and the Kind through which the rest of Croupier knows a game. Each game is a folder under this one.
//
// The rules are pure. They know no clock, database or request, and the same state, inputs and step always
// give the same result. They say what happened as facts, which each game's words.go puts into sentences.
// They change the state in place, so after an error the caller drops both the state and the step.
package game

import (
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/ruleset"
)

// Status says whether a game is still being played.
type Status string

// The statuses of a game.
const (
	Open      Status = "open"
	Finished  Status = "finished"
	Cancelled Status = "cancelled"
)

// Progress is how far a game has got.
type Progress struct {
	Status       Status `json:"status"`
	RoundsPlayed int    `json:"rounds_played"`
}

// CurrentProgress returns p, so that code shared by the games can ask any of them.
func (p Progress) CurrentProgress() Progress { return p }

// NextRound is the number of the round being played, or about to be.
func (p Progress) NextRound() int { return p.RoundsPlayed + 1 }

// CheckOpen refuses a game that has ended.
func (p Progress) CheckOpen() error {
	if p.Status != Open {
		return fault.New(fault.GameOver, "This game is %s. Start another, or undo the last action to reopen it.", p.Status)
	}
	return nil
}

// Record holds the fields that every finished round has.
type Record struct {
	Number int `json:"number"`
	// Summary is filled in by Narrator.Summarize from the round's fact, so it holds nothing secret.
	Summary string `json:"summary"`
}

// Common returns r, so that code shared by the games can ask any round.
func (r *Record) Common() *Record { return r }

// PlayOptions say whether a call finishes the round, and who is making it.
type PlayOptions struct {
	// Finish has the server roll and decide whatever is missing, instead of waiting.
	Finish bool
	// GM is set for the game master, who may replace a roll that is already in,
	// and enter a result for a skill that the seat lacks.
	GM bool
}

// Need is what a game is waiting for.
type Need string

// The needs.
const (
	NeedLuck     Need = "luck"
	NeedGambling Need = "gambling"
	NeedCheck    Need = "check"
	NeedSpends   Need = "spends"
	NeedGM       Need = "gm"
)

// Needs are all of those.
var Needs = []Need{NeedLuck, NeedGambling, NeedCheck, NeedSpends, NeedGM}

// Wait is one thing that a game is waiting for. If that is a roll, Check says what to roll.
type Wait struct {
	Seat int  `json:"seat,omitempty"`
	Need Need `json:"need"`
	ruleset.Check
	// Pass is the chance that the roll is a success or better.
	Pass *float64 `json:"pass,omitempty"`
	// PassBySkill is that chance for each way of gambling that is allowed, where they all roll the same skill.
	PassBySkill map[ruleset.Skill]float64 `json:"pass_by_skill,omitempty"`
	// Skill is set only while the dice are known, which leaves a player no choice of skill.
	Skill ruleset.Skill `json:"skill,omitempty"`
}

// WaitsOrGM returns the waits, or a wait for the game master if there are none.
func WaitsOrGM(waits []Wait) []Wait {
	if len(waits) == 0 {
		return []Wait{{Need: NeedGM}}
	}
	return waits
}

// Settlement is what becomes of the money in a game that is closed early.
type Settlement string

// The settlements.
const (
	Refund  Settlement = "refund"
	Forfeit Settlement = "forfeit"
	Split   Settlement = "split"
)

// ErrRoundOpen refuses what may only happen between rounds.
var ErrRoundOpen = fault.New(fault.RoundOpen, "A round is under way. Finish it, or undo its moves, and try again.")
