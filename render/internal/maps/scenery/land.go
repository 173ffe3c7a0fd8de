package scenery

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/etch"
)

// Mountains is a far range that stands on a level.
func Mountains(p etch.Pen, y, height float64) {
	for _, size := range []float64{1, 0.6} {
		for x := p.Between(-20, 50); x < Width+40; x += height * size * p.Between(0.9, 1.5) {
			peak(p.Weighted(0.75), x, y, height*size*p.Between(0.65, 1.1))
		}
	}
}

func peak(p etch.Pen, x, y, h float64) {
	flank := func(side float64) etch.Line {
		step := p.Between(0.25, 0.4)
		return p.Rough(etch.Through(x, y-h, x+side*h*step, y-h*p.Between(0.6, 0.72), x+side*h*(step+0.16), y-h*p.Between(0.55, 0.64), x+side*h*1.25, y), 7, 1.5)
	}
	left, right := flank(-1), flank(1)
	ridge := p.Rough(etch.Through(x, y-h, x-h*0.07, y-h*0.75, x+h*p.Between(0.05, 0.2), y-h*0.55, x+h*p.About(0.12), y-h*0.32, x+h*0.3, y), 7, 1.6)
	skyline := slices.Concat(etch.Back(left), right)
	p.White(skyline)
	p.Hatch(slices.Concat(etch.Back(ridge), right), etch.Hatching{Angle: 56, Gap: 1.7, Length: 40, Width: 1.2, Tone: etch.Graded(1.25, 0, -1.15), Mottle: 0.3})
	p.Rule(0.9, skyline)
	p.Stroke(1.2, ridge[:len(ridge)*3/4])
	for range 3 {
		at := etch.Along(left, p.Between(0.15, 0.6))
		spur := p.Rough(etch.Through(at.X, at.Y, at.X+h*0.08, at.Y+h*0.14, at.X+h*0.03, at.Y+h*0.3), 6, 1.2)
		p.Fringe(spur, 1.8, 0.9, func(t float64) (float64, float64) { return h * 0.08 * (1 - t), h * 0.1 * (1 - t) })
	}
}

// Swell is one fold of rolling ground right across the picture. It returns its skyline.
func Swell(p etch.Pen, y, height float64) etch.Line {
	phase := p.Between(0, 99)
	level := func(t float64) float64 { return y - height*(0.5+0.6*p.Swell(phase+t*4, 0)) }
	skyline := etch.Trace(50, func(t float64) (float64, float64) { return -5 + t*(Width+10), level(t) })
	p.White(etch.Down(skyline, Height+5))
	p.Stroke(1, skyline[:27], skyline[24:])
	p.Fringe(skyline, 2.3, 0.65, func(t float64) (float64, float64) {
		fall := min(max((level(t+0.02)-level(t))*3+2.5, 0), 13)
		return -fall * 1.3, fall
	})
	return skyline
}

// Dunes is a row of crests of sand.
func Dunes(p etch.Pen, y, height float64) {
	p.White(etch.Box(-5, y, Width+5, Height+5))
	for x := Width + p.About(40); x > -60; x -= height * p.Between(3.5, 6) {
		h := height * p.Between(0.7, 1.2)
		windward := etch.Curve(x-h*5, y+2, x-h*2.6, y-h*0.3, x-h, y-h*0.95, x, y-h)
		lee := etch.Curve(x, y-h, x+h*1.2, y-h*0.4, x+h*3.2, y+2)
		crest := etch.Curve(x, y-h, x-h*0.7, y-h*0.6, x+h*0.7, y-h*0.2, x-h*0.4, y+h*0.25)
		p.White(slices.Concat(windward, lee))
		p.Hatch(slices.Concat(lee, etch.Back(crest)), etch.Hatching{Angle: 25, Gap: 1.7, Width: 0.7, Tone: etch.Graded(1.1, -0.5, -0.4)})
		p.Stroke(0.9, windward, lee, crest)
	}
}

