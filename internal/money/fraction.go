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

// Of returns this fraction of an amount, cut toward zero. The product
// Num × a is never formed, since a large prize pool would overflow it.
func (f Fraction) Of(a Amount) Amount {
	return a/f.Den*f.Num + a%f.Den*f.Num/f.Den
}

// Float is the fraction, as nearly as a float has it.
func (f Fraction) Float() float64 { return float64(f.Num) / float64(f.Den) }

// Within reports whether the fraction is one that could have been parsed, and lies between two whole numbers.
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

var errTooFine = errors.New("it is too fine. A fraction's denominator may be 1,000,000 at most, and a percentage may have 4 decimals")

// ParseShare reads a part of a whole, from none to all of it: "1/3", "12.5%" or "1".
func ParseShare(text string) (Fraction, error) {
	share := parse(text)
	switch {
	// A bare "0.5" could be meant as a half, or as half of one percent.
	case share.Den == 0, strings.Contains(text, ".") && !strings.Contains(text, "%"):
		return Fraction{}, errors.New(`write a fraction such as "1/3", a percentage such as "12.5%", or "1"`)
	case share.Den > maxDenominator:
		return Fraction{}, errTooFine
	case share.Num > share.Den:
		return Fraction{}, errors.New(`it is more than the whole, which is "1". A percentage needs its sign, as in "10%"`)
	}
	return share, nil
}

// ParseNumber reads a number with or without a sign: "-1/4", "1.5" or "+150%".
func ParseNumber(text string) (Fraction, error) {
	text, negative := strings.CutPrefix(strings.Replace(strings.TrimSpace(text), "−", "-", 1), "-")
	if !negative {
		text = strings.TrimPrefix(text, "+")
	}
	number := parse(text)
	switch {
	case number.Den == 0:
		return Fraction{}, errors.New(`write a fraction such as "-1/4", a decimal such as "1.5", or a percentage such as "150%"`)
	case number.Den > maxDenominator:
		return Fraction{}, errTooFine
	case negative:
		number.Num = -number.Num
	}
	return number, nil
}

// parse reads a ratio, a decimal or a percentage. For anything else, Den is zero.
func parse(text string) Fraction {
	text = strings.TrimSpace(text)
	if m := ratioPattern.FindStringSubmatch(text); m != nil {
		return Fraction{Num: digits(m[1]), Den: digits(cmp.Or(m[2], "1"))}
	}
	if m := decimalPattern.FindStringSubmatch(text); m != nil && m[1]+m[2] != "" {
		return Fraction{Num: digits(m[1] + m[2]), Den: digits("1" + strings.Repeat("0", len(m[2])+2*len(m[3])))}
	}
	return Fraction{}
}

// digits reads what the patterns above matched, or if that is too large, the largest number there is.
func digits(text string) int64 {
	n, _ := strconv.ParseInt(text, 10, 64)
	return n
}

// CompareToWhole returns -1, 0 or +1 as the shares add up to less than 1,
// exactly 1, or more.
func CompareToWhole(shares []Fraction) int {
	// Left unreduced: a greatest common divisor at each step is the slow part.
	num, den, term := big.NewInt(0), big.NewInt(1), new(big.Int)
	for _, share := range shares {
		num.Mul(num, big.NewInt(share.Den))
		num.Add(num, term.Mul(den, big.NewInt(share.Num)))
		den.Mul(den, big.NewInt(share.Den))
	}
	return num.Cmp(den)
}
