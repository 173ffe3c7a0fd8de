package table

import (
	"slices"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Dealer deals rows like cards, so that none comes twice until the rest have had their turn. Each table's order
// depends only on the roller's stream and the table's name.
type Dealer struct {
	r     Roller
	decks map[string]*deck
}

// deck has, for each row, its versions in the order in which they are tried.
type deck struct {
	cards [][]*Row
	heard map[*Row]bool
	turn  int // among a dozen chances of a joke, for rows that belong to no place
}

// Dealer returns a dealer with fresh decks.
func (r Roller) Dealer() *Dealer { return &Dealer{r: r.In(nil), decks: map[string]*deck{}} }

// Avoid has the rows that gave some texts lie at the bottom of each deck that is yet to be shuffled. A dealer that has
// heard something already keeps to that.
func (d *Dealer) Avoid(texts []string) {
	if d.r.Order.Heard == nil {
		d.r.Order.Heard = Hear(texts)
	}
}

// deck shuffles a list. A table with dice keeps its odds instead, and so may repeat a row.
func (d *Dealer) deck(name string) *deck {
	if known, shuffled := d.decks[name]; shuffled {
		return known
	}
	r := d.r.At("deck/" + name)
	t := r.Table(name)
	rows := append(dice.Shuffled(r.Stream, t.Rows), dice.Shuffled(r.At("shared").Stream, r.sharedRows(name))...)
	if r.Order.Tone = (Tone{}); !t.Dice.IsZero() {
		rows = make([]*Row, 8*len(t.Rows))
		for i := range rows {
			rows[i] = r.Row(name)
		}
	}
	fresh := &deck{turn: r.Below(dozen)}
	for _, row := range slices.DeleteFunc(rows, func(row *Row) bool { return row == nil }) {
		fresh.cards = append(fresh.cards, versionsOf(r.Stream, r.Followed(t, row)))
	}
	if t.Dice.IsZero() {
		fresh.heard = r.Order.Heard.sink(name, fresh.cards)
	}
	d.decks[name] = fresh
	return fresh
}

// versionsOf shuffles a row's, and mostly puts first those that have a tone, since fewer places can take them.
func versionsOf(roll *dice.Stream, row *Row) []*Row {
	if row.also == nil {
		return []*Row{row}
	}
	versions := dice.Shuffled(roll, row.Versions())
	if roll.Chance(2, 3) {
		slices.SortStableFunc(versions, func(a, b *Row) int { return min(len(b.Tags().Tone), 1) - min(len(a.Tags().Tone), 1) })
	}
	return versions
}

// Card is a row that has been dealt, with all its tags.
type Card[T any] struct {
	Row  T
	Tags Tags
	// Closer is what a closer look finds, if the row says.
	Closer Closer
	// Symbol is what a hex map draws for it, if the row says, and At is where the row is written.
	Symbol string
	At     yamlfile.Place
	// Own marks a row of the referee's.
	Own bool
	// Heard marks one that the module had before this change.
	Heard bool
}

// Deal returns the first row that fits the facts and the tone, adds to the facts what it makes true, and puts it at the
// bottom of its deck. try, unless it is nil, may yet pass over a row for what no fact can say, such as that its furniture
// will not go in.
func Deal[T any](d *Dealer, facts *Facts, name string, try func(Card[T]) bool) (_ Card[T], found bool) {
	return dealIn(d, facts, d.voice(name, Roller{Facts: facts}.place()), name, try)
}

// voice spreads the jokes of a table evenly, if its rows belong to no place.
func (d *Dealer) voice(name, place string) voice {
	if place != "" {
		return d.r.Order.Tone.at(place)
	}
	deck := d.deck(name)
	deck.turn += 5 // which comes round to each of the dozen, out of order
	return d.r.Order.Tone.on(deck.turn)
}

func dealIn[T any](d *Dealer, facts *Facts, v voice, name string, try func(Card[T]) bool) (_ Card[T], found bool) {
	cards := d.deck(name).cards
	for i, versions := range cards {
		for n, row := range versions {
			if !v.allows(row.Tags()) {
				continue
			}
			card := Card[T]{Row: Read[T](d.r, row), Tags: row.Tags(), Closer: row.closer, Symbol: row.symbol, At: row.At, Own: slices.ContainsFunc(versions, isOwn), Heard: d.deck(name).heard[row]}
			if record, ok := any(card.Row).(Tagged); ok {
				card.Tags = card.Tags.With(record.Tags())
			}
			if facts.Allow(card.Tags) && (try == nil || try(card)) {
				toBottom(versions, n)
				toBottom(cards, i)
				facts.Take(card.Tags)
				return card, true
			}
		}
	}
	return Card[T]{}, false
}

func isOwn(row *Row) bool { return row.Own }

func toBottom[T any](pile []T, i int) {
	card := pile[i]
	copy(pile[i:], pile[i+1:])
	pile[len(pile)-1] = card
}

// Next deals a row for the roller's place, which must have one. If none has the right tone, another must do.
func Next[T any](d *Dealer, r Roller, name string) T { return NextCard[T](d, r, name).Row }

// NextCard is Next with all that the row was written with.
func NextCard[T any](d *Dealer, r Roller, name string) Card[T] {
	card, found := dealIn[T](d, r.Facts, d.voice(name, r.place()), name, nil)
	if !found {
		card, found = dealIn[T](d, r.Facts, "", name, nil)
	}
	if !found && r.Err() == nil {
		r.Fail(r.noneFits(r.Table(name)))
	}
	return card
}

// Text deals a row and expands it on the roller's stream. It is empty if no row fits.
func (d *Dealer) Text(r Roller, name string, values Values) string {
	return d.TextCard(r, name, values).Row
}

// TextCard is Text with all that the row was written with.
func (d *Dealer) TextCard(r Roller, name string, values Values) Card[string] {
	card, found := dealIn[string](d, r.Facts, d.voice(name, r.place()), name, nil)
	if !found && !r.Table(name).own { // a referee may mean that there should be none
		card, _ = dealIn[string](d, r.Facts, "", name, nil)
	}
	card.Row = r.Fill(card.Row, values)
	return card
}
