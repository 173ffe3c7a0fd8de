package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
)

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
