# The three results tables. game.yaml lists the cells that they must have.
base:
  white:
    miss: { power: 1, risk: 3, fortune: 1 }
    1: { power: 7, risk: 1, fortune: 1 }
    2: { power: 8, risk: 1, fortune: 2 }
    3: { power: 9, risk: 2, fortune: 3 }
    4: { power: 10, risk: 2, fortune: 3 }
    5: { power: 11, risk: 3, fortune: 2 }
    6: { power: 12, risk: 3, fortune: 1 }
    achieve: { power: 12, risk: 1, fortune: 3 }
  grey:
    miss: { power: 1, risk: 6, fortune: 1 }
    1: { power: 1, risk: 1, fortune: 1 }
    2: { power: 2, risk: 2, fortune: 2 }
    3: { power: 3, risk: 3, fortune: 3 }
    4: { power: 4, risk: 4, fortune: 3 }
    5: { power: 5, risk: 5, fortune: 2 }
    6: { power: 6, risk: 6, fortune: 1 }
    achieve: { power: 6, risk: 1, fortune: 3 }
  black:
    miss: { power: 1, risk: 6, fortune: 1 }
    1: { power: 1, risk: 3, fortune: 1 }
    2: { power: 1, risk: 4, fortune: 2 }
    3: { power: 2, risk: 4, fortune: 3 }
    4: { power: 2, risk: 5, fortune: 3 }
    5: { power: 3, risk: 5, fortune: 2 }
    6: { power: 3, risk: 6, fortune: 1 }
    achieve: { power: 3, risk: 3, fortune: 3 }

title: Results
rollHead: Roll
cell: "{colour}, {roll}: {column}"

colours:
  - { id: white, name: White, rule: More positive Qualities }
  - { id: grey, name: Grey, rule: As many of each }
  - { id: black, name: Black, rule: More negative Qualities }

# A row without a name shows its die.
rows:
  - { id: miss, name: Miss }
  - { id: 1 }
  - { id: 2 }
  - { id: 3 }
  - { id: 4 }
  - { id: 5 }
  - { id: 6 }
  - { id: achieve, name: Achieve }

# A Persona's own result: "base" is the cell above, and "rating" the Characteristic that "field" names.
columns:
  - id: power
    name: Power
    field: passion
    formula: base + rating
    rule: "**Power:** add Passion."
  - id: risk
    name: Risk
    field: insight
    formula: max(leastRisk, base - rating)
    rule: "**Risk:** take off Insight, down to {leastRisk}."
  - id: fortune
    name: Fortune
    field: hope
    formula: base + rating
    rule: "**Fortune:** add Hope."

example:
  colour: white
  roll: 4
  passion: 3
  insight: 6
  hope: 6
  text: With Passion {passion}, Insight {insight} and Hope {hope}, a {colour} {roll} gives Power {power}, Risk {risk} and Fortune {fortune}.
