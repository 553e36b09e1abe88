package bracket

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Ink is a colour by its purpose. Its name is also the page's CSS variable.
type Ink string

// The inks.
const (
	none     Ink = ""
	paper    Ink = "paper"
	card     Ink = "card"
	band     Ink = "band"
	rule     Ink = "rule"
	text     Ink = "text"
	muted    Ink = "muted"
	felt     Ink = "felt"
	feltWash Ink = "felt-wash"
	gold     Ink = "gold"
	goldWash Ink = "gold-wash"
	red      Ink = "red"
	redWash  Ink = "red-wash"
	blue     Ink = "blue"
)

// Theme gives each ink a colour. Text has a contrast of 4.5 or more on all that it is drawn on.
type Theme map[Ink]string

// Variables declares the inks in CSS.
func (t Theme) Variables() string {
	var css strings.Builder
	for _, ink := range slices.Sorted(maps.Keys(t)) {
		fmt.Fprintf(&css, "--%s:%s;", ink, t[ink])
	}
	return css.String()
}

// The themes.
var (
	Light = Theme{
		paper: "#f6f2e9", card: "#fffdf8", band: "#eee8d9", rule: "#d5ccb8", text: "#25211a", muted: "#686152",
		felt: "#1b6546", feltWash: "#dfefe3", gold: "#7f5700", goldWash: "#faecc0", red: "#a03226", redWash: "#f9e2dc", blue: "#27559b",
	}
	Dark = Theme{
		paper: "#131917", card: "#1c2421", band: "#26302c", rule: "#3a4842", text: "#eee9dc", muted: "#a3ada6",
		felt: "#74d1a2", feltWash: "#1e3a2e", gold: "#efc75e", goldWash: "#3d3418", red: "#f5968a", redWash: "#422521", blue: "#93bcf7",
	}
)
