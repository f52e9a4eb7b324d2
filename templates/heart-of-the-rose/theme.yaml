# A fairy tale in woodcut: black ink, and one muted accent for each Power.
colors:
  madder: "#962d43"
  dusk: "#423a6b"
  moss: "#47612f"
  deep: "#24606d"
  ochre: "#86561b"
  quiet: "#555555"
  pencil: "#8c8c8c"

styles:
  book: { font-size: 11pt, line-height: 13.5pt, min-size: 8.5pt, numerals: oldstyle, accent: madder, text-wrap: pretty }
  large: { font-size: 12pt, line-height: 15pt }
  # min-width and min-height: on paper smaller than this, pages are reduced to fit.
  pages: { style: book, padding: 14mm 15mm 19mm, gap: 13.5pt, hyphens: auto, min-width: 200mm, min-height: 270mm }
  strong: { font-weight: 600 }
  # An old-style 1 looks like the token I.
  amount: { numerals: lining }
  centred: { text-align: center, text-wrap: balance, hyphens: none }
  caps: { font-variant: small-caps, letter-spacing: 0.04em }
  label: { style: caps, font-weight: 600, color: accent }
  note: { font-size: 9.5pt, line-height: 11.5pt, font-style: italic, color: quiet, hyphens: none }

  title: { style: caps, font-size: 30pt, min-size: 16pt, line-height: 1.05, lines: 1, fit: shrink, role: h1 }
  tagline: { font-size: 12.5pt, line-height: 15pt, font-style: italic, color: quiet, hyphens: none }
  heading: { style: label, font-size: 14pt, line-height: 17pt, hyphens: none, role: h2, keep-with-next: true }
  subheading: { style: label, font-size: 12pt, hyphens: none, role: h3, keep-with-next: true }
  foot: { style: caps, font-size: 9pt, line-height: 11pt, color: quiet, hyphens: none, numerals: lining }

  panel: { border: 0.6pt accent, border-radius: 1.5mm, padding: 2.5mm 3mm }
  zone: { border: 1.2pt dotted accent, border-radius: 2.5mm, padding: 2.5mm 3.5mm }

  columns: { gap: 8mm, row-gap: 15pt }
  list: { gap: 3pt, marker-style: marker }
  figures: { numerals: lining, font-variant: normal }
  marker: { color: accent, font-weight: 600, text-align: end, numerals: lining }
  table: { gap: 3.5mm }
  tr: { padding: 1.3mm 0, border-bottom: 0.4pt pencil, align: baseline }
  head: { padding: 0 0 0.8mm, border-bottom: 0.8pt accent, align: end, keep-with-next: true }
  th: { style: label, font-size: 10pt, hyphens: none }
  field: { rule: 0.45pt pencil, font-style: italic, font-size: 12pt, min-size: 7pt, color: black, hyphens: none }
  ornament: { color: accent, size: 6.5mm }

  card: { style: book, font-size: 10pt, line-height: 11.5pt, min-size: 7pt }
  lean-card: { padding: 3.5mm 4mm 3.2mm, fit: shrink, justify: space-between }
  lean-frame: { position: absolute, top: 1.8mm, bottom: 1.8mm, left: 1.8mm, right: 1.8mm, border: 1pt accent, border-radius: 2mm }
  token: { justify: center, align: center }
