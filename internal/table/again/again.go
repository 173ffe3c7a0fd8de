// Package again understands the rows that say "roll again" or "roll twice", in English and French.
package again

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/lazyregexp"
)

const (
	verb  = `(?:re-?roll|roll|(?:re)?(?:lance|jet+e|tire)[zr]?)(?: (?:the (?:die|dice)|les? dés?))?`
	count = `(?: (again|once more|once|twice|thrice|(?:two|three|four|2|3|4) (?:more )?times|(?:deux|trois|quatre|2|3|4) fois|x ?[234]|[234]x|[àd]e? nouveau))?` +
		`(?: (?:more|again|de plus|de nouveau|les? dés?))?`
	here = `(?: (?:on|in|sur|dans) (?:this|the same|the|cette|la même|la) (?:table|list|chart|liste))?`
	// These ask for what is done anyway: the results are given together, and this row does not come again.
	manner = `(?:[ ,;(]+(?:(?:and|but|et) )?(?:(?:combin|appl|us|keep|tak)\pL*(?: (?:them|both|all|the|les|deux))*(?: (?:results|résultats))?|` +
		`(?:en )?(?:ignor|disregard|re-?roll|relan[cç]|rejou|le relan[cç])\pL* [^.;()]{1,50})\)?)*`
)

var (
	order     = lazyregexp.New(`(?i)(?:^|[.:;!(] ?| [-–—] )(` + verb + count + here + manner + `)\)?[.!]?$`)
	elsewhere = lazyregexp.New(`(?i)^` + verb + count + ` (?:on|sur) (?:the |la )?(?:table (?:des |de la |de |du )?)?(.+?)(?: (?:sub-?)?table)?(?: below| above)?\.?$`)
	bareVerb  = lazyregexp.New(`(?i)^re`)
	label     = lazyregexp.New(`(?i)^(?:sp[eé]cial|double|two|deux|other|autre)?[ .:;!(–—-]*$`)
)

// Order is what a row asks for.
type Order struct {
	Times int    // 0 for a row that is a plain result
	Lead  string // its own words, which come before what is rolled
}

// Of reads a row's cells. It follows only an order that ends the row and is wholly understood.
func Of(cells ...string) Order {
	if !slices.ContainsFunc(cells, mayOrder) {
		return Order{}
	}
	cells = slices.Compact(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" }))
	text := strings.Join(cells, ": ")
	at := order.FindStringSubmatchIndex(text)
	if at == nil || at[4] < 0 && !bareVerb.MatchString(text[at[2]:]) {
		return Order{}
	}
	o := Order{Times: 1}
	if at[4] >= 0 {
		o.Times = times(text[at[4]:at[5]])
	}
	if lead := text[:at[2]]; !label.MatchString(lead) {
		o.Lead = strings.TrimRight(lead, " (") + " "
	}
	return o
}

// Elsewhere reads a cell that is no more than "Roll twice on the Gems table".
func Elsewhere(cell string) (table string, rolls int) {
	if !mayOrder(cell) {
		return "", 0
	}
	m := elsewhere.FindStringSubmatch(cell)
	if m == nil {
		return "", 0
	}
	return strings.Trim(m[2], `"“”«» `), times(m[1])
}

// mayOrder spares most rows a search.
func mayOrder(cell string) bool {
	if len(cell) > 300 {
		return false
	}
	cell = strings.ToLower(cell)
	return slices.ContainsFunc([]string{"roll", "lance", "jet", "tire"}, func(stem string) bool { return strings.Contains(cell, stem) })
}

func times(words string) int {
	words = strings.ToLower(words)
	for i, names := range [][]string{{"tw", "deux", "2"}, {"thr", "trois", "3"}, {"four", "quatre", "4"}} {
		if slices.ContainsFunc(names, func(name string) bool { return strings.Contains(words, name) }) {
			return i + 2
		}
	}
	return 1
}

// Give returns the row's text, with the results of its rolls.
func (o Order) Give(results []string) string {
	text := o.Lead
	for i, result := range results {
		switch {
		case i == 0 || text == "" || result == "":
		case strings.ContainsAny(text[len(text)-1:], ".!?"):
			text += " "
		default:
			text += "; "
		}
		text += result
	}
	return text
}
