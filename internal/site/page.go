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
	//go:embed assets/*.html
	assets embed.FS
	//go:embed assets/bracket.css
	bracketCSS string
	//go:embed assets/campaign.css
	campaignCSS string
	//go:embed assets/live.js
	script string

	// All pages share one style sheet, because live.js may replace a page's content with another's,
	// such as the notice for a revoked link. The colours are the same as in the pictures.
	style = ":root{color-scheme:light;" + bracket.Light.Variables() + "}" +
		":root[data-theme=dark]{color-scheme:dark;" + bracket.Dark.Variables() + "}" +
		"@media (prefers-color-scheme:dark){:root:not([data-theme]){color-scheme:dark;" + bracket.Dark.Variables() + "}}\n" +
		bracketCSS + campaignCSS

	templates = template.Must(template.New("").Funcs(template.FuncMap{
		"withLocale": withLocale,
		"isolate":    locale.Isolate,
		"style":      func() template.CSS { return template.CSS(style) },
		"styleHash":  func() string { return Hash(style) },
		"script":     func() template.JS { return template.JS(script) },
	}).ParseFS(assets, "assets/*.html"))

	// Policy is the pages' Content-Security-Policy. It allows only their own style and script,
	// and requests to their own server. Any site may frame it.
	Policy = fmt.Sprintf(
		"default-src 'none'; style-src %s; script-src %s; connect-src 'self'; img-src data:; "+
			"base-uri 'none'; form-action 'none'",
		Hash(style), Hash(script))
)

// localised passes two things to a nested template, which takes only one argument.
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
	// Saved is set for a page that is kept as a file. It has no script and no address, since it outlasts the server.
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

// Missing renders the page for a link that is revoked or mistyped.
func Missing(l *locale.Locale, theme string) ([]byte, error) {
	return render("missing.html", withLocale(l, theme))
}

// Waiting renders the page that stands in for a campaign's newest bracket until it has one.
func Waiting(l *locale.Locale, theme string) ([]byte, error) {
	return render("waiting.html", withLocale(l, theme))
}
