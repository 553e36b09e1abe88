package httpapi_test

import (
	"encoding/xml"
	"fmt"
	"html"
	"math/rand/v2"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
)

var pageFiles = []string{"", "/campaign.json", "/leaderboard.svg", "/leaderboard.png", "/feed.atom"}

// page shares the campaign, and returns the path of its page.
func (p *party) page() string {
	return "/campaigns/" + idOf(p.gm.Post(p.campaign()+"/share", "").Text("url"))
}

func TestTheCampaignsPageTellsHowThingsStand(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	page, visitor := p.page(), p.As("")
	for _, file := range pageFiles {
		visitor.Get(page + file)
	}
	session, cup := p.session(`"name": "Faro", "notes": "ours", "external_id": "faro"`), p.tournament(`"prizes": {"shares": ["2/3", "1/3"]}`)
	p.gm.Post(session+"/rounds", hourWon)
	bracket := p.gm.Post(cup+"/share", "").Text("url")
	p.gm.Post(cup+"/rounds", varganOut)
	p.gm.Post(cup+"/rounds", bobOut)
	p.gm.Post(p.pot("")+"/rounds", annWinsPot)

	visitor.Get(page+"/campaign.json").
		Want("playing.#.rounds_played", "[1, 1]").Want("playing.1.[name,notes,external_id]", `["Faro"]`).
		Want("leaderboard.#.[name,net,games,tournament_wins]", `[["Ann", 520, 3, 1], ["Bob", -10, 2, 0]]`).
		Want("leaderboard.0.winnings.#.net", "[0, 400, 500, 520]").
		Want("leaderboard.1.record.#.[kind,net,place,prize]", `[["pot", -10], ["tournament", 0, 2, 100]]`).
		Want("champions.#.[name,winners,share.url]", fmt.Sprintf(`[["The Cup", ["Ann"], %q]]`, bracket)).
		Want("results.#", "4").Want("results.3.game_name", `"Faro"`).
		Want("biggest_wins.#.[name,game.net]", `[["Ann", 400], ["Ann", 100], ["Ann", 20]]`).
		Want("biggest_losses.#.[name,game.net]", `[["Bob", -10]]`)
	wantEqual(t, "the preview", html.UnescapeString(regexp.MustCompile(`og:description" content="([^"]*)`).FindStringSubmatch(visitor.Get(page).Body)[1]),
		"Ann leads, at +$520. The Cup went to Ann. Now playing: The pot.")

	t.Run("an undo takes a result, a title and a feat away", func(t *testing.T) {
		p.gm.In(t).Post(cup+"/undo", "")
		visitor.In(t).Get(page+"/campaign.json").Want("champions", "[]").Want("results.#", "3").Want("playing.#", "3").
			Want("biggest_wins.#.game.net", "[400, 20]").Want("biggest_losses.#", "1").Want("leaderboard.1.record.1.[net,place,prize]", "[-100]")
	})
	t.Run("a change of language and money shows at once", func(t *testing.T) {
		p.gm.In(t).Patch(p.campaign(), `{"locale": "de", "currency": {"symbol": "€"}}`)
		for _, file := range []string{"", "/leaderboard.svg"} {
			body := visitor.In(t).Get(page + file).Body
			wantEqual(t, file+" in German", strings.Contains(body, "Rangliste") && strings.Contains(body, "€"), true)
		}
	})
}

