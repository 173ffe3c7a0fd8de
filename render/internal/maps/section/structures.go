package section

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/symbols"
)

// greatShaftHalf is half the width of a shaft that goes through every level.
const greatShaftHalf = 1.1

func isGreatShaft(m *routes.Map, link *adventure.Link) bool {
	return link.Kind == adventure.Shaft && link.From != adventure.Outside && hasWork(m.Room(link.From), adventure.GreatShaft)
}

func hasWork(room *adventure.Room, kind adventure.WorkKind) bool {
	return slices.ContainsFunc(room.Works, func(work adventure.Work) bool { return work.Kind == kind })
}

// greatShaftSide has a ladder on one wall, and a bucket on a cable.
func greatShaftSide(p draw.Pen, depth float64) []ink.Point {
	shaftSide(p.At(-0.7, 0, 1), depth, false)
	p.Line(draw.Medium, 0.5, 0, 0.5, depth-1.7)
	p.Inlay(ink.None, p.Through(0.5, depth-1.7, 0.8, depth-1.3, 0.2, depth-1.3))
	p.Polygon(ink.Pale, 0.2, depth-1.3, 0.8, depth-1.3, 0.72, depth-0.7, 0.28, depth-0.7)
	return p.Through(-greatShaftHalf, -0.1, greatShaftHalf, -0.1, greatShaftHalf, depth+0.6, -greatShaftHalf, depth+0.6)
}

// structureOf returns the room that a level is built round, unless that is only a great shaft, which is drawn as a way.
func (c *cutaway) structureOf(level int) *adventure.Room {
	for _, room := range routes.Keyed(c.Levels[level]) {
		isShaft := slices.ContainsFunc(c.ways, func(w descent) bool { return w.great && (w.From == room.ID || w.To == room.ID) })
		if room.Structure != "" && !isShaft {
			return room
		}
	}
	return nil
}

// structureSide draws the most telling of a room's works in a chamber two columns wide, from the middle of its floor.
// It reports whether it has a picture of any.
func structureSide(p draw.Pen, room *adventure.Room) bool {
	for _, work := range slices.Backward(room.Works) {
		if work.Kind != "bridge" && (rankedSide(p, work.Kind) || singleSide(p, work.Kind)) {
			return true
		}
	}
	return false
}

// rankedSide draws the works that stand in a row.
func rankedSide(p draw.Pen, kind adventure.WorkKind) bool {
	for _, x := range []float64{-1.5, 0, 1.5} {
		switch q := p.At(x, 0, 1); kind {
		case "stacks", "ring-stacks":
			q.Box(ink.White, 0, -0.9, 1.05, 1.8)
			for y := -0.25; y > -1.8; y -= 0.43 {
				q.Add(ink.Path{Lines: [][]ink.Point{q.Through(-0.45, y, 0.45, y)}, Stroke: ink.Dark, Width: 0.3, Dash: []float64{0.1, 0.04}})
			}
		case "cells", "pens", "oubliettes":
			q.Box(ink.Pale, 0, -0.75, 1.3, 1.5)
			q.Add(ink.Path{Lines: [][]ink.Point{q.Through(-0.48, -0.75, 0.6, -0.75)}, Stroke: ink.Black, Width: 1.5, Dash: []float64{0.05, 0.13}})
		case "houses", "huts":
			q.Box(ink.White, 0, -0.5, 1.1, 1)
			q.Polygon(ink.Mid, -0.68, -1, 0, -1.7, 0.68, -1)
			q.Blot(ink.Black, q.Oblong(0, -0.32, 0.3, 0.64))
		case "arcade":
			q.Box(ink.Pale, 0, -0.85, 1.5, 1.7)
			q.Inlay(ink.White, append(q.Through(0.55, 0, -0.55, 0), draw.Arc(q.Point(0, -0.95), 0.55, math.Pi, 2*math.Pi, 8)...))
		case "vats":
			q.Outline(ink.Pale, draw.RoundedBox(draw.RectAt(q.Point(0, -0.85), ink.Point{X: 1.1, Y: 1.7}), 0.3))
			q.Inlay(ink.White, q.Ring(0.15, -0.6, 0.12))
			q.Inlay(ink.White, q.Ring(-0.1, -1.1, 0.17))
		case "rails":
			q.Polygon(ink.Mid, -0.5, -0.95, 0.5, -0.95, 0.38, -0.25, -0.38, -0.25)
			q.Disc(ink.White, -0.25, -0.2, 0.16)
			q.Disc(ink.White, 0.25, -0.2, 0.16)
		case "curtains":
			q.Inlay(ink.Pale, q.Oblong(0, -0.4, 1.1, 0.25))
			q.Line(draw.Medium, -0.55, 0, -0.55, -1.5, 0.55, -1.5, 0.55, 0)
			q.Inlay(ink.White, q.Through(-0.55, -1.5, 0, -1.5, -0.55, -0.55))
		case "hedge", "bales":
			q.Outline(ink.Mid, draw.RoundedBox(draw.RectAt(q.Point(0, -0.55), ink.Point{X: 1.2, Y: 1.1}), 0.35))
		case "press":
			symbols.Furniture(q.At(0, -0.6, 1.5), "screw-press")
		default:
			return false
		}
	}
	return true
}

