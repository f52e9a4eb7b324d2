# Model-translated and unreviewed.
fr:

  common:
    calibration:
      #. source: Line up the backs
      title: "Aligner les dos"
      steps:
        #. source: Print both sides at actual size (100%).
        print: "Imprimez les deux faces en taille réelle (100\_%)."
        #. source: Hold the sheet to a light, with this side towards you.
        hold: "Tenez la feuille à la lumière, cette face vers vous."
        #. source: On each scale, read the number where the line from the other side crosses it.
        read: "Sur chaque échelle, lisez le nombre que coupe la ligne de l’autre face."
        #. source: Add the two numbers to your commands, with their signs.
        type: "Ajoutez les deux nombres à vos commandes, avec leur signe."
      flips:
        #. source: Flip on the long edge.
        long-edge: "Retournez sur le bord long."
        #. source: Flip on the short edge.
        short-edge: "Retournez sur le bord court."
      #. source: For example
      example: "Par exemple"
      #. source: Read from the other side.
      front: "À lire depuis l’autre face."
      #. source: If this ruler is not true, turn off “Fit to page”.
      size: "Si cette règle est fausse, désactivez «\_Ajuster à la page\_»."
      #. source: mm
      millimetres: "mm"
      #. source: in
      inches: "po"
    credits:
      #. source: Icons by the artists of game-icons.net, CC BY 3.0.
      icons: "Icônes des artistes de game-icons.net, CC BY 3.0."
    map:
      #. source: Map
      title: "Carte"
      #. source: N
      north: "N"
      #. source: Markers
      markers: "Marqueurs"
      #. source: Seed {seed}
      seed: "Graine {seed}"
      #. source: Hexes of {cell} mm
      hex: "Hexagones de {cell} mm"
      #. source: Squares of {cell} mm
      square: "Carrés de {cell} mm"
    sheet:
      #. source: {players, plural, one {# player} other {# players}}
      players: "{players, plural, one {# joueur} other {# joueurs}}"
      #. source: page {page}
      page: "page {page}"
      #. source: Fold on the dashed line with the print outside, glue, then cut.
      fold: "Pliez sur les tirets, l’imprimé dehors, collez, puis découpez."
      #. source: Cut along the long line first.
      strip: "Coupez d’abord sur la longue ligne."
      #. source: Cut out, then fold on the dashed lines.
      crease: "Découpez, puis pliez sur les tirets."
      #. source: {count, plural, one {# card} other {# cards}}
      cards: "{count, plural, one {# carte} other {# cartes}}"
      #. source: row {row}, column {column}
      tile: "rang {row}, colonne {column}"
      #. source: Cut on the dashed lines, lay each sheet over the last so that the marks meet, and glue.
      join: "Coupez sur les tirets, posez chaque feuille sur la précédente en alignant les repères, et collez."
