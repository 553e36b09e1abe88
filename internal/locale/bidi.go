package locale

import (
	"strings"

	"golang.org/x/text/unicode/bidi"
)

// Isolate wraps right-to-left text in Unicode isolate marks, so that it cannot reorder the sentence around it.
// It first drops any such marks from the text, since they could close the isolate early.
func Isolate(text string) string {
	reorders := false
	text = strings.Map(func(r rune) rune {
		properties, _ := bidi.LookupRune(r)
		switch properties.Class() {
		case bidi.LRI, bidi.RLI, bidi.FSI, bidi.PDI:
			return -1
		case bidi.R, bidi.AL, bidi.AN, bidi.RLE, bidi.RLO, bidi.LRE, bidi.LRO:
			reorders = true
		}
		return r
	}, text)
	if reorders {
		return "\u2068" + text + "\u2069"
	}
	return text
}
