# The game's numbers. "kitpress rules" checks that the pieces are enough for every player count.

# Any text can print a value: {tides}. A value is a number, a formula, or a table by player count.
values:
  tides: { 2: 6, 3-4: 5 }
  purse: 3
  pool: players + 1

# The tokens to print.
supplies:
  pearls:
    kinds:
      white: { value: 1, count: 4 * players + 4 }
      black: { value: 3, count: players }

# What set-up takes from them.
steps:
  purse:
    role: each player
    take: { white: purse }
  rockPool:
    take: { white: pool, black: 1 }
