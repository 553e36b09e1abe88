package httpapi

import (
	"context"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/proof"
	"github.com/croupier/croupier/internal/store"
)

func (s *server) CutSession(ctx context.Context, r api.CutSessionRequestObject) (api.CutSessionResponseObject, error) {
	f, err := s.Service.Sessions.Cut(ctx, caller(ctx), r.ID, r.Body.Words)
	return api.CutSession200JSONResponse(fairnessOut(f)), err
}

func (s *server) RevealSession(ctx context.Context, r api.RevealSessionRequestObject) (api.RevealSessionResponseObject, error) {
	f, err := s.Service.Sessions.Reveal(ctx, caller(ctx), r.ID)
	return api.RevealSession200JSONResponse(fairnessOut(f)), err
}

func (s *server) GetSessionProof(ctx context.Context, r api.GetSessionProofRequestObject) (api.GetSessionProofResponseObject, error) {
	p, err := s.Service.Sessions.Proof(ctx, caller(ctx), r.ID)
	return api.GetSessionProof200JSONResponse(proofOut(p)), err
}

func (s *server) CutPot(ctx context.Context, r api.CutPotRequestObject) (api.CutPotResponseObject, error) {
	f, err := s.Service.Pots.Cut(ctx, caller(ctx), r.ID, r.Body.Words)
	return api.CutPot200JSONResponse(fairnessOut(f)), err
}

func (s *server) RevealPot(ctx context.Context, r api.RevealPotRequestObject) (api.RevealPotResponseObject, error) {
	f, err := s.Service.Pots.Reveal(ctx, caller(ctx), r.ID)
	return api.RevealPot200JSONResponse(fairnessOut(f)), err
}

func (s *server) GetPotProof(ctx context.Context, r api.GetPotProofRequestObject) (api.GetPotProofResponseObject, error) {
	p, err := s.Service.Pots.Proof(ctx, caller(ctx), r.ID)
	return api.GetPotProof200JSONResponse(proofOut(p)), err
}

func (s *server) CutTournament(ctx context.Context, r api.CutTournamentRequestObject) (api.CutTournamentResponseObject, error) {
	f, err := s.Service.Tournaments.Cut(ctx, caller(ctx), r.ID, r.Body.Words)
	return api.CutTournament200JSONResponse(fairnessOut(f)), err
}

func (s *server) RevealTournament(ctx context.Context, r api.RevealTournamentRequestObject) (api.RevealTournamentResponseObject, error) {
	f, err := s.Service.Tournaments.Reveal(ctx, caller(ctx), r.ID)
	return api.RevealTournament200JSONResponse(fairnessOut(f)), err
}

func (s *server) GetTournamentProof(ctx context.Context, r api.GetTournamentProofRequestObject) (api.GetTournamentProofResponseObject, error) {
	p, err := s.Service.Tournaments.Proof(ctx, caller(ctx), r.ID)
	return api.GetTournamentProof200JSONResponse(proofOut(p)), err
}

func (s *server) RerollSession(ctx context.Context, r api.RerollSessionRequestObject) (api.RerollSessionResponseObject, error) {
	out, err := sessionUpdate(s.Service.Sessions.Reroll(ctx, caller(ctx), ref(r.ID, r.Body.ExpectedVersion)))
	return api.RerollSession200JSONResponse(out), err
}

func (s *server) RerollPot(ctx context.Context, r api.RerollPotRequestObject) (api.RerollPotResponseObject, error) {
	out, err := potUpdate(s.Service.Pots.Reroll(ctx, caller(ctx), ref(r.ID, r.Body.ExpectedVersion)))
	return api.RerollPot200JSONResponse(out), err
}

func (s *server) RerollTournament(ctx context.Context, r api.RerollTournamentRequestObject) (api.RerollTournamentResponseObject, error) {
	out, err := tournamentUpdate(ctx)(s.Service.Tournaments.Reroll(ctx, caller(ctx), ref(r.ID, r.Body.ExpectedVersion)))
	return api.RerollTournament200JSONResponse(out), err
}

func fairnessOut(f store.Fairness) api.Fairness {
	return api.Fairness{ChosenBy: api.Chooser(f.ChosenBy), Commitment: nilIfZero(f.Commitment), Cuts: f.Cuts, Rerolls: f.Rerolls, Revealed: f.Revealed}
}

func proofOut(p proof.Proof) api.Proof {
	return api.Proof{Format: p.Format, GameID: p.GameID, Commitment: p.Commitment, Seed: p.Seed, Steps: mapSlice(p.Steps, func(s proof.Step) api.ProofStep {
		return api.ProofStep{
			Seq: s.Seq, Cut: (*api.ProofCut)(s.Cut), Undoes: nilIfZero(s.Undoes), Reroll: nilIfZero(s.Reroll), Seed: nilIfZero(s.Seed),
			Rolls: nilIfEmpty(mapSlice(s.Rolls, func(r proof.Roll) api.ProofRoll {
				return api.ProofRoll{
					Round: r.Round, Seat: r.Seat, Purpose: r.Purpose, Source: api.Source(r.Source), Replaces: nilIfZero(r.Replaces),
					Roll: nilIfZero(r.Roll), BonusDice: nilIfZero(r.BonusDice), Dropped: nilIfEmpty(r.Dropped), Faces: nilIfEmpty(r.Faces),
				}
			})),
			Lots: nilIfEmpty(mapSlice(s.Lots, func(l proof.Lot) api.ProofLot {
				return api.ProofLot{Purpose: l.Purpose, Round: l.Round, Table: l.Table, Hat: l.Hat, First: nilIfEmpty(l.First), Drawn: l.Drawn}
			})),
		}
	})}
}
