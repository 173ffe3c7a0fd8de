package tools

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/lazyregexp"
)

// document is some JSON, with where its lines end.
type document struct {
	breaks []int
	tables []Table
}

// ReadJSON is Read for JSON that is known to be sound.
func ReadJSON(text string) ([]Table, error) {
	var d document
	for i := range len(text) {
		if text[i] == '\n' {
			d.breaks = append(d.breaks, i)
		}
	}
	top := gjson.Parse(text)
	top.Index = len(text) - len(strings.TrimLeft(text, " \t\n"))
	d.findFiveTools(top, "", 0)
	if d.tables == nil && isTracery(top) {
		err := d.tracery(top)
		return d.tables, err
	}
	return d.tables, nil
}

func (d *document) line(value gjson.Result) int { return 1 + sort.SearchInts(d.breaks, value.Index) }

func isTexts(value gjson.Result) bool {
	return value.IsArray() && !slices.ContainsFunc(value.Array(), func(item gjson.Result) bool { return item.Type != gjson.String })
}

// isTracery also takes bare lists, which are a grammar that refers to nothing.
func isTracery(top gjson.Result) bool {
	hasOrigin, lists := top.Get("origin").Exists(), 0
	for _, value := range top.ForEach {
		if isTexts(value) {
			lists++
		} else if value.Type != gjson.String || !hasOrigin {
			return isTexts(top)
		}
	}
	return top.IsObject() && lists > 0
}

var (
	traceryTag    = lazyregexp.New(`#([^#\s]+)#`)
	traceryAction = lazyregexp.New(`\[[^\[\]]*[:#]`)
)

func (d *document) tracery(top gjson.Result) error {
	if top.IsArray() {
		return d.traceryRule("", top)
	}
	for name, value := range top.ForEach {
		if err := d.traceryRule(name.Str, value); err != nil {
			return err
		}
	}
	return nil
}

func (d *document) traceryRule(name string, value gjson.Result) error {
	t := Table{Title: name, Line: d.line(value), Layout: Weighted}
	for _, item := range value.ForEach {
		isPlain := !traceryAction.MatchString(item.Str)
		text := traceryTag.ReplaceAllStringFunc(item.Str, func(tag string) string {
			text, isKnown := traceryReference(strings.Split(strings.Trim(tag, "#"), "."))
			isPlain = isPlain && isKnown
			return text
		})
		if !isPlain {
			return Refusal{d.line(item), "Tracery", item.Str}
		}
		t.Rows = append(t.Rows, Row{Line: d.line(item), Cells: []string{"1", text}})
	}
	d.tables = append(d.tables, t)
	return nil
}

func traceryReference(words []string) (text string, isKnown bool) {
	before, inside, after := "", words[0], ""
	for _, modifier := range words[1:] {
		switch {
		case modifier == "a":
			before = indefinite + " "
		case modifier == "s":
			after = "(s)"
		case modifier == "capitalize" && before != "":
			before = "A" + before[1:]
		case modifier == "capitalize":
			inside = "capital " + inside
		case modifier == "capitalizeAll":
			inside = "titlecase " + inside
		default:
			return "", false
		}
	}
	return before + rolled(inside) + after, true
}

// findFiveTools looks through an adventure or a book for its tables, each of which may take the name of what holds it.
func (d *document) findFiveTools(value gjson.Result, name string, depth int) {
	if value.Type != gjson.JSON || depth > deepest {
		return
	}
	if value.IsObject() {
		name = cmp.Or(value.Get("caption").Str, value.Get("name").Str, name)
		t := Table{Title: fiveToolsText(name), Line: d.line(value), Layout: Headed}
		if rows, labels := value.Get("rows"), value.Get("colLabels"); rows.IsArray() && (labels.IsArray() || value.Get("type").Str == "table") {
			t.Rows = []Row{{Line: t.Line, Cells: fiveToolsCells(labels)}}
			for _, row := range rows.ForEach {
				t.Rows = append(t.Rows, Row{Line: d.line(row), Cells: fiveToolsCells(row)})
			}
		} else if rows := value.Get("table"); rows.Get("0.min").Exists() {
			t.Die, t.Layout = value.Get("diceExpression").Str, Numbered
			for _, row := range rows.ForEach {
				text := cmp.Or(row.Get("result").Str, row.Get("item").Str)
				t.Rows = append(t.Rows, Row{Line: d.line(row), Cells: []string{fiveToolsRoll(row), fiveToolsText(text)}})
			}
		}
		if t.Rows != nil {
			d.tables = append(d.tables, t)
			return
		}
	}
	for _, inner := range value.ForEach {
		d.findFiveTools(inner, name, depth+1)
	}
}

func fiveToolsCells(row gjson.Result) (cells []string) {
	if row.IsObject() {
		row = row.Get("row")
	}
	for _, cell := range row.Array() {
		cells = append(cells, fiveToolsCell(cell, 0))
	}
	return cells
}

func fiveToolsCell(cell gjson.Result, depth int) string {
	switch {
	case cell.Type != gjson.JSON:
		return fiveToolsText(cell.String())
	case cell.Get("roll").IsObject():
		return fiveToolsRoll(cell.Get("roll"))
	}
	var parts []string
	for key, inner := range cell.ForEach {
		if depth < deepest && (cell.IsArray() || slices.Contains([]string{"name", "entry", "entries", "items"}, key.Str)) {
			parts = append(parts, fiveToolsCell(inner, depth+1))
		}
	}
	return strings.Join(parts, " ")
}

// fiveToolsRoll writes a range, in which 0 stands for 100.
func fiveToolsRoll(roll gjson.Result) string {
	low := cmp.Or(roll.Get("exact").String(), roll.Get("min").String())
	high := cmp.Or(roll.Get("max").String(), low)
	if high == "0" && (low != "0" || roll.Get("pad").Bool()) {
		high = "00"
	}
	if low == high || low == "0" && high == "00" {
		return high
	}
	return low + "-" + high
}

// fiveToolsText takes the words out of tags such as {@creature goblin|MM|goblins}.
func fiveToolsText(text string) string {
	return rewrite(text, '{', '}', func(inside string) string {
		tag, rest, _ := strings.Cut(inside, " ")
		parts := append(strings.Split(rest, "|"), "", "")
		switch tag {
		case "@dice", "@damage":
			if _, err := dice.Parse(parts[0]); err == nil && tag == "@dice" && parts[1] == "" && !strings.HasPrefix(parts[0], "d") {
				return rolled(parts[0])
			}
			return cmp.Or(parts[1], parts[0])
		case "@dc":
			return "DC " + parts[0]
		case "@filter", "@link", "@book", "@adventure", "@5etools", "@quickref", "@footnote", "@area":
			return parts[0]
		case "@b", "@bold", "@i", "@italic", "@note":
			return rest
		}
		if !strings.HasPrefix(tag, "@") {
			return "{" + inside + "}"
		}
		return cmp.Or(parts[2], parts[0])
	})
}
