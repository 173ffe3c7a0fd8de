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

func (d *Document) picture(p Picture) {
	const name = "picture"
	options := gofpdf.ImageOptions{ImageType: "png"}
	if p.IsJPEG {
		options.ImageType = "jpeg"
	}
	d.flush()
	d.pdf.RegisterImageOptionsReader(name, options, bytes.NewReader(p.File))
	d.pdf.ImageOptions(name, p.Area.Min.X, p.Area.Min.Y, p.Area.Size().X, p.Area.Size().Y, false, options, 0, "")
}
