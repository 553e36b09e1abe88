//go:build browser

package browser

import (
	"encoding/json"
	"fmt"
	"regexp"
	"testing"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestEveryProblemHasWordsOfItsOwn(t *testing.T) {
	spec, err := api.GetSpec()
	if err != nil {
		t.Fatal(err)
	}
	codes := spec.Components.Schemas["ProblemCode"].Value.Enum
	list, _ := json.Marshal(codes)
	screen := newTab(t, 800, 600)
	screen.open(apitest.Start(t).URL)
	apiTerms := regexp.MustCompile(`[_\[{]|screen\.|DETAIL`)
	for _, tag := range locale.Languages {
		t.Run(tag, func(t *testing.T) {
			texts := eval[[]string](screen.in(t), fmt.Sprintf(`(async () => {
				const [{Problem}, {problemText}, i18n] = await Promise.all(["/croupier.js", "/screen/language/errors.js", "/screen/language/i18n.js"].map(path => import(path)));
				i18n.setLanguage(await i18n.loadLanguage(%q));
				return %s.map(code => problemText(new Problem({status: 400, code, detail: "DETAIL"})));
			})()`, tag, list))
			said := map[string]any{}
			for i, code := range codes {
				if other, taken := said[texts[i]]; taken || apiTerms.MatchString(texts[i]) {
					t.Errorf("%s is worded as %q (as is %v)", code, texts[i], other)
				}
				said[texts[i]] = code
			}
		})
	}
}

func TestSharesAreReadAsPeopleTypeThem(t *testing.T) {
	screen := newTab(t, 800, 600)
	screen.open(apitest.Start(t).URL)
	// "?" is a question, with the readings that it offers.
	for reader, cases := range map[string]map[string]string{
		"readShares": {
			"50 %, 30 %, 20 %": "50% 30% 20%", "50%; 30%": "50% 30%", "50%,30%,20%": "50% 30% 20%", "50%30%": "50% 30%", "12,5 %": "12.5%",
			"62,5%,37,5%": "62.5% 37.5%", "62.5\u00a0% 37.5\u202f%": "62.5% 37.5%", "５０％、３０％，２０％": "50% 30% 20%", "1/2,1/3,1/6": "1/2 1/3 1/6",
			"2 / 3 ; 1 / 3": "2/3 1/3", "½¼": "1/2 1/4", "100%, 0": "100% 0",
			"50, 30, 20": "? 50%; 30%; 20%", "70,30": "? 70%; 30%", "50 30 20%": "? 50%; 30%; 20%", "0,6 0,4": "? 0.6%; 0.4% | 60%; 40%", "1": "? 1% | 100%",
			"50%, lots": "“lots” is not a share. Type a percentage or a fraction, such as 12.5% or 1/3.",
			",":         "“,” is not a share. Type a percentage or a fraction, such as 12.5% or 1/3.",
		},
		"readShare": {
			"10 %": "10%", "12,5%": "12.5%", "１／１０": "1/10", ".5%": "0.5%", "0": "0", "1": "? 1% | 100%", "10": "? 10%", "0,1": "? 0.1% | 10%",
			"150": "“150%” is more than the whole.", "3/2": "“3/2” is more than the whole.",
			"1.23456%": "“1.23456%” is too fine. Use four decimals at most.",
			"1/0":      "“1/0” is not a share. Type a percentage or a fraction, such as 12.5% or 1/3.",
			"-5%":      "“-5%” is not a share. Type a percentage or a fraction, such as 12.5% or 1/3.",
		},
	} {
		t.Run(reader, func(t *testing.T) {
			for typed, want := range cases {
				got := eval[string](screen.in(t), fmt.Sprintf(`import("/screen/money/shares.js").then(m => [m.%s(%q)].flat().join(" "))
					.catch(e => e.readings ? "? " + e.readings.join(" | ") : e.message)`, reader, typed))
				if got != want {
					t.Errorf("%q is read as %q, want %q", typed, got, want)
				}
			}
		})
	}
}
