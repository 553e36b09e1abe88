package gate

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strconv"
	"testing"
	"time"
)

func TestAnAnswerOfAnySizeArrivesWhole(t *testing.T) {
	text := bytes.Repeat([]byte("0123456789"), 100_000)
	var heldBack []int
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		size, _ := strconv.Atoi(r.URL.Path[1:])
		answer := &heldResponse{status: http.StatusOK, body: text[:size]}
		answer.sendWhole(hold(http.Header{}), r) // As for If-Match.
		answer.sendWhole(w, r)
		if r.Context().Value(connKey{}).(*conn).unsent != nil {
			heldBack = append(heldBack, size)
		}
	}))
	server.Listener, server.Config.ConnContext = Listener(server.Listener), ConnContext
	server.Start()
	socket, err := net.Dial("tcp", server.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	_ = socket.SetDeadline(time.Now().Add(time.Minute))
	answers := bufio.NewReader(socket)
	for _, size := range []int{0, 1, 2048, 2049, 3900, 4000, 4096, 4097, 7000, 8192, 9000, len(text)} {
		for method, want := range map[string][]byte{http.MethodGet: text[:size], http.MethodHead: nil} {
			_, _ = fmt.Fprintf(socket, "%s /%d HTTP/1.1\r\nHost: x\r\n\r\n", method, size)
			response, err := http.ReadResponse(answers, &http.Request{Method: method})
			if err != nil {
				t.Fatalf("%s of %d bytes: %v", method, size, err)
			}
			got, err := io.ReadAll(response.Body)
			if _ = response.Body.Close(); err != nil || !bytes.Equal(got, want) {
				t.Errorf("%s of %d bytes: got %d, and %v", method, size, len(got), err)
			}
		}
	}
	_ = socket.Close()
	server.Close()
	if fmt.Sprint(heldBack) != "[4097 7000]" {
		t.Errorf("the answers that waited for their ends were of %v bytes", heldBack)
	}
}
