package fault_test

import (
	"errors"
	"fmt"
	"io"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/croupier/croupier/internal/fault"
)

func TestPointersAreBuiltFromTheInsideOut(t *testing.T) {
	inner := fault.New(fault.MissingSkill, "%s has no Cool.", "Buck").At("/skill")
	got := fault.PrefixPointer(fault.PrefixPointer(inner, "/check"), "/seats/%d", 2)

	want := &fault.Error{Code: fault.MissingSkill, Detail: "Buck has no Cool.", Pointer: "/seats/2/check/skill"}
	if diff := cmp.Diff(want, got, cmpopts.IgnoreUnexported(fault.Error{})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if got.Error() != want.Detail {
		t.Errorf("Error() = %q, want the detail", got)
	}
	// Some refusals are package variables, shared by every request.
	if inner.Pointer != "/skill" {
		t.Errorf("the original's pointer became %q", inner.Pointer)
	}
}

func TestUnderPassesOtherErrorsThrough(t *testing.T) {
	for _, err := range []error{nil, io.EOF} {
		if got := fault.PrefixPointer(err, "/seat"); !errors.Is(got, err) {
			t.Errorf("Under(%v) = %v", err, got)
		}
	}
}

func TestCodeOf(t *testing.T) {
	stale := fault.New(fault.Stale, "Too late.")
	for err, want := range map[error]fault.Code{
		nil: "", io.EOF: "", stale: fault.Stale, fmt.Errorf("saving: %w", stale): fault.Stale,
	} {
		if got := fault.CodeOf(err); got != want {
			t.Errorf("CodeOf(%v) = %q, want %q", err, got, want)
		}
	}
}
