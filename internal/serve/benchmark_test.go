package serve_test

import (
	"strconv"
	"testing"
)

// BenchmarkReroll makes the requests that the page makes, in turn, from the click to the new key and the new map.
func BenchmarkReroll(b *testing.B) {
	s := start(b)
	home := s.put("m", "seed: '1974'")
	rooms, edition := plainRooms(s.module("m")), s.edition(home)
	for n := 0; b.Loop(); n++ {
		room := rooms[n%len(rooms)]
		if a := s.post(home+"change", "do=reroll&id="+room+"&edition="+edition); a.Error != "" {
			b.Fatal(a.Error)
		}
		page := s.page(home + "read?chapter=A1")
		s.page(home + "tools?id=" + room)
		s.get(home + page.tags("image")[0].attr("href"))
		edition = page.with("id", "ui-page")[0].attr("data-edition")
	}
}

// BenchmarkCandidates is six default modules, with both their maps.
func BenchmarkCandidates(b *testing.B) {
	s := start(b)
	for n := 0; b.Loop(); n++ {
		s.page("candidates?length=campaign&first=" + strconv.Itoa(1+6*n))
	}
}
