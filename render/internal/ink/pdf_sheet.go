package ink

import (
	"bytes"
	"fmt"
	"math"

	"github.com/jung-kurt/gofpdf"
)

// perPoint is how many of a page's own units make a point. Paths are in whole ones.
const perPoint = 20

// sheet is a page of a PDF while it is painted. Its text is set by gofpdf.
type sheet struct {
	pen
	document *Document
	pdf      *gofpdf.Fpdf
	height   float64
	font     Text // the face and size in use, or none
	// The operators that start a stamp, and the scale that they are for.
	stampStart string
	stampScale float64
	// drawings are the stretches of the operators that gofpdf has left gaps for, the last of which ends at flushed.
	drawings [][2]int
	flushed  int
}

func (s *sheet) draw(shapes []Shape) {
	s.top = s.height * perPoint
	s.put("q")
	s.put("cm 1 j", 1.0/perPoint, 0, 0, 1.0/perPoint, 0, 0)
	paint(s, shapes, placement{scale: 1})
	s.put("Q")
	s.flush()
}

// gap stands, among gofpdf's operators, for some of ours, which it would copy several times over. No text can spell it, since
// as UTF-16 it is Chinese, which the faces lack.
const gap = "%drawing"

// flush leaves a gap for the operators since the last.
func (s *sheet) flush() {
	if len(s.operators) > s.flushed {
		s.pdf.RawWriteStr(gap)
		s.drawings, s.flushed = append(s.drawings, [2]int{s.flushed, len(s.operators)}), len(s.operators)
	}
}

// filled returns gofpdf's operators in pieces, with ours in their gaps.
func (s *sheet) filled(text []byte) (pieces [][]byte) {
	for _, drawing := range s.drawings {
		var before []byte
		before, text, _ = bytes.Cut(text, []byte(gap))
		pieces = append(pieces, before, s.operators[drawing[0]:drawing[1]])
	}
	return append(pieces, text)
}

// inUnits is a placement that goes on from points to the page's own units.
func inUnits(at placement) placement {
	return placement{at.offset.Times(perPoint), at.scale * perPoint}
}

// forGofpdf returns what to tell it of a point, since it counts down from a top that is only the page's height in points.
func (s *sheet) forGofpdf(p Point) Point {
	return Point{math.Round(p.X * perPoint), s.height - math.Round((s.height-p.Y)*perPoint)}
}

func (s *sheet) path(p Path, at placement) { s.pen.path(p, inUnits(at)) }

func (s *sheet) stamp(symbol *Symbol, at placement) {
	at = inUnits(at)
	if at.scale != s.stampScale {
		s.stampScale, s.stampStart = at.scale, fmt.Sprintf("q %.5f 0 0 %.5[1]f ", at.scale/perSymbolUnit)
	}
	s.operators = append(s.operators, s.stampStart...)
	s.operators = appendWhole(appendWhole(s.operators, whole(at.offset.X)), whole(s.top-at.offset.Y))
	s.operators = append(s.operators, "cm "+formName(s.document.form(symbol))+" Do Q\n"...)
}

func (s *sheet) text(t Text) {
	s.fillWith(t.Tone | Colour)
	s.flush()
	if font := (Text{Face: t.Face, Size: t.Size}); font != s.font {
		s.pdf.SetFont(s.document.family(t.Face), "", t.Size*perPoint)
		s.font = font
	}
	at := s.forGofpdf(t.At)
	s.pdf.Text(at.X, at.Y, t.Text)
}

func (s *sheet) clip(outlines [][]Point, at placement) {
	s.put("q")
	if !s.trace(Path{Lines: outlines}, inUnits(at)) {
		s.put("re", 0, 0, 0, 0)
	}
	s.put("W* n")
}

func (s *sheet) unclip() {
	s.put("Q")
	s.set, s.font = settings{}, Text{} // which that has put back too
}
