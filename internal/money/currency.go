package money

// Currency says how a campaign's amounts are written.
type Currency struct {
	Name   string
	Symbol string
	// Decimals is how many digits of an amount stand after the point.
	Decimals int
}

// Coins is the currency of a campaign that names none.
var Coins = Currency{Name: "coins"}
