package sitemap

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/sitemap/plans"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// choice is a row of "site-plans".
type choice struct {
	Plan plans.Kind
	// Kept is for a lair whose owners keep it in repair.
	Kept bool
}

// briefFor takes the first row of "site-plans" that suits what the entry says and who lives there.
func (s *survey) briefFor() plans.Brief {
	r := s.r.At("choice")
	brief := plans.Brief{Realm: s.Realm, Buildings: s.Buildings, Shape: cmp.Or(s.meanings("site-shapes")...)}
	f := table.Knowing(s.Realm, s.Terrain, string(s.Kind), "like-"+s.likeness())
	if s.Terrain == "water" { // where only the referee puts a site
		brief.Realm = "sea"
		f.Note("sea", true)
	}
	f.Note("ruinous", s.Symbol == "ruin")
	if len(s.Monsters) > 0 {
		main := s.Monsters[0].ID
		habits := creature.Habits(r, main)
		f = f.With(append(habits.Adds, creature.Nature(r, main))...)
		brief.Hands, brief.Swimmers = creature.HasHands(r, main), f.Has("flooded") && s.Kind == adventure.LairSite
		brief.Devout = s.Monsters[0].Name == creature.ClassNoun(r, "cleric").Name
		f.Note("hands", brief.Hands)
	}
	for _, g := range s.Monsters {
		brief.Squares += creature.Squares(r, g, g.Count)
		brief.Beasts = brief.Beasts || s.isBeast(g)
	}
	if body := s.mainBody(); body >= 0 {
		brief.Largest = creature.Squares(r, s.Monsters[body], 1)
	}
	f.Note("crowd", brief.Squares >= table.Lookup[int](r, "site-rules", "crowd"))
	for _, row := range r.Table("site-plans").Rows {
		if f.Allow(row.Tags()) {
			chosen := table.Read[choice](r, row)
			brief.Kind, brief.Ruined = chosen.Plan, !chosen.Kept
			break
		}
	}
	brief.Razed = s.exception().Razed
	if brief.Kind == plans.Castle && brief.Buildings == nil {
		for _, structure := range r.Table("site-old-castle").Keys() {
			count := table.Lookup[dice.Expr](r, "site-old-castle", structure).Roll(r.Stream)
			brief.Buildings = append(brief.Buildings, adventure.Building{ID: structure, Count: count})
		}
	}
	return brief
}

// isBeast reports whether a group is monsters that are kept by others.
func (s *survey) isBeast(g adventure.Group) bool {
	return g.Class == "" && g.ID != s.Monsters[s.mainBody()].ID
}

// likeness is what the site looks like: by its symbol on the hex map, if that is clear, and otherwise by the first
// telling word of its entry. A lair's name is a warning, and says nothing of that.
func (s *survey) likeness() string {
	if like := s.exception().Like; like != "" {
		return like
	}
	if row := s.r.Table("site-symbols").Entry(string(s.Symbol)); row != nil {
		return row.Text()
	}
	return s.toldLike()
}

// exception is a row of "site-exceptions".
type exception struct {
	Name, Like string
	Razed      bool
}

// exception is empty for most.
func (s *survey) exception() exception {
	for _, e := range table.Rows[exception](s.r, "site-exceptions") {
		if e.Name == s.Name && s.Kind == adventure.RuinSite {
			return e
		}
	}
	return exception{}
}

// toldLike goes by the words. If the map shows a building, only those for a building count.
func (s *survey) toldLike() string {
	isBuilding := s.Symbol == "ruin" || s.Symbol == "house"
	for _, like := range s.meanings("site-words") {
		if !isBuilding || slices.Contains([]string{"house", "court", "arena", "works"}, like) {
			return like
		}
	}
	if isBuilding {
		return "house"
	}
	return "nothing"
}

// meanings returns, in their order, what the entry's words stand for in a table that lists words by their meaning.
func (s *survey) meanings(name string) (found []string) {
	meanings := map[string]string{}
	for _, row := range s.r.Table(name).Rows {
		for word := range strings.FieldsSeq(row.Text()) {
			meanings[word] = row.Key
		}
	}
	words := s.Description
	if s.Kind != adventure.LairSite {
		words = s.Name + " " + words
	}
	for word := range strings.FieldsFuncSeq(strings.ToLower(words), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if meaning := cmp.Or(meanings[word], meanings[strings.TrimRight(word, "sx")]); meaning != "" {
			found = append(found, meaning)
		}
	}
	return found
}
