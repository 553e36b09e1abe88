package httpapi_test

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// generator makes requests from the contract's schemas. The harness fails the
// test on any 500, and on any answer that breaks the contract.
type generator struct {
	*rand.Rand
	p *party
	// adjust, if set, may put another value in place of each that is made.
	adjust func(name string, s *openapi3.Schema, value any) any
}

func oneOf[T any](g generator, choices ...T) T { return choices[g.IntN(len(choices))] }

// valid returns a value that the schema takes, favouring its edges, so that it reaches the rules.
func (g generator) valid(name string, s *openapi3.Schema) any {
	if g.adjust != nil {
		return g.adjust(name, s, g.edgy(name, s))
	}
	return g.edgy(name, s)
}

func (g generator) edgy(name string, s *openapi3.Schema) any {
	switch {
	case len(s.Enum) > 0:
		return oneOf(g, s.Enum...)
	case s.Type.Is("boolean"):
		return g.IntN(2) == 0
	case s.Type.Is("integer") && s.Max != nil:
		return int64(oneOf(g, *s.Min, *s.Max, max(*s.Min, 1), min(*s.Max, 3)))
	case s.Type.Is("integer"):
		return oneOf[int64](g, 1, 1, 2, 3, 4, 1<<53)
	case s.Type.Is("array"):
		items := []any{}
		for range max(int(s.MinItems), g.IntN(4)) {
			items = append(items, g.valid(name, s.Items.Value))
		}
		return items
	case s.Type.Is("object"):
		object := map[string]any{}
		for _, key := range slices.Sorted(maps.Keys(s.Properties)) {
			optional := g.IntN(3) == 0 && !strings.HasPrefix(key, "expected_")
			if optional || slices.Contains(s.Required, key) {
				object[key] = g.valid(key, s.Properties[key].Value)
			}
		}
		return object
	case s.Type == nil: // A target, which is a number or text.
		return oneOf[any](g, 15, "2d10+5", "10d100-99", "d0", 0.5, []any{})
	case strings.HasPrefix(name, "character_id") || name == "from" || name == "to":
		return oneOf(g, g.p.annID, g.p.bobID, "chr_nobody")
	case name == "shares" || name == "house_cut" || name == "margin":
		return oneOf(g, "1/3", "0", "1", "12.5%", "1/0", "999999/999999", "half")
	}
	return oneOf(g, "x", "%s%d'\"\\", "\u202e🎲\n", strings.Repeat("é", int(*s.MaxLength)))
}

// wrong returns JSON that the schema refuses.
func (g generator) wrong(s *openapi3.Schema) json.RawMessage {
	if s.Type == nil {
		return json.RawMessage("null")
	}
	choices := []string{`[[{}]]`, `{"no_such_field": 1}`, `"a\u0000"`, `0.5`, `-1e400`, strings.Repeat("[", 500) + strings.Repeat("]", 500)}
	if !s.Nullable {
		choices = append(choices, `null`)
	}
	if s.AdditionalProperties.Schema != nil {
		choices[1] = `{"success": true}`
	}
	if !s.Type.Is("string") || len(s.Enum) > 0 {
		choices = append(choices, `"1"`, `""`)
	}
	if s.Max != nil {
		choices = append(choices, fmt.Sprintf("%.0f", *s.Max+1), fmt.Sprintf("%.0f", *s.Min-1), "99999999999999999999", "1.00000000000000000001")
	}
	if s.MaxLength != nil {
		choices = append(choices, `"`+strings.Repeat("x", int(*s.MaxLength)+1)+`"`, `"`+strings.Repeat("x", 100_000)+`"`)
	}
	return json.RawMessage(oneOf(g, choices...))
}

// spoilt returns a valid value with one part of it made wrong, and that part's pointer.
func (g generator) spoilt(name string, s *openapi3.Schema) (value any, pointer string) {
	switch {
	case len(s.Properties) > 0 && g.IntN(8) > 0:
		key := oneOf(g, slices.Sorted(maps.Keys(s.Properties))...)
		object := g.edgy(name, s).(map[string]any)
		object[key], pointer = g.spoilt(key, s.Properties[key].Value)
		return object, "/" + key + pointer
	case s.Type.Is("array") && g.IntN(4) > 0:
		value, pointer = g.spoilt(name, s.Items.Value)
		return []any{value}, "/0" + pointer
	}
	return g.wrong(s), ""
}

