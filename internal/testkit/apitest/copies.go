package apitest

import "net/http"

// Import makes a campaign from an export, and returns its game master.
func (s *Server) Import(file string) *Client {
	s.t.Helper()
	created := s.Admin.Do(http.MethodPost, "/v1/imports", file).OK()
	gm := s.As(created.Text("gm_token"))
	gm.CampaignID = created.Text("id")
	return gm
}

// Future plays every game of a game master's campaign on, and undoes it to its start. It returns the money and dice that
// came of that, which must be the same for a copy of the campaign, in any release.
func (c *Client) Future() (told []string) {
	const outcome = `[status,rounds_played,purses.#.change,` +
		`new_rounds.#.[luck.roll,seats.#.faces.#.face,tables.#.rolls.#.luck.roll,tables.#.eliminated]]`
	for _, id := range c.Get("/v1/characters").JSON.Get("items.#.id").Array() {
		told = append(told, c.Post("/v1/characters/"+id.Str+"/adjustments", `{"amount": 100000}`).Text("[name,balance]"))
	}
	told = append(told, c.Get("/v1/leaderboard").Text("items.#.[name,net,games]"), c.Get("/v1/presets").Text("items.#.kind"))
	for _, kind := range []struct{ path, round string }{
		{"/v1/sessions", `{"stake": 4}`}, {"/v1/pots", ""}, {"/v1/tournaments", `{"until": "end"}`},
	} {
		for _, id := range c.Get(kind.path).JSON.Get("items.#.id").Array() {
			game := kind.path + "/" + id.Str
			told = append(told, c.Do(http.MethodGet, game+"/proof", "").JSON.Get("[seed,steps.#]").Raw)
			told = append(told, c.Do(http.MethodPost, game+"/rounds", kind.round).JSON.Get(outcome).Raw)
			for c.Get(game).Text("can_undo") == "true" {
				told = append(told, c.Post(game+"/undo", "").Text(outcome))
			}
		}
	}
	return told
}
