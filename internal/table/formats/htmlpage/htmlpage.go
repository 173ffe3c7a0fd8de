// Package htmlpage rewrites the headings, lists and tables of some HTML as pieces of a Markdown note.
package htmlpage

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// Kind is what a piece of a page is.
type Kind int

// The kinds of piece.
const (
	Prose Kind = iota
	Heading
	Table
	List
)

// Piece is a stretch of a page. A table's lines are rows with pipes, and a list's have bullets or numbers.
type Piece struct {
	Kind  Kind
	Level int // of a heading
	Lines []Line
}

// Line is some text, and how many lines down the page it starts.
type Line struct {
	Offset int
	Text   string
}

type page struct {
	pieces []Piece
	at     int // the line that has been reached

	text  strings.Builder // of the open paragraph, heading, item or cell
	start int

	table *table
	lists int // how many are open
	next  int // the next item's number, or 0 for bullets
}

// Read cuts up a page, or a part of one.
func Read(source string) []Piece {
	var p page
	var hidden atom.Atom // the element being passed over
	tokens := html.NewTokenizer(strings.NewReader(source))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		raw := string(tokens.Raw())
		token := tokens.Token()
		switch {
		case hidden != 0:
			if kind == html.EndTagToken && token.DataAtom == hidden {
				hidden = 0
			}
		case kind == html.StartTagToken && slices.Contains([]atom.Atom{atom.Script, atom.Style, atom.Title, atom.Nav}, token.DataAtom):
			hidden = token.DataAtom
		case kind == html.CommentToken || kind == html.DoctypeToken:
		case kind == html.TextToken || !p.tag(token, kind != html.EndTagToken):
			p.write(raw)
		}
		p.at += strings.Count(raw, "\n")
	}
	p.endTable()
	p.endList()
	p.endProse()
	return p.pieces
}

func (p *page) write(raw string) {
	if p.text.Len() == 0 {
		p.start = p.at
	}
	p.text.WriteString(raw)
}

// take returns the open text as one line.
func (p *page) take() Line {
	text := p.text.String()
	p.text.Reset()
	gap := len(text) - len(strings.TrimLeft(text, " \t\n"))
	return Line{p.start + strings.Count(text[:gap], "\n"), strings.Join(strings.Fields(text), " ")}
}

// tag acts on one that shapes the page, and reports whether it was such.
func (p *page) tag(token html.Token, opens bool) bool {
	tag := token.DataAtom
	level := 1 + slices.Index([]atom.Atom{atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6}, tag)
	switch {
	case tag == atom.Caption || tag == atom.Summary:
		p.caption(opens)
	case tag == atom.Table:
		p.endTable()
		p.endList()
		p.endProse()
		if opens {
			p.table = &table{}
		}
	case p.table != nil:
		return p.tableTag(token, opens)
	case tag == atom.Ol || tag == atom.Ul || tag == atom.Li && p.lists > 0:
		p.listTag(token, opens)
	case p.lists > 0:
		return false
	case level > 0 && !opens:
		p.pieces = append(p.pieces, Piece{Heading, level, []Line{p.take()}})
	case level > 0 || slices.Contains([]atom.Atom{atom.P, atom.Div, atom.Details, atom.Html, atom.Head, atom.Meta, atom.Link, atom.Body,
		atom.Main, atom.Article, atom.Section, atom.Header, atom.Footer, atom.Figure}, tag):
		p.endProse()
	default:
		return false
	}
	return true
}

// caption makes a bold line of it, which is how a note names a table without a heading.
func (p *page) caption(opens bool) {
	if opens {
		p.endList()
		p.endProse()
	} else if l := p.take(); l.Text != "" {
		p.pieces = append(p.pieces, Piece{Lines: []Line{{l.Offset, "**" + strings.Trim(l.Text, "*") + "**"}}})
	}
}

// endProse keeps the lines apart, since they may be Markdown.
func (p *page) endProse() {
	var prose Piece
	for i, text := range strings.Split(p.text.String(), "\n") {
		if text = strings.TrimSpace(text); text != "" {
			prose.Lines = append(prose.Lines, Line{p.start + i, text})
		}
	}
	p.text.Reset()
	if prose.Lines != nil {
		p.pieces = append(p.pieces, prose)
	}
}

// listTag leaves a list inside another as a part of its item.
func (p *page) listTag(token html.Token, opens bool) {
	switch isItem := token.DataAtom == atom.Li; {
	case isItem && p.lists == 1:
		p.endItem()
	case isItem:
		p.write(" ")
	case opens && p.lists == 0:
		p.endProse()
		p.pieces = append(p.pieces, Piece{Kind: List})
		p.lists, p.next = 1, 0
		if token.DataAtom == atom.Ol {
			p.next = number(token, "start", 1_000_000)
		}
	case opens:
		p.lists++
	case p.lists > 1:
		p.lists--
	default:
		p.endList()
	}
}

func (p *page) endItem() {
	l := p.take()
	if l.Text == "" {
		return
	}
	marker := "- "
	if p.next > 0 {
		marker = strconv.Itoa(p.next) + ". "
		p.next++
	}
	list := &p.pieces[len(p.pieces)-1]
	list.Lines = append(list.Lines, Line{l.Offset, marker + l.Text})
}

func (p *page) endList() {
	if p.lists == 0 {
		return
	}
	p.endItem()
	p.lists = 0
	if last := len(p.pieces) - 1; p.pieces[last].Lines == nil {
		p.pieces = p.pieces[:last]
	}
}

// number returns an attribute that is 1 unless it says otherwise.
func number(token html.Token, name string, most int) int {
	for _, attribute := range token.Attr {
		if n, err := strconv.Atoi(strings.TrimSpace(attribute.Val)); attribute.Key == name && err == nil {
			return min(max(n, 1), most)
		}
	}
	return 1
}
