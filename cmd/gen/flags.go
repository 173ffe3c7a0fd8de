package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/textfile"
)

// A flag that is not given is nil, and leaves the recipe's value alone.

type seedFlag struct {
	Seed *string `help:"Any text. The same seed gives the same result; without one, one is chosen and printed." placeholder:"TEXT"`
}

type rulesFlags struct {
	Rules *string `help:"Rule set: dd." placeholder:"dd"`
	Lang  *string `help:"Language: en." placeholder:"en"`
}

type depthFlag struct {
	Depth *int `help:"Dungeon level to stock for, from 1 to 100; in a dungeon, that of the top level." placeholder:"1"`
}

// bookFlags are those of every command that makes a folder.
type bookFlags struct {
	Rules  rulesFlags  `embed:""`
	Title  *string     `help:"A title of your own." placeholder:"TEXT"`
	Output outputFlags `embed:""`
}

type dungeonFlags struct {
	Levels   *int             `help:"Number of levels, from 1 to 30." placeholder:"3"`
	Rooms    *int             `help:"Rooms on each level, from 1 to 500." placeholder:"25"`
	Depth    depthFlag        `embed:""`
	Style    *adventure.Style `help:"Floor plans: mixed, halls, caves or crypt." placeholder:"mixed"`
	Cohesion *int             `help:"Percentage of monster rooms that take their territory's resident; 0 is the plain book." placeholder:"67"`
}

type regionFlags struct {
	Size    *string `help:"Columns by rows of 6-mile hexes, from 3x3 to 99x99." placeholder:"20x15"`
	Realm   *string `help:"Realm: land, sea or sky." placeholder:"land"`
	Terrain *string `help:"Terrain: natural, or book to roll it hex by hex." placeholder:"natural"`
	Climate *string `help:"Climate: temperate, arid, tropical, arctic, or any to roll it." placeholder:"any"`
}

type moduleFlags struct {
	Dungeons *int         `help:"Number of dungeons on the map, from 1 to 26." placeholder:"1"`
	Dungeon  dungeonFlags `embed:""`
	Region   regionFlags  `embed:""`
}

type paperFlag struct {
	Paper *string `help:"Paper: a4, letter or a5." placeholder:"a4"`
}

type outputFlags struct {
	Formats *[]string `help:"Files besides module.json and recipe.yaml: pdf, png, or json for neither." placeholder:"pdf,png"`
	Paper   paperFlag `embed:""`
	PPI     *int      `help:"Pixels to a map square in the PNGs." placeholder:"40"`
}

func override[T any](value, flag *T) {
	if flag != nil {
		*value = *flag
	}
}

func (f rulesFlags) apply(r *adventure.Recipe) {
	override(&r.Rules, f.Rules)
	override(&r.Lang, f.Lang)
}

func (f depthFlag) apply(r *adventure.Recipe) { override(&r.Dungeon.Depth, f.Depth) }

func (f paperFlag) apply(r *adventure.Recipe) { override(&r.Output.Paper, f.Paper) }

func (f outputFlags) apply(r *adventure.Recipe) {
	override(&r.Output.Formats, f.Formats)
	override(&r.Output.PPI, f.PPI)
	f.Paper.apply(r)
}

func (f bookFlags) apply(r *adventure.Recipe) {
	f.Rules.apply(r)
	f.Output.apply(r)
	override(&r.Title, f.Title)
}

func (f dungeonFlags) apply(r *adventure.Recipe) {
	f.Depth.apply(r)
	override(&r.Dungeon.Levels, f.Levels)
	override(&r.Dungeon.Rooms, f.Rooms)
	override(&r.Dungeon.Style, f.Style)
	override(&r.Dungeon.Cohesion, f.Cohesion)
}

func (f regionFlags) apply(r *adventure.Recipe) {
	override(&r.Region.Size, f.Size)
	override(&r.Region.Realm, f.Realm)
	override(&r.Region.Terrain, f.Terrain)
	override(&r.Region.Climate, f.Climate)
}

func (f moduleFlags) apply(r *adventure.Recipe) {
	override(&r.Dungeons, f.Dungeons)
	f.Dungeon.apply(r)
	f.Region.apply(r)
}

type overrides interface{ apply(*adventure.Recipe) }

// withFlags returns the recipe as the flags change it, checked.
func withFlags(recipe adventure.Recipe, flags ...overrides) (adventure.Recipe, error) {
	for _, f := range flags {
		f.apply(&recipe)
	}
	return recipe.Checked()
}

func (f seedFlag) apply(r *adventure.Recipe) { override(&r.Seed, f.Seed) }

// choose gives the recipe a new seed if it has none, and reports whether it did.
func (f seedFlag) choose(recipe *adventure.Recipe) (chosen bool, err error) {
	if recipe.Seed != "" {
		return false, nil
	}
	if f.Seed != nil {
		return false, errors.New("--seed is empty; give any text, or leave it out to have one chosen")
	}
	recipe.Seed = strconv.Itoa(100_000 + rand.IntN(900_000))
	return true, nil
}

// recipeFlags name a recipe file.
type recipeFlags struct {
	Recipe   string `arg:"" optional:"" help:"A recipe file. Flags override it."`
	Encoding string `help:"The recipe's encoding, if it is not Unicode." placeholder:"windows-1252"`
}

func (f recipeFlags) read(c console) (adventure.Recipe, error) {
	if f.Recipe == "" {
		return adventure.DefaultRecipe(), nil
	}
	text, err := textfile.Read(f.Recipe, f.Encoding, textfile.InputLimit)
	if err != nil {
		return adventure.Recipe{}, err
	}
	recipe, err := adventure.ParseRecipe(f.Recipe, text)
	if err == nil && recipe.Release != "" && recipe.Release != adventure.Release {
		c.note("warning: %s was made by release %s, and this is %s: the same seed may give a different adventure",
			f.Recipe, recipe.Release, adventure.Release)
	}
	return recipe, err
}

// wholeNumbers reads integer flags as decimal, so that 010 is ten.
func wholeNumbers() kong.Option {
	return kong.KindMapper(reflect.Int, kong.MapperFunc(func(ctx *kong.DecodeContext, target reflect.Value) error {
		token, err := ctx.Scan.PopValue("number")
		if err != nil {
			return err
		}
		n, err := strconv.Atoi(strings.TrimSpace(token.String()))
		if err != nil {
			return fmt.Errorf("expected a whole number, not %q", token.String())
		}
		target.SetInt(int64(n))
		return nil
	}))
}
