package httpapi

import (
	"cmp"
	"context"
	"math"
	"time"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/kinds"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

// mapping is how one kind of game appears in the parts of the contract that every kind shares.
type mapping struct {
	// planIn returns the plan of this kind in a preset's request, or nil if it has none.
	planIn func(api.PresetPatch) (game.Plan, error)
	// planOut puts a plan into a preset, as the request that would create it.
	planOut func(game.Plan, *api.Preset)
	// includeInEvent puts a game into an event about it.
	includeInEvent func(origin string, u service.Update, out *api.Event)
}

// mappings holds each kind's mapping, by the kind's name. A kind registers its own in its _mapping.go file.
var mappings = map[string]mapping{}

func basicsIn(name, notes, gmNotes, externalID, seed *string) game.Basics {
	return game.Basics{
		Name:       deref(name),
		Notes:      deref(notes),
		GMNotes:    deref(gmNotes),
		ExternalID: deref(externalID),
		Seed:       deref(seed),
	}
}

func ref(id string, version *int) service.Ref { return service.Ref{ID: id, Version: version} }

func roundRef(id string, version, round *int) service.Ref {
	return service.Ref{ID: id, Version: version, Round: round}
}

func gameFilter(p api.ListGamesParams) store.GameFilter {
	return store.GameFilter{
		ExternalID:  deref(p.ExternalID),
		CharacterID: deref(p.CharacterID),
		Status:      game.Status(deref(p.Status)),
		Archived:    p.Archived,
	}
}

func (s *server) ListGames(ctx context.Context, r api.ListGamesRequestObject) (api.ListGamesResponseObject, error) {
	wanted := pageOf("games", r.Params.Limit, r.Params.Cursor)
	items, next, err := readPage(wanted, func(page store.Page) (store.List[service.ListedGame], error) {
		return s.Service.AllGames(ctx, caller(ctx), gameFilter(r.Params), page)
	}, func(g service.ListedGame) api.ListedGame {
		return api.ListedGame{
			GameItem:    gameItemOut(origin(ctx), g.GameInfo),
			Kind:        api.GameKind(g.Kind),
			WaitingFor:  mapSlice(g.WaitingFor, turnOut),
			OpenSeating: nilIfZero(g.OpenSeating),
		}
	})
	return api.ListGames200JSONResponse{Items: items, NextCursor: next}, err
}

func turnOut(t service.Turn) api.Turn {
	return api.Turn{Wait: waitOut(t.Wait), Name: nilIfZero(t.Name), CharacterID: nilIfZero(t.CharacterID)}
}

func listGames(ctx context.Context, games service.Games, p api.ListGamesParams) (api.GameList, error) {
	wanted := pageOf("games", p.Limit, p.Cursor)
	items, next, err := readPage(wanted, func(page store.Page) (store.List[store.GameInfo], error) {
		return games.List(ctx, caller(ctx), gameFilter(p), page)
	}, func(info store.GameInfo) api.GameItem { return gameItemOut(origin(ctx), info) })
	return api.GameList{Items: items, NextCursor: next}, err
}

func gameItemOut(origin string, info store.GameInfo) api.GameItem {
	item := api.GameItem{Game: gameOut(info), SeatCount: info.SeatCount, BookOpen: nilIfZero(info.BookOpen)}
	kind, err := kinds.Named(info.Kind)
	if err == nil && kind.Shareable {
		item.Winners, item.Share = new(orEmpty(info.Winners)), shareOut(origin, info)
	}
	return item
}

func listRounds[R game.Round, Out any](
	ctx context.Context, games service.Games, id string, p api.ListSessionRoundsParams, convert func(R) Out,
) ([]Out, *string, error) {
	wanted := pageOf("rounds", p.Limit, p.Cursor).ofHistory(p.After, p.Order)
	return readPage(wanted, func(page store.Page) (store.List[game.Round], error) {
		return games.Rounds(ctx, caller(ctx), id, page)
	}, func(round game.Round) Out { return convert(round.(R)) })
}

func gameOut(info store.GameInfo) api.Game {
	out := api.Game{
		ID:           info.ID,
		Name:         nilIfZero(info.Name),
		Notes:        nilIfZero(info.Notes),
		GMNotes:      nilIfZero(info.GMNotes),
		Archived:     nilIfZero(info.Archived),
		ExternalID:   nilIfZero(info.ExternalID),
		Status:       api.GameStatus(info.Status),
		Version:      info.Version,
		RoundsPlayed: info.RoundsPlayed,
		CanUndo:      info.LastAction != 0 && !info.Fairness.Revealed,
		DiceKnown:    nilIfZero(info.DiceKnown()),
		CreatedAt:    info.CreatedAt.UTC(),
		FinishedAt:   mapPointer(info.FinishedAt, time.Time.UTC),
	}
	if info.Visit.PresetID != "" {
		out.Visit = &api.Visit{PresetID: info.Visit.PresetID, EntersRolls: info.Visit.EntersRolls}
	}
	if info.Fairness.ChosenBy != "" {
		out.Fairness = new(fairnessOut(info.Fairness))
	}
	return out
}

func seatIn(s api.NewSeat) game.Seat {
	return game.Seat{
		CharacterID:   deref(s.CharacterID),
		Name:          deref(s.Name),
		Kind:          game.CharacterKind(deref(s.Kind)),
		Skills:        skillsIn(s.Skills),
		ExternalID:    deref(s.ExternalID),
		RollModifiers: rollModifiersIn(deref(s.RollModifiers)),
		Choice:        choiceIn(s.Skill, s.Modifiers),
	}
}

// newSeatOut returns a plan's seat as the request that would create it.
func newSeatOut(s game.Seat) api.NewSeat {
	return api.NewSeat{
		CharacterID:   nilIfZero(s.CharacterID),
		Name:          nilIfZero(s.Name),
		Kind:          nilIfZero(api.Kind(s.Kind)),
		ExternalID:    nilIfZero(s.ExternalID),
		Skills:        skillsOut(s.Skills),
		RollModifiers: rollModifiersOut(s.RollModifiers),
		Skill:         nilIfZero(api.PotSkill(s.Skill)),
		Modifiers:     mapPointer(s.Modifiers, modifiersOut),
	}
}

func seatChange(body api.SeatPatch) service.SeatChange {
	change := game.SeatChange{
		Name:          deref(body.Name),
		Skills:        skillsChange(body.Skills, body.RemoveSkills),
		RollModifiers: mapPointer(body.RollModifiers, rollModifiersIn),
		Choice:        choiceIn(body.Skill, body.Modifiers),
	}
	return service.SeatChange{SeatChange: change, Refresh: deref(body.Refresh)}
}

func pacingIn(waitForGM *bool, npcDice *api.NPCDice, pcDice *api.PCDice) game.Pacing {
	return game.Pacing{WaitForGM: deref(waitForGM), NPCDice: dice.Source(deref(npcDice)), PCDice: game.PCDice(deref(pcDice))}
}

func pacingChange(waitForGM *bool, npcDice *api.NPCDice, pcDice *api.PCDice) game.PacingChange {
	return game.PacingChange{WaitForGM: waitForGM, NPCDice: dice.Source(deref(npcDice)), PCDice: game.PCDice(deref(pcDice))}
}

func npcDiceOut(p game.Pacing) *api.NPCDice { return new(api.NPCDice(cmp.Or(p.NPCDice, dice.Server))) }

func pcDiceOut(p game.Pacing) *api.PCDice { return new(api.PCDice(cmp.Or(p.PCDice, game.PlayersRoll))) }

func disqualificationIn(body *api.Disqualify) game.Disqualification {
	return game.Disqualification{Reason: deref(body.Reason), ToTable: deref(body.ForfeitTo) == api.ForfeitToTable}
}

func seatOut(s game.Seat) api.Seat {
	status := api.SeatStatus(s.Status)
	if s.Disqualified != nil {
		status = api.SeatStatusDisqualified
	}
	return api.Seat{
		Reason:        nilIfZero(deref(s.Disqualified).Reason),
		Seat:          s.Number,
		Name:          s.Name,
		Kind:          api.Kind(s.Kind),
		CharacterID:   nilIfZero(s.CharacterID),
		ExternalID:    nilIfZero(s.ExternalID),
		Skills:        skillsOut(s.Skills),
		Status:        status,
		Net:           s.Net,
		RollModifiers: rollModifiersOut(s.RollModifiers),
		Skill:         nilIfZero(api.PotSkill(s.Skill)),
		Modifiers:     mapPointer(s.Modifiers, modifiersOut),
	}
}

func roundChance(chance float64) float64 { return math.Round(chance*1e6) / 1e6 }

func waitOut(w game.Wait) api.Wait {
	out := api.Wait{
		Seat:      nilIfZero(w.Seat),
		Need:      api.WaitNeed(w.Need),
		Chance:    w.Chance,
		Bonus:     w.Bonus,
		Target:    w.Target,
		Pass:      mapPointer(w.Pass, roundChance),
		Modifier:  nilIfZero(w.Modifier),
		BonusDice: nilIfZero(w.BonusDice),
		Dice:      mapPointer(w.Dice, diceOut),
		Skill:     nilIfZero(api.PotSkill(w.Skill)),
	}
	if w.PassBySkill != nil {
		out.PassBySkill = &map[string]float64{}
		for skill, chance := range w.PassBySkill {
			(*out.PassBySkill)[string(skill)] = roundChance(chance)
		}
	}
	return out
}

func purseOut(p service.PurseChange) api.PurseChange {
	return api.PurseChange{CharacterID: p.CharacterID, Change: p.Change, Balance: p.Balance}
}

func seatOddsOut(o game.SeatOdds) api.SeatOdds { return api.SeatOdds{Seat: o.Seat, Win: o.Win} }
