package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/delvepress/delvepress/generators/internal/script/exact"
)

// math builds the table of that name.
func (b *sandbox) math(stock *lua.LTable) *lua.LTable {
	const degree = math.Pi / 180
	ofOne := func(cost int, f func(float64) float64) lua.LGFunction {
		return func(l *lua.LState) int {
			b.spend(cost)
			return pushAll(l, lua.LNumber(f(b.checkNumber(l, 1))))
		}
	}
	ofTwo := func(cost int, f func(x, y float64) float64) lua.LGFunction {
		return func(l *lua.LState) int {
			b.spend(cost)
			return pushAll(l, lua.LNumber(f(b.checkNumber(l, 1), b.checkNumber(l, 2))))
		}
	}
	own := functions{
		"deg": ofOne(0, func(x float64) float64 { return x / degree }),
		"rad": ofOne(0, func(x float64) float64 { return x * degree }),
		"mod": ofTwo(0, math.Mod), "pow": ofTwo(0, b.power), "atan2": ofTwo(exactCost, exact.Atan2), "modf": b.modf,
		"random": b.taking("nn", b.random), "randomseed": func(*lua.LState) int { return 0 },
	}
	for name, f := range map[string]func(float64) float64{
		"acos": exact.Acos, "asin": exact.Asin, "atan": exact.Atan, "cos": exact.Cos, "cosh": exact.Cosh, "exp": exact.Exp,
		"log": exact.Log, "log10": exact.Log10, "sin": exact.Sin, "sinh": exact.Sinh, "tan": exact.Tan, "tanh": exact.Tanh,
	} {
		own[name] = ofOne(exactCost, f)
	}
	table := b.library(stock, "abs:n ceil:n floor:n fmod:nn frexp:n ldexp:ni max:n* min:n* pi sqrt:n", own)
	table.RawSetString("huge", lua.LNumber(math.Inf(1)))
	return table
}

func (b *sandbox) modf(l *lua.LState) int {
	whole, fraction := math.Modf(b.checkNumber(l, 1))
	if math.IsInf(whole, 0) {
		fraction = math.Copysign(0, whole)
	}
	return pushAll(l, lua.LNumber(whole), lua.LNumber(fraction))
}
