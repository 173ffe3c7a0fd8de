package typeset

import (
	"cmp"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// The most lines of a paragraph that are never parted. A key's pages end with a map, which must not cut a sentence.
const (
	shortPara    = 7
	shortKeyPara = 24
)

// emblemSize is the side of a coat of arms or a badge.
const emblemSize = 30

// line is one line of a column, with its top left corner at the origin.
type line struct {
	above         float64 // space that is dropped at the head of a column
	height, width float64
	shapes        []ink.Shape
	links         []ink.Link
	shade         ink.Tone // behind its paragraph
	// tied keeps the line in the same column as the next.
	tied   bool
	opens  bool        // a paragraph
	entry  *book.Entry // that it opens
	within *book.Entry // the room or hex that it belongs to
	pageOf string      // an anchor, whose page number ends the line
	head   *line       // of its table, which is repeated if the line starts a column
	rule   *retelling  // of the paragraph that it opens
}

// gap is the space over a line, which at the head of a column is only for its table's head.
func (l *line) gap(isFirst bool) float64 {
	switch {
	case !isFirst:
		return l.above
	case l.head != nil:
		return l.head.height
	}
	return 0
}

// gauge measures text for a column.
type gauge struct {
	width   float64
	figures Figures
	size    float64 // of a sheet's text; 0 in a book
}

func (g gauge) entries(entries []book.Entry) (lines []line) {
	for i := range entries {
		lines = append(lines, g.entry(&entries[i])...)
	}
	return lines
}

// entry breaks one into lines. A heading stays with what follows, figures with their creature, and a table that is not
// long in one piece.
func (g gauge) entry(entry *book.Entry) []line {
	const longTable = 330
	keyed := entry.Room || entry.Hex
	lines, isTable := g.paras(entry.Paras, entry.TwoUp, keyed)
	if len(lines) == 0 {
		return nil
	}
	lines[0].entry = entry
	if kind := entry.Paras[0].Kind; kind != book.Contents && kind != book.Numbered && kind != book.SmallPrint && g.size == 0 {
		lines[0].above = max(lines[0].above, 3)
	}
	whole := isTable && !keyed && heightOf(lines) < longTable
	for i := range lines {
		if entry.Greyed {
			greyOut(lines[i].shapes)
			lines[i].rule = nil
		}
		if keyed {
			lines[i].within = entry
		}
		lines[i].tied = lines[i].tied || i < len(lines)-1 && (whole || keyed && (i < 3 || i >= len(lines)-3))
	}
	return lines
}

func (g gauge) paras(paras []book.Para, twoUp, keyed bool) (lines []line, isTable bool) {
	for len(paras) > 0 {
		p, count := paras[0], 1
		if len(lines) > 0 && (p.Kind == book.Stats || p.Kind == book.Row && keyed) {
			lines[len(lines)-1].tied = true
		}
		switch {
		case p.Kind == book.Row:
			count = len(book.Table(paras))
			lines = append(lines, g.table(paras[:count])...)
		case p.Kind == book.Numbered && twoUp:
			count = len(paras)
			lines = append(lines, g.twoUp(paras)...)
		case keyed:
			lines = append(lines, g.para(p, shortKeyPara)...)
		case g.size > 0:
			lines = append(lines, g.para(p, 3)...)
		default:
			lines = append(lines, g.para(p, shortPara)...)
		}
		isTable = isTable || p.Kind == book.Row || p.Kind == book.Numbered
		paras = paras[count:]
	}
	return lines, isTable
}

// para keeps a short paragraph whole, and leaves no line of a long one alone at the foot or head of a column.
func (g gauge) para(p book.Para, short int) []line {
	s := styleOf(p)
	if g.size > 0 {
		s = s.onSheet(p, g.size)
	}
	aside := ink.Text{Text: shortened(p.Aside, ink.Italic, textSize, g.width/2), Face: ink.Italic, Size: cmp.Or(g.size, textSize), Tone: ink.Dark}
	room := g.width - s.indent
	switch {
	case p.Aside != "":
		room -= aside.Bounds().Size().X + 6
	case p.Kind == book.Contents:
		room -= 24
	case p.Shaded:
		room -= 2
	}
	if p.Emblem != "" {
		s.notch = emblemSize + 4
	}
	lines := wrap(p.Spans, s, room)
	for i := range lines {
		lines[i].tied = p.Kind == book.Section || p.Kind == book.Heading ||
			i < len(lines)-1 && (len(lines) <= short || i < 2 || i == len(lines)-2)
		if p.Shaded {
			lines[i].shade = ink.Faint
		}
	}
	first, last := &lines[0], &lines[len(lines)-1]
	first.above, first.opens = s.above, true
	if p.Aside != "" {
		aside.At = ink.Point{X: g.width - aside.Bounds().Size().X, Y: s.baseline()}
		first.shapes = append(first.shapes, aside)
	}
	if p.Emblem != "" {
		first.shapes = append(first.shapes, fitInto(g.figures(p.Emblem), ink.Rect{Max: ink.Point{X: emblemSize, Y: emblemSize}}.Moved(ink.Point{X: s.indent + room - emblemSize, Y: 2})))
		last.height += max(s.notch-heightOf(lines), 0)
	}
	if p.Rule != "" && len(lines) <= shortKeyPara {
		first.rule = &retelling{para: p, lines: len(lines)}
	}
	switch p.Kind {
	case book.Section:
		last.shapes, last.height = append(last.shapes, rule(0, g.width, s.leading, 0.6, ink.Black)), s.leading+1.5
	case book.Contents:
		last.pageOf = p.Spans[0].Link
	default:
		first.shapes = append(marker(p, s), first.shapes...)
	}
	return lines
}

// fitInto centres a picture in a box.
func fitInto(figure *draw.Figure, box ink.Rect) ink.Shape {
	scale := scaleIn(figure.Frame.Size(), box.Size())
	return ink.Group{Offset: box.Centre().Minus(figure.Frame.Centre().Times(scale)), Scale: scale, Shapes: figure.Plan}
}

// marker draws a paragraph's mark, bullet or number, in its indent.
func marker(p book.Para, s style) []ink.Shape {
	text := ink.Text{At: ink.Point{X: 2.2, Y: s.baseline()}, Text: p.Marker, Face: ink.Bold, Size: s.size}
	switch {
	case p.Mark != book.NoMark && p.Kind != book.Numbered:
		return []ink.Shape{drawMark(p.Mark, ink.Point{Y: s.baseline()}, s.size)}
	case p.Marker == "":
		return nil
	case p.Kind == book.Heading || p.Kind == book.Keyed:
		plate := ink.Rect{Min: ink.Point{Y: 0.5}, Max: ink.Point{X: plateWidth(p.Marker, s.size), Y: s.leading - s.size/16}}
		text.Tone = ink.White
		text.At.X = plate.Centre().X - text.Bounds().Size().X/2
		return []ink.Shape{ink.Path{Lines: [][]ink.Point{draw.RoundedBox(plate, 2)}, Closed: true, Fill: ink.Black}, text}
	case p.Kind == book.Numbered:
		text.At.X = s.indent - 7 - text.Bounds().Size().X
		text.Face = ink.Regular // since what follows may be a number in bold
		edge := []ink.Point{{X: s.indent - 4, Y: 1.2}, {X: s.indent - 4, Y: s.leading - 1.2}}
		return []ink.Shape{text, ink.Path{Lines: [][]ink.Point{edge}, Stroke: ink.Dark, Width: 0.4}}
	}
	return []ink.Shape{text}
}

// twoUp sets the second half of a list beside the first.
func (g gauge) twoUp(rows []book.Para) []line {
	half := gauge{width: (g.width - 4) / 2}
	var all []line
	for _, row := range rows {
		row.Shaded = false
		all = append(all, half.para(row, shortPara)...)
	}
	turn := (len(all) + 1) / 2
	for turn < len(all) && !all[turn].opens {
		turn++
	}
	lines := make([]line, turn)
	for i, part := range all {
		lines[i%turn].height = leading
		lines[i%turn].tied = i%turn < turn-1
		lines[i%turn].add(part, ink.Point{X: float64(i/turn) * (g.width - half.width)})
	}
	lines[0].opens, lines[0].above = true, 1
	return lines
}

// add puts another line's words on this one.
func (l *line) add(part line, at ink.Point) {
	l.shapes = append(l.shapes, ink.Group{Offset: at, Shapes: part.shapes})
	for _, link := range part.links {
		l.links = append(l.links, ink.Link{Area: link.Area.Moved(at), To: link.To})
	}
}
