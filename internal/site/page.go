// Package site renders the public pages of a shared tournament and of a campaign, and the campaign's Atom feed.
package site

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"net/url"

	"github.com/croupier/croupier/internal/bracket"
	"github.com/croupier/croupier/internal/locale"
)

var (
	//go:embed assets
	assets embed.FS

	// A live page needs both scripts. A saved one has only its dates to write.
	datesScript = asset("dates.js")
	liveScript  = datesScript + asset("live.js")

	// All pages share one style sheet, because live.js may replace a page's content with another's,
	// such as the notice for a revoked link. The colours are the same as in the pictures.
	style = ":root{color-scheme:light;" + bracket.Light.Variables() + "}" +
		":root[data-theme=dark]{color-scheme:dark;" + bracket.Dark.Variables() + "}" +
		"@media (prefers-color-scheme:dark){:root:not([data-theme]){color-scheme:dark;" + bracket.Dark.Variables() + "}}\n" +
		asset("page.css") + asset("bracket.css") + asset("campaign.css")

	templates = template.Must(template.New("").Funcs(template.FuncMap{
		"withLocale":  withLocale,
		"isolate":     locale.Isolate,
		"style":       func() template.CSS { return template.CSS(style) },
		"liveScript":  func() template.JS { return template.JS(liveScript) },
		"datesScript": func() template.JS { return template.JS(datesScript) },
		"savedPolicy": func() string { return policy(datesScript, "'none'") },
	}).ParseFS(assets, "assets/*.html"))

	// Policy is the live pages' Content-Security-Policy.
	Policy = policy(liveScript, "'self'")
)

func asset(name string) string {
	content, err := assets.ReadFile("assets/" + name)
	if err != nil {
		panic(err) // The files are compiled in.
	}
	return string(content)
}

// policy allows a page only its own style and script, and requests to connectTo. Any site may frame it.
func policy(script, connectTo string) string {
	return fmt.Sprintf(
		"default-src 'none'; style-src %s; script-src %s; connect-src %s; img-src data:; base-uri 'none'; form-action 'none'",
		Hash(style), Hash(script), connectTo)
}

// localised passes a value and the locale to a nested template, which takes only one argument.
type localised struct {
	*locale.Locale
	Value any
}

func withLocale(l *locale.Locale, value any) localised { return localised{l, value} }

// Hash returns the hash by which a Content-Security-Policy allows an inline style or script.
func Hash(inline string) string {
	sum := sha256.Sum256([]byte(inline))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func render(name string, data any) ([]byte, error) {
	var out bytes.Buffer
	err := templates.ExecuteTemplate(&out, name, data)
	return out.Bytes(), err
}

// Links are where a page and its pictures are.
type Links struct {
	// Origin is the server's address, and URL the page's.
	Origin, URL, SVGURL, PNGURL, HTMLURL string
	// Saved is set for a page that is kept as a file. It has no address and never updates, since it outlasts the server.
	Saved bool
	// Theme is "light" or "dark", or empty to follow the visitor's.
	Theme string
}

// Themed adds this page's theme to another page's URL.
func (l Links) Themed(page string) string {
	if l.Theme == "" {
		return page
	}
	return page + "?theme=" + l.Theme
}

// OEmbedURL is where a site asks how to embed the page.
func (l Links) OEmbedURL() string {
	return l.Origin + "/oembed?url=" + url.QueryEscape(l.Themed(l.URL))
}

// BracketURL is the address of a shared tournament's page.
func BracketURL(origin, slug string) string { return origin + "/brackets/" + slug }

// CampaignURL is the address of a campaign's page.
func CampaignURL(origin, slug string) string { return origin + "/campaigns/" + slug }

// BracketPage is a shared tournament's page.
type BracketPage struct {
	*bracket.Bracket
	Links
}

// Render returns the page's HTML, which needs no JavaScript to be read.
func (p BracketPage) Render() ([]byte, error) { return render("bracket.html", p) }

// PictureAlt describes the picture in a link's preview.
func (p BracketPage) PictureAlt() string {
	return p.T("bracket.picture_alt", "name", locale.Isolate(p.Title))
}

// notice is a page that only says why there is nothing to show.
type notice struct {
	*locale.Locale
	// ID is that of the page's main element, by which live.js knows it.
	ID, Theme, Title string
	Lines            []string
	// Live is set if something may yet appear at the page's address.
	Live bool
}

// Missing renders the page for a link that is revoked or mistyped.
func Missing(l *locale.Locale, theme string) ([]byte, error) {
	return render("notice.html", notice{
		Locale: l,
		ID:     "missing",
		Theme:  theme,
		Title:  l.T("bracket.missing.title"),
		Lines:  []string{l.T("bracket.missing.cause"), l.T("bracket.missing.advice")},
	})
}

// Waiting renders the page that stands in for a campaign's newest bracket until it has one.
func Waiting(l *locale.Locale, theme string) ([]byte, error) {
	return render("notice.html", notice{
		Locale: l,
		ID:     "waiting",
		Theme:  theme,
		Title:  l.T("bracket.waiting.title"),
		Lines:  []string{l.T("bracket.waiting.note")},
		Live:   true,
	})
}
