package service

import (
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/book"
	"github.com/croupier/croupier/internal/game/session"
	"github.com/croupier/croupier/internal/ruleset"
	"github.com/croupier/croupier/internal/store"
)

// viewer is whoever an answer is for. This file alone decides who sees what.
// The zero value is a spectator of a campaign whose dice are hidden.
type viewer struct {
	gm bool
	// characterIDs are a player's own characters.
	characterIDs []string
	openDice     bool
}

func (c *Caller) viewer() viewer {
	return viewer{gm: c.IsGM(), characterIDs: c.CharacterIDs, openDice: c.Campaign.OpenDice}
}

// ViewKey is a cache key. Two callers have the same key only if they would see every game in the same way.
func (c *Caller) ViewKey() string {
	parts := []string{c.Campaign.ID, strconv.FormatInt(c.Campaign.Stamp, 36), strconv.FormatBool(c.IsGM())}
	return strings.Join(append(parts, c.CharacterIDs...), " ")
}

// isSpectator reports whether the viewer sees only what everyone does.
func (v viewer) isSpectator() bool { return !v.gm && len(v.characterIDs) == 0 }

// controls reports whether the viewer may act for a character and see its purse.
func (v viewer) controls(characterID string) bool {
	return v.gm || slices.Contains(v.characterIDs, characterID)
}

// knows reports whether the viewer may know that a character exists. Players see an NPC only as a name on a seat.
func (v viewer) knows(characterID string, kind game.CharacterKind) bool {
	return kind == game.PC || v.controls(characterID)
}

// visibleNPCs is knows in the form of a filter for the store's lists.
func (v viewer) visibleNPCs() store.VisibleNPCs {
	return store.VisibleNPCs{AllNPCs: v.gm, NPCs: v.characterIDs}
}

// ledger is the characters whose lines the viewer may read, or nil for every line.
func (v viewer) ledger() []string {
	if v.gm {
		return nil
	}
	return append([]string{}, v.characterIDs...)
}

// seesDice reports whether the viewer may see a character's skills and rolls.
func (v viewer) seesDice(characterID string) bool { return v.openDice || v.controls(characterID) }

// seesOdds reports whether the viewer may see a game's odds, which give skills away.
func (v viewer) seesOdds() bool { return v.gm || v.openDice }

// redactGame removes from a game, and from any rounds of it, what a viewer may not see. It changes them in place. Every
// game that leaves the service comes through here. The purses say what kind each character is today, whatever it was
// when it sat down.
func (v viewer) redactGame(g Game, purses store.Purses, rounds []game.Round) Game {
	if v.gm {
		return g
	}
	g.Info = v.redactInfo(g.Info)
	seats := g.State.AllSeats()
	diceVisible := make([]bool, len(seats)+1)
	for _, seat := range seats {
		diceVisible[seat.Number] = v.seesDice(seat.CharacterID)
		if !diceVisible[seat.Number] {
			seat.HideDice()
		}
		id := seat.CharacterID
		if id != "" && !v.knows(id, purses[id].Kind) {
			seat.CharacterID, seat.ExternalID = "", ""
		}
	}
	sees := func(seat int) bool { return seat < len(diceVisible) && diceVisible[seat] }
	g.State.Hide(sees)
	for i := range g.WaitingFor {
		g.WaitingFor[i].Hide(sees)
	}
	for _, round := range rounds {
		round.Hide(sees)
	}
	return g
}

// redactInfo is redactGame for a game in a list.
func (v viewer) redactInfo(info store.GameInfo) store.GameInfo {
	if !v.gm {
		info.GMNotes = ""
	}
	return info
}

// seesPreset reports whether the viewer may know that a preset exists.
func (v viewer) seesPreset(p store.Preset) bool { return v.gm || p.OpenToPlayers }

// redactPreset leaves a player only a den's name, public notes and rules. Its seat may be an NPC's, or hold modifiers.
func (v viewer) redactPreset(p Preset) Preset {
	if !v.gm {
		plan := p.Plan.(*session.Plan)
		p.Plan = &session.Plan{Basics: game.Basics{Name: plan.Name, Notes: plan.Notes}, Rules: plan.Rules}
	}
	return p
}

func (v viewer) redactPurses(changes []store.PurseChange) (seen []PurseChange) {
	for _, change := range changes {
		if !v.knows(change.CharacterID, change.Kind) {
			continue
		}
		purse := PurseChange{CharacterID: change.CharacterID, Change: change.Change}
		if v.controls(change.CharacterID) {
			purse.Balance = &change.Balance
		}
		seen = append(seen, purse)
	}
	return seen
}

// redactBets shows every bet, but not whose it is if that is an NPC.
func (v viewer) redactBets(b *book.Book, purses store.Purses) (seen []Bet) {
	for _, bet := range b.Bets {
		name := b.Bettors[bet.CharacterID].Name
		if !v.knows(bet.CharacterID, purses[bet.CharacterID].Kind) {
			bet.CharacterID, name = "", ""
		}
		seen = append(seen, Bet{Bet: bet, Name: name})
	}
	return seen
}

// redactShortfalls leaves only the name of a purse that is not the viewer's. Who cannot ante is plain to the table.
func (v viewer) redactShortfalls(shortfalls []fault.Shortfall) (seen []fault.Shortfall) {
	for _, shortfall := range shortfalls {
		if !v.controls(shortfall.CharacterID) {
			shortfall = fault.Shortfall{Name: shortfall.Name}
		}
		seen = append(seen, shortfall)
	}
	return seen
}

func (v viewer) redactEvent(e store.Event) Event {
	seen := Event{Event: e}
	seen.Event.Purses = nil
	// Changes to a purse from play and transfers are public. Its opening balance and adjustments are private,
	// because with them anyone could add up the balance.
	if e.CharacterID == "" || v.controls(e.CharacterID) {
		seen.Purses = v.redactPurses(e.Purses)
	}
	return seen
}

func (v viewer) redactCharacter(character store.Character) Character {
	seen := Character{Character: character}
	if !v.gm {
		seen.GMNotes = ""
	}
	if !v.controls(character.ID) {
		seen.Balance, seen.CreditLimit, seen.BalanceHidden = 0, nil, true
	}
	if !v.seesDice(character.ID) {
		seen.Skills = ruleset.Skills{}
	}
	return seen
}

func (v viewer) redactCampaign(campaign store.Campaign) Campaign {
	seen := Campaign{ID: campaign.ID, Settings: campaign.Settings, CreatedAt: campaign.CreatedAt, ShareSlug: campaign.ShareSlug}
	if v.gm {
		seen.HouseBalance = &campaign.House
	}
	return seen
}
