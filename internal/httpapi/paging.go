package httpapi

import (
	"encoding/base64"
	"strconv"
	"strings"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/store"
)

const defaultLimit = 50

// paging is a request for one page of a list. The list's name goes into its cursors.
type paging struct {
	list   string
	limit  *int
	cursor *string
	after  int64
	newest bool
}

func pageOf(list string, limit *int, cursor *string) paging {
	return paging{list: list, limit: limit, cursor: cursor}
}

// ofHistory adds the after and order parameters, which chronological lists have.
// A cursor is only valid for the order that produced it.
func (p paging) ofHistory(after *int64, order *api.Order) paging {
	p.after, p.newest = deref(after), deref(order) == api.OrderNewest
	if p.newest {
		p.list += " backwards"
	}
	return p
}

// readPage reads one page, and returns its items in the contract's form, with the next cursor.
func readPage[T, U any](p paging, read func(store.Page) (store.List[T], error), convert func(T) U) ([]U, *string, error) {
	page := store.Page{Limit: derefOr(p.limit, defaultLimit), After: p.after, Newest: p.newest}
	if p.cursor != nil {
		from, err := parseCursor(p.list, *p.cursor)
		if err != nil {
			return nil, nil, err
		}
		page.From = from
	}
	list, err := read(page)
	if err != nil || list.Next == 0 {
		return mapSlice(list.Items, convert), nil, err
	}
	return mapSlice(list.Items, convert), new(formatCursor(p.list, list.Next)), nil
}

// A cursor is a list's name and a position in it. It needs no signature: every
// query is bound to the caller's campaign, so a forged one only skips ahead.
func formatCursor(list string, from int64) string {
	return base64.RawURLEncoding.EncodeToString([]byte(list + ":" + strconv.FormatInt(from, 10)))
}

func parseCursor(list, cursor string) (int64, error) {
	text, _ := base64.RawURLEncoding.DecodeString(cursor)
	from, _ := strconv.ParseInt(strings.TrimPrefix(string(text), list+":"), 10, 64)
	if from < 1 || formatCursor(list, from) != cursor {
		return 0, fault.New(fault.InvalidRequest,
			"That cursor does not belong to this list. Send a next_cursor unchanged, or none for the first page.")
	}
	return from, nil
}
