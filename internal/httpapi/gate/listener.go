package gate

import (
	"bytes"
	"container/list"
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"sync"
)

// Listener bounds the memory of the connections that no claim covers: those that
// are idle, still sending headers, or being refused. Past the bound it closes the
// one silent for longest, since turning new ones away would let anyone shut the door.
func Listener(inner net.Listener) net.Listener {
	return &listener{Listener: inner, light: pool{maxBytes: 24 << 20}, heavy: pool{maxBytes: 8 << 20}}
}

// idleBytesPerStream raises the bound for each open stream, since a screen also keeps a connection or two for its moves.
// Streams need a token or a link and have limits of their own, so a stranger cannot raise it.
const idleBytesPerStream = 2 * connectionBytes

type listener struct {
	net.Listener
	mu sync.Mutex
	// Connections with large headers are kept apart, so that they push out only each other.
	light, heavy pool
	// claimed counts the requests under way, which are mostly streams.
	claimed int
}

// pool is connections, the longest silent first.
type pool struct {
	conns           list.List
	bytes, maxBytes int
}

func (l *listener) Accept() (net.Conn, error) {
	accepted, err := l.Listener.Accept()
	tcp, ok := accepted.(*net.TCPConn)
	if !ok {
		return accepted, err
	}
	c := &conn{TCPConn: tcp, listener: l}
	c.update(func() {})
	return c, nil
}

type connKey struct{}

// ConnContext is for the server of a Listener. It lets a request find its connection.
func ConnContext(ctx context.Context, c net.Conn) context.Context {
	return context.WithValue(ctx, connKey{}, withoutTLS(c))
}

func withoutTLS(c net.Conn) net.Conn {
	if secure, ok := c.(*tls.Conn); ok {
		return secure.NetConn()
	}
	return c
}

// ConnState is for the server of a Listener. It starts the count afresh between requests.
func ConnState(c net.Conn, state http.ConnState) {
	if c, ok := withoutTLS(c).(*conn); ok && state == http.StateIdle {
		c.update(func() { c.read = c.lastRead }) // The last read may hold the start of the next request.
	}
}

// conn's own fields are guarded by its listener's lock.
type conn struct {
	*net.TCPConn
	listener *listener
	closed   bool
	// claims counts its claimed requests. HTTP/2 carries several at once.
	claims int
	// multiplexed is what its HTTP/2 requests hold while no claim covers them.
	multiplexed int
	// read is what the request so far may take once parsed, and lastRead its latest part.
	read, lastRead int

	pool  *pool
	place *list.Element
	// counted is what it adds to its pool's bytes.
	counted int
}

func (c *conn) Read(p []byte) (int, error) {
	n, err := c.TCPConn.Read(p)
	if n > 0 {
		cost := n + headerLineBytes*bytes.Count(p[:n], []byte("\n"))
		c.update(func() {
			c.lastRead = cost
			if c.claims == 0 {
				c.read += cost
			}
		})
	}
	return n, err
}

func (c *conn) Close() error {
	c.update(func() { c.closed = true })
	return c.TCPConn.Close()
}

// addClaims records that a request was claimed, with 1, or released, with -1. The bytes are its multiplexedBytes.
func (c *conn) addClaims(count, bytes int) {
	c.update(func() {
		c.claims += count
		c.listener.claimed += count
		c.multiplexed -= count * bytes
	})
}

// update changes a connection, moves it to the end of the pool that it then belongs in, and makes room there.
func (c *conn) update(change func()) {
	c.listener.mu.Lock()
	defer c.listener.mu.Unlock()
	c.leavePool()
	change()
	if c.closed || (c.claims > 0 && c.multiplexed <= 0) {
		return
	}
	p, extra := &c.listener.light, c.listener.claimed*idleBytesPerStream
	if c.read > connectionBytes || c.multiplexed > MaxMultiplexed*connectionBytes {
		p, extra = &c.listener.heavy, 0
	}
	c.pool, c.place = p, p.conns.PushBack(c)
	c.counted = connectionBytes + c.read + c.multiplexed
	p.bytes += c.counted
	for p.bytes > p.maxBytes+extra {
		oldest := p.conns.Front().Value.(*conn)
		oldest.leavePool()
		oldest.closed = true
		_ = oldest.TCPConn.Close()
	}
}

func (c *conn) leavePool() {
	if c.pool != nil {
		c.pool.conns.Remove(c.place)
		c.pool.bytes -= c.counted
		c.pool = nil
	}
}
