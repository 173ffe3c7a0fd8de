package generators_test

import (
	"encoding/json"
	"io/fs"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render"
	"github.com/delvepress/delvepress/tables"
)

// withoutWords returns a module's ids and figures, and hands its other text to visit.
func withoutWords(m *adventure.Module, visit func(text string)) any {
	ids := []string{"id", "kind", "stock", "monster", "from", "to", "key", "about", "of", "hex", "terrain", "topic", "type", "hd", "alignment", "map"}
	var strip func(key string, value any) any
	strip = func(key string, value any) any {
		switch v := value.(type) {
		case map[string]any:
			for key := range v {
				if v[key] = strip(key, v[key]); v[key] == nil {
					delete(v, key)
				}
			}
		case []any:
			for i := range v {
				v[i] = strip(key, v[i])
			}
		case string:
			if !slices.Contains(ids, key) {
				visit(v)
				return nil
			}
		}
		return value
	}
	var whole map[string]any
	if err := json.Unmarshal(sample.Must(m.JSON()), &whole); err != nil {
		panic(err)
	}
	delete(whole, "licence")    // which is English by its terms
	delete(whole, "first_bulk") // which counts letters
	delete(whole, "recipe")
	strip("", whole)
	delete(whole, "bestiary") // which is in the language's alphabetical order
	delete(whole, "spells")   // as are these
	return whole
}

func TestFrenchIsTheSameAdventureInGoodFrench(t *testing.T) {
	faults := regexp.MustCompile(`(^|[ (])((?i:le|la|de|que|du|au) [aeéèêiîoôuAEÉÈÊIÎOÔU]|[Dd]e les? [A-ZÉ]|[àÀ] les? [A-ZÉ]|[Dd]e de?s? )|` +
		` (the|and|with|from|their|is|of) |[′″'"]|\d.(gp|sp|hp|ft|lb|pieds)\b|[^\x{a0}][;!?»]|[^\x{a0}]: |« | [,.]|  |` +
		`(^| )1 (points|jours|heures|tours|rounds)\b|\. [a-zéà]`)
	allowed := strings.NewReplacer(" onz", " _", " oui", " _", " au un", " _", " de un à", " _", "?!", "", "!!", "")
	read := map[string]bool{}
	for n, rules := range []string{"dd", "bx", "pmt"} {
		speaking := func(lang string) *generators.Generator {
			return generatorFor(func(r *adventure.Recipe) {
				r.Rules, r.Lang, r.Region.Realm, r.Appendices = rules, lang, []string{"land", "sea", "land"}[n], []string{"reference", "pregens", "domains", "magic", "battles"}
				r.Changes = []adventure.Change{{Reroll: []string{"A1-1..6", "0301..0310"}}, {Restock: []string{"A2-1..12", "0501..0510"}}}
			})
		}
		english, french := speaking("en"), speaking("fr")
		for seed := range sample.Few(30) {
			want := withoutWords(sample.Must(english.Generate(strconv.Itoa(seed))), func(string) {})
			got := withoutWords(sample.Must(french.Generate(strconv.Itoa(seed))), func(text string) {
				if read[text] {
					return
				}
				read[text] = true
				if fault := faults.FindString(allowed.Replace(text)); fault != "" {
					t.Errorf("%s, seed %d: %q in %q", rules, seed, fault, text)
				}
			})
			if !reflect.DeepEqual(want, got) {
				t.Fatalf("%s, seed %d: English (-) and French (+) differ:\n%.3000s", rules, seed, cmp.Diff(want, got))
			}
		}
		if warnings := french.Warnings(); warnings != nil {
			t.Errorf("%s: %q", rules, warnings)
		}
	}
}

