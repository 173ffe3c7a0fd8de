package yamlfile_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Workers share the rows of tables, so one may read a node while another decodes it.
func TestDecodingLeavesTheNodeAlone(t *testing.T) {
	text := []byte("first: &one 010\nsecond: *one")
	node, err := yamlfile.Parse("a.yaml", text)
	untouched, _ := yamlfile.Parse("a.yaml", text)
	if err != nil {
		t.Fatal(err)
	}
	var got struct{ First, Second []int }
	if err := yamlfile.Decode("a.yaml", node, &got); err != nil || !slices.Equal(got.First, []int{10}) || !slices.Equal(got.Second, []int{10}) {
		t.Errorf("got %v, %v; want two lists of ten", got, err)
	}
	if !reflect.DeepEqual(node, untouched) {
		t.Error("the node has changed")
	}
}

func TestACommonSlipIsToldWithItsRemedy(t *testing.T) {
	for text, want := range map[string]string{
		"title: The End: Part 2":              "quotes round text that has a colon",
		"dungeon:\n  levels: 2\n   rooms: 3":  "by the same amount",
		"dungeon:\n    levels: 2\n  rooms: 3": "by the same amount",
		"hooks:\n  - \"Go,\" he said.":        "starts with a quotation",
		"title: \"Go,\" he said.":             "starts with a quotation",
	} {
		if _, err := yamlfile.Parse("a.yaml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}
