package typeset

import "hash/crc32"

// The shares of a page that it may give up for a steadier break. A small map takes up most of what a key leaves.
const (
	spareOfKey  = 0.2
	spareOfText = 0.07
)

// steadyBreak returns how many lines to put on a page that could hold the most. Of the entries that start in the last
// share of it, the page ends before the one of highest rank. That is as a rule the same one when the text above grows or
// shrinks, so a change to one entry stops at the next break or two instead of running on through the chapter.
func (p paper) steadyBreak(lines []line, most int, share float64) int {
	if most == 0 || most == len(lines) || lines[most].entry == nil {
		return most
	}
	best, spare := most, share*p.text.Size().Y*float64(p.columns)
	for at := most - 1; at > 0 && heightOf(lines[at:most]) < spare; at-- {
		if lines[at].entry != nil && !lines[at-1].tied && rank(lines[at]) > rank(lines[best]) {
			best = at
		}
	}
	return best
}

// rank is arbitrary, and comes from what no change alters: an entry's id, or else its first words.
func rank(opening line) uint32 {
	name, paras := opening.entry.Anchor, opening.entry.Paras
	if name == "" && len(paras) > 0 && len(paras[0].Spans) > 0 {
		name = paras[0].Spans[0].Text
	}
	return crc32.ChecksumIEEE([]byte(name))
}
