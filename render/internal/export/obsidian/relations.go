package obsidian

import (
	"slices"

	"github.com/delvepress/delvepress/render/internal/book"
)

// relation is a link at the foot of a note, under the label of its key.
type relation struct {
	key string
	to  *note
}

// The keys of relations, in the order of their lines.
const (
	foundIn     = "vault-found-in"
	belongsTo   = "vault-belongs-to"
	hasMonsters = "vault-has-monsters"
)

// relate joins what the book leaves a reader to look up: where each is found, whose they are, and their monsters' rules.
func (v *binder) relate() {
	v.related = map[string][]relation{}
	join := func(from, key, to string) {
		if r := (relation{key, v.byLink[to]}); r.to != nil && !slices.Contains(v.related[from], r) {
			v.related[from] = append(v.related[from], r)
		}
	}
	for _, held := range holdings(v.module) {
		for _, group := range held.Monsters {
			join(held.at, hasMonsters, monsterAnchor(group.ID))
			join(monsterAnchor(group.ID), foundIn, held.at)
		}
	}
	for _, f := range v.module.Factions {
		join(factionAnchor(f.Name), hasMonsters, monsterAnchor(f.Monster))
	}
	for i := 0; v.module.Region != nil && i < len(v.module.Region.Hexes); i++ {
		if site := v.module.Region.Hexes[i].Site; site != nil && site.Plan != nil {
			for _, building := range site.Plan.Keyed {
				for _, name := range building.People {
					join(personAnchor(name), foundIn, book.BuildingAnchor(building))
				}
			}
		}
	}
	for _, p := range people(v.module) {
		join(personAnchor(p.Name), foundIn, p.At)
		join(personAnchor(p.Name), belongsTo, factionAnchor(p.Faction))
	}
}

// links lists a note's relations of one key.
func (v *binder) links(n *note, key string) (spans []book.Span) {
	for _, r := range v.related[n.anchor] {
		if r.key != key {
			continue
		}
		if spans != nil {
			spans = append(spans, book.Span{Text: v.Say("comma")})
		}
		spans = append(spans, book.Span{Text: r.to.title, Link: r.to.anchor})
	}
	return spans
}

func (v *binder) relations(n *note) (paras []book.Para) {
	for _, key := range []string{foundIn, belongsTo, hasMonsters} {
		if links := v.links(n, key); links != nil {
			lead := book.Span{Text: v.Say("label", "label", v.Say(key)) + " ", Emphasis: book.Italic}
			paras = append(paras, book.Para{Spans: append([]book.Span{lead}, links...)})
		}
	}
	return paras
}

func (v *binder) listedWithPlace(n *note) book.Para {
	p := listed(n)
	if places := v.links(n, foundIn); places != nil {
		p.Spans = slices.Concat(p.Spans, []book.Span{{Text: " ("}}, places, []book.Span{{Text: ")"}})
	}
	return p
}
