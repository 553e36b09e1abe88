//go:build browser

package browser

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// buffering is how much of a response a proxy holds back until the response has ended.
type buffering string

const (
	buffersNothing    buffering = "nothing"
	buffersBody       buffering = "the body"
	buffersEverything buffering = "headers and body"
)

// bufferingProxy stands for a tunnel that cannot carry a stream.
type bufferingProxy struct {
	*httptest.Server
	target atomic.Pointer[url.URL]
	// refuseWith is the status to answer streams and long polls with, and refused counts those answers.
	refuseWith, refused atomic.Int32
	// streams and polls count the requests of each kind that were passed on.
	streams, polls atomic.Int32
}

func newBufferingProxy(t *testing.T, server string, mode buffering) *bufferingProxy {
	t.Helper()
	p := &bufferingProxy{}
	p.pointAt(t, server)
	forward := &httputil.ReverseProxy{
		Rewrite:      func(r *httputil.ProxyRequest) { r.SetURL(p.target.Load()); r.Out.Host = r.In.Host },
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	}
	p.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		isStream := r.Method == http.MethodGet && strings.HasSuffix(r.URL.Path, "/stream")
		isPoll := r.Method == http.MethodGet && r.URL.Query().Has("wait")
		status := int(p.refuseWith.Load())
		switch {
		case status != 0 && (isStream || isPoll):
			p.refused.Add(1)
			w.Header().Set("Access-Control-Allow-Origin", "*")
			w.WriteHeader(status)
			return
		case isStream:
			p.streams.Add(1)
		case isPoll:
			p.polls.Add(1)
		}
		if mode == buffersNothing {
			forward.ServeHTTP(w, r)
			return
		}
		held := &heldResponse{ResponseWriter: w, passHeaders: mode == buffersBody}
		forward.ServeHTTP(held, r)
		_, _ = io.Copy(w, &held.body) // The browser may have gone.
	}))
	t.Cleanup(func() { p.CloseClientConnections(); p.Close() })
	return p
}

func (p *bufferingProxy) pointAt(t *testing.T, server string) {
	t.Helper()
	target, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	p.target.Store(target)
}

// heldResponse keeps a body in memory. It has no Flush, so the headers wait too unless passHeaders is set.
type heldResponse struct {
	http.ResponseWriter
	passHeaders bool
	body        bytes.Buffer
}

func (h *heldResponse) Write(p []byte) (int, error) { return h.body.Write(p) }

func (h *heldResponse) WriteHeader(status int) {
	h.ResponseWriter.WriteHeader(status)
	if h.passHeaders {
		_ = http.NewResponseController(h.ResponseWriter).Flush() // The browser may have gone.
	}
}

func TestTheClientHearsTheSameThroughAnyProxy(t *testing.T) {
	for _, mode := range []buffering{buffersNothing, buffersBody, buffersEverything} {
		t.Run("buffering "+string(mode), func(t *testing.T) {
			t.Parallel()
			server := apitest.Start(t)
			gm, proxy := server.Campaign(), newBufferingProxy(t, server.URL, mode)
			session := gm.Create("/v1/sessions", `{"seat": {"name": "Harvey", "skills": {"luck": 50, "gambling": 50}}}`)
			minted := gm.Post("/v1/campaigns/"+gm.CampaignID+"/tokens", `{"role": "spectator"}`)
			b := plugin(t, proxy.URL, fmt.Sprintf(`import { Croupier } from "https://croupier.example/croupier.js";
				const api = new Croupier({ token: %q }), log = (window.log = []);
				const onConnection = (live) => (live ? log.push("live") : log.at(-1) === "lost" || log.push("lost"));
				try {
					for await (const event of api.events({ type: "session", include: "game", onConnection })) {
						log.push("hour " + event.session?.new_rounds[0].number);
					}
				} catch (problem) {
					log.push(problem.code);
				}`, minted.Text("token")))

			var heard []string
			hears := func(entries ...string) {
				t.Helper()
				heard = append(heard, entries...)
				got := ""
				b.eventually(func() bool {
					got = eval[string](b, `window.log?.join() ?? ""`)
					return got == strings.Join(heard, ",")
				}, func() string { return fmt.Sprintf("heard %s, want %v", got, heard) })
			}
			play := func() {
				gm.Post(session+"/rounds", hourLost)
				gm.Character("Filtered out", 0)
			}

			t.Log("An hour is played while the client is still waiting for its stream to begin.")
			b.eventually(func() bool { return proxy.streams.Load() > 0 }, func() string { return "no stream was tried" })
			play()
			hears("live", "hour 1")
			play()
			hears("hour 2")

			for i, status := range []int32{http.StatusTooManyRequests, http.StatusServiceUnavailable} {
				t.Log("The connection drops, and new ones are refused with", status)
				proxy.refused.Store(0)
				proxy.refuseWith.Store(status)
				proxy.CloseClientConnections()
				hears("lost")
				play()
				b.eventually(func() bool { return proxy.refused.Load() >= 2 }, func() string { return "the client stopped trying" })
				proxy.refuseWith.Store(0)
				hears("live", fmt.Sprint("hour ", 3+i))
			}

			t.Log("The server shuts down, and another starts.")
			server.Feed.Close()
			hears("lost")
			restarted := server.Twin()
			campaignID := gm.CampaignID
			gm = restarted.As(gm.Token)
			proxy.refuseWith.Store(http.StatusBadGateway)
			play()
			proxy.pointAt(t, restarted.URL)
			proxy.refuseWith.Store(0)
			hears("live", "hour 5")

			gm.Do(http.MethodDelete, "/v1/campaigns/"+campaignID+"/tokens/"+minted.Text("id"), "").OK()
			hears("lost", "unauthenticated")
			if polled := proxy.polls.Load() > 0; polled != (mode != buffersNothing) {
				t.Errorf("there were %d long polls", proxy.polls.Load())
			}
		})
	}
}

