package htmlpage

import (
	"cmp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// The marks with which a Markdown table joins a cell to its neighbour.
const (
	SameAsAbove = "^"
	SameAsLeft  = "<"
)

// widest is past the width of any table that is read.
const widest = 256

type table struct {
	rows         []Line
	cells        []string // of the open row
	start        int
	inCell       bool
	across, down int         // how far the open cell spreads
	covered      [widest]int // for each column, the rows that a cell above has yet to cover
}

func (p *page) tableTag(token html.Token, opens bool) bool {
	t := p.table
	switch token.DataAtom {
	case atom.Tr, atom.Thead, atom.Tbody, atom.Tfoot:
		p.endRow()
	case atom.Td, atom.Th:
		p.endCell()
		if t.cells == nil {
			t.start = p.at
		}
		t.inCell, t.across, t.down = opens, number(token, "colspan", widest), number(token, "rowspan", 1000)
	default:
		return false
	}
	return true
}

func (p *page) endCell() {
	t := p.table
	text := strings.ReplaceAll(p.take().Text, "|", `\|`)
	if !t.inCell {
		return
	}
	t.inCell = false
	t.passCovered()
	for range min(t.across, widest-len(t.cells)) {
		t.covered[len(t.cells)] = t.down - 1
		t.cells = append(t.cells, text)
		text = SameAsLeft
	}
}

func (t *table) passCovered() {
	for len(t.cells) < widest && t.covered[len(t.cells)] > 0 {
		t.covered[len(t.cells)]--
		t.cells = append(t.cells, SameAsAbove)
	}
}

func (p *page) endRow() {
	p.endCell()
	t := p.table
	if t.cells == nil {
		return
	}
	t.passCovered()
	if cmp.Or(t.cells...) != "" {
		t.rows = append(t.rows, Line{t.start, "| " + strings.Join(t.cells, " | ") + " |"})
	}
	t.cells = nil
}

func (p *page) endTable() {
	if p.table == nil {
		return
	}
	p.endRow()
	if p.table.rows != nil {
		p.pieces = append(p.pieces, Piece{Kind: Table, Lines: p.table.rows})
	}
	p.table = nil
}
