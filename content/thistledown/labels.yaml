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
turn: [Play a Wind or rest, Fly and drift, Deliver, "Draw up to {hand}"]
