package mapfile

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/grid"
)

const donjonCodes = "F floor; DT, DB, DL or DR a door; DST and so on a secret one; DPT and so on a portcullis; SU and SUU stairs up; " +
	"SD and SDD stairs down; nothing for rock; and room numbers"

// signFor gives the sign of a typed grid for a cell of donjon's TSV. A door's last letter, the side of its square that
// it hangs on, tells nothing that the floor round it does not.
func signFor(code string) (sign string, known bool) {
	switch code = strings.ToUpper(strings.Trim(code, "\"' \t")); code {
	case "":
		return "#", true
	case "F":
		return ".", true
	case "D", "DT", "DB", "DL", "DR":
		return "+", true
	case "DS", "DST", "DSB", "DSL", "DSR":
		return "S", true
	case "DP", "DPT", "DPB", "DPL", "DPR":
		return "P", true
	case "SU", "SUU":
		return "<", true
	case "SD", "SDD":
		return ">", true
	}
	return code, strings.Trim(code, "0123456789") == ""
}

// sheet is where donjon's TSV lies among the lines of a file, which a spreadsheet may have saved with another separator.
type sheet struct {
	separator  string
	first, end int
}

// findSheet goes from the first row that is mostly donjon's codes to the last.
func findSheet(lines []string) (found sheet, isThere bool) {
	most := 3 // squares of floor, since the least room has four
	for _, separator := range []string{"\t", ",", ";", "|"} {
		floor, at := 0, sheet{separator: separator}
		for i, line := range lines {
			var codes, others int
			for code := range strings.SplitSeq(line, separator) {
				switch sign, known := signFor(code); {
				case !known:
					others++
				case sign == ".":
					floor++
					codes++
				case strings.ContainsAny(sign, "+SP<>"):
					codes++
				}
			}
			if codes == 0 || codes < others {
				continue
			}
			if at.end == 0 {
				at.first = i
			}
			at.end = i + 1
		}
		if floor > most && at.end-at.first > 1 {
			found, isThere, most = at, true, floor
		}
	}
	return found, isThere
}

func hasSheet(lines []string) bool {
	_, isThere := findSheet(lines)
	return isThere
}

func readDonjonSheet(file string, lines []string) (*sketch, error) {
	at, _ := findSheet(lines)
	d := drawing{sketch: newSketch(file), corridors: grid.Set{}}
	var blanks []int
	for i := at.first; i < at.end; i++ {
		row := strings.Split(strings.TrimRight(lines[i], at.separator+` "`), at.separator)
		if len(d.rows) >= 2*mostSide || len(row) > mostSide {
			return nil, lineAt(file, i).Errorf("the grid is past the limit of %d squares a side", mostSide)
		}
		for x, code := range row {
			var known bool
			if row[x], known = signFor(code); !known {
				return nil, lineAt(file, i).Errorf("%.20q, in column %d, is no code of a donjon map; they are %s", code, x+1, donjonCodes)
			}
		}
		if isRock(row) {
			blanks = append(blanks, i)
		}
		d.rows = append(d.rows, row)
		d.lines = append(d.lines, i)
	}
	if blanks != nil && !isInWholeParts(d.rows) {
		d.rows = slices.DeleteFunc(d.rows, isRock)
		d.lines = slices.DeleteFunc(d.lines, func(i int) bool { return slices.Contains(blanks, i) })
		if i := slices.IndexFunc(blanks, func(i int) bool { return strings.Contains(lines[i], at.separator) }); i >= 0 {
			d.warn(lineAt(file, blanks[i]), "a blank row would cut through the map, so such rows are passed over and not taken for rock")
		}
	}
	if err := d.read(at.words(lines), at.first, at.end); err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(d.areas, isCavern); i >= 0 {
		d.warn(lineAt(file, d.lines[d.areas[i].cells[0].Y]), "a TSV does not say where one cave ends and the next begins, so these are one room; donjon's JSON does")
	}
	return d.sketch, nil
}

// words returns the file's lines without the quotes and empty cells that a spreadsheet gives a title or a key.
func (at sheet) words(lines []string) []string {
	plain := make([]string, len(lines))
	for i, line := range lines {
		line = strings.TrimLeft(strings.TrimRight(line, at.separator+" "), at.separator)
		for strings.HasSuffix(line, at.separator+`""`) {
			line = strings.TrimSuffix(line, at.separator+`""`)
		}
		if strings.Count(line, `"`) == 2 && line[0] == '"' && strings.HasSuffix(line, `"`) {
			line = line[1 : len(line)-1]
		}
		plain[i] = line
	}
	return plain
}

func isRock(row []string) bool {
	return !slices.ContainsFunc(row, func(sign string) bool { return sign != "#" })
}

// isInWholeParts tells rows of rock from blank rows that have crept in: donjon builds on every other row, so any part
// of a map that rock sets apart is an odd number of rows high, and three at least.
func isInWholeParts(rows [][]string) bool {
	height := 0
	for y := range len(rows) + 1 {
		if y < len(rows) && !isRock(rows[y]) {
			height++
			continue
		}
		if height == 1 || height > 0 && height%2 == 0 {
			return false
		}
		height = 0
	}
	return true
}

// isCavern reports whether a room is both large and ragged, as no built room of donjon's is.
func isCavern(room *area) bool {
	const large = 200
	box := grid.Around(room.cells...)
	return len(room.cells) > large && 4*len(room.cells) < 3*box.Width()*box.Height()
}
