package chapters

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
)

// means says what hurts those whom ordinary weapons cannot, and where to get it.
func (e editor) means(encounter adventure.Encounter) (paras []book.Para) {
	for _, means := range encounter.Means {
		for _, group := range encounter.Monsters {
			if group.ID == means.Monster {
				paras = append(paras, book.Bulleted(e.Labelled(e.Say("means-of", "monsters", group.Plural), means.Text)))
				break
			}
		}
	}
	return paras
}
