package sandbox

import (
	"context"
	"testing"
	"time"
)

func rulesIn(run context.Context, s *Scripts) *fakeRules {
	rules := rulesFor(s)
	rules.caller = run
	return rules
}

func TestARunawayEndsOnlyItsOwnRun(t *testing.T) {
	s := load(t, `gen.table("fine", function() return "" end)
gen.table("endless", function() while true do end end)
gen.table("outer", function() return gen.pick("endless") end)`)
	run := NewRun()
	for _, table := range []string{"outer", "fine"} {
		_, err := s.Text(table, Place{}, rulesIn(run, s))
		wantError(t, err, 2, "too long")
	}
	if _, err := s.Text("fine", Place{}, rulesIn(NewRun(), s)); err != nil {
		t.Error(err)
	}
}

func TestARunHasALimitThatOrdinaryCallsNeverReach(t *testing.T) {
	s := load(t, `gen.table("ordinary", function() for i = 1, 5000 do end return "" end)
gen.table("slow", function() for i = 1, 120000 do end return "" end)`)
	callsMade := func(table string) (int, error) {
		r := newRun()
		r.steps = 1_050_000
		for n := range 300 {
			if _, err := s.Text(table, Place{}, rulesIn(r.asCaller(), s)); err != nil {
				return n, err
			}
		}
		return 300, nil
	}
	if n, err := callsMade("ordinary"); err != nil {
		t.Errorf("after %d calls: %v", n, err)
	}
	n, err := callsMade("slow")
	wantError(t, err, 2, "whole module")
	if n != 10 { // each is about 100,000 steps over its share
		t.Errorf("%d slow calls were made, want 10", n)
	}
}

func TestTimeSuspendedIsNotCounted(t *testing.T) {
	a := load(t).newAllowance(newRun(), 0)
	for range 10 {
		a.watched = a.watched.Add(-time.Hour)
		if err := a.spend(stepsPerWatch); err != nil {
			t.Fatal(err)
		}
	}
}
