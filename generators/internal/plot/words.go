package plot

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/generators/internal/people"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/table"
)

// part names the table for one part of the plot.
func (s telling) part(name string) string {
	own := "plot-" + s.plot.Kind + "-" + name
	if s.r.Has(own) {
		return own
	}
	for _, k := range table.Rows[kind](s.r, "plots") {
		if k.Plot == s.plot.Kind && k.Like != "" {
			return "plot-" + k.Like + "-" + name
		}
	}
	return own
}

// values are those that every row may use, as far as they are known yet.
func (s telling) values() table.Values {
	p := s.plot
	values := table.Values{
		"villain": s.short(p.Villain.Name), "named": p.Villain.Name, "founder": p.Founder, "witness": p.Witness,
		"prize": p.Prize.Short, "the-prize": p.Prize.Name, "weakness": p.Weakness.Short, "the-weakness": p.Weakness.Name,
		"guards": creature.Servants(s.r, p.Villain.Guards),
		"finale": s.mention(p.Villain.At), "weakness-room": s.mention(p.Weakness.At),
	}
	maps.Copy(values, facts.HarmAt(s.r.At("harm"), s.r.Where.Depth).Values())
	if ranks := s.r.At("ranks").Row(table.Column("plot-ranks", min(s.r.Where.Depth, highestLevel))); ranks != nil {
		for _, figure := range []string{"captain-hd", "soldier-hd", "rival-ac"} {
			values[figure] = ranks.Field(figure)
		}
	}
	s.villainName().Supply(values, "named")
	people.Name{Text: values["villain"], Gender: p.Villain.Gender}.Supply(values, "villain")
	if patron := s.person(p.Patron); patron != nil {
		people.Name{Text: patron.Name, Gender: patron.Gender}.Supply(values, "patron")
	}
	if witness := s.person(p.Witness); witness != nil {
		people.Name{Text: witness.Name, Gender: witness.Gender}.Supply(values, "witness")
		values["witness-room"] = s.mention(witness.At)
	} else {
		values["witness-room"] = values["finale"]
	}
	return values
}

// fill expands a text with the plot's values, and any more.
func (s telling) fill(r table.Roller, text string, more table.Values) string {
	values := s.values()
	maps.Copy(values, more)
	if strings.Contains(text, "the-prize}") {
		values["founder"] = people.Again(r, s.plot.Founder, s.plot.Prize.Name)
	}
	return r.Fill(text, values)
}

// say deals one part of the plot that is plain text.
func (s telling) say(r table.Roller, part string, more table.Values) string {
	return s.fill(r, table.Next[string](s.dealer, r, s.part(part)), more)
}

// sayAfresh is say for a part that is wanted many times. It turns to the rows that suit any plot rather than repeat one.
func (s telling) sayAfresh(r table.Roller, part string, n int, more table.Values) string {
	own, shared := len(r.Table(s.part(part)).Rows), "plot-"+part
	if n%max(own+len(r.Table(shared).Rows), 1) < own {
		return s.say(r, part, more)
	}
	return s.fill(r, table.Next[string](s.dealer, r, shared), more)
}

func (s telling) line(r table.Roller, key string, more table.Values) string {
	return s.fill(r, table.Lookup[string](r, "plot-lines", key), more)
}

// mention names a room in running text: "the Scriptorium (12)".
func (s telling) mention(id string) string {
	room := s.Room(id)
	if room == nil {
		return ""
	}
	return weave.Mention(s.r.At("mention"), room)
}

func (s telling) short(name string) string { return Short(s.r, name) }

// Short leaves off a name's epithet: "Morvath" for "Morvath the Pale".
func Short(r table.Roller, name string) string {
	for _, mark := range table.Lookup[[]string](r, "plot-rules", "epithet-marks") {
		if given, _, cut := strings.Cut(name, mark); cut && r.Bare(given) == given {
			name = given
		}
	}
	return name
}

// person returns the one of that name who has a part in the plot, or nil.
func (s telling) person(name string) *adventure.Person {
	i := slices.IndexFunc(s.module.People, func(p adventure.Person) bool { return p.Plot == s.ID && p.Name == name })
	if i < 0 {
		return nil
	}
	return &s.module.People[i]
}

func (s telling) villainName() people.Name {
	return people.Name{Text: s.plot.Villain.Name, Gender: s.plot.Villain.Gender}
}

// rename puts another name in the place of the villain's, in all that the plot has written.
func (s telling) rename(old, fresh string) {
	const mark = "\x00" // so that a new name that holds the old one is left whole
	for _, text := range s.texts() {
		*text = strings.NewReplacer(fresh, mark+"1"+mark, old, mark+"1"+mark, s.short(old), mark+"2"+mark).Replace(*text)
		for stand, name := range []string{fresh, s.short(fresh)} {
			for stand := mark + strconv.Itoa(stand+1) + mark; strings.Contains(*text, stand); {
				*text = s.r.Reworded(*text, stand, name)
			}
		}
	}
}

// texts returns all that may name the villain.
func (s telling) texts() []*string {
	p, v := s.plot, &s.plot.Villain
	texts := []*string{&p.Summary, &v.Wants, &v.Manner, &v.Tactics, &v.Terms, &p.Weakness.Found, &p.Weakness.Effect, &p.Prize.Story, &p.Prize.Use}
	for i := range p.Clock {
		texts = append(texts, &p.Clock[i].Text)
	}
	for i := range p.Clues {
		texts = append(texts, &p.Clues[i].Text)
	}
	for i := range p.Endings {
		texts = append(texts, &p.Endings[i])
	}
	if p.Ally != nil {
		texts = append(texts, &p.Ally.Text)
	}
	if p.Onward != nil {
		texts = append(texts, &p.Onward.Text)
	}
	for _, before := range s.module.Dungeons[:s.index] {
		if before.Plot != nil && before.Plot.Onward != nil && strings.Contains(before.Plot.Onward.Text, roomid.Ref(s.Hex)) {
			texts = append(texts, &before.Plot.Onward.Text)
		}
	}
	for _, level := range s.Levels {
		if level.Stake != nil {
			texts = append(texts, &level.Stake.Text)
		}
	}
	finale := s.Room(v.At)
	for i := range finale.Looks {
		texts = append(texts, &finale.Looks[i].Text)
	}
	for _, f := range s.factions() {
		texts = append(texts, &f.Stance)
	}
	for i, person := range s.module.People {
		if person.Plot == s.ID {
			texts = append(texts, &s.module.People[i].Text)
		}
	}
	return append(texts, &finale.Activity)
}
