package httpapi

import (
	"context"

	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/game/pot"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/service"
)

func (s *server) CreatePot(ctx context.Context, r api.CreatePotRequestObject) (api.CreatePotResponseObject, error) {
	out, err := potUpdate(s.Service.Create(ctx, caller(ctx), newPot(r.Body)))
	return api.CreatePot201JSONResponse{Body: out, Headers: api.CreatePot201ResponseHeaders{Location: "/v1/pots/" + out.ID}}, err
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
	out, err := potUpdate(s.Service.Pots().Update(ctx, caller(ctx), ref(r.ID, r.Body.ExpectedVersion), service.Labels{Name: r.Body.Name, Notes: r.Body.Notes},
		pacingChange(r.Body.WaitForGM, r.Body.NPCDice), r.Body.Wager))
	return api.UpdatePot200JSONResponse(out), err
}

func (s *server) PlayPot(ctx context.Context, r api.PlayPotRequestObject) (api.PlayPotResponseObject, error) {
	b := r.Body
	out, err := potUpdate(s.Service.Pots().Finish(ctx, caller(ctx), roundRef(r.ID, b.ExpectedVersion, b.ExpectedRound), mapSlice(deref(b.Seats), potInput)))
	return api.PlayPot200JSONResponse(out), err
}

func (s *server) MovePot(ctx context.Context, r api.MovePotRequestObject) (api.MovePotResponseObject, error) {
	b := r.Body
	out, err := potUpdate(s.Service.Pots().Move(ctx, caller(ctx), roundRef(r.ID, b.ExpectedVersion, b.ExpectedRound), mapSlice(b.Seats, potInput)))
	return api.MovePot200JSONResponse(out), err
}

func (s *server) ListPotRounds(ctx context.Context, r api.ListPotRoundsRequestObject) (api.ListPotRoundsResponseObject, error) {
	items, next, err := listRounds(ctx, s.Service.Pots().Games, r.ID, api.ListSessionRoundsParams(r.Params), potRoundOut)
	return api.ListPotRounds200JSONResponse{Items: items, NextCursor: next}, err
}

func (s *server) UndoPot(ctx context.Context, r api.UndoPotRequestObject) (api.UndoPotResponseObject, error) {
	out, err := potUpdate(s.Service.Pots().Undo(ctx, caller(ctx), ref(r.ID, r.Body.ExpectedVersion), r.Body.Reroll))
	return api.UndoPot200JSONResponse(out), err
}

func (s *server) ClosePot(ctx context.Context, r api.ClosePotRequestObject) (api.ClosePotResponseObject, error) {
	settle := game.Settlement(deref(r.Body.Settle))
	out, err := potUpdate(s.Service.Pots().Close(ctx, caller(ctx), ref(r.ID, r.Body.ExpectedVersion), settle, deref(r.Body.Force)))
	return api.ClosePot200JSONResponse(out), err
}

func (s *server) JoinPot(ctx context.Context, r api.JoinPotRequestObject) (api.JoinPotResponseObject, error) {
	b := r.Body
	seat := potSeatIn(api.NewPotSeat{
		CharacterID: b.CharacterID, Name: b.Name, Kind: b.Kind, Skills: b.Skills, ExternalID: b.ExternalID, Skill: b.Skill, Modifiers: b.Modifiers,
	})
	out, err := potUpdate(s.Service.Pots().Join(ctx, caller(ctx), ref(r.ID, b.ExpectedVersion), seat))
	return api.JoinPot200JSONResponse(out), err
}

func (s *server) UpdatePotSeat(ctx context.Context, r api.UpdatePotSeatRequestObject) (api.UpdatePotSeatResponseObject, error) {
	b := r.Body
	out, err := potUpdate(s.Service.Pots().UpdateSeat(ctx, caller(ctx), ref(r.ID, b.ExpectedVersion), r.Seat,
		seatChange(api.SeatPatch{Name: b.Name, Skills: b.Skills, RemoveSkills: b.RemoveSkills, Refresh: b.Refresh}), choiceIn(b.Skill, b.Modifiers)))
	return api.UpdatePotSeat200JSONResponse(out), err
}

func (s *server) LeavePot(ctx context.Context, r api.LeavePotRequestObject) (api.LeavePotResponseObject, error) {
	out, err := potUpdate(s.Service.Pots().Leave(ctx, caller(ctx), ref(r.ID, r.Body.ExpectedVersion), r.Seat, deref(r.Body.Force)))
	return api.LeavePot200JSONResponse(out), err
}

func (s *server) CutPot(ctx context.Context, r api.CutPotRequestObject) (api.CutPotResponseObject, error) {
	f, err := s.Service.Pots().Cut(ctx, caller(ctx), r.ID, r.Body.Words)
	return api.CutPot200JSONResponse(fairnessOut(f)), err
}

func (s *server) RevealPot(ctx context.Context, r api.RevealPotRequestObject) (api.RevealPotResponseObject, error) {
	f, err := s.Service.Pots().Reveal(ctx, caller(ctx), r.ID)
	return api.RevealPot200JSONResponse(fairnessOut(f)), err
}

func (s *server) GetPotProof(ctx context.Context, r api.GetPotProofRequestObject) (api.GetPotProofResponseObject, error) {
	p, err := s.Service.Pots().Proof(ctx, caller(ctx), r.ID)
	return api.GetPotProof200JSONResponse(proofOut(p)), err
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

// GetCheckOdds needs no cache or queue, though anyone may call it: the largest pool takes microseconds.
func (s *server) GetCheckOdds(_ context.Context, r api.GetCheckOddsRequestObject) (api.GetCheckOddsResponseObject, error) {
	q := r.Params
	rating := narrative.Rating{Characteristic: q.Characteristic, Ranks: q.Ranks}
	modifiers := modifiersIn(api.Modifiers{Boost: q.Boost, Setback: q.Setback, Upgrades: q.Upgrades, DifficultyUpgrades: q.DifficultyUpgrades})
	pool := pot.Dice(rating, derefOr(q.Difficulty, pot.DefaultDifficulty), deref(q.NPCCount), modifiers)
	odds := pool.Odds()
	return api.GetCheckOdds200JSONResponse{Dice: diceOut(pool), Pass: odds.Pass, Triumph: odds.Triumph, Despair: odds.Despair}, nil
}

func (s *server) GetPotOdds(ctx context.Context, r api.GetPotOddsRequestObject) (api.GetPotOddsResponseObject, error) {
	odds, err := s.Service.Pots().Odds(ctx, caller(ctx), r.ID)
	return api.GetPotOdds200JSONResponse{Seats: mapSlice(odds.Seats, seatOddsOut), NoWinner: odds.NoWinner}, err
}
