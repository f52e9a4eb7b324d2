# The words that kitpress prints by itself, in any game.
sheet:
  players: "{players, plural, one {# player} other {# players}}"
  page: "page {page}"
  fold: Fold on the dashed line with the print outside, glue, then cut.
credits:
  icons: Icons by the artists of game-icons.net, CC BY 3.0.
