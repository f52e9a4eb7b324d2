# The look of deck.hbs, the default card. Sizes are in the template, since they follow the size of the card.
colors:
  ink: "#1c1917"
  quiet: "#4a4540"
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
  band: { background: accent 11% }
  rule: { height: 0.9pt, background: accent }
  hairline: { grow: 1, height: 0.5pt, background: accent }
  lozenge: { width: 1.4mm, view-box: 2 2, d: M1 0L2 1L1 2L0 1Z, fill: accent }
  layer: { position: absolute, top: 0, right: 0, bottom: 0, left: 0 }
  title: { role: h2, numerals: lining, font-weight: 600, font-variant: small-caps, letter-spacing: 0.02em, line-height: 1.02, text-wrap: balance }
  cost: { background: accent, color: white, font-weight: 700, numerals: lining, line-height: 1, justify: center, lines: 1, border-radius: 20mm }
  label: { color: accent, font-weight: 600, font-variant: small-caps, letter-spacing: 0.04em }
  # Among small capitals, 1 and 0 look like I and O.
  with-digits: { font-variant: normal, letter-spacing: 0 }
  body: { line-height: 1.14, text-wrap: pretty }
  quote: { color: quiet, font-style: italic, line-height: 1.1, text-wrap: balance }
  caption: { color: accent, font-weight: 600, line-height: 1 }
  figure: { font-weight: 600, numerals: lining, line-height: 1 }
