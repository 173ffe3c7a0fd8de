package spelling

import "testing"

func TestWaysOfWritingOneName(t *testing.T) {
	for written, want := range map[string]string{
		"Room Detail": "room-detail", " room__detail- ": "room-detail", "^room-detail": "room-detail", "giant\u00a0rat": "giant-rat",
		"E\u0301pe\u0301es": "épées", "Monsters # Level 1": "monsters#level-1", "Sword +1": "sword-+1", " - ": "",
	} {
		if got := Of(written); got != want {
			t.Errorf("%q is spelt %q, want %q", written, got, want)
		}
	}
}
