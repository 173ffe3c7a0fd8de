package sandbox

import (
	"fmt"
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// format takes only Lua's directives. Go's, which the library passes on, can show addresses and pad to any width.
func (b *sandbox) format(l *lua.LState) int {
	var out strings.Builder
	rest := l.CheckString(1)
	for arg := 2; ; {
		plain, after, found := strings.Cut(rest, "%")
		out.WriteString(plain)
		if !found {
			return b.pushText(l, out.String())
		}
		tail := strings.TrimLeft(after, "-+ #.0123456789")
		options := after[:len(after)-len(tail)]
		width, precision, _ := strings.Cut(strings.TrimLeft(options, "-+ #0"), ".")
		if tail == "" || len(width) > 2 || len(precision) > 2 || strings.Trim(width+precision, "0123456789") != "" {
			b.failf("string.format cannot read %.12q; write %%%% for a per cent sign, and widths below 100", "%"+after)
		}
		rest = tail[1:]
		if tail[0] == '%' {
			out.WriteByte('%')
			continue
		}
		out.WriteString(b.directive(l, "%"+options, tail[:1], arg))
		arg++
		b.fit(out.Len())
		b.spend(4)
	}
}

// directive gives what C's printf would, where Go's differs.
func (b *sandbox) directive(l *lua.LState, options, verb string, arg int) string {
	switch verb {
	case "d", "i":
		return fmt.Sprintf(options+"d", signed(b.checkNumber(l, arg)))
	case "o", "u", "x", "X":
		return formatUnsigned(options, verb, b.checkNumber(l, arg))
	case "c":
		return padded(options, string([]byte{byte(signed(b.checkNumber(l, arg)))}))
	case "e", "E", "f", "g", "G":
		return formatFloat(options, verb, b.checkNumber(l, arg))
	case "s":
		return fmt.Sprintf(options+verb, textOf(l, l.CheckAny(arg)))
	case "q":
		escapes := strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)
		return `"` + escapes.Replace(textOf(l, l.CheckAny(arg))) + `"`
	}
	b.failf("string.format cannot read %q; write %%%% for a per cent sign", options+verb)
	return ""
}

// signed gives the same on every processor for a number that is out of range.
func signed(n float64) int64 {
	if math.Abs(n) < 1<<63 {
		return int64(n)
	}
	return math.MinInt64
}

func formatUnsigned(options, verb string, n float64) string {
	bits := uint64(signed(n))
	if n >= 1<<63 && n < 1<<64 {
		bits = uint64(n)
	}
	options = strings.NewReplacer("+", "", " ", "").Replace(options)
	if bits == 0 {
		options = strings.ReplaceAll(options, "#", "")
	}
	return fmt.Sprintf(options+strings.Replace(verb, "u", "d", 1), bits)
}

func formatFloat(options, verb string, n float64) string {
	if !math.IsInf(n, 0) && !math.IsNaN(n) {
		if !strings.Contains(options, ".") {
			options += ".6"
		}
		return fmt.Sprintf(options+verb, n)
	}
	word := numberText(n)
	if verb == "E" || verb == "G" {
		word = strings.ToUpper(word)
	}
	if strings.Contains(options, "+") && !math.IsInf(n, -1) {
		word = "+" + word
	}
	return padded(options, word)
}

// padded heeds only the width of a directive, and its side.
func padded(options, text string) string {
	width, _, _ := strings.Cut(strings.TrimLeft(options, "%-+ #0"), ".")
	if strings.Contains(options, "-") {
		width = "-" + width
	}
	return fmt.Sprintf("%"+width+"s", text)
}
