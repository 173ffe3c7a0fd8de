package generators_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
)

func TestADefaultModuleRepeatsNothingInAnyTone(t *testing.T) {
	for _, tone := range []string{"grim", "plain", "wry"} {
		for _, m := range generateAll(t, generatorFor(func(r *adventure.Recipe) { r.Tone = tone }), sample.Few(40)) {
			first := map[string]string{}
			once := func(place, what, text string) {
				if earlier, told := first[what+text]; told && text != "" {
					t.Errorf("%s, seed %s: %s has the %s of %s: %s", tone, m.Seed, place, what, earlier, text)
				}
				first[what+text] = place
			}
			for _, room := range roomsOf(m) {
				once(room.ID, "description", room.Description)
				once(room.ID, "activity", room.Activity)
				if room.Trap != nil {
					once(room.ID, "trap", room.Trap.Name)
				}
			}
			for _, h := range m.Region.Hexes {
				if h.Site != nil {
					once(h.ID, "description", h.Site.Description)
				}
			}
		}
	}
}

func TestMostGrimDungeonsHaveTheGrimFall(t *testing.T) {
	file := filepath.Join(t.TempDir(), "falls.yaml")
	falls := "tomb-fall:\n  - {story: Rain.}\n  - {story: Debt.}\n  - {story: Horror., tone: grim}\n"
	sample.Must(file, os.WriteFile(file, []byte(falls), 0o600))
	g := generatorFor(func(r *adventure.Recipe) {
		r.Kind, r.Tone, r.Tables = "dungeon", "grim", []string{file}
		r.Dungeon.Origin, r.Dungeon.Levels, r.Dungeon.Rooms = "tomb", 1, 6
	})
	grim := 0
	for _, m := range generateAll(t, g, 20) {
		if strings.Contains(m.Dungeons[0].History, "Horror.") {
			grim++
		}
	}
	if grim < 14 {
		t.Errorf("%d of 20 have it", grim)
	}
}
