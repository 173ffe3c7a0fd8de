package mention_test

import (
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/mention"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/tables"
)

func TestASpellIsToldFromAPlainWord(t *testing.T) {
	names := map[string][]string{
		"en": {"light", "sleep", "web", "shield", "fireball", "wall of ice", "dispel magic", "protection from evil", "circle of protection from evil", ""},
		"fr": {"éclair", "ouverture", "sommeil", "boule de feu", "blessures légères", "soins des blessures légères"},
	}
	for lang, texts := range map[string]map[string]string{
		"en": {
			"They sleep by the light of a lamp, behind a wall of ice.": "",
			"chain mail, shield, sword, spell book":                    "",
			"It broadcasts light. Fireballs and a Wand of Fireball.":   "",
			"Spells: light, sleep, web.":                               "light|sleep|web",
			"Ten can cast sleep, then light a fire.":                   "sleep",
			"Only smoke and sleep spells affect it.":                   "sleep",
			"Or wall of ice, fireball (20′ radius) or web.":            "wall of ice|fireball|web",
			"It holds. Dispel magic frees the victim.":                 "Dispel magic",
			"As circle of protection from evil.":                       "circle of protection from evil",
		},
		"fr": {
			"Il sort de l’ouverture en un éclair.":     "",
			"Sorts\u00a0: éclair, sommeil.":            "éclair|sommeil",
			"Cède à un sort d’ouverture.":              "ouverture",
			"Donne une boule de feu ou un éclair.":     "boule de feu|éclair",
			"Il faut des soins des blessures légères.": "soins des blessures légères",
		},
	} {
		set := sample.Must(table.Load(tables.FS(), catalogue.Labels(lang, "feet")[0]))
		finder := mention.NewFinder(names[lang], mention.CuesOf(set.Roller("")))
		for text, want := range texts {
			var got []string
			for _, m := range finder.In(text) {
				got = append(got, text[m.Start:m.End])
			}
			if strings.Join(got, "|") != want {
				t.Errorf("%q names %q, want %q", text, got, want)
			}
		}
	}
}
