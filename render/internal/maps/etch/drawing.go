package etch

import (
	"embed"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/delvepress/delvepress/render/internal/ink"
)

//go:embed drawings/*.txt
var files embed.FS

// drawings holds the lines of each drawing, by its name. drawings/README.md says how they are written.
var drawings = sync.OnceValue(func() map[string][]string { //nolint:gochecknoglobals // Read once, and never changed.
	all := map[string][]string{}
	paths, _ := fs.Glob(files, "drawings/*.txt") // neither can fail on what is embedded
	for _, path := range paths {
		text, _ := files.ReadFile(path)
		name := ""
		for line := range strings.Lines(string(text)) {
			switch line = strings.TrimSpace(line); {
			case strings.HasPrefix(line, "= "):
				name = line[2:]
			case line != "" && line[0] != '#':
				all[name] = append(all[name], line)
			}
		}
	}
	return all
})

// Has reports whether there is a drawing of some name.
func Has(name string) bool { return drawings()[name] != nil }

// Layer is one line of a drawing: how to draw, and what.
type Layer struct {
	Verb    string
	Name    string // of another drawing
	Numbers []float64
	Lines   []Line
}

// Layers returns a drawing from back to front, or nothing if there is none of that name.
func Layers(name string) []Layer {
	var layers []Layer
	for _, line := range drawings()[name] {
		words := strings.Fields(line)
		both := words[0] == "both"
		if both {
			words = words[1:]
		}
		layer := Layer{Verb: words[0]}
		if words = words[1:]; layer.Verb == "use" {
			layer.Name, words = words[0], words[1:]
		}
		layer.Numbers, words = numbers(words)
		layer.Lines = path(words)
		for i := 0; both && i < len(layer.Lines); i++ {
			layer.Lines = slices.Insert(layer.Lines, i, mirrored(layer.Lines[i]))
			i++
		}
		layers = append(layers, layer)
	}
	return layers
}

// numbers reads as many as there are at the start of some words.
func numbers(words []string) (read []float64, rest []string) {
	for len(words) > 0 && words[0][0] <= '9' {
		n, _ := strconv.ParseFloat(words[0], 64) // a test reads every drawing
		read, words = append(read, n), words[1:]
	}
	return read, words
}

func mirrored(line Line) Line {
	other := Back(line)
	for i := range other {
		other[i].X = -other[i].X
	}
	return other
}

func path(words []string) (lines []Line) {
	for len(words) > 0 {
		command, last := words[0], len(lines)-1
		var n []float64
		n, words = numbers(words[1:])
		switch command {
		case "M":
			lines = append(lines, Through(n...))
		case "O":
			oval := Oval(n[0], n[1], n[2], n[3])
			lines = append(lines, append(oval, oval[0]))
		case "R":
			lines = append(lines, append(Box(n[0], n[1], n[2], n[3]), ink.Point{X: n[0], Y: n[1]}))
		case "L":
			lines[last] = append(lines[last], Through(n...)...)
		case "Q":
			for points := range slices.Chunk(Through(n...), 2) {
				lines[last] = curved(lines[last], points[0], points[1])
			}
		case "S":
			lines[last] = append(lines[last], mirrored(lines[last])...)
		}
	}
	return lines
}

func curved(line Line, towards, to ink.Point) Line {
	const steps = 6
	from := line[len(line)-1]
	for n := 1.0; n <= steps; n++ {
		line = append(line, Mix(Mix(from, towards, n/steps), Mix(towards, to, n/steps), n/steps))
	}
	return line
}

// Draw sets a drawing on the pen's origin.
func (p Pen) Draw(name string) {
	for _, layer := range Layers(name) {
		if layer.Lines == nil {
			p.stand(layer)
		}
		for _, line := range layer.Lines {
			p.lay(layer, line)
		}
	}
}

// DrawClear is Draw with a margin of white, which lifts a drawing from what is behind it.
func (p Pen) DrawClear(name string) {
	for _, layer := range Layers(name) {
		for _, line := range layer.Lines {
			switch layer.Verb {
			case "body", "flat", "thin", "black", "wall", "side", "drum", "wood", "cloth", "stone":
				p.Halo(line, 1.9*p.weight)
			case "rod", "beam":
				p.Gleam((layer.Numbers[0]*p.size()+2.4)/p.weight, line)
			}
		}
	}
	p.Draw(name)
}

