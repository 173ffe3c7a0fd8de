package mapfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
)

// symbol is what a character of a typed grid stands for.
type symbol struct {
	square
	rock, corridor, round bool
}

const legend = "# rock, . floor, : corridor, + door, L locked, X stuck, S secret, P portcullis, W double, I steel, A arch, = steps, " +
	"E entrance, > stairs down, ~ water, O pillar, R round room, and room numbers"

func symbolFor(r rune) (sym symbol, known bool) {
	switch unicode.ToUpper(r) {
	case '#', ' ', '-', '|':
		sym.rock = true
	case '.', '·':
	case ':', 'A', '\'':
		sym.corridor = true
	case '+', 'D':
		sym.door = adventure.Door
	case 'L':
		sym.door = adventure.Locked
	case 'X':
		sym.door = adventure.Stuck
	case 'S':
		sym.door = adventure.Secret
	case 'P':
		sym.door = adventure.Portcullis
	case 'W':
		sym.door, sym.form = adventure.Door, adventure.Double
	case 'I':
		sym.door, sym.form = adventure.Door, adventure.Steel
	case '=':
		sym.door, sym.form = adventure.Open, adventure.Steps
	case 'E', '<':
		sym.flight = wayIn
	case '>':
		sym.flight = wayDown
	case '~':
		sym.wet = true
	case 'O', '*':
		sym.pillar = true
	case 'R':
		sym.round = true
	default:
		sym.rock = r >= '─' && r <= '▟' // box drawing and blocks
		return sym, sym.rock || r >= '0' && r <= '9'
	}
	return sym, true
}

// drawing is a typed grid while it is read.
type drawing struct {
	*sketch
	rows      [][]string
	lines     []int // of the file, for each row
	corridors grid.Set
	rounds    []cell
	numbers   []numbered
}

type numbered struct {
	at     cell
	digits string
}

func readGrid(file string, lines []string) (*sketch, error) {
	first, end := findGrid(lines)
	for strings.TrimSpace(lines[end-1]) == "" {
		end--
	}
	for i := first; i < end; i++ {
		if i-first >= mostSide || utf8.RuneCountInString(strings.TrimRight(lines[i], " ")) > 2*mostSide {
			return nil, lineAt(file, i).Errorf("the grid is past the limit of %d squares a side", mostSide)
		}
	}
	d := drawing{sketch: newSketch(file), rows: squaresOf(lines[first:end]), corridors: grid.Set{}}
	for i := first; i < end; i++ {
		d.lines = append(d.lines, i)
	}
	return d.sketch, d.read(lines, first, end)
}

// read makes a level of the rows, which lie between two of the file's lines, and of the words round them.
func (d *drawing) read(lines []string, first, end int) error {
	if err := d.digAll(); err != nil {
		return err
	}
	d.findRooms()
	rooms, err := d.numberRooms()
	if err != nil {
		return err
	}
	d.openOuterDoors()
	return d.readWords(lines, first, end, rooms)
}

func (d *drawing) signAt(c cell) string {
	if c.Y < 0 || c.Y >= len(d.rows) || c.X < 0 || c.X >= len(d.rows[c.Y]) {
		return ""
	}
	return strings.TrimSpace(d.rows[c.Y][c.X])
}

// outside returns the blanks that no wall encloses, with a margin round the drawing.
func (d *drawing) outside() grid.Set {
	width := len(slices.MaxFunc(d.rows, func(a, b []string) int { return len(a) - len(b) }))
	box := grid.Around(cell{}, cell{X: width, Y: len(d.rows)}).Grown(1)
	open := grid.NewSet(box.Min)
	for queue := []cell{box.Min}; len(queue) > 0; queue = queue[1:] {
		for _, way := range grid.Directions() {
			if next := queue[0].Step(way, 1); box.Has(next) && !open[next] && d.signAt(next) == "" {
				open[next], queue = true, append(queue, next)
			}
		}
	}
	return open
}

