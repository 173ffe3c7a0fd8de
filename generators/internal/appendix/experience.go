package appendix

import "github.com/delvepress/delvepress/internal/table"

// Experience returns the points that bring one of a calling to a level. Past its table, each level costs as the last did.
func Experience(r table.Roller, id string, level int) int {
	xp := table.Lookup[calling](r, "callings", id).XP
	last := len(xp) - 1
	switch {
	case last < 1:
		return 0
	case level-1 <= last:
		return xp[max(level-1, 0)]
	}
	return xp[last] + (level-1-last)*(xp[last]-xp[last-1])
}
