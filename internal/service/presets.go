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

// Preset is a saved setup from which games can be started.
type Preset struct {
	store.Preset
	Plan game.Plan
}

// MarshalJSON writes a preset as it is stored under an idempotency key, with its plan under the name of its kind.
func (p Preset) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]any{
		"ID": p.ID, "Name": p.Name, "Kind": p.Kind, "CreatedAt": p.CreatedAt, p.Kind: p.Plan,
		"OpenToPlayers": p.OpenToPlayers, "Visits": p.Visits, "EntersRolls": p.EntersRolls,
	})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (p *Preset) UnmarshalJSON(text []byte) error {
	var members map[string]json.RawMessage
	err := errors.Join(json.Unmarshal(text, &p.Preset), json.Unmarshal(text, &members))
	if err != nil {
		return err
	}
	p.Plan, err = saved.UnmarshalPlan(p.Kind, members[p.Kind])
	return err
}

// PresetChange is a name, and a plan or the id of a game to copy one from. Zero fields are left unchanged.
type PresetChange struct {
	Name string
	// Plans has whatever the request gave. More than one is refused.
	Plans  []game.Plan
	GameID string
	Den    DenChange
}

// Presets lists the campaign's presets, or for a player, those that are open to players.
func (s *Service) Presets(ctx context.Context, c *Caller) ([]store.Preset, error) {
	all, err := s.store.Presets(ctx, c.Campaign.ID, "")
	return c.visiblePresets(all), err
}

func (c *Caller) visiblePresets(all []store.Preset) []store.Preset {
	return slices.DeleteFunc(slices.Clone(all), func(p store.Preset) bool { return !c.viewer().seesPreset(p) })
}

// Preset reads a preset.
func (s *Service) Preset(ctx context.Context, c *Caller, id string) (Preset, error) {
	all, err := s.store.Presets(ctx, c.Campaign.ID, id)
	if err != nil {
		return Preset{}, err
	}
	preset, err := findPreset(c.visiblePresets(all), id)
	if err != nil {
		return Preset{}, err
	}
	return c.viewer().redactPreset(preset), nil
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

// SavePreset changes the preset with the given id, or creates one if the id is empty.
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
	preset, err := w.presetToChange(id)
	if err != nil {
		return Preset{}, err
	}
	if change.GameID != "" {
		preset.Plan, err = w.planOfGame()
	} else if len(change.Plans) > 0 {
		preset.Plan = change.Plans[0]
		err = w.formatAmounts(w.checkPlan(preset.Plan))
	}
	if err != nil {
		return Preset{}, err
	}
	preset.Name = cmp.Or(change.Name, preset.Name)
	preset.Kind = preset.Plan.Kind().Name
	preset.Den = change.Den.appliedTo(preset.Den)
	return w.commitPreset(preset)
}

// commitPreset saves a preset, with an event if that changes what players see of it.
func (w *write) commitPreset(preset Preset) (Preset, error) {
	row := preset.Preset
	if err := saved.CheckDen(row); err != nil {
		return Preset{}, err
	}
	body, err := saved.EncodePlan(preset.Plan)
	if err != nil {
		return Preset{}, err
	}
	row.Body = body
	event, err := w.denEvent(preset)
	if err != nil {
		return Preset{}, err
	}
	w.exemptFromQuota = event != nil && event.Type == denClosed
	return commitAnswer(w, store.Change{Preset: &row, Event: event}, preset)
}

// presetToChange returns the preset with an id or, without one, a new preset.
func (w *write) presetToChange(id string) (Preset, error) {
	if id != "" {
		return findPreset(w.Presets, id)
	}
	if len(w.Presets) >= saved.MaxPresets {
		return Preset{}, fault.New(fault.LimitExceeded,
			"A campaign has %d presets at most. Delete one first.", saved.MaxPresets).At("/name")
	}
	return Preset{Preset: store.Preset{ID: store.NewID("pre"), CreatedAt: w.Now}}, nil
}

