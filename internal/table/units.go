package table

import (
	"cmp"
	"strconv"
	"strings"
)

// unit is a row of "units": how an amount in the books' feet, pounds or miles is converted and written.
type unit struct {
	Text       string
	Times, Per int
}

func (u *unit) FromText(text string) { u.Text = text }

// Measure writes an amount of one of the books' units in those of the recipe.
func (r Roller) Measure(name string, amount int) string {
	return strings.ReplaceAll(Lookup[unit](r, "units", name).Text, "${amount}", r.Converted(name, amount))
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
