package httpapi

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/httpapi/gate"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/site"
	"github.com/croupier/croupier/internal/store"
)

func (s *server) ShareCampaign(
	ctx context.Context, r api.ShareCampaignRequestObject,
) (api.ShareCampaignResponseObject, error) {
	campaign, err := s.Service.ShareCampaign(ctx, caller(ctx), r.ID)
	return api.ShareCampaign200JSONResponse(deref(campaignShareOut(origin(ctx), campaign))), err
}

func (s *server) UnshareCampaign(
	ctx context.Context, r api.UnshareCampaignRequestObject,
) (api.UnshareCampaignResponseObject, error) {
	return api.UnshareCampaign204Response{}, s.Service.UnshareCampaign(ctx, caller(ctx), r.ID)
}

func campaignShareOut(origin string, c service.Campaign) *api.CampaignShare {
	if c.ShareSlug == "" {
		return nil
	}
	url := site.CampaignURL(origin, c.ShareSlug)
	return &api.CampaignShare{
		URL:        url,
		JSONURL:    url + "/campaign.json",
		SVGURL:     url + "/leaderboard.svg",
		PNGURL:     url + "/leaderboard.png",
		FeedURL:    url + "/feed.atom",
		BracketURL: url + "/bracket",
		HTMLURL:    url + "/campaign.html",
		EmbedHTML:  iframeHTML(url, c.Name, "100%", frameHeight),
	}
}

func (s *server) GetCampaignPage(
	ctx context.Context, r api.GetCampaignPageRequestObject,
) (api.GetCampaignPageResponseObject, error) {
	return s.drawCampaign(ctx, r.Slug, variantOf(ctx, asPage, r.Params.Theme))
}

func (s *server) GetCampaignJSON(
	ctx context.Context, r api.GetCampaignJSONRequestObject,
) (api.GetCampaignJSONResponseObject, error) {
	return s.drawCampaign(ctx, r.Slug, variantOf(ctx, asJSON, nil))
}

func (s *server) GetCampaignFeed(
	ctx context.Context, r api.GetCampaignFeedRequestObject,
) (api.GetCampaignFeedResponseObject, error) {
	return s.drawCampaign(ctx, r.Slug, variantOf(ctx, asFeed, nil))
}

func (s *server) GetLeaderboardSVG(
	ctx context.Context, r api.GetLeaderboardSVGRequestObject,
) (api.GetLeaderboardSVGResponseObject, error) {
	return s.drawCampaign(ctx, r.Slug, variantOf(ctx, asSVG, r.Params.Theme))
}

func (s *server) GetLeaderboardPNG(
	ctx context.Context, r api.GetLeaderboardPNGRequestObject,
) (api.GetLeaderboardPNGResponseObject, error) {
	return s.drawCampaign(ctx, r.Slug, variantOf(ctx, asPNG, r.Params.Theme))
}

func (s *server) GetCampaignFile(
	ctx context.Context, r api.GetCampaignFileRequestObject,
) (api.GetCampaignFileResponseObject, error) {
	return s.drawCampaign(ctx, r.Slug, savedVariant("campaign.html", r.Params.Theme))
}

// GetNewestBracket serves the page itself rather than a redirect, so that an open page moves on to the next tournament.
func (s *server) GetNewestBracket(
	ctx context.Context, r api.GetNewestBracketRequestObject,
) (api.GetNewestBracketResponseObject, error) {
	shared, err := s.Service.SharedCampaign(ctx, r.Slug)
	if err != nil {
		return nil, err
	}
	address := site.CampaignURL(origin(ctx), r.Slug) + "/bracket"
	wanted := variantOf(ctx, asPage, r.Params.Theme)
	page, err := s.drawBracket(ctx, shared.NewestSlug, wanted, address)
	if fault.CodeOf(err) != fault.NotFound {
		return page, err
	}
	if visitorsContentType(gate.Request(ctx)) != asPage {
		return nil, fault.New(fault.NotFound, "This campaign has no shared tournament at present. The link will show the next.")
	}
	// The link is good, so a browser gets a page that waits for a bracket.
	key := drawingKey{variant: wanted, subject: shared, address: address}
	return s.draw(ctx, shared.CampaignID, key, func(context.Context, bool) ([]byte, error) {
		return site.Waiting(locale.Of(shared.Locale), string(wanted.theme))
	})
}

