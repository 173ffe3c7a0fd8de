package wording

import "github.com/delvepress/delvepress/adventure"

// Who names a group in running text: "3 wolves", "an ogre" or "Morvath the Pale (wight)".
func (w Writer) Who(group adventure.Group) string {
	if group.Called == "" {
		return w.Several(group.Noun, group.Count)
	}
	return group.Called + w.what(group)
}

// what follows a proper name with what its bearer is: " (wight)". It is empty if the name is all that is known.
func (w Writer) what(group adventure.Group) string {
	switch {
	case group.Class != "":
		return w.Say("of-class", "class", group.Name+w.Say("comma")+group.Class)
	case group.Name == group.Called:
		return ""
	}
	return w.Say("of-class", "class", group.Name)
}
