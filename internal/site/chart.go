package site

import (
	"fmt"
	"math"
	"strings"

	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/service"
)

// The width and height must match the chart's viewBox in assets/campaign.html.
const (
	chartWidth, chartHeight = 300.0, 96.0
	chartMargin             = 6.0
)

// Chart is a PC's winnings as a line, one step for each game.
type Chart struct {
	// Line and Area are lists of points for SVG. The area lies between the line and zero.
	Line, Area string
	// Zero is the y of the horizontal axis.
	Zero      float64
	Dots      []Dot
	Low, High money.Amount
}

// Dot is the winnings after one game.
type Dot struct {
	X, Y float64
	Net  money.Amount
}

// Chart lays out a PC's running total. It needs at least two points: the start, and one for each game.
func (CampaignPage) Chart(winnings []service.Winnings) (c Chart) {
	c.Low = winnings[0].Net
	c.High = winnings[0].Net
	for _, w := range winnings {
		c.Low = min(c.Low, w.Net)
		c.High = max(c.High, w.Net)
	}
	bottom, top := min(0, c.Low), max(0, c.High)
	yOf := func(net money.Amount) float64 {
		if bottom == top {
			return chartHeight / 2
		}
		return chartMargin + (chartHeight-2*chartMargin)*float64(top-net)/float64(top-bottom)
	}
	var points []string
	for i, w := range winnings {
		x := chartMargin + (chartWidth-2*chartMargin)*float64(i)/float64(len(winnings)-1)
		y := yOf(w.Net)
		points = append(points, fmt.Sprintf("%.1f,%.1f", x, y))
		if i > 0 { // The first point is the start, not a game.
			c.Dots = append(c.Dots, Dot{X: x, Y: y, Net: w.Net})
		}
	}
	c.Zero = yOf(0)
	c.Line = strings.Join(points, " ")
	c.Area = fmt.Sprintf("%.1f,%.1f %s %.1f,%.1[2]f", chartMargin, c.Zero, c.Line, chartWidth-chartMargin)
	return c
}

// Bar is a bar of the leaderboard, on a scale from 0 to 100 where 50 means breaking even.
type Bar struct{ X, Width float64 }

// Bar places the bar for a gain or a loss. The largest on the leaderboard reaches the edge.
func (p CampaignPage) Bar(net money.Amount) Bar {
	largest := max(1, money.Abs(p.Players[0].Net), money.Abs(p.Players[len(p.Players)-1].Net))
	length := 50 * float64(net) / float64(largest)
	return Bar{X: 50 + min(0, length), Width: math.Abs(length)}
}
