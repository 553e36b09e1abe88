// Package web holds the table screen, the client module and the plugins.
package web

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/croupier/croupier/internal/bracket"
	"github.com/croupier/croupier/internal/site"
)

//go:embed static
var static embed.FS

// File is one of the table screen's files.
type File struct {
	Body []byte
	Type string
	// Policy is its Content-Security-Policy.
	Policy string
}

// The types are not left to package mime, which on Windows takes them from the registry.
var types = map[string]string{
	".html":    "text/html; charset=utf-8",
	".css":     "text/css; charset=utf-8",
	".js":      "text/javascript; charset=utf-8",
	".svg":     "image/svg+xml",
	".LICENSE": "text/plain; charset=utf-8",
}

var importMap = regexp.MustCompile(`(?s)<script type="importmap">(.*?)</script>`)

// Screen returns the table screen and the client module, by URL path.
func Screen() (map[string]File, error) {
	index, err := static.ReadFile("static/index.html")
	if err != nil {
		return nil, err
	}
	// The page holds a token, so it runs only its own scripts. No site may frame
	// it, except as /embed, which uses none of the tokens that the page has stored.
	framable := fmt.Sprintf("default-src 'self'; script-src 'self' %s; base-uri 'none'; form-action 'none'",
		site.Hash(string(importMap.FindSubmatch(index)[1])))
	policy := framable + "; frame-ancestors 'none'"

	games, err := gameStyles()
	if err != nil {
		return nil, err
	}
	theme := fmt.Sprintf(":root{color-scheme:light;%s}:root[data-theme=dark]{color-scheme:dark;%s}"+
		"@media (prefers-color-scheme:dark){:root:not([data-theme=light]){color-scheme:dark;%[2]s}}\n",
		bracket.Light.Variables(), bracket.Dark.Variables())
	embedPage := bytes.Replace(index, []byte("<html "), []byte(`<html class="embed" `), 1)
	files := map[string]File{
		"/screen/theme.css": {[]byte(theme), types[".css"], policy},
		"/screen/games.css": {games, types[".css"], policy},
		"/embed":            {embedPage, types[".html"], framable},
	}
	return files, fs.WalkDir(static, "static", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		body, err := static.ReadFile(name)
		urlPath := strings.TrimSuffix(strings.TrimPrefix(name, "static"), "index.html")
		file := File{body, types[path.Ext(name)], policy}
		if urlPath == "/screen/host/probe-worker.js" {
			file.Policy = "default-src 'none'; connect-src http: https:" // It checks a tunnel's address, and holds no token.
		}
		files[urlPath] = file
		return err
	})
}

// gameStyles joins the style sheets in the games' folders, so that index.html does not have to list them.
func gameStyles() ([]byte, error) {
	names, err := fs.Glob(static, "static/screen/games/*/*.css")
	if err != nil {
		return nil, err
	}
	var styles []byte
	for _, name := range names {
		sheet, err := static.ReadFile(name)
		if err != nil {
			return nil, err
		}
		styles = append(styles, sheet...)
	}
	return styles, nil
}
