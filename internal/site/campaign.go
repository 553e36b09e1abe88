package site

import (
	"cmp"
	"time"

	"github.com/croupier/croupier/internal/bracket"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

// CampaignPage is a shared campaign's page. Its methods are what the template asks for.
type CampaignPage struct {
	service.Page
	*locale.Locale
	Links
	FeedURL string
}

// Render draws the page, complete without its script.
func (p CampaignPage) Render() ([]byte, error) { return render("campaign.html", p) }

// Title is the campaign's name.
func (p CampaignPage) Title() string { return p.Campaign.Name }

// Description says who leads, who won last, and what is being played.
func (p CampaignPage) Description() string {
	var told []string
	if len(p.Players) > 0 {
		told = append(told, p.T("page.leads", "name", locale.Isolate(p.Players[0].Name), "amount", p.Signed(p.Players[0].Net)))
	}
	if len(p.Champions) > 0 {
		won := p.Champions[0]
		told = append(told, p.T("page.last_won", "names", p.Winners(won), "game", p.GameName(won)))
	}
	if len(p.Playing) > 0 {
		told = append(told, p.T("page.being_played", "game", p.GameName(p.Playing[0].GameInfo)))
	}
	return cmp.Or(p.Sentences(told...), p.T("page.unplayed"))
}

// GameName is a game's name, or what it goes by without one.
func (p CampaignPage) GameName(g store.GameInfo) string {
	if g.Name == "" {
		return p.T(g.Kind + ".untitled")
	}
	return locale.Isolate(g.Name)
}

// GameLink is a game's name, with the address of its bracket if it has one.
func (p CampaignPage) GameLink(g store.GameInfo) struct{ Name, URL string } {
	link := struct{ Name, URL string }{Name: p.GameName(g)}
	if g.ShareSlug != "" {
		link.URL = p.Themed(BracketURL(p.Origin, g.ShareSlug))
	}
	return link
}

// Winners names those in first place, or a few of a crowd.
func (p CampaignPage) Winners(g store.GameInfo) string {
	const most = 3
	var names []string
	for _, name := range g.Winners[:min(most, len(g.Winners))] {
		names = append(names, locale.Isolate(name))
	}
	if rest := len(g.Winners) - most; rest > 0 {
		names = append(names, p.T("list.others", "count", rest))
	}
	return p.List(names)
}

// Signed writes a net, with its sign.
func (p CampaignPage) Signed(net money.Amount) string { return p.Gain(p.Campaign.Currency, net) }

// Date writes a day, as it was in UTC.
func (p CampaignPage) Date(t time.Time) string { return t.UTC().Format(p.T("page.date_layout")) }

// Side names the style of a net.
func (CampaignPage) Side(net money.Amount) string {
	return [...]string{"down", "even", "up"}[1+cmp.Compare(net, 0)]
}

// Leaderboard is the PCs in order. Those who are level share a rank.
func (p CampaignPage) Leaderboard() bracket.Leaderboard {
	board := bracket.Leaderboard{Name: p.Campaign.Name, Locale: p.Locale, Currency: p.Campaign.Currency}
	for i, player := range p.Players {
		leader := bracket.Leader{Name: player.Name, Rank: i + 1, Games: player.Games, Wins: player.TournamentWins, Net: player.Net}
		if i > 0 && board.Leaders[i-1].Net == leader.Net && board.Leaders[i-1].Wins == leader.Wins {
			leader.Rank = board.Leaders[i-1].Rank
		}
		board.Leaders = append(board.Leaders, leader)
	}
	return board
}

// Run is results of one game that came in a row, newest first.
type Run struct {
	Game      store.GameInfo
	At        time.Time
	Summaries []string
}

// Runs is as many of the recent results as read well on a page.
func (p CampaignPage) Runs() (runs []Run) {
	const most = 10
	for _, r := range p.Results[:min(most, len(p.Results))] {
		if len(runs) == 0 || runs[len(runs)-1].Game.ID != r.Game.ID {
			runs = append(runs, Run{Game: r.Game, At: r.Event.At})
		}
		last := &runs[len(runs)-1]
		last.Summaries = append(last.Summaries, r.Event.Summary)
	}
	return runs
}

// Extreme is the biggest wins, or losses.
type Extreme struct {
	Title string
	Feats []store.Feat
}

// Extremes returns both.
func (p CampaignPage) Extremes() []Extreme {
	return []Extreme{{p.T("page.wins"), p.Wins}, {p.T("page.losses"), p.Losses}}
}