// checkPlan validates a plan by starting a throwaway copy of its game. In that trial, purses are unlimited and guests
// fill any missing seats, since more characters can be added when the preset is started.
func (w *write) checkPlan(plan game.Plan) error {
	kind, basics := plan.Kind().Name, plan.Common()
	for _, given := range []struct{ field, value string }{{"seed", basics.Seed}, {"external_id", basics.ExternalID}} {
		if given.value != "" {
			return fault.New(fault.InvalidRequest,
				"A preset has no %s, since it can be started often. Give it when you start one.", given.field).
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

// planOfGame returns the plan that would create the snapshot's game again.
func (w *write) planOfGame() (game.Plan, error) {
	if w.Game == nil {
		return nil, errNoSuch("game").At("/game_id")
	}
	decoded, err := saved.Decode(w.Game)
	if err != nil {
		return nil, err
	}
	plan := decoded.State.AsPlan(w.seatForPlan)
	*plan.Common() = game.Basics{Name: w.Game.Name, Notes: w.Game.Notes, GMNotes: w.Game.GMNotes}
	return plan, nil
}

// seatForPlan strips from a seat whatever play has added. A character's seat keeps only the skills that were given for
// this game or that the character lacks; the others are read from the character at each start. An archived character
// is left out, because the game could not start with it.
func (w *write) seatForPlan(seat game.Seat) (asked game.Seat, keep bool) {
	asked = game.Seat{CharacterID: seat.CharacterID, RollModifiers: seat.RollModifiers, Choice: seat.Choice}
	if seat.CharacterID == "" {
		asked.Name, asked.Kind, asked.ExternalID, asked.Skills = seat.Name, seat.Kind, seat.ExternalID, seat.Skills
		return asked, true
	}
	character := w.Characters[seat.CharacterID]
	asked.Skills = seat.GivenSkills().Except(character.Skills).With(seat.OwnSkills)
	return asked, !character.Archived
}

// DeletePreset removes a preset.
func (s *Service) DeletePreset(ctx context.Context, c *Caller, id string) error {
	w, err := s.beginWrite(ctx, c, store.Load{Presets: true, PresetID: id})
	if err != nil {
		return err
	}
	defer w.end()
	preset, err := findPreset(w.Presets, id)
	if err != nil {
		return err
	}
	preset.OpenToPlayers = false
	event, err := w.denEvent(preset)
	if err != nil {
		return err
	}
	w.exemptFromQuota = true
	_, err = w.commit(store.Change{RemovedPreset: id, Event: event})
	return err
}

// StartPreset creates a game from a preset, with this game's own name, external id and seed, and any extra characters.
// If the preset is open to players, a game for one character is a visit to that den.
func (s *Service) StartPreset(
	ctx context.Context, c *Caller, id string, given game.Basics, characterIDs []string,
) (Update, error) {
	if !c.IsGM() && len(characterIDs) == 0 {
		characterIDs = c.CharacterIDs
	}
	// The preset is read through a write, so that a retry is recognised even if the preset has since changed or gone.
	w, err := s.beginWrite(ctx, c, store.Load{Presets: true, PresetID: id, CharacterIDs: characterIDs, Visits: true})
	if err != nil {
		return s.replayStart(ctx, c, err)
	}
	preset, err := findPreset(c.visiblePresets(w.Presets), id)
	if err == nil && !c.IsGM() {
		err = w.checkMayVisit(preset, given, characterIDs)
	}
	if err == nil {
		err = preset.prepare(given, characterIDs)
	}
	if err != nil {
		w.end()
		return Update{}, err
	}
	if preset.OpenToPlayers && len(characterIDs) == 1 {
		// The lock under which the visits were counted is held until this one is saved.
		defer w.end()
		a, err := w.createVisit(preset, given.Name, characterIDs[0])
		return withoutPresetPointer(a.finish(err))
	}
	// The plan names characters that have not been loaded.
	w.end()
	return withoutPresetPointer(s.Create(ctx, c, preset.Plan))
}

// prepare adds to the preset's plan what is particular to one start.
func (p Preset) prepare(given game.Basics, characterIDs []string) error {
	basics := p.Plan.Common()
	basics.Name = cmp.Or(given.Name, basics.Name, p.Name)
	basics.ExternalID, basics.Seed = given.ExternalID, given.Seed
	return p.Plan.Invite(characterIDs)
}

// withoutPresetPointer drops a refusal's pointer if it names a field of the preset, which the request's body lacks.
func withoutPresetPointer(started Update, err error) (Update, error) {
	if refusal, ok := errors.AsType[*fault.Error](err); ok && refusal.Pointer != "/external_id" {
		withoutPointer := *refusal
		withoutPointer.Pointer = ""
		err = &withoutPointer
	}
	return started, err
}

// replayStart is replayOr for a game whose kind is known only from its id.
func (s *Service) replayStart(ctx context.Context, c *Caller, err error) (Update, error) {
	if repeat, ok := errors.AsType[repeatedRequest](err); ok {
		for _, kind := range kinds.All {
			if strings.HasPrefix(repeat.GameID, kind.IDPrefix+"_") {
				return s.Games(kind).replayOr(ctx, c, err)
			}
		}
	}
	return Update{}, err
}
