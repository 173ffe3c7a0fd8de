package table

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Roller rolls on a set's tables from one stream. A fault in a table does not stop it: it keeps the first, gives zero
// values for what it cannot roll, and leaves the caller to ask Err once the work is done. Rollers made from one another
// share that fault, and are not safe for concurrent use.
type Roller struct {
	*dice.Stream
	// Where is what the rolls are for, which a table that is a function may want to know.
	Where Where
	// Facts are that place's. Only rows that fit them are rolled or dealt.
	Facts *Facts
	// Order is what the recipe asks of every roll.
	Order Order
	// Caller is handed on, through any tables between, from a script that rolls to one that is rolled.
	Caller context.Context

	set   *Set
	fault *error
	spent map[*Row]bool // the rows that come only once, and have
	chain []string      // the tables that this roll is inside
	rolls *int          // made so far for the outermost of them
}

// Where is a room or a hex, and the dungeon level that it is stocked as.
type Where struct {
	ID    string
	Depth int
}

// For returns a roller whose rolls are for a room or a hex.
func (r Roller) For(id string, depth int) Roller {
	r.Where = Where{id, depth}
	return r
}

// In returns a roller whose rows must fit some facts.
func (r Roller) In(facts *Facts) Roller {
	r.Facts = facts
	return r
}

// Roller returns a roller on the root stream of a seed.
func (s *Set) Roller(seed string) Roller {
	return Roller{Stream: dice.NewStream(seed), Where: Where{Depth: 1}, set: s, fault: new(error), spent: map[*Row]bool{}}
}

// At returns a roller on the stream named path below this one.
func (r Roller) At(path string) Roller {
	r.Stream = r.Stream.At(path)
	return r
}

// Fork returns a roller on a new stream, for the price of one draw.
func (r Roller) Fork() Roller {
	r.Stream = r.Stream.Fork()
	return r
}

// Err returns the first fault.
func (r Roller) Err() error { return *r.fault }

// Fail records a fault, if err is one.
func (r Roller) Fail(err error) {
	if *r.fault == nil {
		*r.fault = err
	}
}

// Has reports whether there is a table of this name.
func (r Roller) Has(name string) bool { return r.set.Has(name) || r.worldNames(name) != nil }

// Knows is Has for any way of naming a table, such as a referee's "file#name".
func (r Roller) Knows(name string) bool {
	t, _ := r.set.find(name)
	return t != nil
}

// Lenient reports whether the referee has given tables, whose mistakes earn a warning where ours would be a fault.
func (r Roller) Lenient() bool { return len(r.set.own) > 0 }

// Refuse records that an id rolled on a table is not one of those allowed.
func (r Roller) Refuse(name, id string, err error) { r.Fail(r.set.blame(id, r.Table(name).At, err)) }

// Warn tells the referee something, once.
func (r Roller) Warn(err error) { r.set.warn(err) }

// Table returns a table, or an empty one after recording that it is missing.
func (r Roller) Table(name string) *Table {
	if names := r.worldNames(name); names != nil {
		return r.standIn(name, names)
	}
	if r.set.namesakes[name] != nil {
		return r.set.get(name)
	}
	t, err := r.set.Table(name)
	if err != nil {
		r.Fail(err)
		return &Table{Name: name}
	}
	r.set.Tell(t)
	return t
}

// Rows decodes every row of a table.
func Rows[T any](r Roller, name string) []T { return All[T](r, r.Table(name).Rows) }

// Column names the column of a table that holds n.
func Column(name string, n int) string { return name + "#" + strconv.Itoa(n) }

// Throw rolls on a table and returns the number rolled and its row.
func (r Roller) Throw(name string) (int, *Row) { return r.ThrowOn(r.Table(name)) }

// Inside returns a roller for the text of one of a table's rows, which counts as the first link of a chain.
func (r Roller) Inside(t *Table) Roller {
	r.chain = []string{t.Name}
	return r
}

// ThrowOn is Throw for a table in hand.
func (r Roller) ThrowOn(t *Table) (int, *Row) {
	r.set.Tell(t)
	roll, row, err := r.fitting(t)
	if r.Fail(err); t.function != nil {
		row = textRow(r.Fill(row.Text(), nil), t.At)
	}
	return roll, row
}

// fitting is plainFitting, and then does what the row says.
func (r Roller) fitting(t *Table) (int, *Row, error) {
	roll, row, err := r.plainFitting(t)
	return roll, r.Followed(t, row), err
}

// plainFitting rolls again past the rows that do not fit, so that the rest keep their odds among themselves. If none has the
// right tone, another must do.
func (r Roller) plainFitting(t *Table) (int, *Row, error) {
	for tries := range 10_000 {
		if tries == 5000 {
			r.Order.Tone = Tone{}
		}
		roll, row, err := t.Roll(r.Stream)
		if err != nil {
			return roll, row, err
		}
		if row.once {
			if r.spent[row] && tries < 5000 {
				continue
			}
			r.spent[row] = true
		}
		if row.also != nil {
			row = dice.Pick(r.Stream, row.Versions())
		}
		if r.Fits(row.Tags()) {
			r.Facts.Take(row.Tags())
			return roll, row, nil
		}
	}
	return 0, nil, r.noneFits(t)
}

func (r Roller) noneFits(t *Table) error {
	return t.At.Errorf("%s has no row that suits %s; add one with no tags", t.Name, cmp.Or(r.Where.ID, "the place"))
}

// Row rolls on a table.
func (r Roller) Row(name string) *Row {
	_, row := r.Throw(name)
	return row
}

// Entry looks up a row by its key. A referee's table that lacks the key, as one written for an earlier release may, leaves
// it to the built-in table that it replaced.
func (r Roller) Entry(name, key string) *Row {
	t := r.Table(name)
	row := t.Entry(key)
	if original := r.set.builtIn[name]; row == nil && original != nil {
		row = r.set.ready(original).Entry(key)
	}
	if row == nil && r.Err() == nil {
		r.Fail(r.set.blame(key, t.At, suggest.Unknown("entry in "+name, key, t.Keys())))
	}
	return row
}

// blame places an error about an id at the referee's row that gave it, if one did.
func (s *Set) blame(id string, otherwise yamlfile.Place, err error) error {
	for _, whole := range s.own {
		for _, t := range append([]*Table{whole}, whole.Columns...) {
			for _, row := range t.Rows {
				if row.Own && row.IsText() && spelling.Of(row.Text()) == spelling.Of(id) {
					return row.At.Errorf("%w%s", err, byChance)
				}
			}
		}
	}
	return otherwise.Wrap(err)
}

// ID rolls on a table whose rows are ids. A referee may write "Trap treasure" for trap-treasure.
func (r Roller) ID(name string) string {
	row := r.Row(name)
	if row != nil && row.Own && row.IsText() {
		return spelling.Of(r.Fill(row.Text(), nil))
	}
	return Read[string](r, row)
}

// Text rolls on a table and expands the row.
func (r Roller) Text(name string, values Values) string { return r.Fill(Roll[string](r, name), values) }

// Line looks up an entry and expands it.
func (r Roller) Line(name, key string, values Values) string {
	return r.Fill(Lookup[string](r, name, key), values)
}

// Few returns a number of things to be rolled one by one, or 1 after recording that it is too many.
func (r Roller) Few(n int, things string) int {
	if n > 10_000 {
		r.Fail(fmt.Errorf("a table asks for %d %s at once; the limit is 10,000", n, things))
		return 1
	}
	return n
}
