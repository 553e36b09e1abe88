package locale

import (
	"embed"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/croupier/croupier/internal/fault"
)

//go:embed catalogues
var files embed.FS

// Catalogues holds each language's messages as one JSON object, by tag. The pages read them too.
var Catalogues = func() map[string][]byte {
	all := map[string][]byte{}
	folders, _ := files.ReadDir("catalogues") // What is embedded can always be read.
	for _, folder := range folders {
		all[folder.Name()] = readCatalogue("catalogues/" + folder.Name())
	}
	return all
}()

// readCatalogue merges the files in a language's folder, of which there is one for each subject.
func readCatalogue(folder string) []byte {
	messages := map[string]json.RawMessage{}
	subjects, _ := files.ReadDir(folder)
	for _, subject := range subjects {
		path := folder + "/" + subject.Name()
		text, _ := files.ReadFile(path)
		if err := json.Unmarshal(text, &messages); err != nil {
			panic(fmt.Errorf("%s: %w", path, err))
		}
	}
	catalogue, _ := json.Marshal(messages) // What was just parsed can be written.
	return catalogue
}

// Languages are the tags of the catalogues, in order.
var Languages = slices.Sorted(maps.Keys(Catalogues))

// localizers parse each catalogue on first use.
var localizers = func() map[string]func() *i18n.Localizer {
	all := map[string]func() *i18n.Localizer{}
	for tag, catalogue := range Catalogues {
		all[tag] = sync.OnceValue(func() *i18n.Localizer {
			bundle := i18n.NewBundle(language.Make(tag))
			bundle.MustParseMessageFileBytes(catalogue, tag+".json")
			return i18n.NewLocalizer(bundle, tag)
		})
	}
	return all
}()

// known caches locales by tag, so that a request need not parse its campaign's tag.
var known, _ = lru.New[string, *Locale](256) // It fails only on a size below 1.

// English is the default language of a campaign, and the language of all error messages.
var English, _ = For("en")

// For returns the locale of a tag such as "de" or "de-AT". The language picks
// the catalogue, and the region picks the number format.
func For(tag string) (*Locale, error) {
	if l, ok := known.Get(tag); ok {
		return l, nil
	}
	parsed, err := language.Parse(strings.TrimSpace(tag))
	base, _, region := parsed.Raw()
	messages := localizers[base.String()]
	if err != nil || messages == nil {
		return nil, fault.New(fault.InvalidRequest,
			"There is no language %q. The languages are %s, each with a region if you like, as in de-AT.",
			tag, strings.Join(Languages, ", "))
	}
	parsed, _ = language.Compose(base, region) // Parts that were just parsed always fit.
	l := &Locale{tag: parsed, messages: messages(), numbers: message.NewPrinter(parsed)}
	l.point = strings.Trim(l.numbers.Sprintf("%.1f", 0.0), "0")
	known.Add(tag, l)
	return l, nil
}

// Of returns the locale of a stored tag, which was checked when it was stored.
func Of(tag string) *Locale {
	if l, err := For(tag); err == nil {
		return l
	}
	return English
}
