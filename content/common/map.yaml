# The words of "kitpress map".
title: Map
# The letter on the compass.
north: N
markers: Markers
seed: "Seed {seed}"
hex: "Hexes of {cell} mm"
square: "Squares of {cell} mm"
