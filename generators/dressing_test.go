package generators

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
)

func TestRoomsAreDressedToBelong(t *testing.T) {
	_, r := builtIn(t)
	var common []string
	for _, row := range slices.Concat(r.Table("common-rooms").Rows, r.Table("cave-rooms").Rows) {
		for _, version := range row.Versions() {
			opening, _, _ := strings.Cut(version.Field("text"), "${")
			if len(opening) > 20 {
				common = append(common, opening)
			}
		}
	}
	g := withFile(t, "unused.txt", "One.\nTwo.\n")
	for seed := range sample.Size(100) {
		m := mustGenerate(t, g, strconv.Itoa(seed))
		d := m.Dungeons[0]
		rooms := routes.Keyed(d.Levels...)
		shared := routes.Where(rooms, func(room *adventure.Room) bool {
			return slices.ContainsFunc(common, func(opening string) bool { return strings.HasPrefix(room.Description, opening) })
		})
		if len(shared) == 0 || r.Has(d.Origin+"-anywhere") && 5*len(shared) > len(rooms) {
			t.Errorf("seed %s: %d of %d rooms would suit any origin", m.Seed, len(shared), len(rooms))
		}
		checkDetails(t, m, len(rooms))
		checkHeadings(t, m, rooms)
		for _, level := range d.Levels {
			if f := level.Fabric; f == nil || slices.Contains([]string{f.Light, f.Ceilings, f.Doors, f.Corridors}, "") {
				t.Errorf("seed %s: %s is made of %v", m.Seed, level.Name, f)
			}
		}
		for _, link := range d.Links {
			if link.Kind == adventure.Chute && strings.Count(link.Text, ".") < 3 {
				t.Errorf("seed %s: a chute needs a look, a trigger and a fall, but has %q", m.Seed, link.Text)
			}
		}
	}
}

func checkDetails(t *testing.T, m *adventure.Module, rooms int) {
	t.Helper()
	d := m.Dungeons[0]
	details := slices.Clone(d.Details)
	for _, motif := range d.Motifs {
		details = append(details, motif.Details...)
	}
	if len(d.Motifs) < 2 || len(d.Motifs) > 3 || 3*len(details) > rooms || 2*len(d.Details) >= len(details) {
		t.Errorf("seed %s: %d motifs and %d details, of which %d are strays", m.Seed, len(d.Motifs), len(details), len(d.Details))
	}
	seen := map[string]bool{}
	for _, detail := range details {
		if seen[detail.Room] || seen[detail.Text] || detail.Look.At == "" || detail.Look.Text == "" {
			t.Errorf("seed %s: %v is a repeat, or has no answer", m.Seed, detail)
		}
		seen[detail.Room], seen[detail.Text] = true, true
	}
}

func checkHeadings(t *testing.T, m *adventure.Module, rooms []*adventure.Room) {
	t.Helper()
	seen := map[string]bool{}
	for _, room := range rooms {
		if room.ID == m.Dungeons[0].Plot.Villain.At { // which the plot names
			continue
		}
		if seen[room.Name] {
			t.Errorf("seed %s: two rooms are called %s", m.Seed, room.Name)
		}
		seen[room.Name] = true
	}
}

func TestRowsAddedToRoomDetailComeWithTheirAnswers(t *testing.T) {
	g := withFile(t, "mine.yaml", "room-detail:\n  add:\n    - {text: A lever juts out., weight: 30, closer: {at: Lever, text: It comes off.}}\n")
	for seed := range sample.Size(10) {
		rooms := routes.Where(routes.Keyed(mustGenerate(t, g, strconv.Itoa(seed)).Dungeons[0].Levels...), func(room *adventure.Room) bool {
			return strings.Contains(room.Description, "A lever juts out.")
		})
		if len(rooms) == 0 {
			t.Errorf("seed %d never uses the row", seed)
		}
		for _, room := range rooms {
			if !slices.Contains(room.Looks, adventure.Look{At: "Lever", Text: "It comes off."}) {
				t.Errorf("seed %d: %s has the looks %v", seed, room.ID, room.Looks)
			}
		}
	}
}