// digAll takes enclosed blanks for floor, in a drawing that has no dots.
func (d *drawing) digAll() error {
	var outside grid.Set
	if !slices.ContainsFunc(d.rows, func(row []string) bool { return slices.Contains(row, ".") || slices.Contains(row, "·") }) {
		outside = d.outside()
	}
	for y, row := range d.rows {
		for x := range row {
			c := cell{X: x, Y: y}
			sign := d.signAt(c)
			if sign == "" && (outside == nil || outside[c]) {
				continue
			} else if sign == "" {
				sign = "."
			}
			r, size := utf8.DecodeRuneInString(sign)
			sym, known := symbolFor(r)
			isNumber := strings.Trim(sign, "0123456789") == ""
			switch {
			case !known || size < len(sign) && !isNumber:
				return lineAt(d.file, d.lines[y]).Errorf("%.20q, in column %d, is no symbol of a grid; they are %s", sign, x+1, legend)
			case sym.rock:
				continue
			case len(d.cells) == mostSquares:
				return lineAt(d.file, d.lines[y]).Wrap(errTooMuchFloor)
			case sym.round:
				d.rounds = append(d.rounds, c)
			case isNumber && x > 0 && unicode.IsDigit(rune((d.signAt(cell{X: x - 1, Y: y}) + " ")[0])):
				d.numbers[len(d.numbers)-1].digits += sign
			case isNumber:
				d.numbers = append(d.numbers, numbered{c, sign})
			}
			*d.dig(c), d.corridors[c] = sym.square, sym.corridor
		}
	}
	// A + that touches no floor is the corner of a wall.
	d.cells = slices.DeleteFunc(d.cells, func(c cell) bool {
		if d.squares[c].door == "" || slices.ContainsFunc(d.beside(c), func(near cell) bool { return d.squares[near].door == "" }) {
			return false
		}
		delete(d.squares, c)
		return true
	})
	return nil
}

func (d *drawing) isOpenFloor(c cell) bool {
	q := d.squares[c]
	return q != nil && q.door == "" && !d.corridors[c]
}

// findRooms makes one of each stretch of floor that is at least two squares wide all through.
func (d *drawing) findRooms() {
	wide := grid.Set{}
	for _, c := range d.cells {
		block := slices.Collect(grid.Around(c, cell{X: c.X + 1, Y: c.Y + 1}).Cells)
		if !slices.ContainsFunc(block, func(c cell) bool { return !d.isOpenFloor(c) }) {
			wide.Add(block...)
		}
	}
	for _, c := range d.cells {
		if wide[c] && d.areaAt(c) == nil {
			d.gather(d.spread(c, func(_, to cell) bool { return wide[to] }))
		}
	}
	for _, c := range d.rounds {
		if room := d.areaAt(c); room != nil {
			if box := grid.Around(room.cells...); box.Width() == box.Height() {
				room.shape = adventure.Round
			}
		}
	}
}

// numberRooms also makes a room of any narrow place that has a number.
func (d *drawing) numberRooms() (map[int]*area, error) {
	rooms := map[int]*area{}
	for _, n := range d.numbers {
		line := d.lines[n.at.Y]
		number, err := strconv.Atoi(n.digits)
		if err != nil || number < 1 || number > highestRoom {
			return nil, lineAt(d.file, line).Errorf("a room's number is from 1 to %d, not %.20s; a pillar is the letter O", highestRoom, n.digits)
		}
		room := d.areaAt(n.at)
		if room == nil {
			room = d.gather(d.spread(n.at, func(_, to cell) bool { return d.isOpenFloor(to) && d.isApart(to) }))
		}
		switch {
		case rooms[number] != nil && rooms[number] != room:
			return nil, lineAt(d.file, line).Errorf("two rooms have the number %d", number)
		case room.number == 0:
			room.number = number
		case room.number != number:
			d.warn(lineAt(d.file, line), "%d is in the same room as %d, so they share an entry; part them with a wall and a door or arch", number, room.number)
		}
		rooms[number] = room
	}
	return rooms, nil
}

// isApart reports whether a cell is neither in a room nor next to one.
func (d *drawing) isApart(c cell) bool {
	return !slices.ContainsFunc(append(d.beside(c), c), func(near cell) bool { return d.areaAt(near) != nil })
}

// openOuterDoors sets a way in behind each door in the drawing's outer wall.
func (d *drawing) openOuterDoors() {
	outside := d.outside()
	for _, c := range d.cells {
		if near := d.beside(c); d.squares[c].door != "" && len(near) == 1 {
			if beyond := c.Step(grid.Heading(near[0], c), 1); outside[beyond] && len(d.beside(beyond)) == 1 {
				d.dig(beyond).flight = wayIn
			}
		}
	}
}