func (d *drawing) VisitGetCampaignPageResponse(w http.ResponseWriter) error   { return d.send(w) }
func (d *drawing) VisitGetCampaignFileResponse(w http.ResponseWriter) error   { return d.send(w) }
func (d *drawing) VisitGetCampaignJSONResponse(w http.ResponseWriter) error   { return d.send(w) }
func (d *drawing) VisitGetCampaignFeedResponse(w http.ResponseWriter) error   { return d.send(w) }
func (d *drawing) VisitGetLeaderboardSVGResponse(w http.ResponseWriter) error { return d.send(w) }
func (d *drawing) VisitGetLeaderboardPNGResponse(w http.ResponseWriter) error { return d.send(w) }
func (d *drawing) VisitGetNewestBracketResponse(w http.ResponseWriter) error  { return d.send(w) }

func (s *server) drawCampaign(ctx context.Context, slug string, wanted variant) (*drawing, error) {
	shared, err := s.Service.SharedCampaign(ctx, slug)
	if err != nil {
		return nil, err
	}
	key := drawingKey{variant: wanted, subject: shared}
	return s.draw(ctx, shared.CampaignID, key, func(ctx context.Context, _ bool) ([]byte, error) {
		read, err := s.Service.Page(ctx, shared.CampaignID)
		if err != nil {
			return nil, err
		}
		// The link may have been revoked and replaced since it was looked up. The new one must not leak on this page.
		read.Campaign.ShareSlug = slug
		share := campaignShareOut(wanted.origin, read.Campaign)
		page := site.CampaignPage{
			Page:    read,
			Locale:  locale.Of(read.Campaign.Locale),
			FeedURL: share.FeedURL,
			Links:   wanted.links(share.URL, share.SVGURL, share.PNGURL, share.HTMLURL, shared.EventSeq),
		}
		switch wanted.contentType {
		case asSVG:
			return page.Leaderboard().SVG(wanted.colours()), nil
		case asPNG:
			return page.Leaderboard().PNG(wanted.colours(), s.Log)
		case asJSON:
			return json.Marshal(campaignPageOut(wanted.origin, read))
		case asFeed:
			return page.Feed()
		}
		return page.Render()
	})
}

func campaignPageOut(origin string, p service.Page) api.CampaignPage {
	game := func(g store.GameInfo) api.GameItem {
		g.Notes, g.ExternalID = "", "" // Only members of the campaign may see these.
		return gameItemOut(origin, g)
	}
	record := func(r store.Record) api.GameRecord { return recordOut(origin, r) }
	feat := func(f store.NamedRecord) api.Feat {
		return api.Feat{CharacterID: f.CharacterID, Name: f.Name, Game: record(f.Record)}
	}
	return api.CampaignPage{
		Name:          p.Campaign.Name,
		Locale:        p.Campaign.Locale,
		Currency:      currencyOut(p.Campaign.Currency),
		Playing:       mapSlice(p.Playing, func(g store.OpenGame) api.GameItem { return game(g.GameInfo) }),
		Champions:     mapSlice(p.Champions, game),
		BiggestWins:   mapSlice(p.Wins, feat),
		BiggestLosses: mapSlice(p.Losses, feat),
		Results: mapSlice(p.Results, func(r store.Result) api.RecentResult {
			return api.RecentResult{
				Seq:      r.Event.Seq,
				At:       r.Event.At.UTC(),
				Summary:  r.Event.Summary,
				GameID:   r.Game.ID,
				GameName: nilIfZero(r.Game.Name),
			}
		}),
		Leaderboard: mapSlice(p.Players, func(p service.Player) api.PlayerRecord {
			return api.PlayerRecord{
				CharacterID:    p.CharacterID,
				Name:           p.Name,
				Net:            p.Net,
				Games:          p.Games,
				TournamentWins: p.TournamentWins,
				Record:         mapSlice(p.Record, record),
				Winnings: mapSlice(p.Winnings, func(w service.Winnings) api.Winnings {
					return api.Winnings{At: w.At.UTC(), Net: w.Net}
				}),
			}
		}),
	}
}
