package httpapi

import (
	"context"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/service"
)

func (s *server) CreatePot(ctx context.Context, r api.CreatePotRequestObject) (api.CreatePotResponseObject, error) {
	out, err := potUpdate(s.Service.Create(ctx, caller(ctx), newPotIn(r.Body)))
	return api.CreatePot201JSONResponse{
		Body:    out,
		Headers: api.CreatePot201ResponseHeaders{Location: "/v1/pots/" + out.ID},
	}, err
}

func (s *server) ListPots(ctx context.Context, r api.ListPotsRequestObject) (api.ListPotsResponseObject, error) {
	list, err := listGames(ctx, s.Service.Pots().Games, api.ListGamesParams(r.Params))
	return api.ListPots200JSONResponse(list), err
}

func (s *server) GetPot(ctx context.Context, r api.GetPotRequestObject) (api.GetPotResponseObject, error) {
	g, err := s.Service.Pots().Get(ctx, caller(ctx), r.ID)
	if err != nil {
		return nil, err
	}
	return api.GetPot200JSONResponse(potOut(g)), nil
}

func (s *server) UpdatePot(ctx context.Context, r api.UpdatePotRequestObject) (api.UpdatePotResponseObject, error) {
	labels := service.Labels{Name: r.Body.Name, Notes: r.Body.Notes, GMNotes: r.Body.GMNotes, Archived: r.Body.Archived}
	pacing := pacingChange(r.Body.WaitForGM, r.Body.NPCDice, r.Body.PCDice)
	target := ref(r.ID, r.Body.ExpectedVersion)
	out, err := potUpdate(s.Service.Pots().Update(ctx, caller(ctx), target, labels, pacing, r.Body.OpenSeating, r.Body.Wager))
	return api.UpdatePot200JSONResponse(out), err
}

func (s *server) PlayPot(ctx context.Context, r api.PlayPotRequestObject) (api.PlayPotResponseObject, error) {
	body := r.Body
	target := roundRef(r.ID, body.ExpectedVersion, body.ExpectedRound)
	out, err := potUpdate(s.Service.Pots().Finish(ctx, caller(ctx), target, mapSlice(deref(body.Seats), potInput)))
	return api.PlayPot200JSONResponse(out), err
}

func (s *server) MovePot(ctx context.Context, r api.MovePotRequestObject) (api.MovePotResponseObject, error) {
	body := r.Body
	target := roundRef(r.ID, body.ExpectedVersion, body.ExpectedRound)
	out, err := potUpdate(s.Service.Pots().Move(ctx, caller(ctx), target, mapSlice(body.Seats, potInput)))
	return api.MovePot200JSONResponse(out), err
}

func (s *server) ListPotRounds(
	ctx context.Context, r api.ListPotRoundsRequestObject,
) (api.ListPotRoundsResponseObject, error) {
	items, next, err := listRounds(ctx, s.Service.Pots().Games, r.ID, api.ListSessionRoundsParams(r.Params), potRoundOut)
	return api.ListPotRounds200JSONResponse{Items: items, NextCursor: next}, err
}

func (s *server) GetUndonePotRound(
	ctx context.Context, r api.GetUndonePotRoundRequestObject,
) (api.GetUndonePotRoundResponseObject, error) {
	state, err := s.Service.Pots().UndoneHands(ctx, caller(ctx), r.ID)
	if err != nil {
		return nil, err
	}
	return api.GetUndonePotRound200JSONResponse(potOpenRoundOut(state.(*pot.Pot))), nil
}

func (s *server) UndoPot(ctx context.Context, r api.UndoPotRequestObject) (api.UndoPotResponseObject, error) {
	out, err := potUpdate(s.Service.Pots().Undo(ctx, caller(ctx), ref(r.ID, r.Body.ExpectedVersion), r.Body.Reroll))
	return api.UndoPot200JSONResponse(out), err
}

func (s *server) ClosePot(ctx context.Context, r api.ClosePotRequestObject) (api.ClosePotResponseObject, error) {
	settle := game.Settlement(deref(r.Body.Settle))
	target := ref(r.ID, r.Body.ExpectedVersion)
	out, err := potUpdate(s.Service.Pots().Close(ctx, caller(ctx), target, settle, deref(r.Body.Force)))
	return api.ClosePot200JSONResponse(out), err
}

func (s *server) JoinPot(ctx context.Context, r api.JoinPotRequestObject) (api.JoinPotResponseObject, error) {
	body := r.Body
	seat := potSeatIn(api.NewPotSeat{
		CharacterID:   body.CharacterID,
		Name:          body.Name,
		Kind:          body.Kind,
		Skills:        body.Skills,
		ExternalID:    body.ExternalID,
		Skill:         body.Skill,
		Modifiers:     body.Modifiers,
		RollModifiers: body.RollModifiers,
	})
	out, err := potUpdate(s.Service.Pots().Join(ctx, caller(ctx), ref(r.ID, body.ExpectedVersion), seat))
	return api.JoinPot200JSONResponse(out), err
}

