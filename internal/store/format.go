package store

import (
	"encoding/json"
	"fmt"
)

// format numbers the shape of the JSON that this release stores. A release that
// changes the shape raises it, and teaches Decode to read the older ones.
const format = 1

type envelope[T any] struct {
	Format int `json:"format"`
	Data   T   `json:"data"`
}

// Encode returns a value as it is stored: JSON, under a format number.
func Encode[T any](value T) ([]byte, error) {
	return json.Marshal(envelope[T]{Format: format, Data: value})
}

// Decode reads what Encode wrote.
func Decode[T any](stored []byte) (T, error) {
	var e envelope[T]
	if err := json.Unmarshal(stored, &e); err != nil {
		return e.Data, fmt.Errorf("decode a stored %T: %w", e.Data, err)
	}
	if e.Format != format {
		return e.Data, fmt.Errorf("a stored %T has format %d, which this release cannot read", e.Data, e.Format)
	}
	return e.Data, nil
}
