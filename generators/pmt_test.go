package generators_test

// Every expected figure in this file is copied from the pmt chapters, not from tables/.

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/generators/internal/tabletest"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/table"
)

func TestPMTFigures(t *testing.T) {
	french := tabletest.Roller(t, "pmt", "fr")
	for name, test := range map[string]func(*testing.T, table.Roller){
		"hexes and salaries": pmtHexesAndSalaries, "coins": pmtCoinWeight, "paces": pmtPaces, "poisons": pmtPoisons,
	} {
		t.Run(name, func(t *testing.T) { test(t, french) })
	}
}

func pmtHexesAndSalaries(t *testing.T, r table.Roller) {
	salaries := map[string][3]adventure.Money{ // least, most and step, in gold
		"alchemist": {900, 1200, 100}, "animal trainer": {500, 600, 100}, "spy": {500, 600, 100}, "smith": {90, 120, 10},
		"smith’s apprentice": {45, 60, 5}, "engineer": {720, 780, 10}, "sage": {1900, 2200, 100},
		"oarsman": {3, 3, 1}, "sailor": {12, 12, 1}, "navigator": {175, 175, 1}, "ship’s captain": {275, 275, 1},
	}
	paid := map[adventure.Money]bool{}
	for _, m := range generateAll(t, playing("pmt", "hexmap"), sample.Size(60)) {
		if size := r.Measure("miles", m.Region.HexMiles); size != "18\u00a0km" {
			t.Errorf("a hex is %s", size)
		}
		for _, h := range m.Region.Town.Specialists {
			want, gp := salaries[h.Name], h.Wage/adventure.GP
			if gp < want[0] || gp > want[1] || gp%want[2] != 0 {
				t.Errorf("%s is paid %d gp, want %v", h.Name, gp, want)
			}
			if h.Name == "smith" {
				paid[gp] = true
			}
		}
	}
	if len(paid) < 2 {
		t.Errorf("smiths are only ever paid %v", paid)
	}
}

func pmtCoinWeight(t *testing.T, r table.Roller) {
	pile := hoard.Pile{Hoard: adventure.Hoard{Coins: adventure.Coins{GP: 1000}}}
	if got := r.Measure("lb", pile.Appraised(r).Weight); got != "50\u00a0kg" {
		t.Errorf("1,000 coins weigh %s", got)
	}
}

func pmtPaces(t *testing.T, r table.Roller) {
	for _, want := range []struct {
		terrain, field string
		kilometres     int
	}{{"open", "hours", 36}, {"open", "road-hours", 54}, {"swamp", "hours", 18}} {
		if hours, _ := strconv.Atoi(r.Entry("terrains", want.terrain).Field(want.field)); hours*want.kilometres != 12*18 {
			t.Errorf("an 18 km hex takes %d hours of 12, want %+v a day", hours, want)
		}
	}
	for name, figure := range map[string]string{"travel-procedures-land": "36\u00a0km", "travel-procedures-sky": "72\u00a0km"} {
		if text := r.Fill(r.Table(name).Rows[0].Text(), nil); !strings.Contains(text, figure) {
			t.Errorf("%s lacks %s: %s", name, figure, text)
		}
	}
}

func pmtPoisons(t *testing.T, french table.Roller) {
	english := tabletest.Roller(t, "pmt", "en")
	scheme := regexp.MustCompile(`\(house poison, [a-z ]+; noticed on (\d+)%\) acts in \S+ rounds?: save against poison at (\+\d) or .+ on a success`)
	noticed := map[string]string{"+4": "80", "+3": "60", "+2": "40", "+1": "20", "+0": "0"}
	figures := regexp.MustCompile(`\d+(d\d+)?`)
	for _, delivery := range []string{"contact", "swallowed", "inhaled", "wound"} {
		for i, row := range english.Table("poison-" + delivery).Rows {
			if parts := scheme.FindStringSubmatch(row.Text()); parts == nil || noticed[parts[2]] != parts[1] {
				t.Errorf("%s is off the scheme: %s", row.At, row.Text())
			}
			twin := french.Table("poison-" + delivery).Rows[i].Text()
			if !slices.Equal(figures.FindAllString(row.Text(), -1), figures.FindAllString(twin, -1)) || !strings.Contains(twin, "poison maison") {
				t.Errorf("%s differs in French: %s", row.At, twin)
			}
		}
	}
}
