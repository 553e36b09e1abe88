package site

import (
	"regexp"
	"slices"
	"time"

	"github.com/croupier/croupier/internal/bracket"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

// CampaignPage is a shared campaign's page. Its exported methods are called by assets/campaign.html.
type CampaignPage struct {
	service.Page
	*locale.Locale
	Links
	FeedURL string
}

// Render returns the page's HTML, which needs no JavaScript to be read.
func (p CampaignPage) Render() ([]byte, error) { return render("campaign.html", p) }

// Title is the campaign's name.
func (p CampaignPage) Title() string { return p.Campaign.Name }

// Description says who leads, who won last, and what is being played.
func (p CampaignPage) Description() string {
	var sentences []string
	leaders := p.Leaderboard().Leaders
	tied := len(leaders) > 1 && leaders[1].Rank == 1
	if len(leaders) > 0 && !tied {
		leader := leaders[0]
		sentences = append(sentences, p.T("page.leads", "name", locale.Isolate(leader.Name), "amount", p.Signed(leader.Net)))
	}
	if len(p.Champions) > 0 {
		won := p.Champions[0]
		sentences = append(sentences, p.T("page.last_won", "names", p.Winners(won), "game", p.GameName(won)))
	}
	begun := slices.IndexFunc(p.Playing, func(g store.OpenGame) bool { return g.RoundsPlayed > 0 })
	if begun >= 0 {
		sentences = append(sentences, p.T("page.being_played", "game", p.GameName(p.Playing[begun].GameInfo)))
	}
	if len(sentences) == 0 && len(p.Players) == 0 && len(p.Results) == 0 {
		return p.T("page.unplayed")
	}
	return p.Sentences(sentences...)
}

// GameName is a game's name, or a translated placeholder if it has none.
func (p CampaignPage) GameName(g store.GameInfo) string {
	if g.Name == "" {
		return p.T(g.Kind + ".untitled")
	}
	return locale.Isolate(g.Name)
}

// GameLink is a game's name, and the address of its bracket if it has one.
type GameLink struct{ Name, URL string }

// GameLink links to a game's bracket, except from a saved page.
func (p CampaignPage) GameLink(g store.GameInfo) GameLink {
	link := GameLink{Name: p.GameName(g)}
	if g.ShareSlug != "" && !p.Saved {
		link.URL = p.Themed(BracketURL(p.Origin, g.ShareSlug))
	}
	return link
}

// Winners names up to three of the seats in first place, and counts the others.
func (p CampaignPage) Winners(g store.GameInfo) string {
	const limit = 3
	var names []string
	for _, name := range g.Winners[:min(limit, len(g.Winners))] {
		names = append(names, locale.Isolate(name))
	}
	rest := len(g.Winners) - limit
	if rest > 0 {
		names = append(names, p.T("list.others", "count", rest))
	}
	return p.List(names)
}

var numberAndUnit = regexp.MustCompile(`(\d) (\pL)`)

// Signed formats a gain or a loss, with its sign. In a narrow column, "3 gp 5 sp" wraps only between its coins.
func (p CampaignPage) Signed(net money.Amount) string {
	return numberAndUnit.ReplaceAllString(p.Gain(p.Campaign.Currency, net), "$1\u00a0$2")
}

// PictureAlt describes the picture in a link's preview.
func (p CampaignPage) PictureAlt() string {
	return p.T("page.picture_alt", "name", locale.Isolate(p.Title()))
}

// SignClass is the CSS class for a gain, a loss or neither.
func (CampaignPage) SignClass(net money.Amount) string {
	switch {
	case net > 0:
		return "up"
	case net < 0:
		return "down"
	}
	return "even"
}

// Leaderboard ranks the PCs. Those with the same winnings and tournament wins share a rank.
func (p CampaignPage) Leaderboard() bracket.Leaderboard {
	board := bracket.Leaderboard{Name: p.Campaign.Name, Locale: p.Locale, Currency: p.Campaign.Currency}
	for i, player := range p.Players {
		leader := bracket.Leader{
			Name:  player.Name,
			Rank:  i + 1,
			Games: player.Games,
			Wins:  player.TournamentWins,
			Net:   player.Net,
		}
		if i > 0 && board.Leaders[i-1].Net == leader.Net && board.Leaders[i-1].Wins == leader.Wins {
			leader.Rank = board.Leaders[i-1].Rank
		}
		board.Leaders = append(board.Leaders, leader)
	}
	return board
}

// ResultGroup is consecutive results from one game, newest first.
type ResultGroup struct {
	Game      store.GameInfo
	At        time.Time
	Summaries []string
}

// ResultGroups groups the ten latest results by game.
func (p CampaignPage) ResultGroups() (groups []ResultGroup) {
	const limit = 10
	for _, r := range p.Results[:min(limit, len(p.Results))] {
		if len(groups) == 0 || groups[len(groups)-1].Game.ID != r.Game.ID {
			groups = append(groups, ResultGroup{Game: r.Game, At: r.Event.At})
		}
		last := &groups[len(groups)-1]
		last.Summaries = append(last.Summaries, r.Event.Summary)
	}
	return groups
}

// RecordList is a titled list of the biggest wins, or of the biggest losses.
type RecordList struct {
	Title   string
	Records []store.NamedRecord
}

// BiggestResults returns the biggest wins and the biggest losses.
func (p CampaignPage) BiggestResults() []RecordList {
	return []RecordList{{p.T("page.wins"), p.Wins}, {p.T("page.losses"), p.Losses}}
}
