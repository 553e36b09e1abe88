package service

import (
	"cmp"
	"errors"
	"slices"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/store"
)

// Plan is a game to create, of any kind: one of its fields.
type Plan struct {
	Session    *NewSession    `json:"session,omitempty"`
	Pot        *NewPot        `json:"pot,omitempty"`
	Tournament *NewTournament `json:"tournament,omitempty"`
}

const planFormat store.Format[Plan] = 1

func (p Plan) count() int {
	return len(slices.DeleteFunc([]bool{p.Session != nil, p.Pot != nil, p.Tournament != nil}, func(has bool) bool { return !has }))
}

// parts returns what every kind has. They are the plan's own, not copies.
func (p Plan) parts() (kind string, g *NewGame, seats []*game.Seat) {
	switch {
	case p.Session != nil:
		return "session", &p.Session.NewGame, p.Session.seats()
	case p.Pot != nil:
		return "pot", &p.Pot.NewGame, p.Pot.seats()
	case p.Tournament != nil:
		return "tournament", &p.Tournament.NewGame, p.Tournament.seats()
	}
	return "", nil, nil
}

// invite seats characters after the plan's own, unless it has them, or in a session, in place of its gambler.
func (p Plan) invite(ids []string) error {
	if p.Session != nil && len(ids) > 1 {
		return fault.New(fault.InvalidSeat, "A session has one gambler.").At("/character_ids")
	}
	_, _, seats := p.parts()
	seated := characterIDs(seats...)
	for _, id := range ids {
		switch seat := (game.Seat{CharacterID: id}); {
		case slices.Contains(seated, id):
		case p.Session != nil && len(seated) == 0 && p.Session.Seat.Name == "":
			p.Session.Seat.CharacterID = id
		case p.Session != nil:
			p.Session.Seat = seat
		case p.Pot != nil:
			p.Pot.Seats = append(p.Pot.Seats, pot.Seat{Seat: seat})
		default:
			p.Tournament.Seats = append(p.Tournament.Seats, tournament.Seat{Seat: seat})
		}
		seated = append(seated, id)
	}
	return nil
}

// checkPlan builds a copy of a plan's game, and drops it. Purses never run out, and guests
// fill any seats that are missing, since characters can be added at the start.
func (w *write) checkPlan(p Plan) error {
	kind, g, _ := p.parts()
	for _, given := range []struct{ field, value string }{{"seed", g.Seed}, {"external_id", g.ExternalID}} {
		if given.value != "" {
			return fault.Under(fault.New(fault.InvalidRequest, "A preset has no %s, since it can be started often. Give it when you start one.", given.field), "/%s/%s", kind, given.field)
		}
	}
	stored, encodeErr := planFormat.Encode(p)
	p, err := planFormat.Decode(stored)
	if err := errors.Join(encodeErr, err); err != nil {
		return err
	}
	step, guest := &game.Step{Books: game.Books{}}, game.Seat{Name: "guest"}
	switch {
	case p.Session != nil:
		if seat := &p.Session.Seat; seat.CharacterID == "" && seat.Name == "" {
			seat.Name = guest.Name
		}
		_, err = p.Session.build(w, step)
	case p.Pot != nil:
		for len(p.Pot.Seats) < 2 {
			p.Pot.Seats = append(p.Pot.Seats, pot.Seat{Seat: guest})
		}
		_, err = p.Pot.build(w, step)
	default:
		t := p.Tournament
		field := max(2, t.Prizes.Places())
		for _, seat := range t.Seats {
			field = max(field, min(tournament.MaxSeats, seat.Pin*cmp.Or(t.TableSize, defaultTableSize)))
		}
		t.Extras.Count = max(t.Extras.Count, field-len(t.Seats))
		_, err = t.build(w, step)
	}
	return fault.Under(err, "/%s", kind)
}

