package store

import (
	"github.com/croupier/croupier/internal/money"
)

// Seat is what the leaderboard and a character's record need to know of its part in a game.
type Seat struct {
	Net, Prize         money.Amount
	Place              int
	Played, Won, Ended bool
}

// Totals are the sums of a character's seats that have played.
type Totals struct {
	Net                   money.Amount
	Games, TournamentWins int
}

// plus adds a seat to the totals if sign is +1, and subtracts it if sign is -1.
func (t Totals) plus(seat Seat, sign int) Totals {
	if seat.Played {
		t.Net += seat.Net * money.Amount(sign)
		t.Games += sign
		if seat.Won {
			t.TournamentWins += sign
		}
	}
	return t
}

// queueSeats writes the seats that have changed, and returns what that adds to their characters' totals.
func (c *commit) queueSeats() map[string]Totals {
	totals := map[string]Totals{}
	for id, seat := range c.Seats {
		old, existed := c.SeatsBefore[id]
		if existed && old == seat {
			continue
		}
		totals[id] = Totals{}.plus(seat, +1).plus(old, -1)
		var finalNet *money.Amount
		if seat.Ended {
			finalNet = &seat.Net
		}
		args := []any{c.Campaign.ID, c.Event.GameID, id, seat.Net, seat.Played, seat.Won, seat.Place, seat.Prize, finalNet}
		if existed {
			c.batch.Queue(`UPDATE seats SET (net, played, won, place, prize, final_net) = ($4, $5, $6, $7, $8, $9)
				WHERE campaign_id = $1 AND game_id = $2 AND character_id = $3`, args...)
		} else {
			c.insert(`INSERT INTO seats
				(campaign_id, game_id, character_id, net, played, won, place, prize, final_net, game_kind, game_seq)
				SELECT campaign_id, id, $3, $4, $5, $6, $7, $8, $9, kind, created_seq
				FROM games WHERE campaign_id = $1 AND id = $2`, args...)
		}
	}
	for id, old := range c.SeatsBefore {
		if _, stays := c.Seats[id]; !stays {
			totals[id] = Totals{}.plus(old, -1)
			c.batch.Queue("DELETE FROM seats WHERE campaign_id = $1 AND game_id = $2 AND character_id = $3",
				c.Campaign.ID, c.Event.GameID, id)
		}
	}
	return totals
}
