//go:build browser

package browser

import (
	"encoding/json"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

func (b *tab) frames() []*page.FrameTree {
	return run(b, call(page.GetFrameTree, cdp.Empty{})).FrameTree.ChildFrames
}

// inFrame evaluates a script in one of the page's iframes, as its own scripts may not. If that fails, it returns nil.
func (b *tab) inFrame(frame *page.FrameTree, script string) (value any) {
	world, err := chromedp.Call(b.ctx, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: frame.Frame.ID})
	if err != nil {
		return nil
	}
	got, err := chromedp.Call(b.ctx, runtime.Evaluate, runtime.EvaluateParams{Expression: script, ContextID: world.ExecutionContextID})
	if err == nil {
		_ = json.Unmarshal(got.Result.Value, &value) // An exception has no value.
	}
	return value
}

func (b *tab) frameTexts() (texts []string) {
	for _, frame := range b.frames() {
		if text, ok := b.inFrame(frame, "document.body.innerText").(string); ok {
			texts = append(texts, text)
		}
	}
	return texts
}
