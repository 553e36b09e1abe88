package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/croupier/croupier/internal/archive"
	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/store"
)

// mostImported bounds a file's characters and games together, since a little is remembered of each.
const mostImported = 200_000

// importer checks each record against those before it, and writes it.
type importer struct {
	*store.Import
	ctx     context.Context
	service *Service
	// awaited are the characters and games that events have created, until their own records come.
	awaited    map[string]*created
	characters map[string]bool
	presets    map[string]bool
}

// created is what the events say of a character or a game.
type created struct {
	seq              int64
	kind             string
	version, rerolls int
}

// Import makes a new campaign from an export, and returns it with its game master's token. The caller is as for CreateCampaignFor.
func (s *Service) Import(ctx context.Context, c *Caller, file io.Reader, progress Progress) (Campaign, string, error) {
	if !s.imports.TryAcquire(1) {
		return Campaign{}, "", fault.New(fault.Unavailable, "This server is importing another campaign. Try again shortly.")
	}
	defer s.imports.Release(1)
	ctx, cancel := context.WithTimeout(ctx, archiveTimeout)
	defer cancel()
	return s.usingSetup(ctx, c, func() (Campaign, string, error) {
		r, err := archive.NewReader(file)
		if err != nil {
			return Campaign{}, "", err
		}
		campaign, secret, err := s.importFrom(ctx, r, progress)
		if err != nil && fault.CodeOf(err) == "" && !store.Failed(err) {
			err = archive.Refuse("line %d has been edited, or holds what no play could have made: %.300s", r.Line, err.Error())
		}
		return campaign, secret, err
	})
}

func (s *Service) importFrom(ctx context.Context, r *archive.Reader, progress Progress) (none Campaign, _ string, err error) {
	record, err := r.Read()
	if err != nil {
		return none, "", err
	}
	campaign, err := importedCampaign(record.Campaign)
	if err != nil {
		return none, "", err
	}
	im := &importer{ctx: ctx, service: s, awaited: map[string]*created{}, characters: map[string]bool{}, presets: map[string]bool{}}
	if im.Import, err = s.store.BeginImport(ctx, campaign); err != nil {
		return none, "", err
	}
	defer im.End(ctx)
	for events, games := record.Campaign.Events, int64(0); ; {
		if record, err = r.Read(); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return none, "", err
		}
		switch {
		case record.Event != nil:
			err = im.addEvent(record.Event)
			progress.tell(im.EventSeq, events, "events")
		case record.Character != nil:
			err = im.addCharacter(store.Character(*record.Character))
		case record.Game != nil:
			err, games = im.addGame(record.Game), games+1
			progress.tell(games, games+int64(len(im.awaited)), "games")
		default:
			err = im.addPreset(record.Preset)
		}
		if err != nil {
			return none, "", err
		}
		if s.overQuota(im.StoredBytes) {
			return none, "", fault.New(fault.QuotaExceeded, "Nothing was imported: the campaign is larger than this server's --campaign-quota.")
		}
	}
	if len(im.awaited) > 0 {
		return none, "", archive.Refuse("%d characters or games that its events created are missing", len(im.awaited))
	}
	token, secret := mint(store.Token{Role: store.GM})
	findings, err := im.Commit(ctx, token)
	if findings != nil {
		err = archive.Refuse("its books do not balance: %s", strings.TrimPrefix(findings[0], "campaign "+im.ID+": "))
	}
	return viewer{gm: true}.redactCampaign(im.Campaign), secret, err
}

func importedCampaign(c *archive.Campaign) (store.Campaign, error) {
	settings := store.Settings{Name: c.Name, Locale: c.Locale, Currency: money.Currency(c.Currency), Ruleset: percentile.Ruleset(c.Ruleset), OpenDice: c.OpenDice}
	cur := settings.Currency
	ok := game.IsName(c.Name) && isTime(c.CreatedAt) && game.IsRuleset(settings.Ruleset) && game.Fits(35, c.Locale) && game.IsName(cur.Name) &&
		game.Fits(200, cur.NameOne) && game.Fits(10, cur.Symbol) && game.Fits(40, cur.Format) && game.Within(0, 6, cur.Decimals) && len(cur.Denominations) <= 8
	for _, d := range cur.Denominations {
		ok = ok && game.Fits(40, d.Format) && game.Within(1, money.MaxAmount, d.Value)
	}
	err := game.Require(ok && checkSettings(&settings) == nil, "the campaign's settings")
	return store.Campaign{ID: store.NewID("cmp"), Settings: settings, CreatedAt: c.CreatedAt}, err
}

func isTime(t time.Time) bool { return game.Within(2000, 9000, t.Year()) }

var idPattern = regexp.MustCompile(`^[a-z]{3}_[a-z0-9]{20}$`)

