package appendix_test

// classBook is what the book says of a calling.
type classBook struct {
	highest, die int
	least        [6]int // in the order of the abilities
	arms         string // all that it may use, or nothing if it may use any
	barred       string
	dice         []string // by level; none for a die a level to the ninth, and then plus for each level
	plus         int
	spells       []string // by level, a digit for each level of spell
	saves        [5]int   // at the first level
}

type ruleBook struct {
	callings           map[string]classBook
	gear               map[string][2]int // price in gp, and weight in pounds
	sundries, coins    int
	ring               int // what a ring of protection is worth
	loads              func(strength int) []int
	constitution       func(score int) int
	dexterity, missile func(score int) int // for AC, and to hit
}

func ddBook() ruleBook {
	fighter := classBook{highest: 12, die: 6, dice: []string{"1+2", "2+1", "3", "4", "5", "6", "7", "8+1", "9+2", "10", "10+2", "11"}, saves: [5]int{12, 13, 14, 15, 16}}
	magicUser := classBook{
		highest: 12, die: 6, arms: "dagger staff", saves: [5]int{13, 14, 13, 16, 15},
		dice:   []string{"1", "1+1", "2", "3", "3+1", "4", "5", "5+1", "6", "7", "7+1", "7+2"},
		spells: []string{"1", "2", "31", "42", "421", "432", "4321", "4332", "44321", "44332", "444321", "444332"},
	}
	thief := classBook{
		highest: 12, die: 6, arms: "leather dagger sling short-sword", saves: [5]int{13, 14, 13, 15, 16},
		dice: []string{"1", "1+1", "2", "2+2", "3+1", "4", "4+1", "5", "5+2", "6+1", "7", "7+1"},
	}
	limited := func(c classBook, highest int, saves [5]int) classBook {
		c.highest, c.saves = highest, saves
		return c
	}
	return ruleBook{
		callings: map[string]classBook{
			"fighter": fighter, "magic-user": magicUser, "thief": thief,
			"dwarf-fighter": limited(fighter, 6, [5]int{10, 11, 12, 12, 14}), "halfling-fighter": limited(fighter, 4, [5]int{10, 11, 12, 12, 14}),
			"elf-fighter": limited(fighter, 4, fighter.saves), "elf-magic-user": limited(magicUser, 8, magicUser.saves),
			"halfling-thief": limited(thief, 12, [5]int{11, 11, 11, 13, 14}),
			"cleric": {
				highest: 12, die: 6, arms: "leather mail plate shield helmet mace flail war-hammer staff sling", saves: [5]int{11, 12, 14, 16, 15},
				dice:   []string{"1", "2", "2+1", "3", "4", "5", "5+1", "6", "7", "7+1", "7+2", "8"},
				spells: []string{"", "1", "2", "21", "22", "221", "2211", "22211", "33221", "33322", "44332", "44433"},
			},
		},
		gear: map[string][2]int{
			"leather": {10, 25}, "mail": {35, 50}, "plate": {100, 75}, "shield": {15, 15}, "helmet": {10, 5}, "sword": {15, 5}, "short-sword": {12, 3},
			"battle-axe": {13, 10}, "war-hammer": {11, 10}, "mace": {6, 5}, "flail": {8, 10}, "staff": {2, 5}, "spear": {5, 5}, "hand-axe": {4, 5},
			"dagger": {3, 2}, "long-bow": {40, 5}, "arrows": {10, 5}, "crossbow": {20, 10}, "bolts": {10, 5}, "sling": {1, 1}, "backpack": {4},
			"large-sack": {2}, "small-sack": {1}, "lantern": {10, 5}, "oil": {2, 5}, "torches": {1, 5}, "candles": {2, 5}, "tinderbox": {2},
			"rations": {15, 7}, "waterskin": {1, 5}, "cloak": {3, 5}, "rope": {2, 15}, "pole": {1, 10}, "crowbar": {5, 5}, "hammer": {3, 5},
			"spikes": {1, 5}, "mirror": {5, 1}, "wooden-cross": {5, 1}, "holy-water": {25, 2}, "stakes": {1, 1}, "wolfsbane": {10},
		},
		coins: 20, ring: 2,
		loads: func(strength int) []int {
			return [][]int{{50, 75, 100, 150}, {75, 100, 150, 225}, {100, 150, 200, 300}}[steps(strength, 7, 15)]
		},
		constitution: func(score int) int { return steps(score, 7, 15) - 1 },
		dexterity:    func(int) int { return 0 },
		missile:      func(score int) int { return steps(score, 9, 13) - 1 },
	}
}

