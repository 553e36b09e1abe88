package httpapi

import (
	"context"
	"io"
	"net/http"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/service"
)

func (s *server) GetSessionStory(
	ctx context.Context, r api.GetSessionStoryRequestObject,
) (api.GetSessionStoryResponseObject, error) {
	return s.story(ctx, s.Service.Sessions().Games, r.ID)
}

func (s *server) GetPotStory(
	ctx context.Context, r api.GetPotStoryRequestObject,
) (api.GetPotStoryResponseObject, error) {
	return s.story(ctx, s.Service.Pots().Games, r.ID)
}

func (s *server) GetTournamentStory(
	ctx context.Context, r api.GetTournamentStoryRequestObject,
) (api.GetTournamentStoryResponseObject, error) {
	return s.story(ctx, s.Service.Tournaments().Games, r.ID)
}

func (s *server) story(ctx context.Context, games service.Games, id string) (*download, error) {
	text, err := games.Story(ctx, caller(ctx), id)
	return s.download(ctx, "text/markdown; charset=utf-8", "story", ".md", func(w io.Writer) error {
		_, err := w.Write(text)
		return err
	}), err
}

func (d *download) VisitGetSessionStoryResponse(w http.ResponseWriter) error    { return d.send(w) }
func (d *download) VisitGetPotStoryResponse(w http.ResponseWriter) error        { return d.send(w) }
func (d *download) VisitGetTournamentStoryResponse(w http.ResponseWriter) error { return d.send(w) }
