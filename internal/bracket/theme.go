package bracket

import (
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Colour names a colour by its purpose. It is also the name of a CSS variable, on the pages and the table screen.
type Colour string

// The colours. A "wash" is a pale background for text of the same colour.
const (
	none     Colour = ""
	paper    Colour = "paper" // The picture's background.
	card     Colour = "card"  // A table's background.
	band     Colour = "band"  // The background of a table's heading.
	rule     Colour = "rule"  // Borders and lines.
	text     Colour = "text"
	muted    Colour = "muted"
	felt     Colour = "felt" // Green, as on a card table.
	feltWash Colour = "felt-wash"
	gold     Colour = "gold"
	goldWash Colour = "gold-wash"
	red      Colour = "red"
	redWash  Colour = "red-wash"
	blue     Colour = "blue"
)

// Theme gives each colour a value, as "#rrggbb". All text has a contrast ratio of at least 4.5 with its background.
type Theme map[Colour]string

func (t Theme) rgb(name Colour) color.RGBA {
	value, _ := strconv.ParseUint(t[name][1:], 16, 24) // The only themes are the two below.
	return color.RGBA{R: uint8(value >> 16), G: uint8(value >> 8), B: uint8(value), A: 0xff}
}

// Variables declares the colours in CSS.
func (t Theme) Variables() string {
	var css strings.Builder
	for _, colour := range slices.Sorted(maps.Keys(t)) {
		fmt.Fprintf(&css, "--%s:%s;", colour, t[colour])
	}
	return css.String()
}

// The themes.
var (
	Light = Theme{
		paper: "#f6f2e9", card: "#fffdf8", band: "#eee8d9", rule: "#d5ccb8", text: "#25211a", muted: "#686152",
		felt: "#1b6546", feltWash: "#dfefe3", gold: "#7f5700", goldWash: "#faecc0",
		red: "#a03226", redWash: "#f9e2dc", blue: "#27559b",
	}
	Dark = Theme{
		paper: "#131917", card: "#1c2421", band: "#26302c", rule: "#3a4842", text: "#eee9dc", muted: "#a3ada6",
		felt: "#74d1a2", feltWash: "#1e3a2e", gold: "#efc75e", goldWash: "#3d3418",
		red: "#f5968a", redWash: "#422521", blue: "#93bcf7",
	}
)
