package typeset

import "github.com/delvepress/delvepress/render/internal/ink"

// grey is plainly paler than the text around it, and can still be read from a mono laser.
const grey = ink.Colour | 0x808080

// greyOut repaints shapes that have just been made. What is white on a plate stays so.
func greyOut(shapes []ink.Shape) {
	for i, shape := range shapes {
		switch shape := shape.(type) {
		case ink.Text:
			if shape.Tone != ink.White {
				shape.Tone = grey
			}
			shapes[i] = shape
		case ink.Path:
			if shape.Fill == ink.Black {
				shape.Fill = grey
			}
			shapes[i] = shape
		case ink.Group:
			greyOut(shape.Shapes)
		}
	}
}
