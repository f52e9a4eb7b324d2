kind: A supplement for the table
edition: "For {players, plural, one {# player} other {# players}} and a Director"
dial: A dial with the sun at its centre and the four Lights around it

contents: Contents

printing:
  title: To the printer
  size: Use {paper} at **actual size** (100%).
  sides:
    long-edge: Print two-sided, flipped on the **long edge**. Some backs stay blank.
    short-edge: Print two-sided, flipped on the **short edge**. Some backs stay blank.
    single: Print on **one side**.
    fold: Print on **one side**.
  cardStock: Put pages **{first}–{last}** on card. Cut at the crosses.
  bring: Bring the game’s own rules, pencils, an eraser and plenty of six-sided dice.

credits: >-
  This unofficial supplement cannot run a game alone. It retells, in our own words, revision notes of 29 January 2011
  that name neither their game nor its author; *Lights* is our name for it. The player counts, the amounts of cards and
  counters, and the floor of {leastRisk} on Risk are ours.
type: Set in Playfair Display and STIX Two Text (SIL Open Font License) by kitpress.
