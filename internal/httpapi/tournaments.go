package httpapi

import (
	"context"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/service"
)

func (s *server) CreateTournament(
	ctx context.Context, r api.CreateTournamentRequestObject,
) (api.CreateTournamentResponseObject, error) {
	plan, err := newTournamentIn(r.Body)
	if err != nil {
		return nil, err
	}
	out, err := tournamentUpdate(ctx)(s.Service.Create(ctx, caller(ctx), plan))
	return api.CreateTournament201JSONResponse{
		Body:    out,
		Headers: api.CreateTournament201ResponseHeaders{Location: "/v1/tournaments/" + out.ID},
	}, err
}

func (s *server) ListTournaments(
	ctx context.Context, r api.ListTournamentsRequestObject,
) (api.ListTournamentsResponseObject, error) {
	list, err := listGames(ctx, s.Service.Tournaments().Games, api.ListGamesParams(r.Params))
	return api.ListTournaments200JSONResponse(list), err
}

func (s *server) GetTournament(
	ctx context.Context, r api.GetTournamentRequestObject,
) (api.GetTournamentResponseObject, error) {
	g, err := s.Service.Tournaments().Get(ctx, caller(ctx), r.ID)
	if err != nil {
		return nil, err
	}
	return api.GetTournament200JSONResponse(tournamentOut(origin(ctx), g)), nil
}

func (s *server) UpdateTournament(
	ctx context.Context, r api.UpdateTournamentRequestObject,
) (api.UpdateTournamentResponseObject, error) {
	labels := service.Labels{Name: r.Body.Name, Notes: r.Body.Notes, GMNotes: r.Body.GMNotes, Archived: r.Body.Archived}
	pacing := pacingChange(r.Body.WaitForGM, r.Body.NPCDice, r.Body.PCDice)
	target := ref(r.ID, r.Body.ExpectedVersion)
	out, err := tournamentUpdate(ctx)(s.Service.Tournaments().Update(ctx, caller(ctx), target, labels, pacing, r.Body.OpenSeating))
	return api.UpdateTournament200JSONResponse(out), err
}

func (s *server) PlayTournament(
	ctx context.Context, r api.PlayTournamentRequestObject,
) (api.PlayTournamentResponseObject, error) {
	body := r.Body
	target := roundRef(r.ID, body.ExpectedVersion, body.ExpectedRound)
	inputs := mapSlice(deref(body.Seats), tournamentInput)
	until := tournament.Until(deref(body.Until))
	out, err := tournamentUpdate(ctx)(s.Service.Tournaments().Finish(ctx, caller(ctx), target, inputs, until))
	return api.PlayTournament200JSONResponse(out), err
}

func (s *server) MoveTournament(
	ctx context.Context, r api.MoveTournamentRequestObject,
) (api.MoveTournamentResponseObject, error) {
	body := r.Body
	target := roundRef(r.ID, body.ExpectedVersion, body.ExpectedRound)
	inputs := mapSlice(body.Seats, tournamentInput)
	out, err := tournamentUpdate(ctx)(s.Service.Tournaments().Move(ctx, caller(ctx), target, inputs))
	return api.MoveTournament200JSONResponse(out), err
}

func (s *server) ListTournamentRounds(
	ctx context.Context, r api.ListTournamentRoundsRequestObject,
) (api.ListTournamentRoundsResponseObject, error) {
	params := api.ListSessionRoundsParams(r.Params)
	items, next, err := listRounds(ctx, s.Service.Tournaments().Games, r.ID, params, tournamentRoundOut)
	return api.ListTournamentRounds200JSONResponse{Items: items, NextCursor: next}, err
}

func (s *server) GetUndoneTournamentRound(
	ctx context.Context, r api.GetUndoneTournamentRoundRequestObject,
) (api.GetUndoneTournamentRoundResponseObject, error) {
	state, err := s.Service.Tournaments().UndoneHands(ctx, caller(ctx), r.ID)
	if err != nil {
		return nil, err
	}
	return api.GetUndoneTournamentRound200JSONResponse(tournamentOpenRoundOut(state.(*tournament.Tournament))), nil
}

func (s *server) UndoTournament(
	ctx context.Context, r api.UndoTournamentRequestObject,
) (api.UndoTournamentResponseObject, error) {
	target := ref(r.ID, r.Body.ExpectedVersion)
	out, err := tournamentUpdate(ctx)(s.Service.Tournaments().Undo(ctx, caller(ctx), target, r.Body.Reroll))
	return api.UndoTournament200JSONResponse(out), err
}

func (s *server) CloseTournament(
	ctx context.Context, r api.CloseTournamentRequestObject,
) (api.CloseTournamentResponseObject, error) {
	deal := mapSlice(deref(r.Body.Deal), func(part api.DealPart) tournament.DealPart {
		return tournament.DealPart{Seat: part.Seat, Amount: part.Amount}
	})
	items := mapSlice(deref(r.Body.Items), func(item api.DealtItem) tournament.DealtItem {
		return tournament.DealtItem{Place: item.Place, Seat: item.Seat}
	})
	target := ref(r.ID, r.Body.ExpectedVersion)
	settle := game.Settlement(r.Body.Settle)
	out, err := tournamentUpdate(ctx)(s.Service.Tournaments().Close(ctx, caller(ctx), target, settle, deal, items))
	return api.CloseTournament200JSONResponse(out), err
}

