package adventure

import (
	"fmt"
	"strconv"
	"strings"
)

// Spot is a point of a TownPlan.
type Spot struct{ X, Y int }

// Outlines are lines through spots. Their JSON form is the data of an SVG path, in which each line is its first spot
// and the steps from there: "M10 20l5 0 0 5M40 40".
type Outlines [][]Spot

// MarshalText writes the path.
func (o Outlines) MarshalText() (text []byte, _ error) {
	for _, line := range o {
		var last Spot
		for i, at := range line {
			text = append(text, "Ml "[min(i, 2)])
			text = strconv.AppendInt(text, int64(at.X-last.X), 10)
			text = strconv.AppendInt(append(text, ' '), int64(at.Y-last.Y), 10)
			last = at
		}
	}
	return text, nil
}

// UnmarshalText reads a path.
func (o *Outlines) UnmarshalText(text []byte) error {
	*o = nil
	before, path, found := strings.Cut(string(text), "M")
	if strings.TrimSpace(before) != "" {
		return badOutline(before)
	}
	if !found {
		return nil
	}
	for written := range strings.SplitSeq(path, "M") {
		numbers := strings.Fields(strings.Replace(written, "l", " ", 1))
		if len(numbers) == 0 || len(numbers)%2 != 0 {
			return badOutline("M" + written)
		}
		line, at := make([]Spot, len(numbers)/2), Spot{}
		for i := range line {
			x, errX := strconv.ParseInt(numbers[2*i], 10, 32)
			y, errY := strconv.ParseInt(numbers[2*i+1], 10, 32)
			if errX != nil || errY != nil {
				return badOutline("M" + written)
			}
			at = Spot{at.X + int(x), at.Y + int(y)}
			line[i] = at
		}
		*o = append(*o, line)
	}
	return nil
}

func badOutline(text string) error {
	return fmt.Errorf(`a line of a town's plan is pairs of whole numbers, like "M10 20l5 0 0 5", not %.40q`, text)
}
