package httpapi

import (
	"context"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

func (s *server) CreateCharacter(
	ctx context.Context, r api.CreateCharacterRequestObject,
) (api.CreateCharacterResponseObject, error) {
	character, err := s.Service.CreateCharacter(ctx, caller(ctx), store.Character{
		Name:        r.Body.Name,
		Kind:        game.CharacterKind(deref(r.Body.Kind)),
		Balance:     deref(r.Body.Balance),
		OnCredit:    deref(r.Body.OnCredit),
		CreditLimit: r.Body.CreditLimit,
		Skills:      skillsIn(r.Body.Skills),
		ExternalID:  deref(r.Body.ExternalID),
		GMNotes:     deref(r.Body.GMNotes),
	})
	return api.CreateCharacter201JSONResponse{
		Body:    characterOut(character),
		Headers: api.CreateCharacter201ResponseHeaders{Location: "/v1/characters/" + character.ID},
	}, err
}

func (s *server) ListCharacters(
	ctx context.Context, r api.ListCharactersRequestObject,
) (api.ListCharactersResponseObject, error) {
	filter := store.CharacterFilter{ExternalID: deref(r.Params.ExternalID), Archived: r.Params.Archived}
	wanted := pageOf("characters", r.Params.Limit, r.Params.Cursor)
	items, next, err := readPage(wanted, func(page store.Page) (store.List[service.Character], error) {
		return s.Service.Characters(ctx, caller(ctx), filter, page)
	}, characterOut)
	return api.ListCharacters200JSONResponse{Items: items, NextCursor: next}, err
}

func (s *server) GetCharacter(ctx context.Context, r api.GetCharacterRequestObject) (api.GetCharacterResponseObject, error) {
	character, err := s.Service.Character(ctx, caller(ctx), r.ID)
	return api.GetCharacter200JSONResponse(characterOut(character)), err
}

func (s *server) UpdateCharacter(
	ctx context.Context, r api.UpdateCharacterRequestObject,
) (api.UpdateCharacterResponseObject, error) {
	patch := service.CharacterPatch{
		Name:       r.Body.Name,
		ExternalID: patched(r.Body.ExternalID),
		GMNotes:    r.Body.GMNotes,
		Kind:       (*game.CharacterKind)(r.Body.Kind),
		OnCredit:   r.Body.OnCredit,
		Archived:   r.Body.Archived,
		Skills:     skillsChange(r.Body.Skills, r.Body.RemoveSkills),
	}
	limit := r.Body.CreditLimit
	if limit.IsNull() {
		patch.CreditLimit = new(*money.Amount)
	} else if limit.IsSpecified() {
		patch.CreditLimit = new(patched(limit))
	}
	character, err := s.Service.UpdateCharacter(ctx, caller(ctx), r.ID, patch)
	return api.UpdateCharacter200JSONResponse(characterOut(character)), err
}

func (s *server) AdjustCharacter(
	ctx context.Context, r api.AdjustCharacterRequestObject,
) (api.AdjustCharacterResponseObject, error) {
	character, err := s.Service.AdjustCharacter(ctx, caller(ctx), r.ID, service.Adjustment{
		Amount:          r.Body.Amount,
		Balance:         r.Body.Balance,
		ExpectedBalance: r.Body.ExpectedBalance,
		Reason:          deref(r.Body.Reason),
	})
	return api.AdjustCharacter200JSONResponse(characterOut(character)), err
}

func (s *server) Transfer(ctx context.Context, r api.TransferRequestObject) (api.TransferResponseObject, error) {
	transfer, err := s.Service.Transfer(ctx, caller(ctx), service.NewTransfer{
		From:   r.Body.From,
		To:     r.Body.To,
		Amount: r.Body.Amount,
		Reason: deref(r.Body.Reason),
	})
	return api.Transfer200JSONResponse{Summary: transfer.Summary, Purses: mapSlice(transfer.Purses, purseOut)}, err
}

func characterOut(c service.Character) api.Character {
	out := api.Character{
		ID:          c.ID,
		Name:        c.Name,
		Kind:        api.Kind(c.Kind),
		OnCredit:    c.OnCredit,
		CreditLimit: c.CreditLimit,
		Skills:      skillsOut(c.Skills),
		ExternalID:  nilIfZero(c.ExternalID),
		Archived:    c.Archived,
		CreatedAt:   c.CreatedAt.UTC(),
		GMNotes:     nilIfZero(c.GMNotes),
	}
	if !c.BalanceHidden {
		out.Balance = &c.Balance
	}
	return out
}
