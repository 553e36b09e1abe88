package httpapi

import (
	"context"
	"encoding/json"
	"fmt"
	"html"
	"net/http"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/bracket"
	"github.com/croupier/croupier/internal/conc/cache"
	"github.com/croupier/croupier/internal/httpapi/gate"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/store"
	"github.com/croupier/croupier/internal/web"
)

// drawingsBytes bounds the cache of brackets. A PNG is a few hundred kilobytes.
const drawingsBytes = 16 << 20

// With more seats than these, drawing a PNG, or any other form, is large work.
const (
	smallPNG     = 16
	smallDrawing = 128
)

func (s *server) ShareTournament(ctx context.Context, r api.ShareTournamentRequestObject) (api.ShareTournamentResponseObject, error) {
	info, err := s.Service.Tournaments.Share(ctx, caller(ctx), r.ID)
	return api.ShareTournament200JSONResponse(deref(shareOut(origin(ctx), info))), err
}

func (s *server) UnshareTournament(ctx context.Context, r api.UnshareTournamentRequestObject) (api.UnshareTournamentResponseObject, error) {
	return api.UnshareTournament204Response{}, s.Service.Tournaments.Unshare(ctx, caller(ctx), r.ID)
}

// BracketURL is the address of a shared tournament's page.
func BracketURL(origin, slug string) string { return origin + "/brackets/" + slug }

func shareOut(origin string, info store.GameInfo) *api.Share {
	if info.ShareSlug == "" {
		return nil
	}
	url := BracketURL(origin, info.ShareSlug)
	return &api.Share{
		URL: url, SVGURL: url + "/bracket.svg", PNGURL: url + "/bracket.png", JSONURL: url + "/bracket.json",
		EmbedHTML: fmt.Sprintf(`<iframe src="%s" title="%s" width="100%%" height="720" style="border: 0" loading="lazy"></iframe>`,
			html.EscapeString(url), html.EscapeString(info.Name)),
	}
}

func (s *server) GetBracketPage(ctx context.Context, r api.GetBracketPageRequestObject) (api.GetBracketPageResponseObject, error) {
	return s.draw(ctx, r.Slug, drawingKey{form: asPage, theme: deref(r.Params.Theme), origin: origin(ctx)})
}

func (s *server) GetBracketSVG(ctx context.Context, r api.GetBracketSVGRequestObject) (api.GetBracketSVGResponseObject, error) {
	return s.draw(ctx, r.Slug, drawingKey{form: asSVG, theme: derefOr(r.Params.Theme, api.ThemeLight)})
}

func (s *server) GetBracketPNG(ctx context.Context, r api.GetBracketPNGRequestObject) (api.GetBracketPNGResponseObject, error) {
	return s.draw(ctx, r.Slug, drawingKey{form: asPNG, theme: derefOr(r.Params.Theme, api.ThemeLight)})
}

func (s *server) GetBracketJSON(ctx context.Context, r api.GetBracketJSONRequestObject) (api.GetBracketJSONResponseObject, error) {
	return s.draw(ctx, r.Slug, drawingKey{form: asJSON, origin: origin(ctx)})
}

// The forms of a bracket, by content type.
const (
	asPage = "text/html; charset=utf-8"
	asSVG  = "image/svg+xml"
	asPNG  = "image/png"
	asJSON = "application/json"
)

// drawingKey is all that a drawing depends on.
type drawingKey struct {
	store.Shared
	form   string
	theme  api.Theme
	origin string
}

// drawing is a bracket in one form, ready to send.
type drawing struct {
	form, etag string
	body       []byte
}

// draw asks the database about the slug every time, which is what makes a
// revoked link 404 at once, on every server, however warm the cache.
func (s *server) draw(ctx context.Context, slug string, key drawingKey) (d *drawing, err error) {
	if key.Shared, err = s.Service.Tournaments.Shared(ctx, slug); err != nil {
		return nil, err
	}
	return s.drawings.Get(ctx, key.CampaignID, key, func(ctx context.Context, large bool) (*drawing, error) {
		body, err := s.render(ctx, key, large)
		return &drawing{form: key.form, etag: gate.ETagOf(body), body: body}, err
	})
}

func (s *server) render(ctx context.Context, key drawingKey, large bool) ([]byte, error) {
	b, err := s.Service.Tournaments.Bracket(ctx, key.Shared)
	if err != nil {
		return nil, err
	}
	if seats := len(b.State.Seats); !large && (seats > smallDrawing || seats > smallPNG && key.form == asPNG) {
		return nil, cache.ErrLarge
	}
	source := bracket.Source{Name: b.Info.Name, Tournament: b.State, Rounds: b.Rounds, Currency: b.Campaign.Currency, Locale: locale.Of(b.Campaign.Locale)}
	theme := bracket.Light
	if key.theme == api.ThemeDark {
		theme = bracket.Dark
	}
	switch key.form {
	case asSVG:
		return bracket.SVG(source, theme), nil
	case asPNG:
		return bracket.PNG(source, theme, s.Log)
	case asJSON:
		return json.Marshal(api.Bracket{
			Tournament: tournamentOut(key.origin, b.Game), Locale: &b.Campaign.Locale, Currency: currencyOut(b.Campaign.Currency),
			Rounds: mapSlice(b.Rounds, tournamentRoundOut),
		})
	}
	// The version is ignored by us, and makes a chat app fetch the picture anew.
	share, query := shareOut(key.origin, b.Info), fmt.Sprint("?v=", b.Info.Version)
	if key.theme != "" {
		query += "&theme=" + string(key.theme)
	}
	return web.BracketPage{
		Bracket: bracket.New(source), Theme: string(key.theme), URL: share.URL, SVGURL: share.SVGURL + query, PNGURL: share.PNGURL + query,
	}.Render()
}

func (d *drawing) send(w http.ResponseWriter) error {
	policy := "default-src 'none'"
	if d.form == asPage {
		policy = web.BracketPolicy
	}
	header := w.Header()
	header.Set("Content-Security-Policy", policy)
	header.Set("Cross-Origin-Resource-Policy", "cross-origin")
	gate.WriteShared(w, d.form, d.etag, d.body)
	return nil
}

func (d *drawing) VisitGetBracketPageResponse(w http.ResponseWriter) error { return d.send(w) }
func (d *drawing) VisitGetBracketSVGResponse(w http.ResponseWriter) error  { return d.send(w) }
func (d *drawing) VisitGetBracketPNGResponse(w http.ResponseWriter) error  { return d.send(w) }
func (d *drawing) VisitGetBracketJSONResponse(w http.ResponseWriter) error { return d.send(w) }
