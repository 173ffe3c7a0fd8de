// Package markup turns the Markdown and HTML of a cell into plain text, and other programs' dice and links into ${...}.
package markup

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/parser"
	markdownhtml "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/lazyregexp"
)

// maxMarks bounds the markup in one cell that goldmark is given, since its time grows with the square.
const maxMarks = 200

// Cleaner takes the markup out of cells.
type Cleaner struct {
	inline goldmark.Markdown
	nameOf func(heading string) string
}

// New returns a cleaner. nameOf gives the name of the table under a heading, for links to that heading.
func New(nameOf func(heading string) string) Cleaner {
	return Cleaner{nameOf: nameOf, inline: goldmark.New(
		goldmark.WithParser(parser.NewParser(
			parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1)),
			parser.WithInlineParsers(parser.DefaultInlineParsers()...))),
		goldmark.WithRendererOptions(markdownhtml.WithUnsafe()))}
}

var (
	rollerCode = lazyregexp.New("(?i)`dice(?:[-+]|-mod)?: *([^`]+)`|dice: *(\\[\\[[^\\[\\]]+\\]\\])")
	wikiLink   = lazyregexp.New(`!?\[\[((?:[^\[\]]|\[[^\[\]]*\])+)\]\](?:\{[^{}]*\})?`)
	rollerLink = lazyregexp.New(`^([\dd+\-]*) ?(?:\[\[([^\[\]]+)\]\]|\[[^\[\]]*\]\(<?([^<>]+?)>?\))(?:\|(.+))?$`)
	rollOrder  = lazyregexp.New(`^/(?:r|roll|gmr|gmroll|br|blindroll|sr|pr) +([^#\[]+)`)
	uuidLink   = lazyregexp.New(`@(\w+)\[([^\[\]]*)\](?:\{([^{}]*)\})?`)
	asideMark  = lazyregexp.New(`(?s)%%.*?%%`) // Obsidian's comment
	kramdown   = lazyregexp.New(`\{:[^{}]*\}`)
	timesDice  = lazyregexp.New(`\b\d*[dD](?:\d+|%)\)?(?: ?[-+−×x*] ?(?:\d*[dD]\d+|\d{1,3}(?:[ ,]000)+\b|\d+)\)?)+`)
	starTimes  = lazyregexp.New(`([\d)])\*(\d)`)
	quotedRoll = lazyregexp.New("`(\\$\\{[^`]*\\})`")
	digitGroup = lazyregexp.New(`[ ,]000`)
)

// Clean gives a Markdown, spreadsheet or text cell as plain text.
func (c Cleaner) Clean(text string) string {
	if strings.Contains(text, "%%") {
		text = asideMark.ReplaceAllString(text, "")
	}
	text = strings.ReplaceAll(oneLine(text), `\|`, "|")
	if !strings.ContainsAny(text, "*_`[]<&\\{") {
		return PlainDice(text)
	}
	text = shield(quotedRoll.ReplaceAllString(c.rolls(kramdown.ReplaceAllString(text, "")), "$1"))
	text = starTimes.ReplaceAllString(text, "$1&#42;$2")
	marks := 0
	for _, mark := range "*_`[<" {
		marks += strings.Count(text, string(mark))
	}
	var page strings.Builder
	if marks > 0 && marks <= maxMarks && c.inline.Convert([]byte(strings.TrimSpace(text)), &page) == nil {
		text = page.String()
	}
	return finish(htmlText(text))
}

// CleanHTML gives a Foundry result as plain text.
func (c Cleaner) CleanHTML(text string) string { return finish(c.rolls(htmlText(text))) }

var bracketRun = lazyregexp.New(`(\[)\[+|(\])\]+`)

func finish(text string) string {
	if strings.Contains(text, "[[") || strings.Contains(text, "]]") {
		text = bracketRun.ReplaceAllString(text, "$1$2")
	}
	return PlainDice(oneLine(text))
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// PlainDice writes 2d6 × 1 000 as 2d6 x 1000.
func PlainDice(text string) string {
	if !strings.ContainsAny(text, "×−") && !strings.Contains(text, "000") {
		return text
	}
	return timesDice.ReplaceAllStringFunc(text, func(expr string) string {
		return digitGroup.ReplaceAllString(strings.ReplaceAll(strings.ReplaceAll(expr, "×", "x"), "−", "-"), "000")
	})
}

// rolls rewrites other programs' dice and references as ${...}.
func (c Cleaner) rolls(text string) string {
	if strings.Contains(text, ":") {
		text = rollerCode.ReplaceAllStringFunc(text, func(code string) string {
			m := rollerCode.FindStringSubmatch(code)
			return c.rollerFormula(strings.TrimSpace(m[1] + m[2]))
		})
	}
	if strings.Contains(text, "@") {
		text = uuidLink.ReplaceAllStringFunc(text, foundryLink)
	}
	if strings.Contains(text, "[[") {
		text = wikiLink.ReplaceAllStringFunc(text, c.bracketed)
	}
	return text
}

func (c Cleaner) rollerFormula(formula string) string {
	m := rollerLink.FindStringSubmatch(formula)
	if m == nil {
		formula, _, _ = strings.Cut(formula, "|") // what follows only changes how the roll is shown
		return "${" + strings.TrimSpace(formula) + "}"
	}
	times, link, column := m[1], m[2], m[4]
	if link == "" {
		link = m[3]
		if plain, err := url.PathUnescape(link); err == nil {
			link = plain
		}
	}
	target := c.noteTarget(link)
	if column != "" {
		target += "#" + column
	}
	if times != "" && times != "1" {
		target = times + " times " + target
	}
	return "${" + target + "}"
}

// noteTarget turns Folder/Note#^id|label into Note#id.
func (c Cleaner) noteTarget(link string) string {
	link, _, _ = strings.Cut(link, "|")
	note, id, found := strings.Cut(strings.Replace(strings.Replace(link, "#^", "#", 1), "^", "#", 1), "#")
	note = strings.TrimSpace(strings.TrimSuffix(note[strings.LastIndexByte(note, '/')+1:], ".md"))
	if id = c.nameOf(strings.TrimSpace(id)); !found || id == "" || note == "" {
		return note + id
	}
	return note + "#" + id
}

func (c Cleaner) bracketed(link string) string {
	inside := strings.TrimSpace(wikiLink.FindStringSubmatch(link)[1])
	if m := rollOrder.FindStringSubmatch(inside); m != nil {
		return "${" + strings.TrimSpace(m[1]) + "}"
	}
	if expr, err := dice.Parse(PlainDice(inside)); err == nil && !expr.IsConstant() && strings.ContainsAny(inside, "dD") {
		return "${" + expr.String() + "}"
	}
	target, label, labelled := strings.Cut(inside, "|")
	switch {
	case strings.ContainsAny(target, "#^"):
		return "${" + c.noteTarget(target) + "}"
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
