//go:build browser

package browser

import (
	"context"
	"os"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// tableHost stands for a computer on a home network: it leads to loopback, but browsers do not trust it as they do localhost.
const tableHost = "table.test"

// sharedChromium serves every test that needs no flags of its own. It starts when the first of them does.
var sharedChromium, stopSharedChromium = newChromium()

var startSharedChromium = sync.OnceValue(func() error { return chromedp.Do(sharedChromium) })

// newChromium prepares a browser. The first action starts it, and it lives as long as that action's context.
func newChromium(extra ...chromedp.ExecAllocatorOption) (ctx context.Context, stop func()) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP "+tableHost+" 127.0.0.1"),
		chromedp.Flag("accept-lang", "en-US"),
		// Otherwise each window starts a spare process, and loads two pages for its address bar that cost more than ours.
		chromedp.Flag("disable-features", "Translate,SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup"),
		// Frames from other origins stay in the page's process, where the test can reach them.
		chromedp.Flag("disable-site-isolation-trials", true))
	options = append(options, extra...)
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium will not start as root otherwise.
	}
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	return ctx, func() { closeTab(); stopBrowser() }
}

// newTab opens a window in a browser context of its own, so it shares no storage or connections with any other.
func newTab(t *testing.T, width, height int64) *tab {
	t.Helper()
	err := startSharedChromium()
	if err != nil {
		t.Fatal("starting Chromium:", err)
	}
	ctx, closeTab := chromedp.NewContext(sharedChromium, chromedp.WithNewBrowserContext())
	t.Cleanup(closeTab)
	return attach(ctx, t, width, height)
}

// newBrowser starts another Chromium, for a test that needs its own flags or profile.
func newBrowser(t *testing.T, width, height int64, options ...chromedp.ExecAllocatorOption) *tab {
	t.Helper()
	ctx, stop := newChromium(options...)
	t.Cleanup(stop)
	return attach(ctx, t, width, height)
}

func attach(ctx context.Context, t *testing.T, width, height int64) *tab {
	t.Helper()
	err := chromedp.Do(ctx, chromedp.EmulateViewport(width, height))
	if err != nil {
		t.Fatal("opening a tab in Chromium:", err)
	}
	b := &tab{t, chromium{ctx}, ctx}
	run(b, call(page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: shortenPauses}))
	return b
}

// newTabAtHome opens a tab that reaches tableHost, and nothing else.
func newTabAtHome(t *testing.T, width int64) *tab {
	t.Helper()
	return newBrowser(t, width, 800, chromedp.Flag("host-resolver-rules", "MAP "+tableHost+" 127.0.0.1, MAP * ~NOTFOUND"))
}

// chromium is a window in Chromium.
type chromium struct{ ctx context.Context }

func patiently[T any](ctx context.Context, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (w chromium) act(action chromedp.Action[chromedp.Void]) error {
	_, err := patiently(w.ctx, action)
	return err
}

func (w chromium) navigate(address string) error { return w.act(chromedp.Navigate(address)) }
func (w chromium) click(x, y float64) error      { return w.act(chromedp.MouseClickXY(x, y)) }
func (w chromium) keys(text string) error        { return w.act(chromedp.KeyEvent(text)) }
func (w chromium) picture() ([]byte, error)      { return patiently(w.ctx, chromedp.FullScreenshot(100)) }

func (w chromium) resize(width, height int64) error {
	return w.act(chromedp.EmulateViewport(width, height))
}

func (w chromium) evaluate(script string) (string, error) {
	return patiently(w.ctx, chromedp.Evaluate[string](script))
}

func call[P, R any](command cdp.Command[P, R], params P) chromedp.Action[R] {
	return func(ctx context.Context, _ *chromedp.Target) (R, error) { return chromedp.Call(ctx, command, params) }
}

// callBrowser sends a command that only the browser itself may be sent, and not a page.
func callBrowser[P, R any](b *tab, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	return run(b, func(ctx context.Context, _ *chromedp.Target) (R, error) {
		return cdp.Call(ctx, chromedp.FromContext(ctx).Browser, command, params)
	})
}

func (b *tab) browserContext() cdp.BrowserContextID {
	return chromedp.FromContext(b.ctx).BrowserContextID
}

func run[T any](b *tab, action chromedp.Action[T]) T {
	b.t.Helper()
	value, err := patiently(b.ctx, action)
	b.must(err)
	return value
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	run(b, chromedp.Steps(actions...))
}

func eval[T any](b *tab, script string) T {
	b.t.Helper()
	return run(b, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}
