package formats

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/table/formats/notation"
)

var (
	totalLabel = lazyregexp.New(`(?i)^(?:(?:grand |sub-? ?|sous-)?tota(?:ls?|ux)|sum|somme|total (?:général|weight|chance|value|cost))\s*[:=.]?$`)
	heaviness  = lazyregexp.New(`(?i)^(?:weights?|poids)$`)
	wares      = lazyregexp.New(`(?i)^(?:value|cost|price|worth|gp|valeur|prix|coût|po|weapons?|armou?r|gear|equipment|armes?|armures?|équipement)(?:$|[ (])`)
	massUnit   = lazyregexp.New(`(?i)\d ?(?:lbs?|pounds?|kg|g|oz|cn|coins?|st|stone|livres?|#)\.?$`)
)

// tellsHowHeavy reports whether a column headed "weight" is of how heavy things are, and not how likely.
func (g *grid) tellsHowHeavy(column int) bool {
	if !heaviness.MatchString(g.header.cell(column)) {
		return false
	}
	isOdds := func(heading string) bool { return notation.IsWeightHeading(heading) && !heaviness.MatchString(heading) }
	return slices.ContainsFunc(g.header.cells, wares.MatchString) || slices.ContainsFunc(g.header.cells, isOdds) ||
		slices.ContainsFunc(g.records, func(row record) bool { return massUnit.MatchString(row.cell(column)) })
}

// dropTotals removes the rows that add up those above them.
func (g *grid) dropTotals() {
	if g.width < 2 || g.layout != unknown && g.layout != headed {
		return
	}
	odds := none
	for column := range g.width {
		isBare := g.header.cell(column) == "" && strings.HasSuffix(g.records[0].cell(column), "%")
		if isBare || notation.IsWeightHeading(g.header.cell(column)) && !g.tellsHowHeavy(column) {
			odds = column
		}
	}
	var results []record
	var all, section float64 // the odds so far, and since the last total
	for i, row := range g.records {
		share := 0.0
		if odds != none {
			share, _ = strconv.ParseFloat(strings.ReplaceAll(strings.TrimRight(row.cell(odds), " %"), ",", "."), 64)
		}
		adds := share > 0 && (isAbout(share, all) || isAbout(share, section) || share == 100 && strings.HasSuffix(row.cell(odds), "%"))
		hasRoll := odds != 0 && notation.IsKey(row.cell(0)) && notation.IsKey(g.records[0].cell(0))
		// "Total" may be a result, as of an eclipse. Then it has a roll, or odds of its own.
		isLabelled := row.isOnlyTotal() && share == 0 || adds && slices.ContainsFunc(row.cells, totalLabel.MatchString)
		isTotal := isLabelled && !hasRoll || adds && len(row.filled()) == 1 && i == len(g.records)-1 && share == 100
		if len(results) > 1 && isTotal {
			g.notes = append(g.notes, notef(row.number, "%q is taken as a total, not as a result", excerpt(row.text)))
			section = 0
			continue
		}
		results = append(results, row)
		all += share
		section += share
	}
	g.records = results
}

// isAbout allows for shares that were rounded before they were added.
func isAbout(total, sum float64) bool { return math.Abs(total-sum) <= total/50 }

// isOnlyTotal reports whether a row has that word and nothing else but figures.
func (r record) isOnlyTotal() bool {
	words := slices.DeleteFunc(r.filled(), func(cell string) bool {
		return notation.IsNothing(cell) || strings.ContainsAny(cell[:1], "0123456789=")
	})
	return len(words) == 1 && totalLabel.MatchString(words[0])
}
