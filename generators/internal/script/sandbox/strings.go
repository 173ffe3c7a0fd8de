package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (b *sandbox) rep(l *lua.LState) int {
	text, times := l.CheckString(1), l.CheckInt(2)
	if text == "" || times < 1 {
		return b.pushText(l, "")
	}
	if times > maxText/len(text) {
		b.must(errText)
	}
	return b.pushText(l, strings.Repeat(text, times))
}

func (b *sandbox) matcher(l *lua.LState) *matcher {
	return &matcher{box: b, text: l.CheckString(1), pattern: l.CheckString(2)}
}

// offset reads a position that counts from 1, or from the end if it is negative.
func offset(l *lua.LState, arg int, text string) int {
	position := l.OptInt(arg, 1)
	if position < 0 {
		position += len(text) + 1
	}
	return min(max(position, 1)-1, len(text))
}

func pushAll(l *lua.LState, values ...lua.LValue) int {
	for _, value := range values {
		l.Push(value)
	}
	return len(values)
}

func (b *sandbox) find(l *lua.LState) int {
	m := b.matcher(l)
	from := offset(l, 3, m.text)
	if l.ToBool(4) || !strings.ContainsAny(m.pattern, "^$*+?.([%-") {
		b.spend(len(m.text) / 64)
		if i := strings.Index(m.text[from:], m.pattern); i >= 0 {
			return pushAll(l, lua.LNumber(from+i+1), lua.LNumber(from+i+len(m.pattern)))
		}
	} else if m.search(from) {
		pushAll(l, lua.LNumber(m.start+1), lua.LNumber(m.end))
		if len(m.captures) == 0 {
			return 2
		}
		return 2 + pushAll(l, m.values()...)
	}
	return pushAll(l, lua.LNil)
}

func (b *sandbox) match(l *lua.LState) int {
	if m := b.matcher(l); m.search(offset(l, 3, m.text)) {
		return pushAll(l, m.values()...)
	}
	return pushAll(l, lua.LNil)
}

func (b *sandbox) gmatch(l *lua.LState) int {
	m, from := b.matcher(l), 0
	return pushAll(l, l.NewFunction(func(l *lua.LState) int {
		if !m.search(from) {
			return pushAll(l, lua.LNil)
		}
		from = m.next()
		return pushAll(l, m.values()...)
	}))
}

func (b *sandbox) gsub(l *lua.LState) int {
	m := b.matcher(l)
	l.CheckTypes(3, lua.LTString, lua.LTNumber, lua.LTTable, lua.LTFunction)
	with, most := l.Get(3), l.OptInt(4, len(m.text)+1)
	var out strings.Builder
	count, copied := 0, 0
	for from := 0; count < most && m.search(from); from = m.next() {
		out.WriteString(m.text[copied:m.start])
		out.WriteString(b.replacement(l, m, with))
		b.fit(out.Len())
		count, copied = count+1, m.end
		if m.anchored() {
			break
		}
	}
	return b.pushText(l, out.String()+m.text[copied:]) + pushAll(l, lua.LNumber(count))
}

func (b *sandbox) replacement(l *lua.LState, m *matcher, with lua.LValue) string {
	var value lua.LValue
	switch with.(type) {
	case *lua.LTable:
		value = l.GetTable(with, m.values()[0])
	case *lua.LFunction:
		l.Push(with)
		l.Call(pushAll(l, m.values()...), 1)
		value = l.Get(-1)
		l.Pop(1)
	default:
		return b.expand(m, with.String())
	}
	if lua.LVIsFalse(value) {
		return m.text[m.start:m.end]
	}
	if !lua.LVCanConvToString(value) {
		b.failf("a replacement must be text, not %s", describe(value))
	}
	return plainText(value)
}

// expand fills in the %0 to %9 of a replacement.
func (b *sandbox) expand(m *matcher, template string) string {
	var out strings.Builder
	for values := m.values(); ; template = template[1:] {
		plain, after, _ := strings.Cut(template, "%")
		out.WriteString(plain)
		b.fit(out.Len())
		b.spend(1)
		if template = after; template == "" {
			return out.String()
		}
		switch c := template[0]; {
		case c == '0':
			out.WriteString(m.text[m.start:m.end])
		case c < '0' || c > '9':
			out.WriteByte(c)
		case int(c-'1') < len(values):
			out.WriteString(plainText(values[c-'1']))
		default:
			b.failf("the pattern has no capture %%%c", c)
		}
	}
}
