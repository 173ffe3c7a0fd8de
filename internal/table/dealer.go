package table

import "github.com/delvepress/delvepress/internal/dice"

// Dealer deals rows like cards, so that none comes twice until the rest have had their turn. Each table's order
// depends only on the roller's stream and the table's name.
type Dealer struct {
	r     Roller
	decks map[string][]*Row
}

// Dealer returns a dealer with fresh decks.
func (r Roller) Dealer() *Dealer { return &Dealer{r: r, decks: map[string][]*Row{}} }

// deck shuffles a list. A table with dice keeps its odds instead, and so may repeat a row.
func (d *Dealer) deck(name string) []*Row {
	if deck, shuffled := d.decks[name]; shuffled {
		return deck
	}
	r := d.r.At("deck/" + name)
	t := r.Table(name)
	deck := dice.Shuffled(r.Stream, t.Rows)
	if !t.Dice.IsZero() {
		deck = make([]*Row, 8*len(t.Rows))
		for i := range deck {
			deck[i] = r.Row(name)
		}
	}
	d.decks[name] = deck
	return deck
}

// Deal returns the first row that fits, and puts it at the bottom of its deck.
func Deal[T any](d *Dealer, name string, fits func(T) bool) (card T, found bool) {
	deck := d.deck(name)
	for i, row := range deck {
		if card := Read[T](d.r, row); fits(card) {
			copy(deck[i:], deck[i+1:])
			deck[len(deck)-1] = row
			return card, true
		}
	}
	return card, false
}

// Next deals a row.
func Next[T any](d *Dealer, name string) T {
	card, _ := Deal(d, name, func(T) bool { return true })
	return card
}

// Text deals a row and expands it on the roller's stream.
func (d *Dealer) Text(r Roller, name string, values Values) string {
	return r.Fill(Next[string](d, name), values)
}
