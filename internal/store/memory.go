package store

import (
	"time"

	"github.com/croupier/croupier/internal/game"
)

// A server remembers each campaign as its own last change left it, so that the next
// move need not read. Memory is never trusted: every change gives the campaign's row a
// new random stamp, and what was remembered counts only where that stamp is found.
// A counter would not do, since after a failover two histories can reach one number.

const (
	memoryBytes = 4 << 20
	// campaignMemory is what one campaign's games may take of that.
	campaignMemory = 32 << 10
	// purseBytes is about what a purse takes in memory, or in an event.
	purseBytes = 100
	// sharedFor is how long a campaign's moves start from memory only in a convoy, once another
	// server has changed it. While two write, memory would be out of date more often than not.
	sharedFor = time.Second
)

// memory is what is remembered of one campaign. It is never changed, only replaced.
type memory struct {
	campaign Campaign
	// games are the newest first.
	games []seatedGame
	// settled is closed when the last change has its outcome. It is nil if that came first.
	settled <-chan struct{}
	// sharedAt is when another server's change was last noticed.
	sharedAt time.Time
	// convoy is the one that the last change joined, if any.
	convoy *convoy
}

func (m memory) isShared(now time.Time) bool { return now.Before(m.sharedAt.Add(sharedFor)) }

type seatedGame struct {
	game   *Game
	purses Purses
}

func (g seatedGame) size() int {
	return 2*rowBytes + len(g.game.State) + len(g.game.Book) + len(g.game.Notes) + purseBytes*len(g.purses)
}

func (m memory) size() (bytes int) {
	for _, g := range m.games {
		bytes += g.size()
	}
	return rowBytes + bytes
}

func (m memory) find(gameID string) (seatedGame, bool) {
	for _, g := range m.games {
		if g.game.ID == gameID {
			return g, true
		}
	}
	return seatedGame{}, false
}

// Recall returns a game and its purses, if they are remembered as they were when the
// campaign was read. Callers share them, and must not change them.
func (s *Store) Recall(asRead Campaign, gameID string) (*Game, Purses, bool) {
	m, _ := s.memories.LookUp(asRead.ID)
	g, ok := m.find(gameID)
	return g.game, g.purses, ok && m.campaign.stamp == asRead.stamp
}

// snapshot answers a load that needs only a game. It may be ahead of the campaign as
// it was read with the token, but not by a revocation, which could be that token's.
func (m memory) snapshot(load Load) (Snapshot, bool) {
	g, ok := m.find(load.GameID)
	now := Now()
	if !ok || !load.mayRecall() || m.isShared(now) && !m.convoy.isBoarding() ||
		m.campaign.EventSeq < load.Recall.EventSeq || m.campaign.revocations != load.Recall.revocations {
		return Snapshot{}, false
	}
	return Snapshot{Now: now, Campaign: m.campaign, Game: g.game, Purses: g.purses}, true
}

// settle waits for the changes that are remembered and not yet committed, whatever becomes of them.
func (m memory) settle() {
	if m.convoy != nil {
		m.convoy.hurry() // It would wait for the turn, which the caller has.
	}
	if m.settled != nil {
		<-m.settled
	}
}

// after is the memory once a change is committed.
func (m memory) after(c *commit) memory {
	next := memory{campaign: c.next, sharedAt: m.sharedAt}
	if m.campaign.ID != "" && m.campaign.stamp != c.Campaign.stamp {
		next.sharedAt, m.games = c.Now, nil
		for _, other := range c.others {
			if other.Game != nil {
				m.games = append(m.games, seatedGame{other.Game, other.Purses})
			}
		}
	}
	if m.convoy.isBoarding() {
		next.convoy = m.convoy
	}
	// A change to a character can be one to its purse's kind or credit, which the books do not tell.
	if c.Character != nil {
		return next
	}
	keep := func(g seatedGame) {
		if next.size()+g.size() <= campaignMemory {
			next.games = append(next.games, seatedGame{g.game, g.purses.following(c.books)})
		}
	}
	if g, ok := c.gameAfter(); ok {
		keep(g)
	}
	for _, g := range m.games {
		if c.Change.Game == nil || c.Change.Game.ID != g.game.ID {
			keep(g)
		}
	}
	return next
}

// gameAfter is the game that a change writes, if it writes one and has all its purses.
func (c *commit) gameAfter() (seatedGame, bool) {
	if c.Change.Game == nil {
		return seatedGame{}, false
	}
	g := seatedGame{new(*c.Change.Game), c.Purses}
	g.game.Escrow = c.books[game.Escrow].Balance
	if c.Seats != nil {
		g.purses = make(Purses, len(c.Seats))
	}
	for id := range c.Seats {
		purse, loaded := c.Purses[id]
		if !loaded { // An undo has brought back someone who had left.
			return g, false
		}
		g.purses[id] = purse
	}
	return g, true
}

// following returns purses with the funds that the books have for them, where they have any.
func (p Purses) following(books game.Books) Purses {
	moved := make(Purses, len(p))
	for id, purse := range p {
		if funds, ok := books[game.Purse(id)]; ok {
			purse.Balance = funds.Balance
		}
		moved[id] = purse
	}
	return moved
}
