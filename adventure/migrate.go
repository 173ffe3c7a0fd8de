package adventure

// migrate gives a module of an earlier release what this one expects of it.
func (m *Module) migrate() {
	if m.Release == "0.1.0" && m.Region != nil {
		m.publishHomeTown()
	}
}

// publishHomeTown gives the players the home town's description, unless a set piece or a script may have written it.
func (m *Module) publishHomeTown() {
	if m.Recipe.Place[m.Region.Home].Description != "" || len(m.Recipe.Scripts) > 0 {
		return
	}
	for _, h := range m.Region.Hexes {
		if h.ID == m.Region.Home && h.Site != nil && h.Site.Players == "" {
			h.Site.Players = h.Site.Description
		}
	}
}
