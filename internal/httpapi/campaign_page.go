package httpapi

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/site"
	"github.com/croupier/croupier/internal/store"
)

func (s *server) ShareCampaign(ctx context.Context, r api.ShareCampaignRequestObject) (api.ShareCampaignResponseObject, error) {
	campaign, err := s.Service.ShareCampaign(ctx, caller(ctx), r.ID)
	return api.ShareCampaign200JSONResponse(deref(campaignShareOut(origin(ctx), campaign))), err
}

func (s *server) UnshareCampaign(ctx context.Context, r api.UnshareCampaignRequestObject) (api.UnshareCampaignResponseObject, error) {
	return api.UnshareCampaign204Response{}, s.Service.UnshareCampaign(ctx, caller(ctx), r.ID)
}

func campaignShareOut(origin string, c service.Campaign) *api.CampaignShare {
	if c.ShareSlug == "" {
		return nil
	}
	url := site.CampaignURL(origin, c.ShareSlug)
	return &api.CampaignShare{
		URL: url, JSONURL: url + "/campaign.json", SVGURL: url + "/leaderboard.svg", PNGURL: url + "/leaderboard.png",
		FeedURL: url + "/feed.atom", BracketURL: url + "/bracket", EmbedHTML: frameOf(url, c.Name, "100%", frameHeight),
	}
}

func (s *server) GetCampaignPage(ctx context.Context, r api.GetCampaignPageRequestObject) (api.GetCampaignPageResponseObject, error) {
	return s.drawCampaign(ctx, r.Slug, lookFor(ctx, asPage, r.Params.Theme))
}

func (s *server) GetCampaignJSON(ctx context.Context, r api.GetCampaignJSONRequestObject) (api.GetCampaignJSONResponseObject, error) {
	return s.drawCampaign(ctx, r.Slug, lookFor(ctx, asJSON, nil))
}

func (s *server) GetCampaignFeed(ctx context.Context, r api.GetCampaignFeedRequestObject) (api.GetCampaignFeedResponseObject, error) {
	return s.drawCampaign(ctx, r.Slug, lookFor(ctx, asFeed, nil))
}

func (s *server) GetLeaderboardSVG(ctx context.Context, r api.GetLeaderboardSVGRequestObject) (api.GetLeaderboardSVGResponseObject, error) {
	return s.drawCampaign(ctx, r.Slug, lookFor(ctx, asSVG, r.Params.Theme))
}

func (s *server) GetLeaderboardPNG(ctx context.Context, r api.GetLeaderboardPNGRequestObject) (api.GetLeaderboardPNGResponseObject, error) {
	return s.drawCampaign(ctx, r.Slug, lookFor(ctx, asPNG, r.Params.Theme))
}

// GetNewestBracket answers in place of a redirect, so that an open page goes on to the next tournament by itself.
func (s *server) GetNewestBracket(ctx context.Context, r api.GetNewestBracketRequestObject) (api.GetNewestBracketResponseObject, error) {
	shared, err := s.Service.SharedCampaign(ctx, r.Slug)
	if err != nil {
		return nil, err
	}
	return s.drawBracket(ctx, shared.NewestSlug, lookFor(ctx, asPage, r.Params.Theme), site.CampaignURL(origin(ctx), r.Slug)+"/bracket")
}

func (d *drawing) VisitGetCampaignPageResponse(w http.ResponseWriter) error   { return d.send(w) }
func (d *drawing) VisitGetCampaignJSONResponse(w http.ResponseWriter) error   { return d.send(w) }
func (d *drawing) VisitGetCampaignFeedResponse(w http.ResponseWriter) error   { return d.send(w) }
func (d *drawing) VisitGetLeaderboardSVGResponse(w http.ResponseWriter) error { return d.send(w) }
func (d *drawing) VisitGetLeaderboardPNGResponse(w http.ResponseWriter) error { return d.send(w) }
func (d *drawing) VisitGetNewestBracketResponse(w http.ResponseWriter) error  { return d.send(w) }

func (s *server) drawCampaign(ctx context.Context, slug string, as look) (*drawing, error) {
	shared, err := s.Service.SharedCampaign(ctx, slug)
	if err != nil {
		return nil, err
	}
	return s.draw(ctx, shared.CampaignID, drawingKey{look: as, of: shared}, func(ctx context.Context, _ bool) ([]byte, error) {
		read, err := s.Service.Page(ctx, shared.CampaignID)
		if err != nil {
			return nil, err
		}
		read.Campaign.ShareSlug = slug // It may have been revoked since, and the next link must not be shown here.
		share := campaignShareOut(as.origin, read.Campaign)
		page := site.CampaignPage{
			Page: read, Locale: locale.Of(read.Campaign.Locale), FeedURL: share.FeedURL, Links: as.links(share.URL, share.SVGURL, share.PNGURL, shared.EventSeq),
		}
		switch as.form {
		case asSVG:
			return page.Leaderboard().SVG(as.inks()), nil
		case asPNG:
			return page.Leaderboard().PNG(as.inks(), s.Log)
		case asJSON:
			return json.Marshal(campaignPageOut(as.origin, read))
		case asFeed:
			return page.Feed()
		}
		return page.Render()
	})
}

func campaignPageOut(origin string, p service.Page) api.CampaignPage {
	game := func(g store.GameInfo) api.GameItem {
		g.Notes, g.ExternalID = "", "" // They are for those in the campaign.
		return gameItemOut(origin, g)
	}
	record := func(r store.Record) api.GameRecord { return recordOut(origin, r) }
	feat := func(f store.NamedRecord) api.Feat {
		return api.Feat{CharacterID: f.CharacterID, Name: f.Name, Game: record(f.Record)}
	}
	return api.CampaignPage{
		Name: p.Campaign.Name, Locale: p.Campaign.Locale, Currency: currencyOut(p.Campaign.Currency),
		Playing:   mapSlice(p.Playing, func(g store.OpenGame) api.GameItem { return game(g.GameInfo) }),
		Champions: mapSlice(p.Champions, game), BiggestWins: mapSlice(p.Wins, feat), BiggestLosses: mapSlice(p.Losses, feat),
		Results: mapSlice(p.Results, func(r store.Result) api.RecentResult {
			return api.RecentResult{Seq: r.Event.Seq, At: r.Event.At.UTC(), Summary: r.Event.Summary, GameID: r.Game.ID, GameName: nilIfZero(r.Game.Name)}
		}),
		Leaderboard: mapSlice(p.Players, func(p service.Player) api.PlayerRecord {
			return api.PlayerRecord{
				CharacterID: p.CharacterID, Name: p.Name, Net: p.Net, Games: p.Games, TournamentWins: p.TournamentWins, Record: mapSlice(p.Record, record),
				Winnings: mapSlice(p.Winnings, func(w service.Winnings) api.Winnings { return api.Winnings{At: w.At.UTC(), Net: w.Net} }),
			}
		}),
	}
}
