package httpapi

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/croupier/croupier/internal/fault"
)

// The largest request, a tournament of 1,000 seats, is 6 deep and has 18,000
// values. Counting as it parses keeps a hostile megabyte from costing many.
const (
	maxDepth  = 16
	maxValues = 50_000
	// maxNumber is past every bound in the contract, and still fits an int64.
	maxNumber = 1e18
)

// parseJSON reads one JSON value, refusing what json.Unmarshal would let by
// silently: a key given twice, a fraction lost to rounding, and the NUL
// character, which Postgres cannot store.
func parseJSON(raw []byte) (any, error) {
	if !json.Valid(raw) {
		return nil, explainSyntax(raw)
	}
	p := parser{decoder: json.NewDecoder(bytes.NewReader(raw))}
	p.decoder.UseNumber()
	return p.value(0)
}

type parser struct {
	decoder *json.Decoder
	values  int
}

func (p *parser) value(depth int) (any, error) {
	if p.values++; p.values > maxValues || depth > maxDepth {
		return nil, fault.New(fault.InvalidRequest, "The body has far more values, or deeper nesting, than any request takes.")
	}
	token, err := p.decoder.Token()
	switch token := token.(type) {
	case json.Delim:
		if token == '{' {
			return p.object(depth)
		}
		return p.array(depth)
	case json.Number:
		return number(string(token))
	case string:
		if strings.ContainsRune(token, 0) {
			return nil, fault.New(fault.InvalidRequest, `Text may not hold the NUL character, \u0000.`)
		}
	}
	return token, err
}

func (p *parser) object(depth int) (any, error) {
	object := map[string]any{}
	for p.decoder.More() {
		token, err := p.decoder.Token()
		if err != nil {
			return nil, err
		}
		key, _ := token.(string)
		if _, twice := object[key]; twice {
			return nil, fault.New(fault.InvalidRequest, "The field %q is given twice. Keep one.", clip(key)).At(pointerTo(key))
		}
		if object[key], err = p.value(depth + 1); err != nil {
			return nil, fault.Under(err, "%s", pointerTo(key))
		}
	}
	_, err := p.decoder.Token()
	return object, err
}

func (p *parser) array(depth int) (any, error) {
	array := []any{}
	for p.decoder.More() {
		item, err := p.value(depth + 1)
		if err != nil {
			return nil, fault.Under(err, "/%d", len(array))
		}
		array = append(array, item)
	}
	_, err := p.decoder.Token()
	return array, err
}

// number reads 10.0 and 1e1 as 10. Every bound in the contract is below 2^53,
// so a whole number within its bounds is exact as a float64.
func number(text string) (any, error) {
	f, _ := strconv.ParseFloat(text, 64) // Out of range, it gives an infinity.
	if math.Abs(f) >= maxNumber {
		return math.Copysign(maxNumber, f), nil
	}
	mantissa, exponent, _ := strings.Cut(strings.ToLower(text), "e")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	shift, _ := strconv.Atoi(exponent)
	digits := strings.TrimRight(whole+fraction, "0")
	if isWhole := strings.Trim(digits, "-0") == "" || len(digits)-len(whole) <= shift; !isWhole && f == math.Trunc(f) {
		return nil, fault.New(fault.InvalidRequest, "%s is not a whole number.", clip(text))
	}
	return f, nil
}

// explainSyntax says where a body stops being JSON, and guesses why.
func explainSyntax(raw []byte) error {
	at := len(raw)
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(raw, &struct{}{})); ok && !strings.Contains(syntax.Error(), "unexpected end") {
		at = int(syntax.Offset) - 1
	}
	before := raw[:at]
	line := bytes.Count(before, []byte("\n")) + 1
	column := utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
	return fault.New(fault.MalformedRequest, "The body is not JSON at line %d, column %d: %s.", line, column, syntaxCause(before, raw[at:]))
}

func syntaxCause(before, rest []byte) string {
	r, _ := utf8.DecodeRune(rest)
	before = bytes.TrimSpace(before)
	after := func(chars string) bool {
		return len(before) > 0 && strings.IndexByte(chars, before[len(before)-1]) >= 0
	}
	switch {
	case strings.ContainsRune("“”„‘’«»", r), len(rest) == 0 && bytes.ContainsAny(before, "“”"):
		return `it has curly "smart" quotes, as word processors and chat apps type them. Use straight double quotes`
	case len(rest) == 0:
		return "it ends too soon. Check that every quote and bracket is closed"
	case json.Valid(before):
		return "there is more after the end of the first value. Send one object"
	case r == '\'':
		return `it has single quotes. JSON takes double quotes; in Windows' cmd, write them as \"`
	case r == '/' || r == '#':
		return "JSON has no comments"
	case (r == '}' || r == ']') && after(","):
		return "a comma may not stand before a closing bracket"
	case r == '\u00a0' || r == '\u200b' || r == '\uFEFF':
		return fmt.Sprintf("it has an invisible or non-breaking space (%U), as copying from a web page can leave. Type a plain space", r)
	case r == '`':
		return "it is inside Markdown's backticks. Send only what is between them"
	case bytes.HasPrefix(rest, []byte("NaN")), bytes.HasPrefix(rest, []byte("Infinity")):
		return "NaN and Infinity are not numbers in JSON. Check the sum that gave this one"
	case r == '@' && len(before) == 0:
		return "it is a file's name. With curl, send a file's contents with --data-binary @file"
	case len(before) == 0 || before[0] != '{' && before[0] != '[':
		return `it must be an object such as {"name": "Harvey"}, not a form or plain text`
	case r < ' ':
		return `a line break or tab inside quotes must be written as \n or \t`
	case r >= '0' && r <= '9' && after("0"):
		return "a number may not start with 0, or have separators in it. On a d100, 07 is 7 and 00 is 100"
	case r >= '0' && r <= '9' && after(","):
		return "a number may have no comma in it. Write 1000, not 1,000"
	case r >= 'A' && r <= 'z' && after("{,:"):
		return "names and text need double quotes, and true and false are in lower case. Your shell may have removed the quotes"
	}
	return fmt.Sprintf("%q is not expected there", r)
}

var pointerEscaper = strings.NewReplacer("~", "~0", "/", "~1")

func pointerTo(key string) string { return "/" + pointerEscaper.Replace(clip(key)) }

// clip shortens what a caller sent, to quote it back.
func clip(text string) string {
	const most = 60
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}
