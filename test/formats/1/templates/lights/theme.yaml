# An engraver's almanac in two inks: Prussian blue for the plate, vermilion for the red letters.
colors:
  plate: "#14365c"
  vermilion: "#c23b16"
  quiet: "#4d5560"
  pencil: "#8793a3"

styles:
  almanac: { font-family: STIX Two Text, font-size: 10.5pt, line-height: 13pt, min-size: 8.5pt, accent: plate }
  # min-width and min-height: on paper smaller than this, pages are reduced to fit.
  pages: { style: almanac, padding: 14.5mm 14.5mm 18.5mm, gap: 4mm, min-width: 200mm, min-height: 270mm }
  card: { style: almanac, min-size: 6pt }

  display: { font-family: Playfair Display, numerals: lining }
  oneLine: { lines: 1, fit: shrink, min-size: 6pt }
  title: { style: display oneLine, font-weight: 900, font-size: 25pt, line-height: 1.15, text-transform: uppercase, letter-spacing: 0.1em, color: plate, role: h1 }
  tagline: { style: display, font-style: italic, font-size: 12pt, line-height: 15pt, color: vermilion }
  heading: { style: display oneLine, font-weight: 700, font-size: 10pt, line-height: 13pt, text-transform: uppercase, letter-spacing: 0.14em, color: plate, role: h2 }
  label: { font-variant: small-caps, letter-spacing: 0.03em, color: plate }
  name: { style: display, font-weight: 700, color: plate }
  redLetter: { style: display, font-weight: 900, color: vermilion, text-align: center }
  note: { font-size: 9pt, line-height: 11pt, font-style: italic, color: quiet }
  foot: { style: label, font-size: 9pt, line-height: 11pt, letter-spacing: 0.08em }

  list: { gap: 3pt, marker-style: redLetter }
  tr: { border-bottom: 0.35pt pencil, align: center }
  th: { style: label, font-weight: 400, font-size: 9.5pt, line-height: 11pt }
  head: { border-bottom: 0.7pt plate }
  line: { padding: 1mm 2mm }
  plate: { border: 0.9pt plate }
  cell: { justify: center, padding: 0 0 0.5mm, border-left: 0.35pt pencil, border-right: 0.35pt pencil }

  field: { rule: 0.7pt dotted quiet, font-size: 11pt, min-size: 7pt, font-style: italic, color: black }
  figure: { rule: none, line-gap: 6mm, font-size: 13pt, font-style: normal, font-weight: 700, text-align: center, direction: ltr }
  tick: { color: plate }

  emblem: { width: 20mm, height: 20mm }
  layer: { position: absolute, width: 20mm, view-box: 100 100 }
