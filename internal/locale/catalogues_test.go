package locale_test

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/fault"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

// messages returns a catalogue's, but for the ordinals, whose forms differ by language.
func messages(t *testing.T, tag string) map[string]gjson.Result {
	all := map[string]gjson.Result{}
	subjects, err := filepath.Glob("catalogues/" + tag + "/*.json")
	gt.OK(t, err)
	for _, subject := range subjects {
		text, err := os.ReadFile(subject)
		gt.OK(t, err)
		for key, message := range gjson.ParseBytes(text).ForEach {
			if all[key.Str].Exists() {
				t.Errorf("%s has %s twice", tag, key)
			}
			if !strings.HasPrefix(key.Str, "ordinal.") {
				all[key.Str] = message
			}
		}
	}
	if len(all) == 0 {
		t.Fatalf("%s has no messages", tag)
	}
	return all
}

func placeholders(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{\w*\}`).FindAllString(text, -1))))
}

func TestEveryCatalogueHasEveryMessageAndPlaceholder(t *testing.T) {
	english := messages(t, "en")
	for _, tag := range locale.Languages {
		t.Run(tag, func(t *testing.T) {
			translated, l := messages(t, tag), locale.Of(tag)
			gt.Equal(t, "the keys", slices.Sorted(maps.Keys(translated)), slices.Sorted(maps.Keys(english)))
			hasSingular := l.Amount(money.Currency{Name: "many", NameOne: "one"}, 1) != l.Amount(money.Currency{Name: "many"}, 1)
			for key, message := range translated {
				original, forms := english[key], map[string]gjson.Result{"other": message}
				if message.IsObject() {
					forms = message.Map()
				}
				if original.IsObject() {
					if original = original.Get("other"); hasSingular && forms["one"].Str == "" {
						t.Errorf("%s lacks its singular", key)
					}
				}
				if forms["other"].Str == "" {
					t.Errorf("%s is empty", key)
				}
				for form, text := range forms {
					got, want := placeholders(text.Str), placeholders(original.Str)
					if form != "other" && !slices.Contains(got, "{count}") { // "one" may be written as a word.
						want = slices.DeleteFunc(want, func(name string) bool { return name == "{count}" })
					}
					if !slices.Equal(got, want) {
						t.Errorf("%s (%s) has %v, want %v", key, form, got, want)
					}
				}
			}
			for place := 1; place <= 1000; place++ {
				if ordinal := l.Ordinal(place); strings.Contains(ordinal, "{") {
					t.Fatalf("place %d is %s", place, ordinal)
				}
			}
		})
	}
}

func TestTags(t *testing.T) {
	for typed, want := range map[string]string{"de": "de", "de-AT": "de-AT", "de_at": "de-AT", " FR ": "fr", "es-419": "es-419", "ja-Jpan-JP": "ja-JP", "en-u-nu-arab": "en"} { //nolint:gocritic // The spaces are typed too.
		l, err := locale.For(typed)
		gt.OK(t, err)
		gt.Equal(t, typed, l.Tag(), want)
	}
	for _, typed := range []string{"", "it", "und", "Deutsch", "jp", "de--AT", "x-de"} {
		_, err := locale.For(typed)
		if gt.Refused(t, err, fault.InvalidRequest, ""); !strings.Contains(err.Error(), "de, en, es, fr, ja") {
			t.Errorf("%q: the refusal does not list the languages: %v", typed, err)
		}
	}
}

func TestEachLanguageHasItsOwnWays(t *testing.T) {
	dollars, thalers := money.Currency{Name: "dollars", Symbol: "$", Decimals: 2}, money.Currency{Name: "thalers", NameOne: "thaler"}
	for tag, want := range map[string]string{
		"en":    "1st 2nd|a, b and c|$12,345.60|1 coin|1,000,000 coins|0 thalers|1 thaler|Special Extreme",
		"de":    "1. 2.|a, b und c|12.345,60 $|1 Münze|1.000.000 Münzen|0 thalers|1 thaler|Spezial Extrem",
		"de-CH": "1. 2.|a, b und c|12’345.60 $|1 Münze|1’000’000 Münzen|0 thalers|1 thaler|Spezial Extrem",
		"fr":    "1re 2e|a, b et c|12\u00a0345,60 $|1 pièce|1\u00a0000\u00a0000 pièces|0 thaler|1 thaler|Spécial Extrême",
		"es":    "1.º 2.º|a, b y c|12.345,60 $|1 moneda|1.000.000 monedas|0 thalers|1 thaler|Especial Extremo",
		"ja":    "1位 2位|a、b、c|$12,345.60|1コイン|1,000,000コイン|0thalers|1thalers|スペシャル イクストリーム",
	} {
		l := locale.Of(tag)
		gt.Equal(t, tag, strings.Join([]string{
			l.Ordinal(1) + " " + l.Ordinal(2), l.List([]string{"a", "b", "c"}), l.Amount(dollars, 1234560),
			l.Amount(money.Coins, 1), l.Amount(money.Coins, 1e6), l.Amount(thalers, 0), l.Amount(thalers, 1),
			l.Level(ruleset.CoC6, dice.Special) + " " + l.Level(ruleset.CoC7, dice.Special),
		}, "|"), want)
	}
}

func TestFormatsAndDenominations(t *testing.T) {
	sterling := money.Currency{Name: "pence", Denominations: []money.Denomination{{Format: "£{n}", Value: 240}, {Format: "{n}s", Value: 12}, {Format: "{n}d", Value: 1}}}
	for amount, want := range map[money.Amount]string{270: "£1 2s 6d", 252: "£1 1s", 241: "£1 1d", 0: "0d", -13: "-1s 1d", 240_000: "£1,000"} {
		gt.Equal(t, "in denominations", locale.English.Amount(sterling, amount), want)
	}
	gt.Equal(t, "by a format", locale.Of("de").Amount(money.Currency{Name: "kroner", Symbol: "kr.", Format: "{n} kr."}, -1000), "-1.000 kr.")
	gt.Equal(t, "with decimals", locale.English.Amount(money.Currency{Name: "dollars", NameOne: "dollar", Decimals: 2}, 100), "1.00 dollars")
	gt.Equal(t, "a large amount", locale.English.Amount(money.Currency{Name: "dollars", NameOne: "dollar"}, 1e12+1), "1,000,000,000,001 dollars")
}

func TestOnlyTextThatCouldReorderASentenceIsIsolated(t *testing.T) {
	for name, want := range map[string]string{
		"Lin Wei (林伟)": "Lin Wei (林伟)", "ليلى": "\u2068ليلى\u2069", "Dov דב 2": "\u2068Dov דב 2\u2069",
		"a\u202eb": "\u2068a\u202eb\u2069", "\u2069דב\u2067": "\u2068דב\u2069",
	} {
		gt.Equal(t, name, locale.Isolate(name), want)
	}
}
