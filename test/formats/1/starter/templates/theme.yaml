# Colours and styles for all templates. Put .ttf or .otf files in a fonts/ folder here to use your own fonts.
colors:
  ink: '#22313f'
  sea: '#1d6a86'
  coral: '#b8452f'
  kelp: '#4a6b35'
  sand: '#94691c'

# A style is a set of attributes. Use one with style="NAME"; one that is named for an element applies to all of them.
styles:
  pages:
    { font-size: 12pt, color: ink, accent: sea, padding: 16mm 17mm 20mm, gap: 7mm, min-width: 200mm, min-height: 270mm }
  card: { font-size: 11pt, min-size: 7pt, color: ink }
  list: { gap: 1.5mm, marker-style: label }
  tr: { align: baseline }
  field: { rule: 0.5pt ink 50%, line-gap: 13.5mm }

  display: { font-family: Playfair Display, font-weight: 700, color: accent, lines: 1, fit: shrink }
  label: { font-variant: small-caps, font-weight: 600, letter-spacing: 0.04em, color: accent }
  note: { font-style: italic, color: ink 80% }
