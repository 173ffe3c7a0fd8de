package change

import (
	"fmt"

	"github.com/delvepress/delvepress/adventure"
)

// extension returns the kind of change that adds what is asked for.
func extension(asked adventure.Extend) (kind, error) {
	if asked.AddsLand() {
		return moreLand(asked), nil
	}
	return nil, fmt.Errorf("cannot %s", adventure.Change{Extend: &asked})
}
