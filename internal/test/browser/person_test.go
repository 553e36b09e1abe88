//go:build browser

package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// tableHost stands for a computer on a home network: it leads to loopback, but browsers do not trust it as they do localhost.
const tableHost = "table.test"

// window is the little that both browsers are asked to do.
type window interface {
	navigate(address string) error
	// evaluate runs a script whose value is a string.
	evaluate(script string) (string, error)
	click(x, y float64) error
	keys(text string) error
	picture() ([]byte, error)
}

type chromiumWindow struct{ *tab }

func newChromiumWindow(t *testing.T, width int64) window {
	t.Helper()
	return chromiumWindow{newTab(t, width, 800, chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+tableHost+" 127.0.0.1, MAP * ~NOTFOUND"))}
}

func (w chromiumWindow) navigate(address string) error {
	return chromedp.Do(w.ctx, chromedp.Navigate(address))
}

func (w chromiumWindow) evaluate(script string) (string, error) {
	return chromedp.Run(w.ctx, chromedp.Evaluate[string](script))
}

func (w chromiumWindow) click(x, y float64) error {
	return chromedp.Do(w.ctx, chromedp.MouseClickXY(x, y))
}

func (w chromiumWindow) keys(text string) error { return chromedp.Do(w.ctx, chromedp.KeyEvent(text)) }

func (w chromiumWindow) picture() ([]byte, error) {
	return chromedp.Run(w.ctx, chromedp.FullScreenshot(100))
}

// person uses the screen in either browser.
type person struct {
	t *testing.T
	window
}

func (p person) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// await returns, as text, the first true value of a formatted expression.
func (p person) await(format string, args ...any) string {
	p.t.Helper()
	expression := fmt.Sprintf(format, args...)
	for deadline := time.Now().Add(patience); ; time.Sleep(25 * time.Millisecond) {
		value, err := p.evaluate(`String((` + expression + `) || "")`)
		if value != "" {
			return value
		}
		if time.Now().After(deadline) {
			page, _ := p.evaluate("document.body.innerText")
			p.t.Fatalf("never true (%v): %s\nThe page says:\n%s", err, expression, page)
		}
	}
}

func (p person) sees(text string) {
	p.t.Helper()
	p.await("document.body.innerText.includes(%q)", text)
}

// point clicks an element, once it takes input and has stopped moving.
func (p person) point(element string) {
	p.t.Helper()
	var x, y float64
	_, err := fmt.Sscan(p.await(`!document.querySelector(".busy, .pending") && (e => {
		if (!e || e.ariaDisabled === "true") return;
		e.scrollIntoView({block: "center"});
		const box = e.getBoundingClientRect();
		const at = [box.x + box.width / 2, box.y + box.height / 2].join(" ");
		if (e.rested?.at !== at) e.rested = {at, since: performance.now()};
		return performance.now() - e.rested.since > 250 && at;
	})(%s)`, element), &x, &y)
	p.must(err)
	p.must(p.click(x, y))
}

func (p person) press(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.point(find(pressable, "", text))
	}
}

func (p person) fill(pairs ...string) {
	p.t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		p.await(`!document.querySelector(".busy") && (e => e && (e.focus(), e.select(), e === document.activeElement))(%s?.control)`, find("label", "", pairs[i]))
		p.must(p.keys(pairs[i+1]))
	}
}

// look checks that the view fits its window.
func (p person) look(name string) {
	p.t.Helper()
	p.await(`!document.querySelector(".busy, .pending") && document.documentElement.scrollWidth <= innerWidth`)
	if dir := os.Getenv("CROUPIER_SCREENSHOTS"); dir != "" {
		png, err := p.picture()
		p.must(err)
		p.must(os.WriteFile(filepath.Join(dir, strings.Split(p.t.Name(), "/")[1]+"-"+name+".png"), png, 0o600))
	}
}
