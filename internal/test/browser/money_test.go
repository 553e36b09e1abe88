//go:build browser

package browser

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/testkit/apitest"
)

var currencies = map[string]money.Currency{
	"coins":   money.Coins,
	"dollars": {Name: "dollars", NameOne: "dollar", Symbol: "$", Decimals: 2},
	"credits": {Name: "credits", NameOne: "credit"},
	"marks":   {Name: "marks", NameOne: "mark", Decimals: 1},
	"dinars":  {Name: "dinars", Symbol: "KD", Decimals: 3},
	"bits":    {Name: "bits", NameOne: "bit", Decimals: 6},
	"kroner":  {Name: "kroner", Format: "kr.{n}", Decimals: 2},
	"shekels": {Name: "שקלים", NameOne: "שקל"},
	"digits":  {Name: "1920s dollars", Symbol: "C4"},
	"pounds":  {Name: "pence", Denominations: []money.Denomination{{Format: "£{n}", Value: 240}, {Format: "{n}s", Value: 12}, {Format: "{n}d", Value: 1}}},
	"gold":    {Name: "copper", Denominations: []money.Denomination{{Format: "{n} gp", Value: 100}, {Format: "{n} sp", Value: 10}, {Format: "{n} cp", Value: 1}}},
	"electrum": {Name: "copper", Denominations: []money.Denomination{
		{Format: "{n} pp", Value: 1000, Unwritten: true},
		{Format: "{n} gp", Value: 100},
		{Format: "{n} ep", Value: 50, Unwritten: true},
		{Format: "{n} sp", Value: 10},
		{Format: "{n} cp", Value: 1},
	}},
	"kinka":    {Name: "銅貨", Denominations: []money.Denomination{{Format: "金貨{n}枚", Value: 100}, {Format: "銅貨{n}枚", Value: 1}}},
	"unmarked": {Name: "mils", Denominations: []money.Denomination{{Format: "£{n}", Value: 1000}, {Format: "{n}", Value: 1}}},
	"cased":    {Name: "motes", Denominations: []money.Denomination{{Format: "{n}M", Value: 50}, {Format: "{n}m", Value: 1}}},
}

// withMoney runs a script that has the screen's `money`, and `read`, which gives an amount or a complaint as text.
func withMoney[T any](b *tab, tag, currency, script string, input any) T {
	b.t.Helper()
	c := currencies[currency]
	denominations := []map[string]any{}
	for _, d := range c.Denominations {
		denominations = append(denominations, map[string]any{"format": d.Format, "value": d.Value, "written": !d.Unwritten})
	}
	args, err := json.Marshal([]any{tag, input, map[string]any{
		"name": c.Name, "name_one": c.NameOne, "symbol": c.Symbol,
		"format": c.Format, "decimals": c.Decimals, "denominations": denominations,
	}})
	if err != nil {
		b.t.Fatal(err)
	}
	return eval[T](b, fmt.Sprintf(`(async ([tag, input, currency]) => {
		const [{Money}, i18n] = await Promise.all([import("/screen/money/money.js"), import("/screen/language/i18n.js")]);
		i18n.setLanguage(await i18n.loadLanguage(tag));
		const money = new Money(currency, i18n.language);
		const read = text => { try { return String(money.parse(text)) } catch (e) { return e.readings ? "? " + e.readings.join(" | ") : e.message } };
		return %s;
	})(%s)`, script, args))
}

// evenSpaces makes spaces of any width alike.
func evenSpaces(text string) string { return regexp.MustCompile(`\p{Zs}`).ReplaceAllString(text, " ") }

func TestTheScreenWritesMoneyAsTheServerDoesAndReadsItBack(t *testing.T) {
	screen := newTab(t, 800, 600)
	screen.open(apitest.Start(t).URL)
	amounts := []money.Amount{0, 1, -1, 2, 10, 12, 15, 100, 240, 252, 270, 1000, 1250, -125050, 1_000_000, 1_250_000, 1e15, 1<<53 - 1}
	random := rand.New(rand.NewPCG(14, 14))
	for range 40 {
		amounts = append(amounts, random.Int64N(1<<random.IntN(52)))
	}
	for _, tag := range strings.Fields("en en-GB en-IN de de-AT de-CH fr fr-CA fr-BE es es-MX es-AR es-419 ja") {
		t.Run(tag, func(t *testing.T) {
			for name, currency := range currencies {
				got := withMoney[[][3]string](screen.in(t), tag, name, "input.map(n => [money.format(n), read(money.format(n)), read(money.plain(n))])", amounts)
				for i, amount := range amounts {
					want, number := locale.Of(tag).Amount(currency, amount), fmt.Sprint(amount)
					if evenSpaces(got[i][0]) != evenSpaces(want) || got[i][1] != number || got[i][2] != number {
						t.Errorf("%s: %s is written and read back as %q; the server writes %q", name, number, got[i], want)
						break
					}
				}
			}
		})
	}
}

