package wording

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// Muster is a table of several kinds in one place. The rest of each one's figures, its rules and its gear go under its row.
func (w Writer) Muster(groups []adventure.Group) []book.Para {
	paras := []book.Para{book.RowOf(book.Quiet, "", w.Say("column-ac"), w.Say("column-hd"), w.Say("column-hp"), w.Say("column-move"), w.Say("column-thac0"))}
	for _, group := range Merged(groups) {
		name, class := w.NameOf(group)
		s := group.Stats
		hp, ac := joinNumbers(group.HP, " "), w.armourClass(s).value
		if len(group.HP) > crowd {
			hp = w.Say("hp-each", "value", averageOf(group.HP))
		}
		row := book.RowOf(book.Plain, labels.Capital(name), ac, diceOf(s.HD), hp, withSigns(w.move(s)), cmp.Or(w.thac0(s), "−"))
		row.Spans[0].Emphasis = book.Bold
		under := book.Para{Kind: book.Under, Spans: w.inLine(w.lesserFigures(s))}
		if class = strings.Trim(class, " ()"); class != "" {
			under = LedBy(w.Spans(labels.Capital(class)+w.Say("comma"), book.Plain), under)
		}
		paras = append(paras, row, w.withAbilities(under, group))
		for _, item := range w.borne(group.Items) {
			item.Kind, item.Marker = book.Under, ""
			paras = append(paras, item)
		}
	}
	return paras
}

// Merged makes one group of those that differ only in their hit points.
func Merged(groups []adventure.Group) (kinds []adventure.Group) {
	isAlike := func(a, b adventure.Group) bool {
		a.Count, a.HP, b.Count, b.HP = 0, nil, 0, nil
		return a.Called == "" && a.Items == nil && reflect.DeepEqual(a, b)
	}
	for _, group := range groups {
		i := slices.IndexFunc(kinds, func(kind adventure.Group) bool { return isAlike(kind, group) })
		if i < 0 {
			kinds = append(kinds, group)
			continue
		}
		kinds[i].Count += group.Count
		kinds[i].HP = slices.Concat(kinds[i].HP, group.HP)
	}
	return kinds
}
