package change

import "github.com/delvepress/delvepress/adventure"

// extension returns the kind of change that adds what is asked for.
func extension(asked adventure.Extend) kind {
	switch {
	case asked.Level != "":
		return deepening(asked.Level)
	case asked.Dungeon != nil:
		return founding(*asked.Dungeon)
	case asked.Site != "":
		return survey(asked.Site)
	}
	return moreLand(asked)
}
