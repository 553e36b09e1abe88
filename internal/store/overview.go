package store

import (
	"context"
	"math"

	"github.com/jackc/pgx/v5"
)

// OverviewQuery says what to read for an overview. Every read has a limit, however large the campaign is.
type OverviewQuery struct {
	CampaignID string
	// Kinds are all the kinds of game. Games of the Private kinds are left out unless they are shared.
	Kinds, Private []string
	// Games limits each list of games, Events limits the results, and Standings limits the leaderboard.
	Games, Events, Standings int
	// Charted is how many of the top characters get records, and Records is how many each of them gets.
	Charted, Records int
}

// Overview is a consistent snapshot of a campaign, without its NPCs. Its lists are newest, or greatest, first.
type Overview struct {
	Campaign  Campaign
	Open      []OpenGame
	Won       []GameInfo
	Results   []Result
	Standings []Standing
	// Records are of every game, private or not, so that they add up to the standings.
	Records      []Record
	Wins, Losses []NamedRecord
}

// OpenGame is a game being played, and what was last done in it.
type OpenGame struct {
	GameInfo
	Latest string
}

// Result is an event that finished rounds or closed a game, and has not been undone.
type Result struct {
	Event Event
	Game  GameInfo
}

// NamedRecord is a PC's name and result in one game.
type NamedRecord struct {
	Name string
	Record
}

func scanNamedRecord(row pgx.CollectableRow) (r NamedRecord, err error) {
	err = row.Scan(append(r.fields(), &r.Name)...)
	return r, err
}

// These fragments refer to the games table as g, and take the private kinds as $2.
const (
	public = "(NOT g.archived AND (g.kind <> ALL ($2) OR g.share_slug IS NOT NULL))"
	// newestOpen takes the kinds as $3. It looks at no more than the newest 50 of each.
	newestOpen = `SELECT g.* FROM unnest($3::text[]) k, LATERAL (
		SELECT * FROM games WHERE status = 'open' AND kind = k AND campaign_id = $1
		ORDER BY created_seq DESC LIMIT 50) g WHERE ` + public
)

// Overview reads all that a campaign's page shows.
func (s *Store) Overview(ctx context.Context, q OverviewQuery) (overview Overview, err error) {
	err = pgx.BeginTxFunc(ctx, s.pool, consistentRead, func(tx pgx.Tx) error {
		b := &pgx.Batch{}
		b.Queue(campaignSQL, q.CampaignID).
			QueryRow(func(row pgx.Row) error { return orNotFound(row.Scan(overview.Campaign.fields()...)) })
		overview.queueGames(b, q)
		b.Queue(leaderboardSQL, q.CampaignID, false, []string{}, 0, q.Standings).
			Query(collectInto(&overview.Standings, pgx.RowToStructByPos[Standing]))
		b.Queue(extremes(">", "DESC"), q.CampaignID, q.Private, q.Kinds).Query(collectInto(&overview.Wins, scanNamedRecord))
		b.Queue(extremes("<", "ASC"), q.CampaignID, q.Private, q.Kinds).Query(collectInto(&overview.Losses, scanNamedRecord))
		if err := tx.SendBatch(ctx, b).Close(); err != nil {
			return err
		}
		var ids []string
		for _, standing := range overview.Standings[:min(q.Charted, len(overview.Standings))] {
			ids = append(ids, standing.CharacterID)
		}
		rows, _ := tx.Query(ctx, latestSeats, q.CampaignID, ids, q.Kinds, int64(math.MaxInt64), q.Records)
		return collectInto(&overview.Records, scanRecord)(rows)
	})
	return overview, err
}

func (overview *Overview) queueGames(b *pgx.Batch, q OverviewQuery) {
	b.Queue("SELECT "+gameInfoColumns+`,
			coalesce((SELECT summary FROM events WHERE campaign_id = $1 AND seq = g.last_action), '')
		FROM (`+newestOpen+` ORDER BY greatest(last_action, created_seq) DESC LIMIT $4) g
		ORDER BY greatest(last_action, created_seq) DESC`, q.CampaignID, q.Private, q.Kinds, q.Games).
		Query(collectInto(&overview.Open, func(row pgx.CollectableRow) (g OpenGame, err error) {
			err = row.Scan(append(g.fields(), &g.Latest)...)
			return g, err
		}))
	b.Queue("SELECT "+gameInfoColumns+` FROM games g WHERE campaign_id = $1 AND share_slug IS NOT NULL AND winners IS NOT NULL
		AND NOT archived ORDER BY finished_at DESC, created_seq DESC LIMIT $2`, q.CampaignID, q.Games).
		Query(collectInto(&overview.Won, func(row pgx.CollectableRow) (g GameInfo, err error) {
			err = row.Scan(g.fields()...)
			return g, err
		}))
	b.Queue("SELECT s.seq, s.at, s.summary, "+gameInfoColumns+` FROM (
			SELECT seq, at, summary, game_id, undone,
				rounds IS NOT NULL OR type LIKE '%.closed' OR winners IS NOT NULL AS result
			FROM events WHERE campaign_id = $1 ORDER BY seq DESC LIMIT 2000) s`+joinSeatGames+`
		WHERE result AND NOT undone AND `+public+" ORDER BY seq DESC LIMIT $3", q.CampaignID, q.Private, q.Events).
		Query(collectInto(&overview.Results, func(row pgx.CollectableRow) (r Result, err error) {
			err = row.Scan(append([]any{&r.Event.Seq, &r.Event.At, &r.Event.Summary}, r.Game.fields()...)...)
			return r, err
		}))
}

// extremes returns the query for the PCs' five biggest wins (side ">") or losses (side "<"). It searches the 500
// biggest results of ended games, and the seats of the newest open games. Open tournaments are left out, because they
// have taken their buy-ins and paid nothing yet.
func extremes(side, order string) string {
	return recordColumns + `, c.name FROM (
			(SELECT * FROM seats WHERE campaign_id = $1 AND final_net <> 0 AND final_net ` + side + ` 0
				ORDER BY final_net ` + order + ` LIMIT 500)
			UNION ALL SELECT s.* FROM (` + newestOpen + `) g,
				LATERAL (SELECT * FROM seats WHERE campaign_id = $1 AND game_id = g.id AND played
					AND net ` + side + ` 0 OFFSET 0) s
			WHERE g.kind <> ALL ($2)
			ORDER BY net ` + order + `, game_seq DESC, character_id OFFSET 0) s` + joinSeatGames + `,
			LATERAL (SELECT name FROM characters WHERE campaign_id = $1 AND id = s.character_id AND kind = 'pc' OFFSET 0) c
		WHERE ` + public + ` ORDER BY net ` + order + `, game_seq DESC, character_id LIMIT 5`
}
