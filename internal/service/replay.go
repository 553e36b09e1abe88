package service

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/codec"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/store"
)

// Update is a game after an action, with what the action did.
type Update struct {
	Game
	NewRounds []game.Round
	Purses    []PurseChange
}

// PurseChange is what an action did to one purse. Balance is nil if it is hidden.
type PurseChange struct {
	CharacterID string        `json:"character_id"`
	Change      money.Amount  `json:"change"`
	Balance     *money.Amount `json:"balance,omitempty"`
}

func (v viewer) update(g Game, seated store.Purses, rounds []game.Round, changes []store.PurseChange) Update {
	return Update{Game: v.redactGame(g, seated, rounds), NewRounds: rounds, Purses: v.redactPurses(changes)}
}

// receipt is stored under an idempotency key in place of an Update, which can be large. To replay the Update, we rewind
// the game through its later deltas and render it again. The receipt has only what the deltas cannot bring back.
type receipt struct {
	OpenDice  bool   `json:"open_dice,omitempty"`
	ShareSlug string `json:"share_slug,omitempty"`
	Cuts      int    `json:"cuts,omitempty"`
	Rerolls   int    `json:"rerolls,omitempty"`
	Revealed  bool   `json:"revealed,omitempty"`
	DiceKnown bool   `json:"dice_known,omitempty"`
	// GMNotes are stored only for the game master's requests.
	GMNotes string `json:"gm_notes,omitempty"`
	// Recast lists the seats whose characters had changed from PC to NPC, or back, since joining the game.
	Recast []int `json:"recast,omitempty"`
	// Paid has the kind of each character whose purse changed, if the game has side bets. A bettor may have no seat.
	Paid map[string]game.CharacterKind `json:"paid,omitempty"`
	// WaitingFor and SittingOut are stored only for games with antes, where they depend on the purses.
	WaitingFor []game.Wait `json:"waiting_for,omitempty"`
	SittingOut []int       `json:"sitting_out,omitempty"`
}

var receiptFormat = codec.Format{Number: 2, Lenient: true}

func (a *action) receipt(after Game) receipt {
	c := a.caller
	r := receipt{
		OpenDice:  c.Campaign.OpenDice,
		ShareSlug: after.Info.ShareSlug,
		Cuts:      after.Info.Fairness.Cuts,
		Rerolls:   after.Info.Fairness.Rerolls,
		Revealed:  after.Info.Fairness.Revealed,
		DiceKnown: after.Info.DiceKnown(),
		GMNotes:   c.viewer().redactInfo(after.Info).GMNotes,
	}
	if _, anted := after.State.(game.AnteGame); anted {
		r.WaitingFor, r.SittingOut = after.WaitingFor, after.SittingOut
	}
	for _, seat := range after.State.AllSeats() {
		if seat.CharacterID != "" && a.Purses[seat.CharacterID].Kind != seat.Kind {
			r.Recast = append(r.Recast, seat.Number)
		}
	}
	if a.Book != nil && !c.IsGM() {
		r.Paid = map[string]game.CharacterKind{}
		for _, change := range a.PurseChanges(a.change.Transfers) {
			r.Paid[change.CharacterID] = change.Kind
		}
	}
	return r
}

// replayOr gives a repeated request its first answer again. It returns any other error as it is.
func (g Games) replayOr(ctx context.Context, c *Caller, err error) (none Update, _ error) {
	answer, ok := errors.AsType[repeatedRequest](err)
	if !ok {
		return none, err
	}
	if fullAnswerFormat.IsCurrent(answer.Body) {
		return g.decodeWholeUpdate(answer.Body)
	}
	r, err := codec.Decode[receipt](receiptFormat, answer.Body)
	if err != nil {
		return none, err
	}
	past, err := g.gameAtAnswer(ctx, c, answer.StoredAnswer, r)
	if err != nil {
		return none, err
	}
	var event store.Event
	var stored [][]byte
	if answer.Changed {
		event, stored, err = g.service.store.EventWithRounds(ctx, c.Campaign.ID, answer.Seq)
		if err != nil {
			return none, err
		}
	}
	rounds, err := g.kind.DecodeRounds(stored)
	kindsThen := r.characterKinds(past.State)
	for i, purse := range event.Purses {
		if old, ok := kindsThen[purse.CharacterID]; ok {
			event.Purses[i].Kind = old.Kind
		}
	}
	v := c.viewer()
	v.openDice = r.OpenDice
	return v.update(past, kindsThen, rounds, event.Purses), err
}

