keywords:
  soaring: soaring
  warded: warded
  swift: swift
symbols:
  '{#}': { background: '#d5cdc2' }
  '{T}': { icon: clockwise-rotation, background: '#d5cdc2' }
  '{F}': { icon: flame, background: '#f4a373' }
  '{W}': { icon: water-drop, background: '#9fd2f0' }
  '{L}': { icon: oak-leaf, background: '#a8d69a' }
