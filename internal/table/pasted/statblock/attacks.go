package statblock

import (
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/lazyregexp"
)

var (
	damageRange = lazyregexp.New(`(?:^|[ (/,])\d{1,2}[-–]\d{1,3}\b`)
	damageDice  = lazyregexp.New(`(?i)\b\d*d\d+(?: ?[-+] ?\d+\b)?`)
	oneTimes    = lazyregexp.New(`(?i)(^|[ \[(])1 ?[x×] (\pL)|^1 (\pL{3})`)
	counted     = lazyregexp.New(`^(\d) \(([^()]+)\)$`)
	manyTimes   = lazyregexp.New(`(\d) ?[xX] (\pL)`)
	attackCount = lazyregexp.New(`^\d{1,2}\b`)
)

// readAttacks keeps the referee's own words, unless they come to no more than a number of attacks and their dice.
func (f *Figures) readAttacks(attacks, damage string) {
	if date.MatchString(damage) {
		f.Doubts = append(f.Doubts, Doubt{Damage, `a spreadsheet has made a date, "` + damage + `", of its damage`, true})
		damage = ""
	}
	attacks, damage = withDice(attacks), withDice(damage)
	if nothing.MatchString(damage) {
		damage = ""
	}
	isListed := counted.MatchString(attacks) && damage != ""
	if m := counted.FindStringSubmatch(attacks); m != nil && damage == "" && amountOf(m[2]) != "" {
		attacks, damage = m[1], m[2]
	} else if m != nil && damage != "" {
		attacks = m[1] + " " + m[2]
	}
	if count, err := strconv.Atoi(attackCount.FindString(attacks)); err == nil && count > 0 {
		f.Attacks = strconv.Itoa(count)
	}
	if rest := strings.TrimPrefix(attacks, f.Attacks+" "); isListed && strings.ContainsAny(rest, ",/") { // 2 (claw, bite)
		attacks = rest
	}
	f.Damage = amountOf(damageDice.FindString(damage + " " + attacks))
	isCount := attacks == "" || attacks == f.Attacks
	switch {
	case isCount && (damage == "" || amountOf(damage) != ""):
		f.Damage = amountOf(damage)
	case damage == "":
		f.Routine = attacks
	case isCount && (attacks == "" || attacks == "1"):
		f.Routine = damage
	default:
		f.Routine = attacks + " (" + strings.NewReplacer("(", "", ")", "").Replace(damage) + ")"
	}
	f.Routine = manyTimes.ReplaceAllString(oneTimes.ReplaceAllString(f.Routine, "$1$2$3"), "$1 × $2")
}

// withDice writes the ranges of older books as dice.
func withDice(text string) string {
	return damageRange.ReplaceAllStringFunc(strings.TrimSpace(text), func(found string) string {
		start := strings.IndexAny(found, "0123456789")
		if amount := amountOf(found[start:]); amount != "" {
			return found[:start] + amount
		}
		return found
	})
}
