package formats

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/table/again"
)

// name gives each sheet a name and aliases that no other has. A sheet comes with its title as Name, and with the
// other things it could be called as Aliases, best first.
func name(sheets []Sheet, file string) {
	titled := map[string]int{}
	for _, s := range sheets {
		titled[spelling.Of(s.Name)]++
	}
	owner := map[string]int{"": -1}
	claim := func(i int, name string) bool {
		_, taken := owner[spelling.Of(name)]
		if !taken {
			owner[spelling.Of(name)] = i
		}
		return !taken
	}
	named := make([]bool, len(sheets))
	for i, s := range sheets {
		named[i] = titled[spelling.Of(s.Name)] == 1 && claim(i, s.Name)
	}
	for i := range sheets {
		var free []string
		for _, alias := range sheets[i].Aliases {
			if claim(i, alias) {
				free = append(free, alias)
			}
		}
		sheets[i].Aliases = free
	}
	if spelling.Of(file) == "" {
		file = "table"
	}
	counts := map[string]int{}
	for i := range sheets {
		s := &sheets[i]
		if named[i] {
			continue
		}
		title := s.Name
		if spelling.Of(title) == "" {
			title = file
		}
		if len(s.Aliases) > 0 && len(sheets) > 1 {
			s.Name, s.Aliases = s.Aliases[0], s.Aliases[1:]
			if title != file && claim(i, title) {
				s.Aliases = append(s.Aliases, title)
			}
			continue
		}
		for s.Name = title; !claim(i, s.Name); {
			counts[spelling.Of(title)]++
			s.Name = title + " " + strconv.Itoa(counts[spelling.Of(title)]+1)
		}
	}
	for i := range sheets {
		claimColumn(&sheets[i], len(sheets), func(name string) bool { return claim(i, name) })
	}
}

// claimColumn lets one of several tables be called by the heading of its only column.
func claimColumn(s *Sheet, tables int, claim func(string) bool) {
	if tables > 1 && len(s.Headings) == 1 && claim(s.Headings[0]) {
		s.Aliases = append(s.Aliases, s.Headings[0])
	}
}

// followNames makes a reference of a cell such as "Roll twice on the Gems table", if the file has that table.
func followNames(sheets []Sheet) {
	named := map[string]int{}
	for i, s := range sheets {
		for _, name := range append([]string{s.Name, s.Name + " table"}, s.Aliases...) {
			named[spelling.Of(name)] = i + 1
		}
	}
	for i, s := range sheets {
		for _, row := range s.Rows {
			for column, cell := range row.Cells {
				name, times := again.Elsewhere(cell)
				if times == 0 {
					continue
				}
				target := cmp.Or(named[spelling.Of(name)], named[spelling.Of(name+" table")]) - 1
				switch {
				case target < 0 || strings.ContainsAny(sheets[target].Name, "|{}"):
				case target == i:
					row.Cells[column] = []string{"Roll again", "Roll twice", "Roll three times", "Roll four times"}[times-1]
				case times == 1:
					row.Cells[column] = "${" + sheets[target].Name + "}"
				default:
					row.Cells[column] = "${" + strconv.Itoa(times) + " times " + sheets[target].Name + "}"
				}
			}
		}
	}
}
