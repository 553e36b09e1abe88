package httpapi_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// eachSchema visits a schema and those of its fields and items, but not the branches of an anyOf.
func eachSchema(where string, ref *openapi3.SchemaRef, visit func(where string, s *openapi3.Schema)) {
	if ref == nil {
		return
	}
	if ref.Ref != "" {
		where = strings.TrimPrefix(ref.Ref, "#/components/schemas/")
	}
	visit(where, ref.Value)
	for name, field := range ref.Value.Properties {
		eachSchema(where+"."+name, field, visit)
	}
	eachSchema(where+"[]", ref.Value.Items, visit)
	for _, part := range ref.Value.AllOf {
		eachSchema(where, part, visit)
	}
}

func closed(s *openapi3.Schema) bool {
	return s.AdditionalProperties.Has != nil && !*s.AdditionalProperties.Has
}

func TestTheContractCanGrow(t *testing.T) {
	t.Parallel()
	document := sourceContract(t)
	inAnswers, inRequests := map[string]*openapi3.Schema{}, map[string]*openapi3.Schema{}
	for _, item := range document.Paths.Map() {
		for _, op := range item.Operations() {
			for _, response := range op.Responses.Map() {
				for _, content := range response.Value.Content {
					eachSchema(op.OperationID, content.Schema, func(where string, s *openapi3.Schema) { inAnswers[where] = s })
				}
			}
			request := func(where string, s *openapi3.Schema) { inRequests[where] = s }
			for _, param := range op.Parameters {
				eachSchema(op.OperationID+" "+param.Value.Name, param.Value.Schema, request)
			}
			if op.RequestBody != nil && op.RequestBody.Value.Content["application/json"] != nil {
				eachSchema(op.OperationID, op.RequestBody.Value.Content["application/json"].Schema, request)
			}
		}
	}

	t.Run("answers are open", func(t *testing.T) {
		for where, s := range inAnswers {
			if len(s.Enum) > 0 || closed(s) {
				t.Errorf("%s is in an answer and cannot grow: name it X, and have answers refer to an AnyX", where)
			}
		}
	})
	t.Run("requests are strict", func(t *testing.T) {
		for where, s := range inRequests {
			if len(s.AnyOf) > 0 || len(s.Properties) > 0 && !closed(s) {
				t.Errorf("%s is in a request, and takes what is unknown", where)
			}
		}
	})
	t.Run("no field of a request has a default", func(t *testing.T) {
		for where, s := range inRequests {
			for name, field := range s.Properties {
				if field.Value.Default != nil {
					t.Errorf("openapi-typescript would require %s.%s: give its default in its description", where, name)
				}
			}
		}
	})
	t.Run("schemas that share a Go type have the same fields", func(t *testing.T) {
		schemas := document.Components.Schemas
		twins := map[string]string{"NewSkills": "Skills", "NewRating": "Rating"}
		for name := range schemas {
			if known, ok := strings.CutPrefix(name, "Any"); ok {
				twins[name] = known
			}
		}
		for name, known := range twins {
			twin, s := schemas[name].Value, schemas[known].Value
			wantEqual(t, "the fields of "+name, slices.Sorted(maps.Keys(twin.Properties)), slices.Sorted(maps.Keys(s.Properties)))
			wantEqual(t, "the required fields of "+name, twin.Required, s.Required)
		}
	})
}

func TestLaterAnswersFitTheContractButNotTheHarness(t *testing.T) {
	t.Parallel()
	served, err := openapi3.NewLoader().LoadFromData([]byte(apitest.Start(t).As("").Get("/openapi.json").Body))
	if err != nil {
		t.Fatal(err)
	}
	type object = map[string]any
	for name, c := range map[string]struct {
		schema, field string
		later         any
	}{
		"a problem code":      {"Problem", "code", "table_flipped"},
		"a ruleset":           {"Campaign", "ruleset", "d20"},
		"an event type":       {"Event", "type", "bet.placed"},
		"a skill":             {"Character", "skills", object{"charm": 40.0}},
		"a field of a rating": {"Seat", "skills", object{"cool": object{"characteristic": 3.0, "ranks": 2.0, "career": true}}},
		"a field of a spend":  {"PotOpenSeat", "spends", []any{object{"symbol": "threat", "count": 1.0, "note": "x"}}},
	} {
		t.Run(name, func(t *testing.T) {
			check := func(document *openapi3.T) error {
				return document.Components.Schemas[c.schema].Value.Properties[c.field].Value.VisitJSON(c.later)
			}
			if err := check(served); err != nil {
				t.Errorf("the contract refuses it: %v", err)
			}
			if check(apitest.Contract()) == nil {
				t.Error("the harness would let this release answer with it")
			}
		})
	}
}
