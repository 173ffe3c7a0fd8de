package generators_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/delvepress/delvepress/adventure"
)

// delvers try doors as players would, knowing nothing of how the generator chose its sites. They find no secret door,
// and pick no lock.
type delvers struct {
	ways     map[string][]*adventure.Link
	controls []string
	// held are the rooms whose keys, words, tokens and levers they have had the use of.
	held map[string]bool
}

func (d delvers) pass(link *adventure.Link, from string) bool {
	switch {
	case link.Kind == adventure.Secret, link.OneWay && from != link.From:
		return false
	case link.Kind == adventure.Locked:
		return d.held[link.Key]
	case link.Bar != nil && link.Bar.Before == from:
		return d.held[link.Bar.Control]
	}
	return true
}

// flood returns where they can go from a place or, backwards, from where they can come to it.
func (d delvers) flood(start string, backwards bool) map[string]bool {
	reached := map[string]bool{start: true}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		for _, link := range d.ways[queue[0]] {
			next, from := link.To, queue[0]
			if next == from {
				next = link.From
			}
			if backwards {
				from = next
			}
			if !reached[next] && d.pass(link, from) {
				reached[next], queue = true, append(queue, next)
			}
		}
	}
	return reached
}

// explore starts empty-handed, and returns where they can get to.
func explore(links []adventure.Link, start string) map[string]bool {
	d := delvers{ways: map[string][]*adventure.Link{}, held: map[string]bool{}}
	for i, link := range links {
		d.ways[link.From], d.ways[link.To] = append(d.ways[link.From], &links[i]), append(d.ways[link.To], &links[i])
		if link.Bar != nil {
			d.controls = append(d.controls, link.Bar.Control)
		} else if link.Key != "" {
			d.controls = append(d.controls, link.Key)
		}
	}
	return d.from(start)
}

// from gathers all that can be brought back to a place, and then tries each key or control from which there may be no return.
func (d delvers) from(start string) (there map[string]bool) {
	d.held = maps.Clone(d.held)
	for count := -1; count < len(d.held); {
		there, count = d.flood(start, false), len(d.held)
		for id := range d.flood(start, true) {
			if there[id] {
				d.held[id] = true
			}
		}
	}
	further := maps.Clone(there)
	for _, control := range d.controls {
		if there[control] && !d.held[control] {
			maps.Copy(further, d.from(control))
		}
	}
	return further
}

func strandings(d adventure.Dungeon) (faults []string) {
	open := slices.Clone(d.Links)
	var drops [][2]string
	for i, link := range d.Links {
		if open[i].Bar = nil; link.Kind == adventure.Locked {
			open[i].Kind = adventure.Door
		}
		if link.OneWay {
			drops = append(drops, [2]string{link.From, link.To})
		}
	}
	plain := explore(open, adventure.Outside)
	for _, link := range d.Links {
		if link.From != adventure.Outside {
			continue
		}
		reached := explore(d.Links, link.To)
		for id := range plain {
			if !reached[id] {
				faults = append(faults, id+" cannot be reached from "+link.To)
			}
		}
	}
	for _, room := range roomsOf(&adventure.Module{Dungeons: []adventure.Dungeon{d}}) {
		if room.Trap != nil && room.Trap.To != "" && plain[room.ID] {
			drops = append(drops, [2]string{room.ID, room.Trap.To})
		}
	}
	// Whoever gets back to where they fell from can leave as they came.
	for _, drop := range drops {
		if reached := explore(d.Links, drop[1]); !reached[adventure.Outside] && !reached[drop[0]] {
			faults = append(faults, "there is no way back from "+drop[1]+" to "+drop[0])
		}
	}
	// Nor does a bar shut in anyone, wherever they are put down, who could have walked out but for it.
	unbarred := slices.Clone(d.Links)
	for i := range unbarred {
		unbarred[i].Bar = nil
	}
	for _, link := range d.Links {
		for _, end := range []string{link.From, link.To} {
			if link.Bar != nil && len(explore(d.Links, end)) != len(explore(unbarred, end)) {
				faults = append(faults, "a bar shuts in "+end)
			}
		}
	}
	return faults
}

func checkNobodyIsStranded(t *testing.T, m *adventure.Module) {
	t.Helper()
	if faults := strandings(m.Dungeons[0]); faults != nil {
		t.Errorf("seed %s: %q", m.Seed, faults[:min(len(faults), 3)])
	}
}

func TestTheSearchFindsAKeyBehindItsOwnWinch(t *testing.T) {
	d := adventure.Dungeon{Links: []adventure.Link{
		{From: adventure.Outside, To: "hall", Kind: adventure.Stairs},
		{From: "hall", To: "winch", Kind: adventure.Locked, Key: "vault"},
		{From: "hall", To: "vault", Kind: adventure.Portcullis, Bar: &adventure.Bar{Before: "hall", Control: "winch"}},
	}}
	if faults := strandings(d); !slices.Contains(faults, "vault cannot be reached from hall") {
		t.Errorf("with the key in the vault: %q", faults)
	}
	d.Links[1].Key = "hall"
	if faults := strandings(d); faults != nil {
		t.Errorf("with the key in the hall: %q", faults)
	}
}
