package plot

import (
	"errors"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
)

// Recast gives a dungeon's villain and guards other kinds where theirs are banned, and mans some of its rooms again. The
// villain's name, scheme and treasure stay.
func (t Teller) Recast(index int, rooms []string) {
	s := t.of(index)
	if s.plot == nil || s.plot.Ended {
		return
	}
	r, v := s.r.At("recast"), &s.plot.Villain
	ladder := s.rowOf(villain{Monster: v.Monster}).Guards
	if v.Class != "" {
		ladder = s.rowOf(villain{Class: v.Class}).Guards
	}
	if !s.allowed(v.Monster) {
		fresh, found := s.rollVillain(r)
		if !found {
			r.Fail(errors.New("every monster that could be the villain is among those left out; allow some"))
			return
		}
		v.Monster, v.Class, ladder = fresh.id(), fresh.Class, fresh.Guards
	}
	if old := v.Guards; !s.allowed(old) {
		v.Guards = s.guardsFor(r, ladder, s.finaleMight()/2)
		for _, text := range s.textsAndTalk() {
			*text = r.Swapped(*text, creature.Servants(r, old), creature.Servants(r, v.Guards))
		}
	}
	for _, id := range rooms {
		if id == v.At {
			s.recastFinale()
		} else {
			s.recastOutpost(s.Room(id), ladder)
		}
	}
}

func (s telling) textsAndTalk() []*string {
	texts := append(s.texts(), &s.Room(s.plot.Villain.At).Description, &s.plot.Weakness.Name, &s.plot.Weakness.Short)
	for i, hook := range s.module.Hooks {
		if s.leadsHere(hook.Topic, hook.About) {
			texts = append(texts, &s.module.Hooks[i].Text)
		}
	}
	for i, rumour := range s.module.Rumours {
		if s.leadsHere(rumour.Topic, rumour.About) {
			texts = append(texts, &s.module.Rumours[i].Text)
		}
	}
	for i := range s.plot.Clues {
		texts = append(texts, &s.plot.Clues[i].Name)
	}
	return texts
}

// recastFinale keeps the figures of the villain, or of the guards, if they may stay.
func (s telling) recastFinale() {
	room := s.Room(s.plot.Villain.At)
	old := room.Encounter
	s.garrisonFinale()
	if !creature.IsLedByBanned(s.r, old) {
		room.Monsters[0] = old.Monsters[0]
	}
	if guards := (adventure.Encounter{Monsters: old.Monsters[1:]}); !creature.HasBanned(s.r, guards) {
		room.Monsters = slices.Concat(room.Monsters[:1], guards.Monsters)
	}
}

func (s telling) recastOutpost(room *adventure.Room, ladder []string) {
	level, old := s.Level(room.ID), room.Monsters[0]
	s.r = s.r.For(room.ID, level.Depth)
	r, might := s.r.At("recast/"+room.ID), s.partyMight(level.Depth)*2/3
	guards := retinue(r.Fork(), s.guardsFor(r.Fork(), ladder, might*2/3), might)
	room.Monsters = []adventure.Group{guards}
	if level.Stake != nil {
		level.Stake.Text = r.Swapped(level.Stake.Text, old.Plural, guards.Plural)
	}
}
