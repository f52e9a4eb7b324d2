# The numbers of Lights, other than the results tables.

values:
  # From the rules.
  knackDice: 1 # dice for each relevant Knack or Philosophy
  smallAid: 1 # dice from a helper whose Aid is not above the Scope
  idleOpportunity: 1 # gained by a Persona who sat a Move out
  aidOpportunity: 2 # gained by one who gave Aid
  affectingCost: 1 # Fortune that makes an older Trait affecting
  strongestThreat: 6 # most Strength in one threatened Trait
  dangerAfterThreat: 0
  burnStrength: 1 # added to a Trait that a burn activates
  burnEdge: 1 # added to Edge by a burn
  leastRisk: 0 # our ruling: the rules do not say where Insight stops

  # Ours: how much room the kit gives. None of these is a rule.
  highestRating: 99 # a box holds two digits
  complicationLines: 4
  complicationPips: 6
  victoryBoxes: { 2-3: 20, 4-6: 40 }
  traitCards: { 2-3: 9, 4-6: 18 }

# The rules name no amounts, so these are ours too.
supplies:
  counters:
    kinds:
      # Enough for everyone to hold 5, the samples' highest Light, while one of them earns 10 on a Move.
      fortune: { count: 5 * players + 10 }
      opportunity: { count: 4 * players + 8 }
      danger: { count: 2 * players + 4 }
