package notation

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/lazyregexp"
)

// The patterns for the words of a range.
const (
	OrLess = `(?:or|and|ou|et|oder|o) (?:less|lower|under|below|fewer|moins|weniger|menos|-)`
	OrMore = `(?:or|and|ou|et|oder|o) (?:more|higher|over|above|greater|up|plus|mehr|más|\+)`
	UpTo   = `(?:->|→|\.\.\.?|…|[-–—−‑‒~]|to|à|bis)`
)

var (
	spanForm = lazyregexp.New(`^(<=?|>=?|≤|≥|up to|less than|under|below|moins de|more than|over|above|plus de)? ?(-?\d{1,9})(?:\.0+)?(?: ?` + UpTo + ` ?([-+]?\d{1,9})%?)? ?(?:(\+|` +
		OrMore + `)|(-|` + OrLess + `))?$`)
	dateForm = lazyregexp.New(`(?i)^(?:\d{1,2}[-/. ]+` + monthPattern + `(?:[-/. ]+\d{2,4})?|` + monthPattern +
		`[-/. ]+\d{1,4}|\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}(?:[ T][\d:]+)?|\d{1,2}/\d{1,2})$`)
)

const monthPattern = `(?:jan|ene|gen|f[eé][bv]|m[aä]r|mrz|a[pvb]r|ma[yi]|ju[nli]|aug|ao[uû]|ago|se[pt]|o[ck]t|nov|d[eéi][czs])\pL{0,6}\.?`

// Span is a range of rolls, both ends included. An open end is math.MinInt or math.MaxInt.
type Span struct {
	Low  int `json:"from"`
	High int `json:"to"`
}

// Has reports whether n is in the span.
func (s Span) Has(n int) bool { return s.Low <= n && n <= s.High }

func (s Span) String() string {
	switch {
	case s.Low == s.High:
		return strconv.Itoa(s.Low)
	case s.High == math.MaxInt:
		return strconv.Itoa(s.Low) + "+"
	case s.Low == math.MinInt:
		return "≤" + strconv.Itoa(s.High)
	}
	return strconv.Itoa(s.Low) + "-" + strconv.Itoa(s.High)
}

// Key is the rolls that a row answers to. With Units, as in 3-6;1-6, Spans holds the first die's.
type Key struct{ Spans, Units []Span }

// ParseKey reads rolls such as 3, 4-6, 12+ or 13,14.
func ParseKey(text string) (k Key, ok bool) {
	if len(text) > 100 || !strings.ContainsAny(text, "0123456789") {
		return Key{}, false
	}
	// Spreadsheet users write '1-2 or ="1-2" to keep a range from becoming a date.
	text = strings.TrimRight(strings.Trim(strings.ToLower(text), ` '="`), ".):")
	text = strings.ReplaceAll(strings.ReplaceAll(text, "−", "-"), "–", "-")
	first, second, paired := strings.Cut(text, ";")
	if k.Spans = parseSpans(first); paired {
		k.Units = parseSpans(second)
	}
	return k, k.Spans != nil && (!paired || k.Units != nil)
}

// IsKey reports whether ParseKey reads text.
func IsKey(text string) bool {
	_, ok := ParseKey(text)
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
	case slices.Contains([]string{"<", "less than", "under", "below", "moins de"}, m[1]):
		span = Span{math.MinInt, span.High - 1}
	case slices.Contains([]string{">", "more than", "over", "above", "plus de"}, m[1]):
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

// Low returns the lowest roll.
func (k Key) Low() int { return k.Spans[0].Low }

// High returns the highest roll.
func (k Key) High() int { return k.Spans[len(k.Spans)-1].High }

// IsRange reports whether it has more rolls than one.
func (k Key) IsRange() bool { return k.Low() != k.High() || k.Units != nil }

// IsOpenBelow reports whether it is like "2 or less".
func (k Key) IsOpenBelow() bool { return k.Low() == math.MinInt }

// Follows reports whether k takes up where earlier stops.
func (k Key) Follows(earlier Key) bool {
	end := earlier.High()
	return end != math.MaxInt && (k.Low() == end+1 || end > 10 && end%10 == 6 && k.Low() == end+5 ||
		end == 9 && k.Low() == 0) || k.Units != nil && earlier.Units != nil
}

// Rolls gives the key's spans on d.
func (k Key) Rolls(d Die) (spans []Span) {
	if k.Units == nil || d.Units == 0 {
		return append(k.Spans, k.Units...)
	}
	for _, tens := range k.Spans {
		first := max(tens.Low, 1)
		// One past the die is enough for the check to report.
		for n := first; n <= min(tens.High, max(first, d.Tens+1)); n++ {
			if n > d.Tens && tens.High == math.MaxInt {
				break
			}
			for _, units := range k.Units {
				if units.High == math.MaxInt {
					units.High = max(d.Units, units.Low)
				}
				spans = append(spans, Span{n*d.base() + max(units.Low, 1), n*d.base() + max(units.High, 1)})
			}
		}
	}
	if spans == nil {
		return k.Spans
	}
	return spans
}

// IsDate reports whether text is what a spreadsheet makes of a range such as 1-2.
func IsDate(text string) bool { return len(text) < 40 && dateForm.MatchString(text) }

// IsDayCount reports whether text could be a recent date as a spreadsheet stores it, in days since 1900.
func IsDayCount(text string) bool {
	n, err := strconv.Atoi(text)
	return err == nil && n > 36_000 && n < 60_000
}
