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

// sharedPath is the end of a page's address. The host is not looked at: a server can have many names.
var sharedPath = regexp.MustCompile(`(/(brackets|campaigns)/([a-z0-9]+)(/bracket)?)/?$`)

func (s *server) GetOEmbed(ctx context.Context, r api.GetOEmbedRequestObject) (api.GetOEmbedResponseObject, error) {
	if derefOr(r.Params.Format, "json") != "json" {
		return api.GetOEmbed501ApplicationProblemPlusJSONResponse{
			Type: "about:blank", Status: http.StatusNotImplemented, Title: http.StatusText(http.StatusNotImplemented),
			Code: api.ProblemCodeInvalidRequest, Detail: "The only format is json.",
		}, nil
	}
	var path []string
	link, err := url.Parse(r.Params.URL)
	if err == nil {
		path = sharedPath.FindStringSubmatch(link.Path)
	}
	if path == nil || path[2] == "brackets" && path[4] != "" {
		return nil, fault.New(fault.NotFound, "That url is not the link to a campaign's page or to a bracket.")
	}
	title, err := s.Service.SharedName(ctx, path[3], path[2] == "brackets")
	links := site.Links{}
	if theme := api.Theme(link.Query().Get("theme")); theme.Valid() {
		links.Theme = string(theme)
	}
	width, height := min(frameWidth, derefOr(r.Params.Maxwidth, frameWidth)), min(frameHeight, derefOr(r.Params.Maxheight, frameHeight))
	return api.GetOEmbed200JSONResponse{
		Version: "1.0", Type: "rich", Title: title, ProviderName: "Croupier", Width: width, Height: height,
		HTML: frameOf(links.Themed(origin(ctx)+path[1]), title, strconv.Itoa(width), height),
	}, err
}
