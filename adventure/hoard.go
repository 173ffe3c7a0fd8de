package adventure

import (
	"fmt"
	"math"
	"strconv"
)

// Money is counted in hundredths of a gold piece. Its JSON form is gold pieces, with up to two decimals.
type Money int

// GP is one gold piece.
const GP Money = 100

// MarshalJSON writes gold pieces.
func (m Money) MarshalJSON() ([]byte, error) {
	return strconv.AppendFloat(nil, float64(m)/float64(GP), 'f', -1, 64), nil
}

// UnmarshalJSON reads gold pieces.
func (m *Money) UnmarshalJSON(data []byte) error {
	gp, err := strconv.ParseFloat(string(data), 64)
	if err != nil || gp < 0 || gp > 1e13 {
		return fmt.Errorf("a value is a number of gold pieces, not %.40q", data)
	}
	*m = Money(math.Round(gp * float64(GP)))
	return nil
}

// Hoard is treasure in one place.
type Hoard struct {
	Type      string        `json:"type,omitempty"` // the treasure type, if it was rolled by one
	Coins     Coins         `json:"coins"`
	Gems      []Valuable    `json:"gems,omitempty"`
	Jewellery []Valuable    `json:"jewellery,omitempty"`
	Items     []Item        `json:"items,omitempty"`
	Maps      []TreasureMap `json:"maps,omitempty"`
	Value     Money         `json:"value"`  // of the coins, gems and jewellery
	Weight    int           `json:"weight"` // in pounds, rounded up
	Where     string        `json:"where,omitempty"`
	Found     string        `json:"found,omitempty"` // how it is found, if it is hidden
}

// IsEmpty reports whether there is nothing in the hoard.
func (h *Hoard) IsEmpty() bool {
	return h == nil || h.Coins == Coins{} && len(h.Gems)+len(h.Jewellery)+len(h.Items)+len(h.Maps) == 0
}

// Coins is a number of each metal.
type Coins struct {
	CP int `json:"cp"`
	SP int `json:"sp"`
	EP int `json:"ep"`
	GP int `json:"gp"`
	PP int `json:"pp"`
}

// Valuable is one gem or piece of jewellery.
type Valuable struct {
	Noun
	Value Money `json:"value"`
}

// Item is a magic item.
type Item struct {
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	Kind    string   `json:"kind"`
	Text    string   `json:"text"`
	Number  int      `json:"number,omitempty"`
	Charges int      `json:"charges,omitempty"`
	Spells  []string `json:"spells,omitempty"`
	Curse   string   `json:"curse,omitempty"`
	Sword   *Sword   `json:"sword,omitempty"`
	Weight  int      `json:"weight,omitempty"`
	// Counted marks an item that is worn or wielded, and is already in its owner's Stats.
	Counted bool `json:"counted,omitempty"`
}

// Sword is the mind of an intelligent sword.
type Sword struct {
	Name         string   `json:"name"`
	Alignment    string   `json:"alignment"`
	Intelligence int      `json:"intelligence"`
	Ego          int      `json:"ego"`
	Speech       string   `json:"speech"`
	Languages    []string `json:"languages,omitempty"` // besides its alignment's
	Powers       []string `json:"powers"`
	Purpose      string   `json:"purpose,omitempty"`
	Notes        string   `json:"notes"`
}

// TreasureMap leads To a room or hex in a module, where its cache is among the module's. Elsewhere it holds its own Cache.
type TreasureMap struct {
	Kind  string `json:"kind"` // its cache is rolled on map-cache-<kind>
	Text  string `json:"text"`
	To    string `json:"to,omitempty"`
	Cache *Hoard `json:"cache,omitempty"`
}
