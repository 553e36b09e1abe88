package codec

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// A delta is JSON that turns one JSON value into another. The delta [value] replaces a value, and [] removes it.
// A delta that is an object holds the deltas of an object's members, or of an array's items by index. So, unlike a
// JSON merge patch, it can change one seat in an array of a thousand.

// unchanged is the delta between two objects or arrays that are equal.
const unchanged = "{}"

// Diff returns the delta from one JSON object to another, member by member.
func Diff(from, to []byte) []byte {
	return []byte(diffMembers(members(gjson.ParseBytes(from)), members(gjson.ParseBytes(to))))
}

// Equal reports whether two JSON objects are the same, whatever the order of their members. Either may be nil.
func Equal(a, b []byte) bool { return bytes.Equal(a, b) || string(Diff(a, b)) == unchanged }

// diff returns the delta from one value to another, or their replacement if that is shorter.
func diff(from, to gjson.Result) string {
	replacement := "[" + to.Raw + "]"
	if from.Type != gjson.JSON || to.Type != gjson.JSON || from.IsArray() != to.IsArray() {
		return replacement
	}
	parts := diffMembers(members(from), members(to))
	if len(parts) < len(replacement) {
		return parts
	}
	return replacement
}

// diffMembers returns the delta from one object or array to another. It reorders the old members.
func diffMembers(old, wanted []member) string {
	var changes []string
	for _, m := range wanted {
		var was string
		// Members nearly always keep their order, so the search usually ends at the first.
		i := slices.IndexFunc(old, func(o member) bool { return o.key == m.key })
		if i >= 0 {
			was, old[i] = old[i].value, old[0]
			old = old[1:]
		}
		if was == m.value {
			continue
		}
		change := diff(gjson.Parse(was), gjson.Parse(m.value))
		if change != unchanged {
			changes = append(changes, m.key+":"+change)
		}
	}
	for _, m := range old {
		changes = append(changes, m.key+":[]")
	}
	slices.Sort(changes) // In order they compress better.
	return "{" + strings.Join(changes, ",") + "}"
}

// member is a member of an object, or an item of an array with its index as the key. Both fields hold raw JSON.
type member struct{ key, value string }

func members(of gjson.Result) (all []member) {
	for key, value := range of.ForEach {
		if of.IsArray() {
			key.Raw = `"` + strconv.Itoa(len(all)) + `"`
		}
		all = append(all, member{key.Raw, value.Raw})
	}
	return all
}

// Patch applies a delta to a decoded value, in place where it can.
func Patch(value, delta any) any {
	if replacement, ok := delta.([]any); ok {
		if len(replacement) == 0 {
			return removed{}
		}
		return replacement[0]
	}
	changes, _ := delta.(map[string]any)
	switch value := value.(type) {
	case map[string]any:
		for key, change := range changes {
			value[key] = Patch(value[key], change)
			if value[key] == (removed{}) {
				delete(value, key)
			}
		}
	case []any:
		longest := len(value) + len(changes)
		for key, change := range changes {
			i, err := strconv.Atoi(key)
			if err != nil || i < 0 || i >= longest || strconv.Itoa(i) != key {
				return nil // Diff never writes such an index. It must come from an import, which will then be refused.
			}
			value = append(value, make([]any, max(0, i+1-len(value)))...)
			value[i] = Patch(value[i], change)
		}
		for len(value) > 0 && value[len(value)-1] == (removed{}) {
			value = value[:len(value)-1]
		}
		return value
	}
	return value
}

// Removes reports whether a decoded delta removes its value.
func Removes(delta any) bool {
	replacement, ok := delta.([]any)
	return ok && len(replacement) == 0
}

// removed is what Patch returns for a value that the delta removes.
type removed struct{}
