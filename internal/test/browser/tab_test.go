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

	"github.com/chromedp/chromedp"

	"github.com/croupier/croupier/internal/testkit/testdb"
)

func TestMain(m *testing.M) { os.Exit(testdb.Run(m)) }

// patience only ends a test that has already failed.
const patience = 30 * time.Second

// tab is a page in a browser of its own, so it shares no storage with any other.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func newTab(t *testing.T, width, height int64, extra ...chromedp.ExecAllocatorOption) *tab {
	t.Helper()
	// Frames from other origins stay in the page's process, where the test can reach them.
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-site-isolation-trials", true), chromedp.Flag("accept-lang", "en-US"))
	options = append(options, extra...)
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium will not start as root otherwise.
	}
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	t.Cleanup(func() { closeTab(); stopBrowser() })
	// The first action starts the browser, which lives as long as that action's context.
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(width, height)); err != nil {
		t.Fatal("starting Chromium:", err)
	}
	return &tab{t: t, ctx: ctx}
}

// in returns the tab, for use in a subtest.
func (b *tab) in(t *testing.T) *tab { return &tab{t: t, ctx: b.ctx} }

func run[T any](b *tab, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatal(err)
	}
	return value
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	run(b, chromedp.Steps(actions...))
}

func (b *tab) open(url string) {
	b.t.Helper()
	b.do(chromedp.Navigate(url))
}

// reload loads the page again, which opening its address would not do if that has a fragment.
func (b *tab) reload() {
	b.t.Helper()
	b.until("(window.old = setTimeout(() => location.reload()))")
	b.until("!window.old && document.readyState === 'complete'")
}

func eval[T any](b *tab, script string) T {
	b.t.Helper()
	return run(b, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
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
	expression := fmt.Sprintf(format, args...)
	b.eventually(func() bool {
		// It can fail for a moment while a page loads.
		ok, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+expression+")"))
		return ok
	}, func() string {
		return fmt.Sprintf("never true: %s\nThe page says:\n%s", expression, eval[string](b, "document.body.innerText"))
	})
}

// sees waits for some text to be on the page.
func (b *tab) sees(text string) {
	b.t.Helper()
	b.until("document.body.innerText.includes(%q)", text)
}

func (b *tab) screenshot(name string) {
	b.t.Helper()
	if dir := os.Getenv("CROUPIER_SCREENSHOTS"); dir != "" {
		if err := os.WriteFile(filepath.Join(dir, name+".png"), run(b, chromedp.FullScreenshot(100)), 0o600); err != nil {
			b.t.Error(err)
		}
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
