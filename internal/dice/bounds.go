package dice

// Max returns the most that the expression can give at level 1, or 0 if no dice were given.
func (e Expr) Max() int {
	if e.IsZero() {
		return 0
	}
	_, most := e.root.bounds()
	return most
}

func (t *term) bounds() (least, most int) {
	switch t.op {
	case constant:
		return t.value, t.value
	case levelOf:
		return 1, 1
	case throw:
		count := t.count
		if t.keep != 0 {
			count = max(t.keep, -t.keep)
		}
		return count, count * t.sides
	default:
		a, b := t.left.bounds()
		c, d := t.right.bounds()
		ac, ad, bc, bd := t.op.apply(a, c), t.op.apply(a, d), t.op.apply(b, c), t.op.apply(b, d)
		return min(ac, ad, bc, bd), max(ac, ad, bc, bd)
	}
}
