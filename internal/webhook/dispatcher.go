package webhook

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/croupier/croupier/internal/store/pool"

	"code.dny.dev/ssrf"

	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

const (
	pollEvery = 250 * time.Millisecond
	// atOnce is how many webhooks one server delivers to at a time. Each waits by itself, with no database connection.
	atOnce       = 1000
	eventsAtOnce = 100
	// A step reads an event, draws its picture, sends it and saves that. It must end within the lease.
	stepTimeout  = 30 * time.Second
	leaseTerm    = 45 * time.Second
	storeTimeout = 5 * time.Second
)

// backoff is the wait after each failure in a row. One more disables the webhook.
var backoff = []time.Duration{5 * time.Second, 30 * time.Second, 5 * time.Minute, 30 * time.Minute, 2 * time.Hour, 5 * time.Hour, 10 * time.Hour}

// Config is what a dispatcher is run with.
type Config struct {
	Outbox service.Outbox
	Log    *slog.Logger
	// Allowed are the private networks that may be dialled.
	Allowed []netip.Prefix
	// Data is an event as the API gives it.
	Data func(service.Event) any
	// Picture draws a shared tournament as a PNG.
	Picture func(ctx context.Context, slug string) ([]byte, error)
}

// Dispatcher is one server's share of delivering: in order for each webhook, and at least once.
type Dispatcher struct {
	Config
	guard  *ssrf.Guardian
	client *http.Client
}

// New returns a dispatcher, which delivers nothing until it is started.
func New(config Config) *Dispatcher {
	guard := newGuard(config.Allowed)
	return &Dispatcher{config, guard, newClient(guard)}
}

// Start begins delivering. Stopping waits until the leases have been given back.
func (d *Dispatcher) Start() (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { d.run(ctx) })
	return func() {
		cancel()
		running.Wait()
	}
}

func (d *Dispatcher) run(ctx context.Context) {
	var workers sync.WaitGroup
	var busy atomic.Int64
	defer d.client.CloseIdleConnections()
	defer workers.Wait()
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pollEvery):
		}
		// Were this cut short by the end of ctx, leases could be taken and never given back.
		polling, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeTimeout)
		leases, err := d.Outbox.Lease(polling, atOnce-int(busy.Load()), leaseTerm)
		cancel()
		d.logError(err)
		for _, lease := range leases {
			busy.Add(1)
			workers.Go(func() {
				defer busy.Add(-1)
				d.work(ctx, lease)
			})
		}
	}
}

// work delivers a webhook's events until there are none, or it has to wait.
func (d *Dispatcher) work(ctx context.Context, l *store.Lease) {
	var last outcome
	var err error
	pending := backlog{outbox: d.Outbox, lease: l, began: l.DeliveredSeq}
	for l.DeliveredSeq < l.LastEvent && last.wait == 0 && !last.failed() && err == nil {
		last, err = d.step(ctx, l, &pending)
	}
	saving, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeTimeout)
	defer cancel()
	switch {
	case ctx.Err() != nil: // The server is stopping, which is not the destination's fault.
		d.logError(l.Release(saving, last.wait))
	case err != nil:
		d.logError(err)
		d.logError(l.Release(saving, backoff[0]))
	case last.failed():
		d.logError(l.Fail(saving, countFailure(l.Failures, last)))
	default:
		d.logError(l.Release(saving, last.wait))
	}
}

// backlog holds the events that have been read during a lease, so that none is read twice.
type backlog struct {
	outbox service.Outbox
	lease  *store.Lease
	// began is where the cursor was when the lease was taken.
	began  int64
	events []service.Event
}

// next returns some of the events past the cursor. It reads no further ahead than
// the lease has come, since a chat or a failure may end the lease after one event.
func (b *backlog) next(ctx context.Context) (_ []service.Event, err error) {
	cursor := b.lease.DeliveredSeq
	b.events = slices.DeleteFunc(b.events, func(e service.Event) bool { return e.Seq <= cursor })
	if len(b.events) == 0 {
		b.events, err = b.outbox.Events(ctx, b.lease.CampaignID, cursor, int(min(cursor-b.began+1, eventsAtOnce)))
	}
	return b.events, err
}

