# The benchmark's pages of text. Each run replaces sheets.yaml with 16 new ones.
format: 1
title: Sheets
players: 1
parts:
  sheets: { title: Sheets }
