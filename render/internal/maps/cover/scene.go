// Package cover draws the picture on a book's cover: the way in, in its own landscape, with a party before it.
// It reads what the module says of the place, and draws only what any passer-by would see.
package cover

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// scene is what a picture is to show.
type scene struct {
	seed                    string
	realm, climate, terrain string
	world                   *adventure.World // if it is not ours
	origin                  string           // none if there is no dungeon
	way                     way
	// approach and entrance are what the module says of each.
	approach, entrance cues
	shore              bool // a river runs by
}

// cues is a text, to be asked what it names. Reading the words, and not the row that gave them, serves for a
// referee's own too. labels/cover.yaml gives the words for each thing that can be drawn.
type cues struct {
	text   string
	labels *labels.Labels
}

func cuesIn(text string, l *labels.Labels) cues { return cues{spaced(text), l} }

// first returns the first of some things that the text names, if it names any.
func (c cues) first(things ...string) string {
	for _, thing := range things {
		for phrase := range strings.SplitSeq(c.labels.Say("cue-"+thing), ",") {
			if strings.Contains(c.text, spaced(phrase)) {
				return thing
			}
		}
	}
	return ""
}

func (c cues) has(things ...string) bool { return c.first(things...) != "" }

func sceneOf(m *adventure.Module, l *labels.Labels) scene {
	s := scene{seed: m.Seed, realm: "land", climate: "temperate", approach: cuesIn("", l), entrance: cuesIn("", l)}
	d, h := book.Featured(m)
	if d != nil {
		s.seed, s.origin, s.approach = m.Seed+" "+d.Origin, cmp.Or(d.Origin, "unknown"), cuesIn(d.Approach, l)
		s.way, s.entrance = chooseWay(d, l)
		if d.IsSite() {
			s.realm, s.terrain, s.way = d.Grounds.Realm, d.Grounds.Terrain, wayIntoLair(d.Origin)
		}
	}
	if h != nil {
		s.realm, s.climate, s.terrain = m.Region.Realm, m.Region.Climate, h.Terrain
		s.world = m.Region.World
		s.shore = slices.ContainsFunc(m.Region.Rivers, func(river []string) bool { return slices.Contains(river, h.ID) })
	}
	return s
}

// spaced returns the words of a text in lower case, with a space before and after each.
func spaced(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	return " " + strings.Join(words, " ") + " "
}
