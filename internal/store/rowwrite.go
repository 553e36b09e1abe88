package store

import (
	"fmt"
	"slices"
	"strings"
)

// rowWrite describes an insert or an update, so that it can be made for one row or for many.
type rowWrite struct {
	table string
	// columns begin with the campaign's id.
	columns []column
	// In an update the first columns are keys, and the last may be sums: int64s that are added to what the row has.
	keys, sums int
	// one is the statement for one row, with an argument for each column.
	one string
}

type column struct {
	name, sqlType string
	// isList means that the column holds an array of that type.
	isList bool
}

// columnsIn reads a list such as "seq int8, winners text[]".
func columnsIn(list string) (columns []column) {
	for words := range slices.Chunk(strings.Fields(strings.ReplaceAll(list, ",", " ")), 2) {
		sqlType, isList := strings.CutSuffix(words[1], "[]")
		columns = append(columns, column{words[0], sqlType, isList})
	}
	return columns
}

func namesOf(columns []column) (names []string) {
	for _, c := range columns {
		names = append(names, c.name)
	}
	return names
}

// rowInsert adds rows to a table.
func rowInsert(table, columns string) *rowWrite {
	w := &rowWrite{table: table, columns: columnsIn(columns)}
	w.one = insertInto(table, w.names())
	return w
}

// rowUpdate finds a table's rows by their keys, sets some columns, and adds to others.
func rowUpdate(table, keys, set, sums string) *rowWrite {
	w := &rowWrite{table: table, columns: columnsIn(keys + " " + set + " " + sums), keys: len(columnsIn(keys)), sums: len(columnsIn(sums))}
	w.one = w.update("", func(i int) string { return fmt.Sprint("$", i+1) })
	return w
}

func (w *rowWrite) names() string { return strings.Join(namesOf(w.columns), ", ") }

// many is the statement that writes each row of a query, which has the same columns.
func (w *rowWrite) many(query string) string {
	if w.keys == 0 {
		return "INSERT INTO " + w.table + " (" + w.names() + ") " + query
	}
	return w.update(" FROM ("+query+") r", func(i int) string { return "r." + w.columns[i].name })
}

func (w *rowWrite) update(from string, valueOf func(column int) string) string {
	var keys, sets []string
	for i, c := range w.columns {
		switch {
		case i < w.keys:
			keys = append(keys, "t."+c.name+" = "+valueOf(i))
		case i < len(w.columns)-w.sums:
			sets = append(sets, c.name+" = "+valueOf(i))
		default:
			sets = append(sets, c.name+" = t."+c.name+" + "+valueOf(i))
		}
	}
	return "UPDATE " + w.table + " t SET " + strings.Join(sets, ", ") + from + " WHERE " + strings.Join(keys, " AND ")
}
