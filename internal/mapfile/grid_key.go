package mapfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/delvepress/delvepress/internal/lazyregexp"
)

var (
	keyEntry   = lazyregexp.New(`(?i)^\s*(?:[-*•]\s+|#+\s+)?(\*\*)?((?:room|area|salle)\s+)?(\d{1,4})(\*\*)?(\s*[.):–—-](?:\*\*)?\s*|[\s,;]+)(\D.*|\d+\s.*|\d+d\d.*)$`)
	keyHeading = lazyregexp.New(`(?i)^[\s#*]*((room |map )?key|rooms|notes|légende|clé|salles)[\s:*]*$`)
)

// likelihood is how much a line that starts with a number looks like the start of a room's entry.
type likelihood int

const (
	noEntry     likelihood = iota
	countLike              // 2 potions
	capitalised            // 2 Cell
	marked                 // 2. Cell
)

// keyLine is a line of the words round a grid.
type keyLine struct {
	index      int
	text, rest string // all of it, and what follows its number
	number     int
	likelihood likelihood
}

func keyLineOf(index int, text string) keyLine {
	line := keyLine{index: index, text: emptyCells.ReplaceAllString(text, "")}
	m := keyEntry.FindStringSubmatch(line.text)
	if m == nil {
		return line
	}
	bold, word, digits, boldEnd, mark, rest := m[1], m[2], m[3], m[4], m[5], m[6]
	line.number, _ = strconv.Atoi(digits)
	line.rest = rest
	if boldEnd == "" && !strings.Contains(mark, "**") {
		line.rest = bold + rest
	}
	initial, _ := utf8.DecodeRuneInString(strings.TrimLeft(rest, "* "))
	switch {
	case word != "" && strings.TrimSpace(mark) != "":
		line.likelihood = marked
	case unicode.IsDigit(initial) && len(mark) == 1 && mark != "\t": // 2-3 rats, 10:30, 1,000 coins
		line.likelihood = countLike
	case strings.Trim(mark, " ") != "":
		line.likelihood = marked
	case unicode.IsUpper(initial):
		line.likelihood = capitalised
	default:
		line.likelihood = countLike
	}
	return line
}

// key is the entries of a typed grid while they are read.
type key struct {
	*sketch
	rooms  map[int]*area
	best   map[int]likelihood // of the lines that start with each number
	usual  likelihood         // the best of all
	opened map[int]int        // the line on which each number's entry began
	notes  map[*area][]string
}

// readWords reads the title, the story and the key from the lines that are not the grid's.
func (s *sketch) readWords(lines []string, first, end int, rooms map[int]*area) error {
	var above, below []keyLine
	for i, text := range lines {
		switch {
		case i < first:
			above = append(above, keyLineOf(i, text))
		case i >= end:
			below = append(below, keyLineOf(i, text))
		}
	}
	k := key{sketch: s, rooms: rooms, best: map[int]likelihood{}, opened: map[int]int{}, notes: map[*area][]string{}}
	k.weigh(below)
	start := k.startAbove(above)
	s.readTitle(lines[:start])
	k.weigh(above[start:])
	if err := k.read(above[start:]); err != nil {
		return err
	}
	for _, line := range below {
		if !isProse(line.text) && line.likelihood != marked && strings.Count(line.text, "#")+strings.Count(line.text, "..") > 3 {
			return lineAt(s.file, line.index).Errorf("more of a grid follows the words on line %d; a file holds one level, with its key above or below it", end+1)
		}
	}
	if err := k.read(below); err != nil {
		return err
	}
	for _, a := range s.areas {
		a.note = oneLine(k.notes[a]...)
	}
	return nil
}

// startAbove finds where a key begins above the grid. A title or a story may start with a number too, so that number
// must be a room's that has no entry below; and if it has no full stop or the like, another room's must follow.
func (k *key) startAbove(above []keyLine) int {
	isEntry := func(line keyLine) bool {
		return line.likelihood > countLike && k.rooms[line.number] != nil && k.best[line.number] <= countLike
	}
	for i, line := range above {
		if isEntry(line) && (line.likelihood == marked || !slices.ContainsFunc(above[i+1:], func(later keyLine) bool { return later.likelihood == marked }) &&
			slices.ContainsFunc(above[i+1:], isEntry)) {
			return i
		}
	}
	return len(above)
}

// weigh leaves out indented lines, which go on from the line before.
func (k *key) weigh(lines []keyLine) {
	indent := -1
	for i, line := range lines {
		if line.likelihood == noEntry {
			continue
		}
		own := len(line.text) - len(strings.TrimLeft(line.text, " "))
		if indent < 0 {
			indent = own
		}
		if own >= indent+2 {
			lines[i].likelihood = noEntry
			continue
		}
		k.best[line.number] = max(k.best[line.number], line.likelihood)
		k.usual = max(k.usual, line.likelihood)
	}
}

func (k *key) read(lines []keyLine) error {
	var room *area
	var story []string
	last := ""
	for _, line := range lines {
		switch words := heading.ReplaceAllString(line.text, ""); {
		case strings.TrimSpace(line.text) == "" || fence.MatchString(line.text) || rule.MatchString(line.text):
			continue
		case k.opens(line, room, last):
			if room = k.rooms[line.number]; room == nil {
				return lineAt(k.file, line.index).Errorf("there is no %d on the grid; type it in its room, or indent this line if it goes on from the last", line.number)
			}
			k.open(room, line)
		case room != nil:
			k.notes[room] = append(k.notes[room], line.text)
		case len(strings.Fields(words)) > 1 && !keyHeading.MatchString(words):
			story = append(story, words)
		}
		last = strings.TrimSpace(line.text)
	}
	k.story = oneLine(k.story, oneLine(story...))
	return nil
}

// opens reports whether a line starts an entry, and warns if it could be read either way. last is the line before it.
func (k *key) opens(line keyLine, current *area, last string) bool {
	_, hasEntry := k.opened[line.number]
	switch {
	case line.likelihood == marked:
		return true
	case line.likelihood == noEntry || line.likelihood < k.best[line.number] || hasEntry:
		return false
	case k.rooms[line.number] == nil:
		return line.likelihood == capitalised && k.usual == capitalised
	case line.likelihood == k.usual:
		return true
	}
	opens := current == nil || line.likelihood == capitalised && !strings.HasSuffix(last, ":") && !strings.HasSuffix(last, ",")
	if opens {
		k.warn(lineAt(k.file, line.index), "this line is taken for the entry of room %d; indent it if it goes on from the last, or else put a full stop after the number", line.number)
	} else {
		k.warn(lineAt(k.file, line.index), "this line is taken to go on from the last; indent it if so, or put a full stop after the number if it is the entry of room %d", line.number)
	}
	return opens
}

func (k *key) open(room *area, line keyLine) {
	at := lineAt(k.file, line.index)
	if before, hasEntry := k.opened[line.number]; hasEntry {
		k.warn(at, "room %d has an entry on line %d, and this is added to it; indent this line if it goes on from the last", line.number, before+1)
	} else {
		k.opened[line.number] = line.index
	}
	name, note, doubt := splitEntry(oneLine(line.rest))
	if room.name != "" || name == "" {
		note = line.rest
	} else {
		room.name = asName(name)
	}
	if doubt != "" {
		k.warn(at, "%q is taken for the start of a note; if it is the room's name, give its words capitals", doubt)
	}
	k.notes[room] = append(k.notes[room], note)
}
