package tools

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/lazyregexp"
)

var (
	hexRow     = lazyregexp.New(`^(\d+),(.*)$`)
	hexLink    = lazyregexp.New(`\[\[redirect [^\[\]]*\]\]|\[([^\[\]]*)\]\((?:https?:|/|#)[^()]*\)`)
	hexNaming  = lazyregexp.New(`\[(?:(?:here|global|save|with|and) )*([^\[\]]+) as ([^\[\]]+)\]`)
	hexDice    = lazyregexp.New(`^(\d+d\d+[x\d+-]*)(?:>=(-?\d+))?(?:<=(-?\d+))?$`)
	hexIfKnown = lazyregexp.New(`^(?:\S+\?|(!)\S+?)\|\|(.*)$`)
)

// IsHexDescribe looks for a ;name line with a weight,text row under it.
func IsHexDescribe(lines []string) bool {
	opened := false
	for _, l := range lines {
		text := strings.TrimSpace(l)
		if text == "" || text[0] == '#' {
			continue
		}
		if opened && hexRow.MatchString(text) {
			return true
		}
		opened = hexTitle(text) != ""
	}
	return false
}

func hexTitle(line string) string {
	title, opens := strings.CutPrefix(line, ";")
	title, _, _ = strings.Cut(title, "#")
	if !opens || strings.Contains(title, ";") {
		return ""
	}
	return strings.TrimSpace(title)
}

// hexFile is what a reference needs to know of the rest of its file.
type hexFile struct {
	tables  map[string]int
	aliases map[string]string // the table that "[table as alias]" rolls on, unless there are several
}

func hexDescribe(lines []string) (tables []Table) {
	f := hexFile{map[string]int{}, map[string]string{}}
	t := &Table{} // holds the notes on what is above the first table
	for i, l := range lines {
		text := strings.TrimSpace(l)
		title, m := hexTitle(text), hexRow.FindStringSubmatch(text)
		switch at, isKnown := f.tables[title]; {
		case text == "" || text[0] == '#':
		case isKnown:
			t = &tables[at]
			*t = Table{Title: title, Line: i + 1, Layout: Weighted}
			t.notef(i+1, "%.80q is opened again, and its earlier rows are dropped", title)
		case title != "":
			next := Table{Title: title, Line: i + 1, Layout: Weighted}
			if tables == nil {
				next.Notes = t.Notes
			}
			f.tables[title] = len(tables)
			tables = append(tables, next)
			t = &tables[len(tables)-1]
		case m == nil || tables == nil:
			t.notef(i+1, "%.80q is passed over; a row is a weight, a comma and its text, under a ;name", text)
		case strings.Trim(m[1], "0") == "":
			t.Rows = append(t.Rows, Row{Line: i + 1, Cells: []string{"1", m[2]}, Once: true})
		default:
			t.Rows = append(t.Rows, Row{Line: i + 1, Cells: m[1:]})
		}
		f.learnAliases(text)
	}
	for i := range tables {
		for _, row := range tables[i].Rows {
			row.Cells[1] = f.text(&tables[i], row)
		}
	}
	return tables
}

func (f hexFile) learnAliases(text string) {
	if !strings.Contains(text, " as ") {
		return
	}
	for _, m := range hexNaming.FindAllStringSubmatch(text, -1) {
		if earlier, isKnown := f.aliases[m[2]]; isKnown && earlier != m[1] {
			m[1] = ""
		}
		f.aliases[m[2]] = m[1]
	}
}

func (f hexFile) text(t *Table, row Row) string {
	skipped := ""
	text := rewrite(hexLink.ReplaceAllString(row.Cells[1], "$1"), '[', ']', func(inside string) string {
		text, command := f.reference(inside)
		if command != "" {
			skipped = command
		}
		return text
	})
	if skipped != "" {
		t.notef(row.Line, "Hex Describe's command %q needs its map or its memory, and is not carried out", skipped)
	}
	if strings.ContainsAny(text, "[]") {
		t.notef(row.Line, "a bracket with no partner is kept as text")
	}
	return text
}

// reference rewrites the inside of a [...], and returns any command that it has to do without.
func (f hexFile) reference(inside string) (text, skipped string) {
	if m := hexIfKnown.FindStringSubmatch(inside); m != nil {
		if m[1] == "" {
			return "", "?||"
		}
		return m[2], "!||"
	}
	if strings.Contains(inside, "||") {
		return f.firstOf(strings.Split(inside, "||")), ""
	}
	if _, isTable := f.tables[inside]; isTable {
		return rolled(inside), ""
	}
	if !strings.Contains(inside, "|") {
		inside, _, _ = strings.Cut(inside, " as ")
	}
	manners := ""
	for {
		command, rest, found := strings.Cut(inside, " ")
		if _, isTable := f.tables[inside]; isTable || !found || strings.Contains(command, "|") {
			return "${" + manners + hexBounds(inside) + "}", skipped
		}
		switch command {
		case "with":
		case "and":
			manners += "another "
		case "same":
			manners += "same "
			if _, isTable := f.tables[f.aliases[rest]]; isTable {
				rest = f.aliases[rest]
			}
		case "capitalize":
			manners += "capital "
		case "titlecase", "highlightcase":
			manners += "titlecase "
		case "quote", "normalize-elvish":
			return rest, ""
		case "save", "store":
			return "", command
		case "here", "global", "nearby", "other", "later", "append":
			skipped = command
		default:
			return "${" + manners + inside + "}", skipped
		}
		inside = rest
	}
}

// hexBounds writes 1d6-3>=1 as 1d6-3 min 1.
func hexBounds(inside string) string {
	if !hexDice.MatchString(inside) {
		return inside
	}
	return strings.NewReplacer(">=", " min ", "<=", " max ").Replace(inside)
}

// firstOf leaves out the tables that the file lacks, which give nothing there.
func (f hexFile) firstOf(parts []string) string {
	last := parts[len(parts)-1]
	parts = slices.DeleteFunc(parts[:len(parts)-1], func(part string) bool {
		name, isRolled := strings.CutPrefix(part, "${")
		name = strings.TrimPrefix(strings.TrimSuffix(name, "}"), "same ")
		_, isTable := f.tables[name]
		return part == "" || isRolled && !isTable && !strings.ContainsAny(name, "{}|") && !hexDice.MatchString(name)
	})
	if len(parts) == 0 {
		return last
	}
	return "${first of " + strings.Join(append(parts, last), "|") + "}"
}
