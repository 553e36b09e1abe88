package httpapi_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// access is the status that each caller gets. own is Ann's player, whose seat
// the requests name, other is Bob's, and foreign is another campaign's game master.
type access struct{ admin, gm, own, other, spectator, noToken, foreign int }

// allowed stands for whichever status of success the contract gives.
const allowed = 0

// These are written out from the design, not read from x-roles, so that a slip in the contract is caught.
var (
	forAnyone    = access{}
	forAdmin     = access{allowed, 403, 403, 403, 403, 401, 403}
	forAdminOrGM = access{allowed, allowed, 403, 403, 403, 401, 404}
	forGM        = access{403, allowed, 403, 403, 403, 401, 404}
	forOwnSeat   = access{403, allowed, allowed, 403, 403, 401, 404}
	forSeated    = access{403, allowed, allowed, allowed, 403, 401, 404}
	forReaders   = access{403, allowed, allowed, allowed, allowed, 401, 404}
	// With no id in the request, a foreign token acts in its own campaign.
	forEachGM      = access{403, allowed, 403, 403, 403, 401, allowed}
	forEachReaders = access{403, allowed, allowed, allowed, allowed, 401, allowed}
)

// roleRows has a request for each operation, which succeeds for whoever may make it.
// The names that start with $ are those of roleTargets.
var roleRows = map[string]struct {
	path, body string
	access     access
}{
	"createCampaign": {"/v1/campaigns", `{"name": "New"}`, forAdmin},
	"listCampaigns":  {"/v1/campaigns", "", forAdmin},
	"getCampaign":    {"$campaign", "", access{noToken: 401, foreign: 404}},
	"updateCampaign": {"$campaign", `{"name": "New"}`, forGM},
	"deleteCampaign": {"$campaign", "", forAdminOrGM},
	"createToken":    {"$campaign/tokens", `{"role": "gm"}`, forAdminOrGM},
	"listTokens":     {"$campaign/tokens", "", forGM},
	"getToken":       {"$token", "", forGM},
	"updateToken":    {"$token", `{"enters_rolls": true}`, forGM},
	"revokeToken":    {"$token", "", forGM},
	"getMe":          {"/v1/me", "", access{noToken: 401}},

	"invite":             {"$campaign/invitation", "", forGM},
	"getInvitation":      {"$invitation", "", forGM},
	"endInvitation":      {"$invitation", "", forGM},
	"approveJoinRequest": {"$invitation/requests/$requestid/approve", "", forGM},
	"declineJoinRequest": {"$invitation/requests/$requestid/decline", "", forGM},
	"openInvitation":     {"$code", "", forAnyone},
	"getInvitationQR":    {"$code/qr.png", "", forAnyone},
	"askToJoin":          {"$code/requests", `{"name": "Mabel"}`, forAnyone},
	"getJoinRequest":     {"$code/requests/$requestid", "", forAnyone},

	"createWebhook": {"/v1/webhooks", `{"url": "https://hooks.example/x"}`, forEachGM},
	"listWebhooks":  {"/v1/webhooks", "", forEachGM},
	"getWebhook":    {"$webhook", "", forGM},
	"removeWebhook": {"$webhook", "", forGM},
	"testWebhook":   {"$webhook/test", "", forGM},
	"resumeWebhook": {"$webhook/resume", "", forGM},

	"createCharacter": {"/v1/characters", `{"name": "New"}`, forEachGM},
	"listCharacters":  {"/v1/characters", "", forEachReaders},
	"getCharacter":    {"/v1/characters/$ann", "", forReaders},
	"updateCharacter": {"/v1/characters/$ann", `{"name": "Annie"}`, forGM},
	"adjustCharacter": {"/v1/characters/$ann/adjustments", `{"amount": 1}`, forGM},
	"getRecord":       {"/v1/characters/$ann/record", "", forReaders},
	"listLedger":      {"/v1/ledger", "", forEachReaders},
	"getLeaderboard":  {"/v1/leaderboard", "", forEachReaders},

	"createSession":     {"/v1/sessions", `{"seat": {"character_id": "$ann"}}`, forGM},
	"listSessions":      {"/v1/sessions", "", forEachReaders},
	"getSession":        {"$session", "", forReaders},
	"updateSession":     {"$session", `{"name": "New"}`, forGM},
	"playSession":       {"$session/rounds", `{"stake": 1}`, forOwnSeat},
	"listSessionRounds": {"$session/rounds", "", forReaders},
	"undoSession":       {"$session/undo", "", forGM},
	"closeSession":      {"$session/close", "", forOwnSeat},
	"updateSessionSeat": {"$session/seats/1", `{"name": "Annie"}`, forGM},

	"createPot":         {"/v1/pots", `{"wager": 1, ` + threeSeats + `}`, forGM},
	"listPots":          {"/v1/pots", "", forEachReaders},
	"getPot":            {"$pot", "", forReaders},
	"updatePot":         {"$pot", `{"name": "New"}`, forGM},
	"playPot":           {"$pot/rounds", "", forGM},
	"listPotRounds":     {"$pot/rounds", "", forReaders},
	"movePot":           {"$pot/moves", `{"seats": [{"seat": 1}]}`, forOwnSeat},
	"undoPot":           {"$pot/undo", "", forGM},
	"closePot":          {"$pot/close", "", forGM},
	"joinPot":           {"$pot/seats", `{"name": "Late"}`, forGM},
	"updatePotSeat":     {"$pot/seats/1", `{"sitting_out": false}`, forOwnSeat},
	"disqualifyFromPot": {"$pot/seats/3/disqualify", "", forGM},
	"leavePot":          {"$pot/seats/1/leave", "", forOwnSeat},

	"createTournament":         {"/v1/tournaments", `{"name": "Cup", "buy_in": 1, ` + threeSeats + `}`, forGM},
	"listTournaments":          {"/v1/tournaments", "", forEachReaders},
	"getTournament":            {"$tournament", "", forReaders},
	"updateTournament":         {"$tournament", `{"name": "New"}`, forGM},
	"playTournament":           {"$tournament/rounds", "", forGM},
	"listTournamentRounds":     {"$tournament/rounds", "", forReaders},
	"moveTournament":           {"$tournament/moves", `{"seats": [{"seat": 1}]}`, forOwnSeat},
	"undoTournament":           {"$tournament/undo", "", forGM},
	"closeTournament":          {"$tournament/close", `{"settle": "refund"}`, forGM},
	"joinTournament":           {"$tournament/seats", `{"name": "Late"}`, forGM},
	"updateTournamentSeat":     {"$tournament/seats/1", `{"name": "Annie"}`, forGM},
	"disqualifyFromTournament": {"$tournament/seats/3/disqualify", "", forGM},
	"leaveTournament":          {"$tournament/seats/1/leave", "", forOwnSeat},

	// With open_dice, which is off here, a game's odds are for all its readers.
	"getSessionOdds":     {"/v1/odds/session?luck=65&gambling=50", "", forAnyone},
	"previewSessionOdds": {"/v1/odds/session", `{"seat": {"character_id": "$ann"}}`, forGM},
	"getCheckOdds":       {"/v1/odds/check?characteristic=3&ranks=2", "", forAnyone},
	"getPotOdds":         {"$pot/odds", "", forGM},
	"getTournamentOdds":  {"$tournament/odds", "", forGM},

	"getOwnSessionOdds": {"$session/odds", "", forOwnSeat},
	"transfer":          {"/v1/transfers", `{"from": "$ann", "to": "$bob", "amount": 1}`, forOwnSeat},

	"cutSession":         {"$session/cut", `{"words": "walrus"}`, forOwnSeat},
	"revealSession":      {"$revealedsession/reveal", "", forGM},
	"getSessionProof":    {"$revealedsession/proof", "", forReaders},
	"cutPot":             {"$pot/cut", `{"words": "walrus"}`, forSeated},
	"revealPot":          {"$revealedpot/reveal", "", forGM},
	"getPotProof":        {"$revealedpot/proof", "", forReaders},
	"cutTournament":      {"$tournament/cut", `{"words": "walrus"}`, forSeated},
	"revealTournament":   {"$revealedtournament/reveal", "", forGM},
	"getTournamentProof": {"$revealedtournament/proof", "", forReaders},

	"rerollSession":    {"$session/reroll", "", forGM},
	"rerollPot":        {"$pot/reroll", "", forGM},
	"rerollTournament": {"$tournament/reroll", "", forGM},

	"exportCampaign": {"$campaign/export", "", forGM},
	"importCampaign": {"/v1/imports", "$export", forAdmin},
	"getBackups":     {"/v1/backups", "", forAdmin},
	"downloadBackup": {"/v1/backups/latest", "", access{404, 403, 403, 403, 403, 401, 403}}, // A test server makes none.
	"getLedgerCSV":   {"/v1/ledger.csv", "", forEachReaders},

	"createPreset": {"/v1/presets", `{"name": "New", "session": {"seat": {}}}`, forEachGM},
	"listPresets":  {"/v1/presets", "", access{403, allowed, allowed, allowed, 403, 401, allowed}},
	"getPreset":    {"$den", "", forSeated},
	"updatePreset": {"$preset", `{"name": "New"}`, forGM},
	"deletePreset": {"$preset", "", forGM},
	"startPreset":  {"$den/start", `{"character_ids": ["$ann"]}`, forOwnSeat},
	"openPreset":   {"$preset/open", "", forGM},
	"listVisits":   {"$den/visits", "", forSeated},

	"startPresetForParty": {"$den/party", "", forGM},
	"getSessionStory":     {"$session/story.md", "", forReaders},
	"getPotStory":         {"$pot/story.md", "", forReaders},
	"getTournamentStory":  {"$tournament/story.md", "", forReaders},

	"openPotBook":         {"$pot/book", "", forGM},
	"getPotBook":          {"$pot/book", "", forReaders},
	"closePotBook":        {"$pot/book", "", forGM},
	"betOnPot":            {"$potwithbook/bets", `{"character_id": "$ann", "seat": 1, "stake": 1}`, forOwnSeat},
	"quotePotBet":         {"$potwithbook/book/quote?seat=1&stake=10", "", forReaders},
	"quoteTournamentBet":  {"$cupwithbook/book/quote?seat=1&stake=10", "", forReaders},
	"openTournamentBook":  {"$tournament/book", "", forGM},
	"getTournamentBook":   {"$tournament/book", "", forReaders},
	"closeTournamentBook": {"$tournament/book", "", forGM},
	"betOnTournament":     {"$cupwithbook/bets", `{"character_id": "$ann", "seat": 1, "stake": 1}`, forOwnSeat},

	"shareTournament":     {"$tournament/share", "", forGM},
	"unshareTournament":   {"$tournament/share", "", forGM},
	"getBracketPage":      {"$bracket", "", forAnyone},
	"getBracketFile":      {"$bracket/bracket.html", "", forAnyone},
	"getBracketSVG":       {"$bracket/bracket.svg", "", forAnyone},
	"getBracketPNG":       {"$bracket/bracket.png", "", forAnyone},
	"getBracketJSON":      {"$bracket/bracket.json", "", forAnyone},
	"streamBracketEvents": {"$bracket/events", "", forAnyone},

	"shareCampaign":     {"$campaign/share", "", forGM},
	"unshareCampaign":   {"$campaign/share", "", forGM},
	"getCampaignPage":   {"$page", "", forAnyone},
	"getCampaignFile":   {"$page/campaign.html", "", forAnyone},
	"getCampaignJSON":   {"$page/campaign.json", "", forAnyone},
	"getLeaderboardSVG": {"$page/leaderboard.svg", "", forAnyone},
	"getLeaderboardPNG": {"$page/leaderboard.png", "", forAnyone},
	"getCampaignFeed":   {"$page/feed.atom", "", forAnyone},
	"getNewestBracket":  {"$page/bracket", "", forAnyone},
	"getOEmbed":         {"/oembed?url=$page", "", forAnyone},

	"getUndoneSessionRound":    {"$undonesession/rounds/undone", "", forReaders},
	"getUndonePotRound":        {"$undonepot/rounds/undone", "", forReaders},
	"getUndoneTournamentRound": {"$undonecup/rounds/undone", "", forReaders},

	"listGames":    {"/v1/games", "", forEachReaders},
	"listEvents":   {"/v1/events", "", forEachReaders},
	"streamEvents": {"/v1/events/stream", "", forEachReaders},
}

