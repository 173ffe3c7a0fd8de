package table

import (
	"cmp"
	"strconv"
	"strings"
)

// unit is a row of "units": how an amount in the books' feet, pounds or miles is converted and written.
type unit struct {
	Text string
	// One stands for Text if the amount is written as 1.
	One        string
	Times, Per int
}

func (u *unit) FromText(text string) { u.Text = text }

// Measure writes an amount of one of the books' units in those of the recipe.
func (r Roller) Measure(name string, amount int) string {
	u, converted := Lookup[unit](r, "units", name), r.Converted(name, amount)
	text := u.Text
	if converted == "1" {
		text = cmp.Or(u.One, text)
	}
	return strings.ReplaceAll(text, "${amount}", converted)
}

// cutUnit takes a unit off the end of a reference, if it has one. A unit named in the plural is known by its singular too.
func (s *Set) cutUnit(inside string) (amount, name string) {
	space := strings.LastIndexByte(inside, ' ')
	for _, name := range []string{inside[space+1:], inside[space+1:] + "s"} {
		if space > 0 && s.word("units", name) != "" {
			return inside[:space], name
		}
	}
	return inside, ""
}

// Converted is Measure without the unit's sign. It keeps a tenth only where that matters, under 100.
func (r Roller) Converted(name string, amount int) string {
	u := Lookup[unit](r, "units", name)
	per := cmp.Or(u.Per, 1)
	tenths := (amount*cmp.Or(u.Times, 1)*10 + per/2) / per
	if tenths%10 != 0 && tenths > 0 && tenths < 1000 {
		return strconv.Itoa(tenths/10) + r.set.word("grammar", "decimal-mark") + strconv.Itoa(tenths%10)
	}
	return r.Number(tenths / 10)
}

// Number writes a whole number with its thousands marked.
func (r Roller) Number(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && n > 0; i -= 3 {
		digits = digits[:i] + r.set.word("grammar", "thousands-mark") + digits[i:]
	}
	return digits
}
