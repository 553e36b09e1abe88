package testdb

import (
	"context"
	"slices"
	"sync"
	"testing"
)

// emptyTables leaves a database as the migrations did.
const emptyTables = `DO $$ BEGIN EXECUTE (
	SELECT 'TRUNCATE ' || string_agg(quote_ident(tablename), ', ') || ' RESTART IDENTITY'
	FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'goose_db_version'
); END $$`

// borrowed holds the URLs of databases that can be used again.
var borrowed struct {
	sync.Mutex
	free []string
	// connectedTo are those to which a test has had a connection of its own, and whose schema it may have changed.
	connectedTo []string
}

// Borrow is New for a test that reaches its database only through a server or Connect. The database is emptied
// afterwards and lent again, which takes a fraction of the time that creating and deleting one does.
func Borrow(t testing.TB) string {
	t.Helper()
	if clusterURL != "" {
		return borrowSchema(t)
	}
	url := takeFree()
	if url == "" {
		url = New(t)
	}
	t.Cleanup(func() {
		err := giveBack(url)
		if err != nil {
			t.Error("emptying the database:", err)
		}
	})
	return url
}

func takeFree() (url string) {
	borrowed.Lock()
	defer borrowed.Unlock()
	if len(borrowed.free) > 0 {
		url, borrowed.free = borrowed.free[0], borrowed.free[1:]
	}
	return url
}

func giveBack(url string) error {
	borrowed.Lock()
	reusable := !slices.Contains(borrowed.connectedTo, url)
	borrowed.Unlock()
	if !reusable {
		return nil
	}
	err := execAt(context.Background(), url, emptyTables)
	if err != nil {
		return err
	}
	borrowed.Lock()
	defer borrowed.Unlock()
	borrowed.free = append(borrowed.free, url)
	return nil
}

func neverLendAgain(url string) {
	borrowed.Lock()
	defer borrowed.Unlock()
	borrowed.connectedTo = append(borrowed.connectedTo, url)
}
