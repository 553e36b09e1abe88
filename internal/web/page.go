// Package web holds the pages that Croupier serves, and their assets.
package web

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // For the pages' parts.
	"encoding/base64"
	"fmt"
	"html/template"
	"maps"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/bracket"
	"github.com/croupier/croupier/internal/locale"
)

var (
	//go:embed page/bracket.html
	pageHTML string
	//go:embed page/bracket.css
	pageCSS string
	//go:embed page/bracket.js
	pageScript string
	//go:embed page/missing.html
	missingHTML string

	page        = template.Must(template.New("bracket").Funcs(template.FuncMap{"in": in, "isolate": locale.Isolate}).Parse(pageHTML))
	missingPage = template.Must(template.New("missing").Parse(missingHTML))

	// The page has the pictures' colours.
	pageStyle = ":root{color-scheme:light;" + variables(bracket.Light) + "}" +
		":root[data-theme=dark]{color-scheme:dark;" + variables(bracket.Dark) + "}" +
		"@media (prefers-color-scheme:dark){:root:not([data-theme]){color-scheme:dark;" + variables(bracket.Dark) + "}}\n" + pageCSS

	// BracketPolicy is the page's Content-Security-Policy: its own style and
	// script, calls to its own server, and nothing else. Any site may frame it.
	BracketPolicy = fmt.Sprintf("default-src 'none'; style-src %s; script-src %s; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'",
		hash(pageStyle), hash(pageScript))
)

// part is what a template that draws part of a page is given: the part, and the page's language.
type part struct {
	*locale.Locale
	It any
}

func in(l *locale.Locale, it any) part { return part{l, it} }

func variables(theme bracket.Theme) string {
	var css strings.Builder
	for _, ink := range slices.Sorted(maps.Keys(theme)) {
		fmt.Fprintf(&css, "--%s:%s;", ink, theme[ink])
	}
	return css.String()
}

func hash(inline string) string {
	sum := sha256.Sum256([]byte(inline))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// BracketPage is a shared tournament's page.
type BracketPage struct {
	*bracket.Bracket
	// Theme is "light" or "dark", or empty to follow the visitor's.
	Theme               string
	URL, SVGURL, PNGURL string
}

// Render draws the page, complete without its script.
func (p BracketPage) Render() ([]byte, error) {
	var out bytes.Buffer
	err := page.Execute(&out, struct {
		BracketPage
		Style  template.CSS
		Script template.JS
	}{p, template.CSS(pageStyle), template.JS(pageScript)})
	return out.Bytes(), err
}

// MissingBracket draws the page for a link that is revoked or mistyped. The theme is as a BracketPage's.
func MissingBracket(l *locale.Locale, theme string) ([]byte, error) {
	var out bytes.Buffer
	err := missingPage.Execute(&out, struct {
		*locale.Locale
		Theme string
		Style template.CSS
	}{l, theme, template.CSS(pageStyle)})
	return out.Bytes(), err
}
