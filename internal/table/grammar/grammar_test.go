package grammar_test

import (
	"testing"

	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/tables"
)

func speaker(t *testing.T, lang, units string) (*table.Set, table.Roller) {
	t.Helper()
	set, err := table.Load(tables.FS(), catalogue.Labels(lang, units)...)
	if err != nil {
		t.Fatal(err)
	}
	return set, set.Roller("")
}

func TestFrenchWordsMeetAndAgree(t *testing.T) {
	set, r := speaker(t, "fr", "metres")
	for _, c := range [][3]string{
		{"près de ${x}", "le Gué", "près du Gué"}, {"De ${x}", "les Trois Chênes", "Des Trois Chênes"}, {"de ${x}", "la Louche", "de la Louche"},
		{"jusqu’à ${x}", "Le Puy", "jusqu’au Puy"}, {"à ${x}", "Lesparre", "à Lesparre"}, {"de ${x}", "orques", "d’orques"},
		{"de ${x}", "hommes-lézards", "d’hommes-lézards"}, {"de ${x}", "harpies", "de harpies"}, {"que ${x}", "Odile", "qu’Odile"},
		{"une bande ${x}", "armée", "une bande armée"}, {"prenez-le ${x}", "ici", "prenez-le ici"}, {"de le dire, ${x}", "oui", "de le dire, oui"},
		{"${the x}", "Épée +1", "l’Épée +1"}, {"${capital the x}", "Forge", "La Forge"}, {"de ${the x}", "Dortoir", "du Dortoir"},
		{"de ${the x}", "Atelier", "de l’Atelier"}, {"à ${the x}", "Cuisines", "aux Cuisines"}, {"${the x}", "jeune goule", "la jeune goule"},
		{"${x~noirci|noircie|noircis|noircies}", "Salles des gardes", "noircies"}, {"${x~eux|elles}", "goules", "elles"},
		{"${x~veut|veut|veulent|veulent}", "les Salles", "veulent"},
	} {
		if got := r.Fill(c[0], table.Values{"x": c[1]}); got != c[2] {
			t.Errorf("%s with %s: got %q, want %q (%v)", c[0], c[1], got, c[2], r.Err())
		}
	}
	if warnings := set.Warnings(); warnings != nil {
		t.Error(warnings)
	}
	if got := r.Fill("${the x}", table.Values{"x": "Zorglub"}); got != "le Zorglub" || len(set.Warnings()) != 1 {
		t.Errorf("an unknown noun gives %q, or no warning", got)
	}
}

func TestANameLosesItsOwnArticle(t *testing.T) {
	for _, c := range [][3]string{
		{"en", "The Toll Bridge", "Toll Bridge"}, {"en", "Theatre", "Theatre"}, {"en", "The", "The"},
		{"fr", "Les Cuisines", "Cuisines"}, {"fr", "L'Atelier", "Atelier"}, {"fr", "Lavoir", "Lavoir"},
	} {
		if _, r := speaker(t, c[0], "feet"); r.Bare(c[1]) != c[2] {
			t.Errorf("%q gives %q, want %q", c[1], r.Bare(c[1]), c[2])
		}
	}
}

func TestRewordingElidesAgain(t *testing.T) {
	_, r := speaker(t, "fr", "metres")
	for _, c := range [][4]string{
		{"Il sait que la salle est piégée.", "la salle est piégée", "un trésor y dort", "Il sait qu’un trésor y dort."},
		{"Il sait qu’un trésor y dort.", "un trésor y dort", "la salle est piégée", "Il sait que la salle est piégée."},
		{"Fuyez lorsqu’il dort.", "il dort", "tout dort", "Fuyez lorsque tout dort."},
		{"Il sait qu’un trésor y dort.", "rien", "tout", "Il sait qu’un trésor y dort."},
	} {
		if got := r.Reworded(c[0], c[1], c[2]); got != c[3] {
			t.Errorf("got %q, want %q", got, c[3])
		}
	}
}

func TestAnAdjectiveGoesAfterAnOwner(t *testing.T) {
	for _, c := range [][3]string{
		{"en", "Hermit’s ", "Nook"}, {"en", "Ore Thieves’ ", "Den"}, {"en", "", "Mess Hall"}, {"fr", "", "Forge de l’armurier"},
	} {
		_, r := speaker(t, c[0], "feet")
		if owner, rest := r.Owner(c[1] + c[2]); owner != c[1] || rest != c[2] {
			t.Errorf("%s%s is cut into %q and %q", c[1], c[2], owner, rest)
		}
	}
}
