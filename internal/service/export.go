package service

import (
	"cmp"
	"context"
	"encoding/hex"
	"encoding/json"
	"io"
	"time"

	"github.com/croupier/croupier/internal/archive"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/store"
)

const (
	// archiveTimeout bounds an export or an import, each of which holds a connection to the database.
	archiveTimeout = 30 * time.Minute
	// exportsAtOnce is for one server. It takes one import at a time.
	exportsAtOnce = 2
)

// Progress is told how many of a campaign's events, and then of its games, are done. It may be nil.
type Progress func(done, total int64, what string)

func (p Progress) tell(done, total int64, what string) {
	if p != nil {
		p(done, total, what)
	}
}

// Export writes the whole of a campaign, as it stood at one moment. Play goes on meanwhile.
func (s *Service) Export(ctx context.Context, c *Caller, id string, file io.Writer, progress Progress) error {
	if err := c.checkCampaignAccess(id); err != nil {
		return err
	}
	if _, busy := s.exporting.LoadOrStore(id, true); busy {
		return fault.New(fault.RateLimited, "This campaign is being exported already. Wait for that to end.")
	}
	defer s.exporting.Delete(id)
	if !s.exports.TryAcquire(1) {
		return fault.New(fault.Unavailable, "This server is making all the exports that it can at once. Try again shortly.")
	}
	defer s.exports.Release(1)
	ctx, cancel := context.WithTimeout(ctx, archiveTimeout)
	defer cancel()

	w := archive.NewWriter(file)
	var written, events int64
	if err := s.store.Export(ctx, id, func(item any) error {
		var r archive.Record
		switch item := item.(type) {
		case store.Campaign:
			events = item.EventSeq - item.SkippedEvents
			r.Campaign = &archive.Campaign{
				Name: item.Name, Locale: item.Locale, Currency: archive.Currency(item.Currency), Ruleset: string(item.Ruleset),
				OpenDice: item.OpenDice, CreatedAt: item.CreatedAt.UTC(), Events: events,
			}
		case store.FullEvent:
			r.Event = exportedEvent(item)
			written++
			progress.tell(written, events, "events")
		case store.Character:
			item.CreatedAt = item.CreatedAt.UTC()
			r.Character = (*archive.Character)(&item)
		case store.Game:
			r.Game = exportedGame(item)
		case store.Preset:
			r.Preset = &archive.Preset{
				ID: item.ID, Name: item.Name, CreatedAt: item.CreatedAt.UTC(), Plan: item.Body, Den: archive.Den(item.Den),
			}
		}
		return w.Write(r)
	}); err != nil {
		return orNoSuch("campaign", err)
	}
	return w.Close()
}

func exportedEvent(e store.FullEvent) *archive.Event {
	out := &archive.Event{
		Seq:           e.Seq,
		At:            e.At.UTC(),
		Type:          e.Type,
		By:            string(e.By),
		Summary:       e.Summary,
		CharacterID:   e.CharacterID,
		GameID:        e.GameID,
		Version:       e.Version,
		Status:        e.Status,
		Rounds:        archive.RoundRange(e.Rounds),
		Winners:       e.Winners,
		ReplacedSeats: e.ReplacedSeats,
		Undoes:        e.Undoes,
		NewDice:       e.NewDice,
		Reroll:        e.Reroll,
		Waiting:       e.Waiting,
		Undone:        e.Undone,
		Back:          e.Delta,
	}
	name := func(a game.Account) string { return cmp.Or(a.CharacterID, string(a.Kind)) }
	for _, t := range e.Transfers {
		out.Transfers = append(out.Transfers, archive.Transfer{From: name(t.From), To: name(t.To), Amount: t.Amount, Reason: t.Reason})
	}
	for _, round := range e.FinishedRounds {
		out.Played = append(out.Played, json.RawMessage(round))
	}
	return out
}

func exportedGame(g store.Game) *archive.Game {
	out := &archive.Game{
		ID:         g.ID,
		Kind:       g.Kind,
		Name:       g.Name,
		Notes:      g.Notes,
		ExternalID: g.ExternalID,
		CreatedAt:  g.CreatedAt.UTC(),
		LastAction: g.LastAction,
		State:      g.State,
		Book:       g.Book,
		GMNotes:    g.GMNotes,
		Archived:   g.Archived,
		Visit:      archive.Visit(g.Visit),
		Dice: archive.Dice{
			Seed:       g.Seed.String(),
			ChosenBy:   g.Fairness.ChosenBy,
			FirstSeed:  hex.EncodeToString(g.FirstSeed),
			Revealed:   g.Fairness.Revealed,
			SeenRound:  g.SeenRound,
			SeenSkills: g.SeenSkills,
		},
	}
	if g.FinishedAt != nil {
		out.FinishedAt = new(g.FinishedAt.UTC())
	}
	for _, cut := range g.Cuts {
		out.Dice.Cuts = append(out.Dice.Cuts, archive.Cut(cut))
	}
	return out
}
