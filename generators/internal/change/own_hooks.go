package change

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
)

// shelterOwnHooks takes the recipe's own hooks out of the way of all mending, until restore is called.
func shelterOwnHooks(m *adventure.Module) (restore func()) {
	isOwn := func(hook adventure.Hook) bool { return hook.Topic == adventure.OwnTopic }
	own := slices.DeleteFunc(slices.Clone(m.Hooks), func(hook adventure.Hook) bool { return !isOwn(hook) })
	m.Hooks = slices.DeleteFunc(m.Hooks, isOwn)
	return func() { m.Hooks = slices.Insert(m.Hooks, 0, own...) }
}
