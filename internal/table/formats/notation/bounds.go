package notation

import "slices"

// UpperBounds reads rolls such as 50, 80 and 100 as the tops of ranges, if they can be nothing else. It returns the
// ranges, or nil.
func UpperBounds(rolls []string, stated string) (ranges []string) {
	d, _ := CutDie(stated)
	if len(rolls) < 2 || d.Units > 0 {
		return nil
	}
	top, isOpen := 0, true
	if d.Text != "" {
		top = d.Low - 1
	}
	bottom, leaps := top, 0
	for _, roll := range rolls {
		k, ok := ParseKey(roll)
		if !ok || len(k.Spans) > 1 || k.Units != nil || k.High() <= top || k.IsRange() && !k.IsOpenBelow() {
			return nil
		}
		ranges = append(ranges, Span{top + 1, k.High()}.String())
		if k.High() > top+1 {
			leaps++
		}
		top, isOpen = k.High(), isOpen && k.IsOpenBelow()
	}
	isWholeDie := top == d.High || d.Text == "" && slices.Contains([]int{20, 100, 1000}, top)
	// A few gaps are more likely mistakes, and a first and a last face alone may be the only ones that matter.
	isSparse := 2*len(rolls) <= top-bottom && 2*leaps > len(rolls)
	if !isWholeDie || !isSparse && !isOpen {
		return nil
	}
	return ranges
}

// UpperBoundsNote says that UpperBounds has been used.
const UpperBoundsNote = "each roll is taken as the top of a range that starts after the row above"
