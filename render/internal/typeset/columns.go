package typeset

import "slices"

// A column may be closed up or opened out to these shares of its height, and have some points added before each heading.
const (
	tightest = 0.92
	// Pages are counted as if they could be closed up no more than this, which leaves them some play.
	tight     = 0.97
	loosest   = 1.07
	mostAdded = 8
)

// parting says whether a column may end before a line.
type parting func(next *line) bool

func anyLine(*line) bool         { return true }
func paragraphs(next *line) bool { return next.opens }
func entries(next *line) bool    { return next.entry != nil }

// fill returns how many lines go in each of some columns, breaking only where a line is not tied to the next.
func fill(lines []line, heights []float64, between parting) (counts []int, total int) {
	for _, height := range heights {
		count, used := 0, 0.0
		for i := total; i < len(lines); i++ {
			used += lines[i].gap(i == total) + lines[i].height
			if used > height {
				break
			}
			if i == len(lines)-1 || !lines[i].tied && between(&lines[i+1]) {
				count = i + 1 - total
			}
		}
		counts, total = append(counts, count), total+count
	}
	return counts, total
}

func fits(lines []line, heights []float64) bool {
	_, fit := fill(lines, heights, anyLine)
	return fit == len(lines)
}

// closedUp returns how much columns of some heights can hold.
func closedUp(heights []float64, share float64) []float64 {
	most := slices.Clone(heights)
	for i := range most {
		most[i] /= share
	}
	return most
}

// heightOf measures lines at the head of a column.
func heightOf(lines []line) (height float64) {
	for i := range lines {
		height += lines[i].gap(i == 0) + lines[i].height
	}
	return height
}

// balance shares lines that fit among columns, so that they end level. It parts them between entries if that is nearly
// as level as any way, or else between paragraphs.
func balance(lines []line, heights []float64) []int {
	best, mostSpare := level(lines, heights, anyLine)
	for _, way := range []struct {
		between parting
		cost    float64
	}{{entries, 9 * leading}, {paragraphs, 3 * leading}} {
		if counts, spare := level(lines, heights, way.between); counts != nil && spare > mostSpare-way.cost {
			return counts
		}
	}
	return best
}

// level shortens all the columns equally for as long as the lines still fit, and says by how much. It returns nil if
// they never did.
func level(lines []line, heights []float64, between parting) (counts []int, spare float64) {
	shorter := make([]float64, len(heights))
	for by := 0.0; by == 0 || len(heights) > 1 && by < slices.Max(heights); by += leading / 2 {
		for i, height := range heights {
			shorter[i] = height - by
		}
		tighter, fit := fill(lines, shorter, between)
		if fit < len(lines) {
			break
		}
		counts, spare = tighter, by
	}
	return counts, spare
}

// justified brings a page's columns as near to some heights as their spacing allows. None is opened out more than the
// fullest, so that the page looks even.
func justified(columns []column, heights []float64) []column {
	pitch := loosest
	for i, c := range columns {
		if len(c.lines) > 0 {
			pitch = min(pitch, max(heights[i]/heightOf(c.lines), 1))
		}
	}
	for i := range columns {
		c := &columns[i]
		if len(c.lines) == 0 {
			continue
		}
		natural, gaps := heightOf(c.lines), 0.0
		for n := 1; n < len(c.lines); n++ {
			if stretches(c.lines[n-1], c.lines[n]) {
				gaps++
			}
		}
		c.closed = 1 - min(pitch, heights[i]/natural)
		if gaps > 0 {
			c.added = min((heights[i]-natural*(1-c.closed))/gaps, mostAdded)
		}
	}
	return columns
}

// stretches is true of the space above a heading.
func stretches(before, l line) bool { return l.entry != nil && !before.tied && l.above > 5 }
