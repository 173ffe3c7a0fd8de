rooms-labels:
  entries:
    motifs: What keeps turning up
    motif-rooms: Seen in ${list}.
    motif-makers: Left by the ${monsters}.
    dead-end: Dead end ${side}
    exit-dead-end: dead end
    chute-to: Chute to ${to}
    fabric-light: Light
    fabric-ceilings: Ceilings
    fabric-doors: Doors
    fabric-corridors: Corridors
    # The first sentence of a room with someone in it.
    sight: ${who} ${count:is|are} ${doing}.
    sight-idle: ${who} ${count:is|are} here.
    sight-strangers: ${count:a stranger|several strangers}
    sight-loners: ${count:Someone is here, alone|There are people here}.
    # How words begin in an activity that hides its doers, and in one that tells more than the eye can see.
    sight-hiding: lurk|ambush|hidden|hiding|in wait|as if dead|playing dead|shamming|like ordinary|like old|unseen|invisible|conceal|disguised|out of sight|holding a pose|darkest|ready to drop|waiting to drop|buried|posing
    sight-private: certain that|pretend|feign|plot|plann|schem|secret|waiting for|awaiting|expecting|hoping|meaning to|deciding|wondering|rehears|about to|agreeing|working out|that ends in|stalled
    # How a clause begins, after a comma, that tells of reasons, feelings or the past. Reading aloud stops there.
    sight-reasons: "and |but |which |who |because |having |as the|as last|as it has|as yet|until |so |before |after |without kn|in a game|in want|to hear|for practice|two days|one of them a|with some doubt|with something|at which|under conflicting|each a calc|long dry|directly above"
    # How words begin in the ids of monsters that are not noticed at first, and of those that pass for people.
    sight-unseen: invisible|pixie|sprite|shadow|green slime|yellow mo|gray ooze|grey ooze|gelatinous|gargoyle|living statue|chameleon|rockfish|crab spider|shrieker|treant
    sight-disguised: doppelganger|vampire.|medusa|were|devil swine|android|thull|thoul|veteran
