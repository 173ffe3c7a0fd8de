package book

import "strconv"

// rolledOn is headed, with a die for the rows.
func (w writer) rolledOn(key string, rows []Entry) []Entry {
	var paras []*Para
	for _, row := range rows {
		if len(row.Paras) > 0 {
			paras = append(paras, &row.Paras[0])
		}
	}
	die := w.shareDie(paras)
	entries := w.headed(key, rows)
	if entries != nil {
		entries[0].Paras[0].Aside = die
	}
	return entries
}

// shareDie names a die that a referee owns, and deals all its faces among some rows. The first take any that are over.
func (w writer) shareDie(rows []*Para) string {
	sides, low := sidesFor(len(rows)), 1
	for i, row := range rows {
		high := low + sides/len(rows) - 1
		if i < sides%len(rows) {
			high++
		}
		row.Marker = strconv.Itoa(low)
		if high > low {
			row.Marker += "–" + strconv.Itoa(high)
		}
		low = high + 1
	}
	if sides > len(rows) {
		widest := ""
		for _, row := range rows {
			if len(row.Marker) >= len(widest) {
				widest = row.Marker
			}
		}
		for _, row := range rows {
			row.WidestMarker = widest
		}
	}
	return w.Count("die", sides)
}

// sidesFor prefers a die that gives every row the same chance. Past a hundred, more ten-sided dice give more digits.
func sidesFor(rows int) int {
	dice := []int{4, 6, 8, 10, 12, 20}
	for _, sides := range dice {
		if rows > 0 && sides%rows == 0 {
			return sides
		}
	}
	for _, sides := range dice {
		if sides > rows {
			return sides
		}
	}
	sides := 100
	for sides < rows {
		sides *= 10
	}
	return sides
}
