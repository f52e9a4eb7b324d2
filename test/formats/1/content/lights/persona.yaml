# The Persona sheet. An "id" is also the key in a fill file.
title: Persona
numbered: Persona {number}
name: Name
role: Role
player: Player

lights:
  title: The Lights
  each:
    - { id: deviation, name: Deviation }
    - { id: faith, name: Faith }
    - { id: tradition, name: Tradition }
    - { id: rebellion, name: Rebellion }
  brightness: { id: brightness, name: Brightness }

# What a Characteristic gives is computed from its "rating" where there is a formula, and otherwise written in.
characteristics:
  title: Characteristics
  each:
    - { id: compassion, name: Compassion, gives: { id: guard, name: Guard, formula: rating } }
    - { id: equality, name: Equality, gives: { id: aid, name: Aid, formula: rating } }
    - { id: honor, name: Honor, gives: { id: defense, name: Defense, formula: rating } }
    - { id: hope, name: Hope, gives: { id: stuntCost, name: Stunt Cost } }
    - { id: insight, name: Insight }
    - { id: liberty, name: Liberty, gives: { id: surrenderThreshold, name: Surrender Threshold, formula: rating } }
    - { id: passion, name: Passion, gives: { id: lead, name: Lead, formula: rating } }
    - { id: purity, name: Purity, gives: { id: edgeModifier, name: Edge Modifier, signed: true } }
    - { id: will, name: Will }

results:
  title: Your results
  blank: Fill these in from page {page_results}.
  filled: Passion, Insight and Hope are already counted in.

particulars:
  title: Particulars
  each:
    - { id: knacks, name: Knacks, lines: 2 }
    - { id: philosophies, name: Philosophies, lines: 2 }
    - { id: signatureItems, name: Signature Items, lines: 2 }
    - { id: animalSoul, name: Animal Soul }
    - { id: flourish, name: Flourish }

complications:
  title: Complications
  name: Complication {number}
  rating: Rating of Complication {number}

aims:
  title: The pursuit
  each:
    - { id: desire, name: Desire, lines: 2 }
    - { id: investment, name: Investment }

standing:
  - { id: stance, name: Stance }
  - { id: legend, name: Legend }
  - { id: magicStrength, name: Magic Strength }

pools:
  - id: fortune
    name: Fortune
    note: Between turns, no more than your leading Light.
  - id: opportunity
    name: Opportunity
    note: Gain {idleOpportunity} on another Persona’s Move, or {aidOpportunity} if you gave Aid.