// characterKinds returns purses with only Kind set, to what each character was at the time. Redaction depends on it.
func (r receipt) characterKinds(state game.State) store.Purses {
	purses := store.Purses{}
	for _, seat := range state.AllSeats() {
		kind := game.NPC
		if (seat.Kind == game.PC) != slices.Contains(r.Recast, seat.Number) {
			kind = game.PC
		}
		purses[seat.CharacterID] = store.Purse{Kind: kind}
	}
	for id, kind := range r.Paid {
		purses[id] = store.Purse{Kind: kind}
	}
	return purses
}

// gameAtAnswer rebuilds a game as it was when a request was first answered.
func (g Games) gameAtAnswer(ctx context.Context, c *Caller, answer *store.StoredAnswer, r receipt) (Game, error) {
	row, err := g.rewind(ctx, c, answer)
	if err != nil {
		return Game{}, orNoSuch(g.kind.Name, err)
	}
	decoded, err := g.decode(row)
	if err != nil {
		return Game{}, err
	}
	decoded.Summarize(row)
	row.ShareSlug, row.GMNotes, row.SeenRound = r.ShareSlug, r.GMNotes, 0
	row.Fairness.Cuts, row.Fairness.Rerolls, row.Fairness.Revealed = r.Cuts, r.Rerolls, r.Revealed
	if r.DiceKnown {
		row.SeenRound = row.RoundsPlayed + 1
	}
	past := newGame(row, decoded, nil)
	if _, anted := past.State.(game.AnteGame); anted {
		past.WaitingFor, past.SittingOut = r.WaitingFor, r.SittingOut
	}
	return past, nil
}

// recentEvents is the most events that a replay may rewind without queueing as a heavy read.
const recentEvents = 20

func (g Games) rewind(ctx context.Context, c *Caller, answer *store.StoredAnswer) (*store.Game, error) {
	read := func() (*store.Game, error) {
		return g.service.store.GameAt(ctx, c.Campaign.ID, answer.GameID, answer.Seq, g.kind.Reopen)
	}
	if c.Campaign.EventSeq-answer.Seq <= recentEvents {
		return read()
	}
	return heavyRead(ctx, g.service, c, read)
}

// decodeWholeUpdate reads an answer that release 19e7ede stored, which had no receipts.
func (g Games) decodeWholeUpdate(body []byte) (Update, error) {
	var stored struct {
		Info       store.GameInfo    `json:"info"`
		State      json.RawMessage   `json:"state"`
		WaitingFor []game.Wait       `json:"waiting_for"`
		NewRounds  []json.RawMessage `json:"new_rounds"`
		Purses     []PurseChange     `json:"purses"`
	}
	err := fullAnswerFormat.Decode(body, &stored)
	u := Update{Game: Game{Info: stored.Info, State: g.kind.NewState(), WaitingFor: stored.WaitingFor}, Purses: stored.Purses}
	err = errors.Join(err, g.kind.StateFormat.Decode(inFirstFormat(stored.State), u.State))
	for _, text := range stored.NewRounds {
		round := g.kind.NewRound()
		err = errors.Join(err, g.kind.RoundFormat.Decode(inFirstFormat(text), round))
		u.NewRounds = append(u.NewRounds, round)
	}
	return u, err
}

// inFirstFormat gives a state or a round of that release the number of its format, so that decoding upgrades it.
func inFirstFormat(data json.RawMessage) []byte {
	return fmt.Appendf(nil, `{"format":1,"data":%s}`, data)
}
