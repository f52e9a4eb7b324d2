title: The Move
tagline: From the first word to the last die

steps:
  title: Step by step
  each:
    - "**Declare.** Say what your Persona does."
    - "**Hear the Scope.** The Director sets it. To bring it down, offer a different action."
    - "**Find the colour.** Count the Qualities that apply. Knacks and positive Traits are positive; negative Traits are negative. The balance picks your table."
    - "**Gather dice.** Take your Lead for a Leading Move (you began it), or your Defense for a Defensive one (the Director did). Each Knack or Philosophy that applies adds {knackDice, plural, one {# die} other {# dice}}."
    - "**Pay the Scope** in dice. Too few means a Miss."
    - "**Take Aid,** if anyone offers it."
    - "**Stunt,** if you wish, for your Stunt Cost in dice. A Stunt that succeeds reads the Achieve row."
    - "**Roll** what is left. Pick one die and read its row."
    - "**Spend Fortune,** if you wish, to raise your Power or to lower your Risk."
    - "**Settle up.** Power less Edge makes or alters Traits. Risk goes to the Director as Opportunity, or as Danger if the Move was Defensive. The row’s Fortune is yours."

scope:
  title: Scope
  text: Add the **time** that the Move takes to its **reach** among the Elements.
  time: Time
  reach: Reach
  # Each row is worth its place in the list, from 0.
  rows:
    - { time: Instant, reach: The Persona alone }
    - { time: Short, reach: "Small, or minor in the Challenge" }
    - { time: Medium, reach: "Medium, or important in the Challenge" }
    - { time: Long, reach: "Large, or decisive in the Challenge" }

aid:
  title: Aid
  helper: Helper’s Aid
  gives: Gives
  rows:
    - { case: Up to the Scope, dice: "{smallAid, plural, one {# die} other {# dice}}" }
    - { case: Above the Scope, dice: Their Aid in dice }
  text: "After a Move, each Persona who did not act gains Opportunity: **{aidOpportunity}** for giving Aid, otherwise **{idleOpportunity}**."
