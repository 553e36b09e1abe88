package httpapi_test

import (
	"encoding/xml"
	"errors"
	"image/png"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/httpapi"
	"github.com/croupier/croupier/internal/testkit/apitest"
)

var bracketForms = []string{"", "/bracket.svg", "/bracket.png", "/bracket.json"}

// shareBracket shares a tournament, and returns the path of its page.
func shareBracket(gm *apitest.Client, tournament string) string {
	_, slug, _ := strings.Cut(gm.Post(tournament+"/share", "").Text("url"), "/brackets/")
	return "/brackets/" + slug
}

func TestShareLinks(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, func(o *apitest.Options) { o.PublicURL = "https://games.example/croupier" })
	gm := server.Campaign()
	path := gm.Create("/v1/tournaments", `{"name": "The \"Open\"", "buy_in": 10, "npcs": {"count": 7}}`)
	gm.Get(path).Want("share", "")

	share := gm.Post(path+"/share", "")
	url := "https://games.example/croupier" + shareBracket(gm, path)
	wantEqual(t, "links", []string{share.Text("url"), share.Text("svg_url"), share.Text("png_url"), share.Text("json_url")},
		[]string{url, url + "/bracket.svg", url + "/bracket.png", url + "/bracket.json"})
	gm.Get(path).Want("share", share.Body).Want("version", "1")
	gm.Get("/v1/tournaments").Want("items.0.share", share.Body)
	page := server.As("").Get(shareBracket(gm, path))
	if !strings.Contains(page.Body, `<meta property="og:image" content="`+url+`/bracket.png?v=1">`) {
		t.Errorf("no Open Graph picture in %.1500s", page.Body)
	}
	if policy := page.Header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}

	gm.Post(path+"/rounds", `{"until": "stage"}`)
	server.As("").Get(shareBracket(gm, path)+"/bracket.json").Want("currency.symbol", `"$"`).Want("rounds.#", "2").
		Want(`stages.0.tables.0.seats.#(status=="advanced")#.next_table`, "[1, 1]")
	gm.Post(path+"/undo", "").Want("share", share.Body)
	gm.Get("/v1/events").Want("items.#.type", `["tournament.created", "tournament.shared", "tournament.played", "tournament.undone"]`)
}

func TestBracketsFollowTheGameAndEndWhenRevoked(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	gm, visitor := server.Campaign(), server.Twin().As("")
	path := gm.Create("/v1/tournaments", `{"name": "Open", "buy_in": 10, "npcs": {"count": 3}}`)
	link := shareBracket(gm, path)
	stream := visitor.Stream(link + "/events?utm_source=chat")

	tags := map[string]string{}
	changed := func(want int) {
		t.Helper()
		for _, form := range bracketForms {
			answer := visitor.Do(http.MethodGet, link+form+"?fbclid=1;%zz&token=x", "", "If-None-Match", tags[form])
			wantEqual(t, "status of "+form, answer.Status, want)
			tags[form] = answer.Header.Get("ETag")
		}
	}
	changed(http.StatusOK)
	gm.Character("Not in it", 0)
	changed(http.StatusNotModified)
	gm.Post(path+"/rounds", "")
	changed(http.StatusOK)
	stream.Next().Want("type", `"tournament.played"`)
	gm.Patch("/v1/campaigns/"+gm.CampaignID, `{"currency": {"symbol": "£"}}`)
	changed(http.StatusOK)

	gm.Do(http.MethodDelete, path+"/share", "").OK()
	for _, form := range append(bracketForms, "/events") {
		visitor.Do(http.MethodGet, link+form, "", "If-None-Match", tags[form]).Refused(404, "not_found")
	}
	stream.WantEnd()
	if again := shareBracket(gm, path); again == link {
		t.Error("a revoked link came back")
	}
	if log := server.Log(); strings.Contains(log, strings.TrimPrefix(link, "/brackets/")) {
		t.Errorf("the slug is in the log:\n%s", log)
	}
}

func TestABadBracketLinkAnswersInTheFormAskedFor(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	gm := server.Campaign()
	path := gm.Create("/v1/tournaments", `{"name": "Open", "buy_in": 0, "npcs": {"count": 2}}`)
	revoked := shareBracket(gm, path)
	gm.Do(http.MethodDelete, path+"/share", "").OK()
	good := shareBracket(gm, path)

	const (
		browser, image = "text/html,application/xhtml+xml,image/webp,*/*;q=0.8", "image/avif,image/webp,*/*"
		page, problem  = "text/html; charset=utf-8", "application/problem+json"
	)
	visitor := server.As("")
	check := func(t *testing.T, link, accept, contentType string) {
		t.Helper()
		answer := visitor.In(t).Do(http.MethodGet, link, "", "Accept", accept)
		wantEqual(t, link+" for "+accept, []any{answer.Status, answer.Header.Get("Content-Type"), answer.Header.Get("Cache-Control")},
			[]any{http.StatusNotFound, contentType, "no-store"})
		switch contentType {
		case problem:
			answer.Refused(http.StatusNotFound, "not_found")
		case "image/png":
			if _, err := png.Decode(strings.NewReader(answer.Body)); err != nil {
				t.Error(err)
			}
		default:
			wantEqual(t, link+" says why", strings.Contains(answer.Body, "no longer shared"), true)
		}
	}
	for name, link := range map[string]string{"revoked": revoked, "cut short": good[:len(good)-1], "a full stop": good + ".", "a bracket": good + ")"} {
		t.Run(name, func(t *testing.T) {
			check(t, link, browser, page)
			for _, accept := range []string{browser, image} {
				check(t, link+"/bracket.svg", accept, "image/svg+xml")
				check(t, link+"/bracket.png?theme=dark", accept, "image/png")
				check(t, link+"/bracket.json", accept, problem)
				check(t, link+"/events", accept, problem)
			}
			for _, form := range bracketForms {
				for _, accept := range []string{"", "*/*", "application/json, text/html"} {
					check(t, link+form, accept, problem)
				}
			}
		})
	}
	t.Run("a mark after the slug's end", func(t *testing.T) {
		// apitest's server allows pages and pictures only in the 404s of the contract's routes.
		handler, err := httpapi.New(httpapi.Config{Service: server.Service, Log: slog.New(slog.DiscardHandler)})
		if err != nil {
			t.Fatal(err)
		}
		plain := httptest.NewServer(handler)
		defer plain.Close()
		visitor = apitest.NewClient(t, plain.URL, "")
		check(t, good+"/.", browser, page)
		check(t, good+"/bracket.png)", image, "image/png")
		check(t, "/v1/nothing", browser, problem)
		answer := visitor.Do(http.MethodGet, good+"?theme=dark.", "", "Accept", browser)
		wantEqual(t, "a full stop after the theme", []any{answer.Status, answer.Header.Get("Content-Type")}, []any{http.StatusBadRequest, page})
	})
}