// Each pattern is a fault that a row can have by itself, however rarely it is rolled.
func TestFrenchTablesKeepToOneStyle(t *testing.T) {
	faults := map[string]*regexp.Regexp{
		"a word that is spelt or chosen otherwise elsewhere": regexp.MustCompile(
			`\b([Cc]lefs?|cuillers?|pince-monseigneur|fioles? d’huile|jets? de moral|loups? sanguinaires?|jeteurs? de sorts)\PL|\d au toucher`),
		"odds that are not « avec 1–2 sur 1d6 »": regexp.MustCompile(`[Ss]ur [\d–]+\s+(sur\s+1d|au d)\d`),
		"a hyphen for a minus sign":              regexp.MustCompile(`\pL -\d`),
		"a sentence that starts in lower case":   regexp.MustCompile(`[\pL}]{2}\. [a-zéà]`),
		"an elision written before a reference":  regexp.MustCompile(`[ "]([dl]|qu)’\$\{[a-z]`),
		"a breaking space beside a high mark":    regexp.MustCompile(`\S [;!?»]|« |\pL : `),
		"« est est », on an east wall":           regexp.MustCompile(`\$\{head\} est `),
		"a straight quote":                       regexp.MustCompile(`\pL'`),
		"a room to which a condition would add a second « aux »": regexp.MustCompile(
			`name: [^$,\n]* (aux?|à la) [^\n]*\n\s+(size|furniture):`),
	}
	comment := regexp.MustCompile(`(?m)^\s*#.*`)
	files := slices.Concat(sample.Must(fs.Glob(tables.FS(), "fr/*.yaml")), sample.Must(fs.Glob(tables.FS(), "fr/*/*.yaml")))
	if len(files) < 50 {
		t.Fatalf("only %d files were found", len(files))
	}
	for _, name := range files {
		text := comment.ReplaceAll(sample.Must(fs.ReadFile(tables.FS(), name)), nil)
		for kind, fault := range faults {
			if found := fault.Find(text); found != nil {
				t.Errorf("%s has %s: %q", name, kind, found)
			}
		}
	}
}

func TestFrenchPeopleAgreeWithTheirNames(t *testing.T) {
	opening := regexp.MustCompile(`^(?:qui gouverne ici\x{a0}: )?(une?|l[ea]) (\S+)`)
	eitherSex := []string{"altesse,", "cordon-bleu", "cœur", "pilier", "tête", "personne", "seule", "moitié", "fantôme"}
	french, checked := generatorFor(func(r *adventure.Recipe) { r.Lang, r.Dungeon.Rooms = "fr", 8 }), 0
	for seed := range sample.Size(40) {
		for _, p := range sample.Must(french.Generate(strconv.Itoa(seed))).People {
			words := opening.FindStringSubmatch(p.Text)
			if words == nil || slices.Contains(eitherSex, words[2]) {
				continue
			}
			if checked++; (p.Gender == adventure.Female) != (words[1] == "une" || words[1] == "la") {
				t.Errorf("seed %d: %s, %s", seed, p.Name, p.Text)
			}
		}
	}
	if checked < 10 {
		t.Errorf("only %d people were checked", checked)
	}
}

func TestFrenchJointsOnThePage(t *testing.T) {
	module := sample.Must(generatorFor(func(r *adventure.Recipe) {
		r.Lang, r.Output.Formats, r.Output.PPI, r.Dungeon.Levels = "fr", []string{"md"}, 8, 1
	}).Generate("11"))
	files := sample.Must(render.Files(module))
	page := string(files[slices.IndexFunc(files, func(f render.File) bool { return f.Name == "module.md" })].Data)
	if !regexp.MustCompile(`repaire\x{a0}: \S+ ou `).MatchString(page) {
		t.Error("no monsters come from two lairs")
	}
	if !regexp.MustCompile(`\*\*, qui [^\n]*\. Repaire\x{a0}: salle `).MatchString(page) {
		t.Error("no wanderer's doings come before its room")
	}
	faults := regexp.MustCompile(`venant de la salle|\b(de|à) les? \p{Lu}| \x{a0}:|\x{a0} :|à 1 jour|dans [^,.:\n]* dans [^.\n]*\x{a0}: [\d\x{a0}]+p[oac]`)
	if found := faults.FindAllString(page, 5); found != nil {
		t.Errorf("%q", found)
	}
}
