//go:build faults && soak && linux

package faults

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
)

const (
	// actionsPerCampaign bounds what is remembered: a campaign is then checked, and only its seal is kept.
	actionsPerCampaign = 1000
	clientsPerCampaign = 3
	// One campaign in streamEvery is followed by a stream.
	streamEvery = 4
)

// campaign is one that is in play, with all that its clients were told.
type campaign struct {
	id, gm string
	// roams says that each request goes to any server. Otherwise clients stay with one until it fails them.
	roams   bool
	actions atomic.Int64
	// regulars are the characters that play, and players has their tokens.
	regulars []string
	players  map[string]string
	// cup is a preset of a tournament, and hook the webhook that gets every event, if there is one.
	cup, hook string
	tables    []*table

	// choring is held for a chore, and guards what chores change.
	choring        sync.Mutex
	name, shareURL string
	copied         bool

	characters, tokens, presets, webhooks shelf
	minutes
}

// playCampaigns plays one campaign after another, each from its creation to its reckoning.
func (s *soak) playCampaigns() {
	for !s.enough.Load() {
		s.playCampaign(s.begun.Add(1))
	}
}

func (s *soak) playCampaign(number int64) {
	shared := &campaign{roams: number%2 == 0, players: map[string]string{}}
	shared.told, shared.balances = map[string]int{}, map[string]int64{}
	newClient := func(i int64) *client {
		return &client{soak: s, campaign: shared, server: int(number / 2), random: rand.New(rand.NewPCG(*soakSeed, uint64(number<<8|i)))}
	}
	c := newClient(0)
	c.found(number%*soakHooked == 0)

	var stream *group
	if number%streamEvery == 0 {
		ctx, stop := context.WithCancel(s.ctx)
		defer stop()
		stream = &group{token: c.gm}
		go (&crowd{fleet: s.fleet, ctx: ctx}).listen(stream, int(number/streamEvery))
	}
	var clients sync.WaitGroup
	for i := range int64(clientsPerCampaign) {
		clients.Go(newClient(i + 1).play)
	}
	clients.Wait()
	// The last write is an event, so that the seal vouches for every write before it.
	c.adjust()
	c.reckonCampaign(stream)
}

func (c *client) found(hooked bool) {
	c.name = c.unique("Campaign")
	created := c.do("createCampaign", adminToken, fmt.Sprintf(`{"name": %q}`, c.name))
	c.id, c.gm = created.id(), created.Get("gm_token").Str
	c.campaigns.add(created, c.name)
	c.tokens.put(c.get(http.StatusOK, c.gm, "/v1/me").Get("token_id").Str, "no label")
	if hooked {
		c.hook = c.addWebhook()
	}
	for range 4 {
		id := c.addCharacter()
		c.regulars = append(c.regulars, id)
		c.players[id] = c.addToken(fmt.Sprintf(`"role": "player", "character_ids": [%q]`, id)).Get("token").Str
	}
	c.cup = c.addPreset()
	for i, noun := range []string{"Session", "Pot", "Tournament"} {
		c.tables = append(c.tables, &table{kind: kinds[i], noun: noun})
	}
}

func (c *client) play() {
	for c.actions.Load() < actionsPerCampaign && !c.enough.Load() {
		switch pick := c.random.IntN(100); {
		case pick < 2:
			c.chore()
		case pick < 4:
			c.adjust()
		case pick < 8:
			c.transfer()
		default:
			c.playAt(c.tables[c.random.IntN(len(c.tables))])
		}
	}
}

// either is the token of a character's player, or sometimes the game master's.
func (c *client) either(character string) string {
	if token := c.players[character]; token != "" && c.chance(60) {
		return token
	}
	return c.gm
}

func (c *client) anyRegular() string { return c.regulars[c.random.IntN(len(c.regulars))] }

func (c *client) adjust() {
	id, amount := c.anyRegular(), 1+c.random.Int64N(1000)
	c.do("adjustCharacter", c.gm, fmt.Sprintf(`{"amount": %d}`, amount), id)
	c.note(id, "adjusted", map[string]int64{id: amount})
}

func (c *client) transfer() {
	i := c.random.IntN(len(c.regulars))
	from, to := c.regulars[i], c.regulars[(i+1)%len(c.regulars)]
	r := c.do("transfer", c.either(from), fmt.Sprintf(`{"from": %q, "to": %q, "amount": %d}`, from, to, 1+c.random.IntN(1000)))
	c.note("", "transferred", changesOf(r.Result))
}

// chore does something that is no game. Most of these take no key, and set a value: one client
// does them at a time, so that a retry finds its own value and changes nothing.
func (c *client) chore() {
	c.choring.Lock()
	defer c.choring.Unlock()
	if !c.copied {
		c.copied = true
		c.copyCampaign() // Early, while that is cheap.
		return
	}
	chores := []func(){c.renameCampaign, c.toggleShare, c.tendCharacter, c.tendToken, c.tendPreset, c.tendDen, c.tendWebhook, c.invite}
	chores[c.random.IntN(len(chores))]()
}

func (c *client) copyCampaign() {
	export := c.get(http.StatusOK, c.gm, "/v1/campaigns/"+c.id+"/export")
	imported := c.do("importCampaign", adminToken, export.text)
	c.campaigns.add(imported, c.name)
	if c.chance(70) {
		c.do("deleteCampaign", adminToken, "", imported.id())
		c.campaigns.remove(imported.id())
	}
}

func (c *client) renameCampaign() {
	c.name = c.unique("Campaign")
	c.do("updateCampaign", c.gm, fmt.Sprintf(`{"name": %q, "open_dice": %t}`, c.name, c.chance(50)), c.id)
	c.campaigns.put(c.id, c.name)
	c.note("", "updated", nil)
}

