package book

import "strconv"

// RolledOn is headed, with a die for the rows.
func (w Writer) RolledOn(key string, rows []Entry) []Entry {
	die, rolls := w.ShareDie(len(rows))
	for i, row := range rows {
		if len(row.Paras) > 0 {
			row.Paras[0] = RolledAs(rolls, i, row.Paras[0])
		}
	}
	entries := w.Headed(key, rows)
	if entries != nil {
		entries[0].Paras[0].Aside = die
	}
	return entries
}

// ShareDie names a die that a referee owns, and deals all its faces among so many rows. The first take any that are over.
func (w Writer) ShareDie(rows int) (die string, rolls []string) {
	sides, low := sidesFor(rows), 1
	for i := range rows {
		high := low + sides/rows - 1
		if i < sides%rows {
			high++
		}
		roll := strconv.Itoa(low)
		if high > low {
			roll += "–" + strconv.Itoa(high)
		}
		rolls, low = append(rolls, roll), high+1
	}
	return w.Say("die", "count", strconv.Itoa(sides)), rolls
}

// RolledAs marks a numbered row with its share of the die.
func RolledAs(rolls []string, i int, p Para) Para {
	p.Marker = rolls[i]
	if rolls[0] == "1" { // then none has a range
		return p
	}
	for _, roll := range rolls {
		if len(roll) >= len(p.WidestMarker) {
			p.WidestMarker = roll
		}
	}
	return p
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
