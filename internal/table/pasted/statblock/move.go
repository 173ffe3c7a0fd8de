package statblock

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/lazyregexp"
)

// Rate is one way of moving.
type Rate struct {
	Feet int    // a turn, in the dungeon
	Mode string // flying, swimming or the like; nothing for walking
}

var (
	rateForm = lazyregexp.New(`(\d{1,4}(?:[.,]\d\b)?) ?("|'|ft\b|feet|m\b|mètres)?\.?( ?\( ?\d[^)]*\))?`)
)

// A book that gives inches has none above mostInches for walking, and one that gives feet a turn seldom has less.
const mostInches = 29

// readMove reads 120' (40'), 12", 36 m (12 m), 9/18 and "60', fly 180'". Under bare figures, the first shows the unit.
func (f *Figures) readMove(text string) bool {
	found := rateForm.FindAllStringSubmatchIndex(text, 4)
	scale := 0
	for i, at := range found {
		part := func(n int) string {
			if at[2*n] < 0 {
				return ""
			}
			return text[at[2*n]:at[2*n+1]]
		}
		whole, tenth, _ := strings.Cut(strings.ReplaceAll(part(1), ",", "."), ".")
		if part(2) != "" || scale == 0 {
			scale = f.scaleOf(atoi(whole), part(2), atoi(firstFigure.FindString(part(3))), text, scale)
		}
		from, to := 0, len(text)
		if i > 0 {
			from = found[i-1][1]
		}
		if i+1 < len(found) {
			to = found[i+1][0]
		}
		rate := Rate{Feet: ((atoi(whole)*10+atoi(tenth))*scale + 1500) / 3000}
		rate.Mode = modeAround(text[from:at[0]], text[at[1]:to], i+1 == len(found))
		f.Move = append(f.Move, rate)
	}
	if found == nil && (nothing.MatchString(text) || text == "immobile") {
		f.Move = []Rate{{}}
	}
	return f.Move != nil
}

// scaleOf returns three hundred times the feet a turn that one of a unit stands for.
func (f *Figures) scaleOf(n int, unit string, inBrackets int, text string, earlier int) int {
	const foot, metre = 300, 1000
	hasRound := inBrackets > 0
	switch {
	case unit == `"`, unit == "" && !hasRound && n <= mostInches:
		return 10 * foot
	case unit == "" && n%9 == 0 && n%10 != 0 && n < 100: // 36 m is 120'
		f.doubt(Move, `the move %q is taken as metres a turn; write it like 36 m (12 m) to be sure`, text)
		return metre
	case unit == "":
		return foot
	}
	scale := foot
	if strings.HasPrefix(unit, "m") {
		scale = metre
	}
	switch {
	case earlier == 3*scale:
		return earlier
	case earlier == 0 && n > 0 && (!hasRound && n*scale < 60*foot || hasRound && 4*inBrackets <= n && n*scale <= 80*foot): // or a turning circle
		f.doubt(Move, `the move %q is taken as a round's, and so a third of a turn's; write it like 120' (40') to be sure`, text)
		return 3 * scale
	}
	return scale
}

// modeAround finds the way of moving that is named just before a rate or just after it.
func modeAround(before, after string, isLast bool) string {
	if cut := strings.LastIndexAny(before, ",;/("); cut >= 0 {
		before = before[cut:]
	}
	if cut := strings.IndexAny(after, ",;/"); cut >= 0 {
		after = after[:cut]
	} else if !isLast {
		after = ""
	}
	words := strings.FieldsFunc(before+" "+after, func(c rune) bool { return strings.ContainsRune(" ,;/():.", c) })
	for _, known := range [][]string{
		{"flying", "fly", "fl", "flight", "vol", "volant"}, {"swimming", "swim", "sw", "nage", "nageant"}, {"gliding", "glide"}, {"webs", "web", "wb"},
		{"burrowing", "burrow", "br"}, {"climbing", "climb", "cl"},
	} {
		if slices.ContainsFunc(words, func(word string) bool { return slices.Contains(known, word) }) {
			return known[0]
		}
	}
	return ""
}
