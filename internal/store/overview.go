package store

import (
	"context"
	"fmt"
	"math"

	"github.com/jackc/pgx/v5"
)

// OverviewQuery says what to read for an overview. Every read has a limit, however large the campaign is.
type OverviewQuery struct {
	CampaignID string
	// Kinds are all the kinds of game. A game of a Private kind is left out until it is shared, and any other until
	// it has had a round.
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
	// Records are of every game played, private or not, so that they add up to the standings.
	Records      []Record
	Wins, Losses []NamedRecord
}

// OpenGame is a game being played, with what last happened at its table. Bets and changes of settings do not count.
type OpenGame struct {
	GameInfo
	Latest string
}

// Result is an event that finished rounds, closed a game or disqualified a seat, and has not been undone.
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

// These fragments take the campaign as $1, the private kinds as $2, and all the kinds as $3.
const (
	// isPublic is true of a game g that the page may name. A game that the game master has only prepared stays secret.
	isPublic = "(NOT g.archived AND (g.share_slug IS NOT NULL OR g.kind <> ALL ($2) AND g.rounds_played > 0))"
	// recentEvents is as far back as the page looks for what has been happening.
	recentEvents = "SELECT * FROM events WHERE campaign_id = $1 ORDER BY seq DESC LIMIT 2000"
	// openGames are the newest open games, and any older ones that have been played lately. No index has games by their
	// last action, since it would have to be written at every round.
	openGames = `SELECT g.* FROM (
			SELECT game_id FROM (` + recentEvents + `) e
			UNION SELECT id FROM unnest($3::text[]) k, LATERAL (
				SELECT id FROM games WHERE status = 'open' AND kind = k AND campaign_id = $1
				ORDER BY created_seq DESC LIMIT 500) newest) s` + joinSeatGames + `
		WHERE g.status = 'open' AND ` + isPublic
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
		b.Queue(biggestResults(">", "DESC"), q.CampaignID, q.Private, q.Kinds).Query(collectInto(&overview.Wins, scanNamedRecord))
		b.Queue(biggestResults("<", "ASC"), q.CampaignID, q.Private, q.Kinds).Query(collectInto(&overview.Losses, scanNamedRecord))
		if err := tx.SendBatch(ctx, b).Close(); err != nil {
			return err
		}
		var ids []string
		for _, standing := range overview.Standings[:min(q.Charted, len(overview.Standings))] {
			ids = append(ids, standing.CharacterID)
		}
		rows, _ := tx.Query(ctx, latestSeats, q.CampaignID, ids, q.Kinds, int64(math.MaxInt64), q.Records, true)
		return collectInto(&overview.Records, scanRecord)(rows)
	})
	return overview, err
}

func (overview *Overview) queueGames(b *pgx.Batch, q OverviewQuery) {
	b.Queue("SELECT "+gameInfoColumns+`, coalesce((
			SELECT summary FROM (SELECT * FROM events WHERE campaign_id = $1 AND game_id = g.id ORDER BY seq DESC LIMIT 2000) e
			WHERE NOT undone AND split_part(type, '.', 2) IN ('played', 'moved', 'joined', 'left', 'disqualified')
			ORDER BY seq DESC LIMIT 1), '')
		FROM (`+openGames+` ORDER BY greatest(last_action, created_seq) DESC LIMIT $4) g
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
	b.Queue("SELECT s.seq, s.at, s.summary, "+gameInfoColumns+" FROM ("+recentEvents+") s"+joinSeatGames+`
		WHERE (s.rounds IS NOT NULL OR s.winners IS NOT NULL OR split_part(s.type, '.', 2) IN ('closed', 'disqualified'))
			AND NOT s.undone AND `+isPublic+`
		ORDER BY s.seq DESC LIMIT $3`, q.CampaignID, q.Private, q.Events).
		Query(collectInto(&overview.Results, func(row pgx.CollectableRow) (r Result, err error) {
			err = row.Scan(append([]any{&r.Event.Seq, &r.Event.At, &r.Event.Summary}, r.Game.fields()...)...)
			return r, err
		}))
}

// biggestResults returns the query for the PCs' five biggest wins (sign ">", order "DESC") or losses ("<", "ASC").
// Its candidates are each PC's five biggest in games that have ended, and their seats in open games. Open tournaments
// are left out, because they have taken their buy-ins and paid nothing yet.
func biggestResults(sign, order string) string {
	return fmt.Sprintf(`WITH pcs AS (
			SELECT id, name FROM characters WHERE campaign_id = $1 AND kind = 'pc' AND games > 0
			ORDER BY created_seq DESC LIMIT 1000
		), candidates AS (
			SELECT s.*, pcs.name FROM pcs, LATERAL (
				SELECT s.* FROM (
					SELECT * FROM seats WHERE character_id = pcs.id AND campaign_id = $1 AND final_net <> 0 AND final_net %[1]s 0
					ORDER BY final_net %[2]s LIMIT 500) s`+joinSeatGames+`
				WHERE `+isPublic+` ORDER BY s.final_net %[2]s, s.game_seq DESC LIMIT 5) s
			UNION ALL
			SELECT s.*, pcs.name FROM (`+openGames+`) g,
				LATERAL (SELECT * FROM seats WHERE campaign_id = $1 AND game_id = g.id OFFSET 0) s, pcs
			WHERE g.kind <> ALL ($2) AND s.character_id = pcs.id AND s.played AND s.net %[1]s 0
			ORDER BY net %[2]s, game_seq DESC, character_id LIMIT 5
		) `+recordColumns+`, s.name FROM candidates s`+joinSeatGames+`
		ORDER BY s.net %[2]s, s.game_seq DESC, s.character_id`, sign, order)
}