func TestLongPollingBeginsAndEndsWithoutLoss(t *testing.T) {
	server := apitest.Start(t)
	gm, proxy := server.Campaign(), newBufferingProxy(t, server.URL, buffersEverything)
	t.Log("The client is ahead of the server, as after a backup has been restored.")
	b := plugin(t, proxy.URL, fmt.Sprintf(`import { Croupier } from "https://croupier.example/croupier.js";
		const onConnection = () => say("live");
		for await (const event of new Croupier({ token: %q }).events({ after: 500, onConnection })) say(event.seq);`, gm.Token))
	b.sees("live")
	for range 3 {
		gm.Character("Harvey", 0)
	}
	b.until(`document.querySelector("pre").textContent === "live\n1\n2\n3\n"`)

	t.Log("An hour later, it tries a stream again.")
	eval[any](b, `{ const now = Date.now; Date.now = () => now() + 3_600_000; null }`)
	gm.Character("Odile", 0)
	b.eventually(func() bool { return proxy.streams.Load() == 2 }, func() string { return "no stream was tried" })
	gm.Character("Mina", 0)
	b.until(`document.querySelector("pre").textContent === "live\n1\n2\n3\n4\n5\n"`)
}

func TestPagesFollowPlayBehindABufferingProxy(t *testing.T) {
	s := newCampaign(t)
	proxy := newBufferingProxy(t, s.server.URL, buffersEverything)
	cup := s.api.Create("/v1/tournaments", `{"name": "The Cup", "buy_in": 100, "seed": "cup", "seats": [{"character_id": %q}],
		"npcs": {"count": 3}}`, s.harvey)
	behindProxy := func(shared string) string {
		return strings.Replace(s.api.Post(shared+"/share", "").Text("url"), s.server.URL, proxy.URL, 1)
	}
	site := newTab(t, 1000, 800)
	site.open(otherSite(t, fmt.Sprintf(`<iframe src=%q></iframe><iframe src=%q></iframe>`,
		behindProxy(cup), behindProxy("/v1/campaigns/"+s.api.CampaignID))))
	site.framesSee(2, "The Cup")
	phone := visit(t, proxy.URL, s.api.Mint(`{"role": "player", "character_ids": [%q]}`, s.harvey).Token, 360)
	phone.press("Your turn")
	phone.sees("ROUND 1: YOUR TURN")

	s.api.Post(cup+"/rounds", `{"until": "end"}`)
	phone.until(`!/your turn|no connection/i.test(document.body.innerText)`)
	phone.sees("Live")
	phone.screenshot("buffered-phone")
	s.api.Patch(cup, `{"name": "The Old Cup"}`)
	site.framesSee(2, "The Old Cup")
}
