package chapters

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters/artifacts"
)

// thingsAt tells of what is sought in a room or a hex. Who seeks it is looked up, so that it is right after any change.
func (e editor) thingsAt(at string) (paras []book.Para) {
	for _, thing := range e.things[at] {
		if thing.Text == "" {
			continue
		}
		text := book.Sentences(thing.Text, book.Sentences(e.seekers(thing)...))
		if thing.Raided {
			text = book.Sentences(e.Say("thing-raided"), text)
		}
		paras = append(paras, book.Bulleted(e.Labelled(thing.Name, text)))
	}
	return append(paras, artifacts.In(e.Writer.Writer, e.module, at)...)
}

// seekers says who wants a thing, and where they are.
func (e editor) seekers(thing adventure.Thing) (all []string) {
	for _, f := range e.module.Factions {
		if f.Thing == thing.Name {
			all = append(all, e.Say("thing-sought", "name", e.seated(f, thing.At)))
		}
		if f.Token == thing.Name {
			all = append(all, e.Say("thing-token", "name", e.seated(f, thing.At)))
		}
	}
	for _, p := range e.module.People {
		if p.Thing == thing.Name {
			all = append(all, e.Say("thing-sought", "name", e.located(p.Name, p.At, thing.At)))
		}
	}
	for _, trouble := range e.module.Troubles {
		if trouble.Thing == thing.Name {
			all = append(all, e.Say("thing-sought", "name", e.located(cmp.Or(thing.By, e.Say("thing-locals")), trouble.At, thing.At)))
		}
	}
	if slices.ContainsFunc(e.module.Hooks, func(hook adventure.Hook) bool { return hook.Thing == thing.Name }) {
		all = append(all, e.Say("thing-hook", "name", e.inTown(cmp.Or(thing.By, e.Say("thing-patron")))))
	}
	if slices.ContainsFunc(e.module.Rumours, func(rumour adventure.Rumour) bool { return rumour.Thing == thing.Name }) {
		all = append(all, e.Say("thing-rumour", "name", e.inTown(cmp.Or(thing.By, e.Say("thing-gossip")))))
	}
	return all
}

// seated names a faction with its leader's room, or else its first.
func (e editor) seated(f adventure.Faction, here string) string {
	if len(f.Rooms) == 0 {
		return f.Name
	}
	return e.located(f.Name, e.seatOf(f), here)
}

// located names someone with their room, or their settlement and its hex.
// located says where someone is, unless that is the place being read.
func (e editor) located(who, at, here string) string {
	if at == here {
		return who
	}
	if h := e.hexByID(at); h != nil && h.Site != nil {
		return e.Say("thing-in-site", "name", who, "site", h.Site.Name, "room", roomid.Ref(at))
	}
	return e.Say("thing-in-room", "name", who, "room", roomid.Ref(at))
}

func (e editor) inTown(who string) string {
	if e.module.Region == nil {
		return e.Say("thing-in-town", "name", who)
	}
	return e.located(who, e.module.Region.Home, "")
}
