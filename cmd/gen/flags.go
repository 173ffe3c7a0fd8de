package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/catalogue"
)

// A flag that is not given is nil, and leaves the recipe's value alone.

type seedFlag struct {
	Seed *string `help:"Any word or number. The same seed always gives the same result. If you give none, one is chosen and shown." placeholder:"TEXT"`
}

type rulesFlags struct {
	Rules    *string     `help:"The rules: dd (the original game's style), bx (basic and expert), pmt (French), or a file or folder of your own." placeholder:"dd"`
	Lang     *string     `help:"Language: en or fr." placeholder:"en"`
	Units    *string     `help:"Distances and weights: feet or metres. French and pmt use metres unless told." placeholder:"feet"`
	Own      sourceFlags `embed:""`
	Encoding *string     `help:"How your files store accented letters. It is needed only if gen asks for it." placeholder:"windows-1252"`
}

// sourceFlags name the referee's tables and scripts.
type sourceFlags struct {
	Tables []string  `help:"A file or folder of your own tables, which replace any of the same name. May be repeated." placeholder:"PATH" sep:"none"`
	Use    []binding `help:"Put a table of yours in the place of the built-in table NAME. May be repeated." placeholder:"NAME=FILE[#PART]" sep:"none"`
	Script []string  `help:"A Lua script. May be repeated." placeholder:"FILE" sep:"none"`
}

// binding is the value of --use.
type binding struct{ name, source string }

func (b *binding) UnmarshalText(text []byte) error {
	name, source, _ := strings.Cut(string(text), "=")
	if b.name, b.source = strings.TrimSpace(name), strings.TrimSpace(source); b.name == "" || b.source == "" {
		return fmt.Errorf("write a table's name, = and a file, like room-detail=details.md, not %q", text)
	}
	return nil
}

type depthFlag struct {
	Depth *int `help:"How dangerous and rich, as a dungeon level from 1 to 100. In a dungeon, this is the top level's." placeholder:"1"`
}

// bookFlags are those of every command that makes a folder.
type bookFlags struct {
	Rules    rulesFlags   `embed:"" group:"Your rules and tables:"`
	Title    *string      `help:"A title of your own." placeholder:"TEXT"`
	Imprint  imprintFlags `embed:"" group:"Publishing:"`
	Tone     *string      `help:"The mood of the writing: grim, plain or wry. Rolled to suit the origin and theme if not given." placeholder:"plain"`
	Party    partyFlag    `embed:""`
	Without  withoutFlag  `embed:""`
	Treasure treasureFlag `embed:""`
	Appendix []string     `help:"What to add at the back: reference (rules sheets), pregens (characters), domains, magic, battles, or none. May be repeated." placeholder:"reference"`
	Output   outputFlags  `embed:"" group:"Printing:"`
}

type dungeonFlags struct {
	Levels   *int             `help:"Number of levels, from 1 to 30." placeholder:"3"`
	Rooms    *int             `help:"Rooms on each level, from 1 to 500." placeholder:"25"`
	Depth    depthFlag        `embed:""`
	Style    *adventure.Style `help:"Floor plans: mixed, halls, caves or crypt." placeholder:"mixed"`
	Cohesion *int             `help:"How often, in 100, a room's monsters are the kind that holds that part of the level. With 0, each room is rolled by itself." placeholder:"67"`
	Story    storyFlags       `embed:""`
}

type regionFlags struct {
	Size    *string `help:"Columns by rows of hexes, from 3x3 to 99x99." placeholder:"20x15"`
	Realm   *string `help:"Where the region is: land, sea, sky, or other for another world." placeholder:"land"`
	World   *string `help:"Which other world: planet, time, dimension, or one of \"gen tables show worlds\"." placeholder:"NAME"`
	Terrain *string `help:"Terrain: natural for ranges, woods and coasts, or book to roll it hex by hex." placeholder:"natural"`
	Climate *string `help:"Climate: temperate, arid, tropical, arctic, or any to roll it." placeholder:"any"`
	Keyed   *int    `help:"How many land hexes in 100 have a village, lair, ruin or the like." placeholder:"20"`
}

type moduleFlags struct {
	Dungeons *int         `help:"Number of dungeons on the map, from 1 to 26." placeholder:"1"`
	Map      []string     `help:"Your own map of a dungeon level or of the region. May be given once for each." placeholder:"FILE" sep:"none"`
	Dungeon  dungeonFlags `embed:"" group:"The dungeon:"`
	Region   regionFlags  `embed:"" group:"The region:"`
}

