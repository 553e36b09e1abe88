package service

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/store"
)

// A den is a preset that is open to players. Each game that a character starts from it is a visit.

const (
	denOpened  = "preset.opened"
	denUpdated = "preset.updated"
	denClosed  = "preset.closed"

	// maxParty is how many characters one call can seat.
	maxParty = 100
)

// DenChange is a change to a preset's den. A nil field is left unchanged.
type DenChange struct {
	OpenToPlayers, EntersRolls *bool
	Visits                     *int
}

// appliedTo begins a new opening only if the den was closed, so a request that is sent twice gives no extra visits.
func (change DenChange) appliedTo(den store.Den) store.Den {
	wasOpen := den.OpenToPlayers
	set(&den.OpenToPlayers, change.OpenToPlayers)
	set(&den.EntersRolls, change.EntersRolls)
	set(&den.Visits, change.Visits)
	if den.OpenToPlayers && !wasOpen {
		den.Opening++
	}
	return den
}

// VisitsAllowed is how many visits each character has in one opening of a den.
func VisitsAllowed(den store.Den) int { return max(1, den.Visits) }

// denEvent returns the event that tells players of a change to a preset, or nil if they could see no difference.
func (w *write) denEvent(after Preset) (*store.Event, error) {
	before, err := findPreset(w.Presets, after.ID)
	if err != nil && fault.CodeOf(err) != fault.NotFound {
		return nil, err
	}
	event := func(eventType, name string) *store.Event {
		summary := w.language().T(eventType, "name", locale.Isolate(name), "count", VisitsAllowed(after.Den))
		return &store.Event{Type: eventType, Summary: summary}
	}
	switch {
	case after.Opening > before.Opening:
		return event(denOpened, after.Name), nil
	case !before.OpenToPlayers:
		return nil, nil
	case !after.OpenToPlayers:
		return event(denClosed, before.Name), nil // A name given while closing it is not for players.
	}
	seenBefore, errBefore := json.Marshal(viewer{}.redactPreset(before))
	seenAfter, errAfter := json.Marshal(viewer{}.redactPreset(after))
	if err := errors.Join(errBefore, errAfter); err != nil || bytes.Equal(seenBefore, seenAfter) {
		return nil, err
	}
	return event(denUpdated, after.Name), nil
}

// OpenDen opens a preset to players, whether or not it is open already, and gives every character all its visits again.
func (s *Service) OpenDen(ctx context.Context, c *Caller, id string) (Preset, error) {
	w, err := s.beginWrite(ctx, c, store.Load{Presets: true, PresetID: id})
	if err != nil {
		return replayOr[Preset](err)
	}
	defer w.end()
	preset, err := findPreset(w.Presets, id)
	if err != nil {
		return Preset{}, err
	}
	preset.OpenToPlayers = true
	preset.Opening++
	return w.commitPreset(preset)
}

// checkMayVisit refuses a player who asks for anything but the den as it is, for a character of theirs with a visit left.
func (w *write) checkMayVisit(den Preset, given game.Basics, characterIDs []string) error {
	c := w.caller
	if err := cmp.Or(
		c.checkGM(given.Name != "", "name a visit", "/name"),
		c.checkGM(given.ExternalID != "", "give a visit an external_id", "/external_id"),
		c.checkGM(given.Seed != "", "choose a seed", "/seed"),
	); err != nil {
		return err
	}
	notTheirs := func(id string) bool { return !c.viewer().controls(id) }
	if len(characterIDs) == 0 || slices.ContainsFunc(characterIDs, notTheirs) {
		return fault.New(fault.Forbidden, "A player visits a den only with a character of their own.").At("/character_ids")
	}
	if len(characterIDs) > 1 {
		return fault.New(fault.InvalidSeat, "A visit is one character's. Say which, in character_ids.").At("/character_ids")
	}
	return w.checkHasVisit(den, characterIDs[0])
}

func (w *write) checkHasVisit(den Preset, characterID string) error {
	if len(visitsOf(characterID, w.Visits)) >= VisitsAllowed(den.Den) {
		return fault.New(fault.NoVisits,
			"%s has no visits to %s left, until the game master opens it again.", w.Characters[characterID].Name, den.Name)
	}
	return nil
}

func visitsOf(characterID string, all []store.VisitResult) []store.VisitResult {
	return slices.DeleteFunc(slices.Clone(all), func(v store.VisitResult) bool { return v.CharacterID != characterID })
}

// createVisit is create for a den whose plan has been prepared for its visitor.
// Unless the visit was given a name, the visitor's is added to the den's, so that lists tell the visits apart.
func (w *write) createVisit(den Preset, givenName, characterID string) (*action, error) {
	basics := den.Plan.Common()
	withVisitor := basics.Name + " (" + w.Characters[characterID].Name + ")"
	if givenName == "" && game.IsName(withVisitor) {
		basics.Name = withVisitor
	}
	a, err := w.create(den.Plan)
	a.row.Visit = store.Visit{PresetID: den.ID, Opening: den.Opening, EntersRolls: den.EntersRolls}
	return a, err
}

