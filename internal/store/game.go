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
	Notes        string      `json:"notes,omitempty"`
	ExternalID   string      `json:"external_id,omitempty"`
	Status       game.Status `json:"status"`
	Version      int         `json:"version"`
	RoundsPlayed int         `json:"rounds_played"`
	SeatCount    int         `json:"seat_count"`
	Winners      []string    `json:"winners,omitempty"`
	ShareSlug    string      `json:"share_slug,omitempty"`
	CreatedAt    time.Time   `json:"created_at"`
	FinishedAt   *time.Time  `json:"finished_at,omitempty"`
	// BookOpen and CreatedSeq are read only for lists.
	BookOpen   bool     `json:"-"`
	CreatedSeq int64    `json:"-"`
	Fairness   Fairness `json:"fairness,omitzero"`
	// LastAction is the event that an undo would take back, or 0.
	LastAction int64 `json:"last_action,omitempty"`
	// SeenRound is the last round whose dice were seen, and then undone without new ones.
	SeenRound int `json:"-"`
	// GMNotes are for the game master alone. They are not read for a record or an overview, which anyone may see.
	GMNotes  string `json:"-"`
	Archived bool   `json:"-"`
	// Visit is zero unless the game was started from a den.
	Visit Visit `json:"-"`
}

// DiceKnown reports whether the dice of the coming round have been seen.
func (g GameInfo) DiceKnown() bool { return g.Status == game.Open && g.SeenRound > g.RoundsPlayed }

// Fairness is what everyone is told of a game's dice. It is zero for a game from before there were commitments.
type Fairness struct {
	ChosenBy   string `json:"chosen_by,omitempty"`
	Commitment string `json:"commitment,omitempty"`
	Cuts       int    `json:"cuts,omitempty"`
	Rerolls    int    `json:"rerolls,omitempty"`
	Revealed   bool   `json:"revealed,omitempty"`
}

// Cut is text that a seat mixed into the seed, at the event Seq. Seat 0 is the game master.
type Cut struct {
	Seq   int64  `json:"seq"`
	Seat  int    `json:"seat"`
	Words string `json:"words"`
}

// Game is a game's row.
type Game struct {
	GameInfo
	Seed dice.Seed
	// FirstSeed is the seed that was committed to, if any. Seed is derived from it by cuts and rerolls.
	FirstSeed []byte
	Cuts      []Cut
	// State is the rules' own state, encoded.
	State []byte
	// Book is the side bets, encoded, or nil if there has been no book.
	Book   []byte
	Escrow money.Amount
	// SeenSkills are the skills that seats chose for the rounds up to SeenRound.
	SeenSkills []game.SeenSkill
}

const (
	gameInfoColumns = `g.id, g.kind, g.name, g.notes, coalesce(g.external_id, ''), g.status, g.version, g.rounds_played,
		g.seat_count, g.winners, coalesce(g.share_slug, ''), g.created_at, g.finished_at, g.last_action,
		coalesce(g.fairness, '{}'), g.seen_round, g.archived, coalesce(g.den_id, ''), g.den_opening, g.den_enters_rolls`
	listColumns = gameInfoColumns + ", g.gm_notes, coalesce(g.status = 'open' AND g.book::json #>> '{data,open}' = 'true', false)"
	gameColumns = gameInfoColumns + ", g.gm_notes, g.state, g.escrow, g.seed, g.book, g.seen_skills, g.first_seed, g.cuts"
)

func (g *GameInfo) fields() []any {
	return []any{
		&g.ID, &g.Kind, &g.Name, &g.Notes, &g.ExternalID, &g.Status, &g.Version, &g.RoundsPlayed, &g.SeatCount,
		&g.Winners, &g.ShareSlug, &g.CreatedAt, &g.FinishedAt, &g.LastAction, &g.Fairness, &g.SeenRound,
		&g.Archived, &g.Visit.PresetID, &g.Visit.Opening, &g.Visit.EntersRolls,
	}
}

func scanGame(row pgx.Row) (g Game, err error) {
	var seed []byte
	err = row.Scan(append(g.fields(), &g.GMNotes, &g.State, &g.Escrow, &seed, &g.Book, &g.SeenSkills, &g.FirstSeed, &g.Cuts)...)
	copy(g.Seed[:], seed)
	return g, orNotFound(err)
}

// gameSQL reads a game with the purses of the characters who sit in it or have bet on it.
// OFFSET 0 makes Postgres look each character up by its key. A join might scan the whole campaign.
const gameSQL = "SELECT " + gameColumns + `, purses.* FROM games g, (
		SELECT ` + purseArrays + ` FROM seats s,
			LATERAL (SELECT * FROM characters WHERE campaign_id = $1 AND id = s.character_id OFFSET 0) c
		WHERE s.campaign_id = $1 AND s.game_id = $2) purses
	WHERE g.campaign_id = $1 AND g.id = $2`

