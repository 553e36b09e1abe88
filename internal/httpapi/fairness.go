package httpapi

import (
	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/proof"
	"github.com/croupier/croupier/internal/store"
)

func fairnessOut(f store.Fairness) api.Fairness {
	return api.Fairness{
		ChosenBy:   api.Chooser(f.ChosenBy),
		Commitment: nilIfZero(f.Commitment),
		Cuts:       f.Cuts,
		Rerolls:    f.Rerolls,
		Revealed:   f.Revealed,
	}
}

func proofOut(p proof.Proof) api.Proof {
	return api.Proof{
		Format:     p.Format,
		GameID:     p.GameID,
		Commitment: p.Commitment,
		Seed:       p.Seed,
		Steps:      mapSlice(p.Steps, proofStepOut),
	}
}

func proofStepOut(s proof.Step) api.ProofStep {
	return api.ProofStep{
		Seq:    s.Seq,
		Cut:    (*api.ProofCut)(s.Cut),
		Undoes: nilIfZero(s.Undoes),
		Reroll: nilIfZero(s.Reroll),
		Random: nilIfZero(s.Random),
		Seed:   nilIfZero(s.Seed),
		Rolls:  nilIfEmpty(mapSlice(s.Rolls, proofRollOut)),
		Lots:   nilIfEmpty(mapSlice(s.Lots, proofLotOut)),
	}
}

func proofRollOut(r proof.Roll) api.ProofRoll {
	return api.ProofRoll{
		Round:     r.Round,
		Seat:      r.Seat,
		Purpose:   r.Purpose,
		Source:    api.Source(r.Source),
		Replaces:  nilIfZero(r.Replaces),
		Roll:      nilIfZero(r.Roll),
		BonusDice: nilIfZero(r.BonusDice),
		Dropped:   nilIfEmpty(r.Dropped),
		Faces:     nilIfEmpty(r.Faces),
	}
}

func proofLotOut(l proof.Lot) api.ProofLot {
	return api.ProofLot{
		Purpose: l.Purpose,
		Round:   l.Round,
		Table:   l.Table,
		Hat:     l.Hat,
		First:   nilIfEmpty(l.First),
		Drawn:   l.Drawn,
	}
}
