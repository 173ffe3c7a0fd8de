package dice

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const (
	maxDice   = 10_000
	maxLength = 1_000
	maxResult = 1_000_000_000_000
	maxLevel  = 1_000
)

// Parse reads a dice expression: 3d6, 1d6+1, (1d6+1)x10, d%, d66, 4d6kh3, 5 x level.
func Parse(text string) (Expr, error) {
	if len(text) > maxLength {
		return Expr{}, fmt.Errorf("a dice expression holds at most %d characters", maxLength)
	}
	p := parser{rest: strings.Map(plain, strings.ToLower(text))}
	root := p.bounded()
	if p.skipSpace(); p.rest != "" {
		p.fail(fmt.Errorf("cannot read %q; write dice like 3d6, 1d6+1 or 2d6x100", p.rest))
	}
	if p.err == nil && root.reach() > maxResult {
		p.fail(errors.New("the result could pass the limit of 1,000,000,000,000"))
	}
	if p.err != nil {
		return Expr{}, fmt.Errorf("bad dice %q: %w", text, p.err)
	}
	return Expr{text: strings.TrimSpace(text), root: root}, nil
}

// plain turns the signs that books print into those on a keyboard.
func plain(r rune) rune {
	switch r {
	case '×', '*':
		return 'x'
	case '−', '–':
		return '-'
	case '\u00a0', '\t':
		return ' '
	}
	return r
}

type parser struct {
	rest string
	dice int
	err  error
}

func (p *parser) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *parser) skipSpace() { p.rest = strings.TrimLeft(p.rest, " ") }

func (p *parser) take(token string) (found bool) {
	p.skipSpace()
	p.rest, found = strings.CutPrefix(p.rest, token)
	return found
}

// bounded reads a sum with any floor or ceiling, as in 1d6-3 min 1.
func (p *parser) bounded() *term {
	t := p.sum()
	if p.take("min") {
		t = &term{op: atLeast, left: t, right: p.bound()}
	}
	if p.take("max") {
		t = &term{op: atMost, left: t, right: p.bound()}
	}
	return t
}

func (p *parser) bound() *term {
	if p.take("-") {
		return &term{op: subtract, left: &term{}, right: p.factor()}
	}
	return p.factor()
}

func (p *parser) sum() *term {
	t := p.product()
	for {
		switch {
		case p.take("+"):
			t = &term{op: add, left: t, right: p.product()}
		case p.take("-"):
			t = &term{op: subtract, left: t, right: p.product()}
		default:
			return t
		}
	}
}

func (p *parser) product() *term {
	t := p.factor()
	for {
		switch {
		case p.take("x"):
			t = &term{op: multiply, left: t, right: p.factor()}
		case p.take("/"):
			by, _ := p.number()
			if by == 0 {
				p.fail(errors.New("divide by a number above 0"))
			}
			t = &term{op: divide, left: t, right: &term{value: by}}
		default:
			return t
		}
	}
}

func (p *parser) factor() *term {
	if p.take("(") {
		t := p.sum()
		if !p.take(")") {
			p.fail(errors.New("a bracket is not closed"))
		}
		return t
	}
	if p.take("level") {
		return &term{op: levelOf}
	}
	count, counted := p.number()
	if p.take("d") {
		if !counted {
			count = 1
		}
		return p.throw(count)
	}
	if !counted {
		p.fail(errors.New("expected a number or dice, like 3d6, 1d6+1 or 2d6x100"))
	}
	return &term{value: count}
}

func (p *parser) throw(count int) *term {
	t := &term{op: throw, count: count, sides: 100}
	if !p.take("%") {
		t.sides, _ = p.number()
	}
	if p.dice += count; p.dice > maxDice {
		p.fail(errors.New("the limit is 10,000 dice in one expression"))
	}
	if count < 1 || t.sides < 1 {
		p.fail(errors.New("roll at least one die of at least one side, like 1d6"))
	}
	if lowest := p.take("kl"); lowest || p.take("kh") {
		if t.keep, _ = p.number(); t.keep < 1 || t.keep > count {
			p.fail(fmt.Errorf("keep from 1 to %d of the dice, like 4d6kh3", count))
		}
		if lowest {
			t.keep = -t.keep
		}
	}
	if t.sides == 66 {
		if count != 1 {
			p.fail(errors.New("d66 is two d6 read as tens and units; write d66+d66 to add two"))
		}
		d6 := &term{op: throw, count: 1, sides: 6}
		return &term{op: add, left: &term{op: multiply, left: d6, right: &term{value: 10}}, right: d6}
	}
	return t
}

func (p *parser) number() (n int, found bool) {
	p.skipSpace()
	rest := strings.TrimLeft(p.rest, "0123456789")
	digits := p.rest[:len(p.rest)-len(rest)]
	if digits == "" {
		return 0, false
	}
	p.rest = rest
	n, err := strconv.Atoi(digits)
	if err != nil || n > maxResult {
		p.fail(fmt.Errorf("%s is past the limit of 1,000,000,000,000", digits))
		return 1, true
	}
	return n, true
}

// reach bounds how far from 0 the term or any part of it can roll. It stops counting just past maxResult.
func (t *term) reach() int {
	switch t.op {
	case constant:
		return t.value
	case levelOf:
		return maxLevel
	case throw:
		return min(t.count*t.sides, maxResult+1)
	case divide:
		return t.left.reach()
	case multiply:
		a, b := max(t.left.reach(), 1), max(t.right.reach(), 1)
		if a > maxResult/b {
			return maxResult + 1
		}
		return a * b
	default:
		return min(t.left.reach()+t.right.reach(), maxResult+1)
	}
}
