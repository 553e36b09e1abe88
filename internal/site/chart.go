package site

import (
	"fmt"
	"strings"

	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/service"
)

// The size of a chart, as the template has it, and the room around its line.
const (
	chartWidth, chartHeight = 300.0, 96.0
	chartMargin             = 6.0
)

// Chart is a PC's winnings as a line, one step for each game.
type Chart struct {
	// Line and Area are lists of points for SVG. The area lies between the line and zero.
	Line, Area string
	Zero       float64
	Dots       []Dot
	Low, High  money.Amount
}

// Dot is the winnings after one game.
type Dot struct {
	X, Y float64
	service.Winnings
}

// Chart lays out a PC's winnings, of which there are at least two.
func (CampaignPage) Chart(winnings []service.Winnings) (c Chart) {
	c.Low, c.High = winnings[0].Net, winnings[0].Net
	for _, w := range winnings {
		c.Low, c.High = min(c.Low, w.Net), max(c.High, w.Net)
	}
	bottom, top := min(0, c.Low), max(0, c.High)
	height := func(net money.Amount) float64 {
		if bottom == top {
			return chartHeight / 2
		}
		return chartMargin + (chartHeight-2*chartMargin)*float64(top-net)/float64(top-bottom)
	}
	var points []string
	for i, w := range winnings {
		dot := Dot{X: chartMargin + (chartWidth-2*chartMargin)*float64(i)/float64(len(winnings)-1), Y: height(w.Net), Winnings: w}
		c.Dots, points = append(c.Dots, dot), append(points, fmt.Sprintf("%.1f,%.1f", dot.X, dot.Y))
	}
	c.Zero, c.Line, c.Dots = height(0), strings.Join(points, " "), c.Dots[1:]
	c.Area = fmt.Sprintf("%.1f,%.1f %s %.1f,%.1[2]f", chartMargin, c.Zero, c.Line, chartWidth-chartMargin)
	return c
}

// Bar is where a net's bar lies on a scale of 100, with zero in the middle.
func (p CampaignPage) Bar(net money.Amount) struct{ X, Width float64 } {
	most := max(1, money.Abs(p.Players[0].Net), money.Abs(p.Players[len(p.Players)-1].Net))
	end := 50 + 50*float64(net)/float64(most)
	return struct{ X, Width float64 }{min(50, end), max(end-50, 50-end)}
}
