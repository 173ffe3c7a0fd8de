// Package plot decides what is at stake in a dungeon, and fills the few rooms that carry it. docs/adventure.md describes
// its tables.
package plot

import (
	"errors"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// kind is a row of "plots". Its parts are the tables plot-KIND-PART, or else those of the kind that it is like.
type kind struct{ Plot, Like string }

// Teller gives the dungeons of one module their plots. Its decks are its own, so that a plot shifts no other prose.
type Teller struct {
	root    table.Roller
	dealer  *table.Dealer
	module  *adventure.Module
	scripts Scripts
	// abroad is, for each dungeon, what each step of its clock will do to a settlement once there is a region.
	abroad map[string][]string
}

// Scripts lets the referee's Lua alter a plot.
type Scripts interface {
	Plot(r table.Roller, p *adventure.Plot)
}

// NewTeller is for one module, or for one change to it.
func NewTeller(root table.Roller, m *adventure.Module, scripts Scripts) Teller {
	return Teller{root, root.At("plots").Dealer(), m, scripts, map[string][]string{}}
}

// telling is one dungeon's plot while it is told or mended.
type telling struct {
	Teller
	*routes.Map
	plot  *adventure.Plot
	r     table.Roller
	order adventure.DungeonRecipe
	index int // among the module's dungeons
}

func (t Teller) of(index int) telling {
	d := &t.module.Dungeons[index]
	known := table.Knowing(d.Origin)
	known.Theme = d.Theme
	plan, finale := routes.Of(d), &d.Levels[len(d.Levels)-1]
	if d.Plot != nil { // more levels may have been dug below
		finale = plan.Level(d.Plot.Villain.At)
	}
	r := t.root.At("dungeon/"+d.ID+"/plot").For("", finale.Depth).In(known)
	return telling{t, plan, d.Plot, r, adventure.OrderOf(t.module.Recipe, d), index}
}

// plotted returns the dungeons whose plots are still running.
func (t Teller) plotted() (all []telling) {
	for i, d := range t.module.Dungeons {
		if d.Plot != nil && !d.Plot.Ended {
			all = append(all, t.of(i))
		}
	}
	return all
}

// Claim chooses a dungeon's kind of plot, and marks the rooms that the dice are not to stock: the finale, and a stake on
// each level above. It goes by the walls alone, so that they are the same under any rules.
func (t Teller) Claim(index int, founder string) error {
	s := t.of(index)
	if s.order.Plot == adventure.None {
		if s.order.Villain != (adventure.VillainRecipe{}) {
			return s.refuse(errors.New("a villain needs a plot; leave out the plot none, or the villain"), "villain")
		}
		return nil
	}
	name, err := s.chooseKind()
	if err != nil {
		return s.refuse(err, "plot")
	}
	finale := s.chooseFinale()
	if finale == nil && (s.order.Plot != "" || s.order.Villain != adventure.VillainRecipe{}) {
		return s.refuse(errors.New("every room of the last level is a set piece, so the plot has no finale; leave one free"), "plot")
	} else if finale == nil {
		return nil
	}
	finale.Stock = adventure.Plotted
	s.Plot = &adventure.Plot{Kind: name, Founder: founder, Villain: adventure.Villain{At: finale.ID}}
	for i := range s.Levels[:len(s.Levels)-1] {
		if room := s.chooseOutpost(i); room != nil {
			room.Stock, s.Levels[i].Stake = adventure.Plotted, &adventure.Stake{At: room.ID}
		}
	}
	return nil
}

func (s telling) refuse(err error, key ...string) error {
	path := []string{"dungeon"}
	if len(s.module.Recipe.Listed) > 0 {
		path = []string{"dungeons", strconv.Itoa(roomid.Index(s.ID))}
	}
	return yamlfile.Wrong(err, append(path, key...)...)
}

func (s telling) chooseKind() (string, error) {
	if s.order.Plot == "" {
		return table.Next[kind](s.dealer, s.r, "plots").Plot, nil
	}
	var names []string
	for _, k := range table.Rows[kind](s.r, "plots") {
		if k.Plot == spelling.Of(s.order.Plot) {
			return k.Plot, nil
		}
		names = append(names, k.Plot)
	}
	return "", suggest.Unknown("plot", s.order.Plot, append(names, adventure.None))
}

// Tell writes the plots of stocked dungeons, and fills the rooms that they have claimed.
func (t Teller) Tell() error {
	for _, s := range t.plotted() {
		guards, err := s.castVillain()
		if err != nil {
			return s.refuse(err, "villain")
		}
		s.choosePrize()
		trail := s.trail()
		s.hideWeakness(trail)
		s.placeWitness(trail)
		s.stageFinale()
		s.scheme()
		s.leaveClues(trail)
		s.windClock(trail)
		s.revise()
		s.garrisonFinale()
		s.garrisonOutposts(guards)
		s.pay()
	}
	return nil
}

// revise lets scripts alter the plot. A new name for the villain is carried into every text.
func (s telling) revise() {
	before := s.plot.Villain
	s.scripts.Plot(s.r.At("hooks").For(before.At, s.r.Where.Depth), s.plot)
	now := &s.plot.Villain
	if now.Name != before.Name {
		s.rename(before.Name, now.Name)
	}
	if now.Monster != before.Monster {
		v, err := s.villainCalled(now.Monster)
		s.r.Fail(err)
		now.Monster, now.Class = v.id(), v.Class
	}
}

// Weave ties the rest of a dungeon to its plot: its factions take sides, and hooks and rumours lead there.
func (t Teller) Weave() {
	for _, s := range t.plotted() {
		s.takeSides(s.r.At("sides"))
		s.setHooks(s.r.At("hooks"))
		s.spreadRumours(s.r.At("rumours"))
	}
}
