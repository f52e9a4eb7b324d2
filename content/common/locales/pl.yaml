# Model-translated and unreviewed.
pl:

  common:
    calibration:
      #. source: Line up the backs
      title: "Wyrównanie rewersów"
      steps:
        #. source: Print both sides at actual size (100%).
        print: "Wydrukuj obie strony w rzeczywistym rozmiarze (100%)."
        #. source: Hold the sheet to a light, with this side towards you.
        hold: "Spójrz na kartkę pod światło, tą stroną do siebie."
        #. source: On each scale, read the number where the line from the other side crosses it.
        read: "Na każdej podziałce odczytaj liczbę, którą przecina linia z drugiej strony."
        #. source: Add the two numbers to your commands, with their signs.
        type: "Dodaj obie liczby, razem ze znakami, do swoich poleceń."
      flips:
        #. source: Flip on the long edge.
        long-edge: "Obrót wzdłuż dłuższej krawędzi."
        #. source: Flip on the short edge.
        short-edge: "Obrót wzdłuż krótszej krawędzi."
      #. source: For example
      example: "Na przykład"
      #. source: Read from the other side.
      front: "Odczytaj z drugiej strony."
      #. source: If this ruler is not true, turn off “Fit to page”.
      size: "Jeśli ta podziałka się nie zgadza, wyłącz „Dopasuj do strony”."
      #. source: mm
      millimetres: "mm"
      #. source: in
      inches: "cale"
    credits:
      #. source: Icons by the artists of game-icons.net, CC BY 3.0.
      icons: "Ikony: artyści z game-icons.net, CC BY 3.0."
    map:
      #. source: Map
      title: "Mapa"
      #. source: N
      north: "N"
      #. source: Markers
      markers: "Znaczniki"
      #. source: Seed {seed}
      seed: "Ziarno {seed}"
      #. source: Hexes of {cell} mm
      hex: "Heksy po {cell} mm"
      #. source: Squares of {cell} mm
      square: "Kwadraty po {cell} mm"
    sheet:
      #. source: {players, plural, one {# player} other {# players}}
      players: "{players, plural, one {# gracz} few {# graczy} many {# graczy} other {# gracza}}"
      #. source: page {page}
      page: "strona {page}"
      #. source: Fold on the dashed line with the print outside, glue, then cut.
      fold: "Złóż na przerywanej linii drukiem na zewnątrz, sklej, potem wytnij."
      #. source: Cut along the long line first.
      strip: "Najpierw przetnij wzdłuż długiej linii."
      #. source: Cut out, then fold on the dashed lines.
      crease: "Wytnij, potem zagnij na przerywanych liniach."
      #. source: {count, plural, one {# card} other {# cards}}
      cards: "{count, plural, one {# karta} few {# karty} many {# kart} other {# karty}}"
      #. source: row {row}, column {column}
      tile: "rząd {row}, kolumna {column}"
      #. source: Cut on the dashed lines, lay each sheet over the last so that the marks meet, and glue.
      join: "Przytnij na przerywanych liniach, nałóż każdy arkusz na poprzedni tak, by znaki się zeszły, i sklej."
