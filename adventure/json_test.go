package adventure

import "testing"

func TestListsOfNumbersStayOnOneLine(t *testing.T) {
	got := indented([]byte(`{"a":[[1,-2],[3,4]],"b":["x\\","\",[:1"],"c":{},"d":[],"e":[{"f":1}],"g":[["0101"]]}`))
	want := `{
  "a": [[1,-2],[3,4]],
  "b": [
    "x\\",
    "\",[:1"
  ],
  "c": {},
  "d": [],
  "e": [
    {
      "f": 1
    }
  ],
  "g": [[
      "0101"
    ]
  ]
}
`
	if string(got) != want {
		t.Errorf("got %s", got)
	}
}
