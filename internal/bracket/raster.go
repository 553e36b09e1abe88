package bracket

import (
	"image"
	"image/color"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// polyline is a run of straight segments. Curves are approximated by many short ones.
type polyline []point

func distance(a, b point) float64 { return math.Hypot(b.x-a.x, b.y-a.y) }

// between returns the point that lies a fraction of the way from a to b.
func between(a, b point, fraction float64) point {
	return point{a.x + (b.x-a.x)*fraction, a.y + (b.y-a.y)*fraction}
}

// curveTo adds a Bézier curve of any degree. The last control point is its end, and a single one gives a straight line.
func (p polyline) curveTo(controls ...point) polyline {
	if len(controls) == 1 {
		return append(p, controls[0])
	}
	start := p[len(p)-1]
	steps := 4 + int(4*math.Sqrt(distance(start, controls[len(controls)-1])))
	p = slices.Grow(p, steps)
	points := make([]point, 0, 4) // Enough for a cubic curve.
	for step := 1; step <= steps; step++ {
		// This is de Casteljau's algorithm.
		points = append(append(points[:0], start), controls...)
		for n := len(points) - 1; n > 0; n-- {
			for i := range n {
				points[i] = between(points[i], points[i+1], float64(step)/float64(steps))
			}
		}
		p = append(p, points[0])
	}
	return p
}

// dashes cuts the line into dashes and gaps of the same length.
func (p polyline) dashes(length float64) []polyline {
	pieces := []polyline{{p[0]}}
	remaining := length
	for i, to := range p[1:] {
		from := p[i]
		for distance(from, to) > remaining {
			from = between(from, to, remaining/distance(from, to))
			pieces[len(pieces)-1] = append(pieces[len(pieces)-1], from)
			pieces = append(pieces, polyline{from})
			remaining = length
		}
		pieces[len(pieces)-1] = append(pieces[len(pieces)-1], to)
		remaining -= distance(from, to)
	}
	var dashes []polyline
	for i := 0; i < len(pieces); i += 2 {
		dashes = append(dashes, pieces[i])
	}
	return dashes
}

// outline returns the polygon that a pen of some width covers along the line.
// It runs out along one edge, and back along the other.
func (p polyline) outline(width float64) polyline {
	var out, back polyline
	for i, to := range p[1:] {
		from := p[i]
		length := distance(from, to)
		if length < 1e-6 {
			continue // It has no direction.
		}
		dx := (from.y - to.y) / length * width / 2
		dy := (to.x - from.x) / length * width / 2
		out = append(out, point{from.x + dx, from.y + dy}, point{to.x + dx, to.y + dy})
		back = append(back, point{from.x - dx, from.y - dy}, point{to.x - dx, to.y - dy})
	}
	slices.Reverse(back)
	return append(out, back...)
}

// raster is an image that is painted in the scene's coordinates.
type raster struct {
	image *image.RGBA
	// scale is the number of pixels in one of the scene's units.
	scale      float64
	rasterizer vector.Rasterizer
}

// stroke paints lines. The rasterizer can only fill, so it is given their outlines.
func (r *raster) stroke(colour color.Color, width float64, lines ...polyline) {
	var outlines []polyline
	for _, line := range lines {
		outlines = append(outlines, line.outline(width))
	}
	r.fill(colour, outlines...)
}

// fill paints the inside of some polygons. One that winds the other way makes a hole, as in the letter O.
func (r *raster) fill(colour color.Color, polygons ...polyline) {
	// The rasterizer takes eight bytes for each pixel of its area, so a tall shape is painted in strips.
	const stripHeight = 128
	bounds := r.pixelBounds(polygons)
	for top := bounds.Min.Y; top < bounds.Max.Y; top += stripHeight {
		strip := image.Rect(bounds.Min.X, top, bounds.Max.X, min(top+stripHeight, bounds.Max.Y))
		r.rasterizer.Reset(strip.Dx(), strip.Dy())
		for _, polygon := range polygons {
			for i, at := range polygon {
				x := float32(at.x*r.scale - float64(strip.Min.X))
				y := float32(at.y*r.scale - float64(strip.Min.Y))
				if i == 0 {
					r.rasterizer.MoveTo(x, y)
				} else {
					r.rasterizer.LineTo(x, y)
				}
			}
			r.rasterizer.ClosePath()
		}
		r.rasterizer.Draw(r.image, strip, image.NewUniform(colour), image.Point{})
	}
}

// pixelBounds returns the part of the image that some polygons can touch.
func (r *raster) pixelBounds(polygons []polyline) image.Rectangle {
	var bounds image.Rectangle
	for _, polygon := range polygons {
		for _, at := range polygon {
			x := int(math.Floor(at.x * r.scale))
			y := int(math.Floor(at.y * r.scale))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return bounds.Intersect(r.image.Bounds())
}
