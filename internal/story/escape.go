package story

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	// Entities stand for the characters of HTML, since not every wiki lets a backslash escape those.
	entities = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	// markup is what CommonMark or a wiki's extensions act on anywhere in a line: emphasis, links, tables, tags, templates,
	// mathematics, highlights and comments.
	markup = regexp.MustCompile("[\\\\`*_\\[\\]{}|#~^$=%]")
	// listMarker matches up to the character that would begin a list or a rule.
	listMarker = regexp.MustCompile(`^(\d*)([-+.)](?: |$)|--)`)
	// A word joiner is not drawn, and keeps an address from becoming a link. A backslash would not.
	unlinker = strings.NewReplacer("@", "@\u2060", "://", ":\u2060//")
	www      = regexp.MustCompile(`(?i)www\.`)
)

// escape puts text on one line, on which Markdown shows it as it is.
func escape(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	text = markup.ReplaceAllString(strings.Join(words, " "), `\$0`)
	text = listMarker.ReplaceAllString(text, `$1\$2`)
	text = www.ReplaceAllStringFunc(text, func(found string) string { return found[:3] + "\u2060." })
	return entities.Replace(unlinker.Replace(text))
}
