package ink

import (
	"math"
	"slices"
)

const (
	paletteSize = 256
	// coverSteps is how many degrees of cover the edge of a shape has.
	coverSteps = 16
)

// palette holds every tone of a page exactly, white first, and then the mixtures that edges need, as they are met.
type palette struct {
	tones   []Tone
	entries map[Tone]uint8 // of the tones that have been painted with
	mixes   [paletteSize]*mixes
	// near is the square of the distance within which a tone will do for a mixture. It grows as the palette fills.
	near int
}

// mixes records what an entry of the palette makes, laid on each other with each degree of cover.
type mixes struct {
	palette *palette
	entry   uint8
	solid   []uint8                             // a run of that
	made    [coverSteps + 1][paletteSize]uint16 // an entry plus one
}

func newPalette(shapes []Shape) *palette {
	p := &palette{tones: []Tone{White, Black}, entries: map[Tone]uint8{}}
	p.reserve(shapes)
	return p
}

func (p *palette) reserve(shapes []Shape) {
	add := func(t Tone) {
		if t != None && len(p.tones) < paletteSize && !slices.Contains(p.tones, t) {
			p.tones = append(p.tones, t)
		}
	}
	for _, shape := range shapes {
		switch shape := shape.(type) {
		case Path:
			add(shape.Fill)
			add(shape.Stroke)
		case Stamp:
			for _, path := range shape.Symbol.paths {
				add(path.Fill)
				add(path.Stroke)
			}
		case Text:
			add(shape.Tone)
		case Label:
			p.reserve([]Shape{shape.Backing, shape.Text})
		case Group:
			p.reserve(shape.Shapes)
		}
	}
}

// entry returns the nearest to a colour, which it adds if none is near enough and there is space.
func (p *palette) entry(red, green, blue int) uint8 {
	best, least := 0, math.MaxInt
	for i, t := range p.tones {
		r, g, b := t.rgb()
		if distance := (r-red)*(r-red) + (g-green)*(g-green) + (b-blue)*(b-blue); distance < least {
			best, least = i, distance
		}
	}
	if least <= p.near || len(p.tones) == paletteSize {
		return uint8(best)
	}
	p.tones = append(p.tones, Colour|Tone(red<<16|green<<8|blue))
	p.near = 30 + len(p.tones)*len(p.tones)/128
	return uint8(len(p.tones) - 1)
}

func (p *palette) mixesOf(t Tone) *mixes {
	entry, found := p.entries[t]
	if !found {
		entry = p.entry(t.rgb())
		p.entries[t] = entry
	}
	if p.mixes[entry] == nil {
		p.mixes[entry] = &mixes{palette: p, entry: entry, solid: slices.Repeat([]uint8{entry}, 512)}
	}
	return p.mixes[entry]
}

// colours returns the red, green and blue of each entry.
func (p *palette) colours() (colours []byte) {
	for _, t := range p.tones {
		colours = append(colours, uint8(t>>16), uint8(t>>8), uint8(t))
	}
	return colours
}

// lay paints some runs of a row.
func (m *mixes) lay(row []uint8, runs []run) {
	for _, r := range runs {
		pixels := row[r.from:r.to]
		if r.cover == coverSteps && len(pixels) > 8 {
			for len(pixels) > 0 {
				pixels = pixels[copy(pixels, m.solid):]
			}
		}
		made := &m.made[r.cover]
		for i, under := range pixels {
			if made[under] == 0 {
				m.mix(r.cover, under)
			}
			pixels[i] = uint8(made[under] - 1)
		}
	}
}

func (m *mixes) mix(cover, under uint8) {
	part := func(old, fresh int) int { return old + (fresh-old)*int(cover)/coverSteps }
	r, g, b := m.palette.tones[under].rgb()
	red, green, blue := m.palette.tones[m.entry].rgb()
	m.made[cover][under] = 1 + uint16(m.palette.entry(part(r, red), part(g, green), part(b, blue)))
}
