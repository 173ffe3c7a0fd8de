package dice

import (
	"fmt"
	"maps"
	"slices"
)

// Outcome is one result of an expression and its chance, from 0 to 1. Chances are for showing, never for generating.
type Outcome struct {
	Value  int
	Chance float64
}

// maxWork bounds the steps spent on working out an expression's odds.
const maxWork = 4_000_000

// Outcomes returns every result that the expression can give at level 1, in rising order.
func (e Expr) Outcomes() ([]Outcome, error) {
	work := 0
	outcomes := e.root.outcomes(&work)
	if work > maxWork {
		return nil, fmt.Errorf("%s has too many results to list", e)
	}
	return outcomes, nil
}

func (t *term) outcomes(work *int) []Outcome {
	switch t.op {
	case constant:
		return []Outcome{{t.value, 1}}
	case levelOf:
		return []Outcome{{1, 1}}
	case throw:
		return t.throwOutcomes(work)
	default:
		return combine(t.op, t.left.outcomes(work), t.right.outcomes(work), work)
	}
}

func (t *term) throwOutcomes(work *int) []Outcome {
	if *work += t.sides; *work > maxWork {
		return nil
	}
	if t.keep != 0 {
		return t.keptOutcomes(work)
	}
	die := make([]Outcome, t.sides)
	for i := range die {
		die[i] = Outcome{i + 1, 1 / float64(t.sides)}
	}
	sum := die
	for range t.count - 1 {
		sum = combine(add, sum, die, work)
	}
	return sum
}

// keptOutcomes goes through every way that the dice can fall.
func (t *term) keptOutcomes(work *int) []Outcome {
	ways := 1
	for range t.count {
		if ways *= t.sides; ways > maxWork {
			break
		}
	}
	if *work += ways; *work > maxWork {
		return nil
	}
	chances := map[int]float64{}
	faces := make([]int, t.count)
	for way := range ways {
		for i := range faces {
			faces[i], way = way%t.sides+1, way/t.sides
		}
		chances[t.kept(faces)] += 1 / float64(ways)
	}
	return sorted(chances)
}

func combine(op operator, left, right []Outcome, work *int) []Outcome {
	if *work += len(left) * len(right); *work > maxWork {
		return nil
	}
	chances := map[int]float64{}
	for _, a := range left {
		for _, b := range right {
			chances[op.apply(a.Value, b.Value)] += a.Chance * b.Chance
		}
	}
	return sorted(chances)
}

func sorted(chances map[int]float64) []Outcome {
	var outcomes []Outcome
	for _, value := range slices.Sorted(maps.Keys(chances)) {
		outcomes = append(outcomes, Outcome{value, chances[value]})
	}
	return outcomes
}
