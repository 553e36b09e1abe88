package store

import (
	"cmp"
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/game"
)

// GameFilter narrows a list of games. Empty fields let every game through.
type GameFilter struct {
	ExternalID, CharacterID string
	Status                  game.Status
	Archived                *bool
}

// Games lists a campaign's games of some kinds, newest first. The indexes are by kind, so it reads a page of each kind
// and merges them.
func (s *Store) Games(
	ctx context.Context, campaignID string, kinds []string, f GameFilter, page Page,
) (merged List[GameInfo], err error) {
	more := false
	for _, kind := range kinds {
		found, err := s.gamesOfKind(ctx, campaignID, kind, f, page)
		if err != nil {
			return merged, err
		}
		merged.Items = append(merged.Items, found.Items...)
		more = more || found.Next != 0
	}
	slices.SortFunc(merged.Items, func(a, b GameInfo) int { return cmp.Compare(b.CreatedSeq, a.CreatedSeq) })
	if more || len(merged.Items) > page.Limit {
		merged.Items = merged.Items[:page.Limit]
		merged.Next = merged.Items[page.Limit-1].CreatedSeq
	}
	return merged, nil
}

func (s *Store) gamesOfKind(ctx context.Context, campaignID, kind string, f GameFilter, page Page) (List[GameInfo], error) {
	q := selectFrom(listColumns+", created_seq", "games g").where("campaign_id = ?", campaignID).where("kind = ?", kind)
	position := "created_seq"
	if f.CharacterID != "" {
		// A character's seats are indexed in the order of their games. OFFSET 0 makes Postgres look each game up by key.
		const from = "seats s, LATERAL (SELECT * FROM games WHERE campaign_id = $1 AND id = s.game_id OFFSET 0) g"
		q = selectFrom(listColumns+", game_seq", from).
			where("s.campaign_id = ?", campaignID).where("character_id = ?", f.CharacterID).where("game_kind = ?", kind)
		position = "game_seq"
	}
	q.filter("external_id = ?", f.ExternalID)
	if f.Archived != nil {
		// A literal lets Postgres use the index that has only archived games.
		q.conditions = append(q.conditions, map[bool]string{true: "archived", false: "NOT archived"}[*f.Archived])
	}
	if f.Status != "" {
		// A literal lets Postgres plan for a rare status separately from a common one.
		q.conditions = append(q.conditions, map[game.Status]string{
			game.Open:      "status = 'open'",
			game.Finished:  "status = 'finished'",
			game.Cancelled: "status = 'cancelled'",
		}[f.Status])
	}
	return list(ctx, s, q, newestFirst(position), page, func(row pgx.Row) (g GameInfo, seq int64, err error) {
		err = row.Scan(append(g.fields(), &g.GMNotes, &g.BookOpen, &g.CreatedSeq)...)
		return g, g.CreatedSeq, err
	})
}

// EachGame visits the given games, with their purses, and skips any that do not exist. It takes one round trip, and
// holds one game at a time.
func (s *Store) EachGame(ctx context.Context, campaignID string, ids []string, visit func(*Game, Purses) error) error {
	b := &pgx.Batch{}
	for _, id := range ids {
		b.Queue(gameSQL, campaignID, id).QueryRow(func(row pgx.Row) error {
			g, purses, err := scanGameAndPurses(row)
			if err != nil || g == nil {
				return err
			}
			return visit(g, purses)
		})
	}
	return s.pool.SendBatch(ctx, b).Close()
}
