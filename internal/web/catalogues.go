package web

import (
	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/locale"
)

// Catalogues returns each language's messages, and the list of the languages, by URL path.
func Catalogues() map[string]File {
	const jsonType, policy = "application/json", "default-src 'none'"
	files := map[string]File{}
	var languages []map[string]string
	for _, tag := range locale.Languages {
		files["/locales/"+tag+".json"] = File{locale.Catalogues[tag], jsonType, policy}
		name := gjson.GetBytes(locale.Catalogues[tag], `language\.name`).String()
		languages = append(languages, map[string]string{"tag": tag, "name": name})
	}
	files["/locales.json"] = File{asJSON(languages), jsonType, policy}
	return files
}
