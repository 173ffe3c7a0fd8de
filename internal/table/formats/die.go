package formats

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/dice"
)

// die is what a table is rolled with. The zero value is "none stated".
type die struct {
	text      string
	low, high int
	// tens and units are the sides of two dice read as digits, as in d66.
	tens, units int
}

const throwPattern = `\d{0,2}[dw](?:\d{1,5}%?|%)(?:k[hl]\d)?`

var (
	dieInText = regexp.MustCompile(`(?i)(?:^|[\s(\[{=:%])(` + throwPattern + `(?: ?[;+] ?` + throwPattern +
		`)*(?:[-+−–]\d{1,4}| [-+−] \d{1,4})?)(?:$|[\s)\]}:.,])`)
	dieTerm    = regexp.MustCompile(`([-+;]?)(?:(\d*)d(\d+|%)%?(k[hl](\d))?|(\d+))`)
	dieWrapper = regexp.MustCompile(`(?i)(?:\$\{|[(\[]\s*(?:\pL+\s*[=:]?\s*)?|\bdice:\s*|^roll\s+|%)?\x00[)\]}]?`)
)

// cutDie finds the die that a heading or title names, and returns the words around it.
func cutDie(text string) (d die, rest string) {
	if len(text) > 300 || !strings.ContainsAny(text, "0123456789%") || !strings.ContainsAny(text, "dDwW") {
		return die{}, text
	}
	at := dieInText.FindStringSubmatchIndex(text)
	if at == nil {
		return die{}, text
	}
	if d = parseDie(text[at[2]:at[3]]); d.text == "" {
		return die{}, text
	}
	rest = dieWrapper.ReplaceAllString(text[:at[2]]+"\x00"+text[at[3]:], " ")
	return d, strings.Trim(strings.Join(strings.Fields(rest), " "), " :-–—,")
}

func parseDie(text string) (d die) {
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
	terms := dieTerm.FindAllStringSubmatch(text, -1)
	previous := 0
	for _, term := range terms {
		sign := term[1]
		if term[6] != "" {
			n, _ := strconv.Atoi(sign + term[6])
			d.text, d.low, d.high = d.text+sign+term[6], d.low+n, d.high+n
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
			return digitDice(6, 6)
		case sign == ";" && len(terms) == 2:
			return digitDice(previous, sides)
		}
		d.text += fmt.Sprintf("%s%dd%d%s", sign, count, sides, term[4])
		if term[4] != "" {
			count, _ = strconv.Atoi(term[5])
		}
		d.low, d.high, previous = d.low+count, d.high+count*sides, sides
	}
	if _, err := dice.Parse(d.text); err != nil {
		return die{}
	}
	return d
}

// digitDice reads one die as the tens and another as the units.
func digitDice(tens, units int) die {
	if tens < 1 || units < 1 || tens > 20 || units > 20 {
		return die{}
	}
	d := die{text: "d66", tens: tens, units: units}
	if tens != 6 || units != 6 {
		d.text = fmt.Sprintf("1d%dx%d+1d%d", tens, d.base(), units)
	}
	d.low, d.high = d.base()+1, tens*d.base()+units
	return d
}

func (d die) base() int {
	if d.units > 9 {
		return 100
	}
	return 10
}

func (d die) outcomes() int {
	if d.units > 0 {
		return d.tens * d.units
	}
	return d.high - d.low + 1
}

// face is the die's outcome number i, counting from 0.
func (d die) face(i int) int {
	if d.units > 0 {
		return (i/d.units+1)*d.base() + i%d.units + 1
	}
	return d.low + i
}

// flatDie gives each number from low to high the same chance.
func flatDie(low, high int) die {
	sides := high - low + 1
	d := die{text: fmt.Sprintf("1d%d", sides), low: low, high: high}
	if sides == 66 {
		d.text = "(1d132+1)/2" // 1d66 would be read as tens and units
	}
	if low != 1 {
		d.text += fmt.Sprintf("%+d", low-1)
	}
	return d
}

// inferDie picks the die that the rows' numbers suggest.
func inferDie(rows []Row) die {
	low, high, openBelow, inSixes := math.MaxInt, math.MinInt, false, true
	for _, row := range rows {
		for _, span := range row.Spans {
			for _, end := range []int{span.Low, span.High} {
				if openBelow = openBelow || end == math.MinInt; end != math.MinInt && end != math.MaxInt {
					low, high = min(low, end), max(high, end)
					inSixes = inSixes && end%10 >= 1 && end%10 <= 6
				}
			}
		}
	}
	switch {
	case low > high:
		return flatDie(1, 1)
	case low == 11 && high > 60 && high <= 66 && inSixes:
		return digitDice(6, 6)
	case low >= 2 && low <= 5 && high%low == 0 && slices.Contains([]int{4, 6, 8, 10, 12, 20}, high/low):
		return die{text: fmt.Sprintf("%dd%d", low, high/low), low: low, high: high}
	case openBelow && low > 1:
		return flatDie(1, high)
	}
	return flatDie(low, high)
}
