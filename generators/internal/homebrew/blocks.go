package homebrew

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/table/nodes"
	"github.com/delvepress/delvepress/internal/table/pasted/statblock"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// entryOf makes an entry of a stat block. One that names a monster of the rules changes its figures, and leaves it its
// leaders, lair and words.
func entryOf(r table.Roller, names *creature.Names, b statblock.Block, at yamlfile.Place) *table.Row {
	f := b.Figures()
	kind, known := names.Find(b.Values[statblock.Name])
	id, rec := kind.ID, recordFrom(r, nil, at.Line)
	if known && kind.IsWhole() {
		rec = over(r, r.Table("monsters").Entry(id), &f, at.Line)
	} else {
		id = rec.christen(b)
	}
	rec.take(f)
	if f.AC == nil && !known && b.Values[statblock.AC] == "" {
		rec.doubt("it is given no armour class, so that is as usual")
	}
	if !known || !kind.IsWhole() {
		rec.ensureLair()
	}
	notes := b.Values[statblock.Notes]
	if own := scalar(nodeOf(r.Table("monster-names").Entry(id)), "notes"); notes != "" && own != "" {
		notes += " " + own
	}
	rec.text("notes", notes)
	rec.text("harmed-by", meansIn(r, b.Values[statblock.Notes]))
	if nature := spelling.Of(b.Values[statblock.Nature]); r.Has("activity-" + nature + "-group") {
		rec.text("nature", nature)
	} else if nature != "" {
		rec.doubt("unknown nature %q; the activity- tables in \"gen tables list\" name them", nature)
	}
	return table.NewEntry(id, at, rec.Node)
}

// over starts from a monster of the rules, less whatever would hide the new figures.
func over(r table.Roller, row *table.Row, f *statblock.Figures, line int) record {
	rec := recordFrom(r, row.Node(), line)
	sameDice := strings.TrimRight(scalar(rec.Node, "hd"), "*") == strings.TrimRight(f.HD, "*")
	if !sameDice || f.AC != nil && scalar(rec.Node, "ac") != rec.figure(*f.AC).Value {
		rec.doubt("the rules have this monster, and it takes your figures wherever it is met; rename yours to have both")
	}
	if !sameDice {
		rec.drop("hp", "thac0", "xp", "save-level", "saving-throws")
	}
	if sameDice && !strings.HasSuffix(f.HD, "*") { // few books have the stars
		f.HD = ""
	}
	if f.Number != "" && !strings.Contains(f.Number, "d") { // "Gnolls (6): hp 9" tells of those six
		f.Number, f.HP = "", ""
	}
	rec.drop("always-hit")
	if forms := nodes.Field(rec.Node, "forms"); forms != nil {
		rec.drop("forms")
		for _, form := range forms.Content {
			bare := recordFrom(r, yamlfile.Resolved(form), line)
			bare.drop("ac", "hd", "hp", "thac0", "move", "attacks", "damage", "routines", "saves", "save-level", "morale")
			rec.add("forms", bare.Node)
		}
	}
	return rec
}

// christen writes a new monster's name as the rules write theirs, and returns its id.
func (rec record) christen(b statblock.Block) (id string) {
	name, plural := b.Values[statblock.Name], b.Values[statblock.Plural]
	if creature.IsProperName(rec.r, name) && name != strings.ToUpper(name) && plural == "" {
		rec.text("name", name)
		return spelling.Of(name)
	}
	name, plural = common(name, b.IsFrench()), common(plural, b.IsFrench())
	rec.text("name", name)
	rec.text("plural", cmp.Or(plural, statblock.PluralOf(name, b.IsFrench())))
	rec.text("article", creature.ArticleOf(rec.r, name))
	return spelling.Of(name)
}

// common turns "Rat, Giant" into "giant rat". What follows "of" keeps its capitals.
func common(name string, french bool) string {
	if family, sort, indexed := strings.Cut(name, ","); indexed && french {
		name = family + " " + sort
	} else if indexed {
		name = sort + " " + family
	}
	if name == strings.ToUpper(name) {
		name = strings.ToLower(name)
	}
	words := strings.Fields(name)
	for i := range words {
		if words[i] = strings.ToLower(words[i]); slices.Contains([]string{"of", "de", "du", "des"}, words[i]) {
			break
		}
	}
	return strings.Join(words, " ")
}

var onlyHarmed = lazyregexp.New(`(?i)(?:only (?:be )?(?:harmed|hit|hurt|damaged|struck)|(?:harmed|hit|hurt|damaged|struck) only|(?:blessée?|touchée?)s? (?:que|seulement|uniquement)) (?:by|with|par) (?:[\pL']+ ){0,4}?(silver|l.argent|argent|magi)`)

// meansIn returns what it takes to hurt a monster, if its notes say so, since a module must then hold the means.
func meansIn(r table.Roller, notes string) string {
	m := onlyHarmed.FindStringSubmatch(notes)
	means := "silver"
	if m != nil && strings.EqualFold(m[1], "magi") {
		means = "magic"
	}
	if m == nil || r.Table("means").Entry(means) == nil {
		return ""
	}
	return means
}

func nodeOf(row *table.Row) *yaml.Node {
	if row == nil {
		return nil
	}
	return row.Node()
}
