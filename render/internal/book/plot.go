package book

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
)

func plotAnchor(d *adventure.Dungeon) string { return "plot-" + d.ID }

// adventureChapter tells a dungeon's plot: what is going on, who is behind it, why the party goes, how they find out,
// what happens if nobody acts, and how it may end.
func (e editor) adventureChapter() Chapter {
	title := e.Say("adventure")
	if len(e.module.Dungeons) > 1 {
		title = e.Say("adventure-of", "id", e.ID, "name", e.Name)
	}
	p := e.Plot
	entries := e.headed("going-on", e.goingOn())
	if !p.Ended {
		entries = slices.Concat(entries, e.headed("behind-it", []Entry{entryOf(e.villain()...)}), e.headed("why-go", e.reasons()),
			e.headed("trail", e.trail()), e.headed("clock", e.clock()))
	}
	return Chapter{Title: title, Anchor: plotAnchor(e.Dungeon), Entries: append(entries, e.headed("endings", e.endings())...)}
}

func (e editor) goingOn() []Entry {
	p := e.Plot
	entries := []Entry{entryOf(Para{Spans: e.spans(p.Summary, Italic)})}
	for _, event := range p.Events {
		entries = append(entries, entryOf(e.labelled(e.Say("in-play"), event)))
	}
	entries = append(entries, entryOf(Para{Spans: e.past(e.Dungeon, Plain)}))
	return append(entries, entryOf(e.labelled(e.at(p.Prize.Name, p.Prize.At), p.Prize.Story)))
}

// at follows a name with its room or hex.
func (w writer) at(name, id string) string {
	return w.Say("found-in", "name", name, "list", roomid.Ref(id))
}

func (e editor) villain() []Para {
	v := e.Plot.Villain
	who := e.Say("villain-is", "room", roomid.Ref(v.At))
	if groups := e.Room(v.At).Monsters; len(groups) > 1 && groups[0].Called != "" {
		who = e.Say("villain-with", "name", groups[0].Name, "room", roomid.Ref(v.At), "monsters", e.Several(groups[1].Noun, groups[1].Count))
	}
	return []Para{
		e.led(v.Name, sentences(who, v.Manner)),
		listed(e.labelled(e.Say("wants"), v.Wants+".")),
		listed(e.labelled(e.Say("terms"), v.Terms)),
	}
}

// reasons are the hooks that lead into the dungeon, and its patron's.
func (e editor) reasons() []Entry {
	return e.hooks(func(hook adventure.Hook) bool { return e.isReason(e.Dungeon, hook) })
}

func (e editor) isReason(d *adventure.Dungeon, hook adventure.Hook) bool {
	running := d.Plot != nil && !d.Plot.Ended
	opens := hook.About == "" && d.ID == e.module.Dungeons[0].ID // one of the referee's own
	return running && (opens || strings.HasPrefix(hook.About, d.ID) || hook.About == d.Hex && hook.Topic == adventure.PlotTopic)
}

// trail lists where each part of the plot is to be found.
func (e editor) trail() []Entry {
	p := e.Plot
	var clues []string
	for _, clue := range p.Clues {
		text := clue.Name
		if e.Has("tells-" + clue.Tells) {
			text = e.Say("tells-" + clue.Tells)
		}
		clues = append(clues, e.at(text, clue.At))
	}
	paras := []Para{e.labelled(e.Say("clues"), e.list(clues)+".")}
	for _, person := range e.module.People {
		if person.Plot == e.ID && person.Name == p.Witness {
			paras = append(paras, e.labelled(e.Say("witness"), e.at(person.Name, person.At)+"."))
		}
	}
	paras = append(paras, e.labelled(e.Say("weakness"), sentences(e.at(p.Weakness.Name, p.Weakness.At)+".", p.Weakness.Effect)))
	var posts []string
	for _, level := range e.Levels {
		if level.Stake != nil && !level.Stake.Apart && e.Room(level.Stake.At).Stock == adventure.Plotted && level.Stake.At != p.Villain.At {
			posts = append(posts, level.Stake.At)
		}
	}
	if posts != nil {
		paras = append(paras, e.labelled(e.Count("outposts", len(posts)), e.rooms(posts)+"."))
	}
	if p.Ally != nil && e.hexByID(p.Ally.At) != nil && e.hexByID(p.Ally.At).Site != nil {
		paras = append(paras, e.labelled(e.Say("in-league"), e.at(e.hexByID(p.Ally.At).Site.Name, p.Ally.At)+"."))
	}
	return entriesOf(paras)
}

func entriesOf(paras []Para) (entries []Entry) {
	for _, p := range paras {
		entries = append(entries, entryOf(p))
	}
	return entries
}

func (e editor) clock() []Entry {
	paras := []Para{{Spans: e.spans(e.Say("clock-runs"), Italic)}}
	for _, step := range e.Plot.Clock {
		paras = append(paras, e.labelled(step.When, step.Text))
	}
	return entriesOf(paras)
}

