package ink

import (
	"image/color"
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
	mixes map[Tone]*mixes
	// near is the square of the distance within which a tone will do for a mixture. It grows as the palette fills.
	near int
}

// mixes records what a tone makes, laid on each entry of the palette with each degree of cover.
type mixes struct {
	palette *palette
	tone    Tone
	solid   []uint8                             // a run of its own entry
	made    [coverSteps + 1][paletteSize]uint16 // an entry plus one
}

func newPalette(shapes []Shape) *palette {
	p := &palette{tones: []Tone{White, Black}, mixes: map[Tone]*mixes{}}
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
	if p.mixes[t] == nil {
		p.mixes[t] = &mixes{palette: p, tone: t, solid: slices.Repeat([]uint8{p.entry(t.rgb())}, 512)}
	}
	return p.mixes[t]
}

func (p *palette) colours() color.Palette {
	colours := make(color.Palette, paletteSize) // a full palette keeps a byte to a pixel, which is quickest to encode
	for i := range colours {
		r, g, b := p.tones[min(i, len(p.tones)-1)].rgb()
		colours[i] = color.RGBA{R: uint8(r), G: uint8(g), B: uint8(b), A: 0xff}
	}
	return colours
}

func coverOf(alpha uint32) int { return int(alpha*coverSteps+0x8000) >> 16 }

// lay paints some pixels, with a cover of up to 0xffff.
func (m *mixes) lay(pixels []uint8, alpha uint32) {
	if coverOf(alpha) == 0 {
		return
	}
	if coverOf(alpha) == coverSteps && len(pixels) > 1 {
		for len(pixels) > 0 {
			pixels = pixels[copy(pixels, m.solid):]
		}
	}
	for i := range pixels {
		m.dot(&pixels[i], alpha)
	}
}

// dot is lay for one pixel.
func (m *mixes) dot(pixel *uint8, alpha uint32) {
	made := &m.made[coverOf(alpha)][*pixel]
	if *made == 0 {
		*made = 1 + uint16(m.mix(coverOf(alpha), *pixel))
	}
	*pixel = uint8(*made - 1)
}

func (m *mixes) mix(cover int, under uint8) uint8 {
	switch cover {
	case 0:
		return under
	case coverSteps:
		return m.solid[0]
	}
	part := func(old, fresh int) int { return old + (fresh-old)*cover/coverSteps }
	r, g, b := m.palette.tones[under].rgb()
	red, green, blue := m.tone.rgb()
	return m.palette.entry(part(r, red), part(g, green), part(b, blue))
}
