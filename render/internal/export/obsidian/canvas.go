package obsidian

import (
	"encoding/json"
	"math"
	"strings"

	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/vault"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// A canvas's sizes, in its pixels. A card cannot be much smaller and show its words, so the map is drawn large beneath.
const (
	squareSize  = 50
	cardHeight  = 50
	cardPadding = 40
	letterWidth = 10
)

// card is a node of JSON Canvas.
type card struct {
	ID         string `json:"id"`
	Type       string `json:"type"`
	Text       string `json:"text,omitempty"`
	Background string `json:"background,omitempty"`
	Fit        string `json:"backgroundStyle,omitempty"`
	X          int    `json:"x"`
	Y          int    `json:"y"`
	Width      int    `json:"width"`
	Height     int    `json:"height"`
}

func (v *binder) mapPath(figure, extension string) string {
	return v.Say("vault-folder-map") + "/" + figure + extension
}

// canvas lays a card with a link over each number on a map.
func (v *binder) canvas(figure string, m Map) vault.File {
	pixels := func(squares float64) int { return int(math.Round(squares * squareSize)) }
	cards := []card{{
		ID: vault.CardPrefix + "map", Type: "group", Background: v.mapPath(figure, ".png"), Fit: "ratio", Width: pixels(m.Size.X), Height: pixels(m.Size.Y),
	}}
	ids := map[string]bool{}
	for _, link := range m.Links {
		to := v.byLink[link.To]
		if to == nil {
			continue
		}
		label := cardLabel(figure, link.To)
		width, at := cardPadding+letterWidth*len(label), cardCentre(link, to)
		cards = append(cards, card{
			ID: unique(vault.CardPrefix+link.To, "+", ids), Type: "text", Text: wikilink(to.path, label, false),
			X: pixels(at.X) - width/2, Y: pixels(at.Y) - cardHeight/2, Width: width, Height: cardHeight,
		})
	}
	data, _ := json.MarshalIndent(struct { // strings and numbers cannot fail
		Cards  []card      `json:"nodes"`
		Arrows [0]struct{} `json:"edges"`
	}{Cards: cards}, "", "\t")
	return vault.File{Path: v.mapPath(figure, ".canvas"), Data: append(data, '\n')}
}

// cardLabel is the number that the map has there. A room of another level has its whole id.
func cardLabel(figure, anchor string) string {
	if _, isRoom := roomid.Parse(anchor); isRoom && !strings.HasPrefix(anchor, figure+"-") {
		return anchor
	}
	return anchor[strings.LastIndex(anchor, "-")+1:]
}

// cardCentre keeps a hex's card off the symbol of its site.
func cardCentre(link ink.Link, to *note) ink.Point {
	at := link.Area.Centre()
	if to.kind == aSite {
		at.Y = link.Area.Min.Y - 0.15
	}
	return at
}
