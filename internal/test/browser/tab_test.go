//go:build browser

package browser

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/croupier/croupier/internal/testkit/testdb"
)

func TestMain(m *testing.M) {
	code := testdb.Run(m)
	stopSharedChromium()
	os.Exit(code)
}

// patience only ends a test that has already failed.
const patience = 30 * time.Second

// shortenPauses runs before every page's own scripts, so that tests spend less time waiting for buttons and polls.
const shortenPauses = "globalThis.croupierPauseScale = 0.2"

// tab is a page in a browser.
type tab struct {
	t *testing.T
	window
	// ctx is for chromedp's own actions. A tab in Firefox has none.
	ctx context.Context
}

// window is the little that both browsers are asked to do.
type window interface {
	navigate(address string) error
	// evaluate runs a script whose value is a string.
	evaluate(script string) (string, error)
	click(x, y float64) error
	keys(text string) error
	resize(width, height int64) error
	picture() ([]byte, error)
}

// in returns the tab, for use in a subtest.
func (b *tab) in(t *testing.T) *tab { return &tab{t, b.window, b.ctx} }

func (b *tab) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) open(url string) {
	b.t.Helper()
	b.must(b.navigate(url))
}

// useRealPauses undoes shortenPauses until the page is next loaded, for a test of what a pause is for.
func (b *tab) useRealPauses() {
	b.t.Helper()
	b.until("delete globalThis.croupierPauseScale")
}

// reload loads the page again, which opening its address would not do if that has a fragment.
func (b *tab) reload() {
	b.t.Helper()
	b.until("(window.old = setTimeout(() => location.reload()))")
	b.until("!window.old && document.readyState === 'complete'")
}

// eventually waits for a condition, and on giving up, reports what describe says.
func (b *tab) eventually(condition func() bool, describe func() string) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); !condition(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.screenshot("failed-" + filepath.Base(b.t.Name()))
			b.t.Fatal(describe())
		}
	}
}

// until waits for a formatted JavaScript expression to be true.
func (b *tab) until(format string, args ...any) {
	b.t.Helper()
	b.await("Boolean("+format+")", args...)
}

// await returns, as text, the first true value of a formatted JavaScript expression.
func (b *tab) await(format string, args ...any) (value string) {
	b.t.Helper()
	expression := fmt.Sprintf(format, args...)
	var err error
	b.eventually(func() bool {
		value, err = b.evaluate(`String((` + expression + `) || "")`) // It can fail for a moment while a page loads.
		return value != ""
	}, func() string {
		page, _ := b.evaluate("document.body.innerText")
		return fmt.Sprintf("never true (%v): %s\nThe page says:\n%s", err, expression, page)
	})
	return value
}

// sees waits for some text to be on the page.
func (b *tab) sees(text string) {
	b.t.Helper()
	b.until("document.body.innerText.includes(%q)", text)
}

func (b *tab) screenshot(name string) {
	b.t.Helper()
	if dir := os.Getenv("CROUPIER_SCREENSHOTS"); dir != "" {
		png, err := b.picture()
		b.must(err)
		b.must(os.WriteFile(filepath.Join(dir, name+".png"), png, 0o600))
	}
}

// otherSite serves one page from an origin that is not Croupier's, and returns its address.
func otherSite(t *testing.T, html string) string {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = io.WriteString(w, "<!doctype html>"+html)
	}))
	t.Cleanup(site.Close)
	return site.URL
}
