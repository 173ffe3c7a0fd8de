package recipe

// Style is a kind of floor plan.
type Style string

// The styles. Mixed is only for recipes: it picks one of the others for each level.
const (
	Mixed Style = "mixed"
	Halls Style = "halls"
	Crypt Style = "crypt"
	Caves Style = "caves"
)

// OtherRealm is the realm of a region that lies in another world.
const OtherRealm = "other"
