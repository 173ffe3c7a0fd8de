package serve

import (
	"cmp"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/catalogue"
)

// An input of the order form has the name of its recipe key, so that an error finds it. These have none.
const (
	lengthInput = "length" // one of lengths
	filesInput  = "tables" // dropped tables, monsters and scripts
	mapsInput   = "maps"
	useInput    = "use:" // and a table of the referee's, whose value is the table that it stands in for
)

// The lengths of adventure.
const (
	oneEvening = "evening"
	oneDungeon = "dungeon"
	aCampaign  = "campaign"
)

// eveningRooms is as many as fit one side of a sheet.
const eveningRooms = 12

type orderPage struct {
	frame
	form
	IsFirst  bool // the shelf is empty
	Readings readings
}

func (s *Server) orderForm(v visit) error {
	usual := adventure.DefaultRecipe()
	usual.Lang = v.voice.Lang
	g, err := s.workshop.Generator(usual)
	if err != nil {
		return err
	}
	given := maps.Clone(v.Form)
	for name, value := range map[string]string{lengthInput: oneDungeon, "lang": usual.Lang, "rules": usual.Rules} {
		given.Set(name, cmp.Or(given.Get(name), value))
	}
	if given.Get("ordered") == "" { // until then, no box has been unticked
		given["appendices"] = usual.Appendices
	}
	return v.show("order", orderPage{
		frame: v.frame(v.say("order")), form: v.formOf(given).offering(g), IsFirst: len(s.workshop.Shelf()) == 0,
		Readings: s.readDropped(v),
	})
}

// RuleSets are those to choose from.
func (orderPage) RuleSets() []string { return catalogue.Rules() }

// HasMore reports whether anything has been given in the part that is folded away.
func (p orderPage) HasMore() bool {
	open := []string{
		lengthInput, "ordered", "party", "party-level", "rules", "lang", "tone", "dungeon.origin", "dungeon.theme",
		"dungeon.villain.name", "dungeon.villain.monster", "appendices", filesInput, mapsInput, "encoding",
	}
	for name := range p.values {
		if p.values.Get(name) != "" && !slices.Contains(open, name) && !strings.HasPrefix(name, useInput) {
			return true
		}
	}
	return false
}

// recipeOf reads an order, all but its seed.
func (s *Server) recipeOf(v visit) (adventure.Recipe, error) {
	r := wordsOf(v)
	length := cmp.Or(v.text(lengthInput), oneDungeon)
	switch length {
	case oneEvening:
		r.Kind, r.Dungeon.Levels, r.Dungeon.Rooms, r.Output.OnePage = "dungeon", 1, eveningRooms, true
	case oneDungeon:
		r.Kind = "dungeon"
	}
	if party := partyOf(v); party != "" {
		r = r.WithParty(party)
	}
	if v.text("ordered") != "" {
		r.Appendices = append([]string{}, v.Form["appendices"]...)
	}
	if without := v.text("without"); without != "" {
		r.Without = []string{without}
	}
	err := cmp.Or(
		s.addMaps(v, &r), v.number("treasure", &r.Treasure),
		v.number("dungeon.levels", &r.Dungeon.Levels), v.number("dungeon.rooms", &r.Dungeon.Rooms),
	)
	if err == nil && length == aCampaign {
		err = addRegion(v, &r)
	}
	if err != nil {
		return r, err
	}
	addFiles(v, &r, v.Form[filesInput])
	if r, err = r.Checked(); err != nil {
		return r, err
	}
	return r, r.CheckSize()
}

// wordsOf returns the usual recipe, with each of the order's texts that is not empty.
func wordsOf(v visit) adventure.Recipe {
	r := adventure.DefaultRecipe()
	d := &r.Dungeon
	fill(v, map[string]*string{
		"rules": &r.Rules, "lang": &r.Lang, "tone": &r.Tone, "title": &r.Title, "encoding": &r.Encoding,
		"dungeon.origin": &d.Origin, "dungeon.theme": &d.Theme, "dungeon.plot": &d.Plot, "dungeon.style": (*string)(&d.Style),
		"dungeon.villain.name": &d.Villain.Name, "dungeon.villain.monster": &d.Villain.Monster,
	})
	return r
}

func fill(v visit, texts map[string]*string) {
	for name, text := range texts {
		*text = cmp.Or(v.text(name), *text)
	}
}

// partyOf is empty if neither its size nor its level is given.
func partyOf(v visit) string {
	if v.text("party")+v.text("party-level") == "" {
		return ""
	}
	return cmp.Or(v.text("party"), "6") + "x" + cmp.Or(v.text("party-level"), "1")
}

func addRegion(v visit, r *adventure.Recipe) error {
	region := &r.Region
	fill(v, map[string]*string{"region.size": &region.Size, "region.realm": &region.Realm, "region.climate": &region.Climate, "region.world": &region.World})
	return cmp.Or(v.number("dungeons", &r.Dungeons), v.number("region.keyed", &region.Keyed))
}

// addFiles gives a recipe some of the dropped tables and scripts, and what the order uses their tables for.
func addFiles(v visit, r *adventure.Recipe, files []string) {
	for _, file := range files {
		if isScript(file) {
			r.Scripts = append(r.Scripts, file)
		} else {
			r.Tables = append(r.Tables, file)
		}
	}
	r.Use = map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(v.Form)) {
		source, isUse := strings.CutPrefix(name, useInput)
		isOfFile := func(file string) bool { return source == file || strings.HasPrefix(source, file+"#") }
		if isUse && v.text(name) != "" && slices.ContainsFunc(files, isOfFile) {
			r.Use[v.text(name)] = source
		}
	}
}

func (s *Server) addMaps(v visit, r *adventure.Recipe) error {
	for _, file := range v.Form[mapsInput] {
		ofHexes, err := s.workshop.IsHexMap(file, r.Encoding)
		switch {
		case err != nil:
			return about(mapsInput, err)
		case ofHexes && r.Kind != "module":
			return v.wrong(mapsInput, "hexes-need-campaign", "name", path.Base(file))
		case ofHexes && r.Region.Map != "" || !ofHexes && r.Dungeon.Map != "":
			return v.wrong(mapsInput, "one-map-each")
		case ofHexes:
			r.Region.Map = file
		default:
			r.Dungeon.Map, r.Dungeon.Levels = file, 1
		}
	}
	return nil
}

// orderOf returns an order's inputs, without those that are empty or that pick among its candidates.
func orderOf(v visit) url.Values {
	order := maps.Clone(v.Form)
	maps.DeleteFunc(order, func(name string, _ []string) bool {
		return v.text(name) == "" || slices.Contains([]string{"edition", "chosen", "first"}, name)
	})
	return order
}
