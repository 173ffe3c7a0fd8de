// Package exact has powers, logarithms and trigonometry that give the nearest float64, as the C library under Lua
// does. Those of package math can miss by the last digit, and miss differently on each processor: its logarithm of
// 1,000 is just under 3. These work at twice the precision, and leave only zeros, infinities and NaN to math.
package exact

import "math"

func ln2() wide { return wide{0.6931471805599453, 2.3190468138462996e-17} }

func ordinary(x float64) bool { return x != 0 && !math.IsInf(x, 0) && !math.IsNaN(x) }

// exp gives e to the x as a number near 1 and a power of two.
func exp(x wide) (wide, int) {
	twos := math.Round(x.high / math.Ln2)
	x = x.minus(ln2().times(widen(twos)))
	total := widen(1)
	for n := 22; n > 0; n-- {
		total = total.times(x).over(widen(float64(n))).plus(widen(1))
	}
	return total, int(twos)
}

func log(x float64) wide {
	fraction, twos := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, twos = fraction+fraction, twos-1
	}
	z := sum(fraction, -1).over(sum(fraction, 1))
	square := z.times(z)
	var total wide
	for n := 41; n > 0; n -= 2 {
		total = total.times(square).plus(widen(2).over(widen(float64(n))))
	}
	return total.times(z).plus(ln2().times(widen(float64(twos))))
}

// pastRange is an exponent of e that gives more than a float64 holds, and whose negative gives less.
const pastRange = 750

// Exp returns e to the x.
func Exp(x float64) float64 {
	if !(math.Abs(x) < pastRange) {
		return math.Exp(x)
	}
	near, twos := exp(widen(x))
	return math.Ldexp(near.high, twos)
}

// Log returns the natural logarithm.
func Log(x float64) float64 {
	if x < 0 || !ordinary(x) {
		return math.Log(x)
	}
	return log(x).high
}

// Log10 returns the decimal logarithm.
func Log10(x float64) float64 {
	if x < 0 || !ordinary(x) {
		return math.Log(x)
	}
	return log(x).over(log(10)).high
}

// Pow returns x to the y.
func Pow(x, y float64) float64 {
	if y == 2 {
		return x * x
	}
	if !ordinary(x) || !ordinary(y) || x < 0 && y != math.Trunc(y) {
		return math.Pow(x, y)
	}
	exponent := log(math.Abs(x)).times(widen(y))
	if !(math.Abs(exponent.high) < pastRange) {
		return math.Pow(x, y)
	}
	near, twos := exp(exponent)
	if x < 0 && math.Mod(y, 2) != 0 {
		near = near.negated()
	}
	return math.Ldexp(near.high, twos)
}

// hyperbolic gives sinh x and cosh x, both short of a power of two.
func hyperbolic(x float64) (sinh, cosh wide, twos int) {
	rising, twos := exp(widen(min(math.Abs(x), pastRange)))
	falling := widen(1).over(rising).scaled(-2 * twos)
	return rising.minus(falling), rising.plus(falling), twos - 1
}

// tiny is so near 0 that sinh and tanh give it back.
const tiny = 1e-9

// Sinh returns the hyperbolic sine.
func Sinh(x float64) float64 {
	if !(math.Abs(x) > tiny) {
		return x
	}
	sinh, _, twos := hyperbolic(x)
	return math.Copysign(math.Ldexp(sinh.high, twos), x)
}

// Cosh returns the hyperbolic cosine.
func Cosh(x float64) float64 {
	_, cosh, twos := hyperbolic(x)
	return math.Ldexp(cosh.high, twos)
}

// Tanh returns the hyperbolic tangent.
func Tanh(x float64) float64 {
	if !(math.Abs(x) > tiny) {
		return x
	}
	sinh, cosh, _ := hyperbolic(x)
	return math.Copysign(sinh.over(cosh).high, x)
}
