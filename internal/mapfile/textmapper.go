package mapfile

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/lazyregexp"
)

// Hexes is a region that the referee has drawn, in the words of its file.
type Hexes struct {
	File     string
	Grid     hex.Grid // from 0101 to the last column and row, whether or not all of it is drawn
	Hexes    map[hex.Hex]Hex
	Paths    []Path
	Warnings []string
}

// Hex is what was written of one.
type Hex struct {
	Words []string
	Label string
}

// Path is a line across the map, from neighbour to neighbour. Some of its hexes may be off the map.
type Path struct {
	Word, Label string
	Course      []hex.Hex
}

const (
	mostHexes = 99 // a side
	mostSteps = 200_000
	// place is XXYY or XX.YY, and perhaps a level.
	place = `(?:(-?\d{2,4})\.(-?\d{2,4})(?:\.(\d\d))?|(-?\d\d)(-?\d\d)(\d\d)?)`
)

var (
	onePlace = lazyregexp.New(`^` + place)
	hexLine  = lazyregexp.New(`^\s*` + place + `(?:[\s,;]+[\pL"“„«]|[\s,;]*$)`)
	pathLine = lazyregexp.New(`^` + place + `(?:\s*[-–]\s*` + place + `)+[\s,;]+\pL`)
	option   = lazyregexp.New(`(?i)^option[\s,;]+([\pL-]+)`)
	mapBlock = lazyregexp.New("(?i)^[\\s>]*(```|~~~)\\s*text-?mapper")
	blockEnd = lazyregexp.New("^[\\s>]*(```|~~~)")
	styling  = lazyregexp.New(`^\S+\s+(attributes|path|lib|xml)\s`)
)

// hasHexes wants more lines of hexes than of grid, since a key may have a room numbered like a hex.
func hasHexes(lines []string) bool {
	hexes := 0
	lines, _ = withinBlock(lines)
	for _, line := range lines {
		if hexLine.MatchString(line) && strings.ContainsAny(strings.Trim(line, " \t,;"), " \t,;") {
			hexes++
		}
	}
	first, end := findGrid(lines)
	return hexes > end-first
}

// withinBlock blanks all of an Obsidian note but its first map, and returns the line of the next if there is one. A
// file with no such block is all map.
func withinBlock(lines []string) (kept []string, next int) {
	start := slices.IndexFunc(lines, mapBlock.MatchString)
	if start < 0 {
		return lines, 0
	}
	kept = make([]string, start+1)
	for _, line := range lines[start+1:] {
		if blockEnd.MatchString(line) {
			break
		}
		kept = append(kept, strings.TrimLeft(line, "> \t")) // of a callout
	}
	if more := slices.IndexFunc(lines[len(kept):], mapBlock.MatchString); more >= 0 {
		next = len(kept) + more
	}
	return kept, next
}

// readOptions returns how many columns the map must move by, so that each hex keeps its neighbours. Obsidian's other
// options only change how a map looks.
func (m *Hexes) readOptions(lines []string) (east int) {
	find := func(name string) int {
		return slices.IndexFunc(lines, func(line string) bool {
			found := option.FindStringSubmatch(strings.TrimSpace(line))
			return found != nil && strings.EqualFold(found[1], name)
		})
	}
	if i := find("horizontal"); i >= 0 {
		m.warn(i, "option horizontal is ignored: hexes are drawn with flat tops, so they keep their numbers but some have other neighbours")
		return 0
	}
	if find("swap-even-odd") >= 0 {
		return 1
	}
	return 0
}

func (m *Hexes) warn(line int, text string) {
	m.Warnings = append(m.Warnings, fmt.Sprintf("%s: %s", lineAt(m.File, line), text))
}

func readTextMapper(file string, lines []string) (*Hexes, error) {
	m := &Hexes{File: file, Hexes: map[hex.Hex]Hex{}}
	lines, next := withinBlock(lines)
	if next > 0 {
		m.warn(next, "another map begins here, and only the first in a note is read")
	}
	east := m.readOptions(lines)
	steps, otherLevels := 0, false
	for i, line := range lines {
		line = strings.TrimSpace(line)
		isPath := pathLine.MatchString(line)
		if !isPath && !hexLine.MatchString(line) {
			if line != "" && line[0] >= '0' && line[0] <= '9' && !styling.MatchString(line) {
				return nil, lineAt(file, i).Errorf("%.40q is neither a hex, like 0101 forest, nor a path, like 0101-0304 river", line)
			}
			continue
		}
		places, level, rest := cutPlaces(line)
		for n := range places {
			places[n].Col += east
		}
		words, label := wordsOf(rest)
		switch {
		case level != 0:
			otherLevels = true
		case isPath && len(words) > 0:
			for n, to := range places {
				steps += max(hex.Distance(places[max(n-1, 0)], to), 1)
			}
			if steps > mostSteps {
				return nil, lineAt(file, i).Errorf("the paths are past the limit of %d hexes in all", mostSteps)
			}
			m.Paths = append(m.Paths, Path{pathWord(words), label, places})
		case !isPath:
			old := m.Hexes[places[0]]
			m.Hexes[places[0]] = Hex{append(old.Words, words...), cmp.Or(label, old.Label)}
		}
	}
	if len(m.Hexes) == 0 {
		return nil, fmt.Errorf("%s has no hex on level 00: %s", file, expectedHexes)
	}
	if otherLevels {
		m.Warnings = append(m.Warnings, file+": only level 00 of the map is read")
	}
	for i, path := range m.Paths {
		m.Paths[i].Course = m.straight(path.Course)
	}
	return m, m.frame(east)
}

