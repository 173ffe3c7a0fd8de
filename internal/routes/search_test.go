package routes

import (
	"maps"
	"testing"

	"github.com/delvepress/delvepress/adventure"
)

// chuteAndStairs is a walk from a to d, with a chute that goes straight there and a secret door from d to e.
func chuteAndStairs() *Map {
	return Of(&adventure.Dungeon{Links: []adventure.Link{
		{From: "a", To: "b", Kind: adventure.Door},
		{From: "b", To: "c", Kind: adventure.Stairs},
		{From: "c", To: "d", Kind: adventure.Door},
		{From: "a", To: "d", Kind: adventure.Chute, OneWay: true},
		{From: "d", To: "e", Kind: adventure.Secret},
	}})
}

func isPlain(link *adventure.Link) bool { return link.Kind != adventure.Secret }

func TestDistanceGoesDownAChuteButNotUp(t *testing.T) {
	for _, c := range []struct {
		start, end string
		want       int
	}{{"a", "d", 1}, {"d", "a", 3}, {"a", "a", 0}, {"a", "e", 0}} {
		if got := chuteAndStairs().Distance(c.start, c.end, isPlain); got != c.want {
			t.Errorf("%s to %s is %d links, want %d", c.start, c.end, got, c.want)
		}
	}
}

func TestApproachesCountAChuteOnlyToItsFoot(t *testing.T) {
	for end, want := range map[string]map[string]int{
		"a": {"a": 0, "b": 1, "c": 2, "d": 3},
		"d": {"d": 0, "a": 1, "c": 1, "b": 2},
	} {
		if got := maps.Collect(chuteAndStairs().Approaches(end, isPlain)); !maps.Equal(got, want) {
			t.Errorf("approaches to %s are %v, want %v", end, got, want)
		}
	}
}
