package creature

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

const (
	lawful  = "lawful"
	chaotic = "chaotic"
)

// leaning returns the band's alignment or, in a neutral band, the side of those who have joined it.
func (m *muster) leaning() string { return cmp.Or(m.side, m.alignment) }

// tolerates reports whether the band would march with one of an alignment. Law and chaos never do so together.
func (m *muster) tolerates(alignment string) bool {
	return (m.leaning() != lawful || alignment != chaotic) && (m.leaning() != chaotic || alignment != lawful)
}

// align gives a newcomer the band's alignment if it can have that, or else one that the band tolerates.
func (m *muster) align(r table.Roller, possible []string) string {
	own := dice.Pick(r.Stream, dice.Preferring(possible, m.tolerates))
	if own == "" || slices.Contains(possible, m.alignment) {
		own = m.alignment
	}
	if m.side == "" && (own == lawful || own == chaotic) {
		m.side = own
	}
	return own
}

// welcome narrows a choice of monsters to those that the band can tolerate.
func (m *muster) welcome(ids []string) []string {
	return dice.Preferring(ids, func(id string) bool {
		return id == adventurer || slices.ContainsFunc(monsterOf(m.r, id).Alignment, m.tolerates)
	})
}

// sworn returns the ranks with each class as the band has it: among the chaotic, a cleric is an anti-cleric.
func (m *muster) sworn(r table.Roller, ranks []rank) []rank {
	ranks = slices.Clone(ranks)
	if m.leaning() == chaotic {
		for i, rank := range ranks {
			ranks[i].class = cmp.Or(ClassOf(r, rank.class).IfChaotic, rank.class)
		}
	}
	return ranks
}
