package httpapi

import (
	"context"
	"net/http"
	"net/url"
	"regexp"
	"strconv"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/site"
)

const frameWidth = 960

// sharedPath matches the end of a shared page's URL. The host is ignored, because a server can have many names.
var sharedPath = regexp.MustCompile(`(/(brackets|campaigns)/([a-z0-9]+)(/bracket)?)/?$`)

var errNotSharedLink = fault.New(fault.NotFound, "That url is not the link to a campaign's page or to a bracket.")

func (s *server) GetOEmbed(ctx context.Context, r api.GetOEmbedRequestObject) (api.GetOEmbedResponseObject, error) {
	if derefOr(r.Params.Format, "json") != "json" {
		return api.GetOEmbed501ApplicationProblemPlusJSONResponse{
			Type:   "about:blank",
			Status: http.StatusNotImplemented,
			Title:  http.StatusText(http.StatusNotImplemented),
			Code:   api.ProblemCodeInvalidRequest,
			Detail: "The only format is json.",
		}, nil
	}
	link, err := url.Parse(r.Params.URL)
	if err != nil {
		return nil, errNotSharedLink
	}
	match := sharedPath.FindStringSubmatch(link.Path)
	if match == nil {
		return nil, errNotSharedLink
	}
	path, isBracket, slug, suffix := match[1], match[2] == "brackets", match[3], match[4]
	if isBracket && suffix != "" {
		return nil, errNotSharedLink // Only a campaign has a /bracket under it.
	}
	title, err := s.Service.SharedName(ctx, slug, isBracket)
	links := site.Links{}
	theme := api.Theme(link.Query().Get("theme"))
	if theme.Valid() {
		links.Theme = string(theme)
	}
	width := min(frameWidth, derefOr(r.Params.Maxwidth, frameWidth))
	height := min(frameHeight, derefOr(r.Params.Maxheight, frameHeight))
	return api.GetOEmbed200JSONResponse{
		Version:      "1.0",
		Type:         "rich",
		Title:        title,
		ProviderName: "Croupier",
		Width:        width,
		Height:       height,
		HTML:         iframeHTML(links.Themed(origin(ctx)+path), title, strconv.Itoa(width), height),
	}, err
}