// step delivers the next event that a webhook wants, and moves its cursor past that, or past some that it does not want.
func (d *Dispatcher) step(ctx context.Context, l *store.Lease, pending *backlog) (o outcome, err error) {
	ctx, cancel := context.WithTimeout(ctx, stepTimeout)
	defer cancel()
	events, err := pending.next(ctx)
	if err != nil || len(events) == 0 {
		return o, cmp.Or(err, store.ErrNotFound)
	}
	seq := events[len(events)-1].Seq
	wanted := slices.IndexFunc(events, func(e service.Event) bool { return wants(l.Webhook, e) })
	if wanted >= 0 {
		seq = events[wanted].Seq
		o, err = d.deliver(ctx, l, events[wanted])
		if err != nil {
			return o, err
		}
	}
	// What has arrived is noted even while the server stops, so that it is not sent twice.
	saving, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeTimeout)
	defer cancel()
	switch {
	case !o.failed():
		return o, l.Advance(saving, seq, o.messageID)
	case o.remedy == skip:
		return outcome{wait: o.wait}, l.Skip(saving, store.SkippedPost{Seq: seq, Error: o.failure})
	case wanted > 0:
		// Moving the cursor clears the error, so the retry must find nothing to pass before the event that failed.
		return o, l.Advance(saving, events[wanted-1].Seq, "")
	}
	return o, nil
}

func wants(hook store.Webhook, e service.Event) bool {
	switch {
	case hook.Format != Standard && e.Undoes != 0:
		return true // Whatever its types, a chat must hear that what it was told no longer stands.
	case e.Seq <= hook.DropThrough:
		return false
	case hook.Types != nil:
		return slices.Contains(hook.Types, e.Type)
	}
	return hook.Format == Standard || newsworthy(e)
}

func (d *Dispatcher) deliver(ctx context.Context, l *store.Lease, e service.Event) (outcome, error) {
	switch {
	case l.Format == Standard:
		return d.sendStandard(ctx, l.Webhook, fmt.Sprint(l.ID, "_", e.Seq), message{e.Type, e.At.UTC(), d.Data(e)})
	case e.Undoes != 0:
		return d.takeBack(ctx, l, e)
	}
	return d.tell(ctx, l, e)
}

// countFailure says what follows from a failure, after so many in a row. Being told to slow down does not count as one.
func countFailure(before int, o outcome) store.Failure {
	switch {
	case o.failure.Reason == "rate_limited" && o.wait > 0:
		return store.Failure{Error: o.failure, Count: before, Wait: o.wait}
	case o.remedy == disable || before >= len(backoff):
		return store.Failure{Error: o.failure, Count: before + 1, Disable: true}
	}
	return store.Failure{Error: o.failure, Count: before + 1, Wait: max(o.wait, backoff[before])}
}

// Test sends a webhook a message that is no event, and returns why that failed, if it did.
// It keeps to a wait that the destination has asked for, as the events do.
func (d *Dispatcher) Test(ctx context.Context, hook store.Webhook, campaign store.Settings) (store.DeliveryError, error) {
	if hook.LastError.Reason == "rate_limited" && hook.RetryAt != nil && hook.RetryAt.After(store.Now()) {
		return hook.LastError, nil
	}
	o, err := d.sendTest(ctx, hook, campaign)
	if err != nil || o.failed() {
		return o.failure, err
	}
	// The destination works, so events need not sit out the rest of a wait that may be hours long.
	return store.DeliveryError{}, d.Outbox.RetryNow(ctx, hook)
}

func (d *Dispatcher) sendTest(ctx context.Context, hook store.Webhook, campaign store.Settings) (outcome, error) {
	summary := locale.Of(campaign.Locale).T("webhook.test")
	if hook.Format != Standard {
		return d.sendPost(ctx, hook, post{topic: campaign.Name, summary: summary}), nil
	}
	return d.sendStandard(ctx, hook, store.NewID("test"), message{"webhook.tested", store.Now(), map[string]string{"summary": summary}})
}

// logError logs what is neither a lease that has gone nor a database that is away.
func (d *Dispatcher) logError(err error) {
	if err != nil && !errors.Is(err, store.ErrNotFound) && !pool.Unavailable(err) {
		d.Log.Error("delivering webhooks", "error", err)
	}
}
