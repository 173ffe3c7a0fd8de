package adventure

import (
	"strings"
)

// Arms are a stronghold's coat of arms, or a faction's badge.
type Arms struct {
	Design Design   `json:"design"`
	Field  Tincture `json:"field"`
	// Second is the other half of a field that is parted.
	Second Tincture `json:"second,omitempty"`
	// Charge is the thing that is shown. It and any band or border are of one Tincture.
	Charge   Charge   `json:"charge"`
	Tincture Tincture `json:"tincture"`
	// Blazon says all this in words.
	Blazon string `json:"blazon"`
}

// Design is how a field is laid out.
type Design string

// The designs. Three, Chevron and Fess show their charge three times.
const (
	Lone    Design = "lone"
	Three   Design = "three"
	Chief   Design = "chief"
	Bordure Design = "bordure"
	Wavy    Design = "wavy"
	Chevron Design = "chevron"
	Fess    Design = "fess"
	Parted  Design = "parted"
)

// Designs lists them all.
func Designs() []Design { return []Design{Lone, Three, Chief, Bordure, Wavy, Chevron, Fess, Parted} }

// Tincture is a heraldic metal or colour.
type Tincture string

// The two metals, and then the colours.
const (
	Or      Tincture = "or"
	Argent  Tincture = "argent"
	Gules   Tincture = "gules"
	Azure   Tincture = "azure"
	Vert    Tincture = "vert"
	Purpure Tincture = "purpure"
	Sable   Tincture = "sable"
)

// Tinctures lists them all.
func Tinctures() []Tincture { return []Tincture{Or, Argent, Gules, Azure, Vert, Purpure, Sable} }

// IsMetal reports whether it is gold or silver, which is laid only on a colour, as a colour is only on a metal.
func (t Tincture) IsMetal() bool { return t == Or || t == Argent }

// Charge is a thing that arms can show.
type Charge string

// Charges lists those that can be drawn.
func Charges() (all []Charge) {
	const names = `anchor arrow axe banner bell boar bone book boot candle cauldron club coin crown cup dragon drop drum
		eagle egg eye fish flame hammer hand helm hook horseshoe hound hourglass key ladle lantern leaf lion mask moon moth
		mountain owl ox portcullis purse raven rose scales serpent sheaf skull stag star sun sword tooth tower tree
		trident wheel`
	for name := range strings.FieldsSeq(names) {
		all = append(all, Charge(name))
	}
	return all
}
