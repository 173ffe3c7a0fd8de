package recipe

import (
	"slices"
	"strconv"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Parse reads a recipe from UTF-8 YAML. The file's name is for error messages.
func Parse(file string, text []byte) (Recipe, error) {
	top, err := yamlfile.Parse(file, text)
	if err != nil {
		return Recipe{}, err
	}
	recipe, err := decodeRecipe(file, top)
	if err != nil {
		return Recipe{}, err
	}
	recipe, err = recipe.Checked()
	if err != nil {
		return Recipe{}, yamlfile.Locate(file, top, err)
	}
	return recipe, nil
}

// decodeRecipe reads the keys twice, since some change the defaults of others.
func decodeRecipe(file string, top *yaml.Node) (Recipe, error) {
	plain, items := inPlainForm(top)
	first := Default()
	if err := yamlfile.Decode(file, plain, &first); err != nil {
		return Recipe{}, err
	}
	recipe := Default().WithParty(first.Party)
	if first.Dungeon.Map != "" {
		recipe.Dungeon.Levels = 1
	}
	if err := yamlfile.Decode(file, plain, &recipe); err != nil {
		return Recipe{}, err
	}
	for i, item := range items {
		defaults := recipe.Dungeon
		defaults.Map = ""
		if i > 0 {
			defaults.Villain.Name = ""
		}
		listed, err := decodeListed(file, item, defaults)
		if err != nil {
			return Recipe{}, err
		}
		recipe.Listed = append(recipe.Listed, listed)
	}
	return recipe, nil
}

func decodeListed(file string, item *yaml.Node, defaults DungeonRecipe) (ListedDungeon, error) {
	var first ListedDungeon
	if err := yamlfile.Decode(file, item, &first); err != nil {
		return first, err
	}
	if first.Map != "" {
		defaults.Levels = 1
	}
	listed := ListedDungeon{DungeonRecipe: defaults}
	err := yamlfile.Decode(file, item, &listed)
	return listed, err
}

// inPlainForm returns a recipe as its Go type has it, with a count for a list of dungeons and a record for each hook,
// and then the items of that list.
func inPlainForm(top *yaml.Node) (plain *yaml.Node, dungeons []*yaml.Node) {
	plain = new(*top)
	plain.Content = slices.Clone(top.Content)
	for i := 1; top.Kind == yaml.MappingNode && i < len(top.Content); i += 2 {
		key, value := top.Content[i-1].Value, yamlfile.Resolved(top.Content[i])
		switch {
		case key == "dungeons" && value.Kind == yaml.SequenceNode:
			dungeons = value.Content
			plain.Content[i] = &yaml.Node{Kind: yaml.ScalarNode, Value: strconv.Itoa(len(dungeons)), Line: value.Line}
		case key == "hooks":
			plain.Content[i] = asHookRecords(value)
		}
	}
	return plain, dungeons
}

func asHookRecords(node *yaml.Node) *yaml.Node {
	node = yamlfile.Resolved(node)
	switch {
	case node.Kind == yaml.ScalarNode && node.ShortTag() != "!!null":
		key := &yaml.Node{Kind: yaml.ScalarNode, Value: "text", Line: node.Line}
		return &yaml.Node{Kind: yaml.MappingNode, Line: node.Line, Content: []*yaml.Node{key, node}}
	case node.Kind == yaml.SequenceNode:
		list := &yaml.Node{Kind: yaml.SequenceNode, Line: node.Line}
		for _, item := range node.Content {
			if yamlfile.Resolved(item).Kind == yaml.ScalarNode {
				item = asHookRecords(item)
			}
			list.Content = append(list.Content, item)
		}
		return list
	}
	return node
}

// YAML returns the recipe as a file that Parse reads.
func (r Recipe) YAML() ([]byte, error) {
	if len(r.Listed) == 0 {
		return yaml.Dump(r, yaml.WithLineWidth(-1))
	}
	var top yaml.Node
	if err := top.Encode(r); err != nil {
		return nil, err
	}
	for key, value := range yamlfile.Pairs(&top) {
		if key.Value != "dungeons" {
			continue
		}
		if err := value.Encode(r.Listed); err != nil {
			return nil, err
		}
	}
	return yaml.Dump(&top, yaml.WithLineWidth(-1))
}
