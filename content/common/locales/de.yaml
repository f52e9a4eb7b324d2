# Model-translated and unreviewed.
de:

  common:
    calibration:
      #. where: kitpress's own small print
      #. source: Line up the backs
      title: "Rückseiten ausrichten"
      steps:
        #. where: kitpress's own small print
        #. source: Print both sides at actual size (100%).
        print: "Drucke beide Seiten in Originalgröße (100 %)."
        #. where: kitpress's own small print
        #. source: Hold the sheet to a light, with this side towards you.
        hold: "Halte das Blatt gegen das Licht, mit dieser Seite zu dir."
        #. where: kitpress's own small print
        #. source: On each scale, read the number where the line from the other side crosses it.
        read: "Lies auf jeder Skala ab, wo die Linie der anderen Seite sie kreuzt."
        #. where: kitpress's own small print
        #. source: Add the two numbers to your commands, with their signs.
        type: "Ergänze deine Befehle um die beiden Zahlen, mit Vorzeichen."
      flips:
        #. where: kitpress's own small print
        #. source: Flip on the long edge.
        long-edge: "Über die lange Kante wenden."
        #. where: kitpress's own small print
        #. source: Flip on the short edge.
        short-edge: "Über die kurze Kante wenden."
      #. where: kitpress's own small print
      #. source: For example
      example: "Zum Beispiel"
      #. where: kitpress's own small print
      #. source: Read from the other side.
      front: "Von der anderen Seite ablesen."
      #. where: kitpress's own small print
      #. source: If this ruler is not true, turn off “Fit to page”.
      size: "Stimmt dieses Lineal nicht, schalte „An Seite anpassen“ aus."
      #. where: kitpress's own small print
      #. source: mm
      millimetres: "mm"
      #. where: kitpress's own small print
      #. source: in
      inches: "Zoll"
    credits:
      #. where: Cover
      #. source: Icons by the artists of game-icons.net, CC BY 3.0.
      icons: "Symbole von den Kunstschaffenden auf game-icons.net, CC BY 3.0."
    map:
      #. where: kitpress's own small print
      #. source: Map
      title: "Landkarte"
      #. where: Map
      #. source: N
      north: "N"
      #. where: kitpress's own small print
      #. source: Markers
      markers: "Markierungen"
      #. where: kitpress's own small print
      #. source: Seed {seed}
      seed: "Startwert {seed}"
      #. where: kitpress's own small print
      #. source: Hexes of {cell} mm
      hex: "Sechsecke zu {cell} mm"
      #. where: kitpress's own small print
      #. source: Squares of {cell} mm
      square: "Quadrate zu {cell} mm"
    sheet:
      #. where: Cover; Set-up; Power sheets › The Shadow: character; and more
      #. source: {players, plural, one {# player} other {# players}}
      players: "{players, plural, one {# Person} other {# Personen}}"
      #. where: kitpress's own small print
      #. source: page {page}
      page: "Seite {page}"
      #. where: kitpress's own small print
      #. source: Fold on the dashed line with the print outside, glue, then cut.
      fold: "An der Strichlinie mit dem Druck nach außen falten, kleben, dann schneiden."
      #. source: Cut along the long line first.
      strip: "Zuerst entlang der langen Linie schneiden."
      #. source: Cut out, then fold on the dashed lines.
      crease: "Ausschneiden, dann an den Strichlinien falten."
      #. source: {count, plural, one {# card} other {# cards}}
      cards: "{count, plural, one {# Karte} other {# Karten}}"
      #. where: kitpress's own small print
      #. source: row {row}, column {column}
      tile: "Reihe {row}, Spalte {column}"
      #. where: kitpress's own small print
      #. source: Cut on the dashed lines, lay each sheet over the last so that the marks meet, and glue.
      join: "An den Strichlinien schneiden, jedes Blatt so auf das vorige legen, dass sich die Marken decken, und kleben."
