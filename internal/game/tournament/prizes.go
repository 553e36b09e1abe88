package tournament

import (
	"cmp"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/money"
)

// Prizes say how the money is divided.
type Prizes struct {
	// Shares are each place's part of the prize pool, first place first.
	Shares   []money.Fraction `json:"shares"`
	HouseCut money.Fraction   `json:"house_cut"`
	// Added is money put up from outside, on top of the buy-ins.
	Added money.Amount `json:"added,omitempty"`
	// Amounts are fixed prizes that replace the shares. Items are prizes other than money. Both are by place.
	Amounts []money.Amount `json:"amounts,omitempty"`
	Items   []string       `json:"items,omitempty"`
	// FinalTable is a sum for each seat that gets there.
	FinalTable money.Amount `json:"final_table,omitempty"`
}

// Places is how many places have a prize of their own.
func (p Prizes) Places() int { return max(len(p.Shares), len(p.Amounts), len(p.Items)) }

// checkPlaces refuses prizes for more places than there are seats.
func (p Prizes) checkPlaces(seats int) error {
	if seats >= p.Places() {
		return nil
	}
	field := "items"
	if len(p.Shares) > seats {
		field = "shares"
	} else if len(p.Amounts) > seats {
		field = "amounts"
	}
	return fault.New(fault.InvalidPrizes, "There are prizes for %d places, and %d seats. Pay fewer places.",
		p.Places(), seats).At("/prizes/" + field)
}

// PrizesInput are prizes as people write them.
type PrizesInput struct {
	Shares, Items     []string
	HouseCut          string
	Amounts           []money.Amount
	Added, FinalTable money.Amount
}

// Parse reads the prizes. With no shares or amounts the winner takes all, and with no cut the house takes nothing.
func (in PrizesInput) Parse() (Prizes, error) {
	cut, err := parseShare(cmp.Or(in.HouseCut, "0"))
	switch {
	case len(in.Amounts) > 0 && (len(in.Shares) > 0 || cut.Num > 0):
		return Prizes{}, fault.New(fault.InvalidPrizes,
			"With fixed amounts the house keeps whatever is left. Leave out shares and house_cut.").At("/prizes/amounts")
	case err != nil:
		return Prizes{}, fault.PrefixPointer(err, "/prizes/house_cut")
	case len(in.Amounts) == 0 && len(in.Shares) == 0:
		in.Shares = []string{"1"}
	}
	prizes := Prizes{HouseCut: cut, Added: in.Added, Amounts: in.Amounts, FinalTable: in.FinalTable}
	for i, text := range in.Shares {
		share, err := parseShare(text)
		if err != nil {
			return Prizes{}, fault.PrefixPointer(err, "/prizes/shares/%d", i)
		}
		prizes.Shares = append(prizes.Shares, share)
	}
	if money.CompareToWhole(prizes.Shares) > 0 {
		return Prizes{}, fault.New(fault.InvalidPrizes,
			"The shares add up to more than the whole prize pool. Make them add up to 1 or less.").At("/prizes/shares")
	}
	// A blank item keeps its place in the list, unless no item follows it.
	for place, item := range in.Items {
		item = strings.TrimSpace(item)
		if item != "" {
			blanks := make([]string, place-len(prizes.Items))
			prizes.Items = slices.Concat(prizes.Items, blanks, []string{item})
		}
	}
	return prizes, nil
}

func parseShare(text string) (money.Fraction, error) {
	share, err := money.ParseShare(text)
	if err != nil {
		return share, fault.New(fault.InvalidPrizes, "%q is not a share: %v.", text, err)
	}
	return share, nil
}
