// Package budget limits the use of a scarce resource, such as memory or streams, for each token,
// each campaign and the whole server, so that no one user can starve the others.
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

// Limits are the most that may be held at each level. The last eighth of Campaign and of Total is reserved
// for holders that are using at most 1/64 of Holder, so that a few busy holders cannot starve the quiet ones.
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
	// pins counts the references to each pinned slice.
	pins map[pin]int
}

// pin identifies a holder's slice by the address of its first byte.
type pin struct {
	holder Holder
	first  *byte
}

// New returns an unused budget.
func New(limits Limits) *Budget {
	return &Budget{limits: limits, holders: map[Holder]int{}, campaigns: map[string]int{}, pins: map[pin]int{}}
}

// Take takes an amount, unless a limit has already been reached. The amount itself may
// overshoot a limit. Otherwise a request larger than the limit could never succeed.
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
	key := pin{h, &data[0]}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.pins[key] == 0 {
		if err := b.take(h, cap(data)); err != nil {
			return nil, err
		}
	}
	addCount(b.pins, key, 1)
	return func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		addCount(b.pins, key, -1)
		if b.pins[key] == 0 {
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
	limits := b.limits
	held := b.holders[h]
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
	addCount(b.holders, h, amount)
	addCount(b.campaigns, h.Campaign, amount)
	b.total += amount
}

// addCount changes a counter, and deletes it at zero so that the map does not grow for ever.
func addCount[K comparable](counts map[K]int, key K, change int) {
	counts[key] += change
	if counts[key] == 0 {
		delete(counts, key)
	}
}
