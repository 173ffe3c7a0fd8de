rooms-labels:
  entries:
    motifs: Ce qui revient de salle en salle
    motif-rooms: À voir en ${list}.
    motif-makers: Le fait des ${monsters}.
    dead-end: Cul-de-sac (${side})
    exit-dead-end: cul-de-sac
    chute-to: Glissière vers ${to}
    fabric-light: Lumière
    fabric-ceilings: Plafonds
    fabric-doors: Portes
    fabric-corridors: Couloirs
    sight: Il y a là ${who}, ${doing}.
    sight-idle: Il y a là ${who}.
    sight-strangers: ${count:une silhouette|plusieurs silhouettes}
    sight-loners: ${count:Quelqu’un se tient là, sans compagnie|Il y a du monde ici}.
    sight-hiding: affût|embus|caché|se cache|tapi |tapis dans|tapie|fait le mort|font le mort|invisible|dissimul|déguis|hors de vue|tient une pose|plus sombre|enfoui|à demi sous|comme de simples|comme de vieilles|se terre
    sight-private: sûrs d|semblant|feint|feign|complot|projet|secret|attend|espèr|décid|se demand|répèt|sur le point|convienn|en arrêt
    sight-reasons: "et |mais |car |qui a |qu’|que |dont la|dont celui|lequel |ayant |selon le|sans savoir|sans avoir|jusqu’|avant |après |pour |faute |en quête|en punition|à court|dans un jeu|là où|où tout|avec un doute|sur des ordres|tous calculés|au nom|prévue |noirs de|comme chaque|comme depuis|comme leurs|au fait "
    sight-unseen: invisible|pixie|sprite|shadow|green slime|yellow mo|gray ooze|grey ooze|gelatinous|gargoyle|living statue|chameleon|rockfish|crab spider|shrieker|treant
    sight-disguised: doppelganger|vampire.|medusa|were|devil swine|android|thull|thoul|veteran
