package dress

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// SecretDoor returns the tell of a door that has been made secret, and how it opens.
func SecretDoor(r table.Roller, dealer *table.Dealer, m *routes.Map, link *adventure.Link) string {
	door := table.Next[secretDoor](dealer, r, byStyle(m.Level(link.To), "secret-door", "secret-door-cave"))
	return r.Fill(door.Tell+" "+door.Opens, nil)
}
