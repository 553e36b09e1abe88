package apitest

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/api"
)

// Client calls a server with one token.
type Client struct {
	// API is the generated client, with the token.
	API *api.ClientWithResponses
	// Token is empty for a stranger.
	Token               string
	TokenID, CampaignID string

	t   testing.TB
	url string
}

// NewClient returns a client of any server, such as one in another process.
func NewClient(t testing.TB, url, token string) *Client {
	generated, err := api.NewClientWithResponses(url, api.WithToken(token))
	must(t, err)
	return &Client{API: generated, Token: token, t: t, url: url}
}

// As returns a client with a token, or with "" none.
func (s *Server) As(token string) *Client { return NewClient(s.t, s.URL, token) }

// Campaign creates a campaign that counts in whole dollars, and returns its game master.
func (s *Server) Campaign() *Client {
	s.t.Helper()
	return s.Admin.NewCampaign(`{"name": "Riverboat Nights", "currency": {"name": "dollars", "symbol": "$"}}`)
}

// NewCampaign creates a campaign from a body, and returns its game master.
func (c *Client) NewCampaign(body string) *Client {
	c.t.Helper()
	created := c.Post("/v1/campaigns", "%s", body)
	gm := NewClient(c.t, c.url, created.Text("gm_token"))
	gm.CampaignID = created.Text("id")
	return gm
}

// Mint makes a token in the client's campaign, and returns its holder.
func (c *Client) Mint(format string, args ...any) *Client {
	c.t.Helper()
	created := c.Post("/v1/campaigns/"+c.CampaignID+"/tokens", format, args...)
	holder := NewClient(c.t, c.url, created.Text("token"))
	holder.TokenID, holder.CampaignID = created.Text("id"), c.CampaignID
	return holder
}

// In returns the same client, reporting to a subtest.
func (c *Client) In(t testing.TB) *Client {
	sub := *c
	sub.t = t
	return &sub
}

// Character creates a PC who can play every game, and returns its id.
func (c *Client) Character(name string, balance int) string {
	c.t.Helper()
	return c.Post("/v1/characters", `{"name": %q, "balance": %d,
		"skills": {"luck": 65, "gambling": 50, "cool": {"characteristic": 3, "ranks": 2}}}`, name, balance).Text("id")
}

// Balance reads a character's balance.
func (c *Client) Balance(characterID string) int {
	c.t.Helper()
	return c.Get("/v1/characters/" + characterID).Int("balance")
}

func (c *Client) newRequest(ctx context.Context, method, path, body string, headers []string) (*http.Request, error) {
	req, err := http.NewRequestWithContext(ctx, method, c.url+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	if c.Token != "" {
		req.Header.Set("Authorization", "Bearer "+c.Token)
	}
	for i := 0; i < len(headers); i += 2 {
		req.Header.Set(headers[i], headers[i+1])
	}
	return req, nil
}

// Try sends a request, with headers as name and value in turn. It is safe in any goroutine.
func (c *Client) Try(method, path, body string, headers ...string) (*Answer, error) {
	req, err := c.newRequest(context.Background(), method, path, body, headers)
	if err != nil {
		return nil, err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return nil, err
	}
	defer func() { _ = resp.Body.Close() }()
	text, err := io.ReadAll(resp.Body)
	request := fmt.Sprintf("%s %.200s %.300s", method, path, body)
	return &Answer{Status: resp.StatusCode, Header: resp.Header, Body: string(text), JSON: gjson.ParseBytes(text), t: c.t, request: request}, err
}

// Do is Try for a request that must at least be answered.
func (c *Client) Do(method, path, body string, headers ...string) *Answer {
	c.t.Helper()
	answer, err := c.Try(method, path, body, headers...)
	must(c.t, err)
	return answer
}

// Get reads something that must be there.
func (c *Client) Get(path string) *Answer {
	c.t.Helper()
	return c.Do(http.MethodGet, path, "").OK()
}

// List reads a whole list, some items at a time, and checks that only its last page is short.
func (c *Client) List(list string, limit int) (items []gjson.Result) {
	c.t.Helper()
	separator := "?"
	if strings.Contains(list, "?") {
		separator = "&"
	}
	first := fmt.Sprint(list, separator, "limit=", limit)
	for next := first; ; {
		page := c.Get(next)
		items = append(items, page.JSON.Get("items").Array()...)
		cursor, count := page.JSON.Get("next_cursor"), page.Int("items.#")
		if count > limit || cursor.Exists() && count < limit || next != first && count == 0 {
			c.t.Fatalf("%s has %d items and the cursor %q", next, count, cursor.Str)
		}
		if !cursor.Exists() {
			return items
		}
		next = first + "&cursor=" + cursor.Str
	}
}

// Post sends a formatted body that must be accepted.
func (c *Client) Post(path, format string, args ...any) *Answer {
	c.t.Helper()
	return c.Do(http.MethodPost, path, fmt.Sprintf(format, args...)).OK()
}

// Patch sends a formatted body that must be accepted.
func (c *Client) Patch(path, format string, args ...any) *Answer {
	c.t.Helper()
	return c.Do(http.MethodPatch, path, fmt.Sprintf(format, args...)).OK()
}

// Create posts a formatted body, and returns the path of what that created.
func (c *Client) Create(path, format string, args ...any) string {
	c.t.Helper()
	return c.Post(path, format, args...).Header.Get("Location")
}
