package ink

// Symbol is a small drawing that a map has many of. A PDF holds it once, and a PNG draws it once at each size.
type Symbol struct {
	paths  []Path
	bounds Rect // of all its ink
}

// NewSymbol makes one of some paths, which lie around the origin.
func NewSymbol(paths ...Path) *Symbol {
	var box Rect
	for _, p := range paths {
		for _, line := range p.Lines {
			for _, at := range line {
				box.Min = Point{min(box.Min.X, at.X-p.Width/2), min(box.Min.Y, at.Y-p.Width/2)}
				box.Max = Point{max(box.Max.X, at.X+p.Width/2), max(box.Max.Y, at.Y+p.Width/2)}
			}
		}
	}
	return &Symbol{paths, box}
}

// Stamp is a symbol with its origin At a point. A PNG puts that on the nearest pixel.
type Stamp struct {
	Symbol *Symbol
	At     Point
}

func (Stamp) shape() {}

// Paths returns what the stamp draws, where it stands.
func (s Stamp) Paths() []Path {
	paths := make([]Path, len(s.Symbol.paths))
	for i, p := range s.Symbol.paths {
		paths[i] = placement{s.At, 1}.path(p)
	}
	return paths
}