func TestAmountsAreReadAsPeopleTypeThem(t *testing.T) {
	screen := newTab(t, 800, 600)
	screen.open(apitest.Start(t).URL)
	const unreadable = "Type an amount, such as 12.50."
	// "?" is a question, with the readings that it offers.
	for table, cases := range map[string]map[string]string{
		"en dollars": {
			"0.29": "29", "1,250.5": "125050", "1,250": "125000", "$3": "300", "3$": "300", "1 Dollar": "100", ".5": "50", "-2.": "-200",
			"−$2": "-200", "＄１２．５０": "1250", "1 250": "125000", "1.5000": "150",
			"12,50": "? $12.50", "1.250": "? $1.25 | $1,250.00", "1.250,50": "? $1,250.50", "0.005": "The smallest amount is $0.01.",
			"1e3": unreadable, "": unreadable, "-": unreadable, "1 2": unreadable, "€5": unreadable, "1,2,3": unreadable,
			strings.Repeat("9", 20): "That amount is too large.",
		},
		"de dollars":    {"12,50": "1250", "1.250": "125000", "1.250,5 $": "125050", "12.50": "? 12,50 $", "1,250": "? 1.250,00 $ | 1,25 $"},
		"de-AT dollars": {"1.250,50": "125050", "1 250,50": "125050"},
		"fr dollars":    {"1 250,50": "125050", "12,5$": "1250", "1.250": "? 1,25 $ | 1 250,00 $"},
		"en dinars":     {"1.250": "1250", "1,250": "? 1,250.000 KD | 1.250 KD", "2 kd": "2000"},
		"en kroner":     {"kr.50": "5000", "kr 50": "5000", "50 kr": "5000", "50 kroner": "5000"},
		"en coins":      {"1,250": "1250", "1 coin": "1", "1.250": "? 1,250 coins", "1.5": "The smallest amount is 1 coin."},
		"de coins":      {"1 Münze": "1", "1.250 münzen": "1250"},
		"ja coins":      {"１，２５０": "1250", "５コイン": "5"},
		"en pounds": {
			"£1 2s 6d": "270", "£1, 2s, 6d": "270", "£1 6d": "246", "30s": "360", "￡１　２ｓ": "264", "-2s": "-24", "0": "0",
			"5": "? £5 | 5s | 5d", "24": "? £24 | 24s | 24d", "-12": "? -£12 | -12s | -12d", "£1 2": "? £1 2s | £1 2d", "2s 2s": "Type an amount, such as £1 2s 3d.",
		},
		"en gold":     {"3gp 5sp": "350", "3GP5SP": "350", "5 sp 3 gp": "350", "1.5gp": "The smallest amount is 1 cp.", "1,200 gp": "120000", "1.200 gp": "? 1,200 gp"},
		"en electrum": {"2pp 1 ep": "2050", "5": "? 5 gp | 5 sp | 5 cp", "lots": "Type an amount, such as 1 gp 2 sp 3 cp."},
		"fr pounds":   {"£1 250": "300000", "£1 250d": "490"},
		"ja kinka":    {"金貨３枚銅貨５枚": "305", "金貨3": "300", "3": "? 金貨3枚 | 銅貨3枚"},
	} {
		t.Run(table, func(t *testing.T) {
			tag, currency, _ := strings.Cut(table, " ")
			for typed, want := range cases {
				if got := withMoney[string](screen.in(t), tag, currency, "read(input)", typed); evenSpaces(got) != want {
					t.Errorf("%q is read as %q, want %q", typed, got, want)
				}
			}
		})
	}
}

func TestMoneyIsChosenInTheSettings(t *testing.T) {
	server := apitest.Start(t)
	api := server.Campaign()
	harvey := api.Character("Harvey", 270)
	gm := visit(t, server.URL, api.Token, 1200)
	gm.press("Links & settings")
	gm.choose("Money", "Pounds")
	gm.sees("a purse of $1,254 will read as £5 4s 6d")
	gm.look("new-money")
	gm.press("Save")
	gm.sees("As it is")
	gm.open(server.URL + "/#/characters/" + harvey)
	gm.sees("£1 2s 6d")

	gm.fill("Amount", "5\r")
	gm.complainsAt("Amount", "Do you mean £5, 5s, or 5d?")
	gm.look("readings")
	gm.press("5s", "Put it")
	gm.sees("£1 7s 6d")

	gm.press("Links & settings")
	gm.choose("Money", "Your own")
	gm.press("Add a denomination")
	gm.fillIn("4", "Denomination", "{n} guineas", "Worth", "252")
	gm.look("own-money")
	gm.press("Save")
	gm.sees("Written as 4 guineas £1 6d")
	gm.choose("Money", "Credits")
	gm.choose("Language", "Français")
	gm.press("Save")
	gm.sees("Enregistrer")
	api.Get("/v1/me").Want("campaign.[locale,currency]", `["fr", {"name": "crédits", "name_one": "crédit", "decimals": 0}]`)
}
