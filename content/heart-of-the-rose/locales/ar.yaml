# Model-translated and unreviewed.
# Glossary: Power قوة; Shadow الظل; Rose الوردة; Thorn الشوكة; Hidden الخفيّ; Shorn المسلوب; Bane البلاء;
# Need الحاجة (selfish أنانية, selfless نبيلة); Mercy الرحمة (active فاعلة); Corruption الفساد; Redemption التطهير;
# Test اختبار; margin الفارق; Scene مشهد; Gift هبة; Invest يستثمر; Element عنصر; controller المتحكّم; Ally حليف;
# Minion تابع; Object غرض; Place مكان; Door باب; Realm مملكة; the land البلاد; Archetype نمط; Resource مورد; Art فن;
# Affinity أُلفة; Tradition موروث; Shadow Switch تبدّل الظل; Hopeful مشرقة; Fearful مروّعة; Epilogue مصير;
# token قطعة; deck المجموعة; supply المخزون; discards المستبعَدات; pull يفرز; draw يسحب; sheet صحيفة; kit عُدّة.
# A Power takes the grammatical gender of its name. The reader is addressed in the generic masculine.
#. Heart of the Rose: a translation for kitpress.
#. Type each translation between its quotes. Write a quote inside one as \" or use your language's own.
#. Keep each {placeholder}, :icon:, **bold** and *italic* mark, wherever your sentence needs it.
#. Any {number} can become {number, plural, one {# …} two {# …} few {# …} many {# …} other {# …}}.
#. A name can list its forms, as in "Name {gen: …, gender: f}". A sentence asks for one as {name.gen}.
#. Lines that start with "#." are rewritten by "kitpress translate". Your own "#" comments are kept.
ar:

  translation:
    #. Optional, for the kit's credits: who translated it, in your language.
    credit: "ترجمة نموذج لغوي، لم تُراجَع."

  game:
    #. where: Cover; Map; Set-up; and more
    #. source: Heart of the Rose
    title: "قلب الوردة"
    #. where: Cover
    #. source: A fairy tale of magic and intrigue
    subtitle: "حكاية خيالية من السحر والدسائس"
    #. where: The sheets of "kitpress map"
    #. source: The Realm
    mirror: "المملكة"
    options:
      lean:
        #. where: Cover
        #. source: Lean kit
        title: "نسخة موجزة"
        #. where: The menu of the game's options
        #. source: one two-sided sheet for each Power, and smaller cards and tokens
        about: "صحيفة واحدة بوجهين لكل قوة، وبطاقات وقطع أصغر"
    parts:
      cover:
        #. where: Cover
        #. source: Cover
        title: "الغلاف"
      map:
        #. where: Cover; Map
        #. source: Map
        title: "الخريطة"
        #. where: Cover
        #. source: the land, for everyone to draw on
        about: "البلاد، يرسمها الجميع"
      setup:
        #. where: Cover; Set-up
        #. source: Set-up
        title: "التحضير"
        #. where: Cover
        #. source: the Powers, the steps, the deal
        about: "القوى والخطوات والتوزيع"
      mat:
        #. where: Cover; Table mat
        #. source: Table mat
        title: "بساط اللعب"
        #. where: Cover
        #. source: supply, discards and the Scene
        about: "المخزون والمستبعَدات والمشهد"
      sheets:
        #. where: Cover; Power sheets › The Shadow: character; Power sheets › The Shadow: in play; and more
        #. source: Power sheets
        title: "صحائف القوى"
        #. where: Cover
        #. source: a character sheet and a play sheet each
        about: "لكل قوة صحيفة للشخصية وأخرى للعب"
      reference:
        #. where: Cover; Reference
        #. source: Reference
        title: "المرجع"
        #. where: Cover
        #. source: the rules of play, the endings, the Epilogues
        about: "قواعد اللعب والنهايات والمصائر"
      cards:
        #. where: Cover
        #. source: Cards
        title: "البطاقات"
        #. where: Cover
        #. source: Elements and Name Cards
        about: "العناصر وبطاقات الأسماء"
      tokens:
        #. where: Cover
        #. source: Tokens
        title: "القطع"
        #. where: Cover
        #. source: the whole deck, with backs
        about: "المجموعة كاملة، بظهورها"

  archetypes:
    crown:
      #. where: Set-up
      #. source: Crown
      name: "التاج"
      #. where: Set-up
      #. source: Born to rule, or raised near the throne. People look to you to lead and to shelter them.
      who: "وُلدت لتحكم، أو نشأت قرب العرش. يرجو الناس منك القيادة والحماية."
      #. where: Set-up
      #. source: **Royal family.** An Ally.
      resource: "**أسرة ملكية.** حليف."
    wand:
      #. where: Set-up
      #. source: Wand
      name: "العصا"
      #. where: Set-up
      #. source: Schooled in an order of magic, among its books and rules, as a pupil or a master.
      who: "درست في طائفة سحرية، بين كتبها وقوانينها، تلميذًا أو أستاذًا."
      #. where: Set-up
      #. for example: {spellCount} = 3
      #. source: **A magical order.** A Spell Book of {spellCount} spells.
      resource: "**طائفة سحرية.** كتاب تعاويذ فيه {spellCount, plural, one {تعويذة واحدة} two {تعويذتان} few {# تعاويذ} many {# تعويذة} other {# تعويذة}}."
    sword:
      #. where: Set-up
      #. source: Sword
      name: "السيف"
      #. where: Set-up
      #. source: A soldier, guard or huntress. You were trained to fight, and it shows.
      who: "جندي أو حارس أو صيادة. تدرّبت على القتال، وذلك بادٍ عليك."
      #. where: Set-up
      #. source: **Training.** A Weapon or a Discipline.
      resource: "**التدريب.** سلاح أو مهارة قتالية."
    hound:
      #. where: Set-up
      #. source: Hound
      name: "السلوقي"
      #. where: Set-up
      #. source: A tracker or beast-keeper, half wild, who serves well and never gives up a chase.
      who: "قصّاص أثر أو سائس وحوش، نصف برّي، يخلص الخدمة ولا يضيّع أثرًا."
      #. where: Set-up
      #. source: **Seeking and keeping.** An animal Ally or a Seeker Trait.
      resource: "**التقصّي والرعاية.** حليف من الحيوان أو سمة تقصٍّ."
    swan:
      #. where: Set-up
      #. source: Swan
      name: "البجعة"
      #. where: Set-up
      #. source: A dancer, singer or great beauty, adored for a grace that takes hard practice.
      who: "راقص أو مغنٍّ أو آية في الجمال، تُعشق لرشاقة ثمنها مران شاق."
      #. where: Set-up
      #. source: **Art or beauty.** An Art, or your status.
      resource: "**الفن أو الجمال.** فن، أو مكانتك."
    flame:
      #. where: Set-up
      #. source: Flame
      name: "الشعلة"
      #. where: Set-up
      #. source: A priest, witch or keeper of the hearth, trusted with the old ways.
      who: "كاهن أو ساحرة أو سادن للموقد، مؤتمَن على أعراف الأولين."
      #. where: Set-up
      #. source: **Spirit work.** A Tradition: Ritual, Lore and Boon.
      resource: "**عمل الأرواح.** موروث: شعيرة ومعرفة وبرَكة."
    veil:
      #. where: Set-up
      #. source: Veil
      name: "اللثام"
      #. where: Set-up
      #. source: You show one face and keep another, and you mean it to be so.
      who: "تُظهر وجهًا وتخفي آخر، وأنت تقصد ذلك."
      #. where: Set-up
      #. source: **Mystery.** A second identity.
      resource: "**الغموض.** هوية ثانية."
    earth:
      #. where: Set-up
      #. source: Earth
      name: "الأرض"
      #. where: Set-up
      #. source: You plough, herd, cart or dig. Your living comes out of the ground.
      who: "تحرث أو ترعى أو تسوق العربات أو تحفر. رزقك من التراب."
      #. where: Set-up
      #. source: **Home.** A Place.
      resource: "**الدار.** مكان."
    coin:
      #. where: Set-up
      #. source: Coin
      name: "الدينار"
      #. where: Set-up
      #. source: Money passes through your hands, whether you trade, tax, beg or steal it.
      who: "يجري المال بين يديك، تجارةً أو جبايةً أو تسوّلًا أو سرقة."
      #. where: Set-up
      #. source: **Money,** drawn at random; or **Theft,** the named token.
      resource: "**المال،** بسحب عشوائي؛ أو **السرقة،** بالقطعة المحددة."
    pot:
      #. where: Set-up
      #. source: Pot
      name: "القِدر"
      #. where: Set-up
      #. source: You feed the house or wait on it, from the ovens to the back stairs.
      who: "تطعم أهل الدار أو تخدمهم، من الأفران إلى السلالم الخلفية."
      #. where: Set-up
      #. source: **A trade** of kitchen or household.
      resource: "**حرفة** في المطبخ أو البيت."
    nail:
      #. where: Set-up
      #. source: Nail
      name: "المسمار"
      #. where: Set-up
      #. source: A smith, joiner or mason. The town stands on things that you made.
      who: "حداد أو نجار أو بنّاء. على صنع يديك تقوم البلدة."
      #. where: Set-up
      #. source: **A trade** of bench or forge.
      resource: "**حرفة** في الورشة أو المسبك."
    hat:
      #. where: Set-up
      #. source: Hat
      name: "القبعة"
      #. where: Set-up
      #. source: A player, tumbler or cheat, who lives by holding a crowd’s eye.
      who: "ممثل أو بهلوان أو محتال، يعيش من خطف أنظار الناس."
      #. where: Set-up
      #. source: **The Game** that you run.
      resource: "**اللعبة** التي تديرها."
    jug:
      #. where: Set-up
      #. source: Jug
      name: "الإبريق"
      #. where: Set-up
      #. source: You keep an inn, or brew what it pours, with or without the law’s leave.
      who: "تدير خانًا أو تخمّر شرابه، بإذن القانون أو من دونه."
      #. where: Set-up
      #. source: **A still or brewery.** A Place.
      resource: "**معمل تقطير أو تخمير.** مكان."

  cards:
    #. where: Cards › Element cards
    #. source: Element cards
    elementsTitle: "بطاقات العناصر"
    #. where: Cards › Name Cards
    #. source: Name Cards
    namesTitle: "بطاقات الأسماء"
    labels:
      #. where: Cards › Element cards
      #. source: Name
      name: "الاسم"
      person:
        #. where: Cards › Element cards; Cards › Name Cards
        #. source: Name
        name: "الاسم"
      #. where: Cards › Element cards
      #. source: Controller
      controller: "المتحكّم"
      #. where: Cards › Element cards
      #. source: Type
      type: "النوع"
      #. where: Cards › Element cards
      #. source: Made by the Thorn
      byThorn: "من صنع الشوكة"
      #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
      #. source: Tokens
      tokens: "القطع"
      #. where: Cards › Element cards
      #. source: No tokens at the start
      none: "يبدأ بلا قِطع"
      #. where: Cards › Element cards
      #. source: Face down
      faceDown: "مقلوبة"
      #. where: Cards › Element cards
      #. source: As the Archetype says
      byArchetype: "بحسب النمط"
      #. where: Cards › Element cards
      #. source: These lie on the spells, one each
      onSpells: "توضع على التعاويذ، واحدة لكل منها"
      #. where: Cards › Element cards
      #. for example: {power} = Shorn
      #. source: From the {power}’s player
      ally: "من لاعب {power}"
      #. where: Cards › Element cards
      #. for example: {power} = The Hidden
      #. source: {power}’s Resource
      resource: "مورد {power}"
    types:
      ally:
        #. where: Reference; Cards › Element cards
        #. source: Ally
        name: "حليف"
        #. where: Cards › Element cards
        #. source: Found at
        where: "موضعه"
        #. where: Reference; Cards › Element cards
        #. source: Acts or assists. A loss costs it the margin. At zero it leaves, unless someone there Invests and it changes.
        test: "يبادر أو يساعد. الخسارة تكلّفه الفارق، وعند الصفر يغادر ما لم يستثمر فيه أحد الحاضرين، فيتغيّر."
      minion:
        #. where: Reference; Cards › Element cards
        #. source: Minion
        name: "تابع"
        #. where: Cards › Element cards
        #. source: Found at
        where: "موضعه"
        #. where: Reference; Cards › Element cards
        #. source: Acts or assists for the Shadow. A loss costs it the margin; at zero it leaves.
        test: "يبادر أو يساعد لحساب الظل. الخسارة تكلّفه الفارق، وعند الصفر يغادر."
      object:
        #. where: Reference; Cards › Element cards
        #. source: Object
        name: "غرض"
        #. where: Cards › Element cards
        #. source: Held by
        where: "حامله"
        #. where: Reference; Cards › Element cards
        #. source: Assists when held; a win returns its token. A loss costs it the margin and gives it to the winner. At zero it is gone, unless Investing remakes it.
        test: "يساعد حامله، ويسترد قطعته عند الفوز. الخسارة تكلّفه الفارق، ويؤول إلى الفائز. عند الصفر يزول ما لم يغيّره استثمار."
      place:
        #. where: Reference; Cards › Element cards
        #. source: Place
        name: "مكان"
        #. where: Cards › Element cards
        #. source: Lies at
        where: "موقعه"
        #. where: Reference; Cards › Element cards
        #. source: Assists its controller there, and always keeps its tokens. If used in a loss, it goes to the winner.
        test: "يساعد المتحكّم به وهو فيه، ويحتفظ بقطعه دائمًا. إن استُخدم في خسارة آل إلى الفائز."
      door:
        #. where: Reference; Cards › Element cards
        #. source: Door
        name: "باب"
        #. where: Cards › Element cards
        #. source: Opens at
        where: "مدخله"
        #. where: Reference; Cards › Element cards
        #. source: A Place that leads to a Realm. Its tokens resist those who would force or destroy it.
        test: "مكان يفضي إلى مملكة. تقاوم قطعه من يحاول اقتحامه أو تدميره."
    any:
      #. where: Cards › Element cards
      #. source: Element
      name: "عنصر"
      #. where: Cards › Element cards
      #. source: Where
      where: "أين"
    resource:
      #. where: Cards › Element cards
      #. source: Resource
      name: "مورد"
      #. where: Cards › Element cards
      #. source: Kept at
      where: "موضعه"
      #. where: Cards › Element cards
      #. source: Bring it into the story to use its tokens. It behaves as its type does.
      test: "أدخِله في القصة لتستخدم قطعه. تسري عليه قواعد نوعه."
    starting:
      shadowPlace:
        #. where: Cards › Element cards
        #. source: The Shadow’s Place
        title: "مكان الظل"
      shadowDoor:
        #. where: Cards › Element cards
        #. source: The Shadow’s Door
        title: "باب الظل"
      rosePlace:
        #. where: Cards › Element cards
        #. source: The Rose’s Place
        title: "مكان الوردة"
      roseDoor:
        #. where: Cards › Element cards
        #. source: The Rose’s Door
        title: "باب الوردة"
      thornPlace:
        #. where: Cards › Element cards
        #. source: The Thorn’s Place
        title: "مكان الشوكة"
      hiddenPlace:
        #. where: Cards › Element cards
        #. source: The Hidden’s Place
        title: "مكان الخفيّ"
      shornPlace:
        #. where: Cards › Element cards
        #. source: The Shorn’s Place
        title: "مكان المسلوب"
      shornObject:
        #. where: Cards › Element cards
        #. source: The Shorn’s Object
        title: "غرض المسلوب"
      shornAlly:
        #. where: Cards › Element cards
        #. source: The Shorn
        title: "المسلوب"
      thornOwnAlly:
        #. where: Cards › Element cards
        #. source: The Thorn’s own Ally
        title: "حليف الشوكة الخاص"

  cover:
    #. where: Cover
    #. for example: {author} = Emily Care Boss
    #. source: A role-playing game by {author}
    byline: "لعبة تقمّص أدوار من تأليف {author}"
    #. where: Cover
    #. for example: {players} = 5
    #. source: Play kit for {players, plural, one {# player} other {# players}}
    edition: "عُدّة لعب {players, plural, =3 {لثلاثة لاعبين} =4 {لأربعة لاعبين} =5 {لخمسة لاعبين} one {للاعب واحد} two {للاعبَين} few {لـ# لاعبين} many {لـ# لاعبًا} other {لـ# لاعب}}"
    #. where: Cover, in some kits
    #. source: Some answers are written in. Set-up settles whatever is still blank.
    filled: "بعض الإجابات مكتوب سلفًا، وما بقي فارغًا يُحسم عند التحضير."
    #. where: Cover
    #. for example: {page} = 88
    #. source: Begin with the page to read aloud, page {page}.
    readAloud: "ابدؤوا بالنص الذي يُقرأ جهرًا، في الصفحة {page}."
    contents:
      #. where: Cover
      #. source: In this kit
      title: "في هذه العُدّة"
    printing:
      #. where: Cover
      #. source: Print and cut
      title: "الطباعة والقص"
      #. where: Cover
      #. for example: {paper} = A4
      #. source: Print on {paper} at **actual size** (100%), not “fit to page”.
      size: "اطبع على ورق {paper} **بالحجم الفعلي** (100%)، لا بخيار «ملاءمة الصفحة»."
      sides:
        #. where: Cover
        #. source: Print **two-sided**, flipped on the **long edge**. The blank pages are meant to be there.
        long-edge: "اطبع **على الوجهين**، مع القلب على **الحافة الطويلة**. الصفحات الفارغة مقصودة."
        #. where: Cover, in some kits
        #. source: Print **two-sided**, flipped on the **short edge**. The blank pages are meant to be there.
        short-edge: "اطبع **على الوجهين**، مع القلب على **الحافة القصيرة**. الصفحات الفارغة مقصودة."
        #. where: Cover, in some kits
        #. source: Print on **one side**. Fold each token sheet on its dashed line, print outside, and glue it shut.
        single: "اطبع على **وجه واحد**. اطوِ كل ورقة قطع عند خطها المتقطع والطباعة إلى الخارج، وألصق نصفيها."
        #. where: Cover, in some kits
        #. source: Print on **one side**. Fold each token sheet on its dashed line, print outside, and glue it shut.
        fold: "اطبع على **وجه واحد**. اطوِ كل ورقة قطع عند خطها المتقطع والطباعة إلى الخارج، وألصق نصفيها."
      #. where: Cover
      #. for example: {first} = 33, {last} = 44, {sheets} = 6
      #. source: Pages **{first}–{last}** go on **card stock**: {sheets, plural, one {# sheet} other {# sheets}}.
      cardStock: "الصفحات **من {first} إلى {last}** على **ورق مقوّى**: {sheets, plural, one {ورقة واحدة} two {ورقتان} few {# أوراق} many {# ورقة} other {# ورقة}}."
      #. where: Cover
      #. for example: {sheets} = 16
      #. source: The rest is plain paper: {sheets, plural, one {# sheet} other {# sheets}}.
      paper: "والباقي على ورق عادي: {sheets, plural, one {ورقة واحدة} two {ورقتان} few {# أوراق} many {# ورقة} other {# ورقة}}."
      #. where: Cover
      #. source: Cut the cards and tokens from the front, through the small crosses.
      cut: "قصّ البطاقات والقطع من جهة الوجه، مرورًا بعلامات التقاطع الصغيرة."
    bring:
      #. where: Cover
      #. source: Bring as well
      title: "أحضِر أيضًا"
      #. where: Cover
      #. source: The rule book, pencils and an eraser, scissors, and four or five hours. Colours for the map, if you like.
      text: "كتاب القواعد، وأقلام رصاص وممحاة، ومقصًا، وأربع ساعات أو خمسًا. وألوانًا للخريطة إن شئت."
      #. where: Cover, in some kits
      #. source: Glue, for the token sheets.
      glue: "وصمغًا لأوراق القطع."
    ruler:
      #. where: Cover
      #. source: If a real ruler disagrees with this one, the printer has scaled the pages.
      note: "إن خالفت هذه المسطرة مسطرةً حقيقية، فقد غيّرت الطابعة حجم الصفحات."
      #. where: Cover
      #. source: mm
      millimetres: "مم"
      #. where: Cover
      #. source: in
      inches: "بوصة"
    #. where: Cover
    #. for example: {author} = Emily Care Boss
    #. source: *Heart of the Rose* is by {author}, © 2013 Black & Green Games. This unofficial aid to the playtest of July 2013 retells its rules in our own words, and does not replace them.
    credits: "*قلب الوردة*: {author}،‏ © 2013 Black & Green Games. تلخيص غير رسمي لتجربة يوليو 2013، لا يغني عنها."
    #. where: Cover
    #. source: Made with kitpress. Fonts from EB Garamond and Noto, SIL OFL.
    type: "أُعدّ ببرنامج kitpress. الخطوط: EB Garamond وNoto، برخصة SIL OFL."

  features:
    mountain:
      #. where: Map; Set-up
      #. source: Mountain
      name: "جبل"
    field:
      #. where: Map; Set-up
      #. source: Field
      name: "حقل"
    hill:
      #. where: Map; Set-up
      #. source: Hill
      name: "تل"
    forest:
      #. where: Map; Set-up
      #. source: Forest
      name: "غابة"
    meadow:
      #. where: Map; Set-up
      #. source: Meadow
      name: "مرج"
    grotto:
      #. where: Map; Set-up
      #. source: Grotto
      name: "مغارة"
    lake:
      #. where: Map; Set-up
      #. source: Lake
      name: "بحيرة"
    river:
      #. where: Map; Set-up
      #. source: River
      name: "نهر"
    swamp:
      #. where: Map; Set-up
      #. source: Swamp
      name: "مستنقع"
    ruins:
      #. where: Map; Set-up
      #. source: Ruins
      name: "أطلال"
    road:
      #. where: Map; Set-up
      #. source: Road
      name: "طريق"
    temple:
      #. where: Map; Set-up
      #. source: Temple
      name: "معبد"
    butte:
      #. where: Map; Set-up
      #. source: Butte
      name: "هضبة"
    ravine:
      #. where: Map; Set-up
      #. source: Ravine
      name: "أخدود"
    cave:
      #. where: Map; Set-up
      #. source: Cave
      name: "كهف"
    sea:
      #. where: Map; Set-up
      #. source: Sea
      name: "بحر"
    harbor:
      #. where: Map; Set-up
      #. source: Harbor
      name: "مرفأ"
    island:
      #. where: Map; Set-up
      #. source: Island
      name: "جزيرة"

  labels:
    #. where: Power sheets › The Shadow: character; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
    #. for example: {examples} = in a miser’s attic, deep in the Realm
    #. source: {examples} …
    examples: "{examples}…"
    #. where: Power sheets › The Shadow: character; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
    #. source: On your own
    alone: "بمفردك"
    #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Power sheets › The Shorn: character; and more
    #. source: With the table
    together: "مع الآخرين"
    #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
    #. source: In play
    play: "أثناء اللعب"
    #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
    #. for example: {page} = 30
    #. source: page {page}
    seePage: "صفحة\_{page}"
    #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
    #. source: You start with
    startsWith: "لديك في البداية"
    #. where: Power sheets
    #. for example: {power} = The Shorn
    #. source: {power}: character
    sheet: "{power}: الشخصية"
    #. where: Power sheets
    #. for example: {power} = The Shorn
    #. source: {power}: in play
    playSheet: "{power}: أثناء اللعب"
    #. where: Set-up; Reference; Cards › Element cards
    #. source: or
    or: "أو"
    #. where: Power sheets › The Shadow: character; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
    #. source: Player
    player: "اللاعب"
    symbols:
      #. where: Tokens
      #. source: blank token
      blank: "قطعة فارغة"
      #. where: What a screen reader says for a symbol
      #. source: random token
      random: "قطعة عشوائية"
    test:
      #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
      #. source: A Test, start to finish
      title: "الاختبار من أوله إلى آخره"
      win:
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: You win
        title: "إن فزت"
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: Say what happens. Take back your highest token and discard the rest.
        text: "اروِ ما يحدث. استردّ أعلى قطعك واستبعد الباقي."
        #. where: Power sheets › The Rose: in play; Power sheets › The Thorn: in play; Power sheets › The Shorn: in play; and more
        #. source: Beat the Shadow or a Minion, and you may give the margin as **Mercy**.
        stake: "إن غلبت الظل أو تابعًا، فلك أن تمنح الفارق **رحمةً**."
      lose:
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: You lose
        title: "إن خسرت"
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: Discard all that you played.
        text: "استبعد كل ما لعبته."
        #. where: Power sheets › The Rose: in play; Power sheets › The Thorn: in play; Power sheets › The Shorn: in play; and more
        #. source: If the Shadow or a Minion beat you, take the margin as **Corruption**.
        stake: "إن غلبك الظل أو تابع، فخذ الفارق **فسادًا**."
        shield:
          #. where: Power sheets › The Rose: in play; Power sheets › The Thorn: in play; Power sheets › The Hidden: in play
          #. source: The Shorn, if there, may shield you.
          text: "وللمسلوب، إن حضر، أن يحميك."
      tie:
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: You tie
        title: "إن تعادلت"
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: Both fail, and keep their tokens. No retry until another Test or Scene.
        text: "يخفق الطرفان ويحتفظان بقطعهما. لا إعادة قبل اختبار أو مشهد آخر."
    ownTokens:
      #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
      #. source: Your tokens
      title: "قطعك"
      #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
      #. source: Keep them here, face down.
      note: "ضعها هنا مقلوبة."
    corruption:
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Power sheets › The Shorn: character; and more
      #. source: Corruption
      title: "الفساد"
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Power sheets › The Shorn: character; and more
      #. source: Face down. Only you and the Shadow may look.
      note: "مقلوب. لا يطّلع عليه إلا أنت والظل."
    mercy:
      #. where: Power sheets › The Shadow: in play
      #. source: Mercy
      title: "الرحمة"
      #. where: Power sheets › The Shadow: in play
      #. source: What the others invest in you stays here until a Shadow Switch or the end.
      note: "ما يستثمره الآخرون فيك يبقى هنا حتى تبدّل الظل أو النهاية."
    prices:
      #. where: Power sheets › The Shadow: in play
      #. source: The prices of Corruption
      title: "أثمان الفساد"
      #. where: Reference
      #. source: Points
      cost: "النقاط"
      #. where: Reference
      #. source: Buys
      name: "المقابل"
      #. where: Reference
      #. source: What happens
      effect: "ما يحدث"
      rows:
        dreamPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: A Dream
          name: "حُلم"
          #. where: Power sheets › The Shadow: in play
          #. source: You rule their sleep.
          brief: "تحكم منامها."
          #. where: Reference
          #. source: The Shadow rules the dream as it does its Realm. No Tests, and no lasting harm.
          text: "يحكم الظل الحُلم كما يحكم مملكته. لا اختبارات، ولا أذى يدوم."
        visionPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: A Vision
          name: "رؤيا"
          #. where: Power sheets › The Shadow: in play
          #. source: Only they see it.
          brief: "لا يراها سواها."
          #. where: Reference
          #. source: Awake, the Power sees something that nobody else can.
          text: "ترى القوة في يقظتها ما لا يراه سواها."
        footstepsPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: Footsteps
          name: "الخُطى"
          #. where: Power sheets › The Shadow: in play
          #. source: They go where you choose.
          brief: "تذهب حيث تشاء أنت."
          #. where: Reference
          #. source: Before or during a Scene, the Power turns up wherever the Shadow chooses, even in the Realm, and stays for at least part of a Scene.
          text: "قبل المشهد أو أثناءه، تظهر القوة حيث يشاء الظل، ولو في المملكة، وتبقى هناك جزءًا من مشهد على الأقل."
        heartPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: The Heart
          name: "القلب"
          #. where: Power sheets › The Shadow: in play
          #. source: A passion grips them.
          brief: "تتملّكها عاطفة."
          #. where: Reference
          #. source: Hate, Desire, Fear, Envy or Anger grips the Power until they act on it at a cost that satisfies the Shadow, or someone beats the Shadow in a magical Test.
          text: "يتملّك القوةَ كره أو رغبة أو خوف أو حسد أو غضب، حتى تنساق له وتدفع ثمنًا يرضاه الظل، أو يهزم أحدٌ الظل في اختبار سحري."

  places:
    place:
      #. where: The sheets of "kitpress map"
      #. source: Place
      name: "مكان"
    door:
      #. where: The sheets of "kitpress map"
      #. source: Door
      name: "باب"
    tower:
      #. where: The sheets of "kitpress map"
      #. source: Tower
      name: "برج"
    castle:
      #. where: The sheets of "kitpress map"
      #. source: Castle
      name: "قلعة"
    village:
      #. where: The sheets of "kitpress map"
      #. source: Village
      name: "قرية"
    house:
      #. where: The sheets of "kitpress map"
      #. source: House
      name: "بيت"
    mill:
      #. where: The sheets of "kitpress map"
      #. source: Mill
      name: "طاحونة"
    shrine:
      #. where: The sheets of "kitpress map"
      #. source: Shrine
      name: "مزار"
    well:
      #. where: The sheets of "kitpress map"
      #. source: Well
      name: "بئر"
    camp:
      #. where: The sheets of "kitpress map"
      #. source: Camp
      name: "مخيّم"
    tree:
      #. where: The sheets of "kitpress map"
      #. source: Great tree
      name: "شجرة عظيمة"
    tomb:
      #. where: The sheets of "kitpress map"
      #. source: Tomb
      name: "ضريح"

  reference:
    pages:
      play:
        #. where: Reference
        #. source: Playing
        title: "سير اللعب"
        #. where: Reference
        #. source: Scenes, Gifts, Elements and Realms
        tagline: "المشاهد والهبات والعناصر والممالك"
      tests:
        #. where: Reference
        #. source: Tests and Magic
        title: "الاختبارات والسحر"
        #. where: Reference
        #. source: When one will opposes another
        tagline: "حين تتصادم إرادتان"
      corruption:
        #. where: Reference
        #. source: Corruption
        title: "الفساد"
        #. where: Reference
        #. source: How it is spent, lifted and embraced
        tagline: "كيف يُنفَق ويُرفَع ويُعتنَق"
      endings:
        #. where: Reference
        #. source: Endings
        title: "النهايات"
        #. where: Reference
        #. source: Hopeful or Fearful, and what comes after
        tagline: "مشرقة أو مروّعة، وما يأتي بعدها"
    scenes:
      #. where: Reference
      #. source: Scenes
      title: "المشاهد"
      #. where: Reference
      #. source: Take turns, starting with the Rose. Each turn is one Scene, with your Power in focus.
      text: "العبوا بالتناوب بدءًا بالوردة. كل دور مشهد واحد، محوره قوة صاحب الدور."
      steps:
        set:
          #. where: Reference
          #. source: **Set it.** The Rose says where it is and what is afoot. The Thorn says who is there; their cards go on the mat.
          text: "**التمهيد.** تحدد الوردة المكان وما يجري فيه، وتحدد الشوكة الحاضرين، فتوضع بطاقاتهم على البساط."
        play:
          #. where: Reference
          #. source: **Play it.** Speak and act for the characters you control. Anyone may Invest. The Shadow shows the Bane at work, and may enter at any time.
          text: "**اللعب.** تكلّم وتصرّف باسم الشخصيات التي تتحكم بها. للجميع أن يستثمروا. يُظهر الظل أثر البلاء، وله أن يدخل متى شاء."
        test:
          #. where: Reference
          #. for example: {page_tests} = 30
          #. source: **Test** when one character opposes another (page {page_tests}).
          text: "**الاختبار** حين تعارض شخصيةٌ أخرى (صفحة\_{page_tests})."
        end:
          #. where: Reference
          #. source: **End it.** The Thorn offers to stop. If someone wants more, play on until they are content or the Thorn calls it again.
          text: "**الختام.** تقترح الشوكة التوقف. إن أراد أحد المزيد، فتابعوا حتى يكتفي أو تعلن الشوكة الختام ثانيةً."
    gifts:
      #. where: Reference
      #. source: Gifts
      title: "الهبات"
      #. where: Reference
      #. source: Each player keeps one part of the game running, by deciding or by asking the others.
      text: "يتولى كل لاعب جانبًا من اللعبة، فيقرر بنفسه أو يسأل الآخرين."
      #. where: Reference
      #. source: Shared by the table.
      shared: "هبة يتشاركها الجميع."
      #. where: Reference
      #. source: Inside a Realm, its ruler holds every Gift.
      after: "داخل المملكة، الهبات كلها لحاكمها."
    investing:
      #. where: Reference
      #. source: Investing
      title: "الاستثمار"
      #. where: Reference
      #. source: Anything can be narrated, but only an Element has weight in a Test.
      text: "لك أن تسرد أي شيء، لكن لا وزن في الاختبار إلا للعناصر."
      steps:
        card:
          #. where: Reference
          #. source: Take a card. Write its name, its controller, and where it is or who holds it. Mark a Place on the map.
          text: "خذ بطاقة واكتب اسم العنصر والمتحكّم به وموضعه أو حامله. إن كان مكانًا فعيّنه على الخريطة."
        tokens:
          #. where: Reference
          #. for example: {investTokens} = 1, {elementTokens} = 2
          #. source: Lay {investTokens} to {elementTokens} of your own tokens on it. The Shadow may lay none, or a :blank:, and keeps them face down.
          text: "ضع عليها من قطعك {investTokens, plural, one {قطعة واحدة} two {قطعتين} few {# قطع} many {# قطعة} other {# قطعة}} على الأقل و{elementTokens, plural, one {قطعة واحدة} two {قطعتين} few {# قطع} many {# قطعة} other {# قطعة}} على الأكثر. للظل ألا يضع شيئًا أو أن يضع :blank:، وتبقى قطعه مقلوبة."
      points:
        takeOver:
          #. where: Reference
          #. source: Invest in an Element with no tokens, and it is yours. The Shadow may claim an uncontrolled one from set-up for free.
          text: "إن استثمرت في عنصر بلا قطع، صرت المتحكّم به. وللظل أن يأخذ مجانًا عناصر التحضير التي لا متحكّم بها."
        offer:
          #. where: Reference
          #. source: Elements can be given away, but not to or by the Shadow.
          text: "يجوز التنازل عن العناصر، لكن لا للظل ولا منه."
        thorn:
          #. where: Reference
          #. for example: {thornBonus} = 1
          #. source: What the Thorn Invests in gains {thornBonus} × :random: more.
          text: "ما تستثمر فيه الشوكة يزداد {thornBonus} × :random:."
        realm:
          #. where: Reference
          #. source: Make none in another’s Realm. Only the Shadow may start an Object in its own side’s hands.
          text: "لا تنشئ شيئًا في مملكة غيرك. والظل وحده يضع غرضًا جديدًا في يد أعوانه."
    elements:
      #. where: Reference
      #. source: Elements in a Test
      title: "العناصر في الاختبار"
    tests:
      #. where: Reference
      #. source: A Test settles a deed, magical or not, that someone tries to stop. It cannot win an argument, change a heart or kill, and a Power leaves the story only if its player agrees.
      text: "يحسم الاختبار فعلًا، سحريًا أو غير سحري، يحاول أحد منعه. لكنه لا يُكسب جدالًا ولا يغيّر قلبًا ولا يقتل. ولا تخرج قوة من القصة إلا برضا لاعبها."
      flow:
        squareOff:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Square off
          title: "المواجهة"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: The Actor says what they try. One Opponent resists.
          text: "يعلن المبادر ما يحاوله، ويقاومه خصم واحد."
        commit:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Commit
          title: "وضع القطع"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. for example: {leastTestTokens} = 1, {testTokens} = 2
          #. source: Each side lays {leastTestTokens} {testTokens, plural, =2 {or #} other {to #}} tokens, face down.
          text: "يضع كل طرف من قطعه {testTokens, plural, =2 {{leastTestTokens} أو #} other {{leastTestTokens} إلى #}}، والوجه إلى الأسفل."
        assist:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Assist
          title: "المساعدة"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. for example: {assistTokens} = 1
          #. source: A helper may offer {assistTokens, plural, one {# token} other {# tokens}} for you to swap in.
          text: "للمساعد أن يقدّم {assistTokens, plural, one {قطعة واحدة} two {قطعتين} few {# قطع} many {# قطعة} other {# قطعة}} بدل إحدى قطعك."
        reveal:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Reveal
          title: "الكشف"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Add the values. The gap between the totals is the **margin**.
          text: "اجمعوا القيم. ما بين المجموعين هو **الفارق**."
      outcomes:
        winner:
          #. where: Reference
          #. source: The winner
          title: "الفائز"
          #. where: Reference
          #. source: Tells this one deed, but not another’s feelings or hurts; an Opponent adds an edge gained. Takes any Element at stake. **Takes back their highest token** (a lent one goes to its owner) and discards the rest. May give **Mercy**.
          text: "يروي هذا الفعل وحده، لا شعور غيره ولا أذاه، ويضيف الخصم ما كسبه من أفضلية. يأخذ العنصر المتنازَع عليه. **يسترد أعلى قطعه** (والمعارة تعود إلى صاحبها) ويستبعد الباقي. وله أن يمنح **الرحمة**."
        loser:
          #. where: Reference
          #. source: The loser
          title: "الخاسر"
          #. where: Reference
          #. source: Discards all that they played. A Power beaten by the Shadow or a Minion **takes the margin as Corruption**. An Ally, Minion or Object loses the margin.
          text: "يستبعد كل ما لعبه. القوة التي يهزمها الظل أو تابعٌ **تأخذ الفارق فسادًا**. أما الحليف أو التابع أو الغرض فيخسر الفارق."
        tie:
          #. where: Reference
          #. source: On a tie
          title: "عند التعادل"
          #. where: Reference
          #. source: Both fail, and keep their tokens. Try again only after another Test, or in a new Scene.
          text: "يخفق الطرفان ويحتفظان بقطعهما. لا تُعاد المحاولة إلا بعد اختبار آخر أو في مشهد جديد."
          narrator:
            both:
              #. where: Reference
              #. source: The Hidden and the Shorn say what came between them.
              text: "يروي الخفيّ والمسلوب ما حال بينهما."
            shorn:
              #. where: Reference
              #. source: The Shorn says what came between them.
              text: "يروي المسلوب ما حال بينهما."
            anyone:
              #. where: Reference
              #. source: Anyone may say what came between them.
              text: "لأي لاعب أن يروي ما حال بينهما."
    afterTest:
      #. where: Reference
      #. source: After a Test
      title: "بعد الاختبار"
      rows:
        rose:
          #. where: Reference
          #. for example: {roseDraw} = 1
          #. source: On beating the Shadow or a Minion, draws {roseDraw} × :random:.
          text: "حين تغلب الظل أو تابعًا، تسحب {roseDraw} × :random:."
        thorn:
          #. where: Reference
          #. for example: {thornRefund} = 1
          #. source: On a win, may Invest the lowest token that the Shadow spent in an Ally, Object or Place in the Scene. When an Element of theirs falls to zero, takes back {thornRefund} of its tokens.
          text: "إذا فازت، فلها أن تستثمر أدنى قطعة أنفقها الظل في حليف أو غرض أو مكان في المشهد. وتسترد {thornRefund, plural, one {قطعة واحدة} two {قطعتين} few {# قطع} many {# قطعة} other {# قطعة}} من كل عنصر لها يهبط إلى الصفر."
        hidden:
          #. where: Reference
          #. for example: {hiddenDraw} = 3, {hiddenChanges} = 3
          #. source: On losing to the Shadow or a Minion, changes and draws {hiddenDraw} × :random:. Once a round, and {hiddenChanges} times in all.
          text: "إذا خسر أمام الظل أو تابع، تغيّر وسحب {hiddenDraw} × :random:. مرة في الجولة، و{hiddenChanges, plural, one {مرة واحدة} two {مرتين} few {# مرات} many {# مرة} other {# مرة}} في اللعبة كلها."
        shorn:
          #. where: Reference
          #. source: **Shield:** may take the Corruption of a companion who has lost, and so turn that loss into a win in every way.
          text: "**الدرع:** له أن يأخذ الفساد عن رفيق خسر، فيقلب خسارته فوزًا من كل وجه."
    magic:
      #. where: Reference
      #. source: Magic
      title: "السحر"
      #. where: Reference
      #. source: Describe it, within your limits, and it happens. Test only if someone resists.
      text: "صِفه في حدود قدرتك، فيقع. لا اختبار إلا إذا قاوم أحد."
      points:
        rose:
          #. where: Reference
          #. source: **The Rose** works through a common Art.
          text: "**الوردة** تسحر بفن شائع."
        hidden:
          #. where: Reference
          #. source: **The Hidden** works through an Affinity, once the Doubt has come.
          text: "**الخفيّ** يسحر بأُلفته، بعد أن يأتيه الشك."
        shorn:
          #. where: Reference
          #. source: **The Shorn** works through a rare Art, hampered by the Wound.
          text: "**المسلوب** يسحر بفن نادر، ويعوقه الجرح."
        spells:
          #. where: Reference
          #. for example: {spellCount} = 3, {page_darkMagic} = 31
          #. source: **Wand and Flame** have {spellCount} spells, each good once. Otherwise **the Thorn** has only Corruption (page {page_darkMagic}).
          text: "**للعصا والشعلة** {spellCount, plural, one {تعويذة واحدة} two {تعويذتان} few {# تعاويذ} many {# تعويذة} other {# تعويذة}}، تصلح كل منها مرة واحدة. وفيما عدا ذلك ليس **للشوكة** إلا الفساد (صفحة {page_darkMagic})."
        shadow:
          #. where: Reference
          #. source: **The Shadow** works through all that it controls, and decides how the magic of anyone but a Power turns out.
          text: "**الظل** يسحر عبر كل ما يتحكم به، ويقرر نتيجة سحر كل من ليس من القوى."
    corruption:
      #. where: Reference
      #. source: Corruption is tokens, counted in points and kept face down on a Power’s sheet. The Shadow may look at any time, tells nobody, and may discard points from it to buy these.
      text: "الفساد قطع تُحسب بالنقاط وتبقى مقلوبة على صحيفة القوة. للظل أن يطّلع عليها متى شاء دون أن يخبر أحدًا، وأن يستبعد منها نقاطًا ليشتري ما يلي."
    darkMagic:
      #. where: Reference
      #. source: Corruption as magic
      title: "استخدام الفساد سحرًا"
      #. where: Reference
      #. source: Any Power, even one with no magic, may play their Corruption in a Test once it is worth more than their own tokens. Declare it before the reveal.
      text: "لكل قوة، ولو كانت بلا سحر، أن تلعب بفسادها في اختبار متى زادت قيمته على قطعها. أعلن ذلك قبل الكشف."
      points:
        art:
          #. where: Reference
          #. source: Any Art or Tradition of yours is lost for good. The Shadow describes your new magic.
          text: "إن كان لك فن أو موروث فقدته إلى الأبد، ويصف الظل سحرك الجديد."
        cruelty:
          #. where: Reference
          #. source: Show yourself cruel or cold to someone who was kind to you.
          text: "أظهِر قسوة أو جفاء لمن أحسن إليك."
        shadowGains:
          #. where: Reference
          #. source: If you win, the Shadow gains the margin in tokens.
          text: "إن فزت، كسب الظل قطعًا بقيمة الفارق."
        againstShadow:
          #. where: Reference
          #. source: Against the Shadow, add what it spent to your Corruption, win or lose.
          text: "إن واجهت الظل، فأضف ما أنفقه إلى فسادك، فزت أم خسرت."
    redemption:
      #. where: Reference
      #. source: Redemption
      title: "التطهير"
      #. where: Reference
      #. for example: {redemptionTokens} = 2
      #. source: The Rose may Test against the Corruption of a Power who is present. The Corruption resists with up to {redemptionTokens} of its tokens, picked blind. A win removes the margin; a loss gives it to the Rose as Corruption.
      text: "للوردة أن تخوض اختبارًا ضد فساد قوة حاضرة. يقاوم الفساد {redemptionTokens, plural, one {بواحدة} two {باثنتين} few {بـ#} many {بـ#} other {بـ#}} من قطعه على الأكثر، والاختيار دون نظر. الفوز يزيل منه الفارق، والخسارة تحمّل الوردة الفارق فسادًا."
      #. where: Reference
      #. source: A redeemed Minion, Object or Place comes to the Rose whole, to keep, retire or destroy. The Shadow helps it only if present.
      after: "التابع أو الغرض أو المكان المطهَّر يؤول إلى الوردة كاملًا، فتبقيه أو تصرفه أو تدمّره. ولا يساعده الظل إلا إن كان حاضرًا."
    corrupting:
      #. where: Reference
      #. source: Corrupting
      title: "الإفساد"
      #. where: Reference
      #. source: The Shadow may Test to corrupt a Power, who takes the margin on a loss, or to win over an Ally, Object or Place. It acts in person or through an Element.
      text: "للظل أن يخوض اختبارًا، بنفسه أو عبر عنصر، ليُفسد قوة بقدر الفارق، أو ليستولي على حليف أو غرض أو مكان."
    mercy:
      #. where: Reference
      #. source: Mercy
      title: "الرحمة"
      #. where: Reference
      #. source: On beating the Shadow or a Minion, you may lay the margin on the Shadow’s sheet, from the tokens played. It is a bet that the Need is selfless, which makes the Mercy **active**. It lies there until a Shadow Switch or the end.
      text: "إذا غلبت الظل أو تابعًا، فلك أن تضع الفارق على صحيفة الظل، من القطع التي لُعبت. إنه رهان على أن الحاجة نبيلة، فتكون الرحمة **فاعلة**. وتبقى هناك حتى تبدّل الظل أو النهاية."
    realms:
      #. where: Reference
      #. source: Realms and Doors
      title: "الممالك والأبواب"
      #. where: Reference
      #. source: A Realm lies beside the common world. Its ruler describes all within it, and no magic there can master theirs.
      text: "تقع المملكة بجوار العالم المألوف. يصف حاكمها كل ما فيها، ولا يغلب سحرَه هناك سحر."
      points:
        see:
          #. where: Reference
          #. source: **To see a Door** takes a Test, unless you are the ruler or the Rose, or they show you.
          text: "**رؤية الباب** تتطلب اختبارًا، إلا إن كنت الحاكم أو الوردة، أو دلّك عليه أحدهما."
        pass:
          #. where: Reference
          #. source: **To pass** takes its controller’s leave, or a Test. A ruler passes every Door to their Realm.
          text: "**عبوره** يتطلب إذن المتحكّم به أو اختبارًا. والحاكم يعبر كل أبواب مملكته."
        leave:
          #. where: Reference
          #. source: **To leave** against the ruler’s will takes magic and a Test; fail, and you need another Door. Those without magic are held until freed.
          text: "**الخروج** رغم الحاكم يتطلب سحرًا واختبارًا، فإن أخفقت لزمك باب آخر. ومن لا سحر له يُحبس حتى يُحرَّر."
        shut:
          #. where: Reference
          #. source: **To shut one** on somebody, the Shadow Tests.
          text: "**إغلاقه** في وجه أحد يتطلب من الظل اختبارًا."
        make:
          #. where: Reference
          #. source: **To make one,** the ruler just says so; the Rose Invests.
          text: "**إنشاؤه** يكفي فيه قول الحاكم، أما الوردة فتستثمر."
        destroy:
          #. where: Reference
          #. source: **To destroy one** takes a Test. A ruler may end their own at will, unless someone is passing.
          text: "**تدميره** يتطلب اختبارًا. وللحاكم أن يدمّر بابه متى شاء، ما لم يكن أحد يعبره."
    switch:
      #. where: Reference
      #. source: Shadow Switch
      title: "تبدّل الظل"
      #. where: Reference
      #. source: A Power other than the Rose becomes the **New Shadow** when all of these hold.
      text: "تصبح قوة غير الوردة **الظل الجديد** متى اجتمعت هذه الشروط."
      steps:
        more:
          #. where: Reference
          #. source: Their Corruption is worth more than the Shadow’s own tokens.
          text: "أن تفوق قيمة فسادها قيمة قطع الظل الخاصة."
        magic:
          #. where: Reference
          #. source: They use it as magic.
          text: "أن تستخدمه سحرًا."
        win:
          #. where: Reference
          #. source: They win that Test against the Shadow.
          text: "أن تفوز على الظل في ذلك الاختبار."
    afterSwitch:
      #. where: Reference
      #. source: After the Switch
      title: "بعد التبدّل"
      points:
        newShadow:
          #. where: Reference
          #. source: The New Shadow says what drove them, takes the Shadow’s Elements, and seizes its Realm or makes another. Left unclaimed, it is sealed if the Old Shadow falls to zero; those inside need a new Door.
          text: "يروي الظل الجديد ما دفعه إلى ذلك، ويأخذ عناصر الظل، ويستولي على مملكته أو ينشئ أخرى. والمملكة المتروكة تُختم إن هبط الظل القديم إلى الصفر، ولا يخرج من فيها إلا بباب جديد."
        oldShadow:
          #. where: Reference
          #. source: The **Old Shadow** keeps its tokens, takes over the vacant role and its abilities, and reveals its Need.
          text: "يحتفظ **الظل القديم** بقطعه، ويتولى الدور الشاغر بقدراته، ويكشف حاجته."
        mercy:
          #. where: Reference
          #. source: Active Mercy goes to the Old Shadow, who joins the others. Inactive Mercy goes to the Hidden.
          text: "الرحمة الفاعلة تؤول إلى الظل القديم، فينضم إلى الآخرين. وغير الفاعلة تؤول إلى الخفيّ."
        mercySplit:
          #. where: Reference
          #. source: Active Mercy goes to the Old Shadow, who joins the others. Inactive Mercy is split evenly among them.
          text: "الرحمة الفاعلة تؤول إلى الظل القديم، فينضم إلى الآخرين. وغير الفاعلة تُقسم بينهم بالتساوي."
        lastTests:
          #. where: Reference
          #. source: The others choose to end now, or to face the New Shadow or a Minion in one last Test each.
          text: "يختار الآخرون إنهاء اللعبة الآن، أو مواجهة الظل الجديد أو تابع في اختبار أخير لكل منهم."
    endings:
      #. where: Reference
      #. source: It ends when
      trigger: "تنتهي اللعبة حين"
      #. where: Reference
      #. source: Compare points
      weigh: "قارنوا النقاط"
      #. where: Reference
      #. source: Hopeful
      hopeful: "نهاية مشرقة"
      #. where: Reference
      #. source: Fearful
      fearful: "نهاية مروّعة"
      rows:
        spent:
          #. where: Reference
          #. source: The Shadow has no numbered token left.
          trigger: "تنفد قطع الظل المرقّمة."
          #. where: Reference
          #. source: The Shadow’s Elements against the others’ tokens and Elements.
          weigh: "عناصر الظل مقابل قطع الآخرين وعناصرهم."
          #. where: Reference
          #. source: *The others have as much, or more.* They are Triumphant, the Shadow Vanquished.
          hopeful: "*إن ساواه الآخرون أو فاقوه:* الظل مهزوم، والآخرون منتصرون."
          #. where: Reference
          #. source: *The Shadow has more.* It is Triumphant, the others Vanquished.
          fearful: "*إن فاقهم الظل:* هو منتصر، والآخرون مهزومون."
        switch:
          #. where: Reference
          #. source: A Shadow Switch has run its course.
          trigger: "يبلغ تبدّل الظل منتهاه."
          #. where: Reference
          #. source: The New Shadow and its Elements against the others and theirs. The Old Shadow counts if its Mercy is active.
          weigh: "الظل الجديد وعناصره مقابل الآخرين وعناصرهم. يُحسب الظل القديم إن كانت رحمته فاعلة."
          #. where: Reference
          #. source: *The others have as much, or more.* They are Triumphant, the New Shadow Vanquished. With active Mercy, they pick a Triumphant Epilogue for the Old Shadow; without, it is Vanquished.
          hopeful: "*إن ساواه الآخرون أو فاقوه:* هم منتصرون، والظل الجديد مهزوم. إن كانت الرحمة فاعلة اختاروا للقديم أحد مصائر المنتصرين، وإلا فهو مهزوم."
          #. where: Reference
          #. source: *The New Shadow has more.* It is **Ruling**. Without active Mercy, the Old Shadow **Serves**. All the rest are Vanquished.
          fearful: "*إن فاقهم الظل الجديد:* مصيره **الحُكم**. وإن لم تكن الرحمة فاعلة فمصير القديم **الخدمة**. والباقون كلهم مهزومون."
        fall:
          #. where: Reference
          #. for example: {corruptionLimit} = 10
          #. source: The Rose has {corruptionLimit} Corruption, or uses it as magic.
          trigger: "يبلغ فساد الوردة {corruptionLimit, plural, one {نقطة واحدة} two {نقطتين} few {# نقاط} many {# نقطة} other {# نقطة}}، أو تستخدمه سحرًا."
          #. where: Reference
          #. source: The Rose is **Transformed**. The Shadow is Triumphant, the others Vanquished.
          fearful: "مصير الوردة **التحوّل**. الظل منتصر، والآخرون مهزومون."
        yield:
          #. where: Reference
          #. source: The Shadow reveals a selfless Need, and yields.
          trigger: "يكشف الظل حاجة نبيلة ويستسلم."
          #. where: Reference
          #. source: The others are Triumphant, the Shadow Vanquished.
          hopeful: "الظل مهزوم، والآخرون منتصرون."
    epilogues:
      #. where: Reference
      #. source: Epilogues
      title: "المصائر"
      #. where: Reference
      #. source: In turn, tell what became of your Power. Tick the word that you use, since no two may share one.
      text: "يروي كل لاعب بدوره ما آلت إليه قوته. علّم الكلمة التي تختارها، فلا يشترك اثنان في مصير."
      kinds:
        vanquished:
          #. where: Reference
          #. source: Vanquished
          title: "المهزومون"
          words:
            #. where: Reference
            #. source: Lost
            lost: "الضياع"
            #. where: Reference
            #. source: Abandoned
            abandoned: "الهجران"
            #. where: Reference
            #. source: Exiled
            exiled: "المنفى"
            #. where: Reference
            #. source: Transformed
            transformed: "التحوّل"
            #. where: Reference
            #. source: Resisting
            resisting: "المقاومة"
            #. where: Reference
            #. source: Captured
            captured: "الأَسر"
            #. where: Reference
            #. source: Forgotten
            forgotten: "النسيان"
        triumphant:
          #. where: Reference
          #. source: Triumphant
          title: "المنتصرون"
          words:
            #. where: Reference
            #. source: Ruling
            ruling: "الحُكم"
            #. where: Reference
            #. source: Reunited
            reunited: "لمّ الشمل"
            #. where: Reference
            #. source: Healed
            healed: "الشفاء"
            #. where: Reference
            #. source: Serves
            serves: "الخدمة"
            #. where: Reference
            #. source: Celebrated
            celebrated: "المجد"
            #. where: Reference
            #. source: Settled
            settled: "الاستقرار"
            #. where: Reference
            #. source: Mastery
            mastery: "الإتقان"
    redeemShadow:
      #. where: Reference
      #. source: Redeeming the Shadow
      title: "تطهير الظل"
      #. where: Reference
      #. source: *Optional.* The Rose may Test to redeem the Shadow itself. On a win, the Shadow matches the Mercy from its own tokens.
      text: "قاعدة اختيارية: للوردة أن تخوض اختبارًا لتطهير الظل نفسه. إن فازت، أضاف إلى الرحمة مثلها من قطعه."
    furtherGames:
      #. where: Reference
      #. source: Further games
      title: "ألعاب لاحقة"
      #. where: Reference
      #. source: Visit another land of this world, earlier or later. One character returns, in a role that follows from their last.
      text: "زوروا بلادًا أخرى من هذا العالم، في زمن سابق أو لاحق. تعود شخصية واحدة بدور يحدده دورها الأخير."
    rulings:
      #. where: Reference
      #. source: Our rulings
      title: "اجتهاداتنا"
      #. where: Reference
      #. source: Where the book is silent or says two things, this kit chooses. Your table may choose otherwise.
      text: "حيث يسكت الكتاب أو يقول قولين، تختار هذه العُدّة. ولكم أن تختاروا غير ما اختارت."
      points:
        anyTest:
          #. where: Reference
          #. source: Corruption, changes and draws follow any Test with the Shadow or a Minion, magical or not.
          text: "الفساد والتغيّر والسحب تتبع أي اختبار مع الظل أو تابع، سحريًا كان أو لا."
        margin:
          #. where: Reference
          #. source: Corruption gained is the margin alone.
          text: "الفساد المكتسب هو الفارق وحده."
        points:
          #. where: Reference
          #. source: Count in points. Make change from the discards.
          text: "احسبوا بالنقاط. خذوا الفكّة من المستبعَدات."
        prices:
          #. where: Reference
          #. source: Footsteps suit any Scene. The Heart gives no order.
          text: "الخُطى تصلح لأي مشهد، والقلب لا يملي أمرًا."
        anyPower:
          #. where: Reference
          #. source: Corruption as magic is open to every Power.
          text: "لكل قوة أن تستخدم الفساد سحرًا."
        switch:
          #. where: Reference
          #. for example: {corruptionLimit} = 10
          #. source: A Switch takes more Corruption than the Shadow has in tokens, not {corruptionLimit} points.
          text: "شرط التبدّل أن يفوق الفساد قطع الظل، لا أن يبلغ {corruptionLimit}."
        oldShadow:
          #. where: Reference
          #. source: The Old Shadow keeps its tokens.
          text: "يحتفظ الظل القديم بقطعه."
        mercy:
          #. where: Reference
          #. source: Inactive Mercy never goes to one Power by lot.
          text: "الرحمة غير الفاعلة لا تُمنح بالقرعة."
        doors:
          #. where: Reference
          #. source: A Door is a Place. Only those with magic can force their way out of a Realm.
          text: "الباب مكان. ولا يخرج من مملكة عنوةً إلا ذو سحر."
        minion:
          #. where: Reference
          #. source: Only Redemption turns a Minion.
          text: "لا يبدّل ولاء التابع إلا التطهير."
        tie:
          #. where: Reference
          #. source: A tie at the end is Hopeful.
          text: "التعادل في آخر اللعبة يعني نهاية مشرقة."

  setup:
    #. where: Set-up
    #. source: Make the land and its Powers together, then deal the tokens.
    tagline: "ابتكروا البلاد وقواها معًا، ثم وزّعوا القطع."
    powers:
      #. where: Set-up; Cover
      #. source: The Powers
      title: "القوى"
      absent:
        hidden:
          #. where: Set-up; Cover
          #. source: At this table nobody plays the Hidden. Everyone shares its Gift of describing the world.
          text: "في هذه الجلسة لا يلعب أحد دور الخفيّ. يتشارك الجميع هبته، وهي وصف العالم."
        hiddenAndShorn:
          #. where: Set-up; Cover
          #. source: At this table nobody plays the Hidden, and the Shorn is an Ally card that the Rose controls. Everyone shares their Gifts: describing the world, and telling its past.
          text: "في هذه الجلسة لا يلعب أحد دور الخفيّ، والمسلوب بطاقة حليف تتحكم بها الوردة. يتشارك الجميع هبتيهما: وصف العالم ورواية ماضيه."
    knowledge:
      #. where: Set-up; Cover
      #. source: What the characters know
      title: "ما تعرفه الشخصيات"
      points:
        bane:
          #. where: Set-up; Cover
          #. source: The players know who is behind the Bane. Their characters do not, and know the Shadow only as its Mask.
          text: "يعرف اللاعبون من وراء البلاء. أما شخصياتهم فلا، ولا تعرف من الظل إلا قناعه."
        shorn:
          #. where: Set-up; Cover
          #. source: The Shorn may have heard the True Name, but links it to neither Mask nor Bane.
          text: "ربما سمع المسلوب بالاسم الحقيقي، لكنه لا يربطه بالقناع ولا بالبلاء."
    steps:
      #. where: Set-up
      #. source: Step by step
      title: "خطوة بخطوة"
      list:
        land:
          #. where: Set-up
          #. for example: {page_features} = 4, {page_map} = 2
          #. source: **Draw the land.** Each player adds one feature (page {page_features}) to the map (page {page_map}). It needs no name.
          text: "**ارسموا البلاد.** يضيف كل لاعب مَعلمًا واحدًا (صفحة\_{page_features}) إلى الخريطة (صفحة\_{page_map}). لا يلزمه اسم."
        choose:
          #. where: Set-up
          #. source: **Choose Powers,** the Shadow first. Give it to someone who will enjoy making trouble for the rest.
          text: "**اختاروا القوى،** والظل أولًا. أسندوه إلى من يستمتع بإثارة المتاعب للآخرين."
        make:
          #. where: Set-up
          #. source: **Make your Power.** Fill in the part of your sheet headed *On your own*.
          text: "**ابتكروا شخصياتكم.** يملأ كل لاعب قسم «*بمفردك*» من صحيفته."
        share:
          #. where: Set-up
          #. source: **Share the world.** Go round in the order above and finish the sheets. Mark every Place on the map, and the Realm, and the Doors of the Shadow and the Rose. Write the Element cards. Extra ones are free now, and start uncontrolled.
          text: "**تشاركوا العالم.** أكملوا الصحائف بالتناوب وفق الترتيب أعلاه. عيّنوا على الخريطة كل مكان، والمملكة، وبابَي الظل والوردة. اكتبوا بطاقات العناصر. والعناصر الإضافية مجانية الآن، وتبدأ بلا متحكّم."
        relationships:
          #. where: Set-up
          #. for example: {leastRelationships} = 3, {page_relationships} = 4, {relationshipsEach} = 2
          #. source: **Tie the knots.** Agree on {leastRelationships} or more relationships (page {page_relationships}). Leave nobody out, and give nobody more than {relationshipsEach}.
          text: "**اعقدوا الأواصر.** اتفقوا على {leastRelationships, plural, one {علاقة واحدة} two {علاقتين} few {# علاقات} many {# علاقة} other {# علاقة}} أو أكثر (صفحة {page_relationships}). لا يبقى أحد بلا علاقة، ولا يزيد أحد على {relationshipsEach, plural, one {علاقة واحدة} two {علاقتين} few {# علاقات} many {# علاقة} other {# علاقة}}."
        corruption:
          #. where: Set-up
          #. for example: {page_deal} = 4
          #. source: **Sow Corruption.** Pull the tokens that the deal names (page {page_deal}). The Shadow gives one Corruption token, face down, to each other Power but the Rose.
          text: "**ازرعوا الفساد.** افرزوا القطع المحددة (صفحة\_{page_deal}). يعطي الظل كل قوة أخرى، عدا الوردة، قطعة فساد واحدة مقلوبة."
        deal:
          #. where: Set-up
          #. for example: {page_mat} = 6
          #. source: **Deal.** Shuffle the rest, draw, and lay out the mat (page {page_mat}). Then the Rose takes the first Scene.
          text: "**وزّعوا.** اخلطوا الباقي واسحبوا، وافرشوا البساط (صفحة {page_mat}). ثم تلعب الوردة المشهد الأول."
    features:
      #. where: Set-up
      #. source: Features of the land
      title: "معالم البلاد"
    relationships:
      #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
      #. source: Relationships
      title: "العلاقات"
      types:
        friends:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Friends
          text: "صديقان"
        lovers:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Lovers
          text: "حبيبان"
        siblings:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Siblings
          text: "شقيقان"
        colleagues:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Colleagues
          text: "زميلان"
        rivals:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Rivals
          text: "متنافسان"
        parent:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Parent and child
          text: "والد وولد"
        mentor:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Mentor and student
          text: "معلّم وتلميذ"
        master:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Master and servant
          text: "سيد وخادم"
        guardian:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Guardian and ward
          text: "وصيّ وقاصر"
        liege:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Liege and vassal
          text: "أمير ومُوالٍ"
    deal:
      #. where: Set-up
      #. for example: {players} = 5
      #. source: The deal for {players, plural, one {# player} other {# players}}
      title: "التوزيع على {players, plural, one {لاعب واحد} two {لاعبَين} few {# لاعبين} many {# لاعبًا} other {# لاعب}}"
      #. where: Set-up
      #. for example: {total} = 96
      #. source: The deck holds {total} tokens:
      deck: "تضم المجموعة {total, plural, one {قطعة واحدة} two {قطعتين} few {# قطع} many {# قطعة} other {# قطعة}}:"
      #. where: Set-up
      #. source: A :blank: is a blank, and is worth nothing.
      blank: "قطعة :blank: فارغة ولا قيمة لها."
      #. where: Set-up
      #. source: **Settle the Archetypes, then pull** any token that a Resource names, and all of these:
      pull: "**اختاروا الأنماط، ثم افرزوا** ما يحدده كل مورد، وكل ما يلي:"
      #. where: Set-up
      #. source: **Pull** these tokens:
      pullSettled: "**افرزوا** هذه القطع المحددة:"
      #. where: Set-up
      #. source: **Shuffle the rest** face down, and draw each :random: at random. What remains is the supply.
      draw: "**اخلطوا الباقي** مقلوبًا، واسحبوا كل :random: عشوائيًا. ما يتبقى هو المخزون."
      inBrief:
        #. where: Set-up
        #. source: Of those, **the Shadow sows** as Corruption:
        corruption: "ومنها **يزرع الظل** فسادًا:"
        #. where: Set-up
        #. source: Each sheet and card shows what it gets.
        shown: "تبيّن كل صحيفة وبطاقة نصيبها."
      #. where: Set-up
      #. source: For
      who: "لمن"
      #. where: Set-up
      #. source: Pull first
      named: "افرزوا أولًا"
      #. where: Set-up
      #. source: Then draw
      random: "ثم اسحبوا"
      #. where: Set-up
      #. for example: {page_archetypes} = 5
      #. source: by Archetype, page {page_archetypes}
      byArchetype: "حسب النمط، صفحة\_{page_archetypes}"
      #. where: Set-up
      #. for example: {power} = The Hidden
      #. source: {power}’s Resource
      resource: "مورد {power}"
      #. where: Set-up
      #. for example: {resource} = The Thorn’s Resource, {archetype} = Jug
      #. source: {alternative, plural, =0 {{resource}: {archetype}} other {or instead}}
      chosen: "{alternative, plural, =0 {{resource}: {archetype}} other {أو بدلًا من ذلك}}"
      corruptionNote:
        threePlayers:
          #. where: Set-up
          #. source: The Shadow picks the Thorn’s Corruption in secret. The Shorn, as an Ally, has no Object and no Corruption.
          text: "يختار الظل فساد الشوكة سرًا. والمسلوب، بصفته حليفًا، بلا غرض ولا فساد."
      #. where: Set-up
      #. for example: {least} = 59, {most} = 63
      #. source: Set-up takes {least} to {most} tokens.
      total: "يتطلب التحضير من {least} إلى {most, plural, one {قطعة واحدة} two {قطعتين} few {# قطع} many {# قطعة} other {# قطعة}}."
      #. where: Set-up
      #. for example: {most} = 42
      #. source: Set-up takes {most} tokens.
      totalSettled: "يتطلب التحضير {most, plural, one {قطعة واحدة} two {قطعتين} few {# قطع} many {# قطعة} other {# قطعة}}."
      #. where: Set-up
      #. source: The book leaves the size of the deck open; these counts are ours.
      ours: "لا يحدد الكتاب حجم المجموعة؛ هذه الأعداد من عندنا."
      rows:
        #. where: Set-up
        #. source: The Shadow
        shadow: "الظل"
        #. where: Set-up
        #. source: The Rose
        rose: "الوردة"
        #. where: Set-up
        #. source: The Thorn
        thorn: "الشوكة"
        #. where: Set-up
        #. source: The Hidden
        hidden: "الخفيّ"
        #. where: Set-up
        #. source: The Shorn
        shorn: "المسلوب"
        #. where: Set-up
        #. source: The Shorn, as an Ally card
        shornAlly: "المسلوب، بطاقة حليف"
        #. where: Set-up
        #. source: Starting Corruption (step 6)
        corruption: "فساد البداية (الخطوة 6)"
        #. where: Set-up
        #. source: The Rose’s Door
        roseDoor: "باب الوردة"
        #. where: Set-up
        #. source: The Hidden’s Place
        hiddenPlace: "مكان الخفيّ"
        #. where: Set-up
        #. source: The Ally that the Thorn invents
        thornOwnAlly: "الحليف الذي تبتكره الشوكة"
        #. where: Set-up
        #. source: The Thorn’s other Allies, one token each
        thornAllies: "بقية حلفاء الشوكة، قطعة لكل حليف"
        #. where: Set-up
        #. source: The Shorn’s Object, face down
        shornObject: "غرض المسلوب، وقطعه مقلوبة"
    rulings:
      #. where: Set-up
      #. source: Our rulings on the deal
      title: "اجتهاداتنا في التوزيع"
      points:
        shorn:
          #. where: Set-up
          #. source: The Shorn gets a :III: as well as the random tokens, and the Object a :II:.
          text: "فوق القطع العشوائية، يأخذ المسلوب :III: ويأخذ غرضه :II:."
        shornAlly:
          #. where: Set-up
          #. source: The Rose runs the Shorn, who has no Object or Shield. Everyone shares the spare Gifts.
          text: "تدير الوردة المسلوب، بلا غرض ولا درع. ويتشارك الجميع الهبتين الشاغرتين."
        places:
          #. where: Set-up
          #. source: A Place whose card names no controller starts with none.
          text: "المكان الذي لا تسمّي بطاقته متحكّمًا يبدأ بلا متحكّم."
        limit:
          #. where: Set-up
          #. for example: {elementTokens} = 2
          #. source: Spells, the Thorn’s bonus and the Shorn’s Object may exceed {elementTokens} tokens.
          text: "يجوز للتعاويذ وعلاوة الشوكة وغرض المسلوب تجاوز حدّ {elementTokens, plural, one {قطعة واحدة} two {قطعتين} few {# قطع} many {# قطعة} other {# قطعة}}."
        limitNoShorn:
          #. where: Set-up
          #. for example: {elementTokens} = 2
          #. source: Spells and the Thorn’s bonus may exceed {elementTokens} tokens.
          text: "يجوز للتعاويذ وعلاوة الشوكة تجاوز حدّ {elementTokens, plural, one {قطعة واحدة} two {قطعتين} few {# قطع} many {# قطعة} other {# قطعة}}."
        reshuffle:
          #. where: Set-up
          #. source: When the supply runs out, shuffle the numbered discards into a new one.
          text: "إذا نفد المخزون، فاخلطوا المستبعَدات المرقّمة لتكون مخزونًا جديدًا."
    readAloud:
      #. where: Set-up › Read aloud
      #. source: Read aloud
      title: "يُقرأ جهرًا"
      #. where: Set-up › Read aloud
      #. source: One of you reads; the others listen for a part to play.
      tagline: "يقرأ أحدكم، ويصغي الباقون بحثًا عن أدوارهم."
      #. where: Set-up › Read aloud
      #. source: The story so far
      story: "القصة حتى الآن"
      #. where: Set-up › Read aloud
      #. source: Who you are
      cast: "من أنتم"
      #. where: Set-up › Read aloud
      #. source: The first Scene
      opening: "المشهد الأول"
      before:
        #. where: Set-up › Read aloud
        #. source: Before that Scene
        title: "قبل ذلك المشهد"
        steps:
          choose:
            #. where: Set-up › Read aloud
            #. source: Take a Power each, the Shadow first, and read its sheets.
            text: "يأخذ كل لاعب قوة، والظل أولًا، ويقرأ صحيفتيها."
          need:
            #. where: Set-up › Read aloud
            #. source: The Shadow chooses a Need in secret, and keeps it hidden.
            text: "يختار الظل حاجته سرًا، ويبقيها مخفية."
          blanks:
            #. where: Set-up › Read aloud
            #. source: Fill in whatever is still blank.
            text: "املؤوا ما بقي فارغًا."
          deal:
            #. where: Set-up › Read aloud
            #. for example: {page_steps} = 88
            #. source: Sow Corruption and deal (page {page_steps}).
            text: "ازرعوا الفساد ووزّعوا (صفحة {page_steps})."
    archetypes:
      #. where: Set-up
      #. source: Archetypes
      title: "الأنماط"
      tagline:
        both:
          #. where: Set-up
          #. source: The Thorn and the Hidden each take one, never the same.
          text: "للشوكة نمط وللخفيّ نمط، ولا يختاران النمط نفسه."
        thorn:
          #. where: Set-up
          #. source: The Thorn takes one.
          text: "تختار الشوكة نمطًا واحدًا."
      #. where: Set-up
      #. source: Archetype
      name: "النمط"
      #. where: Set-up
      #. source: Who you are
      who: "من أنت"
      #. where: Set-up
      #. source: Resource
      resource: "المورد"
      #. where: Set-up
      #. source: Tokens
      tokens: "القطع"
      #. where: Set-up
      #. source: A Resource’s tokens come from the deck and lie on its card; use them when you bring it into the story. Those of Wand and Flame lie on the spells instead. A Resource behaves as its type does.
      note: "تؤخذ قطع المورد من المجموعة وتوضع على بطاقته؛ استخدمها حين تُدخله في القصة. أما قطع العصا والشعلة فتوضع على التعاويذ. وتسري على المورد قواعد نوعه."

  spells:
    #. where: Power sheets › Spell Book and Tradition; Set-up
    #. source: Spell Book and Tradition
    title: "كتاب التعاويذ والموروث"
    #. where: Power sheets › Spell Book and Tradition
    #. source: Kept by
    owner: "في حوزة"
    #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
    #. for example: {spellTokens} = 1
    #. source: {spellTokens} × :random:
    token: "{spellTokens} × :random:"
    #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
    #. source: Used
    used: "استُخدمت"
    #. where: Power sheets › Spell Book and Tradition
    #. source: Cut here if both are in play.
    cut: "قصّ هنا إن استُخدم الاثنان."
    #. where: Power sheets › Spell Book and Tradition; Set-up
    #. source: Each works once. Cast it in a Test and offer its token, which serves for nothing else; then discard the token. A later session renews them all.
    rule: "تعمل كل تعويذة مرة واحدة. ألقِها في اختبار وقدّم قطعتها، التي لا تصلح لغير ذلك، ثم استبعد القطعة. وتتجدد كلها في الجلسة التالية."
    #. where: Set-up
    #. source: A spell’s Requirement is the word, gesture or object that it needs; a Ritual’s is an act to perform.
    requirement: "شرط التعويذة كلمة أو إيماءة أو أداة لا تعمل دونها، وشرط الشعيرة فعل يُؤدّى."
    books:
      spellBook:
        #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
        #. source: Spell Book
        title: "كتاب التعاويذ"
        #. where: Power sheets › Spell Book and Tradition
        #. source: For the Wand. Each needs a word, a gesture or an object.
        tagline: "لنمط العصا. تتطلب كل تعويذة كلمة أو إيماءة أو أداة."
        entries:
          first:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: First spell
            label: "التعويذة الأولى"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "الشرط"
          second:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Second spell
            label: "التعويذة الثانية"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "الشرط"
          third:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Third spell
            label: "التعويذة الثالثة"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "الشرط"
      tradition:
        #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
        #. source: Tradition
        title: "الموروث"
        #. where: Power sheets › Spell Book and Tradition
        #. source: For the Flame. A rite, a thing known, a gift from beyond.
        tagline: "لنمط الشعلة. طقس يُؤدّى، وسرّ يُعرف، وعطية من الغيب."
        entries:
          ritual:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Ritual
            label: "الشعيرة"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "الشرط"
          lore:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Lore
            label: "المعرفة"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Subject
            detail: "الموضوع"
          boon:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Boon
            label: "البرَكة"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Source
            detail: "المصدر"

  table:
    map:
      #. where: Map
      #. source: The land of
      name: "بلاد"
      #. where: Map
      #. source: Key
      key: "مفتاح الخريطة"
    mat:
      scene:
        #. where: Table mat
        #. source: The Scene
        title: "المشهد"
        #. where: Table mat
        #. source: The Name Cards of those who are present. Lay their Elements beside the mat.
        note: "بطاقات أسماء الحاضرين. ضعوا عناصرهم بجانب البساط."
        #. where: Map
        #. source: The rest of the Scene’s cards go beside this sheet.
        beside: "توضع بقية بطاقات المشهد بجانب هذه الورقة."
      #. where: Table mat; Map
      #. source: In focus
      focus: "محور المشهد"
      supply:
        #. where: Table mat; Map
        #. source: Supply
        title: "المخزون"
        #. where: Table mat; Map
        #. source: Numbered tokens, shuffled and face down. Draw each :random: from here.
        note: "قطع مرقّمة، مخلوطة ومقلوبة. اسحبوا كل :random: من هنا."
      discards:
        #. where: Table mat; Map
        #. source: Discards
        title: "المستبعَدات"
        #. where: Table mat; Map
        #. source: Make change from here. When the supply runs out, shuffle the numbered ones back.
        note: "خذوا الفكّة من هنا. إذا نفد المخزون، فاخلطوا المرقّمة وأعيدوها إليه."

  powers:
    hidden:
      #. where: Set-up; Power sheets › The Hidden: character; Power sheets › The Hidden: in play; and more
      #. source: The Hidden
      name: "الخفيّ"
      #. where: Reference; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
      #. source: Hidden
      short: "الخفيّ"
      #. where: Power sheets › The Hidden: character
      #. source: A stranger to their own nature
      tagline: "غريب عن حقيقة نفسه"
      #. where: Set-up; Cover
      #. source: Seems ordinary, and believes it. Starts weakest, but each defeat uncovers more of a great inheritance, until at last the Hidden rules a Realm too.
      brief: "يبدو عاديًا، ويصدّق ذلك. يبدأ أضعف الجميع، لكن كل هزيمة تكشف مزيدًا من إرث عظيم، حتى يحكم هو أيضًا مملكة."
      #. where: Reference; Set-up; Cover
      #. source: Describes the world.
      gift: "يصف العالم."
      alone:
        name:
          #. where: Power sheets › The Hidden: character
          #. source: Name
          label: "الاسم"
          #. where: Power sheets › The Hidden: character
          #. source: What you are called.
          prompt: "ما تُدعى به."
          #. where: Power sheets › The Hidden: character
          #. source: Nim, Odile, Farrow, Teshi, Anselm
          examples: "نديم، لبنى، سراج، ميّ، أنيس"
        affinity:
          #. where: Power sheets › The Hidden: character
          #. source: Affinity
          label: "الأُلفة"
          #. where: Power sheets › The Hidden: character
          #. source: A part of nature that calls you.
          prompt: "شيء من الطبيعة يناديك."
          #. where: Power sheets › The Hidden: character
          #. source: rain, iron, moths, deep snow
          examples: "المطر، الحديد، فراشات الليل، الثلج العميق"
        group:
          #. where: Power sheets › The Hidden: character
          #. source: Group
          label: "الجماعة"
          #. where: Power sheets › The Hidden: character
          #. source: Who took you in.
          prompt: "من آواك."
          #. where: Power sheets › The Hidden: character
          #. source: the charcoal burners, a band of pilgrims
          examples: "الفحّامون، قافلة حجّاج"
        place:
          #. where: Power sheets › The Hidden: character
          #. source: Place
          label: "المكان"
          #. where: Power sheets › The Hidden: character
          #. source: Where they live. You control it.
          prompt: "حيث يعيشون. أنت المتحكّم به."
          #. where: Power sheets › The Hidden: character
          #. source: the eel weirs, the orphans’ hall
          examples: "مصائد الأنقليس، دار الأيتام"
        archetype:
          #. where: Power sheets › The Hidden: character
          #. source: Archetype
          label: "النمط"
          #. where: Power sheets › The Hidden: character
          #. for example: {page_archetypes} = 5
          #. source: Not the Thorn’s; page {page_archetypes}.
          prompt: "غير نمط الشوكة؛ صفحة\_{page_archetypes}."
        resource:
          #. where: Power sheets › The Hidden: character
          #. source: Resource
          label: "المورد"
          #. where: Power sheets › The Hidden: character
          #. source: What it gives you. Write its card.
          prompt: "ما يمنحك نمطك. اكتب بطاقته."
        archetypeShows:
          #. where: Power sheets › The Hidden: character
          #. source: How your Archetype shows
          label: "كيف يظهر نمطك"
        affinityShows:
          #. where: Power sheets › The Hidden: character
          #. source: How your Affinity shows
          label: "كيف تظهر أُلفتك"
      together:
        bane:
          #. where: Power sheets › The Hidden: character
          #. source: The Bane
          label: "البلاء"
          #. where: Power sheets › The Hidden: character
          #. source: How it touches your home.
          prompt: "كيف يمسّ ديارك."
        relationships:
          #. where: Power sheets › The Hidden: character
          #. source: Relationships
          label: "العلاقات"
          #. where: Power sheets › The Hidden: character
          #. source: To whom, and how?
          prompt: "مع من، وكيف؟"
      #. where: Power sheets › The Hidden: in play; Power sheets › The Hidden: character
      #. source: Nobody has reckoned with you yet, not even you. Lose bravely, wonder who you are, and let the answer surprise you.
      role: "لم يحسب لك أحد حسابًا بعد، ولا حتى أنت. اخسر بشجاعة، وتساءل من تكون، ودع الجواب يفاجئك."
      play:
        gift:
          #. where: Power sheets › The Hidden: in play
          #. source: Your Gift: the senses
          title: "هبتك: الحواس"
          #. where: Power sheets › The Hidden: in play
          #. for example: {giftQuestions} = 2
          #. source: As a Scene opens, and whenever something new appears, ask or answer up to {giftQuestions} of these:
          text: "في مطلع المشهد، وكلما ظهر جديد، اطرح {giftQuestions, plural, one {سؤالًا واحدًا} two {سؤالين} few {# أسئلة} many {# سؤالًا} other {# سؤالًا}} على الأكثر مما يلي، أو أجب بنفسك:"
          points:
            time:
              #. where: Power sheets › The Hidden: in play
              #. source: What hour is it, and what season?
              text: "في أي ساعة نحن، وفي أي فصل؟"
            senses:
              #. where: Power sheets › The Hidden: in play
              #. source: What can be smelled or heard here?
              text: "أي روائح وأصوات في هذا المكان؟"
            person:
              #. where: Power sheets › The Hidden: in play
              #. source: How does this person dress, move and speak?
              text: "كيف يلبس هذا الشخص ويتحرك ويتكلم؟"
            thing:
              #. where: Power sheets › The Hidden: in play
              #. source: What is this thing like to touch?
              text: "ما ملمس هذا الشيء؟"
          #. where: Power sheets › The Hidden: in play
          #. source: A Power is always described first by its own player.
          after: "أول من يصف القوة هو لاعبها دائمًا."
        magic:
          #. where: Power sheets › The Hidden: in play
          #. source: Your magic
          title: "سحرك"
          #. where: Power sheets › The Hidden: in play
          #. source: None before your Doubt, unless you are Wand or Flame. After it, magic comes through your Affinity.
          text: "لا سحر لك قبل الشك، إلا إن كان نمطك العصا أو الشعلة. وبعده يأتيك السحر عبر أُلفتك."
        development:
          #. where: Power sheets › The Hidden: in play
          #. source: How you change
          title: "كيف تتغير"
          #. where: Power sheets › The Hidden: in play
          #. for example: {hiddenDraw} = 3
          #. source: Whenever the Shadow or a Minion beats you, take the next change on your character sheet, and draw {hiddenDraw} × :random:. You must have a Scene of your own before you can change again.
          text: "كلما هزمك الظل أو تابع، انتقل إلى التغيّر التالي في صحيفة شخصيتك، واسحب {hiddenDraw} × :random:. ولا تتغير مجددًا حتى تلعب مشهدًا أنت محوره."
        switch:
          #. where: Power sheets › The Hidden: in play
          #. source: At a Shadow Switch
          title: "عند تبدّل الظل"
          #. where: Power sheets › The Hidden: in play
          #. source: If the Shadow’s Mercy proves inactive, all of it comes to you.
          text: "إن تبيّن أن رحمة الظل غير فاعلة، آلت كلها إليك."
          #. where: Power sheets › The Hidden: in play
          #. for example: {page_darkMagic} = 31
          #. source: With more Corruption than tokens, you may play it as magic, at a price (page {page_darkMagic}).
          after: "إن زاد فسادك على قطعك، فلك أن تلعب به سحرًا، ولذلك ثمن (صفحة {page_darkMagic})."
      outcomes:
        #. where: Power sheets › The Hidden: in play
        #. source: That loss may also change you.
        lose: "وقد تغيّرك تلك الخسارة."
      #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
      #. source: As you change
      changesTitle: "مراحل تغيّرك"
      changes:
        doubt:
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Doubt
          label: "الشك"
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Part of your life proves false. Magic wakes; the Shadow says how this hobbles it.
          prompt: "ينكشف زيف جانب من حياتك. يستيقظ سحرك، ويروي الظل كيف يقيّده الشك."
        truth:
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Truth
          label: "الحقيقة"
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: You learn what you are. The Doubt lets go; you say how your magic grows.
          prompt: "تعرف من تكون. يزول الشك، وتروي أنت كيف ينمو سحرك."
        realm:
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Realm
          label: "المملكة"
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: You claim a world of your Affinity, and rule it as the Shadow does.
          prompt: "تتخذ عالمًا من جنس أُلفتك، وتحكمه كما يحكم الظل مملكته."
      #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
      #. for example: {hiddenDraw} = 3
      #. source: {hiddenDraw} × :random:
      draw: "{hiddenDraw} × :random:"
    rose:
      #. where: Set-up; Power sheets › The Rose: character; Power sheets › The Rose: in play; and more
      #. source: The Rose
      name: "الوردة"
      #. where: Power sheets › The Thorn: character; Reference; Cards › Element cards; and more
      #. source: Rose
      short: "الوردة"
      #. where: Power sheets › The Rose: character
      #. source: A new hope, strong in magic and untried
      tagline: "أمل جديد، قوي السحر لم تعركه التجارب"
      #. where: Set-up; Cover
      #. source: Young, untouched by Corruption, and able to work magic through a homely Art. Only the Rose can redeem what the Shadow has taken. If the Rose falls, all is lost.
      brief: "فتيّة لم يمسّها الفساد، تصنع السحر بفن بسيط. وحدها تقدر على تطهير ما استولى عليه الظل. وإن سقطت ضاع كل شيء."
      #. where: Set-up; Reference; Cover
      #. source: Sets each Scene.
      gift: "تمهّد لكل مشهد."
      alone:
        name:
          #. where: Power sheets › The Rose: character
          #. source: Name
          label: "الاسم"
          #. where: Power sheets › The Rose: character
          #. source: What you are called.
          prompt: "ما تُدعى به."
          #. where: Power sheets › The Rose: character
          #. source: Wren, Ilka, Tobiah, Senna, Oru
          examples: "يمامة، ريم، إلياس، سنا، نور"
        art:
          #. where: Power sheets › The Rose: character
          #. source: Art
          label: "الفن"
          #. where: Power sheets › The Rose: character
          #. source: A common craft; in you, magic.
          prompt: "صنعة شائعة، وهي في يديك سحر."
          #. where: Power sheets › The Rose: character
          #. source: mending nets, whistling, keeping bees
          examples: "رتق الشِّباك، الصفير، تربية النحل"
        group:
          #. where: Power sheets › The Rose: character
          #. source: Group
          label: "الجماعة"
          #. where: Power sheets › The Rose: character
          #. source: Who taught it to you.
          prompt: "من علّمك إياه."
          #. where: Power sheets › The Rose: character
          #. source: the ferry wives, the bell-ringers
          examples: "نساء المعدّية، قارعو الأجراس"
        place:
          #. where: Power sheets › The Rose: character
          #. source: Place
          label: "المكان"
          #. where: Power sheets › The Rose: character
          #. source: Where they live and work.
          prompt: "حيث يعيشون ويعملون."
          #. where: Power sheets › The Rose: character
          #. source: the net lofts, a hut above the snow line
          examples: "سقائف الصيادين، كوخ بين ثلوج القمم"
      round:
        #. where: Power sheets › The Rose: character
        #. source: Manifestations
        label: "التجليات"
        #. where: Power sheets › The Rose: character
        #. source: Each other player tells of a time when magic came through your Art.
        prompt: "يروي كلٌّ من الآخرين موقفًا تجلّى فيه السحر عبر فنك."
      together:
        door:
          #. where: Power sheets › The Rose: character
          #. source: Door
          label: "الباب"
          #. where: Power sheets › The Rose: character
          #. source: You go last. How did your Art show you a way into the Realm? Only you know it.
          prompt: "دورك آخر الأدوار. كيف دلّك فنك على طريق إلى المملكة؟ لا يعرفه سواك."
        bane:
          #. where: Power sheets › The Rose: character
          #. source: The Bane
          label: "البلاء"
          #. where: Power sheets › The Rose: character
          #. source: How it touches you.
          prompt: "كيف يمسّك."
        relationships:
          #. where: Power sheets › The Rose: character
          #. source: Relationships
          label: "العلاقات"
          #. where: Power sheets › The Rose: character
          #. source: To whom, and how?
          prompt: "مع من، وكيف؟"
      #. where: Power sheets › The Rose: character; Power sheets › The Rose: in play
      #. for example: {corruptionLimit} = 10
      #. source: You start with none. At {corruptionLimit} points the game ends, and the ending is Fearful.
      limit: "تبدأ بلا فساد. عند {corruptionLimit, plural, one {نقطة واحدة} two {نقطتين} few {# نقاط} many {# نقطة} other {# نقطة}} تنتهي اللعبة نهاية مروّعة."
      #. where: Power sheets › The Rose: in play; Power sheets › The Rose: character
      #. source: You are the land’s best chance, and you do not know it yet. Stand against the Bane, pull your friends back from the dark, and keep yourself clean of it.
      role: "أنت خير أمل للبلاد، ولا تعرف ذلك بعد. قف في وجه البلاء، وانتشل أصدقاءك من الظلام، وصُن نفسك منه."
      play:
        gift:
          #. where: Power sheets › The Rose: in play
          #. source: Your Gift: setting the Scene
          title: "هبتك: التمهيد للمشهد"
          steps:
            focus:
              #. where: Power sheets › The Rose: in play
              #. source: Put the Power in focus on the mat.
              text: "ضع على البساط القوة التي هي محور المشهد."
            where:
              #. where: Power sheets › The Rose: in play
              #. source: Say where they are, and what is going on.
              text: "قل أين هي وماذا يجري."
          #. where: Power sheets › The Rose: in play
          #. source: Ask for ideas freely. The last word is yours.
          after: "اطلب الأفكار كما تشاء. الكلمة الأخيرة لك."
        redemption:
          #. where: Power sheets › The Rose: in play
          #. source: Redemption
          title: "التطهير"
          #. where: Power sheets › The Rose: in play
          #. source: You alone can lift Corruption from a Power who is with you.
          text: "وحدك تقدر على رفع الفساد عن قوة حاضرة معك."
          steps:
            reach:
              #. where: Power sheets › The Rose: in play
              #. source: Say how you reach them: by Art, by talk, by knowing them well.
              text: "صِف كيف تصل إليها: بالفن، أو بالكلام، أو بحسن معرفتك بها."
            commit:
              #. where: Power sheets › The Rose: in play
              #. source: Commit tokens as in any Test. Others may assist you.
              text: "ضع قطعك كما في أي اختبار. وللآخرين أن يساعدوك."
            resist:
              #. where: Power sheets › The Rose: in play
              #. for example: {redemptionTokens} = 2
              #. source: Their Corruption resists with up to {redemptionTokens} of its tokens, picked blind. The Shadow may not assist.
              text: "يقاوم فسادها {redemptionTokens, plural, one {بواحدة} two {باثنتين} few {بـ#} many {بـ#} other {بـ#}} من قطعه على الأكثر، والاختيار دون نظر. وليس للظل أن يساعد."
            outcome:
              #. where: Power sheets › The Rose: in play
              #. source: Win, and they shed the margin. Lose, and you take it as Corruption.
              text: "إن فزت زال عنها الفارق، وإن خسرت أخذته أنت فسادًا."
          #. where: Power sheets › The Rose: in play
          #. source: A Minion, Object or Place takes an ordinary Test, and the Shadow may assist it if there. Win, and it comes to you whole.
          after: "للتابع أو الغرض أو المكان اختبار عادي، وللظل أن يساعده إن كان حاضرًا. فإن فزت انتقل إليك كاملًا."
        magic:
          #. where: Power sheets › The Rose: in play
          #. source: Your magic
          title: "سحرك"
          #. where: Power sheets › The Rose: in play
          #. source: It always comes through your Art. Describe it and it happens; only when someone resists is there a Test.
          text: "يأتي دائمًا عبر فنك. صِفه فيقع، ولا اختبار إلا إذا قاوم أحد."
        doors:
          #. where: Power sheets › The Rose: in play
          #. source: Doors
          title: "الأبواب"
          #. where: Power sheets › The Rose: in play
          #. for example: {page_investing} = 29
          #. source: You see every Door, and can point one out. Pass freely through your own; the Shadow’s take a Test. To make another, Invest in it (page {page_investing}).
          text: "ترى كل باب، ولك أن تدلّ عليه. تعبر أبوابك بحرّية، أما أبواب الظل فتتطلب اختبارًا. لإنشاء باب آخر، استثمر فيه (صفحة\_{page_investing})."
        fall:
          #. where: Power sheets › The Rose: in play
          #. source: How you fall
          title: "كيف تسقط"
          #. where: Power sheets › The Rose: in play
          #. for example: {corruptionLimit} = 10, {page_endings} = 32
          #. source: If your Corruption reaches {corruptionLimit} points, or you ever use it as magic, the story ends in fear (page {page_endings}).
          text: "إن بلغ فسادك {corruptionLimit, plural, one {نقطة واحدة} two {نقطتين} few {# نقاط} many {# نقطة} other {# نقطة}}، أو استخدمته سحرًا ولو مرة، انتهت القصة نهاية مروّعة (صفحة\_{page_endings})."
        rulings:
          #. where: Power sheets › The Rose: in play
          #. source: Our rulings
          title: "اجتهاداتنا"
          points:
            make:
              #. where: Power sheets › The Rose: in play
              #. source: Investing alone makes a Door, with no Test.
              text: "يكفي الاستثمار لإنشاء باب، بلا اختبار."
            pass:
              #. where: Power sheets › The Rose: in play
              #. source: A Door’s controller, not the Realm’s ruler, says who may pass.
              text: "يأذن بالعبور المتحكّم بالباب، لا حاكم المملكة."
            fall:
              #. where: Power sheets › The Rose: in play
              #. source: If you use Corruption as magic, the game must end.
              text: "إن استخدمت الفساد سحرًا، انتهت اللعبة حتمًا."
      outcomes:
        #. where: Power sheets › The Rose: in play
        #. for example: {roseDraw} = 1
        #. source: Such a win also draws you {roseDraw} × :random:.
        win: "وبهذا الفوز تسحب أيضًا {roseDraw} × :random:."
    shadow:
      #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Shadow: in play; and more
      #. source: The Shadow
      name: "الظل"
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Reference; and more
      #. source: Shadow
      short: "الظل"
      #. where: Power sheets › The Shadow: character
      #. source: The threat behind the land’s sorrow
      tagline: "الخطر الكامن وراء أحزان البلاد"
      #. where: Set-up; Cover
      #. source: A great and secret magic that wears a human Mask and rules a Realm. It starts strongest and wears itself out. Its Need may not be what the others think.
      brief: "سحر عظيم مستتر، يرتدي قناعًا بشريًا ويحكم مملكة. يبدأ أقوى الجميع ثم يستنزف نفسه. وقد لا تكون حاجته كما يظن الآخرون."
      #. where: Set-up; Reference; Cover
      #. source: Brings adversity.
      gift: "يجلب الشدائد."
      alone:
        trueName:
          #. where: Power sheets › The Shadow: character
          #. source: True Name
          label: "الاسم الحقيقي"
          #. where: Power sheets › The Shadow: character
          #. source: Known to the players only.
          prompt: "لا يعرفه إلا اللاعبون."
          #. where: Power sheets › The Shadow: character
          #. source: the Lantern-Eater, Mother Rime
          examples: "آكل القناديل، أم الصقيع"
        mask:
          #. where: Power sheets › The Shadow: character
          #. source: Mask
          label: "القناع"
          #. where: Power sheets › The Shadow: character
          #. source: Who people take you for.
          prompt: "من يحسبك الناس."
          #. where: Power sheets › The Shadow: character
          #. source: the kindly reeve, the old king’s nurse
          examples: "العمدة الطيب، مربية الملك العجوز"
        realm:
          #. where: Power sheets › The Shadow: character
          #. source: Realm
          label: "المملكة"
          #. where: Power sheets › The Shadow: character
          #. source: Your world beside this one.
          prompt: "عالمك المجاور لهذا العالم."
          #. where: Power sheets › The Shadow: character
          #. source: the Drowned Orchard, the Long Dusk
          examples: "البستان الغريق، الغسق الطويل"
        place:
          #. where: Power sheets › The Shadow: character
          #. source: Place
          label: "المكان"
          #. where: Power sheets › The Shadow: character
          #. source: Where your Mask holds sway.
          prompt: "حيث يبسط قناعك نفوذه."
          #. where: Power sheets › The Shadow: character
          #. source: the toll house, the abbey of bees
          examples: "دار المكوس، دير النحل"
        door:
          #. where: Power sheets › The Shadow: character
          #. source: Door
          label: "الباب"
          #. where: Power sheets › The Shadow: character
          #. source: The hidden way from your Place into your Realm.
          prompt: "الطريق السري من مكانك إلى مملكتك."
          #. where: Power sheets › The Shadow: character
          #. source: a cold oven, the thirteenth stair, the reflection in the millpond
          examples: "تنّور بارد، الدرجة الثالثة عشرة، الانعكاس في بِركة الطاحونة"
        bane:
          #. where: Power sheets › The Shadow: character
          #. source: Bane
          label: "البلاء"
          #. where: Power sheets › The Shadow: character
          #. source: What the land suffers for you.
          prompt: "ما تعانيه البلاد بسببك."
          #. where: Power sheets › The Shadow: character
          #. source: no bread will rise; the young forget their homes
          examples: "لا يختمر عجين؛ ينسى الصغار بيوتهم"
      together:
        relationships:
          #. where: Power sheets › The Shadow: character
          #. source: Relationships
          label: "العلاقات"
          #. where: Power sheets › The Shadow: character
          #. source: With the table, as your Mask.
          prompt: "مع الآخرين، وأنت بقناعك."
          #. where: Power sheets › The Shadow: character
          #. source: the Thorn’s landlord, the Rose’s godmother
          examples: "مالك بيت الشوكة، عرّابة الوردة"
      secret:
        #. where: Power sheets › The Shadow: character
        #. source: Need
        title: "الحاجة"
        #. where: Power sheets › The Shadow: character
        #. source: Why you do it. Tell nobody.
        prompt: "لماذا تفعل ما تفعل. لا تخبر أحدًا."
        selfish:
          #. where: Power sheets › The Shadow: character
          #. source: Selfish
          label: "أنانية"
          needs:
            #. where: Power sheets › The Shadow: character
            #. source: Power
            power: "السلطة"
            #. where: Power sheets › The Shadow: character
            #. source: Greed
            greed: "الجشع"
            #. where: Power sheets › The Shadow: character
            #. source: Conquest
            conquest: "الغزو"
            #. where: Power sheets › The Shadow: character
            #. source: Revenge
            revenge: "الانتقام"
        selfless:
          #. where: Power sheets › The Shadow: character
          #. source: Selfless
          label: "نبيلة"
          needs:
            #. where: Power sheets › The Shadow: character
            #. source: Love
            love: "الحب"
            #. where: Power sheets › The Shadow: character
            #. source: Loss
            loss: "الفقد"
            #. where: Power sheets › The Shadow: character
            #. source: Fear
            fear: "الخوف"
        #. where: Power sheets › The Shadow: character
        #. source: Or your own
        own: "أو من ابتكارك"
        #. where: Power sheets › The Shadow: character
        #. source: How it shows
        shows: "كيف تظهر"
        #. where: Power sheets › The Shadow: character
        #. source: Mercy is active (the Need is selfless)
        mercy: "الرحمة فاعلة (الحاجة نبيلة)"
        #. where: Power sheets › The Shadow: character
        #. source: Write it last, and turn the sheet over.
        turn: "اكتبها أخيرًا، ثم اقلب الصحيفة."
        #. where: Power sheets › The Shadow: character
        #. source: Fold the patterned flap up along this line, to hide your Need.
        fold: "اطوِ الطرف المزخرف إلى أعلى عند هذا الخط لتخفي حاجتك."
      #. where: Power sheets › The Shadow: in play; Power sheets › The Shadow: character
      #. source: Give the others something worth fearing. You start far ahead, and the game ends when your last numbered token is spent.
      role: "امنح الآخرين ما يستحق أن يخافوه. تبدأ متقدمًا عليهم بكثير، وتنتهي اللعبة حين تنفق آخر قطعك المرقّمة."
      play:
        gift:
          #. where: Power sheets › The Shadow: in play
          #. source: Your Gift: adversity
          title: "هبتك: الشدائد"
          points:
            bane:
              #. where: Power sheets › The Shadow: in play
              #. source: **Press the Bane.** Foreshadow it, and let it take what they love.
              text: "**شدّد البلاء.** أنذر به، ودعه يسلبهم ما يحبون."
            mask:
              #. where: Power sheets › The Shadow: in play
              #. source: **Wear the Mask,** and never choose to drop it. Hint, mislead and pursue your Need. You and your Minions may walk into any Scene.
              text: "**ارتدِ القناع،** ولا تخلعه طوعًا. لمّح وضلّل واسعَ وراء حاجتك. لك ولأتباعك دخول أي مشهد."
            invest:
              #. where: Power sheets › The Shadow: in play
              #. for example: {elementTokens} = 2
              #. source: **Invest for free.** Make Minions, Objects, Places and Doors at any time. Back each with up to {elementTokens} of your tokens, now or on your turn, or bluff with a :blank:. One with no token obeys you, but bears no malice.
              text: "**استثمر مجانًا.** أنشئ أتباعًا وأغراضًا وأماكن وأبوابًا متى شئت. أعطِ كلًا منها {elementTokens, plural, one {قطعة واحدة} two {قطعتين} few {# قطع} many {# قطعة} other {# قطعة}} من قطعك على الأكثر، فورًا أو في دورك، أو خادِع بقطعة :blank:. وما لا قطع عليه يطيعك، لكنه لا يضمر شرًا."
            oppose:
              #. where: Power sheets › The Shadow: in play
              #. for example: {page_corrupting} = 31
              #. source: **Oppose them.** Back a Minion in a Test from anywhere. Against a Redemption, you must be there. You may also Test to corrupt (page {page_corrupting}).
              text: "**قف في وجههم.** ساند تابعك في الاختبار أينما كنت. أما ضد التطهير فلا بد من حضورك. ولك أن تُفسد باختبار (صفحة {page_corrupting})."
        realm:
          #. where: Power sheets › The Shadow: in play
          #. source: In your Realm
          title: "في مملكتك"
          #. where: Power sheets › The Shadow: in play
          #. source: Every Gift is yours. You set the Scene, cast it, describe it and keep its history. Who passes your Doors is up to you, unless they win a Test. You pass any Door, and may Test to shut one.
          text: "الهبات كلها لك. تمهّد للمشهد وتختار شخصياته وتصفه وتروي ماضيه. وأنت تقرر من يعبر أبوابك، إلا من فاز في اختبار. تعبر كل باب، ولك أن تغلقه باختبار."
        magic:
          #. where: Power sheets › The Shadow: in play
          #. source: Your magic
          title: "سحرك"
          #. where: Power sheets › The Shadow: in play
          #. source: You work through whatever you control, at any distance, but your Mask never casts openly. You decide how all magic turns out, except that of the Powers.
          text: "تسحر عبر كل ما تتحكم به مهما بعُد، لكن قناعك لا يسحر علنًا أبدًا. وأنت تقرر نتيجة كل سحر، عدا سحر القوى."
        development:
          #. where: Power sheets › The Shadow: in play
          #. source: Watch their Corruption
          title: "راقب فسادهم"
          #. where: Power sheets › The Shadow: in play
          #. for example: {page_switch} = 31
          #. source: Look whenever you like, and spend it as priced below. When a Power has more than your own tokens are worth, you must say so, and may then reveal your Need: a Shadow Switch is near (page {page_switch}).
          text: "اطّلع عليه متى شئت، وأنفقه بالأثمان أدناه. إذا زاد فساد قوة على قيمة قطعك الخاصة، وجب أن تعلن ذلك، ولك عندئذ أن تكشف حاجتك: تبدّل الظل وشيك (صفحة {page_switch})."
      outcomes:
        #. where: Power sheets › The Shadow: in play
        #. source: A Power that you or a Minion beat takes the margin as **Corruption**.
        win: "القوة التي تغلبها أنت أو تابعك تأخذ الفارق **فسادًا**."
        #. where: Power sheets › The Shadow: in play
        #. source: A beaten Minion loses the margin. The winner may give you the margin as **Mercy**.
        lose: "التابع المغلوب يخسر الفارق. وللفائز أن يمنحك الفارق **رحمةً**."
    shorn:
      #. where: Set-up; Power sheets › The Shorn: character; Power sheets › The Shorn: in play; and more
      #. source: The Shorn
      name: "المسلوب"
      #. where: Reference; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
      #. source: Shorn
      short: "المسلوب"
      #. where: Power sheets › The Shorn: character
      #. source: What remains of a great power
      tagline: "بقية من جبروت عظيم"
      #. where: Set-up; Cover
      #. source: Once as mighty as the Shadow, now wounded and wise. Can shield the others by taking their Corruption, and so is the likeliest to become the next Shadow.
      brief: "كان ندًّا للظل، وهو اليوم جريح حكيم. يقدر أن يقي الآخرين بأخذ الفساد عنهم، ولذا فهو الأقرب إلى أن يصير الظل التالي."
      #. where: Reference; Set-up; Cover
      #. source: Tells the world’s past.
      gift: "يروي ماضي العالم."
      alone:
        name:
          #. where: Power sheets › The Shorn: character
          #. source: Name
          label: "الاسم"
          #. where: Power sheets › The Shorn: character
          #. source: What you are called.
          prompt: "ما تُدعى به."
          #. where: Power sheets › The Shorn: character
          #. source: Eudora, Malachai, Old Issa, Perpetua
          examples: "زرقاء، سطيح، العجوز آسية، خالدة"
        art:
          #. where: Power sheets › The Shorn: character
          #. source: Art
          label: "الفن"
          #. where: Power sheets › The Shorn: character
          #. source: A rare study, unlike the Rose’s.
          prompt: "علم نادر، بخلاف فن الوردة."
          #. where: Power sheets › The Shorn: character
          #. source: reading smoke, the grammar of bells
          examples: "قراءة الدخان، لغة الأجراس"
        wound:
          #. where: Power sheets › The Shorn: character
          #. source: Wound
          label: "الجرح"
          #. where: Power sheets › The Shorn: character
          #. source: What cut your magic short.
          prompt: "ما بتر سحرك."
          #. where: Power sheets › The Shorn: character
          #. source: a bargain kept, a pupil who died of it
          examples: "صفقة وفيت بها، تلميذ أودى به السحر"
        place:
          #. where: Power sheets › The Shorn: character
          #. source: Place
          label: "المكان"
          #. where: Power sheets › The Shorn: character
          #. source: Where you practise now.
          prompt: "حيث تمارس فنك الآن."
          #. where: Power sheets › The Shorn: character
          #. source: a shut lighthouse, the ossuary
          examples: "منارة مغلقة، سرداب العظام"
        object:
          #. where: Power sheets › The Shorn: character
          #. source: Object
          label: "الغرض"
          #. where: Power sheets › The Shorn: character
          #. source: Once yours; only you can use it.
          prompt: "كان لك، ولا يستخدمه سواك."
          #. where: Power sheets › The Shorn: character
          #. source: a comb of whalebone, the ninth key
          examples: "مشط من عظم الحوت، المفتاح التاسع"
        objectLies:
          #. where: Power sheets › The Shorn: character
          #. source: Where it lies
          label: "موضعه"
          #. where: Power sheets › The Shorn: character
          #. source: Shadow says; no other Power has it.
          prompt: "يحدده الظل، ولا تحمله قوة غيره."
          #. where: Power sheets › The Shorn: character
          #. source: in a miser’s attic, deep in the Realm
          examples: "في علّية بخيل، في أعماق المملكة"
      round:
        #. where: Power sheets › The Shorn: character
        #. source: Achievements
        label: "المآثر"
        #. where: Power sheets › The Shorn: character
        #. source: The others each tell of a wonder you once worked; you tell what is left.
        prompt: "يروي كلٌّ من الآخرين أعجوبة صنعتَها يومًا، وتروي أنت ما بقي لك."
        #. where: Power sheets › The Shorn: character
        #. source: Today
        last: "اليوم"
      together:
        banePast:
          #. where: Power sheets › The Shorn: character
          #. source: The Bane’s past
          label: "ماضي البلاء"
          #. where: Power sheets › The Shorn: character
          #. source: What you know of it.
          prompt: "ما تعرفه عنه."
        baneFuture:
          #. where: Power sheets › The Shorn: character
          #. source: Its future
          label: "مستقبله"
          #. where: Power sheets › The Shorn: character
          #. source: What you fear it will do.
          prompt: "ما تخشى أن يفعله."
        bane:
          #. where: Power sheets › The Shorn: character
          #. source: The Bane
          label: "البلاء"
          #. where: Power sheets › The Shorn: character
          #. source: How it touches you.
          prompt: "كيف يمسّك."
        relationships:
          #. where: Power sheets › The Shorn: character
          #. source: Relationships
          label: "العلاقات"
          #. where: Power sheets › The Shorn: character
          #. source: To whom, and how?
          prompt: "مع من، وكيف؟"
      #. where: Power sheets › The Shorn: in play; Power sheets › The Shorn: character
      #. source: You have seen all this before, and paid for it. Counsel the young, stand between them and the dark, and make your peace with what you lost.
      role: "رأيت هذا كله من قبل، ودفعت ثمنه. انصح الشباب، وقف بينهم وبين الظلام، وتصالح مع ما فقدت."
      play:
        gift:
          #. where: Power sheets › The Shorn: in play
          #. source: Your Gift: the past
          title: "هبتك: الماضي"
          #. where: Power sheets › The Shorn: in play
          #. for example: {giftQuestions} = 2
          #. source: In each Scene, ask or answer up to {giftQuestions} of these:
          text: "في كل مشهد، اطرح {giftQuestions, plural, one {سؤالًا واحدًا} two {سؤالين} few {# أسئلة} many {# سؤالًا} other {# سؤالًا}} على الأكثر مما يلي، أو أجب بنفسك:"
          points:
            place:
              #. where: Power sheets › The Shorn: in play
              #. source: Who built this place, and what befell it?
              text: "من بنى هذا المكان، وماذا حلّ به؟"
            thing:
              #. where: Power sheets › The Shorn: in play
              #. source: Who made this thing, and what is it good for?
              text: "من صنع هذا الشيء، وفيمَ ينفع؟"
            person:
              #. where: Power sheets › The Shorn: in play
              #. source: Where did this person come from, and what is said of them?
              text: "من أين جاء هذا الشخص، وماذا يقال عنه؟"
          #. where: Power sheets › The Shorn: in play
          #. source: Ask an Element’s controller first. You may tell of the Shadow’s, and it adds its mark; but of its Realm, only the Shadow tells.
          after: "اسأل المتحكّم بالعنصر أولًا. ولك أن تروي عن عناصر الظل، فيضيف هو أثره. أما ما في المملكة فلا يروي خبره إلا الظل."
        magic:
          #. where: Power sheets › The Shorn: in play
          #. source: Your magic
          title: "سحرك"
          #. where: Power sheets › The Shorn: in play
          #. source: It comes through your Art. Unless a Test backs it, your Wound spoils or stunts it, and anyone may suggest how.
          text: "يأتي عبر فنك. وما لم يسنده اختبار، شوّهه جرحك أو أضعفه، ولأي لاعب أن يقترح كيف."
        shield:
          #. where: Power sheets › The Shorn: in play
          #. source: Your Shield
          title: "درعك"
          #. where: Power sheets › The Shorn: in play
          #. source: When a character who is with you loses a Test, you may step in:
          text: "حين تخسر شخصية حاضرة معك اختبارًا، لك أن تتدخل:"
          steps:
            take:
              #. where: Power sheets › The Shorn: in play
              #. source: Take the Corruption that they would have taken.
              text: "خذ الفساد الذي كانت ستأخذه."
            turn:
              #. where: Power sheets › The Shorn: in play
              #. source: Their loss becomes a win, for the tokens and for the story.
              text: "تنقلب خسارتها فوزًا، في القطع وفي القصة."
            mark:
              #. where: Power sheets › The Shorn: in play
              #. source: The Shadow describes the mark that it leaves on you.
              text: "يصف الظل الأثر الذي يتركه ذلك فيك."
          #. where: Power sheets › The Shorn: in play
          #. for example: {page_switch} = 31
          #. source: The more you carry, the more tempting it is to use it as magic (page {page_switch}).
          after: "كلما ثقل حملك منه، اشتد إغراء استخدامه سحرًا (صفحة\_{page_switch})."
        object:
          #. where: Power sheets › The Shorn: in play
          #. source: Your lost Object
          title: "غرضك المفقود"
          #. where: Power sheets › The Shorn: in play
          #. source: Find it, and its tokens can join your Tests. Even the Shadow, who may hold it, cannot use it.
          text: "إن وجدته، فلك أن تستعين بقطعه في اختباراتك. حتى الظل لا يقدر على استخدامه، وإن كان في حوزته."
        development:
          #. where: Power sheets › The Shorn: in play
          #. source: Spend with care
          title: "أنفق بحذر"
          #. where: Power sheets › The Shorn: in play
          #. source: Nothing refills your pile. Beyond the token that a win returns, what you spend is gone.
          text: "لا شيء يجدد رصيدك. ما تنفقه لا يعود، عدا القطعة التي يردّها الفوز."
      outcomes:
        #. where: Power sheets › The Shorn: in play
        #. source: When a companion loses, you may shield them.
        lose: "وإن خسر رفيق، فلك أن تحميه."
    thorn:
      #. where: Set-up; Power sheets › The Thorn: character; Power sheets › The Thorn: in play; and more
      #. source: The Thorn
      name: "الشوكة"
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Reference; and more
      #. source: Thorn
      short: "الشوكة"
      #. where: Power sheets › The Thorn: character
      #. source: A rebel with many friends
      tagline: "روح ثائرة كثيرة الأصدقاء"
      #. where: Set-up; Cover
      #. source: Knows everyone, sees that something is badly wrong, and is already organising against it. Has little or no magic, but raises the strongest Allies.
      brief: "تعرف الجميع، وترى أن في الأمر خللًا جسيمًا، وقد بدأت تحشد لمواجهته. سحرها قليل أو معدوم، لكنها تجمع أقوى الحلفاء."
      #. where: Set-up; Reference; Cover
      #. source: Casts each Scene, and ends it.
      gift: "تحدد حضور المشهد وتختمه."
      alone:
        name:
          #. where: Power sheets › The Thorn: character
          #. source: Name
          label: "الاسم"
          #. where: Power sheets › The Thorn: character
          #. source: What you are called.
          prompt: "ما تُدعى به."
          #. where: Power sheets › The Thorn: character
          #. source: Brannock, Ysolde, Kesh, Marit, Dov
          examples: "صخر، خولة، عروة، هند، ليث"
        place:
          #. where: Power sheets › The Thorn: character
          #. source: Place
          label: "المكان"
          #. where: Power sheets › The Thorn: character
          #. source: Where your people meet to plot.
          prompt: "حيث يجتمع رفاقك للتدبير."
          #. where: Power sheets › The Thorn: character
          #. source: the dye works, under the old bridge
          examples: "المصبغة، تحت الجسر القديم"
        archetype:
          #. where: Power sheets › The Thorn: character
          #. source: Archetype
          label: "النمط"
          #. where: Power sheets › The Thorn: character
          #. for example: {page_archetypes} = 5
          #. source: Choose on page {page_archetypes}.
          prompt: "اختره من الصفحة\_{page_archetypes}."
        resource:
          #. where: Power sheets › The Thorn: character
          #. source: Resource
          label: "المورد"
          #. where: Power sheets › The Thorn: character
          #. source: What it gives you. Write its card.
          prompt: "ما يمنحك نمطك. اكتب بطاقته."
        archetypeShows:
          #. where: Power sheets › The Thorn: character
          #. source: How your Archetype shows
          label: "كيف يظهر نمطك"
          #. where: Power sheets › The Thorn: character
          #. source: In your work, your bearing, your good or bad name.
          prompt: "في عملك وهيئتك وسمعتك، حسنةً كانت أو سيئة."
      round:
        #. where: Power sheets › The Thorn: character
        #. source: Allies
        label: "الحلفاء"
        #. where: Power sheets › The Thorn: character
        #. source: Each player invents one person or creature who stands with you. Write a card for each.
        prompt: "يبتكر كل لاعب شخصًا أو مخلوقًا يقف معك. اكتب بطاقة لكل منهم."
      together:
        bane:
          #. where: Power sheets › The Thorn: character
          #. source: The Bane
          label: "البلاء"
          #. where: Power sheets › The Thorn: character
          #. source: How it hurts those you love.
          prompt: "كيف يؤذي من تحب."
        relationships:
          #. where: Power sheets › The Thorn: character
          #. source: Relationships
          label: "العلاقات"
          #. where: Power sheets › The Thorn: character
          #. source: To whom, and how?
          prompt: "مع من، وكيف؟"
      #. where: Power sheets › The Thorn: in play; Power sheets › The Thorn: character
      #. source: You saw the danger first. Make the others see it too, and gather enough ordinary people that the Shadow has to reckon with them.
      role: "كنت أول من رأى الخطر. اجعل الآخرين يرونه، واحشد من عامة الناس ما يجبر الظل على أن يحسب لهم حسابًا."
      play:
        gift:
          #. where: Power sheets › The Thorn: in play
          #. source: Your Gift: casting the Scene
          title: "هبتك: اختيار شخصيات المشهد"
          #. where: Power sheets › The Thorn: in play
          #. source: Decide who else is there, or ask the table. Put their cards on the mat. The Shadow and its Minions may still come uninvited.
          text: "قرر من يحضر أيضًا، أو اسأل الآخرين. ضع بطاقات الحاضرين على البساط. وللظل وأتباعه أن يأتوا بلا دعوة."
        ending:
          #. where: Power sheets › The Thorn: in play
          #. source: And ending it
          title: "وختامه"
          steps:
            offer:
              #. where: Power sheets › The Thorn: in play
              #. source: When things wind down, or hang on a knife’s edge, offer to stop.
              text: "حين تهدأ الأحداث، أو تقف على حدّ السيف، اقترح التوقف."
            more:
              #. where: Power sheets › The Thorn: in play
              #. source: If anyone wants more, play on. You may send characters away.
              text: "إن أراد أحد المزيد، فتابعوا. ولك إخراج شخصيات."
            end:
              #. where: Power sheets › The Thorn: in play
              #. source: It ends when that player is content, or when you call it a second time.
              text: "ينتهي المشهد حين يكتفي ذلك اللاعب، أو حين تعلن الختام ثانيةً."
        magic:
          #. where: Power sheets › The Thorn: in play
          #. source: Your magic
          title: "سحرك"
          #. where: Power sheets › The Thorn: in play
          #. for example: {spellCount} = 3
          #. source: As Wand or Flame you have {spellCount} spells, each good for one use. Otherwise you have none of your own.
          text: "إن كان نمطك العصا أو الشعلة فلك {spellCount, plural, one {تعويذة واحدة} two {تعويذتان} few {# تعاويذ} many {# تعويذة} other {# تعويذة}}، تصلح كل منها مرة واحدة. وإلا فلا سحر خاصًا بك."
          #. where: Power sheets › The Thorn: in play
          #. for example: {page_darkMagic} = 31
          #. source: With more Corruption than tokens, you may play it as magic, at a price (page {page_darkMagic}).
          after: "إن زاد فسادك على قطعك، فلك أن تلعب به سحرًا، ولذلك ثمن (صفحة {page_darkMagic})."
        investing:
          #. where: Power sheets › The Thorn: in play
          #. source: Your Elements are stronger
          title: "عناصرك أقوى"
          #. where: Power sheets › The Thorn: in play
          #. for example: {thornBonus} = 1
          #. source: After set-up, each Element that you Invest in gains {thornBonus} × :random: from the supply, beyond the usual limit. Tick its card as yours. It cannot start in a Realm, or in the hands of the Shadow’s people.
          text: "بعد التحضير، كل عنصر تستثمر فيه يكسب {thornBonus} × :random: من المخزون، فوق الحد المعتاد. أشّر على بطاقته بأنه من صنعك. ولا يجوز أن ينشأ في مملكة، ولا في أيدي أعوان الظل."
        development:
          #. where: Power sheets › The Thorn: in play
          #. source: When they fall
          title: "حين تسقط عناصرك"
          #. where: Power sheets › The Thorn: in play
          #. for example: {thornRefund} = 1
          #. source: When one of your Elements is brought to zero, take {thornRefund} of its tokens back into your own pile.
          text: "إذا هبط أحد عناصرك إلى الصفر، فأعد {thornRefund, plural, one {قطعة واحدة} two {قطعتين} few {# قطع} many {# قطعة} other {# قطعة}} منه إلى رصيدك."
        rulings:
          #. where: Power sheets › The Thorn: in play
          #. source: Our rulings
          title: "اجتهاداتنا"
          #. where: Power sheets › The Thorn: in play
          #. source: A token comes back only at zero, not on every loss, and only from an Element that you control, whoever made it.
          text: "لا تعود القطعة إلا عند الصفر، لا مع كل خسارة، ولا تعود إلا من عنصر تتحكم به، أيًا كان منشئه."
      outcomes:
        #. where: Power sheets › The Thorn: in play
        #. source: You may take the lowest token that the Shadow spent, and Invest it in an Ally, Object or Place in the Scene.
        win: "لك أن تأخذ أدنى قطعة أنفقها الظل، وتستثمرها في حليف أو غرض أو مكان في المشهد."

  examples:
    quick-start:
      readAloud:
        #. where: Set-up › Read aloud
        #. source: This was a loud valley once. Larks rose over the High Fold, the mill knocked all night at Tarry Fair, and on feast days the abbey bells carried over Still Water to the mountains. Then one spring the larks opened their beaks and nothing came. The next spring it was the mill wheel. The spring after that, it was laughter. People have learned to nod and get on with their work, and the Abbess tells them that quiet is good for the soul. Now it is spring again, and the first children of the year have been born. They are warm and well. Not one of them has cried.
        story: "كان هذا الوادي صاخبًا ذات يوم. كانت القبّرات تحلّق فوق المرعى العالي، والطاحونة تدقّ طوال الليل في سوق المهل، وفي الأعياد تعبر أجراس الدير الماء الساكن إلى الجبال. ثم فتحت القبّرات مناقيرها ذات ربيع فلم يخرج شيء. وفي الربيع التالي سكت دولاب الطاحونة، وفي الذي بعده سكت الضحك. تعلّم الناس أن يهزّوا رؤوسهم ويمضوا في عملهم، ورئيسة الدير تقول لهم إن الصمت خير للروح. وها قد عاد الربيع، ووُلد أوائل أطفال العام. أجسادهم دافئة وصحتهم طيبة، ولم يبكِ منهم أحد."
        #. where: Set-up › Read aloud
        #. source: You are Abbess Corvane, whom everyone trusts. You are also the Keeper of Unrung Bells, and every lost sound has gone to your Hush. Only you will know why.
        shadow: "أنتِ كورفين رئيسة الدير، يثق بكِ الجميع. وأنتِ أيضًا حارسة الأجراس الصامتة، وكل صوت ضائع ذهب إلى عالمكِ، السكون. لن يعرف السبب سواكِ."
        #. where: Set-up › Read aloud
        #. source: You are Linnet, a drover's girl. The dogs have stopped hearing the other drovers, but when you whistle, even the river listens.
        rose: "أنتِ لينة، ابنة الراعي. لم تعد الكلاب تسمع سائر الرعاة، لكن حين تصفّرين يصغي حتى النهر."
        #. where: Set-up › Read aloud
        #. source: You are Hob Tarry, who keeps the Drowned Fiddle. Your son is one of the silent children, and there are meetings in your cellar now.
        thorn: "أنت هوب، صاحب نُزُل الكمان الغريق. ابنك أحد الأطفال الصامتين، وفي قبوك تُعقد الآن الاجتماعات."
        #. where: Set-up › Read aloud
        #. source: It is the morning of the naming feast. Linnet is bringing the flock down to Tarry Fair when a ewe bolts toward Gannet Rock. From somewhere inside the stone, very faintly, comes the sound of a baby crying.
        opening: "إنه صباح عيد التسمية. تنزل لينة بالقطيع إلى سوق المهل، فتفرّ نعجة نحو صخرة الأطيش. ومن جوف الحجر يأتي، خافتًا جدًا، بكاء رضيع."
      shadow:
        #. where: Power sheets › The Shadow: character
        #. source: The Keeper of Unrung Bells
        trueName: "حارسة الأجراس الصامتة"
        #. where: Power sheets › The Shadow: character; Cards › Name Cards
        #. source: Abbess Corvane
        mask: "كورفين رئيسة الدير"
        #. where: Power sheets › The Shadow: character
        #. source: The Hush, where every lost sound settles
        realm: "السكون، حيث يستقر كل صوت ضائع"
        #. where: Power sheets › The Shadow: character
        #. source: The Abbey of the Still Water
        place: "دير الماء الساكن"
        #. where: Power sheets › The Shadow: character
        #. source: The mouth of the great fallen bell, at the moment when it should have rung.
        door: "فم الجرس الكبير الساقط، لحظة كان ينبغي أن يُقرع."
        #. where: Power sheets › The Shadow: character
        #. source: Each spring the valley loses a sound. The larks went first, then the mill wheel, then laughter. This year the newborn do not cry.
        bane: "يفقد الوادي صوتًا كل ربيع: القبّرات، ثم دولاب الطاحونة، ثم الضحك. وهذا العام لا يبكي المواليد."
        #. where: Power sheets › The Shadow: character
        #. source: Hob's landlady, and Linnet's godmother.
        relationships: "مؤجِّرة هوب، وعرّابة لينة."
      rose:
        #. where: Power sheets › The Rose: character; Cards › Name Cards
        #. source: Linnet
        name: "لينة"
        #. where: Power sheets › The Rose: character
        #. source: Whistling to sheep
        art: "الصفير للغنم"
        #. where: Power sheets › The Rose: character
        #. source: The drovers of the high fold
        group: "رعاة المرعى العالي"
        #. where: Power sheets › The Rose: character
        #. source: The High Fold
        place: "المرعى العالي"
        manifestations:
          #. where: Power sheets › The Rose: character
          #. source: She whistled in the abbey yard, and something under the lake whistled back.
          shadow: "صفّرت في فناء الدير، فردّ عليها شيء من تحت البحيرة."
          #. where: Power sheets › The Rose: character
          #. source: She called the flood round the ferry house like a dog round a flock.
          thorn: "ساقت السيل حول بيت المعبر كما يُساق الكلب حول القطيع."
        #. where: Power sheets › The Rose: character
        #. source: A lost ewe answered from inside the echo under Gannet Rock. If Linnet whistles the echo before it comes, the rock lets her in.
        door: "أجابت نعجة ضالة من داخل الصدى تحت صخرة الأطيش. إن صفّرت لينة الصدى قبل أن يأتي أدخلتها الصخرة."
        #. where: Power sheets › The Rose: character
        #. source: The dogs no longer hear the drovers, and the flocks are straying. Only her whistle still carries.
        bane: "لم تعد الكلاب تسمع الرعاة، والقطعان تشرد. صفيرها وحده ما زال يصل."
        #. where: Power sheets › The Rose: character
        #. source: Hob's younger cousin, and the Abbess's godchild.
        relationships: "ابنة عم هوب الصغرى، ورئيسة الدير عرّابتها."
      thorn:
        #. where: Power sheets › The Thorn: character; Cards › Name Cards
        #. source: Hob Tarry
        name: "هوب"
        #. where: Power sheets › The Thorn: character
        #. source: The cellar of the Drowned Fiddle
        place: "قبو الكمان الغريق"
        #. where: Power sheets › The Thorn: character
        #. source: The Drowned Fiddle, his inn
        resource: "نُزُله، الكمان الغريق"
        #. where: Power sheets › The Thorn: character
        #. source: He knows what everyone drinks and what everyone owes, and has never once called in a debt.
        archetypeShows: "يعرف ما يشربه كل امرئ وما عليه، ولم يطالب بدَين قط."
        allies:
          #. where: Power sheets › The Thorn: character
          #. source: Brother Ambry, the abbey's cellarer, who is starting to count the locked rooms.
          shadow: "الأخ أمبري، خازن الدير، وقد بدأ يعدّ الغرف المقفلة."
          #. where: Power sheets › The Thorn: character
          #. source: Old Tib, a sheepdog who is deaf to everyone but Linnet.
          rose: "تيب العجوز، كلب رعي لا يسمع إلا لينة."
          #. where: Power sheets › The Thorn: character
          #. source: Gerda Strake, the ferrywoman, who rows by night and asks nothing.
          thorn: "غيردا صاحبة المعبر، تجدّف ليلًا ولا تسأل."
        #. where: Power sheets › The Thorn: character
        #. source: Nobody sings in his house now, and his infant son has never made a sound.
        bane: "لم يعد أحد يغنّي في داره، ورضيعه لم يُصدر صوتًا قط."
        #. where: Power sheets › The Thorn: character
        #. source: Linnet's cousin. Rents his inn from the Abbess.
        relationships: "ابن عم لينة. يستأجر نُزُله من رئيسة الدير."
      elements:
        shadowPlace:
          #. where: Cards › Element cards
          #. source: Abbey of the Still Water
          name: "دير الماء الساكن"
          #. where: Cards › Element cards
          #. source: The Abbey
          where: "الدير"
        shadowDoor:
          #. where: Cards › Element cards
          #. source: The Cracked Bell
          name: "الجرس المشروخ"
          #. where: Cards › Element cards
          #. source: Where it fell
          where: "حيث سقط"
        rosePlace:
          #. where: Cards › Element cards
          #. source: The High Fold
          name: "المرعى العالي"
          #. where: Cards › Element cards
          #. source: The summer pasture
          where: "مرعى الصيف"
        roseDoor:
          #. where: Cards › Element cards
          #. source: The Echo
          name: "الصدى"
          #. where: Cards › Element cards
          #. source: Gannet Rock
          where: "صخرة الأطيش"
        thornPlace:
          #. where: Cards › Element cards
          #. source: The Fiddle's cellar
          name: "قبو الكمان"
          #. where: Cards › Element cards
          #. source: Tarry Fair
          where: "سوق المهل"
        thornOwnAlly:
          #. where: Cards › Element cards
          #. source: Gerda Strake
          name: "غيردا"
          #. where: Cards › Element cards
          #. source: The ferry
          where: "المعبر"
        shadowsAlly:
          #. where: Cards › Element cards
          #. source: Brother Ambry
          name: "الأخ أمبري"
          #. where: Cards › Element cards
          #. source: The abbey
          where: "الدير"
        rosesAlly:
          #. where: Cards › Element cards
          #. source: Old Tib
          name: "تيب العجوز"
          #. where: Cards › Element cards
          #. source: The High Fold
          where: "المرعى العالي"
        thornResource:
          #. where: Cards › Element cards
          #. source: The Drowned Fiddle
          name: "الكمان الغريق"
          #. where: Cards › Element cards
          #. source: Place
          type: "مكان"
          #. where: Cards › Element cards
          #. source: Tarry Fair
          where: "سوق المهل"
      map:
        #. where: Cover; Map
        #. source: The Quiet Valley
        title: "الوادي الصامت"
        #. where: Map
        #. source: The Hush
        mirror: "السكون"
        features:
          #. where: Map
          #. source: The Gannets
          "1": "جبال الأطيش"
          #. where: Map
          #. source: Still Water
          "2": "الماء الساكن"
          #. where: Map
          #. source: The Tarry
          "3": "نهر المهل"
          #. where: Map
          #. source: Mere Marsh
          "4": "السبخة"
          #. where: Map
          #. source: Whisper Wood
          "5": "غابة الهمس"
        places:
          "1":
            #. where: Map
            #. source: The Abbey
            name: "الدير"
          #. where: Map
          #. source: High Fold
          "2": "المرعى العالي"
          #. where: Map
          #. source: Tarry Fair
          "3": "سوق المهل"
          "4":
            #. where: Map
            #. source: The Cracked Bell
            name: "الجرس المشروخ"
          "5":
            #. where: Map
            #. source: The Echo
            name: "الصدى"
      "when (not shorn)":
        elements:
          shornAlly:
            #. where: Cards › Element cards
            #. source: Maud Ferrant
            name: "مود فيرانت"
            #. where: Cards › Element cards
            #. source: Her cold foundry
            where: "مسبكها البارد"
      "when (shorn)":
        readAloud:
          #. where: Set-up › Read aloud
          #. source: You are Maud Ferrant, who once rang a winter to its end. Your last bell took half your hearing, and your foundry has been cold ever since.
          shorn: "أنتِ مود فيرانت، التي أنهت شتاءً بقرع أجراسها. أخذ جرسكِ الأخير نصف سمعكِ، ومسبككِ بارد منذ ذلك الحين."
        shadow:
          #. where: Power sheets › The Shadow: character
          #. source: Hob's landlady. An old friend of Maud's, whose last bells she bought.
          relationships: "مؤجِّرة هوب. صديقة قديمة لمود، اشترت آخر أجراسها."
        rose:
          manifestations:
            #. where: Power sheets › The Rose: character
            #. source: She mended a cracked cup by finding its note.
            shorn: "أصلحت كأسًا مشروخة حين وجدت نغمتها."
          #. where: Power sheets › The Rose: character
          #. source: Hob's younger cousin, and Maud's pupil.
          relationships: "ابنة عم هوب الصغرى، وتلميذة مود."
        thorn:
          allies:
            #. where: Power sheets › The Thorn: character
            #. source: Widow Ansa, the midwife, who keeps a list of the silent children.
            shorn: "الأرملة أنسا، القابلة، تحفظ قائمة بالأطفال الصامتين."
        shorn:
          #. where: Power sheets › The Shorn: character; Cards › Name Cards
          #. source: Maud Ferrant
          name: "مود فيرانت"
          #. where: Power sheets › The Shorn: character
          #. source: The founding of bells
          art: "سبك الأجراس"
          #. where: Power sheets › The Shorn: character
          #. source: Her last bell left her half deaf
          wound: "جرسها الأخير ذهب بنصف سمعها"
          #. where: Power sheets › The Shorn: character
          #. source: The cold foundry
          place: "المسبك البارد"
          #. where: Power sheets › The Shorn: character
          #. source: The First Tuning Fork
          object: "الشوكة الرنّانة الأولى"
          #. where: Power sheets › The Shorn: character
          #. source: In the Hush, under the bell
          objectLies: "في السكون، تحت الجرس"
          achievements:
            #. where: Power sheets › The Shorn: character
            #. source: Cast the feast bells that could be heard across three valleys.
            shadow: "سبكت أجراس العيد التي كانت تُسمع في ثلاثة أودية."
            #. where: Power sheets › The Shorn: character
            #. source: Rang a winter to its end, six weeks early.
            rose: "أنهت شتاءً بأجراسها قبل أوانه بستة أسابيع."
            #. where: Power sheets › The Shorn: character
            #. source: Cracked a tyrant's walls with a hand bell.
            thorn: "صدّعت أسوار طاغية بجرس يد."
            #. where: Power sheets › The Shorn: character
            #. source: Can tell a lie by its pitch, if the liar stands on her left.
            today: "تعرف الكذبة من نبرتها إن وقف الكاذب عن يسارها."
          #. where: Power sheets › The Shorn: character
          #. source: It began the year after the feast bells were hung.
          banePast: "بدأ بعد عام من تعليق أجراس العيد."
          #. where: Power sheets › The Shorn: character
          #. source: When speech goes, names will follow.
          baneFuture: "إذا ذهب الكلام تبعته الأسماء."
          #. where: Power sheets › The Shorn: character
          #. source: She alone cannot tell what is missing.
          bane: "وحدها لا تدرك ما الذي غاب."
          #. where: Power sheets › The Shorn: character
          #. source: An old friend of the Abbess. Taught Linnet to hear a true note.
          relationships: "صديقة قديمة لرئيسة الدير. علّمت لينة سماع النغمة الصافية."
        elements:
          shornPlace:
            #. where: Cards › Element cards
            #. source: The cold foundry
            name: "المسبك البارد"
            #. where: Cards › Element cards
            #. source: Off the old road
            where: "قرب الطريق القديم"
          shornObject:
            #. where: Cards › Element cards
            #. source: The First Tuning Fork
            name: "الشوكة الرنّانة الأولى"
            #. where: Cards › Element cards
            #. source: Nobody, in the Hush
            where: "لا أحد، في السكون"
          shornsAlly:
            #. where: Cards › Element cards
            #. source: Widow Ansa
            name: "الأرملة أنسا"
            #. where: Cards › Element cards
            #. source: Tarry Fair
            where: "سوق المهل"
        map:
          places:
            "1":
              #. where: Map
              #. source: Cold foundry
              name: "المسبك البارد"
      "when (hidden)":
        readAloud:
          #. where: Set-up › Read aloud
          #. source: You are Sedge, who cuts reeds and says the words at burials. You were found on the shore as a child, and you have never been quite dry.
          hidden: "أنت سَعْد، تقطع القصب وتتلو الكلمات في الجنائز. وُجدت طفلًا على الشاطئ، ولم تجفّ تمامًا منذئذ."
        shadow:
          #. where: Power sheets › The Shadow: character
          #. source: An old friend of Maud's. She bought the last bells that Maud ever cast.
          relationships: "صديقة قديمة لمود. اشترت آخر ما سبكته من أجراس."
        rose:
          manifestations:
            #. where: Power sheets › The Rose: character
            #. source: Her tune made the reeds lean toward me and say a name.
            hidden: "على لحنها مال القصب نحوي ونطق باسم."
          #. where: Power sheets › The Rose: character
          #. source: Hob's younger cousin. She sleeps in his loft on market days.
          relationships: "ابنة عم هوب الصغرى. تبيت في علّيته أيام السوق."
        thorn:
          allies:
            #. where: Power sheets › The Thorn: character
            #. source: Pell, a reed-cutter's boy, who talks with his hands.
            hidden: "بيل، ابن قاطع قصب، يتكلم بيديه."
          #. where: Power sheets › The Thorn: character
          #. source: Linnet's cousin. In love with Sedge, and too busy to say so.
          relationships: "ابن عم لينة. يحبّ سعدًا، ويشغله العمل عن البوح."
        hidden:
          #. where: Power sheets › The Hidden: character; Cards › Name Cards
          #. source: Sedge
          name: "سعد"
          #. where: Power sheets › The Hidden: character
          #. source: Deep water
          affinity: "الماء العميق"
          #. where: Power sheets › The Hidden: character
          #. source: The reed-cutters
          group: "قاطعو القصب"
          #. where: Power sheets › The Hidden: character
          #. source: The reed-cutters' stilt huts
          place: "أكواخ قاطعي القصب"
          #. where: Power sheets › The Hidden: character
          #. source: The marsh rites
          resource: "طقوس السبخة"
          #. where: Power sheets › The Hidden: character
          #. source: Says the words at burials.
          archetypeShows: "يتلو الكلمات في الجنائز."
          #. where: Power sheets › The Hidden: character
          #. source: Never seems quite dry.
          affinityShows: "لا يبدو جافًا أبدًا."
          #. where: Power sheets › The Hidden: character
          #. source: The bitterns have stopped booming, and the cutters lose their way in the fog.
          bane: "كفّت طيور الواق عن الصياح، فصار القاطعون يضلّون في الضباب."
          #. where: Power sheets › The Hidden: character
          #. source: Found as a child by Maud, on the shore. Sells thatch to Hob.
          relationships: "وجدته مود طفلًا على الشاطئ. يبيع القش لهوب."
        shorn:
          achievements:
            #. where: Power sheets › The Shorn: character
            #. source: Called the drowned up from the mere to say goodbye.
            hidden: "استدعت الغرقى من البركة ليودّعوا أهلهم."
          #. where: Power sheets › The Shorn: character
          #. source: Sedge's guardian. An old friend of the Abbess.
          relationships: "وصيّة على سعد. صديقة قديمة لرئيسة الدير."
        tradition:
          #. where: Power sheets › Tradition
          #. source: Sedge
          owner: "سعد"
          ritual:
            #. where: Power sheets › Tradition
            #. source: The Asking of the Mere
            name: "سؤال البركة"
            #. where: Power sheets › Tradition
            #. source: Stand in water to the waist and give it something you love.
            detail: "قف في الماء حتى خصرك وأعطه شيئًا تحبه."
          lore:
            #. where: Power sheets › Tradition
            #. source: What the cutters know
            name: "ما يعرفه القاطعون"
            #. where: Power sheets › Tradition
            #. source: The drowned, and what they want.
            detail: "الغرقى وما يريدون."
          boon:
            #. where: Power sheets › Tradition
            #. source: A breath that lasts
            name: "نَفَس لا ينقطع"
            #. where: Power sheets › Tradition
            #. source: The Grandmother of Eels.
            detail: "جدّة الأنقليس."
        elements:
          hiddenPlace:
            #. where: Cards › Element cards
            #. source: The stilt huts
            name: "أكواخ القصب"
            #. where: Cards › Element cards
            #. source: Among the reeds
            where: "بين القصب"
          hiddensAlly:
            #. where: Cards › Element cards
            #. source: Pell
            name: "بيل"
            #. where: Cards › Element cards
            #. source: The stilt huts
            where: "أكواخ القصب"
          hiddenResource:
            #. where: Cards › Element cards
            #. source: The marsh rites
            name: "طقوس السبخة"
            #. where: Cards › Element cards
            #. source: Tradition
            type: "موروث"
            #. where: Cards › Element cards
            #. source: With Sedge
            where: "مع سعد"
        map:
          places:
            #. where: Map
            #. source: Stilt huts
            "1": "أكواخ القصب"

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
