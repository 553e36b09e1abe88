package store

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
)

// Page asks for part of a list: Limit items, past the position From. Zero is the start.
type Page struct {
	From  int64
	Limit int
	// After and Newest are for the histories: events, rounds and the ledger.
	// They leave out what is not after a position, and begin at the end.
	After  int64
	Newest bool
	// MaxBytes ends a page of events or rounds early. Zero is the default.
	MaxBytes int
}

// defaultPageBytes is about the most that a page's items come to. Decoding and encoding them takes some ten times as much memory.
const defaultPageBytes = 512 << 10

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

// history runs a query for one page of a history, from the end that the page asks for.
func history[T any](ctx context.Context, s *Store, q *query, column string, page Page, scan func(pgx.Row) (T, int64, error)) (List[T], error) {
	if page.After > 0 {
		q.where(column+" > ?::bigint", page.After)
	}
	return list(ctx, s, q, order{column, page.Newest}, page, scan)
}

// list runs a query for one page. scan returns a row's item and its position in the order.
func list[T any](ctx context.Context, s *Store, q *query, by order, page Page, scan func(pgx.Row) (T, int64, error)) (List[T], error) {
	past, direction := " > ?::bigint", ""
	if by.newest {
		past, direction = " < ?::bigint", " DESC"
	}
	if page.From > 0 {
		q.where(by.column+past, page.From)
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
	room := page.maxBytes()
	for rows.Next() {
		if len(result.Items) == page.Limit || room <= 0 {
			result.Next = last
			break
		}
		var item T
		if item, last, err = scan(rows); err != nil {
			return List[T]{}, err
		}
		result.Items = append(result.Items, item)
		if sized, ok := any(item).(interface{ size() int }); ok {
			room -= sized.size()
		}
	}
	return result, rows.Err()
}

func eachRow[T any](rows pgx.Rows, scan func(pgx.Rows) (T, error), visit func(T) error) error {
	defer rows.Close()
	for rows.Next() {
		item, err := scan(rows)
		if err == nil {
			err = visit(item)
		}
		if err != nil {
			return err
		}
	}
	return rows.Err()
}
