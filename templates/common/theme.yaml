# The look of deck.hbs, the default card. Sizes are in the template, since they follow the size of the card.
colors:
  ink: "#1c1917"
  quiet: "#4a4540"
  back: "#2f4858"
  # One for each type of card, in the order in which the types first appear. All are dark enough to print as text.
  type-0: "#8a2d35"
  type-1: "#27507f"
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
  title: { font-weight: 600, font-variant: small-caps, letter-spacing: 0.02em, line-height: 1.02, text-wrap: balance }
  cost: { background: accent, color: white, font-weight: 700, numerals: lining, line-height: 1, justify: center }
  label: { color: accent, font-weight: 600, font-variant: small-caps, letter-spacing: 0.04em }
  body: { line-height: 1.14, text-wrap: pretty }
  quote: { color: quiet, font-style: italic, line-height: 1.1, text-wrap: balance }
  stat: { font-weight: 600, numerals: lining, line-height: 1 }
