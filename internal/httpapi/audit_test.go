package httpapi_test

import (
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestAuditNamesEachKindOfDamage(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ sql, says string }{
		"money from nowhere": {"UPDATE campaigns SET house_balance = house_balance + 1", "its accounts add up to 1, not 0"},
		"money moved off the ledger": {
			"UPDATE characters SET balance = balance + CASE name WHEN 'Ann' THEN 5 ELSE -5 END",
			"the purse account of $ann holds 1295, but its transfers add up to 1290",
		},
		"a changed line":          {"UPDATE ledger SET amount = 1 WHERE reason = 'winnings'", "holds -400, but its transfers add up to -1"},
		"a lost line":             {"DELETE FROM ledger WHERE seq = 1", "its ledger should run from 1 to 9 without gaps, but there are 8 rows"},
		"a lost event":            {"DELETE FROM events WHERE seq = 2", "its events should run from 1 to 7 without gaps, but there are 6 rows"},
		"a renumbered event":      {"UPDATE events SET seq = 99 WHERE seq = 2", "the last numbered 99"},
		"a lost round":            {"UPDATE events SET rounds = NULL", "its rounds should run from 1 to 1"},
		"wrong totals":            {"UPDATE characters SET wins = 1", "but its seats add up to"},
		"a wrong running balance": {"UPDATE ledger SET balance = 1 WHERE seq = 1", "from line 1 on, the ledger has the wrong balance for $ann"},
		"a lost character":        {"DELETE FROM characters WHERE name = 'Bob'", "the purse account of $bob holds nothing (it is missing)"},
		"a wrong leaderboard":     {"UPDATE seats SET net = 7 WHERE net = 400", "has a net of 7, but its transfers add up to 400"},
		"an escrow that is not its game's": {
			`UPDATE games SET state = replace(state, '"buy_in":100', '"buy_in":90')`,
			"its account holds 300, but by its state it should hold 270",
		},
		"an unreadable game": {`UPDATE games SET state = '{"format": 99}' WHERE kind = 'pot'`, "format 99"},
		"a wrong status":     {"UPDATE games SET status = 'finished' WHERE kind = 'pot'", "listed as finished"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newParty(t, func(o *apitest.Options) { o.SkipAudit = true })
			p.gm.Post(p.session("")+"/rounds", hourWon)
			p.gm.Post(p.pot("")+"/rounds", potCarried)
			p.tournament("")
			wantEqual(t, "findings before the damage", p.Audit(), nil)
			if _, err := p.DB().Exec(t.Context(), c.sql); err != nil {
				t.Fatal(err)
			}
			if findings := strings.Join(p.Audit(), "\n"); !strings.Contains(findings, p.fill(c.says)) {
				t.Errorf("want %q among:\n%s", c.says, findings)
			}
		})
	}
}