func (s *server) UpdatePotSeat(
	ctx context.Context, r api.UpdatePotSeatRequestObject,
) (api.UpdatePotSeatResponseObject, error) {
	body := r.Body
	target := ref(r.ID, body.ExpectedVersion)
	change := seatChange(api.SeatPatch{
		Name:          body.Name,
		Skills:        body.Skills,
		RemoveSkills:  body.RemoveSkills,
		Refresh:       body.Refresh,
		Skill:         body.Skill,
		Modifiers:     body.Modifiers,
		RollModifiers: body.RollModifiers,
	})
	out, err := potUpdate(s.Service.Pots().UpdateSeat(ctx, caller(ctx), target, r.Seat, change, body.SittingOut))
	return api.UpdatePotSeat200JSONResponse(out), err
}

func (s *server) LeavePot(ctx context.Context, r api.LeavePotRequestObject) (api.LeavePotResponseObject, error) {
	target := ref(r.ID, r.Body.ExpectedVersion)
	out, err := potUpdate(s.Service.Pots().Leave(ctx, caller(ctx), target, r.Seat, deref(r.Body.Force)))
	return api.LeavePot200JSONResponse(out), err
}

func (s *server) DisqualifyFromPot(
	ctx context.Context, r api.DisqualifyFromPotRequestObject,
) (api.DisqualifyFromPotResponseObject, error) {
	target := ref(r.ID, r.Body.ExpectedVersion)
	out, err := potUpdate(s.Service.Pots().Disqualify(ctx, caller(ctx), target, r.Seat, disqualificationIn(r.Body)))
	return api.DisqualifyFromPot200JSONResponse(out), err
}

func (s *server) CutPot(ctx context.Context, r api.CutPotRequestObject) (api.CutPotResponseObject, error) {
	fairness, err := s.Service.Pots().Cut(ctx, caller(ctx), r.ID, r.Body.Words)
	return api.CutPot200JSONResponse(fairnessOut(fairness)), err
}

func (s *server) RevealPot(ctx context.Context, r api.RevealPotRequestObject) (api.RevealPotResponseObject, error) {
	fairness, err := s.Service.Pots().Reveal(ctx, caller(ctx), r.ID)
	return api.RevealPot200JSONResponse(fairnessOut(fairness)), err
}

func (s *server) GetPotProof(ctx context.Context, r api.GetPotProofRequestObject) (api.GetPotProofResponseObject, error) {
	proof, err := s.Service.Pots().Proof(ctx, caller(ctx), r.ID)
	return api.GetPotProof200JSONResponse(proofOut(proof)), err
}

func (s *server) RerollPot(ctx context.Context, r api.RerollPotRequestObject) (api.RerollPotResponseObject, error) {
	out, err := potUpdate(s.Service.Pots().Reroll(ctx, caller(ctx), ref(r.ID, r.Body.ExpectedVersion)))
	return api.RerollPot200JSONResponse(out), err
}

func (s *server) OpenPotBook(ctx context.Context, r api.OpenPotBookRequestObject) (api.OpenPotBookResponseObject, error) {
	book, err := openBook(ctx, s.Service.Pots().Games, r.ID, r.Body)
	return api.OpenPotBook200JSONResponse(book), err
}

func (s *server) GetPotBook(ctx context.Context, r api.GetPotBookRequestObject) (api.GetPotBookResponseObject, error) {
	book, err := readBook(ctx, s.Service.Pots().Games, r.ID)
	return api.GetPotBook200JSONResponse(book), err
}

func (s *server) ClosePotBook(ctx context.Context, r api.ClosePotBookRequestObject) (api.ClosePotBookResponseObject, error) {
	return api.ClosePotBook204Response{}, s.Service.Pots().CloseBook(ctx, caller(ctx), r.ID)
}

func (s *server) BetOnPot(ctx context.Context, r api.BetOnPotRequestObject) (api.BetOnPotResponseObject, error) {
	bet, err := placeBet(ctx, s.Service.Pots().Games, r.ID, r.Body)
	return api.BetOnPot200JSONResponse(bet), err
}

func (s *server) QuotePotBet(ctx context.Context, r api.QuotePotBetRequestObject) (api.QuotePotBetResponseObject, error) {
	payout, err := s.Service.Pots().Quote(ctx, caller(ctx), r.ID, r.Params.Seat, r.Params.Stake)
	return api.QuotePotBet200JSONResponse{Payout: payout}, err
}

func (s *server) GetPotOdds(ctx context.Context, r api.GetPotOddsRequestObject) (api.GetPotOddsResponseObject, error) {
	odds, err := s.Service.Pots().Odds(ctx, caller(ctx), r.ID)
	return api.GetPotOdds200JSONResponse{Seats: mapSlice(odds.Seats, seatOddsOut), NoWinner: odds.NoWinner}, err
}
