package hex

// Ids have two figures for a column or a row, so they come round: before 01 are 00, 99, 98.
const idCycle = 100

func wrapped(n int) int { return (n%idCycle + idCycle) % idCycle }

// GridFrom returns a map whose north-west hex has the id origin, which is 0101 if it is empty.
func GridFrom(origin string, width, height int) Grid {
	g := Grid{Width: width, Height: height}
	if first, isHex := Parse(origin); isHex {
		g.West, g.North = wrapped(1-first.Col), wrapped(1-first.Row)
	}
	return g
}

// First returns the north-west hex.
func (g Grid) First() Hex { return Hex{1 - g.West, 1 - g.North} }

// Last returns the south-east hex.
func (g Grid) Last() Hex { return Hex{g.Width - g.West, g.Height - g.North} }

// Find returns the hex that an id stands for, and whether it is on the map.
func (g Grid) Find(id string) (Hex, bool) {
	h, isHex := Parse(id)
	if !isHex {
		return Hex{}, false
	}
	first := g.First()
	h = Hex{first.Col + wrapped(h.Col-first.Col), first.Row + wrapped(h.Row-first.Row)}
	return h, g.Has(h)
}

// At is Find for an id that the map is known to have.
func (g Grid) At(id string) Hex {
	h, _ := g.Find(id)
	return h
}

// Course is At for a list of ids.
func (g Grid) Course(ids []string) []Hex {
	course := make([]Hex, len(ids))
	for i, id := range ids {
		course[i] = g.At(id)
	}
	return course
}
