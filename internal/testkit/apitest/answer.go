package apitest

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/tidwall/gjson"
)

// Answer is what a request got. Its methods take gjson paths, such as
// "seats.0.net" or "seats.#.status".
type Answer struct {
	Status int
	Header http.Header
	Body   string
	JSON   gjson.Result

	t       testing.TB
	request string
}

// OK stops the test unless the request succeeded.
func (a *Answer) OK() *Answer {
	a.t.Helper()
	if a.Status >= http.StatusMultipleChoices {
		a.t.Fatalf("%s: got %d %s", a.request, a.Status, a.Body)
	}
	return a
}

// Refused fails the test unless the request got a problem with this status and code.
func (a *Answer) Refused(status int, code string) *Answer {
	a.t.Helper()
	if a.Status != status || a.JSON.Get("code").Str != code {
		a.t.Errorf("%s: got %d %.500s, want %d %s", a.request, a.Status, a.Body, status, code)
	}
	return a
}

// Want fails the test unless the value at a path equals some JSON, or with "", is left out.
func (a *Answer) Want(path, wantJSON string) *Answer {
	a.t.Helper()
	found := a.JSON.Get(path)
	if wantJSON == "" || !found.Exists() {
		if found.Raw != wantJSON {
			a.t.Errorf("%s: %s is %q, want %q", a.request, path, found.Raw, wantJSON)
		}
		return a
	}
	var want any
	must(a.t, json.Unmarshal([]byte(wantJSON), &want))
	if diff := cmp.Diff(want, found.Value()); diff != "" {
		a.t.Errorf("%s: %s (-want +got):\n%s", a.request, path, diff)
	}
	return a
}

// Text returns the string at a path, which must be there.
func (a *Answer) Text(path string) string {
	a.t.Helper()
	return a.need(path).String()
}

// Int returns the number at a path, which must be there.
func (a *Answer) Int(path string) int {
	a.t.Helper()
	return int(a.need(path).Int())
}

func (a *Answer) need(path string) gjson.Result {
	a.t.Helper()
	found := a.JSON.Get(path)
	if !found.Exists() {
		a.t.Fatalf("%s: there is no %s in %.1000s", a.request, path, a.Body)
	}
	return found
}
