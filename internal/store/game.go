package store

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// GameInfo is what is known of a game without reading its state.
type GameInfo struct {
	ID           string      `json:"id"`
	Kind         string      `json:"kind"`
	Name         string      `json:"name,omitempty"`
	ExternalID   string      `json:"external_id,omitempty"`
	Status       game.Status `json:"status"`
	Version      int         `json:"version"`
	RoundsPlayed int         `json:"rounds_played"`
	SeatCount    int         `json:"seat_count"`
	Winners      []string    `json:"winners,omitempty"`
	ShareSlug    string      `json:"share_slug,omitempty"`
	CreatedAt    time.Time   `json:"created_at"`
	FinishedAt   *time.Time  `json:"finished_at,omitempty"`
	// LastAction is the event that an undo would take back, or 0.
	LastAction int64 `json:"last_action,omitempty"`
}

// Game is a game's row.
type Game struct {
	GameInfo
	Seed dice.Seed
	// State is the rules' own state, encoded.
	State  []byte
	Escrow money.Amount

	campaignID string
}

const (
	gameInfoColumns = `g.id, g.kind, g.name, coalesce(g.external_id, ''), g.status, g.version, g.rounds_played, g.seat_count,
		g.winners, coalesce(g.share_slug, ''), g.created_at, g.finished_at, g.last_action`
	gameColumns = gameInfoColumns + ", g.state, g.escrow, g.seed, g.campaign_id"
)

func (g *GameInfo) fields() []any {
	return []any{
		&g.ID, &g.Kind, &g.Name, &g.ExternalID, &g.Status, &g.Version, &g.RoundsPlayed, &g.SeatCount,
		&g.Winners, &g.ShareSlug, &g.CreatedAt, &g.FinishedAt, &g.LastAction,
	}
}

// scanGame reads gameColumns, and then any more columns.
func scanGame(row pgx.Row, more ...any) (*Game, error) {
	g := &Game{}
	var seed []byte
	if err := row.Scan(append(append(g.fields(), &g.State, &g.Escrow, &seed, &g.campaignID), more...)...); err != nil {
		return nil, found(err)
	}
	copy(g.Seed[:], seed)
	return g, nil
}

func queueGame(b *pgx.Batch, campaignID, id string, into **Game) {
	b.Queue("SELECT "+gameColumns+" FROM games g WHERE id = $2 AND campaign_id = $1", campaignID, id).
		QueryRow(func(row pgx.Row) (err error) {
			if *into, err = scanGame(row); errors.Is(err, ErrNotFound) {
				return nil
			}
			return err
		})
}

const gameSQL = "SELECT " + gameColumns + " FROM games g WHERE id = key"

func scanGameByID(row pgx.Row) (string, Game, error) {
	g, err := scanGame(row)
	if err != nil {
		return "", Game{}, err
	}
	return g.ID, *g, nil
}

// Game reads one of a campaign's games, or nil.
func (s *Store) Game(ctx context.Context, campaignID, id string) (*Game, error) {
	g, found, err := s.games.Get(ctx, id)
	if !found || g.campaignID != campaignID {
		return nil, err
	}
	return &g, nil
}

// GameFilter narrows a list of games. Empty fields let every game through.
type GameFilter struct {
	ExternalID, CharacterID string
	Status                  game.Status
}

// Games lists a campaign's games of one kind, newest first.
func (s *Store) Games(ctx context.Context, campaignID, kind string, f GameFilter, page Page) (List[GameInfo], error) {
	q := selectFrom(gameInfoColumns+", created_seq", "games g").where("campaign_id = ?", campaignID).where("kind = ?", kind).
		filter("external_id = ?", f.ExternalID).filter("status = ?", string(f.Status)).
		filter("id IN (SELECT game_id FROM seats WHERE character_id = ?)", f.CharacterID)
	return list(ctx, s, q, newestFirst("created_seq"), page, func(row pgx.Row) (g GameInfo, seq int64, err error) {
		err = row.Scan(append(g.fields(), &seq)...)
		return g, seq, err
	})
}

// SaveGame writes tx.Game: a new row at version 1, and over the old one after that.
func (tx *Tx) SaveGame() {
	g := tx.Game
	args := []any{g.ID, g.Name, g.Status, g.Version, g.RoundsPlayed, g.SeatCount, g.Winners, g.Escrow, g.Seed[:], g.State, g.LastAction, g.FinishedAt}
	if g.Version > 1 {
		tx.writes.Queue(`UPDATE games SET name = $2, status = $3, version = $4, rounds_played = $5, seat_count = $6, winners = $7,
			escrow = $8, seed = $9, state = $10, last_action = $11, finished_at = $12 WHERE id = $1`, args...)
		return
	}
	tx.writes.Queue(`INSERT INTO games (id, name, status, version, rounds_played, seat_count, winners, escrow, seed, state, last_action,
			finished_at, campaign_id, created_seq, kind, external_id, created_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17)`,
		append(args, tx.Campaign.ID, tx.Campaign.EventSeq, g.Kind, orNull(g.ExternalID), g.CreatedAt)...)
}
