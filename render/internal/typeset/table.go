package typeset

import (
	"slices"
	"strings"
	"unicode"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// table shades every other row, or rules them apart if they have notes.
func (g gauge) table(paras []book.Para) []line {
	s := style{size: textSize, leading: leading - 0.5}
	rows := slices.DeleteFunc(slices.Clone(paras), func(p book.Para) bool { return p.Kind != book.Row })
	headed, noted := book.IsHeadingRow(rows[0]), len(rows) < len(paras)
	body := rows
	if headed {
		body = rows[1:]
	}
	cells := cellsOf(rows, body, s, g.width)
	if noted {
		cells = cellsOfFigures(rows, s, g.width)
	}
	var lines []line
	var head *line
	n := 0
	for i, p := range paras {
		if p.Kind == book.Under {
			lines[len(lines)-1].tied = paras[i-1].Kind == book.Row
			lines = append(lines, g.para(p, shortKeyPara)...)
			continue
		}
		set := cells.row(p, s)
		switch {
		case n == 1 && headed:
			set[0].shapes = append(set[0].shapes, rule(cells.left, g.width, 0, 0.6, ink.Black))
		case n > 0 && noted:
			set[0].shapes, set[0].above = append(set[0].shapes, rule(cells.left, g.width, 0, 0.3, ink.Mid)), 0.5
		case n > 0 && n%2 == 0:
			set[0].shade = ink.Faint
		}
		if n == 0 && headed && len(set) == 1 {
			head = new(set[0])
		} else {
			set[0].head = head
		}
		set[len(set)-1].tied = n < 2 && n < len(rows)-1 || n == len(rows)-2
		lines = append(lines, set...)
		n++
	}
	lines[0].above = 1.5
	last := &lines[len(lines)-1]
	if !noted {
		last.shapes, last.height = append(last.shapes, rule(0, g.width, last.height, 0.4, ink.Dark)), last.height+1
	}
	return lines
}

// cells are how a table's rows are divided.
type cells struct {
	left, padding float64
	widths        []float64
	align         []float64 // from 0, to the left, to 1, to the right
}

func cellsOf(rows, body []book.Para, s style, width float64) cells {
	var c cells
	c.widths, c.padding = columnWidths(rows, s, width)
	c.align = make([]float64, len(c.widths))
	for i := len(c.widths) - 1; i > 0 && isNumeric(body, i); i-- { // figures before words would stand hard against them
		c.align[i] = 1
	}
	return c
}

// cellsOfFigures indents a table of creatures as their figures are, and centres those.
func cellsOfFigures(rows []book.Para, s style, width float64) cells {
	var c cells
	c.widths, c.padding = columnWidths(rows, s, width-indent+2)
	c.left = indent - c.padding
	c.align = slices.Repeat([]float64{0.5}, len(c.widths))
	c.align[0] = 0
	return c
}

// row gives as many lines as its tallest cell has, which part only if they are many.
func (c cells) row(row book.Para, s style) []line {
	const air = 0.5
	lines, x := []line{{opens: true, height: s.leading + air}}, c.left+c.padding
	for i, cell := range row.Spans {
		for down, part := range wrap([]book.Span{cell}, s, c.widths[i]+0.01) {
			if down == len(lines) {
				lines[down-1].tied, lines = down < shortPara, append(lines, line{height: s.leading})
			}
			lines[down].add(part, ink.Point{X: x + c.align[i]*(c.widths[i]-part.width), Y: lines[down].height - s.leading})
		}
		x += c.widths[i] + 2*c.padding
	}
	return lines
}

// isNumeric reports whether a column holds short figures, which are set against its right edge.
func isNumeric(rows []book.Para, column int) bool {
	return !slices.ContainsFunc(rows, func(row book.Para) bool {
		if column >= len(row.Spans) {
			return false
		}
		text := row.Spans[column].Text
		return len([]rune(text)) > 12 || strings.ContainsFunc(text, unicode.IsLetter) && !strings.ContainsFunc(text, unicode.IsDigit)
	})
}

// columnWidths gives each column its longest word, and shares the rest by how much more each would like.
func columnWidths(rows []book.Para, s style, width float64) (widths []float64, padding float64) {
	var whole []float64
	for _, row := range rows {
		for i, cell := range row.Spans {
			if i == len(widths) {
				widths, whole = append(widths, 1), append(whole, 1)
			}
			whole[i] = max(whole[i], s.face(cell).Width(cell.Text, s.sizeOf(cell)))
			for word := range strings.SplitSeq(cell.Text, " ") {
				widths[i] = max(widths[i], min(s.face(cell).Width(word, s.sizeOf(cell)), width/2))
			}
		}
	}
	least, most, sides := sum(widths), sum(whole), 2*float64(len(widths))
	padding = min(max((width-least)/sides, 1), 3)
	room := width - sides*padding
	for i := range widths {
		switch {
		case most <= room:
			widths[i] = whole[i] + (room-most)/float64(len(widths))
		case least < room:
			widths[i] += (whole[i] - widths[i]) * (room - least) / (most - least)
		default:
			widths[i] *= room / least
		}
	}
	return widths, padding
}

func sum(numbers []float64) (total float64) {
	for _, n := range numbers {
		total += n
	}
	return total
}
