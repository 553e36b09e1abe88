package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"time"
)

// conn is one keep-alive connection. It does without http.Client, whose
// goroutines would take from the server the cores that pgbench's C client leaves to Postgres.
type conn struct {
	server  *server
	host    string
	socket  net.Conn
	reader  *bufio.Reader
	request []byte
	body    bytes.Buffer
}

func (s *server) dial() *conn {
	socket := must(net.Dial("tcp", s.addr))
	check(socket.SetDeadline(time.Now().Add(10 * time.Minute)))
	return &conn{server: s, host: s.addr, socket: socket, reader: bufio.NewReaderSize(socket, 32<<10)}
}

func (c *conn) close() { _ = c.socket.Close() }

// send makes a request. Every POST has a new idempotency key, as long and as random as a UUID.
func (c *conn) send(method, path, token, body string) *http.Response {
	c.request = fmt.Appendf(c.request[:0], "%s %s HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\n", method, path, c.host, token)
	if method == http.MethodPost {
		c.request = fmt.Appendf(c.request, "Idempotency-Key: %016x-%016x\r\nContent-Type: application/json\r\nContent-Length: %d\r\n", rand.Uint64(), rand.Uint64(), len(body))
	}
	c.request = append(append(c.request, "\r\n"...), body...)
	must(c.socket.Write(c.request))
	return must(http.ReadResponse(c.reader, nil))
}

// do returns the body of an answer, which must be a success. It is valid until the next call.
func (c *conn) do(method, path, token, body string) []byte {
	answer := c.send(method, path, token, body)
	defer func() { _ = answer.Body.Close() }()
	c.body.Reset()
	must(c.body.ReadFrom(answer.Body))
	if answer.StatusCode >= http.StatusMultipleChoices {
		panic(fmt.Sprintf("%s %s: %d %s", method, path, answer.StatusCode, &c.body))
	}
	return c.body.Bytes()
}

// post returns one text field of the answer.
func (c *conn) post(path, token, body, field string) string {
	var answer map[string]any
	check(json.Unmarshal(c.do(http.MethodPost, path, token, body), &answer))
	return answer[field].(string)
}
