# Model-translated and unreviewed.
# Glossary: Power 担い手, Shadow 影, Rose 薔薇, Thorn 茨, Hidden 秘されし者, Shorn 断たれし者 (these five take 〈〉 in sentences),
# Bane 災厄, Need 渇望, Mask 仮面, Mercy 慈悲, Corruption 穢れ, Redemption 救済, Shadow Switch 影の交代, Shield 盾,
# Test 判定, margin 差分, assist 支援, Invest 投入, Gift 権能, Scene シーン, in focus 主役, Realm 異界, its ruler 主,
# Element エレメント, controller 管理者, Ally 協力者, Minion 手先, Object 品物, Place 場所, Door 扉,
# Archetype アーキタイプ, Resource リソース, Art 技芸, Affinity 親和, Wound 傷, working 術, Tradition 伝統,
# token トークン (counted in 枚, worth 点), supply 山札, discards 捨て場,
# Hopeful 希望の結末, Fearful 恐怖の結末, Triumphant 凱旋, Vanquished 敗残.
#. Heart of the Rose: a translation for kitpress.
#. Type each translation between its quotes. Write a quote inside one as \" or use your language's own.
#. Keep each {placeholder}, :icon:, **bold** and *italic* mark, wherever your sentence needs it.
#. Any {number} can become {number, plural, other {# …}}.
#. A name can list its forms, as in "Name {gen: …, gender: f}". A sentence asks for one as {name.gen}.
#. Lines that start with "#." are rewritten by "kitpress translate". Your own "#" comments are kept.
ja:

  translation:
    #. Optional, for the kit's credits: who translated it, in your language.
    credit: "この日本語訳は言語モデルによるもので、校閲を受けていません。"

  game:
    #. where: Cover; Map; Set-up; and more
    #. source: Heart of the Rose
    title: "ハート・オブ・ザ・ローズ"
    #. where: Cover
    #. source: A fairy tale of magic and intrigue
    subtitle: "魔法と陰謀のおとぎ話"
    #. where: The sheets of "kitpress map"
    #. source: The Realm
    mirror: "異界"
    options:
      lean:
        #. where: Cover
        #. source: Lean kit
        title: "節約版"
        #. where: The menu of the game's options
        #. source: one two-sided sheet for each Power, and smaller cards and tokens
        about: "担い手ごとに両面シート1枚。カードとトークンは小さめ"
    parts:
      cover:
        #. where: Cover
        #. source: Cover
        title: "表紙"
      map:
        #. where: Cover; Map
        #. source: Map
        title: "地図"
        #. where: Cover
        #. source: the land, for everyone to draw on
        about: "全員で描きこむ物語の舞台"
      setup:
        #. where: Cover; Set-up
        #. source: Set-up
        title: "ゲームの準備"
        #. where: Cover
        #. source: the Powers, the steps, the deal
        about: "担い手、手順、トークンの配分"
      mat:
        #. where: Cover; Table mat
        #. source: Table mat
        title: "プレイマット"
        #. where: Cover
        #. source: supply, discards and the Scene
        about: "山札、捨て場、シーン"
      sheets:
        #. where: Cover; Power sheets › The Shadow: character; Power sheets › The Shadow: in play; and more
        #. source: Power sheets
        title: "担い手シート"
        #. where: Cover
        #. source: a character sheet and a play sheet each
        about: "各自のキャラクター用とプレイ用"
      reference:
        #. where: Cover; Reference
        #. source: Reference
        title: "ルールサマリー"
        #. where: Cover
        #. source: the rules of play, the endings, the Epilogues
        about: "プレイのルール、結末、エピローグ"
      cards:
        #. where: Cover
        #. source: Cards
        title: "カード"
        #. where: Cover
        #. source: Elements and Name Cards
        about: "エレメントカードと名前カード"
      tokens:
        #. where: Cover
        #. source: Tokens
        title: "トークン"
        #. where: Cover
        #. source: the whole deck, with backs
        about: "全トークン（裏面つき）"

  archetypes:
    crown:
      #. where: Set-up
      #. source: Crown
      name: "王冠"
      #. where: Set-up
      #. source: Born to rule, or raised near the throne. People look to you to lead and to shelter them.
      who: "王者の生まれか、玉座のそばで育った。人々はあなたに導きと庇護を求める。"
      #. where: Set-up
      #. source: **Royal family.** An Ally.
      resource: "**王家**：協力者。"
    wand:
      #. where: Set-up
      #. source: Wand
      name: "杖"
      #. where: Set-up
      #. source: Schooled in an order of magic, among its books and rules, as a pupil or a master.
      who: "魔法の結社で、書物と戒律に囲まれて学んだ。弟子、あるいは師である。"
      #. where: Set-up
      #. for example: {spellCount} = 3
      #. source: **A magical order.** A Spell Book of {spellCount} spells.
      resource: "**魔法結社**：呪文書（呪文{spellCount}つ）。"
    sword:
      #. where: Set-up
      #. source: Sword
      name: "剣"
      #. where: Set-up
      #. source: A soldier, guard or huntress. You were trained to fight, and it shows.
      who: "兵士、衛兵、あるいは女狩人。戦いの鍛錬が身のこなしに表れている。"
      #. where: Set-up
      #. source: **Training.** A Weapon or a Discipline.
      resource: "**鍛錬**：武器または武術。"
    hound:
      #. where: Set-up
      #. source: Hound
      name: "猟犬"
      #. where: Set-up
      #. source: A tracker or beast-keeper, half wild, who serves well and never gives up a chase.
      who: "なかば野に生きる追跡者や獣飼い。忠実に仕え、追う跡を決して離れない。"
      #. where: Set-up
      #. source: **Seeking and keeping.** An animal Ally or a Seeker Trait.
      resource: "**探索と守護**：動物の協力者または探索の特技。"
    swan:
      #. where: Set-up
      #. source: Swan
      name: "白鳥"
      #. where: Set-up
      #. source: A dancer, singer or great beauty, adored for a grace that takes hard practice.
      who: "舞い手、歌い手、あるいは絶世の美人。厳しい稽古で磨いた優美さで愛される。"
      #. where: Set-up
      #. source: **Art or beauty.** An Art, or your status.
      resource: "**芸か美貌**：技芸または地位。"
    flame:
      #. where: Set-up
      #. source: Flame
      name: "炎"
      #. where: Set-up
      #. source: A priest, witch or keeper of the hearth, trusted with the old ways.
      who: "司祭、魔女、あるいは炉の守り手。古きならわしを託されている。"
      #. where: Set-up
      #. source: **Spirit work.** A Tradition: Ritual, Lore and Boon.
      resource: "**霊の業**：儀式、伝承、恩寵からなる伝統。"
    veil:
      #. where: Set-up
      #. source: Veil
      name: "ヴェール"
      #. where: Set-up
      #. source: You show one face and keep another, and you mean it to be so.
      who: "ひとつの顔を見せ、もうひとつの顔を隠す。みずから望んでそうしている。"
      #. where: Set-up
      #. source: **Mystery.** A second identity.
      resource: "**謎**：もうひとつの身分。"
    earth:
      #. where: Set-up
      #. source: Earth
      name: "大地"
      #. where: Set-up
      #. source: You plough, herd, cart or dig. Your living comes out of the ground.
      who: "耕し、家畜を追い、荷を運び、土を掘る。暮らしの糧は大地から得る。"
      #. where: Set-up
      #. source: **Home.** A Place.
      resource: "**わが家**：場所。"
    coin:
      #. where: Set-up
      #. source: Coin
      name: "金貨"
      #. where: Set-up
      #. source: Money passes through your hands, whether you trade, tax, beg or steal it.
      who: "商い、徴税、物乞い、盗み。いずれにせよ、金はあなたの手を通っていく。"
      #. where: Set-up
      #. source: **Money,** drawn at random; or **Theft,** the named token.
      resource: "**財産**（ランダムに引く）または**盗み**（指定トークン）。"
    pot:
      #. where: Set-up
      #. source: Pot
      name: "鍋"
      #. where: Set-up
      #. source: You feed the house or wait on it, from the ovens to the back stairs.
      who: "かまどから裏階段まで立ち働き、屋敷の食事や世話を引き受ける。"
      #. where: Set-up
      #. source: **A trade** of kitchen or household.
      resource: "台所や家事の**生業**。"
    nail:
      #. where: Set-up
      #. source: Nail
      name: "釘"
      #. where: Set-up
      #. source: A smith, joiner or mason. The town stands on things that you made.
      who: "鍛冶屋、指物師、あるいは石工。町はあなたの作ったものに支えられている。"
      #. where: Set-up
      #. source: **A trade** of bench or forge.
      resource: "工房や鍛冶場の**生業**。"
    hat:
      #. where: Set-up
      #. source: Hat
      name: "帽子"
      #. where: Set-up
      #. source: A player, tumbler or cheat, who lives by holding a crowd’s eye.
      who: "役者、軽業師、あるいはいかさま師。人目を引きつけて暮らしを立てる。"
      #. where: Set-up
      #. source: **The Game** that you run.
      resource: "あなたが仕切る**興行**。"
    jug:
      #. where: Set-up
      #. source: Jug
      name: "酒壺"
      #. where: Set-up
      #. source: You keep an inn, or brew what it pours, with or without the law’s leave.
      who: "宿を営むか、そこで出す酒を造る。お上の許しがあろうとなかろうと。"
      #. where: Set-up
      #. source: **A still or brewery.** A Place.
      resource: "**蒸留所か醸造所**：場所。"

  cards:
    #. where: Cards › Element cards
    #. source: Element cards
    elementsTitle: "エレメントカード"
    #. where: Cards › Name Cards
    #. source: Name Cards
    namesTitle: "名前カード"
    labels:
      #. where: Cards › Element cards
      #. source: Name
      name: "名称"
      person:
        #. where: Cards › Element cards; Cards › Name Cards
        #. source: Name
        name: "名前"
      #. where: Cards › Element cards
      #. source: Controller
      controller: "管理者"
      #. where: Cards › Element cards
      #. source: Type
      type: "種別"
      #. where: Cards › Element cards
      #. source: Made by the Thorn
      byThorn: "〈茨〉が作成"
      #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
      #. source: Tokens
      tokens: "トークン"
      #. where: Cards › Element cards
      #. source: No tokens at the start
      none: "開始時はトークンなし"
      #. where: Cards › Element cards
      #. source: Face down
      faceDown: "伏せて置く"
      #. where: Cards › Element cards
      #. source: As the Archetype says
      byArchetype: "アーキタイプに従う"
      #. where: Cards › Element cards
      #. source: These lie on the spells, one each
      onSpells: "術にひとつずつ置く"
      #. where: Cards › Element cards
      #. for example: {power} = Shorn
      #. source: From the {power}’s player
      ally: "〈{power}〉のプレイヤーから"
      #. where: Cards › Element cards
      #. for example: {power} = The Hidden
      #. source: {power}’s Resource
      resource: "〈{power}〉のリソース"
    types:
      ally:
        #. where: Reference; Cards › Element cards
        #. source: Ally
        name: "協力者"
        #. where: Cards › Element cards
        #. source: Found at
        where: "居場所"
        #. where: Reference; Cards › Element cards
        #. source: Acts or assists. A loss costs it the margin. At zero it leaves, unless someone there Invests and it changes.
        test: "行動か支援を行う。負けると差分を失う。ゼロで退場するが、その場の誰かが投入すれば、変化して残る。"
      minion:
        #. where: Reference; Cards › Element cards
        #. source: Minion
        name: "手先"
        #. where: Cards › Element cards
        #. source: Found at
        where: "居場所"
        #. where: Reference; Cards › Element cards
        #. source: Acts or assists for the Shadow. A loss costs it the margin; at zero it leaves.
        test: "〈影〉のために行動か支援を行う。負けると差分を失い、ゼロになると退場する。"
      object:
        #. where: Reference; Cards › Element cards
        #. source: Object
        name: "品物"
        #. where: Cards › Element cards
        #. source: Held by
        where: "所持者"
        #. where: Reference; Cards › Element cards
        #. source: Assists when held; a win returns its token. A loss costs it the margin and gives it to the winner. At zero it is gone, unless Investing remakes it.
        test: "所持者を支援し、勝てばトークンは戻る。負けると差分を失い、勝者に渡る。ゼロで消えるが、投入すれば性質を変えて残る。"
      place:
        #. where: Reference; Cards › Element cards
        #. source: Place
        name: "場所"
        #. where: Cards › Element cards
        #. source: Lies at
        where: "所在地"
        #. where: Reference; Cards › Element cards
        #. source: Assists its controller there, and always keeps its tokens. If used in a loss, it goes to the winner.
        test: "そこにいる管理者を支援する。トークンは減らない。使って負けると勝者のものになる。"
      door:
        #. where: Reference; Cards › Element cards
        #. source: Door
        name: "扉"
        #. where: Cards › Element cards
        #. source: Opens at
        where: "開く地点"
        #. where: Reference; Cards › Element cards
        #. source: A Place that leads to a Realm. Its tokens resist those who would force or destroy it.
        test: "異界へ通じる場所。押し通ろう、壊そうとする者に、このトークンで抵抗する。"
    any:
      #. where: Cards › Element cards
      #. source: Element
      name: "エレメント"
      #. where: Cards › Element cards
      #. source: Where
      where: "所在"
    resource:
      #. where: Cards › Element cards
      #. source: Resource
      name: "リソース"
      #. where: Cards › Element cards
      #. source: Kept at
      where: "ありか"
      #. where: Cards › Element cards
      #. source: Bring it into the story to use its tokens. It behaves as its type does.
      test: "物語に登場させるとトークンを使える。扱いは種別に従う。"
    starting:
      shadowPlace:
        #. where: Cards › Element cards
        #. source: The Shadow’s Place
        title: "〈影〉の場所"
      shadowDoor:
        #. where: Cards › Element cards
        #. source: The Shadow’s Door
        title: "〈影〉の扉"
      rosePlace:
        #. where: Cards › Element cards
        #. source: The Rose’s Place
        title: "〈薔薇〉の場所"
      roseDoor:
        #. where: Cards › Element cards
        #. source: The Rose’s Door
        title: "〈薔薇〉の扉"
      thornPlace:
        #. where: Cards › Element cards
        #. source: The Thorn’s Place
        title: "〈茨〉の場所"
      hiddenPlace:
        #. where: Cards › Element cards
        #. source: The Hidden’s Place
        title: "〈秘されし者〉の場所"
      shornPlace:
        #. where: Cards › Element cards
        #. source: The Shorn’s Place
        title: "〈断たれし者〉の場所"
      shornObject:
        #. where: Cards › Element cards
        #. source: The Shorn’s Object
        title: "〈断たれし者〉の品物"
      shornAlly:
        #. where: Cards › Element cards
        #. source: The Shorn
        title: "〈断たれし者〉"
      thornOwnAlly:
        #. where: Cards › Element cards
        #. source: The Thorn’s own Ally
        title: "〈茨〉自身が考えた協力者"

  cover:
    #. where: Cover
    #. for example: {author} = Emily Care Boss
    #. source: A role-playing game by {author}
    byline: "{author}作のテーブルトークRPG"
    #. where: Cover
    #. for example: {players} = 5
    #. source: Play kit for {players, plural, one {# player} other {# players}}
    edition: "{players}人用プレイキット"
    #. where: Cover, in some kits
    #. source: Some answers are written in. Set-up settles whatever is still blank.
    filled: "一部は記入済み。空欄は準備の手順で決める。"
    #. where: Cover
    #. for example: {page} = 88
    #. source: Begin with the page to read aloud, page {page}.
    readAloud: "まず{page}ページを読み上げる。"
    contents:
      #. where: Cover
      #. source: In this kit
      title: "キットの内容"
    printing:
      #. where: Cover
      #. source: Print and cut
      title: "印刷と切り離し"
      #. where: Cover
      #. for example: {paper} = A4
      #. source: Print on {paper} at **actual size** (100%), not “fit to page”.
      size: "{paper}サイズの用紙に**実際のサイズ**（100％）で印刷する。「用紙に合わせる」は使わない。"
      sides:
        #. where: Cover
        #. source: Print **two-sided**, flipped on the **long edge**. The blank pages are meant to be there.
        long-edge: "**長辺とじ**で**両面印刷**する。白紙のページは意図して入れてある。"
        #. where: Cover, in some kits
        #. source: Print **two-sided**, flipped on the **short edge**. The blank pages are meant to be there.
        short-edge: "**短辺とじ**で**両面印刷**する。白紙のページは意図して入れてある。"
        #. where: Cover, in some kits
        #. source: Print on **one side**. Fold each token sheet on its dashed line, print outside, and glue it shut.
        single: "**片面印刷**する。トークンのシートは印刷面を外側にして破線で折り、貼り合わせる。"
        #. where: Cover, in some kits
        #. source: Print on **one side**. Fold each token sheet on its dashed line, print outside, and glue it shut.
        fold: "**片面印刷**する。トークンのシートは印刷面を外側にして破線で折り、貼り合わせる。"
      #. where: Cover
      #. for example: {first} = 33, {last} = 44, {sheets} = 6
      #. source: Pages **{first}–{last}** go on **card stock**: {sheets, plural, one {# sheet} other {# sheets}}.
      cardStock: "**{first}～{last}**ページは**厚紙**に印刷する（{sheets}枚）。"
      #. where: Cover
      #. for example: {sheets} = 16
      #. source: The rest is plain paper: {sheets, plural, one {# sheet} other {# sheets}}.
      paper: "残りは普通紙に印刷する（{sheets}枚）。"
      #. where: Cover
      #. source: Cut the cards and tokens from the front, through the small crosses.
      cut: "カードとトークンは、表面の小さな十字に合わせて切り離す。"
    bring:
      #. where: Cover
      #. source: Bring as well
      title: "ほかに用意するもの"
      #. where: Cover
      #. source: The rule book, pencils and an eraser, scissors, and four or five hours. Colours for the map, if you like.
      text: "4～5時間のプレイ時間、ルールブック、鉛筆と消しゴム、はさみ。お好みで、地図を塗る色鉛筆など。"
      #. where: Cover, in some kits
      #. source: Glue, for the token sheets.
      glue: "トークンのシートを貼るのり。"
    ruler:
      #. where: Cover
      #. source: If a real ruler disagrees with this one, the printer has scaled the pages.
      note: "この目盛りが実際の定規と合わなければ、ページが拡大・縮小されている。"
      #. where: Cover
      #. source: mm
      millimetres: "mm"
      #. where: Cover
      #. source: in
      inches: "インチ"
    #. where: Cover
    #. for example: {author} = Emily Care Boss
    #. source: *Heart of the Rose* is by {author}, © 2013 Black & Green Games. This unofficial aid to the playtest of July 2013 retells its rules in our own words, and does not replace them.
    credits: "*Heart of the Rose*は{author}の作品です（© 2013 Black & Green Games）。本キットは2013年7月のプレイテスト版のための非公式プレイエイドです。ルールを独自の言葉でまとめ直したもので、原作に代わるものではありません。"
    #. where: Cover
    #. source: Made with kitpress. Fonts from EB Garamond and Noto, SIL OFL.
    type: "組版：kitpress。書体：EB Garamond、Noto（SIL OFL）。"

  features:
    mountain:
      #. where: Map; Set-up
      #. source: Mountain
      name: "山"
    field:
      #. where: Map; Set-up
      #. source: Field
      name: "畑"
    hill:
      #. where: Map; Set-up
      #. source: Hill
      name: "丘"
    forest:
      #. where: Map; Set-up
      #. source: Forest
      name: "森"
    meadow:
      #. where: Map; Set-up
      #. source: Meadow
      name: "草原"
    grotto:
      #. where: Map; Set-up
      #. source: Grotto
      name: "岩屋"
    lake:
      #. where: Map; Set-up
      #. source: Lake
      name: "湖"
    river:
      #. where: Map; Set-up
      #. source: River
      name: "川"
    swamp:
      #. where: Map; Set-up
      #. source: Swamp
      name: "沼"
    ruins:
      #. where: Map; Set-up
      #. source: Ruins
      name: "廃墟"
    road:
      #. where: Map; Set-up
      #. source: Road
      name: "街道"
    temple:
      #. where: Map; Set-up
      #. source: Temple
      name: "神殿"
    butte:
      #. where: Map; Set-up
      #. source: Butte
      name: "岩山"
    ravine:
      #. where: Map; Set-up
      #. source: Ravine
      name: "峡谷"
    cave:
      #. where: Map; Set-up
      #. source: Cave
      name: "洞窟"
    sea:
      #. where: Map; Set-up
      #. source: Sea
      name: "海"
    harbor:
      #. where: Map; Set-up
      #. source: Harbor
      name: "港"
    island:
      #. where: Map; Set-up
      #. source: Island
      name: "島"

  labels:
    #. where: Power sheets › The Shadow: character; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
    #. for example: {examples} = in a miser’s attic, deep in the Realm
    #. source: {examples} …
    examples: "例：{examples}"
    #. where: Power sheets › The Shadow: character; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
    #. source: On your own
    alone: "ひとりで決める"
    #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Power sheets › The Shorn: character; and more
    #. source: With the table
    together: "みんなで決める"
    #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
    #. source: In play
    play: "プレイシート"
    #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
    #. for example: {page} = 30
    #. source: page {page}
    seePage: "{page}ページ"
    #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
    #. source: You start with
    startsWith: "初期トークン"
    #. where: Power sheets
    #. for example: {power} = The Shorn
    #. source: {power}: character
    sheet: "{power}：キャラクターシート"
    #. where: Power sheets
    #. for example: {power} = The Shorn
    #. source: {power}: in play
    playSheet: "{power}：プレイシート"
    #. where: Set-up; Reference; Cards › Element cards
    #. source: or
    or: "または"
    #. where: Power sheets › The Shadow: character; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
    #. source: Player
    player: "プレイヤー"
    symbols:
      #. where: Tokens
      #. source: blank token
      blank: "空白トークン"
      #. where: What a screen reader says for a symbol
      #. source: random token
      random: "ランダムなトークン"
    test:
      #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
      #. source: A Test, start to finish
      title: "判定の始めから終わりまで"
      win:
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: You win
        title: "勝ったら"
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: Say what happens. Take back your highest token and discard the rest.
        text: "何が起きたかを語る。最も高いトークンを手元に戻し、残りを捨てる。"
        #. where: Power sheets › The Rose: in play; Power sheets › The Thorn: in play; Power sheets › The Shorn: in play; and more
        #. source: Beat the Shadow or a Minion, and you may give the margin as **Mercy**.
        stake: "〈影〉か手先に勝ったなら、差分を**慈悲**として託してもよい。"
      lose:
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: You lose
        title: "負けたら"
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: Discard all that you played.
        text: "出したトークンをすべて捨てる。"
        #. where: Power sheets › The Rose: in play; Power sheets › The Thorn: in play; Power sheets › The Shorn: in play; and more
        #. source: If the Shadow or a Minion beat you, take the margin as **Corruption**.
        stake: "〈影〉か手先に負けたなら、差分を**穢れ**として受ける。"
        shield:
          #. where: Power sheets › The Rose: in play; Power sheets › The Thorn: in play; Power sheets › The Hidden: in play
          #. source: The Shorn, if there, may shield you.
          text: "〈断たれし者〉がいれば盾になれる。"
      tie:
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: You tie
        title: "引き分け"
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: Both fail, and keep their tokens. No retry until another Test or Scene.
        text: "双方失敗し、トークンは戻す。再挑戦は別の判定の後か、別のシーンで。"
    ownTokens:
      #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
      #. source: Your tokens
      title: "手持ちのトークン"
      #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
      #. source: Keep them here, face down.
      note: "ここに伏せて置く。"
    corruption:
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Power sheets › The Shorn: character; and more
      #. source: Corruption
      title: "穢れ"
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Power sheets › The Shorn: character; and more
      #. source: Face down. Only you and the Shadow may look.
      note: "伏せて置く。見てよいのはあなたと〈影〉だけ。"
    mercy:
      #. where: Power sheets › The Shadow: in play
      #. source: Mercy
      title: "慈悲"
      #. where: Power sheets › The Shadow: in play
      #. source: What the others invest in you stays here until a Shadow Switch or the end.
      note: "他の者があなたに託したトークン。影の交代かゲーム終了まで、ここに置く。"
    prices:
      #. where: Power sheets › The Shadow: in play
      #. source: The prices of Corruption
      title: "穢れの使い道"
      #. where: Reference
      #. source: Points
      cost: "点数"
      #. where: Reference
      #. source: Buys
      name: "名称"
      #. where: Reference
      #. source: What happens
      effect: "効果"
      rows:
        dreamPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: A Dream
          name: "夢"
          #. where: Power sheets › The Shadow: in play
          #. source: You rule their sleep.
          brief: "眠りを支配する。"
          #. where: Reference
          #. source: The Shadow rules the dream as it does its Realm. No Tests, and no lasting harm.
          text: "〈影〉は異界と同じように夢を支配する。判定は行わず、あとに残る害もない。"
        visionPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: A Vision
          name: "幻視"
          #. where: Power sheets › The Shadow: in play
          #. source: Only they see it.
          brief: "本人にだけ見える。"
          #. where: Reference
          #. source: Awake, the Power sees something that nobody else can.
          text: "その担い手は、目覚めたまま、他の誰にも見えないものを見る。"
        footstepsPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: Footsteps
          name: "足どり"
          #. where: Power sheets › The Shadow: in play
          #. source: They go where you choose.
          brief: "望む所へ行かせる。"
          #. where: Reference
          #. source: Before or during a Scene, the Power turns up wherever the Shadow chooses, even in the Realm, and stays for at least part of a Scene.
          text: "シーンの開始前か途中に、その担い手は〈影〉が選んだところに現れる。異界でもよい。少なくともシーンの一部のあいだ、そこにとどまる。"
        heartPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: The Heart
          name: "心"
          #. where: Power sheets › The Shadow: in play
          #. source: A passion grips them.
          brief: "激情がとらえる。"
          #. where: Reference
          #. source: Hate, Desire, Fear, Envy or Anger grips the Power until they act on it at a cost that satisfies the Shadow, or someone beats the Shadow in a magical Test.
          text: "憎悪、欲望、恐れ、嫉妬、怒りのいずれかがその担い手をとらえる。その感情に従って〈影〉が認めるだけの代償を払うか、誰かが魔法の判定で〈影〉に勝つまで続く。"

  places:
    place:
      #. where: The sheets of "kitpress map"
      #. source: Place
      name: "場所"
    door:
      #. where: The sheets of "kitpress map"
      #. source: Door
      name: "扉"
    tower:
      #. where: The sheets of "kitpress map"
      #. source: Tower
      name: "塔"
    castle:
      #. where: The sheets of "kitpress map"
      #. source: Castle
      name: "城"
    village:
      #. where: The sheets of "kitpress map"
      #. source: Village
      name: "村"
    house:
      #. where: The sheets of "kitpress map"
      #. source: House
      name: "家"
    mill:
      #. where: The sheets of "kitpress map"
      #. source: Mill
      name: "風車小屋"
    shrine:
      #. where: The sheets of "kitpress map"
      #. source: Shrine
      name: "祠"
    well:
      #. where: The sheets of "kitpress map"
      #. source: Well
      name: "井戸"
    camp:
      #. where: The sheets of "kitpress map"
      #. source: Camp
      name: "野営地"
    tree:
      #. where: The sheets of "kitpress map"
      #. source: Great tree
      name: "大樹"
    tomb:
      #. where: The sheets of "kitpress map"
      #. source: Tomb
      name: "墓"

  reference:
    pages:
      play:
        #. where: Reference
        #. source: Playing
        title: "プレイの進め方"
        #. where: Reference
        #. source: Scenes, Gifts, Elements and Realms
        tagline: "シーン、権能、エレメント、異界"
      tests:
        #. where: Reference
        #. source: Tests and Magic
        title: "判定と魔法"
        #. where: Reference
        #. source: When one will opposes another
        tagline: "意志と意志がぶつかるとき"
      corruption:
        #. where: Reference
        #. source: Corruption
        title: "穢れ"
        #. where: Reference
        #. source: How it is spent, lifted and embraced
        tagline: "使う、祓う、身をゆだねる"
      endings:
        #. where: Reference
        #. source: Endings
        title: "結末"
        #. where: Reference
        #. source: Hopeful or Fearful, and what comes after
        tagline: "希望か恐怖か、そしてその後"
    scenes:
      #. where: Reference
      #. source: Scenes
      title: "シーン"
      #. where: Reference
      #. source: Take turns, starting with the Rose. Each turn is one Scene, with your Power in focus.
      text: "〈薔薇〉から順に手番を行う。手番ごとに、自分の担い手を主役とするシーンをひとつ演じる。"
      steps:
        set:
          #. where: Reference
          #. source: **Set it.** The Rose says where it is and what is afoot. The Thorn says who is there; their cards go on the mat.
          text: "**設定**：〈薔薇〉が舞台と状況を決める。〈茨〉が登場人物を決め、そのカードをマットに置く。"
        play:
          #. where: Reference
          #. source: **Play it.** Speak and act for the characters you control. Anyone may Invest. The Shadow shows the Bane at work, and may enter at any time.
          text: "**演技**：自分が管理するキャラクターとして話し、行動する。投入は誰でも行える。〈影〉は災厄のありさまを描き、いつでも登場できる。"
        test:
          #. where: Reference
          #. for example: {page_tests} = 30
          #. source: **Test** when one character opposes another (page {page_tests}).
          text: "**判定**：登場人物の対立時に行う（{page_tests}ページ）。"
        end:
          #. where: Reference
          #. source: **End it.** The Thorn offers to stop. If someone wants more, play on until they are content or the Thorn calls it again.
          text: "**終了**：〈茨〉が終了を提案する。続けたい人がいれば、その人が満足するか、〈茨〉が再び終了を告げるまで続ける。"
    gifts:
      #. where: Reference
      #. source: Gifts
      title: "権能"
      #. where: Reference
      #. source: Each player keeps one part of the game running, by deciding or by asking the others.
      text: "各プレイヤーはゲーム進行の一部を受け持つ。自分で決めても、他の人に尋ねてもよい。"
      #. where: Reference
      #. source: Shared by the table.
      shared: "全員で分担する。"
      #. where: Reference
      #. source: Inside a Realm, its ruler holds every Gift.
      after: "異界の中では、その主がすべての権能を持つ。"
    investing:
      #. where: Reference
      #. source: Investing
      title: "投入"
      #. where: Reference
      #. source: Anything can be narrated, but only an Element has weight in a Test.
      text: "何を語ってもよいが、判定で力を持つのはエレメントだけである。"
      steps:
        card:
          #. where: Reference
          #. source: Take a card. Write its name, its controller, and where it is or who holds it. Mark a Place on the map.
          text: "カードを取り、名前、管理者、所在か所持者を書く。場所なら地図にも記す。"
        tokens:
          #. where: Reference
          #. for example: {investTokens} = 1, {elementTokens} = 2
          #. source: Lay {investTokens} to {elementTokens} of your own tokens on it. The Shadow may lay none, or a :blank:, and keeps them face down.
          text: "手持ちのトークンを{investTokens}枚以上、{elementTokens}枚まで置く。〈影〉は何も置かなくても、:blank:を置いてもよく、トークンは伏せておく。"
      points:
        takeOver:
          #. where: Reference
          #. source: Invest in an Element with no tokens, and it is yours. The Shadow may claim an uncontrolled one from set-up for free.
          text: "トークンのないエレメントに投入すると、その管理者になる。準備で作られた管理者のいないものは、〈影〉が無償で取れる。"
        offer:
          #. where: Reference
          #. source: Elements can be given away, but not to or by the Shadow.
          text: "エレメントは譲れる。ただし〈影〉は譲ることも譲られることもできない。"
        thorn:
          #. where: Reference
          #. for example: {thornBonus} = 1
          #. source: What the Thorn Invests in gains {thornBonus} × :random: more.
          text: "〈茨〉が投入したものには:random:を{thornBonus}枚追加する。"
        realm:
          #. where: Reference
          #. source: Make none in another’s Realm. Only the Shadow may start an Object in its own side’s hands.
          text: "他者の異界の中には何も作れない。新しい品物を〈影〉の側に持たせられるのは〈影〉だけ。"
    elements:
      #. where: Reference
      #. source: Elements in a Test
      title: "判定でのエレメント"
    tests:
      #. where: Reference
      #. source: A Test settles a deed, magical or not, that someone tries to stop. It cannot win an argument, change a heart or kill, and a Power leaves the story only if its player agrees.
      text: "魔法かどうかを問わず、誰かが阻もうとする行為の成否は判定で決める。判定で言い負かしたり、心を変えたり、命を奪ったりはできない。担い手が物語から退くのは、そのプレイヤーが認めたときだけである。"
      flow:
        squareOff:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Square off
          title: "対峙"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: The Actor says what they try. One Opponent resists.
          text: "行動側が試みを宣言し、対抗側のひとりが抵抗する。"
        commit:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Commit
          title: "提示"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. for example: {leastTestTokens} = 1, {testTokens} = 2
          #. source: Each side lays {leastTestTokens} {testTokens, plural, =2 {or #} other {to #}} tokens, face down.
          text: "双方がトークンを{leastTestTokens}枚から{testTokens}枚、伏せて出す。"
        assist:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Assist
          title: "支援"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. for example: {assistTokens} = 1
          #. source: A helper may offer {assistTokens, plural, one {# token} other {# tokens}} for you to swap in.
          text: "支援者は、あなたの出すトークンひとつに代えて{assistTokens}枚を出せる。"
        reveal:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Reveal
          title: "公開"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Add the values. The gap between the totals is the **margin**.
          text: "点数を合計する。双方の合計の差を**差分**と呼ぶ。"
      outcomes:
        winner:
          #. where: Reference
          #. source: The winner
          title: "勝者"
          #. where: Reference
          #. source: Tells this one deed, but not another’s feelings or hurts; an Opponent adds an edge gained. Takes any Element at stake. **Takes back their highest token** (a lent one goes to its owner) and discards the rest. May give **Mercy**.
          text: "この行動の結果だけを語る（他者の感情や傷つき方は除く）。対抗側なら得た優位も語る。争ったエレメントを得る。**最も高いトークンを手元に戻し**（借りたものは持ち主へ）、残りを捨てる。**慈悲**を託してもよい。"
        loser:
          #. where: Reference
          #. source: The loser
          title: "敗者"
          #. where: Reference
          #. source: Discards all that they played. A Power beaten by the Shadow or a Minion **takes the margin as Corruption**. An Ally, Minion or Object loses the margin.
          text: "出したトークンをすべて捨てる。〈影〉か手先に負けた担い手は、**差分を穢れとして受ける**。協力者、手先、品物は差分を失う。"
        tie:
          #. where: Reference
          #. source: On a tie
          title: "引き分け"
          #. where: Reference
          #. source: Both fail, and keep their tokens. Try again only after another Test, or in a new Scene.
          text: "双方とも失敗し、トークンは手元に戻す。再挑戦は、別の判定の後か新しいシーンでのみ行える。"
          narrator:
            both:
              #. where: Reference
              #. source: The Hidden and the Shorn say what came between them.
              text: "何が両者を阻んだかは〈秘されし者〉と〈断たれし者〉が語る。"
            shorn:
              #. where: Reference
              #. source: The Shorn says what came between them.
              text: "何が両者を阻んだかは〈断たれし者〉が語る。"
            anyone:
              #. where: Reference
              #. source: Anyone may say what came between them.
              text: "何が両者を阻んだかは誰が語ってもよい。"
    afterTest:
      #. where: Reference
      #. source: After a Test
      title: "判定の後"
      rows:
        rose:
          #. where: Reference
          #. for example: {roseDraw} = 1
          #. source: On beating the Shadow or a Minion, draws {roseDraw} × :random:.
          text: "〈影〉か手先に勝つと、:random:を{roseDraw}枚引く。"
        thorn:
          #. where: Reference
          #. for example: {thornRefund} = 1
          #. source: On a win, may Invest the lowest token that the Shadow spent in an Ally, Object or Place in the Scene. When an Element of theirs falls to zero, takes back {thornRefund} of its tokens.
          text: "勝つと、〈影〉が使った最も低いトークンを、シーン内の協力者、品物、場所のどれかに投入できる。自分のエレメントがゼロになると、そのトークンを{thornRefund}枚取り戻す。"
        hidden:
          #. where: Reference
          #. for example: {hiddenDraw} = 3, {hiddenChanges} = 3
          #. source: On losing to the Shadow or a Minion, changes and draws {hiddenDraw} × :random:. Once a round, and {hiddenChanges} times in all.
          text: "〈影〉か手先に負けると、変化して:random:を{hiddenDraw}枚引く。手番一巡につき一度、合計{hiddenChanges}回まで。"
        shorn:
          #. where: Reference
          #. source: **Shield:** may take the Corruption of a companion who has lost, and so turn that loss into a win in every way.
          text: "**盾**：負けた同行者の穢れを引き受けて、その負けをあらゆる点で勝ちに変えられる。"
    magic:
      #. where: Reference
      #. source: Magic
      title: "魔法"
      #. where: Reference
      #. source: Describe it, within your limits, and it happens. Test only if someone resists.
      text: "自分の制限の範囲内で描写すれば、そのとおりになる。判定は誰かが抵抗するときだけ行う。"
      points:
        rose:
          #. where: Reference
          #. source: **The Rose** works through a common Art.
          text: "**〈薔薇〉**は、ありふれた技芸を通じて使う。"
        hidden:
          #. where: Reference
          #. source: **The Hidden** works through an Affinity, once the Doubt has come.
          text: "**〈秘されし者〉**は、疑念が訪れた後、親和を通じて使う。"
        shorn:
          #. where: Reference
          #. source: **The Shorn** works through a rare Art, hampered by the Wound.
          text: "**〈断たれし者〉**は、稀なる技芸を通じて使うが、傷に妨げられる。"
        spells:
          #. where: Reference
          #. for example: {spellCount} = 3, {page_darkMagic} = 31
          #. source: **Wand and Flame** have {spellCount} spells, each good once. Otherwise **the Thorn** has only Corruption (page {page_darkMagic}).
          text: "**「杖」と「炎」**は、一度かぎりの術を{spellCount}つ持つ。それ以外の**〈茨〉**には穢れしかない（{page_darkMagic}ページ）。"
        shadow:
          #. where: Reference
          #. source: **The Shadow** works through all that it controls, and decides how the magic of anyone but a Power turns out.
          text: "**〈影〉**は、管理するものすべてを通じて使う。担い手以外の者が使う魔法の結果も決める。"
    corruption:
      #. where: Reference
      #. source: Corruption is tokens, counted in points and kept face down on a Power’s sheet. The Shadow may look at any time, tells nobody, and may discard points from it to buy these.
      text: "穢れは点数で数えるトークンで、担い手のシートに伏せて置く。〈影〉はいつでも見てよいが、誰にも明かさない。〈影〉はその点数を捨てて、次の効果を得られる。"
    darkMagic:
      #. where: Reference
      #. source: Corruption as magic
      title: "穢れを魔法に使う"
      #. where: Reference
      #. source: Any Power, even one with no magic, may play their Corruption in a Test once it is worth more than their own tokens. Declare it before the reveal.
      text: "魔法を持たない者も含め、どの担い手も、穢れの点数が手持ちを上回れば、穢れを判定に出せる。公開の前に宣言すること。"
      points:
        art:
          #. where: Reference
          #. source: Any Art or Tradition of yours is lost for good. The Shadow describes your new magic.
          text: "技芸や伝統があれば永久に失う。新しい魔法は〈影〉が描写する。"
        cruelty:
          #. where: Reference
          #. source: Show yourself cruel or cold to someone who was kind to you.
          text: "優しくしてくれた相手に、残酷さや冷たさを見せること。"
        shadowGains:
          #. where: Reference
          #. source: If you win, the Shadow gains the margin in tokens.
          text: "勝つと、〈影〉が差分に等しい点数のトークンを得る。"
        againstShadow:
          #. where: Reference
          #. source: Against the Shadow, add what it spent to your Corruption, win or lose.
          text: "相手が〈影〉なら、勝敗を問わず、〈影〉が使った点数を穢れに加える。"
    redemption:
      #. where: Reference
      #. source: Redemption
      title: "救済"
      #. where: Reference
      #. for example: {redemptionTokens} = 2
      #. source: The Rose may Test against the Corruption of a Power who is present. The Corruption resists with up to {redemptionTokens} of its tokens, picked blind. A win removes the margin; a loss gives it to the Rose as Corruption.
      text: "〈薔薇〉は、その場にいる担い手の穢れに判定を挑める。穢れは、そのトークンから見ずに選んだ{redemptionTokens}枚までで抵抗する。勝てば差分だけ穢れを取り除き、負ければ〈薔薇〉が差分を穢れとして受ける。"
      #. where: Reference
      #. source: A redeemed Minion, Object or Place comes to the Rose whole, to keep, retire or destroy. The Shadow helps it only if present.
      after: "救済された手先、品物、場所はトークンごと〈薔薇〉に渡り、残すも退けるも壊すも自由。〈影〉はその場にいなければ支援できない。"
    corrupting:
      #. where: Reference
      #. source: Corrupting
      title: "穢す"
      #. where: Reference
      #. source: The Shadow may Test to corrupt a Power, who takes the margin on a loss, or to win over an Ally, Object or Place. It acts in person or through an Element.
      text: "〈影〉は自ら、またはエレメントを通じて判定を挑み、担い手に差分の穢れを与えたり、協力者、品物、場所を奪ったりできる。"
    mercy:
      #. where: Reference
      #. source: Mercy
      title: "慈悲"
      #. where: Reference
      #. source: On beating the Shadow or a Minion, you may lay the margin on the Shadow’s sheet, from the tokens played. It is a bet that the Need is selfless, which makes the Mercy **active**. It lies there until a Shadow Switch or the end.
      text: "〈影〉か手先に勝ったとき、出されたトークンから差分の点数を〈影〉のシートに置いてもよい。これは渇望が利他的だという賭けであり、当たっていれば慈悲は**有効**になる。慈悲は影の交代かゲーム終了までそこに残る。"
    realms:
      #. where: Reference
      #. source: Realms and Doors
      title: "異界と扉"
      #. where: Reference
      #. source: A Realm lies beside the common world. Its ruler describes all within it, and no magic there can master theirs.
      text: "異界はこの世の隣にある。中のすべてはその主が描写し、そこではどんな魔法も主の魔法をしのげない。"
      points:
        see:
          #. where: Reference
          #. source: **To see a Door** takes a Test, unless you are the ruler or the Rose, or they show you.
          text: "**扉を見る**には判定が必要。主と〈薔薇〉、そのどちらかに示された者は不要。"
        pass:
          #. where: Reference
          #. source: **To pass** takes its controller’s leave, or a Test. A ruler passes every Door to their Realm.
          text: "**扉を通る**には、管理者の許可か判定が必要。主は自分の異界のどの扉も通れる。"
        leave:
          #. where: Reference
          #. source: **To leave** against the ruler’s will takes magic and a Test; fail, and you need another Door. Those without magic are held until freed.
          text: "**主に逆らって出る**には、魔法と判定が必要。失敗したら別の扉を探す。魔法のない者は、救い出されるまで出られない。"
        shut:
          #. where: Reference
          #. source: **To shut one** on somebody, the Shadow Tests.
          text: "**扉を閉ざす**には、〈影〉が判定を行う。"
        make:
          #. where: Reference
          #. source: **To make one,** the ruler just says so; the Rose Invests.
          text: "**扉を作る**には、主なら宣言するだけでよい。〈薔薇〉は投入を行う。"
        destroy:
          #. where: Reference
          #. source: **To destroy one** takes a Test. A ruler may end their own at will, unless someone is passing.
          text: "**扉を壊す**には判定が必要。主は、通る者がいなければ自分の扉を自由に壊せる。"
    switch:
      #. where: Reference
      #. source: Shadow Switch
      title: "影の交代"
      #. where: Reference
      #. source: A Power other than the Rose becomes the **New Shadow** when all of these hold.
      text: "〈薔薇〉以外の担い手は、次の条件をすべて満たすと、**〈新たな影〉**になる。"
      steps:
        more:
          #. where: Reference
          #. source: Their Corruption is worth more than the Shadow’s own tokens.
          text: "穢れの点数が〈影〉の手持ちのトークンを上回っている。"
        magic:
          #. where: Reference
          #. source: They use it as magic.
          text: "その穢れを魔法に使う。"
        win:
          #. where: Reference
          #. source: They win that Test against the Shadow.
          text: "その判定で〈影〉に勝つ。"
    afterSwitch:
      #. where: Reference
      #. source: After the Switch
      title: "交代の後"
      points:
        newShadow:
          #. where: Reference
          #. source: The New Shadow says what drove them, takes the Shadow’s Elements, and seizes its Realm or makes another. Left unclaimed, it is sealed if the Old Shadow falls to zero; those inside need a new Door.
          text: "〈新たな影〉は何に駆り立てられたかを語り、〈影〉のエレメントを引き継ぐ。異界は奪うか、新たに作る。奪われなかった異界は、〈古き影〉がゼロになると封じられ、中の者は新しい扉がないと出られない。"
        oldShadow:
          #. where: Reference
          #. source: The **Old Shadow** keeps its tokens, takes over the vacant role and its abilities, and reveals its Need.
          text: "**〈古き影〉**はトークンを持ったまま空いた役とその能力を引き継ぎ、渇望を明かす。"
        mercy:
          #. where: Reference
          #. source: Active Mercy goes to the Old Shadow, who joins the others. Inactive Mercy goes to the Hidden.
          text: "慈悲が有効なら〈古き影〉が受け取り、他の者の側に加わる。無効なら〈秘されし者〉が受け取る。"
        mercySplit:
          #. where: Reference
          #. source: Active Mercy goes to the Old Shadow, who joins the others. Inactive Mercy is split evenly among them.
          text: "慈悲が有効なら〈古き影〉が受け取り、他の者の側に加わる。無効なら他の者で均等に分ける。"
        lastTests:
          #. where: Reference
          #. source: The others choose to end now, or to face the New Shadow or a Minion in one last Test each.
          text: "他の者は、ここで終えるか、〈新たな影〉か手先に各自一度ずつ最後の判定を挑むかを選ぶ。"
    endings:
      #. where: Reference
      #. source: It ends when
      trigger: "終了条件"
      #. where: Reference
      #. source: Compare points
      weigh: "比べる点数"
      #. where: Reference
      #. source: Hopeful
      hopeful: "希望の結末"
      #. where: Reference
      #. source: Fearful
      fearful: "恐怖の結末"
      rows:
        spent:
          #. where: Reference
          #. source: The Shadow has no numbered token left.
          trigger: "〈影〉の数字トークンが尽きた。"
          #. where: Reference
          #. source: The Shadow’s Elements against the others’ tokens and Elements.
          weigh: "〈影〉のエレメントと、他の者のトークン＋エレメント。"
          #. where: Reference
          #. source: *The others have as much, or more.* They are Triumphant, the Shadow Vanquished.
          hopeful: "*他の者が同点以上なら*、〈影〉は敗残、他の者は凱旋。"
          #. where: Reference
          #. source: *The Shadow has more.* It is Triumphant, the others Vanquished.
          fearful: "*〈影〉が上回れば*、〈影〉は凱旋、他の者は敗残。"
        switch:
          #. where: Reference
          #. source: A Shadow Switch has run its course.
          trigger: "影の交代に決着がついた。"
          #. where: Reference
          #. source: The New Shadow and its Elements against the others and theirs. The Old Shadow counts if its Mercy is active.
          weigh: "〈新たな影〉側と他の者の側（どちらもエレメントを含む）。慈悲が有効なら〈古き影〉も数える。"
          #. where: Reference
          #. source: *The others have as much, or more.* They are Triumphant, the New Shadow Vanquished. With active Mercy, they pick a Triumphant Epilogue for the Old Shadow; without, it is Vanquished.
          hopeful: "*他の者が同点以上なら*、彼らは凱旋、〈新たな影〉は敗残。〈古き影〉は、慈悲が有効なら彼らの選ぶ凱旋のエピローグ、無効なら敗残。"
          #. where: Reference
          #. source: *The New Shadow has more.* It is **Ruling**. Without active Mercy, the Old Shadow **Serves**. All the rest are Vanquished.
          fearful: "*〈新たな影〉が上回れば*、その者は**君臨**。有効な慈悲がなければ〈古き影〉は**奉仕**。残る全員は敗残。"
        fall:
          #. where: Reference
          #. for example: {corruptionLimit} = 10
          #. source: The Rose has {corruptionLimit} Corruption, or uses it as magic.
          trigger: "〈薔薇〉が穢れを{corruptionLimit}点ためたか、魔法に使った。"
          #. where: Reference
          #. source: The Rose is **Transformed**. The Shadow is Triumphant, the others Vanquished.
          fearful: "〈薔薇〉は**変貌**。〈影〉は凱旋、他の者は敗残。"
        yield:
          #. where: Reference
          #. source: The Shadow reveals a selfless Need, and yields.
          trigger: "〈影〉が利他的な渇望を明かし、降伏した。"
          #. where: Reference
          #. source: The others are Triumphant, the Shadow Vanquished.
          hopeful: "〈影〉は敗残、他の者は凱旋。"
    epilogues:
      #. where: Reference
      #. source: Epilogues
      title: "エピローグ"
      #. where: Reference
      #. source: In turn, tell what became of your Power. Tick the word that you use, since no two may share one.
      text: "順番に、自分の担い手のその後を語る。同じ言葉はひとりしか使えないので、使ったら印をつける。"
      kinds:
        vanquished:
          #. where: Reference
          #. source: Vanquished
          title: "敗残"
          words:
            #. where: Reference
            #. source: Lost
            lost: "彷徨"
            #. where: Reference
            #. source: Abandoned
            abandoned: "孤立"
            #. where: Reference
            #. source: Exiled
            exiled: "追放"
            #. where: Reference
            #. source: Transformed
            transformed: "変貌"
            #. where: Reference
            #. source: Resisting
            resisting: "抵抗"
            #. where: Reference
            #. source: Captured
            captured: "虜囚"
            #. where: Reference
            #. source: Forgotten
            forgotten: "忘却"
        triumphant:
          #. where: Reference
          #. source: Triumphant
          title: "凱旋"
          words:
            #. where: Reference
            #. source: Ruling
            ruling: "君臨"
            #. where: Reference
            #. source: Reunited
            reunited: "再会"
            #. where: Reference
            #. source: Healed
            healed: "癒やし"
            #. where: Reference
            #. source: Serves
            serves: "奉仕"
            #. where: Reference
            #. source: Celebrated
            celebrated: "称賛"
            #. where: Reference
            #. source: Settled
            settled: "安住"
            #. where: Reference
            #. source: Mastery
            mastery: "熟達"
    redeemShadow:
      #. where: Reference
      #. source: Redeeming the Shadow
      title: "〈影〉の救済"
      #. where: Reference
      #. source: *Optional.* The Rose may Test to redeem the Shadow itself. On a win, the Shadow matches the Mercy from its own tokens.
      text: "選択ルール：〈薔薇〉は〈影〉自身に救済を挑める。勝てば、〈影〉も手持ちから同じ点数を慈悲に加える。"
    furtherGames:
      #. where: Reference
      #. source: Further games
      title: "続けて遊ぶ"
      #. where: Reference
      #. source: Visit another land of this world, earlier or later. One character returns, in a role that follows from their last.
      text: "同じ世界の別の国を舞台に、前日譚か後日譚を遊ぶ。ひとりが、最後の役に応じた新しい役で再登場する。"
    rulings:
      #. where: Reference
      #. source: Our rulings
      title: "本キットの裁定"
      #. where: Reference
      #. source: Where the book is silent or says two things, this kit chooses. Your table may choose otherwise.
      text: "原作の欠落や矛盾を補う。卓で変えてもよい。"
      points:
        anyTest:
          #. where: Reference
          #. source: Corruption, changes and draws follow any Test with the Shadow or a Minion, magical or not.
          text: "穢れ、変化、トークン獲得は、魔法かどうかを問わず〈影〉か手先との判定で起こる。"
        margin:
          #. where: Reference
          #. source: Corruption gained is the margin alone.
          text: "受ける穢れは差分だけ。"
        points:
          #. where: Reference
          #. source: Count in points. Make change from the discards.
          text: "点数で数える。両替は捨て場で行う。"
        prices:
          #. where: Reference
          #. source: Footsteps suit any Scene. The Heart gives no order.
          text: "足どりはどのシーンでも可。心で命令はできない。"
        anyPower:
          #. where: Reference
          #. source: Corruption as magic is open to every Power.
          text: "どの担い手も穢れを魔法に使える。"
        switch:
          #. where: Reference
          #. for example: {corruptionLimit} = 10
          #. source: A Switch takes more Corruption than the Shadow has in tokens, not {corruptionLimit} points.
          text: "交代は{corruptionLimit}点でなく〈影〉の手持ちが基準。"
        oldShadow:
          #. where: Reference
          #. source: The Old Shadow keeps its tokens.
          text: "〈古き影〉はトークンを失わない。"
        mercy:
          #. where: Reference
          #. source: Inactive Mercy never goes to one Power by lot.
          text: "無効な慈悲の受け手は、くじでは決めない。"
        doors:
          #. where: Reference
          #. source: A Door is a Place. Only those with magic can force their way out of a Realm.
          text: "扉は場所の一種。異界から力ずくで出られるのは魔法を使える者だけ。"
        minion:
          #. where: Reference
          #. source: Only Redemption turns a Minion.
          text: "手先を味方にできるのは救済だけ。"
        tie:
          #. where: Reference
          #. source: A tie at the end is Hopeful.
          text: "終了時に同点なら希望の結末となる。"

  setup:
    #. where: Set-up
    #. source: Make the land and its Powers together, then deal the tokens.
    tagline: "舞台となる国と担い手たちを全員で作り、トークンを配る。"
    powers:
      #. where: Set-up; Cover
      #. source: The Powers
      title: "力の担い手たち"
      absent:
        hidden:
          #. where: Set-up; Cover
          #. source: At this table nobody plays the Hidden. Everyone shares its Gift of describing the world.
          text: "この人数では〈秘されし者〉を使わない。世界を描写するその権能は全員で分担する。"
        hiddenAndShorn:
          #. where: Set-up; Cover
          #. source: At this table nobody plays the Hidden, and the Shorn is an Ally card that the Rose controls. Everyone shares their Gifts: describing the world, and telling its past.
          text: "この人数では〈秘されし者〉を使わず、〈断たれし者〉は〈薔薇〉が管理する協力者カードになる。両者の権能（世界を描写する、過去を語る）は全員で分担する。"
    knowledge:
      #. where: Set-up; Cover
      #. source: What the characters know
      title: "キャラクターが知っていること"
      points:
        bane:
          #. where: Set-up; Cover
          #. source: The players know who is behind the Bane. Their characters do not, and know the Shadow only as its Mask.
          text: "プレイヤーは災厄の元凶を知っている。キャラクターは知らず、〈影〉の仮面の姿しか知らない。"
        shorn:
          #. where: Set-up; Cover
          #. source: The Shorn may have heard the True Name, but links it to neither Mask nor Bane.
          text: "〈断たれし者〉は真の名を知っていてもよいが、仮面や災厄とは結びつけていない。"
    steps:
      #. where: Set-up
      #. source: Step by step
      title: "準備の手順"
      list:
        land:
          #. where: Set-up
          #. for example: {page_features} = 4, {page_map} = 2
          #. source: **Draw the land.** Each player adds one feature (page {page_features}) to the map (page {page_map}). It needs no name.
          text: "**国を描く**：各自が地図（{page_map}ページ）に地形（{page_features}ページ）をひとつ描き加える。名前はなくてよい。"
        choose:
          #. where: Set-up
          #. source: **Choose Powers,** the Shadow first. Give it to someone who will enjoy making trouble for the rest.
          text: "**担い手を選ぶ**：最初に〈影〉を決める。みんなを困らせる役を楽しめる人に任せよう。"
        make:
          #. where: Set-up
          #. source: **Make your Power.** Fill in the part of your sheet headed *On your own*.
          text: "**担い手を作る**：自分のシートの「*ひとりで決める*」の欄を埋める。"
        share:
          #. where: Set-up
          #. source: **Share the world.** Go round in the order above and finish the sheets. Mark every Place on the map, and the Realm, and the Doors of the Shadow and the Rose. Write the Element cards. Extra ones are free now, and start uncontrolled.
          text: "**世界を分かち合う**：上記の順に発表し、シートを仕上げる。すべての場所、異界、〈影〉と〈薔薇〉の扉を地図に記す。エレメントカードを書く。今は無償で追加でき、追加分は管理者なしで始まる。"
        relationships:
          #. where: Set-up
          #. for example: {leastRelationships} = 3, {page_relationships} = 4, {relationshipsEach} = 2
          #. source: **Tie the knots.** Agree on {leastRelationships} or more relationships (page {page_relationships}). Leave nobody out, and give nobody more than {relationshipsEach}.
          text: "**縁を結ぶ**：相談して関係（{page_relationships}ページ）を{leastRelationships}つ以上決める。全員が関係を持ち、ひとり{relationshipsEach}つまでとする。"
        corruption:
          #. where: Set-up
          #. for example: {page_deal} = 4
          #. source: **Sow Corruption.** Pull the tokens that the deal names (page {page_deal}). The Shadow gives one Corruption token, face down, to each other Power but the Rose.
          text: "**穢れをまく**：指定トークンを取り分ける（{page_deal}ページ）。〈影〉は〈薔薇〉を除く他の担い手に、穢れトークンをひとつずつ伏せて渡す。"
        deal:
          #. where: Set-up
          #. for example: {page_mat} = 6
          #. source: **Deal.** Shuffle the rest, draw, and lay out the mat (page {page_mat}). Then the Rose takes the first Scene.
          text: "**トークンを配る**：残りを混ぜて引き、マット（{page_mat}ページ）を広げる。そして〈薔薇〉の手番で最初のシーンを始める。"
    features:
      #. where: Set-up
      #. source: Features of the land
      title: "地形の一覧"
    relationships:
      #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
      #. source: Relationships
      title: "関係"
      types:
        friends:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Friends
          text: "友人"
        lovers:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Lovers
          text: "恋人"
        siblings:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Siblings
          text: "きょうだい"
        colleagues:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Colleagues
          text: "同僚"
        rivals:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Rivals
          text: "好敵手"
        parent:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Parent and child
          text: "親と子"
        mentor:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Mentor and student
          text: "師匠と弟子"
        master:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Master and servant
          text: "主人と召使い"
        guardian:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Guardian and ward
          text: "後見人と被後見人"
        liege:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Liege and vassal
          text: "主君と家臣"
    deal:
      #. where: Set-up
      #. for example: {players} = 5
      #. source: The deal for {players, plural, one {# player} other {# players}}
      title: "トークンの配分（{players}人用）"
      #. where: Set-up
      #. for example: {total} = 96
      #. source: The deck holds {total} tokens:
      deck: "トークンは全{total}枚："
      #. where: Set-up
      #. source: A :blank: is a blank, and is worth nothing.
      blank: ":blank:は空白で、点数はない。"
      #. where: Set-up
      #. source: **Settle the Archetypes, then pull** any token that a Resource names, and all of these:
      pull: "**アーキタイプを決めてから**、リソースが指定するトークンと、次のすべてを取り分ける："
      #. where: Set-up
      #. source: **Pull** these tokens:
      pullSettled: "次の指定トークンを**取り分ける**："
      #. where: Set-up
      #. source: **Shuffle the rest** face down, and draw each :random: at random. What remains is the supply.
      draw: "**残りを伏せて混ぜ**、:random:の分をランダムに引く。余ったものが山札になる。"
      inBrief:
        #. where: Set-up
        #. source: Of those, **the Shadow sows** as Corruption:
        corruption: "そのうち次を、**〈影〉が穢れとしてまく**："
        #. where: Set-up
        #. source: Each sheet and card shows what it gets.
        shown: "受け取る分は各シートとカードに書いてある。"
      #. where: Set-up
      #. source: For
      who: "配る先"
      #. where: Set-up
      #. source: Pull first
      named: "先に取り分ける"
      #. where: Set-up
      #. source: Then draw
      random: "その後で引く"
      #. where: Set-up
      #. for example: {page_archetypes} = 5
      #. source: by Archetype, page {page_archetypes}
      byArchetype: "{page_archetypes}ページの表による"
      #. where: Set-up
      #. for example: {power} = The Hidden
      #. source: {power}’s Resource
      resource: "〈{power}〉のリソース"
      #. where: Set-up
      #. for example: {resource} = The Thorn’s Resource, {archetype} = Jug
      #. source: {alternative, plural, =0 {{resource}: {archetype}} other {or instead}}
      chosen: "{alternative, plural, =0 {{resource}：{archetype}} other {または}}"
      corruptionNote:
        threePlayers:
          #. where: Set-up
          #. source: The Shadow picks the Thorn’s Corruption in secret. The Shorn, as an Ally, has no Object and no Corruption.
          text: "〈茨〉の穢れは〈影〉がひそかに選ぶ。協力者となる〈断たれし者〉には品物も穢れもない。"
      #. where: Set-up
      #. for example: {least} = 59, {most} = 63
      #. source: Set-up takes {least} to {most} tokens.
      total: "準備で使うトークンは{least}～{most}枚。"
      #. where: Set-up
      #. for example: {most} = 42
      #. source: Set-up takes {most} tokens.
      totalSettled: "準備で使うトークンは{most}枚。"
      #. where: Set-up
      #. source: The book leaves the size of the deck open; these counts are ours.
      ours: "原作は総数を定めていないため、この枚数は本キット独自のものである。"
      rows:
        #. where: Set-up
        #. source: The Shadow
        shadow: "〈影〉"
        #. where: Set-up
        #. source: The Rose
        rose: "〈薔薇〉"
        #. where: Set-up
        #. source: The Thorn
        thorn: "〈茨〉"
        #. where: Set-up
        #. source: The Hidden
        hidden: "〈秘されし者〉"
        #. where: Set-up
        #. source: The Shorn
        shorn: "〈断たれし者〉"
        #. where: Set-up
        #. source: The Shorn, as an Ally card
        shornAlly: "〈断たれし者〉（協力者カード）"
        #. where: Set-up
        #. source: Starting Corruption (step 6)
        corruption: "最初の穢れ（手順6）"
        #. where: Set-up
        #. source: The Rose’s Door
        roseDoor: "〈薔薇〉の扉"
        #. where: Set-up
        #. source: The Hidden’s Place
        hiddenPlace: "〈秘されし者〉の場所"
        #. where: Set-up
        #. source: The Ally that the Thorn invents
        thornOwnAlly: "〈茨〉自身が考えた協力者"
        #. where: Set-up
        #. source: The Thorn’s other Allies, one token each
        thornAllies: "〈茨〉の他の協力者（ひとつずつ）"
        #. where: Set-up
        #. source: The Shorn’s Object, face down
        shornObject: "〈断たれし者〉の品物（伏せて置く）"
    rulings:
      #. where: Set-up
      #. source: Our rulings on the deal
      title: "配分についての裁定"
      points:
        shorn:
          #. where: Set-up
          #. source: The Shorn gets a :III: as well as the random tokens, and the Object a :II:.
          text: "ランダムなトークンに加えて、〈断たれし者〉は:III:を、その品物は:II:を得る。"
        shornAlly:
          #. where: Set-up
          #. source: The Rose runs the Shorn, who has no Object or Shield. Everyone shares the spare Gifts.
          text: "〈断たれし者〉は〈薔薇〉が動かし、品物も盾も持たない。余った権能は全員で分担する。"
        places:
          #. where: Set-up
          #. source: A Place whose card names no controller starts with none.
          text: "管理者の記載がない場所は、誰のものでもない。"
        limit:
          #. where: Set-up
          #. for example: {elementTokens} = 2
          #. source: Spells, the Thorn’s bonus and the Shorn’s Object may exceed {elementTokens} tokens.
          text: "呪文、〈茨〉のボーナス、〈断たれし者〉の品物は、トークンが{elementTokens}枚を超えてもよい。"
        limitNoShorn:
          #. where: Set-up
          #. for example: {elementTokens} = 2
          #. source: Spells and the Thorn’s bonus may exceed {elementTokens} tokens.
          text: "呪文と〈茨〉のボーナスは{elementTokens}枚を超えてよい。"
        reshuffle:
          #. where: Set-up
          #. source: When the supply runs out, shuffle the numbered discards into a new one.
          text: "山札が尽きたら、捨て場の数字トークンを混ぜて新しい山札にする。"
    readAloud:
      #. where: Set-up › Read aloud
      #. source: Read aloud
      title: "読み上げ"
      #. where: Set-up › Read aloud
      #. source: One of you reads; the others listen for a part to play.
      tagline: "ひとりが読み、他の人は演じたい役を探しながら聞く。"
      #. where: Set-up › Read aloud
      #. source: The story so far
      story: "これまでの物語"
      #. where: Set-up › Read aloud
      #. source: Who you are
      cast: "あなたは誰か"
      #. where: Set-up › Read aloud
      #. source: The first Scene
      opening: "最初のシーン"
      before:
        #. where: Set-up › Read aloud
        #. source: Before that Scene
        title: "シーンを始める前に"
        steps:
          choose:
            #. where: Set-up › Read aloud
            #. source: Take a Power each, the Shadow first, and read its sheets.
            text: "〈影〉から順に担い手を選び、そのシートを読む。"
          need:
            #. where: Set-up › Read aloud
            #. source: The Shadow chooses a Need in secret, and keeps it hidden.
            text: "〈影〉はひそかに渇望を選び、隠しておく。"
          blanks:
            #. where: Set-up › Read aloud
            #. source: Fill in whatever is still blank.
            text: "残っている空欄を埋める。"
          deal:
            #. where: Set-up › Read aloud
            #. for example: {page_steps} = 88
            #. source: Sow Corruption and deal (page {page_steps}).
            text: "穢れをまき、トークンを配る（{page_steps}ページ）。"
    archetypes:
      #. where: Set-up
      #. source: Archetypes
      title: "アーキタイプ"
      tagline:
        both:
          #. where: Set-up
          #. source: The Thorn and the Hidden each take one, never the same.
          text: "〈茨〉と〈秘されし者〉が、別々のものをひとつずつ選ぶ。"
        thorn:
          #. where: Set-up
          #. source: The Thorn takes one.
          text: "〈茨〉がひとつ選ぶ。"
      #. where: Set-up
      #. source: Archetype
      name: "アーキタイプ"
      #. where: Set-up
      #. source: Who you are
      who: "人物像"
      #. where: Set-up
      #. source: Resource
      resource: "リソース"
      #. where: Set-up
      #. source: Tokens
      tokens: "トークン"
      #. where: Set-up
      #. source: A Resource’s tokens come from the deck and lie on its card; use them when you bring it into the story. Those of Wand and Flame lie on the spells instead. A Resource behaves as its type does.
      note: "リソースのトークンは全体の中から取り、そのカードに置く。リソースを物語に登場させたときに使える。「杖」と「炎」のトークンは、カードではなく術に置く。リソースの扱いは種別に従う。"

  spells:
    #. where: Power sheets › Spell Book and Tradition; Set-up
    #. source: Spell Book and Tradition
    title: "呪文書と伝統"
    #. where: Power sheets › Spell Book and Tradition
    #. source: Kept by
    owner: "持ち主"
    #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
    #. for example: {spellTokens} = 1
    #. source: {spellTokens} × :random:
    token: "{spellTokens} × :random:"
    #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
    #. source: Used
    used: "使用済み"
    #. where: Power sheets › Spell Book and Tradition
    #. source: Cut here if both are in play.
    cut: "両方を使うときは、ここで切り離す。"
    #. where: Power sheets › Spell Book and Tradition; Set-up
    #. source: Each works once. Cast it in a Test and offer its token, which serves for nothing else; then discard the token. A later session renews them all.
    rule: "どの術も一度かぎり。判定で使ってそのトークンを出し、その後で捨てる。このトークンは他の用途には使えない。次のセッションではすべて回復する。"
    #. where: Set-up
    #. source: A spell’s Requirement is the word, gesture or object that it needs; a Ritual’s is an act to perform.
    requirement: "「必要なもの」とは、呪文なら言葉、身ぶり、品のいずれか、儀式なら行うべき所作のこと。"
    books:
      spellBook:
        #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
        #. source: Spell Book
        title: "呪文書"
        #. where: Power sheets › Spell Book and Tradition
        #. source: For the Wand. Each needs a word, a gesture or an object.
        tagline: "「杖」用。どの呪文にも言葉、身ぶり、品のいずれかが要る。"
        entries:
          first:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: First spell
            label: "第一の呪文"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "必要なもの"
          second:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Second spell
            label: "第二の呪文"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "必要なもの"
          third:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Third spell
            label: "第三の呪文"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "必要なもの"
      tradition:
        #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
        #. source: Tradition
        title: "伝統"
        #. where: Power sheets › Spell Book and Tradition
        #. source: For the Flame. A rite, a thing known, a gift from beyond.
        tagline: "「炎」用。祭りごと、受け継いだ知識、彼方からの賜物。"
        entries:
          ritual:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Ritual
            label: "儀式"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "必要なもの"
          lore:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Lore
            label: "伝承"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Subject
            detail: "主題"
          boon:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Boon
            label: "恩寵"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Source
            detail: "授け手"

  table:
    map:
      #. where: Map
      #. source: The land of
      name: "___の国"
      #. where: Map
      #. source: Key
      key: "凡例"
    mat:
      scene:
        #. where: Table mat
        #. source: The Scene
        title: "シーン"
        #. where: Table mat
        #. source: The Name Cards of those who are present. Lay their Elements beside the mat.
        note: "登場している者の名前カードを置く。そのエレメントはマットの脇に並べる。"
        #. where: Map
        #. source: The rest of the Scene’s cards go beside this sheet.
        beside: "シーンの他のカードは、この紙の脇に並べる。"
      #. where: Table mat; Map
      #. source: In focus
      focus: "主役"
      supply:
        #. where: Table mat; Map
        #. source: Supply
        title: "山札"
        #. where: Table mat; Map
        #. source: Numbered tokens, shuffled and face down. Draw each :random: from here.
        note: "数字トークンを混ぜて伏せておく。:random:はここから引く。"
      discards:
        #. where: Table mat; Map
        #. source: Discards
        title: "捨て場"
        #. where: Table mat; Map
        #. source: Make change from here. When the supply runs out, shuffle the numbered ones back.
        note: "両替はここで行う。山札が尽きたら、数字トークンを混ぜて山札に戻す。"

  powers:
    hidden:
      #. where: Set-up; Power sheets › The Hidden: character; Power sheets › The Hidden: in play; and more
      #. source: The Hidden
      name: "秘されし者"
      #. where: Reference; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
      #. source: Hidden
      short: "秘されし者"
      #. where: Power sheets › The Hidden: character
      #. source: A stranger to their own nature
      tagline: "おのれの本性を知らぬ者"
      #. where: Set-up; Cover
      #. source: Seems ordinary, and believes it. Starts weakest, but each defeat uncovers more of a great inheritance, until at last the Hidden rules a Realm too.
      brief: "平凡に見え、本人もそう信じている。最初は最も弱いが、負けるたびに受け継いだ大いなる力が明らかになり、ついにはみずからも異界の主となる。"
      #. where: Reference; Set-up; Cover
      #. source: Describes the world.
      gift: "世界を描写する。"
      alone:
        name:
          #. where: Power sheets › The Hidden: character
          #. source: Name
          label: "名前"
          #. where: Power sheets › The Hidden: character
          #. source: What you are called.
          prompt: "あなたの呼び名。"
          #. where: Power sheets › The Hidden: character
          #. source: Nim, Odile, Farrow, Teshi, Anselm
          examples: "ニム、オディール、ファロウ、テシ"
        affinity:
          #. where: Power sheets › The Hidden: character
          #. source: Affinity
          label: "親和"
          #. where: Power sheets › The Hidden: character
          #. source: A part of nature that calls you.
          prompt: "あなたを呼ぶ自然の一部。"
          #. where: Power sheets › The Hidden: character
          #. source: rain, iron, moths, deep snow
          examples: "雨、鉄、蛾、深い雪"
        group:
          #. where: Power sheets › The Hidden: character
          #. source: Group
          label: "集団"
          #. where: Power sheets › The Hidden: character
          #. source: Who took you in.
          prompt: "あなたを引き取った人々。"
          #. where: Power sheets › The Hidden: character
          #. source: the charcoal burners, a band of pilgrims
          examples: "炭焼きたち、巡礼の一団"
        place:
          #. where: Power sheets › The Hidden: character
          #. source: Place
          label: "場所"
          #. where: Power sheets › The Hidden: character
          #. source: Where they live. You control it.
          prompt: "集団の住まい。管理者はあなた。"
          #. where: Power sheets › The Hidden: character
          #. source: the eel weirs, the orphans’ hall
          examples: "ウナギの簗場、孤児の館"
        archetype:
          #. where: Power sheets › The Hidden: character
          #. source: Archetype
          label: "アーキタイプ"
          #. where: Power sheets › The Hidden: character
          #. for example: {page_archetypes} = 5
          #. source: Not the Thorn’s; page {page_archetypes}.
          prompt: "〈茨〉とは別（{page_archetypes}ページ）。"
        resource:
          #. where: Power sheets › The Hidden: character
          #. source: Resource
          label: "リソース"
          #. where: Power sheets › The Hidden: character
          #. source: What it gives you. Write its card.
          prompt: "得られるもの。カードも書く。"
        archetypeShows:
          #. where: Power sheets › The Hidden: character
          #. source: How your Archetype shows
          label: "アーキタイプの表れ方"
        affinityShows:
          #. where: Power sheets › The Hidden: character
          #. source: How your Affinity shows
          label: "親和の表れ方"
      together:
        bane:
          #. where: Power sheets › The Hidden: character
          #. source: The Bane
          label: "災厄"
          #. where: Power sheets › The Hidden: character
          #. source: How it touches your home.
          prompt: "故郷にどう及んでいるか。"
        relationships:
          #. where: Power sheets › The Hidden: character
          #. source: Relationships
          label: "関係"
          #. where: Power sheets › The Hidden: character
          #. source: To whom, and how?
          prompt: "誰と、どんな間柄か。"
      #. where: Power sheets › The Hidden: in play; Power sheets › The Hidden: character
      #. source: Nobody has reckoned with you yet, not even you. Lose bravely, wonder who you are, and let the answer surprise you.
      role: "あなたの真価をまだ誰も知らない。あなた自身さえも。恐れずに負け、自分が何者かを問い、その答えに驚こう。"
      play:
        gift:
          #. where: Power sheets › The Hidden: in play
          #. source: Your Gift: the senses
          title: "あなたの権能：五感"
          #. where: Power sheets › The Hidden: in play
          #. for example: {giftQuestions} = 2
          #. source: As a Scene opens, and whenever something new appears, ask or answer up to {giftQuestions} of these:
          text: "シーンの冒頭と、新しいものが現れたときに、次の問いを{giftQuestions}つまで尋ねるか、自分で答える。"
          points:
            time:
              #. where: Power sheets › The Hidden: in play
              #. source: What hour is it, and what season?
              text: "今は何時ごろで、季節はいつか？"
            senses:
              #. where: Power sheets › The Hidden: in play
              #. source: What can be smelled or heard here?
              text: "ここではどんな匂いや音がするか？"
            person:
              #. where: Power sheets › The Hidden: in play
              #. source: How does this person dress, move and speak?
              text: "この人物の装い、しぐさ、話し方は？"
            thing:
              #. where: Power sheets › The Hidden: in play
              #. source: What is this thing like to touch?
              text: "これはどんな手ざわりか？"
          #. where: Power sheets › The Hidden: in play
          #. source: A Power is always described first by its own player.
          after: "担い手は、必ずそのプレイヤーが最初に描写する。"
        magic:
          #. where: Power sheets › The Hidden: in play
          #. source: Your magic
          title: "あなたの魔法"
          #. where: Power sheets › The Hidden: in play
          #. source: None before your Doubt, unless you are Wand or Flame. After it, magic comes through your Affinity.
          text: "「杖」か「炎」でないかぎり、疑念が訪れるまでは使えない。その後は親和を通じて魔法が現れる。"
        development:
          #. where: Power sheets › The Hidden: in play
          #. source: How you change
          title: "変化"
          #. where: Power sheets › The Hidden: in play
          #. for example: {hiddenDraw} = 3
          #. source: Whenever the Shadow or a Minion beats you, take the next change on your character sheet, and draw {hiddenDraw} × :random:. You must have a Scene of your own before you can change again.
          text: "〈影〉か手先に負けるたびに、キャラクターシートにある次の変化を迎え、:random:を{hiddenDraw}枚引く。再び変化するには、その前に自分のシーンを行わなければならない。"
        switch:
          #. where: Power sheets › The Hidden: in play
          #. source: At a Shadow Switch
          title: "影の交代が起きたら"
          #. where: Power sheets › The Hidden: in play
          #. source: If the Shadow’s Mercy proves inactive, all of it comes to you.
          text: "〈影〉の慈悲が無効だとわかったら、そのすべてをあなたが受け取る。"
          #. where: Power sheets › The Hidden: in play
          #. for example: {page_darkMagic} = 31
          #. source: With more Corruption than tokens, you may play it as magic, at a price (page {page_darkMagic}).
          after: "穢れが手持ちを上回れば、代償と引き換えに魔法として使える（{page_darkMagic}ページ）。"
      outcomes:
        #. where: Power sheets › The Hidden: in play
        #. source: That loss may also change you.
        lose: "その負けで変化することもある。"
      #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
      #. source: As you change
      changesTitle: "変化のたびに決める"
      changes:
        doubt:
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Doubt
          label: "疑念"
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Part of your life proves false. Magic wakes; the Shadow says how this hobbles it.
          prompt: "人生の一部が偽りだと知る。魔法が目覚めるが、疑念がどう枷になるかは〈影〉が語る。"
        truth:
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Truth
          label: "真実"
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: You learn what you are. The Doubt lets go; you say how your magic grows.
          prompt: "自分の正体を知る。疑念は晴れ、魔法がどう育つかはあなたが語る。"
        realm:
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Realm
          label: "異界"
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: You claim a world of your Affinity, and rule it as the Shadow does.
          prompt: "親和に根ざす世界を手に入れ、〈影〉と同じようにその主となる。"
      #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
      #. for example: {hiddenDraw} = 3
      #. source: {hiddenDraw} × :random:
      draw: "{hiddenDraw} × :random:"
    rose:
      #. where: Set-up; Power sheets › The Rose: character; Power sheets › The Rose: in play; and more
      #. source: The Rose
      name: "薔薇"
      #. where: Power sheets › The Thorn: character; Reference; Cards › Element cards; and more
      #. source: Rose
      short: "薔薇"
      #. where: Power sheets › The Rose: character
      #. source: A new hope, strong in magic and untried
      tagline: "強い魔法を宿す、試練を知らぬ新たな希望"
      #. where: Set-up; Cover
      #. source: Young, untouched by Corruption, and able to work magic through a homely Art. Only the Rose can redeem what the Shadow has taken. If the Rose falls, all is lost.
      brief: "若く、穢れを知らず、素朴な技芸を通じて魔法を使う。〈影〉に奪われたものを救済できるのは〈薔薇〉だけ。〈薔薇〉が堕ちれば、すべてが失われる。"
      #. where: Set-up; Reference; Cover
      #. source: Sets each Scene.
      gift: "各シーンを設定する。"
      alone:
        name:
          #. where: Power sheets › The Rose: character
          #. source: Name
          label: "名前"
          #. where: Power sheets › The Rose: character
          #. source: What you are called.
          prompt: "あなたの呼び名。"
          #. where: Power sheets › The Rose: character
          #. source: Wren, Ilka, Tobiah, Senna, Oru
          examples: "レン、イルマ、トビア、セナ、オル"
        art:
          #. where: Power sheets › The Rose: character
          #. source: Art
          label: "技芸"
          #. where: Power sheets › The Rose: character
          #. source: A common craft; in you, magic.
          prompt: "ありふれた技。あなたには魔法。"
          #. where: Power sheets › The Rose: character
          #. source: mending nets, whistling, keeping bees
          examples: "網の繕い、口笛、蜜蜂の世話"
        group:
          #. where: Power sheets › The Rose: character
          #. source: Group
          label: "集団"
          #. where: Power sheets › The Rose: character
          #. source: Who taught it to you.
          prompt: "その技を教えてくれた人々。"
          #. where: Power sheets › The Rose: character
          #. source: the ferry wives, the bell-ringers
          examples: "渡し場の女たち、鐘つきたち"
        place:
          #. where: Power sheets › The Rose: character
          #. source: Place
          label: "場所"
          #. where: Power sheets › The Rose: character
          #. source: Where they live and work.
          prompt: "集団が暮らし、働くところ。"
          #. where: Power sheets › The Rose: character
          #. source: the net lofts, a hut above the snow line
          examples: "網小屋、万年雪の山小屋"
      round:
        #. where: Power sheets › The Rose: character
        #. source: Manifestations
        label: "魔法の兆し"
        #. where: Power sheets › The Rose: character
        #. source: Each other player tells of a time when magic came through your Art.
        prompt: "他の各プレイヤーが、あなたの技芸に魔法が宿ったときのことを語る。"
      together:
        door:
          #. where: Power sheets › The Rose: character
          #. source: Door
          label: "扉"
          #. where: Power sheets › The Rose: character
          #. source: You go last. How did your Art show you a way into the Realm? Only you know it.
          prompt: "最後に語る。技芸はどのように異界への道を示したか。知るのはあなただけ。"
        bane:
          #. where: Power sheets › The Rose: character
          #. source: The Bane
          label: "災厄"
          #. where: Power sheets › The Rose: character
          #. source: How it touches you.
          prompt: "あなたにどう及んでいるか。"
        relationships:
          #. where: Power sheets › The Rose: character
          #. source: Relationships
          label: "関係"
          #. where: Power sheets › The Rose: character
          #. source: To whom, and how?
          prompt: "誰と、どんな間柄か。"
      #. where: Power sheets › The Rose: character; Power sheets › The Rose: in play
      #. for example: {corruptionLimit} = 10
      #. source: You start with none. At {corruptionLimit} points the game ends, and the ending is Fearful.
      limit: "最初は持たない。{corruptionLimit}点に達するとゲームは終わり、恐怖の結末となる。"
      #. where: Power sheets › The Rose: in play; Power sheets › The Rose: character
      #. source: You are the land’s best chance, and you do not know it yet. Stand against the Bane, pull your friends back from the dark, and keep yourself clean of it.
      role: "あなたはこの国の最大の希望だが、まだそれを知らない。災厄に立ち向かい、友を闇から引き戻し、みずからは闇に染まらずにいよう。"
      play:
        gift:
          #. where: Power sheets › The Rose: in play
          #. source: Your Gift: setting the Scene
          title: "あなたの権能：シーンの設定"
          steps:
            focus:
              #. where: Power sheets › The Rose: in play
              #. source: Put the Power in focus on the mat.
              text: "主役の担い手をマットに置く。"
            where:
              #. where: Power sheets › The Rose: in play
              #. source: Say where they are, and what is going on.
              text: "どこにいて、何が起きているかを語る。"
          #. where: Power sheets › The Rose: in play
          #. source: Ask for ideas freely. The last word is yours.
          after: "案は自由に募ってよい。最後に決めるのはあなただ。"
        redemption:
          #. where: Power sheets › The Rose: in play
          #. source: Redemption
          title: "救済"
          #. where: Power sheets › The Rose: in play
          #. source: You alone can lift Corruption from a Power who is with you.
          text: "あなただけが、ともにいる担い手の穢れを祓える。"
          steps:
            reach:
              #. where: Power sheets › The Rose: in play
              #. source: Say how you reach them: by Art, by talk, by knowing them well.
              text: "相手の心にどう触れるかを語る。技芸か、言葉か、深い理解か。"
            commit:
              #. where: Power sheets › The Rose: in play
              #. source: Commit tokens as in any Test. Others may assist you.
              text: "通常どおりトークンを出す。他の者は支援できる。"
            resist:
              #. where: Power sheets › The Rose: in play
              #. for example: {redemptionTokens} = 2
              #. source: Their Corruption resists with up to {redemptionTokens} of its tokens, picked blind. The Shadow may not assist.
              text: "相手の穢れは、そのトークンから見ずに選んだ{redemptionTokens}枚までで抵抗する。〈影〉は支援できない。"
            outcome:
              #. where: Power sheets › The Rose: in play
              #. source: Win, and they shed the margin. Lose, and you take it as Corruption.
              text: "勝てば差分だけ相手の穢れが減る。負ければあなたが差分を穢れとして受ける。"
          #. where: Power sheets › The Rose: in play
          #. source: A Minion, Object or Place takes an ordinary Test, and the Shadow may assist it if there. Win, and it comes to you whole.
          after: "手先、品物、場所には通常の判定を行い、〈影〉はその場にいれば支援できる。勝てば、それはトークンごとあなたのものになる。"
        magic:
          #. where: Power sheets › The Rose: in play
          #. source: Your magic
          title: "あなたの魔法"
          #. where: Power sheets › The Rose: in play
          #. source: It always comes through your Art. Describe it and it happens; only when someone resists is there a Test.
          text: "魔法は必ず技芸を通じて現れる。描写すればそのとおりになる。判定は誰かが抵抗するときだけ行う。"
        doors:
          #. where: Power sheets › The Rose: in play
          #. source: Doors
          title: "扉"
          #. where: Power sheets › The Rose: in play
          #. for example: {page_investing} = 29
          #. source: You see every Door, and can point one out. Pass freely through your own; the Shadow’s take a Test. To make another, Invest in it (page {page_investing}).
          text: "あなたにはすべての扉が見え、人に示すこともできる。自分の扉は自由に通れるが、〈影〉の扉には判定が必要。新しい扉は投入で作る（{page_investing}ページ）。"
        fall:
          #. where: Power sheets › The Rose: in play
          #. source: How you fall
          title: "堕落"
          #. where: Power sheets › The Rose: in play
          #. for example: {corruptionLimit} = 10, {page_endings} = 32
          #. source: If your Corruption reaches {corruptionLimit} points, or you ever use it as magic, the story ends in fear (page {page_endings}).
          text: "穢れが{corruptionLimit}点に達するか、一度でも穢れを魔法に使うと、物語は恐怖の結末を迎える（{page_endings}ページ）。"
        rulings:
          #. where: Power sheets › The Rose: in play
          #. source: Our rulings
          title: "本キットの裁定"
          points:
            make:
              #. where: Power sheets › The Rose: in play
              #. source: Investing alone makes a Door, with no Test.
              text: "扉は投入だけで作れる。判定は要らない。"
            pass:
              #. where: Power sheets › The Rose: in play
              #. source: A Door’s controller, not the Realm’s ruler, says who may pass.
              text: "通行を許すのは扉の管理者で、異界の主ではない。"
            fall:
              #. where: Power sheets › The Rose: in play
              #. source: If you use Corruption as magic, the game must end.
              text: "穢れを魔法に使えば、ゲームは必ず終わる。"
      outcomes:
        #. where: Power sheets › The Rose: in play
        #. for example: {roseDraw} = 1
        #. source: Such a win also draws you {roseDraw} × :random:.
        win: "その勝利では:random:も{roseDraw}枚引く。"
    shadow:
      #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Shadow: in play; and more
      #. source: The Shadow
      name: "影"
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Reference; and more
      #. source: Shadow
      short: "影"
      #. where: Power sheets › The Shadow: character
      #. source: The threat behind the land’s sorrow
      tagline: "国の嘆きの裏にひそむ脅威"
      #. where: Set-up; Cover
      #. source: A great and secret magic that wears a human Mask and rules a Realm. It starts strongest and wears itself out. Its Need may not be what the others think.
      brief: "人の仮面をかぶり、異界を統べる、人知れぬ強大な魔力。最初は最も強いが、しだいに力をすり減らす。その渇望は、皆の思うものとは違うかもしれない。"
      #. where: Set-up; Reference; Cover
      #. source: Brings adversity.
      gift: "逆境をもたらす。"
      alone:
        trueName:
          #. where: Power sheets › The Shadow: character
          #. source: True Name
          label: "真の名"
          #. where: Power sheets › The Shadow: character
          #. source: Known to the players only.
          prompt: "プレイヤーだけが知る名。"
          #. where: Power sheets › The Shadow: character
          #. source: the Lantern-Eater, Mother Rime
          examples: "灯火喰らい、霧氷の母"
        mask:
          #. where: Power sheets › The Shadow: character
          #. source: Mask
          label: "仮面"
          #. where: Power sheets › The Shadow: character
          #. source: Who people take you for.
          prompt: "人々に見せている姿。"
          #. where: Power sheets › The Shadow: character
          #. source: the kindly reeve, the old king’s nurse
          examples: "親切な代官、老王の乳母"
        realm:
          #. where: Power sheets › The Shadow: character
          #. source: Realm
          label: "異界"
          #. where: Power sheets › The Shadow: character
          #. source: Your world beside this one.
          prompt: "この世の隣にあるあなたの世界。"
          #. where: Power sheets › The Shadow: character
          #. source: the Drowned Orchard, the Long Dusk
          examples: "水底の果樹園、永き黄昏"
        place:
          #. where: Power sheets › The Shadow: character
          #. source: Place
          label: "場所"
          #. where: Power sheets › The Shadow: character
          #. source: Where your Mask holds sway.
          prompt: "仮面が権勢をふるうところ。"
          #. where: Power sheets › The Shadow: character
          #. source: the toll house, the abbey of bees
          examples: "関所、蜜蜂の修道院"
        door:
          #. where: Power sheets › The Shadow: character
          #. source: Door
          label: "扉"
          #. where: Power sheets › The Shadow: character
          #. source: The hidden way from your Place into your Realm.
          prompt: "あなたの場所から異界へ通じる隠された道。"
          #. where: Power sheets › The Shadow: character
          #. source: a cold oven, the thirteenth stair, the reflection in the millpond
          examples: "火の消えたかまど、十三段目の階段、水車池に映る景色"
        bane:
          #. where: Power sheets › The Shadow: character
          #. source: Bane
          label: "災厄"
          #. where: Power sheets › The Shadow: character
          #. source: What the land suffers for you.
          prompt: "あなたゆえに国を襲う苦しみ。"
          #. where: Power sheets › The Shadow: character
          #. source: no bread will rise; the young forget their homes
          examples: "パンがふくらまない、若者が故郷を忘れる"
      together:
        relationships:
          #. where: Power sheets › The Shadow: character
          #. source: Relationships
          label: "関係"
          #. where: Power sheets › The Shadow: character
          #. source: With the table, as your Mask.
          prompt: "仮面として、みんなで決める。"
          #. where: Power sheets › The Shadow: character
          #. source: the Thorn’s landlord, the Rose’s godmother
          examples: "〈茨〉の家主、〈薔薇〉の名づけ親"
      secret:
        #. where: Power sheets › The Shadow: character
        #. source: Need
        title: "渇望"
        #. where: Power sheets › The Shadow: character
        #. source: Why you do it. Tell nobody.
        prompt: "あなたの動機。誰にも明かさない。"
        selfish:
          #. where: Power sheets › The Shadow: character
          #. source: Selfish
          label: "利己的"
          needs:
            #. where: Power sheets › The Shadow: character
            #. source: Power
            power: "権力"
            #. where: Power sheets › The Shadow: character
            #. source: Greed
            greed: "強欲"
            #. where: Power sheets › The Shadow: character
            #. source: Conquest
            conquest: "征服"
            #. where: Power sheets › The Shadow: character
            #. source: Revenge
            revenge: "復讐"
        selfless:
          #. where: Power sheets › The Shadow: character
          #. source: Selfless
          label: "利他的"
          needs:
            #. where: Power sheets › The Shadow: character
            #. source: Love
            love: "愛"
            #. where: Power sheets › The Shadow: character
            #. source: Loss
            loss: "喪失"
            #. where: Power sheets › The Shadow: character
            #. source: Fear
            fear: "恐れ"
        #. where: Power sheets › The Shadow: character
        #. source: Or your own
        own: "その他"
        #. where: Power sheets › The Shadow: character
        #. source: How it shows
        shows: "表れ方"
        #. where: Power sheets › The Shadow: character
        #. source: Mercy is active (the Need is selfless)
        mercy: "慈悲は有効（渇望が利他的）"
        #. where: Power sheets › The Shadow: character
        #. source: Write it last, and turn the sheet over.
        turn: "最後に書き、シートを裏返す。"
        #. where: Power sheets › The Shadow: character
        #. source: Fold the patterned flap up along this line, to hide your Need.
        fold: "模様の部分をこの線で折り上げ、渇望を隠す。"
      #. where: Power sheets › The Shadow: in play; Power sheets › The Shadow: character
      #. source: Give the others something worth fearing. You start far ahead, and the game ends when your last numbered token is spent.
      role: "恐れるに足るものを皆に突きつけよう。あなたは圧倒的な優位から始まる。最後の数字トークンを使いきると、ゲームは終わる。"
      play:
        gift:
          #. where: Power sheets › The Shadow: in play
          #. source: Your Gift: adversity
          title: "あなたの権能：逆境"
          points:
            bane:
              #. where: Power sheets › The Shadow: in play
              #. source: **Press the Bane.** Foreshadow it, and let it take what they love.
              text: "**災厄で迫る**：予兆を示し、皆の愛するものを奪う。"
            mask:
              #. where: Power sheets › The Shadow: in play
              #. source: **Wear the Mask,** and never choose to drop it. Hint, mislead and pursue your Need. You and your Minions may walk into any Scene.
              text: "**仮面をかぶる**：自分から正体は現さない。ほのめかし、惑わし、渇望を追う。あなたと手先はどのシーンにも登場できる。"
            invest:
              #. where: Power sheets › The Shadow: in play
              #. for example: {elementTokens} = 2
              #. source: **Invest for free.** Make Minions, Objects, Places and Doors at any time. Back each with up to {elementTokens} of your tokens, now or on your turn, or bluff with a :blank:. One with no token obeys you, but bears no malice.
              text: "**無償で投入する**：手先、品物、場所、扉をいつでも作れる。作るときか自分の手番に、それぞれに自分のトークンを{elementTokens}枚まで置くか、:blank:ではったりをかける。トークンのないものは従うが、敵意は持たない。"
            oppose:
              #. where: Power sheets › The Shadow: in play
              #. for example: {page_corrupting} = 31
              #. source: **Oppose them.** Back a Minion in a Test from anywhere. Against a Redemption, you must be there. You may also Test to corrupt (page {page_corrupting}).
              text: "**立ちはだかる**：どこからでも手先の判定を支援できる。ただし救済に対しては、その場にいる必要がある。判定で穢すこともできる（{page_corrupting}ページ）。"
        realm:
          #. where: Power sheets › The Shadow: in play
          #. source: In your Realm
          title: "あなたの異界では"
          #. where: Power sheets › The Shadow: in play
          #. source: Every Gift is yours. You set the Scene, cast it, describe it and keep its history. Who passes your Doors is up to you, unless they win a Test. You pass any Door, and may Test to shut one.
          text: "すべての権能があなたのものになる。シーンの設定も、配役も、描写も、歴史も、あなたが決める。誰に扉を通らせるかもあなたしだいだが、判定に勝った者は通れる。あなたはどの扉も通れ、判定で閉ざすこともできる。"
        magic:
          #. where: Power sheets › The Shadow: in play
          #. source: Your magic
          title: "あなたの魔法"
          #. where: Power sheets › The Shadow: in play
          #. source: You work through whatever you control, at any distance, but your Mask never casts openly. You decide how all magic turns out, except that of the Powers.
          text: "管理するものを通じて、どれほど遠くからでも使える。ただし仮面の姿で公然と使うことはない。担い手の魔法を除き、あらゆる魔法の結果はあなたが決める。"
        development:
          #. where: Power sheets › The Shadow: in play
          #. source: Watch their Corruption
          title: "穢れを見張る"
          #. where: Power sheets › The Shadow: in play
          #. for example: {page_switch} = 31
          #. source: Look whenever you like, and spend it as priced below. When a Power has more than your own tokens are worth, you must say so, and may then reveal your Need: a Shadow Switch is near (page {page_switch}).
          text: "皆の穢れはいつでも見てよく、下の表の点数で使える。担い手の穢れがあなたの手持ちの点数を上回ったら、必ずそう告げる。そのとき渇望を明かしてもよい。影の交代は近い（{page_switch}ページ）。"
      outcomes:
        #. where: Power sheets › The Shadow: in play
        #. source: A Power that you or a Minion beat takes the margin as **Corruption**.
        win: "あなたか手先に負けた担い手は、差分を**穢れ**として受ける。"
        #. where: Power sheets › The Shadow: in play
        #. source: A beaten Minion loses the margin. The winner may give you the margin as **Mercy**.
        lose: "負けた手先は差分を失う。勝者は差分を**慈悲**としてあなたに託せる。"
    shorn:
      #. where: Set-up; Power sheets › The Shorn: character; Power sheets › The Shorn: in play; and more
      #. source: The Shorn
      name: "断たれし者"
      #. where: Reference; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
      #. source: Shorn
      short: "断たれし者"
      #. where: Power sheets › The Shorn: character
      #. source: What remains of a great power
      tagline: "大いなる力の名残"
      #. where: Set-up; Cover
      #. source: Once as mighty as the Shadow, now wounded and wise. Can shield the others by taking their Corruption, and so is the likeliest to become the next Shadow.
      brief: "かつては〈影〉に並ぶ力を誇った、傷ついた賢者。穢れを引き受けて仲間の盾となれるが、それゆえ次の〈影〉に最もなりやすい。"
      #. where: Reference; Set-up; Cover
      #. source: Tells the world’s past.
      gift: "世界の過去を語る。"
      alone:
        name:
          #. where: Power sheets › The Shorn: character
          #. source: Name
          label: "名前"
          #. where: Power sheets › The Shorn: character
          #. source: What you are called.
          prompt: "あなたの呼び名。"
          #. where: Power sheets › The Shorn: character
          #. source: Eudora, Malachai, Old Issa, Perpetua
          examples: "ユードラ、マラカイ、イッサ老、ペルペチュア"
        art:
          #. where: Power sheets › The Shorn: character
          #. source: Art
          label: "技芸"
          #. where: Power sheets › The Shorn: character
          #. source: A rare study, unlike the Rose’s.
          prompt: "〈薔薇〉とは違う、稀なる学び。"
          #. where: Power sheets › The Shorn: character
          #. source: reading smoke, the grammar of bells
          examples: "煙読み、鐘の音の文法"
        wound:
          #. where: Power sheets › The Shorn: character
          #. source: Wound
          label: "傷"
          #. where: Power sheets › The Shorn: character
          #. source: What cut your magic short.
          prompt: "あなたの魔法を断ったもの。"
          #. where: Power sheets › The Shorn: character
          #. source: a bargain kept, a pupil who died of it
          examples: "守りとおした契約、魔法で死なせた弟子"
        place:
          #. where: Power sheets › The Shorn: character
          #. source: Place
          label: "場所"
          #. where: Power sheets › The Shorn: character
          #. source: Where you practise now.
          prompt: "いま技芸を営むところ。"
          #. where: Power sheets › The Shorn: character
          #. source: a shut lighthouse, the ossuary
          examples: "閉ざされた灯台、納骨堂"
        object:
          #. where: Power sheets › The Shorn: character
          #. source: Object
          label: "品物"
          #. where: Power sheets › The Shorn: character
          #. source: Once yours; only you can use it.
          prompt: "かつての所有物。あなた専用。"
          #. where: Power sheets › The Shorn: character
          #. source: a comb of whalebone, the ninth key
          examples: "鯨骨の櫛、九本目の鍵"
        objectLies:
          #. where: Power sheets › The Shorn: character
          #. source: Where it lies
          label: "そのありか"
          #. where: Power sheets › The Shorn: character
          #. source: Shadow says; no other Power has it.
          prompt: "〈影〉が決める。他の担い手の手元は不可。"
          #. where: Power sheets › The Shorn: character
          #. source: in a miser’s attic, deep in the Realm
          examples: "守銭奴の屋根裏、異界の奥深く"
      round:
        #. where: Power sheets › The Shorn: character
        #. source: Achievements
        label: "偉業"
        #. where: Power sheets › The Shorn: character
        #. source: The others each tell of a wonder you once worked; you tell what is left.
        prompt: "他の各プレイヤーがあなたの昔の奇跡を語り、あなたは今に残る力を語る。"
        #. where: Power sheets › The Shorn: character
        #. source: Today
        last: "現在"
      together:
        banePast:
          #. where: Power sheets › The Shorn: character
          #. source: The Bane’s past
          label: "災厄の過去"
          #. where: Power sheets › The Shorn: character
          #. source: What you know of it.
          prompt: "あなたが知っていること。"
        baneFuture:
          #. where: Power sheets › The Shorn: character
          #. source: Its future
          label: "災厄の未来"
          #. where: Power sheets › The Shorn: character
          #. source: What you fear it will do.
          prompt: "あなたが恐れていること。"
        bane:
          #. where: Power sheets › The Shorn: character
          #. source: The Bane
          label: "災厄"
          #. where: Power sheets › The Shorn: character
          #. source: How it touches you.
          prompt: "あなたにどう及んでいるか。"
        relationships:
          #. where: Power sheets › The Shorn: character
          #. source: Relationships
          label: "関係"
          #. where: Power sheets › The Shorn: character
          #. source: To whom, and how?
          prompt: "誰と、どんな間柄か。"
      #. where: Power sheets › The Shorn: in play; Power sheets › The Shorn: character
      #. source: You have seen all this before, and paid for it. Counsel the young, stand between them and the dark, and make your peace with what you lost.
      role: "あなたはかつて同じことを目にし、その代償を払った。若者を導き、闇からかばい、失ったものと折り合いをつけよう。"
      play:
        gift:
          #. where: Power sheets › The Shorn: in play
          #. source: Your Gift: the past
          title: "あなたの権能：過去"
          #. where: Power sheets › The Shorn: in play
          #. for example: {giftQuestions} = 2
          #. source: In each Scene, ask or answer up to {giftQuestions} of these:
          text: "各シーンで、次の問いを{giftQuestions}つまで尋ねるか、自分で答える。"
          points:
            place:
              #. where: Power sheets › The Shorn: in play
              #. source: Who built this place, and what befell it?
              text: "ここを築いたのは誰で、何があったのか？"
            thing:
              #. where: Power sheets › The Shorn: in play
              #. source: Who made this thing, and what is it good for?
              text: "これを作ったのは誰で、何の役に立つのか？"
            person:
              #. where: Power sheets › The Shorn: in play
              #. source: Where did this person come from, and what is said of them?
              text: "この人物はどこから来て、どう噂されているか？"
          #. where: Power sheets › The Shorn: in play
          #. source: Ask an Element’s controller first. You may tell of the Shadow’s, and it adds its mark; but of its Realm, only the Shadow tells.
          after: "エレメントについては、まず管理者に尋ねる。〈影〉のものはあなたが語ってよく、〈影〉がその影響を付け加える。異界の中のことを語れるのは〈影〉だけである。"
        magic:
          #. where: Power sheets › The Shorn: in play
          #. source: Your magic
          title: "あなたの魔法"
          #. where: Power sheets › The Shorn: in play
          #. source: It comes through your Art. Unless a Test backs it, your Wound spoils or stunts it, and anyone may suggest how.
          text: "魔法は技芸を通じて現れる。判定の裏づけがなければ、傷のせいでゆがむか弱まる。どうなるかは誰が提案してもよい。"
        shield:
          #. where: Power sheets › The Shorn: in play
          #. source: Your Shield
          title: "盾"
          #. where: Power sheets › The Shorn: in play
          #. source: When a character who is with you loses a Test, you may step in:
          text: "ともにいるキャラクターが判定に負けたとき、あなたは割って入ってもよい。"
          steps:
            take:
              #. where: Power sheets › The Shorn: in play
              #. source: Take the Corruption that they would have taken.
              text: "その者が受けるはずだった穢れを引き受ける。"
            turn:
              #. where: Power sheets › The Shorn: in play
              #. source: Their loss becomes a win, for the tokens and for the story.
              text: "トークンの上でも物語の上でも、その負けは勝ちになる。"
            mark:
              #. where: Power sheets › The Shorn: in play
              #. source: The Shadow describes the mark that it leaves on you.
              text: "あなたに残る痕を〈影〉が描写する。"
          #. where: Power sheets › The Shorn: in play
          #. for example: {page_switch} = 31
          #. source: The more you carry, the more tempting it is to use it as magic (page {page_switch}).
          after: "穢れを背負うほど、それを魔法に使う誘惑は強くなる（{page_switch}ページ）。"
        object:
          #. where: Power sheets › The Shorn: in play
          #. source: Your lost Object
          title: "失われた品物"
          #. where: Power sheets › The Shorn: in play
          #. source: Find it, and its tokens can join your Tests. Even the Shadow, who may hold it, cannot use it.
          text: "見つけ出せば、そのトークンを自分の判定に使える。〈影〉は所持することはできても、使うことはできない。"
        development:
          #. where: Power sheets › The Shorn: in play
          #. source: Spend with care
          title: "使いどころは慎重に"
          #. where: Power sheets › The Shorn: in play
          #. source: Nothing refills your pile. Beyond the token that a win returns, what you spend is gone.
          text: "手持ちは補充されない。勝って戻るトークンのほかは、使えばそれきりである。"
      outcomes:
        #. where: Power sheets › The Shorn: in play
        #. source: When a companion loses, you may shield them.
        lose: "同行者が負けたら、盾になってもよい。"
    thorn:
      #. where: Set-up; Power sheets › The Thorn: character; Power sheets › The Thorn: in play; and more
      #. source: The Thorn
      name: "茨"
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Reference; and more
      #. source: Thorn
      short: "茨"
      #. where: Power sheets › The Thorn: character
      #. source: A rebel with many friends
      tagline: "多くの友を持つ反逆者"
      #. where: Set-up; Cover
      #. source: Knows everyone, sees that something is badly wrong, and is already organising against it. Has little or no magic, but raises the strongest Allies.
      brief: "顔が広く、ただならぬ異変に気づき、すでに抵抗の輪を広げている。魔法はほとんど、あるいはまったく使えないが、最も強い協力者を集める。"
      #. where: Set-up; Reference; Cover
      #. source: Casts each Scene, and ends it.
      gift: "配役と幕引きを行う。"
      alone:
        name:
          #. where: Power sheets › The Thorn: character
          #. source: Name
          label: "名前"
          #. where: Power sheets › The Thorn: character
          #. source: What you are called.
          prompt: "あなたの呼び名。"
          #. where: Power sheets › The Thorn: character
          #. source: Brannock, Ysolde, Kesh, Marit, Dov
          examples: "ブラノック、イゾルデ、ケシュ、マリット"
        place:
          #. where: Power sheets › The Thorn: character
          #. source: Place
          label: "場所"
          #. where: Power sheets › The Thorn: character
          #. source: Where your people meet to plot.
          prompt: "仲間が集まり、策を練るところ。"
          #. where: Power sheets › The Thorn: character
          #. source: the dye works, under the old bridge
          examples: "染物工房、古い橋の下"
        archetype:
          #. where: Power sheets › The Thorn: character
          #. source: Archetype
          label: "アーキタイプ"
          #. where: Power sheets › The Thorn: character
          #. for example: {page_archetypes} = 5
          #. source: Choose on page {page_archetypes}.
          prompt: "{page_archetypes}ページから選ぶ。"
        resource:
          #. where: Power sheets › The Thorn: character
          #. source: Resource
          label: "リソース"
          #. where: Power sheets › The Thorn: character
          #. source: What it gives you. Write its card.
          prompt: "得られるもの。カードも書く。"
        archetypeShows:
          #. where: Power sheets › The Thorn: character
          #. source: How your Archetype shows
          label: "アーキタイプの表れ方"
          #. where: Power sheets › The Thorn: character
          #. source: In your work, your bearing, your good or bad name.
          prompt: "仕事ぶり、物腰、良い評判や悪い評判など。"
      round:
        #. where: Power sheets › The Thorn: character
        #. source: Allies
        label: "協力者"
        #. where: Power sheets › The Thorn: character
        #. source: Each player invents one person or creature who stands with you. Write a card for each.
        prompt: "各プレイヤーが、あなたに味方する人や生き物をひとつ考える。それぞれカードを書く。"
      together:
        bane:
          #. where: Power sheets › The Thorn: character
          #. source: The Bane
          label: "災厄"
          #. where: Power sheets › The Thorn: character
          #. source: How it hurts those you love.
          prompt: "愛する人々をどう苦しめているか。"
        relationships:
          #. where: Power sheets › The Thorn: character
          #. source: Relationships
          label: "関係"
          #. where: Power sheets › The Thorn: character
          #. source: To whom, and how?
          prompt: "誰と、どんな間柄か。"
      #. where: Power sheets › The Thorn: in play; Power sheets › The Thorn: character
      #. source: You saw the danger first. Make the others see it too, and gather enough ordinary people that the Shadow has to reckon with them.
      role: "最初に危険に気づいたのはあなただ。皆にも気づかせ、〈影〉が無視できなくなるほど、市井の人々を集めよう。"
      play:
        gift:
          #. where: Power sheets › The Thorn: in play
          #. source: Your Gift: casting the Scene
          title: "あなたの権能：シーンの配役"
          #. where: Power sheets › The Thorn: in play
          #. source: Decide who else is there, or ask the table. Put their cards on the mat. The Shadow and its Minions may still come uninvited.
          text: "ほかに誰がいるかを決めるか、皆に尋ねる。そのカードをマットに置く。〈影〉と手先は、呼ばれなくても登場できる。"
        ending:
          #. where: Power sheets › The Thorn: in play
          #. source: And ending it
          title: "そして幕引き"
          steps:
            offer:
              #. where: Power sheets › The Thorn: in play
              #. source: When things wind down, or hang on a knife’s edge, offer to stop.
              text: "話が一段落したときや、緊張が頂点に達したときに、終了を提案する。"
            more:
              #. where: Power sheets › The Thorn: in play
              #. source: If anyone wants more, play on. You may send characters away.
              text: "続けたい人がいれば続ける。あなたはキャラクターを退場させてもよい。"
            end:
              #. where: Power sheets › The Thorn: in play
              #. source: It ends when that player is content, or when you call it a second time.
              text: "その人が満足するか、あなたが再び終了を告げたら、シーンは終わる。"
        magic:
          #. where: Power sheets › The Thorn: in play
          #. source: Your magic
          title: "あなたの魔法"
          #. where: Power sheets › The Thorn: in play
          #. for example: {spellCount} = 3
          #. source: As Wand or Flame you have {spellCount} spells, each good for one use. Otherwise you have none of your own.
          text: "「杖」か「炎」なら、一度かぎりの術を{spellCount}つ持つ。それ以外に自前の魔法はない。"
          #. where: Power sheets › The Thorn: in play
          #. for example: {page_darkMagic} = 31
          #. source: With more Corruption than tokens, you may play it as magic, at a price (page {page_darkMagic}).
          after: "穢れが手持ちを上回れば、代償と引き換えに魔法として使える（{page_darkMagic}ページ）。"
        investing:
          #. where: Power sheets › The Thorn: in play
          #. source: Your Elements are stronger
          title: "あなたのエレメントは強い"
          #. where: Power sheets › The Thorn: in play
          #. for example: {thornBonus} = 1
          #. source: After set-up, each Element that you Invest in gains {thornBonus} × :random: from the supply, beyond the usual limit. Tick its card as yours. It cannot start in a Realm, or in the hands of the Shadow’s people.
          text: "準備の終了後、あなたが投入した各エレメントには、通常の上限とは別に、山札から:random:を{thornBonus}枚追加する。カードの「〈茨〉が作成」に印をつける。異界の中や、〈影〉の配下の手元には作れない。"
        development:
          #. where: Power sheets › The Thorn: in play
          #. source: When they fall
          title: "エレメントが倒れたとき"
          #. where: Power sheets › The Thorn: in play
          #. for example: {thornRefund} = 1
          #. source: When one of your Elements is brought to zero, take {thornRefund} of its tokens back into your own pile.
          text: "自分のエレメントがゼロになったら、そのトークンを{thornRefund}枚手持ちに戻す。"
        rulings:
          #. where: Power sheets › The Thorn: in play
          #. source: Our rulings
          title: "本キットの裁定"
          #. where: Power sheets › The Thorn: in play
          #. source: A token comes back only at zero, not on every loss, and only from an Element that you control, whoever made it.
          text: "トークンが戻るのは負けるたびではなく、ゼロになったときだけ。誰が作ったかを問わず、自分が管理するエレメントに限る。"
      outcomes:
        #. where: Power sheets › The Thorn: in play
        #. source: You may take the lowest token that the Shadow spent, and Invest it in an Ally, Object or Place in the Scene.
        win: "〈影〉が使った最も低いトークンを取り、シーン内の協力者、品物、場所のどれかに投入してもよい。"

  examples:
    quick-start:
      readAloud:
        #. where: Set-up › Read aloud
        #. source: This was a loud valley once. Larks rose over the High Fold, the mill knocked all night at Tarry Fair, and on feast days the abbey bells carried over Still Water to the mountains. Then one spring the larks opened their beaks and nothing came. The next spring it was the mill wheel. The spring after that, it was laughter. People have learned to nod and get on with their work, and the Abbess tells them that quiet is good for the soul. Now it is spring again, and the first children of the year have been born. They are warm and well. Not one of them has cried.
        story: "かつて、ここはにぎやかな谷だった。高牧にはひばりが舞い、道草市では水車が夜通し鳴り、祭りの日には修道院の鐘が静か湖を越えて山々まで届いた。ところがある春、ひばりがくちばしを開いても、何も聞こえなかった。次の春は水車だった。その次の春は笑い声だった。人々は黙ってうなずき、仕事を続けることを覚えた。院長は、静けさは魂のためになると説く。そしてまた春が来て、今年最初の子どもたちが生まれた。みな温かく、すこやかだ。けれど、ひとりも泣いていない。"
        #. where: Set-up › Read aloud
        #. source: You are Abbess Corvane, whom everyone trusts. You are also the Keeper of Unrung Bells, and every lost sound has gone to your Hush. Only you will know why.
        shadow: "あなたは誰もが信頼するコルヴェイン院長。そして「鳴らずの鐘の番人」でもある。失われた音はすべて、あなたの「しじま」へ行った。その理由を知るのはあなただけだ。"
        #. where: Set-up › Read aloud
        #. source: You are Linnet, a drover's girl. The dogs have stopped hearing the other drovers, but when you whistle, even the river listens.
        rose: "あなたは羊飼いの娘リネット。犬にはもう他の羊飼いの声が届かないが、あなたが口笛を吹けば川さえ耳を傾ける。"
        #. where: Set-up › Read aloud
        #. source: You are Hob Tarry, who keeps the Drowned Fiddle. Your son is one of the silent children, and there are meetings in your cellar now.
        thorn: "あなたは「溺れたフィドル亭」の主人ホブ・タリー。息子は泣かない子のひとりで、近ごろは店の地下室で集会が開かれている。"
        #. where: Set-up › Read aloud
        #. source: It is the morning of the naming feast. Linnet is bringing the flock down to Tarry Fair when a ewe bolts toward Gannet Rock. From somewhere inside the stone, very faintly, comes the sound of a baby crying.
        opening: "名づけ祭りの朝。リネットが羊の群れを道草市へ下ろしていると、一頭がカツオドリ岩へ駆けだす。岩の奥のどこかから、ごくかすかに、赤ん坊の泣き声が聞こえる。"
      shadow:
        #. where: Power sheets › The Shadow: character
        #. source: The Keeper of Unrung Bells
        trueName: "鳴らずの鐘の番人"
        #. where: Power sheets › The Shadow: character; Cards › Name Cards
        #. source: Abbess Corvane
        mask: "コルヴェイン院長"
        #. where: Power sheets › The Shadow: character
        #. source: The Hush, where every lost sound settles
        realm: "失われた音が積もる「しじま」"
        #. where: Power sheets › The Shadow: character
        #. source: The Abbey of the Still Water
        place: "静か湖の修道院"
        #. where: Power sheets › The Shadow: character
        #. source: The mouth of the great fallen bell, at the moment when it should have rung.
        door: "落ちた大鐘の口。鳴るはずだった時刻にだけ開く。"
        #. where: Power sheets › The Shadow: character
        #. source: Each spring the valley loses a sound. The larks went first, then the mill wheel, then laughter. This year the newborn do not cry.
        bane: "春ごとに谷から音がひとつ消える。まずひばり、次に水車、そして笑い声。今年は赤ん坊が泣かない。"
        #. where: Power sheets › The Shadow: character
        #. source: Hob's landlady, and Linnet's godmother.
        relationships: "ホブの家主で、リネットの名づけ親。"
      rose:
        #. where: Power sheets › The Rose: character; Cards › Name Cards
        #. source: Linnet
        name: "リネット"
        #. where: Power sheets › The Rose: character
        #. source: Whistling to sheep
        art: "羊を呼ぶ口笛"
        #. where: Power sheets › The Rose: character
        #. source: The drovers of the high fold
        group: "高牧の羊飼いたち"
        #. where: Power sheets › The Rose: character
        #. source: The High Fold
        place: "高牧"
        manifestations:
          #. where: Power sheets › The Rose: character
          #. source: She whistled in the abbey yard, and something under the lake whistled back.
          shadow: "修道院の庭で口笛を吹くと、湖の底から何かが吹き返した。"
          #. where: Power sheets › The Rose: character
          #. source: She called the flood round the ferry house like a dog round a flock.
          thorn: "牧羊犬を操るように、洪水に渡し小屋をよけさせた。"
        #. where: Power sheets › The Rose: character
        #. source: A lost ewe answered from inside the echo under Gannet Rock. If Linnet whistles the echo before it comes, the rock lets her in.
        door: "迷った羊が、カツオドリ岩のこだまの中から返事をした。こだまが返る前にそれを口笛で吹けば、岩が中へ通してくれる。"
        #. where: Power sheets › The Rose: character
        #. source: The dogs no longer hear the drovers, and the flocks are straying. Only her whistle still carries.
        bane: "犬に羊飼いの声が届かず、群れが散っていく。届くのは彼女の口笛だけ。"
        #. where: Power sheets › The Rose: character
        #. source: Hob's younger cousin, and the Abbess's godchild.
        relationships: "ホブの年下のいとこで、院長の名づけ子。"
      thorn:
        #. where: Power sheets › The Thorn: character; Cards › Name Cards
        #. source: Hob Tarry
        name: "ホブ・タリー"
        #. where: Power sheets › The Thorn: character
        #. source: The cellar of the Drowned Fiddle
        place: "溺れたフィドル亭の地下室"
        #. where: Power sheets › The Thorn: character
        #. source: The Drowned Fiddle, his inn
        resource: "彼の宿、溺れたフィドル亭"
        #. where: Power sheets › The Thorn: character
        #. source: He knows what everyone drinks and what everyone owes, and has never once called in a debt.
        archetypeShows: "誰が何を飲み、いくら借りているかを知っているが、取り立てたことはない。"
        allies:
          #. where: Power sheets › The Thorn: character
          #. source: Brother Ambry, the abbey's cellarer, who is starting to count the locked rooms.
          shadow: "食料係のアンブリー修道士。鍵のかかった部屋を数え始めた。"
          #. where: Power sheets › The Thorn: character
          #. source: Old Tib, a sheepdog who is deaf to everyone but Linnet.
          rose: "老犬ティブ。リネットの声しか聞こえない牧羊犬。"
          #. where: Power sheets › The Thorn: character
          #. source: Gerda Strake, the ferrywoman, who rows by night and asks nothing.
          thorn: "渡し守のゲルダ。夜に舟を出し、何も尋ねない。"
        #. where: Power sheets › The Thorn: character
        #. source: Nobody sings in his house now, and his infant son has never made a sound.
        bane: "店ではもう誰も歌わず、幼い息子は一度も声を上げていない。"
        #. where: Power sheets › The Thorn: character
        #. source: Linnet's cousin. Rents his inn from the Abbess.
        relationships: "リネットのいとこ。院長から宿を借りている。"
      elements:
        shadowPlace:
          #. where: Cards › Element cards
          #. source: Abbey of the Still Water
          name: "静か湖の修道院"
          #. where: Cards › Element cards
          #. source: The Abbey
          where: "修道院"
        shadowDoor:
          #. where: Cards › Element cards
          #. source: The Cracked Bell
          name: "ひび割れた鐘"
          #. where: Cards › Element cards
          #. source: Where it fell
          where: "鐘が落ちた所"
        rosePlace:
          #. where: Cards › Element cards
          #. source: The High Fold
          name: "高牧"
          #. where: Cards › Element cards
          #. source: The summer pasture
          where: "夏の牧草地"
        roseDoor:
          #. where: Cards › Element cards
          #. source: The Echo
          name: "こだま"
          #. where: Cards › Element cards
          #. source: Gannet Rock
          where: "カツオドリ岩"
        thornPlace:
          #. where: Cards › Element cards
          #. source: The Fiddle's cellar
          name: "フィドル亭の地下室"
          #. where: Cards › Element cards
          #. source: Tarry Fair
          where: "道草市"
        thornOwnAlly:
          #. where: Cards › Element cards
          #. source: Gerda Strake
          name: "ゲルダ"
          #. where: Cards › Element cards
          #. source: The ferry
          where: "渡し場"
        shadowsAlly:
          #. where: Cards › Element cards
          #. source: Brother Ambry
          name: "アンブリー修道士"
          #. where: Cards › Element cards
          #. source: The abbey
          where: "修道院"
        rosesAlly:
          #. where: Cards › Element cards
          #. source: Old Tib
          name: "老犬ティブ"
          #. where: Cards › Element cards
          #. source: The High Fold
          where: "高牧"
        thornResource:
          #. where: Cards › Element cards
          #. source: The Drowned Fiddle
          name: "溺れたフィドル亭"
          #. where: Cards › Element cards
          #. source: Place
          type: "場所"
          #. where: Cards › Element cards
          #. source: Tarry Fair
          where: "道草市"
      map:
        #. where: Cover; Map
        #. source: The Quiet Valley
        title: "音なしの谷"
        #. where: Map
        #. source: The Hush
        mirror: "しじま"
        features:
          #. where: Map
          #. source: The Gannets
          "1": "カツオドリ連峰"
          #. where: Map
          #. source: Still Water
          "2": "静か湖"
          #. where: Map
          #. source: The Tarry
          "3": "道草川"
          #. where: Map
          #. source: Mere Marsh
          "4": "沼の原"
          #. where: Map
          #. source: Whisper Wood
          "5": "ささやきの森"
        places:
          "1":
            #. where: Map
            #. source: The Abbey
            name: "修道院"
          #. where: Map
          #. source: High Fold
          "2": "高牧"
          #. where: Map
          #. source: Tarry Fair
          "3": "道草市"
          "4":
            #. where: Map
            #. source: The Cracked Bell
            name: "ひび割れた鐘"
          "5":
            #. where: Map
            #. source: The Echo
            name: "こだま"
      "when (not shorn)":
        elements:
          shornAlly:
            #. where: Cards › Element cards
            #. source: Maud Ferrant
            name: "モード・フェラント"
            #. where: Cards › Element cards
            #. source: Her cold foundry
            where: "火の消えた鋳物場"
      "when (shorn)":
        readAloud:
          #. where: Set-up › Read aloud
          #. source: You are Maud Ferrant, who once rang a winter to its end. Your last bell took half your hearing, and your foundry has been cold ever since.
          shorn: "あなたはモード・フェラント。かつて鐘を鳴らして冬を終わらせた。最後の鐘に聴力の半分を奪われ、以来、鋳物場の火は消えたままだ。"
        shadow:
          #. where: Power sheets › The Shadow: character
          #. source: Hob's landlady. An old friend of Maud's, whose last bells she bought.
          relationships: "ホブの家主。モードの旧友で、その最後の鐘を買った。"
        rose:
          manifestations:
            #. where: Power sheets › The Rose: character
            #. source: She mended a cracked cup by finding its note.
            shorn: "ひびの入った杯の音を探り当てて、直してしまった。"
          #. where: Power sheets › The Rose: character
          #. source: Hob's younger cousin, and Maud's pupil.
          relationships: "ホブの年下のいとこで、モードの弟子。"
        thorn:
          allies:
            #. where: Power sheets › The Thorn: character
            #. source: Widow Ansa, the midwife, who keeps a list of the silent children.
            shorn: "産婆のアンサ。泣かない子の名簿をつけている。"
        shorn:
          #. where: Power sheets › The Shorn: character; Cards › Name Cards
          #. source: Maud Ferrant
          name: "モード・フェラント"
          #. where: Power sheets › The Shorn: character
          #. source: The founding of bells
          art: "鐘の鋳造"
          #. where: Power sheets › The Shorn: character
          #. source: Her last bell left her half deaf
          wound: "最後の鐘で耳が半ば聞こえない"
          #. where: Power sheets › The Shorn: character
          #. source: The cold foundry
          place: "火の消えた鋳物場"
          #. where: Power sheets › The Shorn: character
          #. source: The First Tuning Fork
          object: "最初の音叉"
          #. where: Power sheets › The Shorn: character
          #. source: In the Hush, under the bell
          objectLies: "しじまの中、鐘の下"
          achievements:
            #. where: Power sheets › The Shorn: character
            #. source: Cast the feast bells that could be heard across three valleys.
            shadow: "三つの谷に響く祭りの鐘を鋳た。"
            #. where: Power sheets › The Shorn: character
            #. source: Rang a winter to its end, six weeks early.
            rose: "鐘を鳴らし、冬を六週間早く終わらせた。"
            #. where: Power sheets › The Shorn: character
            #. source: Cracked a tyrant's walls with a hand bell.
            thorn: "手鐘ひとつで暴君の城壁を砕いた。"
            #. where: Power sheets › The Shorn: character
            #. source: Can tell a lie by its pitch, if the liar stands on her left.
            today: "相手が左側にいれば、声の高さで嘘がわかる。"
          #. where: Power sheets › The Shorn: character
          #. source: It began the year after the feast bells were hung.
          banePast: "祭りの鐘を吊るした翌年に始まった。"
          #. where: Power sheets › The Shorn: character
          #. source: When speech goes, names will follow.
          baneFuture: "言葉が消えれば、次は名前が消える。"
          #. where: Power sheets › The Shorn: character
          #. source: She alone cannot tell what is missing.
          bane: "何が消えたのか、彼女にだけはわからない。"
          #. where: Power sheets › The Shorn: character
          #. source: An old friend of the Abbess. Taught Linnet to hear a true note.
          relationships: "院長の旧友。リネットに正しい音の聞き方を教えた。"
        elements:
          shornPlace:
            #. where: Cards › Element cards
            #. source: The cold foundry
            name: "火の消えた鋳物場"
            #. where: Cards › Element cards
            #. source: Off the old road
            where: "旧街道のはずれ"
          shornObject:
            #. where: Cards › Element cards
            #. source: The First Tuning Fork
            name: "最初の音叉"
            #. where: Cards › Element cards
            #. source: Nobody, in the Hush
            where: "なし（しじまの中）"
          shornsAlly:
            #. where: Cards › Element cards
            #. source: Widow Ansa
            name: "産婆のアンサ"
            #. where: Cards › Element cards
            #. source: Tarry Fair
            where: "道草市"
        map:
          places:
            "1":
              #. where: Map
              #. source: Cold foundry
              name: "鋳物場跡"
      "when (hidden)":
        readAloud:
          #. where: Set-up › Read aloud
          #. source: You are Sedge, who cuts reeds and says the words at burials. You were found on the shore as a child, and you have never been quite dry.
          hidden: "あなたはセッジ。葦を刈り、弔いの言葉を唱える。幼いころ岸辺で拾われ、それ以来、体がすっかり乾いたことがない。"
        shadow:
          #. where: Power sheets › The Shadow: character
          #. source: An old friend of Maud's. She bought the last bells that Maud ever cast.
          relationships: "モードの旧友。モードが最後に鋳た鐘を買った。"
        rose:
          manifestations:
            #. where: Power sheets › The Rose: character
            #. source: Her tune made the reeds lean toward me and say a name.
            hidden: "彼女の調べで葦がこちらへなびき、ある名前を告げた。"
          #. where: Power sheets › The Rose: character
          #. source: Hob's younger cousin. She sleeps in his loft on market days.
          relationships: "ホブの年下のいとこ。市の日には彼の屋根裏に泊まる。"
        thorn:
          allies:
            #. where: Power sheets › The Thorn: character
            #. source: Pell, a reed-cutter's boy, who talks with his hands.
            hidden: "葦刈りの息子ペル。手で話す。"
          #. where: Power sheets › The Thorn: character
          #. source: Linnet's cousin. In love with Sedge, and too busy to say so.
          relationships: "リネットのいとこ。セッジを想っているが、忙しくて言えない。"
        hidden:
          #. where: Power sheets › The Hidden: character; Cards › Name Cards
          #. source: Sedge
          name: "セッジ"
          #. where: Power sheets › The Hidden: character
          #. source: Deep water
          affinity: "深い水"
          #. where: Power sheets › The Hidden: character
          #. source: The reed-cutters
          group: "葦刈りたち"
          #. where: Power sheets › The Hidden: character
          #. source: The reed-cutters' stilt huts
          place: "葦刈りの高床小屋"
          #. where: Power sheets › The Hidden: character
          #. source: The marsh rites
          resource: "沼の儀礼"
          #. where: Power sheets › The Hidden: character
          #. source: Says the words at burials.
          archetypeShows: "弔いの言葉を唱える。"
          #. where: Power sheets › The Hidden: character
          #. source: Never seems quite dry.
          affinityShows: "いつもどこか濡れている。"
          #. where: Power sheets › The Hidden: character
          #. source: The bitterns have stopped booming, and the cutters lose their way in the fog.
          bane: "ヨシゴイが鳴かなくなり、葦刈りたちが霧の中で迷う。"
          #. where: Power sheets › The Hidden: character
          #. source: Found as a child by Maud, on the shore. Sells thatch to Hob.
          relationships: "幼いころ岸辺でモードに拾われた。ホブに屋根の葦を売る。"
        shorn:
          achievements:
            #. where: Power sheets › The Shorn: character
            #. source: Called the drowned up from the mere to say goodbye.
            hidden: "別れを告げさせるため、溺れた者たちを沼から呼び上げた。"
          #. where: Power sheets › The Shorn: character
          #. source: Sedge's guardian. An old friend of the Abbess.
          relationships: "セッジの後見人。院長の旧友。"
        tradition:
          #. where: Power sheets › Tradition
          #. source: Sedge
          owner: "セッジ"
          ritual:
            #. where: Power sheets › Tradition
            #. source: The Asking of the Mere
            name: "沼への問い"
            #. where: Power sheets › Tradition
            #. source: Stand in water to the waist and give it something you love.
            detail: "腰まで水に入り、大切なものをひとつ捧げる。"
          lore:
            #. where: Power sheets › Tradition
            #. source: What the cutters know
            name: "葦刈りの知恵"
            #. where: Power sheets › Tradition
            #. source: The drowned, and what they want.
            detail: "溺れた者たちと、その望み。"
          boon:
            #. where: Power sheets › Tradition
            #. source: A breath that lasts
            name: "尽きない息"
            #. where: Power sheets › Tradition
            #. source: The Grandmother of Eels.
            detail: "ウナギの大婆。"
        elements:
          hiddenPlace:
            #. where: Cards › Element cards
            #. source: The stilt huts
            name: "高床小屋"
            #. where: Cards › Element cards
            #. source: Among the reeds
            where: "葦原の中"
          hiddensAlly:
            #. where: Cards › Element cards
            #. source: Pell
            name: "ペル"
            #. where: Cards › Element cards
            #. source: The stilt huts
            where: "高床小屋"
          hiddenResource:
            #. where: Cards › Element cards
            #. source: The marsh rites
            name: "沼の儀礼"
            #. where: Cards › Element cards
            #. source: Tradition
            type: "伝統"
            #. where: Cards › Element cards
            #. source: With Sedge
            where: "セッジのもと"
        map:
          places:
            #. where: Map
            #. source: Stilt huts
            "1": "高床小屋"

  _source:
    #. From here on is kitpress's record of what was translated, for tools that drop comments. Leave it as it is.
    game.title: "Heart of the Rose"
    game.subtitle: "A fairy tale of magic and intrigue"
    game.mirror: "The Realm"
    game.options.lean.title: "Lean kit"
    game.options.lean.about: "one two-sided sheet for each Power, and smaller cards and tokens"
    game.parts.cover.title: "Cover"
    game.parts.map.title: "Map"
    game.parts.map.about: "the land, for everyone to draw on"
    game.parts.setup.title: "Set-up"
    game.parts.setup.about: "the Powers, the steps, the deal"
    game.parts.mat.title: "Table mat"
    game.parts.mat.about: "supply, discards and the Scene"
    game.parts.sheets.title: "Power sheets"
    game.parts.sheets.about: "a character sheet and a play sheet each"
    game.parts.reference.title: "Reference"
    game.parts.reference.about: "the rules of play, the endings, the Epilogues"
    game.parts.cards.title: "Cards"
    game.parts.cards.about: "Elements and Name Cards"
    game.parts.tokens.title: "Tokens"
    game.parts.tokens.about: "the whole deck, with backs"
    archetypes.crown.name: "Crown"
    archetypes.crown.who: "Born to rule, or raised near the throne. People look to you to lead and to shelter them."
    archetypes.crown.resource: "**Royal family.** An Ally."
    archetypes.wand.name: "Wand"
    archetypes.wand.who: "Schooled in an order of magic, among its books and rules, as a pupil or a master."
    archetypes.wand.resource: "**A magical order.** A Spell Book of {spellCount} spells."
    archetypes.sword.name: "Sword"
    archetypes.sword.who: "A soldier, guard or huntress. You were trained to fight, and it shows."
    archetypes.sword.resource: "**Training.** A Weapon or a Discipline."
    archetypes.hound.name: "Hound"
    archetypes.hound.who: "A tracker or beast-keeper, half wild, who serves well and never gives up a chase."
    archetypes.hound.resource: "**Seeking and keeping.** An animal Ally or a Seeker Trait."
    archetypes.swan.name: "Swan"
    archetypes.swan.who: "A dancer, singer or great beauty, adored for a grace that takes hard practice."
    archetypes.swan.resource: "**Art or beauty.** An Art, or your status."
    archetypes.flame.name: "Flame"
    archetypes.flame.who: "A priest, witch or keeper of the hearth, trusted with the old ways."
    archetypes.flame.resource: "**Spirit work.** A Tradition: Ritual, Lore and Boon."
    archetypes.veil.name: "Veil"
    archetypes.veil.who: "You show one face and keep another, and you mean it to be so."
    archetypes.veil.resource: "**Mystery.** A second identity."
    archetypes.earth.name: "Earth"
    archetypes.earth.who: "You plough, herd, cart or dig. Your living comes out of the ground."
    archetypes.earth.resource: "**Home.** A Place."
    archetypes.coin.name: "Coin"
    archetypes.coin.who: "Money passes through your hands, whether you trade, tax, beg or steal it."
    archetypes.coin.resource: "**Money,** drawn at random; or **Theft,** the named token."
    archetypes.pot.name: "Pot"
    archetypes.pot.who: "You feed the house or wait on it, from the ovens to the back stairs."
    archetypes.pot.resource: "**A trade** of kitchen or household."
    archetypes.nail.name: "Nail"
    archetypes.nail.who: "A smith, joiner or mason. The town stands on things that you made."
    archetypes.nail.resource: "**A trade** of bench or forge."
    archetypes.hat.name: "Hat"
    archetypes.hat.who: "A player, tumbler or cheat, who lives by holding a crowd’s eye."
    archetypes.hat.resource: "**The Game** that you run."
    archetypes.jug.name: "Jug"
    archetypes.jug.who: "You keep an inn, or brew what it pours, with or without the law’s leave."
    archetypes.jug.resource: "**A still or brewery.** A Place."
    cards.elementsTitle: "Element cards"
    cards.namesTitle: "Name Cards"
    cards.labels.name: "Name"
    cards.labels.person.name: "Name"
    cards.labels.controller: "Controller"
    cards.labels.type: "Type"
    cards.labels.byThorn: "Made by the Thorn"
    cards.labels.tokens: "Tokens"
    cards.labels.none: "No tokens at the start"
    cards.labels.faceDown: "Face down"
    cards.labels.byArchetype: "As the Archetype says"
    cards.labels.onSpells: "These lie on the spells, one each"
    cards.labels.ally: "From the {power}’s player"
    cards.labels.resource: "{power}’s Resource"
    cards.types.ally.name: "Ally"
    cards.types.ally.where: "Found at"
    cards.types.ally.test: "Acts or assists. A loss costs it the margin. At zero it leaves, unless someone there Invests and it changes."
    cards.types.minion.name: "Minion"
    cards.types.minion.where: "Found at"
    cards.types.minion.test: "Acts or assists for the Shadow. A loss costs it the margin; at zero it leaves."
    cards.types.object.name: "Object"
    cards.types.object.where: "Held by"
    cards.types.object.test: "Assists when held; a win returns its token. A loss costs it the margin and gives it to the winner. At zero it is gone, unless Investing remakes it."
    cards.types.place.name: "Place"
    cards.types.place.where: "Lies at"
    cards.types.place.test: "Assists its controller there, and always keeps its tokens. If used in a loss, it goes to the winner."
    cards.types.door.name: "Door"
    cards.types.door.where: "Opens at"
    cards.types.door.test: "A Place that leads to a Realm. Its tokens resist those who would force or destroy it."
    cards.any.name: "Element"
    cards.any.where: "Where"
    cards.resource.name: "Resource"
    cards.resource.where: "Kept at"
    cards.resource.test: "Bring it into the story to use its tokens. It behaves as its type does."
    cards.starting.shadowPlace.title: "The Shadow’s Place"
    cards.starting.shadowDoor.title: "The Shadow’s Door"
    cards.starting.rosePlace.title: "The Rose’s Place"
    cards.starting.roseDoor.title: "The Rose’s Door"
    cards.starting.thornPlace.title: "The Thorn’s Place"
    cards.starting.hiddenPlace.title: "The Hidden’s Place"
    cards.starting.shornPlace.title: "The Shorn’s Place"
    cards.starting.shornObject.title: "The Shorn’s Object"
    cards.starting.shornAlly.title: "The Shorn"
    cards.starting.thornOwnAlly.title: "The Thorn’s own Ally"
    cover.byline: "A role-playing game by {author}"
    cover.edition: "Play kit for {players, plural, one {# player} other {# players}}"
    cover.filled: "Some answers are written in. Set-up settles whatever is still blank."
    cover.readAloud: "Begin with the page to read aloud, page {page}."
    cover.contents.title: "In this kit"
    cover.printing.title: "Print and cut"
    cover.printing.size: "Print on {paper} at **actual size** (100%), not “fit to page”."
    cover.printing.sides.long-edge: "Print **two-sided**, flipped on the **long edge**. The blank pages are meant to be there."
    cover.printing.sides.short-edge: "Print **two-sided**, flipped on the **short edge**. The blank pages are meant to be there."
    cover.printing.sides.single: "Print on **one side**. Fold each token sheet on its dashed line, print outside, and glue it shut."
    cover.printing.sides.fold: "Print on **one side**. Fold each token sheet on its dashed line, print outside, and glue it shut."
    cover.printing.cardStock: "Pages **{first}–{last}** go on **card stock**: {sheets, plural, one {# sheet} other {# sheets}}."
    cover.printing.paper: "The rest is plain paper: {sheets, plural, one {# sheet} other {# sheets}}."
    cover.printing.cut: "Cut the cards and tokens from the front, through the small crosses."
    cover.bring.title: "Bring as well"
    cover.bring.text: "The rule book, pencils and an eraser, scissors, and four or five hours. Colours for the map, if you like."
    cover.bring.glue: "Glue, for the token sheets."
    cover.ruler.note: "If a real ruler disagrees with this one, the printer has scaled the pages."
    cover.ruler.millimetres: "mm"
    cover.ruler.inches: "in"
    cover.credits: "*Heart of the Rose* is by {author}, © 2013 Black & Green Games. This unofficial aid to the playtest of July 2013 retells its rules in our own words, and does not replace them."
    cover.type: "Made with kitpress. Fonts from EB Garamond and Noto, SIL OFL."
    features.mountain.name: "Mountain"
    features.field.name: "Field"
    features.hill.name: "Hill"
    features.forest.name: "Forest"
    features.meadow.name: "Meadow"
    features.grotto.name: "Grotto"
    features.lake.name: "Lake"
    features.river.name: "River"
    features.swamp.name: "Swamp"
    features.ruins.name: "Ruins"
    features.road.name: "Road"
    features.temple.name: "Temple"
    features.butte.name: "Butte"
    features.ravine.name: "Ravine"
    features.cave.name: "Cave"
    features.sea.name: "Sea"
    features.harbor.name: "Harbor"
    features.island.name: "Island"
    labels.examples: "{examples} …"
    labels.alone: "On your own"
    labels.together: "With the table"
    labels.play: "In play"
    labels.seePage: "page {page}"
    labels.startsWith: "You start with"
    labels.sheet: "{power}: character"
    labels.playSheet: "{power}: in play"
    labels.or: "or"
    labels.player: "Player"
    labels.symbols.blank: "blank token"
    labels.symbols.random: "random token"
    labels.test.title: "A Test, start to finish"
    labels.test.win.title: "You win"
    labels.test.win.text: "Say what happens. Take back your highest token and discard the rest."
    labels.test.win.stake: "Beat the Shadow or a Minion, and you may give the margin as **Mercy**."
    labels.test.lose.title: "You lose"
    labels.test.lose.text: "Discard all that you played."
    labels.test.lose.stake: "If the Shadow or a Minion beat you, take the margin as **Corruption**."
    labels.test.lose.shield.text: "The Shorn, if there, may shield you."
    labels.test.tie.title: "You tie"
    labels.test.tie.text: "Both fail, and keep their tokens. No retry until another Test or Scene."
    labels.ownTokens.title: "Your tokens"
    labels.ownTokens.note: "Keep them here, face down."
    labels.corruption.title: "Corruption"
    labels.corruption.note: "Face down. Only you and the Shadow may look."
    labels.mercy.title: "Mercy"
    labels.mercy.note: "What the others invest in you stays here until a Shadow Switch or the end."
    labels.prices.title: "The prices of Corruption"
    labels.prices.cost: "Points"
    labels.prices.name: "Buys"
    labels.prices.effect: "What happens"
    labels.prices.rows.dreamPrice.name: "A Dream"
    labels.prices.rows.dreamPrice.brief: "You rule their sleep."
    labels.prices.rows.dreamPrice.text: "The Shadow rules the dream as it does its Realm. No Tests, and no lasting harm."
    labels.prices.rows.visionPrice.name: "A Vision"
    labels.prices.rows.visionPrice.brief: "Only they see it."
    labels.prices.rows.visionPrice.text: "Awake, the Power sees something that nobody else can."
    labels.prices.rows.footstepsPrice.name: "Footsteps"
    labels.prices.rows.footstepsPrice.brief: "They go where you choose."
    labels.prices.rows.footstepsPrice.text: "Before or during a Scene, the Power turns up wherever the Shadow chooses, even in the Realm, and stays for at least part of a Scene."
    labels.prices.rows.heartPrice.name: "The Heart"
    labels.prices.rows.heartPrice.brief: "A passion grips them."
    labels.prices.rows.heartPrice.text: "Hate, Desire, Fear, Envy or Anger grips the Power until they act on it at a cost that satisfies the Shadow, or someone beats the Shadow in a magical Test."
    places.place.name: "Place"
    places.door.name: "Door"
    places.tower.name: "Tower"
    places.castle.name: "Castle"
    places.village.name: "Village"
    places.house.name: "House"
    places.mill.name: "Mill"
    places.shrine.name: "Shrine"
    places.well.name: "Well"
    places.camp.name: "Camp"
    places.tree.name: "Great tree"
    places.tomb.name: "Tomb"
    reference.pages.play.title: "Playing"
    reference.pages.play.tagline: "Scenes, Gifts, Elements and Realms"
    reference.pages.tests.title: "Tests and Magic"
    reference.pages.tests.tagline: "When one will opposes another"
    reference.pages.corruption.title: "Corruption"
    reference.pages.corruption.tagline: "How it is spent, lifted and embraced"
    reference.pages.endings.title: "Endings"
    reference.pages.endings.tagline: "Hopeful or Fearful, and what comes after"
    reference.scenes.title: "Scenes"
    reference.scenes.text: "Take turns, starting with the Rose. Each turn is one Scene, with your Power in focus."
    reference.scenes.steps.set.text: "**Set it.** The Rose says where it is and what is afoot. The Thorn says who is there; their cards go on the mat."
    reference.scenes.steps.play.text: "**Play it.** Speak and act for the characters you control. Anyone may Invest. The Shadow shows the Bane at work, and may enter at any time."
    reference.scenes.steps.test.text: "**Test** when one character opposes another (page {page_tests})."
    reference.scenes.steps.end.text: "**End it.** The Thorn offers to stop. If someone wants more, play on until they are content or the Thorn calls it again."
    reference.gifts.title: "Gifts"
    reference.gifts.text: "Each player keeps one part of the game running, by deciding or by asking the others."
    reference.gifts.shared: "Shared by the table."
    reference.gifts.after: "Inside a Realm, its ruler holds every Gift."
    reference.investing.title: "Investing"
    reference.investing.text: "Anything can be narrated, but only an Element has weight in a Test."
    reference.investing.steps.card.text: "Take a card. Write its name, its controller, and where it is or who holds it. Mark a Place on the map."
    reference.investing.steps.tokens.text: "Lay {investTokens} to {elementTokens} of your own tokens on it. The Shadow may lay none, or a :blank:, and keeps them face down."
    reference.investing.points.takeOver.text: "Invest in an Element with no tokens, and it is yours. The Shadow may claim an uncontrolled one from set-up for free."
    reference.investing.points.offer.text: "Elements can be given away, but not to or by the Shadow."
    reference.investing.points.thorn.text: "What the Thorn Invests in gains {thornBonus} × :random: more."
    reference.investing.points.realm.text: "Make none in another’s Realm. Only the Shadow may start an Object in its own side’s hands."
    reference.elements.title: "Elements in a Test"
    reference.tests.text: "A Test settles a deed, magical or not, that someone tries to stop. It cannot win an argument, change a heart or kill, and a Power leaves the story only if its player agrees."
    reference.tests.flow.squareOff.title: "Square off"
    reference.tests.flow.squareOff.text: "The Actor says what they try. One Opponent resists."
    reference.tests.flow.commit.title: "Commit"
    reference.tests.flow.commit.text: "Each side lays {leastTestTokens} {testTokens, plural, =2 {or #} other {to #}} tokens, face down."
    reference.tests.flow.assist.title: "Assist"
    reference.tests.flow.assist.text: "A helper may offer {assistTokens, plural, one {#\_token} other {#\_tokens}} for you to swap in."
    reference.tests.flow.reveal.title: "Reveal"
    reference.tests.flow.reveal.text: "Add the values. The gap between the totals is the **margin**."
    reference.tests.outcomes.winner.title: "The winner"
    reference.tests.outcomes.winner.text: "Tells this one deed, but not another’s feelings or hurts; an Opponent adds an edge gained. Takes any Element at stake. **Takes back their highest token** (a lent one goes to its owner) and discards the rest. May give **Mercy**."
    reference.tests.outcomes.loser.title: "The loser"
    reference.tests.outcomes.loser.text: "Discards all that they played. A Power beaten by the Shadow or a Minion **takes the margin as Corruption**. An Ally, Minion or Object loses the margin."
    reference.tests.outcomes.tie.title: "On a tie"
    reference.tests.outcomes.tie.text: "Both fail, and keep their tokens. Try again only after another Test, or in a new Scene."
    reference.tests.outcomes.tie.narrator.both.text: "The Hidden and the Shorn say what came between them."
    reference.tests.outcomes.tie.narrator.shorn.text: "The Shorn says what came between them."
    reference.tests.outcomes.tie.narrator.anyone.text: "Anyone may say what came between them."
    reference.afterTest.title: "After a Test"
    reference.afterTest.rows.rose.text: "On beating the Shadow or a Minion, draws {roseDraw} × :random:."
    reference.afterTest.rows.thorn.text: "On a win, may Invest the lowest token that the Shadow spent in an Ally, Object or Place in the Scene. When an Element of theirs falls to zero, takes back {thornRefund} of its tokens."
    reference.afterTest.rows.hidden.text: "On losing to the Shadow or a Minion, changes and draws {hiddenDraw} × :random:. Once a round, and {hiddenChanges} times in all."
    reference.afterTest.rows.shorn.text: "**Shield:** may take the Corruption of a companion who has lost, and so turn that loss into a win in every way."
    reference.magic.title: "Magic"
    reference.magic.text: "Describe it, within your limits, and it happens. Test only if someone resists."
    reference.magic.points.rose.text: "**The Rose** works through a common Art."
    reference.magic.points.hidden.text: "**The Hidden** works through an Affinity, once the Doubt has come."
    reference.magic.points.shorn.text: "**The Shorn** works through a rare Art, hampered by the Wound."
    reference.magic.points.spells.text: "**Wand and Flame** have {spellCount} spells, each good once. Otherwise **the Thorn** has only Corruption (page {page_darkMagic})."
    reference.magic.points.shadow.text: "**The Shadow** works through all that it controls, and decides how the magic of anyone but a Power turns out."
    reference.corruption.text: "Corruption is tokens, counted in points and kept face down on a Power’s sheet. The Shadow may look at any time, tells nobody, and may discard points from it to buy these."
    reference.darkMagic.title: "Corruption as magic"
    reference.darkMagic.text: "Any Power, even one with no magic, may play their Corruption in a Test once it is worth more than their own tokens. Declare it before the reveal."
    reference.darkMagic.points.art.text: "Any Art or Tradition of yours is lost for good. The Shadow describes your new magic."
    reference.darkMagic.points.cruelty.text: "Show yourself cruel or cold to someone who was kind to you."
    reference.darkMagic.points.shadowGains.text: "If you win, the Shadow gains the margin in tokens."
    reference.darkMagic.points.againstShadow.text: "Against the Shadow, add what it spent to your Corruption, win or lose."
    reference.redemption.title: "Redemption"
    reference.redemption.text: "The Rose may Test against the Corruption of a Power who is present. The Corruption resists with up to {redemptionTokens} of its tokens, picked blind. A win removes the margin; a loss gives it to the Rose as Corruption."
    reference.redemption.after: "A redeemed Minion, Object or Place comes to the Rose whole, to keep, retire or destroy. The Shadow helps it only if present."
    reference.corrupting.title: "Corrupting"
    reference.corrupting.text: "The Shadow may Test to corrupt a Power, who takes the margin on a loss, or to win over an Ally, Object or Place. It acts in person or through an Element."
    reference.mercy.title: "Mercy"
    reference.mercy.text: "On beating the Shadow or a Minion, you may lay the margin on the Shadow’s sheet, from the tokens played. It is a bet that the Need is selfless, which makes the Mercy **active**. It lies there until a Shadow Switch or the end."
    reference.realms.title: "Realms and Doors"
    reference.realms.text: "A Realm lies beside the common world. Its ruler describes all within it, and no magic there can master theirs."
    reference.realms.points.see.text: "**To see a Door** takes a Test, unless you are the ruler or the Rose, or they show you."
    reference.realms.points.pass.text: "**To pass** takes its controller’s leave, or a Test. A ruler passes every Door to their Realm."
    reference.realms.points.leave.text: "**To leave** against the ruler’s will takes magic and a Test; fail, and you need another Door. Those without magic are held until freed."
    reference.realms.points.shut.text: "**To shut one** on somebody, the Shadow Tests."
    reference.realms.points.make.text: "**To make one,** the ruler just says so; the Rose Invests."
    reference.realms.points.destroy.text: "**To destroy one** takes a Test. A ruler may end their own at will, unless someone is passing."
    reference.switch.title: "Shadow Switch"
    reference.switch.text: "A Power other than the Rose becomes the **New Shadow** when all of these hold."
    reference.switch.steps.more.text: "Their Corruption is worth more than the Shadow’s own tokens."
    reference.switch.steps.magic.text: "They use it as magic."
    reference.switch.steps.win.text: "They win that Test against the Shadow."
    reference.afterSwitch.title: "After the Switch"
    reference.afterSwitch.points.newShadow.text: "The New Shadow says what drove them, takes the Shadow’s Elements, and seizes its Realm or makes another. Left unclaimed, it is sealed if the Old Shadow falls to zero; those inside need a new Door."
    reference.afterSwitch.points.oldShadow.text: "The **Old Shadow** keeps its tokens, takes over the vacant role and its abilities, and reveals its Need."
    reference.afterSwitch.points.mercy.text: "Active Mercy goes to the Old Shadow, who joins the others. Inactive Mercy goes to the Hidden."
    reference.afterSwitch.points.mercySplit.text: "Active Mercy goes to the Old Shadow, who joins the others. Inactive Mercy is split evenly among them."
    reference.afterSwitch.points.lastTests.text: "The others choose to end now, or to face the New Shadow or a Minion in one last Test each."
    reference.endings.trigger: "It ends when"
    reference.endings.weigh: "Compare points"
    reference.endings.hopeful: "Hopeful"
    reference.endings.fearful: "Fearful"
    reference.endings.rows.spent.trigger: "The Shadow has no numbered token left."
    reference.endings.rows.spent.weigh: "The Shadow’s Elements against the others’ tokens and Elements."
    reference.endings.rows.spent.hopeful: "*The others have as much, or more.* They are Triumphant, the Shadow Vanquished."
    reference.endings.rows.spent.fearful: "*The Shadow has more.* It is Triumphant, the others Vanquished."
    reference.endings.rows.switch.trigger: "A Shadow Switch has run its course."
    reference.endings.rows.switch.weigh: "The New Shadow and its Elements against the others and theirs. The Old Shadow counts if its Mercy is active."
    reference.endings.rows.switch.hopeful: "*The others have as much, or more.* They are Triumphant, the New Shadow Vanquished. With active Mercy, they pick a Triumphant Epilogue for the Old Shadow; without, it is Vanquished."
    reference.endings.rows.switch.fearful: "*The New Shadow has more.* It is **Ruling**. Without active Mercy, the Old Shadow **Serves**. All the rest are Vanquished."
    reference.endings.rows.fall.trigger: "The Rose has {corruptionLimit} Corruption, or uses it as magic."
    reference.endings.rows.fall.fearful: "The Rose is **Transformed**. The Shadow is Triumphant, the others Vanquished."
    reference.endings.rows.yield.trigger: "The Shadow reveals a selfless Need, and yields."
    reference.endings.rows.yield.hopeful: "The others are Triumphant, the Shadow Vanquished."
    reference.epilogues.title: "Epilogues"
    reference.epilogues.text: "In turn, tell what became of your Power. Tick the word that you use, since no two may share one."
    reference.epilogues.kinds.vanquished.title: "Vanquished"
    reference.epilogues.kinds.vanquished.words.lost: "Lost"
    reference.epilogues.kinds.vanquished.words.abandoned: "Abandoned"
    reference.epilogues.kinds.vanquished.words.exiled: "Exiled"
    reference.epilogues.kinds.vanquished.words.transformed: "Transformed"
    reference.epilogues.kinds.vanquished.words.resisting: "Resisting"
    reference.epilogues.kinds.vanquished.words.captured: "Captured"
    reference.epilogues.kinds.vanquished.words.forgotten: "Forgotten"
    reference.epilogues.kinds.triumphant.title: "Triumphant"
    reference.epilogues.kinds.triumphant.words.ruling: "Ruling"
    reference.epilogues.kinds.triumphant.words.reunited: "Reunited"
    reference.epilogues.kinds.triumphant.words.healed: "Healed"
    reference.epilogues.kinds.triumphant.words.serves: "Serves"
    reference.epilogues.kinds.triumphant.words.celebrated: "Celebrated"
    reference.epilogues.kinds.triumphant.words.settled: "Settled"
    reference.epilogues.kinds.triumphant.words.mastery: "Mastery"
    reference.redeemShadow.title: "Redeeming the Shadow"
    reference.redeemShadow.text: "*Optional.* The Rose may Test to redeem the Shadow itself. On a win, the Shadow matches the Mercy from its own tokens."
    reference.furtherGames.title: "Further games"
    reference.furtherGames.text: "Visit another land of this world, earlier or later. One character returns, in a role that follows from their last."
    reference.rulings.title: "Our rulings"
    reference.rulings.text: "Where the book is silent or says two things, this kit chooses. Your table may choose otherwise."
    reference.rulings.points.anyTest.text: "Corruption, changes and draws follow any Test with the Shadow or a Minion, magical or not."
    reference.rulings.points.margin.text: "Corruption gained is the margin alone."
    reference.rulings.points.points.text: "Count in points. Make change from the discards."
    reference.rulings.points.prices.text: "Footsteps suit any Scene. The Heart gives no order."
    reference.rulings.points.anyPower.text: "Corruption as magic is open to every Power."
    reference.rulings.points.switch.text: "A Switch takes more Corruption than the Shadow has in tokens, not {corruptionLimit} points."
    reference.rulings.points.oldShadow.text: "The Old Shadow keeps its tokens."
    reference.rulings.points.mercy.text: "Inactive Mercy never goes to one Power by lot."
    reference.rulings.points.doors.text: "A Door is a Place. Only those with magic can force their way out of a Realm."
    reference.rulings.points.minion.text: "Only Redemption turns a Minion."
    reference.rulings.points.tie.text: "A tie at the end is Hopeful."
    setup.tagline: "Make the land and its Powers together, then deal the tokens."
    setup.powers.title: "The Powers"
    setup.powers.absent.hidden.text: "At this table nobody plays the Hidden. Everyone shares its Gift of describing the world."
    setup.powers.absent.hiddenAndShorn.text: "At this table nobody plays the Hidden, and the Shorn is an Ally card that the Rose controls. Everyone shares their Gifts: describing the world, and telling its past."
    setup.knowledge.title: "What the characters know"
    setup.knowledge.points.bane.text: "The players know who is behind the Bane. Their characters do not, and know the Shadow only as its Mask."
    setup.knowledge.points.shorn.text: "The Shorn may have heard the True Name, but links it to neither Mask nor Bane."
    setup.steps.title: "Step by step"
    setup.steps.list.land.text: "**Draw the land.** Each player adds one feature (page {page_features}) to the map (page {page_map}). It needs no name."
    setup.steps.list.choose.text: "**Choose Powers,** the Shadow first. Give it to someone who will enjoy making trouble for the rest."
    setup.steps.list.make.text: "**Make your Power.** Fill in the part of your sheet headed *On your own*."
    setup.steps.list.share.text: "**Share the world.** Go round in the order above and finish the sheets. Mark every Place on the map, and the Realm, and the Doors of the Shadow and the Rose. Write the Element cards. Extra ones are free now, and start uncontrolled."
    setup.steps.list.relationships.text: "**Tie the knots.** Agree on {leastRelationships} or more relationships (page {page_relationships}). Leave nobody out, and give nobody more than {relationshipsEach}."
    setup.steps.list.corruption.text: "**Sow Corruption.** Pull the tokens that the deal names (page {page_deal}). The Shadow gives one Corruption token, face down, to each other Power but the Rose."
    setup.steps.list.deal.text: "**Deal.** Shuffle the rest, draw, and lay out the mat (page {page_mat}). Then the Rose takes the first Scene."
    setup.features.title: "Features of the land"
    setup.relationships.title: "Relationships"
    setup.relationships.types.friends.text: "Friends"
    setup.relationships.types.lovers.text: "Lovers"
    setup.relationships.types.siblings.text: "Siblings"
    setup.relationships.types.colleagues.text: "Colleagues"
    setup.relationships.types.rivals.text: "Rivals"
    setup.relationships.types.parent.text: "Parent and child"
    setup.relationships.types.mentor.text: "Mentor and student"
    setup.relationships.types.master.text: "Master and servant"
    setup.relationships.types.guardian.text: "Guardian and ward"
    setup.relationships.types.liege.text: "Liege and vassal"
    setup.deal.title: "The deal for {players, plural, one {# player} other {# players}}"
    setup.deal.deck: "The deck holds {total} tokens:"
    setup.deal.blank: "A :blank: is a blank, and is worth nothing."
    setup.deal.pull: "**Settle the Archetypes, then pull** any token that a Resource names, and all of these:"
    setup.deal.pullSettled: "**Pull** these tokens:"
    setup.deal.draw: "**Shuffle the rest** face down, and draw each :random: at random. What remains is the supply."
    setup.deal.inBrief.corruption: "Of those, **the Shadow sows** as Corruption:"
    setup.deal.inBrief.shown: "Each sheet and card shows what it gets."
    setup.deal.who: "For"
    setup.deal.named: "Pull first"
    setup.deal.random: "Then draw"
    setup.deal.byArchetype: "by Archetype, page {page_archetypes}"
    setup.deal.resource: "{power}’s Resource"
    setup.deal.chosen: "{alternative, plural, =0 {{resource}: {archetype}} other {or instead}}"
    setup.deal.corruptionNote.threePlayers.text: "The Shadow picks the Thorn’s Corruption in secret. The Shorn, as an Ally, has no Object and no Corruption."
    setup.deal.total: "Set-up takes {least} to {most} tokens."
    setup.deal.totalSettled: "Set-up takes {most} tokens."
    setup.deal.ours: "The book leaves the size of the deck open; these counts are ours."
    setup.deal.rows.shadow: "The Shadow"
    setup.deal.rows.rose: "The Rose"
    setup.deal.rows.thorn: "The Thorn"
    setup.deal.rows.hidden: "The Hidden"
    setup.deal.rows.shorn: "The Shorn"
    setup.deal.rows.shornAlly: "The Shorn, as an Ally card"
    setup.deal.rows.corruption: "Starting Corruption (step 6)"
    setup.deal.rows.roseDoor: "The Rose’s Door"
    setup.deal.rows.hiddenPlace: "The Hidden’s Place"
    setup.deal.rows.thornOwnAlly: "The Ally that the Thorn invents"
    setup.deal.rows.thornAllies: "The Thorn’s other Allies, one token each"
    setup.deal.rows.shornObject: "The Shorn’s Object, face down"
    setup.rulings.title: "Our rulings on the deal"
    setup.rulings.points.shorn.text: "The Shorn gets a :III: as well as the random tokens, and the Object a :II:."
    setup.rulings.points.shornAlly.text: "The Rose runs the Shorn, who has no Object or Shield. Everyone shares the spare Gifts."
    setup.rulings.points.places.text: "A Place whose card names no controller starts with none."
    setup.rulings.points.limit.text: "Spells, the Thorn’s bonus and the Shorn’s Object may exceed {elementTokens} tokens."
    setup.rulings.points.limitNoShorn.text: "Spells and the Thorn’s bonus may exceed {elementTokens} tokens."
    setup.rulings.points.reshuffle.text: "When the supply runs out, shuffle the numbered discards into a new one."
    setup.readAloud.title: "Read aloud"
    setup.readAloud.tagline: "One of you reads; the others listen for a part to play."
    setup.readAloud.story: "The story so far"
    setup.readAloud.cast: "Who you are"
    setup.readAloud.opening: "The first Scene"
    setup.readAloud.before.title: "Before that Scene"
    setup.readAloud.before.steps.choose.text: "Take a Power each, the Shadow first, and read its sheets."
    setup.readAloud.before.steps.need.text: "The Shadow chooses a Need in secret, and keeps it hidden."
    setup.readAloud.before.steps.blanks.text: "Fill in whatever is still blank."
    setup.readAloud.before.steps.deal.text: "Sow Corruption and deal (page {page_steps})."
    setup.archetypes.title: "Archetypes"
    setup.archetypes.tagline.both.text: "The Thorn and the Hidden each take one, never the same."
    setup.archetypes.tagline.thorn.text: "The Thorn takes one."
    setup.archetypes.name: "Archetype"
    setup.archetypes.who: "Who you are"
    setup.archetypes.resource: "Resource"
    setup.archetypes.tokens: "Tokens"
    setup.archetypes.note: "A Resource’s tokens come from the deck and lie on its card; use them when you bring it into the story. Those of Wand and Flame lie on the spells instead. A Resource behaves as its type does."
    spells.title: "Spell Book and Tradition"
    spells.owner: "Kept by"
    spells.token: "{spellTokens} × :random:"
    spells.used: "Used"
    spells.cut: "Cut here if both are in play."
    spells.rule: "Each works once. Cast it in a Test and offer its token, which serves for nothing else; then discard the token. A later session renews them all."
    spells.requirement: "A spell’s Requirement is the word, gesture or object that it needs; a Ritual’s is an act to perform."
    spells.books.spellBook.title: "Spell Book"
    spells.books.spellBook.tagline: "For the Wand. Each needs a word, a gesture or an object."
    spells.books.spellBook.entries.first.label: "First spell"
    spells.books.spellBook.entries.first.detail: "Requirement"
    spells.books.spellBook.entries.second.label: "Second spell"
    spells.books.spellBook.entries.second.detail: "Requirement"
    spells.books.spellBook.entries.third.label: "Third spell"
    spells.books.spellBook.entries.third.detail: "Requirement"
    spells.books.tradition.title: "Tradition"
    spells.books.tradition.tagline: "For the Flame. A rite, a thing known, a gift from beyond."
    spells.books.tradition.entries.ritual.label: "Ritual"
    spells.books.tradition.entries.ritual.detail: "Requirement"
    spells.books.tradition.entries.lore.label: "Lore"
    spells.books.tradition.entries.lore.detail: "Subject"
    spells.books.tradition.entries.boon.label: "Boon"
    spells.books.tradition.entries.boon.detail: "Source"
    table.map.name: "The land of"
    table.map.key: "Key"
    table.mat.scene.title: "The Scene"
    table.mat.scene.note: "The Name Cards of those who are present. Lay their Elements beside the mat."
    table.mat.scene.beside: "The rest of the Scene’s cards go beside this sheet."
    table.mat.focus: "In focus"
    table.mat.supply.title: "Supply"
    table.mat.supply.note: "Numbered tokens, shuffled and face down. Draw each :random: from here."
    table.mat.discards.title: "Discards"
    table.mat.discards.note: "Make change from here. When the supply runs out, shuffle the numbered ones back."
    powers.hidden.name: "The Hidden"
    powers.hidden.short: "Hidden"
    powers.hidden.tagline: "A stranger to their own nature"
    powers.hidden.brief: "Seems ordinary, and believes it. Starts weakest, but each defeat uncovers more of a great inheritance, until at last the Hidden rules a Realm too."
    powers.hidden.gift: "Describes the world."
    powers.hidden.alone.name.label: "Name"
    powers.hidden.alone.name.prompt: "What you are called."
    powers.hidden.alone.name.examples: "Nim, Odile, Farrow, Teshi, Anselm"
    powers.hidden.alone.affinity.label: "Affinity"
    powers.hidden.alone.affinity.prompt: "A part of nature that calls you."
    powers.hidden.alone.affinity.examples: "rain, iron, moths, deep snow"
    powers.hidden.alone.group.label: "Group"
    powers.hidden.alone.group.prompt: "Who took you in."
    powers.hidden.alone.group.examples: "the charcoal burners, a band of pilgrims"
    powers.hidden.alone.place.label: "Place"
    powers.hidden.alone.place.prompt: "Where they live. You control it."
    powers.hidden.alone.place.examples: "the eel weirs, the orphans’ hall"
    powers.hidden.alone.archetype.label: "Archetype"
    powers.hidden.alone.archetype.prompt: "Not the Thorn’s; page {page_archetypes}."
    powers.hidden.alone.resource.label: "Resource"
    powers.hidden.alone.resource.prompt: "What it gives you. Write its card."
    powers.hidden.alone.archetypeShows.label: "How your Archetype shows"
    powers.hidden.alone.affinityShows.label: "How your Affinity shows"
    powers.hidden.together.bane.label: "The Bane"
    powers.hidden.together.bane.prompt: "How it touches your home."
    powers.hidden.together.relationships.label: "Relationships"
    powers.hidden.together.relationships.prompt: "To whom, and how?"
    powers.hidden.role: "Nobody has reckoned with you yet, not even you. Lose bravely, wonder who you are, and let the answer surprise you."
    powers.hidden.play.gift.title: "Your Gift: the senses"
    powers.hidden.play.gift.text: "As a Scene opens, and whenever something new appears, ask or answer up to {giftQuestions} of these:"
    powers.hidden.play.gift.points.time.text: "What hour is it, and what season?"
    powers.hidden.play.gift.points.senses.text: "What can be smelled or heard here?"
    powers.hidden.play.gift.points.person.text: "How does this person dress, move and speak?"
    powers.hidden.play.gift.points.thing.text: "What is this thing like to touch?"
    powers.hidden.play.gift.after: "A Power is always described first by its own player."
    powers.hidden.play.magic.title: "Your magic"
    powers.hidden.play.magic.text: "None before your Doubt, unless you are Wand or Flame. After it, magic comes through your Affinity."
    powers.hidden.play.development.title: "How you change"
    powers.hidden.play.development.text: "Whenever the Shadow or a Minion beats you, take the next change on your character sheet, and draw {hiddenDraw} × :random:. You must have a Scene of your own before you can change again."
    powers.hidden.play.switch.title: "At a Shadow Switch"
    powers.hidden.play.switch.text: "If the Shadow’s Mercy proves inactive, all of it comes to you."
    powers.hidden.play.switch.after: "With more Corruption than tokens, you may play it as magic, at a price (page {page_darkMagic})."
    powers.hidden.outcomes.lose: "That loss may also change you."
    powers.hidden.changesTitle: "As you change"
    powers.hidden.changes.doubt.label: "Doubt"
    powers.hidden.changes.doubt.prompt: "Part of your life proves false. Magic wakes; the Shadow says how this hobbles it."
    powers.hidden.changes.truth.label: "Truth"
    powers.hidden.changes.truth.prompt: "You learn what you are. The Doubt lets go; you say how your magic grows."
    powers.hidden.changes.realm.label: "Realm"
    powers.hidden.changes.realm.prompt: "You claim a world of your Affinity, and rule it as the Shadow does."
    powers.hidden.draw: "{hiddenDraw} × :random:"
    powers.rose.name: "The Rose"
    powers.rose.short: "Rose"
    powers.rose.tagline: "A new hope, strong in magic and untried"
    powers.rose.brief: "Young, untouched by Corruption, and able to work magic through a homely Art. Only the Rose can redeem what the Shadow has taken. If the Rose falls, all is lost."
    powers.rose.gift: "Sets each Scene."
    powers.rose.alone.name.label: "Name"
    powers.rose.alone.name.prompt: "What you are called."
    powers.rose.alone.name.examples: "Wren, Ilka, Tobiah, Senna, Oru"
    powers.rose.alone.art.label: "Art"
    powers.rose.alone.art.prompt: "A common craft; in you, magic."
    powers.rose.alone.art.examples: "mending nets, whistling, keeping bees"
    powers.rose.alone.group.label: "Group"
    powers.rose.alone.group.prompt: "Who taught it to you."
    powers.rose.alone.group.examples: "the ferry wives, the bell-ringers"
    powers.rose.alone.place.label: "Place"
    powers.rose.alone.place.prompt: "Where they live and work."
    powers.rose.alone.place.examples: "the net lofts, a hut above the snow line"
    powers.rose.round.label: "Manifestations"
    powers.rose.round.prompt: "Each other player tells of a time when magic came through your Art."
    powers.rose.together.door.label: "Door"
    powers.rose.together.door.prompt: "You go last. How did your Art show you a way into the Realm? Only you know it."
    powers.rose.together.bane.label: "The Bane"
    powers.rose.together.bane.prompt: "How it touches you."
    powers.rose.together.relationships.label: "Relationships"
    powers.rose.together.relationships.prompt: "To whom, and how?"
    powers.rose.limit: "You start with none. At {corruptionLimit} points the game ends, and the ending is Fearful."
    powers.rose.role: "You are the land’s best chance, and you do not know it yet. Stand against the Bane, pull your friends back from the dark, and keep yourself clean of it."
    powers.rose.play.gift.title: "Your Gift: setting the Scene"
    powers.rose.play.gift.steps.focus.text: "Put the Power in focus on the mat."
    powers.rose.play.gift.steps.where.text: "Say where they are, and what is going on."
    powers.rose.play.gift.after: "Ask for ideas freely. The last word is yours."
    powers.rose.play.redemption.title: "Redemption"
    powers.rose.play.redemption.text: "You alone can lift Corruption from a Power who is with you."
    powers.rose.play.redemption.steps.reach.text: "Say how you reach them: by Art, by talk, by knowing them well."
    powers.rose.play.redemption.steps.commit.text: "Commit tokens as in any Test. Others may assist you."
    powers.rose.play.redemption.steps.resist.text: "Their Corruption resists with up to {redemptionTokens} of its tokens, picked blind. The Shadow may not assist."
    powers.rose.play.redemption.steps.outcome.text: "Win, and they shed the margin. Lose, and you take it as Corruption."
    powers.rose.play.redemption.after: "A Minion, Object or Place takes an ordinary Test, and the Shadow may assist it if there. Win, and it comes to you whole."
    powers.rose.play.magic.title: "Your magic"
    powers.rose.play.magic.text: "It always comes through your Art. Describe it and it happens; only when someone resists is there a Test."
    powers.rose.play.doors.title: "Doors"
    powers.rose.play.doors.text: "You see every Door, and can point one out. Pass freely through your own; the Shadow’s take a Test. To make another, Invest in it (page {page_investing})."
    powers.rose.play.fall.title: "How you fall"
    powers.rose.play.fall.text: "If your Corruption reaches {corruptionLimit} points, or you ever use it as magic, the story ends in fear (page {page_endings})."
    powers.rose.play.rulings.title: "Our rulings"
    powers.rose.play.rulings.points.make.text: "Investing alone makes a Door, with no Test."
    powers.rose.play.rulings.points.pass.text: "A Door’s controller, not the Realm’s ruler, says who may pass."
    powers.rose.play.rulings.points.fall.text: "If you use Corruption as magic, the game must end."
    powers.rose.outcomes.win: "Such a win also draws you {roseDraw} × :random:."
    powers.shadow.name: "The Shadow"
    powers.shadow.short: "Shadow"
    powers.shadow.tagline: "The threat behind the land’s sorrow"
    powers.shadow.brief: "A great and secret magic that wears a human Mask and rules a Realm. It starts strongest and wears itself out. Its Need may not be what the others think."
    powers.shadow.gift: "Brings adversity."
    powers.shadow.alone.trueName.label: "True Name"
    powers.shadow.alone.trueName.prompt: "Known to the players only."
    powers.shadow.alone.trueName.examples: "the Lantern-Eater, Mother Rime"
    powers.shadow.alone.mask.label: "Mask"
    powers.shadow.alone.mask.prompt: "Who people take you for."
    powers.shadow.alone.mask.examples: "the kindly reeve, the old king’s nurse"
    powers.shadow.alone.realm.label: "Realm"
    powers.shadow.alone.realm.prompt: "Your world beside this one."
    powers.shadow.alone.realm.examples: "the Drowned Orchard, the Long Dusk"
    powers.shadow.alone.place.label: "Place"
    powers.shadow.alone.place.prompt: "Where your Mask holds sway."
    powers.shadow.alone.place.examples: "the toll house, the abbey of bees"
    powers.shadow.alone.door.label: "Door"
    powers.shadow.alone.door.prompt: "The hidden way from your Place into your Realm."
    powers.shadow.alone.door.examples: "a cold oven, the thirteenth stair, the reflection in the millpond"
    powers.shadow.alone.bane.label: "Bane"
    powers.shadow.alone.bane.prompt: "What the land suffers for you."
    powers.shadow.alone.bane.examples: "no bread will rise; the young forget their homes"
    powers.shadow.together.relationships.label: "Relationships"
    powers.shadow.together.relationships.prompt: "With the table, as your Mask."
    powers.shadow.together.relationships.examples: "the Thorn’s landlord, the Rose’s godmother"
    powers.shadow.secret.title: "Need"
    powers.shadow.secret.prompt: "Why you do it. Tell nobody."
    powers.shadow.secret.selfish.label: "Selfish"
    powers.shadow.secret.selfish.needs.power: "Power"
    powers.shadow.secret.selfish.needs.greed: "Greed"
    powers.shadow.secret.selfish.needs.conquest: "Conquest"
    powers.shadow.secret.selfish.needs.revenge: "Revenge"
    powers.shadow.secret.selfless.label: "Selfless"
    powers.shadow.secret.selfless.needs.love: "Love"
    powers.shadow.secret.selfless.needs.loss: "Loss"
    powers.shadow.secret.selfless.needs.fear: "Fear"
    powers.shadow.secret.own: "Or your own"
    powers.shadow.secret.shows: "How it shows"
    powers.shadow.secret.mercy: "Mercy is active (the Need is selfless)"
    powers.shadow.secret.turn: "Write it last, and turn the sheet over."
    powers.shadow.secret.fold: "Fold the patterned flap up along this line, to hide your Need."
    powers.shadow.role: "Give the others something worth fearing. You start far ahead, and the game ends when your last numbered token is spent."
    powers.shadow.play.gift.title: "Your Gift: adversity"
    powers.shadow.play.gift.points.bane.text: "**Press the Bane.** Foreshadow it, and let it take what they love."
    powers.shadow.play.gift.points.mask.text: "**Wear the Mask,** and never choose to drop it. Hint, mislead and pursue your Need. You and your Minions may walk into any Scene."
    powers.shadow.play.gift.points.invest.text: "**Invest for free.** Make Minions, Objects, Places and Doors at any time. Back each with up to {elementTokens} of your tokens, now or on your turn, or bluff with a :blank:. One with no token obeys you, but bears no malice."
    powers.shadow.play.gift.points.oppose.text: "**Oppose them.** Back a Minion in a Test from anywhere. Against a Redemption, you must be there. You may also Test to corrupt (page {page_corrupting})."
    powers.shadow.play.realm.title: "In your Realm"
    powers.shadow.play.realm.text: "Every Gift is yours. You set the Scene, cast it, describe it and keep its history. Who passes your Doors is up to you, unless they win a Test. You pass any Door, and may Test to shut one."
    powers.shadow.play.magic.title: "Your magic"
    powers.shadow.play.magic.text: "You work through whatever you control, at any distance, but your Mask never casts openly. You decide how all magic turns out, except that of the Powers."
    powers.shadow.play.development.title: "Watch their Corruption"
    powers.shadow.play.development.text: "Look whenever you like, and spend it as priced below. When a Power has more than your own tokens are worth, you must say so, and may then reveal your Need: a Shadow Switch is near (page {page_switch})."
    powers.shadow.outcomes.win: "A Power that you or a Minion beat takes the margin as **Corruption**."
    powers.shadow.outcomes.lose: "A beaten Minion loses the margin. The winner may give you the margin as **Mercy**."
    powers.shorn.name: "The Shorn"
    powers.shorn.short: "Shorn"
    powers.shorn.tagline: "What remains of a great power"
    powers.shorn.brief: "Once as mighty as the Shadow, now wounded and wise. Can shield the others by taking their Corruption, and so is the likeliest to become the next Shadow."
    powers.shorn.gift: "Tells the world’s past."
    powers.shorn.alone.name.label: "Name"
    powers.shorn.alone.name.prompt: "What you are called."
    powers.shorn.alone.name.examples: "Eudora, Malachai, Old Issa, Perpetua"
    powers.shorn.alone.art.label: "Art"
    powers.shorn.alone.art.prompt: "A rare study, unlike the Rose’s."
    powers.shorn.alone.art.examples: "reading smoke, the grammar of bells"
    powers.shorn.alone.wound.label: "Wound"
    powers.shorn.alone.wound.prompt: "What cut your magic short."
    powers.shorn.alone.wound.examples: "a bargain kept, a pupil who died of it"
    powers.shorn.alone.place.label: "Place"
    powers.shorn.alone.place.prompt: "Where you practise now."
    powers.shorn.alone.place.examples: "a shut lighthouse, the ossuary"
    powers.shorn.alone.object.label: "Object"
    powers.shorn.alone.object.prompt: "Once yours; only you can use it."
    powers.shorn.alone.object.examples: "a comb of whalebone, the ninth key"
    powers.shorn.alone.objectLies.label: "Where it lies"
    powers.shorn.alone.objectLies.prompt: "Shadow says; no other Power has it."
    powers.shorn.alone.objectLies.examples: "in a miser’s attic, deep in the Realm"
    powers.shorn.round.label: "Achievements"
    powers.shorn.round.prompt: "The others each tell of a wonder you once worked; you tell what is left."
    powers.shorn.round.last: "Today"
    powers.shorn.together.banePast.label: "The Bane’s past"
    powers.shorn.together.banePast.prompt: "What you know of it."
    powers.shorn.together.baneFuture.label: "Its future"
    powers.shorn.together.baneFuture.prompt: "What you fear it will do."
    powers.shorn.together.bane.label: "The Bane"
    powers.shorn.together.bane.prompt: "How it touches you."
    powers.shorn.together.relationships.label: "Relationships"
    powers.shorn.together.relationships.prompt: "To whom, and how?"
    powers.shorn.role: "You have seen all this before, and paid for it. Counsel the young, stand between them and the dark, and make your peace with what you lost."
    powers.shorn.play.gift.title: "Your Gift: the past"
    powers.shorn.play.gift.text: "In each Scene, ask or answer up to {giftQuestions} of these:"
    powers.shorn.play.gift.points.place.text: "Who built this place, and what befell it?"
    powers.shorn.play.gift.points.thing.text: "Who made this thing, and what is it good for?"
    powers.shorn.play.gift.points.person.text: "Where did this person come from, and what is said of them?"
    powers.shorn.play.gift.after: "Ask an Element’s controller first. You may tell of the Shadow’s, and it adds its mark; but of its Realm, only the Shadow tells."
    powers.shorn.play.magic.title: "Your magic"
    powers.shorn.play.magic.text: "It comes through your Art. Unless a Test backs it, your Wound spoils or stunts it, and anyone may suggest how."
    powers.shorn.play.shield.title: "Your Shield"
    powers.shorn.play.shield.text: "When a character who is with you loses a Test, you may step in:"
    powers.shorn.play.shield.steps.take.text: "Take the Corruption that they would have taken."
    powers.shorn.play.shield.steps.turn.text: "Their loss becomes a win, for the tokens and for the story."
    powers.shorn.play.shield.steps.mark.text: "The Shadow describes the mark that it leaves on you."
    powers.shorn.play.shield.after: "The more you carry, the more tempting it is to use it as magic (page {page_switch})."
    powers.shorn.play.object.title: "Your lost Object"
    powers.shorn.play.object.text: "Find it, and its tokens can join your Tests. Even the Shadow, who may hold it, cannot use it."
    powers.shorn.play.development.title: "Spend with care"
    powers.shorn.play.development.text: "Nothing refills your pile. Beyond the token that a win returns, what you spend is gone."
    powers.shorn.outcomes.lose: "When a companion loses, you may shield them."
    powers.thorn.name: "The Thorn"
    powers.thorn.short: "Thorn"
    powers.thorn.tagline: "A rebel with many friends"
    powers.thorn.brief: "Knows everyone, sees that something is badly wrong, and is already organising against it. Has little or no magic, but raises the strongest Allies."
    powers.thorn.gift: "Casts each Scene, and ends it."
    powers.thorn.alone.name.label: "Name"
    powers.thorn.alone.name.prompt: "What you are called."
    powers.thorn.alone.name.examples: "Brannock, Ysolde, Kesh, Marit, Dov"
    powers.thorn.alone.place.label: "Place"
    powers.thorn.alone.place.prompt: "Where your people meet to plot."
    powers.thorn.alone.place.examples: "the dye works, under the old bridge"
    powers.thorn.alone.archetype.label: "Archetype"
    powers.thorn.alone.archetype.prompt: "Choose on page {page_archetypes}."
    powers.thorn.alone.resource.label: "Resource"
    powers.thorn.alone.resource.prompt: "What it gives you. Write its card."
    powers.thorn.alone.archetypeShows.label: "How your Archetype shows"
    powers.thorn.alone.archetypeShows.prompt: "In your work, your bearing, your good or bad name."
    powers.thorn.round.label: "Allies"
    powers.thorn.round.prompt: "Each player invents one person or creature who stands with you. Write a card for each."
    powers.thorn.together.bane.label: "The Bane"
    powers.thorn.together.bane.prompt: "How it hurts those you love."
    powers.thorn.together.relationships.label: "Relationships"
    powers.thorn.together.relationships.prompt: "To whom, and how?"
    powers.thorn.role: "You saw the danger first. Make the others see it too, and gather enough ordinary people that the Shadow has to reckon with them."
    powers.thorn.play.gift.title: "Your Gift: casting the Scene"
    powers.thorn.play.gift.text: "Decide who else is there, or ask the table. Put their cards on the mat. The Shadow and its Minions may still come uninvited."
    powers.thorn.play.ending.title: "And ending it"
    powers.thorn.play.ending.steps.offer.text: "When things wind down, or hang on a knife’s edge, offer to stop."
    powers.thorn.play.ending.steps.more.text: "If anyone wants more, play on. You may send characters away."
    powers.thorn.play.ending.steps.end.text: "It ends when that player is content, or when you call it a second time."
    powers.thorn.play.magic.title: "Your magic"
    powers.thorn.play.magic.text: "As Wand or Flame you have {spellCount} spells, each good for one use. Otherwise you have none of your own."
    powers.thorn.play.magic.after: "With more Corruption than tokens, you may play it as magic, at a price (page {page_darkMagic})."
    powers.thorn.play.investing.title: "Your Elements are stronger"
    powers.thorn.play.investing.text: "After set-up, each Element that you Invest in gains {thornBonus} × :random: from the supply, beyond the usual limit. Tick its card as yours. It cannot start in a Realm, or in the hands of the Shadow’s people."
    powers.thorn.play.development.title: "When they fall"
    powers.thorn.play.development.text: "When one of your Elements is brought to zero, take {thornRefund} of its tokens back into your own pile."
    powers.thorn.play.rulings.title: "Our rulings"
    powers.thorn.play.rulings.text: "A token comes back only at zero, not on every loss, and only from an Element that you control, whoever made it."
    powers.thorn.outcomes.win: "You may take the lowest token that the Shadow spent, and Invest it in an Ally, Object or Place in the Scene."
    examples.quick-start.readAloud.story: "This was a loud valley once. Larks rose over the High Fold, the mill knocked all night at Tarry Fair, and on feast days the abbey bells carried over Still Water to the mountains. Then one spring the larks opened their beaks and nothing came. The next spring it was the mill wheel. The spring after that, it was laughter. People have learned to nod and get on with their work, and the Abbess tells them that quiet is good for the soul. Now it is spring again, and the first children of the year have been born. They are warm and well. Not one of them has cried."
    examples.quick-start.readAloud.shadow: "You are Abbess Corvane, whom everyone trusts. You are also the Keeper of Unrung Bells, and every lost sound has gone to your Hush. Only you will know why."
    examples.quick-start.readAloud.rose: "You are Linnet, a drover's girl. The dogs have stopped hearing the other drovers, but when you whistle, even the river listens."
    examples.quick-start.readAloud.thorn: "You are Hob Tarry, who keeps the Drowned Fiddle. Your son is one of the silent children, and there are meetings in your cellar now."
    examples.quick-start.readAloud.opening: "It is the morning of the naming feast. Linnet is bringing the flock down to Tarry Fair when a ewe bolts toward Gannet Rock. From somewhere inside the stone, very faintly, comes the sound of a baby crying."
    examples.quick-start.shadow.trueName: "The Keeper of Unrung Bells"
    examples.quick-start.shadow.mask: "Abbess Corvane"
    examples.quick-start.shadow.realm: "The Hush, where every lost sound settles"
    examples.quick-start.shadow.place: "The Abbey of the Still Water"
    examples.quick-start.shadow.door: "The mouth of the great fallen bell, at the moment when it should have rung."
    examples.quick-start.shadow.bane: "Each spring the valley loses a sound. The larks went first, then the mill wheel, then laughter. This year the newborn do not cry."
    examples.quick-start.shadow.relationships: "Hob's landlady, and Linnet's godmother."
    examples.quick-start.rose.name: "Linnet"
    examples.quick-start.rose.art: "Whistling to sheep"
    examples.quick-start.rose.group: "The drovers of the high fold"
    examples.quick-start.rose.place: "The High Fold"
    examples.quick-start.rose.manifestations.shadow: "She whistled in the abbey yard, and something under the lake whistled back."
    examples.quick-start.rose.manifestations.thorn: "She called the flood round the ferry house like a dog round a flock."
    examples.quick-start.rose.door: "A lost ewe answered from inside the echo under Gannet Rock. If Linnet whistles the echo before it comes, the rock lets her in."
    examples.quick-start.rose.bane: "The dogs no longer hear the drovers, and the flocks are straying. Only her whistle still carries."
    examples.quick-start.rose.relationships: "Hob's younger cousin, and the Abbess's godchild."
    examples.quick-start.thorn.name: "Hob Tarry"
    examples.quick-start.thorn.place: "The cellar of the Drowned Fiddle"
    examples.quick-start.thorn.resource: "The Drowned Fiddle, his inn"
    examples.quick-start.thorn.archetypeShows: "He knows what everyone drinks and what everyone owes, and has never once called in a debt."
    examples.quick-start.thorn.allies.shadow: "Brother Ambry, the abbey's cellarer, who is starting to count the locked rooms."
    examples.quick-start.thorn.allies.rose: "Old Tib, a sheepdog who is deaf to everyone but Linnet."
    examples.quick-start.thorn.allies.thorn: "Gerda Strake, the ferrywoman, who rows by night and asks nothing."
    examples.quick-start.thorn.bane: "Nobody sings in his house now, and his infant son has never made a sound."
    examples.quick-start.thorn.relationships: "Linnet's cousin. Rents his inn from the Abbess."
    examples.quick-start.elements.shadowPlace.name: "Abbey of the Still Water"
    examples.quick-start.elements.shadowPlace.where: "The Abbey"
    examples.quick-start.elements.shadowDoor.name: "The Cracked Bell"
    examples.quick-start.elements.shadowDoor.where: "Where it fell"
    examples.quick-start.elements.rosePlace.name: "The High Fold"
    examples.quick-start.elements.rosePlace.where: "The summer pasture"
    examples.quick-start.elements.roseDoor.name: "The Echo"
    examples.quick-start.elements.roseDoor.where: "Gannet Rock"
    examples.quick-start.elements.thornPlace.name: "The Fiddle's cellar"
    examples.quick-start.elements.thornPlace.where: "Tarry Fair"
    examples.quick-start.elements.thornOwnAlly.name: "Gerda Strake"
    examples.quick-start.elements.thornOwnAlly.where: "The ferry"
    examples.quick-start.elements.shadowsAlly.name: "Brother Ambry"
    examples.quick-start.elements.shadowsAlly.where: "The abbey"
    examples.quick-start.elements.rosesAlly.name: "Old Tib"
    examples.quick-start.elements.rosesAlly.where: "The High Fold"
    examples.quick-start.elements.thornResource.name: "The Drowned Fiddle"
    examples.quick-start.elements.thornResource.type: "Place"
    examples.quick-start.elements.thornResource.where: "Tarry Fair"
    examples.quick-start.map.title: "The Quiet Valley"
    examples.quick-start.map.mirror: "The Hush"
    examples.quick-start.map.features.1: "The Gannets"
    examples.quick-start.map.features.2: "Still Water"
    examples.quick-start.map.features.3: "The Tarry"
    examples.quick-start.map.features.4: "Mere Marsh"
    examples.quick-start.map.features.5: "Whisper Wood"
    examples.quick-start.map.places.1.name: "The Abbey"
    examples.quick-start.map.places.2: "High Fold"
    examples.quick-start.map.places.3: "Tarry Fair"
    examples.quick-start.map.places.4.name: "The Cracked Bell"
    examples.quick-start.map.places.5.name: "The Echo"
    "examples.quick-start.when (not shorn).elements.shornAlly.name": "Maud Ferrant"
    "examples.quick-start.when (not shorn).elements.shornAlly.where": "Her cold foundry"
    "examples.quick-start.when (shorn).readAloud.shorn": "You are Maud Ferrant, who once rang a winter to its end. Your last bell took half your hearing, and your foundry has been cold ever since."
    "examples.quick-start.when (shorn).shadow.relationships": "Hob's landlady. An old friend of Maud's, whose last bells she bought."
    "examples.quick-start.when (shorn).rose.manifestations.shorn": "She mended a cracked cup by finding its note."
    "examples.quick-start.when (shorn).rose.relationships": "Hob's younger cousin, and Maud's pupil."
    "examples.quick-start.when (shorn).thorn.allies.shorn": "Widow Ansa, the midwife, who keeps a list of the silent children."
    "examples.quick-start.when (shorn).shorn.name": "Maud Ferrant"
    "examples.quick-start.when (shorn).shorn.art": "The founding of bells"
    "examples.quick-start.when (shorn).shorn.wound": "Her last bell left her half deaf"
    "examples.quick-start.when (shorn).shorn.place": "The cold foundry"
    "examples.quick-start.when (shorn).shorn.object": "The First Tuning Fork"
    "examples.quick-start.when (shorn).shorn.objectLies": "In the Hush, under the bell"
    "examples.quick-start.when (shorn).shorn.achievements.shadow": "Cast the feast bells that could be heard across three valleys."
    "examples.quick-start.when (shorn).shorn.achievements.rose": "Rang a winter to its end, six weeks early."
    "examples.quick-start.when (shorn).shorn.achievements.thorn": "Cracked a tyrant's walls with a hand bell."
    "examples.quick-start.when (shorn).shorn.achievements.today": "Can tell a lie by its pitch, if the liar stands on her left."
    "examples.quick-start.when (shorn).shorn.banePast": "It began the year after the feast bells were hung."
    "examples.quick-start.when (shorn).shorn.baneFuture": "When speech goes, names will follow."
    "examples.quick-start.when (shorn).shorn.bane": "She alone cannot tell what is missing."
    "examples.quick-start.when (shorn).shorn.relationships": "An old friend of the Abbess. Taught Linnet to hear a true note."
    "examples.quick-start.when (shorn).elements.shornPlace.name": "The cold foundry"
    "examples.quick-start.when (shorn).elements.shornPlace.where": "Off the old road"
    "examples.quick-start.when (shorn).elements.shornObject.name": "The First Tuning Fork"
    "examples.quick-start.when (shorn).elements.shornObject.where": "Nobody, in the Hush"
    "examples.quick-start.when (shorn).elements.shornsAlly.name": "Widow Ansa"
    "examples.quick-start.when (shorn).elements.shornsAlly.where": "Tarry Fair"
    "examples.quick-start.when (shorn).map.places.1.name": "Cold foundry"
    "examples.quick-start.when (hidden).readAloud.hidden": "You are Sedge, who cuts reeds and says the words at burials. You were found on the shore as a child, and you have never been quite dry."
    "examples.quick-start.when (hidden).shadow.relationships": "An old friend of Maud's. She bought the last bells that Maud ever cast."
    "examples.quick-start.when (hidden).rose.manifestations.hidden": "Her tune made the reeds lean toward me and say a name."
    "examples.quick-start.when (hidden).rose.relationships": "Hob's younger cousin. She sleeps in his loft on market days."
    "examples.quick-start.when (hidden).thorn.allies.hidden": "Pell, a reed-cutter's boy, who talks with his hands."
    "examples.quick-start.when (hidden).thorn.relationships": "Linnet's cousin. In love with Sedge, and too busy to say so."
    "examples.quick-start.when (hidden).hidden.name": "Sedge"
    "examples.quick-start.when (hidden).hidden.affinity": "Deep water"
    "examples.quick-start.when (hidden).hidden.group": "The reed-cutters"
    "examples.quick-start.when (hidden).hidden.place": "The reed-cutters' stilt huts"
    "examples.quick-start.when (hidden).hidden.resource": "The marsh rites"
    "examples.quick-start.when (hidden).hidden.archetypeShows": "Says the words at burials."
    "examples.quick-start.when (hidden).hidden.affinityShows": "Never seems quite dry."
    "examples.quick-start.when (hidden).hidden.bane": "The bitterns have stopped booming, and the cutters lose their way in the fog."
    "examples.quick-start.when (hidden).hidden.relationships": "Found as a child by Maud, on the shore. Sells thatch to Hob."
    "examples.quick-start.when (hidden).shorn.achievements.hidden": "Called the drowned up from the mere to say goodbye."
    "examples.quick-start.when (hidden).shorn.relationships": "Sedge's guardian. An old friend of the Abbess."
    "examples.quick-start.when (hidden).tradition.owner": "Sedge"
    "examples.quick-start.when (hidden).tradition.ritual.name": "The Asking of the Mere"
    "examples.quick-start.when (hidden).tradition.ritual.detail": "Stand in water to the waist and give it something you love."
    "examples.quick-start.when (hidden).tradition.lore.name": "What the cutters know"
    "examples.quick-start.when (hidden).tradition.lore.detail": "The drowned, and what they want."
    "examples.quick-start.when (hidden).tradition.boon.name": "A breath that lasts"
    "examples.quick-start.when (hidden).tradition.boon.detail": "The Grandmother of Eels."
    "examples.quick-start.when (hidden).elements.hiddenPlace.name": "The stilt huts"
    "examples.quick-start.when (hidden).elements.hiddenPlace.where": "Among the reeds"
    "examples.quick-start.when (hidden).elements.hiddensAlly.name": "Pell"
    "examples.quick-start.when (hidden).elements.hiddensAlly.where": "The stilt huts"
    "examples.quick-start.when (hidden).elements.hiddenResource.name": "The marsh rites"
    "examples.quick-start.when (hidden).elements.hiddenResource.type": "Tradition"
    "examples.quick-start.when (hidden).elements.hiddenResource.where": "With Sedge"
    "examples.quick-start.when (hidden).map.places.1": "Stilt huts"
