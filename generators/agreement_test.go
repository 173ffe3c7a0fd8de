package generators

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/generators/internal/tabletest"
	"github.com/delvepress/delvepress/internal/table"
)

// inEachLanguage gives a test each row of the built-in tables whose names match a pattern.
func inEachLanguage(t *testing.T, pattern string, check func(lang, name string, r table.Roller, row *table.Row)) {
	t.Helper()
	g, _ := builtIn(t)
	for _, lang := range []string{"en", "fr"} {
		r, rows := tabletest.Roller(t, "dd", lang), 0
		for _, name := range slices.DeleteFunc(g.tables.Names(), func(name string) bool { return !regexp.MustCompile(pattern).MatchString(name) }) {
			for _, row := range r.Table(name).Rows {
				check(lang, name, r, row)
				rows++
			}
		}
		if rows == 0 {
			t.Fatalf("no table is named like %s", pattern)
		}
	}
}

func TestNoPlaceInTownIsNamedAsASiteIs(t *testing.T) {
	inTown := map[string]string{}
	inEachLanguage(t, `(^|-)(inn|temple|shrine|trader)$`, func(lang, name string, _ table.Roller, row *table.Row) {
		if at := row.Field("at"); at != "" {
			inTown[lang+strings.ToLower(at)] = name
		}
	})
	inEachLanguage(t, `-(site|title|ruins|landmarks)$|^(ruins|landmarks)-`, func(lang, name string, _ table.Roller, row *table.Row) {
		called := row.Field("name")
		if row.IsText() {
			called = row.Text()
		}
		if other := inTown[lang+strings.ToLower(called)]; other != "" {
			t.Errorf("%q is in both %s and %s", called, name, other)
		}
	})
}

// Under the name of its motif, "Its height gives the size" would have nothing to refer to.
func TestALookThatOpensWithAPronounSaysWhatIsLookedAt(t *testing.T) {
	pronouns := map[string]*regexp.Regexp{
		"en": regexp.MustCompile(`^(It|Its|They|Their|He|His|She|Her) `),
		"fr": regexp.MustCompile(`^(Ils?|Elles?|Sa|Son|Ses|Leurs?) `),
	}
	impersonal := regexp.MustCompile(`^Il (y a|faut|manque|reste|suffit)`)
	type motif struct {
		Name, Answer string
		Details      []struct {
			Text, At, Look string
			Tags           table.Tags `yaml:",inline"`
		}
	}
	inEachLanguage(t, `^(plot-.*-motif|.*-motifs)$`, func(lang, name string, r table.Roller, row *table.Row) {
		for _, detail := range table.Read[motif](r, row).Details {
			if detail.At == "" && pronouns[lang].MatchString(detail.Look) && !impersonal.MatchString(detail.Look) {
				t.Errorf("%s: %q needs an \"at\"", name, detail.Look)
			}
		}
	})
}

func TestATreasureMapIsNotSaidToDifferFromItsHandout(t *testing.T) {
	compass := regexp.MustCompile(`(?i)\b(north|south|nord|sud|upside)\b`)
	inEachLanguage(t, `^map-look$`, func(_, _ string, r table.Roller, row *table.Row) {
		if text := table.Read[string](r, row); compass.MatchString(text) {
			t.Errorf("a handout is drawn north up, but: %s", text)
		}
	})
}

func TestAnEntranceThatTellsOfTheLandNeedsIt(t *testing.T) {
	land := regexp.MustCompile(`\b(hill|hillside|hilltop|crag|moor|heather|bracken|turf|grass|field|hayfield|road|tree|sheep|cattle|farmer)\b`)
	inEachLanguage(t, `^entrance-(stairs|slope|shaft)$`, func(lang, _ string, r table.Roller, row *table.Row) {
		if text := table.Read[string](r, row); lang == "en" && land.MatchString(text) && row.Tags().Needs == nil {
			t.Errorf("this would come on any ground: %s", text)
		}
	})
	inEachLanguage(t, `^[a-z]+-approach$`, func(_, name string, _ table.Roller, row *table.Row) {
		if name != "area-approach" && len(row.Tags().Adds) != 1 {
			t.Errorf("%s does not say what its ground is", row.At)
		}
	})
}

func TestNoRoomIsKnownByItsVermin(t *testing.T) {
	for lang, c := range map[string]struct{ description, dull, sight string }{
		"en": {"Empty ticks lie by the skittles.", "Ticks", "Skittles"},
		"fr": {"Des grillons chantent sous une enclume.", "Grillons", "Enclume"},
	} {
		r := tabletest.Roller(t, "dd", lang)
		_, isDullNoticed := r.Noticed(c.dull, c.description)
		if _, found := r.Noticed(c.sight, c.description); !found || isDullNoticed {
			t.Errorf("of %q, only %s should be noticed", c.description, c.sight)
		}
	}
}
