// Package notation reads dice and rolls as tables are headed and numbered with them.
package notation

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/lazyregexp"
)

// Die is what a table is rolled with. The zero value is "none stated".
type Die struct {
	Text      string
	Low, High int
	// Tens and Units are the sides of two dice read as digits, as in d66.
	Tens, Units int
}

const throwPattern = `(?:\d{0,2}[dw](?:\d{1,5}%?|%)(?:k[hl]\d)?|[1-9]df)`

var (
	dieInText = lazyregexp.New(`(?i)(?:^|[\s(\[{=:%])(` + throwPattern + `(?: ?[;+] ?` + throwPattern +
		`)*(?:[-+−–]\d{1,4}| [-+−] \d{1,4})?)(?:$|[\s)\]}:.,])`)
	dieTerm    = lazyregexp.New(`([-+;]?)(?:(\d*)d(\d+|%)%?(k[hl](\d))?|(\d+))`)
	fateDice   = lazyregexp.New(`\ddf`)
	dieWrapper = lazyregexp.New(`(?i)(?:\$\{|[(\[]\s*(?:\pL+\s*[=:]?\s*)?|\bdice:\s*|(?:^|\B )roll\s+|%)?\x00[)\]}]?`)
)

// CutDie finds the die that a heading or title names, and returns the words around it.
func CutDie(text string) (d Die, rest string) {
	if len(text) > 300 || !strings.ContainsAny(text, "0123456789%") || !strings.ContainsAny(text, "dDwW") {
		return Die{}, text
	}
	at := dieInText.FindStringSubmatchIndex(text)
	if at == nil {
		return Die{}, text
	}
	if d = parseDie(text[at[2]:at[3]]); d.Text == "" {
		return Die{}, text
	}
	rest = dieWrapper.ReplaceAllString(text[:at[2]]+"\x00"+text[at[3]:], " ")
	return d, strings.Trim(strings.Join(strings.Fields(rest), " "), " :-–—,")
}

func parseDie(text string) (d Die) {
	text = strings.Map(func(c rune) rune {
		switch c {
		case ' ':
			return -1
		case '−', '–':
			return '-'
		case 'w': // German for d
			return 'd'
		}
		return c
	}, strings.ToLower(text))
	text = fateDice.ReplaceAllStringFunc(text, func(throw string) string { // each shows -1, 0 or 1
		return fmt.Sprintf("%cd3-%d", throw[0], 2*(throw[0]-'0'))
	})
	terms := dieTerm.FindAllStringSubmatch(text, -1)
	previous := 0
	for _, term := range terms {
		sign := term[1]
		if term[6] != "" {
			n, _ := strconv.Atoi(sign + term[6])
			d.Text, d.Low, d.High = d.Text+sign+term[6], d.Low+n, d.High+n
			continue
		}
		count, _ := strconv.Atoi(term[2])
		count = max(count, 1)
		sides, _ := strconv.Atoi(term[3])
		if term[3] == "%" || term[3] == "00" {
			sides = 100
		}
		switch {
		case sides == 66 && count == 1 && len(terms) == 1:
			return DigitDice(6, 6)
		case sign == ";" && len(terms) == 2:
			return DigitDice(previous, sides)
		}
		d.Text += fmt.Sprintf("%s%dd%d%s", sign, count, sides, term[4])
		if term[4] != "" {
			count, _ = strconv.Atoi(term[5])
		}
		d.Low, d.High, previous = d.Low+count, d.High+count*sides, sides
	}
	if _, err := dice.Parse(d.Text); err != nil {
		return Die{}
	}
	return d
}

// DigitDice reads one die as the tens and another as the units.
func DigitDice(tens, units int) Die {
	if tens < 1 || units < 1 || tens > 20 || units > 20 {
		return Die{}
	}
	d := Die{Text: "d66", Tens: tens, Units: units}
	if tens != 6 || units != 6 {
		d.Text = fmt.Sprintf("1d%dx%d+1d%d", tens, d.base(), units)
	}
	d.Low, d.High = d.base()+1, tens*d.base()+units
	return d
}

func (d Die) base() int {
	if d.Units > 9 {
		return 100
	}
	return 10
}

// Outcomes returns how many numbers the die can show.
func (d Die) Outcomes() int {
	if d.Units > 0 {
		return d.Tens * d.Units
	}
	return d.High - d.Low + 1
}

// Face is the die's outcome number i, counting from 0.
func (d Die) Face(i int) int {
	if d.Units > 0 {
		return (i/d.Units+1)*d.base() + i%d.Units + 1
	}
	return d.Low + i
}

// FlatDie gives each number from low to high the same chance.
func FlatDie(low, high int) Die {
	sides := high - low + 1
	d := Die{Text: fmt.Sprintf("1d%d", sides), Low: low, High: high}
	if sides == 66 {
		d.Text = "(1d132+1)/2" // 1d66 would be read as tens and units
	}
	if low != 1 {
		d.Text += fmt.Sprintf("%+d", low-1)
	}
	return d
}

// InferDie picks the die that some rolls suggest.
func InferDie(spans []Span) Die {
	low, high, openBelow, inSixes := math.MaxInt, math.MinInt, false, true
	for _, span := range spans {
		for _, end := range []int{span.Low, span.High} {
			if openBelow = openBelow || end == math.MinInt; end != math.MinInt && end != math.MaxInt {
				low, high = min(low, end), max(high, end)
				inSixes = inSixes && end%10 >= 1 && end%10 <= 6
			}
		}
	}
	switch {
	case low > high:
		return FlatDie(1, 1)
	case low == 11 && high > 60 && high <= 66 && inSixes:
		return DigitDice(6, 6)
	case low >= 2 && low <= 5 && high%low == 0 && slices.Contains([]int{4, 6, 8, 10, 12, 20}, high/low):
		return Die{Text: fmt.Sprintf("%dd%d", low, high/low), Low: low, High: high}
	case openBelow && low > 1:
		return FlatDie(1, high)
	}
	return FlatDie(low, high)
}
