// Package codec turns what Croupier stores into bytes and back: JSON in numbered formats, deltas between two
// JSON values, and the compression of large ones. Released databases hold all three, so the code must always be
// able to read what it once wrote.
package codec

import (
	"encoding/json"
	"errors"
	"fmt"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/tidwall/gjson"
)

// Format is the shape in which one type is stored as JSON.
//
// A new field whose zero value means "as before" needs no new format, provided that it is left out when it is zero.
// Any other change raises Number, and adds the upgrade from the number before.
type Format struct {
	Number int
	// Upgrades[n] turns data of format n into data of format n+1.
	Upgrades map[int]Upgrade
	// Lenient ignores the case of names, and members that the type lacks. Without it those are errors,
	// so that a field which was renamed without an upgrade cannot silently lose its value.
	Lenient bool
}

// Upgrade changes decoded JSON in place. It knows nothing of any Go type, so it goes on working when those change.
type Upgrade func(data map[string]any) error

// ObjectsIn returns the objects in a decoded JSON array, and nothing if it is given anything else.
func ObjectsIn(array any) (objects []map[string]any) {
	items, _ := array.([]any)
	for _, item := range items {
		if object, ok := item.(map[string]any); ok {
			objects = append(objects, object)
		}
	}
	return objects
}

// envelope wraps every stored value with the number of its format.
type envelope[T any] struct {
	Format int `json:"format"`
	Data   T   `json:"data"`
}

// Encode returns a value as it is stored.
func (f Format) Encode(value any) ([]byte, error) {
	return json.Marshal(envelope[any]{Format: f.Number, Data: value})
}

// IsCurrent reports whether something stored has exactly this format's number.
func (f Format) IsCurrent(stored []byte) bool {
	return gjson.GetBytes(stored, "format").Int() == int64(f.Number)
}

// Decode reads what this or an earlier format's Encode wrote, packed or not, into a pointer.
func (f Format) Decode(stored []byte, into any) error {
	data, err := f.currentData(stored)
	if err == nil {
		err = jsonv2.Unmarshal(data, into,
			jsonv2.MatchCaseInsensitiveNames(f.Lenient), jsonv2.RejectUnknownMembers(!f.Lenient))
	}
	if err != nil {
		return fmt.Errorf("decode a stored %T: %w", into, err)
	}
	return nil
}

// Decode is like Format.Decode, but returns a new value.
func Decode[T any](f Format, stored []byte) (value T, err error) {
	err = f.Decode(stored, &value)
	return value, err
}

// currentData returns the data inside an envelope, upgraded to this format.
func (f Format) currentData(stored []byte) ([]byte, error) {
	stored, err := Unpack(stored)
	if err != nil {
		return nil, err
	}
	var e envelope[json.RawMessage]
	if err := jsonv2.Unmarshal(stored, &e); err != nil {
		return nil, err
	}
	switch {
	case e.Format < 1 || e.Format > f.Number:
		return nil, errUnreadable(e.Format)
	case len(e.Data) == 0 || string(e.Data) == "null":
		return nil, errors.New("it is empty")
	case e.Format == f.Number:
		return e.Data, nil
	}
	var data map[string]any
	if err := json.Unmarshal(e.Data, &data); err != nil {
		return nil, err
	}
	for number := e.Format; number < f.Number; number++ {
		upgrade := f.Upgrades[number]
		if upgrade == nil {
			return nil, errUnreadable(e.Format)
		}
		if err := upgrade(data); err != nil {
			return nil, fmt.Errorf("upgrade it from format %d: %w", number, err)
		}
	}
	return json.Marshal(data)
}

func errUnreadable(number int) error {
	return fmt.Errorf("it has format %d, which this release cannot read", number)
}
