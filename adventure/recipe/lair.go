package recipe

import (
	"errors"

	"github.com/delvepress/delvepress/internal/yamlfile"
)

// checkLair makes a recipe that names a lair one for a dungeon alone.
func (r *Recipe) checkLair() error {
	if err := shortText(&r.Lair, "lair"); err != nil || r.Lair == "" {
		return err
	}
	if r.Kind == "hexmap" || r.Region.Realm == OtherRealm || r.Region.World != "" || r.Dungeon.Map != "" || len(r.Listed) > 0 {
		return yamlfile.Wrong(errors.New("a lair is mapped alone, on land, at sea or in the sky, with no region, list of dungeons or map of your own"), "lair")
	}
	r.Kind = "dungeon"
	return nil
}
