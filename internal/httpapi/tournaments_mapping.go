package httpapi

import (
	"context"
	"maps"
	"slices"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/service"
)

func init() {
	mappings[tournament.Kind.Name] = mapping{
		planIn: func(body api.PresetPatch) (game.Plan, error) {
			if body.Tournament == nil {
				return nil, nil
			}
			return newTournamentIn(body.Tournament)
		},
		planOut: func(plan game.Plan, out *api.Preset) { out.Tournament = new(newTournamentOut(plan.(*tournament.Plan))) },
		includeInEvent: func(origin string, u service.Update, out *api.Event) {
			out.Tournament = new(tournamentUpdateOut(origin, u))
		},
	}
}

func newTournamentIn(body *api.NewTournament) (*tournament.Plan, error) {
	given, npcs := deref(body.Prizes), deref(body.NPCs)
	prizes, err := tournament.PrizesInput{
		Shares:     deref(given.Shares),
		HouseCut:   deref(given.HouseCut),
		Added:      deref(given.Added),
		Amounts:    deref(given.Amounts),
		Items:      deref(given.Items),
		FinalTable: deref(given.FinalTable),
	}.Parse()
	return &tournament.Plan{
		Basics: basicsIn(&body.Name, body.Notes, body.GMNotes, body.ExternalID, body.Seed),
		Rules: tournament.Rules{
			BuyIn:     body.BuyIn,
			Terms:     termsIn(body.Ruleset, body.Target, body.Difficulty),
			TableSize: deref(body.TableSize),
			Ties:      tournament.Ties(deref(body.Ties)),
			Pacing:    pacingIn(body.WaitForGM, body.NPCDice, body.PCDice),
			Seating:   game.Seating{OpenSeating: deref(body.OpenSeating)},
			Prizes:    prizes,
		},
		Seats:  mapSlice(deref(body.Seats), tournamentSeatIn),
		Extras: tournament.Extras{Count: npcs.Count, Skills: skillsIn(npcs.Skills)},
	}, err
}

func tournamentSeatIn(s api.NewTournamentSeat) tournament.Seat {
	return tournament.Seat{
		Seat: seatIn(api.NewSeat{
			CharacterID:   s.CharacterID,
			Name:          s.Name,
			Kind:          s.Kind,
			Skills:        s.Skills,
			ExternalID:    s.ExternalID,
			RollModifiers: s.RollModifiers,
			Skill:         s.Skill,
			Modifiers:     s.Modifiers,
		}),
		Pin: deref(s.Table),
	}
}

func tournamentInput(in api.TournamentInput) tournament.Input {
	return tournament.Input{
		Seat:      in.Seat,
		Luck:      mapPointer(in.Luck, rollIn),
		Gambling:  mapPointer(in.Gambling, rollIn),
		LosesDraw: in.LosesDraw,
	}
}

// tournamentUpdate, unlike the other games' mappings, needs the request, because share links contain its origin.
func tournamentUpdate(ctx context.Context) func(service.Update, error) (api.TournamentUpdate, error) {
	return func(u service.Update, err error) (api.TournamentUpdate, error) {
		if err != nil {
			return api.TournamentUpdate{}, err
		}
		return tournamentUpdateOut(origin(ctx), u), nil
	}
}

func tournamentUpdateOut(origin string, u service.Update) api.TournamentUpdate {
	return api.TournamentUpdate{
		Tournament: tournamentOut(origin, u.Game),
		NewRounds:  mapSlice(game.RoundsAs[*tournament.Round](u.NewRounds), tournamentRoundOut),
		Purses:     mapSlice(u.Purses, purseOut),
	}
}

func tournamentOut(origin string, g service.Game) api.Tournament {
	t := g.State.(*tournament.Tournament)
	division := t.Division()
	out := api.Tournament{
		Game:        gameOut(g.Info),
		BuyIn:       t.BuyIn,
		Ruleset:     api.Ruleset(t.Ruleset),
		Target:      t.Target,
		Difficulty:  t.Difficulty,
		TableSize:   t.TableSize,
		Ties:        api.TournamentTies(t.Ties),
		WaitForGM:   t.WaitForGM,
		OpenSeating: nilIfZero(t.OpenSeating),
		NPCDice:     npcDiceOut(t.Pacing),
		PCDice:      pcDiceOut(t.Pacing),
		Minutes:     t.Minutes(),
		Settled:     nilIfZero(api.Settlement(t.Settled)),
		Prizes:      prizesOut(t.Prizes),
		BookOpen:    g.BookOpen,
		BetsOpen:    nilIfZero(g.BetsOpen),
		PrizePool:   division.PrizePool,
		Payouts:     orEmpty(division.Payouts),
		HouseTake:   division.HouseTake,
		WaitingFor:  mapSlice(g.WaitingFor, waitOut),
		Seats:       tournamentSeatsOut(t),
		Stages:      mapSlice(t.Stages, func(stage tournament.Stage) api.Stage { return stageOut(t, stage) }),
		Share:       shareOut(origin, g.Info),
	}
	if t.Status == game.Finished {
		for seat, items := range t.ItemsWon() {
			out.Seats[seat-1].Items = nilIfEmpty(items)
		}
	}
	if t.RoundOpen() {
		out.OpenRound = new(tournamentOpenRoundOut(t))
	}
	return out
}

