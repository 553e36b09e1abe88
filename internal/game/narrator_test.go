package game_test

import (
	"testing"

	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/locale"
)

func TestNamesOfACrowdPutPCsFirst(t *testing.T) {
	seats := []*game.Seat{new(gt.NPC("A")), new(gt.NPC("B")), new(gt.NPC("C")), new(gt.NPC("D")), new(gt.PC("E"))}
	for count, want := range []string{"", "A", "A and B", "A, B and C", "A, B, C and D", "E, A, B and 2 others"} {
		gt.Equal(t, "names", game.Narrator{Locale: locale.English}.Names(seats[:count]), want)
	}
}
