package backup

import "testing"

func TestAURLForLibpqHasNoPasswordAndNothingOnlyForPgx(t *testing.T) {
	url, password, err := forLibpq("postgres://ann:p%40ss@db:6432/games?sslmode=require&pool_max_conns=4&search_path=x" +
		"&default_query_exec_mode=exec&options=-c%20jit%3Doff")
	const want = "postgres://ann@db:6432/games?options=-c%20jit%3Doff&sslmode=require"
	if url != want || password != "p@ss" || err != nil {
		t.Errorf("got %s, %q and %v", url, password, err)
	}
}
