package httpapi_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestDocsAndHealthNeedNoToken(t *testing.T) {
	t.Parallel()
	stranger := apitest.Start(t).As("")
	stranger.Get("/healthz").Want("status", `"ok"`)
	stranger.Get("/readyz").Want("status", `"ok"`)

	served, err := openapi3.NewLoader().LoadFromData([]byte(stranger.Get("/openapi.json").Body))
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, "the paths served", served.Paths.InMatchingOrder(), sourceContract(t).Paths.InMatchingOrder())

	page := stranger.Get("/docs").Body
	assets := regexp.MustCompile(`(?:src|href)="([^"]+)"`).FindAllStringSubmatch(page, -1)
	if len(assets) < 2 || !strings.Contains(page, "openapi.json") {
		t.Fatalf("the docs load no script, style or contract:\n%s", page)
	}
	for _, asset := range assets {
		if !strings.HasPrefix(asset[1], "/docs/") {
			t.Errorf("the docs need %s, which this server does not have", asset[1])
		} else if kind := stranger.Get(asset[1]).Header.Get("Content-Type"); strings.Contains(kind, "html") {
			t.Errorf("%s is served as %s", asset[1], kind)
		}
	}
	stranger.Do(http.MethodGet, "/docs/missing.js", "").Refused(404, "not_found")
}

func sourceContract(t *testing.T) *openapi3.T {
	t.Helper()
	document, err := openapi3.NewLoader().LoadFromFile("../../openapi.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return document
}

func TestTheContractDescribesEverything(t *testing.T) {
	t.Parallel()
	document := sourceContract(t)
	// This also holds each example and default to its schema.
	if err := document.Validate(t.Context(), openapi3.EnableExamplesValidation()); err != nil {
		t.Error(err)
	}
	described := func(what, description string) {
		if description == "" {
			t.Errorf("%s has no description", what)
		}
	}
	var fields func(where string, schema *openapi3.SchemaRef)
	fields = func(where string, schema *openapi3.SchemaRef) {
		if schema == nil || schema.Ref != "" {
			return // A named schema is checked under its own name.
		}
		for name, field := range schema.Value.Properties {
			described(where+"."+name, field.Value.Description)
			fields(where+"."+name, field)
		}
		fields(where+"[]", schema.Value.Items)
		for _, part := range schema.Value.AllOf {
			fields(where, part)
		}
	}
	for name, schema := range document.Components.Schemas {
		described(name, schema.Value.Description)
		fields(name, schema)
	}
	for pattern, item := range document.Paths.Map() {
		for _, param := range item.Parameters {
			described(pattern+" "+param.Value.Name, param.Value.Description)
		}
		for _, op := range item.Operations() {
			described(op.OperationID, op.Description)
			for _, param := range op.Parameters {
				described(op.OperationID+" "+param.Value.Name, param.Value.Description)
			}
			if op.RequestBody != nil && op.RequestBody.Value.Content["application/json"] != nil {
				fields(op.OperationID, op.RequestBody.Value.Content["application/json"].Schema)
			}
			for _, response := range op.Responses.Map() {
				for _, content := range response.Value.Content {
					fields(op.OperationID, content.Schema)
				}
			}
		}
	}
}
