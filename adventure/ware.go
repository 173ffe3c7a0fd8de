package adventure

// Ware is ordinary gear that the home town sells.
type Ware struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Shelf string `json:"shelf"`
	Price Money  `json:"price"`
}

// The shelves, in the order in which a book lists them.
const (
	ArmourShelf = "armour"
	WeaponShelf = "weapons"
	GearShelf   = "gear"
)
