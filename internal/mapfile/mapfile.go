// Package mapfile reads the referee's own maps: a typed grid or an export of Watabou's or donjon's as a level, and a
// Text Mapper file as hexes. It knows nothing of tables, and rolls nothing. docs/own-maps.md describes the formats.
package mapfile

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/delvepress/delvepress/internal/yamlfile"
)

const (
	expectedLevel = "expected a Watabou One Page Dungeon export (JSON with \"rects\"), a donjon map (its TSV, or JSON with \"cells\"), " +
		"or a typed grid with # for rock, . for floor and + for doors"
	expectedHexes = "expected a Text Mapper map, with a line for each hex like: 0101 forest village \"Oakley\""
)

// IsHexMap tells a map of hexes from one of a level, by its content. It refuses a file that is neither.
func IsHexMap(file string, text []byte) (bool, error) {
	switch lines := linesOf(text); {
	case isJSON(text):
		return false, nil
	case hasHexes(lines):
		return true, nil
	case hasSheet(lines) || hasGrid(lines):
		return false, nil
	}
	return false, fmt.Errorf("%s is no map: for a dungeon, %s; for a region, %s", file, expectedLevel, expectedHexes)
}

// ReadLevel reads a dungeon level in any of the formats.
func ReadLevel(file string, text []byte) (*Level, error) {
	var s *sketch
	var err error
	switch lines := linesOf(text); {
	case isJSON(text):
		s, err = readJSON(file, text)
	case hasHexes(lines):
		err = fmt.Errorf("%s is a map of hexes, which is for \"gen hexmap\" or a recipe's region; for a dungeon, %s", file, expectedLevel)
	case hasSheet(lines):
		s, err = readDonjonSheet(file, lines)
	case hasGrid(lines):
		s, err = readGrid(file, lines)
	default:
		err = fmt.Errorf("%s is no dungeon map: %s", file, expectedLevel)
	}
	if err != nil {
		return nil, err
	}
	return s.level()
}

// ReadHexes reads a Text Mapper map.
func ReadHexes(file string, text []byte) (*Hexes, error) {
	switch ofHexes, err := IsHexMap(file, text); {
	case ofHexes:
		return readTextMapper(file, linesOf(text))
	case err == nil && (!isJSON(text) || levelList.Match(text)):
		return nil, fmt.Errorf("%s is a map of a level, which is for \"gen dungeon\" or a recipe's dungeon; for a region, %s", file, expectedHexes)
	}
	return nil, fmt.Errorf("%s is no hex map: %s", file, expectedHexes)
}

// linesOf also undoes what word processors and web pages do to spaces and dots.
func linesOf(text []byte) []string {
	plain := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u202f", " ", "\u200b", "", "\ufeff", "", "\x1a", "")
	return strings.Split(plain.Replace(string(text)), "\n")
}

func lineAt(file string, index int) yamlfile.Place {
	return yamlfile.Place{File: file, Line: index + 1}
}

// oneLine is the referee's words, with single spaces.
func oneLine(words ...string) string {
	return strings.Join(strings.FieldsFunc(norm.NFC.String(strings.Join(words, " ")), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

const longestName = 200

// asName is for words that other sentences will quote. A space parts any signs that would be read there as a roll or a
// reference.
func asName(text string) string {
	letters := []rune(oneLine(text))
	name := strings.ReplaceAll(string(letters[:min(len(letters), longestName)]), "${", "$ {")
	for strings.Contains(name, "[[") {
		name = strings.ReplaceAll(name, "[[", "[ [")
	}
	return name
}

// Some lists the first few of some things, and counts the rest.
func Some(things []string) string {
	const most = 30
	if len(things) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(things[:most], ", "), len(things)-most)
	}
	return strings.Join(things, ", ")
}
