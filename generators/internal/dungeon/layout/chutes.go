package layout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
)

// FreeChutes leaves no lock on the way back from the foot of a chute to its top, since the key may lie beyond it.
func FreeChutes(m *routes.Map) {
	for _, chute := range m.Links {
		if !chute.OneWay || m.Level(chute.To).Imported || m.WayBack(chute.From)[chute.To] > 0 {
			continue
		}
		climbable := func(link *adventure.Link) bool { return !link.OneWay && link.Kind != adventure.Secret }
		steps := m.Steps(chute.From, climbable)
		for at := chute.To; steps[at] > 0; {
			ways := m.Ways(at)
			nearer := ways[slices.IndexFunc(ways, func(link *adventure.Link) bool {
				away, reached := steps[routes.Beyond(link, at)]
				return climbable(link) && reached && away < steps[at]
			})]
			if nearer.Kind == adventure.Locked {
				nearer.Kind = adventure.Stuck
			}
			at = routes.Beyond(nearer, at)
		}
	}
}
