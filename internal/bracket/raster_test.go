package bracket

import (
	"image"
	"image/color"
	"math"
	"testing"
)

func TestShapesCoverTheirArea(t *testing.T) {
	rounded := box{x: 10, y: 10, w: 60, h: 200, radius: 8}.outline() // It is tall enough for several strips.
	const perimeter = 2*(60+200) - 8*8 + 2*math.Pi*8
	for name, c := range map[string]struct {
		paint func(*raster)
		area  float64
	}{
		"a filled box":  {func(r *raster) { r.fill(color.White, rounded) }, 60*200 - (4-math.Pi)*8*8},
		"its border":    {func(r *raster) { r.stroke(color.White, 2, rounded) }, 2 * perimeter},
		"dashed":        {func(r *raster) { r.stroke(color.White, 2, rounded.dashes(4)...) }, perimeter},
		"a curve":       {func(r *raster) { r.fill(color.White, polyline{{0, 0}}.curveTo(point{45, 90}, point{90, 0})) }, 90 * 45 * 2 / 3},
		"over the edge": {func(r *raster) { r.fill(color.White, box{x: -20, y: -20, w: 50, h: 50}.outline()) }, 30 * 30},
		"no length":     {func(r *raster) { r.stroke(color.White, 2, polyline{{5, 5}, {5, 5}}) }, 0},
		"with a hole": {func(r *raster) {
			r.fill(color.White, polyline{{0, 0}, {30, 0}, {30, 30}, {0, 30}}, polyline{{10, 10}, {10, 20}, {20, 20}, {20, 10}})
		}, 30*30 - 10*10},
	} {
		r := &raster{image: image.NewRGBA(image.Rect(0, 0, 200, 500)), scale: 2}
		c.paint(r)
		area := 0.0
		for i := 3; i < len(r.image.Pix); i += 4 {
			area += float64(r.image.Pix[i]) / 255 / (r.scale * r.scale)
		}
		if math.Abs(area-c.area) > 0.01*c.area {
			t.Errorf("%s covers %.1f, want %.1f", name, area, c.area)
		}
	}
}
