// Package sample makes, sizes and judges the samples that tests take. Only tests import it.
package sample

import (
	"math"
	"runtime/debug"
	"slices"
	"testing"
)

// Samples are nearly all garbage, and at Go's usual pace a sixth of the tests' time goes on collecting it.
func init() {
	debug.SetGCPercent(1000)
	debug.SetMemoryLimit(1 << 30)
}

// Size returns the full count when tests are built with the tag "long", and otherwise a tenth of it.
func Size(full int) int { return max(full/divisor, 1) }

// Few is Size for a sample whose members are slow, and which the short run only keeps in working order.
func Few(full int) int { return max(full/min(divisor*divisor, 4*divisor), 1) }

// IsFull reports whether tests are built with the tag "long".
func IsFull() bool { return divisor == 1 }

// Must returns a value that a test is built on, and panics if it could not be made.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// tolerance is in standard errors. Samples are seeded, so a test that passes always passes; this is wide enough that
// a change to the streams will seldom fail one of several hundred comparisons by luck.
const tolerance = 4.5

// Frequency fails the test unless so many hits in so many trials agree with a chance.
func Frequency(t testing.TB, what string, hits, trials int, chance float64) {
	t.Helper()
	got := float64(hits) / float64(trials)
	if trials == 0 || math.Abs(got-chance) > tolerance*math.Sqrt(chance*(1-chance)/float64(trials)) {
		t.Errorf("%s: %d of %d is %.4f, want %.4f", what, hits, trials, got, chance)
	}
}

// Mean fails the test unless the values agree with a mean.
func Mean(t testing.TB, what string, values []int, want float64) {
	t.Helper()
	n, sum, squares := float64(len(values)), 0.0, 0.0
	for _, v := range values {
		sum, squares = sum+float64(v), squares+float64(v)*float64(v)
	}
	mean := sum / n
	if n == 0 || math.Abs(mean-want) > tolerance*math.Sqrt(max(squares/n-mean*mean, 0)/n)+1e-9 {
		t.Errorf("%s: the mean of %d is %.3f, want %.3f", what, len(values), mean, want)
	}
}

// Dice fails the test unless the values could be throws of dice that run from low to high. Dice are symmetrical, so
// their mean is the middle of the range.
func Dice(t testing.TB, what string, values []int, low, high int) {
	t.Helper()
	if len(values) > 0 && (slices.Min(values) < low || slices.Max(values) > high) {
		t.Errorf("%s ran from %d to %d, want %d to %d", what, slices.Min(values), slices.Max(values), low, high)
	}
	Mean(t, what, values, float64(low+high)/2)
}
