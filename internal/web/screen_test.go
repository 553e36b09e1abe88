package web_test

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/ruleset"
	"github.com/croupier/croupier/internal/web"
)

func TestTheScreenAndTheCatalogueHaveTheSameMessages(t *testing.T) {
	files, err := web.Screen()
	if err != nil {
		t.Fatal(err)
	}
	var all strings.Builder
	for path, file := range files {
		if strings.HasSuffix(path, ".js") && !strings.Contains(path, "vendored") {
			all.Write(file.Body)
		}
	}
	scripts := all.String()
	contract, err := os.ReadFile("../../openapi.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var catalogue map[string]any
	if err := json.Unmarshal(locale.Catalogues["en"], &catalogue); err != nil {
		t.Fatal(err)
	}

	t.Run("none is missing", func(t *testing.T) {
		for _, use := range regexp.MustCompile(`"(screen\.[\w.]+)"|\bt\("([\w.]+)"`).FindAllStringSubmatch(scripts, -1) {
			if key := use[1] + use[2]; catalogue[key] == nil {
				t.Errorf("en.json lacks %s", key)
			}
		}
		for _, use := range regexp.MustCompile("`(screen\\.[\\w.]+)\\$").FindAllStringSubmatch(scripts, -1) {
			if !strings.Contains(string(locale.Catalogues["en"]), `"`+use[1]) {
				t.Errorf("en.json has nothing under %s", use[1])
			}
		}
	})
	t.Run("none is unused", func(t *testing.T) {
		for key := range catalogue {
			// A ruleset's own wording is used wherever the usual one is.
			dot := strings.LastIndex(key, ".") + 1
			if variant := key[dot:]; catalogue[key[:max(0, dot-1)]] != nil && (variant == "checks" || ruleset.Name(variant).Known()) {
				continue
			}
			if !strings.HasPrefix(key, "screen.") || strings.Contains(scripts, `"`+key+`"`) {
				continue
			}
			// A key that is put together ends in a word of the scripts' or a value of the API's.
			word := regexp.MustCompile(`\b` + key[dot:] + `\b`)
			start := key[:dot]
			if strings.HasPrefix(key, "screen.problem.") {
				start = "screen.problem." // A code may be followed by a field.
			}
			if known := word.Match(contract) || word.MatchString(scripts); !known || !strings.Contains(scripts, "`"+start+"${") {
				t.Errorf("no script uses %s", key)
			}
		}
	})
}
