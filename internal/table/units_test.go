package table_test

import (
	"testing"

	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/tables"
)

func TestMeasures(t *testing.T) {
	const text = "${10 ft}, ${5 ft}, ${5280 ft}, ${12 in}, ${12 miles}, ${15 lb}"
	for _, c := range [][3]string{
		{"en", "feet", "10′, 5′, 5,280′, 12″, 12\u00a0miles, 15\u00a0lb"},
		{"en", "metres", "3\u00a0m, 1.5\u00a0m, 1,584\u00a0m, 36\u00a0m, 18\u00a0km, 7.5\u00a0kg"},
		{"fr", "metres", "3\u00a0m, 1,5\u00a0m, 1\u00a0584\u00a0m, 36\u00a0m, 18\u00a0km, 7,5\u00a0kg"},
	} {
		r := sample.Must(table.Load(tables.FS(), catalogue.Labels(c[0], c[1])...)).Roller("")
		if r.Fill(text, nil) != c[2] {
			t.Errorf("%s in %s: got %q", c[0], c[1], r.Fill(text, nil))
		}
	}
}

func TestOneOfAUnitIsSingularHoweverItIsAskedFor(t *testing.T) {
	const text = "${1 mile}, ${1 miles}, ${2 mile}, ${1 lb}"
	for _, c := range [][3]string{
		{"en", "feet", "1\u00a0mile, 1\u00a0mile, 2\u00a0miles, 1\u00a0lb"},
		{"fr", "feet", "1\u00a0mille, 1\u00a0mille, 2\u00a0milles, 1\u00a0livre"},
		{"en", "metres", "1.5\u00a0km, 1.5\u00a0km, 3\u00a0km, 0.5\u00a0kg"},
	} {
		r := sample.Must(table.Load(tables.FS(), catalogue.Labels(c[0], c[1])...)).Roller("")
		if got := r.Fill(text, nil); got != c[2] {
			t.Errorf("%s in %s: got %q (%v)", c[0], c[1], got, r.Err())
		}
	}
}