// cutPlaces reads the hexes that open a line.
func cutPlaces(line string) (places []hex.Hex, level int, rest string) {
	for rest = line; ; {
		m := onePlace.FindStringSubmatch(rest)
		if m == nil {
			return places, level, rest
		}
		col, _ := strconv.Atoi(m[1] + m[4])
		row, _ := strconv.Atoi(m[2] + m[5])
		z, _ := strconv.Atoi(m[3] + m[6])
		places, level, rest = append(places, hex.Hex{Col: col, Row: row}), max(level, z), strings.TrimSpace(rest[len(m[0]):])
		if !strings.HasPrefix(rest, "-") && !strings.HasPrefix(rest, "–") {
			return places, level, rest
		}
		rest = strings.TrimSpace(strings.TrimPrefix(strings.TrimPrefix(rest, "-"), "–"))
	}
}

// straight fills in the hexes that a path skips, by a shortest way that keeps to the map if it can.
func (m *Hexes) straight(places []hex.Hex) []hex.Hex {
	course := places[:1:1]
	for _, goal := range places[1:] {
		gx, gy := goal.Position()
		gap := func(h hex.Hex) int {
			x, y := h.Position()
			if _, mapped := m.Hexes[h]; !mapped {
				return math.MaxInt32
			}
			return (x-gx)*(x-gx) + (y-gy)*(y-gy)
		}
		for at := course[len(course)-1]; at != goal; course = append(course, at) {
			around := at.Around()
			at = slices.MinFunc(around[:], func(a, b hex.Hex) int { return cmp.Or(hex.Distance(a, goal)-hex.Distance(b, goal), gap(a)-gap(b)) })
		}
	}
	return course
}

// frame keeps the hexes' numbers if they are all from 0101 to 9999, and otherwise moves the map. east is how far it
// has been moved already.
func (m *Hexes) frame(east int) error {
	all := slices.SortedFunc(maps.Keys(m.Hexes), func(a, b hex.Hex) int { return cmp.Or(a.Col-b.Col, a.Row-b.Row) })
	least, most := all[0], all[len(all)-1]
	for _, h := range all {
		least.Row, most.Row = min(least.Row, h.Row), max(most.Row, h.Row)
	}
	var by hex.Hex
	if least.Col < 1 || most.Col > mostHexes {
		by.Col = (2 - least.Col) &^ 1 // odd columns must stay odd, for they stand higher
	}
	if least.Row < 1 || most.Row > mostHexes {
		by.Row = 1 - least.Row
	}
	moved := func(h hex.Hex) hex.Hex { return hex.Hex{Col: h.Col + by.Col, Row: h.Row + by.Row} }
	if m.Grid = (hex.Grid{Width: max(moved(most).Col, 3), Height: max(moved(most).Row, 3)}); max(m.Grid.Width, m.Grid.Height) > mostHexes {
		return fmt.Errorf("%s needs %s hexes, which is past the limit of 99x99", m.File, m.Grid)
	}
	if by == (hex.Hex{}) && east == 0 {
		return nil
	}
	drawn := m.Hexes
	m.Hexes = make(map[hex.Hex]Hex, len(drawn))
	for _, h := range all {
		m.Hexes[moved(h)] = drawn[h]
	}
	for _, path := range m.Paths {
		for i, h := range path.Course {
			path.Course[i] = moved(h)
		}
	}
	why := "hexes are numbered from 0101 to 9999"
	if east != 0 {
		why = "odd columns are drawn higher, and under option swap-even-odd yours are lower"
	}
	m.Warnings = append(m.Warnings, fmt.Sprintf("%s: %s, so the map is moved: your %02d.%02d is %s", m.File, why, all[0].Col-east, all[0].Row, moved(all[0])))
	return nil
}