func tournamentOpenRoundOut(t *tournament.Tournament) api.TournamentOpenRound {
	out := api.TournamentOpenRound{Number: t.NextRound()}
	for _, seat := range slices.Sorted(maps.Keys(t.Hands)) {
		hand := t.Hands[seat]
		out.Seats = append(out.Seats, api.TournamentOpenSeat{
			Seat:      seat,
			Luck:      mapPointer(hand.Luck, rollOut),
			Gambling:  mapPointer(hand.Gambling, rollOut),
			LosesDraw: nilIfZero(hand.LosesDraw),
		})
	}
	return out
}

func prizesOut(p tournament.Prizes) api.Prizes {
	return api.Prizes{
		Shares:     mapSlice(p.Shares, money.Fraction.String),
		HouseCut:   p.HouseCut.String(),
		Added:      p.Added,
		Amounts:    nilIfEmpty(p.Amounts),
		Items:      nilIfEmpty(p.Items),
		FinalTable: nilIfZero(p.FinalTable),
	}
}

func tournamentSeatsOut(t *tournament.Tournament) []api.TournamentSeat {
	out := make([]api.TournamentSeat, len(t.Seats))
	for i := range t.Seats {
		s := &t.Seats[i]
		out[i] = api.TournamentSeat{
			Seat:       seatOut(s.Seat),
			Place:      nilIfZero(s.Place),
			Prize:      nilIfZero(s.Prize),
			OutInRound: nilIfZero(s.OutInRound),
			Extra:      nilIfZero(t.IsExtra(s.Number)),
		}
	}
	return out
}

func stageOut(t *tournament.Tournament, stage tournament.Stage) api.Stage {
	next := t.NextTables(stage)
	tables := mapSlice(stage.Tables, func(table tournament.Table) api.Table {
		out := api.Table{Number: table.Number, Advance: table.Advance, Seats: make([]api.TableSeat, len(table.Seats))}
		for i, status := range t.Statuses(stage, table) {
			out.Seats[i] = api.TableSeat{
				Seat:      table.Seats[i],
				Status:    api.TableSeatStatus(status),
				NextTable: nilIfZero(next[table.Seats[i]]),
			}
		}
		return out
	})
	return api.Stage{Number: stage.Number, Final: stage.Final(), Tables: tables}
}

func tournamentRoundOut(r *tournament.Round) api.TournamentRound {
	return api.TournamentRound{
		Number:  r.Number,
		Stage:   r.Stage,
		Minutes: r.Minutes,
		Summary: r.Summary,
		Tables:  mapSlice(r.Tables, tableRoundOut),
	}
}

func tableRoundOut(t tournament.TableRound) api.TableRound {
	return api.TableRound{
		Number:     t.Number,
		Eliminated: t.Eliminated,
		DecidedBy:  api.TableRoundDecidedBy(t.DecidedBy),
		Rolls: mapSlice(t.Rolls, func(h *tournament.Hand) api.SeatRolls {
			return api.SeatRolls{Seat: h.Seat, Luck: rollOut(*h.Luck), Gambling: mapPointer(h.Gambling, rollOut)}
		}),
	}
}

// newTournamentOut returns a plan as the request that would create it.
func newTournamentOut(t *tournament.Plan) api.NewTournament {
	p := prizesOut(t.Prizes)
	prizes := api.NewPrizes{
		Shares:     nilIfEmpty(p.Shares),
		Added:      nilIfZero(p.Added),
		Amounts:    p.Amounts,
		Items:      p.Items,
		FinalTable: p.FinalTable,
	}
	if t.Prizes.HouseCut.Num != 0 {
		prizes.HouseCut = &p.HouseCut
	}
	return api.NewTournament{
		Name:        t.Name,
		Notes:       nilIfZero(t.Notes),
		GMNotes:     nilIfZero(t.GMNotes),
		BuyIn:       t.BuyIn,
		Ruleset:     nilIfZero(api.Ruleset(t.Ruleset)),
		Target:      t.Target,
		Difficulty:  t.Difficulty,
		TableSize:   nilIfZero(t.TableSize),
		Ties:        nilIfZero(api.TournamentTies(t.Ties)),
		WaitForGM:   nilIfZero(t.WaitForGM),
		OpenSeating: nilIfZero(t.OpenSeating),
		NPCDice:     nilIfZero(api.NPCDice(t.NPCDice)),
		PCDice:      nilIfZero(api.PCDice(t.PCDice)),
		Prizes:      &prizes,
		NPCs:        nilIfZero(api.NPCSeats{Count: t.Extras.Count, Skills: skillsOut(t.Extras.Skills)}),
		Seats: nilIfEmpty(mapSlice(t.Seats, func(seat tournament.Seat) api.NewTournamentSeat {
			s := newSeatOut(seat.Seat)
			return api.NewTournamentSeat{
				CharacterID:   s.CharacterID,
				Name:          s.Name,
				Kind:          s.Kind,
				ExternalID:    s.ExternalID,
				Skills:        s.Skills,
				RollModifiers: s.RollModifiers,
				Skill:         s.Skill,
				Modifiers:     s.Modifiers,
				Table:         nilIfZero(seat.Pin),
			}
		})),
	}
}
