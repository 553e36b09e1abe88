// Package locale puts facts and amounts into words. Every sentence that a table
// reads is a message in a catalogue, of which there is one for each language.
package locale

import (
	"embed"
	"fmt"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

//go:embed catalogues/*.json
var catalogues embed.FS

// Locale is one language's messages, and its way with numbers.
type Locale struct {
	tag      language.Tag
	messages *i18n.Localizer
	numbers  *message.Printer
}

// English is the language of a campaign that names none, and of every refusal.
var English = load()

func load() *Locale {
	bundle := i18n.NewBundle(language.English)
	if _, err := bundle.LoadMessageFileFS(catalogues, "catalogues/en.json"); err != nil {
		panic(err)
	}
	return &Locale{tag: language.English, messages: i18n.NewLocalizer(bundle, "en"), numbers: message.NewPrinter(language.English)}
}

// T returns a message with its {placeholders} filled in. The arguments are
// names and values in turn, and the one named "count" picks the plural form.
func (l *Locale) T(key string, args ...any) string {
	config := i18n.LocalizeConfig{MessageID: key, TemplateParser: template.IdentityParser{}}
	values := make([]string, 0, len(args))
	for i := 0; i < len(args); i += 2 {
		name, value := args[i].(string), args[i+1]
		if name == "count" {
			config.PluralCount, value = value, l.Number(value)
		}
		values = append(values, "{"+name+"}", fmt.Sprint(value))
	}
	// In one pass, so that a name with braces in it stays a name.
	return strings.NewReplacer(values...).Replace(l.messages.MustLocalize(&config))
}

// Number writes a whole number with its digits grouped.
func (l *Locale) Number(n any) string { return l.numbers.Sprintf("%d", n) }

// Ordinal writes a place: "1st", "12th", "23rd".
func (l *Locale) Ordinal(n int) string {
	forms := map[plural.Form]string{plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other"}
	return l.T("ordinal.is_"+forms[plural.Ordinal.MatchPlural(l.tag, n, 0, 0, 0, 0)], "n", n)
}

// List joins words as a sentence does: "a, b and c".
func (l *Locale) List(words []string) string {
	if last := len(words) - 1; last > 0 {
		return l.join("list.last", l.join("list.middle", words[:last]...), words[last])
	}
	return strings.Join(words, "")
}

// Sentences sets sentences one after another, leaving out the empty ones.
func (l *Locale) Sentences(sentences ...string) string { return l.join("sentences", sentences...) }

func (l *Locale) join(key string, parts ...string) (text string) {
	for _, part := range parts {
		if text == "" {
			text = part
		} else if part != "" {
			text = l.T(key, "first", text, "second", part)
		}
	}
	return text
}
