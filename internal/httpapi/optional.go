package httpapi

import "github.com/oapi-codegen/nullable"

// The contract's optional fields are pointers, and the domain's are zero
// values. These functions convert between the two.

// nilIfZero returns nil for a zero value.
func nilIfZero[T comparable](v T) *T {
	if v == *new(T) {
		return nil
	}
	return new(v)
}

// nilIfEmpty returns nil for an empty list.
func nilIfEmpty[T any](items []T) *[]T {
	if len(items) == 0 {
		return nil
	}
	return &items
}

// deref returns the zero value for nil.
func deref[T any](p *T) T { return derefOr(p, *new(T)) }

func derefOr[T any](p *T, fallback T) T {
	if p == nil {
		return fallback
	}
	return *p
}

// mapPointer converts a value if there is one.
func mapPointer[T, U any](p *T, convert func(T) U) *U {
	if p == nil {
		return nil
	}
	return new(convert(*p))
}

// mapSlice converts a list. The result is never nil, as the contract's arrays are never null.
func mapSlice[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func orEmpty[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

// patched returns nil for a field that a PATCH left out, and the zero value for null.
func patched[T any](field nullable.Nullable[T]) *T {
	if !field.IsSpecified() {
		return nil
	}
	value, _ := field.Get()
	return &value
}
