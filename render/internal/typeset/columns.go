package typeset

// fill returns how many lines go in each of some columns, breaking only where a line is not tied to the next.
func fill(lines []line, heights []float64) (counts []int, total int) {
	for _, height := range heights {
		count, used := 0, 0.0
		for i, l := range lines[total:] {
			if used += l.height; i > 0 {
				used += l.above
			}
			if used > height {
				break
			}
			if !l.tied || total+i == len(lines)-1 {
				count = i + 1
			}
		}
		counts, total = append(counts, count), total+count
	}
	return counts, total
}

// pageful returns how many lines go on a page with columns of these heights. It ends with a whole entry, unless the
// next is too long for any page, or holding it back would leave the page mostly empty.
func pageful(lines []line, heights []float64, wholePage float64) int {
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
	if heightOf(lines[start:end]) > wholePage || heightOf(lines[start:fit]) > wholePage*0.6 {
		return fit
	}
	return start
}

func heightOf(lines []line) (height float64) {
	for _, l := range lines {
		height += l.above + l.height
	}
	return height
}

// balance shortens all the columns equally for as long as the lines still fit, so that they end level.
func balance(lines []line, heights []float64) []int {
	counts, _ := fill(lines, heights)
	shorter := make([]float64, len(heights))
	for by := leading / 2; by < heights[len(heights)-1]; by += leading / 2 {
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
