package ink

import (
	"bytes"

	"github.com/jung-kurt/gofpdf"

	"github.com/delvepress/delvepress/internal/artwork"
)

// Picture is the referee's own, stretched over an Area. Only a PDF shows it, and can have but one: gofpdf writes several in no
// fixed order.
type Picture struct {
	Area Rect
	*artwork.Print
}

func (Picture) shape() {}

func (s *sheet) picture(p Picture) {
	const name = "picture"
	options := gofpdf.ImageOptions{ImageType: "png", AllowNegativePosition: true}
	if p.IsJPEG {
		options.ImageType = "jpeg"
	}
	for _, pdf := range []*gofpdf.Fpdf{s.document.pdf, s.pdf} {
		pdf.RegisterImageOptionsReader(name, options, bytes.NewReader(p.File))
	}
	s.flush()
	corner, size := s.forGofpdf(p.Area.Min), p.Area.Size().Times(perPoint)
	s.pdf.ImageOptions(name, corner.X, corner.Y, size.X, size.Y, false, options, 0, "")
}
