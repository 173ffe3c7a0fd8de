package table

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Reach works out which of the referee's tables a module can roll on, whatever its seed and its later changes.
type Reach struct {
	set    *Set
	rolled map[*Table]bool
	// ids are what the rows so far reached could put into a table's name, as "nature: robot" leads to activity-robot-alone.
	ids map[string]bool
	// anyName is set when a whole name is made as the module is.
	anyName bool
}

// Reach starts from the tables that stand for built-in ones.
func (s *Set) Reach() *Reach {
	r := &Reach{set: s, rolled: map[*Table]bool{}, ids: map[string]bool{}}
	for name := range s.builtIn {
		r.Table(s.tables[name])
	}
	return r
}

// Table adds a table, and all that it leads to.
func (r *Reach) Table(t *Table) {
	if t == nil || r.rolled[t] || !t.own && t.boundColumns == nil {
		return
	}
	r.rolled[t] = true
	r.Table(t.whole)
	for _, other := range slices.Concat(t.additions, t.boundColumns) {
		r.Table(other)
	}
	for _, part := range append([]*Table{t}, t.Columns...) {
		for _, row := range part.Rows {
			if row.Own {
				r.row(row, t.Form == Entries || t.adds)
			}
		}
	}
}

func (r *Reach) row(row *Row, isEntry bool) {
	r.Word(row.Key)
	for _, version := range row.Versions() {
		r.node(version.node, isEntry)
	}
	for i, cell := range row.Cells {
		if len(row.Cells) > 1 && spelling.Of(row.headings[i]) == "table" {
			r.Name(cell)
		}
		r.Word(cell)
	}
}

// node goes through a row. Any field of a record but its prose may be a table's name.
func (r *Reach) node(node *yaml.Node, mayBeName bool) {
	switch node = yamlfile.Resolved(node); node.Kind {
	case yaml.MappingNode:
		for key, value := range yamlfile.Pairs(node) {
			r.node(value, !slices.Contains([]string{"name", "plural", "text", "notes", "at"}, key.Value))
		}
	case yaml.SequenceNode:
		for _, item := range node.Content {
			r.node(item, mayBeName)
		}
	default:
		if mayBeName {
			r.Name(node.Value)
		}
		r.Word(node.Value)
		r.Text(node.Value)
	}
}

// Word adds something that may become a part of a table's name.
func (r *Reach) Word(text string) {
	if len(text) < 100 {
		r.ids[spelling.Of(text)] = true
	}
}

// Name adds the table that a name means, if there is one.
func (r *Reach) Name(name string) {
	t, _ := r.set.find(name)
	r.Table(t)
}

// Text adds the tables that a text refers to.
func (r *Reach) Text(text string) { r.text(text, 0) }

func (r *Reach) text(text string, depth int) {
	for depth <= 4*maxNesting {
		before, inside, after, err := cutReference(text)
		if err != nil || before == text {
			return
		}
		r.reference(inside)
		r.text(inside, depth+1)
		text = after
	}
}

func (r *Reach) reference(inside string) {
	if parts := choices(inside); parts != nil {
		for _, part := range parts {
			r.Word(part)
		}
		return
	}
	if start := strings.Index(inside, "${"); start >= 0 {
		r.Between(subject(inside[:start]+"$"), "$"+inside[strings.LastIndexByte(inside, '}')+1:])
		return
	}
	_, name := r.set.manners(inside)
	t, _ := r.set.find(name)
	// ${site} is supplied by the generator, and is no call for a diary's list of that name.
	if t != nil && (t.forRolling || r.set.word("placeholders", name) == "") {
		r.Table(t)
	}
}

// Between adds each table whose name starts and ends so. A $ stands for the side that is not known.
func (r *Reach) Between(start, end string) {
	start, end = strings.TrimSuffix(spelling.Of(start), "$"), strings.TrimPrefix(spelling.Of(end), "$")
	if strings.HasPrefix(end, "#") { // a column
		end = ""
	}
	if whole, _, headed := strings.Cut(start, "#"); headed {
		r.Name(whole)
		r.Name(strings.TrimSuffix(start, "#"))
	}
	if start+end == "" {
		r.anyName = true
		return
	}
	for name, t := range r.set.spelt {
		if strings.HasPrefix(name, start) && strings.HasSuffix(name, end) && (strings.Contains(start, "#") || !strings.Contains(name, "#")) {
			r.Table(t)
		}
	}
}

var (
	luaString = regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|(?s:--\[\[.*?\]\])|--.*|(?s:\[\[.*?\]\])`)
	luaPick   = regexp.MustCompile(`\bpick\b\s*(?:\(\s*(?:"([^"\\]*)"|'([^'\\]*)')\s*(\)|\.\.)|("|'|\{|\(\s*\{))?`)
)

// Script adds the tables that a script can pick from, or refer to in its text.
func (r *Reach) Script(source string) {
	var literals []string
	code := luaString.ReplaceAllStringFunc(source, func(text string) string {
		if strings.HasPrefix(text, "--") {
			return ""
		}
		literals = append(literals, strings.ReplaceAll(strings.Trim(text, `"'[]`), `\`, ""))
		return text
	})
	for _, text := range literals {
		r.Word(text)
		r.Text(text)
		if start := strings.LastIndex(text, "${"); start >= 0 && !strings.Contains(text[start:], "}") {
			r.Between(subject(text[start+2:]+"$"), "$")
		}
		if t, _ := r.set.find(text); t != nil && t.forRolling {
			r.Table(t)
		}
	}
	for _, call := range luaPick.FindAllStringSubmatch(code, -1) {
		switch name := call[1] + call[2]; {
		case call[3] == ")":
			r.Name(name)
		case call[3] == "..":
			r.Between(name+"$", "$")
		case !strings.Contains(call[4], "{"): // a list of the script's own leads nowhere
			r.anyName = true
		}
	}
}

// Tables returns the referee's tables that can be rolled on. everyName gives the names of the tables of all the rule
// sets and languages, since the generator asks for some only if they are there.
func (r *Reach) Tables(everyName func() []string) map[*Table]bool {
	var known *families
	for count := -1; count != len(r.rolled); {
		count = len(r.rolled)
		for name, t := range r.set.spelt {
			if r.anyName && (t.forRolling && !strings.Contains(name, "#") || r.ids[name]) {
				r.Table(t)
			}
		}
		for name, t := range r.set.tables {
			if r.rolled[t] || r.set.builtIn[name] != nil {
				continue
			}
			if known == nil {
				known = newFamilies(r.set, everyName())
			}
			if known.hold(name, t, r.ids) {
				r.Table(t)
			}
		}
	}
	return r.rolled
}
