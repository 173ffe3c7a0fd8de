// Package pasted reads a referee's file whole: the monsters and treasure types that they have pasted into it, and then
// its tables, from the lines that are left. docs/own-monsters.md describes what is read.
package pasted

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/table/formats"
	"github.com/delvepress/delvepress/internal/table/formats/tools"
	"github.com/delvepress/delvepress/internal/table/pasted/loot"
	"github.com/delvepress/delvepress/internal/table/pasted/page"
	"github.com/delvepress/delvepress/internal/table/pasted/statblock"
)

// longest is the most bytes of a file that is searched line by line. Its tables are still looked into.
const longest = 2 << 20

var notLines = lazyregexp.New(`^\x{feff}?\s*(?:\[\s*)?\{\s*"`)

// finds is what a file holds besides tables.
type finds struct {
	monsters []statblock.Block
	types    []loot.Type
	taken    []int
	notes    []page.Note
}

// Read is formats.Read, with a sheet after the others for each treasure type and one for all the monsters.
func Read(file, stem string, text []byte) ([]formats.Sheet, error) {
	if formats.IsExtract(text) {
		return formats.Read(file, stem, text)
	}
	var f finds
	if len(text) <= longest && !notLines.Match(text) {
		f.search(file, stem, string(text))
	}
	sheets, err := formats.Read(file, stem, without(text, f.taken))
	if _, isProse := errors.AsType[formats.NoTableError](err); err != nil && !isProse {
		return nil, err
	}
	var broken []formats.Broken
	if err == nil {
		broken = sheets[0].Broken
	}
	f.searchRows(sheets)
	monsters, notes := statblock.Settle(f.monsters)
	f.notes = append(f.notes, notes...)
	if f.taken != nil || len(monsters) == 1 && len(sheets) == 1 && len(sheets[0].Rows) == 1 {
		sheets = f.withoutScraps(file, sheets)
	}
	tables := len(sheets)
	for _, t := range f.types {
		sheets = append(sheets, typeSheet(t))
	}
	if monsters != nil {
		sheets = append(sheets, monsterSheet(stem, monsters))
	}
	switch {
	case len(sheets) == 0 && f.notes != nil:
		return nil, fmt.Errorf("%w; at line %d, %s", formats.NoTableError{File: file}, f.notes[0].Line, f.notes[0].Text)
	case len(sheets) == 0:
		return nil, cmp.Or(err, error(formats.NoTableError{File: file}))
	}
	nameApart(sheets, tables)
	sheets[0].First, sheets[0].Alone = true, sheets[0].Alone && tables > 0 || (len(sheets) == 1 || tables == 1) && broken == nil
	sheets[0].Broken = broken
	f.annotate(sheets)
	return sheets, nil
}

func (f *finds) search(file, stem, text string) {
	hasMonsters, hasTreasure := statblock.MayHold(text), loot.MayHold(text)
	if !hasMonsters && !hasTreasure || tools.Knows(strings.Split(page.Unix(text), "\n")) {
		return
	}
	lines := page.Lines(file, text)
	if hasTreasure {
		found := loot.Find(lines, stem)
		f.types, f.taken, f.notes = found.Types, found.Taken, found.Notes
		for _, number := range f.taken {
			lines[number-1] = page.Line{Number: number}
		}
	}
	if hasMonsters {
		monsters, taken := statblock.Labels().Find(lines, stem)
		f.monsters, f.taken = monsters, append(f.taken, taken...)
	}
}

// searchRows finds the monsters in tables, whose rows are better understood there than as lines.
func (f *finds) searchRows(sheets []formats.Sheet) {
	var inRows []statblock.Block
	read := map[int]bool{}
	for _, s := range sheets {
		headed := statblock.MayHold(strings.Join(s.Headings, " "))
		for _, row := range s.Rows {
			if s.Defines != "" || !headed && !slices.ContainsFunc(row.Cells, statblock.MayHold) {
				continue
			}
			blocks := statblock.Labels().Row(s.Headings, row.Cells, row.Line)
			inRows, read[row.Line] = append(inRows, blocks...), blocks != nil
		}
	}
	f.monsters = append(slices.DeleteFunc(f.monsters, func(b statblock.Block) bool { return read[b.Line] }), inRows...)
}

