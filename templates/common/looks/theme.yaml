# The colours and styles of the looks. Sizes are in the templates, since they follow the size of the card.
colors:
  ink: "#1c1917"
  quiet: "#4a4540"
  paper: "#fffdf8"
  back: "#2f4858"
  # One for each type of card, in the order in which the types first appear. All are dark enough to print as text.
  type-0: "#27507f"
  type-1: "#8a2d35"
  type-2: "#35663a"
  type-3: "#8a5a10"
  type-4: "#5f3f86"
  type-5: "#17666b"
  type-6: "#a0421a"
  type-7: "#47505c"
  type-8: "#8a2f6b"
  type-9: "#5e6418"
  type-10: "#37408f"
  type-11: "#684634"

styles:
  card: { font-family: Source Sans 3, color: ink, numerals: lining }
  back: { font-family: Source Sans 3, numerals: lining }
  layer: { position: absolute, top: 0, right: 0, bottom: 0, left: 0 }
  frame: { background: "linear-gradient(accent, color-mix(in srgb, accent 72%, black))" }
  title: { role: h2, font-family: Roboto Condensed, font-weight: 700, line-height: 1.02, text-wrap: balance }
  cost: { background: paper, color: ink, font-family: Roboto Condensed, font-weight: 700, line-height: 1, justify: center, text-align: center, lines: 1, border-radius: 20mm }
  kind: { font-family: Roboto Condensed, font-weight: 700, letter-spacing: 0.02em, line-height: 1.05 }
  # Dark enough to read, however light the card's own colour is.
  label: { color: "color-mix(in srgb, accent 60%, black)", font-weight: 700 }
  body: { line-height: 1.14, text-wrap: pretty }
  quote: { color: quiet, font-family: EB Garamond, font-style: italic, line-height: 1.08, text-wrap: balance }
  figure: { font-family: Roboto Condensed, font-weight: 700, line-height: 1 }
