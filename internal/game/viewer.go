package game

import "slices"

// Viewer is whoever an answer is for. The zero value is a spectator of a
// campaign whose dice are hidden.
type Viewer struct {
	GM bool
	// CharacterIDs are a player's own characters.
	CharacterIDs []string
	OpenDice     bool
}

// Runs reports whether the viewer may act for a character and see its purse.
func (v Viewer) Runs(characterID string) bool {
	return v.GM || slices.Contains(v.CharacterIDs, characterID)
}

// Knows reports whether a character exists for the viewer, beyond its seats.
func (v Viewer) Knows(characterID string, kind Kind) bool {
	return kind == PC || v.Runs(characterID)
}

// SeesDice reports whether the viewer may see a character's skills and rolls.
func (v Viewer) SeesDice(characterID string) bool {
	return v.OpenDice || v.Runs(characterID)
}

// Sight reports whether a viewer may see the skills and rolls of a seat, by its number.
type Sight func(seat int) bool

// Sight returns what the viewer sees of a game with these seats. It keeps no
// hold on them, so it stays true when they have been hidden.
func (v Viewer) Sight(seats []*Seat) Sight {
	sees := make([]bool, len(seats)+1)
	for _, seat := range seats {
		sees[seat.Number] = v.SeesDice(seat.CharacterID)
	}
	return func(seat int) bool { return seat < len(sees) && sees[seat] }
}

// Hide blanks what the viewer may not see of the seat.
func (s *Seat) Hide(v Viewer) {
	if !v.SeesDice(s.CharacterID) {
		s.Skills = Skills{}
	}
	if s.CharacterID != "" && !v.Knows(s.CharacterID, s.Kind) {
		s.CharacterID, s.ExternalID = "", ""
	}
}

// Hide blanks what the awaited seat must roll, unless that seat is in sight.
func (w *Wait) Hide(sees Sight) {
	if !sees(w.Seat) {
		w.Chance, w.Dice = nil, nil
	}
}
