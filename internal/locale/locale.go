// Package locale puts facts and amounts into words. Every sentence that a table
// reads is a message in a catalogue, of which there is one for each language.
package locale

import (
	"fmt"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/ruleset"
)

// Locale is one language's messages and number format.
type Locale struct {
	tag      language.Tag
	messages *i18n.Localizer
	numbers  *message.Printer
	// point is the decimal separator.
	point string
}

// Tag returns the language tag in its usual spelling: "en" or "de-AT".
func (l *Locale) Tag() string { return l.tag.String() }

// T returns a message with its {placeholders} filled in. The arguments are
// names and values in turn, and the one named "count" picks the plural form.
func (l *Locale) T(key string, args ...any) string {
	count, _ := valueOf("count", args)
	text := l.message(key, count)
	// Placeholders are filled in one pass, so that braces inside a value are not taken for placeholders.
	var filled strings.Builder
	for {
		before, after, _ := strings.Cut(text, "{")
		filled.WriteString(before)
		name, rest, closed := strings.Cut(after, "}")
		if !closed {
			return filled.String()
		}
		value, given := valueOf(name, args)
		switch {
		case !given:
			filled.WriteString("{" + name + "}")
		case name == "count":
			filled.WriteString(l.Number(value))
		default:
			fmt.Fprint(&filled, value)
		}
		text = rest
	}
}

// message returns a catalogue's text, in the plural form for a count if it has one.
func (l *Locale) message(key string, count any) string {
	// If the catalogue lacks the plural form, Localize returns an error together with the form "other", which will do.
	text, err := l.messages.Localize(&i18n.LocalizeConfig{
		MessageID:      key,
		PluralCount:    count,
		TemplateParser: template.IdentityParser{},
	})
	if text == "" {
		panic(err)
	}
	return text
}

func valueOf(name string, args []any) (any, bool) {
	for i := 0; i < len(args); i += 2 {
		if args[i] == name {
			return args[i+1], true
		}
	}
	return nil, false
}

// Number writes a whole number with its digits grouped.
func (l *Locale) Number(n any) string { return l.numbers.Sprintf("%d", n) }

var pluralForms = map[plural.Form]string{
	plural.One:   "one",
	plural.Two:   "two",
	plural.Few:   "few",
	plural.Many:  "many",
	plural.Other: "other",
}

// Ordinal writes a place: "1st", "12th", "23rd".
func (l *Locale) Ordinal(n int) string {
	form := plural.Ordinal.MatchPlural(l.tag, n, 0, 0, 0, 0)
	return l.T("ordinal.is_"+pluralForms[form], "n", n)
}

// List joins words as a sentence does: "a, b and c".
func (l *Locale) List(words []string) string {
	last := len(words) - 1
	if last > 0 {
		return l.join("list.last", l.join("list.middle", words[:last]...), words[last])
	}
	return strings.Join(words, "")
}

// Sentences joins sentences, leaving out the empty ones.
func (l *Locale) Sentences(sentences ...string) string { return l.join("sentences", sentences...) }

// Clauses joins the parts of a sentence with commas.
func (l *Locale) Clauses(clauses ...string) string { return l.join("list.middle", clauses...) }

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

// Tally tells how many games someone has played, and how many tournaments they have won, if any.
func (l *Locale) Tally(games, wins int) string {
	if wins == 0 {
		return l.T("page.games", "count", games)
	}
	return l.T("page.games", "count", games) + " · " + l.T("page.titles", "count", wins)
}

// Level names a level of success in words that fit the ruleset.
func (l *Locale) Level(name ruleset.Name, level dice.Level) string {
	return l.Under(name, "level."+string(level))
}

// Under is T for a message whose words depend on the ruleset. It prefers the key followed by the ruleset's name,
// and then, for a ruleset that has no Luck score, by "checks".
func (l *Locale) Under(name ruleset.Name, key string, args ...any) string {
	if l.has(key + "." + string(name)) {
		key += "." + string(name)
	} else if !name.IsPercentile() && l.has(key+".checks") {
		key += ".checks"
	}
	return l.T(key, args...)
}

func (l *Locale) has(key string) bool {
	text, _ := l.messages.Localize(&i18n.LocalizeConfig{MessageID: key, TemplateParser: template.IdentityParser{}})
	return text != ""
}
