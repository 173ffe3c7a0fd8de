package dice

import (
	"fmt"
	"strconv"
	"strings"
)

// Odds is a chance written as "33%", "1 in 6" or "(5 x level)%". The zero value is "no odds given" and always comes up.
type Odds struct {
	text  string
	times Expr
	in    int
}

// UnmarshalText parses odds.
func (o *Odds) UnmarshalText(text []byte) (err error) {
	o.text, o.in = string(text), 100
	times, percent := strings.CutSuffix(o.text, "%")
	if !percent {
		var in string
		times, in, _ = strings.Cut(o.text, " in ")
		if o.in, err = strconv.Atoi(in); err != nil || o.in < 1 {
			return fmt.Errorf("bad odds %q: write them like 33%% or 1 in 6", text)
		}
	}
	o.times, err = Parse(times)
	return err
}

// String returns the odds as they were written.
func (o Odds) String() string { return o.text }

// IsZero reports whether no odds were given.
func (o Odds) IsZero() bool { return o.in == 0 }

// ComesUp rolls the odds at the given level.
func (o Odds) ComesUp(s *Stream, level int) bool {
	return o.IsZero() || s.Chance(o.times.RollAt(s, level), o.in)
}

// Chance returns the odds at level 1, from 0 to 1.
func (o Odds) Chance() (float64, error) {
	if o.IsZero() {
		return 1, nil
	}
	outcomes, err := o.times.Outcomes()
	chance := 0.0
	for _, outcome := range outcomes {
		chance += outcome.Chance * float64(min(max(outcome.Value, 0), o.in)) / float64(o.in)
	}
	return chance, err
}