func TestTheCampaignsPageKeepsUnsharedTournamentsAndNPCsToItself(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	npc := p.gm.Post("/v1/characters", `{"name": "Moriarty", "kind": "npc", "balance": 1000}`).Text("id")
	p.gm.Post(p.create("sessions", `"seat": {"character_id": "`+npc+`"}`, "")+"/rounds", hourWon)
	open, ended := p.tournament(""), p.tournament("")
	link := p.gm.Post(ended+"/share", "").Text("url")
	for _, cup := range []string{open, ended} {
		p.gm.Post(cup+"/rounds", varganOut)
	}
	p.gm.Post(ended+"/rounds", bobOut)
	page, visitor := p.page(), p.As("")
	visitor.Get(page + "/bracket")
	p.gm.Do(http.MethodDelete, ended+"/share", "").OK()

	for _, file := range pageFiles {
		for _, secret := range []string{npc, "The Cup", "Vargan", idOf(open), idOf(ended), idOf(link)} {
			if strings.Contains(visitor.Get(page+file).Body, secret) {
				t.Errorf("%q has %q", file, secret)
			}
		}
	}
	visitor.Do(http.MethodGet, page+"/bracket", "").Refused(404, "not_found")
	visitor.Get(page+"/campaign.json").Want("leaderboard.#.[name,net,record]", `[["Ann", 100, []], ["Bob", -200, []]]`).Want("biggest_wins", "[]")
	// A slug opens only its own kind of page.
	visitor.Do(http.MethodGet, "/brackets/"+idOf(page), "").Refused(404, "not_found")
	visitor.Do(http.MethodGet, "/campaigns/"+idOf(p.gm.Post(open+"/share", "").Text("url")), "").Refused(404, "not_found")
}

func TestACampaignsLinkLastsUntilItIsRevoked(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	page, visitor := p.page(), p.As("")
	wantEqual(t, "the link when asked for again", p.page(), page)
	p.bob.Get("/v1/me").Want("campaign.share.feed_url", fmt.Sprintf("%q", p.URL+page+"/feed.atom"))
	for _, name := range []string{"First", "Second"} {
		p.gm.Post(p.gm.Create("/v1/tournaments", `{"name": %q, "buy_in": 0, "npcs": {"count": 2}}`, name)+"/share", "")
		wantEqual(t, "whether the newest bracket is "+name, strings.Contains(visitor.Get(page+"/bracket").Body, "<title>"+name), true)
	}
	p.gm.Do(http.MethodDelete, p.campaign()+"/share", "").OK()
	for _, file := range append(pageFiles, "/bracket") {
		visitor.Do(http.MethodGet, page+file, "").Refused(404, "not_found")
	}
	if a := visitor.Do(http.MethodGet, page, "", "Accept", "text/html"); a.Status != 404 || !strings.Contains(a.Body, "Nothing is shared") {
		t.Errorf("a browser gets %d %.200s", a.Status, a.Body)
	}
	p.gm.Get(p.campaign()).Want("share", "")
	p.gm.Get("/v1/events?type=campaign").Want("items.#.summary", `["The campaign has a public page.", "The campaign’s page is taken down."]`)
	wantEqual(t, "whether the next link is the same", p.page() == page, false)
}

func TestNamesStayTextOnTheCampaignsPage(t *testing.T) {
	t.Parallel()
	const name = `<b onclick="x">&]]>`
	p := newParty(t)
	p.gm.Patch(p.campaign(), `{"name": %q}`, name)
	p.gm.Patch("/v1/characters/"+p.annID, `{"name": %q}`, name)
	p.gm.Post(p.session(fmt.Sprintf(`"name": %q`, name))+"/rounds", hourWon)
	page, visitor := p.page(), p.As("")
	for _, body := range []string{visitor.Get(page).Body, visitor.Get(page + "/leaderboard.svg").Body, visitor.Get("/oembed?url=" + page).Text("html")} {
		wantEqual(t, "whether the name is there, and as markup", []bool{strings.Contains(body, "onclick"), strings.Contains(body, "<b onclick")}, []bool{true, false})
	}
	var feed struct {
		Title   string   `xml:"title"`
		Entries []string `xml:"entry>content"`
	}
	if err := xml.Unmarshal([]byte(visitor.Get(page+"/feed.atom").Body), &feed); err != nil || feed.Title != name || !strings.Contains(feed.Entries[0], name+" wins $400") {
		t.Errorf("the feed reads as %+v, %v", feed, err)
	}
}

