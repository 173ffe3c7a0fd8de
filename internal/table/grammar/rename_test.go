package grammar_test

import (
	"testing"

	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/tables"
)

func TestARenamingMendsArticlesAndElisions(t *testing.T) {
	for _, c := range []struct{ lang, text, old, fresh, want string }{
		{"en", "The Red Ladle fears the Red Ladles. Red Ladle", "the Red Ladle", "Grub’s Own", "Grub’s Own fears the Red Ladles. Grub’s Own"},
		{"en", "Go to Harrow, not Harrowgate.", "Harrow", "the Black Port", "Go to the Black Port, not Harrowgate."},
		{"fr", "Le chef du Faux Fanal va au Faux Fanal.", "le Faux Fanal", "la Main noire", "Le chef de la Main noire va à la Main noire."},
		{"fr", "L’Anneau brisé, et ceux de l’Anneau brisé.", "l’Anneau brisé", "les Loups", "Les Loups, et ceux des Loups."},
		{"fr", "La route d’Arle, qu’Arle tient.", "Arle", "le Havre", "La route du Havre, que le Havre tient."},
		{"fr", "Au Havre, la lettre de Morvath.", "le Havre", "Arle", "À Arle, la lettre de Morvath."},
		{"fr", "la lettre de Morvath", "Morvath", "Ulla", "la lettre d’Ulla"},
	} {
		set := sample.Must(table.Load(tables.FS(), catalogue.Labels(c.lang, "feet")...))
		if got := set.Roller("").Renamed(c.text, c.old, c.fresh); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
