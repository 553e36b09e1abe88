//go:build browser

package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func call[P, R any](command cdp.Command[P, R], params P) chromedp.Action[R] {
	return func(ctx context.Context, _ *chromedp.Target) (R, error) { return chromedp.Call(ctx, command, params) }
}

// frameTexts reads the page's iframes, which its own scripts may not.
func (b *tab) frameTexts() (texts []string) {
	for _, child := range run(b, call(page.GetFrameTree, cdp.Empty{})).FrameTree.ChildFrames {
		world, err := chromedp.Call(b.ctx, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: child.Frame.ID})
		if err != nil {
			continue
		}
		got, err := chromedp.Call(b.ctx, runtime.Evaluate, runtime.EvaluateParams{Expression: "document.body.innerText", ContextID: world.ExecutionContextID})
		var text string
		if err == nil && json.Unmarshal(got.Result.Value, &text) == nil {
			texts = append(texts, text)
		}
	}
	return texts
}

// framesSee waits for so many frames to have some text.
func (b *tab) framesSee(frames int, text string) {
	b.t.Helper()
	lacks := func(said string) bool { return !strings.Contains(said, text) }
	b.eventually(func() bool { return len(slices.DeleteFunc(b.frameTexts(), lacks)) == frames },
		func() string {
			return fmt.Sprintf("%d frames never said %q. They say:\n%q", frames, text, b.frameTexts())
		})
}

// sharedTournament returns the path of a new tournament with two PCs, and its links.
func sharedTournament(gm *apitest.Client, seats int) (string, *apitest.Answer) {
	path := gm.Create("/v1/tournaments", `{"name": "The Delta Queen Open", "seed": "river", "buy_in": 100, "npcs": {"count": %d},
		"prizes": {"shares": ["2/3", "1/3"]}, "seats": [
			{"name": "Harvey Walters", "kind": "pc", "skills": {"luck": 85, "gambling": 70}},
			{"name": "Княгиня Анастасия Волконская-Трубецкая Младшая", "kind": "pc", "skills": {"luck": 60, "gambling": 50}}]}`, seats-2)
	return path, gm.Post(path+"/share", "")
}

func TestEmbeddedBracketFollowsTheGame(t *testing.T) {
	for name, sandbox := range map[string]string{"plain": "", "sandboxed": `sandbox="allow-scripts" `} {
		t.Run(name, func(t *testing.T) {
			server := apitest.Start(t)
			gm := server.Campaign()
			path, share := sharedTournament(gm, 6)
			b := newTab(t, 1100, 1500)
			b.open(otherSite(t, strings.Replace(share.Text("embed_html"), "<iframe ", "<iframe "+sandbox, 1)+
				fmt.Sprintf(`<img src=%q><img src=%q>`, share.Text("svg_url"), share.Text("png_url"))))
			b.until("[...document.images].every(image => image.naturalWidth >= 720)")
			b.framesSee(1, "play is about to begin")

			b.framesSee(1, gm.Post(path+"/rounds", "").Text("new_rounds.0.summary"))
			b.framesSee(1, "after 1 round")
			b.screenshot("embedded-" + name)
			gm.Post(path+"/undo", "")
			b.framesSee(1, "play is about to begin")

			server.DropConnections()
			http.DefaultClient.CloseIdleConnections()
			gm.Post(path+"/rounds", `{"until": "end"}`)
			b.framesSee(1, "wins $400")

			gm.Do(http.MethodDelete, path+"/share", "").OK()
			b.framesSee(1, "no longer shared")
		})
	}
}

func TestBracketIsCompleteWithoutScripts(t *testing.T) {
	gm := apitest.Start(t).Campaign()
	path, share := sharedTournament(gm, 24)
	summary := gm.Post(path+"/rounds", `{"until": "end"}`).Text("new_rounds.0.summary")
	b := newTab(t, 1100, 900)
	b.open(otherSite(t, fmt.Sprintf(`<iframe sandbox src=%q></iframe>`, share.Text("url"))))
	for _, text := range []string{"Harvey Walters", "Final table", "wins $1,600", summary} {
		b.framesSee(1, text)
	}
}

func TestBracketKeepsNamesAsText(t *testing.T) {
	gm := apitest.Start(t).Campaign()
	const name = `</title></script><img src=x onerror="document.title='run'"><b id=made>`
	path := gm.Create("/v1/tournaments", `{"name": %q, "buy_in": 5, "seats": [{"name": %[1]q}, {"name": %[1]q}]}`, name)
	gm.Post(path+"/rounds", "")
	share := gm.Post(path+"/share", "")
	b := newTab(t, 1100, 900)
	for _, url := range []string{share.Text("url"), share.Text("svg_url"), otherSite(t, share.Text("embed_html"))} {
		b.open(url)
		b.until("(document.title || document.querySelector('iframe').title) === %q", name)
		b.until("!document.querySelector('#made, img, parsererror')")
	}
}

// Every size, state and theme fits a phone and a desktop, and is styled under the page's policy.
func TestBracketFitsEveryScreen(t *testing.T) {
	gm := apitest.Start(t).Campaign()
	b := newTab(t, 1280, 800)
	for _, seats := range []int{2, 6, 24, 100, 1000} {
		path, share := sharedTournament(gm, seats)
		for _, state := range []string{"unplayed", "begun", "finished"} {
			switch {
			case state == "finished":
				gm.Post(path+"/rounds", `{"until": "end"}`)
			case state == "begun" && seats == 2:
				gm.Post(path+"/moves", `{"seats": [{"seat": 1}]}`)
			case state == "begun":
				for range min(seats/3, 4) {
					gm.Post(path+"/rounds", "")
				}
			}
			b.open(share.Text("url"))
			for theme, paper := range map[string]string{"light": "rgb(246, 242, 233)", "dark": "rgb(19, 25, 23)"} {
				b.prefer(theme)
				b.until("getComputedStyle(document.body).backgroundColor === %q", paper)
				for _, width := range []int64{1280, 360} {
					b.do(chromedp.EmulateViewport(width, 800))
					b.until("document.documentElement.scrollWidth <= %d", width)
					b.screenshot(fmt.Sprintf("bracket-%d-%s-%s-%d", seats, state, theme, width))
				}
			}
		}
	}
}
