package serve

import (
	"slices"

	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/workshop"
	"github.com/delvepress/delvepress/render/screen"
)

// The most places and links that a report lists.
const mostOutcomes, mostLinks = 5, 12

type reportPage struct {
	Headline string
	Outcomes []outcome
	Others   []screen.Link // that were altered
	More     int
	Remarks  []string
}

// outcome has what a place held before and holds now, if that is what there is to say.
type outcome struct {
	generators.Outcome
	Was, Now string
}

func (s *Server) report(v visit, before, after opened, outcomes []generators.Outcome, remarks workshop.Remarks) error {
	page := reportPage{Headline: headline(v, before, after), Remarks: s.remarksOf(workshop.Remarks{Warnings: remarks.Warnings})}
	for _, o := range outcomes[:min(len(outcomes), mostOutcomes)] {
		told := outcome{Outcome: o}
		if o.Left == "" && o.Did == "" {
			told.Was, told.Now = before.screen.Gist(o.ID), after.screen.Gist(o.ID)
		}
		if v.voice.Lang != "en" || v.text("do") == "seen" || v.text("do") == "note" {
			told.Did = "" // which is in English, and which the headline has said
		}
		page.Outcomes = append(page.Outcomes, told)
	}
	var answer reply
	altered := after.screen.Since(before.screen)
	for _, link := range slices.Concat(altered.Added, altered.Reworded) {
		if link.Entry != "" {
			answer.Altered = append(answer.Altered, link.Entry)
		}
		switch {
		case link.Entry != "" && link.Entry == v.text("id"):
		case len(page.Others) < mostLinks:
			page.Others = append(page.Others, link)
		default:
			page.More++
		}
	}
	answer.Go = nextChapter(v.text("chapter"), before, after, altered.Added)
	var err error
	if answer.Report, err = v.html("report", page); err != nil {
		return err
	}
	return v.answer(answer)
}

// nextChapter leads to a map that has been added, or away from a chapter that has gone to the one before it.
func nextChapter(reading string, before, after opened, added []screen.Link) string {
	for _, link := range added {
		if chapter, _ := after.screen.Chapter(link.Chapter); chapter.Map != "" {
			return addressOf(link)
		}
	}
	contents := before.screen.Contents()
	at := slices.IndexFunc(contents, func(link screen.Link) bool { return link.Chapter == reading })
	for _, link := range slices.Backward(contents[:at+1]) {
		switch isThere := after.screen.Find(link.Chapter).Chapter != ""; {
		case isThere && link.Chapter == reading:
			return ""
		case isThere:
			return addressOf(link)
		}
	}
	return ""
}

func headline(v visit, before, after opened) string {
	was, now := before.Recipe.Changes, after.Recipe.Changes
	switch do := v.text("do"); {
	case do == "undo" && len(was) > len(now):
		return v.say("undone", "change", was[len(was)-1].String())
	case do == "redo" && len(now) > len(was):
		return v.say("redone", "change", now[len(now)-1].String())
	case after.Edition == before.Edition && do != "undo" && do != "redo":
		return v.say("did-nothing")
	default:
		return v.say("did-" + do)
	}
}
