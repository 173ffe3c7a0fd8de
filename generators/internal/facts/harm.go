package facts

import "github.com/delvepress/delvepress/internal/table"

// Harm is a row of "trap-severity": how much things hurt at some depth. A pit's depth is in feet.
type Harm struct {
	Light, Heavy, Fall string
	Pit                int
}

// HarmAt rolls it for a dungeon level.
func HarmAt(r table.Roller, depth int) Harm {
	return table.Roll[Harm](r, table.Column("trap-severity", depth))
}

// Values are those that any row which does damage may use.
func (h Harm) Values() table.Values { return table.Values{"light": h.Light, "heavy": h.Heavy} }
