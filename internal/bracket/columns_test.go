package bracket

import (
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/game/tournament"
)

func TestAFinishedPictureIsEasyToRead(t *testing.T) {
	const pc = "Harvey Walters the Younger"
	f := newField(t, 24, 6, pc)
	f.play(tournament.UntilEnd)
	b, s := New(f.Source), layOut(f.Source)
	var struck, links int
	for _, shape := range s.shapes {
		switch shape := shape.(type) {
		case label:
			if shape.struck {
				struck++
			}
		case link:
			if shape.width > 1 { // Not a heading's underline.
				links++
			}
		}
	}
	t.Run("only seats without a prize are struck through", func(t *testing.T) { want(t, "struck", struck, 22) })
	t.Run("only the PC and the champion are traced", func(t *testing.T) {
		traced := 0
		for _, stage := range b.Stages[1:] {
			for _, table := range stage.Tables {
				for _, seat := range table.Seats {
					if seat.PC || seat.Number == b.Final.Seats[0].Number {
						traced++
					}
				}
			}
		}
		want(t, "lines", links, traced)
	})
	t.Run("a PC's name is whole", func(t *testing.T) {
		for _, text := range s.texts() {
			if strings.Contains(text, "Harvey") && !strings.Contains(text, pc) {
				t.Errorf("cut to %q", text)
			}
		}
	})
}
