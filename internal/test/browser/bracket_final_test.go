//go:build browser

package browser

import (
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestTheFinalIsEasyToFind(t *testing.T) {
	gm := apitest.Start(t).Campaign()
	path, share := sharedTournament(gm, 40)
	gm.Post(path+"/rounds", `{"until": "end"}`)
	t.Run("beside the stages on a laptop", func(t *testing.T) {
		b := newTab(t, 1280, 1500)
		b.open(share.Text("url"))
		b.until(`new Set([...document.querySelectorAll(".stage")].map(stage => stage.offsetTop)).size === 1`)
		b.until(`getComputedStyle(document.querySelector(".out:has(.prize) bdi")).textDecorationLine === "none"`)
		b.until(`[...document.querySelectorAll(".table bdi[title^=Harvey]")].every(name => name.scrollWidth <= name.clientWidth)`)
		b.screenshot("bracket-of-40")
	})
	t.Run("one tap away on a phone", func(t *testing.T) {
		b := newTab(t, 390, 800)
		b.open(share.Text("url"))
		b.until(`document.getElementById("jump").checkVisibility() && document.getElementById("rounds").getBoundingClientRect().top > innerHeight`)
		eval[bool](b, `document.getElementById("jump").click(), true`)
		b.until(`document.getElementById("rounds").getBoundingClientRect().top < innerHeight / 2`)
	})
}
