package budget

import (
	"errors"
	"fmt"
	"testing"
)

// fill takes one at a time until it is refused.
func fill(b *Budget, campaign, id string) (taken int, err error) {
	for ; ; taken++ {
		if err := b.Take(Holder{campaign, id}, 1); err != nil {
			return taken, err
		}
	}
}

func TestLimits(t *testing.T) {
	b := New(Limits{Holder: 640, Campaign: 800, Total: 1200})
	for _, c := range []struct {
		name, campaign, id string
		taken              int
		err                error
	}{
		{"a holder stops at its own limit", "a", "1", 640, ErrHolder},
		{"the next leaves an eighth of the campaign's", "a", "2", 60, ErrCampaign},
		{"a quiet holder has some of that", "a", "3", 11, ErrCampaign},
		{"another campaign leaves an eighth of the total", "b", "1", 1050 - 711, ErrTotal},
		{"a quiet campaign has some of that", "c", "1", 11, ErrTotal},
	} {
		t.Run(c.name, func(t *testing.T) {
			if taken, err := fill(b, c.campaign, c.id); taken != c.taken || !errors.Is(err, c.err) {
				t.Errorf("took %d, then %v; want %d, then %v", taken, err, c.taken, c.err)
			}
		})
	}
	t.Run("any number of holders stop at the campaign's limit", func(t *testing.T) {
		for i := range 100 {
			_, _ = fill(b, "a", fmt.Sprint("more", i))
		}
		if b.campaigns["a"] != 800 {
			t.Errorf("the campaign holds %d", b.campaigns["a"])
		}
	})
}

func TestASliceIsPaidForOnce(t *testing.T) {
	b, h, data := New(Limits{Holder: 10, Campaign: 99, Total: 99}), Holder{"a", "1"}, make([]byte, 50)
	first, _ := b.Pin(h, data)
	second, err := b.Pin(h, data)
	if err != nil || b.Held() != 50 {
		t.Fatalf("got %v, with %d held", err, b.Held())
	}
	if _, err := b.Pin(h, make([]byte, 50)); !errors.Is(err, ErrHolder) {
		t.Errorf("another slice got %v", err)
	}
	if first(); b.Held() != 50 {
		t.Errorf("%d is held with one pin left", b.Held())
	}
	if second(); b.Held()+len(b.holders)+len(b.campaigns)+len(b.pins) != 0 {
		t.Errorf("something is left: %+v", b)
	}
}
