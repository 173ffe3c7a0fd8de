package town_test

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/town"
)

func homeOf(realm string, seed int) (*adventure.Module, *adventure.Hex) {
	recipe := adventure.DefaultRecipe()
	recipe.Kind, recipe.Region.Size, recipe.Region.Realm = "hexmap", "6x6", realm
	m := sample.Must(sample.Must(generators.New(recipe)).Generate(strconv.Itoa(seed)))
	return m, &m.Region.Hexes[slices.IndexFunc(m.Region.Hexes, func(h adventure.Hex) bool { return h.ID == m.Region.Home })]
}

func TestEachNumberIsOnThePlanOnceAndNoLetteringTouches(t *testing.T) {
	l := sample.Must(labels.Load("fr", "metres"))
	for seed := range sample.Size(40) {
		m, home := homeOf([]string{"land", "sea", "sky", "other"}[seed%4], seed)
		figure := town.Draw(m.Region, home, false, l)
		for _, scale := range []float64{7.5, 11} { // as on A5 and A4
			marks, _ := figure.Marks(scale)
			texts := ink.Page{Shapes: marks}.Texts()
			for _, b := range home.Site.Plan.Keyed {
				if n := len(slices.DeleteFunc(slices.Clone(texts), func(text ink.Text) bool { return text.Text != strconv.Itoa(b.Number()) })); n != 1 {
					t.Errorf("seed %d: %s is numbered %d times", seed, b.ID, n)
				}
			}
			for i, text := range texts {
				touches := func(other ink.Text) bool { return other.Bounds().Overlaps(text.Bounds()) }
				if text.Size*scale < draw.LeastPoints-0.01 || !figure.Frame.Holds(text.Bounds()) || slices.ContainsFunc(texts[:i], touches) {
					t.Errorf("seed %d at %v: %q is small, off the plan or on other lettering", seed, scale, text.Text)
				}
			}
		}
	}
	if err := l.Err(); err != nil {
		t.Error(err)
	}
}

func TestThePlayersPlanDoesNotShowWhereAnyoneLives(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	m, home := homeOf("land", 1)
	sheet := func(forPlayers bool) ink.Page {
		page, _ := town.Draw(m.Region, home, forPlayers, l).Sheet("", "", 10)
		return page
	}
	players, referee := sheet(true), sheet(false)
	plan := home.Site.Plan
	for len(plan.Keyed) > 0 && !plan.Keyed[len(plan.Keyed)-1].IsPublic() { // each home becomes a house like any other
		last := len(plan.Keyed) - 1
		plan.Areas = slices.Insert(plan.Areas, 0, adventure.Area{Kind: adventure.HouseArea, Outlines: plan.Keyed[last].Roofs})
		plan.Keyed = plan.Keyed[:last]
	}
	for i := range plan.Keyed {
		plan.Keyed[i].People = nil
	}
	if !reflect.DeepEqual(players, sheet(true)) || reflect.DeepEqual(referee, sheet(false)) {
		t.Error("the players' plan depends on the homes, or the referee's does not")
	}
}

func TestAPlanThatIsEditedBadlyIsRefused(t *testing.T) {
	m, home := homeOf("land", 1)
	text := string(sample.Must(m.JSON()))
	for old, c := range map[string][2]string{
		`"roofs": "M`:               {`"roofs": "Q`, "pairs of whole numbers"},
		`"outlines": "M`:            {`"outlines": "M1 1M`, "needs 3 points"},
		`"lines": "M`:               {`"lines": "M900000 1l1 1M`, "far off the plan"},
		`"id": "` + home.ID + `-2"`: {`"id": "` + home.ID + `-1"`, "two buildings"},
		`"kind": "street"`:          {`"kind": "stret"`, `"street"`},
		`"footing": "earth"`:        {`"footing": "earth", "height": 0`, "width and height"},
	} {
		if _, err := adventure.ParseModule("module.json", []byte(strings.Replace(text, old, c[0], 1))); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%s gives %v, want %q", c[0], err, c[1])
		}
	}
}
