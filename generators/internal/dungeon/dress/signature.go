package dress

import (
	"fmt"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/layout"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
)

// signature returns the structures that an origin names.
func (o origin) signature(r table.Roller) (structures []*layout.Structure) {
	for _, id := range o.Signature {
		row := r.Table("signatures").Entry(id)
		if row == nil {
			r.Fail(o.row(r).At.Errorf("the signature of %s: %w", o.Origin, suggest.Unknown("structure", id, r.Table("signatures").Keys())))
			return nil
		}
		s := table.Read[layout.Structure](r, row)
		s.ID = id
		err := s.Check()
		if err == nil && !r.Has("signature-"+id) {
			err = fmt.Errorf("it needs a table called signature-%s, to describe it", id)
		}
		if err != nil {
			r.Fail(row.At.Errorf("the structure %s: %w", id, err))
			return nil
		}
		structures = append(structures, &s)
	}
	return structures
}

// row is where the origin is written. A referee's comes after ours.
func (o origin) row(r table.Roller) *table.Row {
	rows := r.Table("origins").Rows
	for _, row := range slices.Backward(rows) {
		if table.Read[origin](r, row).Origin == o.Origin {
			return row
		}
	}
	return rows[0]
}

// tellStructure returns a telling of the room's structure, a new one while there is one, and the wall at its far end.
func (d *dresser) tellStructure(s site) (purpose, adventure.Direction) {
	name, head := "signature-"+s.Structure, adventure.North
	if len(s.Works) > 0 && s.Works[0].Faces != 0 {
		head = s.Works[0].Faces
	}
	isSump := slices.ContainsFunc(s.Works, func(w adventure.Work) bool { return w.Kind == adventure.DeepWater })
	if isSump && s.prose.Has(name+"-foot") {
		name += "-foot"
	}
	card, isNew := table.Deal(d.dealer, s.prose.Facts, name, func(card table.Card[purpose]) bool {
		if card.Heard {
			d.used[card.Row.Name], d.used[card.Row.Text] = true, true
		}
		return !d.used[card.Row.Text]
	})
	if !isNew {
		card.Row = table.Next[purpose](d.dealer, s.prose, name)
	}
	return card.Row, head
}

// layTracks runs on the rails, or the like, of each structure that has them, and gives its level the rule for them.
func layTracks(r table.Roller, m *routes.Map) {
	for _, room := range routes.Keyed(m.Levels...) {
		if room.Structure == "" {
			continue
		}
		track := table.Lookup[layout.Structure](r, "signatures", room.Structure).Track
		if track != "" && layout.LayTrack(r.At(room.ID).Stream, m, room, track) {
			m.Level(room.ID).Fabric.Corridors += " " + r.Line("track-rules", string(track), nil)
		}
	}
}

// TrackTables names the tables that tell of the tracks in a room. A structure tells of its own.
func TrackTables(room *adventure.Room) (names []string) {
	for _, work := range room.Works {
		if room.Structure == "" && work.Kind.IsTrack() {
			names = append(names, "track-"+string(work.Kind))
		}
	}
	return names
}

// deadEnd is a row of "dead-ends".
type deadEnd struct{ Furniture, Text string }

func explainDeadEnds(r table.Roller, m *routes.Map, dealer *table.Dealer) {
	for i := range m.Levels {
		level := &m.Levels[i]
		if level.Imported {
			continue
		}
		known := table.Knowing(m.Origin, byStyle(level, "built", "natural"))
		for n := range level.LooseEnds {
			end := &level.LooseEnds[n]
			row := table.Next[deadEnd](dealer, r.In(known), "dead-ends")
			end.EndsIn, end.Text = row.Furniture, r.At(end.From).Fill(row.Text, nil)
		}
	}
}
