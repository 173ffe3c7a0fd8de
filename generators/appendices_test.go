package generators_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/sample"
)

func withAppendices(t *testing.T, rules string, count int, asked ...string) []*adventure.Module {
	t.Helper()
	return generateAll(t, generatorFor(func(r *adventure.Recipe) {
		r.Rules, r.Lang, r.Units, r.Appendices = rules, "en", "feet", asked
		r.Region.Size, r.Region.Terrain, r.Dungeon.Levels, r.Dungeon.Rooms = "12x10", "book", 1, 4
	}), count)
}

func TestAppendicesAreAskedForAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"seed: 1": "reference", "appendices: none": "", "appendices: []": "",
		"appendices: Domains, pregens": "pregens domains", "appendices: [pregens, reference, pregens]": "reference pregens",
	} {
		recipe, err := adventure.ParseRecipe("r.yaml", []byte(text))
		written, _ := recipe.YAML()
		again, _ := adventure.ParseRecipe("r.yaml", written)
		if err != nil || strings.Join(recipe.Appendices, " ") != want || strings.Join(again.Appendices, " ") != want {
			t.Errorf("%q gave %q, and then %q (%v)", text, recipe.Appendices, again.Appendices, err)
		}
	}
	for text, want := range map[string]string{"appendices: [maps]": "reference, pregens, domains, magic, battles, none", "appendices: [none, pregens]": "none beside others"} {
		if _, err := adventure.ParseRecipe("r.yaml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}

func TestAppendicesChangeNothingElse(t *testing.T) {
	all, none := withAppendices(t, "dd", 1, "reference", "pregens", "domains", "battles")[0], withAppendices(t, "dd", 1)[0]
	alone := withAppendices(t, "dd", 1, "pregens")[0].Appendices
	if diff := cmp.Diff(all.Appendices.Pregens, alone.Pregens); diff != "" || len(alone.Pregens) != 6 || alone.Reference != nil || alone.Domains != nil {
		t.Errorf("one appendix depends on another:\n%s", diff)
	}
	if diff := cmp.Diff(all.Appendices.Battles, withAppendices(t, "dd", 1, "battles")[0].Appendices.Battles); diff != "" {
		t.Errorf("the units depend on the domains being printed:\n%s", diff)
	}
	all.Appendices, all.Recipe.Appendices = adventure.Appendices{}, none.Recipe.Appendices
	with, _ := json.Marshal(all)
	if without, _ := json.Marshal(none); string(with) != string(without) {
		t.Error("asking for appendices changed the rest of the module")
	}
}

func TestDomainsAddUpAtTheBooksPrices(t *testing.T) {
	bxPrices := map[string]int{
		"keep": 75000, "barbican": 37000, "bastion": 9000, "gatehouse": 6500, "large-tower": 30000, "small-tower": 15000,
		"wall": 5000, "moat": 400, "passage": 500, "stone-building": 3000, "wooden-building": 1500,
	}
	bxWages := map[string]int{"light footman": 2, "heavy footman": 3, "archer": 5, "medium horseman": 15, "heavy horseman": 20, "armourer": 100, "servant": 1}
	maps.Copy(bxWages, map[string]int{"dwarf heavy footman": 5, "dwarf crossbowman": 6, "elf light footman": 4, "elf archer": 10})
	books := map[string]domainBook{
		"dd": {tax: 12, tithe: 12, reach: 3, prices: map[string]int{
			"keep": 80000, "barbican": 14000, "bastion": 3000, "barbette": 1000, "gatehouse": 9000, "round-tower": 10000, "small-tower": 5000,
			"square-tower": 4000, "wall": 3500, "ditch": 500, "stone-building": 2500, "wooden-building": 500, "catapult": 300,
			"arrow-slit": 10, "window": 10, "iron-door": 50,
		}, wages: map[string]int{
			"footman": 4, "armoured footman": 8, "archer": 6, "horseman": 12, "armoured horseman": 18,
			"orc footman": 2, "armoured orc": 4, "orc archer": 3, "armourer": 90, "servant": 2,
		}},
		"bx":  {tax: 10, reach: 3, fittings: 25, prices: bxPrices, wages: bxWages},
		"pmt": {tax: 10, reach: 1, fittings: 25, prices: bxPrices, wages: bxWages},
	}
	for rules, book := range books {
		checked := 0
		for _, m := range withAppendices(t, rules, sample.Size(60), "domains", "battles") {
			checkForces(t, m)
			sites, strongholds, taxed := map[string]*adventure.Site{}, 0, map[string]bool{}
			for _, h := range m.Region.Hexes {
				if sites[h.ID] = h.Site; h.Site != nil && h.Site.Kind == adventure.StrongholdSite {
					strongholds++
				}
			}
			if checked += strongholds; len(m.Appendices.Domains) != strongholds {
				t.Fatalf("%s seed %s: %d domains for %d strongholds", rules, m.Seed, len(m.Appendices.Domains), strongholds)
			}
			for _, d := range m.Appendices.Domains {
				for _, fault := range slices.Concat(book.buildings(d), book.villages(d, sites, taxed), book.garrison(d, sites[d.Hex])) {
					t.Errorf("%s seed %s hex %s: %s", rules, m.Seed, d.Hex, fault)
				}
			}
		}
		if checked < 3 {
			t.Errorf("%s: only %d strongholds were checked", rules, checked)
		}
	}
}

func TestARerollMendsDomainsAndKeepsEditedCharacters(t *testing.T) {
	g := generatorFor(func(r *adventure.Recipe) {
		r.Kind, r.Appendices, r.Region.Size, r.Region.Terrain = "hexmap", []string{"pregens", "domains"}, "12x10", "book"
	})
	m := sample.Must(g.Generate("1"))
	m.Appendices.Pregens[0].Name = "Ada"
	var taxed, seats []string
	for _, d := range m.Appendices.Domains {
		seats = append(seats, d.Hex)
		for _, village := range d.Villages {
			taxed = append(taxed, village.Hex)
		}
	}
	for _, ids := range [][]string{taxed, seats} {
		after, _ := applied(t, g, m, adventure.Change{Reroll: ids})
		if name := after.Appendices.Pregens[0].Name; name != "Ada" {
			t.Errorf("rerolling %v has renamed a character %s", ids, name)
		}
		for _, d := range after.Appendices.Domains {
			for _, village := range d.Villages {
				site := atlasOf(after).at(village.Hex).Site
				if village.Name == "" && site != nil || village.Name != "" && site.Population != village.Population {
					t.Errorf("%s taxes %+v, but the hex has %+v", d.Hex, village, site)
				}
			}
		}
	}
}

// domainBook has a year's tax and a cleric's tithe for each inhabitant, a reach in hexes, and a percentage for fittings.
type domainBook struct {
	tax, tithe, reach, fittings int
	prices, wages               map[string]int
}

func goldPieces(n int) adventure.Money { return adventure.Money(n) * adventure.GP }

func (b domainBook) buildings(d adventure.Domain) (faults []string) {
	shell := 0
	for _, building := range d.Buildings {
		if shell += building.Count * b.prices[building.ID]; building.ID != "fittings" && building.Price != goldPieces(b.prices[building.ID]) {
			faults = append(faults, fmt.Sprintf("%+v is not at the book's price", building))
		}
	}
	if want := goldPieces(shell) * adventure.Money(100+b.fittings) / 100; d.Cost != want || shell == 0 {
		faults = append(faults, fmt.Sprintf("cost %d, want %d", d.Cost, want))
	}
	return faults
}

func (b domainBook) villages(d adventure.Domain, sites map[string]*adventure.Site, taxed map[string]bool) (faults []string) {
	seat, _ := hex.Parse(d.Hex)
	people, tax := 0, b.tax
	for _, v := range d.Villages {
		at, _ := hex.Parse(v.Hex)
		site := sites[v.Hex]
		if taxed[v.Hex] || hex.Distance(at, seat) > b.reach || v.Population < 100 || v.Population > 400 ||
			site == nil && v.Name != "" || site != nil && (site.Name != v.Name || site.Population != v.Population) {
			faults = append(faults, fmt.Sprintf("%+v is taxed twice, too far off, or not as it is keyed", v))
		}
		taxed[v.Hex], people = true, people+v.Population
	}
	if strings.HasSuffix(sites[d.Hex].Monsters[0].Name, "cleric") {
		tax += b.tithe
	}
	if d.Revenue != goldPieces(people*tax) {
		faults = append(faults, fmt.Sprintf("revenue %d from %d people", d.Revenue, people))
	}
	return faults
}

func (b domainBook) garrison(d adventure.Domain, site *adventure.Site) (faults []string) {
	if site.Monsters[0].ID == "halfling" { // for whom the book has no wage
		return nil
	}
	keyed, mustered, armourers := 0, 0, 0
	for _, g := range site.Monsters {
		if slices.Contains([]string{"soldier", "orc", "sworn follower"}, g.Name) || strings.HasSuffix(g.Name, "on patrol") || strings.HasSuffix(g.Name, " guard") {
			keyed += g.Count
		}
	}
	var wages adventure.Money
	for _, u := range d.Garrison {
		fair := u.Wage == goldPieces(b.wages[u.Name])
		switch wages += adventure.Money(u.Count) * u.Wage; u.Name {
		case "smith":
			armourers, fair = u.Count, u.Wage >= goldPieces(90) && u.Wage <= goldPieces(120)
		case "armourer":
			armourers = u.Count
		case "servant":
		default:
			mustered += u.Count
		}
		if !fair || u.Count < 1 {
			faults = append(faults, u.Name+" earns "+strconv.Itoa(int(u.Wage)))
		}
	}
	if mustered != keyed || keyed < 30 || armourers != (keyed+49)/50 || wages != d.Wages {
		faults = append(faults, fmt.Sprintf("%d soldiers of %d, %d armourers, wages %d of %d", mustered, keyed, armourers, d.Wages, wages))
	}
	return faults
}
