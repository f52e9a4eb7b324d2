# Lights. The words are in the files beside this one, and the numbers in rules.yaml and results.yaml.
# In any text: **bold**, *italic*, :symbol:, and {name} for a number from rules.yaml or a page of the kit.
format: 1
title: Lights
subtitle: An almanac of Personas, Moves and Challenges
language: en
players: 2-6 # Personas; the Director is one more
untranslated: [field, colour]

tables:
  results.base:
    cells: number
    keys:
      - [white, grey, black]
      - [miss, 1, 2, 3, 4, 5, 6, achieve]
      - [power, risk, fortune]

# What --handouts puts in each player's own file. Nothing on these sheets is secret.
handouts:
  each player: { holds: ["sheets/persona{n}"] }
  director: { holds: [sheets/tracker] }

parts:
  cover:
    title: Title page
  rulings:
    title: Rulings
    about: how we read the notes
  sheets:
    title: Sheets
    about: a Persona each, and the Director’s tracker
  reference:
    title: Reference
    about: the Move, the results, the Challenge
  cards:
    title: Trait cards
    about: to fill in with pencil and use again
    stock: card
  tokens:
    title: Counters
    about: Fortune, Opportunity and Danger
    stock: card
