package bracket

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/croupier/croupier/internal/money"
)

// oneLine replaces with spaces the line breaks, the characters that XML forbids, and those that would reverse
// the rest of a line. It keeps the two marks that locale.Isolate adds.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		isolateMark := r == '\u2068' || r == '\u2069'
		unsafe := unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control, unicode.Noncharacter_Code_Point)
		if unsafe && !isolateMark {
			return ' '
		}
		return r
	}, text)
}

// strayPunctuation matches what remains of "(林伟)" or "Lin / 林" once the letters that cannot be drawn are removed.
var strayPunctuation = regexp.MustCompile(`[\p{Ps}\p{Pi}"][\s,.·/|-]*[\p{Pe}\p{Pf}"]|^[\s,:·/|–—-]+|[\s,:·/|–—-]+$`)

// drawable puts a name on one line, without the characters that cannot be drawn.
// If removing them leaves no letter, it returns "".
func drawable(name string, lacks func(rune) bool) string {
	withoutIsolateMarks := strings.NewReplacer("\u2068", "", "\u2069", "")
	name = oneLine(withoutIsolateMarks.Replace(norm.NFC.String(name)))
	if strings.ContainsFunc(name, lacks) {
		name = strayPunctuation.ReplaceAllString(removeCharacters(name, lacks), "")
		if !strings.ContainsFunc(name, unicode.IsLetter) {
			return ""
		}
	}
	return strings.Join(strings.Fields(name), " ")
}

// removeCharacters removes the characters that match, and any accents or joiners that follow them.
func removeCharacters(text string, matches func(rune) bool) string {
	removing := false
	return strings.Map(func(r rune) rune {
		removing = matches(r) || (removing && unicode.In(r, unicode.Mark, unicode.Cf))
		if removing {
			return -1
		}
		return r
	}, text)
}

// drawableCurrency replaces symbols that cannot be drawn with the currency's name, or failing that with "coins".
// Simply removing them would make "1両 2分" read as some other amount.
func drawableCurrency(c money.Currency, lacks func(rune) bool) money.Currency {
	symbols := cmp.Or(c.Format, c.Symbol)
	for _, d := range c.Denominations {
		symbols += d.Format
	}
	if strings.ContainsFunc(oneLine(symbols), lacks) {
		c.Symbol = ""
		c.Format = ""
		c.Denominations = nil
		symbols = ""
	}
	if symbols == "" && strings.ContainsFunc(oneLine(c.Name+c.NameOne), lacks) {
		c.Name = money.Coins.Name
		c.NameOne = ""
	}
	return c
}
