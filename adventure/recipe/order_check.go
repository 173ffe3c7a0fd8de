package recipe

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// checkWithout also takes "orc, giant rat" as one item, which is how a flag is typed. The generator knows the monsters.
func (r *Recipe) checkWithout() error {
	var names []string
	for name := range strings.SplitSeq(strings.Join(r.Without, ","), ",") {
		if err := shortText(&name, "without"); err != nil {
			return err
		}
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	r.Without = names
	return nil
}

// check is for the keys at the top of a recipe's dungeon. The generator knows the origins, themes and plots.
func (d *DungeonRecipe) check() error {
	d.Origin, d.Theme, d.Plot = spelling.Of(d.Origin), spelling.Of(d.Theme), spelling.Of(d.Plot)
	return cmp.Or(
		within(d.Levels, 1, 30, "levels"),
		within(d.Rooms, 1, 500, "rooms"),
		within(d.Depth, 1, mostDepth, "depth"),
		oneOf(&d.Style, []Style{Mixed, Halls, Caves, Crypt}, "style"),
		within(d.Cohesion, 0, 100, "cohesion"),
		yamlfile.Under(shortText(&d.Villain.Name, "name"), "villain"),
		yamlfile.Under(shortText(&d.Villain.Monster, "monster"), "villain"),
	)
}

// checkListed also leaves each value in one place, so that the recipe reads back as it was written.
func (r *Recipe) checkListed() error {
	if len(r.Listed) == 0 {
		return nil
	}
	if r.Dungeons != len(r.Listed) {
		return fmt.Errorf("the recipe lists %d dungeons, not %d; add to its list or take from it", len(r.Listed), r.Dungeons)
	}
	r.Listed = slices.Clone(r.Listed)
	r.Dungeon.Map = cmp.Or(r.Listed[0].Map, r.Dungeon.Map)
	r.Listed[0].Map = ""
	r.Dungeon.Origin, r.Dungeon.Theme, r.Dungeon.Plot, r.Dungeon.Villain = "", "", "", VillainRecipe{}
	for i := range r.Listed {
		err := cmp.Or(r.Listed[i].check(), r.checkListedPlace(i))
		if err != nil {
			return yamlfile.Under(fmt.Errorf("dungeon %c: %w", 'A'+i, err), "dungeons", strconv.Itoa(i))
		}
	}
	return nil
}

func (r *Recipe) checkListedPlace(i int) error {
	d := &r.Listed[i]
	if d.Map != "" {
		return yamlfile.Wrong(errors.New("only the first dungeon can have a map; move this one to the top of the list"), "map")
	}
	if d.Hex == "" {
		return nil
	}
	h, ok := hex.Parse(strings.TrimSpace(d.Hex))
	if !ok {
		return yamlfile.Wrong(fmt.Errorf("write a hex as four digits like 0412, not %q", d.Hex), "hex")
	}
	d.Hex = h.String()
	if other := slices.IndexFunc(r.Listed[:i], func(before ListedDungeon) bool { return before.Hex == d.Hex }); other >= 0 {
		return yamlfile.Wrong(fmt.Errorf("%s is the hex of dungeon %c", d.Hex, 'A'+other), "hex")
	}
	if piece := r.Place[d.Hex]; piece.Empty || piece.Site != "" && piece.Site != "dungeon" {
		return yamlfile.Wrong(fmt.Errorf("place has something else in %s; choose another hex for one of them", d.Hex), "hex")
	}
	return nil
}

// checkHooks leaves it to the generator to know which rooms and hexes there are.
func (r *Recipe) checkHooks() error {
	r.Hooks = slices.Clone(r.Hooks)
	for i := range r.Hooks {
		hook := &r.Hooks[i]
		hook.Text = strings.Join(strings.Fields(hook.Text), " ")
		hook.About = strings.ToUpper(strings.TrimSpace(hook.About))
		if hook.Text == "" {
			return yamlfile.Wrong(fmt.Errorf("hook %d has no text", i+1), "hooks", strconv.Itoa(i))
		}
	}
	return nil
}
