package plot

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/people"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/rank"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

type prize struct{ Name, Short, Story, Use string }

type weakness struct{ Name, Short, Found, Effect string }

type scheme struct{ Summary, Wants string }

type deal struct{ Terms, Ending string }

type witness struct {
	Text     string
	InFinale bool `yaml:"in-finale"`
}

func (w *witness) FromText(text string) { w.Text = text }

type clock struct {
	Inward bool // the steps are someone's progress towards the finale
	Steps  []struct {
		Day          int
		Text, Abroad string
	}
}

// trail is the rooms that can be reached without a secret door and without crossing the finale, nearest first.
type trail struct {
	rooms []*adventure.Room
	used  map[string]bool
}

func (s telling) trail() trail {
	at := s.plot.Villain.At
	steps := s.Steps(s.start(), func(link *adventure.Link) bool {
		return link.Kind != adventure.Secret && link.From != at && link.To != at
	})
	rooms := dice.Preferring(routes.Keyed(s.Levels...), func(room *adventure.Room) bool { _, reached := steps[room.ID]; return reached })
	rooms = dice.Preferring(rooms, func(room *adventure.Room) bool { return room.ID != at })
	rooms = rank.Lowest(rooms, func(room *adventure.Room) int { return 10_000*s.LevelIndex(room.ID) + steps[room.ID] })
	return trail{rooms, map[string]bool{}}
}

// stretch is a part of a trail, in hundredths of its length.
type stretch struct{ from, to int }

func (part stretch) of(rooms []*adventure.Room) []*adventure.Room {
	return rooms[len(rooms)*part.from/100 : (len(rooms)*part.to+99)/100]
}

// pick takes a room for something that the party should find. It keeps to a stretch of the trail if it can, and away from
// set pieces, deadly monsters, water and the plot's other things.
func (s telling) pick(r table.Roller, t trail, within stretch, also ...func(*adventure.Room) bool) *adventure.Room {
	part := within.of(t.rooms)
	tests := slices.Concat([]func(*adventure.Room) bool{
		func(room *adventure.Room) bool { return !t.used[room.ID] },
		func(room *adventure.Room) bool { return !s.isPlaced(room) && !room.Dangerous },
		func(room *adventure.Room) bool {
			return room.Stock != adventure.Plotted && len(room.Water) < len(room.Cells)
		},
	}, also)
	rooms := dice.Shuffled(r.Stream, t.rooms)
	for _, test := range tests {
		rooms = dice.Preferring(rooms, test)
	}
	room := dice.Preferring(rooms, func(room *adventure.Room) bool { return slices.Contains(part, room) })[0]
	t.used[room.ID] = true
	return room
}

// choosePrize prefers what this origin's founder left to what any might have.
func (s telling) choosePrize() {
	r := s.r.At("prize")
	isNew := func(card table.Card[prize]) bool { // two dungeons may have one founder, who left only one of each thing
		name := s.fill(r.At("trial"), card.Row.Name, nil)
		return !slices.ContainsFunc(s.module.Dungeons, func(d adventure.Dungeon) bool { return d.Plot != nil && d.Plot.Prize.Name == name })
	}
	card, found := table.Deal(s.dealer, r.Facts, s.part("prize"), func(card table.Card[prize]) bool { return len(card.Tags.Needs) > 0 && isNew(card) })
	if own := s.Origin + "-prizes"; !found && r.Has(own) {
		card, found = table.Deal(s.dealer, table.Knowing(s.plot.Kind), own, isNew)
	}
	p := card.Row
	if !found {
		p = table.Next[prize](s.dealer, r, s.part("prize"))
	}
	s.plot.Prize = adventure.Prize{Name: s.fill(r, p.Name, nil), Short: s.fill(r, p.Short, nil), At: s.plot.Villain.At}
	again := table.Values{"founder": people.Again(r, s.plot.Founder, s.plot.Prize.Name)} // both are printed after the name
	s.plot.Prize.Story, s.plot.Prize.Use = s.fill(r, p.Story, again), s.fill(r, p.Use, again)
}

// hideWeakness puts it late on the trail, where it must be won from something if that can be had.
func (s telling) hideWeakness(t trail) {
	r := s.r.At("weakness")
	w := table.Next[weakness](s.dealer, r, s.part("weakness"))
	room := s.pick(r, t, stretch{55, 100}, func(room *adventure.Room) bool { return !s.IsEntrance(room.ID) })
	s.plot.Weakness = adventure.Weakness{Name: s.fill(r, w.Name, nil), Short: s.fill(r, w.Short, nil), At: room.ID}
	s.plot.Weakness.Found, s.plot.Weakness.Effect = s.fill(r, w.Found, nil), s.fill(r, w.Effect, nil)
}

