byline: A role-playing game by {author}
edition: "Play kit for {players, plural, one {# player} other {# players}}"
filled: Some answers are written in. Set-up settles whatever is still blank.
readAloud: Begin with the page to read aloud, page {page}.

contents:
  title: In this kit

printing:
  title: Print and cut
  size: Print on {paper} at **actual size** (100%), not “fit to page”.
  sides:
    long-edge: Print **two-sided**, flipped on the **long edge**. The blank pages are meant to be there.
    short-edge: Print **two-sided**, flipped on the **short edge**. The blank pages are meant to be there.
    single: Print on **one side**. Fold each token sheet on its dashed line, print outside, and glue it shut.
    fold: Print on **one side**. Fold each token sheet on its dashed line, print outside, and glue it shut.
  cardStock: "Pages **{first}–{last}** go on **card stock**: {sheets, plural, one {# sheet} other {# sheets}}."
  paper: "The rest is plain paper: {sheets, plural, one {# sheet} other {# sheets}}."
  cut: Cut the cards and tokens from the front, through the small crosses.

bring:
  title: Bring as well
  text: The rule book, pencils and an eraser, scissors, and four or five hours. Colours for the map, if you like.
  glue: Glue, for the token sheets.

ruler:
  note: If a real ruler disagrees with this one, the printer has scaled the pages.
  millimetres: mm
  inches: in

credits: >-
  *Heart of the Rose* is by {author}, © 2013 Black & Green Games. This unofficial aid to the playtest of July 2013
  retells its rules in our own words, and does not replace them.
type: Made with kitpress. Fonts from EB Garamond and Noto, SIL OFL.
