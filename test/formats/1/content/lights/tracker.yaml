title: Challenge Tracker
tagline: Kept by the Director
name: Challenge
light: The leading Light

party:
  title: The party
  cell: "Persona {number}: {column}"
  name: Persona
  fortune: Fortune cap
  stance: Stance
  # Columns that repeat what these Characteristics give.
  gifts: [{ id: compassion }, { id: liberty }]

victory:
  title: Traits inflicted
  threshold: Victory Threshold
  formula: total + stance
  note: The Threshold is the party’s total Stance. Tick a box for each Trait that lands on an opposing Element.

threat:
  title: Against the party
  pools:
    - { id: edge, name: Edge, note: Comes off the Power of a Move. }
    - { id: danger, name: Danger, note: Grows by the Risk of Defensive Moves. }
    - { id: opportunity, name: Opportunity, note: Grows by the Risk of Leading Moves. }
  note: "**Opportunity above Guard?** Pay the Guard and threaten a Trait of Edge + Danger (page {page_challenge})."

notes:
  - { id: elements, title: Opposing Elements }
  - { id: traits, title: Traits on them }