func TestEachPageSaysHowToEmbedIt(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	page, visitor := p.URL+p.page(), p.As("")
	bracket := p.gm.Post(p.tournament("")+"/share", "").Text("url")
	discovery := regexp.MustCompile(`type="application/json\+oembed" href="([^"]*)"`)
	for link, title := range map[string]string{page: "Riverboat Nights", page + "/bracket": "Riverboat Nights", bracket + "?theme=dark": "The Cup"} {
		found := html.UnescapeString(discovery.FindStringSubmatch(visitor.Get(strings.TrimPrefix(link, p.URL)).Body)[1])
		answer := visitor.Get(strings.TrimPrefix(found, p.URL)+"&maxwidth=500&maxheight=750&dnt=1&format=json").
			Want("[version,type,title,width,height]", fmt.Sprintf(`["1.0", "rich", %q, 500, 720]`, title))
		wantEqual(t, "whether the frame is of "+link, strings.HasPrefix(answer.Text("html"), `<iframe src="`+link+`"`), true)
	}
	for _, link := range []string{page + "x", bracket + "/bracket", p.URL, "::", strings.Replace(page, "campaigns", "brackets", 1)} {
		visitor.Do(http.MethodGet, "/oembed?url="+url.QueryEscape(link), "").Refused(404, "not_found")
	}
	wantStatus(t, visitor.Do(http.MethodGet, "/oembed?format=xml&url="+page, ""), http.StatusNotImplemented)
}

func TestRecordsAndThePageAgreeWithTheGamesThroughRandomPlay(t *testing.T) {
	t.Parallel()
	p, r := newParty(t), rand.New(rand.NewPCG(17, 1))
	page, late := p.page(), p.gm.Character("Late", 1000)
	var games []string
	for range 2 {
		games = append(games, p.session(""), p.pot(""), p.tournament(`"prizes": {"shares": ["2/3", "1/3"]}`))
		p.gm.Post(games[len(games)-1]+"/share", "")
	}
	for turn := range 150 {
		game := games[r.IntN(len(games))]
		method, path, body := randomAction(r, strings.Split(game, "/")[2], late)
		if p.gm.Do(method, game+path, body); turn%10 != 0 {
			continue
		}
		record := p.bob.List("/v1/characters/"+p.annID+"/record", 4)
		wantEqual(t, "the games in the record", len(record), len(games))
		for i, item := range record {
			path := games[len(games)-1-i]
			seat := map[bool]string{true: "seat", false: "seats.0"}[strings.Contains(path, "sessions")]
			p.gm.Get(path).Want(fmt.Sprintf("[id,status,%s.net,%[1]s.place,%[1]s.prize]", seat), item.Get("[game_id,status,net,place,prize]").Raw)
		}
		p.As("").Get(page+"/campaign.json").Want("leaderboard.#.[name,net,games]", p.bob.Get("/v1/leaderboard").Text("items.#.[name,net,games]")).
			Want("leaderboard.#(winnings.0.net!=0)", "")
		p.As("").Get(page)
	}
}

func TestTheLatestChampionIsTheOneWhoWonLast(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	var cups []string
	for _, name := range []string{"Long Cup", "Short Cup"} {
		cups = append(cups, p.create("tournaments", `"name": "`+name+`", "buy_in": 1, "npcs": {"count": 2}`, ""))
		p.gm.Post(cups[len(cups)-1]+"/share", "")
	}
	p.gm.Post(cups[1]+"/rounds", "")
	p.gm.Post(cups[0]+"/rounds", "")
	p.As("").Get(p.page()+"/campaign.json").Want("champions.#.name", `["Long Cup", "Short Cup"]`)
}

