package backup

import (
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// keptAfter makes a backup at every interval up to the end of 2030, pruning after each, and returns the days of those that are left.
func keptAfter(count int, interval time.Duration, bytes int64, all ...Saved) (days []string) {
	last := time.Date(2030, 12, 31, 22, 0, 0, 0, time.UTC)
	for i := count - 1; i >= 0; i-- {
		now := last.Add(-time.Duration(i) * interval)
		all = slices.Insert(all, 0, Saved{Path: now.String(), MadeAt: now, Bytes: bytes, reason: daily})
		old := expired(all, now)
		all = slices.DeleteFunc(all, func(s Saved) bool { return slices.Contains(old, s) })
	}
	for _, saved := range all {
		days = append(days, saved.MadeAt.Format("06-01-02"))
	}
	return days
}

func TestWhichBackupsAreKept(t *testing.T) {
	upgrade := Saved{Path: "upgrade", MadeAt: time.Date(2030, 6, 15, 0, 0, 0, 0, time.UTC), reason: beforeUpgrade}
	for name, c := range map[string]struct{ got, want []string }{
		"daily for years": {keptAfter(800, day, 1), []string{
			"30-12-31", "30-12-30", "30-12-29", "30-12-28", "30-12-27", "30-12-26", "30-12-25", "30-12-23", "30-12-16", "30-12-09",
			"30-12-01", "30-11-01", "30-10-01", "30-09-01", "30-08-01", "30-07-01", "30-06-01", "30-05-01", "30-04-01", "30-03-01",
			"30-02-01", "30-01-01",
		}},
		"restarts push out no earlier one": {keptAfter(50, time.Minute, 1, upgrade), []string{
			"30-12-31", "30-12-31", "30-12-31", "30-12-31", "30-06-15",
		}},
		"years apart":         {keptAfter(5, 730*day, 1), []string{"30-12-31", "28-12-31", "27-01-01"}},
		"large":               {keptAfter(30, day, 450e6), []string{"30-12-31", "30-12-30", "30-12-29", "30-12-28"}},
		"larger than the cap": {keptAfter(30, day, 3e9), []string{"30-12-31", "30-12-30", "30-12-29"}},
	} {
		if diff := cmp.Diff(c.want, c.got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}
