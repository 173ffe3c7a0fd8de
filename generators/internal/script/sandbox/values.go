package sandbox

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"github.com/delvepress/delvepress/internal/suggest"
)

const maxNumber = 1_000_000_000

// The errors here are worded to follow the name of what was read.

func describe(value lua.LValue) string {
	switch v := value.(type) {
	case lua.LString:
		return fmt.Sprintf("the text %.40q", string(v))
	case lua.LNumber:
		if math.IsNaN(float64(v)) {
			return "NaN (the result of a sum such as 0/0)"
		}
		return numberText(float64(v))
	case lua.LBool:
		return v.String()
	case *lua.LNilType:
		return "nothing (nil)"
	}
	return "a " + value.Type().String()
}

func number(value lua.LValue, low, high float64) (float64, error) {
	if n, ok := value.(lua.LNumber); ok && float64(n) >= low && float64(n) <= high {
		return float64(n), nil
	}
	return 0, fmt.Errorf("must be a number from %.0f to %.0f, not %s", low, high, describe(value))
}

func checkText(text string) error {
	if !utf8.ValidString(text) {
		return errors.New("is not valid UTF-8; string.sub and patterns count bytes, and can cut a letter in half")
	}
	if _, after, found := strings.Cut(text, "${"); found {
		return fmt.Errorf("holds %.24q, which would never be rolled; use gen.pick or gen.roll", "${"+after)
	}
	return nil
}

// items reads a list. It closes the gaps that setting an item to nil leaves.
func items(value lua.LValue) ([]lua.LValue, error) {
	list, ok := value.(*lua.LTable)
	if !ok {
		return nil, fmt.Errorf("must be a list in { }, not %s", describe(value))
	}
	var found []lua.LValue
	for key, item := list.Next(lua.LNil); key != lua.LNil; key, item = list.Next(key) {
		if key.Type() != lua.LTNumber {
			return nil, fmt.Errorf("must be a list, but has the field %.40q; put another { } around a single item", plainText(key))
		}
		found = append(found, item)
	}
	return found, nil
}

func knownKeys(table *lua.LTable, valid []string) error {
	for key, _ := table.Next(lua.LNil); key != lua.LNil; key, _ = table.Next(key) {
		if key.Type() == lua.LTNumber {
			return fmt.Errorf("it has named fields, such as %s = ..., and is not a list", valid[0])
		}
		if name := plainText(key); key.Type() != lua.LTString || !slices.Contains(valid, name) {
			return suggest.Unknown("field", fmt.Sprintf("%.60s", name), valid)
		}
	}
	return nil
}
