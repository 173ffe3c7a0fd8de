package formats

import (
	"regexp"
	"strconv"
	"strings"
)

var weightedLine = regexp.MustCompile(`^\s*(\d+),(.*)$`)

// isHexDescribe looks for a ;name line with a weight,text row under it.
func isHexDescribe(lines []line) bool {
	opened := false
	for _, l := range lines {
		text := strings.TrimSpace(l.text)
		if text == "" || text[0] == '#' {
			continue
		}
		if opened && weightedLine.MatchString(text) {
			return true
		}
		opened = len(text) > 1 && text[0] == ';' && !strings.Contains(text[1:], ";")
	}
	return false
}

func (r *reader) hexDescribe(lines []line) error {
	var grids []*grid
	named := map[string]*grid{}
	var g *grid
	var above []Note
	for _, l := range lines {
		text := strings.TrimSpace(l.text)
		m := weightedLine.FindStringSubmatch(text)
		switch {
		case text == "" || text[0] == '#':
		case text[0] == ';':
			title := strings.TrimSpace(text[1:])
			if g = named[title]; g != nil {
				g.notes = append(g.notes, notef(l.number, "%q is opened again; these rows are added to it", excerpt(title)))
				continue
			}
			g = &grid{title: title, line: l.number, layout: weighted, notes: above}
			grids, named[title], above = append(grids, g), g, nil
		case g == nil:
			above = append(above, notef(l.number, "%q is above the first table and is not a result", excerpt(text)))
		case m == nil:
			return r.errorf(l.number, "cannot read %q; a row is a weight, a comma and its text, like 1,A crow.", excerpt(text))
		default:
			cell, closed := g.hexRolls(m[2], l.number)
			if !closed {
				return r.errorf(l.number, "a [ has no closing ] in %q", excerpt(text))
			}
			g.records = append(g.records, record{l, []string{m[1], r.markup.clean(cell)}})
		}
	}
	for _, g := range grids {
		if len(g.records) == 0 {
			return r.errorf(g.line, "the table %q has no rows", excerpt(g.title))
		}
		if err := r.add(*g); err != nil {
			return err
		}
	}
	return nil
}

var (
	hexCommand = regexp.MustCompile(`^(?:(with|and|same|capitalize|titlecase) |(here|nearby|other|later|store|save|redirect|global|append|quote|normalize-elvish|names for|adjacent hex)\b)`)
	hexLink    = regexp.MustCompile(`\[([^\[\]]*)\]\((?:https?:|/|#)[^()]*\)`)
	hexNaming  = regexp.MustCompile(`\[[^\[\]]* as [^\[\]]*\]`)
)

// hexRolls rewrites [...] as ${...}, and reports whether every bracket is closed.
func (g *grid) hexRolls(text string, line int) (cell string, closed bool) {
	text = hexLink.ReplaceAllString(text, "$1")
	var out strings.Builder
	depth, unknown := 0, ""
	if hexNaming.MatchString(text) {
		unknown = "as"
	}
	for i := 0; i < len(text); i++ {
		switch {
		case text[i] == '[':
			depth++
			out.WriteString("${")
			for {
				m := hexCommand.FindStringSubmatch(text[i+1 : min(i+24, len(text))])
				if m == nil {
					break
				}
				if m[2] != "" {
					unknown = m[2]
					break
				}
				i += len(m[0])
				out.WriteString(hexManner(m[1]))
			}
		case text[i] == ']' && depth > 0:
			depth--
			out.WriteByte('}')
		default:
			out.WriteByte(text[i])
		}
	}
	if unknown != "" {
		g.notes = append(g.notes, notef(line, "Hex Describe's command %s is not carried out, and is read as part of a table's name", strconv.Quote(unknown)))
	}
	return out.String(), depth == 0
}

// hexManner returns what a reference starts with to carry out a command.
func hexManner(command string) string {
	switch command {
	case "with":
		return ""
	case "and":
		return "another "
	case "capitalize":
		return "capital "
	}
	return command + " "
}
