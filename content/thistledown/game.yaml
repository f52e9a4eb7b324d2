# Thistledown Post: an example, made to show what templates can draw. It has not been playtested.
format: 1
title: Thistledown Post
subtitle: Deliver the mail in a balloon that you cannot steer
language: en
players: 2-4
untranslated: [at, type, heading]

parts:
  cards: { title: Cards, stock: card }
