package httpapi

import (
	"context"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

func (s *server) CreateToken(ctx context.Context, r api.CreateTokenRequestObject) (api.CreateTokenResponseObject, error) {
	token, secret, err := s.Service.CreateToken(ctx, caller(ctx), r.ID, store.Token{
		Role:         store.Role(r.Body.Role),
		Label:        deref(r.Body.Label),
		CharacterIDs: deref(r.Body.CharacterIDs),
		EntersRolls:  deref(r.Body.EntersRolls),
	})
	return api.CreateToken201JSONResponse{
		Body:    api.CreatedToken{TokenInfo: tokenOut(token), Token: secret},
		Headers: api.CreateToken201ResponseHeaders{Location: "/v1/campaigns/" + r.ID + "/tokens/" + token.ID},
	}, err
}

func (s *server) ListTokens(ctx context.Context, r api.ListTokensRequestObject) (api.ListTokensResponseObject, error) {
	wanted := pageOf("tokens", r.Params.Limit, r.Params.Cursor)
	items, next, err := readPage(wanted, func(page store.Page) (store.List[store.Token], error) {
		return s.Service.Tokens(ctx, caller(ctx), r.ID, page)
	}, tokenOut)
	return api.ListTokens200JSONResponse{Items: items, NextCursor: next}, err
}

func (s *server) GetToken(ctx context.Context, r api.GetTokenRequestObject) (api.GetTokenResponseObject, error) {
	token, err := s.Service.Token(ctx, caller(ctx), r.ID, r.TokenID)
	return api.GetToken200JSONResponse(tokenOut(token)), err
}

func (s *server) UpdateToken(ctx context.Context, r api.UpdateTokenRequestObject) (api.UpdateTokenResponseObject, error) {
	patch := service.TokenPatch{CharacterIDs: r.Body.CharacterIDs, EntersRolls: r.Body.EntersRolls}
	token, err := s.Service.UpdateToken(ctx, caller(ctx), r.ID, r.TokenID, patch)
	return api.UpdateToken200JSONResponse(tokenOut(token)), err
}

func (s *server) RevokeToken(ctx context.Context, r api.RevokeTokenRequestObject) (api.RevokeTokenResponseObject, error) {
	return api.RevokeToken204Response{}, s.Service.RevokeToken(ctx, caller(ctx), r.ID, r.TokenID)
}

func (s *server) GetMe(ctx context.Context, _ api.GetMeRequestObject) (api.GetMeResponseObject, error) {
	c := caller(ctx)
	me := api.GetMe200JSONResponse{
		Role:         api.MeRole(c.Role),
		CharacterIDs: orEmpty(c.CharacterIDs),
		EntersRolls:  c.EntersRolls,
	}
	if c.Role != store.Admin {
		me.TokenID, me.Label = &c.ID, nilIfZero(c.Label)
		me.Campaign = new(campaignOut(origin(ctx), c.OwnCampaign()))
	}
	return me, nil
}

func tokenOut(t store.Token) api.TokenInfo {
	return api.TokenInfo{
		ID:           t.ID,
		Role:         api.TokenRole(t.Role),
		Label:        nilIfZero(t.Label),
		CharacterIDs: orEmpty(t.CharacterIDs),
		EntersRolls:  t.EntersRolls,
		CreatedAt:    t.CreatedAt.UTC(),
	}
}
