# Who wants a thing that a want, hook, rumour or trouble names, and where they are.
things-labels:
  entries:
    thing-sought: Sought by ${name}.
    thing-hook: Sought by ${name}; see the hooks.
    thing-rumour: Spoken of by ${name}; see the rumours.
    thing-token: To be had from ${name}.
    thing-locals: folk
    thing-patron: a patron
    thing-gossip: the gossips
    thing-in-room: ${name} (${room})
    thing-in-site: ${name} in ${site} (${room})
    thing-in-town: ${name} in town
    thing-raided: As follows, unless the party dealt with it on their last visit.