func bxBook() ruleBook {
	modifier := func(score int) int { return steps(score, 4, 6, 9, 13, 16, 18) - 3 }
	arcane := []string{"1", "2", "21", "22", "221", "222", "3221", "3322", "33321", "33332", "433321", "443332", "444333", "444433"}
	return ruleBook{
		callings: map[string]classBook{
			"fighter":    {highest: 14, die: 8, plus: 2, saves: [5]int{12, 13, 14, 15, 16}},
			"dwarf":      {highest: 12, die: 8, plus: 3, least: [6]int{4: 9}, barred: "long-bow", saves: [5]int{8, 9, 10, 13, 12}},
			"elf":        {highest: 10, die: 6, plus: 2, least: [6]int{1: 9}, spells: arcane, saves: [5]int{12, 13, 13, 15, 15}},
			"halfling":   {highest: 8, die: 6, least: [6]int{3: 9, 4: 9}, barred: "long-bow", saves: [5]int{8, 9, 10, 13, 12}},
			"magic-user": {highest: 14, die: 4, plus: 1, arms: "dagger silver-dagger", spells: arcane, saves: [5]int{13, 14, 13, 16, 15}},
			"thief":      {highest: 14, die: 4, plus: 2, barred: "mail plate shield", saves: [5]int{13, 14, 13, 16, 15}},
			"cleric": {
				highest: 14, die: 6, plus: 1, arms: "leather mail plate shield mace sling staff war-hammer", saves: [5]int{11, 12, 14, 16, 15},
				spells: []string{"", "1", "2", "21", "22", "2211", "22211", "33221", "33322", "44332", "44433", "55443", "55544", "65554"},
			},
		},
		gear: map[string][2]int{
			"leather": {20, 20}, "mail": {40, 40}, "plate": {60, 50}, "shield": {10, 10}, "sword": {10, 6}, "short-sword": {7, 3}, "war-hammer": {5, 3},
			"mace": {5, 3}, "spear": {4, 3}, "hand-axe": {4, 3}, "dagger": {3, 1}, "silver-dagger": {30, 1}, "long-bow": {40, 3}, "short-bow": {25, 3},
			"arrows": {5}, "crossbow": {30, 5}, "bolts": {10}, "sling": {2, 2}, "backpack": {5}, "large-sack": {2}, "small-sack": {1}, "lantern": {10},
			"oil": {2}, "torches": {1}, "tinderbox": {3}, "rations": {5}, "waterskin": {1}, "wine": {1}, "rope": {1}, "grappling-hook": {25},
			"pole": {1}, "crowbar": {10}, "hammer": {2}, "spikes": {1}, "mirror": {5}, "thieves-tools": {25}, "holy-symbol": {25},
			"holy-water": {25}, "stakes": {3}, "wolfsbane": {10},
		},
		sundries: 8, coins: 10, ring: 1, loads: func(int) []int { return []int{40, 60, 80, 160} },
		constitution: modifier, dexterity: modifier, missile: modifier,
	}
}

// steps counts the thresholds that a score reaches.
func steps(score int, thresholds ...int) (reached int) {
	for _, threshold := range thresholds {
		if score >= threshold {
			reached++
		}
	}
	return reached
}
