title: The Move
tagline: From the first word to the last die

steps:
  title: Step by step
  each:
    - id: declare
      text: "**Declare.** Say what your Persona does."
    - id: scope
      text: "**Hear the Scope.** The Director sets it. To bring it down, offer a different action."
    - id: colour
      text: "**Find the colour.** Count the Qualities that apply. Knacks and positive Traits are positive; negative Traits are negative. The balance picks your table."
    - id: dice
      text: "**Gather dice.** Take your Lead for a Leading Move (you began it), or your Defense for a Defensive one (the Director did). Each Knack or Philosophy that applies adds {knackDice, plural, one {# die} other {# dice}}."
    - id: pay
      text: "**Pay the Scope** in dice. Too few means a Miss."
    - id: aid
      text: "**Take Aid,** if anyone offers it."
    - id: stunt
      text: "**Stunt,** if you wish, for your Stunt Cost in dice. A Stunt that succeeds reads the Achieve row."
    - id: roll
      text: "**Roll** what is left. Pick one die and read its row."
    - id: fortune
      text: "**Spend Fortune,** if you wish, to raise your Power or to lower your Risk."
    - id: settle
      text: "**Settle up.** Power less Edge makes or alters Traits. Risk goes to the Director as Opportunity, or as Danger if the Move was Defensive. The row’s Fortune is yours."

scope:
  title: Scope
  text: Add the **time** that the Move takes to its **reach** among the Elements.
  time: Time
  reach: Reach
  # Each row is worth its place in the list, from 0.
  rows:
    - { id: instant, time: Instant, reach: The Persona alone }
    - { id: short, time: Short, reach: "Small, or minor in the Challenge" }
    - { id: medium, time: Medium, reach: "Medium, or important in the Challenge" }
    - { id: long, time: Long, reach: "Large, or decisive in the Challenge" }

aid:
  title: Aid
  helper: Helper’s Aid
  gives: Gives
  rows:
    - { id: small, case: Up to the Scope, dice: "{smallAid, plural, one {# die} other {# dice}}" }
    - { id: large, case: Above the Scope, dice: Their Aid in dice }
  text: "After a Move, each Persona who did not act gains Opportunity: **{aidOpportunity}** for giving Aid, otherwise **{idleOpportunity}**."