func TestAPreparedGameStaysOffTheCampaignsPageUntilItsFirstRound(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	page, visitor := p.page(), p.As("")
	pot, session := p.pot(`"name": "Ambush at cards"`), p.session(`"name": "Ambush at dice"`)
	p.gm.Patch(session, `{"max_stake": 100}`)
	p.gm.Post(p.session(`"name": "Ambush called off"`)+"/close", "")
	// A side bet puts a game in the bettor's record, even if it is never played.
	betOn := p.pot(`"name": "Ambush with a book"`)
	p.gm.Post(betOn+"/book", "{}")
	p.ann.Post(betOn+"/bets", `{"character_id": %q, "seat": 1, "stake": 5}`, p.annID)
	wantSecret := func() {
		t.Helper()
		for _, file := range append(pageFiles, "/campaign.html") {
			wantEqual(t, "whether "+file+" names a game", strings.Contains(visitor.Get(page+file).Body, "Ambush"), false)
		}
	}
	wantSecret()

	p.gm.Post(pot+"/rounds", annWinsPot)
	p.gm.Post(session+"/rounds", hourWon)
	visitor.Get(page+"/campaign.json").Want("playing.#.name", `["Ambush at dice", "Ambush at cards"]`)
	p.gm.Post(p.tournament("")+"/share", "")
	wantEqual(t, "whether the preview passes over a tournament that is only announced",
		strings.Contains(visitor.Get(page).Body, "Now playing: Ambush at dice."), true)
	p.gm.Post(pot+"/undo", "")
	p.gm.Post(session+"/undo", "")
	wantSecret()
}

func TestNPCsDoNotCrowdThePCsOutOfTheBiggestWinsAndLosses(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	for _, hour := range []string{hourWon, hourLost} {
		session := p.session("")
		p.gm.Post(session+"/rounds", "%s", hour)
		p.gm.Post(session+"/close", "")
	}
	// Over five hundred NPCs each lose more than Ann did.
	var seats []string
	for range 510 {
		npc := p.gm.Post("/v1/characters", `{"name": "Extra", "kind": "npc", "balance": 500}`)
		seats = append(seats, fmt.Sprintf(`{"character_id": %q}`, npc.Text("id")))
	}
	cup := p.gm.Create("/v1/tournaments", `{"name": "The Cup", "buy_in": 500, "seats": [%s]}`, strings.Join(seats, ","))
	p.gm.Post(cup+"/close", `{"settle": "forfeit"}`)
	p.As("").Get(p.page()+"/campaign.json").
		Want("biggest_wins.#.[name,game.net]", `[["Ann", 400]]`).Want("biggest_losses.#.[name,game.net]", `[["Ann", -100]]`)
}

func TestAGameIsPlacedOnThePageByWhenItWasPlayed(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	old, recent := p.session(`"name": "Old"`), p.session(`"name": "Recent"`)
	p.gm.Post(recent+"/rounds", hourLost)
	// More open sessions have been created since than the page looks through.
	for range 500 {
		p.session("")
	}
	p.gm.Post(old+"/rounds", hourWon)
	p.gm.Patch(old, `{"notes": "This is no news."}`)

	page := p.page()
	p.As("").Get(page+"/campaign.json").
		Want("playing.#.name", `["Old", "Recent"]`).Want("biggest_wins.#.game.name", `["Old"]`).
		Want("leaderboard.0.record.#.name", `["Old", "Recent"]`).Want("leaderboard.0.winnings.#.net", "[0, -100, 300]")
	wantEqual(t, "whether a change of notes is shown as play", strings.Contains(p.As("").Get(page).Body, "was updated"), false)
}

func TestADisqualificationIsAResult(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	pot := p.pot("")
	p.gm.Post(pot+"/rounds", annWinsPot)
	p.gm.Post(pot+"/seats/1/disqualify", `{"reason": "Marked cards"}`)
	page := p.As("").Get(p.page()).Body
	wantEqual(t, "the reason, under Now playing and in the results", strings.Count(page, "Marked cards"), 2)
}

func TestNobodyIsSaidToLeadInATie(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	page := p.page()
	for i, id := range []string{p.annID, p.bobID} {
		p.gm.Post(p.create("sessions", `"seat": {"character_id": "`+id+`"}`, "")+"/rounds", hourWon)
		wantEqual(t, "whether Ann leads", strings.Contains(p.As("").Get(page).Body, "Ann leads"), i == 0)
	}
}
