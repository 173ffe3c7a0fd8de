package exact

import "math"

// wide is a number of about 32 digits: the nearest float64, and what that leaves over.
// Each product is converted or fused by name, so that no compiler fuses it on one processor and not on another.
type wide struct{ high, low float64 }

func widen(x float64) wide { return wide{high: x} }

func sum(a, b float64) wide {
	s := a + b
	fromB := s - a
	return wide{s, (a - (s - fromB)) + (b - fromB)}
}

func (a wide) negated() wide { return wide{-a.high, -a.low} }

func (a wide) plus(b wide) wide {
	high, low := sum(a.high, b.high), sum(a.low, b.low)
	high = sum(high.high, high.low+low.high)
	return sum(high.high, high.low+low.low)
}

func (a wide) minus(b wide) wide { return a.plus(b.negated()) }

func (a wide) times(b wide) wide {
	product := float64(a.high * b.high)
	rest := math.FMA(a.high, b.high, -product)
	return sum(product, math.FMA(a.high, b.low, math.FMA(a.low, b.high, rest)))
}

func (a wide) over(b wide) wide {
	quotient := a.high / b.high
	rest := a.minus(b.times(widen(quotient)))
	return sum(quotient, rest.high/b.high)
}

func (a wide) root() wide {
	if a.high <= 0 {
		return widen(math.Sqrt(a.high))
	}
	guess := widen(math.Sqrt(a.high))
	return guess.plus(a.minus(guess.times(guess)).over(guess.plus(guess)))
}

// scaled multiplies by a power of two.
func (a wide) scaled(power int) wide {
	return wide{math.Ldexp(a.high, power), math.Ldexp(a.low, power)}
}
