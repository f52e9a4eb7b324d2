# Where the kit chooses between two passages of the notes, or says more than they do.
title: Rulings
tagline: How this supplement reads the notes

revised:
  title: What the revision replaces
  text: The notes open with a revision, and go on to an older procedure. Where the two differ, we print the revision.
  before: Older
  after: We print
  rows:
    - id: light
      before: A Light gives dice.
      after: The leading Light sets your starting Fortune, and caps it.
    - id: traits
      before: Affecting Traits give dice, and negative Traits cost dice.
      after: Traits neither give nor cost dice; they set the colour. Knacks and Philosophies still give dice.
    - id: speed
      before: Speed makes Opportunity.
      after: It is called Risk, and on a Defensive Move it makes Danger.
    - id: stunt
      before: A Stunt earns Fortune.
      after: Every Move does. We leave out one sample’s “Max. Fortune Reward”.
    - id: victory
      before: You win when the story fulfils your Investment.
      after: You win by inflicting Traits up to the Victory Threshold.

chosen:
  title: Where the notes are unclear
  text: These choices are ours, and your table may make others.
  before: The notes
  after: We print
  rows:
    - id: raw
      before: Risk and Fortune follow Insight and Hope, perhaps through derived values.
      after: The ratings themselves, as with Passion. A high Insight can then cancel all Risk.
    - id: floor
      before: Risk has no lower limit.
      after: It stops at {leastRisk}.
    - id: fortune
      before: Starting Fortune has no formula.
      after: It is your rating in the leading Light.
    - id: party
      before: Only you are said to inflict Traits.
      after: Those of every Persona count towards the one Threshold.
    - id: aid
      before: Aid is listed after the Scope.
      after: It comes too late to pay the Scope.
    - id: derived
      before: Only the samples show what a Characteristic gives.
      after: Guard, Aid, Defense, Lead and Surrender Threshold equal their ratings. Write in Stunt Cost and Edge Modifier.
    - id: quality
      before: A negative Quality is a “relative” Trait.
      after: It is a negative Trait that applies.
    - id: purity
      before: The Returns name Innocence, and Faith, which is a Light.
      after: Innocence is the sheets’ Purity. Faith stays.
    - id: stance
      before: Unforgiving is likened to Harsh.
      after: It builds on Realistic, the Stance below it.
    - id: amounts
      before: No player counts, kind of dice or amounts of pieces.
      after: All are ours. Counters are no limit, so write the number down if they run short.
