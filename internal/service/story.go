package service

import (
	"context"
	"errors"
	"strings"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/store"
	"github.com/croupier/croupier/internal/story"
)

// maxStoryBytes bounds the sentences of one story. It is some ten thousand rounds.
const maxStoryBytes = 1 << 20

var errStoryFull = errors.New("the story is as long as it may be")

// untold are the verbs that a story leaves out. Any other event is told, in its own summary.
var untold = []game.Verb{
	game.VerbUpdated, game.VerbMoved, game.VerbBet,
	game.VerbCut, game.VerbRerolled, game.VerbRevealed, game.VerbShared, game.VerbUnshared,
}

// Story returns a game as Markdown. It is the same for every caller, since it holds only what a spectator may see.
func (g Games) Story(ctx context.Context, c *Caller, id string) ([]byte, error) {
	return heavyRead(ctx, g.service, c, func() ([]byte, error) {
		told := story.Story{}
		bytes, events := 0, 0
		row, err := g.service.store.Story(ctx, c.Campaign.ID, id, func(e store.StoryEvent) error {
			kind, verb, _ := strings.Cut(e.Type, ".")
			if kind != g.kind.Name {
				return errNoSuch(g.kind.Name)
			}
			paragraphs, err := g.tell(game.Verb(verb), e)
			told.Paragraphs = append(told.Paragraphs, paragraphs...)
			bytes += len(strings.Join(paragraphs, ""))
			events++
			if err == nil && (bytes > maxStoryBytes || events == store.MaxStoryEvents) {
				return errStoryFull
			}
			return err
		})
		told.CutShort = errors.Is(err, errStoryFull)
		if err != nil && !told.CutShort {
			return nil, err
		}
		decoded, err := g.decode(row)
		if err != nil {
			return nil, err
		}
		told.Narrator = game.Narrator{
			Locale:   locale.Of(c.Campaign.Locale),
			Currency: c.Campaign.Currency,
			Kind:     row.Kind,
			Name:     row.Name,
			Seats:    decoded.State.AllSeats(),
		}
		told.Notes, told.State = row.Notes, decoded.State
		return told.Markdown(), nil
	})
}

// tell returns an event's paragraphs: one for each of its rounds, and whatever its own summary adds to those.
func (g Games) tell(verb game.Verb, e store.StoryEvent) (paragraphs []string, err error) {
	if len(e.Rounds) == 0 && game.OneOf(verb, untold...) {
		return nil, nil
	}
	rounds, err := g.kind.DecodeRounds(e.Rounds)
	for _, round := range rounds {
		paragraphs = append(paragraphs, round.Common().Summary)
	}
	if len(paragraphs) == 0 {
		return []string{e.Summary}, err
	}
	// A summary that quotes the last round may go on to tell what came of it, such as the bets that won.
	last := &paragraphs[len(paragraphs)-1]
	_, consequences, quotes := strings.Cut(e.Summary, *last)
	if !quotes {
		return append(paragraphs, e.Summary), err
	}
	*last += consequences
	return paragraphs, err
}
