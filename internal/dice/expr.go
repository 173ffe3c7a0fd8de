package dice

import "slices"

// Expr is a dice expression, such as 2d6x100. The zero value is "no dice" and rolls 0.
type Expr struct {
	text string
	root *term
}

type operator int

const (
	constant operator = iota
	throw
	levelOf
	add
	subtract
	multiply
	divide
	atLeast
	atMost
)

// term is a node of an expression. A throw keeps the keep highest of count dice, or the lowest if keep is negative.
type term struct {
	op                 operator
	value              int
	count, sides, keep int
	left, right        *term
}

// String returns the expression as it was written.
func (e Expr) String() string { return e.text }

// IsZero reports whether no dice were given.
func (e Expr) IsZero() bool { return e.root == nil }

// IsConstant reports whether the expression is a plain number.
func (e Expr) IsConstant() bool { return e.root != nil && e.root.op == constant }

// UnmarshalText parses an expression.
func (e *Expr) UnmarshalText(text []byte) (err error) {
	*e, err = Parse(string(text))
	return err
}

// Roll rolls the expression at level 1.
func (e Expr) Roll(s *Stream) int { return e.RollAt(s, 1) }

// RollOr rolls the expression, or returns otherwise if no dice were given.
func (e Expr) RollOr(s *Stream, otherwise int) int {
	if e.IsZero() {
		return otherwise
	}
	return e.Roll(s)
}

// RollAt rolls the expression with the given value for the word "level".
func (e Expr) RollAt(s *Stream, level int) int {
	if e.IsZero() {
		return 0
	}
	return e.root.roll(s, level)
}

func (t *term) roll(s *Stream, level int) int {
	switch t.op {
	case constant:
		return t.value
	case levelOf:
		return level
	case throw:
		return t.throw(s)
	default:
		left := t.left.roll(s, level)
		return t.op.apply(left, t.right.roll(s, level))
	}
}

func (t *term) throw(s *Stream) int {
	faces := make([]int, 0, 8)
	for range t.count {
		faces = append(faces, s.Between(1, t.sides))
	}
	return t.kept(faces)
}

// kept adds up the faces that count. It may reorder them.
func (t *term) kept(faces []int) int {
	if t.keep != 0 {
		slices.Sort(faces)
		if t.keep > 0 {
			slices.Reverse(faces)
		}
		faces = faces[:max(t.keep, -t.keep)]
	}
	sum := 0
	for _, face := range faces {
		sum += face
	}
	return sum
}

func (op operator) apply(a, b int) int {
	switch op {
	case add:
		return a + b
	case subtract:
		return a - b
	case multiply:
		return a * b
	case atLeast:
		return max(a, b)
	case atMost:
		return min(a, b)
	default:
		return a / b
	}
}
