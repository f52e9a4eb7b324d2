# A railway poster's flat colours, on night blue and cream.
colors:
  night: "#182a4a"
  cream: "#fbf3df"
  gold: "#eab54e"
  post: "#bf3a2b"
  sea: "#17648a"
  quiet: "#5c5648"
  # The frames of the cards, by their type.
  wind: "#1b3f66"
  luck: "#5a2a52"
  # The board's hexes, by their land.
  land-field: "#e3d584"
  land-wood: "#93bb78"
  land-hill: "#bcd088"
  land-sea: "#7fc0d4"
  land-peak: "#4d5878"
  land-town: "#fbf3df"
  land-office: "#bf3a2b"

styles:
  body: { font-family: Source Sans 3, color: night }
  card: { style: body }
  back: { style: body }
  display: { font-family: Playfair Display, font-weight: 900, numerals: lining, line-height: 1.1, text-align: center }
  title: { style: display, font-size: 14pt, lines: 1, fit: shrink, role: h2 }
  label: { font-size: 7pt, font-weight: 700, letter-spacing: 0.16em, text-transform: uppercase, text-align: center, lines: 1, fit: shrink, min-size: 4pt, keywords: false }
  rule-text: { font-size: 9.5pt, line-height: 1.18, text-wrap: pretty }
  flavour: { font-family: EB Garamond, font-style: italic, font-size: 9.5pt, line-height: 1.05, color: quiet, text-wrap: balance }

  # A scene is 60 by 54 mm, and its layers are drawn in millimetres. Pictures do not change sides with the language.
  scene: { width: 60mm, height: 54mm, overflow: hidden, direction: ltr }
  layer: { position: absolute, width: 60mm, height: 54mm, view-box: 60 54 }
  all-over: { position: absolute, top: 0, right: 0, bottom: 0, left: 0 }
  tile: { position: absolute, width: 20mm, height: 20mm, view-box: 20 20 }
  poster: { position: absolute, width: 70mm, height: 99mm, view-box: 70 99 }
  dawn: { background: "linear-gradient(#101c40, #2a6a96 42%, #f0b27a 72%, #ffd98a 85%, night 93%)" }
  balloon: { position: absolute, width: 40mm, height: 56mm, view-box: 40 56 }

  md-h2: { style: display, font-variant: normal, font-size: 22pt, letter-spacing: 0, text-align: start, color: night, border-bottom: 1pt gold, break-before: page }
  md-h3: { style: display, font-variant: normal, font-size: 13pt, text-align: start, color: post }
  md-marker: { font-family: Playfair Display, font-weight: 900, numerals: lining, color: post }
  md-stripe: { background: cream }
  md-figure: { gap: 4mm }
  md-quote: { background: cream }
