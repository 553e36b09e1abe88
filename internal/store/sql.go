package store

import (
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
)

// insertInto is the statement that adds a row with some columns.
func insertInto(table, columns string) string {
	values := make([]string, len(columnNames(columns)))
	for i := range values {
		values[i] = fmt.Sprint("$", i+1)
	}
	return "INSERT INTO " + table + " (" + columns + ") VALUES (" + strings.Join(values, ", ") + ")"
}

func columnNames(columns string) []string {
	return strings.Fields(strings.ReplaceAll(columns, ",", " "))
}

// orNotFound turns pgx.ErrNoRows into ErrNotFound.
func orNotFound(err error) error {
	if errors.Is(err, pgx.ErrNoRows) {
		return ErrNotFound
	}
	return err
}

// orNull stores a zero value as NULL.
func orNull[T comparable](v T) any {
	if v == *new(T) {
		return nil
	}
	return v
}

// withExtraColumns wraps a row so that Scan also reads its trailing columns into last.
func withExtraColumns(row pgx.Row, last ...any) pgx.Row { return longerRow{row, last} }

type longerRow struct {
	pgx.Row
	last []any
}

func (r longerRow) Scan(fields ...any) error { return r.Row.Scan(append(fields, r.last...)...) }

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

// collectInto returns a batch callback that scans a query's rows into a list.
func collectInto[T any](list *[]T, scan pgx.RowToFunc[T]) func(pgx.Rows) error {
	return func(rows pgx.Rows) (err error) {
		*list, err = pgx.CollectRows(rows, scan)
		return err
	}
}
