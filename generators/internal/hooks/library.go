package hooks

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
		"assert error getmetatable ipairs next pairs rawequal rawget rawset select setmetatable tonumber type unpack _VERSION",
		functions{"print": b.print, "tostring": b.tostring})
	text := b.library(open(lua.OpenString), "byte char len reverse sub", functions{
		"find": b.find, "format": b.format, "gmatch": b.gmatch, "gsub": b.gsub, "match": b.match, "rep": b.rep,
		"lower": func(l *lua.LState) int { return b.pushText(l, strings.ToLower(l.CheckString(1))) },
		"upper": func(l *lua.LState) int { return b.pushText(l, strings.ToUpper(l.CheckString(1))) },
	})
	methods := newTable(0, 1)
	methods.RawSetString("__index", text)
	l.SetMetatable(lua.LString(""), methods)
	globals.RawSetString("string", text)
	globals.RawSetString("table", b.library(open(lua.OpenTable), "getn insert maxn remove",
		functions{"concat": b.concat, "sort": b.sort}))
	globals.RawSetString("math", b.library(open(lua.OpenMath),
		"abs acos asin atan atan2 ceil cos deg exp floor fmod huge log log10 max min modf pi pow rad sin sqrt tan",
		functions{"random": b.random, "randomseed": func(*lua.LState) int { return 0 }}))
	globals.RawSetString("gen", b.gen())
	globals.RawSetString("_G", globals)
	return globals
}

// library fills a table in a fixed order, since pairs follows the order of filling.
func (b *sandbox) library(stock *lua.LTable, kept string, own functions) *lua.LTable {
	table := newTable(0, 24)
	for name := range strings.FieldsSeq(kept) {
		table.RawSetString(name, stock.RawGetString(name))
	}
	for _, name := range slices.Sorted(maps.Keys(own)) {
		table.RawSetString(name, b.state.NewFunction(own[name]))
	}
	return table
}

// plainText is a value as text, without the address that would differ from run to run.
func plainText(value lua.LValue) string {
	switch value.(type) {
	case lua.LString, lua.LNumber, lua.LBool:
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
	if s := b.scripts; s.log != nil && (b.started || b.loading) {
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
		joined.WriteString(item.String())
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
