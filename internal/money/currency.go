package money

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/croupier/croupier/internal/fault"
)

// Number is the placeholder for the number in a format.
const Number = "{n}"

// Currency says how a campaign's amounts are written: in its denominations if
// it has any, else by its format, else with its symbol, else with its name.
type Currency struct {
	// NameOne is the singular of Name, if that differs.
	Name, NameOne  string
	Symbol, Format string
	// Decimals is the number of digits after the decimal point.
	Decimals int
	// Denominations run from the largest down to the one of value 1.
	Denominations []Denomination
}

// Denomination is a coin that is worth Value times the smallest unit.
type Denomination struct {
	Format string `json:"format"`
	Value  Amount `json:"value"`
	// Unwritten coins are understood when typed, and never used in writing.
	Unwritten bool `json:"unwritten,omitempty"`
}

// Coins is the currency of a campaign that names none.
var Coins = Currency{Name: "coins"}

// Equal reports whether two checked currencies are the same.
func (c Currency) Equal(other Currency) bool { return reflect.DeepEqual(c, other) }

// Normalize validates the currency, and returns it with its denominations sorted.
// A currency is valid if every amount can be formatted in it and parsed back.
func (c Currency) Normalize() (Currency, error) {
	if c.Format != "" && strings.Count(c.Format, Number) != 1 {
		return c, errFormat(c.Format).At("/format")
	}
	for i, d := range c.Denominations {
		if err := d.validateAgainst(c.Denominations[:i]); err != nil {
			return c, fault.PrefixPointer(err, "/denominations/%d", i)
		}
	}
	c.Denominations = slices.SortedFunc(slices.Values(c.Denominations), func(a, b Denomination) int {
		return cmp.Compare(b.Value, a.Value)
	})
	n := len(c.Denominations)
	switch {
	case n > 0 && c.Denominations[n-1].Value != 1:
		return c, fault.New(fault.InvalidRequest,
			"Amounts are counted in the smallest coin, so one denomination needs the value 1.").At("/denominations")
	case n > 0 && c.Denominations[n-1].Unwritten:
		return c, fault.New(fault.InvalidRequest,
			"The smallest coin must be written, or some amounts could not be.").At("/denominations")
	case n > 0 && c.Decimals > 0:
		return c, fault.New(fault.InvalidRequest,
			"A currency has either denominations or decimals, and this one has %d decimals.", c.Decimals).At("/denominations")
	}
	return c, nil
}

func errFormat(format string) *fault.Error {
	return fault.New(fault.InvalidRequest, `The format %q needs {n}, once, where the number goes, as in "{n} kr.".`, format)
}

// sign is the format without its number, spaces or capitals. A typed amount is matched to a denomination by it.
func (d Denomination) sign() string {
	return strings.ToLower(strings.Join(strings.Fields(strings.Replace(d.Format, Number, "", 1)), ""))
}

func (d Denomination) validateAgainst(others []Denomination) error {
	if strings.Count(d.Format, Number) != 1 {
		return errFormat(d.Format).At("/format")
	}
	if d.sign() == "" || strings.ContainsFunc(d.sign(), unicode.IsDigit) {
		return fault.New(fault.InvalidRequest,
			`A denomination needs a sign or a name beside {n}, without digits, as in "{n}gp".`).At("/format")
	}
	for _, other := range others {
		if other.Value == d.Value {
			return fault.New(fault.InvalidRequest, "Two denominations have the value %d. Keep one.", d.Value).At("/value")
		}
		if other.sign() == d.sign() {
			return fault.New(fault.InvalidRequest,
				"%q and %q could not be told apart when typed. Change one.", other.Format, d.Format).At("/format")
		}
	}
	return nil
}
