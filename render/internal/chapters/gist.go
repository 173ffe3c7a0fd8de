package chapters

import (
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters/wording"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// Gist says in a line what a room or hex is called and what is in it, or nothing if the module has no such place.
func Gist(m *adventure.Module, id string, l *labels.Labels) string {
	w := writer{wording.Writer{Writer: book.Writer{Labels: l}}}
	for _, d := range m.Dungeons {
		for _, room := range routes.Where(routes.Keyed(d.Levels...), func(room *adventure.Room) bool { return room.ID == id }) {
			return w.gist(room.Name, room.Encounter, w.trapGist(room), room.Hoard)
		}
	}
	h := editor{module: m}.hexByID(id)
	if h == nil {
		return ""
	}
	site := h.Site
	if site == nil {
		return w.Say("gist-no-site")
	}
	name := w.Say("found-in", "name", site.Name, "list", strings.ToLower(w.Say("legend-site-"+string(site.Kind))))
	if site.Population > 0 {
		return book.Sentences(w.Say("label", "label", name), site.Description, w.Count("population", site.Population))
	}
	return w.gist(name, site.Encounter, "", site.Hoard)
}

// trapGist names a room's trap or oddity, if it has one.
func (w writer) trapGist(room *adventure.Room) string {
	if room.Trap == nil {
		return ""
	}
	label := "gist-trap"
	if menace.HasOddity(room) {
		label = "gist-oddity"
	}
	return strings.TrimSuffix(w.Say(label, "name", strings.ToLower(room.Trap.Name)), " ()")
}

// gist names the first three groups, and the worst wherever it stands.
func (w writer) gist(name string, e adventure.Encounter, trap string, h *adventure.Hoard) string {
	var things []string
	worst := menace.WorstIndex(e)
	for i, group := range e.Monsters {
		if i < 3 || i == worst {
			things = append(things, w.Who(group))
		}
	}
	if trap != "" {
		things = append(things, trap)
	}
	if !h.IsEmpty() {
		if h.Value > 0 || len(h.Items) == 0 {
			things = append(things, w.Say("gist-treasure", "value", w.Money(h.Value)))
		}
		for _, item := range h.Items {
			things = append(things, item.Name)
		}
	}
	if things == nil {
		things = []string{w.Say("gist-empty")}
	}
	return w.Say("label", "label", name) + " " + w.List(things)
}