func (c *client) toggleShare() {
	name := "shareCampaign"
	if c.shareURL != "" {
		name = "unshareCampaign"
	}
	c.shareURL = c.do(name, c.gm, "", c.id).Get("url").Str
	c.note("", "updated", nil)
}

func (c *client) addCharacter() string {
	name := c.unique("Gambler")
	id := c.do("createCharacter", c.gm, fmt.Sprintf(`{"name": %q, "balance": %d, "skills": {"luck": 60, "gambling": 45,
		"bonuses": {"gambling": 1},
		"cool": {"characteristic": 3, "ranks": 1}}}`, name, openingBalance)).id()
	c.characters.put(id, name)
	c.note(id, "created", map[string]int64{id: openingBalance})
	return id
}

func (c *client) tendCharacter() {
	id, name := c.anyRegular(), c.unique("Gambler")
	if c.chance(30) {
		id = c.addCharacter()
	}
	c.do("updateCharacter", c.gm, fmt.Sprintf(`{"name": %q}`, name), id)
	c.characters.put(id, name)
	c.note(id, "updated", nil)
}

func (c *client) addToken(fields string) reply {
	label := c.unique("Token")
	created := c.do("createToken", c.gm, fmt.Sprintf(`{"label": %q, %s}`, label, fields), c.id)
	c.tokens.add(created, label)
	return created
}

func (c *client) tendToken() {
	created := c.addToken(`"role": "player"`)
	if c.chance(50) {
		c.do("updateToken", c.gm, `{"enters_rolls": true}`, c.id, created.id())
		c.note("", "updated", nil)
	}
	if c.chance(70) {
		c.do("revokeToken", c.gm, "", c.id, created.id())
		c.tokens.remove(created.id())
		c.get(http.StatusUnauthorized, created.Get("token").Str, "/v1/me")
	}
}

func (c *client) addPreset() string {
	name := c.unique("Preset")
	id := c.do("createPreset", c.gm, fmt.Sprintf(`{"name": %q, "tournament": {%s}}`, name, gameFields("tournaments", c.regulars, 0))).id()
	c.presets.put(id, name)
	return id
}

func (c *client) tendPreset() {
	id, name := c.addPreset(), c.unique("Preset")
	c.do("updatePreset", c.gm, fmt.Sprintf(`{"name": %q}`, name), id)
	c.presets.put(id, name)
	if c.chance(70) {
		c.do("deletePreset", c.gm, "", id)
		c.presets.remove(id)
	}
}

// tendDen opens a den twice. Each opening must seat a character once, however often a request is sent.
func (c *client) tendDen() {
	name, visitor := c.unique("Den"), c.anyRegular()
	id := c.do("createPreset", c.gm, fmt.Sprintf(`{"name": %q, "open_to_players": true, "session": {"seat": {}}}`, name)).id()
	c.note("", "opened", nil)
	c.note(c.do("startPreset", c.players[visitor], "{}", id).id(), "version 1", nil)
	seatParty := func(want int) {
		started := c.do("startPresetForParty", c.gm, fmt.Sprintf(`{"character_ids": ["%s"]}`, strings.Join(c.regulars, `", "`)), id).Get("started").Array()
		c.want("the party at "+id, len(started), want)
		for _, seat := range started {
			c.note(seat.Get("game_id").Str, "version 1", nil)
		}
	}
	seatParty(len(c.regulars) - 1)
	c.do("openPreset", c.gm, "", id)
	c.note("", "opened", nil)
	seatParty(len(c.regulars))
	c.do("deletePreset", c.gm, "", id)
	c.note("", "closed", nil)
	c.presets.remove(id)
}

// addWebhook removes those that its lost attempts made, since a campaign may have only ten.
func (c *client) addWebhook() string {
	created := c.do("createWebhook", c.gm, fmt.Sprintf(`{"url": %q}`, c.receiver.url))
	c.webhooks.put(created.id(), "active")
	if created.doubts > 0 {
		for _, hook := range c.list(c.gm, "/v1/webhooks") {
			if id := hook.Get("id").Str; id != created.id() && id != c.hook {
				c.do("removeWebhook", c.gm, "", id)
			}
		}
	}
	return created.id()
}

func (c *client) tendWebhook() {
	id := c.addWebhook()
	if test := c.do("testWebhook", c.gm, "", id); test.ok() && !test.Get("delivered").Bool() {
		c.failf("the test of %s was not delivered: %s", id, test.text)
	}
	// The lasting one may be in mid-delivery, which resuming must not disturb.
	c.do("resumeWebhook", c.gm, "{}", cmp.Or(c.hook, id))
	c.do("removeWebhook", c.gm, "", id)
	c.webhooks.remove(id)
}

func (c *client) invite() {
	code, name := c.do("invite", c.gm, "{}", c.id).Get("code").Str, c.unique("Guest")
	// Requests from one address are rationed.
	switch asked := c.try("askToJoin", "", fmt.Sprintf(`{"name": %q}`, name), code); {
	case !asked.ok():
	case c.chance(50):
		c.do("approveJoinRequest", c.gm, fmt.Sprintf(`{"character_ids": [%q]}`, c.anyRegular()), c.id, asked.id())
		c.tokens.put(c.get(http.StatusOK, asked.Get("token").Str, "/v1/me").Get("token_id").Str, name)
	default:
		c.do("declineJoinRequest", c.gm, "", c.id, asked.id())
		waiting := c.get(http.StatusOK, c.gm, "/v1/campaigns/"+c.id+"/invitation").Get(fmt.Sprintf("requests.#(id==%q)", asked.id()))
		c.want("a declined request", waiting.Raw, "")
	}
	c.do("endInvitation", c.gm, "", c.id)
}
