package web

import (
	"archive/zip"
	"bytes"
	"embed"
	"encoding/json"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/locale"
)

// pluginVersion is how a tabletop knows that there is an update. Raise it in a release that changes a plugin.
const pluginVersion = "1.2.0"

// foundry holds the module and the files that it imports, at the paths that they have in its zip.
//
//go:embed foundry/*.js foundry/*.css foundry/systems static/croupier.js static/tabletop
//go:embed static/screen/money/readings.js static/screen/data/serially.js
var foundry embed.FS

// license is a copy of the project's, which is out of embed's reach.
//
//go:embed foundry/LICENSE
var license []byte

// FoundryManifest returns the module.json of a Foundry module that installs from, and connects to, origin.
func FoundryManifest(origin string) []byte {
	var languages []map[string]string
	for _, tag := range locale.Languages {
		languages = append(languages, map[string]string{
			"lang": tag,
			"name": locale.Of(tag).T("language.name"),
			"path": "lang/" + tag + ".json",
		})
	}
	return asJSON(map[string]any{
		"id":      "croupier",
		"title":   "Croupier",
		"version": pluginVersion,
		"description": "Gamble with your actors: against the house, for a pot, or in a tournament. " +
			"It has not been run in Foundry VTT itself, only against a stand-in.",
		// "verified" would name a version in which someone has run the module.
		"compatibility": map[string]string{"minimum": "13"},
		"esmodules":     []string{"foundry/main.js"},
		"styles":        []string{"foundry/croupier.css"},
		"languages":     languages,
		"license":       "LICENSE",
		"url":           origin,
		"manifest":      origin + "/foundry/module.json",
		"download":      origin + "/foundry/module.zip",
		"flags":         map[string]any{"croupier": map[string]string{"server": origin}},
	})
}

// FoundryZip returns the module as the zip file that Foundry downloads.
func FoundryZip(origin string) ([]byte, error) {
	files := map[string][]byte{"module.json": FoundryManifest(origin), "LICENSE": license}
	for _, tag := range locale.Languages {
		files["lang/"+tag+".json"] = asJSON(map[string]any{"CROUPIER": pluginMessages(tag)})
	}
	err := fs.WalkDir(foundry, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = foundry.ReadFile(name)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := archive.Create(name)
		if err != nil {
			return nil, err
		}
		_, _ = file.Write(files[name]) // Writing to a buffer does not fail.
	}
	err = archive.Close()
	return out.Bytes(), err
}

// pluginMessages returns a catalogue's messages whose keys begin with "tabletop.", with that prefix removed.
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

// asJSON encodes a value made of strings, numbers, maps and slices, which cannot fail.
func asJSON(value any) []byte {
	text, _ := json.MarshalIndent(value, "", "  ")
	return text
}
