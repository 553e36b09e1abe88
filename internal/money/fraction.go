package money

import (
	"cmp"
	"errors"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// Fraction is an exact ratio. Den is above zero.
type Fraction struct {
	Num int64 `json:"num"`
	Den int64 `json:"den"`
}

// Percent returns n hundredths.
func Percent(n int) Fraction { return Fraction{Num: int64(n), Den: 100} }

// Of returns this fraction of an amount, rounded toward zero.
// It avoids computing Num × a, which a large prize pool would overflow.
func (f Fraction) Of(a Amount) Amount {
	return a/f.Den*f.Num + a%f.Den*f.Num/f.Den
}

// Float approximates the fraction.
func (f Fraction) Float() float64 { return float64(f.Num) / float64(f.Den) }

// Within reports whether the fraction has a valid denominator, and lies between low and high, inclusive.
func (f Fraction) Within(low, high int64) bool {
	return f.Den > 0 && f.Den <= maxDenominator && f.Num >= low*f.Den && f.Num <= high*f.Den
}

// String writes the fraction in lowest terms: "1/2", "-1/4" or "4".
func (f Fraction) String() string { return big.NewRat(f.Num, f.Den).RatString() }

var (
	ratioPattern   = regexp.MustCompile(`^(\d+)(?: */ *(\d+))?$`)
	decimalPattern = regexp.MustCompile(`^(\d*)(?:\.(\d+))? *(%?)$`)
)

// maxDenominator keeps Of from overflowing.
const maxDenominator = 1_000_000

var errTooPrecise = errors.New("it is too fine. A fraction's denominator may be 1,000,000 at most, and a percentage may have 4 decimals")

// ParseShare reads a part of a whole, from 0 to 1: "1/3", "12.5%" or "1".
func ParseShare(text string) (Fraction, error) {
	share := parse(text)
	switch {
	// A bare "0.5" could be meant as a half, or as half of one percent.
	case share.Den == 0, strings.Contains(text, ".") && !strings.Contains(text, "%"):
		return Fraction{}, errors.New(`write a fraction such as "1/3", a percentage such as "12.5%", or "1"`)
	case share.Den > maxDenominator:
		return Fraction{}, errTooPrecise
	case share.Num > share.Den:
		return Fraction{}, errors.New(`it is more than the whole, which is "1". A percentage needs its sign, as in "10%"`)
	}
	return share, nil
}

// ParseNumber reads a number with or without a sign: "-1/4", "1.5" or "+150%".
func ParseNumber(text string) (Fraction, error) {
	text = strings.Replace(strings.TrimSpace(text), "−", "-", 1) // Accept the typographic minus sign.
	text, negative := strings.CutPrefix(text, "-")
	if !negative {
		text = strings.TrimPrefix(text, "+")
	}
	number := parse(text)
	switch {
	case number.Den == 0:
		return Fraction{}, errors.New(`write a fraction such as "-1/4", a decimal such as "1.5", or a percentage such as "150%"`)
	case number.Den > maxDenominator:
		return Fraction{}, errTooPrecise
	case negative:
		number.Num = -number.Num
	}
	return number, nil
}

// parse reads a ratio, a decimal or a percentage. For anything else, Den is zero.
func parse(text string) Fraction {
	text = strings.TrimSpace(text)
	ratio := ratioPattern.FindStringSubmatch(text)
	if ratio != nil {
		return Fraction{Num: parseDigits(ratio[1]), Den: parseDigits(cmp.Or(ratio[2], "1"))}
	}
	decimal := decimalPattern.FindStringSubmatch(text)
	if decimal == nil {
		return Fraction{}
	}
	whole, decimals, percentSign := decimal[1], decimal[2], decimal[3]
	if whole == "" && decimals == "" {
		return Fraction{}
	}
	places := len(decimals)
	if percentSign != "" {
		places += 2
	}
	return Fraction{Num: parseDigits(whole + decimals), Den: parseDigits("1" + strings.Repeat("0", places))}
}

// parseDigits parses a string of digits. It returns math.MaxInt64 if they overflow.
func parseDigits(text string) int64 {
	n, _ := strconv.ParseInt(text, 10, 64)
	return n
}

// CompareToWhole returns -1, 0 or +1 as the shares add up to less than 1,
// exactly 1, or more.
func CompareToWhole(shares []Fraction) int {
	// big.Rat would reduce the sum at every step, which is slow.
	num := big.NewInt(0)
	den := big.NewInt(1)
	term := new(big.Int)
	for _, share := range shares {
		num.Mul(num, big.NewInt(share.Den))
		num.Add(num, term.Mul(den, big.NewInt(share.Num)))
		den.Mul(den, big.NewInt(share.Den))
	}
	return num.Cmp(den)
}
