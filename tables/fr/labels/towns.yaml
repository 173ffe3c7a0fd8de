# Les mots des plans de villes et de leurs légendes.
towns-labels:
  entries:
    plan-road-to: Vers ${site}
    plan-colon: "\_:"
    plan-empty: plus personne n’y habite.
    plan-lodging: "Leur rendez-vous\_: ${name} (${count})."
    plan-see: Son plan, ses adresses et ses habitants ont leur propre chapitre.
    plan-in-hex: Voir l’hexagone ${room} pour ses ressources et ses soucis.
    plan-wall: Muraille et tour
    plan-gate: Porte
    plan-palisade: Palissade
    plan-old-wall: Ancienne enceinte
    plan-aqueduct: Aqueduc
    plan-road: Route
    plan-bridge: Pont
    plan-ford: Gué
    plan-water: Eau
    plan-seaway: Route des navires
    plan-boat: Bateau
    plan-airship: Nef volante
    plan-deck: Plancher
    plan-cliff: Falaise
    plan-field: Champ
    plan-orchard: Verger
    plan-woods: Arbres
    plan-graveyard: Cimetière
    plan-stalls: Étal
    plan-turret: Tour de famille
    plan-marsh: Marais
    plan-dunes: Dunes ou congères
    plan-hills: Collines
    plan-crags: Escarpements