// stand draws a layer that is a thing at a place.
func (p Pen) stand(layer Layer) {
	switch n := layer.Numbers; layer.Verb {
	case "use":
		p.At(n[0], n[1], max(n[2], -n[2])).Stretched(n[2]/max(n[2], -n[2]), 1).Draw(layer.Name)
	case "rock":
		p.Rock(n[0], n[1], n[2], n[3])
	case "grass":
		for i := 0; i < len(n); i += 3 {
			p.Grass(n[i], n[i+1], n[i+2])
		}
	case "bush":
		p.Bush(n[0], n[1], n[2])
	case "ivy":
		p.Ivy(n[0], n[1], n[2], n[3])
	case "arch":
		p.Arch(n[0], n[1], n[2], n[3])
	case "wheel":
		p.Wheel(n[0], n[1], n[2], n[3])
	case "smoke":
		p.Smoke(n[0], n[1], n[2])
	case "glow":
		p.Glow(n[0], n[1], n[2])
	case "shadow":
		p.Shadow(n[0], n[1], n[2], n[3])
	}
}

// lay draws one line or outline of a layer.
func (p Pen) lay(layer Layer, line Line) {
	switch layer.Verb {
	case "body":
		p.Body(line)
	case "flat":
		p.Flat(line)
	case "thin":
		p.Thin(line)
	case "black":
		p.Black(line)
	case "white":
		p.White(line)
	case "line":
		p.Stroke(1.15, line)
	case "bold":
		p.Stroke(2.1, line)
	case "fine":
		p.Rule(0.5, line)
	case "gleam":
		p.Gleam(0.7, line)
	case "rod":
		p.Rule(max(layer.Numbers[0]*p.size(), 0.5)/p.weight, line)
	case "beam":
		p.Beam(line, layer.Numbers[0])
	case "rope":
		p.Rope(line, layer.Numbers[0])
	case "chain":
		p.Chain(line, layer.Numbers[0])
	default:
		p.texture(layer, line)
	}
}

// texture draws one outline of a layer that is a shade or a material.
func (p Pen) texture(layer Layer, outline Line) {
	dusk := Hatching{Angle: 90, Gap: 1.6, Width: 1.15, Length: 36, Tone: Even(0.9)}
	switch layer.Verb {
	case "shade":
		p.Hatch(outline, Hatching{Angle: -55, Width: 0.65, Tone: Even(0.7)})
	case "dusk":
		p.Hatch(outline, dusk)
	case "dark":
		p.Hatch(outline, dusk)
		p.Hatch(outline, Hatching{Angle: -35, Gap: 1.5, Width: 1, Tone: Even(0.9)})
	case "dots":
		p.Stipple(outline, 1.7, Graded(0.05, 0.45, 0.2))
	case "stone":
		p.Flat(p.Rough(outline, 6/p.size(), 0.4/p.size()))
		p.Round(outline, 35, 0.26)
		p.Stipple(outline, 2.8, Graded(0, 0.35, 0.15))
	case "cloth":
		p.Flat(outline)
		p.Hatch(outline, Hatching{Angle: 84, Gap: 1.3, Width: 1.25, Tone: Graded(0.1, 1.1, 0), Mottle: 0.5, Patch: ink.Point{X: 3, Y: 30}})
		p.Round(outline, 30, 0.45)
	case "wood":
		p.Flat(outline)
		p.Hatch(outline, Hatching{Angle: 90, Gap: 1.5, Length: 16, Width: 0.7, Tone: Graded(0.2, 0.3, 0.1), Mottle: 0.5, Patch: ink.Point{X: 3, Y: 20}})
	case "wall":
		p.Masonry(outline, layer.Numbers[0])
		p.Hatch(outline, Hatching{Angle: 90, Length: 9, Width: 0.55, Tone: Graded(-0.12, 0.1, 0.15), Mottle: 0.4, Patch: ink.Point{X: 8, Y: 26}})
	case "side":
		p.Masonry(outline, layer.Numbers[0])
		p.Hatch(outline, dusk)
		p.Hatch(outline, Hatching{Angle: -35, Tone: Graded(0.7, -0.4, -0.2), Mottle: 0.4})
	case "drum":
		p.Masonry(outline, layer.Numbers[0])
		p.Hatch(outline, Hatching{Angle: 90, Gap: 1.4, Width: 1, Length: 18, Tone: Graded(-0.7, 1.8, 0), Mottle: 0.2})
		p.Round(outline, -12, 0.28)
	}
}