// without blanks some lines, so that the rest keep their numbers.
func without(text []byte, numbers []int) []byte {
	if numbers == nil {
		return text
	}
	lines := strings.Split(page.Unix(string(text)), "\n")
	for _, number := range numbers {
		lines[number-1] = ""
	}
	return []byte(strings.Join(lines, "\n"))
}

// withoutScraps drops what is left of a plain text around its monsters and treasure, since any lines there make a list.
func (f *finds) withoutScraps(file string, sheets []formats.Sheet) []formats.Sheet {
	isNote := slices.Contains([]string{".md", ".markdown"}, strings.ToLower(filepath.Ext(file)))
	return slices.DeleteFunc(sheets, func(s formats.Sheet) bool {
		isScrap := !s.ForRolling && !isNote && len(s.Headings) == 1
		if isScrap && len(s.Rows) > 2 && !slices.ContainsFunc(s.Rows, func(row formats.Row) bool { return statblock.MayHold(row.Cells[0]) }) {
			f.notes = append(f.notes, page.Note{Line: s.Rows[0].Line, Text: "these lines are taken as prose; number them if they are a table"})
		}
		return isScrap
	})
}

func typeSheet(t loot.Type) formats.Sheet {
	s := formats.Sheet{Name: t.Name, Line: t.Line, Defines: formats.Treasure, Headings: []string{"chance", "text"}}
	for i, c := range t.Chances {
		s.Rows = append(s.Rows, formats.Row{Key: strconv.Itoa(i + 1), Cells: []string{strconv.Itoa(c.Percent) + "%", c.Gives}, Weight: 1, Line: c.Line})
	}
	return s
}

func monsterSheet(stem string, monsters []statblock.Block) formats.Sheet {
	s := formats.Sheet{Name: stem, Line: monsters[0].Line, Defines: formats.Monsters}
	for _, field := range statblock.Fields() {
		s.Headings = append(s.Headings, string(field))
	}
	for i, b := range monsters {
		row := formats.Row{Key: strconv.Itoa(i + 1), Weight: 1, Line: b.Line}
		for _, field := range statblock.Fields() {
			row.Cells = append(row.Cells, b.Values[field])
		}
		s.Rows = append(s.Rows, row)
	}
	return s
}

// Monsters gives back the blocks of a sheet that defines them.
func Monsters(s formats.Sheet) []statblock.Block {
	blocks := make([]statblock.Block, len(s.Rows))
	for i, row := range s.Rows {
		blocks[i] = statblock.Block{Line: row.Line, Values: map[statblock.Field]string{}}
		for j, heading := range s.Headings {
			blocks[i].Values[statblock.Field(heading)] = row.Cells[j]
		}
	}
	return blocks
}

// nameApart gives each sheet after the tables a name that no other has.
func nameApart(sheets []formats.Sheet, tables int) {
	taken := map[string]int{"": 1}
	for i := range sheets {
		s := &sheets[i]
		if s.Defines == formats.Monsters && i > 0 {
			s.Name = "Monsters of " + s.Name
		}
		for title := s.Name; i >= tables && taken[spelling.Of(s.Name)] > 0; {
			taken[spelling.Of(title)]++
			s.Name = strings.TrimSpace(title + " " + strconv.Itoa(taken[spelling.Of(title)]))
		}
		taken[spelling.Of(s.Name)]++
	}
}

// annotate gives each note to the sheet that starts nearest above it.
func (f *finds) annotate(sheets []formats.Sheet) {
	for _, note := range f.notes {
		nearest := 0
		for i, s := range sheets {
			if s.Line <= note.Line && (s.Line >= sheets[nearest].Line || sheets[nearest].Line > note.Line) {
				nearest = i
			}
		}
		sheets[nearest].Notes = append(sheets[nearest].Notes, formats.Note(note))
	}
}
