package generators

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/dungeon/dress"
	"github.com/delvepress/delvepress/generators/internal/gazetteer"
	"github.com/delvepress/delvepress/generators/internal/world"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// loadOrder works out what the recipe asks of every roll, and refuses what the tables do not have.
func (g *Generator) loadOrder() error {
	g.order = table.Order{Treasure: new(g.recipe.Treasure), Without: map[string]bool{}}
	if g.recipe.Party != "" {
		g.order.Party = g.recipe.PartySize()
	}
	r := g.tables.Roller("")
	id, err := world.Choose(r, g.recipe)
	if err != nil {
		return err
	}
	r.Order.World = id // so that natives may be left out too
	for _, name := range g.recipe.Without {
		if err := g.ban(r, name); err != nil {
			return yamlfile.Wrong(fmt.Errorf("without: %w", err), "without")
		}
	}
	for i := range dungeonCount(g.recipe) {
		if _, err := orderFor(r, g.recipe, i); err != nil {
			return err
		}
	}
	return r.Err()
}

func (g *Generator) ban(r table.Roller, name string) error {
	ids, err := creature.Banned(r, name)
	if slices.Contains(ids, "adventurer") && g.recipe.Kind != "dungeon" {
		return errors.New("a region's rulers and rivals are adventurers, so only a dungeon alone can do without them")
	}
	for _, id := range ids {
		g.order.Without[id] = true
	}
	return err
}

// orderFor returns the order for one dungeon, with the id of its origin if the recipe or its title names one.
func orderFor(r table.Roller, recipe adventure.Recipe, i int) (order adventure.DungeonRecipe, err error) {
	order = recipe.DungeonAt(i)
	switch {
	case order.Origin != "":
		order.Origin, err = dress.OriginCalled(r, order.Origin)
	case i == 0:
		order.Origin = dress.OriginIn(r, recipe.Title)
	}
	if err != nil {
		return order, inDungeon(recipe, i, yamlfile.Wrong(err, "origin"))
	}
	return order, nil
}

// inDungeon places an error about one of a dungeon's keys: under "dungeon", or in the list.
func inDungeon(recipe adventure.Recipe, i int, err error) error {
	if i < len(recipe.Listed) {
		return yamlfile.Under(err, "dungeons", strconv.Itoa(i))
	}
	return yamlfile.Under(err, "dungeon")
}

// addOwnHooks puts the recipe's hooks before those that were rolled.
func (d *draft) addOwnHooks() error {
	var own []adventure.Hook
	for i, hook := range d.Recipe.Hooks {
		if hook.About != "" {
			if err := gazetteer.Of(d.Module).Check(hook.About); err != nil {
				return yamlfile.Wrong(fmt.Errorf("hook %d: %w", i+1, err), "hooks", strconv.Itoa(i), "about")
			}
		}
		text := d.root.At("own-hook/"+strconv.Itoa(i)).Fill(hook.Text, nil)
		own = append(own, adventure.Hook{Text: text, About: hook.About, Topic: adventure.OwnTopic})
	}
	d.Hooks = slices.Insert(d.Hooks, 0, own...)
	return nil
}
