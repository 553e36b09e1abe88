package httpapi

import (
	"context"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/game/session"
	"github.com/croupier/croupier/internal/service"
)

func (s *server) CreateSession(
	ctx context.Context, r api.CreateSessionRequestObject,
) (api.CreateSessionResponseObject, error) {
	plan, err := newSessionIn(r.Body)
	if err != nil {
		return nil, err
	}
	out, err := sessionUpdate(s.Service.Create(ctx, caller(ctx), plan))
	return api.CreateSession201JSONResponse{
		Body:    out,
		Headers: api.CreateSession201ResponseHeaders{Location: "/v1/sessions/" + out.ID},
	}, err
}

func (s *server) ListSessions(ctx context.Context, r api.ListSessionsRequestObject) (api.ListSessionsResponseObject, error) {
	list, err := listGames(ctx, s.Service.Sessions().Games, api.ListGamesParams(r.Params))
	return api.ListSessions200JSONResponse(list), err
}

func (s *server) GetSession(ctx context.Context, r api.GetSessionRequestObject) (api.GetSessionResponseObject, error) {
	g, err := s.Service.Sessions().Get(ctx, caller(ctx), r.ID)
	if err != nil {
		return nil, err
	}
	return api.GetSession200JSONResponse(sessionOut(g)), nil
}

func (s *server) UpdateSession(
	ctx context.Context, r api.UpdateSessionRequestObject,
) (api.UpdateSessionResponseObject, error) {
	labels := service.Labels{Name: r.Body.Name, Notes: r.Body.Notes, GMNotes: r.Body.GMNotes, Archived: r.Body.Archived}
	out, err := sessionUpdate(s.Service.Sessions().Update(ctx, caller(ctx), ref(r.ID, r.Body.ExpectedVersion),
		labels, patched(r.Body.MaxStake)))
	return api.UpdateSession200JSONResponse(out), err
}

func (s *server) PlaySession(ctx context.Context, r api.PlaySessionRequestObject) (api.PlaySessionResponseObject, error) {
	body := r.Body
	in := session.Input{
		Stake:    body.Stake,
		Luck:     mapPointer(body.Luck, rollIn),
		Gambling: mapPointer(body.Gambling, rollIn),
		Hours:    deref(body.Hours),
	}
	if body.Checks != nil {
		in.Checks = mapSlice(*body.Checks, rollIn)
	}
	target := roundRef(r.ID, body.ExpectedVersion, body.ExpectedRound)
	out, err := sessionUpdate(s.Service.Sessions().Play(ctx, caller(ctx), target, in))
	return api.PlaySession200JSONResponse(out), err
}

func (s *server) ListSessionRounds(
	ctx context.Context, r api.ListSessionRoundsRequestObject,
) (api.ListSessionRoundsResponseObject, error) {
	items, next, err := listRounds(ctx, s.Service.Sessions().Games, r.ID, r.Params, sessionRoundOut)
	return api.ListSessionRounds200JSONResponse{Items: items, NextCursor: next}, err
}

func (s *server) GetUndoneSessionRound(
	ctx context.Context, r api.GetUndoneSessionRoundRequestObject,
) (api.GetUndoneSessionRoundResponseObject, error) {
	round, err := s.Service.Sessions().UndoneHour(ctx, caller(ctx), r.ID)
	if err != nil {
		return nil, err
	}
	return api.GetUndoneSessionRound200JSONResponse(sessionRoundOut(round)), nil
}

func (s *server) UndoSession(ctx context.Context, r api.UndoSessionRequestObject) (api.UndoSessionResponseObject, error) {
	target := ref(r.ID, r.Body.ExpectedVersion)
	out, err := sessionUpdate(s.Service.Sessions().Undo(ctx, caller(ctx), target, r.Body.Reroll))
	return api.UndoSession200JSONResponse(out), err
}

func (s *server) CloseSession(ctx context.Context, r api.CloseSessionRequestObject) (api.CloseSessionResponseObject, error) {
	out, err := sessionUpdate(s.Service.Sessions().Close(ctx, caller(ctx), ref(r.ID, r.Body.ExpectedVersion)))
	return api.CloseSession200JSONResponse(out), err
}

func (s *server) UpdateSessionSeat(
	ctx context.Context, r api.UpdateSessionSeatRequestObject,
) (api.UpdateSessionSeatResponseObject, error) {
	body := r.Body
	target := ref(r.ID, body.ExpectedVersion)
	out, err := sessionUpdate(s.Service.Sessions().UpdateSeat(ctx, caller(ctx), target, r.Seat, seatChange(*body)))
	return api.UpdateSessionSeat200JSONResponse(out), err
}

func (s *server) CutSession(ctx context.Context, r api.CutSessionRequestObject) (api.CutSessionResponseObject, error) {
	fairness, err := s.Service.Sessions().Cut(ctx, caller(ctx), r.ID, r.Body.Words)
	return api.CutSession200JSONResponse(fairnessOut(fairness)), err
}

func (s *server) RevealSession(
	ctx context.Context, r api.RevealSessionRequestObject,
) (api.RevealSessionResponseObject, error) {
	fairness, err := s.Service.Sessions().Reveal(ctx, caller(ctx), r.ID)
	return api.RevealSession200JSONResponse(fairnessOut(fairness)), err
}

func (s *server) GetSessionProof(
	ctx context.Context, r api.GetSessionProofRequestObject,
) (api.GetSessionProofResponseObject, error) {
	proof, err := s.Service.Sessions().Proof(ctx, caller(ctx), r.ID)
	return api.GetSessionProof200JSONResponse(proofOut(proof)), err
}

func (s *server) RerollSession(
	ctx context.Context, r api.RerollSessionRequestObject,
) (api.RerollSessionResponseObject, error) {
	out, err := sessionUpdate(s.Service.Sessions().Reroll(ctx, caller(ctx), ref(r.ID, r.Body.ExpectedVersion)))
	return api.RerollSession200JSONResponse(out), err
}
