package script

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/script/sandbox"
)

// Finish runs the finish hooks. What they added before is made again, unless the referee has edited or deleted it.
func (s Runner) Finish(m *adventure.Module) {
	if s.idle() || !s.scripts.Finishes() {
		return
	}
	fresh := *m
	s.root.Fail(s.scripts.Finish(&fresh, byTheRules{s.root.At("finish")}))
	now := finishedOf(&fresh)
	if was := m.Finished; was != nil {
		if !slices.Equal(was.Rumours, finishedOf(m).Rumours) {
			fresh.Rumours = keepEdits(was.Rumours, m.Rumours, scriptedRumours(&fresh), rumourPrint)
		}
		if !slices.Equal(was.Sections, finishedOf(m).Sections) {
			fresh.Sections = keepSectionEdits(was.Sections, m.Sections, fresh.Sections)
		}
	}
	m.Rumours, m.Sections, m.Finished = fresh.Rumours, fresh.Sections, now
}

// LastFinished is what the finish hooks gave for a module that is about to change. Release 0.1.0 kept no record, so
// for its modules they are run again.
func (s Runner) LastFinished(m *adventure.Module) *adventure.Finished {
	if m.Finished != nil || s.idle() || !s.scripts.Finishes() {
		return m.Finished
	}
	again := *m
	if len(m.Recipe.Changes) == 0 {
		again.Appendices = adventure.Appendices{} // they were added afterwards
	}
	r := s.root.At("finish")
	r.Caller = sandbox.NewQuietRun()
	r.Fail(s.scripts.Finish(&again, byTheRules{r}))
	return finishedOf(&again)
}

func scriptedRumours(m *adventure.Module) []adventure.Rumour {
	return slices.DeleteFunc(slices.Clone(m.Rumours), func(r adventure.Rumour) bool { return !r.Scripted })
}

func finishedOf(m *adventure.Module) *adventure.Finished {
	return &adventure.Finished{Rumours: fingerprints(scriptedRumours(m), rumourPrint), Sections: fingerprints(m.Sections, sectionPrint)}
}

func fingerprints[T any](items []T, of func(T) adventure.Fingerprint) (prints []adventure.Fingerprint) {
	for _, item := range items {
		prints = append(prints, of(item))
	}
	return prints
}

func rumourPrint(r adventure.Rumour) adventure.Fingerprint {
	whole := fmt.Sprintf("%s %t %t %s\n%s", r.About, r.True, r.Scripted, r.Topic, r.Text)
	return adventure.Fingerprint{Subject: digest(r.About), Content: digest(whole)}
}

func sectionPrint(s adventure.Section) adventure.Fingerprint {
	return adventure.Fingerprint{Subject: digest(s.Title), Content: digest(s.Text)}
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:6])
}
