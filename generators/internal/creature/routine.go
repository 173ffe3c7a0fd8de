package creature

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// routines are the sets of attacks from which a creature chooses one each round.
type routines [][]attack

// attack is one part of a routine.
type attack struct {
	With     string // an id in "attack-names"
	Times    int
	Damage   dice.Expr
	And      []string // ids in "attack-effects"
	ByWeapon string   `yaml:"by-weapon"` // what it adds to the damage of any other weapon
	Or       *attack  // what may be made in its place, with the rest of the routine
	bonus    int      // to its damage, from magic
}

func (choices routines) text(r table.Roller) string {
	if len(choices) == 0 {
		return ""
	}
	if !r.Has("attack-lines") {
		r.Fail(errors.New("these rules have no attack routines; give a monster attacks and damage"))
		return ""
	}
	r = r.At("routine") // so that wording costs the caller's stream nothing
	texts := make([]string, len(choices))
	for i, routine := range choices {
		parts := make([]string, len(routine))
		for j, a := range routine {
			parts[j] = a.text(r)
			if a.Or != nil {
				parts[j] += r.Line("attack-lines", "or", nil) + a.Or.text(r)
			}
		}
		texts[i] = strings.Join(parts, r.Line("attack-lines", "and", nil))
	}
	return strings.Join(texts, r.Line("attack-lines", "or", nil))
}

// text takes an id that the rules have no word for as a referee's own word.
func (a attack) text(r table.Roller) string {
	noun := adventure.Noun{Name: a.With}
	if !r.Lenient() || r.Table("attack-names").Entry(a.With) != nil {
		noun = table.Lookup[adventure.Noun](r, "attack-names", a.With)
	}
	name := noun.Name
	if a.Times > 1 {
		name = r.Line("attack-lines", "several", table.Values{"count": strconv.Itoa(a.Times), "name": cmp.Or(noun.Plural, name)})
	}
	var harm []string
	if a.ByWeapon != "" {
		harm = append(harm, r.Line("attack-lines", "by-weapon", table.Values{"damage": plus(a.Damage, a.bonus), "bonus": a.ByWeapon}))
	} else if !a.Damage.IsZero() {
		harm = append(harm, plus(a.Damage, a.bonus))
	}
	for _, effect := range a.And {
		if !r.Lenient() || r.Table("attack-effects").Entry(effect) != nil {
			effect = r.Line("attack-effects", effect, nil)
		}
		harm = append(harm, effect)
	}
	if harm == nil {
		return name
	}
	return r.Line("attack-lines", "harm", table.Values{"name": name, "harm": strings.Join(harm, r.Line("attack-lines", "plus", nil))})
}
