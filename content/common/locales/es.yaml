# Model-translated and unreviewed.
es:

  common:
    calibration:
      #. where: kitpress's own small print
      #. source: Line up the backs
      title: "Alinea los dorsos"
      steps:
        #. where: kitpress's own small print
        #. source: Print both sides at actual size (100%).
        print: "Imprime ambas caras a tamaño real (100 %)."
        #. where: kitpress's own small print
        #. source: Hold the sheet to a light, with this side towards you.
        hold: "Pon la hoja a contraluz, con esta cara hacia ti."
        #. where: kitpress's own small print
        #. source: On each scale, read the number where the line from the other side crosses it.
        read: "En cada escala, lee el número por el que cruza la línea de la otra cara."
        #. where: kitpress's own small print
        #. source: Add the two numbers to your commands, with their signs.
        type: "Añade los dos números a tus comandos, con su signo."
      flips:
        #. where: kitpress's own small print
        #. source: Flip on the long edge.
        long-edge: "Voltea por el borde largo."
        #. where: kitpress's own small print
        #. source: Flip on the short edge.
        short-edge: "Voltea por el borde corto."
      #. where: kitpress's own small print
      #. source: For example
      example: "Por ejemplo"
      #. where: kitpress's own small print
      #. source: Read from the other side.
      front: "Lee desde la otra cara."
      #. where: kitpress's own small print
      #. source: If this ruler is not true, turn off “Fit to page”.
      size: "Si esta regla no es exacta, desactiva «Ajustar a la página»."
      #. where: kitpress's own small print
      #. source: mm
      millimetres: "mm"
      #. where: kitpress's own small print
      #. source: in
      inches: "pulg."
    credits:
      #. where: Cover
      #. source: Icons by the artists of game-icons.net, CC BY 3.0.
      icons: "Iconos de los artistas de game-icons.net, CC BY 3.0."
    map:
      #. where: kitpress's own small print
      #. source: Map
      title: "Mapa"
      #. where: Map
      #. source: N
      north: "N"
      #. where: kitpress's own small print
      #. source: Markers
      markers: "Marcadores"
      #. where: kitpress's own small print
      #. source: Seed {seed}
      seed: "Semilla {seed}"
      #. where: kitpress's own small print
      #. source: Hexes of {cell} mm
      hex: "Hexágonos de {cell} mm"
      #. where: kitpress's own small print
      #. source: Squares of {cell} mm
      square: "Casillas de {cell} mm"
    sheet:
      #. where: Cover; Set-up; Power sheets › The Shadow: character; and more
      #. source: {players, plural, one {# player} other {# players}}
      players: "{players, plural, one {# jugador} other {# jugadores}}"
      #. where: kitpress's own small print
      #. source: page {page}
      page: "página {page}"
      #. where: kitpress's own small print
      #. source: Fold on the dashed line with the print outside, glue, then cut.
      fold: "Dobla por la línea discontinua con lo impreso hacia fuera, pega y recorta."
      #. source: Cut along the long line first.
      strip: "Corta primero por la línea larga."
      #. source: Cut out, then fold on the dashed lines.
      crease: "Recorta y dobla por las líneas discontinuas."
      #. source: {count, plural, one {# card} other {# cards}}
      cards: "{count, plural, one {# carta} other {# cartas}}"
      #. where: kitpress's own small print
      #. source: row {row}, column {column}
      tile: "fila {row}, columna {column}"
      #. where: kitpress's own small print
      #. source: Cut on the dashed lines, lay each sheet over the last so that the marks meet, and glue.
      join: "Corta por las líneas discontinuas, pon cada hoja sobre la anterior haciendo coincidir las marcas y pega."
