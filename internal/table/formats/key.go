package formats

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

const (
	orLess = `(?:or|and|ou|et|oder|o) (?:less|lower|under|below|fewer|moins|weniger|menos|-)`
	orMore = `(?:or|and|ou|et|oder|o) (?:more|higher|over|above|greater|up|plus|mehr|más|\+)`
	upTo   = `(?:->|→|\.\.\.?|…|[-–—−‑‒~]|to|à|bis)`
)

var (
	spanForm = regexp.MustCompile(`^(<=?|>=?|≤|≥|up to)? ?(-?\d{1,9})(?:\.0+)?(?: ?` + upTo + ` ?([-+]?\d{1,9})%?)? ?(?:(\+|` +
		orMore + `)|(-|` + orLess + `))?$`)
	dateForm = regexp.MustCompile(`(?i)^(?:\d{1,2}[-/. ]+` + monthPattern + `(?:[-/. ]+\d{2,4})?|` + monthPattern +
		`[-/. ]+\d{1,4}|\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}(?:[ T][\d:]+)?|\d{1,2}/\d{1,2})$`)
)

const monthPattern = `(?:jan|ene|gen|f[eé][bv]|m[aä]r|mrz|a[pvb]r|ma[yi]|ju[nli]|aug|ao[uû]|ago|se[pt]|o[ck]t|nov|d[eéi][czs])\pL{0,6}\.?`

// key is the rolls that a row answers to. With units, as in 3-6;1-6, spans holds the first die's.
type key struct{ spans, units []Span }

func parseKey(text string) (k key, ok bool) {
	if len(text) > 100 || !strings.ContainsAny(text, "0123456789") {
		return key{}, false
	}
	// Spreadsheet users write '1-2 or ="1-2" to keep a range from becoming a date.
	text = strings.TrimRight(strings.Trim(strings.ToLower(text), ` '="`), ".):")
	text = strings.ReplaceAll(strings.ReplaceAll(text, "−", "-"), "–", "-")
	first, second, paired := strings.Cut(text, ";")
	if k.spans = parseSpans(first); paired {
		k.units = parseSpans(second)
	}
	return k, k.spans != nil && (!paired || k.units != nil)
}

func isKey(text string) bool {
	_, ok := parseKey(text)
	return ok
}

func parseSpans(text string) (spans []Span) {
	for part := range strings.SplitSeq(text, ",") {
		span, ok := parseSpan(strings.TrimSpace(part))
		if !ok || len(spans) > 0 && (strings.HasPrefix(part, "000") || span.Low <= spans[len(spans)-1].High) {
			return nil
		}
		spans = append(spans, span)
	}
	return spans
}

func parseSpan(text string) (Span, bool) {
	if _, err := strconv.Atoi(text); err == nil && len(text) <= 9 {
		return Span{face(text), face(text)}, true
	}
	if !strings.HasPrefix(text, "-") {
		text = strings.Replace(text, "--", "-", 1) // a typed en dash
	}
	m := spanForm.FindStringSubmatch(text)
	if m == nil {
		return Span{}, false
	}
	span := Span{face(m[2]), face(m[2])}
	if m[3] != "" {
		span.Low, _ = strconv.Atoi(m[2])
		if span.High = face(m[3]); m[3] == "0" && span.Low > 0 {
			span.High = 10
		}
	}
	switch {
	case span.Low > span.High:
		return Span{}, false
	case m[1] == "<":
		span = Span{math.MinInt, span.High - 1}
	case m[1] == ">":
		span = Span{span.Low + 1, math.MaxInt}
	case m[1] == ">=" || m[1] == "≥" || m[4] != "":
		span.High = math.MaxInt
	case m[1] != "" || m[5] != "":
		span.Low = math.MinInt
	}
	return span, true
}

// face reads a number as percentile dice show it, where 00 is 100.
func face(digits string) int {
	switch digits {
	case "00":
		return 100
	case "000":
		return 1000
	}
	n, _ := strconv.Atoi(digits)
	return n
}

func (k key) low() int  { return k.spans[0].Low }
func (k key) high() int { return k.spans[len(k.spans)-1].High }

func (k key) isRange() bool { return k.low() != k.high() || k.units != nil }

// follows reports whether k takes up where earlier stops.
func (k key) follows(earlier key) bool {
	end := earlier.high()
	return end != math.MaxInt && (k.low() == end+1 || end > 10 && end%10 == 6 && k.low() == end+5 ||
		end == 9 && k.low() == 0) || k.units != nil && earlier.units != nil
}

// rolls gives the key's spans on d.
func (k key) rolls(d die) (spans []Span) {
	if k.units == nil || d.units == 0 {
		return append(k.spans, k.units...)
	}
	for _, tens := range k.spans {
		first := max(tens.Low, 1)
		// One past the die is enough for the check to report.
		for n := first; n <= min(tens.High, max(first, d.tens+1)); n++ {
			if n > d.tens && tens.High == math.MaxInt {
				break
			}
			for _, units := range k.units {
				if units.High == math.MaxInt {
					units.High = max(d.units, units.Low)
				}
				spans = append(spans, Span{n*d.base() + max(units.Low, 1), n*d.base() + max(units.High, 1)})
			}
		}
	}
	if spans == nil {
		return k.spans
	}
	return spans
}

// isDate reports whether text is what a spreadsheet makes of a range such as 1-2.
func isDate(text string) bool { return len(text) < 40 && dateForm.MatchString(text) }

func (r *reader) badKey(line int, text, source string) error {
	if isDate(text) || isDayCount(text) {
		return r.errorf(line, "%q is a date, in %q: a spreadsheet has probably turned a range such as 1-2 into it; "+
			"format the column as text and type the range again", text, excerpt(source))
	}
	return r.errorf(line, "cannot read %q as a roll, in %q; write it like 3, 4-6 or 12+", excerpt(text), excerpt(source))
}

// isDayCount reports whether text could be a recent date as a spreadsheet stores it, in days since 1900.
func isDayCount(text string) bool {
	n, err := strconv.Atoi(text)
	return err == nil && n > 36_000 && n < 60_000
}
