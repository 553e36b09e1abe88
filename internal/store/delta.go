package store

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// A delta is JSON that turns one JSON value into another. [value] replaces it
// and [] removes it; an object holds the deltas of its members, or of its items
// by index. Unlike a merge patch, it can change one seat of a thousand.

// diff returns the delta from one value to another.
func diff(from, to gjson.Result) string {
	whole := "[" + to.Raw + "]"
	if from.Type != gjson.JSON || to.Type != gjson.JSON || from.IsArray() != to.IsArray() {
		return whole
	}
	var changes []string
	old := members(from)
	for key, value := range members(to) {
		if was := old[key]; was.Raw != value.Raw {
			changes = append(changes, key+":"+diff(was, value))
		}
		delete(old, key)
	}
	for key := range old {
		changes = append(changes, key+":[]")
	}
	slices.Sort(changes) // In order they compress better.
	if parts := "{" + strings.Join(changes, ",") + "}"; len(parts) < len(whole) {
		return parts
	}
	return whole
}

// members returns an object's members, or an array's items, by their keys as JSON.
func members(value gjson.Result) map[string]gjson.Result {
	all := map[string]gjson.Result{}
	for key, member := range value.ForEach {
		if value.IsArray() {
			key.Raw = `"` + strconv.Itoa(len(all)) + `"`
		}
		all[key.Raw] = member
	}
	return all
}

// patch applies a delta to a decoded value, in place where it can.
func patch(value, delta any) any {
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
			if value[key] = patch(value[key], change); value[key] == (removed{}) {
				delete(value, key)
			}
		}
	case []any:
		longest := len(value) + len(changes)
		for key, change := range changes {
			i, err := strconv.Atoi(key)
			if err != nil || i < 0 || i >= longest || strconv.Itoa(i) != key {
				return nil // No diff wrote this. It can only have come in an import, which then fails.
			}
			value = append(value, make([]any, max(0, i+1-len(value)))...)
			value[i] = patch(value[i], change)
		}
		for len(value) > 0 && value[len(value)-1] == (removed{}) {
			value = value[:len(value)-1]
		}
		return value
	}
	return value
}

type removed struct{}