// scanGameAndPurses returns nil for a game that is not there.
func scanGameAndPurses(row pgx.Row) (*Game, Purses, error) {
	var columns purseColumns
	g, err := scanGame(withExtraColumns(row, columns.fields()...))
	if errors.Is(err, ErrNotFound) {
		return nil, Purses{}, nil
	}
	return &g, columns.purses(), err
}

// Game reads one of a campaign's games, or nil, with the purses of the characters who sit in it or have bet on it.
func (s *Store) Game(ctx context.Context, campaignID, id string) (*Game, Purses, error) {
	return scanGameAndPurses(s.pool.QueryRow(ctx, gameSQL, campaignID, id))
}

func (s *Snapshot) queueGame(b *pgx.Batch, load Load) {
	b.Queue(gameSQL, load.CampaignID, load.GameID).QueryRow(func(row pgx.Row) (err error) {
		s.Game, s.Purses, err = scanGameAndPurses(row)
		return err
	})
}

// queueOpenGames reads the open games of some kinds in which any of the load's debtors has a seat or a bet.
func (s *Snapshot) queueOpenGames(b *pgx.Batch, load Load) {
	b.Queue("SELECT "+gameColumns+` FROM games g WHERE status = 'open' AND kind = ANY ($2) AND campaign_id = $1
		AND EXISTS (SELECT FROM seats WHERE campaign_id = $1 AND game_id = g.id AND character_id = ANY ($3) OFFSET 0)`,
		load.CampaignID, load.DebtKinds, load.Debtors).
		Query(collectInto(&s.OpenGames, func(row pgx.CollectableRow) (Game, error) { return scanGame(row) }))
}

// Copies summarizes a game's copies in other campaigns. An import makes such copies, with the same id and seed.
type Copies struct{ AnyOpen, AnyRevealed bool }

// CopiesOf looks for the copies of a game whose seed was committed to.
func (s *Store) CopiesOf(ctx context.Context, campaignID, id string) (c Copies, err error) {
	err = s.pool.QueryRow(ctx, `SELECT coalesce(bool_or(status = 'open'), false),
			coalesce(bool_or(fairness->>'revealed' = 'true'), false)
		FROM games WHERE id = $2 AND campaign_id <> $1
			AND first_seed = (SELECT first_seed FROM games WHERE campaign_id = $1 AND id = $2)`,
		campaignID, id).Scan(&c.AnyOpen, &c.AnyRevealed)
	return c, err
}

// gameRowColumns are the columns that a change to a game writes.
const gameRowColumns = `status, version, rounds_played, seat_count, winners, escrow, state, last_action, finished_at,
	book, name, notes, share_slug, seed, seen_round, seen_skills, fairness, cuts, gm_notes, archived`

var insertGame = insertInto("games",
	"campaign_id, id, "+gameRowColumns+", created_seq, kind, external_id, created_at, first_seed, den_id, den_opening, den_enters_rolls")

func (c *commit) queueGameRow() {
	g, before := c.Change.Game, c.Snapshot.Game
	if g == nil {
		return
	}
	row := []any{
		c.Campaign.ID, g.ID,
		g.Status, g.Version, g.RoundsPlayed, g.SeatCount, g.Winners, c.balances[game.Escrow].Balance,
		g.State, g.LastAction, g.FinishedAt, g.Book,
		g.Name, g.Notes, orNull(g.ShareSlug), g.Seed[:], g.SeenRound, g.SeenSkills, orNull(g.Fairness), g.Cuts,
		g.GMNotes, g.Archived,
	}
	if before == nil {
		row = append(row, c.NextEvent(), g.Kind, orNull(g.ExternalID), g.CreatedAt, g.FirstSeed)
		c.insert(insertGame, append(row, orNull(g.Visit.PresetID), g.Visit.Opening, g.Visit.EntersRolls)...)
		return
	}
	c.batch.Queue("UPDATE games SET ("+gameRowColumns+`)
		= ($3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22)
		WHERE campaign_id = $1 AND id = $2`, row...)
	c.addedBytes += g.variableBytes() - before.variableBytes()
	c.queueShare(before.ShareSlug, g.ShareSlug)
}

// variableBytes is the size of the columns that can grow after a game is created.
func (g *Game) variableBytes() int { return len(g.State) + len(g.Book) + len(g.Notes) + len(g.GMNotes) }
