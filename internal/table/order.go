package table

// Order is what a recipe asks of every roll. The zero value leaves the book as it is.
type Order struct {
	Tone Tone
	// Party is how many characters the referee has, or 0 if they have not said.
	Party int
	// Treasure is a percentage of the usual value, or nil for all of it.
	Treasure *int
	// Without holds the monsters that appear nowhere: ids, or "id/form" for one form alone.
	Without map[string]bool
	// World is the id of another world, whose tables stand for the usual ones: rust-weather for weather.
	World string
	// Heard is what the module has already, if a change is adding to it.
	Heard *Heard
}