// planOfGame copies the snapshot's game, as it would be asked for. It leaves out
// those who have left it, and those who have retired, with whom it could not start.
func (w *write) planOfGame() (Plan, error) {
	s, row := w.service, w.Game
	if row == nil {
		return Plan{}, errNoSuch("game").At("/game_id")
	}
	g := NewGame{Name: row.Name, Notes: row.Notes}
	retired := func(seat game.Seat) bool { return w.Characters[seat.CharacterID].Archived }
	switch row.Kind {
	case s.Sessions.kind:
		state, err := s.Sessions.open(row)
		if err != nil {
			return Plan{}, err
		}
		plan := &NewSession{NewGame: g, Rules: state.Rules}
		if !retired(state.Seat) {
			plan.Seat = w.asAsked(state.Seat)
		}
		return Plan{Session: plan}, nil
	case s.Pots.kind:
		state, err := s.Pots.open(row)
		if err != nil {
			return Plan{}, err
		}
		plan := &NewPot{NewGame: g, Rules: state.Rules, Difficulty: &state.Difficulty}
		for _, seat := range state.Seats {
			if seat.Status == game.Playing && !retired(seat.Seat) {
				plan.Seats = append(plan.Seats, pot.Seat{Seat: w.asAsked(seat.Seat), Choice: seat.Choice})
			}
		}
		return Plan{Pot: plan}, nil
	}
	state, err := s.Tournaments.open(row)
	if err != nil {
		return Plan{}, err
	}
	plan := &NewTournament{NewGame: g, Rules: state.Rules}
	for _, seat := range state.Seats {
		switch {
		case seat.Status == game.Left, retired(seat.Seat):
		case state.IsExtra(seat.Number):
			plan.Extras = tournament.Extras{Count: plan.Extras.Count + 1, Skills: seat.Skills}
		default:
			plan.Seats = append(plan.Seats, tournament.Seat{Seat: w.asAsked(seat.Seat), Pin: seat.Pin})
		}
	}
	return Plan{Tournament: plan}, nil
}

// asAsked takes from a seat what play has added. A character's seat keeps the skills that were given for
// this game, and those that the character lacks. The rest are whatever the character has at each start.
func (w *write) asAsked(seat game.Seat) game.Seat {
	if seat.CharacterID == "" {
		return game.Seat{Name: seat.Name, Kind: seat.Kind, ExternalID: seat.ExternalID, Skills: seat.Skills, RollModifiers: seat.RollModifiers}
	}
	skills := seat.GivenSkills().Beyond(w.Characters[seat.CharacterID].Skills).With(seat.OwnSkills)
	return game.Seat{CharacterID: seat.CharacterID, Skills: skills, RollModifiers: seat.RollModifiers}
}

// valid checks the bounds that a request would have been held to. Starting it checks the rest.
func (p Plan) valid() error {
	var errs []error
	switch _, g, _ := p.parts(); {
	case !game.Fits(200, g.Name) || g.Name != "" && !game.IsName(g.Name) || !game.Fits(2000, g.Notes):
		return errors.New("the name or notes")
	case p.Session != nil:
		errs = append(errs, p.Session.ValidAsAsked(), p.Session.Seat.ValidAsAsked())
	case p.Pot != nil:
		errs = append(errs, p.Pot.ValidAsAsked(), game.Require(game.Within(0, 5, *cmp.Or(p.Pot.Difficulty, new(0))) && len(p.Pot.Seats) <= 20, "an option"))
		for _, seat := range p.Pot.Seats {
			errs = append(errs, seat.ValidAsAsked())
		}
	default:
		t := p.Tournament
		errs = append(errs, t.ValidAsAsked(), t.Extras.Skills.Valid(), game.Require(game.Within(0, 1000, t.Extras.Count, len(t.Seats)), "the number of seats"))
		for _, seat := range t.Seats {
			errs = append(errs, seat.ValidAsAsked())
		}
	}
	return cmp.Or(errs...)
}
