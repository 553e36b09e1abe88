package service

import (
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
)

// Labels are what can be changed about a game of any kind. A nil field is left unchanged.
type Labels struct {
	Name, Notes, GMNotes *string
	Archived             *bool
}

// label applies some labels. Archiving is an action like any other, so an undo brings a game back to the lists before
// a second undo can reopen it.
func (a *action) label(l Labels) error {
	set(&a.row.Name, l.Name)
	set(&a.row.Notes, l.Notes)
	set(&a.row.GMNotes, l.GMNotes)
	set(&a.row.Archived, l.Archived)
	if a.row.Archived && a.row.Status == game.Open {
		return fault.New(fault.GameOpen, "Only a game that has ended can be archived. Close it first.").At("/archived")
	}
	a.step.Emit(game.Renamed{})
	if a.row.Archived != a.oldRow.Archived {
		a.step.Emit(archivedSet{archived: a.row.Archived})
	}
	return nil
}

// archivedSet is the fact that a game was put away, or brought back.
type archivedSet struct {
	game.Updating
	archived bool
}

func (f archivedSet) Describe(n game.Narrator) string {
	if f.archived {
		return n.T("game.archived", "game", n.Title())
	}
	return n.T("game.unarchived", "game", n.Title())
}
