// Package service holds Croupier's use cases, with no HTTP. Each one checks the caller's rights,
// loads what it needs, applies the rules, and saves the result.
//
// The contract says which roles may call an operation, and the gate checks that before a call gets here.
// This package makes the finer checks: whose seat it is, who may enter dice, and who sees what.
package service

import (
	"context"
	"crypto/sha256"
	"errors"
	"io"
	"sync"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"github.com/croupier/croupier/internal/conc/buckets"
	"github.com/croupier/croupier/internal/conc/cache"
	"github.com/croupier/croupier/internal/conc/queue"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/feed"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/store"
)

// Config is what a service is run with.
type Config struct {
	AdminToken string
	// HostToken has the same rights as AdminToken. It may be empty.
	HostToken string
	// CampaignQuota is about how many bytes one campaign may store. Zero is no limit.
	CampaignQuota int64
	// BeforeDelete is called with a campaign that is about to be deleted, and may export it. If it fails, the campaign
	// stays. It may be nil.
	BeforeDelete func(name string, export func(io.Writer) error) error
}

// Service runs every use case against one database.
type Service struct {
	Config
	store            *store.Store
	feed             *feed.Feed
	odds             *cache.Cache[oddsKey, game.Odds]
	setup            setup
	heavy            *queue.Queue
	housekeeping     buckets.Table[string]
	exports, imports *semaphore.Weighted
	// exporting has the ids of the campaigns that are being exported.
	exporting sync.Map
	adminHash [sha256.Size]byte
}

// New returns a service.
func New(st *store.Store, f *feed.Feed, config Config) *Service {
	return &Service{
		Config:       config,
		store:        st,
		feed:         f,
		odds:         newOddsCache(),
		heavy:        &queue.Queue{MaxActive: 1, MaxLength: heavyReadsWaiting},
		housekeeping: buckets.New[string](rate.Every(housekeepingEvery), housekeepingBurst),
		exports:      semaphore.NewWeighted(exportsAtOnce),
		imports:      semaphore.NewWeighted(1),
		adminHash:    sha256.Sum256([]byte(config.AdminToken)),
	}
}

// Load is how busy one server is.
type Load struct{ Streams, Connections, MaxConnections int }

// Load reads the server's gauges.
func (s *Service) Load() Load {
	load := Load{Streams: s.feed.Followers()}
	load.Connections, load.MaxConnections = s.store.Connections()
	return load
}

// SweepKeys forgets the idempotency keys that have expired.
func (s *Service) SweepKeys(ctx context.Context) error { return s.store.SweepKeys(ctx) }

// errNoSuch does not reveal whether the thing never existed, belongs to another campaign, or is hidden.
func errNoSuch(noun string) *fault.Error {
	return fault.New(fault.NotFound,
		"No %s that this token can see has that id. Check the id, and that the token is for the same campaign.", noun)
}

// orNoSuch turns store.ErrNotFound into a refusal.
func orNoSuch(noun string, err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return errNoSuch(noun)
	}
	return err
}

// set copies a patch's value to a field, unless the value is nil.
func set[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}

func mapList[T, U any](list store.List[T], convert func(T) U) store.List[U] {
	converted := store.List[U]{Next: list.Next}
	for _, item := range list.Items {
		converted.Items = append(converted.Items, convert(item))
	}
	return converted
}
