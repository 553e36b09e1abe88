package store

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/tidwall/gjson"
)

// Every event that raises a game's version keeps the delta back to the game as
// it found it. Undo applies one, and a repeated request as many as came after it.

const (
	deltaFormat Format[json.RawMessage] = 1
	// reopenedFormat is a delta that starts from the game with its event's one round reopened.
	reopenedFormat Format[json.RawMessage] = 2
)

// Reopen takes a finished round back into a state, as nearly as the round alone can tell,
// so that a delta need not repeat the round's rolls. Stored deltas correct what it
// gives, so it must give the same in every release.
type Reopen func(state, round []byte) ([]byte, error)

// past is the part of a game's row that deltas bring back. The seed is not in
// it, so that new dice hold however far back later undos go.
type past struct {
	Name       string          `json:"name"`
	LastAction int64           `json:"last_action"`
	FinishedAt *time.Time      `json:"finished_at"`
	State      json.RawMessage `json:"state,omitempty"`
	Notes      string          `json:"notes,omitempty"`
	Book       json.RawMessage `json:"book,omitempty"`
}

func (g *Game) past() past { return past{g.Name, g.LastAction, g.FinishedAt, g.State, g.Notes, g.Book} }

// members are those of the past's JSON. Its state and book are JSON already, which Marshal would go through again.
func (p past) members() ([]member, error) {
	all := append(make([]member, 0, 6), member{`"state"`, string(p.State)})
	if len(p.Book) > 0 {
		all = append(all, member{`"book"`, string(p.Book)})
	}
	p.State, p.Book = nil, nil
	rest, err := json.Marshal(p)
	return members(all, gjson.ParseBytes(rest)), err
}

func deltaBack(after, before *Game, rounds [][]byte, reopen Reopen) (_ []byte, err error) {
	format, start := deltaFormat, *after
	if len(rounds) == 1 && reopen != nil {
		format = reopenedFormat
		start.State, err = reopen(after.State, rounds[0])
	}
	from, fromErr := start.past().members()
	to, toErr := before.past().members()
	if err := errors.Join(err, fromErr, toErr); err != nil {
		return nil, err
	}
	return format.Encode(json.RawMessage(diffMembers(from, to)))
}

// recode fills a value from the JSON of another.
func recode(from, to any) error {
	text, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return json.Unmarshal(text, to)
}

// deltaColumns are what rewind reads.
const deltaColumns = "SELECT delta, rounds[1]"

// rewind applies deltas to a game, newest first. Its numbers are all exact as
// float64, as they have to be for JavaScript.
func (g *Game) rewind(deltas pgx.Rows, reopen Reopen) error {
	defer deltas.Close()
	var tree any
	if err := recode(g.past(), &tree); err != nil {
		return err
	}
	var stored, round []byte
	if _, err := pgx.ForEachRow(deltas, []any{&stored, &round}, func() (err error) {
		tree, err = stepBack(tree, stored, round, reopen)
		g.Version--
		return err
	}); err != nil {
		return err
	}
	return g.become(tree)
}

// become takes on a decoded past.
func (g *Game) become(tree any) error {
	var was past
	err := recode(tree, &was)
	g.Name, g.LastAction, g.FinishedAt, g.State, g.Notes, g.Book = was.Name, was.LastAction, was.FinishedAt, was.State, was.Notes, was.Book
	return err
}

// stepBack applies an event's delta to a decoded past. round is the event's first, if it has any.
func stepBack(tree any, stored, round []byte, reopen Reopen) (_ any, err error) {
	if stored, err = unpack(stored); err != nil {
		return nil, err
	}
	format := deltaFormat
	if reopenedFormat.Holds(stored) && reopen != nil && round != nil {
		format = reopenedFormat
		if tree, err = reopened(tree, round, reopen); err != nil {
			return nil, err
		}
	}
	delta, err := Format[any](format).Decode(stored)
	return patch(tree, delta), err
}

func reopened(tree any, round []byte, reopen Reopen) (result any, err error) {
	var p past
	if err = recode(tree, &p); err == nil {
		p.State, err = reopen(p.State, round)
	}
	if err == nil {
		err = recode(p, &result)
	}
	return result, err
}

// GameAt reads a game as far as deltas bring it back, with the version that it had after one of its campaign's events.
func (s *Store) GameAt(ctx context.Context, campaignID, id string, seq int64, reopen Reopen) (*Game, error) {
	g, _, err := s.Game(ctx, campaignID, id)
	if err != nil || g == nil {
		return nil, cmp.Or(err, ErrNotFound)
	}
	deltas, _ := s.pool.Query(ctx, deltaColumns+` FROM events
		WHERE campaign_id = $1 AND game_id = $2 AND seq > $3 AND version <= $4 AND delta IS NOT NULL ORDER BY seq DESC`, campaignID, id, seq, g.Version)
	return g, g.rewind(deltas, reopen)
}

// Action is an event that can be undone.
type Action struct {
	Seq       int64
	Summary   string
	Rounds    RoundRange
	Transfers []Transfer
	// FirstRound is the first of the rounds that it finished, still encoded, or nil.
	FirstRound []byte
	// Found is the game as the event found it, as far as deltas bring it back.
	Found Game
}

// queueLastAction follows the reading of the game.
func (s *Snapshot) queueLastAction(b *pgx.Batch, load Load) {
	// Subqueries, so that each table is read by its key. A join might read all of the campaign's rows.
	const from = " FROM events WHERE campaign_id = $1 AND seq = (SELECT last_action FROM games WHERE campaign_id = $1 AND id = $2) AND NOT undone"
	var a Action
	b.Queue("SELECT seq, summary, coalesce(first_round, 0), coalesce(last_round, 0), rounds[1]"+from, load.CampaignID, load.GameID).
		Query(func(rows pgx.Rows) error {
			_, err := pgx.ForEachRow(rows, []any{&a.Seq, &a.Summary, &a.Rounds.First, &a.Rounds.Last, &a.FirstRound}, func() error {
				s.LastAction, a.Found = &a, *s.Game
				return nil
			})
			return err
		})
	b.Queue(deltaColumns+from, load.CampaignID, load.GameID).Query(func(rows pgx.Rows) error { return a.Found.rewind(rows, load.Reopen) })
	b.Queue("SELECT "+lineColumns+" FROM ledger l WHERE campaign_id = $1 AND seq > (SELECT ledger_before"+from+") AND seq <= (SELECT ledger_after"+from+") ORDER BY seq",
		load.CampaignID, load.GameID).
		Query(func(rows pgx.Rows) (err error) {
			a.Transfers, err = pgx.CollectRows(rows, func(row pgx.CollectableRow) (Transfer, error) {
				line, _, err := scanLine(row)
				return line.Transfer, err
			})
			return err
		})
}
