colors:
  fire: '#a8321e'
  fire-light: '#ffd27a'
  water: '#155a8c'
  water-light: '#c4f3f0'
  leaf: '#2c6a3c'
  leaf-light: '#f1f5b0'
  brass: '#d9b96a'
styles:
  layer: { position: absolute, top: 0, left: 0, width: 57mm, height: 60mm, view-box: 57 60 }
  plate:
    background: linear-gradient(accent, color-mix(in srgb, accent 45%, black))
    border: 0.8pt brass
    box-shadow: 0 0.4mm 0.8mm black / 60%
    color: white
  capitals: { font-family: Cinzel, font-weight: bold, lines: 1, fit: shrink }
  # Each land's horizon and foreground.
  fire-far:
    d: M0 40L6 33L10 36L17 27L20 28L27 40L36 35L42 38L50 25L53 26L57 33V60H0Z
  water-far:
    d: M0 39H3L4 28L7 26L9 33L11 39H46L48 31L51 30L53 22L57 20V60H0Z
  leaf-far:
    d: M0 43H8Q10 22 8 0H10.5Q11 24 12 42H44Q46 20 44 0H46Q48 22 47 42H57V60H0Z
  fire-near:
    d: M0 38L3 44L6 42L11 48L22 46L30 49L41 45L46 47L52 39L54 42L57 36V60H0Z
  water-near:
    d: M0 45q5 1 8 -3q-.5 3 3.4 3q5 1 8 -3q-.5 3 3.4 3q5 1 8 -3q-.5 3 3.4 3q5 1 8 -3q-.5 3 3.4 3q5 1 8 -3q-.5 3 3.4 3V60H0Z
  leaf-near:
    d: M0 0H4Q3 12 4 20L13 10L14 11L4 24Q3 42 8 47Q28 43 49 47Q54 40 53 26L45 15L46 14L53 21Q54 10 52 0H57V60H0Z
