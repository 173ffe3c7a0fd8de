package sites

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/table"
)

const daysOfWeather = 28

// weather is a row of "weather". Next, if it is given, is rolled for the following day instead of the table's dice.
type weather struct {
	words   string // of a row that is plain text
	Weather string
	Next    dice.Expr
}

func (b *builder) prepareTravel() {
	r := b.r.At("travel")
	var present, columns []string
	names := map[string][]string{} // of the terrains that use each encounter table
	use := func(column, name string) {
		if names[column] == nil {
			columns = append(columns, column)
		}
		names[column] = append(names[column], name)
	}
	for _, h := range b.out.Hexes {
		present = append(present, h.Terrain)
	}
	for _, id := range r.Table("terrains").Keys() {
		if slices.Contains(present, id) {
			note := b.travelNote(r, id)
			b.out.Travel = append(b.out.Travel, note)
			use(b.country(id).Encounters, note.At)
		}
	}
	for _, column := range b.realm.AlsoMet {
		if column != "waterway" || len(b.Rivers) > 0 {
			use(column, r.Line("terrain-names", column, nil))
		}
	}
	b.out.Travel = append(b.out.Travel, b.procedures(r)...)
	lairs := b.lairs()
	for _, column := range columns {
		b.out.Encounters = append(b.out.Encounters, adventure.EncounterTable{Name: strings.Join(names[column], ", "), Rows: b.sightings(r, column, lairs)})
	}
	b.out.Rivals = creature.Party(r.At("rivals"), b.rule("level"))
	b.musterParties()
	b.forecast(b.r.At("weather"))
}

func (b *builder) sightings(r table.Roller, column string, lairs map[string][]hex.Hex) []adventure.Sighting {
	rows := creature.Sightings(r.At(column), "encounters-"+column, func(monster string) bool { return lairs[monster] != nil })
	for i := range rows {
		b.nameLairs(&rows[i], lairs[rows[i].Monster])
	}
	return rows
}

// lairs returns the hexes of each monster's lairs, nearest to home first.
func (b *builder) lairs() map[string][]hex.Hex {
	lairs := map[string][]hex.Hex{}
	for _, h := range b.outwards() {
		if site := b.hexAt(h).Site; site != nil && site.Kind == adventure.LairSite && len(site.Monsters) > 0 {
			lairs[site.Monsters[0].ID] = append(lairs[site.Monsters[0].ID], h)
		}
	}
	return lairs
}

// nameLairs makes a row's monsters those of the nearest lair, age and all, and names up to three lairs of the same.
func (b *builder) nameLairs(row *adventure.Sighting, lairs []hex.Hex) {
	for i, h := range lairs {
		group := b.hexAt(h).Site.Monsters[0]
		if i == 0 && group.Noun != row.Noun {
			row.Noun, row.Stats, row.Notes = group.Noun, &group.Stats, ""
		}
		if group.Noun == row.Noun && len(row.Lairs) < 3 {
			row.Lairs = append(row.Lairs, h.String())
		}
	}
}

func (w *weather) FromText(text string) { w.words = text }

func (b *builder) forecast(r table.Roller) {
	days, words := r.Table("weather"), "weather-names"
	if r.Has(words + "-" + b.out.Climate) {
		words += "-" + b.out.Climate
	}
	var day weather
	for range daysOfWeather {
		var row *table.Row
		if !day.Next.IsZero() {
			row = days.RowFor(day.Next.Roll(r.Stream))
		}
		if row == nil {
			row = r.Row("weather")
		}
		var text string
		if day = table.Read[weather](r, row); day.words != "" {
			text = r.Fill(day.words, nil)
		} else {
			text = r.Line(words, day.Weather, nil)
		}
		if b.realm.Wind != "" {
			text = r.Line("wind-names", r.ID(b.realm.Wind), table.Values{"weather": text, "way": r.Text("wind-direction", nil)})
		}
		b.out.Weather = append(b.out.Weather, text)
	}
}
