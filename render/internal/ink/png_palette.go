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
	tones []Tone
	exact map[Tone]uint8  // the entries of the page's own
	likes [1 << 15]uint16 // an entry plus one, by five bits each of red, green and blue
	mixes [paletteSize]*mixes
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
	p := &palette{tones: []Tone{White, Black}, exact: map[Tone]uint8{White: 0, Black: 1}}
	p.reserve(shapes)
	return p
}

func (p *palette) reserve(shapes []Shape) {
	add := func(t Tone) {
		if _, found := p.exact[t]; !found && t != None && len(p.tones) < paletteSize {
			p.exact[t] = uint8(len(p.tones))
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
		if distance := (g - green) * (g - green); distance < least { // which rules out most
			if distance += (r-red)*(r-red) + (b-blue)*(b-blue); distance < least {
				best, least = i, distance
			}
		}
	}
	if least <= p.near || len(p.tones) == paletteSize {
		return uint8(best)
	}
	p.tones = append(p.tones, Colour|Tone(red<<16|green<<8|blue))
	p.near = 30 + len(p.tones)*len(p.tones)/128
	return uint8(len(p.tones) - 1)
}

// entryNear is entry for any of the page's own tones. Other colours share the answer with those very like them.
func (p *palette) entryNear(t Tone) uint8 {
	if t == Black {
		return 1
	}
	if entry, found := p.exact[t]; found {
		return entry
	}
	red, green, blue := t.rgb()
	like := &p.likes[red>>3<<10|green>>3<<5|blue>>3]
	if *like == 0 {
		*like = 1 + uint16(p.entry(red, green, blue))
	}
	return uint8(*like - 1)
}

func (p *palette) mixesOf(entry uint8) *mixes {
	if p.mixes[entry] == nil {
		p.mixes[entry] = &mixes{palette: p, entry: entry, solid: slices.Repeat([]uint8{entry}, 512)}
	}
	return p.mixes[entry]
}

func (p *palette) inkOf(t Tone) *mixes { return p.mixesOf(p.entryNear(t)) }

// press lays some dots on as many pixels, through a clip's cover, in one ink or else in their own.
func (p *palette) press(pixels []uint8, dots []dot, clip uint8, ink *mixes) {
	for i, d := range dots[:len(pixels)] {
		if ink != nil {
			d.entry = ink.entry
		}
		if clip != coverSteps {
			d.cover = through(clip, d.cover)
		}
		if d.cover == coverSteps {
			pixels[i] = d.entry
		} else if d.cover != 0 {
			pixels[i] = p.mixesOf(d.entry).on(pixels[i], d.cover)
		}
	}
}

// through returns what is left of a cover under a clip's.
func through(clip, cover uint8) uint8 {
	return uint8((uint(clip)*uint(cover) + coverSteps/2) / coverSteps)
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
				m.mix(under, r.cover)
			}
			pixels[i] = uint8(made[under] - 1)
		}
	}
}

// on returns the entry that results.
func (m *mixes) on(under, cover uint8) uint8 {
	if m.made[cover][under] == 0 {
		m.mix(under, cover)
	}
	return uint8(m.made[cover][under] - 1)
}

func (m *mixes) mix(under, cover uint8) {
	part := func(old, fresh int) int { return old + (fresh-old)*int(cover)/coverSteps }
	r, g, b := m.palette.tones[under].rgb()
	red, green, blue := m.palette.tones[m.entry].rgb()
	m.made[cover][under] = 1 + uint16(m.palette.entryNear(Colour|Tone(part(r, red)<<16|part(g, green)<<8|part(b, blue))))
}