// operationID is as openapi.yaml has it. The embedded contract has Go's names.
func operationID(op *openapi3.Operation) string {
	return strings.ToLower(op.OperationID[:1]) + op.OperationID[1:]
}

func encode(t *testing.T, value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// The longest detail lists an object's fields.
const longestProblem = 1500

func wantSmallRefusal(t *testing.T, answer *apitest.Answer, request string, statuses ...int) {
	t.Helper()
	if !slices.Contains(statuses, answer.Status) || len(answer.Body) > longestProblem {
		t.Errorf("%.300s: got %d with %d bytes: %.300s", request, answer.Status, len(answer.Body), answer.Body)
	}
}

func TestGeneratedRequests(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	for _, item := range apitest.Contract().Paths.Map() {
		for method, op := range item.Operations() {
			id := operationID(op)
			t.Run(id, func(t *testing.T) {
				p := partyOn(t, server)
				g, client := generator{Rand: rand.New(rand.NewPCG(1, uint64(crc32.ChecksumIEEE([]byte(id))))), p: p}, p.gm
				if roleRows[id].access == forAdmin {
					client = server.Admin.In(t)
				}
				target := func() string {
					return targetName.ReplaceAllStringFunc(roleRows[id].path, func(name string) string { return roleTargets[name](p) })
				}
				path := target()
				events := p.gm.Get("/v1/events").Body
				g.badParams(t, client, method, path, item, op)
				takesJSON := op.RequestBody != nil && op.RequestBody.Value.Content["application/json"] != nil
				if takesJSON {
					g.badBodies(t, client, method, path, op.RequestBody.Value.Content["application/json"].Schema.Value)
				}
				wantEqual(t, "the events after refused requests", p.gm.Get("/v1/events").Body, events)

				for i := 0; i < 12 && takesJSON; i++ {
					body := encode(t, g.valid("", op.RequestBody.Value.Content["application/json"].Schema.Value))
					if answer := client.Do(method, path, body); answer.JSON.Get("code").Str == "game_over" {
						path = target()
					} else if strings.Contains(answer.Body, " must be ") {
						t.Errorf("%s fits the schema, and got %s", body, answer.Body)
					}
				}
			})
		}
	}
}

func (g generator) badBodies(t *testing.T, client *apitest.Client, method, path string, schema *openapi3.Schema) {
	for range 20 {
		value, pointer := g.spoilt("", schema)
		body := encode(t, value)
		answer := client.Do(method, path, body).Refused(400, "invalid_request")
		wantSmallRefusal(t, answer, body, 400)
		if blamed := answer.JSON.Get("errors.0.pointer").Str; !strings.HasPrefix(blamed, pointer) {
			t.Errorf("%.300s: %q is blamed, not %q", body, blamed, pointer)
		}
		cut := body[:1+g.IntN(len(body))] + "\x01"
		wantSmallRefusal(t, client.Do(method, path, cut).Refused(400, "malformed_request"), cut, 400)
	}
}

func (g generator) badParams(t *testing.T, client *apitest.Client, method, path string, item *openapi3.PathItem, op *openapi3.Operation) {
	junk := []string{"\x00", "\xff\xfe", strings.Repeat("9", 600)}
	path, query, _ := strings.Cut(path, "?")
	for _, param := range op.Parameters {
		for _, value := range junk {
			if param.Value.In == openapi3.ParameterInQuery {
				values, _ := url.ParseQuery(query)
				values.Set(param.Value.Name, value)
				wantSmallRefusal(t, client.Do(method, path+"?"+values.Encode(), ""), values.Encode(), 400)
			} else if value != "\x00" { // Go's client will not send that in a header.
				wantSmallRefusal(t, client.Do(method, path, "", param.Value.Name, value), param.Value.Name+": "+value, 400)
			}
		}
	}
	if len(item.Parameters) == 0 {
		return
	}
	segments := strings.Split(path, "/")
	for i, segment := range segments {
		if isParam := segment == "1" || len(segment) > 20; !isParam {
			continue
		}
		for _, value := range append(junk, "%00", "-1", "..%2f") {
			bad := strings.Join(slices.Replace(slices.Clone(segments), i, i+1, url.PathEscape(value)), "/")
			if query != "" {
				bad += "?" + query
			}
			wantSmallRefusal(t, client.Do(method, bad, g.p.fill(roleRows[operationID(op)].body)), bad, http.StatusNotFound)
		}
	}
}
