package main

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httputil"
	"strconv"
	"time"
)

// conn is one keep-alive connection. It does without net/http's client, whose goroutines
// and header maps would take from the server much of the processor time that is being measured.
type conn struct {
	server *server
	host   string
	// key is the next request's idempotency key, if it is not to be a new one.
	key     string
	socket  net.Conn
	reader  *bufio.Reader
	request []byte
	body    bytes.Buffer
}

func (s *server) dial() *conn {
	socket := must(net.Dial("tcp", s.addr))
	check(socket.SetDeadline(time.Now().Add(10 * time.Minute)))
	return &conn{server: s, host: s.addr, socket: socket, reader: bufio.NewReaderSize(socket, 4<<10)}
}

func (c *conn) close() { _ = c.socket.Close() }

// send makes a request. Every write has an idempotency key, as long and as random as a UUID.
func (c *conn) send(method, path, token, body string) {
	c.request = fmt.Appendf(c.request[:0], "%s %s HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\n", method, path, c.host, token)
	if method != http.MethodGet {
		key := cmp.Or(c.key, fmt.Sprintf("%016x-%016x", rand.Uint64(), rand.Uint64()))
		c.request, c.key = fmt.Appendf(c.request, "Idempotency-Key: %s\r\n", key), ""
		c.request = fmt.Appendf(c.request, "Content-Type: application/json\r\nContent-Length: %d\r\n", len(body))
	}
	c.request = append(append(c.request, "\r\n"...), body...)
	must(c.socket.Write(c.request))
}

// head reads an answer's headers. It returns whether that is a success, and the body's length, or -1 if it comes in chunks.
func (c *conn) head() (ok bool, length int) {
	ok, length = bytes.HasPrefix(must(c.reader.ReadSlice('\n')), []byte("HTTP/1.1 2")), -1
	for {
		line := bytes.TrimSpace(must(c.reader.ReadSlice('\n')))
		if len(line) == 0 {
			return ok, length
		}
		if digits, found := bytes.CutPrefix(line, []byte("Content-Length: ")); found {
			length = must(strconv.Atoi(string(digits)))
		}
	}
}

// do returns the body of an answer, which must be a success. It is valid until the next call.
func (c *conn) do(method, path, token, body string) []byte {
	c.send(method, path, token, body)
	return c.answer(method, path)
}

func (c *conn) answer(method, path string) []byte {
	ok, length := c.head()
	c.body.Reset()
	if length >= 0 {
		must(io.CopyN(&c.body, c.reader, int64(length)))
	} else {
		must(c.body.ReadFrom(httputil.NewChunkedReader(c.reader)))
		must(c.reader.ReadSlice('\n'))
	}
	if !ok {
		panic(fmt.Sprintf("%s %s: %s", method, path, &c.body))
	}
	return c.body.Bytes()
}

// post returns one text field of the answer.
func (c *conn) post(path, token, body, field string) string {
	var answer map[string]any
	check(json.Unmarshal(c.do(http.MethodPost, path, token, body), &answer))
	return answer[field].(string)
}
