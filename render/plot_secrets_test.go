package render

import (
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/chapters"
)

// plotSecrets returns a plot's names and texts, each as far as its first room or hex, which is printed in another form.
func plotSecrets(p *adventure.Plot) []string {
	v := p.Villain
	secrets := []string{
		p.Summary, v.Name, v.Wants, v.Manner, v.Tactics, v.Terms, p.Witness, p.Patron,
		p.Prize.Name, p.Prize.Story, p.Prize.Use, p.Weakness.Name, p.Weakness.Found, p.Weakness.Effect,
	}
	secrets = append(secrets, p.Endings...)
	for _, step := range p.Clock {
		secrets = append(secrets, step.Text)
	}
	for _, clue := range p.Clues {
		secrets = append(secrets, clue.Text)
	}
	for i, text := range secrets {
		secrets[i], _, _, _ = roomid.Cut(text)
	}
	return secrets
}

func TestNoPlotIsInThePlayersBookOrOnTheCover(t *testing.T) {
	kinds := strings.Fields("rite captives sleeper theft plague host haunting race impostor flood debt hunt")
	for seed := range len(kinds) * sample.Size(10) {
		kind, lang := kinds[seed%len(kinds)], []string{"en", "fr"}[(seed+seed/len(kinds))%2]
		g := generator(func(r *adventure.Recipe) {
			r.Lang, r.Dungeon.Plot, r.Dungeon.Levels, r.Dungeon.Rooms, r.Region.Size = lang, kind, 1, 10, "6x6"
		})
		p := sample.Must(newPress(sample.Must(g.Generate(strconv.Itoa(seed)))))
		whole := chapters.Of(p.module, p.labels)
		pages := p.pages(whole, "a4")
		ours := strings.ToLower(wordsOn(pages...))
		theirs := strings.ToLower(wordsOn(p.pages(chapters.Players(p.module, p.labels), "a4")...) + wordsOn(pages[0]))
		secrets, printed := plotSecrets(p.module.Dungeons[0].Plot), 0
		for _, secret := range secrets {
			words := strings.ToLower(squeezed(secret))
			isTitle := secret == p.module.Dungeons[0].Plot.Prize.Name && strings.EqualFold(secret, p.module.Title) // as a prize may be
			if strings.Contains(theirs, words) && !isTitle {
				t.Errorf("%s in %s, seed %d: the players read %q", kind, lang, seed, secret)
			}
			if strings.Contains(ours, words) {
				printed++
			}
		}
		if printed < len(secrets)/2 { // a hyphen or the end of a page hides a few from the search
			t.Errorf("%s in %s, seed %d: the search finds only %d of %d secrets in the referee's book", kind, lang, seed, printed, len(secrets))
		}
	}
}
