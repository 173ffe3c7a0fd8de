package typeset

import (
	"github.com/delvepress/delvepress/internal/artwork"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// ownPicture is the referee's, on the cover.
type ownPicture ink.Picture

func (o ownPicture) paint(p *painter) { p.draw(ink.Picture(o)) }

// centredIn centres a picture in a box. None of it is lost, since it may be signed in a corner.
func centredIn(own *artwork.Print, box ink.Rect) ownPicture {
	size := ink.Point{X: float64(own.Size.X), Y: float64(own.Size.Y)}
	half := size.Times(min(box.Size().X/size.X, box.Size().Y/size.Y) / 2)
	return ownPicture{ink.Rect{Min: box.Centre().Minus(half), Max: box.Centre().Plus(half)}, own}
}
