colors:
  red: '#c4202c'
  ink: '#17171f'
  blue: '#22477e'
  gold: '#e8b63e'
  skin: '#fbe9d4'
styles:
  suit: { width: 20mm, height: 20mm, view-box: 20 20 }
  all-over: { position: absolute, top: 0, right: 0, bottom: 0, left: 0 }
  figure: { position: absolute, top: 0, width: 40mm, height: 35mm, view-box: 40 35, stroke: 0.45pt ink }
