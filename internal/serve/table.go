package serve

import (
	"crypto/rand"
	"iter"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/workshop"
	"github.com/delvepress/delvepress/render/screen"
)

// tablePage has what is wanted during play. Nothing on it changes the module.
type tablePage struct {
	frame
	form
	Players  string // the address of their view
	Chapters []screen.Chapter
}

func (s *Server) table(v visit, m opened) error {
	g, err := m.generator()
	if err != nil {
		return err
	}
	return v.show("table", tablePage{
		frame: s.frameOf(v, m, "table", v.say("tab-table")), form: v.formOf(nil).offering(g), Players: "/" + s.passes.to(m.Dir) + "/",
		Chapters: m.screen.Tables(),
	})
}

// throw answers with what some dice show.
func (s *Server) throw(v visit, _ opened) error {
	thrown, err := first(generators.DiceRolls(rand.Text(), v.text("dice"), 1, generators.Throw{}))
	if err != nil {
		return about("dice", err)
	}
	return v.send(typeOf(".txt"), []byte(strconv.Itoa(thrown.Roll)))
}

// roll answers with a hoard or a lair, by the module's own rules and tables.
func (s *Server) roll(v visit, m opened) error {
	recipe := workshop.ForRolling(m.Dir, m.Recipe)
	if err := v.number("depth", &recipe.Dungeon.Depth); err != nil {
		return err
	}
	if _, err := recipe.Checked(); err != nil {
		return about("depth", err)
	}
	g, err := s.workshop.Generator(recipe)
	if err != nil {
		return err
	}
	if v.Form.Has("lair") {
		if v.text("lair") == "" {
			return v.wrong("lair", "nothing-asked")
		}
		var lair adventure.Site
		if lair, err = first(g.Lairs(rand.Text(), v.text("lair"))); err != nil {
			return about("lair", err)
		}
		return v.show("entries", m.screen.Lair(lair))
	}
	hoard, err := first(g.Hoards(rand.Text(), v.text("type")))
	if err != nil {
		return about("type", err)
	}
	return v.show("entries", m.screen.Hoard(hoard))
}

func first[T any](endless iter.Seq2[T, error]) (result T, err error) {
	for result, err = range endless {
		break
	}
	return result, err
}
