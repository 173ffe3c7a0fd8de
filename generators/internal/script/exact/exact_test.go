package exact

import "testing"

// The answers are the GNU C library's, to the last bit.
func TestNearestFloat(t *testing.T) {
	for i, c := range []struct{ got, want float64 }{
		{Exp(1), 2.7182818284590451},
		{Exp(-20.5), 1.2501528663867426e-09},
		{Log(10), 2.3025850929940459},
		{Log(1.0001), 9.9995000333297321e-05},
		{Log10(1000), 3},
		{Log10(7), 0.84509804001425681},
		{Pow(1.1, 10), 2.5937424601000023},
		{Pow(1000, 0.3), 7.943282347242814},
		{Pow(-3, -5), -0.00411522633744856},
		{Sin(100), -0.50636564110975879},
		{Cos(-2), -0.41614683654714241},
		{Tan(1.5), 14.101419947171719},
		{Asin(0.99), 1.4292568534704693},
		{Acos(-0.3), 1.8754889808102941},
		{Atan(7), 1.4288992721907328},
		{Atan2(-1, -3), -2.819842099193151},
		{Sinh(-2), -3.62686040784701876767}, // from the series: that library is one bit out here
		{Cosh(3), 10.067661995777765},
		{Tanh(0.5), 0.46211715726000974},
	} {
		if c.got != c.want {
			t.Errorf("case %d: got %v, want %v", i+1, c.got, c.want)
		}
	}
}
