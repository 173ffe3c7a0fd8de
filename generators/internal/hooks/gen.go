package hooks

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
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
		"table": b.defineTable, "on": b.defineHook,
		"roll": b.roll, "chance": b.chance, "pick": b.pick, "monster": b.monster, "hoard": b.hoard,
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
	if valid := []event{onRoom, onHex, onEncounter, onHoard, onFinish}; !slices.Contains(valid, e) {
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
		if !lua.LVCanConvToString(text) || !utf8.ValidString(text.String()) {
			b.failf(`row %d must be text, or like { weight = 3, text = "Rain." }`, i+1)
		}
		b.spend(len(text.String()) / 16)
		rows = append(rows, Row{weight, text.String()})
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
	return int(math.Floor(n))
}

// rolling pays for a roll. The top level runs again for every thing, so a roll there would not be made just once.
func (b *sandbox) rolling(cost int) Rules {
	if !b.started {
		b.failf("dice cannot be rolled at the top level of a script; roll inside a function given to gen.on or gen.table")
	}
	b.spend(cost)
	return b.rules
}

func (b *sandbox) rollText(text string) int {
	stream := b.rolling(rollCost + len(text)).Dice()
	expr, err := dice.Parse(text)
	b.must(err)
	return expr.RollAt(stream, max(b.at.Depth, 1))
}

func (b *sandbox) roll(l *lua.LState) int {
	return pushAll(l, lua.LNumber(b.rollText(l.CheckString(1))))
}

func (b *sandbox) chance(l *lua.LState) int {
	stream := b.rolling(1).Dice()
	n := b.whole("the first number of gen.chance(1, 6)", l.Get(1), -maxNumber, maxNumber)
	of := b.whole("the second number of gen.chance(1, 6)", l.Get(2), 1, maxNumber)
	return pushAll(l, lua.LBool(stream.Chance(n, of)))
}

func (b *sandbox) random(l *lua.LState) int {
	stream := b.rolling(1).Dice()
	if l.GetTop() == 0 {
		const grains = 1 << 30
		return pushAll(l, lua.LNumber(stream.Below(grains))/grains)
	}
	low, last := 1, 1
	if l.GetTop() > 1 {
		low, last = b.whole("math.random's lower limit", l.Get(1), -maxNumber, maxNumber), 2
	}
	return pushAll(l, lua.LNumber(stream.Between(low, b.whole("math.random's upper limit", l.Get(last), low, maxNumber))))
}

func (b *sandbox) pick(l *lua.LState) int {
	rules := b.rolling(rollCost)
	switch from := l.Get(1).(type) {
	case lua.LString:
		text, err := rules.Pick(b.asCaller(), string(from))
		b.must(err)
		return b.pushText(l, text)
	case *lua.LTable:
		choices := b.choices(from)
		reach, total := make([]int, len(choices)), 0
		for i, item := range choices {
			var weight int
			weight, choices[i] = b.weighted(item)
			total += weight
			reach[i] = total
		}
		chosen, _ := slices.BinarySearch(reach, rules.Dice().Between(1, total))
		return pushAll(l, choices[chosen])
	default:
		b.failf("gen.pick takes the name of a table, or a list, not %s", describe(from))
		return 0
	}
}

func (b *sandbox) monster(l *lua.LState) int {
	rules := b.rolling(rulesCost)
	name, given, count := l.CheckString(1), l.Get(2), 0
	if text, isDice := given.(lua.LString); isDice {
		given = lua.LNumber(max(b.rollText(string(text)), 1))
	}
	if given != lua.LNil && given != lua.LNumber(0) {
		count = b.whole("the number of monsters", given, 1, maxGroup)
	}
	group, err := rules.Monster(name, count)
	b.must(err)
	b.spend(creatureCost * group.Count)
	return pushAll(l, encode(&b.fields, &group))
}

func (b *sandbox) hoard(l *lua.LState) int {
	hoard, err := b.rolling(rulesCost).Hoard(l.OptString(1, ""))
	b.must(err)
	if hoard == nil {
		hoard = &adventure.Hoard{}
	}
	b.spend(50 * (len(hoard.Gems) + len(hoard.Jewellery) + len(hoard.Items)))
	return pushAll(l, encode(&b.fields, hoard))
}
