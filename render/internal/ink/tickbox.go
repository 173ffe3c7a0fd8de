package ink

import "strings"

// The faces have no box to tick, so it is drawn.
const (
	tickBox      = '□'
	tickBoxWidth = 0.75 // ems
)

// write paints a run of printable text.
func write(s surface, t Text) {
	for {
		before, after, found := strings.Cut(t.Text, string(tickBox))
		if !found {
			s.text(t)
			return
		}
		t.Text = before
		s.text(t)
		t.At.X += t.Face.Width(before, t.Size)
		box := Rect{Point{0.06, -0.62}, Point{0.69, 0.01}}.Scaled(t.Size).Moved(t.At)
		s.path(Path{Lines: [][]Point{box.Corners()}, Closed: true, Stroke: t.Tone | Colour, Width: t.Size / 20}, placement{scale: 1})
		t.At.X += tickBoxWidth * t.Size
		t.Text = after
	}
}
