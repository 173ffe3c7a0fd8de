package chapters

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/render/internal/book"
)

func plotAnchor(d *adventure.Dungeon) string { return "plot-" + d.ID }

// adventureChapter tells a dungeon's plot: what is going on, who is behind it, why the party goes, how they find out,
// what happens if nobody acts, and how it may end.
func (e editor) adventureChapter() book.Chapter {
	title := e.Say("adventure")
	if len(e.module.Proper()) > 1 {
		title = e.Say("adventure-of", "id", e.ID, "name", e.Name)
	}
	p := e.Plot
	entries := e.Headed("going-on", e.goingOn())
	if !p.Ended {
		entries = slices.Concat(entries, e.Headed("behind-it", []book.Entry{book.EntryOf(e.villain()...)}), e.Headed("why-go", e.reasons()),
			e.Headed("trail", e.trail()), e.Headed("clock", e.clock()))
	}
	return book.Chapter{Title: title, Anchor: plotAnchor(e.Dungeon), AtAGlance: true, Entries: append(entries, e.Headed("endings", e.endings())...)}
}

func (e editor) goingOn() []book.Entry {
	p := e.Plot
	entries := []book.Entry{book.EntryOf(book.Para{Spans: e.Spans(p.Summary, book.Italic)})}
	for _, event := range p.Events {
		entries = append(entries, book.EntryOf(e.Labelled(e.Say("in-play"), event)))
	}
	entries = append(entries, book.EntryOf(book.Para{Spans: e.past(e.Dungeon, book.Plain)}))
	return append(entries, book.EntryOf(e.Labelled(e.at(p.Prize.Name, p.Prize.At), p.Prize.Story)))
}

// at follows a name with its room or hex.
func (w writer) at(name, id string) string {
	return w.Say("found-in", "name", name, "list", roomid.Ref(id))
}

func (e editor) villain() []book.Para {
	v := e.Plot.Villain
	who := e.Say("villain-is", "room", roomid.Ref(v.At))
	if groups := e.Room(v.At).Monsters; len(groups) > 1 && groups[0].Called != "" {
		who = e.Say("villain-with", "name", groups[0].Name, "room", roomid.Ref(v.At), "monsters", e.Several(groups[1].Noun, groups[1].Count))
	}
	return []book.Para{
		e.Led(v.Name, book.Sentences(who, v.Manner)),
		book.Bulleted(e.Labelled(e.Say("wants"), v.Wants+".")),
		book.Bulleted(e.Labelled(e.Say("terms"), v.Terms)),
	}
}

// reasons are the hooks that lead into the dungeon, and its patron's.
func (e editor) reasons() []book.Entry {
	return e.hooks(func(hook adventure.Hook) bool { return e.isReason(e.Dungeon, hook) })
}

func (e editor) isReason(d *adventure.Dungeon, hook adventure.Hook) bool {
	running := d.Plot != nil && !d.Plot.Ended
	opens := hook.About == "" && d.ID == e.module.Leading()[0].ID // one of the referee's own
	return running && (opens || strings.HasPrefix(hook.About, d.ID) || hook.About == d.Hex && hook.Topic == adventure.PlotTopic)
}

// trail lists where each part of the plot is to be found.
func (e editor) trail() []book.Entry {
	p := e.Plot
	var clues []string
	for _, clue := range p.Clues {
		text := clue.Name
		if e.Has("tells-" + clue.Tells) {
			text = e.Say("tells-" + clue.Tells)
		}
		clues = append(clues, e.at(text, clue.At))
	}
	paras := []book.Para{e.Labelled(e.Say("clues"), e.List(clues)+".")}
	for _, person := range e.module.People {
		if person.Plot == e.ID && person.Name == p.Witness {
			paras = append(paras, e.Labelled(e.Say("witness"), e.at(person.Name, person.At)+"."))
		}
	}
	paras = append(paras, e.Labelled(e.Say("weakness"), book.Sentences(e.at(p.Weakness.Name, p.Weakness.At)+".", p.Weakness.Effect)))
	var posts []string
	for _, level := range e.Levels {
		if level.Stake != nil && !level.Stake.Apart && e.Room(level.Stake.At).Stock == adventure.Plotted && level.Stake.At != p.Villain.At {
			posts = append(posts, level.Stake.At)
		}
	}
	if posts != nil {
		paras = append(paras, e.Labelled(e.Count("outposts", len(posts)), e.Rooms(posts)+"."))
	}
	if p.Ally != nil && e.hexByID(p.Ally.At) != nil && e.hexByID(p.Ally.At).Site != nil {
		paras = append(paras, e.Labelled(e.Say("in-league"), e.at(e.hexByID(p.Ally.At).Site.Name, p.Ally.At)+"."))
	}
	return entriesOf(paras)
}

func entriesOf(paras []book.Para) (entries []book.Entry) {
	for _, p := range paras {
		entries = append(entries, book.EntryOf(p))
	}
	return entries
}

