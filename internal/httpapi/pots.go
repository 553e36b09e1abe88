package httpapi

import (
	"context"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/service"
)

func (s *server) CreatePot(ctx context.Context, r api.CreatePotRequestObject) (api.CreatePotResponseObject, error) {
	out, err := potUpdate(s.Service.Pots.Create(ctx, caller(ctx), newPot(r.Body)))
	return api.CreatePot201JSONResponse{Body: out, Headers: api.CreatePot201ResponseHeaders{Location: "/v1/pots/" + out.ID}}, err
}

func (s *server) ListPots(ctx context.Context, r api.ListPotsRequestObject) (api.ListPotsResponseObject, error) {
	list, err := listGames(ctx, s.Service.Pots.Games, api.ListSessionsParams(r.Params))
	return api.ListPots200JSONResponse(list), err
}

func (s *server) GetPot(ctx context.Context, r api.GetPotRequestObject) (api.GetPotResponseObject, error) {
	g, err := s.Service.Pots.Get(ctx, caller(ctx), r.ID)
	if err != nil {
		return nil, err
	}
	return api.GetPot200JSONResponse(potOut(g)), nil
}

func (s *server) UpdatePot(ctx context.Context, r api.UpdatePotRequestObject) (api.UpdatePotResponseObject, error) {
	out, err := potUpdate(s.Service.Pots.Update(ctx, caller(ctx), ref(r.ID, r.Body.ExpectedVersion), service.Labels{Name: r.Body.Name, Notes: r.Body.Notes},
		pacingChange(r.Body.WaitForGM, r.Body.NPCDice), r.Body.Wager))
	return api.UpdatePot200JSONResponse(out), err
}

func (s *server) PlayPot(ctx context.Context, r api.PlayPotRequestObject) (api.PlayPotResponseObject, error) {
	b := r.Body
	out, err := potUpdate(s.Service.Pots.Finish(ctx, caller(ctx), roundRef(r.ID, b.ExpectedVersion, b.ExpectedRound), mapSlice(deref(b.Seats), potInput)))
	return api.PlayPot200JSONResponse(out), err
}

func (s *server) MovePot(ctx context.Context, r api.MovePotRequestObject) (api.MovePotResponseObject, error) {
	b := r.Body
	out, err := potUpdate(s.Service.Pots.Move(ctx, caller(ctx), roundRef(r.ID, b.ExpectedVersion, b.ExpectedRound), mapSlice(b.Seats, potInput)))
	return api.MovePot200JSONResponse(out), err
}

func (s *server) ListPotRounds(ctx context.Context, r api.ListPotRoundsRequestObject) (api.ListPotRoundsResponseObject, error) {
	items, next, err := listRounds(ctx, s.Service.Pots.Games, r.ID, api.ListSessionRoundsParams(r.Params), potRoundOut)
	return api.ListPotRounds200JSONResponse{Items: items, NextCursor: next}, err
}

func (s *server) UndoPot(ctx context.Context, r api.UndoPotRequestObject) (api.UndoPotResponseObject, error) {
	out, err := potUpdate(s.Service.Pots.Undo(ctx, caller(ctx), ref(r.ID, r.Body.ExpectedVersion), r.Body.Reroll))
	return api.UndoPot200JSONResponse(out), err
}

func (s *server) ClosePot(ctx context.Context, r api.ClosePotRequestObject) (api.ClosePotResponseObject, error) {
	settle := game.Settlement(deref(r.Body.Settle))
	out, err := potUpdate(s.Service.Pots.Close(ctx, caller(ctx), ref(r.ID, r.Body.ExpectedVersion), settle, deref(r.Body.Force)))
	return api.ClosePot200JSONResponse(out), err
}

func (s *server) JoinPot(ctx context.Context, r api.JoinPotRequestObject) (api.JoinPotResponseObject, error) {
	b := r.Body
	seat := potSeatIn(api.NewPotSeat{
		CharacterID: b.CharacterID, Name: b.Name, Kind: b.Kind, Skills: b.Skills, ExternalID: b.ExternalID, Skill: b.Skill, Modifiers: b.Modifiers,
	})
	out, err := potUpdate(s.Service.Pots.Join(ctx, caller(ctx), ref(r.ID, b.ExpectedVersion), seat))
	return api.JoinPot200JSONResponse(out), err
}

func (s *server) UpdatePotSeat(ctx context.Context, r api.UpdatePotSeatRequestObject) (api.UpdatePotSeatResponseObject, error) {
	b := r.Body
	out, err := potUpdate(s.Service.Pots.UpdateSeat(ctx, caller(ctx), ref(r.ID, b.ExpectedVersion), r.Seat,
		seatChange(api.SeatPatch{Name: b.Name, Skills: b.Skills, RemoveSkills: b.RemoveSkills, Refresh: b.Refresh}), choiceIn(b.Skill, b.Modifiers)))
	return api.UpdatePotSeat200JSONResponse(out), err
}

func (s *server) LeavePot(ctx context.Context, r api.LeavePotRequestObject) (api.LeavePotResponseObject, error) {
	out, err := potUpdate(s.Service.Pots.Leave(ctx, caller(ctx), ref(r.ID, r.Body.ExpectedVersion), r.Seat, deref(r.Body.Force)))
	return api.LeavePot200JSONResponse(out), err
}
