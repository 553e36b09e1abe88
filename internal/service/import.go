package service

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/croupier/croupier/internal/archive"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
	"github.com/croupier/croupier/internal/service/importer"
	"github.com/croupier/croupier/internal/store"
)

// Import makes a new campaign from an export, and returns it with its game master's token.
// The caller is as for CreateCampaignFor.
func (s *Service) Import(ctx context.Context, c *Caller, file io.Reader, progress Progress) (Campaign, string, error) {
	if !s.imports.TryAcquire(1) {
		return Campaign{}, "", fault.New(fault.Unavailable, "This server is importing another campaign. Try again shortly.")
	}
	defer s.imports.Release(1)
	ctx, cancel := context.WithTimeout(ctx, archiveTimeout)
	defer cancel()
	return s.consumeSetupToken(ctx, c, func() (Campaign, string, error) {
		r, err := archive.NewReader(file)
		if err != nil {
			return Campaign{}, "", err
		}
		campaign, secret, err := s.importFrom(ctx, r, progress)
		if err != nil && fault.CodeOf(err) == "" && !store.IsDatabaseFailure(err) {
			err = archive.Refuse(fault.Impossible,
				"line %d has been edited, or holds what no play could have made: %.300s", r.Line, err.Error())
		}
		if refusal, ok := errors.AsType[*fault.Error](err); ok && refusal.ImportCause != "" {
			refusal.Line = r.Line
		}
		return campaign, secret, err
	})
}

func (s *Service) importFrom(ctx context.Context, r *archive.Reader, progress Progress) (none Campaign, secret string, err error) {
	first, err := r.Read()
	if err != nil {
		return none, "", err
	}
	options := importer.Options{Events: first.Campaign.Events, OverQuota: s.overQuota, Progress: progress.tell}
	options.Campaign, err = importedCampaign(first.Campaign)
	if err != nil {
		return none, "", err
	}
	options.Token, secret = newToken(store.Token{Role: store.GM})
	campaign, err := importer.Run(ctx, s.store, r, options)
	return viewer{gm: true}.redactCampaign(campaign), secret, err
}

func importedCampaign(c *archive.Campaign) (store.Campaign, error) {
	currency := money.Currency(c.Currency)
	settings := store.Settings{
		Name:     c.Name,
		Locale:   c.Locale,
		Currency: currency,
		Ruleset:  ruleset.Name(c.Ruleset),
		OpenDice: c.OpenDice,
	}
	const what = "the campaign's settings"
	badDenomination := func(d money.Denomination) bool {
		return !game.Fits(40, d.Format) || !game.Within(1, money.MaxAmount, d.Value)
	}
	err := game.RequireAll(what,
		game.IsName(c.Name), importer.IsTime(c.CreatedAt), settings.Ruleset.Known(), game.Fits(35, c.Locale),
		game.IsName(currency.Name), game.Fits(200, currency.NameOne), game.Fits(10, currency.Symbol),
		game.Fits(40, currency.Format), game.Within(0, 6, currency.Decimals),
		len(currency.Denominations) <= 8, !slices.ContainsFunc(currency.Denominations, badDenomination))
	if err == nil {
		err = game.RequireAll(what, checkSettings(&settings) == nil)
	}
	return store.Campaign{ID: store.NewID("cmp"), Settings: settings, CreatedAt: c.CreatedAt}, err
}
