package httpapi

import (
	"context"
	"maps"
	"slices"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/service"
)

func newTournament(b *api.NewTournament) (service.NewTournament, error) {
	given, npcs := val(b.Prizes), val(b.NPCs)
	prizes, err := tournament.ParsePrizes(val(given.Shares), val(given.HouseCut), val(given.Added))
	return service.NewTournament{
		NewGame: newGame(&b.Name, b.ExternalID, b.Seed),
		Rules: tournament.Rules{
			BuyIn: b.BuyIn, Ruleset: percentile.Ruleset(val(b.Ruleset)), TableSize: val(b.TableSize),
			Ties: tournament.Ties(val(b.Ties)), WaitForGM: val(b.WaitForGM), Prizes: prizes,
		},
		Seats:  each(val(b.Seats), tournamentSeatIn),
		Extras: tournament.Extras{Count: npcs.Count, Skills: skillsIn(npcs.Skills)},
	}, err
}

func tournamentSeatIn(s api.NewTournamentSeat) tournament.Seat {
	return tournament.Seat{
		Seat: seatIn(api.NewSeat{CharacterID: s.CharacterID, Name: s.Name, Kind: s.Kind, Skills: s.Skills, ExternalID: s.ExternalID}),
		Pin:  val(s.Table),
	}
}

func tournamentInput(in api.TournamentInput) tournament.Input {
	return tournament.Input{Seat: in.Seat, Luck: maybe(in.Luck, rollIn), Gambling: maybe(in.Gambling, rollIn), LosesDraw: in.LosesDraw}
}

// tournamentUpdate, unlike the other games' mappings, needs the request: share links are built on its address.
func tournamentUpdate(ctx context.Context) func(service.TournamentUpdate, error) (api.TournamentUpdate, error) {
	return func(u service.TournamentUpdate, err error) (api.TournamentUpdate, error) {
		if err != nil {
			return api.TournamentUpdate{}, err
		}
		return api.TournamentUpdate{Tournament: tournamentOut(origin(ctx), u.Game), NewRounds: each(u.NewRounds, tournamentRoundOut), Purses: each(u.Purses, purseOut)}, nil
	}
}

func tournamentOut(origin string, g service.Game[*tournament.Tournament]) api.Tournament {
	t := g.State
	division := t.Division()
	out := api.Tournament{
		Game: gameOut(g.Info), BuyIn: t.BuyIn, Ruleset: api.Ruleset(t.Ruleset), TableSize: t.TableSize,
		Ties: api.TournamentTies(t.Ties), WaitForGM: t.WaitForGM, Minutes: t.Minutes(), Settled: opt(api.Settlement(t.Settled)),
		Prizes: api.Prizes{
			Shares: each(t.Prizes.Shares, money.Fraction.String), HouseCut: t.Prizes.HouseCut.String(), Added: t.Prizes.Added,
		},
		PrizePool: division.PrizePool, Payouts: orEmpty(division.Payouts), HouseTake: division.HouseTake,
		Seats: each(t.Seats, tournamentSeatOut), WaitingFor: each(g.WaitingFor, waitOut),
		Stages: each(t.Stages, func(stage tournament.Stage) api.Stage { return stageOut(t, stage) }),
		Share:  shareOut(origin, g.Info),
	}
	if t.RoundOpen() {
		out.OpenRound = &api.TournamentOpenRound{Number: t.NextRound(), Seats: each(slices.Sorted(maps.Keys(t.Hands)), func(seat int) api.TournamentOpenSeat {
			h := t.Hands[seat]
			return api.TournamentOpenSeat{Seat: seat, Luck: maybe(h.Luck, rollOut), Gambling: maybe(h.Gambling, rollOut), LosesDraw: opt(h.LosesDraw)}
		})}
	}
	return out
}

func tournamentSeatOut(s tournament.Seat) api.TournamentSeat {
	return api.TournamentSeat{Seat: seatOut(s.Seat), Place: opt(s.Place), Prize: opt(s.Prize), OutInRound: opt(s.OutInRound)}
}

func stageOut(t *tournament.Tournament, stage tournament.Stage) api.Stage {
	next := t.NextTables(stage)
	return api.Stage{Number: stage.Number, Final: stage.Final(), Tables: each(stage.Tables, func(table tournament.Table) api.Table {
		out := api.Table{Number: table.Number, Advance: table.Advance, Seats: make([]api.TableSeat, len(table.Seats))}
		for i, status := range t.Statuses(stage, table) {
			out.Seats[i] = api.TableSeat{Seat: table.Seats[i], Status: api.TableSeatStatus(status), NextTable: opt(next[table.Seats[i]])}
		}
		return out
	})}
}

func tournamentRoundOut(r *tournament.Round) api.TournamentRound {
	return api.TournamentRound{Number: r.Number, Stage: r.Stage, Minutes: r.Minutes, Summary: r.Summary, Tables: each(r.Tables, tableRoundOut)}
}

func tableRoundOut(t tournament.TableRound) api.TableRound {
	return api.TableRound{
		Number: t.Number, Eliminated: t.Eliminated, DecidedBy: api.TableRoundDecidedBy(t.DecidedBy),
		Rolls: each(t.Rolls, func(h *tournament.Hand) api.SeatRolls {
			return api.SeatRolls{Seat: h.Seat, Luck: rollOut(*h.Luck), Gambling: maybe(h.Gambling, rollOut)}
		}),
	}
}
