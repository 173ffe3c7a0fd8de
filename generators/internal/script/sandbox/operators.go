package sandbox

import (
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/delvepress/delvepress/generators/internal/script/exact"
)

// The rewriter turns some operators into calls. No script can write these names, and so none can replace them.
const (
	joinName   = "(join)"
	moduloName = "(modulo)"
	powerName  = "(power)"
	limitName  = "(limit)" // of a for loop
)

func operatorNames() []string { return []string{joinName, moduloName, powerName, limitName} }

// operators are the arguments of a script's top level, in the order of operatorNames.
func (b *sandbox) operators() []lua.LValue {
	l := b.state
	return []lua.LValue{
		l.NewFunction(b.join),
		l.NewFunction(b.arithmetic("mod", modulo)),
		l.NewFunction(b.arithmetic("pow", b.power)),
		l.NewFunction(b.taking("n", func(*lua.LState) int { return 1 })),
	}
}

// modulo converts its product, which some processors would otherwise fuse with the subtraction.
func modulo(x, y float64) float64 { return x - float64(math.Floor(x/y)*y) }

func (b *sandbox) power(x, y float64) float64 {
	if y != 2 {
		b.spend(exactCost)
	}
	return exact.Pow(x, y)
}

// textMetatable takes over arithmetic on text, in which the interpreter would read "010" as 8.
func (b *sandbox) textMetatable(methods *lua.LTable) *lua.LTable {
	metatable := b.library(nil, "", functions{
		"__add": b.arithmetic("add", func(x, y float64) float64 { return x + y }),
		"__sub": b.arithmetic("sub", func(x, y float64) float64 { return x - y }),
		"__mul": b.arithmetic("mul", func(x, y float64) float64 { return x * y }),
		"__div": b.arithmetic("div", func(x, y float64) float64 { return x / y }),
		"__unm": func(l *lua.LState) int {
			n, ok := b.asNumber(l.Get(1))
			if !ok {
				b.failf("cannot put a minus sign before %s", describe(l.Get(1)))
			}
			return pushAll(l, lua.LNumber(-n))
		},
	})
	metatable.RawSetString("__index", methods)
	return metatable
}

func (b *sandbox) arithmetic(name string, operate func(x, y float64) float64) lua.LGFunction {
	return func(l *lua.LState) int {
		x, leftOK := b.asNumber(l.Get(1))
		y, rightOK := b.asNumber(l.Get(2))
		if leftOK && rightOK {
			return pushAll(l, lua.LNumber(operate(x, y)))
		}
		return pushAll(l, b.overloaded(name, l.Get(1), l.Get(2)))
	}
}

// overloaded leaves an operation to the metatable of either side.
func (b *sandbox) overloaded(name string, left, right lua.LValue) lua.LValue {
	l := b.state
	for _, side := range []lua.LValue{left, right} {
		if method, ok := l.GetMetaField(side, "__"+name).(*lua.LFunction); ok && side.Type() != lua.LTString {
			l.Push(method)
			l.Call(pushAll(l, left, right), 1)
			result := l.Get(-1)
			l.Pop(1)
			return result
		}
	}
	b.failf("cannot perform %s operation between %s and %s", name, left.Type(), right.Type())
	return lua.LNil
}

// join does a chain of "..", from the right.
func (b *sandbox) join(l *lua.LState) int {
	right := l.Get(l.GetTop())
	for arg := l.GetTop() - 1; arg > 0; {
		if !lua.LVCanConvToString(l.Get(arg)) || !lua.LVCanConvToString(right) {
			right = b.overloaded("concat", l.Get(arg), right)
			arg--
			continue
		}
		pieces := []string{plainText(right)}
		for size := len(pieces[0]); arg > 0 && lua.LVCanConvToString(l.Get(arg)); arg-- {
			piece := plainText(l.Get(arg))
			pieces = append(pieces, piece)
			size += len(piece)
			b.fit(size)
		}
		slices.Reverse(pieces)
		right = lua.LString(strings.Join(pieces, ""))
	}
	return pushAll(l, right)
}
