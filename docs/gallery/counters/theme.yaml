colors:
  north: '#8fa9bd'
  south: '#c9ab6c'
styles:
  mark: { position: absolute, width: 8.4mm, height: 5.2mm, view-box: 42 26, stroke: 0.7pt black }
