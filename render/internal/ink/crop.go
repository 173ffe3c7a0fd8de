package ink

import "slices"

// Cropped returns what shows of some shapes through a window, so that a page holds no more of a large map than it
// needs. Text that the window would cut is left out.
func Cropped(shapes []Shape, window Rect) Group {
	return Group{Clip: [][]Point{window.Corners()}, Shapes: crop(shapes, window)}
}

func crop(shapes []Shape, window Rect) []Shape {
	var kept []Shape
	for _, shape := range shapes {
		switch shape := shape.(type) {
		case Path:
			if shape.Lines = CroppedLines(shape.Lines, window.Grown(shape.Width)); len(shape.Lines) > 0 {
				kept = append(kept, shape)
			}
		case Stamp:
			if window.Overlaps(shape.Symbol.bounds.Moved(shape.At)) {
				kept = append(kept, shape)
			}
		case Text:
			if window.Holds(shape.Bounds()) {
				kept = append(kept, shape)
			}
		case Label:
			if window.Holds(shape.Text.Bounds()) {
				kept = append(kept, shape)
			}
		case Group:
			if shape.Offset == (Point{}) && shape.Scale == 0 {
				clipped := len(shape.Clip) > 0
				shape.Clip, shape.Shapes = CroppedLines(shape.Clip, window.Grown(1)), crop(shape.Shapes, window)
				if clipped && len(shape.Clip) == 0 {
					continue
				}
			}
			kept = append(kept, shape)
		}
	}
	return kept
}

// CroppedLines drops each point that lies, with both its neighbours, beyond one side of the window. That changes nothing
// inside it, for a stroke or a fill.
func CroppedLines(lines [][]Point, window Rect) [][]Point {
	var kept [][]Point
	var points []Point
	for _, line := range lines {
		allBeyond, anyBeyond := 0b1111, 0
		for _, p := range line {
			sides := window.beyond(p)
			allBeyond, anyBeyond = allBeyond&sides, anyBeyond|sides
		}
		switch {
		case allBeyond != 0:
		case anyBeyond == 0 || len(line) == 2: // most lines, which need no copy
			kept = append(kept, line)
		default:
			points = append(points[:0], line[0])
			last, this := window.beyond(line[0]), window.beyond(line[1])
			for i := 1; i < len(line)-1; i++ {
				next := window.beyond(line[i+1])
				if last&this&next == 0 {
					points, last = append(points, line[i]), this
				}
				this = next
			}
			kept = append(kept, slices.Concat(points, line[len(line)-1:]))
		}
	}
	return kept
}

// beyond returns a bit for each side of r that p is outside.
func (r Rect) beyond(p Point) (sides int) {
	if p.X < r.Min.X {
		sides = 0b0001
	} else if p.X > r.Max.X {
		sides = 0b0010
	}
	if p.Y < r.Min.Y {
		sides |= 0b0100
	} else if p.Y > r.Max.Y {
		sides |= 0b1000
	}
	return sides
}
