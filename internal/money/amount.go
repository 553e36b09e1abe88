// Package money does exact arithmetic on whole amounts.
package money

// Amount is a whole number of a campaign's smallest unit.
type Amount = int64

const (
	// MaxAmount is the largest single amount that a request may contain.
	MaxAmount Amount = 1e9
	// MaxBalance is the most that an account may hold or owe. It leaves every
	// balance exact in a JavaScript number.
	MaxBalance Amount = 1e15
)

// Split divides a total evenly into parts. The first parts each get one unit of the remainder.
func Split(total Amount, parts int) []Amount {
	each := total / Amount(parts)
	remainder := total % Amount(parts)
	shares := make([]Amount, parts)
	for i := range shares {
		shares[i] = each
		if Amount(i) < remainder {
			shares[i]++
		}
	}
	return shares
}

// Sum adds amounts up.
func Sum(amounts []Amount) (total Amount) {
	for _, amount := range amounts {
		total += amount
	}
	return total
}

// Abs returns an amount without its sign.
func Abs(a Amount) Amount { return max(a, -a) }
