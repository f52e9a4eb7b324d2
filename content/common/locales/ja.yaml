# Model-translated and unreviewed.
ja:

  common:
    calibration:
      #. where: kitpress's own small print
      #. source: Line up the backs
      title: "表裏の位置合わせ"
      steps:
        #. where: kitpress's own small print
        #. source: Print both sides at actual size (100%).
        print: "実際のサイズ（100％）で両面印刷する。"
        #. where: kitpress's own small print
        #. source: Hold the sheet to a light, with this side towards you.
        hold: "この面を手前にして、用紙を光にかざす。"
        #. where: kitpress's own small print
        #. source: On each scale, read the number where the line from the other side crosses it.
        read: "それぞれの目盛りで、裏面の線が交わる位置の数値を読む。"
        #. where: kitpress's own small print
        #. source: Add the two numbers to your commands, with their signs.
        type: "2つの数値を、符号をつけたままコマンドに加える。"
      flips:
        #. where: kitpress's own small print
        #. source: Flip on the long edge.
        long-edge: "長辺とじで印刷する。"
        #. where: kitpress's own small print
        #. source: Flip on the short edge.
        short-edge: "短辺とじで印刷する。"
      #. where: kitpress's own small print
      #. source: For example
      example: "例"
      #. where: kitpress's own small print
      #. source: Read from the other side.
      front: "反対の面から読む。"
      #. where: kitpress's own small print
      #. source: If this ruler is not true, turn off “Fit to page”.
      size: "この目盛りが実寸と合わなければ、「用紙に合わせる」をオフにする。"
      #. where: kitpress's own small print
      #. source: mm
      millimetres: "mm"
      #. where: kitpress's own small print
      #. source: in
      inches: "インチ"
    credits:
      #. where: Cover
      #. source: Icons by the artists of game-icons.net, CC BY 3.0.
      icons: "アイコン：game-icons.netのアーティスト（CC BY 3.0）。"
    map:
      #. where: kitpress's own small print
      #. source: Map
      title: "地図"
      #. where: Map
      #. source: N
      north: "北"
      #. where: kitpress's own small print
      #. source: Markers
      markers: "目印"
      #. where: kitpress's own small print
      #. source: Seed {seed}
      seed: "シード値：{seed}"
      #. where: kitpress's own small print
      #. source: Hexes of {cell} mm
      hex: "{cell}mmヘクス"
      #. where: kitpress's own small print
      #. source: Squares of {cell} mm
      square: "{cell}mm方眼"
    sheet:
      #. where: Cover; Set-up; Power sheets › The Shadow: character; and more
      #. source: {players, plural, one {# player} other {# players}}
      players: "{players}人用"
      #. where: kitpress's own small print
      #. source: page {page}
      page: "{page}ページ"
      #. where: kitpress's own small print
      #. source: Fold on the dashed line with the print outside, glue, then cut.
      fold: "印刷面を外側にして破線で折り、貼り合わせてから切る。"
      #. source: Cut along the long line first.
      strip: "最初に長い線で切り離す。"
      #. source: Cut out, then fold on the dashed lines.
      crease: "切り抜いてから、破線で折る。"
      #. source: {count, plural, one {# card} other {# cards}}
      cards: "カード{count}枚"
      #. where: kitpress's own small print
      #. source: row {row}, column {column}
      tile: "{row}行{column}列"
      #. where: kitpress's own small print
      #. source: Cut on the dashed lines, lay each sheet over the last so that the marks meet, and glue.
      join: "破線で切り、印が合うように前の用紙に重ねて貼る。"