// roleTargets make what a row's path names, afresh after each call that may have changed it.
var roleTargets = map[string]func(*party) string{
	"$ann":                func(p *party) string { return p.annID },
	"$campaign":           (*party).campaign,
	"$token":              func(p *party) string { return p.gm.Create(p.campaign()+"/tokens", `{"role": "player"}`) },
	"$invitation":         func(p *party) string { return withInvitation(p).invitation() },
	"$code":               (*party).invite,
	"$requestid":          func(p *party) string { return p.ask("Mabel").Text("id") },
	"$session":            func(p *party) string { return withUndo(p, p.session("")) },
	"$pot":                func(p *party) string { return withUndo(p, p.pot("")) },
	"$tournament":         func(p *party) string { return withUndo(p, p.tournament("")) },
	"$revealedsession":    func(p *party) string { return revealed(p, p.session("")) },
	"$revealedpot":        func(p *party) string { return revealed(p, p.pot("")) },
	"$revealedtournament": func(p *party) string { return revealed(p, p.tournament("")) },
	"$potwithbook":        func(p *party) string { return withBook(p, p.pot("")) },
	"$cupwithbook":        func(p *party) string { return withBook(p, p.tournament("")) },
	"$undonesession":      func(p *party) string { return withUndoneRound(p, p.session(""), hourWon) },
	"$undonepot":          func(p *party) string { return withUndoneRound(p, p.pot(""), "") },
	"$undonecup":          func(p *party) string { return withUndoneRound(p, p.tournament(""), "") },
	"$preset": func(p *party) string {
		return p.gm.Create("/v1/presets", `{"name": "Faro", "session": {"seat": {"name": "Vargan"}}}`)
	},
	"$den": func(p *party) string { return p.den("") },
	"$webhook": func(p *party) string {
		return p.gm.Create("/v1/webhooks", `{"url": %q}`, strings.Replace(p.URL, "127.0.0.1", "localhost", 1))
	},
	"$page": func(p *party) string {
		p.gm.Post(p.tournament("")+"/share", "")
		return p.page()
	},
	"$bracket": func(p *party) string {
		return "/brackets/" + idOf(p.gm.Post(p.tournament("")+"/share", "").Text("url"))
	},
}