func singleSide(p draw.Pen, kind adventure.WorkKind) bool {
	switch kind {
	case "tiers", "stage":
		for _, side := range []float64{-1, 1} {
			p.Polygon(ink.Pale, 0.9*side, 0, 0.9*side, -0.4, 1.4*side, -0.4, 1.4*side, -0.8, 1.9*side, -0.8, 1.9*side, -1.2, 2.5*side, -1.2, 2.5*side, 0)
		}
	case "steps":
		for n := range 3 {
			p.Box(ink.Pale, 0, -0.18-0.36*float64(n), 4-1.1*float64(n), 0.36)
		}
		p.Box(ink.White, 0, -1.33, 0.9, 0.5)
	case "rampart", "tower":
		p.Box(ink.Pale, 0, -0.7, 4.4, 1.4)
		p.Add(ink.Path{Lines: [][]ink.Point{p.Through(-2.2, -1.55, 2.2, -1.55)}, Stroke: ink.Black, Width: 0.3, Dash: []float64{0.4, 0.4}})
		p.Blot(ink.Black, append(p.Through(0.45, 0, -0.45, 0), draw.Arc(p.Point(0, -0.6), 0.45, math.Pi, 2*math.Pi, 8)...))
	case "furnace":
		p.Polygon(ink.Pale, -1.2, 0, -0.6, -2, 0.6, -2, 1.2, 0)
		p.Disc(ink.White, 0, -0.65, 0.52)
		symbols.Flame(p.At(0, -0.6, 1.8))
	case "strongroom":
		p.Box(ink.Dark, 0, -0.95, 3, 1.9)
		p.Disc(ink.White, 0, -0.95, 0.72)
		p.At(0, -0.95, 1).Spokes(8, 0, 0.5)
	case "orrery":
		p.Strokes(ink.Black, draw.Medium, []float64{0, 0, 0, -1.3}, []float64{0, -0.4, -1.7, -0.4, -1.7, -1.2}, []float64{0, -0.6, 1.2, -0.6, 1.2, -1.2})
		p.Disc(ink.White, 0, -1.45, 0.45)
		p.Disc(ink.Mid, -1.7, -1.35, 0.26)
		p.Disc(ink.Pale, 1.2, -1.35, 0.2)
	case "telescope":
		symbols.Furniture(p.At(0, -1, 2.4), "spyglass")
	case adventure.DeepWater, "boat":
		p.Polygon(ink.White, -1.1, -0.85, 1.1, -0.85, 0.7, -0.3, -0.7, -0.3)
		p.Inlay(ink.Pale, p.Oblong(0, -0.25, 4.8, 0.45))
	default:
		return false
	}
	return true
}
