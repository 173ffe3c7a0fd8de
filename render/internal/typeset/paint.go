package typeset

import (
	"strconv"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

func (a anchor) paint(p *painter) { p.page().Anchors = append(p.page().Anchors, ink.Anchor(a)) }

func (h heading) paint(p *painter) {
	left, right, y := p.text.Min.X, p.text.Max.X, h.top
	for _, l := range h.lines {
		p.line(l, ink.Point{X: left, Y: y})
		y += l.height
	}
	p.draw(rule(left, right, y+2, 1.6, ink.Black), rule(left, right, y+4.4, 0.4, ink.Black))
}

func (c column) paint(p *painter) {
	tops := c.tops()
	if len(c.lines) > 0 && c.lines[0].head != nil {
		p.line(*c.lines[0].head, c.at)
	}
	for i, l := range c.lines {
		at := ink.Point{X: c.at.X, Y: tops[i]}
		if l.shade != ink.None && (i == 0 || l.opens) { // one tint for the paragraph, which shows no seams
			end := i + 1
			for end < len(c.lines) && !c.lines[end].opens {
				end++
			}
			size := ink.Point{X: p.columnWidth(), Y: (heightOf(c.lines[i:end]) - l.gap(true)) * (1 - c.closed)}
			p.draw(draw.FillRect(ink.Rect{Min: at, Max: at.Plus(size)}, l.shade))
		}
		p.line(l, at)
	}
}

func (b bar) paint(p *painter) { p.draw(rule(b.from, b.to, b.y, 0.8, ink.Black)) }

func (v picture) paint(p *painter) { p.draw(fitInto(v.figure, v.box)) }

func (r ruling) paint(p *painter) {
	for y := r.box.Min.Y + 2*leading; y < r.box.Max.Y; y += 2 * leading {
		p.draw(rule(r.box.Min.X, r.box.Max.X, y, 0.3, ink.Mid))
	}
}

func (v view) paint(p *painter) {
	m := p.lettered(v.figure, v.printedAt)
	shown := ink.Cropped(m.shapes, v.window)
	shown.Scale, shown.Offset = v.scale, v.at.Minus(v.window.Min.Times(v.scale))
	p.draw(shown)
	for _, link := range m.links {
		if v.window.Holds(link.Area) {
			link.Area = link.Area.Scaled(v.scale).Moved(shown.Offset)
			p.link(link)
		}
	}
}

func (l legend) paint(p *painter) {
	shapes, _ := l.figure.Legend(l.width / legendScale)
	p.draw(ink.Group{Offset: l.at, Scale: legendScale, Shapes: shapes})
}

func (i inset) paint(p *painter) {
	shapes, links := i.figure.Inset(i.places, i.box)
	p.draw(shapes...)
	p.link(links...)
}

func (i index) paint(p *painter) {
	p.draw(ink.Group{Offset: i.offset, Scale: i.scale, Shapes: i.figure.Sketch})
	for _, sheet := range i.sheets {
		frame{sheet.Area, 0.8}.paint(p)
		p.link(sheet)
		p.numbers = append(p.numbers, pendingNumber{page: len(p.pages) - 1, at: sheet.Area.Centre(), anchor: sheet.To})
	}
}

func (h sheetHeading) paint(p *painter) {
	text := p.labels.Say("map-sheet", "count", strconv.Itoa(h.number), "total", strconv.Itoa(h.total))
	p.draw(ink.Text{At: p.text.Min.Plus(ink.Point{Y: 12}), Face: ink.Bold, Size: 12.5, Text: text})
}

func (c caption) paint(p *painter) {
	p.draw(ink.Text{At: c.at.Plus(ink.Point{Y: textSize}), Text: c.text, Face: ink.Bold, Size: textSize, Tone: ink.Dark})
}

func (c cutLine) paint(p *painter) {
	ends := []ink.Point{{X: p.text.Min.X, Y: c.y}, {X: p.text.Max.X, Y: c.y}}
	p.draw(ink.Path{Lines: [][]ink.Point{ends}, Stroke: ink.Mid, Width: 0.5, Dash: []float64{4, 3}})
}

func (f frame) paint(p *painter) {
	p.draw(ink.Path{Lines: [][]ink.Point{f.box.Corners()}, Closed: true, Stroke: ink.Black, Width: f.width})
}

func (o ornament) paint(p *painter) {
	x, y := o.centre.X, o.centre.Y
	lozenge := []ink.Point{{X: x - 5, Y: y}, {X: x, Y: y - 3}, {X: x + 5, Y: y}, {X: x, Y: y + 3}}
	p.draw(rule(x-o.arm, x-9, y, 0.7, ink.Black), rule(x+9, x+o.arm, y, 0.7, ink.Black))
	p.draw(ink.Path{Lines: [][]ink.Point{lozenge}, Closed: true, Fill: ink.Black})
}

func rule(from, to, y, width float64, tone ink.Tone) ink.Shape {
	return ink.Path{Lines: [][]ink.Point{{{X: from, Y: y}, {X: to, Y: y}}}, Stroke: tone, Width: width}
}
