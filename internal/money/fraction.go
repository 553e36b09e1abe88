package money

import (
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

// String writes the fraction in lowest terms: "1/2", "-1/4" or "4".
func (f Fraction) String() string { return big.NewRat(f.Num, f.Den).RatString() }

var (
	ratioPattern   = regexp.MustCompile(`^(\d+)(?: */ *(\d+))?$`)
	percentPattern = regexp.MustCompile(`^(\d+)(?:\.(\d+))? *%$`)
)

// maxDenominator keeps Of from overflowing.
const maxDenominator = 1_000_000

// ParseShare reads a part of a whole, from none to all of it: "1/3", "12.5%" or "1".
func ParseShare(text string) (Fraction, error) {
	text = strings.TrimSpace(text)
	var share Fraction
	if m := ratioPattern.FindStringSubmatch(text); m != nil {
		share = Fraction{Num: digits(m[1]), Den: 1}
		if m[2] != "" {
			share.Den = digits(m[2])
		}
	} else if m := percentPattern.FindStringSubmatch(text); m != nil {
		share = Fraction{Num: digits(m[1] + m[2]), Den: digits("100" + strings.Repeat("0", len(m[2])))}
	}
	switch {
	case share.Den == 0:
		return Fraction{}, errors.New(`write a fraction such as "1/3", a percentage such as "12.5%", or "1"`)
	case share.Den > maxDenominator:
		return Fraction{}, errors.New("it is too fine. A fraction's denominator may be 1,000,000 at most, and a percentage may have 4 decimals")
	case share.Num > share.Den:
		return Fraction{}, errors.New(`it is more than the whole, which is "1". A percentage needs its sign, as in "10%"`)
	}
	return share, nil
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
