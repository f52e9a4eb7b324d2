# The sheet that "kitpress calibrate" prints. Leave --offset, X and Y as they are.
title: Line up the backs
steps:
  print: Print both sides at actual size (100%).
  hold: Hold the sheet to a light, with this side towards you.
  read: On each scale, read the number where the line from the other side crosses it.
  type: Add the two numbers to your commands, with their signs.
flips:
  long-edge: Flip on the long edge.
  short-edge: Flip on the short edge.
example: For example
front: Read from the other side.
size: If this ruler is not true, turn off “Fit to page”.
millimetres: mm
inches: in
