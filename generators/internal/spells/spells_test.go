package spells_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/spells"
	"github.com/delvepress/delvepress/generators/internal/tabletest"
	"github.com/delvepress/delvepress/internal/table"
)

func TestSpellsAreTheBooks(t *testing.T) {
	// By level, from dd's Tables 1.20 and 1.21 and bx's spell lists: the spells listed, and then the reverses besides.
	counts := map[string]map[string][2][]int{
		"dd": {"magic-user": {{12, 12, 12, 12, 12, 12}, {0, 0, 0, 0, 1, 1}}, "cleric": {{6, 6, 6, 6, 6}, {0, 0, 0, 0, 0}}, "anti-cleric": {{0, 0, 0, 0, 0}, {4, 3, 4, 3, 2}}},
		"bx": {"magic-user": {{12, 12, 12, 12, 12, 12}, {1, 1, 0, 1, 1, 2}}, "cleric": {{8, 8, 6, 6, 6}, {3, 1, 3, 1, 2}}},
	}
	// Class, level, range and duration. dd's inches are given at 10′ each.
	samples := map[string]string{
		"dd": `cure light wounds|cleric|1|touch|instant
			detect evil|cleric|1|120′|6 turns
			protection from evil|cleric|1|self|12 turns
			hold person|cleric|2|180′|9 turns
			find traps|cleric|2|30′|2 turns
			enervate dead|cleric|3|120′|1d6+6 turns
			locate object|cleric|3|90′ + 10′/level|2 turns
			control water|cleric|4|240′|12 turns
			insect plague|cleric|5|480′|1 day
			bane|anti-cleric|2|60′|6 turns
			sleep|magic-user|1|240′|3d6 turns
			hold portal|magic-user|1|10′|2d6 turns
			protection from evil|magic-user|1|self|6 turns
			detect invisibility|magic-user|2|10′/level|6 turns
			web|magic-user|2|30′|permanent
			hold person|magic-user|3|120′|1d6 turns + 1/level
			lightning bolt|magic-user|3|180′|instant
			wall of fire|magic-user|4|60′|concentration
			transmute rock to mud|magic-user|5|120′|3d6 days
			flesh to stone|magic-user|6|120′|permanent`,
		"bx": `light|cleric|1|120′|12 turns
			detect evil|cleric|1|120′|6 turns
			cause fear|cleric|1|120′|2 turns
			know alignment|cleric|2|10′|1 round
			silence|cleric|2|180′|12 turns
			locate object|cleric|3|120′|6 turns
			striking|cleric|3|30′|1 turn
			speak with plants|cleric|4|30′|3 turns
			remove quest|cleric|5|30′|instant
			floating disc|magic-user|1|6′|6 turns
			magic missile|magic-user|1|150′|1 turn
			sleep|magic-user|1|240′|4d4 turns
			darkness|magic-user|1|120′|6 turns + 1/level
			detect evil|magic-user|2|60′|2 turns
			web|magic-user|2|10′|48 turns
			hold person|magic-user|3|120′|1 turn/level
			water breathing|magic-user|3|30′|1 day
			confusion|magic-user|4|120′|12 rounds
			pass-wall|magic-user|5|30′|3 turns
			lower water|magic-user|6|240′|10 turns`,
	}
	for rules, classes := range counts {
		r := tabletest.Roller(t, rules, "en")
		all := spells.All(r, "en")
		for class, want := range classes {
			for i := range want[0] {
				if got := countAt(all, class, i+1); got != want[0][i]+want[1][i] {
					t.Errorf("%s: %d %s spells of level %d, want %d and %d reverses", rules, got, class, i+1, want[0][i], want[1][i])
				}
			}
		}
		for line := range strings.Lines(samples[rules]) {
			want := strings.TrimSpace(line)
			if got := asSampled(r, strings.Split(want, "|")); got != want {
				t.Errorf("%s: got %s, want %s", rules, got, want)
			}
		}
		for _, spell := range all {
			if spell.Casters == nil || spell.Range == "" || spell.Duration == "" || strings.Contains(spell.Text, "own tables") {
				t.Errorf("%s: %+v is not whole", rules, spell)
			}
		}
	}
}

func countAt(all []adventure.Spell, class string, level int) (count int) {
	for _, spell := range all {
		if slices.ContainsFunc(spell.Casters, func(c adventure.Caster) bool { return c.Class == class && c.Level == level }) {
			count++
		}
	}
	return count
}

func asSampled(r table.Roller, sample []string) string {
	spell, err := spells.Named(r, sample[0])
	i := slices.IndexFunc(spell.Casters, func(c adventure.Caster) bool { return c.Class == sample[1] })
	if i < 0 {
		return fmt.Sprint(spell, err)
	}
	own := spells.Memorised(r, spell.ID, sample[1], spell.Casters[i].Level)
	return strings.ReplaceAll(fmt.Sprintf("%s|%s|%d|%s|%s", own.Name, sample[1], own.Level, own.Range, own.Duration), "\u00a0", " ")
}

func TestFrenchSpellsAreInFrenchAndFoundAsTheyAreTyped(t *testing.T) {
	english := regexp.MustCompile(`\b(ft|yd|turns?|level|self|touch|until|across|long|creatures?|spells?|half|days?)\b|′|\$\{`)
	for _, rules := range []string{"dd", "pmt"} {
		r := tabletest.Roller(t, rules, "fr")
		for _, spell := range spells.All(r, "fr") {
			figures := strings.ReplaceAll(fmt.Sprint(spell.Range, " ", spell.Duration, " ", spell.Area, " ", spell.Save, spell.Casters), "de long", "")
			if english.MatchString(figures) {
				t.Errorf("%s: %s has %s", rules, spell.ID, figures)
			}
		}
		for typed, want := range map[string]string{"ECLAIR": "éclair", "toile d'araignee": "toile d’araignée", "charme personne": "charme-personne", "hold person": "immobilisation des personnes"} {
			if spell, err := spells.Named(r, typed); spell.Name != want {
				t.Errorf("%s: %q gives %q, %v", rules, typed, spell.Name, err)
			}
		}
		if _, err := spells.Named(r, "someil"); err == nil || !strings.Contains(err.Error(), `did you mean "sommeil"`) {
			t.Errorf("%s: a slip gives %v", rules, err)
		}
	}
}

func TestExplainingKeepsEditsAndDropsWhatIsNoLongerNamed(t *testing.T) {
	m := &adventure.Module{
		Lang:  "en",
		Hooks: []adventure.Hook{{Text: "She is under a geas, and casts web by the light of a candle."}},
		Spells: []adventure.Spell{
			{ID: "web", Name: "web", Text: "Edited."}, {ID: "fireball", Name: "fireball"}, {ID: "mine", Name: "ash cloud", Text: "Mine."},
		},
	}
	spells.Explain(tabletest.Roller(t, "dd", "en"), m)
	var got []string
	for _, spell := range m.Spells {
		got = append(got, spell.ID)
	}
	// A geas is lifted by dispel evil, which works as dispel magic.
	if want := []string{"mine", "dispel-evil", "dispel-magic", "geas", "web"}; !slices.Equal(got, want) || m.Spells[4].Text != "Edited." {
		t.Errorf("got %v, want %v with the edit", m.Spells, want)
	}
}
