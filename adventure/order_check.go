package adventure

import (
	"slices"
	"strings"
)

// checkWithout also takes "orc, giant rat" as one item, which is how a flag is typed. The generator knows the monsters.
func (r *Recipe) checkWithout() error {
	var names []string
	for name := range strings.SplitSeq(strings.Join(r.Without, ","), ",") {
		if err := shortText(&name, "without"); err != nil {
			return err
		}
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	r.Without = names
	return nil
}