func withInvitation(p *party) *party {
	p.invite()
	return p
}

func withBook(p *party, game string) string {
	p.gm.Post(game+"/book", "")
	return game
}

func withUndoneRound(p *party, game, body string) string {
	p.gm.Post(game+"/rounds", "%s", body)
	p.gm.Post(game+"/undo", "")
	return game
}

// withUndo gives a game something to undo.
func withUndo(p *party, game string) string {
	p.gm.Patch(game, `{"name": "Renamed"}`)
	return game
}

var targetName = regexp.MustCompile(`\$[a-z]+`)

func TestEveryOperationAgainstEveryRole(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	foreign := server.Campaign()
	operations := 0
	for pattern, item := range apitest.Contract().Paths.Map() {
		for method, op := range item.Operations() {
			operations++
			id := operationID(op)
			t.Run(id, func(t *testing.T) { checkRoles(t, server, foreign.In(t), id, method, pattern) })
		}
	}
	wantEqual(t, "the number of rows", len(roleRows), operations)
}

func checkRoles(t *testing.T, server *apitest.Server, foreign *apitest.Client, id, method, pattern string) {
	row, listed := roleRows[id]
	if !listed {
		t.Fatalf("%s %s has no row in roleRows", method, pattern)
	}
	route := regexp.MustCompile(`^` + regexp.MustCompile(`\{\w+\}`).ReplaceAllString(pattern, `[^/]+`) + `(\?|$)`)
	var p *party
	var path string
	for _, c := range []struct {
		who    string
		client func() *apitest.Client
		want   int
	}{
		{"no token", func() *apitest.Client { return server.As("").In(t) }, row.access.noToken},
		{"another campaign", func() *apitest.Client { return foreign }, row.access.foreign},
		{"a spectator", func() *apitest.Client { return p.spectator }, row.access.spectator},
		{"another player", func() *apitest.Client { return p.bob }, row.access.other},
		{"the seat's player", func() *apitest.Client { return p.ann }, row.access.own},
		{"the admin", func() *apitest.Client { return server.Admin.In(t) }, row.access.admin},
		{"the game master", func() *apitest.Client { return p.gm }, row.access.gm},
	} {
		if p == nil {
			p = partyOn(t, server)
		}
		if path == "" {
			path = targetName.ReplaceAllStringFunc(row.path, func(name string) string { return roleTargets[name](p) })
		}
		if !route.MatchString(path) {
			t.Fatalf("the row asks for %s, which is not %s", path, pattern)
		}
		if c.want == allowed && strings.HasPrefix(id, "stream") {
			c.client().In(t).Stream(path).Close()
			continue
		}
		body := p.fill(row.body)
		if body == "$export" {
			body = p.export()
		}
		answer := c.client().In(t).Do(method, path, body)
		got := answer.Status
		if got < http.StatusMultipleChoices {
			got = allowed
		}
		code := map[int]string{401: "unauthenticated", 403: "forbidden", 404: "not_found"}[c.want]
		if got != c.want || got != allowed && answer.JSON.Get("code").Str != code {
			t.Errorf("%s got %d %.200s, want %d %s", c.who, answer.Status, answer.Body, c.want, code)
		}
		if c.client() == foreign && row.access != forAnyone && strings.Contains(answer.Body, p.annID) {
			t.Errorf("another campaign sees %s", answer.Body)
		}
		if got == allowed && method != http.MethodGet {
			path = ""
			if id == "deleteCampaign" {
				p = nil
			}
		}
	}
}

