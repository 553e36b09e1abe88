package web

import (
	"encoding/json"

	"github.com/croupier/croupier/internal/locale"
)

// Catalogues returns each language's messages, and the list of the languages, by URL path.
func Catalogues() map[string]File {
	const asJSON, policy = "application/json", "default-src 'none'"
	files := map[string]File{}
	var languages []map[string]string
	for _, tag := range locale.Languages {
		files["/locales/"+tag+".json"] = File{locale.Catalogues[tag], asJSON, policy}
		languages = append(languages, map[string]string{"tag": tag, "name": locale.Of(tag).T("language.name")})
	}
	list, _ := json.Marshal(languages) // Strings always encode.
	files["/locales.json"] = File{list, asJSON, policy}
	return files
}
