package store

import (
	"context"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

// Citus routes a statement to a single worker if it names the same campaign for every table, as nearly all of ours do.
// This file has the Citus versions of the few that span campaigns.

// onCitus reports whether the database has the Citus extension, and caches the answer.
// The Citus versions also work on tables that have not been distributed yet.
func (s *Store) onCitus(ctx context.Context) (bool, error) {
	if known := s.citus.Load(); known != nil {
		return *known, nil
	}
	var has bool
	err := s.pool.QueryRow(ctx, "SELECT EXISTS (SELECT FROM pg_extension WHERE extname = 'citus')").Scan(&has)
	if err == nil {
		s.citus.Store(&has)
	}
	return has, err
}

// viaDirectory reads one row by a key, $1, that arrives without its campaign: a token's hash or a share link's slug.
// In the statement, @campaign stands for the campaign's id, which the query lookUp finds in a directory.
// Citus must be told that id beforehand, to know which worker to ask.
func (s *Store) viaDirectory(ctx context.Context, lookUp, sql string, key any, fields ...any) error {
	ctx, cancel := context.WithTimeout(ctx, LookupTimeout)
	defer cancel()
	citus, err := s.onCitus(ctx)
	if err != nil {
		return err
	}
	campaign, args := "("+lookUp+")", []any{key}
	if citus {
		var id string
		if err := s.pool.QueryRow(ctx, lookUp, key).Scan(&id); err != nil {
			return orNotFound(err)
		}
		campaign, args = "$2", append(args, id)
	}
	return orNotFound(s.pool.QueryRow(ctx, strings.ReplaceAll(sql, "@campaign", campaign), args...).Scan(fields...))
}

// leaseOneByOne finds the due webhooks, and then takes each that no other server has
// taken meanwhile. Citus cannot lock rows in a statement that spans campaigns.
func (s *Store) leaseOneByOne(ctx context.Context, holder string, limit int, term time.Duration) ([]*Lease, error) {
	rows, _ := s.pool.Query(ctx, `SELECT w.campaign_id, w.id, c.event_seq
		FROM webhooks w JOIN campaigns c ON c.id = w.campaign_id
		WHERE NOT w.disabled AND w.due_at <= now() AND w.delivered_seq < c.event_seq ORDER BY w.due_at LIMIT $1`, limit)
	due, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (*Lease, error) {
		lease := &Lease{store: s, holder: holder, term: term}
		return lease, row.Scan(&lease.CampaignID, &lease.ID, &lease.LastEvent)
	})
	if err != nil {
		return nil, err
	}
	var taken []*Lease
	for _, lease := range due {
		rows, _ := s.pool.Query(ctx, `UPDATE webhooks w SET lease = $3, due_at = now() + $4::interval
			WHERE campaign_id = $1 AND id = $2 AND NOT disabled AND due_at <= now() AND delivered_seq < $5
			RETURNING `+webhookColumns,
			lease.CampaignID, lease.ID, holder, term, lease.LastEvent)
		_, err := pgx.ForEachRow(rows, lease.fields(), func() error {
			taken = append(taken, lease)
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return taken, nil
}

// auditEachCampaign checks one campaign after another, since a cluster has no snapshot that spans its workers.
func (s *Store) auditEachCampaign(ctx context.Context, checkGame func(*Game) []string) (findings []string, err error) {
	// The ids come from every table, so that rows which have lost their campaign are found too.
	var owners []string
	for table, column := range auditedTables {
		owners = append(owners, "SELECT DISTINCT "+column+" FROM "+table)
	}
	rows, _ := s.pool.Query(ctx, strings.Join(owners, " UNION ")+" ORDER BY 1")
	ids, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		found, err := s.audit(ctx, ofOneCampaign, checkGame, id)
		if err != nil {
			return nil, err
		}
		findings = append(findings, found...)
	}
	return findings, nil
}
