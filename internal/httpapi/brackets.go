package httpapi

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/bracket"
	"github.com/croupier/croupier/internal/conc/cache"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/site"
	"github.com/croupier/croupier/internal/store"
)

// A bracket with more seats than this is slow to render, so it waits its turn among the cache's large jobs.
const (
	maxQuickPNGSeats = 16
	maxQuickSeats    = 128
)

func (s *server) ShareTournament(
	ctx context.Context, r api.ShareTournamentRequestObject,
) (api.ShareTournamentResponseObject, error) {
	info, err := s.Service.Tournaments().Share(ctx, caller(ctx), r.ID)
	return api.ShareTournament200JSONResponse(deref(shareOut(origin(ctx), info))), err
}

func (s *server) UnshareTournament(
	ctx context.Context, r api.UnshareTournamentRequestObject,
) (api.UnshareTournamentResponseObject, error) {
	return api.UnshareTournament204Response{}, s.Service.Tournaments().Unshare(ctx, caller(ctx), r.ID)
}

func shareOut(origin string, info store.GameInfo) *api.Share {
	if info.ShareSlug == "" {
		return nil
	}
	url := site.BracketURL(origin, info.ShareSlug)
	return &api.Share{
		URL:       url,
		SVGURL:    url + "/bracket.svg",
		PNGURL:    url + "/bracket.png",
		JSONURL:   url + "/bracket.json",
		HTMLURL:   url + "/bracket.html",
		EmbedHTML: iframeHTML(url, info.Name, "100%", frameHeight),
	}
}

func (s *server) GetBracketPage(
	ctx context.Context, r api.GetBracketPageRequestObject,
) (api.GetBracketPageResponseObject, error) {
	return s.drawBracket(ctx, r.Slug, variantOf(ctx, asPage, r.Params.Theme), "")
}

func (s *server) GetBracketSVG(
	ctx context.Context, r api.GetBracketSVGRequestObject,
) (api.GetBracketSVGResponseObject, error) {
	return s.drawBracket(ctx, r.Slug, variantOf(ctx, asSVG, r.Params.Theme), "")
}

func (s *server) GetBracketPNG(
	ctx context.Context, r api.GetBracketPNGRequestObject,
) (api.GetBracketPNGResponseObject, error) {
	return s.drawBracket(ctx, r.Slug, variantOf(ctx, asPNG, r.Params.Theme), "")
}

func (s *server) GetBracketJSON(
	ctx context.Context, r api.GetBracketJSONRequestObject,
) (api.GetBracketJSONResponseObject, error) {
	return s.drawBracket(ctx, r.Slug, variantOf(ctx, asJSON, nil), "")
}

func (s *server) GetBracketFile(
	ctx context.Context, r api.GetBracketFileRequestObject,
) (api.GetBracketFileResponseObject, error) {
	return s.drawBracket(ctx, r.Slug, savedVariant("bracket.html", r.Params.Theme), "")
}

// drawBracket renders a shared tournament, or returns it from the cache. If address is given, a page uses it as its
// own URL instead of the tournament's share link.
func (s *server) drawBracket(ctx context.Context, slug string, wanted variant, address string) (*drawing, error) {
	shared, err := s.Service.Tournaments().Shared(ctx, slug)
	if err != nil {
		return nil, err
	}
	key := drawingKey{variant: wanted, subject: shared, address: address}
	return s.draw(ctx, shared.CampaignID, key, func(ctx context.Context, mayBeLarge bool) ([]byte, error) {
		loaded, err := s.Service.Tournaments().Bracket(ctx, shared)
		if err != nil {
			return nil, err
		}
		seats := len(loaded.Tournament.Seats)
		large := seats > maxQuickSeats || seats > maxQuickPNGSeats && wanted.contentType == asPNG
		if large && !mayBeLarge {
			return nil, cache.ErrLarge
		}
		source := bracket.Source{
			Name:       loaded.Info.Name,
			Notes:      loaded.Info.Notes,
			Tournament: loaded.Tournament,
			Rounds:     loaded.Rounds,
			Currency:   loaded.Campaign.Currency,
			Locale:     locale.Of(loaded.Campaign.Locale),
		}
		switch wanted.contentType {
		case asSVG:
			return bracket.SVG(source, wanted.colours()), nil
		case asPNG:
			return bracket.PNG(source, wanted.colours(), s.Log)
		case asJSON:
			return json.Marshal(api.Bracket{
				Tournament: tournamentOut(wanted.origin, loaded.Game),
				Locale:     &loaded.Campaign.Locale,
				Currency:   currencyOut(loaded.Campaign.Currency),
				Rounds:     mapSlice(loaded.Rounds, tournamentRoundOut),
			})
		}
		share := shareOut(wanted.origin, loaded.Info)
		links := wanted.links(cmp.Or(address, share.URL), share.SVGURL, share.PNGURL, share.HTMLURL, int64(loaded.Info.Version))
		return site.BracketPage{Bracket: bracket.New(source), Links: links}.Render()
	})
}

func (d *drawing) VisitGetBracketPageResponse(w http.ResponseWriter) error { return d.send(w) }
func (d *drawing) VisitGetBracketSVGResponse(w http.ResponseWriter) error  { return d.send(w) }
func (d *drawing) VisitGetBracketPNGResponse(w http.ResponseWriter) error  { return d.send(w) }
func (d *drawing) VisitGetBracketJSONResponse(w http.ResponseWriter) error { return d.send(w) }
func (d *drawing) VisitGetBracketFileResponse(w http.ResponseWriter) error { return d.send(w) }
