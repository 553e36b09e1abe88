package web

import (
	"archive/zip"
	"bytes"
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/locale"
)

// pluginVersion is how a tabletop knows that there is an update. Raise it in a release that changes a plugin.
const pluginVersion = "1.0.0"

// foundry has the module, and what that imports, at the paths that its zip has.
//
//go:embed foundry/*.js foundry/*.css static/croupier.js static/tabletop static/screen/money/readings.js static/screen/data/serially.js
var foundry embed.FS

// FoundryManifest is the module.json of the module that installs from, and connects to, a server.
func FoundryManifest(origin string) []byte {
	var languages []map[string]string
	for _, tag := range locale.Languages {
		languages = append(languages, map[string]string{"lang": tag, "name": locale.Of(tag).T("language.name"), "path": "lang/" + tag + ".json"})
	}
	return asJSON(map[string]any{
		"id": "croupier", "title": "Croupier", "version": pluginVersion,
		"description":   "Gamble with your actors: against the house, for a pot, or in a tournament. It has not been run in Foundry VTT itself, only against a stand-in.",
		"compatibility": map[string]string{"minimum": "13"},
		"esmodules":     []string{"foundry/main.js"}, "styles": []string{"foundry/croupier.css"}, "languages": languages,
		"url": origin, "manifest": origin + "/foundry/module.json", "download": origin + "/foundry/module.zip",
		"flags": map[string]any{"croupier": map[string]string{"server": origin}},
	})
}

// FoundryZip is the module itself.
func FoundryZip(origin string) ([]byte, error) {
	files := map[string][]byte{"module.json": FoundryManifest(origin)}
	for _, tag := range locale.Languages {
		files["lang/"+tag+".json"] = asJSON(map[string]any{"CROUPIER": pluginMessages(tag)})
	}
	err := fs.WalkDir(foundry, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = foundry.ReadFile(name)
		}
		return err
	})
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if file, createErr := archive.Create(name); createErr == nil {
			_, _ = file.Write(files[name]) // It goes to memory.
		} else {
			err = errors.Join(err, createErr)
		}
	}
	err = errors.Join(err, archive.Close())
	return out.Bytes(), err
}

// pluginMessages are a catalogue's that begin "tabletop.", without that.
func pluginMessages(tag string) map[string]any {
	var all map[string]any
	_ = json.Unmarshal(locale.Catalogues[tag], &all) // The catalogues' own tests have read them.
	messages := map[string]any{"language": tag}
	for key, message := range all {
		if key, ok := strings.CutPrefix(key, "tabletop."); ok {
			messages[key] = message
		}
	}
	return messages
}

// asJSON is for values made of text, which always encode.
func asJSON(value any) []byte {
	text, _ := json.MarshalIndent(value, "", "  ")
	return text
}
