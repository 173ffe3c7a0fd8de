package chapters

import (
	"cmp"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/book"
)

// orderedParty is the cover's line for the referee's own party, which gains a level for each of the first dungeon's but the top.
func (e editor) orderedParty() string {
	recipe := e.module.Recipe
	count, low := strconv.Itoa(recipe.PartySize()), recipe.PartyLevel()
	if len(e.module.Leading()) == 0 || len(e.module.Leading()[0].Levels) == 1 {
		return e.Say("cover-party-level", "count", count, "low", strconv.Itoa(low))
	}
	high := low + len(e.module.Leading()[0].Levels) - 1
	return e.Say("cover-party-levels", "count", count, "low", strconv.Itoa(low), "high", strconv.Itoa(high))
}

// hookPlace is where a hook leads. One of the referee's that does not say belongs where the adventure starts.
func (e editor) hookPlace(hook adventure.Hook) string {
	if e.module.Region != nil {
		return cmp.Or(hook.About, e.module.Region.Home)
	}
	if hook.About == "" && len(e.module.Leading()) > 0 {
		return routes.Keyed(e.module.Leading()[0].Levels...)[0].ID
	}
	return hook.About
}

func (e editor) hookText(hook adventure.Hook) string {
	if hook.About == "" {
		return hook.Text
	}
	return book.Sentences(hook.Text, e.Say("about", "room", roomid.Ref(hook.About)))
}

// dungeonsExtent gives the size of each dungeon if they are all alike, and otherwise that of them all.
func (e editor) dungeonsExtent() string {
	all := e.module.Leading()
	if all[0].IsSite() {
		return e.Count("cover-lair", len(all[0].Levels[0].Rooms))
	}
	first := e.extent(all[0])
	line, size := "cover-dungeons", first
	var together adventure.Dungeon
	for _, d := range all {
		together.Levels = append(together.Levels, d.Levels...)
		if e.extent(d) != first {
			line, size = "cover-dungeons-in-all", ""
		}
	}
	return e.Say(line, "count", strconv.Itoa(len(all)), "size", cmp.Or(size, e.extent(&together)))
}
