package store

import (
	"context"
	"math"

	"github.com/jackc/pgx/v5"
)

// OverviewQuery says what an overview is of. Each of its reads is bounded, however large the campaign.
type OverviewQuery struct {
	CampaignID string
	// Kinds are all the kinds of game. Those of the Private kinds are left out unless they are shared.
	Kinds, Private []string
	// Games bounds each list of games, Events the results, and Standings the leaderboard. The first
	// Charted on that get their last Records.
	Games, Events, Standings, Charted, Records int
}

// Overview is a campaign at one moment, with no NPC's character in it. Its lists are newest, or greatest, first.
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

// Result is an event that finished rounds or closed a game, and stands.
type Result struct {
	Event Event
	Game  GameInfo
}

// NamedRecord is a PC's result in one game.
type NamedRecord struct {
	Name string
	Record
}

func scanNamedRecord(row pgx.CollectableRow) (f NamedRecord, err error) {
	err = row.Scan(append(f.fields(), &f.Name)...)
	return f, err
}

// These follow a table g of games, and take Private as $2.
const (
	public = "(g.kind <> ALL ($2) OR g.share_slug IS NOT NULL)"
	// newestOpen takes the kinds as $3. It looks at no more than the newest 50 of each.
	newestOpen = `SELECT g.* FROM unnest($3::text[]) k, LATERAL (
		SELECT * FROM games WHERE status = 'open' AND kind = k AND campaign_id = $1 ORDER BY created_seq DESC LIMIT 50) g WHERE ` + public
)

// Overview reads all that a campaign's page shows.
func (s *Store) Overview(ctx context.Context, o OverviewQuery) (v Overview, err error) {
	err = pgx.BeginTxFunc(ctx, s.pool, consistentRead, func(tx pgx.Tx) error {
		b := &pgx.Batch{}
		b.Queue("SELECT "+campaignColumns+" FROM campaigns c WHERE id = $1", o.CampaignID).
			QueryRow(func(row pgx.Row) error { return orNotFound(row.Scan(v.Campaign.fields()...)) })
		v.queueGames(b, o)
		b.Queue(leaderboardSQL, o.CampaignID, false, []string{}, 0, o.Standings).Query(collectInto(&v.Standings, pgx.RowToStructByPos[Standing]))
		b.Queue(extremes(">", "DESC"), o.CampaignID, o.Private, o.Kinds).Query(collectInto(&v.Wins, scanNamedRecord))
		b.Queue(extremes("<", "ASC"), o.CampaignID, o.Private, o.Kinds).Query(collectInto(&v.Losses, scanNamedRecord))
		if err := tx.SendBatch(ctx, b).Close(); err != nil {
			return err
		}
		var ids []string
		for _, standing := range v.Standings[:min(o.Charted, len(v.Standings))] {
			ids = append(ids, standing.CharacterID)
		}
		rows, _ := tx.Query(ctx, latestSeats, o.CampaignID, ids, o.Kinds, int64(math.MaxInt64), o.Records)
		return collectInto(&v.Records, scanRecord)(rows)
	})
	return v, err
}

func (v *Overview) queueGames(b *pgx.Batch, o OverviewQuery) {
	b.Queue("SELECT "+gameInfoColumns+`, coalesce((SELECT summary FROM events WHERE campaign_id = $1 AND seq = g.last_action), '')
		FROM (`+newestOpen+" ORDER BY greatest(last_action, created_seq) DESC LIMIT $4) g ORDER BY greatest(last_action, created_seq) DESC", o.CampaignID, o.Private, o.Kinds, o.Games).
		Query(collectInto(&v.Open, func(row pgx.CollectableRow) (g OpenGame, err error) {
			err = row.Scan(append(g.fields(), &g.Latest)...)
			return g, err
		}))
	b.Queue("SELECT "+gameInfoColumns+" FROM games g WHERE campaign_id = $1 AND share_slug IS NOT NULL AND winners IS NOT NULL ORDER BY finished_at DESC, created_seq DESC LIMIT $2", o.CampaignID, o.Games).
		Query(collectInto(&v.Won, func(row pgx.CollectableRow) (g GameInfo, err error) {
			err = row.Scan(g.fields()...)
			return g, err
		}))
	b.Queue("SELECT s.seq, s.at, s.summary, "+gameInfoColumns+` FROM (
			SELECT seq, at, summary, game_id, undone, rounds IS NOT NULL OR type LIKE '%.closed' OR winners IS NOT NULL AS result
			FROM events WHERE campaign_id = $1 ORDER BY seq DESC LIMIT 2000) s`+theirGames+`
		WHERE result AND NOT undone AND `+public+" ORDER BY seq DESC LIMIT $3", o.CampaignID, o.Private, o.Events).
		Query(collectInto(&v.Results, func(row pgx.CollectableRow) (r Result, err error) {
			err = row.Scan(append([]any{&r.Event.Seq, &r.Event.At, &r.Event.Summary}, r.Game.fields()...)...)
			return r, err
		}))
}

// extremes finds the PCs' five greatest nets on one side of zero, among the 500 greatest
// of all seats in games that have ended, and those in the newest open games.
// A tournament that is open has taken its buy-ins and paid nothing, so it is left out.
func extremes(side, order string) string {
	return recordColumns + `, c.name FROM (
			(SELECT * FROM seats WHERE campaign_id = $1 AND final_net <> 0 AND final_net ` + side + ` 0 ORDER BY final_net ` + order + ` LIMIT 500)
			UNION ALL SELECT s.* FROM (` + newestOpen + `) g,
				LATERAL (SELECT * FROM seats WHERE campaign_id = $1 AND game_id = g.id AND played AND net ` + side + ` 0 OFFSET 0) s WHERE g.kind <> ALL ($2)
			ORDER BY net ` + order + `, game_seq DESC, character_id OFFSET 0) s` + theirGames + `,
			LATERAL (SELECT name FROM characters WHERE campaign_id = $1 AND id = s.character_id AND kind = 'pc' OFFSET 0) c
		WHERE ` + public + ` ORDER BY net ` + order + `, game_seq DESC, character_id LIMIT 5`
}

// collectInto has a query's rows collected in a list.
func collectInto[T any](list *[]T, scan pgx.RowToFunc[T]) func(pgx.Rows) error {
	return func(rows pgx.Rows) (err error) {
		*list, err = pgx.CollectRows(rows, scan)
		return err
	}
}
