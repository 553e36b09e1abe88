package service

import (
	"context"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/kinds"
	"github.com/croupier/croupier/internal/service/saved"
	"github.com/croupier/croupier/internal/store"
)

// listGames leaves archived games out unless they are asked for, or searched for by external id.
func (s *Service) listGames(
	ctx context.Context, c *Caller, kinds []string, filter store.GameFilter, page store.Page,
) (none store.List[store.GameInfo], _ error) {
	if filter.CharacterID != "" && !c.viewer().controls(filter.CharacterID) {
		// Searching by an NPC's id would tell which seats are that NPC's.
		_, err := s.Character(ctx, c, filter.CharacterID)
		if fault.CodeOf(err) == fault.NotFound {
			return none, nil
		}
		if err != nil {
			return none, err
		}
	}
	if filter.Archived == nil && filter.ExternalID == "" {
		filter.Archived = new(false)
	}
	found, err := s.store.Games(ctx, c.Campaign.ID, kinds, filter, page)
	return mapList(found, c.viewer().redactInfo), err
}

// ListedGame is a game of any kind, with whom it is waiting for.
type ListedGame struct {
	store.GameInfo
	WaitingFor  []Turn
	OpenSeating bool
}

// Turn is an input that a game is waiting for, with the seat's name and character if the caller may see them.
type Turn struct {
	game.Wait
	Name, CharacterID string
}

// maxTurnsInPage ends a page early, since each large tournament can be waiting for a thousand seats.
const maxTurnsInPage = 4000

// AllGames lists the campaign's games of every kind.
func (s *Service) AllGames(
	ctx context.Context, c *Caller, filter store.GameFilter, page store.Page,
) (store.List[ListedGame], error) {
	found, err := s.listGames(ctx, c, kinds.Names(), filter, page)
	listed := mapList(found, func(info store.GameInfo) ListedGame { return ListedGame{GameInfo: info} })
	var open []string
	indexByID := map[string]int{}
	for i, info := range found.Items {
		if info.Status == game.Open {
			open = append(open, info.ID)
			indexByID[info.ID] = i
		}
	}
	if err != nil || open == nil {
		return listed, err
	}
	turns := 0
	err = s.store.EachGame(ctx, c.Campaign.ID, open, func(row *store.Game, purses store.Purses) error {
		index := indexByID[row.ID]
		if index >= len(listed.Items) {
			return nil
		}
		decoded, err := saved.Decode(row)
		if err != nil {
			return err
		}
		item := &listed.Items[index]
		item.WaitingFor = c.viewer().turns(newGame(row, decoded, purses.Balances()), purses)
		seating, hasSeating := decoded.State.(interface{ HasOpenSeating() bool })
		item.OpenSeating = hasSeating && seating.HasOpenSeating()
		turns += len(item.WaitingFor)
		if turns > maxTurnsInPage && index+1 < len(listed.Items) {
			listed.Items, listed.Next = listed.Items[:index+1], found.Items[index].CreatedSeq
		}
		return nil
	})
	return listed, err
}

func (v viewer) turns(whole Game, purses store.Purses) (turns []Turn) {
	g := v.redactGame(whole, purses, nil)
	seats := g.State.AllSeats()
	for _, wait := range g.WaitingFor {
		turn := Turn{Wait: wait}
		if wait.Seat > 0 {
			turn.Name, turn.CharacterID = seats[wait.Seat-1].Name, seats[wait.Seat-1].CharacterID
		}
		turns = append(turns, turn)
	}
	return turns
}
