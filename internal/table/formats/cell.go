package formats

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/parser"
	markdownhtml "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/delvepress/delvepress/internal/dice"
)

// maxMarks bounds the markup in one cell that goldmark is given, since its time grows with the square.
const maxMarks = 200

// markup turns a cell's Markdown and HTML into plain text.
type markup struct{ inline goldmark.Markdown }

func newMarkup() markup {
	return markup{goldmark.New(
		goldmark.WithParser(parser.NewParser(
			parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1)),
			parser.WithInlineParsers(parser.DefaultInlineParsers()...))),
		goldmark.WithRendererOptions(markdownhtml.WithUnsafe()))}
}

var (
	rollerCode = regexp.MustCompile("(?i)`dice(?:[-+]|-mod)?: *([^`]+)`|dice: *(\\[\\[[^\\[\\]]+\\]\\])")
	wikiLink   = regexp.MustCompile(`!?\[\[((?:[^\[\]]|\[[^\[\]]*\])+)\]\](?:\{[^{}]*\})?`)
	rollerLink = regexp.MustCompile(`^(\d*) ?\[\[([^\[\]]+)\]\](?:\|(.+))?$`)
	rollOrder  = regexp.MustCompile(`^/(?:r|roll|gmr|gmroll|br|blindroll|sr|pr) +([^#\[]+)`)
	uuidLink   = regexp.MustCompile(`@(\w+)\[([^\[\]]*)\](?:\{([^{}]*)\})?`)
	asideMark  = regexp.MustCompile(`(?s)%%.*?%%`) // Obsidian's comment
	kramdown   = regexp.MustCompile(`\{:[^{}]*\}`)
	timesDice  = regexp.MustCompile(`\b\d*[dD](?:\d+|%)\)?(?: ?[-+−×x*] ?(?:\d*[dD]\d+|\d{1,3}(?:[ ,]000)+\b|\d+)\)?)+`)
	starTimes  = regexp.MustCompile(`([\d)])\*(\d)`)
	quotedRoll = regexp.MustCompile("`(\\$\\{[^`]*\\})`")
	digitGroup = regexp.MustCompile(`[ ,]000`)
)

// clean gives a Markdown, spreadsheet or text cell as plain text.
func (m markup) clean(text string) string {
	if strings.Contains(text, "%%") {
		text = asideMark.ReplaceAllString(text, "")
	}
	text = strings.ReplaceAll(oneLine(text), `\|`, "|")
	if !strings.ContainsAny(text, "*_`[]<&\\{") {
		return plainDice(text)
	}
	text = shield(quotedRoll.ReplaceAllString(rolls(kramdown.ReplaceAllString(text, "")), "$1"))
	text = starTimes.ReplaceAllString(text, "$1&#42;$2")
	marks := 0
	for _, mark := range "*_`[<" {
		marks += strings.Count(text, string(mark))
	}
	var page strings.Builder
	if marks > 0 && marks <= maxMarks && m.inline.Convert([]byte(strings.TrimSpace(text)), &page) == nil {
		text = page.String()
	}
	return finish(htmlText(text))
}

// cleanHTML gives a Foundry result as plain text.
func cleanHTML(text string) string { return finish(rolls(htmlText(text))) }

var bracketRun = regexp.MustCompile(`(\[)\[+|(\])\]+`)

