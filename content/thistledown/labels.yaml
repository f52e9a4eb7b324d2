luck: Luck
sky: Sky
letters: Letters
ballast: Ballast
airmail: By balloon
to: Post for
office: Post Office
first: First post
north: N
players: 2 to 4 players
example: An example game, made with kitpress. It has not been playtested.
blurb: Six towns are waiting for their letters, and you can only go where the wind goes. Every gust that you play blows your rivals along too.
rules: Rules of play
words: Words on the cards
making: Making the game
steps:
  - Print at actual size on both sides, with the rulebook on paper and the rest on card.
  - Cut on solid lines and through the small crosses, and fold on dashed lines.
  - Fold each balloon at its top, and glue its two flaps together underneath.
  - Glue the hatched flap of the box inside its back. The box holds the cards.
  - If you keep the game in a larger box, the dividers part the two decks.
turn: [Play a Wind or rest, Fly and drift, Deliver, "Draw up to {hand}"]
