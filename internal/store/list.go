package store

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
)

// Page asks for part of a list: Limit items, after the position From. Zero is the start.
type Page struct {
	From  int64
	Limit int
	// After and Newest apply only to events, rounds and the ledger.
	// After leaves out the items up to a position, and Newest lists the newest first.
	After  int64
	Newest bool
	// MaxBytes ends a page of events or rounds early. Zero is the default.
	MaxBytes int
}

// defaultPageBytes is the approximate limit on the size of a page's items, as stored. A pot's rounds are ten times as
// large in an answer, and decoding and encoding them takes several times that again.
const defaultPageBytes = 192 << 10

func (p Page) maxBytes() int { return cmp.Or(p.MaxBytes, defaultPageBytes) }

// List is a page of items. Next is the From of the next page, or 0 on the last.
type List[T any] struct {
	Items []T
	Next  int64
}

// query builds a SELECT from only the conditions that apply, so that each
// combination of filters gets a plan of its own, with the right index.
type query struct {
	from       string
	conditions []string
	args       []any
}

func selectFrom(columns, table string) *query {
	return &query{from: "SELECT " + columns + " FROM " + table}
}

// where adds a condition in which ? stands for the argument.
func (q *query) where(condition string, arg any) *query {
	q.args = append(q.args, arg)
	q.conditions = append(q.conditions, strings.Replace(condition, "?", fmt.Sprint("$", len(q.args)), 1))
	return q
}

// filter adds a condition unless its argument is empty.
func (q *query) filter(condition, arg string) *query {
	if arg == "" {
		return q
	}
	return q.where(condition, arg)
}

// order is how a list is sorted: by a column of whole numbers, one way or the other.
type order struct {
	column string
	newest bool
}

func newestFirst(column string) order { return order{column: column, newest: true} }

// listHistory is list for events and the ledger, where the page chooses the direction.
func listHistory[T any](
	ctx context.Context, s *Store, q *query, column string, page Page, scan func(pgx.Row) (T, int64, error),
) (List[T], error) {
	if page.After > 0 {
		q.where(column+" > ?::bigint", page.After)
	}
	return list(ctx, s, q, order{column, page.Newest}, page, scan)
}

// list runs a query for one page. scan returns a row's item and its position in the order.
func list[T any](
	ctx context.Context, s *Store, q *query, by order, page Page, scan func(pgx.Row) (T, int64, error),
) (List[T], error) {
	comparison, direction := " > ?::bigint", ""
	if by.newest {
		comparison, direction = " < ?::bigint", " DESC"
	}
	if page.From > 0 {
		q.where(by.column+comparison, page.From)
	}
	sql := q.from
	if len(q.conditions) > 0 {
		sql += " WHERE " + strings.Join(q.conditions, " AND ")
	}
	// One row more than the page tells whether another page follows.
	sql += fmt.Sprintf(" ORDER BY %s%s LIMIT $%d", by.column, direction, len(q.args)+1)
	rows, err := s.pool.Query(ctx, sql, append(q.args, page.Limit+1)...)
	if err != nil {
		return List[T]{}, err
	}
	defer rows.Close()
	var result List[T]
	var last int64
	bytesLeft := page.maxBytes()
	for rows.Next() {
		if len(result.Items) == page.Limit || bytesLeft <= 0 {
			result.Next = last
			break
		}
		item, position, err := scan(rows)
		if err != nil {
			return List[T]{}, err
		}
		last = position
		result.Items = append(result.Items, item)
		if sized, ok := any(item).(interface{ size() int }); ok {
			bytesLeft -= sized.size()
		}
	}
	return result, rows.Err()
}
