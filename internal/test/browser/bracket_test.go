//go:build browser

package browser

import (
	"fmt"
	"image/png"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/testkit/apitest"
)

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

func TestBracketFitsInEveryLanguage(t *testing.T) {
	server := apitest.Start(t)
	b := newTab(t, 1280, 800)
	for _, tag := range locale.Languages {
		gm := server.Campaign()
		gm.Patch("/v1/campaigns/"+gm.CampaignID, `{"locale": %q, "currency": {"name": "pence", "denominations": [
			{"format": "£{n}", "value": 240}, {"format": "{n}s", "value": 12}, {"format": "{n}d", "value": 1}]}}`, tag)
		for _, size := range []int{8, 4} {
			path := gm.Create("/v1/tournaments", `{"name": "Delta Queen 杯", "seed": "river", "ruleset": "coc7", "buy_in": 300239, "table_size": %d,
				"prizes": {"shares": ["1/2", "1/4", "1/8"]}, "seats": [
				{"name": "Łucja Żółć 🎲"}, {"name": "Пётр Волконский"}, {"name": "Lin Wei (林伟)"}, {"name": "김민준 🧙‍♀️"},
				{"name": "ليلى بنت أحمد 2"}, {"name": "דוד (Dov) לוי"}, {"name": "प्रिया शर्मा"}, {"name": "สมศักดิ์", "kind": "pc", "skills": {"luck": 60, "gambling": 50}}]}`, size)
			gm.Post(path+"/rounds", `{"until": "end"}`)
			share := gm.Post(path+"/share", "")
			b.open(share.Text("url"))
			b.until("document.documentElement.lang === %q", tag)
			for _, width := range []int64{1280, 360} {
				b.do(chromedp.EmulateViewport(width, 800))
				b.until("document.documentElement.scrollWidth <= %d", width)
				b.until("[...document.querySelectorAll('.roll, .table li, .prizes li')].every(box => box.scrollWidth <= box.clientWidth)")
				b.screenshot(fmt.Sprintf("bracket-%s-%d-%d", tag, size, width))
			}
			b.do(chromedp.EmulateViewport(1500, 800))
			b.open(share.Text("svg_url"))
			b.until(`[...document.querySelectorAll('text')].map(text => text.getBBox()).every((a, i, all) =>
				a.x >= 0 && a.x + a.width <= document.documentElement.width.baseVal.value &&
				!all.slice(0, i).some(b => Math.abs(a.y + a.height/2 - b.y - b.height/2) < 6 && a.x < b.x + b.width && b.x < a.x + a.width))`)
			b.open(otherSite(t, fmt.Sprintf(`<img src=%q><img src=%q srcset="%[2]s 2x">`, share.Text("svg_url"), share.Text("png_url"))))
			b.until("[...document.images].every(image => image.naturalWidth >= 720)")
			b.screenshot(fmt.Sprintf("bracket-%s-%d-pictures", tag, size))
		}
	}
}

func TestALiveBracketChangesLanguage(t *testing.T) {
	gm := apitest.Start(t).Campaign()
	_, share := sharedTournament(gm, 6)
	b := newTab(t, 1100, 900)
	b.open(share.Text("url"))
	gm.Patch("/v1/campaigns/"+gm.CampaignID, `{"locale": "fr"}`)
	b.until("document.documentElement.lang === 'fr' && document.querySelector('#news').textContent.includes('va commencer')")
}

// It needs fonts-noto-cjk and fonts-noto-color-emoji.
func TestPNGDrawsNamesInTheSystemsFonts(t *testing.T) {
	server := apitest.Start(t)
	gm := server.Campaign()
	draw := func(title string) string {
		path := gm.Create("/v1/tournaments", `{"name": %q, "buy_in": 0, "seed": "river", "seats": [{"name": "Ann"}, {"name": "Bo"}]}`, title)
		return gm.Get(strings.TrimPrefix(gm.Post(path+"/share", "").Text("png_url"), server.URL)).Body
	}
	t.Run("each character has a shape of its own", func(t *testing.T) {
		// Left out, or drawn as boxes, they would all look alike.
		seen := map[string]string{}
		for _, title := range []string{"Cup", "Cup 林", "Cup 伟", "Cup は", "Cup 김", "Cup 🎲", "Cup 🧙"} {
			drawn := draw(title)
			if other, ok := seen[drawn]; ok {
				t.Errorf("%q looks like %q", title, other)
			}
			seen[drawn] = title
		}
	})
	t.Run("an emoji has its colours", func(t *testing.T) {
		picture, err := png.Decode(strings.NewReader(draw("🔴")))
		if err != nil {
			t.Fatal(err)
		}
		if red, green, _, _ := picture.At(98, 98).RGBA(); red < 2*green {
			t.Errorf("the middle of a red circle is %v", picture.At(98, 98))
		}
	})
	if log := server.Log(); strings.Contains(log, "install a font") {
		t.Errorf("a font is missing:\n%s", log)
	}
}