// Hill is a rise of turf in several folds, standing on a point. It returns its skyline.
func Hill(p etch.Pen, x, y, width, height float64, bare bool) etch.Line {
	skyline := Hummock(p, x, y, width, height, bare)
	for _, fold := range [][3]float64{{0.22, 0.62, 0.66}, {-0.2, 0.55, 0.5}, {0.3, 0.5, 0.3}, {-0.3, 0.42, 0.2}} {
		Hummock(p, x+width*(fold[0]+p.About(0.03)), y+4, width*fold[1], height*fold[2]*p.Between(0.85, 1.1), bare)
	}
	return skyline
}

// Hummock is one fold of a hill, which melts into the level at its foot. It returns its skyline.
func Hummock(p etch.Pen, x, y, width, height float64, bare bool) etch.Line {
	phase := p.Between(0, 99)
	rise := func(t float64) float64 {
		hump := math.Sin(math.Pi * min(max(t, 0), 1))
		steps := min(math.Abs(2*t-1)*2.2, 1) * (0.2*p.Swell(phase+t*8, 0) + 0.06*p.Swell(phase+t*21, 4))
		return math.Sin(math.Pi/2*(0.25*hump+0.75*hump*hump*hump)) * (1 + steps)
	}
	skyline := p.Rough(etch.Trace(40, func(t float64) (float64, float64) { return x + width*(t-0.5), y - height*rise(t) }), 30, 0.7)
	p.White(skyline)
	p.Stroke(2, skyline[2:24], skyline[20:38])
	dark := func(start float64) etch.Tone {
		return func(u, v float64) float64 { return start + 2.4*(min(u, 0.8)-0.45) - 5*max(v-0.85, 0) }
	}
	patch := ink.Point{X: 26, Y: 9}
	p.Hatch(skyline, etch.Hatching{Angle: 38, Gap: 2.1, Length: 22, Width: 1.3, Tone: dark(0.2), Mottle: 0.35, Patch: patch})
	if bare {
		p.Stipple(skyline, 4.4, etch.Even(0.3))
		return skyline
	}
	p.Hatch(skyline, etch.Hatching{Angle: -24, Gap: 2.6, Length: 18, Width: 0.8, Tone: etch.Graded(-0.12, 0.35, 0), Mottle: 0.45, Patch: patch})
	for range int(width / 22) {
		t := p.Between(0.08, 0.75)
		p.Grass(x+width*(t-0.5), y+1-height*rise(t)*min(p.Between(0.2, 1.6), 1), p.Between(4, 8))
	}
	return skyline
}

// Cliff is ranks of rock between two points on a level, as high as a profile says at each share of the way.
func Cliff(p etch.Pen, left, right, y float64, profile func(t float64) float64) {
	for _, rank := range []float64{1, 0.8, 0.58, 0.38, 0.18} {
		for x := right - p.Between(10, 40); x > left; {
			width := p.Between(40, 105) * (0.55 + 0.45*rank)
			height := profile((x-left)/(right-left)) * rank
			if rank < 1 {
				height *= p.Between(0.8, 1.15)
			}
			if height > 10 && (rank == 1 || p.Often(0.75)) {
				p.Rock(x, y-rank*12+p.About(2), width, height)
			}
			x -= width * (1.1 - 0.55*rank)
		}
	}
}

// Recess is deep shadow round a point on the ground, for a doorway to stand out against.
func Recess(p etch.Pen, x, y, width, height float64) {
	area := etch.Oval(x, y-height/2, width/2, height*0.6)
	tone := func(u, v float64) float64 { return 2.6 - 5*math.Hypot(u-0.52, v-0.5) - 12*max(v-0.88, 0) }
	p.Hatch(area, etch.Hatching{Angle: 100, Gap: 1.8, Width: 1.3, Tone: tone, Mottle: 0.5})
	p.Hatch(area, etch.Hatching{Angle: -35, Gap: 2, Width: 1.1, Tone: tone, Mottle: 0.6})
}

