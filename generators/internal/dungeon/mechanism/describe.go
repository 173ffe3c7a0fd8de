package mechanism

import (
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// describe adds what is seen of each part to its room's description, and returns what the referee is told.
func (b builder) describe(r table.Roller, k kind, v version, s site) adventure.Mechanism {
	values := b.values(r, s)
	mechanism := adventure.Mechanism{Kind: k.Kind}
	for i, room := range s.rooms {
		p := v.Parts[i]
		room.Description = strings.TrimSpace(room.Description + " " + r.Fill(p.Seen, values))
		mechanism.Rooms = append(mechanism.Rooms, room.ID)
		mechanism.Parts = append(mechanism.Parts, adventure.Part{At: room.ID, Name: r.Fill(p.Name, values), Text: r.Fill(p.Text, values)})
	}
	return mechanism
}

func (b builder) values(r table.Roller, s site) table.Values {
	values := facts.HarmAt(r.At("harm"), r.Where.Depth).Values() // the rule set's, so on a stream apart
	values["emblem"] = b.dealer.Text(r, "mechanism-emblem", nil)
	values["watchword"] = b.dealer.Text(r, "mechanism-watchword", nil)
	for i, room := range s.rooms {
		values[[]string{"first", "second", "third"}[i]] = roomid.Ref(room.ID)
	}
	if s.way != nil {
		_, side := routes.End(s.way, s.last().ID)
		values["side"] = r.Line("directions", side.String(), nil)
	}
	if s.to != nil {
		gain := "short-cut"
		if s.only {
			gain = "only-way"
		}
		values["gain"] = r.Line("mechanism-lines", gain, table.Values{"to": roomid.Ref(s.to.ID)})
	}
	return values
}