type paperFlag struct {
	Paper *string `help:"Paper: a4, letter or a5." placeholder:"a4"`
}

type outputFlags struct {
	Formats  *[]string `help:"The files to make: pdf, png (maps), md (Markdown), obsidian, vtt (virtual tabletop), or json for none of these." placeholder:"pdf,png"`
	Paper    paperFlag `embed:""`
	Only     *[]string `help:"The chapters to print: adventure, town, overview, dungeon, region, bestiary, items, artifact, spells, sections, any appendix, or all." placeholder:"all"`
	PPI      *int      `help:"How large the map pictures are, in pixels to a square." placeholder:"40"`
	MapStyle *string   `help:"Dungeon maps: ink, or blue for white on blue." placeholder:"ink"`
	Booklet  *bool     `help:"Also write booklet.pdf: A5 pages, two to a sheet, in folding order." negatable:""`
	OnePage  *bool     `help:"Also write one-page.pdf, with each level's map and key on a single sheet." negatable:""`
}

func override[T any](value, flag *T) {
	if flag != nil {
		*value = *flag
	}
}

func (f rulesFlags) apply(r *adventure.Recipe) {
	override(&r.Rules, f.Rules)
	if info, err := os.Stat(r.Rules); f.Rules != nil && err == nil && info.IsDir() && !slices.Contains(catalogue.Rules(), r.Rules) {
		r.Rules += "/" // which marks it as a path
	}
	override(&r.Lang, f.Lang)
	override(&r.Units, f.Units)
	override(&r.Encoding, f.Encoding)
	f.Own.apply(r)
}

func (f depthFlag) apply(r *adventure.Recipe) { override(&r.Dungeon.Depth, f.Depth) }

func (f paperFlag) apply(r *adventure.Recipe) { override(&r.Output.Paper, f.Paper) }

func (f outputFlags) adjust(output *adventure.OutputRecipe) {
	override(&output.Formats, f.Formats)
	override(&output.Paper, f.Paper.Paper)
	override(&output.Only, f.Only)
	override(&output.PPI, f.PPI)
	override(&output.MapStyle, f.MapStyle)
	override(&output.Booklet, f.Booklet)
	override(&output.OnePage, f.OnePage)
}

func (f bookFlags) apply(r *adventure.Recipe) {
	f.Rules.apply(r)
	f.Output.adjust(&r.Output)
	f.Imprint.adjust(&r.Imprint)
	f.Party.apply(r)
	f.Without.apply(r)
	f.Treasure.apply(r)
	override(&r.Title, f.Title)
	override(&r.Tone, f.Tone)
	if f.Appendix != nil {
		r.Appendices = f.Appendix
	}
}

// apply overrides the keys of every dungeon, listed or not.
func (f dungeonFlags) apply(r *adventure.Recipe) {
	f.adjust(&r.Dungeon)
	r.Listed = slices.Clone(r.Listed)
	for i := range r.Listed {
		f.adjust(&r.Listed[i].DungeonRecipe)
		f.Story.Villain = nil // which names the first alone
	}
}

func (f dungeonFlags) adjust(d *adventure.DungeonRecipe) {
	override(&d.Depth, f.Depth.Depth)
	override(&d.Levels, f.Levels)
	override(&d.Rooms, f.Rooms)
	override(&d.Style, f.Style)
	override(&d.Cohesion, f.Cohesion)
	f.Story.adjust(d)
}

func (f regionFlags) apply(r *adventure.Recipe) {
	override(&r.Region.Size, f.Size)
	override(&r.Region.Realm, f.Realm)
	if f.Realm != nil && *f.Realm != adventure.OtherRealm {
		r.Region.World = "" // the recipe's, which would overrule the flag
	}
	override(&r.Region.World, f.World)
	override(&r.Region.Terrain, f.Terrain)
	override(&r.Region.Climate, f.Climate)
	override(&r.Region.Keyed, f.Keyed)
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
		if mapped, hasMaps := f.(mapFlags); hasMaps {
			if err := mapped.applyMaps(&recipe); err != nil {
				return recipe, err
			}
		}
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

func (f sourceFlags) apply(r *adventure.Recipe) {
	r.Tables, r.Scripts = slices.Concat(r.Tables, f.Tables), slices.Concat(r.Scripts, f.Script)
	for _, b := range f.Use {
		if r.Use == nil {
			r.Use = map[string]string{}
		}
		r.Use[b.name] = b.source
	}
}
