package store

import (
	"encoding/json"
	"fmt"
	"reflect"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/tidwall/gjson"
)

// Format numbers the shape in which one type is stored as JSON. A release that
// changes a type's shape gives it a new number, and keeps reading the old.
type Format[T any] int

type envelope[T any] struct {
	Format int `json:"format"`
	Data   T   `json:"data"`
}

// Encode returns a value as it is stored.
func (f Format[T]) Encode(value T) ([]byte, error) {
	return json.Marshal(envelope[T]{Format: int(f), Data: value})
}

// Holds reports whether something stored is in this format.
func (f Format[T]) Holds(stored []byte) bool { return formatOf(stored) == int64(f) }

func formatOf(stored []byte) int64 { return gjson.GetBytes(stored, "format").Int() }

// Decode reads what Encode wrote, packed or not. It uses JSON v2, for speed.
func (f Format[T]) Decode(stored []byte) (T, error) {
	var e envelope[T]
	stored, err := unpack(stored)
	if err != nil {
		return e.Data, err
	}
	if !f.Holds(stored) {
		return e.Data, fmt.Errorf("a stored %T has format %d, which this release cannot read", e.Data, formatOf(stored))
	}
	if err := jsonv2.Unmarshal(stored, &e, jsonv2.MatchCaseInsensitiveNames(true)); err != nil {
		return e.Data, fmt.Errorf("decode a stored %T: %w", e.Data, err)
	}
	if value := reflect.ValueOf(e.Data); value.Kind() == reflect.Pointer && value.IsNil() {
		return e.Data, fmt.Errorf("a stored %T is empty", e.Data)
	}
	return e.Data, nil
}

// DecodeAll decodes a list.
func (f Format[T]) DecodeAll(stored [][]byte) (values []T, err error) {
	values = make([]T, len(stored))
	for i := range stored {
		if values[i], err = f.Decode(stored[i]); err != nil {
			return nil, err
		}
	}
	return values, nil
}
