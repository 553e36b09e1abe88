// Package budget shares out something scarce, such as memory or streams, so that
// neither one token nor one campaign can leave the others without.
package budget

import (
	"errors"
	"sync"
)

// The errors say which limit was reached.
var (
	ErrHolder   = errors.New("the holder's limit is reached")
	ErrCampaign = errors.New("the campaign's limit is reached")
	ErrTotal    = errors.New("the server's limit is reached")
)

// Limits are the most that may be held. The last eighth of a campaign's limit,
// and of the total, is kept for holders within a 64th of their own, so that a
// few busy ones cannot shut out the quiet ones.
type Limits struct{ Holder, Campaign, Total int }

// Holder is a token, a share link or an address, and the campaign that it counts against.
type Holder struct{ Campaign, ID string }

// Budget counts what is held.
type Budget struct {
	limits Limits

	mu        sync.Mutex
	holders   map[Holder]int
	campaigns map[string]int
	total     int
	shares    map[share]int
}

type share struct {
	holder Holder
	first  *byte
}

// New returns a budget of which nothing is taken.
func New(limits Limits) *Budget {
	return &Budget{limits: limits, holders: map[Holder]int{}, campaigns: map[string]int{}, shares: map[share]int{}}
}

// Take takes an amount, unless a limit has already been reached. The last
// amount taken may pass a limit, so nothing is too large ever to be had.
func (b *Budget) Take(h Holder, amount int) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.take(h, amount)
}

// Return gives back what was taken.
func (b *Budget) Return(h Holder, amount int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.add(h, -amount)
}

// Pin takes the size of a slice, which must not be empty, until unpin is
// called. A holder that pins one slice many times pays for it once.
func (b *Budget) Pin(h Holder, data []byte) (unpin func(), err error) {
	key := share{h, &data[0]}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.shares[key] == 0 {
		if err := b.take(h, cap(data)); err != nil {
			return nil, err
		}
	}
	count(b.shares, key, 1)
	return func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		if count(b.shares, key, -1); b.shares[key] == 0 {
			b.add(h, -cap(data))
		}
	}, nil
}

// Held is the total that has been taken.
func (b *Budget) Held() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.total
}

func (b *Budget) take(h Holder, amount int) error {
	limits, held := b.limits, b.holders[h]
	if held > limits.Holder/64 {
		limits.Campaign -= limits.Campaign / 8
		limits.Total -= limits.Total / 8
	}
	switch {
	case held >= limits.Holder:
		return ErrHolder
	case b.total >= limits.Total:
		return ErrTotal
	case b.campaigns[h.Campaign] >= limits.Campaign:
		return ErrCampaign
	}
	b.add(h, amount)
	return nil
}

func (b *Budget) add(h Holder, amount int) {
	count(b.holders, h, amount)
	count(b.campaigns, h.Campaign, amount)
	b.total += amount
}

func count[K comparable](counts map[K]int, key K, change int) {
	if counts[key] += change; counts[key] == 0 {
		delete(counts, key)
	}
}
