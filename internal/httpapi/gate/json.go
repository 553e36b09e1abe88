package gate

import (
	"bytes"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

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

// loneSurrogates accepts an unpaired surrogate as U+FFFD. JavaScript sends one for a name cut in the middle of an
// emoji.
var loneSurrogates = jsontext.AllowInvalidUTF8(true)

// parseJSON reads one JSON value.
func parseJSON(raw []byte) (value any, err error) {
	if !utf8.Valid(raw) { // Allowing lone surrogates would accept this too, and garble a name.
		return nil, fault.New(fault.MalformedRequest,
			"The body is not UTF-8. Save it as UTF-8, not as UTF-16 or in a Windows code page, and do not compress it.")
	}
	p := parsers.Get().(*parser)
	defer parsers.Put(p)
	p.values = 0
	if err := json.Unmarshal(raw, &value, p.options); err != nil {
		return nil, explainJSON(raw, err)
	}
	return value, nil
}

type parser struct {
	values  int
	options json.Options
}

// parsers are reused, because building a parser's options costs more than reading a small body.
var parsers = sync.Pool{New: func() any {
	p := &parser{}
	p.options = json.JoinOptions(loneSurrogates, json.WithUnmarshalers(json.UnmarshalFromFunc(p.value)))
	return p
}}

// value refuses valid JSON that we cannot accept: too many values or levels, a fraction that
// rounding would hide, and the NUL character, which Postgres cannot store.
func (p *parser) value(decoder *jsontext.Decoder, value *any) error {
	p.values++
	if p.values > maxValues || decoder.StackDepth() > maxDepth {
		return fault.New(fault.InvalidRequest, "The body has far more values, or deeper nesting, than any request takes.")
	}
	kind := decoder.PeekKind()
	if kind != '0' && kind != '"' {
		return errors.ErrUnsupported // Anything but a number or a string gets the default decoding.
	}
	token, err := decoder.ReadToken()
	if err != nil {
		return err
	}
	text := token.String()
	if token.Kind() == '0' {
		*value, err = number(text)
		return err
	}
	if strings.ContainsRune(text, 0) {
		return fault.New(fault.InvalidRequest, `Text may not hold the NUL character, \u0000.`)
	}
	*value = text
	return nil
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
	isWhole := strings.Trim(digits, "-0") == "" || len(digits)-len(whole) <= shift
	if !isWhole && f == math.Trunc(f) { // Rounding to a float64 has hidden the fraction.
		return nil, fault.New(fault.InvalidRequest, "%s is not a whole number.", clip(text))
	}
	return f, nil
}

const jsonRules = "JSON takes straight double quotes around names and text, " +
	"and has no comments, NaN, or comma before a closing bracket."

// explainJSON turns a parse error into a message. A syntax error anywhere is reported in preference to a bad value.
func explainJSON(raw []byte, err error) error {
	syntaxErr := json.Unmarshal(raw, new(jsontext.Value), loneSurrogates, jsontext.AllowDuplicateNames(true))
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](syntaxErr); ok {
		before := raw[:syntax.ByteOffset]
		line := bytes.Count(before, []byte("\n")) + 1
		column := utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
		return fault.New(fault.MalformedRequest,
			"The body is not JSON at line %d, column %d: %v. %s", line, column, syntax.Err, jsonRules)
	}
	var at jsontext.Pointer
	if twice, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		at = twice.JSONPointer
		err = fault.New(fault.InvalidRequest, "The field %q is given twice. Keep one.", clip(twice.JSONPointer.LastToken()))
	} else if refused, ok := errors.AsType[*json.SemanticError](err); ok {
		at, err = refused.JSONPointer, refused.Err
	}
	return fault.PrefixPointer(err, "%s", pointerTo(slices.Collect(at.Tokens())))
}

// pointerTo writes a path as a JSON Pointer.
func pointerTo(path []string) string {
	var pointer jsontext.Pointer
	for _, key := range path {
		pointer = pointer.AppendToken(clip(key))
	}
	return string(pointer)
}

// clip shortens what a caller sent, to quote it back.
func clip(text string) string {
	const maxBytes = 60
	if len(text) <= maxBytes {
		return text
	}
	return strings.ToValidUTF8(text[:maxBytes], "") + "…"
}
