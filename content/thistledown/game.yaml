# Thistledown Post: an example, made to show what templates can draw. It has not been playtested.
format: 1
title: Thistledown Post
subtitle: Deliver the mail in a balloon that you cannot steer
language: en
players: 2-4
untranslated: [at, type, heading, land, town]

parts:
  rulebook: { title: Rulebook }
  cards: { title: Cards, stock: card }
  board: { title: Board, stock: card }
  pieces: { title: Pieces, about: "balloons, ballast and dividers", stock: card }
  box: { title: Box, stock: card }
