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

// With more seats than these, drawing a PNG, or any other form, is large work.
const (
	smallPNG     = 16
	smallDrawing = 128
)

func (s *server) ShareTournament(ctx context.Context, r api.ShareTournamentRequestObject) (api.ShareTournamentResponseObject, error) {
	info, err := s.Service.Tournaments().Share(ctx, caller(ctx), r.ID)
	return api.ShareTournament200JSONResponse(deref(shareOut(origin(ctx), info))), err
}

func (s *server) UnshareTournament(ctx context.Context, r api.UnshareTournamentRequestObject) (api.UnshareTournamentResponseObject, error) {
	return api.UnshareTournament204Response{}, s.Service.Tournaments().Unshare(ctx, caller(ctx), r.ID)
}

func shareOut(origin string, info store.GameInfo) *api.Share {
	if info.ShareSlug == "" {
		return nil
	}
	url := site.BracketURL(origin, info.ShareSlug)
	return &api.Share{
		URL: url, SVGURL: url + "/bracket.svg", PNGURL: url + "/bracket.png", JSONURL: url + "/bracket.json",
		EmbedHTML: frameOf(url, info.Name, "100%", frameHeight),
	}
}

func (s *server) GetBracketPage(ctx context.Context, r api.GetBracketPageRequestObject) (api.GetBracketPageResponseObject, error) {
	return s.drawBracket(ctx, r.Slug, lookFor(ctx, asPage, r.Params.Theme), "")
}

func (s *server) GetBracketSVG(ctx context.Context, r api.GetBracketSVGRequestObject) (api.GetBracketSVGResponseObject, error) {
	return s.drawBracket(ctx, r.Slug, lookFor(ctx, asSVG, r.Params.Theme), "")
}

func (s *server) GetBracketPNG(ctx context.Context, r api.GetBracketPNGRequestObject) (api.GetBracketPNGResponseObject, error) {
	return s.drawBracket(ctx, r.Slug, lookFor(ctx, asPNG, r.Params.Theme), "")
}

func (s *server) GetBracketJSON(ctx context.Context, r api.GetBracketJSONRequestObject) (api.GetBracketJSONResponseObject, error) {
	return s.drawBracket(ctx, r.Slug, lookFor(ctx, asJSON, nil), "")
}

// drawBracket draws a shared tournament. A page may be given another address than its own.
func (s *server) drawBracket(ctx context.Context, slug string, as look, address string) (*drawing, error) {
	shared, err := s.Service.Tournaments().Shared(ctx, slug)
	if err != nil {
		return nil, err
	}
	return s.draw(ctx, shared.CampaignID, drawingKey{look: as, of: shared, address: address}, func(ctx context.Context, large bool) ([]byte, error) {
		b, err := s.Service.Tournaments().Bracket(ctx, shared)
		if err != nil {
			return nil, err
		}
		if seats := len(b.Tournament.Seats); !large && (seats > smallDrawing || seats > smallPNG && as.form == asPNG) {
			return nil, cache.ErrLarge
		}
		source := bracket.Source{
			Name: b.Info.Name, Notes: b.Info.Notes, Tournament: b.Tournament, Rounds: b.Rounds,
			Currency: b.Campaign.Currency, Locale: locale.Of(b.Campaign.Locale),
		}
		switch as.form {
		case asSVG:
			return bracket.SVG(source, as.inks()), nil
		case asPNG:
			return bracket.PNG(source, as.inks(), s.Log)
		case asJSON:
			return json.Marshal(api.Bracket{
				Tournament: tournamentOut(as.origin, b.Game), Locale: &b.Campaign.Locale, Currency: currencyOut(b.Campaign.Currency),
				Rounds: mapSlice(b.Rounds, tournamentRoundOut),
			})
		}
		share := shareOut(as.origin, b.Info)
		return site.BracketPage{Bracket: bracket.New(source), Links: as.links(cmp.Or(address, share.URL), share.SVGURL, share.PNGURL, int64(b.Info.Version))}.Render()
	})
}

func (d *drawing) VisitGetBracketPageResponse(w http.ResponseWriter) error { return d.send(w) }
func (d *drawing) VisitGetBracketSVGResponse(w http.ResponseWriter) error  { return d.send(w) }
func (d *drawing) VisitGetBracketPNGResponse(w http.ResponseWriter) error  { return d.send(w) }
func (d *drawing) VisitGetBracketJSONResponse(w http.ResponseWriter) error { return d.send(w) }
