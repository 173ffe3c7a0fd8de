package script

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
)

// keepEdits takes what a finish hook gave before, the list as the referee has left it, and what the hook gives now.
// An item that is as the hook gave it makes way for its successor, and any other stays. The successor of one that was
// edited or deleted is left out, and what succeeds nothing goes last.
func keepEdits[T any](was []adventure.Fingerprint, held, fresh []T, printOf func(T) adventure.Fingerprint) []T {
	origins := pairUp(fingerprints(held, printOf), was, sameWhole)
	successors := successorsOf(was, fingerprints(fresh, printOf))
	var kept []T
	for i, item := range held {
		if origins[i] == unpaired {
			kept = append(kept, item)
		} else if next := successors[origins[i]]; next != unpaired {
			kept = append(kept, fresh[next])
		}
	}
	for _, i := range leftOver(successors, len(fresh)) {
		kept = append(kept, fresh[i])
	}
	return kept
}

// keepSectionEdits also brings up to date the text of a section whose title alone was edited.
func keepSectionEdits(was []adventure.Fingerprint, held, fresh []adventure.Section) []adventure.Section {
	held = slices.Clone(held)
	successors := successorsOf(was, fingerprints(fresh, sectionPrint))
	for i, origin := range pairUp(fingerprints(held, sectionPrint), was, sameWhole, sameContent) {
		if origin != unpaired && sectionPrint(held[i]) != was[origin] && successors[origin] != unpaired {
			held[i].Text = fresh[successors[origin]].Text
		}
	}
	return keepEdits(was, held, fresh, sectionPrint)
}

// successorsOf finds each old item among the new: by its likeness, and then, if as many of each are left, by its turn.
func successorsOf(was, now []adventure.Fingerprint) []int {
	successors := pairUp(was, now, sameWhole, sameSubject, sameContent)
	if len(was) != len(now) {
		return successors
	}
	left := leftOver(successors, len(now))
	for i := range successors {
		if successors[i] == unpaired {
			successors[i], left = left[0], left[1:]
		}
	}
	return successors
}

// A likeness is the part of a fingerprint that two items must share.
type likeness func(adventure.Fingerprint) string

func sameWhole(f adventure.Fingerprint) string   { return f.Subject + f.Content }
func sameSubject(f adventure.Fingerprint) string { return f.Subject }
func sameContent(f adventure.Fingerprint) string { return f.Content }

const unpaired = -1

// pairUp gives, for each of some, the index of a partner among others. It tries each likeness in turn.
func pairUp(some, others []adventure.Fingerprint, likenesses ...likeness) []int {
	partners := slices.Repeat([]int{unpaired}, len(some))
	for _, like := range likenesses {
		free := map[string][]int{}
		for _, i := range leftOver(partners, len(others)) {
			free[like(others[i])] = append(free[like(others[i])], i)
		}
		for i, one := range some {
			if waiting := free[like(one)]; partners[i] == unpaired && len(waiting) > 0 {
				partners[i], free[like(one)] = waiting[0], waiting[1:]
			}
		}
	}
	return partners
}

// leftOver lists the indexes below count that are no one's partner.
func leftOver(partners []int, count int) (left []int) {
	taken := map[int]bool{}
	for _, i := range partners {
		taken[i] = true
	}
	for i := range count {
		if !taken[i] {
			left = append(left, i)
		}
	}
	return left
}
