package main

import "github.com/delvepress/delvepress/adventure"

// imprintFlags replace what the recipe has. An empty one takes it away.
type imprintFlags struct {
	Author    *string  `help:"Your name, for the cover and the PDF's properties." placeholder:"NAME"`
	Cover     *string  `help:"A PNG or JPEG of your own for the cover." placeholder:"FILE"`
	Credits   []string `help:"A line of the credits. May be repeated." placeholder:"TEXT" sep:"none"`
	Copyright []string `help:"Your notice for Section 15 of the licence: the title, the year and your name. May be repeated." placeholder:"TEXT" sep:"none"`
}

func (f imprintFlags) adjust(imprint *adventure.Imprint) {
	override(&imprint.Author, f.Author)
	override(&imprint.Cover, f.Cover)
	if f.Credits != nil {
		imprint.Credits = f.Credits
	}
	if f.Copyright != nil {
		imprint.Copyright = f.Copyright
	}
}