func (e editor) clock() []book.Entry {
	paras := []book.Para{{Spans: e.Spans(e.Say("clock-runs"), book.Italic)}}
	for _, step := range e.Plot.Clock {
		paras = append(paras, e.Labelled(step.When, step.Text))
	}
	return entriesOf(paras)
}

func (e editor) endings() (entries []book.Entry) {
	kinds := []string{"ending-victory", "ending-failure", "ending-bargain"}
	for i, text := range e.Plot.Endings {
		switch {
		case i > 0 && e.Plot.Ended:
		case i < len(kinds):
			entries = append(entries, book.EntryOf(e.Labelled(e.Say(kinds[i]), text)))
		default:
			entries = append(entries, book.EntryOf(e.Body(text)))
		}
	}
	return entries
}

func (e editor) plotPersons(id string) (paras []book.Para) {
	for _, person := range e.module.People {
		if person.At == id && person.Plot != "" {
			paras = append(paras, e.Led(person.Name, e.Say("comma")+person.Text))
		}
	}
	return paras
}

// stance is how a faction stands to the villain.
func (e editor) stance(f adventure.Faction) []book.Para {
	if f.Stance == "" || e.Plot == nil || !e.Has("side-"+string(f.Side)) {
		return nil
	}
	label := e.Say("label", "label", e.Say("side-"+string(f.Side), "name", e.Plot.Villain.Name))
	return []book.Para{{Spans: append(e.Spans(label, book.Italic), e.Spans(" "+f.Stance, book.Plain)...)}}
}

// plotFinds are what the plot has left in a room for the party to find, and what its clock will do there.
func (e editor) plotFinds(room *adventure.Room) (paras []book.Para) {
	p := e.Plot
	if p == nil || p.Ended {
		return nil
	}
	for _, clue := range p.Clues {
		if clue.At == room.ID {
			paras = append(paras, clueOf(e.Labelled(e.Say("clue", "name", clue.Name), clue.Text)))
		}
	}
	if w := p.Weakness; w.At == room.ID {
		paras = append(paras, clueOf(e.Labelled(w.Name, book.Sentences(w.Found, e.Say("weakness-in", "room", roomid.Ref(p.Villain.At))))))
	}
	for _, step := range p.Clock {
		if step.At == room.ID && room.ID != p.Villain.At && e.OnLevel > 0 {
			paras = append(paras, book.Bulleted(book.Para{Spans: []book.Span{{Text: e.Say("changes-on", "when", step.When), Emphasis: book.Italic, Link: plotAnchor(e.Dungeon)}}}))
		}
	}
	return paras
}

func clueOf(p book.Para) book.Para { return book.Marked(book.ClueMark, book.Bulleted(p)) }

// plotPart follows the monsters of a room that the plot has claimed.
func (e editor) plotPart(room *adventure.Room) (paras []book.Para) {
	p, stake := e.Plot, e.Level(room.ID).Stake
	switch {
	case stake != nil && stake.Apart && stake.At == room.ID:
		return []book.Para{book.Bulleted(e.Labelled(e.Say("at-stake"), stake.Text))}
	case p == nil:
		return nil
	case room.ID == p.Villain.At && !p.Ended:
		paras = []book.Para{
			book.Bulleted(e.Labelled(e.Say("tactics"), p.Villain.Tactics)),
			book.Bulleted(e.Labelled(e.at(p.Weakness.Name, p.Weakness.At), p.Weakness.Effect)),
			book.Bulleted(e.Labelled(e.Say("terms"), p.Villain.Terms)),
		}
	case stake != nil && stake.At == room.ID:
		paras = []book.Para{book.Bulleted(e.Labelled(e.Say("at-stake"), stake.Text))}
	}
	if p.Prize.At == room.ID && !p.Ended {
		paras = append(paras, book.Marked(book.TreasureMark, e.Labelled(e.Say("prize", "name", p.Prize.Name), p.Prize.Use)))
	}
	if p.Onward != nil && p.Onward.At == room.ID {
		paras = append(paras, clueOf(e.Labelled(e.Say("clue", "name", p.Onward.Name), p.Onward.Text)))
	}
	return paras
}

// stake opens a level with its part in the plot.
func (e editor) stake(index int) []book.Entry {
	stake := e.Levels[index].Stake
	if stake == nil || len(e.Levels) == 1 {
		return nil
	}
	return []book.Entry{book.EntryOf(e.Labelled(e.at(e.Say("at-stake"), stake.At), stake.Text))}
}

// league says what a site does for a villain.
func (e editor) league(id string) (paras []book.Para) {
	for _, d := range e.module.Dungeons {
		if d.Plot != nil && d.Plot.Ally != nil && d.Plot.Ally.At == id {
			paras = append(paras, book.Bulleted(e.Labelled(e.Say("in-league"), d.Plot.Ally.Text)))
		}
	}
	return paras
}

// isWitness is true of a plot's people underground, who are printed with the rest of it.
func isWitness(p adventure.Person) bool { return p.Plot != "" && !isHex(p.At) }
