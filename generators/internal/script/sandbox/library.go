package sandbox

import (
	"io"
	"maps"
	"slices"
	"sort"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

type functions map[string]lua.LGFunction

// globals builds all that a script can reach. Only what is named here is there.
func (b *sandbox) globals() *lua.LTable {
	l := b.state
	open := func(opener lua.LGFunction) *lua.LTable {
		l.Push(l.NewFunction(opener))
		l.Call(0, 1)
		defer l.Pop(1)
		return l.CheckTable(-1)
	}
	globals := b.library(open(lua.OpenBase),
		"assert error:-i getmetatable ipairs next pairs rawequal rawget rawset select:i setmetatable type unpack:-ii _VERSION",
		functions{"print": b.print, "tonumber": b.taking("-i", b.tonumber), "tostring": b.tostring})
	text := b.library(open(lua.OpenString), "byte:sii char:i* len:s reverse:s sub:sii", functions{
		"find": b.taking("ssi", b.find), "format": b.taking("s", b.format), "gmatch": b.taking("ss", b.gmatch),
		"gsub": b.taking("sssi", b.gsub), "match": b.taking("ssi", b.match), "rep": b.taking("si", b.rep),
		"lower": b.taking("s", func(l *lua.LState) int { return b.pushText(l, strings.ToLower(l.CheckString(1))) }),
		"upper": b.taking("s", func(l *lua.LState) int { return b.pushText(l, strings.ToUpper(l.CheckString(1))) }),
	})
	l.SetMetatable(lua.LString(""), b.textMetatable(text))
	globals.RawSetString("string", text)
	lists := open(lua.OpenTable)
	globals.RawSetString("table", b.library(lists, "getn maxn remove:-i",
		functions{"concat": b.taking("-sii", b.concat), "insert": b.insert(stockFunction(lists, "insert")), "sort": b.sort}))
	globals.RawSetString("math", b.math(open(lua.OpenMath)))
	globals.RawSetString("gen", b.gen())
	globals.RawSetString("_G", globals)
	return globals
}

// library fills a table in a fixed order, since pairs follows the order of filling.
// A name that is kept from the stock library may have the letters of taking after a colon.
func (b *sandbox) library(stock *lua.LTable, kept string, own functions) *lua.LTable {
	table := newTable(0, 24)
	for entry := range strings.FieldsSeq(kept) {
		name, kinds, converts := strings.Cut(entry, ":")
		value := stock.RawGetString(name)
		if converts {
			value = b.state.NewFunction(b.taking(kinds, stockFunction(stock, name)))
		}
		table.RawSetString(name, value)
	}
	for _, name := range slices.Sorted(maps.Keys(own)) {
		table.RawSetString(name, b.state.NewFunction(own[name]))
	}
	return table
}

func stockFunction(stock *lua.LTable, name string) lua.LGFunction {
	return stock.RawGetString(name).(*lua.LFunction).GFunction
}

// insert has a position as its second argument only if there is a third.
func (b *sandbox) insert(stock lua.LGFunction) lua.LGFunction {
	atPosition := b.taking("-i", stock)
	return func(l *lua.LState) int {
		if l.GetTop() > 2 {
			return atPosition(l)
		}
		return stock(l)
	}
}

// plainText is a value as text, without the address that would differ from run to run.
func plainText(value lua.LValue) string {
	switch v := value.(type) {
	case lua.LNumber:
		return numberText(float64(v))
	case lua.LString, lua.LBool:
		return value.String()
	}
	return value.Type().String()
}

func textOf(l *lua.LState, value lua.LValue) string {
	if _, custom := l.GetMetaField(value, "__tostring").(*lua.LFunction); custom {
		value = l.ToStringMeta(value)
	}
	return plainText(value)
}

func (b *sandbox) tostring(l *lua.LState) int { return b.pushText(l, textOf(l, l.CheckAny(1))) }

func (b *sandbox) print(l *lua.LState) int {
	words := make([]string, l.GetTop())
	size := 0
	for i := range words {
		words[i] = textOf(l, l.Get(i+1))
		size += len(words[i]) + 1
		b.fit(size - 1)
	}
	b.spend(printCost + size)
	if s := b.scripts; s.log != nil && !b.allowance.run.quiet && (b.started || b.loading) {
		s.logLock.Lock()
		defer s.logLock.Unlock()
		_, _ = io.WriteString(s.log, strings.Map(printable, strings.Join(words, "\t"))+"\n")
	}
	return 0
}

// printable drops the control characters with which a stranger's script could command the terminal.
func printable(r rune) rune {
	if r < ' ' && r != '\n' && r != '\t' || r >= 0x7f && r < 0xa0 {
		return -1
	}
	return r
}

func (b *sandbox) concat(l *lua.LState) int {
	list, separator := l.CheckTable(1), l.OptString(2, "")
	first, last := l.OptInt(3, 1), l.OptInt(4, list.Len())
	var joined strings.Builder
	for i := first; i <= last; i++ {
		item := list.RawGetInt(i)
		if !lua.LVCanConvToString(item) {
			b.failf("table.concat joins text and numbers, but item %d is %s", i, describe(item))
		}
		if i > first {
			joined.WriteString(separator)
		}
		joined.WriteString(plainText(item))
		b.fit(joined.Len())
		b.spend(1)
	}
	return b.pushText(l, joined.String())
}

// sort is stable, and pays for each comparison, which the library's would make without a single instruction.
func (b *sandbox) sort(l *lua.LState) int {
	list, before := l.CheckTable(1), l.OptFunction(2, nil)
	items := make([]lua.LValue, list.Len())
	for i := range items {
		items[i] = list.RawGetInt(i + 1)
	}
	sort.SliceStable(items, func(i, j int) bool {
		b.spend(1)
		if before == nil {
			return l.LessThan(items[i], items[j])
		}
		l.Push(before)
		l.Push(items[i])
		l.Push(items[j])
		l.Call(2, 1)
		defer l.Pop(1)
		return l.ToBool(-1)
	})
	for i, item := range items {
		list.RawSetInt(i+1, item)
	}
	return 0
}
