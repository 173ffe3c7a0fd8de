package table

import (
	"slices"

	"github.com/delvepress/delvepress/internal/dice"
)

// The tones. A row with none is fit for all three.
const (
	Grim  = "grim"
	Plain = "plain"
	Wry   = "wry"
)

// Tone is a module's, with the stream that says which of its places may have a joke.
type Tone struct {
	Name string
	Wit  *dice.Stream
}

// dozen is what the rations of jokes are counted out of.
const dozen = 12

// ration is how many places in a dozen may have wry rows.
func (t Tone) ration() int {
	switch t.Name {
	case Wry:
		return 4
	case Plain:
		return 1
	}
	return 0
}

// voice is the tone of one place, or of one row that belongs to no place. It is empty if any will do.
type voice string

// at returns the voice of a room or a hex, which all of its rows share.
func (t Tone) at(place string) voice {
	if t.Name == "" {
		return ""
	}
	return t.on(t.Wit.At(place).Below(dozen))
}

// on returns the voice for one of a dozen chances.
func (t Tone) on(chance int) voice {
	switch {
	case t.Name == "" || t.Name == Grim:
		return voice(t.Name)
	case chance%dozen < t.ration():
		return Wry
	}
	return Plain
}

func (v voice) allows(tags Tags) bool {
	return v == "" || len(tags.Tone) == 0 || slices.Contains(tags.Tone, string(v)) || v == Wry && slices.Contains(tags.Tone, Plain)
}

// place is the room or hex that the roller's rows are for, if any.
func (r Roller) place() string {
	if r.Facts != nil && r.Facts.Place != "" {
		return r.Facts.Place
	}
	return r.Where.ID
}

// Fits reports whether a row with these tags suits the roller's place and tone.
func (r Roller) Fits(tags Tags) bool {
	if !r.Facts.Allow(tags) || len(tags.Tone) == 0 {
		return r.Facts.Allow(tags)
	}
	if place := r.place(); place != "" {
		return r.Order.Tone.at(place).allows(tags)
	}
	return r.Order.Tone.on(r.At("wit").Below(dozen)).allows(tags)
}
