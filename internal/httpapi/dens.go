package httpapi

import (
	"context"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

func (s *server) OpenPreset(ctx context.Context, r api.OpenPresetRequestObject) (api.OpenPresetResponseObject, error) {
	preset, err := s.Service.OpenDen(ctx, caller(ctx), r.ID)
	if err != nil {
		return nil, err
	}
	return api.OpenPreset200JSONResponse(presetOut(preset)), nil
}

func (s *server) StartPresetForParty(
	ctx context.Context, r api.StartPresetForPartyRequestObject,
) (api.StartPresetForPartyResponseObject, error) {
	members, err := s.Service.StartForParty(ctx, caller(ctx), r.ID, deref(r.Body.CharacterIDs))
	out := api.StartPresetForParty200JSONResponse{Started: []api.PartySeat{}, Skipped: []api.PartySkip{}}
	for _, m := range members {
		if m.GameID != "" {
			out.Started = append(out.Started, api.PartySeat{CharacterID: m.CharacterID, Name: m.Name, GameID: m.GameID})
		} else {
			skip := api.PartySkip{CharacterID: m.CharacterID, Name: m.Name, Code: api.ProblemCode(m.Code), Detail: m.Detail}
			out.Skipped = append(out.Skipped, skip)
		}
	}
	return out, err
}

func (s *server) ListVisits(ctx context.Context, r api.ListVisitsRequestObject) (api.ListVisitsResponseObject, error) {
	wanted := pageOf("visits", r.Params.Limit, r.Params.Cursor)
	items, next, err := readPage(wanted, func(page store.Page) (store.List[service.Visitor], error) {
		return s.Service.Visitors(ctx, caller(ctx), r.ID, page)
	}, visitorOut)
	return api.ListVisits200JSONResponse{Items: items, NextCursor: next}, err
}

func visitorOut(v service.Visitor) api.Visitor {
	return api.Visitor{
		CharacterID:  v.CharacterID,
		Name:         v.Name,
		VisitsLeft:   v.VisitsLeft,
		Net:          v.Net,
		RoundsPlayed: v.RoundsPlayed,
		Games: mapSlice(v.Games, func(g store.VisitResult) api.VisitResult {
			return api.VisitResult{
				GameID:       g.GameID,
				Status:       api.GameStatus(g.Status),
				RoundsPlayed: g.RoundsPlayed,
				Net:          g.Net,
				CreatedAt:    g.CreatedAt.UTC(),
			}
		}),
	}
}
