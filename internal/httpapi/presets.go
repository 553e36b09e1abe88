package httpapi

import (
	"context"
	"encoding/json"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game/kinds"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

func (s *server) CreatePreset(ctx context.Context, r api.CreatePresetRequestObject) (api.CreatePresetResponseObject, error) {
	// A new preset has the same fields as a patch, so it is converted to one, through JSON, to share the mapping.
	var patch api.PresetPatch
	text, _ := json.Marshal(r.Body) // The body has just been parsed from JSON, so this cannot fail.
	if err := json.Unmarshal(text, &patch); err != nil {
		return nil, err
	}
	preset, err := s.savePreset(ctx, "", patch)
	return api.CreatePreset201JSONResponse{
		Body:    preset,
		Headers: api.CreatePreset201ResponseHeaders{Location: "/v1/presets/" + preset.ID},
	}, err
}

func (s *server) UpdatePreset(ctx context.Context, r api.UpdatePresetRequestObject) (api.UpdatePresetResponseObject, error) {
	preset, err := s.savePreset(ctx, r.ID, *r.Body)
	return api.UpdatePreset200JSONResponse(preset), err
}

func (s *server) savePreset(ctx context.Context, id string, body api.PresetPatch) (api.Preset, error) {
	change := service.PresetChange{Name: deref(body.Name), GameID: deref(body.GameID)}
	change.Den = service.DenChange{OpenToPlayers: body.OpenToPlayers, EntersRolls: body.EntersRolls, Visits: body.Visits}
	for _, kind := range kinds.All {
		plan, err := mappings[kind.Name].planIn(body)
		if err != nil {
			return api.Preset{}, fault.PrefixPointer(err, "/%s", kind.Name)
		}
		if plan != nil {
			change.Plans = append(change.Plans, plan)
		}
	}
	preset, err := s.Service.SavePreset(ctx, caller(ctx), id, change)
	if err != nil {
		return api.Preset{}, err
	}
	return presetOut(preset), nil
}

func (s *server) ListPresets(ctx context.Context, _ api.ListPresetsRequestObject) (api.ListPresetsResponseObject, error) {
	presets, err := s.Service.Presets(ctx, caller(ctx))
	return api.ListPresets200JSONResponse{Items: mapSlice(presets, presetItemOut)}, err
}

func (s *server) GetPreset(ctx context.Context, r api.GetPresetRequestObject) (api.GetPresetResponseObject, error) {
	preset, err := s.Service.Preset(ctx, caller(ctx), r.ID)
	if err != nil {
		return nil, err
	}
	return api.GetPreset200JSONResponse(presetOut(preset)), nil
}

func (s *server) DeletePreset(ctx context.Context, r api.DeletePresetRequestObject) (api.DeletePresetResponseObject, error) {
	return api.DeletePreset204Response{}, s.Service.DeletePreset(ctx, caller(ctx), r.ID)
}

func (s *server) StartPreset(ctx context.Context, r api.StartPresetRequestObject) (api.StartPresetResponseObject, error) {
	body := r.Body
	basics := basicsIn(body.Name, nil, nil, body.ExternalID, body.Seed)
	g, err := s.Service.StartPreset(ctx, caller(ctx), r.ID, basics, deref(body.CharacterIDs))
	return api.StartPreset201JSONResponse{
		Body: api.StartedGame{
			Game:   gameOut(g.Info),
			Kind:   api.GameKind(g.Info.Kind),
			Purses: mapSlice(g.Purses, purseOut),
		},
		Headers: api.StartPreset201ResponseHeaders{Location: "/v1/" + g.Info.Kind + "s/" + g.Info.ID},
	}, err
}

func presetItemOut(p store.Preset) api.PresetItem {
	item := api.PresetItem{
		ID:            p.ID,
		Name:          p.Name,
		Kind:          api.GameKind(p.Kind),
		CreatedAt:     p.CreatedAt.UTC(),
		OpenToPlayers: nilIfZero(p.OpenToPlayers),
		EntersRolls:   nilIfZero(p.EntersRolls),
	}
	if p.OpenToPlayers || p.Visits > 0 {
		item.Visits = new(service.VisitsAllowed(p.Den))
	}
	return item
}

func presetOut(p service.Preset) api.Preset {
	out := api.Preset{PresetItem: presetItemOut(p.Preset)}
	mappings[p.Kind].planOut(p.Plan, &out)
	return out
}
