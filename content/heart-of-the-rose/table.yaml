# The map sheet and the table mat.
map:
  name: The land of
  key: Key

mat:
  scene:
    title: The Scene
    note: The Name Cards of those who are present. Lay their Elements beside the mat.
    beside: The rest of the Scene’s cards go beside this sheet. # in the lean kit
  focus: In focus
  supply:
    title: Supply
    note: "Numbered tokens, shuffled and face down. Draw each :random: from here."
  discards:
    title: Discards
    note: Make change from here. When the supply runs out, shuffle the numbered ones back.
