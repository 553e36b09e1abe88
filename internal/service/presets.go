package service

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/store"
)

const maxPresets = 200

// Preset is a game that is kept to be started. In a list, its plan is empty.
type Preset struct {
	store.Preset
	Plan
}

// PresetChange is a name, and a plan or the id of a game to copy one from. What is left zero stays as it is.
type PresetChange struct {
	Name string
	Plan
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
	p.Plan, err = planFormat.Decode(p.Body)
	p.Body = nil
	return p, err
}

// KeepPreset changes the preset with an id or, without one, makes another.
func (s *Service) KeepPreset(ctx context.Context, c *Caller, id string, change PresetChange) (Preset, error) {
	_, _, seats := change.parts()
	given := change.count()
	if change.GameID != "" {
		given++
	}
	if given > 1 || given == 0 && id == "" {
		return Preset{}, fault.New(fault.InvalidRequest, "Give one of session, pot, tournament and game_id.")
	}
	w, err := s.beginWrite(ctx, c, store.Load{Presets: true, PresetID: id, GameID: change.GameID, Seated: change.GameID != "", CharacterIDs: characterIDs(seats...)})
	if err != nil {
		return replayOr[Preset](err)
	}
	defer w.end()
	p := Preset{Preset: store.Preset{ID: store.NewID("pre"), CreatedAt: w.Now}}
	if id != "" {
		p, err = findPreset(w.Presets, id)
	} else if len(w.Presets) >= maxPresets {
		err = fault.New(fault.LimitExceeded, "A campaign has %d presets at most. Delete one first.", maxPresets).At("/name")
	}
	switch {
	case err != nil:
	case change.GameID != "":
		p.Plan, err = w.planOfGame()
	case given > 0:
		p.Plan, err = change.Plan, w.withMoney(w.checkPlan(change.Plan))
	}
	if err != nil {
		return Preset{}, err
	}
	p.Name = cmp.Or(change.Name, p.Name)
	p.Kind, _, _ = p.parts()
	row := p.Preset
	if row.Body, err = planFormat.Encode(p.Plan); err != nil {
		return Preset{}, err
	}
	return commitAnswer(w, store.Change{Preset: &row}, p)
}

// DeletePreset removes a preset.
func (s *Service) DeletePreset(ctx context.Context, c *Caller, id string) error {
	w, err := s.beginWrite(ctx, c, store.Load{Presets: true, PresetID: id})
	if err != nil {
		return err
	}
	defer w.end()
	if _, err = findPreset(w.Presets, id); err == nil {
		w.windsDown = true
		_, err = w.commit(store.Change{RemovedPreset: id})
	}
	return err
}

// Started is a game that a preset has made.
type Started struct {
	Info   store.GameInfo
	Purses []PurseChange
}

// StartPreset creates a preset's game, with what is particular to this time, and any more characters.
func (s *Service) StartPreset(ctx context.Context, c *Caller, id string, now NewGame, characterIDs []string) (Started, error) {
	// It is read as a write would, so that a retry is known for one whatever has become of the preset.
	w, err := s.beginWrite(ctx, c, store.Load{Presets: true, PresetID: id})
	if err != nil {
		return s.replayStart(ctx, c, err)
	}
	w.end()
	p, err := findPreset(w.Presets, id)
	if err != nil {
		return Started{}, err
	}
	if err := p.invite(characterIDs); err != nil {
		return Started{}, err
	}
	_, g, _ := p.parts()
	g.Name, g.ExternalID, g.Seed = cmp.Or(now.Name, g.Name, p.Name), now.ExternalID, now.Seed
	switch {
	case p.Session != nil:
		return started(s.Sessions.Create(ctx, c, *p.Session))
	case p.Pot != nil:
		return started(s.Pots.Create(ctx, c, *p.Pot))
	}
	return started(s.Tournaments.Create(ctx, c, *p.Tournament))
}

func (s *Service) replayStart(ctx context.Context, c *Caller, err error) (Started, error) {
	switch kept, ok := errors.AsType[repeated](err); {
	case !ok:
		return Started{}, err
	case strings.HasPrefix(kept.GameID, s.Sessions.prefix):
		return started(s.Sessions.replayOr(ctx, c, err))
	case strings.HasPrefix(kept.GameID, s.Pots.prefix):
		return started(s.Pots.replayOr(ctx, c, err))
	}
	return started(s.Tournaments.replayOr(ctx, c, err))
}

func started[S State, R Round](u Update[S, R], err error) (Started, error) {
	if refusal, ok := errors.AsType[*fault.Error](err); ok && refusal.Pointer != "/external_id" {
		// It points into the preset, which is not the request's body.
		unblamed := *refusal
		unblamed.Pointer = ""
		err = &unblamed
	}
	return Started{u.Info, u.Purses}, err
}
