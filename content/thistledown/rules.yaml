values:
  hand: 3
  postbag: 2
  sandbags: 2
  goal: { 2: 5, 3: 4, 4: 3 }

supplies:
  cards:
    table: cards.csv
    pools:
      sky: type != 'letter'
      letters: type == 'letter'
    # Before the last round, each player can replace one Letter fewer than the goal.
    reserve:
      from: letters
      parts: { replacements: players * (goal - 1) }
  tokens:
    kinds:
      ballast: { count: 13 }

steps:
  hand:
    role: each player
    take: { random sky: hand }
  postbag:
    role: each player
    take: { random letters: postbag }
  sandbags:
    role: each player
    take: { ballast: sandbags }