func (im *importer) addEvent(e *archive.Event) error {
	noun, verb, _ := strings.Cut(e.Type, ".")
	rounds := e.Rounds
	if err := cmp.Or(
		game.Require(e.Seq == im.EventSeq+1 && isTime(e.At) && slices.Contains(EventTypes, e.Type), "the event's number, time or type"),
		game.Require(game.OneOf(store.Role(e.By), "", store.Admin, store.GM, store.Player) && game.OneOf(e.Status, "", game.Open, game.Finished, game.Cancelled), "the event's role or status"),
		game.Require(game.Fits(20_000, e.Summary) && game.Fits(200, e.Winners...) && len(e.Winners) <= 1000 && len(e.ReplacedSeats) <= 1000, "the event's words"),
		game.Require(game.Within(0, e.Seq-1, e.Undoes) && (e.Undoes == 0 || verb == string(game.VerbUndone)), "what it undoes"),
		game.Require(game.Within(0, rounds.Last, rounds.First) && (len(e.Played) == 0 || len(e.Played) == rounds.Last-rounds.First+1), "the event's rounds"),
	); err != nil {
		return err
	}
	if err := im.follow(e, noun, verb); err != nil {
		return err
	}
	entry := store.Entry{Undone: e.Undone, Delta: e.Back, Event: store.Event{
		At: e.At, Type: e.Type, By: store.Role(e.By), Summary: e.Summary, CharacterID: e.CharacterID, GameID: e.GameID, Version: e.Version, Status: e.Status,
		Rounds: store.RoundRange(rounds), Winners: e.Winners, ReplacedSeats: e.ReplacedSeats, Undoes: e.Undoes, NewDice: e.NewDice,
	}}
	for _, round := range e.Played {
		entry.Finished = append(entry.Finished, round)
	}
	for _, stored := range append(entry.Finished, entry.Delta) {
		if stored != nil && stored[0] != '{' {
			return errors.New("a round, or the way back")
		}
	}
	for _, t := range e.Transfers {
		from, to := im.account(t.From, e), im.account(t.To, e)
		if from.Kind == "" || to.Kind == "" || from.Kind == to.Kind || !game.Within(1, money.MaxBalance, t.Amount) || !game.Fits(1000, t.Reason) {
			return errors.New("a transfer")
		}
		entry.Transfers = append(entry.Transfers, store.Transfer{From: from, To: to, Amount: t.Amount, Reason: t.Reason})
	}
	if err := cmp.Or(game.Require(len(entry.Transfers) <= 4000, "the number of transfers"), im.AddEntry(im.ctx, entry)); err != nil {
		return err
	}
	for _, t := range entry.Transfers {
		if !game.Within(-2*money.MaxBalance, 2*money.MaxBalance, im.Books[t.From].Balance, im.Books[t.To].Balance) {
			return errors.New("a balance")
		}
	}
	return nil
}

// follow notes what an event creates, and holds a game's events to one version after another.
func (im *importer) follow(e *archive.Event, noun, verb string) error {
	id, isGame := cmp.Or(e.GameID, e.CharacterID), slices.Contains(im.service.kinds(), noun)
	acts := isGame && !game.OneOf(verb, "created", "shared", "unshared", "cut", "revealed", "rerolled")
	if isGame != (e.GameID != "") || isGame && e.CharacterID != "" || !acts && (e.Played != nil || e.Back != nil || e.Undone) {
		return errors.New("what the event is about")
	}
	if verb == string(game.VerbCreated) {
		if !idPattern.MatchString(id) || im.awaited[id] != nil {
			return errors.New("the id of what it creates")
		}
		if len(im.awaited) == mostImported {
			return fault.New(fault.LimitExceeded, "An import may have %d characters and games at most.", mostImported)
		}
		im.awaited[id] = &created{seq: e.Seq, kind: noun}
	}
	if id == "" {
		return nil
	}
	subject := im.awaited[id]
	if subject == nil || subject.kind != noun {
		return errors.New("what the event is about")
	}
	if acts || isGame && subject.version == 0 {
		subject.version++
	}
	if e.NewDice {
		subject.rerolls++
	}
	return game.Require(e.Version == subject.version, "the game's version")
}

// account reads one side of an event's transfer. It is zero if the event could not touch it.
func (im *importer) account(name string, e *archive.Event) game.Account {
	account := game.Account{Kind: game.AccountKind(name)}
	switch who := im.awaited[name]; {
	case who != nil && who.kind == "character":
		return game.Purse(name)
	case account == game.Outside, e.GameID == "" && account == game.Transit, e.GameID != "" && game.OneOf(account, game.Escrow, game.House, game.Guests):
		return account
	}
	return game.Account{}
}

// arrive returns what the events said of a character or a game whose record has come.
func (im *importer) arrive(id, kind string) (*created, error) {
	subject := im.awaited[id]
	delete(im.awaited, id)
	return subject, game.Require(subject != nil && subject.kind == kind, "no event created it, or it is here twice")
}

func (im *importer) addCharacter(c store.Character) error {
	subject, err := im.arrive(c.ID, "character")
	if err = cmp.Or(err, c.Skills.Valid(), game.Require(game.IsName(c.Name) && game.Fits(200, c.ExternalID) && game.OneOf(c.Kind, game.PC, game.NPC) &&
		isTime(c.CreatedAt) && game.Within(0, money.MaxBalance, *cmp.Or(c.CreditLimit, new(money.Amount))), "a character's name, kind or credit")); err != nil {
		return err
	}
	if sum := im.Books[game.Purse(c.ID)].Balance; sum != c.Balance {
		return archive.Refuse("its books do not balance: %s has %d, and their transfers add up to %d", c.Name, c.Balance, sum)
	}
	im.characters[c.ID] = true
	return im.Add(im.ctx, subject.seq, store.Change{Character: &c})
}

func (im *importer) addPreset(p *archive.Preset) error {
	plan, err := planFormat.Decode(p.Plan)
	if err = cmp.Or(err, game.Require(idPattern.MatchString(p.ID) && !im.presets[p.ID] && len(im.presets) < maxPresets &&
		game.IsName(p.Name) && isTime(p.CreatedAt) && plan.count() == 1, "a preset's id, name or game")); err != nil {
		return err
	}
	if err := plan.valid(); err != nil {
		return fmt.Errorf("in a preset, %w", err)
	}
	row := store.Preset{ID: p.ID, Name: p.Name, CreatedAt: p.CreatedAt}
	row.Kind, _, _ = plan.parts()
	if row.Body, err = planFormat.Encode(plan); err != nil {
		return err
	}
	im.presets[p.ID] = true
	return im.Add(im.ctx, 0, store.Change{Preset: &row})
}
