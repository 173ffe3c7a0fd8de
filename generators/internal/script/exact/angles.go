package exact

import "math"

func sincos(x float64) (sin, cos wide) {
	if math.Abs(x) > 1<<52 { // a float64 this large cannot hold a part of a radian
		x = math.Mod(x, 2*math.Pi)
	}
	quarters := math.Round(x / (math.Pi / 2))
	angle := widen(x)
	for _, part := range []float64{math.Pi / 2, 6.123233995736766e-17, -1.4973849048591698e-33} {
		angle = angle.minus(widen(part).times(widen(quarters)))
	}
	square := angle.times(angle)
	sin, cos = widen(1), widen(1)
	for n := 30; n > 0; n -= 2 {
		sin = widen(1).minus(sin.times(square).over(widen(float64(n * (n + 1)))))
		cos = widen(1).minus(cos.times(square).over(widen(float64(n * (n - 1)))))
	}
	sin = sin.times(angle)
	for range int64(quarters) & 3 {
		sin, cos = cos, sin.negated()
	}
	return sin, cos
}

// Sin returns the sine of an angle in radians.
func Sin(x float64) float64 {
	if x == 0 {
		return x
	}
	sin, _ := sincos(x)
	return sin.high
}

// Cos returns the cosine.
func Cos(x float64) float64 {
	_, cos := sincos(x)
	return cos.high
}

// Tan returns the tangent.
func Tan(x float64) float64 {
	if x == 0 {
		return x
	}
	sin, cos := sincos(x)
	return sin.over(cos).high
}

// bearing corrects math's guess by the small angle between it and the point.
func bearing(y, x wide) float64 {
	guess := math.Atan2(y.high, x.high)
	if !ordinary(guess) || !ordinary(x.high) || !ordinary(y.high) {
		return guess
	}
	_, twos := math.Frexp(max(math.Abs(x.high), math.Abs(y.high)))
	x, y = x.scaled(-twos), y.scaled(-twos)
	sin, cos := sincos(guess)
	across, along := y.times(cos).minus(x.times(sin)), x.times(cos).plus(y.times(sin))
	return widen(guess).plus(across.over(along)).high
}

// Atan2 returns the angle of the point (x, y).
func Atan2(y, x float64) float64 { return bearing(widen(y), widen(x)) }

// Atan returns the arctangent.
func Atan(x float64) float64 { return Atan2(x, 1) }

// otherSide is that of a right-angled triangle whose longest side is 1.
func otherSide(x float64) wide { return sum(1, -x).times(sum(1, x)).root() }

// Asin returns the arcsine.
func Asin(x float64) float64 { return bearing(widen(x), otherSide(x)) }

// Acos returns the arccosine.
func Acos(x float64) float64 { return bearing(otherSide(x), widen(x)) }
