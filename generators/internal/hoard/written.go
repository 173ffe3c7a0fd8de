package hoard

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
)

var (
	listBreak = regexp.MustCompile(`, |;|,\b([^0-9]|$)`)
	coinsForm = regexp.MustCompile(`^(\d{1,9}|\d{1,3}(?:[,. ]\d{3}){1,2}) ?(\pL+)$`)
)

// Written rolls the treasure that a set piece asks for: "yes" for that of a dungeon room, or a list of treasure types,
// coins and magic items. It is never empty.
func Written(r table.Roller, text string, depth int) (*adventure.Hoard, error) {
	if text == "yes" {
		return ByDepth(r, depth), nil
	}
	var pile Pile
	text = strings.TrimRight(text, ". ")
	parts := []string{text} // an item's own name may have a comma
	if itemCalled(r, text) == "" {
		parts = strings.Split(listBreak.ReplaceAllString(text, "\n$1"), "\n")
	}
	for _, part := range parts {
		if err := pile.addWritten(r, strings.TrimSpace(part), depth); err != nil {
			return nil, err
		}
	}
	if pile.IsEmpty() {
		return nil, fmt.Errorf("the treasure %q comes to nothing; write none if that is meant", text)
	}
	return pile.Appraised(r), nil
}

func (p *Pile) addWritten(r table.Roller, text string, depth int) error {
	types := r.Table("treasure-types").Keys()
	if i := slices.IndexFunc(types, func(key string) bool { return strings.EqualFold(key, text) }); i >= 0 {
		size := func() int {
			c := p.Coins
			return c.CP + c.SP + c.EP + c.GP + c.PP + len(p.Gems) + len(p.Jewellery) + len(p.Items) + len(p.Maps)
		}
		for tries, before := 0, size(); tries < 100 && size() == before; tries++ { // every chance may fail
			p.RollType(r.Fork(), types[i], 2, depth)
		}
		return nil
	}
	if match := coinsForm.FindStringSubmatch(strings.ToLower(text)); match != nil {
		for _, coin := range r.Table("coin-values").Keys() {
			if heap := p.coins(coin); heap != nil && (match[2] == coin || match[2] == r.Line("coin-signs", coin, nil)) {
				n, _ := strconv.Atoi(strings.NewReplacer(",", "", ".", "", " ", "").Replace(match[1]))
				*heap += n
				return nil
			}
		}
		return suggest.Unknown("coin", match[2], r.Table("coin-values").Keys())
	}
	if id := itemCalled(r, text); id != "" {
		p.Items = append(p.Items, Item(r.Fork(), id))
		return nil
	}
	if len(text) > 2 {
		for _, id := range r.Table("magic-items").Keys() {
			types = append(types, ItemName(r, id))
		}
	}
	return suggest.Unknown("treasure type, coins or magic item", text, types)
}

// itemCalled returns the id of the magic item that has this id or name, if one does.
func itemCalled(r table.Roller, name string) string {
	wanted := spelling.Of(name)
	for _, id := range r.Table("magic-items").Keys() {
		if wanted == spelling.Of(id) || wanted == spelling.Of(ItemName(r, id)) {
			return id
		}
	}
	return ""
}
