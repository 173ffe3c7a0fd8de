package ink

import (
	"math"
	"slices"
	"strconv"
)

// pen writes paths as a PDF's operators, in whole units. They are most of a file, and gofpdf formats each point slowly.
type pen struct {
	operators []byte
	top       float64 // from which y is counted down
	set       settings
}

// settings are those that are known to be in force, and need not be written again.
type settings struct {
	fill, stroke Tone
	hasLine      bool
	width        float64
	dash         []float64
	round        bool
}

// put writes an operator after its numbers, each to the nearest hundredth.
func (w *pen) put(operator string, numbers ...float64) {
	for _, n := range numbers {
		hundredths := whole(n * 100)
		if hundredths < 0 {
			w.operators, hundredths = append(w.operators, '-'), -hundredths
		}
		if w.operators = strconv.AppendInt(w.operators, hundredths/100, 10); hundredths%100 != 0 {
			w.operators = append(w.operators, '.', byte('0'+hundredths/10%10), byte('0'+hundredths%10))
		}
		w.operators = append(w.operators, ' ')
	}
	w.operators = append(append(w.operators, operator...), '\n')
}

func whole(n float64) int64 { return int64(math.Floor(n + 0.5)) }

// appendWhole adds a number and a space. Nearly all have four or five digits, for which this is twice as fast as strconv.
func appendWhole(text []byte, n int64) []byte {
	if n < 1000 || n > 99_999 {
		return append(strconv.AppendInt(text, n, 10), ' ')
	}
	u := uint32(n)
	if u >= 10_000 {
		text = append(text, byte('0'+u/10_000))
	}
	return append(text, byte('0'+u/1000%10), byte('0'+u/100%10), byte('0'+u/10%10), byte('0'+u%10), ' ')
}

func (w *pen) tone(operator string, t Tone) {
	red, green, blue := t.rgb()
	w.put(operator, float64(red)/255, float64(green)/255, float64(blue)/255)
}

func (w *pen) fillWith(t Tone) {
	if t != w.set.fill {
		w.tone("rg", t)
		w.set.fill = t
	}
}

func (w *pen) strokeWith(p Path) {
	was := w.set
	if p.Stroke != was.stroke {
		w.tone("RG", p.Stroke)
	}
	if !was.hasLine || p.Width != was.width {
		w.put("w", p.Width)
	}
	if !was.hasLine || p.Round != was.round || !slices.Equal(p.Dash, was.dash) {
		w.put("[")
		if w.put("] 0 d 0 J", p.Dash...); p.Round {
			w.put("1 J")
		}
	}
	w.set = settings{was.fill, p.Stroke, true, p.Width, p.Dash, p.Round}
}

func (w *pen) path(p Path, at placement) {
	if len(p.Lines) == 0 || p.Fill == None && p.Stroke == None {
		return
	}
	painter := "f*"
	if p.Fill != None {
		w.fillWith(p.Fill)
	}
	if p.Stroke != None {
		w.strokeWith(at.pen(p))
		if painter = "S"; p.Fill != None {
			painter = "B*"
		}
	}
	if w.trace(p, at) {
		w.put(painter)
	}
}

// trace writes a path's lines, and reports whether it had any.
func (w *pen) trace(p Path, at placement) bool {
	step := int64(1)
	if p.Freehand {
		step = 2
	}
	perStep, text := 1/float64(step), w.operators
	for _, line := range p.Lines {
		if len(line) < 2 {
			continue
		}
		operator := byte('m')
		for _, point := range line {
			point = at.point(point)
			text = appendWhole(text, whole(point.X*perStep)*step)
			text = append(appendWhole(text, whole((w.top-point.Y)*perStep)*step), operator, '\n')
			operator = 'l'
		}
		if p.Closed && p.Stroke != None { // a fill or a clip closes itself
			text = append(text, "h\n"...)
		}
	}
	traced := len(text) > len(w.operators)
	w.operators = text
	return traced
}
