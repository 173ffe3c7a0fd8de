package vault

import (
	"cmp"
	"slices"
	"strings"
)

// passage is some of the referee's lines. They stand after the line of gen's at last, and in place of any from first to
// there. Those before every line of gen's have a last of -1.
type passage struct {
	first, last int
	lines       []line
}

// merged is a fresh note with what the referee has done to the present one. A passage keeps its place if the lines
// that it follows or replaces are still there, and otherwise goes to the end. A line that they deleted stays so.
func merged(present note, written record, fresh note) note {
	base := strings.Fields(written.Parts)
	kept, passages := differences(present.lines, base)
	origins := align(hashes(fresh.lines), base)
	stays := map[int]bool{-1: true}
	for _, from := range origins {
		stays[from] = true
	}
	placed := map[int][]line{}
	var displaced []line
	for _, p := range passages {
		switch {
		case stays[p.first] && stays[p.last] && p.last < len(base)-1:
			placed[p.last] = p.lines
		case p.last == len(base)-1 && displaced == nil:
			displaced = p.lines
		default:
			displaced = append(displaced, apart(p.lines)...)
		}
	}
	lines, followsOwn, gap := slices.Clone(placed[-1]), placed[-1] != nil, ""
	for i, l := range fresh.lines {
		from := origins[i]
		gap = cmp.Or(gap, l.gap) // a deleted line leaves its gap to the next
		if was, isKept := kept[from]; isKept || from < 0 {
			if isKept && followsOwn {
				gap = was.gap
			}
			lines, followsOwn, gap = append(lines, line{gap, l.text}), false, ""
		}
		if from >= 0 && placed[from] != nil {
			lines, followsOwn, gap = append(lines, placed[from]...), true, ""
		}
	}
	return note{withProperties(fresh.properties, present.own(written).properties), append(lines, displaced...)}
}

// differences returns those of gen's lines that a note still has, by their place in the base, and the referee's passages.
func differences(lines []line, base []string) (kept map[int]line, passages []passage) {
	kept = map[int]line{}
	var own []line
	previous := -1
	end := func(next int) {
		if own != nil {
			passages, own = append(passages, passage{min(previous+1, next-1), next - 1, own}), nil
		}
		previous = next
	}
	for i, from := range align(hashes(lines), base) {
		if from < 0 {
			own = append(own, lines[i])
			continue
		}
		kept[from] = lines[i]
		end(from)
	}
	end(len(base))
	return kept, passages
}

// apart gives some lines a blank one before them.
func apart(lines []line) []line {
	lines = slices.Clone(lines)
	if len(lines) > 0 {
		lines[0].gap = cmp.Or(lines[0].gap, "\n")
	}
	return lines
}

// withProperties lets each of the referee's take the place of gen's of the same key.
func withProperties(fresh, own []property) []property {
	fresh = slices.DeleteFunc(slices.Clone(fresh), func(p property) bool {
		return slices.ContainsFunc(own, func(o property) bool { return o.key() == p.key() })
	})
	return append(fresh, own...)
}

// joined adds, at the end, what the referee wrote in a second note on the same subject. A run that was cut short may have
// brought it already.
func (n note) joined(own note) note {
	var lines []line
	for _, p := range own.properties {
		switch i := slices.IndexFunc(n.properties, func(o property) bool { return o.key() == p.key() }); {
		case i < 0:
			n.properties = append(n.properties, p)
		case n.properties[i].hash() != p.hash(): // a key cannot stand twice
			lines = append(lines, parseNote([]byte(p)).lines...)
		}
	}
	lines = append(lines, own.lines...)
	if slices.Contains(align(hashes(lines), hashes(n.lines)), -1) {
		n.lines = append(n.lines, apart(lines)...)
	}
	return n
}

// retired is gen's part of a note whose subject has gone: what it said last, under a notice, without dead links.
func retired(present note, written record, notice string, exists func(target string) bool) (last note) {
	kept, _ := differences(present.lines, strings.Fields(written.Parts))
	for _, p := range present.properties {
		if strings.Contains(written.Properties, p.hash()) {
			last.properties = append(last.properties, p)
		}
	}
	for from := range strings.Fields(written.Parts) {
		if l, isKept := kept[from]; isKept {
			l.text = unlinked(l.text, exists)
			last.lines = append(last.lines, l)
		}
	}
	if !slices.ContainsFunc(last.lines, func(l line) bool { return l.text == notice }) {
		last.lines = append([]line{{"", notice}}, apart(last.lines)...)
	}
	return parseNote(last.text()) // which drops any line that was only a picture
}
