package appendix

import (
	"maps"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
)

const noCell = "–"

// derive fills a panel from the tables that the rest of the module is rolled on, so that the two cannot differ.
func derive(r table.Roller, p *adventure.Panel, what string) {
	switch what {
	case "":
	case "attackers":
		attackers(r, p)
	case "matrix":
		matrix(r, p)
	case "saves":
		saves(r, p)
	case "turning":
		turningPanel(r, p)
	default:
		r.Refuse("reference-sheets", what, suggest.Unknown("derived table", what, []string{"attackers", "matrix", "saves", "turning"}))
	}
}

// band is levels or hit dice in a run, and the figures that they share.
type band struct {
	first, last string
	cells       []string
}

type bands []band

func (b *bands) add(name string, cells ...string) {
	if n := len(*b); n > 0 && slices.Equal((*b)[n-1].cells, cells) {
		(*b)[n-1].last = name
		return
	}
	*b = append(*b, band{name, name, cells})
}

func (b band) name() string {
	if b.first == b.last {
		return b.first
	}
	return b.first + "–" + b.last
}

func numerals(numbers ...int) (cells []string) {
	for _, n := range numbers {
		cells = append(cells, strconv.Itoa(n))
	}
	return cells
}

// byLevel bands a class's figures.
func byLevel(r table.Roller, id string, figures func(level int, line creature.ClassLevel) []string) (all bands) {
	for i, line := range creature.ClassOf(r, id).Levels {
		all.add(strconv.Itoa(i+1), figures(i+1, line)...)
	}
	return all
}

// classesFor returns those that a panel lists, less any that a referee's own classes lack.
func classesFor(r table.Roller, panel string) []string {
	return slices.DeleteFunc(slices.Clone(table.Lookup[[]string](r, "reference-rules", panel)), func(id string) bool {
		return r.Table("classes").Entry(id) == nil
	})
}

func referenceName(r table.Roller, key, otherwise string) string {
	if row := r.Table("reference-names").Entry(key); row != nil {
		return row.Text()
	}
	return otherwise
}

// attackLines returns a column for each class and then one for monsters, and every THAC0 in them, worst first.
func attackLines(r table.Roller) (columns []bands, scores []int) {
	seen := map[int]bool{}
	for _, id := range classesFor(r, "attackers") {
		columns = append(columns, byLevel(r, id, func(_ int, line creature.ClassLevel) []string {
			seen[line.THAC0] = true
			return numerals(line.THAC0)
		}))
	}
	var monsters bands
	for _, row := range r.Table("monster-thac0").Rows {
		score := table.Read[int](r, row)
		seen[score] = true
		monsters.add(referenceName(r, "hd-"+row.Key, row.Key), strconv.Itoa(score))
	}
	scores = slices.Sorted(maps.Keys(seen))
	slices.Reverse(scores)
	return append(columns, monsters), scores
}

func attackers(r table.Roller, p *adventure.Panel) {
	for _, id := range classesFor(r, "attackers") {
		p.Head = append(p.Head, referenceName(r, "short-"+id, id))
	}
	p.Head = append(p.Head, r.Line("reference-names", "monster", nil))
	columns, scores := attackLines(r)
	for _, score := range numerals(scores...) {
		row := []string{score}
		for _, column := range columns {
			cell := noCell
			if i := slices.IndexFunc(column, func(b band) bool { return b.cells[0] == score }); i >= 0 {
				cell = column[i].name()
			}
			row = append(row, cell)
		}
		p.Rows = append(p.Rows, row)
	}
}

func matrix(r table.Roller, p *adventure.Panel) {
	armour, least := table.Lookup[[]int](r, "reference-rules", "armour-classes"), table.Lookup[int](r, "reference-rules", "least-roll")
	p.Head = append(p.Head, numerals(armour...)...)
	_, scores := attackLines(r)
	for _, score := range scores {
		row := []int{score}
		for _, ac := range armour {
			row = append(row, max(score-ac, least))
		}
		p.Rows = append(p.Rows, numerals(row...))
	}
}

func saves(r table.Roller, p *adventure.Panel) {
	for _, id := range classesFor(r, "saves") {
		name := referenceName(r, id, id)
		for _, b := range byLevel(r, id, func(_ int, line creature.ClassLevel) []string { return numerals(line.Saves...) }) {
			p.Rows, name = append(p.Rows, append([]string{name, b.name()}, b.cells...)), ""
		}
	}
}

func turning(r table.Roller, level int) []string {
	return table.Roll[[]string](r, table.Column("turning", level))
}

func turningPanel(r table.Roller, p *adventure.Panel) {
	for _, id := range classesFor(r, "turning") {
		for _, b := range byLevel(r, id, func(level int, _ creature.ClassLevel) []string { return turning(r, level) }) {
			p.Rows = append(p.Rows, append([]string{b.name()}, b.cells...))
		}
	}
}
