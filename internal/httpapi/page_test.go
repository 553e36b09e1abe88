package httpapi

import "testing"

func FuzzCursor(f *testing.F) {
	f.Add(formatCursor("ledger", 42), int64(7))
	f.Add("bGVkZ2VyOi0x", int64(1<<63-1))
	f.Fuzz(func(t *testing.T, cursor string, from int64) {
		if got, err := parseCursor("ledger", cursor); err == nil && (got < 1 || formatCursor("ledger", got) != cursor) {
			t.Errorf("%q was read as %d", cursor, got)
		}
		if got, err := parseCursor("ledger", formatCursor("ledger", from)); (err == nil) != (from > 0) || err == nil && got != from {
			t.Errorf("%d came back as %d, %v", from, got, err)
		}
	})
}
