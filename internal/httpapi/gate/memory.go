package gate

import (
	"context"
	"errors"
	"io"
	"net/http"

	"github.com/croupier/croupier/internal/conc/budget"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/service"
)

// defaultMemory is the bytes that requests under way may hold. With stacks and
// garbage, the process grows by up to four times what is counted.
var defaultMemory = budget.Limits{Holder: 24 << 20, Campaign: 40 << 20, Total: 160 << 20}

// These estimate what a request costs, in bytes.
const (
	// connectionBytes is a connection's buffers and stacks.
	connectionBytes = 16 << 10
	// headerLineBytes is what a parsed header line takes beside its text.
	headerLineBytes = 128
	// bodyCopies counts the copies of a body: as sent, in canonical form, in the decoder, and decoded.
	bodyCopies = 4
	// smallAnswer is the most that is sent without being counted, and so is never refused.
	smallAnswer = 4 << 10
	// fileBytes is what it takes to compress or decompress an answer on its way out.
	fileBytes = 128 << 10
)

// claim is the memory that one request holds, counted against its token or,
// without one, its address.
type claim struct {
	memory *budget.Budget
	holder budget.Holder
	bytes  int
	conn   *conn
	// multiplexed is what the connection counted for the request before it was claimed.
	multiplexed int
}

// claim counts a request's headers plus the given bytes. The caller must release it.
func (g *Gate) claim(r *http.Request, c *service.Caller, bytes int) (*claim, error) {
	held := &claim{memory: g.memory, multiplexed: multiplexedBytes(r)}
	if c != nil {
		held.holder = budget.Holder{Campaign: c.Campaign.ID, ID: c.ID}
	} else {
		held.holder.Campaign = clientNetwork(r).String()
	}
	if err := held.take(bytes + headerBytes(r)); err != nil {
		return nil, err
	}
	held.conn, _ = r.Context().Value(connKey{}).(*conn)
	if held.conn != nil {
		held.conn.addClaims(1, held.multiplexed)
	}
	return held, nil
}

func headerBytes(r *http.Request) int {
	bytes := 2*len(r.RequestURI) + len(r.Host)
	for name, values := range r.Header {
		for _, value := range values {
			bytes += len(name) + len(value) + headerLineBytes
		}
	}
	return bytes
}

func (c *claim) take(bytes int) error {
	if err := c.memory.Take(c.holder, bytes); err != nil {
		return explainMemory(err)
	}
	c.bytes += bytes
	return nil
}

func (c *claim) release() {
	c.memory.Return(c.holder, c.bytes)
	if c.conn != nil {
		c.conn.addClaims(-1, c.multiplexed)
	}
}

// Pin counts an answer against its request for as long as the client takes to read it.
func Pin(ctx context.Context, answer []byte) (unpin func(), err error) {
	c := infoOf(ctx).claim
	if c == nil || len(answer) <= smallAnswer {
		return func() {}, nil
	}
	unpin, err = c.memory.Pin(c.holder, answer)
	return unpin, explainMemory(err)
}

func explainMemory(err error) error {
	const advice = "has too much under way: requests, bodies not yet sent, or answers not yet read. " +
		"Let those finish, then try again."
	switch {
	case errors.Is(err, budget.ErrHolder):
		return fault.New(fault.RateLimited, "This token or address %s", advice)
	case errors.Is(err, budget.ErrCampaign):
		return fault.New(fault.RateLimited, "This campaign %s", advice)
	case errors.Is(err, budget.ErrTotal):
		return fault.New(fault.Unavailable, "This server has all the requests that it can hold. Try again shortly.")
	}
	return err
}

// countedBody adds a body to a claim as it arrives.
type countedBody struct {
	io.Reader
	claim *claim
}

func (b countedBody) Read(p []byte) (int, error) {
	n, err := b.Reader.Read(p)
	if n > 0 {
		if err := b.claim.take(n * bodyCopies); err != nil {
			return 0, err
		}
	}
	return n, err
}