// Ground marks the level from some height down to the foot of the picture, more boldly as it comes nearer.
func Ground(p etch.Pen, top float64, grassy bool) {
	area := etch.Box(-5, top, Width+5, Height)
	if !grassy {
		p.Hatch(area, etch.Hatching{Angle: -3, Gap: 2.2, Length: 40, Width: 0.7, Tone: etch.Even(-0.05), Mottle: 0.55, Patch: ink.Point{X: 80, Y: 7}})
		p.Stipple(area, 5.5, etch.Even(0.3))
		return
	}
	edges := func(u, v float64) float64 { return 0.02 + 0.9*(u-0.45)*(u-0.45) + 0.16*v }
	p.Hatch(area, etch.Hatching{Angle: -2, Gap: 2.1, Length: 24, Width: 0.95, Tone: edges, Mottle: 0.55, Patch: ink.Point{X: 70, Y: 9}})
	for range 26 {
		x, y := p.Between(0, Width), p.Between(top, Height)
		near := Nearness(y)
		sward := etch.Through(x, y, x+near*p.Between(25, 60), y+p.About(3))
		p.Fringe(sward, 2.4, 0.7+near*0.6, func(t float64) (float64, float64) {
			return near * p.Between(-2, 5), -near * 13 * math.Sin(math.Pi*t) * p.Between(0.4, 1)
		})
	}
}

// Nearness is how large a thing looks that stands on a level: 1 at the foot of the picture.
func Nearness(y float64) float64 { return (y - Horizon + 12) / (Height - Horizon + 12) }

// Track is a trodden way along a line that comes nearer. It may have kept some of its paving.
func Track(p etch.Pen, spine etch.Line, width float64, paved bool) {
	left, right := banks(p, spine, width)
	way := slices.Concat(left, etch.Back(right))
	p.White(way)
	p.Stipple(way, 4.4, etch.Even(0.16))
	on := func(along, across float64) ink.Point {
		return etch.Mix(etch.Along(left, along), etch.Along(right, along), across)
	}
	for t := 0.08; t < 1 && paved; t += 0.06 {
		for across := p.Between(0, 0.12); across < 0.85; across += 0.22 {
			if flag := (etch.Line{on(t, across), on(t, across+0.19), on(t+0.048, across+0.19), on(t+0.048, across)}); p.Often(0.62) {
				p.Weighted(0.75).Flat(p.Rough(append(flag, flag[0]), 12, 0.8))
			}
		}
	}
	for _, edge := range []etch.Line{left, right} {
		p.Fringe(edge, 2.2, 1.3, func(t float64) (float64, float64) { return (5 + 14*t) * max(p.Swell(t*14, edge[0].X)+0.7, 0), 0 })
		for i := 0; i+4 < len(edge); i += 4 {
			p.Stroke(1.4, p.Rough(edge[i:i+4], 7, 1))
		}
	}
	for range 9 {
		at := on(p.Between(0.3, 1), etch.OneOf(p, 0.0, 1)+p.About(0.2))
		size := Nearness(at.Y) * p.Between(6, 13)
		p.Weighted(0.8).Rock(at.X, at.Y, size, size*0.5)
	}
}

func banks(p etch.Pen, spine etch.Line, width float64) (left, right etch.Line) {
	for _, at := range spine {
		half := width * Nearness(at.Y) / 2
		left = append(left, ink.Point{X: at.X - half*p.Between(0.9, 1.1), Y: at.Y})
		right = append(right, ink.Point{X: at.X + half*p.Between(0.9, 1.1), Y: at.Y})
	}
	return left, right
}

// Bank is the dark, near ground in a lower corner, which reaches from the edge of the picture to some x.
func Bank(p etch.Pen, edge, reach, height float64, grassy bool) {
	top := p.Rough(etch.Curve(edge, Height-height, (edge+reach)/2, Height-height*0.85, reach, Height+4), 8, 1.2)
	bank := etch.Down(top, Height+5)
	p.White(bank)
	p.Stroke(2.2, top)
	if !grassy {
		p.Hatch(bank, etch.Hatching{Angle: 14, Length: 26, Tone: etch.Graded(0.1, 0, 0.8), Mottle: 0.4})
		return
	}
	p.Hatch(bank, etch.Hatching{Angle: -72, Gap: 2.3, Length: 20, Width: 1.9, Tone: etch.Graded(0.55, 0, 0.7), Mottle: 0.4})
	etch.Pace(top, 14, func(at ink.Point, _ float64) { p.Grass(at.X, at.Y+3, p.Between(8, 22)) })
}