func (e editor) endings() (entries []Entry) {
	kinds := []string{"ending-victory", "ending-failure", "ending-bargain"}
	for i, text := range e.Plot.Endings {
		switch {
		case i > 0 && e.Plot.Ended:
		case i < len(kinds):
			entries = append(entries, entryOf(e.labelled(e.Say(kinds[i]), text)))
		default:
			entries = append(entries, entryOf(e.body(text)))
		}
	}
	return entries
}

// plotAhead and plotAfter are the plot's part of a room's entry, before and after its monsters. A sheet has only a pointer.
func (e editor) plotAhead(room *adventure.Room) []Para {
	if e.terse {
		return nil
	}
	return e.plotFinds(room)
}

func (e editor) plotAfter(room *adventure.Room) []Para {
	paras := slices.Concat(e.plotPersons(room.ID), e.plotPart(room))
	if !e.terse {
		return paras
	}
	e.level = 0 // as on the back of the sheet
	if paras == nil && e.plotFinds(room) == nil {
		return nil
	}
	return []Para{e.led(e.Say("overleaf"), "")}
}

func (e editor) plotPersons(id string) (paras []Para) {
	for _, person := range e.module.People {
		if person.At == id && person.Plot != "" {
			paras = append(paras, e.led(person.Name, e.Say("comma")+person.Text))
		}
	}
	return paras
}

// stance is how a faction stands to the villain.
func (e editor) stance(f adventure.Faction) []Para {
	if f.Stance == "" || e.Plot == nil || !e.Has("side-"+string(f.Side)) {
		return nil
	}
	label := e.Say("label", "label", e.Say("side-"+string(f.Side), "name", e.Plot.Villain.Name))
	return []Para{{Spans: append(e.spans(label, Italic), e.spans(" "+f.Stance, Plain)...)}}
}

// plotFinds are what the plot has left in a room for the party to find, and what its clock will do there.
func (e editor) plotFinds(room *adventure.Room) (paras []Para) {
	p := e.Plot
	if p == nil || p.Ended {
		return nil
	}
	for _, clue := range p.Clues {
		if clue.At == room.ID {
			paras = append(paras, listed(e.labelled(e.Say("clue", "name", clue.Name), clue.Text)))
		}
	}
	if w := p.Weakness; w.At == room.ID {
		paras = append(paras, listed(e.labelled(w.Name, sentences(w.Found, e.Say("weakness-in", "room", roomid.Ref(p.Villain.At))))))
	}
	for _, step := range p.Clock {
		if step.At == room.ID && room.ID != p.Villain.At && e.level > 0 {
			paras = append(paras, listed(Para{Spans: []Span{{Text: e.Say("changes-on", "when", step.When), Emphasis: Italic, Link: plotAnchor(e.Dungeon)}}}))
		}
	}
	return paras
}

// plotPart follows the monsters of a room that the plot has claimed.
func (e editor) plotPart(room *adventure.Room) (paras []Para) {
	p, stake := e.Plot, e.Level(room.ID).Stake
	switch {
	case stake != nil && stake.Apart && stake.At == room.ID:
		return []Para{listed(e.labelled(e.Say("at-stake"), stake.Text))}
	case p == nil:
		return nil
	case room.ID == p.Villain.At && !p.Ended:
		paras = []Para{
			listed(e.labelled(e.Say("tactics"), p.Villain.Tactics)),
			listed(e.labelled(e.at(p.Weakness.Name, p.Weakness.At), p.Weakness.Effect)),
			listed(e.labelled(e.Say("terms"), p.Villain.Terms)),
		}
	case stake != nil && stake.At == room.ID:
		paras = []Para{listed(e.labelled(e.Say("at-stake"), stake.Text))}
	}
	if p.Prize.At == room.ID && !p.Ended {
		paras = append(paras, e.labelled(e.Say("prize", "name", p.Prize.Name), p.Prize.Use))
	}
	if p.Onward != nil && p.Onward.At == room.ID {
		paras = append(paras, listed(e.labelled(e.Say("clue", "name", p.Onward.Name), p.Onward.Text)))
	}
	return paras
}

// stake opens a level with its part in the plot.
func (e editor) stake(index int) []Entry {
	stake := e.Levels[index].Stake
	if stake == nil || len(e.Levels) == 1 {
		return nil
	}
	return []Entry{entryOf(e.labelled(e.at(e.Say("at-stake"), stake.At), stake.Text))}
}

// league says what a site does for a villain.
func (e editor) league(id string) (paras []Para) {
	for _, d := range e.module.Dungeons {
		if d.Plot != nil && d.Plot.Ally != nil && d.Plot.Ally.At == id {
			paras = append(paras, listed(e.labelled(e.Say("in-league"), d.Plot.Ally.Text)))
		}
	}
	return paras
}

// isWitness is true of a plot's people underground, who are printed with the rest of it.
func isWitness(p adventure.Person) bool { return p.Plot != "" && !isHex(p.At) }
