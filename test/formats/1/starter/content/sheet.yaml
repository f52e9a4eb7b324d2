# The words of the rules sheet. {tides}, {purse} and {pool} come from rules.yaml.
sections:
  - heading: Set up
    icon: beach-bucket
    steps:
      - Each player takes **{purse}** white pearls :pearl:.
      - Put **{pool}** white pearls and a black one in the middle. This is the *rock pool*.
      - Shuffle the beach cards. Whoever last had wet feet goes first.
      - Play **{tides}** tides. In each tide, everyone takes one turn.

  - heading: On your turn
    icon: footprint
    steps:
      - Turn the top card and do what it says. Then turn another, or stop.
      - If you stop, carry your cards home and write down their worth.
      - If you are **washed out**, score nothing and take a white pearl from the spares.
      - Shuffle all the cards together for the next player.

scores:
  heading: Scores
  icon: lighthouse
  name: Name
  tide: Tide {number}
  pearls: Pearls
  total: Total
  winner: Pearls are worth the number on them. The highest total wins; a tie goes to the player with more pearls.
