package creature

import "github.com/delvepress/delvepress/internal/table"

// IsBanned reports whether the recipe has a monster appear nowhere.
func IsBanned(r table.Roller, id string) bool { return r.Order.Without[id] }

// Banned returns the monsters that some names stand for, as table.Order holds them.
func Banned(r table.Roller, names []string) (map[string]bool, error) {
	banned := map[string]bool{}
	for _, name := range names {
		kind, err := byName(r, name)
		if err != nil {
			return nil, err
		}
		banned[kind.ID] = true
	}
	return banned, nil
}
