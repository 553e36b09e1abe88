package httpapi

import (
	"context"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

func (s *server) CreateCampaign(
	ctx context.Context, r api.CreateCampaignRequestObject,
) (api.CreateCampaignResponseObject, error) {
	settings := store.Settings{
		Name:     r.Body.Name,
		Locale:   deref(r.Body.Locale),
		Ruleset:  ruleset.Name(deref(r.Body.Ruleset)),
		OpenDice: deref(r.Body.OpenDice),
	}
	if r.Body.Currency != nil {
		currency := r.Body.Currency
		settings.Currency = money.Currency{
			Name:          currency.Name,
			NameOne:       deref(currency.NameOne),
			Symbol:        deref(currency.Symbol),
			Format:        deref(currency.Format),
			Decimals:      deref(currency.Decimals),
			Denominations: denominationsIn(deref(currency.Denominations)),
		}
	}
	campaign, secret, err := s.Service.CreateCampaignFor(ctx, caller(ctx), settings)
	return api.CreateCampaign201JSONResponse{
		Body:    api.CreatedCampaign{Campaign: campaignOut(origin(ctx), campaign), GMToken: secret},
		Headers: api.CreateCampaign201ResponseHeaders{Location: "/v1/campaigns/" + campaign.ID},
	}, err
}

func (s *server) ListCampaigns(
	ctx context.Context, r api.ListCampaignsRequestObject,
) (api.ListCampaignsResponseObject, error) {
	items, next, err := readPage(pageOf("campaigns", r.Params.Limit, r.Params.Cursor),
		func(page store.Page) (store.List[service.Campaign], error) { return s.Service.Campaigns(ctx, page) },
		func(c service.Campaign) api.Campaign { return campaignOut(origin(ctx), c) })
	return api.ListCampaigns200JSONResponse{Items: items, NextCursor: next}, err
}

func (s *server) GetCampaign(ctx context.Context, r api.GetCampaignRequestObject) (api.GetCampaignResponseObject, error) {
	campaign, err := s.Service.Campaign(ctx, caller(ctx), r.ID)
	return api.GetCampaign200JSONResponse(campaignOut(origin(ctx), campaign)), err
}

func (s *server) UpdateCampaign(
	ctx context.Context, r api.UpdateCampaignRequestObject,
) (api.UpdateCampaignResponseObject, error) {
	currency := deref(r.Body.Currency)
	campaign, err := s.Service.UpdateCampaign(ctx, caller(ctx), r.ID, service.CampaignPatch{
		Name:            r.Body.Name,
		Locale:          r.Body.Locale,
		CurrencyName:    currency.Name,
		CurrencyNameOne: currency.NameOne,
		CurrencySymbol:  currency.Symbol,
		CurrencyFormat:  currency.Format,
		Denominations:   mapPointer(currency.Denominations, denominationsIn),
		Ruleset:         (*ruleset.Name)(r.Body.Ruleset),
		OpenDice:        r.Body.OpenDice,
	})
	return api.UpdateCampaign200JSONResponse(campaignOut(origin(ctx), campaign)), err
}

func (s *server) DeleteCampaign(
	ctx context.Context, r api.DeleteCampaignRequestObject,
) (api.DeleteCampaignResponseObject, error) {
	return api.DeleteCampaign204Response{}, s.Service.DeleteCampaign(ctx, caller(ctx), r.ID)
}

func campaignOut(origin string, c service.Campaign) api.Campaign {
	return api.Campaign{
		ID:           c.ID,
		Name:         c.Name,
		Locale:       &c.Locale,
		Currency:     currencyOut(c.Currency),
		Ruleset:      api.Ruleset(c.Ruleset),
		OpenDice:     c.OpenDice,
		CreatedAt:    c.CreatedAt.UTC(),
		HouseBalance: c.HouseBalance,
		Share:        campaignShareOut(origin, c),
	}
}

func denominationsIn(given []api.NewDenomination) []money.Denomination {
	return mapSlice(given, func(d api.NewDenomination) money.Denomination {
		return money.Denomination{Format: d.Format, Value: d.Value, Unwritten: !derefOr(d.Written, true)}
	})
}

func currencyOut(c money.Currency) api.Currency {
	denominations := mapSlice(c.Denominations, func(d money.Denomination) api.Denomination {
		out := api.Denomination{Format: d.Format, Value: d.Value}
		if d.Unwritten {
			out.Written = new(false)
		}
		return out
	})
	return api.Currency{
		Name:          c.Name,
		NameOne:       nilIfZero(c.NameOne),
		Symbol:        nilIfZero(c.Symbol),
		Format:        nilIfZero(c.Format),
		Decimals:      c.Decimals,
		Denominations: nilIfEmpty(denominations),
	}
}
