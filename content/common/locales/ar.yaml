# Model-translated and unreviewed.
ar:
  common:
    calibration:
      #. where: kitpress's own small print
      #. source: Line up the backs
      title: "محاذاة الوجه والظهر"
      steps:
        #. where: kitpress's own small print
        #. source: Print both sides at actual size (100%).
        print: "اطبع الوجهين بالحجم الفعلي (100%)."
        #. where: kitpress's own small print
        #. source: Hold the sheet to a light, with this side towards you.
        hold: "ارفع الورقة أمام الضوء، وهذا الوجه نحوك."
        #. where: kitpress's own small print
        #. source: On each scale, read the number where the line from the other side crosses it.
        read: "اقرأ على كل تدريج الرقم الذي يقطعه عنده خط الوجه الآخر."
        #. where: kitpress's own small print
        #. source: Add the two numbers to your commands, with their signs.
        type: "أضف الرقمين إلى أوامرك، مع إشارتيهما."
      flips:
        #. where: kitpress's own small print
        #. source: Flip on the long edge.
        long-edge: "اقلب على الحافة الطويلة."
        #. where: kitpress's own small print
        #. source: Flip on the short edge.
        short-edge: "اقلب على الحافة القصيرة."
      #. where: kitpress's own small print
      #. source: For example
      example: "مثال"
      #. where: kitpress's own small print
      #. source: Read from the other side.
      front: "اقرأ من الوجه الآخر."
      #. where: kitpress's own small print
      #. source: If this ruler is not true, turn off “Fit to page”.
      size: "إن لم تكن هذه المسطرة دقيقة، فأوقف خيار «ملاءمة الصفحة»."
      #. where: kitpress's own small print
      #. source: mm
      millimetres: "مم"
      #. where: kitpress's own small print
      #. source: in
      inches: "بوصة"
    credits:
      #. where: Cover
      #. source: Icons by the artists of game-icons.net, CC BY 3.0.
      icons: "الأيقونات: فنانو game-icons.net،‏ CC BY 3.0.‏"
    map:
      #. where: kitpress's own small print
      #. source: Map
      title: "الخريطة"
      #. where: Map
      #. source: N
      north: "ش"
      #. where: kitpress's own small print
      #. source: Markers
      markers: "العلامات"
      #. where: kitpress's own small print
      #. source: Seed {seed}
      seed: "البذرة {seed}"
      #. where: kitpress's own small print
      #. source: Hexes of {cell} mm
      hex: "سداسيات بقياس {cell} مم"
      #. where: kitpress's own small print
      #. source: Squares of {cell} mm
      square: "مربعات بقياس {cell} مم"
    sheet:
      #. where: Cover; Set-up; Power sheets › The Shadow: character; and more
      #. source: {players, plural, one {# player} other {# players}}
      players: "{players, plural, one {لاعب واحد} two {لاعبان} few {# لاعبين} many {# لاعبًا} other {# لاعب}}"
      #. where: kitpress's own small print
      #. source: page {page}
      page: "صفحة {page}"
      #. where: kitpress's own small print
      #. source: Fold on the dashed line with the print outside, glue, then cut.
      fold: "اطوِ عند الخط المتقطع والطباعة إلى الخارج، ثم ألصق، ثم قصّ."
      #. source: Cut along the long line first.
      strip: "قصّ أولًا على الخط الطويل."
      #. source: Cut out, then fold on the dashed lines.
      crease: "قصّ الشكل، ثم اطوِ عند الخطوط المتقطعة."
      #. source: {count, plural, one {# card} other {# cards}}
      cards: "{count, plural, one {بطاقة واحدة} two {بطاقتان} few {# بطاقات} many {# بطاقة} other {# بطاقة}}"
      #. where: kitpress's own small print
      #. source: row {row}, column {column}
      tile: "الصف {row}، العمود {column}"
      #. where: kitpress's own small print
      #. source: Cut on the dashed lines, lay each sheet over the last so that the marks meet, and glue.
      join: "قصّ عند الخطوط المتقطعة، وضع كل ورقة فوق سابقتها حتى تتطابق العلامات، ثم ألصق."
