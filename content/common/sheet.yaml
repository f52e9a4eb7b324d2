# The small print that kitpress puts on sheets of pieces, in any game.
players: "{players, plural, one {# player} other {# players}}"
page: "page {page}"
fold: Fold on the dashed line with the print outside, glue, then cut.