func TestOnlyASpectatorTokenTravelsInTheURL(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	stranger := p.As("")
	stranger.Get("/v1/me?token="+p.spectator.Token).Want("role", `"spectator"`)
	stream := stranger.Stream("/v1/events/stream?token=" + p.spectator.Token)
	p.session("")
	stream.Next().Want("type", `"session.created"`)

	for _, token := range []string{apitest.AdminToken, p.gm.Token, p.ann.Token, "spectator_UNKNOWN"} {
		p.refuses(stranger, "GET /v1/me?token="+token, "", 401, "unauthenticated")
		stranger.Do(http.MethodGet, "/v1/events/stream?token="+token, "").Refused(401, "unauthenticated")
		if strings.Contains(p.Log(), token) {
			t.Errorf("the token %s is in the log", token)
		}
	}
}

func TestARefusalNamesTheRolesThatMayCall(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	p.Admin.Do(http.MethodGet, "/v1/characters", "").Refused(403, "forbidden").Want("detail",
		`"This needs the token of a game master, a player or a spectator, and yours is that of the admin. Use the gm_token that creating a campaign returns."`)
	p.ann.Do(http.MethodPost, "/v1/characters", "").Refused(403, "forbidden").Want("detail",
		`"This needs the token of a game master, and yours is that of a player."`)
}
