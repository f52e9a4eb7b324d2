# What the game is called, who can play it, and what its kit holds.
# Every other .yaml file in this folder is data for the templates: deck.yaml is {{deck}}.
format: 1
title: Low Tide
subtitle: Comb the beach, and run before the sea comes back
language: en
players: 2-4

# Each part is drawn by the template of its name: sheet.hbs, cards.hbs, tokens.hbs.
parts:
  sheet:
    title: Rules and scores
  cards:
    title: Beach cards
    stock: card
  tokens:
    title: Pearls
    stock: card
