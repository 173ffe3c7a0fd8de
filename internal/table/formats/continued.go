package formats

import (
	"cmp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/table/formats/notation"
)

var continuedMark = lazyregexp.New(`(?i)[\s,:(–—-]*\b(?:cont(?:inued|'d|’d|d)?\.?|suite|part \d|ii)\)?$`)

// rolledSheet is what is needed to carry on the last table, as after a break in a page.
type rolledSheet struct {
	count  int // of the reader's sheets, when it was the last
	keys   []notation.Key
	stated notation.Die
}

// mayCarryOn reports whether a grid's rolls are above the last sheet's, on a die that has more to give.
func (r *reader) mayCarryOn(g *grid) bool {
	if r.last.count == 0 || r.last.count != len(r.sheets) || len(g.keys) == 0 {
		return false
	}
	end, die := r.last.keys[len(r.last.keys)-1], r.last.stated
	return end.Units == nil && g.keys[0].Low() > end.High() && (g.stated.Text == "" || g.stated == die) && (die.Text == "" || end.High() < die.High)
}

// carryOn joins a sheet to the last if its rolls take up where that one's stop, and reports whether it did.
func (r *reader) carryOn(s Sheet, g *grid) bool {
	if !r.mayCarryOn(g) {
		return false
	}
	last := &r.sheets[len(r.sheets)-1]
	title := continuedMark.ReplaceAllString(s.Name, "")
	isHeadedAlike := len(s.Headings) == len(last.Headings) && (cmp.Or(s.Headings...) == "" || slices.EqualFunc(s.Headings, last.Headings,
		func(a, b string) bool { return strings.EqualFold(continuedMark.ReplaceAllString(a, ""), b) }))
	if !isHeadedAlike || title != "" && !strings.EqualFold(title, continuedMark.ReplaceAllString(last.Name, "")) ||
		!g.keys[0].Follows(r.last.keys[len(r.last.keys)-1]) {
		return false
	}
	r.last.keys = append(r.last.keys, g.keys...)
	last.Rows = append(last.Rows, s.Rows...)
	last.Aliases = append(last.Aliases, s.Aliases...)
	last.ForRolling = last.ForRolling || s.ForRolling
	last.Notes = slices.DeleteFunc(append(last.Notes, s.Notes...), func(n Note) bool { return strings.HasPrefix(n.Text, noDie) })
	last.setRolls(r.last.keys, r.last.stated)
	r.cells += len(last.Rows) // the limit on cells also bounds this work
	return true
}
