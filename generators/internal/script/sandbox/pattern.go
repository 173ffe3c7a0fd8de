package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const (
	maxCaptures  = 32
	maxBacktrack = 200

	noMatch      = -1
	unclosed     = -1
	positionOnly = -2
)

// matcher matches Lua 5.1 patterns, paying for each step. The library's matcher cannot be stopped once it backtracks.
type matcher struct {
	box           *sandbox
	text, pattern string
	start, end    int // of the last match
	captures      []capture
}

type capture struct{ start, end int }

func (m *matcher) anchored() bool { return strings.HasPrefix(m.pattern, "^") }

// next is where to search after the last match.
func (m *matcher) next() int { return max(m.end, m.start+1) }

func (m *matcher) search(from int) bool {
	for m.start = from; m.start <= len(m.text); m.start++ {
		m.captures = m.captures[:0]
		if m.end = m.match(m.start, strings.TrimPrefix(m.pattern, "^"), 0); m.end != noMatch {
			return true
		}
		if m.anchored() {
			break
		}
	}
	return false
}

// values is the captures of the last match, or the whole of it if there are none.
func (m *matcher) values() []lua.LValue {
	if len(m.captures) == 0 {
		return []lua.LValue{lua.LString(m.text[m.start:m.end])}
	}
	values := make([]lua.LValue, len(m.captures))
	for i, c := range m.captures {
		switch c.end {
		case unclosed:
			m.malformed("a ( is never closed")
		case positionOnly:
			values[i] = lua.LNumber(c.start + 1)
		default:
			values[i] = lua.LString(m.text[c.start:c.end])
		}
	}
	return values
}

func (m *matcher) malformed(why string) { m.box.failf("bad pattern %.40q: %s", m.pattern, why) }

// match returns where the pattern p ends if it matches at a position.
func (m *matcher) match(at int, p string, depth int) int {
	if depth > maxBacktrack {
		m.malformed("it is too complex")
	}
	for at != noMatch {
		m.box.spend(1)
		switch {
		case p == "":
			return at
		case p == "$":
			if at < len(m.text) {
				return noMatch
			}
			return at
		case strings.HasPrefix(p, "()"):
			return m.open(capture{at, positionOnly}, p[2:], depth)
		case p[0] == '(':
			return m.open(capture{at, unclosed}, p[1:], depth)
		case p[0] == ')':
			return m.shut(at, p[1:], depth)
		case strings.HasPrefix(p, "%b"):
			if len(p) < 4 {
				m.malformed("%b needs two characters")
			}
			at, p = m.balanced(at, p[2], p[3]), p[4:]
		case strings.HasPrefix(p, "%f["):
			set := m.item(p[2:])
			if inItem(set, m.byteAt(at-1)) || !inItem(set, m.byteAt(at)) {
				return noMatch
			}
			p = p[2+len(set):]
		case len(p) > 1 && p[0] == '%' && inClass('d', p[1]):
			at, p = m.again(at, int(p[1])-'1'), p[2:]
		default:
			item := m.item(p)
			if p = p[len(item):]; p != "" && strings.ContainsAny(p[:1], "?*+-") {
				return m.repeated(at, item, p[0], p[1:], depth)
			}
			if !m.accepts(item, at) {
				return noMatch
			}
			at++
		}
	}
	return noMatch
}

func (m *matcher) repeated(at int, item string, how byte, rest string, depth int) int {
	if how == '-' {
		for ; ; at++ {
			if end := m.match(at, rest, depth+1); end != noMatch || !m.accepts(item, at) {
				return end
			}
		}
	}
	count := 0
	for (how != '?' || count == 0) && m.accepts(item, at+count) {
		count++
	}
	for ; count > 0 || count == 0 && how != '+'; count-- {
		if end := m.match(at+count, rest, depth+1); end != noMatch {
			return end
		}
	}
	return noMatch
}

func (m *matcher) open(c capture, rest string, depth int) int {
	if len(m.captures) == maxCaptures {
		m.malformed("it has too many captures")
	}
	m.captures = append(m.captures, c)
	end := m.match(c.start, rest, depth+1)
	if end == noMatch {
		m.captures = m.captures[:len(m.captures)-1]
	}
	return end
}

func (m *matcher) shut(at int, rest string, depth int) int {
	for i := len(m.captures) - 1; i >= 0; i-- {
		if m.captures[i].end == unclosed {
			m.captures[i].end = at
			end := m.match(at, rest, depth+1)
			if end == noMatch {
				m.captures[i].end = unclosed
			}
			return end
		}
	}
	m.malformed("a ) closes nothing")
	return noMatch
}

func (m *matcher) balanced(at int, left, right byte) int {
	if at == len(m.text) || m.text[at] != left {
		return noMatch
	}
	for i, depth := at+1, 1; i < len(m.text); i++ {
		m.box.spend(1)
		switch m.text[i] {
		case right:
			if depth--; depth == 0 {
				return i + 1
			}
		case left:
			depth++
		}
	}
	return noMatch
}

// again matches the text of an earlier capture.
func (m *matcher) again(at, index int) int {
	if index < 0 || index >= len(m.captures) || m.captures[index].end < 0 {
		m.malformed("it repeats a capture that it does not have")
	}
	if c := m.captures[index]; strings.HasPrefix(m.text[at:], m.text[c.start:c.end]) {
		return at + c.end - c.start
	}
	return noMatch
}

// item returns the character, class or set that p starts with.
func (m *matcher) item(p string) string {
	switch p[0] {
	case '%':
		if len(p) == 1 {
			m.malformed("it ends with %")
		}
		return p[:2]
	case '[':
		first := len(p) - len(strings.TrimPrefix(p[1:], "^"))
		for i := first; i < len(p); i++ {
			if p[i] == '%' {
				i++
			} else if p[i] == ']' && i > first {
				m.box.spend(i / 16)
				return p[:i+1]
			}
		}
		m.malformed("a [ is never closed")
	}
	return p[:1]
}

func (m *matcher) byteAt(at int) byte {
	if at < 0 || at >= len(m.text) {
		return 0
	}
	return m.text[at]
}

func (m *matcher) accepts(item string, at int) bool {
	m.box.spend(1 + len(item)/16)
	return at < len(m.text) && inItem(item, m.text[at])
}
