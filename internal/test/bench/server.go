package main

import (
	"bufio"
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"github.com/prometheus/procfs"
	"github.com/tidwall/gjson"
)

// server is a real croupier process. All but the rate limit is as it ships.
type server struct {
	addr, admin, databaseURL string
	cmd                      *exec.Cmd
}

func startServer(db *postgres) *server { return serve(db, *binary, db.newDatabase()) }

func serve(db *postgres, program, databaseURL string) *server {
	s := &server{admin: rand.Text(), databaseURL: databaseURL}
	s.cmd = exec.CommandContext(db.ctx, program, "serve", "--listen=127.0.0.1:0", "--rate-limit=0")
	s.cmd.Env = append(os.Environ(), "CROUPIER_DATABASE_URL="+s.databaseURL, "CROUPIER_ADMIN_TOKEN="+s.admin)
	log := must(os.CreateTemp(db.dir, "requests-*.log"))
	defer func() { _ = log.Close() }()
	s.cmd.Stderr = log
	welcome := must(s.cmd.StdoutPipe())
	check(s.cmd.Start())
	_, s.addr, _ = strings.Cut(strings.TrimSpace(must(bufio.NewReader(welcome).ReadString('\n'))), "http://")
	return s
}

// onServer gives a part of the benchmark a server of its own, and a connection to it.
func onServer(part func(*postgres, *conn)) func(*postgres) {
	return func(db *postgres) {
		s := startServer(db)
		defer s.stop()
		c := s.dial()
		defer c.close()
		part(db, c)
	}
}

func (s *server) stop() {
	_ = s.cmd.Process.Kill()
	_ = s.cmd.Wait()
}

func (s *server) status() procfs.ProcStatus {
	return must(must(procfs.NewProc(s.cmd.Process.Pid)).NewStatus())
}

// megabytes is the server's resident memory now, and peakMegabytes the most that it has been.
func (s *server) megabytes() float64     { return float64(s.status().VmRSS) / 1e6 }
func (s *server) peakMegabytes() float64 { return float64(s.status().VmHWM) / 1e6 }

// gambler is a campaign's game master, one of its characters and one of that character's sessions.
type gambler struct{ token, character, session string }

func (c *conn) newCampaign() (token string) {
	return c.post("/v1/campaigns", c.server.admin, `{"name": "Bench"}`, "gm_token")
}

func (c *conn) newGambler(token string) gambler {
	g := gambler{token: token}
	g.character = c.post("/v1/characters", token,
		`{"name": "Harvey", "balance": 1000000000, "skills": {"luck": 65, "gambling": 50}}`, "id")
	return c.newSession(g)
}

func (c *conn) newSession(g gambler) gambler {
	g.session = "/v1/sessions/" + c.post("/v1/sessions", g.token, fmt.Sprintf(`{"seat": {"character_id": %q}}`, g.character), "id")
	return g
}

func (c *conn) playHour(g gambler) { c.do("POST", g.session+"/rounds", g.token, `{"stake": 100}`) }

func (c *conn) playHours(g gambler, hours int) {
	c.do("POST", g.session+"/rounds", g.token, fmt.Sprintf(`{"stake": 100, "hours": %d}`, hours))
}

func (c *conn) newTournament(token string, seats int) string {
	return "/v1/tournaments/" + c.post("/v1/tournaments", token,
		fmt.Sprintf(`{"name": "The Open", "buy_in": 100, "npcs": {"count": %d}}`, seats), "id")
}

func (c *conn) campaignPath(token string) string {
	return "/v1/campaigns/" + gjson.GetBytes(c.do("GET", "/v1/me", token, ""), "campaign.id").Str
}
