package codec_test

import (
	"encoding/json"
	"os"
	"reflect"
	"testing"

	"github.com/tidwall/gjson"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/internal/codec"
	"github.com/croupier/croupier/internal/game/gametest"
)

func TestMain(m *testing.M) {
	gametest.Seed()
	os.Exit(m.Run())
}

// vary returns a value much like one given, as a game is after an action.
func vary(t *rapid.T, value any, depth int) any {
	if rapid.IntRange(0, 3).Draw(t, "keep") > 0 {
		switch value := value.(type) {
		case map[string]any:
			varied := map[string]any{}
			for _, key := range []string{"a", "0", `"<é>`} {
				if rapid.IntRange(0, 5).Draw(t, "has") > 0 {
					varied[key] = vary(t, value[key], depth+1)
				}
			}
			return varied
		case []any:
			varied := make([]any, max(0, len(value)+rapid.IntRange(-2, 2).Draw(t, "more")))
			copy(varied, value)
			for i := range varied {
				varied[i] = vary(t, varied[i], depth+1)
			}
			return varied
		case string, float64:
			return value
		}
	}
	choices := []any{"a name long enough to be worth leaving out of a delta", 1e15, true, nil}
	if depth < 4 {
		choices = append(choices, []any{nil, nil}, map[string]any{})
	}
	if fresh := gametest.OneOf(t, "value", choices...); reflect.ValueOf(fresh).Kind() >= reflect.Map {
		return vary(t, fresh, depth+1)
	}
	return choices[depth%4]
}

func TestADeltaTurnsOneValueIntoTheOther(t *testing.T) {
	asJSON := func(value any) gjson.Result {
		text, err := json.Marshal(value)
		gametest.OK(t, err)
		return gjson.ParseBytes(text)
	}
	wrapped := func(value any) []byte { return []byte(asJSON(map[string]any{"value": value}).Raw) }
	partial := 0
	rapid.Check(t, func(t *rapid.T) {
		from := vary(t, vary(t, map[string]any{"a": []any{nil, nil, nil}}, 0), 0)
		for range 10 {
			to := vary(t, from, 0)
			delta := gjson.Parse(gjson.GetBytes(codec.Diff(wrapped(from), wrapped(to)), "value").Raw)
			gametest.Equal(t, "the patched value", asJSON(codec.Patch(asJSON(from).Value(), delta.Value())).Raw, asJSON(to).Raw)
			if from = to; delta.IsObject() {
				partial++
			}
		}
	})
	if partial < 50 {
		t.Errorf("only %d deltas did less than replace the whole", partial)
	}
}

func TestTheOrderOfMembersIsNoDifference(t *testing.T) {
	one, other := []byte(`{"a": [{"x": 1, "y": 2}], "b": 3}`), []byte(`{"b": 3, "a": [{"y": 2, "x": 1}]}`)
	gametest.Equal(t, "the delta", string(codec.Diff(one, other)), "{}")
	gametest.Equal(t, "which are equal", []bool{codec.Equal(one, other), codec.Equal(one, nil), codec.Equal(nil, nil)}, []bool{true, false, true})
}
