package battle

import (
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/table"
)

// The traits that mean something here. The tables may name any others.
const (
	mounted = "mounted"
	flying  = "flying"
	spells  = "spells"
	immune  = "immune"
	engines = "engines"
	fast    = "fast"
)

// arms is a row of "battle-troops" or "battle-arms".
type arms struct {
	Traits, Natures, Monsters, Except []string
	Roles, Hirelings                  []string
	ExceptRoles                       []string `yaml:"except-roles"`
	Percent                           int
	Characters                        bool
}

func allArms(r table.Roller) []arms {
	return slices.Concat(table.Rows[arms](r, "battle-troops"), table.Rows[arms](r, "battle-arms"))
}

func hasRole(r table.Roller, roles []string, noun adventure.Noun) bool {
	return noun.Name != "" && slices.ContainsFunc(roles, func(role string) bool { return creature.RoleNoun(r, role) == noun })
}

func (a arms) covers(r table.Roller, g adventure.Group) bool {
	if hasRole(r, a.Roles, g.Noun) {
		return true
	}
	if g.Class != "" && !a.Characters || slices.Contains(a.Except, g.ID) || hasRole(r, a.ExceptRoles, g.Noun) {
		return false
	}
	return slices.Contains(a.Monsters, g.ID) || slices.Contains(a.Natures, natureOf(r, g.ID))
}

func (a arms) hires(r table.Roller, h adventure.Hireling) bool {
	return slices.ContainsFunc(a.Hirelings, func(id string) bool { return creature.HirelingNoun(r, id) == h.Noun })
}

// natureOf gives none for a monster that the rules do not know.
func natureOf(r table.Roller, id string) string {
	if id != creature.Adventurer && !creature.IsKnown(r, id) {
		return ""
	}
	return creature.Nature(r, id)
}

// shares are, for each trait, a hundred times the number who have it.
type shares map[string]int

// traitsOf returns the percentage of a group that has each trait. One that is paid has its arms from the payroll alone.
func traitsOf(r table.Roller, all []arms, g adventure.Group, paid bool) shares {
	percents := shares{}
	for _, a := range all {
		if paid && a.Percent > 0 || !a.covers(r, g) {
			continue
		}
		percent := a.Percent
		if percent == 0 {
			percent = 100
		}
		for _, trait := range a.Traits {
			percents[trait] = max(percents[trait], percent)
		}
	}
	if len(g.Spells) > 0 {
		percents[spells] = 100
	}
	if strings.Contains(g.Stats.Move, flying) {
		percents[flying] = 100
	}
	if g.Class == "" && creature.MeansAgainst(r, g.ID).ID != "" {
		percents[immune] = 100
	}
	return percents
}

// pace returns the feet that a creature covers in a turn, on foot or on the wing.
func pace(s adventure.Stats, flies bool) (feet int) {
	for i, rate := range strings.Split(s.Move, "/") {
		number, _, _ := strings.Cut(rate, " ")
		if n, err := strconv.Atoi(number); err == nil && (i == 0 || flies || feet == 0) {
			feet = max(feet, n)
		}
	}
	if !s.MoveInFeet {
		feet *= 10
	}
	return feet
}

// wholeDice reads 4+1 as 4, and 1-1, 1/2 and 1hp as none. A creature with no figures counts as a soldier.
func wholeDice(hd string) int {
	rest := strings.TrimLeft(hd, "0123456789")
	dice, err := strconv.Atoi(strings.TrimSuffix(hd, rest))
	if err != nil {
		return 1
	}
	if dice == 1 && strings.IndexAny(rest, "-/h") == 0 {
		return 0
	}
	return dice
}
