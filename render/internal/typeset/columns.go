package typeset

// slack is how much of a column may be left empty so that it ends with a whole entry, or else a whole paragraph.
const slack = 4.5 * leading

// fill returns how many lines go in each of some columns, breaking only where a line is not tied to the next.
func fill(lines []line, heights []float64) (counts []int, total int) {
	for _, height := range heights {
		var anywhere, paragraph, entry int
		used := 0.0
		for i, l := range lines[total:] {
			if used += l.height; i > 0 {
				used += l.above
			}
			if used > height {
				break
			}
			if total+i == len(lines)-1 {
				entry = i + 1
			} else if next := lines[total+i+1]; !l.tied {
				if anywhere = i + 1; next.opens && used > height-slack {
					paragraph = i + 1
				}
				if next.entry != nil && used > height-slack {
					entry = i + 1
				}
			}
		}
		count := anywhere
		if entry > 0 {
			count = entry
		} else if paragraph > 0 {
			count = paragraph
		}
		counts, total = append(counts, count), total+count
	}
	return counts, total
}

// pageful returns how many lines go on a page with columns of these heights. It ends with a whole entry, unless the
// next is too long even for a fresh page.
func pageful(lines []line, heights, fresh []float64) int {
	_, fit := fill(lines, heights)
	if fit == len(lines) {
		return fit
	}
	start := fit
	for start > 0 && (lines[start].entry == nil || lines[start-1].tied) {
		start--
	}
	end := fit + 1
	for end < len(lines) && lines[end].entry == nil {
		end++
	}
	if !fits(lines[start:end], fresh) {
		return fit
	}
	return start
}

func fits(lines []line, heights []float64) bool {
	_, fit := fill(lines, heights)
	return fit == len(lines)
}

// heightOf measures lines at the head of a column.
func heightOf(lines []line) (height float64) {
	for i, l := range lines {
		if height += l.height; i > 0 {
			height += l.above
		}
	}
	return height
}

func tallest(lines []line, counts []int) (height float64) {
	for _, n := range counts {
		height, lines = max(height, heightOf(lines[:n])), lines[n:]
	}
	return height
}

// balance shortens all the columns equally for as long as the lines still fit, so that they end level.
func balance(lines []line, heights []float64) []int {
	counts, _ := fill(lines, heights)
	shorter := make([]float64, len(heights))
	for by := leading / 2; len(heights) > 1 && by < heights[len(heights)-1]; by += leading / 2 {
		for i, height := range heights {
			shorter[i] = height - by
		}
		tighter, fit := fill(lines, shorter)
		if fit < len(lines) {
			break
		}
		counts = tighter
	}
	return counts
}
