package typeset

import (
	"slices"
	"strings"
	"unicode"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// measureTable shades every other row.
func measureTable(rows []book.Para, width float64) []line {
	s := style{size: textSize, leading: leading}
	headed := book.IsHeadingRow(rows[0])
	body := rows
	if headed {
		body = rows[1:]
	}
	widths, padding := columnWidths(rows, s, width)
	numeric := make([]bool, len(widths))
	for i := len(widths) - 1; i > 0 && isNumeric(body, i); i-- { // figures before words would stand hard against them
		numeric[i] = true
	}
	var lines []line
	for n, row := range rows {
		set := measureRow(row, s, widths, numeric, padding)
		for i := range set {
			if n == 0 && headed {
				set[i].shade.tone = ink.Pale
			} else if n%2 == 0 {
				set[i].shade.tone = ink.Faint
			}
		}
		set[len(set)-1].tied = n < 2 && n < len(rows)-1 || n == len(rows)-2
		lines = append(lines, set...)
	}
	last := &lines[len(lines)-1]
	lines[0].above, last.shapes, last.height = 3, append(last.shapes, rule(0, width, last.height, 0.5, ink.Dark)), last.height+1
	return lines
}

// measureRow gives as many lines as its tallest cell has, which part only if they are many.
func measureRow(row book.Para, s style, widths []float64, numeric []bool, padding float64) []line {
	lines, x := []line{{opens: true, height: leading + 1}}, padding
	for i, cell := range row.Spans {
		for down, part := range wrap([]book.Span{cell}, s, widths[i]+0.01) {
			if down == len(lines) {
				lines[down-1].tied, lines = down < shortPara, append(lines, line{height: leading})
			}
			l, at := &lines[down], ink.Point{X: x, Y: lines[down].height - leading}
			if numeric[i] {
				at.X += widths[i] - part.width
			}
			l.shapes = append(l.shapes, ink.Group{Offset: at, Shapes: part.shapes})
			for _, link := range part.links {
				l.links = append(l.links, ink.Link{Area: link.Area.Moved(at), To: link.To})
			}
		}
		x += widths[i] + 2*padding
	}
	lines[len(lines)-1].height++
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
			whole[i] = max(whole[i], s.face(cell).Width(cell.Text, s.size))
			for word := range strings.SplitSeq(cell.Text, " ") {
				widths[i] = max(widths[i], min(s.face(cell).Width(word, s.size), width/2))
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
