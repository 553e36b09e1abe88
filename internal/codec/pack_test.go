package codec

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestPackedJSONComesBackByteForByte(t *testing.T) {
	awkward := rapid.SampledFrom([]any{0, 7, -7, 1.5, 1e15, uint64(1 << 63), 1e30, `":007`, `":12":13`, "\x01\x02", "", nil, []int{1, 2}})
	object := rapid.MapOf(rapid.SampledFrom([]string{"roll", "seat", "", "12", `a":1`}), awkward)
	rapid.Check(t, func(t *rapid.T) {
		text, _ := json.Marshal(map[string]any{"a": rapid.SliceOf(object).Draw(t, "objects"), "z": strings.Repeat("z", minPackedSize)})
		packed := Pack(text)
		if back, err := Unpack(packed); string(back) != string(text) || err != nil || len(packed) >= len(text) {
			t.Fatalf("%d bytes came back from %d as %s, %v", len(text), len(packed), back, err)
		}
	})
}
