package ink

// bandRows are painted at a time: few enough to stay in the processor's cache.
const bandRows = 128

// canvas paints a band of a picture straight into a palette, at a byte a pixel. Lettering and symbols are drawn by gg,
// and stamped here.
type canvas struct {
	palette *palette
	width   int
	first   int    // the picture's row that the band starts with
	pixels  []byte // as a PNG has them, with a zero before each row
	window         // that is open
	outer   []window
	clips   [][][]run // reused, for each depth of clip
	shown   []run
	scanner *scanner
	stroker stroker
	cutter  cutter
}

// window is what can be painted of a band.
type window struct {
	top, bottom int
	open        [][]run // in each row of the band, under a clip
}

func newCanvas(width int, p *palette) *canvas {
	return &canvas{palette: p, width: width, pixels: make([]byte, (width+1)*bandRows), scanner: newScanner(width), cutter: newCutter(p)}
}

// paintBand returns the rows from top to before bottom. It reuses the slice.
func (c *canvas) paintBand(shapes []Shape, top, bottom int) []byte {
	clear(c.pixels)
	c.first, c.window = top, window{top: top, bottom: bottom}
	paint(c, shapes, placement{scale: 1})
	return c.pixels[:(bottom-top)*(c.width+1)]
}

// row returns the pixels of one of the picture's.
func (c *canvas) row(y int) []uint8 { return c.pixels[(y-c.first)*(c.width+1)+1:][:c.width] }

// heights returns those between which the window lies, with a margin in pixels, in a group's own units.
func (c *canvas) heights(at placement, margin float64) heights {
	return heights{(float64(c.top) - margin - at.offset.Y) / at.scale, (float64(c.bottom) + margin - at.offset.Y) / at.scale}
}

type heights struct{ top, bottom float64 }

// misses reports whether a segment lies wholly above or below.
func (h heights) misses(a, b Point) bool {
	return a.Y < h.top && b.Y < h.top || a.Y > h.bottom && b.Y > h.bottom
}

func (c *canvas) path(p Path, at placement) {
	if c.top >= c.bottom {
		return
	}
	if p.Fill != None {
		c.trace(p.Lines, at)
		c.fill(p.Fill, evenOdd)
	}
	if p.Stroke != None {
		c.stroke(p, at)
		c.fill(p.Stroke, nonZero)
	}
}

// trace gives the scanner the edges of some outlines.
func (c *canvas) trace(outlines [][]Point, at placement) {
	near := c.heights(at, 0)
	for _, line := range outlines {
		if len(line) < 3 {
			continue
		}
		from := line[len(line)-1]
		for _, to := range line {
			if !near.misses(from, to) {
				c.scanner.edge(at.point(from), at.point(to), c.top, c.bottom)
			}
			from = to
		}
	}
}

// fill paints what the scanner has been given.
func (c *canvas) fill(t Tone, inside rule) {
	if c.scanner.isEmpty() {
		return
	}
	ink := c.palette.inkOf(t)
	c.scanner.eachRow(inside, func(y int, runs []run) { c.lay(y, runs, ink) })
}

// lay paints some runs of a row, as far as the clip lets it.
func (c *canvas) lay(y int, runs []run, ink *mixes) {
	if c.open != nil {
		runs = c.clipped(y, runs)
	}
	ink.lay(c.row(y), runs)
}

// clipped returns what the clip leaves of some runs, which go from left to right. It reuses the slice.
func (c *canvas) clipped(y int, runs []run) []run {
	open, shown := c.open[y-c.first], c.shown[:0]
	for _, r := range runs {
		for len(open) > 8 && open[7].to <= r.from {
			open = open[8:]
		}
		for len(open) > 0 && open[0].to <= r.from {
			open = open[1:]
		}
		for _, gap := range open {
			if gap.from >= r.to {
				break
			}
			shown = append(shown, run{max(r.from, gap.from), min(r.to, gap.to), through(gap.cover, r.cover)})
		}
	}
	c.shown = shown
	return shown
}

func (c *canvas) clip(outlines [][]Point, at placement) {
	if len(c.clips) == len(c.outer) {
		c.clips = append(c.clips, make([][]run, bandRows))
	}
	inner := window{top: c.bottom, bottom: c.bottom, open: c.clips[len(c.outer)]}
	c.trace(outlines, at)
	c.scanner.eachRow(evenOdd, func(y int, runs []run) {
		if c.open != nil {
			runs = c.clipped(y, runs)
		}
		inner.top, inner.bottom = min(inner.top, y), y+1
		inner.open[y-c.first] = append(inner.open[y-c.first][:0], runs...)
	})
	c.outer, c.window = append(c.outer, c.window), inner
}

func (c *canvas) unclip() {
	last := len(c.outer) - 1
	c.outer, c.window = c.outer[:last], c.outer[last]
}
