# Heart of the Rose. The words are in the files beside this one, and the numbers in tokens.yaml.
# In any text: **bold**, *italic*, :icon:, and {name} for a number from tokens.yaml or a page of the kit.
# "when:" prints an entry only for some tables: "when: hidden" means "when the Hidden is played".
format: 1
title: Heart of the Rose
subtitle: A fairy tale of magic and intrigue
author: Emily Care Boss
language: en
players: 3-5
rules: tokens.yaml
mirror: The Realm # the title of the map's second page
untranslated: # names for the templates, and not words
  - cards.starting.*.type
  - cards.starting.*.power
  - cards.starting.*.step
  - reference.afterTest.rows.*.power

# kitpress build --with lean
options:
  lean:
    title: Lean kit
    about: one two-sided sheet for each Power, and smaller cards and tokens

# What --handouts puts in each Power's own file. A filled secret is printed nowhere else.
handouts:
  shadow:
    holds: [sheets/shadow]
    secrets: [shadow.need, shadow.ownNeed, shadow.needShows, shadow.mercyActive, shadow.tokens]
  rose: { holds: [sheets/rose], secrets: [rose.tokens, rose.corruption] }
  thorn: { holds: [sheets/thorn], secrets: [thorn.tokens, thorn.corruption] }
  hidden: { holds: [sheets/hidden], secrets: [hidden.tokens, hidden.corruption] }
  shorn: { holds: [sheets/shorn], secrets: [shorn.tokens, shorn.corruption] }

# What must hold in a file for --fill.
constraints:
  - given: { need: shadow.need }
    field: shadow.mercyActive
    formula: need == 'love' or need == 'loss' or need == 'fear'
    message: Mercy is active if the Need is selfless, and only then
    hint: leave mercyActive out, and it follows the Need

parts:
  cover:
    title: Cover
  # The map and the mat are printed on the backs of pages that are done with by the time they are needed.
  map:
    title: Map
    about: the land, for everyone to draw on
  setup:
    title: Set-up
    about: the Powers, the steps, the deal
  mat:
    when: not lean # the lean kit has it below the map
    title: Table mat
    about: supply, discards and the Scene
  sheets:
    title: Power sheets
    about: a character sheet and a play sheet each
  reference:
    title: Reference
    about: the rules of play, the endings, the Epilogues
  cards:
    title: Cards
    about: Elements and Name Cards
    stock: card
  tokens:
    title: Tokens
    about: the whole deck, with backs
    stock: card
