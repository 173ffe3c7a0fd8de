package jsondoc

import (
	"slices"

	"github.com/tidwall/gjson"
)

// identity returns what makes an object the thing that it is, while the rest of it changes.
func identity(object gjson.Result) string {
	for _, keys := range [][]string{{"id"}, {"name"}, {"title"}, {"monster", "from"}, {"to", "from"}, {"text"}, {"at"}, {"value", "where"}} {
		if object.Get(keys[0]).Exists() {
			text := ""
			for _, key := range keys {
				text += object.Get(key).Raw + ","
			}
			return text
		}
	}
	return ""
}

// isReplaced reports whether a member is now another thing, as a room's trap may be. Most are just parts of their holder.
func isReplaced(key string, old, now gjson.Result) bool {
	return slices.Contains([]string{"trap", "hoard", "carried", "site"}, key) && identity(old) != identity(now)
}

// follow returns the new index of each old item that remains. Those that are unchanged have the first claim.
func follow(old, now []gjson.Result) map[int]int {
	places, claimed := map[int]int{}, map[int]bool{}
	whole := func(item gjson.Result) string { return item.Raw }
	for _, likeness := range []func(gjson.Result) string{whole, identity} {
		free := map[string][]int{}
		for i, item := range now {
			if !claimed[i] {
				like := likeness(item)
				free[like] = append(free[like], i)
			}
		}
		for i, item := range old {
			if _, found := places[i]; found {
				continue
			}
			if like := likeness(item); len(free[like]) > 0 {
				places[i] = free[like][0]
				claimed[places[i]] = true
				free[like] = free[like][1:]
			}
		}
	}
	return places
}
