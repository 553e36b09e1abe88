package web

import (
	"embed"
	"io/fs"
	"path"

	"github.com/croupier/croupier/internal/locale"
)

//go:embed owlbear/*.* owlbear/vendored/*.js owlbear/vendored/*.LICENSE
var owlbear embed.FS

// Owlbear returns the Owlbear Rodeo extension's files, by URL path.
func Owlbear() (map[string]File, error) {
	// Any site may frame the pages: they give their parent no token, and act only in their own frame.
	const policy = "default-src 'self'; base-uri 'none'; form-action 'none'"
	manifest := asJSON(map[string]any{
		"name":             "Croupier",
		"version":          pluginVersion,
		"manifest_version": 1,
		"icon":             "/owlbear/icon.svg",
		"description": "Gambling games for your characters. " +
			"It has not been run in Owlbear Rodeo itself, only against a stand-in.",
		"background_url": "/owlbear/background.html",
		"action": map[string]any{
			"title":   "Croupier",
			"icon":    "/owlbear/icon.svg",
			"popover": "/owlbear/popover.html",
			"width":   400,
			"height":  640,
		},
	})
	files := map[string]File{"/owlbear/manifest.json": {Body: manifest, Type: "application/json", Policy: policy}}
	for _, tag := range locale.Languages {
		messages := asJSON(pluginMessages(tag))
		files["/owlbear/lang/"+tag+".json"] = File{Body: messages, Type: "application/json", Policy: policy}
	}
	return files, fs.WalkDir(owlbear, "owlbear", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		body, err := owlbear.ReadFile(name)
		files["/"+name] = File{Body: body, Type: types[path.Ext(name)], Policy: policy}
		return err
	})
}
