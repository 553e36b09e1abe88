package webhook

import (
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

	"code.dny.dev/ssrf"

	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
	"github.com/croupier/croupier/internal/store/pool"
)

const (
	pollEvery = 250 * time.Millisecond
	// maxWorkers is how many webhooks one server delivers to at a time. A worker holds no database connection while it
	// waits.
	maxWorkers       = 1000
	maxEventsPerRead = 100
	// A step reads an event, draws its picture, sends it and saves that. It must end within the lease.
	stepTimeout  = 30 * time.Second
	leaseTerm    = 45 * time.Second
	storeTimeout = 5 * time.Second
)

// backoff is the wait after each failure in a row. One more disables the webhook.
var backoff = []time.Duration{
	5 * time.Second, 30 * time.Second, 5 * time.Minute, 30 * time.Minute, 2 * time.Hour, 5 * time.Hour, 10 * time.Hour,
}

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

// Dispatcher delivers events to webhooks, in order and at least once. Each server runs one, and leases share out the
// work.
type Dispatcher struct {
	Config
	guard  *ssrf.Guardian
	client *http.Client
}

// New returns a dispatcher, which delivers nothing until it is started.
func New(config Config) *Dispatcher {
	guard := newGuard(config.Allowed)
	return &Dispatcher{Config: config, guard: guard, client: newClient(guard)}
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
		// Cancelling this query could leave leases taken that nobody releases, so it ignores the cancellation of ctx.
		polling, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeTimeout)
		leases, err := d.Outbox.Lease(polling, maxWorkers-int(busy.Load()), leaseTerm)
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
func (d *Dispatcher) work(ctx context.Context, lease *store.Lease) {
	var last outcome
	var err error
	pending := backlog{outbox: d.Outbox, lease: lease, began: lease.DeliveredSeq}
	for lease.DeliveredSeq < lease.LastEvent && last.wait == 0 && !last.failed() && err == nil {
		last, err = d.step(ctx, lease, &pending)
	}
	saving, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeTimeout)
	defer cancel()
	switch {
	case ctx.Err() != nil: // The server is stopping, which is not the destination's fault.
		d.logError(lease.Release(saving, last.wait))
	case err != nil:
		d.logError(err)
		d.logError(lease.Release(saving, backoff[0]))
	case last.failed():
		d.logError(lease.Fail(saving, countFailure(lease.Failures, last)))
	default:
		d.logError(lease.Release(saving, last.wait))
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

// next returns some of the events after the cursor. It reads ahead only as many as this lease has already handled,
// because a rate limit or a failure may end the lease after one event.
func (b *backlog) next(ctx context.Context) (_ []service.Event, err error) {
	cursor := b.lease.DeliveredSeq
	b.events = slices.DeleteFunc(b.events, func(e service.Event) bool { return e.Seq <= cursor })
	if len(b.events) == 0 {
		limit := int(min(cursor-b.began+1, maxEventsPerRead))
		b.events, err = b.outbox.Events(ctx, b.lease.CampaignID, cursor, limit)
	}
	return b.events, err
}

// step delivers the next event that a webhook wants, and moves its cursor past that, or past some that it does not
// want.
func (d *Dispatcher) step(ctx context.Context, lease *store.Lease, pending *backlog) (result outcome, err error) {
	ctx, cancel := context.WithTimeout(ctx, stepTimeout)
	defer cancel()
	events, err := pending.next(ctx)
	if err != nil {
		return result, err
	}
	if len(events) == 0 {
		return result, store.ErrNotFound // The campaign has been deleted.
	}
	seq := events[len(events)-1].Seq
	wanted := slices.IndexFunc(events, func(e service.Event) bool { return wants(lease.Webhook, e) })
	if wanted >= 0 {
		seq = events[wanted].Seq
		result, err = d.deliver(ctx, lease, events[wanted])
		if err != nil {
			return result, err
		}
	}
	// A delivery is recorded even while the server is stopping, so that it is not sent twice.
	saving, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeTimeout)
	defer cancel()
	switch {
	case !result.failed():
		return result, lease.Advance(saving, seq, result.messageID)
	case result.remedy == skip:
		return outcome{wait: result.wait}, lease.Skip(saving, store.SkippedPost{Seq: seq, Error: result.failure})
	case wanted > 0:
		// Move past the unwanted events now. Moving the cursor clears the error, so the retry must not have to do it.
		return result, lease.Advance(saving, events[wanted-1].Seq, "")
	}
	return result, nil
}

func wants(hook store.Webhook, e service.Event) bool {
	switch {
	case hook.Format != Standard && e.Undoes != 0:
		return true // Whatever its filter, a chat must learn that an event it was sent has been undone.
	case e.Seq <= hook.DropThrough:
		return false
	case hook.Types != nil:
		return slices.Contains(hook.Types, e.Type)
	}
	return hook.Format == Standard || newsworthy(e)
}

func (d *Dispatcher) deliver(ctx context.Context, lease *store.Lease, e service.Event) (outcome, error) {
	switch {
	case lease.Format == Standard:
		body := message{Type: e.Type, Timestamp: e.At.UTC(), Data: d.Data(e)}
		return d.sendStandard(ctx, lease.Webhook, fmt.Sprint(lease.ID, "_", e.Seq), body)
	case e.Undoes != 0:
		return d.postUndo(ctx, lease, e)
	}
	return d.postEvent(ctx, lease, e)
}

// countFailure decides what follows a failure, given how many came before it in a row. Being rate limited does not
// count.
func countFailure(before int, result outcome) store.Failure {
	switch {
	case result.failure.Reason == "rate_limited" && result.wait > 0:
		return store.Failure{Error: result.failure, Count: before, Wait: result.wait}
	case result.remedy == disable || before >= len(backoff):
		return store.Failure{Error: result.failure, Count: before + 1, Disable: true}
	}
	return store.Failure{Error: result.failure, Count: before + 1, Wait: max(result.wait, backoff[before])}
}

// Test sends a webhook a test message, and returns why that failed, if it did.
// It keeps to a wait that the destination has asked for, as the events do.
func (d *Dispatcher) Test(ctx context.Context, hook store.Webhook, campaign store.Settings) (store.DeliveryError, error) {
	if hook.LastError.Reason == "rate_limited" && hook.RetryAt != nil && hook.RetryAt.After(store.Now()) {
		return hook.LastError, nil
	}
	result, err := d.sendTest(ctx, hook, campaign)
	if err != nil || result.failed() {
		return result.failure, err
	}
	// The destination works, so events need not sit out the rest of a wait that may be hours long.
	return store.DeliveryError{}, d.Outbox.RetryNow(ctx, hook)
}

func (d *Dispatcher) sendTest(ctx context.Context, hook store.Webhook, campaign store.Settings) (outcome, error) {
	summary := locale.Of(campaign.Locale).T("webhook.test")
	if hook.Format != Standard {
		return d.sendPost(ctx, hook, post{topic: campaign.Name, summary: summary}), nil
	}
	body := message{Type: "webhook.tested", Timestamp: store.Now(), Data: map[string]string{"summary": summary}}
	return d.sendStandard(ctx, hook, store.NewID("test"), body)
}

// logError logs an error, unless it is an expected one: a lost lease or an unavailable database.
func (d *Dispatcher) logError(err error) {
	if err != nil && !errors.Is(err, store.ErrNotFound) && !pool.Unavailable(err) {
		d.Log.Error("delivering webhooks", "error", err)
	}
}
