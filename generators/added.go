package generators

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/appendix"
	"github.com/delvepress/delvepress/generators/internal/region/sites"
	"github.com/delvepress/delvepress/generators/internal/script"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/table"
)

// addDungeon is a change.Builder. The older dungeons are set aside while the passes run, so that none can be touched.
func (g *Generator) addDungeon(r table.Roller, m *adventure.Module) error {
	older, d := m.Dungeons, g.draftOf(r, m)
	d.adding, d.woven = true, script.WovenOf(m)
	m.Dungeons = nil
	shape := func() error { return d.shapeOne(len(older), nil) }
	err := d.run(d.passes(shape, d.settleAnother))
	m.Dungeons = append(older, m.Dungeons...)
	if err != nil {
		return err
	}
	weave.Announce(r.At("news"), d.dealer, m, &m.Dungeons[len(older)])
	d.plots.SpreadLast()
	if len(m.Proper()) == 1 {
		appendix.AddUnderworld(r, m)
	}
	return r.Err()
}

func (d *draft) settleAnother() error {
	order := d.Recipe.Changes[len(d.Recipe.Changes)-1].Extend.Dungeon
	sites.NewRestocker(d.root, d.dealer, d.Region).OpenMouth(d.Dungeons, order.Hex)
	return nil
}
