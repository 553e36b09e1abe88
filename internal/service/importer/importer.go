// Package importer makes a campaign from an export. The file may have been written by anyone, so every
// record is held to what play could have made, and to the records before it.
package importer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"time"

	"github.com/croupier/croupier/internal/archive"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/service/saved"
	"github.com/croupier/croupier/internal/store"
)

// maxImported bounds a file's characters and games together, since a little is remembered of each.
const maxImported = 200_000

// maxNotes is the length of any notes, in characters.
const maxNotes = 2000

// Options are what an import is run with.
type Options struct {
	// Campaign is the new one, with the settings from the file's first record.
	Campaign store.Campaign
	// Events is how many the file says that it has.
	Events int64
	// Token is the new campaign's first.
	Token     store.Token
	OverQuota func(storedBytes int64) bool
	Progress  func(done, total int64, what string)
}

// importer checks each record against those before it, and writes it.
type importer struct {
	*store.Import
	ctx     context.Context
	options Options
	// awaited are the characters and games that events have created, until their own records come.
	awaited    map[string]*created
	characters map[string]bool
	presets    map[string]bool
	// openings has, by preset, the latest opening that any game was a visit to.
	openings map[string]int
	games    int64
}

// created is what the events say of a character or a game.
type created struct {
	seq              int64
	kind             string
	version, rerolls int
}

// Run imports the rest of a file, after its campaign's record. It imports all of it or nothing.
func Run(ctx context.Context, st *store.Store, r *archive.Reader, options Options) (none store.Campaign, err error) {
	transaction, err := st.BeginImport(ctx, options.Campaign)
	if err != nil {
		return none, err
	}
	im := &importer{
		Import:     transaction,
		ctx:        ctx,
		options:    options,
		awaited:    map[string]*created{},
		characters: map[string]bool{},
		presets:    map[string]bool{},
		openings:   map[string]int{},
	}
	defer im.End(ctx)
	for {
		record, err := r.Read()
		if errors.Is(err, io.EOF) {
			return im.finish()
		}
		if err == nil {
			err = im.add(record)
		}
		if err != nil {
			return none, err
		}
		if options.OverQuota(im.StoredBytes) {
			return none, fault.New(fault.QuotaExceeded,
				"Nothing was imported: the campaign is larger than this server's --campaign-quota.").WithImportCause(fault.OverQuota)
		}
	}
}

func (im *importer) add(record archive.Record) error {
	switch {
	case record.Event != nil:
		im.options.Progress(im.EventSeq-im.SkippedEvents+1, im.options.Events, "events")
		return im.addEvent(record.Event)
	case record.Character != nil:
		return im.addCharacter(store.Character(*record.Character))
	case record.Game != nil:
		im.options.Progress(im.games+1, im.games+int64(len(im.awaited)), "games")
		im.games++
		return im.addGame(record.Game)
	}
	return im.addPreset(record.Preset)
}

func (im *importer) finish() (store.Campaign, error) {
	if len(im.awaited) > 0 {
		return store.Campaign{}, archive.Refuse(fault.Edited,
			"%d characters or games that its events created are missing", len(im.awaited))
	}
	findings, err := im.Commit(im.ctx, im.options.Token)
	if findings != nil {
		err = archive.Refuse(fault.Unbalanced,
			"its books do not balance: %s", strings.TrimPrefix(findings[0], "campaign "+im.ID+": "))
	}
	return im.Campaign, err
}

// IsTime reports whether a time is one that a server could have written.
func IsTime(t time.Time) bool { return game.Within(2000, 9000, t.Year()) }

var idPattern = regexp.MustCompile(`^[a-z]{3}_[a-z0-9]{20}$`)

// arrive returns what the events said of a character or a game whose record has come.
func (im *importer) arrive(id, kind string) (*created, error) {
	subject := im.awaited[id]
	delete(im.awaited, id)
	return subject, game.RequireAll("no event created it, or it is here twice", subject != nil && subject.kind == kind)
}

func (im *importer) addCharacter(c store.Character) error {
	subject, err := im.arrive(c.ID, "character")
	if err != nil {
		return err
	}
	if err := c.Skills.Valid(); err != nil {
		return err
	}
	err = game.RequireAll("a character's name, notes, kind or credit",
		game.IsName(c.Name),
		game.Fits(200, c.ExternalID),
		game.Fits(maxNotes, c.GMNotes),
		game.OneOf(c.Kind, game.PC, game.NPC),
		IsTime(c.CreatedAt),
		c.CreditLimit == nil || game.Within(0, money.MaxBalance, *c.CreditLimit))
	if err != nil {
		return err
	}
	if sum := im.Balances[game.Purse(c.ID)].Balance; sum != c.Balance {
		return archive.Refuse(fault.Unbalanced,
			"its books do not balance: %s has %d, and their transfers add up to %d", c.Name, c.Balance, sum)
	}
	im.characters[c.ID] = true
	return im.Add(im.ctx, subject.seq, store.Change{Character: &c})
}

func (im *importer) addPreset(p *archive.Preset) error {
	plan, err := saved.DecodePlan(p.Plan)
	if err != nil {
		return err
	}
	isNew := idPattern.MatchString(p.ID) && !im.presets[p.ID] && len(im.presets) < saved.MaxPresets
	if err := game.RequireAll("a preset's id, name or game", isNew, game.IsName(p.Name), IsTime(p.CreatedAt)); err != nil {
		return err
	}
	basics := plan.Common()
	if err := cmp.Or(validLabels(basics.Name, basics.Notes, false), plan.Valid()); err != nil {
		return fmt.Errorf("in a preset, %w", err)
	}
	row := store.Preset{ID: p.ID, Name: p.Name, Kind: plan.Kind().Name, CreatedAt: p.CreatedAt, Den: store.Den(p.Den)}
	err = game.RequireAll("a preset's den, or the game master's notes",
		saved.CheckDen(row) == nil,
		game.Within(0, saved.MaxVisits, row.Visits),
		game.Within(0, saved.MaxOpenings, row.Opening),
		row.Opening > 0 || !row.OpenToPlayers,
		row.Opening >= im.openings[p.ID],
		game.Fits(maxNotes, basics.GMNotes))
	if err != nil {
		return err
	}
	row.Body, err = saved.EncodePlan(plan)
	if err != nil {
		return err
	}
	im.presets[p.ID] = true
	return im.Add(im.ctx, 0, store.Change{Preset: &row})
}

func validLabels(name, notes string, needsName bool) error {
	return game.RequireAll("its name or notes", name == "" && !needsName || game.IsName(name), game.Fits(maxNotes, notes))
}
