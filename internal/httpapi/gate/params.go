package gate

import (
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/go-chi/chi/v5"

	"github.com/croupier/croupier/internal/fault"
)

// checkParams validates a request's path, query and headers against the contract.
func checkParams(r *http.Request, op *operation) error {
	route := chi.RouteContext(r.Context()).URLParams
	for i, value := range route.Values {
		if route.Keys[i] == "seat" && !isNumber(value) {
			return fault.New(fault.NotFound, "There is no such seat. A path names a seat by its number, from 1.")
		}
		if value == "" || strings.ContainsFunc(value, notInID) {
			return fault.New(fault.NotFound, "Nothing has that id. Ids hold only letters, digits and underscores.")
		}
	}
	query, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil && !op.lenient {
		return fault.New(fault.MalformedRequest,
			"The query cannot be read. Join parameters with &, and percent-encode their values.")
	}
	if err := checkKnown(query, op); err != nil {
		return err
	}
	for _, param := range op.params {
		values := query[param.Name]
		if param.In == openapi3.ParameterInHeader {
			values = r.Header.Values(param.Name)
		}
		if err := checkParam(param, values); err != nil {
			return err
		}
	}
	return nil
}

func isNumber(text string) bool {
	_, err := strconv.ParseInt(text, 10, 32)
	return err == nil
}

func notInID(r rune) bool {
	return r != '_' && (r < '0' || r > '9') && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z')
}

// checkKnown refuses an unknown parameter, since a misspelt filter would
// otherwise quietly return everything.
func checkKnown(query url.Values, op *operation) error {
	if len(query) == 0 {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		if op.lenient || name == "token" || op.param(openapi3.ParameterInQuery, name) != nil {
			continue
		}
		var known []string
		for _, param := range op.params {
			if param.In == openapi3.ParameterInQuery {
				known = append(known, param.Name)
			}
		}
		return fault.New(fault.InvalidRequest, "%s", unknown("query parameter", name, known))
	}
	return nil
}

func checkParam(param *openapi3.Parameter, values []string) error {
	switch {
	case len(values) == 0 && param.Required:
		return fault.New(fault.InvalidRequest, "The parameter %s is required.", param.Name)
	case len(values) == 0:
		return nil
	case len(values) > 1:
		return fault.New(fault.InvalidRequest, "%s is given more than once. Send one.", param.Name)
	case !utf8.ValidString(values[0]) || strings.ContainsRune(values[0], 0):
		return fault.New(fault.MalformedRequest, "%s must be UTF-8 text, without NUL characters.", param.Name)
	}
	schema, text := param.Schema.Value, values[0]
	var value any = text
	switch {
	case schema.Type.Is("integer"):
		n, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return fault.New(fault.InvalidRequest, "%s must be %s.", param.Name, expected(schema))
		}
		value = float64(n)
	case schema.Type.Is("boolean") && (text == "true" || text == "false"):
		value = text == "true"
	}
	if refusal := validate(schema, value, param.Name); refusal != nil {
		return refusal
	}
	return nil
}
