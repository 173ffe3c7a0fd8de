package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"iter"

	"github.com/delvepress/delvepress/adventure"
)

// seriesFlags are those of the commands that print rolls.
type seriesFlags struct {
	Count int        `help:"How many to roll." default:"1"`
	Seed  seedFlag   `embed:""`
	Depth depthFlag  `embed:""`
	Rules rulesFlags `embed:""`
	JSON  bool       `help:"For programs: print one JSON object a line."`
}

// series is a number of rolls to be made and printed.
type series struct {
	seriesFlags
	recipe adventure.Recipe
	chosen bool // the seed was not the user's
}

func (f seriesFlags) start(more ...overrides) (s series, err error) {
	if f.Count < 1 {
		return s, fmt.Errorf("count must be 1 or more, not %d; the nearest valid value is 1", f.Count)
	}
	s.seriesFlags = f
	if s.recipe, err = withFlags(adventure.DefaultRecipe(), append(more, f.Seed, f.Depth, f.Rules)...); err != nil {
		return s, err
	}
	s.chosen, err = f.Seed.choose(&s.recipe)
	return s, err
}

// each hands over the series' share of some endless rolls, one at a time, and then tells a seed that it chose.
func each[T any](c console, s series, rolls iter.Seq2[T, error], use func(n int, result T) error) error {
	n, advance := 0, c.progress.counting("Rolling")
	for result, err := range rolls {
		if err := cmp.Or(err, c.stop.ctx.Err()); err != nil {
			return err
		}
		if err := use(n, result); err != nil {
			return err
		}
		n++
		if advance(n, s.Count); n == s.Count {
			break
		}
	}
	err := c.out.Flush()
	if s.chosen {
		c.note("seed %s", s.recipe.Seed)
	}
	return err
}

// printNote prints the nth result as JSON, or as a note after a blank line.
func printNote[T any](c console, s series, n int, result T, note func(T) string) error {
	if s.JSON {
		return printJSON(c, result)
	}
	if n > 0 {
		c.say("")
	}
	_, err := c.out.WriteString(note(result))
	return err
}

func printJSON[T any](c console, value T) error {
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
