package obsidian

import (
	"slices"
	"strings"
	"unicode"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
)

func personAnchor(name string) string  { return "person " + name }
func factionAnchor(name string) string { return "faction " + name }
func monsterAnchor(id string) string   { return "monster-" + id }

// holding is who is met in a room or a hex.
type holding struct {
	at string
	adventure.Encounter
}

func holdings(m *adventure.Module) (all []holding) {
	for _, d := range m.Dungeons {
		for _, room := range routes.Keyed(d.Levels...) {
			all = append(all, holding{room.ID, room.Encounter})
		}
	}
	for i := 0; m.Region != nil && i < len(m.Region.Hexes); i++ {
		if h := m.Region.Hexes[i]; h.Site != nil {
			all = append(all, holding{h.ID, h.Site.Encounter})
		}
	}
	return all
}

// people is everyone who has a name and a place. One may come twice.
func people(m *adventure.Module) (all []adventure.Person) {
	for _, d := range m.Dungeons {
		if d.Plot != nil && !d.Plot.Ended {
			all = append(all, adventure.Person{Name: d.Plot.Villain.Name, At: d.Plot.Villain.At})
		}
	}
	all = append(all, m.People...)
	for _, held := range holdings(m) {
		for _, group := range held.Monsters {
			all = append(all, adventure.Person{Name: group.Called, At: held.at})
		}
	}
	for i := 0; m.Region != nil && i < len(m.Region.Town.Retainers); i++ {
		all = append(all, adventure.Person{Name: m.Region.Town.Retainers[i].Name, At: m.Region.Home})
	}
	return slices.DeleteFunc(all, func(p adventure.Person) bool { return p.Name == "" })
}

// addCast gives each faction and person a note, of the passages that the book leads with their name.
func (v *binder) addCast(b book.Book) {
	passages := passagesOf(b)
	add := func(k kind, name, anchor string, entries []book.Entry) {
		if v.byLink[anchor] == nil && entries != nil {
			title := labels.Capital(name)
			v.add(&note{kind: k, anchor: anchor, subject: string(k) + " " + v.firstName(name), title: title, entries: entries}, title)
			v.names.add(withoutArticle(name), anchor)
		}
	}
	for _, f := range v.module.Factions {
		if all := passages[leadOf(f.Name)]; all != nil { // of which the others are summaries
			fullest := slices.MaxFunc(all, func(a, b book.Entry) int { return len(a.Paras) - len(b.Paras) })
			add(aFaction, f.Name, factionAnchor(f.Name), []book.Entry{fullest})
		}
	}
	for _, p := range people(v.module) {
		add(aPerson, p.Name, personAnchor(p.Name), passages[leadOf(p.Name)])
	}
	for _, m := range v.module.Bestiary {
		for _, text := range []string{m.Name, m.Plural} {
			v.beasts.add(text, monsterAnchor(m.ID))
			v.beasts.add(labels.Capital(text), monsterAnchor(m.ID))
		}
	}
}

// firstName takes back every rename, so that a note is known for the same one whichever way the history is run.
func (v *binder) firstName(name string) string {
	for _, change := range slices.Backward(v.module.Recipe.Changes) {
		if r := change.Rename; r != nil && r.To == name {
			name = r.From
		} else if r != nil { // a band may be named for its chief
			within := finder{}
			within.add(r.To, "")
			if n, at := within.next(name); at >= 0 {
				name = name[:at] + r.From + name[at+len(n.text):]
			}
		}
	}
	return name
}

// withoutArticle is a name as any sentence has it, whatever goes before: "Red Ladle".
func withoutArticle(name string) string {
	return name[max(strings.IndexFunc(name, unicode.IsUpper), 0):]
}

func leadOf(text string) string { return labels.Capital(strings.TrimRight(text, ": \u00a0")) }

// passagesOf files the book's passages by their words in bold. One that opens an entry of its own has the whole entry.
func passagesOf(b book.Book) map[string][]book.Entry {
	passages := map[string][]book.Entry{}
	for _, chapter := range b.Chapters {
		for _, entry := range chapter.All() {
			for i, p := range entry.Paras {
				for _, span := range p.Spans {
					if lead := leadOf(span.Text); span.Emphasis == book.Bold && span.Link == "" {
						passages[lead] = append(passages[lead], book.Entry{Paras: passageAt(entry, i)})
					}
				}
			}
		}
	}
	return passages
}

// passageAt is a paragraph with the figures that follow it, or a row with its table's head and its own notes.
func passageAt(entry book.Entry, i int) []book.Para {
	paras, end := entry.Paras, i+1
	for end < len(paras) && (paras[end].Kind == book.Stats || paras[end].Kind == book.Under) {
		end++
	}
	switch p := paras[i]; {
	case p.Kind == book.Row:
		head := i
		for head > 0 && (paras[head-1].Kind == book.Row || paras[head-1].Kind == book.Under) {
			head--
		}
		if head < i && book.IsHeadingRow(paras[head]) {
			return slices.Concat(paras[head:head+1], paras[i:end])
		}
		return paras[i:end]
	case i == 0 && entry.Anchor == "" && !slices.ContainsFunc(paras[1:], func(p book.Para) bool { return p.Kind == book.Body }):
		end = len(paras)
	}
	return append([]book.Para{{Spans: paras[i].Spans}}, paras[i+1:end]...)
}
