package table

import "github.com/delvepress/delvepress/internal/dice"

// Dealer deals rows like cards, so that none comes twice until the rest have had their turn. Each table's order
// depends only on the roller's stream and the table's name.
type Dealer struct {
	r     Roller
	decks map[string][]*Row
}

// Dealer returns a dealer with fresh decks.
func (r Roller) Dealer() *Dealer { return &Dealer{r: r.In(nil), decks: map[string][]*Row{}} }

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

// Card is a row that has been dealt, with all its tags.
type Card[T any] struct {
	Row  T
	Tags Tags
}

// Deal returns the first row that fits the facts, adds to them what it makes true, and puts it at the bottom of its deck.
// try, unless it is nil, may yet pass over a row for what no fact can say, such as that its furniture will not go in.
func Deal[T any](d *Dealer, facts *Facts, name string, try func(Card[T]) bool) (_ Card[T], found bool) {
	deck := d.deck(name)
	for i, row := range deck {
		card := Card[T]{Read[T](d.r, row), row.Tags()}
		if record, ok := any(card.Row).(Tagged); ok {
			card.Tags = card.Tags.with(record.Tags())
		}
		if facts.Allow(card.Tags) && (try == nil || try(card)) {
			copy(deck[i:], deck[i+1:])
			deck[len(deck)-1] = row
			facts.Take(card.Tags)
			return card, true
		}
	}
	return Card[T]{}, false
}

// Next deals a row for the roller's place, which must have one.
func Next[T any](d *Dealer, r Roller, name string) T {
	card, found := Deal[T](d, r.Facts, name, nil)
	if !found && r.Err() == nil {
		r.Fail(r.noneFits(r.Table(name)))
	}
	return card.Row
}

// Text deals a row and expands it on the roller's stream. It is empty if no row fits.
func (d *Dealer) Text(r Roller, name string, values Values) string {
	card, _ := Deal[string](d, r.Facts, name, nil)
	return r.Fill(card.Row, values)
}