func (s *server) JoinTournament(
	ctx context.Context, r api.JoinTournamentRequestObject,
) (api.JoinTournamentResponseObject, error) {
	body := r.Body
	seat := tournamentSeatIn(api.NewTournamentSeat{
		CharacterID:   body.CharacterID,
		Name:          body.Name,
		Kind:          body.Kind,
		Skills:        body.Skills,
		ExternalID:    body.ExternalID,
		Table:         body.Table,
		RollModifiers: body.RollModifiers,
		Skill:         body.Skill,
		Modifiers:     body.Modifiers,
	})
	target := ref(r.ID, body.ExpectedVersion)
	out, err := tournamentUpdate(ctx)(s.Service.Tournaments().Join(ctx, caller(ctx), target, seat))
	return api.JoinTournament200JSONResponse(out), err
}

func (s *server) UpdateTournamentSeat(
	ctx context.Context, r api.UpdateTournamentSeatRequestObject,
) (api.UpdateTournamentSeatResponseObject, error) {
	body := r.Body
	target := ref(r.ID, body.ExpectedVersion)
	out, err := tournamentUpdate(ctx)(s.Service.Tournaments().UpdateSeat(ctx, caller(ctx), target, r.Seat, seatChange(*body)))
	return api.UpdateTournamentSeat200JSONResponse(out), err
}

func (s *server) LeaveTournament(
	ctx context.Context, r api.LeaveTournamentRequestObject,
) (api.LeaveTournamentResponseObject, error) {
	target := ref(r.ID, r.Body.ExpectedVersion)
	out, err := tournamentUpdate(ctx)(s.Service.Tournaments().Leave(ctx, caller(ctx), target, r.Seat))
	return api.LeaveTournament200JSONResponse(out), err
}

func (s *server) DisqualifyFromTournament(
	ctx context.Context, r api.DisqualifyFromTournamentRequestObject,
) (api.DisqualifyFromTournamentResponseObject, error) {
	target, why := ref(r.ID, r.Body.ExpectedVersion), disqualificationIn(r.Body)
	out, err := tournamentUpdate(ctx)(s.Service.Tournaments().Disqualify(ctx, caller(ctx), target, r.Seat, why))
	return api.DisqualifyFromTournament200JSONResponse(out), err
}

func (s *server) CutTournament(
	ctx context.Context, r api.CutTournamentRequestObject,
) (api.CutTournamentResponseObject, error) {
	fairness, err := s.Service.Tournaments().Cut(ctx, caller(ctx), r.ID, r.Body.Words)
	return api.CutTournament200JSONResponse(fairnessOut(fairness)), err
}

func (s *server) RevealTournament(
	ctx context.Context, r api.RevealTournamentRequestObject,
) (api.RevealTournamentResponseObject, error) {
	fairness, err := s.Service.Tournaments().Reveal(ctx, caller(ctx), r.ID)
	return api.RevealTournament200JSONResponse(fairnessOut(fairness)), err
}

func (s *server) GetTournamentProof(
	ctx context.Context, r api.GetTournamentProofRequestObject,
) (api.GetTournamentProofResponseObject, error) {
	proof, err := s.Service.Tournaments().Proof(ctx, caller(ctx), r.ID)
	return api.GetTournamentProof200JSONResponse(proofOut(proof)), err
}

func (s *server) RerollTournament(
	ctx context.Context, r api.RerollTournamentRequestObject,
) (api.RerollTournamentResponseObject, error) {
	target := ref(r.ID, r.Body.ExpectedVersion)
	out, err := tournamentUpdate(ctx)(s.Service.Tournaments().Reroll(ctx, caller(ctx), target))
	return api.RerollTournament200JSONResponse(out), err
}

func (s *server) OpenTournamentBook(
	ctx context.Context, r api.OpenTournamentBookRequestObject,
) (api.OpenTournamentBookResponseObject, error) {
	book, err := openBook(ctx, s.Service.Tournaments().Games, r.ID, r.Body)
	return api.OpenTournamentBook200JSONResponse(book), err
}

func (s *server) GetTournamentBook(
	ctx context.Context, r api.GetTournamentBookRequestObject,
) (api.GetTournamentBookResponseObject, error) {
	book, err := readBook(ctx, s.Service.Tournaments().Games, r.ID)
	return api.GetTournamentBook200JSONResponse(book), err
}

func (s *server) CloseTournamentBook(
	ctx context.Context, r api.CloseTournamentBookRequestObject,
) (api.CloseTournamentBookResponseObject, error) {
	return api.CloseTournamentBook204Response{}, s.Service.Tournaments().CloseBook(ctx, caller(ctx), r.ID)
}

func (s *server) BetOnTournament(
	ctx context.Context, r api.BetOnTournamentRequestObject,
) (api.BetOnTournamentResponseObject, error) {
	bet, err := placeBet(ctx, s.Service.Tournaments().Games, r.ID, r.Body)
	return api.BetOnTournament200JSONResponse(bet), err
}

func (s *server) QuoteTournamentBet(
	ctx context.Context, r api.QuoteTournamentBetRequestObject,
) (api.QuoteTournamentBetResponseObject, error) {
	payout, err := s.Service.Tournaments().Quote(ctx, caller(ctx), r.ID, r.Params.Seat, r.Params.Stake)
	return api.QuoteTournamentBet200JSONResponse{Payout: payout}, err
}

func (s *server) GetTournamentOdds(
	ctx context.Context, r api.GetTournamentOddsRequestObject,
) (api.GetTournamentOddsResponseObject, error) {
	odds, err := s.Service.Tournaments().Odds(ctx, caller(ctx), r.ID)
	return api.GetTournamentOdds200JSONResponse{
		Method: api.TournamentOddsMethod(odds.Method),
		Margin: odds.Margin,
		Seats:  mapSlice(odds.Seats, seatOddsOut),
	}, err
}