func finish(text string) string {
	if strings.Contains(text, "[[") || strings.Contains(text, "]]") {
		text = bracketRun.ReplaceAllString(text, "$1$2")
	}
	return plainDice(oneLine(text))
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// plainDice writes 2d6 × 1 000 as 2d6 x 1000.
func plainDice(text string) string {
	if !strings.ContainsAny(text, "×−") && !strings.Contains(text, "000") {
		return text
	}
	return timesDice.ReplaceAllStringFunc(text, func(expr string) string {
		return digitGroup.ReplaceAllString(strings.ReplaceAll(strings.ReplaceAll(expr, "×", "x"), "−", "-"), "000")
	})
}

// rolls rewrites other programs' dice and references as ${...}.
func rolls(text string) string {
	if strings.Contains(text, ":") {
		text = rollerCode.ReplaceAllStringFunc(text, func(code string) string {
			m := rollerCode.FindStringSubmatch(code)
			return rollerFormula(strings.TrimSpace(m[1] + m[2]))
		})
	}
	if strings.Contains(text, "@") {
		text = uuidLink.ReplaceAllStringFunc(text, foundryLink)
	}
	if strings.Contains(text, "[[") {
		text = wikiLink.ReplaceAllStringFunc(text, bracketed)
	}
	return text
}

func rollerFormula(formula string) string {
	m := rollerLink.FindStringSubmatch(formula)
	if m == nil {
		formula, _, _ = strings.Cut(formula, "|") // what follows only changes how the roll is shown
		return "${" + strings.TrimSpace(formula) + "}"
	}
	target := noteTarget(m[2])
	if m[3] != "" {
		target += "#" + m[3]
	}
	if times, err := strconv.Atoi(m[1]); m[1] != "" && (err != nil || times < 1 || times > 12) {
		return m[1] + " x ${" + target + "}"
	} else if times > 1 {
		return strings.Repeat("${"+target+"}, ", times-1) + "${" + target + "}"
	}
	return "${" + target + "}"
}

// noteTarget turns Folder/Note#^id|label into Note#id.
func noteTarget(link string) string {
	link, _, _ = strings.Cut(link, "|")
	note, id, found := strings.Cut(strings.Replace(strings.Replace(link, "#^", "#", 1), "^", "#", 1), "#")
	note = strings.TrimSpace(strings.TrimSuffix(note[strings.LastIndexByte(note, '/')+1:], ".md"))
	if _, id = cutDie(strings.TrimSpace(id)); !found || id == "" || note == "" {
		return note + id
	}
	return note + "#" + id
}

func bracketed(link string) string {
	inside := strings.TrimSpace(wikiLink.FindStringSubmatch(link)[1])
	if m := rollOrder.FindStringSubmatch(inside); m != nil {
		return "${" + strings.TrimSpace(m[1]) + "}"
	}
	if expr, err := dice.Parse(plainDice(inside)); err == nil && !expr.IsConstant() && strings.ContainsAny(inside, "dD") {
		return "${" + expr.String() + "}"
	}
	target, label, labelled := strings.Cut(inside, "|")
	switch {
	case strings.ContainsAny(target, "#^"):
		return "${" + noteTarget(target) + "}"
	case labelled:
		return label
	}
	return inside
}

func foundryLink(link string) string {
	m := uuidLink.FindStringSubmatch(link)
	label := m[3]
	if label == "" {
		label = m[2][strings.LastIndexByte(m[2], '.')+1:]
	}
	if m[1] == "RollTable" || strings.Contains(m[2], "RollTable.") {
		return "${" + label + "}"
	}
	return label
}

// shield hides what is inside ${...} from Markdown, so that ${2d6*10} and ${_name_} come through whole.
func shield(text string) string {
	if !strings.Contains(text, "${") {
		return text
	}
	var out strings.Builder
	depth := 0
	for i, c := range text {
		switch {
		case c == '{' && i > 0 && text[i-1] == '$':
			depth++
		case c == '}' && depth > 0:
			depth--
		case depth > 0 && strings.ContainsRune("*_`[]<&\\", c):
			fmt.Fprintf(&out, "&#%d;", c)
			continue
		}
		out.WriteRune(c)
	}
	return out.String()
}

func htmlText(page string) string {
	if !strings.ContainsAny(page, "<&") {
		return page
	}
	var out strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(page))
	for {
		kind := tokens.Next()
		raw := string(tokens.Raw())
		if kind == html.ErrorToken {
			return out.String() + raw
		}
		token := tokens.Token()
		if kind == html.TextToken {
			out.WriteString(token.Data)
			continue
		}
		switch token.DataAtom {
		case atom.A, atom.B, atom.I, atom.U, atom.S, atom.Em, atom.Strong, atom.Span, atom.Code, atom.Sup, atom.Sub,
			atom.Small, atom.Big, atom.Font, atom.Mark, atom.Del, atom.Ins, atom.Abbr, atom.Kbd:
		case atom.Br, atom.P, atom.Div, atom.Li, atom.Ul, atom.Ol, atom.Hr, atom.Table, atom.Tbody, atom.Thead, atom.Tr, atom.Td, atom.Th,
			atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Blockquote, atom.Section, atom.Center, atom.Pre:
			out.WriteByte(' ')
		case atom.Img:
			for _, attribute := range token.Attr {
				if attribute.Key == "alt" {
					out.WriteString(attribute.Val)
				}
			}
		default:
			// <name> and the like are the referee's own placeholders.
			if tokens.NextIsNotRawText(); !strings.HasPrefix(raw, "<!--") {
				out.WriteString(raw)
			}
		}
	}
}

func (r *reader) record(l line, cells []string) record {
	for i, cell := range cells {
		cells[i] = r.markup.clean(cell)
	}
	return record{l, cells}
}
