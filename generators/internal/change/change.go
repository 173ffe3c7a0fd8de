// Package change applies typed changes to a finished module, and has the weave mend what they break. Each kind of change
// is a file of its own.
package change

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/appendix"
	"github.com/delvepress/delvepress/generators/internal/artifact"
	"github.com/delvepress/delvepress/generators/internal/heraldry"
	"github.com/delvepress/delvepress/generators/internal/plot"
	"github.com/delvepress/delvepress/generators/internal/region/sites"
	"github.com/delvepress/delvepress/generators/internal/script"
	"github.com/delvepress/delvepress/generators/internal/script/sandbox"
	"github.com/delvepress/delvepress/generators/internal/spells"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/bulk"
	"github.com/delvepress/delvepress/internal/table"
)

// Outcome is what a change did to one room or hex.
type Outcome struct {
	ID string
	// Left says why it was left alone, if it was.
	Left string
	// Did says what was done, where the place's contents do not show it.
	Did string
}

// kind is one kind of change.
type kind interface {
	// apply makes the change, and notes each room or hex that it alters in the revision. It returns what the recipe is to
	// record, which is nil if nothing has changed.
	apply(v *revision) (*adventure.Change, []Outcome, error)
}

func kindOf(asked adventure.Change) (kind, error) {
	switch err := asked.Check(); {
	case err != nil:
		return nil, fmt.Errorf("a change %w", err)
	case len(asked.Without) > 0:
		return banishment{asked.Without, asked.Reroll}, nil
	case asked.Event != "":
		return upheaval{asked.Event, asked.Restock}, nil
	case len(asked.Restock) > 0:
		return restock(asked.Restock), nil
	case asked.Extend != nil:
		return extension(*asked.Extend), nil
	case asked.Edit != nil:
		return edit(*asked.Edit), nil
	case asked.Rename != nil:
		return rename(*asked.Rename), nil
	case asked.Mark != nil && len(asked.Mark.Cleared) > 0:
		return clearing(asked.Mark.Cleared), nil
	case asked.Mark != nil && len(asked.Mark.Seen) > 0:
		return sighting(asked.Mark.Seen), nil
	case asked.Mark != nil:
		return death(asked.Mark.Dead), nil
	}
	return reroll(asked.Reroll), nil
}

// revision is one change while it is made.
type revision struct {
	weave.Revision
	module  *adventure.Module
	root    table.Roller
	r       table.Roller // the change's own
	dealer  *table.Dealer
	scripts script.Runner
	build   Builder
	// lent are the hexes that hold a summary of their mapped sites, and tempers are how each site was defended.
	lent    map[string]bool
	tempers map[string][]string
}

// Apply makes a change to a module and adds it to the recipe, unless it leaves every place alone. root is the roller of
// the module's seed.
func Apply(root table.Roller, scripts *sandbox.Scripts, build Builder, m *adventure.Module, asked adventure.Change) ([]Outcome, error) {
	k, err := kindOf(asked)
	if err != nil {
		return nil, err
	}
	if root.Order.Without, err = banned(root, m, asked); err != nil {
		return nil, err
	}
	r := root.At("change/" + strconv.Itoa(len(m.Recipe.Changes)+1))
	defer spells.Explain(root, m) // last of all, since any text may name a spell
	restore := shelterOwnHooks(m)
	defer restore()
	v := &revision{Revision: weave.Before(root, r, m), module: m, build: build, root: root, r: r, dealer: r.Dealer(), scripts: script.New(scripts, r, r.At("scripts").Dealer())}
	finished := v.scripts.Below(root).LastFinished(m)
	borne, bulks := heraldry.RollOf(m), bulk.Of(m)
	v.lendSummaries()
	defer v.takeBackSummaries()
	made, outcomes, err := k.apply(v)
	if err != nil {
		return nil, err
	}
	if made == nil && asked.HasSources() { // which apply from now on all the same
		made = &asked
	}
	if made != nil && root.Err() == nil {
		m.Recipe.Changes, m.Finished = append(slices.Clip(m.Recipe.Changes), made.WithSourcesOf(asked)), finished
		v.mend()
		heraldry.Grant(root, m, borne)
		bulks.Record(m)
	}
	return outcomes, root.Err()
}

func (v *revision) artifacts() artifact.Keeper { return artifact.NewKeeper(v.r, v.module, v.scripts) }

// mend puts right all that depends on the places that have changed.
func (v *revision) mend() {
	v.followRooms()
	m, old := v.module, script.WovenOf(v.module)
	plots := plot.NewTeller(v.r, m, v.scripts)
	plots.Mourn(v.Revision)
	v.Mend(v.r.At("mend"), v.dealer, m)
	plots.Mend(v.Revision)
	v.artifacts().Mend(v.Revision)
	v.scripts.Woven(m, old)
	if len(v.Hexes) > 0 {
		sites.NewRestocker(v.r, v.dealer, m.Region).FollowLairs(v.Changed)
	}
	v.mendPlans()
	v.Rearm(v.r.At("means"), m)
	appendix.FillBestiary(v.root.At("reference"), m)
	appendix.Mend(v.root, m, v.Hexes)
	v.takeBackSummaries()
	v.scripts.Below(v.root).Finish(m)
}
