package kinds_test

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/croupier/croupier/internal/codec"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/kinds"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/game/tournament"
)

// The files in testdata are what releases have stored. They are never edited: a new format adds one.
// A failure here means that an upgrade would break an old undo, or refund an open bet.

func golden(t *testing.T, format string, args ...any) []byte {
	t.Helper()
	stored, err := os.ReadFile("testdata/" + fmt.Sprintf(format, args...) + ".json")
	gt.OK(t, err)
	return stored
}

func TestEveryFormatIsReadAndTheNewestIsWrittenAsItWas(t *testing.T) {
	for _, kind := range kinds.All {
		check := func(what string, format codec.Format, empty func() any) {
			for number := 1; number <= format.Number; number++ {
				stored, value := golden(t, "%s.%s.%d", kind.Name, what, number), empty()
				gt.OK(t, format.Decode(stored, value))
				if state, ok := value.(game.State); ok {
					gt.OK(t, state.Valid())
				}
				written, err := format.Encode(value)
				gt.OK(t, err)
				if number == format.Number && !codec.Equal(written, stored) {
					t.Errorf("a %s's %s has changed shape without a new format: %s", kind.Name, what, codec.Diff(stored, written))
				}
			}
		}
		check("state", kind.StateFormat, func() any { return kind.NewState() })
		check("round", kind.RoundFormat, func() any { return kind.NewRound() })
	}
}

func TestAPotOfTheFirstFormatKeepsItsFaces(t *testing.T) {
	check := func(what string, format codec.Format, value any) {
		gt.OK(t, format.Decode(golden(t, "pot.%s.1", what), value))
		written, err := format.Encode(value)
		gt.OK(t, err)
		gt.Equal(t, "whether the "+what+" is upgraded whole", codec.Equal(written, golden(t, "pot.%s.2", what)), true)
	}
	check("state", pot.Kind.StateFormat, pot.Kind.NewState())
	check("round", pot.Kind.RoundFormat, pot.Kind.NewRound())
}

func TestOddsFingerprintsAreAsReleased(t *testing.T) {
	for kind, want := range map[*game.Kind]string{pot.Kind: "8075879aa1397f8c", tournament.Kind: "1c24a37d782bec53"} {
		state, err := kind.DecodeState(golden(t, "%s.state.1", kind.Name))
		gt.OK(t, err)
		gt.Equal(t, kind.Name, state.(game.Contest).OddsFingerprint(nil), want)
	}
}

func TestATournamentsRoundIsReopenedAsReleased(t *testing.T) {
	data := func(name string) map[string]any {
		var stored struct{ Data map[string]any }
		gt.OK(t, json.Unmarshal(golden(t, "tournament.%s", name), &stored))
		return stored.Data
	}
	state := data("state.1")
	tournament.Kind.Reopen(state, data("round.1"))
	gt.Equal(t, "the state", state, data("reopened"))
}

func TestAnUnknownKindIsAnError(t *testing.T) {
	if kind, err := kinds.Named("raffle"); err == nil {
		t.Errorf("got the kind %s", kind.Name)
	}
}
