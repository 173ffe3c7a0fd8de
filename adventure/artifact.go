package adventure

import (
	"slices"
)

// Artifact is a unique thing of great power. Only rumours of it are for the players.
type Artifact struct {
	Name      string `json:"name"`
	Alignment string `json:"alignment"`
	// Sphere is what it has power over: a row of "artifact-spheres".
	Sphere string `json:"sphere"`
	// At is the hex whose site holds it, its area once that is mapped, or the finale in which it is a plot's prize.
	// Found is how it lies there.
	At      string `json:"at,omitempty"`
	Found   string `json:"found,omitempty"`
	Form    string `json:"form"`
	Purpose string `json:"purpose"`
	History string `json:"history"`
	// Power is for a master of its alignment, who pays the Price. Anyone else suffers the Penalty.
	Power   string `json:"power"`
	Price   string `json:"price"`
	Penalty string `json:"penalty"`
	// Destruction is the one way to destroy it. That is at the site in the hex Doom or, with no region, at Far.
	Destruction string `json:"destruction"`
	Doom        string `json:"doom,omitempty"`
	Far         string `json:"far,omitempty"`
	// Sage is the name of the person who has studied it, while they live, and Lore is what they will tell.
	Sage string `json:"sage,omitempty"`
	Lore string `json:"lore,omitempty"`
	// Taken marks one whose place the party has looted.
	Taken bool `json:"taken,omitempty"`
}

// ArtifactTopic is the topic of a rumour about an artifact.
const ArtifactTopic = "artifact"

// Alignments returns those that an artifact may have.
func Alignments() []string { return []string{"lawful", "neutral", "chaotic"} }

// ArtifactAt returns the artifact that still lies in a room or a hex, or nil.
func (m *Module) ArtifactAt(id string) *Artifact {
	if i := slices.IndexFunc(m.Artifacts, func(a Artifact) bool { return a.At == id && !a.Taken }); i >= 0 {
		return &m.Artifacts[i]
	}
	return nil
}

// IsSage reports whether a person is there to tell of an artifact.
func (m *Module) IsSage(p Person) bool {
	return slices.ContainsFunc(m.Artifacts, func(a Artifact) bool { return a.Sage == p.Name })
}
