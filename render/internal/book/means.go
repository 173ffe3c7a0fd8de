package book

import "github.com/delvepress/delvepress/adventure"

// means says what hurts those whom ordinary weapons cannot, and where to get it.
func (e editor) means(encounter adventure.Encounter) (paras []Para) {
	for _, means := range encounter.Means {
		for _, group := range encounter.Monsters {
			if group.ID == means.Monster {
				paras = append(paras, listed(e.labelled(e.Say("means-of", "monsters", group.Plural), means.Text)))
				break
			}
		}
	}
	return paras
}
