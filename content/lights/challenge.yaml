title: The Challenge
tagline: How it opens, turns and ends

course:
  - id: opening
    title: Opening
    points:
      - id: light
        text: One Light **leads**. Your rating in it is your starting Fortune, and your cap from the end of one turn to the start of the next.
      - id: threshold
        text: The **Victory Threshold** is the Stance of every Persona, added together.
  - id: ending
    title: Winning and surrender
    points:
      - id: win
        text: "**Win** by inflicting as many Traits as the Threshold on the Elements that oppose you. One that lands counts, even if it later stops mattering."
      - id: surrender
        text: "**Surrender** when your affecting negative Traits reach your Surrender Threshold. Drop that strategy: the Challenge dissolves."
      - id: affecting
        text: A Trait is **affecting** if this Challenge made it, or if you paid {affectingCost} Fortune to bring it in.

threats:
  title: The Director’s threats
  text: "As soon as the Director’s Opportunity is above your Guard, a threat must follow:"
  steps:
    - id: pay
      text: The Director pays your Guard in Opportunity.
    - id: face
      text: You face a Trait as strong as the sum below. A sum above {strongestThreat} is split among several Traits, none above {strongestThreat}.
    - id: reset
      text: With the threat resolved, Danger returns to {dangerAfterThreat}.
  sum:
    - { id: edge, icon: edge, name: Edge }
    - { id: danger, icon: danger, name: Danger }
    - { id: strength, name: Strength }

burns:
  title: Optional burns
  text: "The Director may burn the threatened Trait instead:"
  points:
    - id: activate
      text: "**To activate a Trait** in play, no stronger than the burnt one. It gains {burnStrength} Strength."
    - id: edge
      text: "**To gain {burnEdge} Edge,** if the burnt Trait’s Strength is above the present Edge."

stance:
  title: Stance
  text: How the world treats a Persona.
  # Each row's Stance is its place in the list, from 0. The last one holds for any higher Stance too.
  rows:
    - { id: rewarding, name: Rewarding, text: The world provides. Even blunders turn out well. }
    - { id: gentle, name: Gentle, text: "Gains take a little work, and little stands in the way." }
    - { id: forgiving, name: Forgiving, text: "Success is as hard as in life, but failure seldom hurts for long." }
    - { id: realistic, name: Realistic, text: "Common sense rules, and acts have their usual price." }
    - { id: unforgiving, name: Unforgiving, text: "Realistic, but success needs groundwork and failure costs all it can." }
    - { id: harsh, name: Harsh, text: "Trouble comes unasked: breakages, foes, foul weather." }
    - { id: punishing, name: Punishing, text: "Every chance goes badly, and anyone might be a foe." }
    - { id: torturous, name: Torturous, text: "Absurdly hostile. Friends betray, and no errand is safe." }

returns:
  title: Investment Returns
  text: In pursuit of your Desire, did you…
  rows:
    - { id: compassion, name: Compassion, text: "slow down to care for what someone else felt or needed?" }
    - { id: equality, name: Equality, text: "have to deal across lines of class, party or creed?" }
    - { id: faith, name: Faith, text: "pause for worship, or get a rare stroke of luck?" }
    - { id: honor, name: Honor, text: "pause for a duty, or keep to your group’s ways at a cost?" }
    - { id: hope, name: Hope, text: "press on when it looked like folly and quitting was easier?" }
    - { id: insight, name: Insight, text: "have to search your own heart, or pierce a lie or illusion?" }
    - { id: liberty, name: Liberty, text: "lose standing by parting ways with your own kind?" }
    - { id: passion, name: Passion, text: "find the way made harder by a storm of feeling?" }
    - { id: purity, name: Purity, text: "pass up an immoral or adult shortcut?" }
    - { id: will, name: Will, text: "have to hurt someone in body, heart or name, or match skills with a rival?" }
