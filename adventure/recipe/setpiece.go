package recipe

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// SetPiece fixes some parts of a room or a hex, and leaves the rest to the dice.
type SetPiece struct {
	Name        string `json:"name,omitempty"        yaml:"name,omitempty"`
	Description string `json:"description,omitempty" yaml:"description,omitempty"`
	// Players is what the players are told before they go there. No other text of a set piece but a settlement's name is.
	Players string `json:"players,omitempty" yaml:"players,omitempty"`
	// Monster is a monster's name, or "none". Count is rolled if it is 0.
	Monster string `json:"monster,omitempty" yaml:"monster,omitempty"`
	Count   int    `json:"count,omitempty"   yaml:"count,omitempty"`
	// Called is the proper name of the monster, or of one of them.
	Called string `json:"called,omitempty" yaml:"called,omitempty"`
	// Treasure is "yes", "none", or a list of treasure types, coins and magic items: "D, 500 gp, sword +1".
	Treasure string `json:"treasure,omitempty" yaml:"treasure,omitempty"`
	// Trap is "yes", "none", a kind of trap, or a sentence of the referee's own. It is for a room.
	Trap string `json:"trap,omitempty" yaml:"trap,omitempty"`
	// Empty is "none" for monster, treasure and trap alike, and for a hex's site.
	Empty bool `json:"empty,omitempty" yaml:"empty,omitempty"`
	// Terrain and Site are for a hex. Site is a kind of site, "home" or "none".
	Terrain string `json:"terrain,omitempty" yaml:"terrain,omitempty"`
	Site    string `json:"site,omitempty"    yaml:"site,omitempty"`
}

// checkPlace leaves it to the generator to know which rooms, monsters and terrains there are.
func (r *Recipe) checkPlace() error {
	var checked map[string]SetPiece
	for _, given := range slices.Sorted(maps.Keys(r.Place)) {
		id, piece := strings.ToUpper(strings.TrimSpace(given)), r.Place[given]
		err := piece.check(id)
		if _, twice := checked[id]; twice {
			err = errors.New("it is placed twice")
		}
		if err != nil {
			return yamlfile.Wrong(fmt.Errorf("place %s: %w", given, err), "place", given)
		}
		if checked == nil {
			checked = map[string]SetPiece{}
		}
		checked[id] = piece
	}
	r.Place = checked
	return nil
}

func (p *SetPiece) check(id string) error {
	for _, text := range []*string{&p.Name, &p.Description, &p.Players, &p.Monster, &p.Called, &p.Treasure, &p.Trap, &p.Terrain, &p.Site} {
		*text = strings.Join(strings.Fields(*text), " ")
	}
	for _, choice := range []*string{&p.Monster, &p.Treasure, &p.Trap, &p.Site} {
		switch strings.ToLower(*choice) {
		case "none", "no", "false", "aucun", "aucune", "non":
			*choice = "none"
		case "yes", "true", "oui":
			*choice = "yes"
		}
	}
	_, isRoom := roomid.Parse(id)
	_, isHex := hex.Parse(id)
	given := func(choice string) bool { return choice != "" && choice != "none" }
	switch {
	case !isRoom && !isHex:
		return errors.New("write a room like A1-7, or a hex as four digits like 0412")
	case isRoom && p.Terrain+p.Site != "":
		return errors.New("terrain and site are for a hex, not a room")
	case isHex && p.Trap != "":
		return errors.New("trap is for a room, not a hex")
	case p.Count != 0 && !given(p.Monster):
		return errors.New("count needs a monster")
	case p.Called != "" && !given(p.Monster):
		return errors.New("called needs a monster")
	case p.Empty && slices.ContainsFunc([]string{p.Monster, p.Treasure, p.Trap, p.Site}, given):
		return errors.New("it is empty, so it can have no monster, treasure, trap or site")
	case isHex && (p.Empty || p.Site == "none") && (p.Name+p.Description+p.Players != "" || given(p.Monster) || given(p.Treasure)):
		return errors.New("a hex with no site can have only a terrain")
	}
	sites := []string{"home", "town", "village", "stronghold", "lair", "ruin", "landmark", "dungeon", "none"}
	return cmp.Or(within(cmp.Or(p.Count, 1), 1, 10_000, "count"), oneOrNone(&p.Site, sites, "site"))
}

// CheckedAt returns the set piece with its choices spelt the one way, or why it cannot stand in a room or hex.
func (p SetPiece) CheckedAt(id string) (SetPiece, error) {
	err := p.check(id)
	return p, err
}
