package adventure

// Spell is a spell and its rules. One that a character has memorised has the figures of that character's class.
type Spell struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Level is the lowest at which any class has it, or that at which it is memorised.
	Level    int      `json:"level,omitempty"`
	Casters  []Caster `json:"casters,omitempty"`
	Range    string   `json:"range,omitempty"`
	Duration string   `json:"duration,omitempty"`
	Area     string   `json:"area,omitempty"`
	Save     string   `json:"save,omitempty"` // none, if the spell allows none
	Text     string   `json:"text,omitempty"`
	// Reverse is the name of its opposite. Only a spell that is looked up on its own gives it.
	Reverse string `json:"reverse,omitempty"`
}

// Caster is a class that has a spell. Range and Duration are given where they are not the spell's own.
type Caster struct {
	Class    string `json:"class"`
	Level    int    `json:"level"`
	Range    string `json:"range,omitempty"`
	Duration string `json:"duration,omitempty"`
}

// Magic is the appendix on making spells and magic items.
type Magic struct {
	Rules        []Look        `json:"rules"`
	Costs        []SpellCost   `json:"costs"`
	Enchantments []Enchantment `json:"enchantments"`
	// EnchantingRules follow the Enchantments.
	EnchantingRules []Look       `json:"enchanting_rules"`
	Commissions     []Commission `json:"commissions,omitempty"`
}

// Outlay is what some work takes.
type Outlay struct {
	Price Money  `json:"price"`
	Time  string `json:"time,omitempty"`
}

// SpellCost is what it takes to invent a spell of some level, to put one on a scroll, and to replace a lost book.
type SpellCost struct {
	Level    int    `json:"level"`
	Research Outlay `json:"research"`
	Scroll   Outlay `json:"scroll"`
	Book     Outlay `json:"book"`
}

// Enchantment is what it takes to make a magic item.
type Enchantment struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Outlay
}

// Commission is the terms of one who will make magic for others: a stronghold's caster, or a visitor to the home town.
type Commission struct {
	Hex string `json:"hex"`
	// Caster is a class and level, in words. Rules marks one who holds the stronghold.
	Caster string `json:"caster"`
	Rules  bool   `json:"rules,omitempty"`
	// Fee is a percentage of what the work costs its maker.
	Fee  int    `json:"fee"`
	Text string `json:"text"`
	// Source is the hex of the Monster that an ingredient must come from, if one must.
	Source  string `json:"source,omitempty"`
	Monster string `json:"monster,omitempty"`
}
