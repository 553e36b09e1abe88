package httpapi

import (
	"context"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/game/session"
	"github.com/croupier/croupier/internal/service"
)

func (s *server) CreateSession(ctx context.Context, r api.CreateSessionRequestObject) (api.CreateSessionResponseObject, error) {
	asked, err := newSession(r.Body)
	if err != nil {
		return nil, err
	}
	out, err := sessionUpdate(s.Service.Sessions.Create(ctx, caller(ctx), asked))
	return api.CreateSession201JSONResponse{Body: out, Headers: api.CreateSession201ResponseHeaders{Location: "/v1/sessions/" + out.ID}}, err
}

func (s *server) ListSessions(ctx context.Context, r api.ListSessionsRequestObject) (api.ListSessionsResponseObject, error) {
	list, err := listGames(ctx, s.Service.Sessions.Games, r.Params)
	return api.ListSessions200JSONResponse(list), err
}

func (s *server) GetSession(ctx context.Context, r api.GetSessionRequestObject) (api.GetSessionResponseObject, error) {
	g, err := s.Service.Sessions.Get(ctx, caller(ctx), r.ID)
	if err != nil {
		return nil, err
	}
	return api.GetSession200JSONResponse(sessionOut(g)), nil
}

func (s *server) UpdateSession(ctx context.Context, r api.UpdateSessionRequestObject) (api.UpdateSessionResponseObject, error) {
	out, err := sessionUpdate(s.Service.Sessions.Update(ctx, caller(ctx), ref(r.ID, r.Body.ExpectedVersion),
		service.Labels{Name: r.Body.Name, Notes: r.Body.Notes}, patched(r.Body.MaxStake)))
	return api.UpdateSession200JSONResponse(out), err
}

func (s *server) PlaySession(ctx context.Context, r api.PlaySessionRequestObject) (api.PlaySessionResponseObject, error) {
	b := r.Body
	in := session.Input{Stake: b.Stake, Luck: mapPointer(b.Luck, rollIn), Gambling: mapPointer(b.Gambling, rollIn), Hours: deref(b.Hours)}
	out, err := sessionUpdate(s.Service.Sessions.Play(ctx, caller(ctx), roundRef(r.ID, b.ExpectedVersion, b.ExpectedRound), in))
	return api.PlaySession200JSONResponse(out), err
}

func (s *server) ListSessionRounds(ctx context.Context, r api.ListSessionRoundsRequestObject) (api.ListSessionRoundsResponseObject, error) {
	items, next, err := listRounds(ctx, s.Service.Sessions.Games, r.ID, r.Params, sessionRoundOut)
	return api.ListSessionRounds200JSONResponse{Items: items, NextCursor: next}, err
}

func (s *server) UndoSession(ctx context.Context, r api.UndoSessionRequestObject) (api.UndoSessionResponseObject, error) {
	out, err := sessionUpdate(s.Service.Sessions.Undo(ctx, caller(ctx), ref(r.ID, r.Body.ExpectedVersion), r.Body.Reroll))
	return api.UndoSession200JSONResponse(out), err
}

func (s *server) CloseSession(ctx context.Context, r api.CloseSessionRequestObject) (api.CloseSessionResponseObject, error) {
	out, err := sessionUpdate(s.Service.Sessions.Close(ctx, caller(ctx), ref(r.ID, r.Body.ExpectedVersion)))
	return api.CloseSession200JSONResponse(out), err
}

func (s *server) UpdateSessionSeat(ctx context.Context, r api.UpdateSessionSeatRequestObject) (api.UpdateSessionSeatResponseObject, error) {
	b := r.Body
	out, err := sessionUpdate(s.Service.Sessions.UpdateSeat(ctx, caller(ctx), ref(r.ID, b.ExpectedVersion), r.Seat, seatChange(*b)))
	return api.UpdateSessionSeat200JSONResponse(out), err
}

func newSession(b *api.NewSession) (service.NewSession, error) {
	table, err := session.ParsePayTable(deref(b.PayTable))
	rules := session.Rules{Ruleset: percentile.Ruleset(deref(b.Ruleset)), MaxStake: deref(b.MaxStake), MaxRounds: deref(b.MaxRounds), PayTable: table}
	return service.NewSession{NewGame: newGame(b.Name, b.Notes, b.ExternalID, b.Seed), Rules: rules, Seat: seatIn(b.Seat)}, err
}

func payTableOut(table session.PayTable) *api.PayTable {
	if len(table) == 0 {
		return nil
	}
	out := api.PayTable{}
	for luck, row := range table {
		out[string(luck)] = map[string]string{}
		for gambling, stakes := range row {
			out[string(luck)][string(gambling)] = stakes.String()
		}
	}
	return &out
}

func sessionUpdate(u service.SessionUpdate, err error) (api.SessionUpdate, error) {
	if err != nil {
		return api.SessionUpdate{}, err
	}
	return api.SessionUpdate{Session: sessionOut(u.Game), NewRounds: mapSlice(u.NewRounds, sessionRoundOut), Purses: mapSlice(u.Purses, purseOut)}, nil
}

func sessionOut(g service.Game[*session.Session]) api.Session {
	s := g.State
	return api.Session{
		Game: gameOut(g.Info), Seat: seatOut(s.Seat), Ruleset: api.Ruleset(s.Ruleset),
		MaxStake: nilIfZero(s.MaxStake), MaxRounds: nilIfZero(s.MaxRounds), Minutes: s.Minutes(), PayTable: payTableOut(s.PayTable),
	}
}

func sessionRoundOut(r *session.Round) api.SessionRound {
	return api.SessionRound{Number: r.Number, Stake: r.Stake, Luck: rollOut(*r.Luck), Gambling: mapPointer(r.Gambling, rollOut), Net: r.Net, Summary: r.Summary}
}
