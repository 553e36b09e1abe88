package httpapi

import (
	"cmp"
	"context"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

func (s *server) CreatePreset(ctx context.Context, r api.CreatePresetRequestObject) (api.CreatePresetResponseObject, error) {
	b := r.Body
	preset, err := s.keepPreset(ctx, "", api.PresetPatch{Name: &b.Name, Session: b.Session, Pot: b.Pot, Tournament: b.Tournament, GameID: b.GameID})
	return api.CreatePreset201JSONResponse{Body: preset, Headers: api.CreatePreset201ResponseHeaders{Location: "/v1/presets/" + preset.ID}}, err
}

func (s *server) UpdatePreset(ctx context.Context, r api.UpdatePresetRequestObject) (api.UpdatePresetResponseObject, error) {
	preset, err := s.keepPreset(ctx, r.ID, *r.Body)
	return api.UpdatePreset200JSONResponse(preset), err
}

func (s *server) keepPreset(ctx context.Context, id string, b api.PresetPatch) (api.Preset, error) {
	change := service.PresetChange{Name: deref(b.Name), GameID: deref(b.GameID), Plan: service.Plan{Pot: mapPointer(b.Pot, func(p api.NewPot) service.NewPot { return newPot(&p) })}}
	var sessionErr, tournamentErr error
	if b.Session != nil {
		change.Session = &service.NewSession{}
		*change.Session, sessionErr = newSession(b.Session)
	}
	if b.Tournament != nil {
		change.Tournament = &service.NewTournament{}
		*change.Tournament, tournamentErr = newTournament(b.Tournament)
	}
	if err := cmp.Or(fault.Under(sessionErr, "/session"), fault.Under(tournamentErr, "/tournament")); err != nil {
		return api.Preset{}, err
	}
	preset, err := s.Service.KeepPreset(ctx, caller(ctx), id, change)
	return presetOut(preset), err
}

func (s *server) ListPresets(ctx context.Context, _ api.ListPresetsRequestObject) (api.ListPresetsResponseObject, error) {
	presets, err := s.Service.Presets(ctx, caller(ctx))
	return api.ListPresets200JSONResponse{Items: mapSlice(presets, presetItemOut)}, err
}

func (s *server) GetPreset(ctx context.Context, r api.GetPresetRequestObject) (api.GetPresetResponseObject, error) {
	preset, err := s.Service.Preset(ctx, caller(ctx), r.ID)
	return api.GetPreset200JSONResponse(presetOut(preset)), err
}

func (s *server) DeletePreset(ctx context.Context, r api.DeletePresetRequestObject) (api.DeletePresetResponseObject, error) {
	return api.DeletePreset204Response{}, s.Service.DeletePreset(ctx, caller(ctx), r.ID)
}

func (s *server) StartPreset(ctx context.Context, r api.StartPresetRequestObject) (api.StartPresetResponseObject, error) {
	b := r.Body
	g, err := s.Service.StartPreset(ctx, caller(ctx), r.ID, newGame(b.Name, nil, b.ExternalID, b.Seed), deref(b.CharacterIDs))
	return api.StartPreset201JSONResponse{
		Body:    api.StartedGame{Game: gameOut(g.Info), Kind: api.GameKind(g.Info.Kind), Purses: mapSlice(g.Purses, purseOut)},
		Headers: api.StartPreset201ResponseHeaders{Location: "/v1/" + g.Info.Kind + "s/" + g.Info.ID},
	}, err
}

func presetItemOut(p store.Preset) api.PresetItem {
	return api.PresetItem{ID: p.ID, Name: p.Name, Kind: api.GameKind(p.Kind), CreatedAt: p.CreatedAt.UTC()}
}

// presetOut gives a plan back as the request that would create it.
func presetOut(p service.Preset) api.Preset {
	return api.Preset{
		PresetItem: presetItemOut(p.Preset),
		Session:    mapPointer(p.Session, askedSession), Pot: mapPointer(p.Pot, askedPot), Tournament: mapPointer(p.Tournament, askedTournament),
	}
}

func askedSeat(s game.Seat) api.NewSeat {
	return api.NewSeat{
		CharacterID: nilIfZero(s.CharacterID), Name: nilIfZero(s.Name), Kind: nilIfZero(api.Kind(s.Kind)), ExternalID: nilIfZero(s.ExternalID),
		Skills: skillsOut(s.Skills), RollModifiers: rollModifiersOut(s.RollModifiers),
	}
}

func askedSession(s service.NewSession) api.NewSession {
	return api.NewSession{
		Name: nilIfZero(s.Name), Notes: nilIfZero(s.Notes), Seat: askedSeat(s.Seat), Ruleset: nilIfZero(api.Ruleset(s.Ruleset)),
		MaxStake: nilIfZero(s.MaxStake), MaxRounds: nilIfZero(s.MaxRounds), PayTable: payTableOut(s.PayTable),
	}
}

func askedPot(p service.NewPot) api.NewPot {
	worth := func(s pot.Symbol) *int {
		if percent, set := p.SymbolValues[s]; set {
			return &percent
		}
		return nil
	}
	return api.NewPot{
		Name: nilIfZero(p.Name), Notes: nilIfZero(p.Notes), Mode: nilIfZero(api.PotMode(p.Mode)), Wager: p.Wager, NPCCount: nilIfZero(p.NPCCount),
		Difficulty: p.Difficulty, AllowedSkills: nilIfEmpty(mapSlice(p.AllowedSkills, func(s pot.Skill) api.PotSkill { return api.PotSkill(s) })),
		Ties: nilIfZero(api.PotTies(p.Ties)), CheatUpgrades: nilIfZero(p.CheatUpgrades), CommittedRounds: nilIfZero(p.CommittedRounds),
		MaxRounds: nilIfZero(p.MaxRounds), WaitForGM: nilIfZero(p.WaitForGM), NPCDice: nilIfZero(api.NPCDice(p.NPCDice)),
		SymbolValues: nilIfZero(api.SymbolValues{Advantage: worth(pot.Advantage), Triumph: worth(pot.Triumph), Threat: worth(pot.Threat), Despair: worth(pot.Despair)}),
		Seats: mapSlice(p.Seats, func(seat pot.Seat) api.NewPotSeat {
			s := askedSeat(seat.Seat)
			return api.NewPotSeat{
				CharacterID: s.CharacterID, Name: s.Name, Kind: s.Kind, ExternalID: s.ExternalID, Skills: s.Skills,
				Skill: nilIfZero(api.PotSkill(seat.Skill)), Modifiers: mapPointer(seat.Modifiers, modifiersOut),
			}
		}),
	}
}

func askedTournament(t service.NewTournament) api.NewTournament {
	p := prizesOut(t.Prizes)
	prizes := api.NewPrizes{Shares: nilIfEmpty(p.Shares), Added: nilIfZero(p.Added), Amounts: p.Amounts, Items: p.Items, FinalTable: p.FinalTable}
	if t.Prizes.HouseCut.Num != 0 {
		prizes.HouseCut = &p.HouseCut
	}
	return api.NewTournament{
		Name: t.Name, Notes: nilIfZero(t.Notes), BuyIn: t.BuyIn, Ruleset: nilIfZero(api.Ruleset(t.Ruleset)), TableSize: nilIfZero(t.TableSize),
		Ties: nilIfZero(api.TournamentTies(t.Ties)), WaitForGM: nilIfZero(t.WaitForGM), NPCDice: nilIfZero(api.NPCDice(t.NPCDice)),
		Prizes: &prizes, NPCs: nilIfZero(api.NPCSeats{Count: t.Extras.Count, Skills: skillsOut(t.Extras.Skills)}),
		Seats: nilIfEmpty(mapSlice(t.Seats, func(seat tournament.Seat) api.NewTournamentSeat {
			s := askedSeat(seat.Seat)
			return api.NewTournamentSeat{
				CharacterID: s.CharacterID, Name: s.Name, Kind: s.Kind, ExternalID: s.ExternalID, Skills: s.Skills, RollModifiers: s.RollModifiers, Table: nilIfZero(seat.Pin),
			}
		})),
	}
}
