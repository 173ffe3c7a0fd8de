# The words on the plans of towns, and in their keys.
towns-labels:
  entries:
    plan-road-to: To ${site}
    plan-colon: ":"
    plan-empty: stands empty.
    plan-lodging: They wait at ${name} (${count}).
    plan-see: Its plan, places and people have their own chapter.
    plan-in-hex: Hex ${room} has its trade and its troubles.
    plan-wall: Wall and tower
    plan-gate: Gate
    plan-palisade: Palisade
    plan-old-wall: Old wall
    plan-aqueduct: Aqueduct
    plan-road: Road
    plan-bridge: Bridge
    plan-ford: Ford
    plan-water: Water
    plan-seaway: Course for ships
    plan-boat: Boat
    plan-airship: Airship
    plan-deck: Decking
    plan-cliff: Cliff
    plan-field: Field
    plan-orchard: Orchard
    plan-woods: Trees
    plan-graveyard: Graveyard
    plan-stalls: Market stall
    plan-turret: Family tower
    plan-marsh: Marsh
    plan-dunes: Drifts
    plan-hills: Hills
    plan-crags: Crags
