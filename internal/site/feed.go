package site

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"time"
)

type (
	feed struct {
		XMLName xml.Name  `xml:"http://www.w3.org/2005/Atom feed"`
		Lang    string    `xml:"xml:lang,attr"`
		ID      string    `xml:"id"`
		Title   string    `xml:"title"`
		Updated time.Time `xml:"updated"`
		Author  string    `xml:"author>name"`
		Links   []link    `xml:"link"`
		Entries []entry   `xml:"entry"`
	}
	entry struct {
		ID      string    `xml:"id"`
		Title   string    `xml:"title"`
		Updated time.Time `xml:"updated"`
		Link    link      `xml:"link"`
		Content string    `xml:"content"`
	}
	link struct {
		Rel  string `xml:"rel,attr"`
		Href string `xml:"href,attr"`
	}
)

// Feed returns the recent results as an Atom feed. Its ids contain no URL, so they stay the same
// if the server moves or the page gets a new link.
func (p CampaignPage) Feed() ([]byte, error) {
	id := "urn:croupier:" + p.Campaign.ID
	f := feed{
		Lang:    p.Tag(),
		ID:      id,
		Title:   p.Title(),
		Updated: p.Campaign.CreatedAt.UTC(),
		Author:  "Croupier",
		Links:   []link{{"self", p.FeedURL}, {"alternate", p.URL}},
	}
	for _, r := range p.Results {
		game := p.GameLink(r.Game)
		f.Entries = append(f.Entries, entry{
			ID:      fmt.Sprint(id, ":", r.Event.Seq),
			Title:   p.T("page.entry", "game", game.Name, "summary", r.Event.Summary),
			Updated: r.Event.At.UTC(),
			Link:    link{"alternate", cmp.Or(game.URL, p.URL)},
			Content: r.Event.Summary,
		})
		f.Updated = f.Entries[0].Updated
	}
	body, err := xml.MarshalIndent(f, "", "  ")
	return append([]byte(xml.Header), body...), err
}
