// Package artifact makes artifacts, hides one in a region or makes it a plot's prize, and keeps it right through changes.
package artifact

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// form is a row of "artifact-form". Name begins the artifact's own, and Short is what it is called in passing.
type form struct{ Name, Short, Text string }

// power is a row of artifact-SPHERE-powers. The name and the purpose are written for it, so that the three agree.
type power struct{ Name, Purpose, Text string }

func (p *power) FromText(text string) { p.Text = text }

// making is one artifact while it is made.
type making struct {
	adventure.Artifact
	r      table.Roller // whose facts are its sphere, its alignment and what its parts add
	dealer *table.Dealer
	values table.Values
}

// Roll makes an artifact that belongs to no module. Those from one dealer differ for as long as the tables last.
func Roll(r table.Roller, dealer *table.Dealer) adventure.Artifact {
	k := begin(r, dealer)
	k.shape()
	k.Far = k.say("artifact-far")
	return k.Artifact
}

func begin(r table.Roller, dealer *table.Dealer) *making {
	sphere := table.Next[string](dealer, r.In(nil), "artifact-spheres")
	return &making{Artifact: adventure.Artifact{Sphere: sphere}, r: r.In(table.Knowing(sphere)), dealer: dealer, values: table.Values{}}
}

// part names a table of a sphere's own.
func part(sphere, name string) string { return "artifact-" + sphere + "-" + name }

func (k *making) say(name string) string { return k.dealer.Text(k.r, name, k.values) }

func (k *making) line(key string) string { return k.r.Line("artifact-lines", key, k.values) }

// shape gives the artifact a form of its own, and all its other parts.
func (k *making) shape() {
	f := table.Next[form](k.dealer, k.r, "artifact-form")
	f.Text = k.r.Fill(f.Text, nil)
	k.endow(f)
}

// endow gives a form all the other parts.
func (k *making) endow(f form) {
	p := table.Next[power](k.dealer, k.r, part(k.Sphere, "powers"))
	k.values["name"], k.values["prize"] = f.Name, f.Short
	k.Name = k.r.Fill(cmp.Or(p.Name, table.Lookup[string](k.r, "artifact-lines", "name")), k.values)
	k.values["the-prize"] = k.Name
	k.Alignment = k.alignment()
	k.Purpose = k.r.Fill(p.Purpose, k.values)
	k.Power = k.r.Fill(p.Text, k.values)
	k.Form = f.Text + " " + k.say(part(k.Sphere, "signs"))
	k.values["founder"] = k.say(part(k.Sphere, "makers"))
	k.History = k.say("artifact-making") + " " + k.say("artifact-fate")
	k.Price = k.say("artifact-price")
	k.Penalty = k.say(part(k.Sphere, "penalties"))
	k.Destruction = k.say(part(k.Sphere, "destructions"))
}

// alignment is that which the power has added to the facts, or else any.
func (k *making) alignment() string {
	all := adventure.Alignments()
	if i := slices.IndexFunc(all, k.r.Facts.Has); i >= 0 {
		return all[i]
	}
	return dice.Pick(k.r.Stream, all)
}
