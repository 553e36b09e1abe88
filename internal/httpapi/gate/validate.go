package gate

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/locale"
)

// validate checks a value against a schema, and explains the first error in our own words, because the validator's
// message quotes the whole schema. root is the name to use for the value as a whole.
func validate(schema *openapi3.Schema, value any, root string) *fault.Error {
	err := schema.VisitJSON(value)
	if err == nil {
		return nil
	}
	wrong, ok := errors.AsType[*openapi3.SchemaError](err)
	if !ok {
		return fault.New(fault.InvalidRequest, "%s must be %s.", root, expected(schema))
	}
	path := wrong.JSONPointer()
	object, _ := wrong.Value.(map[string]any)
	var detail string
	switch wrong.SchemaField {
	case "required":
		missing := wrong.Schema.Properties[path[len(path)-1]].Value
		detail = fmt.Sprintf("%s is required, and must be %s.", nameOf(path, root), expected(missing))
	case "properties":
		key := firstUnknown(object, wrong.Schema)
		path = append(path, key)
		detail = unknown("field", key, fieldNames(wrong.Schema))
	case "maxProperties":
		if len(wrong.Schema.Properties) == 0 {
			detail = fmt.Sprintf("%s takes %d fields at most.", nameOf(path, root), *wrong.Schema.MaxProps)
			break
		}
		detail = fmt.Sprintf("%s takes only one of these: %s.",
			nameOf(path, root), strings.Join(fieldNames(wrong.Schema), ", "))
	default:
		name := nameOf(path, root)
		detail = fmt.Sprintf("%s must be %s.%s", name, expected(wrong.Schema), hint(name, wrong.Schema, wrong.Value))
	}
	refusal := fault.New(fault.InvalidRequest, "%s", detail)
	refusal.Pointer = pointerTo(path)
	refusal.Min, refusal.Max = bounds(wrong)
	return refusal
}

// bounds returns the limits of a value that is out of range, so that a client can write its own message.
func bounds(wrong *openapi3.SchemaError) (minimum, maximum *int64) {
	s := wrong.Schema
	switch wrong.SchemaField {
	case "minimum", "maximum":
		return asInt64(s.Min), asInt64(s.Max)
	case "minLength", "maxLength":
		return asInt64(&s.MinLength), asInt64(s.MaxLength)
	case "minItems", "maxItems":
		return asInt64(&s.MinItems), asInt64(s.MaxItems)
	}
	return nil, nil
}

func asInt64[N float64 | uint64](n *N) *int64 {
	if n == nil {
		return nil
	}
	return new(int64(*n))
}

// nameOf writes a path as code would: seats[0].name.
func nameOf(path []string, root string) string {
	if len(path) == 0 {
		return root
	}
	name := path[0]
	for _, key := range path[1:] {
		if _, err := strconv.Atoi(key); err == nil {
			name += "[" + key + "]"
		} else {
			name += "." + key
		}
	}
	return name
}

func fieldNames(schema *openapi3.Schema) []string { return slices.Sorted(maps.Keys(schema.Properties)) }

func firstUnknown(object map[string]any, schema *openapi3.Schema) string {
	for _, key := range slices.Sorted(maps.Keys(object)) {
		if schema.Properties[key] == nil {
			return key
		}
	}
	return ""
}

// unknown explains a field or parameter that the contract does not have.
func unknown(noun, name string, known []string) string {
	loosely := func(s string) string {
		return strings.NewReplacer("_", "", "-", "", " ", "").Replace(strings.ToLower(s))
	}
	text := fmt.Sprintf("There is no %s %q here.", noun, clip(name))
	if i := slices.IndexFunc(known, func(k string) bool { return loosely(k) == loosely(name) }); i >= 0 {
		return fmt.Sprintf("%s Did you mean %q?", text, known[i])
	}
	if len(known) == 0 {
		return text + " This operation takes none."
	}
	return fmt.Sprintf("%s The %ss are: %s.", text, noun, strings.Join(known, ", "))
}

// expected describes the values that a schema takes.
func expected(s *openapi3.Schema) string {
	switch {
	case len(s.Enum) > 0:
		var names []string
		for _, name := range s.Enum {
			names = append(names, fmt.Sprintf("%q", name))
		}
		return "one of " + strings.Join(names, ", ")
	case s.Type.Is("integer") && s.Min != nil && s.Max != nil:
		return fmt.Sprintf("a whole number from %s to %s",
			locale.English.Number(int64(*s.Min)), locale.English.Number(int64(*s.Max)))
	case s.Type.Is("integer") && s.Min != nil:
		return fmt.Sprintf("a whole number, %.0f or more", *s.Min)
	case s.Type.Is("integer"):
		return "a whole number"
	case s.Type.Is("boolean"):
		return "true or false"
	case s.Type.Is("string") && s.MaxLength != nil:
		return fmt.Sprintf("text of %d to %d characters", s.MinLength, *s.MaxLength)
	case s.Type.Is("array") && s.MaxItems != nil:
		return fmt.Sprintf("a list, in [ ], of %d to %s items", s.MinItems, locale.English.Number(int64(*s.MaxItems)))
	case s.Type.Is("object") && len(s.Properties) == 0:
		return "an object, in { }"
	case s.Type.Is("object"):
		return "an object, in { }, whose fields are: " + strings.Join(fieldNames(s), ", ")
	}
	return "text"
}

// hint names the likely cause of a wrong value, if there is a usual one.
func hint(name string, s *openapi3.Schema, value any) string {
	switch value := value.(type) {
	case nil:
		if field, ok := strings.CutPrefix(name, "skills."); ok && !strings.Contains(field, ".") {
			return " A change cannot make a skill null. To keep it as it is, leave it out."
		}
		return " To give no value, leave the field out."
	case string:
		if fitsUnquoted(s, value) {
			return " Write it without quotes."
		}
		if s.Pattern != "" && strings.TrimSpace(value) == "" {
			return " It cannot be blank."
		}
	case float64:
		switch {
		case s.Type.Is("string"):
			return ` Text goes in quotes, and a share is written as "1/2" or "50%".`
		case value == 0 && strings.HasSuffix(name, ".roll"):
			return ` On a d100, "00" is 100.`
		case s.Format == "int64" && value != float64(int64(value)):
			return " Money is counted in the currency's smallest unit: with 2 decimals, 12.50 is 1250."
		}
	}
	return ""
}

// fitsUnquoted reports whether text is a number, true or false that the schema would take.
func fitsUnquoted(s *openapi3.Schema, text string) bool {
	var bare any
	if !s.Type.Is("integer") && !s.Type.Is("boolean") {
		return false
	}
	return json.Unmarshal([]byte(text), &bare) == nil && s.VisitJSON(bare) == nil
}
