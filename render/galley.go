package render

import (
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/fingerprint"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/typeset"
)

// mostHeld is the most bytes of shapes that are worth holding to save setting a book again.
const mostHeld = 24 << 20

// galley is a book that has been set once. It holds the shapes that may be wanted again, unless they are too many.
type galley struct {
	book   func() book.Book // again, since a long one is heavy
	paper  string
	pages  []ink.Page // with their links and anchors, and no shapes
	proofs []string   // a fingerprint of each page without its running head
	heads  []string
	held   []part
	weight int
	lacks  map[int]bool // the pages of which some part is not held
}

// part is some shapes of a page. Most pages have one, and those that give page numbers have a second.
type part struct {
	index int
	ink.Page
}

// set sets a book and shows each part to use. It holds those that are worth it, by their page's proof so far.
func (p *press) set(b book.Book, again func() book.Book, paper string, use func(part), isWorthHolding func(proof string) bool) (*galley, error) {
	g := &galley{book: again, paper: paper, lacks: map[int]bool{}}
	g.pages = p.eachPart(b, paper, func(next part) {
		use(next)
		weight := g.prove(next)
		if !isWorthHolding(g.proofs[next.index]) || g.weight+weight > p.mostHeld {
			g.lacks[next.index] = true
			return
		}
		g.held, g.weight = append(g.held, next), g.weight+weight
	})
	if err := p.stopped(); err != nil {
		return nil, err
	}
	return g, nil
}

func (p *press) setAndHold(b book.Book, again func() book.Book, paper string) (*galley, error) {
	return p.set(b, again, paper, func(part) {}, func(string) bool { return true })
}

func (p *press) eachPart(b book.Book, paper string, use func(part)) []ink.Page {
	return typeset.Each(b, p.atlas.Figure, paper, p.labels, func(index int, page ink.Page) bool {
		use(part{index, page})
		return p.stopped() == nil
	})
}

// prove adds a part to its page's proof.
func (g *galley) prove(next part) (weight int) {
	if next.index == len(g.proofs) {
		g.proofs, g.heads = append(g.proofs, ""), append(g.heads, fingerprint.Of(next.Shapes[0]))
		next.Shapes = typeset.Body(next.Page)
	}
	g.proofs[next.index], weight = fingerprint.Weighed(g.proofs[next.index], next.Size, next.Shapes)
	return weight
}

// inputs is all that a PDF of the whole galley is written from.
func (g *galley) inputs(info ink.Info) any { return []any{info, g.pages, g.heads, g.proofs} }

// placer says where a part goes in a PDF, and as what.
type placer func(part) part

// draw gives a PDF the wanted pages of a galley, and sets the book again if it does not hold them.
func (p *press) draw(document *ink.Document, g *galley, isWanted func(index int) bool, place placer) error {
	use := func(next part) {
		if isWanted(next.index) {
			placed := place(next)
			document.Draw(placed.index, placed.Page)
		}
	}
	for index := range g.lacks {
		if isWanted(index) {
			p.eachPart(g.book(), g.paper, use)
			return p.stopped()
		}
	}
	for _, next := range g.held {
		use(next)
	}
	return p.stopped()
}

func everyPage(int) bool { return true }
