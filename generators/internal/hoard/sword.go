package hoard

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// intelligence is a row of "sword-intelligence".
type intelligence struct {
	Speech              string
	Powers, Exceptional int
	Languages           bool
}

// languages is a row of "sword-languages".
type languages struct{ Number, Again int }

// power is a row of a table of sword powers.
type power struct {
	Power     string
	Again     int
	Repeat    string
	Table     string
	Alignment string
	Charges   []dice.Expr
}

func (p *power) FromText(id string) { p.Power = id }

// swordMind rolls a sword's intelligence and all that follows from it, or returns nil if it has none. turned reports
// that a power overruled the alignment that this kind of sword always has. Rules with a purpose-chance roll for a
// mind and a purpose outright; in others both follow from the scores. A sword with a bearer has that alignment.
func swordMind(r table.Roller, fixedAlignment, bearer string) (sword *adventure.Sword, turned bool) {
	byChance := r.Table("sword-rules").Entry("purpose-chance") != nil
	score, row := r.Throw("sword-intelligence")
	purposeful := byChance && swordOdds(r, "purpose-chance")
	if purposeful {
		score = table.Lookup[int](r, "sword-rules", "purpose-score")
		row = r.Table("sword-intelligence").RowFor(score)
	} else if byChance && !swordOdds(r, "mind-chance") {
		return nil, false
	}
	mind := table.Read[intelligence](r, row)
	if mind.Powers+mind.Exceptional == 0 {
		return nil, false
	}
	sword = &adventure.Sword{Name: r.Text("sword-names", nil), Intelligence: score, Alignment: cmp.Or(fixedAlignment, bearer, r.ID("sword-alignment"))}
	var powers []power
	for range mind.Powers {
		powers = addPower(r, powers, "sword-powers", bearer, true)
	}
	for range mind.Exceptional {
		powers = addPower(r, powers, "sword-exceptional-powers", bearer, true)
	}
	for _, p := range powers {
		note := r.Line("sword-power-notes", p.Power, nil)
		if p.Charges != nil {
			uses := strconv.Itoa(dice.Pick(r.Stream, p.Charges).Roll(r.Stream))
			note = r.Line("lines", "power-uses", table.Values{"power": note, "count": uses})
		}
		sword.Powers, sword.Alignment = append(sword.Powers, note), cmp.Or(p.Alignment, sword.Alignment)
	}
	if mind.Languages {
		tongues := r.Fork().Dealer()
		for range countLanguages(r, true) {
			sword.Languages = append(sword.Languages, table.Next[string](tongues, r, "languages"))
		}
	}
	sword.Ego = table.Lookup[dice.Expr](r, "sword-rules", "ego").Roll(r.Stream)
	if !byChance {
		sword.Ego += max(len(sword.Languages), len(powers))
		purposeful = min(score, sword.Ego) >= table.Lookup[int](r, "sword-rules", "purpose-from")
	}
	if purposeful {
		mind = givePurpose(r, sword)
	}
	sword.Speech, sword.Notes = r.Line("sword-speech-notes", mind.Speech, nil), r.Text("sword-notes", nil)
	return sword, fixedAlignment != "" && sword.Alignment != fixedAlignment
}

func swordOdds(r table.Roller, rule string) bool {
	return table.Lookup[dice.Odds](r, "sword-rules", rule).ComesUp(r.Stream, 1)
}

// addPower rolls past a power that the sword has, unless it grows by being repeated, and past "roll again" within "roll again".
// It also rolls past a power that would turn the sword against its bearer.
func addPower(r table.Roller, powers []power, name, bearer string, mayRepeat bool) []power {
	for range patience {
		switch p := table.Roll[power](r, name); {
		case burns(p.Alignment, bearer):
		case p.Table != "":
			name, mayRepeat = p.Table, true
		case p.Again > 0 && mayRepeat:
			for range p.Again {
				powers = addPower(r, powers, name, bearer, false)
			}
			return powers
		case p.Power != "" && !slices.ContainsFunc(powers, func(has power) bool { return has.Power == p.Power }):
			return append(powers, p)
		case p.Repeat != "":
			return append(powers, power{Power: p.Repeat})
		}
	}
	return powers
}

func countLanguages(r table.Roller, mayRepeat bool) int {
	for range patience {
		row := table.Roll[languages](r, "sword-languages")
		if row.Again > 0 && !mayRepeat {
			continue
		}
		for range row.Again {
			row.Number += countLanguages(r, false)
		}
		return row.Number
	}
	return 0
}

// givePurpose raises the sword's scores, and returns the intelligence that it now speaks with.
func givePurpose(r table.Roller, sword *adventure.Sword) intelligence {
	sword.Intelligence = table.Lookup[int](r, "sword-rules", "purpose-score")
	sword.Ego = sword.Intelligence
	aim := table.Lookup[map[string]string](r, "sword-purpose-notes", r.ID("sword-purpose"))[sword.Alignment]
	sword.Purpose = r.Fill(aim, nil) + ". " + r.Line("sword-purpose-effects", sword.Alignment, nil)
	return table.Read[intelligence](r, r.Table("sword-intelligence").RowFor(sword.Intelligence))
}