// placeWitness leaves the witness's own text for when the finale has its name.
func (s telling) placeWitness(t trail) {
	r := s.r.At("witness")
	w, at := table.Next[witness](s.dealer, r, s.part("witness")), s.plot.Villain.At
	if !w.InFinale {
		at = s.pick(r.At("room"), t, stretch{25, 80}, func(room *adventure.Room) bool { return len(room.Monsters) == 0 },
			func(room *adventure.Room) bool { return room.Trap == nil && !s.IsEntrance(room.ID) }).ID
	}
	name := people.New(r.At("name"), s.dealer, s.module, "person-name", "")
	s.plot.Witness = name.Text
	s.module.People = append(s.module.People, adventure.Person{At: at, Name: name.Text, Gender: name.Gender, Text: w.Text, Plot: s.ID})
}

// scheme says what the villain wants, how they fight and deal, and how it may end.
func (s telling) scheme() {
	r, p := s.r.At("scheme"), s.plot
	aim, terms := table.Next[scheme](s.dealer, r, s.part("scheme")), table.Next[deal](s.dealer, r, s.part("deal"))
	p.Summary, p.Villain.Wants = s.fill(r, aim.Summary, nil), s.fill(r, aim.Wants, nil)
	p.Villain.Tactics, p.Villain.Terms = s.say(r, "tactics", nil), s.fill(r, terms.Terms, nil)
	p.Endings = []string{s.say(r, "victory", nil), s.say(r, "failure", nil), s.fill(r, terms.Ending, nil)}
	told := s.person(p.Witness)
	told.Text = s.fill(r, told.Text, nil)
	s.module.Things = append(s.module.Things, adventure.Thing{Name: p.Prize.Name, At: p.Prize.At},
		adventure.Thing{Name: p.Weakness.Name, At: p.Weakness.At}, adventure.Thing{Name: p.Witness, At: told.At})
}

// roomsForFourClues is the least that a dungeon has if the villain's terms are among its clues.
const roomsForFourClues = 10

// lead is what one clue tells of, and where on the trail it belongs.
type lead struct {
	tells string
	stretch
}

func leads() []lead {
	return []lead{{"villain", stretch{0, 25}}, {"weakness", stretch{20, 55}}, {"finale", stretch{60, 100}}, {"terms", stretch{35, 85}}}
}

func (s telling) leaveClues(t trail) {
	for n, l := range leads() {
		if n < 3 || len(t.rooms) >= roomsForFourClues {
			r := s.r.At("clue/" + l.tells)
			look := table.Next[adventure.Look](s.dealer, r, s.part("clue-"+l.tells))
			unclued := trail{dice.Preferring(t.rooms, func(room *adventure.Room) bool { return !s.hasClue(room) }), t.used}
			clue := adventure.Clue{At: s.pick(r, unclued, l.stretch).ID, Name: look.At, Text: s.fill(r, look.Text, nil), Tells: l.tells}
			s.plot.Clues = append(s.plot.Clues, clue)
		}
	}
}

func (s telling) hasClue(room *adventure.Room) bool {
	return slices.ContainsFunc(s.plot.Clues, func(clue adventure.Clue) bool { return clue.At == room.ID })
}

// roomsADay is about how many a party explores in a day. A larger dungeon's clock runs slower.
const roomsADay = 20

// windClock spreads the steps outwards from the finale, where the last falls, unless the clock runs inward. Each keeps
// to its leg of the trail, so that nobody doubles back, and there to a room where no monster would be in its way.
func (s telling) windClock(t trail) {
	r := s.r.At("clock")
	dealt := table.Next[clock](s.dealer, r, s.part("clock"))
	steps := dealt.Steps
	pace := max((len(routes.Keyed(s.Levels...))+roomsADay/2)/roomsADay, 1)
	free := dice.Preferring(t.rooms, func(room *adventure.Room) bool { return !s.isPlaced(room) && !room.Dangerous })
	changed := map[string]bool{}
	for n, step := range steps {
		at := s.plot.Villain.At
		if last := len(steps) - 1; n < last {
			leg := last - n - 1
			if dealt.Inward {
				leg = n
			}
			rooms := stretch{100 * leg / last, 100 * (leg + 1) / last}.of(free)
			at = s.pick(r, trail{rooms, changed}, stretch{0, 100}, func(room *adventure.Room) bool { return len(room.Monsters) == 0 }).ID
		}
		day := 1 + (step.Day-1)*pace // what begins as the party goes in does so in a dungeon of any size
		s.plot.Clock = append(s.plot.Clock, adventure.Step{
			When: s.line(r, "day", table.Values{"count": strconv.Itoa(day)}), At: at,
			Text: s.fill(r, step.Text, table.Values{"room": s.mention(at)}),
		})
		s.abroad[s.ID] = append(s.abroad[s.ID], step.Abroad)
	}
}
