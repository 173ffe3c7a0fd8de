package creature

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/table/pasted/encounter"
	"github.com/delvepress/delvepress/internal/table/pasted/statblock"
)

// Names finds the monsters of some tables by what they are called.
type Names struct {
	ids   []string
	kinds map[string]Kind
	rows  sync.Map // what each text has been read as, since a table's rows are gone through for every room
}

// NewNames indexes the monsters as they are now: by their ids, and the singular and plural names of them and their forms.
func NewNames(r table.Roller) *Names {
	n := &Names{ids: r.Table("monsters").Keys(), kinds: map[string]Kind{}}
	add := func(kind Kind, names ...string) {
		for _, name := range names {
			if _, taken := n.kinds[spelt(name)]; !taken && name != "" {
				n.kinds[spelt(name)] = kind
			}
		}
	}
	for _, id := range n.ids {
		noun := wordsOf(r, id).Named.Noun
		add(Kind{ID: id}, id, noun.Name, noun.Plural)
	}
	for _, id := range n.ids {
		for _, form := range monsterOf(r, id).formIDs() {
			noun := wordsOf(r, id).Forms[form].Noun
			add(Kind{ID: id, form: form}, noun.Name, noun.Plural)
			n.kinds[id+"/"+form] = Kind{ID: id, form: form}
		}
	}
	return n
}

func namesOf(r table.Roller) *Names { return table.Memo(r, NewNames) }

func spelt(name string) string { return spelling.Of(strings.ReplaceAll(name, "’", "'")) }

// Find knows a monster in any language, and as an index has it: "Rats, giant", "Lizard, Gecko" or "Snake, Cobra".
func (n *Names) Find(name string) (Kind, bool) {
	family, sort, isIndexed := strings.Cut(name, ",")
	if kind, found := n.spelt(name); found || !isIndexed {
		return kind, found
	}
	for _, whole := range []string{sort + " " + family, family + " " + sort} {
		if kind, found := n.spelt(whole); found {
			return kind, true
		}
	}
	if _, isMonster := n.spelt(family); isMonster || !encounter.IsFamily(family) {
		return Kind{}, false
	}
	if kind, found := n.spelt(sort); found {
		return kind, true
	}
	last := "-" + spelt(statblock.Singular(sort, false))
	ending := slices.DeleteFunc(slices.Clone(n.ids), func(id string) bool { return !strings.HasSuffix(id, last) })
	if len(ending) != 1 {
		return Kind{}, false
	}
	return Kind{ID: ending[0]}, true
}

func (n *Names) spelt(name string) (Kind, bool) {
	spellings := []string{spelt(name), spelt(statblock.Singular(name, false)), spelt(statblock.Singular(name, true))}
	for _, wanted := range spellings {
		if kind, found := n.kinds[wanted]; found {
			return kind, true
		}
	}
	for _, kind := range otherNames()[spelling.Of(strings.ReplaceAll(name, "'", "’"))] {
		if _, hasForm := n.kinds[kind.ID+"/"+kind.form]; slices.Contains(n.ids, kind.ID) && (kind.form == "" || hasForm) {
			return kind, true
		}
	}
	return Kind{}, false
}

// IsWhole reports whether a kind is a monster, and not just one of its forms.
func (k Kind) IsWhole() bool { return k.form == "" }

// read takes apart a row of a referee's encounter table.
func (n *Names) read(text string) encounter.Row {
	if row, found := n.rows.Load(text); found {
		return row.(encounter.Row)
	}
	row := encounter.Read(text, func(name string) bool {
		_, found := n.Find(name)
		return found
	})
	n.rows.Store(text, row)
	return row
}

// Named finds a monster by its id, or by the singular or plural name of it or of one of its forms, in any language.
func Named(r table.Roller, name string) (Kind, error) {
	if r.Table("monsters").Entry(name) != nil {
		return Kind{ID: name}, nil
	}
	if kind, found := namesOf(r).Find(name); found {
		return kind, nil
	}
	return Kind{}, suggest.Unknown("monster", name, namesOf(r).ids)
}

// noFigures says that a name in a referee's table is no monster's, and what would mend that.
func noFigures(r table.Roller, name string) error {
	remedy := fmt.Sprintf("give it some, like \"%.40s: AC 7, HD 2\"", name)
	if nearest, found := suggest.Nearest(name, namesOf(r).ids); found {
		remedy = fmt.Sprintf("did you mean %q?", nearest)
	}
	return fmt.Errorf("unknown monster %q is keyed by name, with no figures; %s", name, remedy)
}
