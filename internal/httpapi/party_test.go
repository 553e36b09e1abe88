package httpapi_test

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// party is a campaign with two PCs of $1,000 each, and a token for everyone.
// Ann's may enter rolls, and Bob's may not.
type party struct {
	*apitest.Server
	t                       *testing.T
	gm, ann, bob, spectator *apitest.Client
	annID, bobID            string
	conn                    *pgx.Conn
}

func newParty(t *testing.T, changes ...func(*apitest.Options)) *party {
	t.Helper()
	return partyOn(t, apitest.Start(t, changes...))
}

func partyOn(t *testing.T, server *apitest.Server) *party {
	t.Helper()
	gm := server.Campaign().In(t)
	p := &party{Server: server, t: t, gm: gm, annID: gm.Character("Ann", 1000), bobID: gm.Character("Bob", 1000)}
	p.ann = gm.Mint(`{"role": "player", "character_ids": [%q], "enters_rolls": true}`, p.annID)
	p.bob = gm.Mint(`{"role": "player", "character_ids": [%q]}`, p.bobID)
	p.spectator = gm.Mint(`{"role": "spectator"}`)
	return p
}

// fill writes the characters' ids in place of $ann and $bob.
func (p *party) fill(text string) string {
	return strings.NewReplacer("$ann", p.annID, "$bob", p.bobID).Replace(text)
}

// create starts a game from some fields, and more if any, and returns its path.
func (p *party) create(kind, fields, more string) string {
	p.t.Helper()
	return p.gm.Create("/v1/"+kind, "{%s}", p.fill(strings.TrimSuffix(fields+","+more, ",")))
}

// threeSeats are Ann, Bob and an NPC, in that order.
const threeSeats = `"seats": [{"character_id": "$ann"}, {"character_id": "$bob"}, {"name": "Vargan"}]`

// session starts a session of Ann's.
func (p *party) session(more string) string {
	p.t.Helper()
	return p.create("sessions", `"seat": {"character_id": "$ann"}`, more)
}

// pot starts a pot of threeSeats, at $10 a round.
func (p *party) pot(more string) string {
	p.t.Helper()
	return p.create("pots", `"wager": 10, `+threeSeats, more)
}

// tournament starts a tournament of threeSeats, at $100 each.
func (p *party) tournament(more string) string {
	p.t.Helper()
	return p.create("tournaments", `"name": "The Cup", "buy_in": 100, `+threeSeats, more)
}

// Rounds whose outcome is known.
const (
	hourWon    = `{"stake": 100, "luck": {"level": "success"}, "gambling": {"level": "critical"}}` // +400
	hourLost   = `{"stake": 100, "luck": {"level": "fumble"}}`                                     // -100
	annWinsPot = `{"seats": [{"seat": 1, "check": {"result": {"success": 1}}}, {"seat": 2, "check": {"result": {}}}, {"seat": 3, "check": {"result": {}}}]}`
	potCarried = `{"seats": [{"seat": 1, "check": {"result": {}}}, {"seat": 2, "check": {"result": {}}}, {"seat": 3, "check": {"result": {}}}]}`
	varganOut  = `{"seats": [{"seat": 1, "luck": {"level": "success"}}, {"seat": 2, "luck": {"level": "success"}}, {"seat": 3, "luck": {"level": "fumble"}}]}`
	bobOut     = `{"seats": [{"seat": 1, "luck": {"level": "success"}}, {"seat": 2, "luck": {"level": "fumble"}}]}`
)

func (p *party) wantPurses(ann, bob int) {
	p.t.Helper()
	wantEqual(p.t, "the purses of Ann and Bob", []int{p.gm.Balance(p.annID), p.gm.Balance(p.bobID)}, []int{ann, bob})
}

func (p *party) campaign() string { return "/v1/campaigns/" + p.gm.CampaignID }

func (p *party) db() *pgx.Conn {
	if p.conn == nil {
		p.conn = p.DB()
	}
	return p.conn
}

func (p *party) exec(sql string, args ...any) {
	p.t.Helper()
	if _, err := p.db().Exec(p.t.Context(), sql, args...); err != nil {
		p.t.Fatal(err)
	}
}

func (p *party) query(sql string) []string {
	p.t.Helper()
	rows, _ := p.db().Query(p.t.Context(), sql)
	found, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		p.t.Fatal(err)
	}
	return found
}

// tables are those that hold campaigns. What was revoked outlasts its campaign, for the sake of restores.
func (p *party) tables() []string {
	return p.query("SELECT tablename::text FROM pg_tables WHERE schemaname = 'public' AND tablename !~ '_db_version$|^revoked$'")
}

// dump returns every row of every table, each after its table's name.
func (p *party) dump() []string {
	p.t.Helper()
	var selects []string
	for _, table := range p.tables() {
		selects = append(selects, fmt.Sprintf("SELECT '%s ' || t::text FROM %[1]s t", table))
	}
	return slices.Sorted(slices.Values(p.query(strings.Join(selects, " UNION ALL "))))
}

// refuses checks that a request, such as "POST /v1/pots", is refused and changes no row.
func (p *party) refuses(c *apitest.Client, request, body string, status int, code string) *apitest.Answer {
	p.t.Helper()
	before := p.dump()
	method, target, _ := strings.Cut(p.fill(request), " ")
	answer := c.Do(method, target, p.fill(body)).Refused(status, code)
	wantEqual(p.t, "the database after "+request, p.dump(), before)
	return answer
}

func idOf(location string) string { return path.Base(location) }

// pageThrough reads a whole list, some items at a time, and returns one field of each.
func pageThrough(t *testing.T, c *apitest.Client, list string, limit int, field string) []string {
	t.Helper()
	values := []string{}
	for _, item := range c.In(t).List(list, limit) {
		values = append(values, item.Get(field).String())
	}
	return values
}

// fieldsOf returns an answer's fields, but for some.
func fieldsOf(a *apitest.Answer, except ...string) map[string]any {
	fields := gjson.Parse(a.Body).Value().(map[string]any)
	for _, name := range except {
		delete(fields, name)
	}
	return fields
}

func wantStatus(t *testing.T, a *apitest.Answer, status int) {
	t.Helper()
	if a.Status != status {
		t.Errorf("got %d %.300s, want %d %s", a.Status, a.Body, status, http.StatusText(status))
	}
}
