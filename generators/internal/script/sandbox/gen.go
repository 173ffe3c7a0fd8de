package sandbox

import (
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"github.com/delvepress/delvepress/internal/suggest"
)

const (
	maxDefinitions = 1_000
	maxGroup       = 1_000
	maxWeight      = 1_000_000
)

// gen builds the table of that name.
func (b *sandbox) gen() *lua.LTable {
	own := functions{
		"table": b.taking("s", b.defineTable), "on": b.defineHook,
		"roll": b.taking("s", b.roll), "chance": b.taking("nn", b.chance), "pick": b.pick, "monster": b.monster, "hoard": b.hoard,
	}
	gen := b.library(nil, "", own)
	gen.Metatable = b.library(nil, "", functions{"__index": func(l *lua.LState) int {
		b.must(suggest.Unknown("function of gen", plainText(l.Get(2)), slices.Sorted(maps.Keys(own))))
		return 0
	}})
	return gen
}

func (b *sandbox) defining(what string) {
	if b.started {
		b.failf("%s belongs at the top level of the script, not inside a hook or a table", what)
	}
	if len(b.hooks)+len(b.functions) >= maxDefinitions {
		b.failf("a script has at most %d tables and hooks", maxDefinitions)
	}
}

func (b *sandbox) defineHook(l *lua.LState) int {
	b.defining("gen.on")
	e := event(l.CheckString(1))
	if valid := []event{onRoom, onHex, onEncounter, onHoard, onPlot, onFinish}; !slices.Contains(valid, e) {
		b.must(suggest.Unknown("hook", e, valid))
	}
	b.hooks = append(b.hooks, hook{e, callback{l.CheckFunction(2), b.here()}})
	return 0
}

func (b *sandbox) defineTable(l *lua.LState) int {
	b.defining("gen.table")
	table := Table{Name: l.CheckString(1), At: b.here()}
	if table.Name == "" {
		b.failf("a table needs a name")
	}
	if earlier, twice := b.functions[table.Name]; twice {
		b.failf("the table %q is already defined on line %d", table.Name, earlier.at.Line)
	}
	defined := callback{at: table.At}
	switch body := l.Get(2).(type) {
	case *lua.LFunction:
		defined.function = body
	case *lua.LTable:
		if b.loading {
			table.Rows = b.rows(body)
		}
	default:
		b.failf("gen.table takes a name and then a list or a function, not %s", describe(body))
	}
	b.functions[table.Name] = defined
	b.tables = append(b.tables, table)
	return 0
}

func (b *sandbox) rows(list *lua.LTable) []Row {
	var rows []Row
	for i, item := range b.choices(list) {
		weight, text := b.weighted(item)
		if row, ok := item.(*lua.LTable); ok {
			b.must(knownKeys(row, []string{"text", "weight"}))
		}
		if !lua.LVCanConvToString(text) || !utf8.ValidString(plainText(text)) {
			b.failf(`row %d must be text, or like { weight = 3, text = "Rain." }`, i+1)
		}
		b.spend(len(plainText(text)) / 16)
		rows = append(rows, Row{weight, plainText(text)})
	}
	return rows
}

func (b *sandbox) choices(list *lua.LTable) []lua.LValue {
	choices, err := items(list)
	if err != nil {
		b.failf("the choices %w", err)
	}
	if len(choices) == 0 {
		b.failf("the list is empty, so there is nothing to pick")
	}
	b.spend(len(choices))
	return choices
}

// weighted reads an item of a list. One with nothing but a text and a weight stands for its text.
func (b *sandbox) weighted(item lua.LValue) (int, lua.LValue) {
	row, ok := item.(*lua.LTable)
	if !ok {
		return 1, item
	}
	weight := 1
	if given := row.RawGetString("weight"); given != lua.LNil && !isGenerated(row) {
		weight = b.whole("a weight", given, 1, maxWeight)
	}
	for key, _ := row.Next(lua.LNil); key != lua.LNil; key, _ = row.Next(key) {
		if key != lua.LString("text") && key != lua.LString("weight") {
			return weight, item
		}
	}
	if text := row.RawGetString("text"); text != lua.LNil {
		return weight, text
	}
	return weight, item
}

// isGenerated reports whether a table is a hoard or a magic item, whose weight is in pounds and is not its odds.
func isGenerated(row *lua.LTable) bool {
	return row.RawGetString("coins") != lua.LNil || row.RawGetString("charges") != lua.LNil
}

func (b *sandbox) whole(what string, value lua.LValue, low, high int) int {
	n, err := number(value, float64(low), float64(high))
	if err != nil {
		b.must(fmt.Errorf("%s %w", what, err))
	}
	return roundDown(n)
}