func TestADeadLinkSpeaksTheVisitorsLanguage(t *testing.T) {
	t.Parallel()
	visitor := apitest.Start(t).As("")
	for accepted, says := range map[string][2]string{
		"de-AT,en;q=0.5":       {"de", "nichts geteilt"},
		"it,en;q=0.2,ja;q=0.8": {"ja", "何も共有されていません"},
		"it, fr;q=0":           {"en", "Nothing is shared"},
		"*":                    {"en", "Nothing is shared"},
		";;=":                  {"en", "Nothing is shared"},
	} {
		for _, form := range []string{"", "/bracket.svg"} {
			body := visitor.Do(http.MethodGet, "/brackets/gone"+form, "", "Accept", "text/html", "Accept-Language", accepted).Body
			wantEqual(t, accepted+form, strings.Contains(body, `lang="`+says[0]+`"`) && strings.Contains(body, says[1]), true)
		}
	}
}

func TestBracketsSpeakTheCampaignsLanguage(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	gm, visitor := server.Campaign(), server.As("")
	path := gm.Create("/v1/tournaments", `{"name": "Open", "buy_in": 1000, "ruleset": "coc7", "seats": [{"name": "ليلى"}, {"name": "Bo"}]}`)
	gm.Post(path+"/rounds", `{"seats": [{"seat": 1, "luck": {"level": "special"}}, {"seat": 2, "luck": {"level": "failure"}}]}`)
	link := shareBracket(gm, path)
	drawn := map[string]bool{}
	for tag, words := range map[string][]string{
		"en":    {">Extreme<", "\u2068ليلى\u2069 wins $2,000. Finished after 1 round. Players: 2."},
		"de-AT": {">Extrem<", ">Runde 1<", "Beendet nach 1 Runde."},
		"es":    {">Extremo<", "gana 2.000 $.", "2.º"},
	} {
		gm.Patch("/v1/campaigns/"+gm.CampaignID, `{"locale": %q}`, tag)
		for _, form := range []string{"", "/bracket.svg"} {
			body := visitor.Do(http.MethodGet, link+form, "", "Accept-Language", "fr").OK().Body
			for _, word := range append(words, `lang="`+tag+`"`) {
				wantEqual(t, tag+form+" says "+word, strings.Contains(body, word), true)
			}
		}
		drawn[visitor.Get(link+"/bracket.png").Body] = true
	}
	wantEqual(t, "different PNGs", len(drawn), 3)
}

func TestBracketThemes(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	gm, visitor := server.Campaign(), server.As("")
	link := shareBracket(gm, gm.Create("/v1/tournaments", `{"name": "Open", "buy_in": 0, "npcs": {"count": 2}}`))
	for query, wantDark := range map[string]bool{"": false, "?theme=light": false, "?theme=dark": true} {
		picture, err := png.Decode(strings.NewReader(visitor.Get(link + "/bracket.png" + query).Body))
		if err != nil {
			t.Fatal(err)
		}
		red, _, _, _ := picture.At(5, 50).RGBA()
		wantEqual(t, "dark PNG for "+query, red < 0x8000, wantDark)
		wantEqual(t, "dark SVG for "+query, strings.Contains(visitor.Get(link+"/bracket.svg"+query).Body, "#131917"), wantDark)
		wantEqual(t, "dark page for "+query, strings.Contains(visitor.Get(link+query).Body, `data-theme="dark"`), wantDark)
	}
	visitor.Do(http.MethodGet, link+"/bracket.svg?theme=sepia", "").Refused(400, "invalid_request")
}

func TestSVGIsWellFormedWhateverTheNames(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	gm := server.Campaign()
	gm.Patch("/v1/campaigns/"+gm.CampaignID, `{"currency": {"symbol": "<a>&"}}`)
	path := gm.Create("/v1/tournaments", `{"name": "]]><script>\u0001\uffff", "buy_in": 1, "seats": [{"name": "<image href=\"x\"/>"}, {"name": "&amp;\u000b"}]}`)
	gm.Post(path+"/rounds", "")
	decoder := xml.NewDecoder(strings.NewReader(server.As("").Get(shareBracket(gm, path) + "/bracket.svg").Body))
	var text strings.Builder
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		if data, ok := token.(xml.CharData); ok {
			text.Write(data)
		}
	}
	for _, name := range []string{"]]><script>", `<image href="x"/>`, "&amp;", "<a>&2"} {
		if !strings.Contains(text.String(), name) {
			t.Errorf("%q is not among the text: %s", name, &text)
		}
	}
}
