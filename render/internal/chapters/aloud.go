package chapters

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// firstSight is the sentence that opens a room with someone in plain view. It names nobody and tells no allegiance, and
// of what they are doing stops short of their reasons. untold is the activity, unless
// that has now been said in full.
func (e editor) firstSight(room *adventure.Room) (sight, untold string) {
	switch {
	case len(room.Monsters) == 0:
		return e.loners(room), ""
	case e.isConcealed(room):
		return "", room.Activity
	}
	who, count := e.asSeen(room)
	doing, more := e.visiblePart(room.Activity)
	if doing == "" || e.mentions(doing, "sight-private") || e.passesForHuman(room.Monsters[0]) {
		return labels.Capital(e.Say("sight-idle", "count", e.Number(count), "who", who)), room.Activity
	}
	sight = labels.Capital(e.Say("sight", "count", e.Number(count), "who", who, "doing", doing))
	if more {
		return sight, room.Activity
	}
	return sight, ""
}

// visiblePart is an activity as far as the first clause that tells what cannot be seen, if there is one.
func (e editor) visiblePart(activity string) (doing string, more bool) {
	doing = activity
	for opening := range strings.SplitSeq(e.Say("sight-reasons"), "|") {
		doing, _, _ = strings.Cut(doing, e.Say("comma")+opening)
	}
	return doing, doing != activity
}

// loners announces those who have a room to themselves, unless they are hiding.
func (e editor) loners(room *adventure.Room) string {
	seen := slices.DeleteFunc(slices.Clone(e.module.People), func(p adventure.Person) bool {
		who, _, _ := strings.Cut(p.Text, ". ") // the rest may tell of hidden things
		return p.At != room.ID || e.mentions(who, "sight-hiding")
	})
	if len(seen) == 0 {
		return ""
	}
	return e.Count("sight-loners", len(seen))
}

// isConcealed reports whether a room's monsters are hiding, or are of a kind that passes for part of the room.
func (e editor) isConcealed(room *adventure.Room) bool {
	return e.mentions(room.Activity, "sight-hiding") || e.mentions(room.Monsters[0].ID, "sight-unseen")
}

// asSeen is the main body as it looks from the way in.
func (e editor) asSeen(room *adventure.Room) (who string, count int) {
	main := e.inRoom(room).Monsters[0]
	isImpostor := e.Plot != nil && e.Plot.Kind == "impostor" && e.Plot.Villain.At == room.ID
	if main.Class != "" && main.Called == "" {
		main.Count = 0
		for _, group := range room.Monsters {
			if group.Class != "" {
				main.Count += group.Count
			}
		}
	}
	if isImpostor || main.Class != "" || main.Name == main.Called || e.passesForHuman(main) {
		return e.Count("sight-strangers", main.Count), main.Count
	}
	return e.Several(main.Noun, main.Count), main.Count
}

// passesForHuman is true of those whom the players must find out for themselves, and whose doings would give them away.
func (e editor) passesForHuman(group adventure.Group) bool {
	return e.mentions(group.ID, "sight-disguised")
}

// mentions reports whether some word of a text begins as one of a label's phrases does. A full stop marks the text's end.
func (e editor) mentions(text, label string) bool {
	text = " " + strings.NewReplacer("-", " ", "’", " ").Replace(text) + "."
	return slices.ContainsFunc(strings.Split(e.Say(label), "|"), func(phrase string) bool { return strings.Contains(text, " "+phrase) })
}
