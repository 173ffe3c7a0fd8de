package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
)

// mostSeeds is the most folders that one batch makes.
const mostSeeds = 100_000

// expandSeeds spells out ranges such as 1-100, and drops repeats.
func expandSeeds(given []string) ([]string, error) {
	var seeds []string
	seen := map[string]bool{"": true}
	add := func(seed string) {
		if !seen[seed] {
			seeds, seen[seed] = append(seeds, seed), true
		}
	}
	for _, item := range given {
		recipe := adventure.DefaultRecipe()
		recipe.Seed = item
		recipe, err := recipe.Checked() // which spells a seed as a single run does
		if err != nil {
			return nil, err
		}
		item = recipe.Seed
		first, last, _ := strings.Cut(strings.NewReplacer("..", "-", "–", "-").Replace(item), "-")
		low, lowErr := strconv.Atoi(first)
		high, highErr := strconv.Atoi(last)
		switch {
		case lowErr != nil || highErr != nil || high < 0:
			add(item)
		case high < low:
			return nil, fmt.Errorf("the seeds %s run backwards; write %d-%d", item, high, low)
		case high-low >= mostSeeds-len(seeds):
			return nil, fmt.Errorf("a batch is at most %d seeds", mostSeeds)
		default:
			for n := range high - low + 1 {
				add(strconv.Itoa(low + n))
			}
		}
	}
	if seeds == nil {
		return nil, fmt.Errorf("--seeds is empty; write a range such as 1-100")
	}
	return seeds, nil
}
