package bracket

import (
	"bytes"
	"log/slog"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/croupier/croupier/internal/bracket/typeset"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
)

// bareSystem has the fonts of a machine on which none is installed.
func bareSystem() *fontSet {
	return &fontSet{fonts: typeset.Embedded, scanError: func() error { return nil }}
}

func (s *scene) texts() (texts []string) {
	for _, each := range s.shapes {
		if l, ok := each.(label); ok {
			texts = append(texts, l.text)
		}
	}
	return texts
}

func wantText(t *testing.T, s *scene, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !slices.Contains(s.texts(), text) {
			t.Errorf("%q is not among %q", text, s.texts())
		}
	}
}

func TestNamesInAPNGWithoutSystemFonts(t *testing.T) {
	for name, drawn := range map[string]string{
		"Éloïse Müller-Łuk":  "Éloïse Müller-Łuk",
		"E\u0301loi\u0308se": "Éloïse",
		"Ζωή и Пётр":         "Ζωή и Пётр",
		"Nguyễn":             "Nguyễn",
		"प्रिया":             "प्रिया",
		"สมศักดิ์":           "สมศักดิ์",
		"ليلى":               "\u2068ليلى\u2069",
		"דָּוִד":             "\u2068דָּוִד\u2069",
		"Lin Wei (林伟)":       "Lin Wei",
		"林伟 / Lin Wei":       "Lin Wei",
		"Lucky 🎲":            "Lucky",
		"Ann ❤\ufe0f Bo":     "Ann Bo",
		"🎲":                  "Seat 1",
		"李小龙 2":              "Seat 1",
		"a\x01\nb\u202ec":    "a b c",
	} {
		t.Run(name, func(t *testing.T) {
			wantText(t, bareSystem().layOutBracket(newField(t, 2, 6, name).Source, nil), drawn)
		})
	}
	t.Run("names that are left alike are told apart", func(t *testing.T) {
		f := newField(t, 2, 6, "Master 李", "Master 王")
		f.play(tournament.UntilEnd)
		wantText(t, bareSystem().layOutBracket(f.Source, nil), "Master (seat 1)", "Master (seat 2)")
	})
}

func TestMoneyThatNoFontHas(t *testing.T) {
	ryo := []money.Denomination{{Format: "{n}両", Value: 16}, {Format: "{n}朱", Value: 1}}
	for drawn, currency := range map[string]money.Currency{
		"100 yen":   {Name: "yen", Symbol: "円"},
		"100 shu":   {Name: "shu", Denominations: ryo},
		"100 coins": {Name: "朱", Denominations: ryo},
		"¥100":      {Name: "円", Symbol: "¥"},
	} {
		f := newField(t, 2, 6)
		f.Currency = currency
		wantText(t, bareSystem().layOutBracket(f.Source, nil), drawn)
	}
}

func TestALanguageThatNoFontHasIsDrawnInEnglish(t *testing.T) {
	f := newField(t, 2, 6, "花子")
	f.Name, f.Locale = "大会", locale.Of("ja")
	wantText(t, bareSystem().layOutBracket(f.Source, nil), "Tournament", "Seat 1", "Round 1")
	wantText(t, bareSystem().layOut(f.Locale, nil, layOutMissing), "Nothing is shared at this link")
	// An SVG's viewer has fonts of their own.
	wantText(t, layOut(f.Source), "大会", "花子", "第1ラウンド")
}

func TestTheLogSaysOnceWhatToInstall(t *testing.T) {
	var written bytes.Buffer
	fonts, log := bareSystem(), slog.New(slog.NewTextHandler(&written, nil))
	fonts.layOutBracket(newField(t, 3, 6, "Łucja", "ليلى").Source, log)
	want(t, "the log, with nothing missing", written.String(), "")

	source := newField(t, 5, 6, "林伟", "김민준", "Lucky 🎲", "கவிதா", "ليلى").Source
	var draws sync.WaitGroup
	for range 4 {
		draws.Go(func() {
			if _, err := fonts.layOutBracket(source, log).asPNG(Light, 1.0/16); err != nil {
				t.Error(err)
			}
		})
	}
	draws.Wait()
	packages := regexp.MustCompile(`fonts-noto-\S+`).FindAllString(written.String(), -1)
	slices.Sort(packages)
	want(t, "the packages", strings.Join(packages, " "), "fonts-noto-cjk fonts-noto-color-emoji fonts-noto-core")
}
