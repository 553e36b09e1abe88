package service

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/kinds"
	"github.com/croupier/croupier/internal/service/saved"
	"github.com/croupier/croupier/internal/store"
)

// Preset is a game that is kept to be started.
type Preset struct {
	store.Preset
	Plan game.Plan
}

// MarshalJSON writes a preset as it is stored under an idempotency key, with its plan under the name of its kind.
func (p Preset) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]any{"ID": p.ID, "Name": p.Name, "Kind": p.Kind, "CreatedAt": p.CreatedAt, p.Kind: p.Plan})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (p *Preset) UnmarshalJSON(text []byte) (err error) {
	var members map[string]json.RawMessage
	if err = errors.Join(json.Unmarshal(text, &p.Preset), json.Unmarshal(text, &members)); err == nil {
		p.Plan, err = saved.UnmarshalPlan(p.Kind, members[p.Kind])
	}
	return err
}

// PresetChange is a name, and a plan or the id of a game to copy one from. What is left zero stays as it is.
type PresetChange struct {
	Name string
	// Plans has whatever the request gave. More than one is refused.
	Plans  []game.Plan
	GameID string
}

// Presets lists the campaign's presets.
func (s *Service) Presets(ctx context.Context, c *Caller) ([]store.Preset, error) {
	return s.store.Presets(ctx, c.Campaign.ID, "")
}

// Preset reads a preset.
func (s *Service) Preset(ctx context.Context, c *Caller, id string) (Preset, error) {
	all, err := s.store.Presets(ctx, c.Campaign.ID, id)
	if err != nil {
		return Preset{}, err
	}
	return findPreset(all, id)
}

func findPreset(all []store.Preset, id string) (p Preset, err error) {
	i := slices.IndexFunc(all, func(p store.Preset) bool { return p.ID == id })
	if i < 0 {
		return p, errNoSuch("preset")
	}
	p.Preset = all[i]
	p.Plan, err = saved.DecodePlan(p.Body)
	p.Body = nil
	return p, err
}

// SavePreset changes the preset with an id or, without one, makes another.
func (s *Service) SavePreset(ctx context.Context, c *Caller, id string, change PresetChange) (Preset, error) {
	load := store.Load{Presets: true, PresetID: id, GameID: change.GameID, Seated: change.GameID != ""}
	given := len(change.Plans)
	if change.GameID != "" {
		given++
	}
	if given > 1 || given == 0 && id == "" {
		return Preset{}, fault.New(fault.InvalidRequest, "Give one of %s and game_id.", strings.Join(kinds.Names(), ", "))
	}
	for _, plan := range change.Plans {
		load.CharacterIDs = game.CharacterIDs(plan.AllSeats()...)
	}
	w, err := s.beginWrite(ctx, c, load)
	if err != nil {
		return replayOr[Preset](err)
	}
	defer w.end()
	p, err := w.presetToChange(id)
	switch {
	case err != nil:
	case change.GameID != "":
		p.Plan, err = w.planOfGame()
	case given > 0:
		p.Plan, err = change.Plans[0], w.formatAmounts(w.checkPlan(change.Plans[0]))
	}
	if err != nil {
		return Preset{}, err
	}
	p.Name, p.Kind = cmp.Or(change.Name, p.Name), p.Plan.Kind().Name
	row := p.Preset
	if row.Body, err = saved.EncodePlan(p.Plan); err != nil {
		return Preset{}, err
	}
	return commitAnswer(w, store.Change{Preset: &row}, p)
}

// presetToChange returns the preset with an id or, without one, a new preset.
func (w *write) presetToChange(id string) (Preset, error) {
	if id != "" {
		return findPreset(w.Presets, id)
	}
	if len(w.Presets) >= saved.MaxPresets {
		return Preset{}, fault.New(fault.LimitExceeded, "A campaign has %d presets at most. Delete one first.", saved.MaxPresets).At("/name")
	}
	return Preset{Preset: store.Preset{ID: store.NewID("pre"), CreatedAt: w.Now}}, nil
}

