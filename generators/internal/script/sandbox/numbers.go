package sandbox

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// gopher-lua reads and writes numbers as Go does. This file does it as Lua 5.1 does, and nothing may go round it.

const spaces = " \t\n\v\f\r"

var numeral = regexp.MustCompile(`^(?i)[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|0x([\da-f]+\.?[\da-f]*|\.[\da-f]+)(p[-+]?\d+)?|inf|infinity|nan)$`)

// numberText has 14 digits. NaN has no sign, since processors disagree on it.
func numberText(n float64) string {
	switch {
	case math.IsNaN(n):
		return "nan"
	case math.IsInf(n, 1):
		return "inf"
	case math.IsInf(n, -1):
		return "-inf"
	}
	return strconv.FormatFloat(n, 'g', 14, 64)
}

func parseNumber(text string) (float64, bool) {
	text = strings.ToLower(strings.Trim(text, spaces))
	if !numeral.MatchString(text) {
		return 0, false
	}
	if strings.HasSuffix(text, "nan") {
		return math.NaN(), true
	}
	if strings.Contains(text, "x") && !strings.Contains(text, "p") {
		text += "p0"
	}
	n, _ := strconv.ParseFloat(text, 64) // one that is out of range is infinite
	return n, true
}

// roundDown goes by the number as it prints, so that 100 * 0.29 coins are 29 and not 28.
func roundDown(n float64) int {
	if n != math.Floor(n) {
		n, _ = strconv.ParseFloat(numberText(n), 64)
	}
	return int(math.Floor(n))
}

// asNumber reads a number, or text that spells one.
func (b *sandbox) asNumber(value lua.LValue) (float64, bool) {
	switch v := value.(type) {
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		b.spend(len(v))
		return parseNumber(string(v))
	}
	return 0, false
}

func (b *sandbox) checkNumber(l *lua.LState, arg int) float64 {
	n, ok := b.asNumber(l.Get(arg))
	if !ok {
		l.TypeError(arg, lua.LTNumber)
	}
	return n
}

// taking converts a function's arguments before it sees them. It has a letter for each: s for text, n for a number,
// i for a position or count, and - for anything else. A last * repeats the letter before it.
func (b *sandbox) taking(kinds string, function lua.LGFunction) lua.LGFunction {
	kinds, repeats := strings.CutSuffix(kinds, "*")
	return func(l *lua.LState) int {
		for arg := 1; arg <= l.GetTop() && (repeats || arg <= len(kinds)); arg++ {
			l.Replace(arg, b.converted(l.Get(arg), kinds[min(arg, len(kinds))-1]))
		}
		return function(l)
	}
}

// converted leaves a value that it cannot convert for the function to refuse.
func (b *sandbox) converted(value lua.LValue, kind byte) lua.LValue {
	switch kind {
	case 's':
		if n, ok := value.(lua.LNumber); ok {
			return lua.LString(numberText(float64(n)))
		}
	case 'n':
		if n, ok := b.asNumber(value); ok {
			return lua.LNumber(n)
		}
	case 'i': // processors differ on what an int makes of a number that it cannot hold
		if n, ok := b.asNumber(value); ok && math.IsNaN(n) {
			return lua.LNumber(0)
		} else if ok {
			return lua.LNumber(math.Trunc(min(max(n, -math.MaxInt32), math.MaxInt32)))
		}
	}
	return value
}

func (b *sandbox) tonumber(l *lua.LState) int {
	base := l.OptInt(2, 10)
	if base == 10 {
		if n, ok := b.asNumber(l.CheckAny(1)); ok {
			return pushAll(l, lua.LNumber(n))
		}
		return pushAll(l, lua.LNil)
	}
	if base < 2 || base > 36 {
		l.ArgError(2, "base out of range")
	}
	l.CheckTypes(1, lua.LTString, lua.LTNumber)
	digits := strings.ToLower(strings.Trim(plainText(l.Get(1)), spaces))
	b.spend(len(digits))
	if base == 16 {
		digits = strings.TrimPrefix(digits, "0x")
	}
	n, err := strconv.ParseUint(strings.TrimPrefix(digits, "+"), base, 64)
	if err != nil {
		return pushAll(l, lua.LNil)
	}
	return pushAll(l, lua.LNumber(n))
}
