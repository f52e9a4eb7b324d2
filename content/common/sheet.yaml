# The small print that kitpress puts on sheets of pieces, in any game.
players: "{players, plural, one {# player} other {# players}}"
page: "page {page}"
fold: Fold on the dashed line with the print outside, glue, then cut.
# On a sheet that two sizes of piece share.
strip: Cut along the long line first.
# On a sheet with a box, a standee or another piece that is folded.
crease: Cut out, then fold on the dashed lines.
# On the box of a deck.
cards: "{count, plural, one {# card} other {# cards}}"
# On a page that is spread over several sheets.
tile: "row {row}, column {column}"
join: Cut on the dashed lines, lay each sheet over the last so that the marks meet, and glue.