// checkPlan starts a copy of a plan's game, and drops it. Purses never run out, and guests
// fill any seats that are missing, since characters can be added at the start.
func (w *write) checkPlan(plan game.Plan) error {
	kind, basics := plan.Kind().Name, plan.Common()
	for _, given := range []struct{ field, value string }{{"seed", basics.Seed}, {"external_id", basics.ExternalID}} {
		if given.value != "" {
			return fault.New(fault.InvalidRequest, "A preset has no %s, since it can be started often. Give it when you start one.", given.field).
				At("/" + kind + "/" + given.field)
		}
	}
	stored, err := saved.EncodePlan(plan)
	if err != nil {
		return err
	}
	trial, err := saved.DecodePlan(stored)
	if err != nil {
		return err
	}
	trial.FillWithGuests()
	_, err = w.start(trial, &game.Step{Balances: game.Balances{}})
	return fault.PrefixPointer(err, "/%s", kind)
}

// planOfGame copies the snapshot's game, as it would be asked for.
func (w *write) planOfGame() (game.Plan, error) {
	if w.Game == nil {
		return nil, errNoSuch("game").At("/game_id")
	}
	decoded, err := saved.Decode(w.Game)
	if err != nil {
		return nil, err
	}
	plan := decoded.State.AsPlan(w.asAsked)
	*plan.Common() = game.Basics{Name: w.Game.Name, Notes: w.Game.Notes}
	return plan, nil
}

// asAsked takes from a seat what play has added. A character's seat keeps the skills that were given for this game, and those that
// the character lacks. The rest are whatever the character has at each start. A retired character is left out, as it could not start.
func (w *write) asAsked(seat game.Seat) (asked game.Seat, keep bool) {
	if seat.CharacterID == "" {
		return game.Seat{Name: seat.Name, Kind: seat.Kind, ExternalID: seat.ExternalID, Skills: seat.Skills, RollModifiers: seat.RollModifiers}, true
	}
	character := w.Characters[seat.CharacterID]
	skills := seat.GivenSkills().Except(character.Skills).With(seat.OwnSkills)
	return game.Seat{CharacterID: seat.CharacterID, Skills: skills, RollModifiers: seat.RollModifiers}, !character.Archived
}

// DeletePreset removes a preset.
func (s *Service) DeletePreset(ctx context.Context, c *Caller, id string) error {
	w, err := s.beginWrite(ctx, c, store.Load{Presets: true, PresetID: id})
	if err != nil {
		return err
	}
	defer w.end()
	if _, err = findPreset(w.Presets, id); err == nil {
		w.exemptFromQuota = true
		_, err = w.commit(store.Change{RemovedPreset: id})
	}
	return err
}

// StartPreset creates a preset's game, with what is particular to this time, and any more characters.
func (s *Service) StartPreset(ctx context.Context, c *Caller, id string, now game.Basics, characterIDs []string) (Update, error) {
	// It is read as a write would, so that a retry is recognised whatever has become of the preset.
	w, err := s.beginWrite(ctx, c, store.Load{Presets: true, PresetID: id})
	if err != nil {
		return s.replayStart(ctx, c, err)
	}
	w.end()
	p, err := findPreset(w.Presets, id)
	if err != nil {
		return Update{}, err
	}
	if err := p.Plan.Invite(characterIDs); err != nil {
		return Update{}, err
	}
	basics := p.Plan.Common()
	basics.Name, basics.ExternalID, basics.Seed = cmp.Or(now.Name, basics.Name, p.Name), now.ExternalID, now.Seed
	started, err := s.Create(ctx, c, p.Plan)
	if refusal, ok := errors.AsType[*fault.Error](err); ok && refusal.Pointer != "/external_id" {
		// It points into the preset, which is not the request's body.
		unblamed := *refusal
		unblamed.Pointer = ""
		err = &unblamed
	}
	return started, err
}

// replayStart is replayOr for a game whose kind is known only from its id.
func (s *Service) replayStart(ctx context.Context, c *Caller, err error) (Update, error) {
	if kept, ok := errors.AsType[repeatedRequest](err); ok {
		for _, kind := range kinds.All {
			if strings.HasPrefix(kept.GameID, kind.IDPrefix+"_") {
				return s.Games(kind).replayOr(ctx, c, err)
			}
		}
	}
	return Update{}, err
}
