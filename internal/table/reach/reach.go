// Package reach works out, without rolling, which of the referee's tables a module can roll on.
package reach

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/table/syntax"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Library is a set of tables, each a T. The zero T is no table.
type Library[T comparable] struct {
	// Tables has every table by its name, BuiltIn those that a name meant at first, and Spelt the referee's by each
	// spelling of a name and of "file#name".
	Tables, BuiltIn, Spelt map[string]T
	// Find returns the table that a name means.
	Find func(name string) T
	// Referred returns the table that the inside of a ${...} rolls on.
	Referred func(inside string) T
	// Open returns what the referee has put in a table, if anything.
	Open func(T) (contents Contents[T], isOwn bool)
	// ForRolling is false for a list that may be no more than a part of a note.
	ForRolling func(T) bool
	// IsEveryday reports whether a table's name might head a page of a diary.
	IsEveryday func(T) bool
	// BuiltInIDs returns what the built-in tables could put into a name.
	BuiltInIDs func() map[string]bool
}

// Contents are the referee's rows of a table, and the tables that it is joined to.
type Contents[T any] struct {
	Joined []T
	Rows   []Row
	// HasEntries is set if a row that is only text may be a table's name.
	HasEntries bool
}

// Row is one of the referee's.
type Row struct {
	Key             string
	Versions        []*yaml.Node
	Cells, Headings []string
}

// Reach gathers the tables that a module can roll on, whatever its seed and its later changes.
type Reach[T comparable] struct {
	library Library[T]
	rolled  map[T]bool
	// ids are what the rows so far reached could put into a table's name, as "nature: robot" leads to activity-robot-alone.
	ids map[string]bool
	// anyName is set when a whole name is made as the module is.
	anyName bool
}

// New starts from the tables that stand for built-in ones.
func New[T comparable](library Library[T]) *Reach[T] {
	r := &Reach[T]{library: library, rolled: map[T]bool{}, ids: map[string]bool{}}
	for name := range library.BuiltIn {
		r.Table(library.Tables[name])
	}
	return r
}

func exists[T comparable](t T) bool {
	var none T
	return t != none
}

// Table adds a table, and all that it leads to.
func (r *Reach[T]) Table(t T) {
	if !exists(t) || r.rolled[t] {
		return
	}
	contents, isOwn := r.library.Open(t)
	if !isOwn {
		return
	}
	r.rolled[t] = true
	for _, other := range contents.Joined {
		r.Table(other)
	}
	for _, row := range contents.Rows {
		r.row(row, contents.HasEntries)
	}
}

func (r *Reach[T]) row(row Row, isEntry bool) {
	r.Word(row.Key)
	for _, version := range row.Versions {
		r.node(version, isEntry)
	}
	for i, cell := range row.Cells {
		if len(row.Cells) > 1 && spelling.Of(row.Headings[i]) == "table" {
			r.Name(cell)
		}
		r.Word(cell)
	}
}

// node goes through a row. Any field of a record but its prose may be a table's name.
func (r *Reach[T]) node(node *yaml.Node, mayBeName bool) {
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
func (r *Reach[T]) Word(text string) {
	if len(text) < 100 {
		r.ids[spelling.Of(text)] = true
	}
}

// Name adds the table that a name means, if there is one.
func (r *Reach[T]) Name(name string) { r.Table(r.library.Find(name)) }

// Text adds the tables that a text refers to.
func (r *Reach[T]) Text(text string) { r.text(text, 0) }

func (r *Reach[T]) text(text string, depth int) {
	for depth <= 4*syntax.MaxNesting {
		before, inside, after, err := syntax.Cut(text)
		if err != nil || before == text {
			return
		}
		r.reference(inside)
		r.text(inside, depth+1)
		text = after
	}
}

func (r *Reach[T]) reference(inside string) {
	if parts := syntax.Choices(inside); parts != nil {
		for _, part := range parts {
			r.Word(part)
		}
		return
	}
	if start := strings.Index(inside, "${"); start >= 0 {
		r.Between(syntax.Subject(inside[:start]+"$"), "$"+inside[strings.LastIndexByte(inside, '}')+1:])
		return
	}
	r.Table(r.library.Referred(inside))
}

// Between adds each table whose name starts and ends so. A $ stands for the side that is not known.
func (r *Reach[T]) Between(start, end string) {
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
	for name, t := range r.library.Spelt {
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
func (r *Reach[T]) Script(source string) {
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
			r.Between(syntax.Subject(text[start+2:]+"$"), "$")
		}
		if t := r.library.Find(text); exists(t) && r.library.ForRolling(t) {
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
func (r *Reach[T]) Tables(everyName func() []string) map[T]bool {
	var known *families[T]
	for count := -1; count != len(r.rolled); {
		count = len(r.rolled)
		for name, t := range r.library.Spelt {
			if r.anyName && (r.library.ForRolling(t) && !strings.Contains(name, "#") || r.ids[name]) {
				r.Table(t)
			}
		}
		for name, t := range r.library.Tables {
			if r.rolled[t] || exists(r.library.BuiltIn[name]) {
				continue
			}
			if known == nil {
				known = newFamilies(r.library, everyName())
			}
			if known.hold(name, t, r.ids) {
				r.Table(t)
			}
		}
	}
	return r.rolled
}
