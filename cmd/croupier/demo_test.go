//go:build unix

package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/proctest"
)

func TestDemoIsMadeOnce(t *testing.T) {
	t.Parallel()
	p := proctest.New(t)
	paths := regexp.MustCompile(`/brackets/\w+`)
	first := p.Serve("--demo")
	links := paths.FindAllString(first.Output(), -1)
	first.Stop()

	server := p.Serve("--demo", "--public-url", "https://games.example/")
	if again := paths.FindAllString(server.Output(), -1); len(links) != 2 || !slices.Equal(links, again) {
		t.Fatalf("the links were %v, and are now %v", links, again)
	}
	visitor := apitest.NewClient(t, server.URL, "")
	visitor.Get(links[0]+"/bracket.json").Want("status", `"open"`).Want("share.url", `"https://games.example`+links[0]+`"`)
	visitor.Get(links[1]+"/bracket.json").Want("status", `"finished"`)

	campaignPage := regexp.MustCompile(`example(/campaigns/\w+)`).FindStringSubmatch(server.Output())[1]
	visitor.Get(campaignPage+"/campaign.json").Want("leaderboard.#", "3")

	wayIn := regexp.MustCompile(`curl \S+/tokens .*`).FindString(server.Output())
	gm := apitest.NewClient(t, server.URL, gjson.Get(p.Shell(wayIn).OK(), "token").Str)
	gm.Get("/v1/characters").Want("items.#", "4")
	gm.Get("/v1/sessions").Want("items.#.rounds_played", "[3]")
	gm.Get("/v1/pots").Want("items.#.rounds_played", "[2]")
	if strings.Contains(server.Output(), gm.Token) {
		t.Error("a token is in the output")
	}
	p.Run("audit").OK()
	p.Run("serve", "--public-url", "games.example").Failed("--public-url must be")
}