// PartyMember says what starting a den for the party did for one character. It has a game, or the reason for none.
type PartyMember struct {
	CharacterID, Name, GameID string
	Code                      fault.Code
	Detail                    string
}

// StartForParty starts a visit for each of some characters, or by default for every PC, in one transaction.
// One who cannot sit down is passed over, so that the others still can.
func (s *Service) StartForParty(ctx context.Context, c *Caller, id string, characterIDs []string) ([]PartyMember, error) {
	if characterIDs == nil {
		party, err := s.store.Visitors(ctx, c.Campaign.ID, "", store.VisibleNPCs{}, store.Page{Limit: maxParty + 1})
		if err != nil {
			return nil, err
		}
		for _, character := range party.Items {
			characterIDs = append(characterIDs, character.ID)
		}
	}
	w, err := s.beginWrite(ctx, c, store.Load{Presets: true, PresetID: id, CharacterIDs: characterIDs, Visits: true})
	if err != nil {
		return replayOr[[]PartyMember](err)
	}
	defer w.end()
	if err := w.checkParty(id, characterIDs); err != nil {
		return nil, err
	}
	var change store.Change
	var members []PartyMember
	for _, characterID := range characterIDs {
		member := PartyMember{CharacterID: characterID, Name: w.Characters[characterID].Name}
		created, err := w.seatPartyMember(id, characterID)
		if refusal, refused := errors.AsType[*fault.Error](err); refused {
			member.Code, member.Detail = refusal.Code, refusal.Error()
		} else if err != nil {
			return nil, err
		} else {
			member.GameID = created.Game.ID
			change.NewGames = append(change.NewGames, created)
		}
		members = append(members, member)
	}
	return commitAnswer(w, change, members)
}

func (w *write) checkParty(presetID string, characterIDs []string) error {
	den, err := findPreset(w.Presets, presetID)
	if err != nil {
		return err
	}
	if !den.OpenToPlayers {
		return fault.New(fault.NoVisits, "%s is not open to players. Open it first.", den.Name)
	}
	if len(characterIDs) > maxParty {
		return fault.New(fault.LimitExceeded,
			"A party has %d characters at most. Say which, in character_ids.", maxParty).At("/character_ids")
	}
	for i, id := range characterIDs {
		pointer := fmt.Sprint("/character_ids/", i)
		character, exists := w.Characters[id]
		if !exists {
			return errNoSuch("character").At(pointer)
		}
		if slices.Index(characterIDs, id) < i {
			return fault.New(fault.InvalidSeat, "%s is listed twice.", character.Name).At(pointer)
		}
	}
	return nil
}

// seatPartyMember returns the change that starts one character's visit.
func (w *write) seatPartyMember(presetID, characterID string) (none store.Change, _ error) {
	// Starting a plan changes it, so each visit decodes its own.
	den, err := findPreset(w.Presets, presetID)
	if err != nil {
		return none, err
	}
	underWay := func(v store.VisitResult) bool { return v.Status == game.Open }
	if slices.ContainsFunc(visitsOf(characterID, w.Visits), underWay) {
		return none, fault.New(fault.GameOpen, "%s is at %s already.", w.Characters[characterID].Name, den.Name)
	}
	if err := cmp.Or(w.checkHasVisit(den, characterID), den.prepare(game.Basics{}, []string{characterID})); err != nil {
		return none, err
	}
	a, err := w.createVisit(den, "", characterID)
	if err == nil {
		err = a.prepare()
	}
	return a.change, err
}

// Visitor is how a character has done at a den since it was last opened.
type Visitor struct {
	CharacterID, Name string
	VisitsLeft        int
	// Games leaves out archived ones, which still count as visits. Net and RoundsPlayed are its sums.
	Games        []store.VisitResult
	Net          money.Amount
	RoundsPlayed int
}

// Visitors lists the party, and anyone else who has visited a den, with how each has done.
func (s *Service) Visitors(ctx context.Context, c *Caller, id string, page store.Page) (none store.List[Visitor], _ error) {
	den, err := s.Preset(ctx, c, id)
	if err != nil {
		return none, err
	}
	characters, err := s.store.Visitors(ctx, c.Campaign.ID, id, c.viewer().visibleNPCs(), page)
	if err != nil {
		return none, err
	}
	ids := mapList(characters, func(character store.Character) string { return character.ID })
	visits, err := s.store.Visits(ctx, c.Campaign.ID, id, ids.Items)
	return mapList(characters, func(character store.Character) Visitor {
		visitor, own := Visitor{CharacterID: character.ID, Name: character.Name}, visitsOf(character.ID, visits)
		if den.OpenToPlayers && !character.Archived {
			visitor.VisitsLeft = max(0, VisitsAllowed(den.Den)-len(own))
		}
		visitor.Games = slices.DeleteFunc(own, func(v store.VisitResult) bool { return v.Archived })
		for _, visit := range visitor.Games {
			visitor.Net += visit.Net
			visitor.RoundsPlayed += visit.RoundsPlayed
		}
		return visitor
	}), err
}
