# Model-translated and unreviewed.
# Informal: ty for one player, wy for the table. Game terms are capitalised.
# Power Moc; Shadow Cień; Rose Róża; Thorn Kolec (Cierń is too like Cień); Hidden Ukryta; Shorn Odarty.
# Bane Plaga; Need Pragnienie; Mercy Łaska (active: czynna); Corruption Zepsucie; Redemption Odkupienie;
# Shadow Switch Zmiana Cienia; Gift Dar; Art Kunszt; Affinity Żywioł; Realm Domena; Door Brama.
# Test Próba; margin różnica; Ally Sojusznik; Minion Sługa; Object Przedmiot; Place Miejsce; Resource Zasób.
# token żeton; deck komplet; supply pula. Each Power gives its genitive (gen) and its gender.
#. Heart of the Rose: a translation for kitpress.
#. Type each translation between its quotes. Write a quote inside one as \" or use your language's own.
#. Keep each {placeholder}, :icon:, **bold** and *italic* mark, wherever your sentence needs it.
#. Any {number} can become {number, plural, one {# …} few {# …} many {# …} other {# …}}.
#. A name can list its forms, as in "Name {gen: …, gender: f}". A sentence asks for one as {name.gen}.
#. Lines that start with "#." are rewritten by "kitpress translate". Your own "#" comments are kept.
pl:

  translation:
    #. Optional, for the kit's credits: who translated it, in your language.
    credit: "Przekład na polski wykonał model językowy; nikt go nie sprawdził."

  game:
    #. where: Cover; Map; Set-up; and more
    #. source: Heart of the Rose
    title: "Serce Róży"
    #. where: Cover
    #. source: A fairy tale of magic and intrigue
    subtitle: "Baśń o magii i intrydze"
    #. where: The sheets of "kitpress map"
    #. source: The Realm
    mirror: "Domena"
    options:
      lean:
        #. where: Cover
        #. source: Lean kit
        title: "Zestaw oszczędny"
        #. where: The menu of the game's options
        #. source: one two-sided sheet for each Power, and smaller cards and tokens
        about: "po jednej dwustronnej kartce na Moc oraz mniejsze karty i żetony"
    parts:
      cover:
        #. where: Cover
        #. source: Cover
        title: "Okładka"
      map:
        #. where: Cover; Map
        #. source: Map
        title: "Mapa"
        #. where: Cover
        #. source: the land, for everyone to draw on
        about: "kraina do wspólnego rysowania"
      setup:
        #. where: Cover; Set-up
        #. source: Set-up
        title: "Przygotowanie"
        #. where: Cover
        #. source: the Powers, the steps, the deal
        about: "Moce, kolejne kroki, rozdanie"
      mat:
        #. where: Cover; Table mat
        #. source: Table mat
        title: "Mata"
        #. where: Cover
        #. source: supply, discards and the Scene
        about: "pula, odrzucone żetony i Scena"
      sheets:
        #. where: Cover; Power sheets › The Shadow: character; Power sheets › The Shadow: in play; and more
        #. source: Power sheets
        title: "Arkusze Mocy"
        #. where: Cover
        #. source: a character sheet and a play sheet each
        about: "dla każdej arkusz postaci i arkusz gry"
      reference:
        #. where: Cover; Reference
        #. source: Reference
        title: "Skrót zasad"
        #. where: Cover
        #. source: the rules of play, the endings, the Epilogues
        about: "zasady gry, zakończenia, Epilogi"
      cards:
        #. where: Cover
        #. source: Cards
        title: "Karty"
        #. where: Cover
        #. source: Elements and Name Cards
        about: "Elementy i karty imion"
      tokens:
        #. where: Cover
        #. source: Tokens
        title: "Żetony"
        #. where: Cover
        #. source: the whole deck, with backs
        about: "cały komplet, z rewersami"

  archetypes:
    crown:
      #. where: Set-up
      #. source: Crown
      name: "Korona"
      #. where: Set-up
      #. source: Born to rule, or raised near the throne. People look to you to lead and to shelter them.
      who: "Władzę masz we krwi albo znasz ją od dziecka. Ludzie szukają u ciebie rady i opieki."
      #. where: Set-up
      #. source: **Royal family.** An Ally.
      resource: "**Ród królewski.** Sojusznik."
    wand:
      #. where: Set-up
      #. source: Wand
      name: "Różdżka"
      #. where: Set-up
      #. source: Schooled in an order of magic, among its books and rules, as a pupil or a master.
      who: "Uczysz się lub nauczasz w zakonie magów, pośród jego ksiąg i reguł."
      #. where: Set-up
      #. for example: {spellCount} = 3
      #. source: **A magical order.** A Spell Book of {spellCount} spells.
      resource: "**Zakon magów.** Księga z {spellCount, plural, one {# zaklęciem} few {# zaklęciami} many {# zaklęciami} other {# zaklęcia}}."
    sword:
      #. where: Set-up
      #. source: Sword
      name: "Miecz"
      #. where: Set-up
      #. source: A soldier, guard or huntress. You were trained to fight, and it shows.
      who: "Żołnierz, strażnik lub łowczyni. Wyszkolono cię do walki i to widać."
      #. where: Set-up
      #. source: **Training.** A Weapon or a Discipline.
      resource: "**Wyszkolenie.** Broń albo Sztuka walki."
    hound:
      #. where: Set-up
      #. source: Hound
      name: "Ogar"
      #. where: Set-up
      #. source: A tracker or beast-keeper, half wild, who serves well and never gives up a chase.
      who: "Tropisz lub doglądasz zwierząt. Żyjesz półdziko, służysz wiernie i nie gubisz tropu."
      #. where: Set-up
      #. source: **Seeking and keeping.** An animal Ally or a Seeker Trait.
      resource: "**Tropienie i straż.** Zwierzęcy Sojusznik albo Dryg tropiciela."
    swan:
      #. where: Set-up
      #. source: Swan
      name: "Łabędź"
      #. where: Set-up
      #. source: A dancer, singer or great beauty, adored for a grace that takes hard practice.
      who: "Tańczysz, śpiewasz lub olśniewasz urodą. Wielbią twój ciężko wypracowany wdzięk."
      #. where: Set-up
      #. source: **Art or beauty.** An Art, or your status.
      resource: "**Sztuka lub uroda.** Kunszt albo twoja pozycja."
    flame:
      #. where: Set-up
      #. source: Flame
      name: "Płomień"
      #. where: Set-up
      #. source: A priest, witch or keeper of the hearth, trusted with the old ways.
      who: "Kapłan, wiedźma lub strażniczka ogniska. Powierzono ci dawne obyczaje."
      #. where: Set-up
      #. source: **Spirit work.** A Tradition: Ritual, Lore and Boon.
      resource: "**Obcowanie z duchami.** Tradycja: Rytuał, Wiedza i Przywilej."
    veil:
      #. where: Set-up
      #. source: Veil
      name: "Woal"
      #. where: Set-up
      #. source: You show one face and keep another, and you mean it to be so.
      who: "Jedną twarz pokazujesz, drugą ukrywasz i tak ma zostać."
      #. where: Set-up
      #. source: **Mystery.** A second identity.
      resource: "**Tajemnica.** Druga tożsamość."
    earth:
      #. where: Set-up
      #. source: Earth
      name: "Ziemia"
      #. where: Set-up
      #. source: You plough, herd, cart or dig. Your living comes out of the ground.
      who: "Orzesz, pasiesz, wozisz lub kopiesz. Żyjesz z tego, co da ziemia."
      #. where: Set-up
      #. source: **Home.** A Place.
      resource: "**Dom.** Miejsce."
    coin:
      #. where: Set-up
      #. source: Coin
      name: "Moneta"
      #. where: Set-up
      #. source: Money passes through your hands, whether you trade, tax, beg or steal it.
      who: "Przez twoje ręce płyną pieniądze: z handlu, podatków, żebrów lub kradzieży."
      #. where: Set-up
      #. source: **Money,** drawn at random; or **Theft,** the named token.
      resource: "**Pieniądze** (żetony losowe) albo **Kradzież** (wskazany żeton)."
    pot:
      #. where: Set-up
      #. source: Pot
      name: "Garnek"
      #. where: Set-up
      #. source: You feed the house or wait on it, from the ovens to the back stairs.
      who: "Karmisz dom lub mu usługujesz, od pieca po kuchenne schody."
      #. where: Set-up
      #. source: **A trade** of kitchen or household.
      resource: "**Fach** kuchenny lub domowy."
    nail:
      #. where: Set-up
      #. source: Nail
      name: "Gwóźdź"
      #. where: Set-up
      #. source: A smith, joiner or mason. The town stands on things that you made.
      who: "Kowal, stolarz lub murarz. Miasto stoi na dziełach twoich rąk."
      #. where: Set-up
      #. source: **A trade** of bench or forge.
      resource: "**Fach** z warsztatu lub kuźni."
    hat:
      #. where: Set-up
      #. source: Hat
      name: "Kapelusz"
      #. where: Set-up
      #. source: A player, tumbler or cheat, who lives by holding a crowd’s eye.
      who: "Komediant, akrobatka lub szuler. Żyjesz z tego, że przykuwasz wzrok tłumu."
      #. where: Set-up
      #. source: **The Game** that you run.
      resource: "**Gra,** którą prowadzisz."
    jug:
      #. where: Set-up
      #. source: Jug
      name: "Dzban"
      #. where: Set-up
      #. source: You keep an inn, or brew what it pours, with or without the law’s leave.
      who: "Prowadzisz karczmę lub warzysz jej trunki, za zgodą prawa albo bez niej."
      #. where: Set-up
      #. source: **A still or brewery.** A Place.
      resource: "**Gorzelnia lub browar.** Miejsce."

  cards:
    #. where: Cards › Element cards
    #. source: Element cards
    elementsTitle: "Karty Elementów"
    #. where: Cards › Name Cards
    #. source: Name Cards
    namesTitle: "Karty imion"
    labels:
      #. where: Cards › Element cards
      #. source: Name
      name: "Nazwa"
      person:
        #. where: Cards › Element cards; Cards › Name Cards
        #. source: Name
        name: "Imię"
      #. where: Cards › Element cards
      #. source: Controller
      controller: "Kontroluje"
      #. where: Cards › Element cards
      #. source: Type
      type: "Rodzaj"
      #. where: Cards › Element cards
      #. source: Made by the Thorn
      byThorn: "Dzieło Kolca"
      #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
      #. source: Tokens
      tokens: "Żetony"
      #. where: Cards › Element cards
      #. source: No tokens at the start
      none: "Zaczyna bez żetonów"
      #. where: Cards › Element cards
      #. source: Face down
      faceDown: "Zakryte"
      #. where: Cards › Element cards
      #. source: As the Archetype says
      byArchetype: "Według Archetypu"
      #. where: Cards › Element cards
      #. source: These lie on the spells, one each
      onSpells: "Leżą na zaklęciach, po jednym"
      #. where: Cards › Element cards
      #. for example: {power} = Shorn
      #. source: From the {power}’s player
      ally: "Od gracza {power.gen}"
      #. where: Cards › Element cards
      #. for example: {power} = The Hidden
      #. source: {power}’s Resource
      resource: "Zasób {power.gen}"
    types:
      ally:
        #. where: Reference; Cards › Element cards
        #. source: Ally
        name: "Sojusznik"
        #. where: Cards › Element cards
        #. source: Found at
        where: "Gdzie jest"
        #. where: Reference; Cards › Element cards
        #. source: Acts or assists. A loss costs it the margin. At zero it leaves, unless someone there Invests and it changes.
        test: "Działa lub pomaga. Po porażce traci różnicę. Przy zerze odchodzi, chyba że ktoś obecny Zainwestuje; wtedy się zmienia."
      minion:
        #. where: Reference; Cards › Element cards
        #. source: Minion
        name: "Sługa"
        #. where: Cards › Element cards
        #. source: Found at
        where: "Gdzie jest"
        #. where: Reference; Cards › Element cards
        #. source: Acts or assists for the Shadow. A loss costs it the margin; at zero it leaves.
        test: "Działa lub pomaga w imieniu Cienia. Po porażce traci różnicę; przy zerze odchodzi."
      object:
        #. where: Reference; Cards › Element cards
        #. source: Object
        name: "Przedmiot"
        #. where: Cards › Element cards
        #. source: Held by
        where: "Kto go ma"
        #. where: Reference; Cards › Element cards
        #. source: Assists when held; a win returns its token. A loss costs it the margin and gives it to the winner. At zero it is gone, unless Investing remakes it.
        test: "Pomaga temu, kto go ma; po wygranej odzyskuje żeton. Po porażce traci różnicę i trafia do zwycięzcy. Przy zerze znika, chyba że Inwestycja go odmieni."
      place:
        #. where: Reference; Cards › Element cards
        #. source: Place
        name: "Miejsce"
        #. where: Cards › Element cards
        #. source: Lies at
        where: "Gdzie leży"
        #. where: Reference; Cards › Element cards
        #. source: Assists its controller there, and always keeps its tokens. If used in a loss, it goes to the winner.
        test: "Pomaga tam temu, kto je kontroluje, i nie traci żetonów. Użyte w przegranej Próbie trafia do zwycięzcy."
      door:
        #. where: Reference; Cards › Element cards
        #. source: Door
        name: "Brama"
        #. where: Cards › Element cards
        #. source: Opens at
        where: "Gdzie stoi"
        #. where: Reference; Cards › Element cards
        #. source: A Place that leads to a Realm. Its tokens resist those who would force or destroy it.
        test: "Miejsce, które wiedzie do Domeny. Jej żetony bronią jej przed sforsowaniem i zniszczeniem."
    any:
      #. where: Cards › Element cards
      #. source: Element
      name: "Element"
      #. where: Cards › Element cards
      #. source: Where
      where: "Gdzie"
    resource:
      #. where: Cards › Element cards
      #. source: Resource
      name: "Zasób"
      #. where: Cards › Element cards
      #. source: Kept at
      where: "Gdzie jest"
      #. where: Cards › Element cards
      #. source: Bring it into the story to use its tokens. It behaves as its type does.
      test: "Wprowadź go do opowieści, by użyć jego żetonów. Działa zgodnie ze swoim rodzajem."
    starting:
      shadowPlace:
        #. where: Cards › Element cards
        #. source: The Shadow’s Place
        title: "Miejsce Cienia"
      shadowDoor:
        #. where: Cards › Element cards
        #. source: The Shadow’s Door
        title: "Brama Cienia"
      rosePlace:
        #. where: Cards › Element cards
        #. source: The Rose’s Place
        title: "Miejsce Róży"
      roseDoor:
        #. where: Cards › Element cards
        #. source: The Rose’s Door
        title: "Brama Róży"
      thornPlace:
        #. where: Cards › Element cards
        #. source: The Thorn’s Place
        title: "Miejsce Kolca"
      hiddenPlace:
        #. where: Cards › Element cards
        #. source: The Hidden’s Place
        title: "Miejsce Ukrytej"
      shornPlace:
        #. where: Cards › Element cards
        #. source: The Shorn’s Place
        title: "Miejsce Odartego"
      shornObject:
        #. where: Cards › Element cards
        #. source: The Shorn’s Object
        title: "Przedmiot Odartego"
      shornAlly:
        #. where: Cards › Element cards
        #. source: The Shorn
        title: "Odarty"
      thornOwnAlly:
        #. where: Cards › Element cards
        #. source: The Thorn’s own Ally
        title: "Własny Sojusznik Kolca"

  cover:
    #. where: Cover
    #. for example: {author} = Emily Care Boss
    #. source: A role-playing game by {author}
    byline: "Gra fabularna, którą napisała {author}"
    #. where: Cover
    #. for example: {players} = 5
    #. source: Play kit for {players, plural, one {# player} other {# players}}
    edition: "Zestaw dla {players, plural, one {# gracza} few {# graczy} many {# graczy} other {# gracza}}"
    #. where: Cover, in some kits
    #. source: Some answers are written in. Set-up settles whatever is still blank.
    filled: "Część odpowiedzi już wpisano. Resztę ustalicie podczas przygotowania."
    #. where: Cover
    #. for example: {page} = 88
    #. source: Begin with the page to read aloud, page {page}.
    readAloud: "Zacznijcie od tekstu do odczytania na stronie {page}."
    contents:
      #. where: Cover
      #. source: In this kit
      title: "W zestawie"
    printing:
      #. where: Cover
      #. source: Print and cut
      title: "Druk i cięcie"
      #. where: Cover
      #. for example: {paper} = A4
      #. source: Print on {paper} at **actual size** (100%), not “fit to page”.
      size: "Drukuj na papierze {paper} w **rzeczywistym rozmiarze** (100%), bez „dopasowania do strony”."
      sides:
        #. where: Cover
        #. source: Print **two-sided**, flipped on the **long edge**. The blank pages are meant to be there.
        long-edge: "Drukuj **dwustronnie**, z obrotem wzdłuż **dłuższej krawędzi**. Puste strony są zamierzone."
        #. where: Cover, in some kits
        #. source: Print **two-sided**, flipped on the **short edge**. The blank pages are meant to be there.
        short-edge: "Drukuj **dwustronnie**, z obrotem wzdłuż **krótszej krawędzi**. Puste strony są zamierzone."
        #. where: Cover, in some kits
        #. source: Print on **one side**. Fold each token sheet on its dashed line, print outside, and glue it shut.
        single: "Drukuj **jednostronnie**. Złóż każdy arkusz żetonów na przerywanej linii, drukiem na zewnątrz, i sklej."
        #. where: Cover, in some kits
        #. source: Print on **one side**. Fold each token sheet on its dashed line, print outside, and glue it shut.
        fold: "Drukuj **jednostronnie**. Złóż każdy arkusz żetonów na przerywanej linii, drukiem na zewnątrz, i sklej."
      #. where: Cover
      #. for example: {first} = 33, {last} = 44, {sheets} = 6
      #. source: Pages **{first}–{last}** go on **card stock**: {sheets, plural, one {# sheet} other {# sheets}}.
      cardStock: "Strony **{first}–{last}** drukuj na **kartonie**: {sheets, plural, one {# arkusz} few {# arkusze} many {# arkuszy} other {# arkusza}}."
      #. where: Cover
      #. for example: {sheets} = 16
      #. source: The rest is plain paper: {sheets, plural, one {# sheet} other {# sheets}}.
      paper: "Reszta na zwykłym papierze: {sheets, plural, one {# arkusz} few {# arkusze} many {# arkuszy} other {# arkusza}}."
      #. where: Cover
      #. source: Cut the cards and tokens from the front, through the small crosses.
      cut: "Karty i żetony tnij od przodu, przez małe krzyżyki."
    bring:
      #. where: Cover
      #. source: Bring as well
      title: "Weź też"
      #. where: Cover
      #. source: The rule book, pencils and an eraser, scissors, and four or five hours. Colours for the map, if you like.
      text: "Podręcznik, ołówki, gumkę, nożyczki i cztery lub pięć wolnych godzin. Jeśli chcesz, kredki do mapy."
      #. where: Cover, in some kits
      #. source: Glue, for the token sheets.
      glue: "Klej do arkuszy żetonów."
    ruler:
      #. where: Cover
      #. source: If a real ruler disagrees with this one, the printer has scaled the pages.
      note: "Jeśli ta podziałka nie zgadza się z linijką, drukarka przeskalowała strony."
      #. where: Cover
      #. source: mm
      millimetres: "mm"
      #. where: Cover
      #. source: in
      inches: "cale"
    #. where: Cover
    #. for example: {author} = Emily Care Boss
    #. source: *Heart of the Rose* is by {author}, © 2013 Black & Green Games. This unofficial aid to the playtest of July 2013 retells its rules in our own words, and does not replace them.
    credits: "Autorką *Heart of the Rose* jest {author}, © 2013 Black & Green Games. Ta nieoficjalna pomoc do wersji testowej z lipca 2013 streszcza zasady naszymi słowami i ich nie zastępuje."
    #. where: Cover
    #. source: Made with kitpress. Fonts from EB Garamond and Noto, SIL OFL.
    type: "Złożono w kitpress. Kroje: EB Garamond i Noto, SIL OFL."

  features:
    mountain:
      #. where: Map; Set-up
      #. source: Mountain
      name: "Góra"
    field:
      #. where: Map; Set-up
      #. source: Field
      name: "Pole"
    hill:
      #. where: Map; Set-up
      #. source: Hill
      name: "Wzgórze"
    forest:
      #. where: Map; Set-up
      #. source: Forest
      name: "Las"
    meadow:
      #. where: Map; Set-up
      #. source: Meadow
      name: "Łąka"
    grotto:
      #. where: Map; Set-up
      #. source: Grotto
      name: "Grota"
    lake:
      #. where: Map; Set-up
      #. source: Lake
      name: "Jezioro"
    river:
      #. where: Map; Set-up
      #. source: River
      name: "Rzeka"
    swamp:
      #. where: Map; Set-up
      #. source: Swamp
      name: "Bagno"
    ruins:
      #. where: Map; Set-up
      #. source: Ruins
      name: "Ruiny"
    road:
      #. where: Map; Set-up
      #. source: Road
      name: "Trakt"
    temple:
      #. where: Map; Set-up
      #. source: Temple
      name: "Świątynia"
    butte:
      #. where: Map; Set-up
      #. source: Butte
      name: "Ostaniec"
    ravine:
      #. where: Map; Set-up
      #. source: Ravine
      name: "Wąwóz"
    cave:
      #. where: Map; Set-up
      #. source: Cave
      name: "Jaskinia"
    sea:
      #. where: Map; Set-up
      #. source: Sea
      name: "Morze"
    harbor:
      #. where: Map; Set-up
      #. source: Harbor
      name: "Przystań"
    island:
      #. where: Map; Set-up
      #. source: Island
      name: "Wyspa"

  labels:
    #. where: Power sheets › The Shadow: character; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
    #. for example: {examples} = in a miser’s attic, deep in the Realm
    #. source: {examples} …
    examples: "{examples}…"
    #. where: Power sheets › The Shadow: character; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
    #. source: On your own
    alone: "Samodzielnie"
    #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Power sheets › The Shorn: character; and more
    #. source: With the table
    together: "Z całym stołem"
    #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
    #. source: In play
    play: "W grze"
    #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
    #. for example: {page} = 30
    #. source: page {page}
    seePage: "s.\_{page}"
    #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
    #. source: You start with
    startsWith: "Na początek masz"
    #. where: Power sheets
    #. for example: {power} = The Shorn
    #. source: {power}: character
    sheet: "Arkusz postaci {power.gen}"
    #. where: Power sheets
    #. for example: {power} = The Shorn
    #. source: {power}: in play
    playSheet: "{power} i {power.gender, select, f {jej} other {jego}} rola w grze"
    #. where: Set-up; Reference; Cards › Element cards
    #. source: or
    or: "lub"
    #. where: Power sheets › The Shadow: character; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
    #. source: Player
    player: "Gracz"
    symbols:
      #. where: Tokens
      #. source: blank token
      blank: "pusty żeton"
      #. where: What a screen reader says for a symbol
      #. source: random token
      random: "losowy żeton"
    test:
      #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
      #. source: A Test, start to finish
      title: "Próba od początku do końca"
      win:
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: You win
        title: "Wygrywasz"
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: Say what happens. Take back your highest token and discard the rest.
        text: "Powiedz, co się dzieje. Odzyskaj najwyższy żeton, resztę odrzuć."
        #. where: Power sheets › The Rose: in play; Power sheets › The Thorn: in play; Power sheets › The Shorn: in play; and more
        #. source: Beat the Shadow or a Minion, and you may give the margin as **Mercy**.
        stake: "Po wygranej z Cieniem lub Sługą możesz dać różnicę jako **Łaskę**."
      lose:
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: You lose
        title: "Przegrywasz"
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: Discard all that you played.
        text: "Odrzuć wszystkie zagrane żetony."
        #. where: Power sheets › The Rose: in play; Power sheets › The Thorn: in play; Power sheets › The Shorn: in play; and more
        #. source: If the Shadow or a Minion beat you, take the margin as **Corruption**.
        stake: "Po porażce z Cieniem lub Sługą bierzesz różnicę jako **Zepsucie**."
        shield:
          #. where: Power sheets › The Rose: in play; Power sheets › The Thorn: in play; Power sheets › The Hidden: in play
          #. source: The Shorn, if there, may shield you.
          text: "Odarty, jeśli tam jest, może cię osłonić."
      tie:
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: You tie
        title: "Remis"
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: Both fail, and keep their tokens. No retry until another Test or Scene.
        text: "Nikomu się nie udaje, żetony wracają. Powtórka dopiero po innej Próbie lub Scenie."
    ownTokens:
      #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
      #. source: Your tokens
      title: "Twoje żetony"
      #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
      #. source: Keep them here, face down.
      note: "Trzymaj je tutaj, zakryte."
    corruption:
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Power sheets › The Shorn: character; and more
      #. source: Corruption
      title: "Zepsucie"
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Power sheets › The Shorn: character; and more
      #. source: Face down. Only you and the Shadow may look.
      note: "Zakryte. Zaglądasz tylko ty i Cień."
    mercy:
      #. where: Power sheets › The Shadow: in play
      #. source: Mercy
      title: "Łaska"
      #. where: Power sheets › The Shadow: in play
      #. source: What the others invest in you stays here until a Shadow Switch or the end.
      note: "To, co inni w ciebie włożą, leży tu do Zmiany Cienia lub końca gry."
    prices:
      #. where: Power sheets › The Shadow: in play
      #. source: The prices of Corruption
      title: "Cennik Zepsucia"
      #. where: Reference
      #. source: Points
      cost: "Punkty"
      #. where: Reference
      #. source: Buys
      name: "Zakup"
      #. where: Reference
      #. source: What happens
      effect: "Co się dzieje"
      rows:
        dreamPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: A Dream
          name: "Sen"
          #. where: Power sheets › The Shadow: in play
          #. source: You rule their sleep.
          brief: "Władasz ich snem."
          #. where: Reference
          #. source: The Shadow rules the dream as it does its Realm. No Tests, and no lasting harm.
          text: "Cień włada snem jak swoją Domeną. Nie ma Prób ani trwałych szkód."
        visionPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: A Vision
          name: "Wizja"
          #. where: Power sheets › The Shadow: in play
          #. source: Only they see it.
          brief: "Nikt inny jej nie widzi."
          #. where: Reference
          #. source: Awake, the Power sees something that nobody else can.
          text: "Moc widzi na jawie coś, czego nie widzi nikt inny."
        footstepsPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: Footsteps
          name: "Kroki"
          #. where: Power sheets › The Shadow: in play
          #. source: They go where you choose.
          brief: "Idą, dokąd zechcesz."
          #. where: Reference
          #. source: Before or during a Scene, the Power turns up wherever the Shadow chooses, even in the Realm, and stays for at least part of a Scene.
          text: "Przed Sceną lub w jej trakcie Moc zjawia się tam, gdzie zechce Cień, nawet w Domenie, i zostaje przynajmniej na część Sceny."
        heartPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: The Heart
          name: "Serce"
          #. where: Power sheets › The Shadow: in play
          #. source: A passion grips them.
          brief: "Ogarnia ich namiętność."
          #. where: Reference
          #. source: Hate, Desire, Fear, Envy or Anger grips the Power until they act on it at a cost that satisfies the Shadow, or someone beats the Shadow in a magical Test.
          text: "Nienawiść, Żądza, Strach, Zawiść lub Gniew włada Mocą, aż ta mu ulegnie za cenę, która zadowoli Cienia, albo ktoś pokona Cienia w magicznej Próbie."

  places:
    place:
      #. where: The sheets of "kitpress map"
      #. source: Place
      name: "Miejsce"
    door:
      #. where: The sheets of "kitpress map"
      #. source: Door
      name: "Brama"
    tower:
      #. where: The sheets of "kitpress map"
      #. source: Tower
      name: "Wieża"
    castle:
      #. where: The sheets of "kitpress map"
      #. source: Castle
      name: "Zamek"
    village:
      #. where: The sheets of "kitpress map"
      #. source: Village
      name: "Wieś"
    house:
      #. where: The sheets of "kitpress map"
      #. source: House
      name: "Dom"
    mill:
      #. where: The sheets of "kitpress map"
      #. source: Mill
      name: "Młyn"
    shrine:
      #. where: The sheets of "kitpress map"
      #. source: Shrine
      name: "Kapliczka"
    well:
      #. where: The sheets of "kitpress map"
      #. source: Well
      name: "Studnia"
    camp:
      #. where: The sheets of "kitpress map"
      #. source: Camp
      name: "Obóz"
    tree:
      #. where: The sheets of "kitpress map"
      #. source: Great tree
      name: "Wielkie drzewo"
    tomb:
      #. where: The sheets of "kitpress map"
      #. source: Tomb
      name: "Grobowiec"

  reference:
    pages:
      play:
        #. where: Reference
        #. source: Playing
        title: "Rozgrywka"
        #. where: Reference
        #. source: Scenes, Gifts, Elements and Realms
        tagline: "Sceny, Dary, Elementy i Domeny"
      tests:
        #. where: Reference
        #. source: Tests and Magic
        title: "Próby i magia"
        #. where: Reference
        #. source: When one will opposes another
        tagline: "Gdy wola ściera się z wolą"
      corruption:
        #. where: Reference
        #. source: Corruption
        title: "Zepsucie"
        #. where: Reference
        #. source: How it is spent, lifted and embraced
        tagline: "Jak je wydać, zdjąć i jak mu ulec"
      endings:
        #. where: Reference
        #. source: Endings
        title: "Zakończenia"
        #. where: Reference
        #. source: Hopeful or Fearful, and what comes after
        tagline: "Jasne albo Mroczne, i co potem"
    scenes:
      #. where: Reference
      #. source: Scenes
      title: "Sceny"
      #. where: Reference
      #. source: Take turns, starting with the Rose. Each turn is one Scene, with your Power in focus.
      text: "Gracie po kolei, od Róży. Każda tura to jedna Scena z twoją Mocą w roli głównej."
      steps:
        set:
          #. where: Reference
          #. source: **Set it.** The Rose says where it is and what is afoot. The Thorn says who is there; their cards go on the mat.
          text: "**Otwarcie.** Róża mówi, gdzie to jest i co się święci. Kolec mówi, kto tam jest; te karty trafiają na matę."
        play:
          #. where: Reference
          #. source: **Play it.** Speak and act for the characters you control. Anyone may Invest. The Shadow shows the Bane at work, and may enter at any time.
          text: "**Gra.** Mów i działaj za postacie, które kontrolujesz. Każdy może Inwestować. Cień pokazuje skutki Plagi i może wkroczyć w każdej chwili."
        test:
          #. where: Reference
          #. for example: {page_tests} = 30
          #. source: **Test** when one character opposes another (page {page_tests}).
          text: "**Próba,** gdy jedna postać staje przeciw drugiej (s.\_{page_tests})."
        end:
          #. where: Reference
          #. source: **End it.** The Thorn offers to stop. If someone wants more, play on until they are content or the Thorn calls it again.
          text: "**Koniec.** Kolec proponuje cięcie. Jeśli ktoś chce więcej, gracie, aż mu wystarczy lub Kolec zarządzi je ponownie."
    gifts:
      #. where: Reference
      #. source: Gifts
      title: "Dary"
      #. where: Reference
      #. source: Each player keeps one part of the game running, by deciding or by asking the others.
      text: "Każdy dba o jedną część gry: rozstrzyga sam albo pyta innych."
      #. where: Reference
      #. source: Shared by the table.
      shared: "Wspólny dla stołu."
      #. where: Reference
      #. source: Inside a Realm, its ruler holds every Gift.
      after: "W Domenie wszystkie Dary ma jej władca."
    investing:
      #. where: Reference
      #. source: Investing
      title: "Inwestowanie"
      #. where: Reference
      #. source: Anything can be narrated, but only an Element has weight in a Test.
      text: "Opowiedzieć można wszystko, ale w Próbie liczy się tylko Element."
      steps:
        card:
          #. where: Reference
          #. source: Take a card. Write its name, its controller, and where it is or who holds it. Mark a Place on the map.
          text: "Weź kartę. Wpisz nazwę, kto go kontroluje oraz gdzie jest lub kto go ma. Miejsce zaznacz na mapie."
        tokens:
          #. where: Reference
          #. for example: {investTokens} = 1, {elementTokens} = 2
          #. source: Lay {investTokens} to {elementTokens} of your own tokens on it. The Shadow may lay none, or a :blank:, and keeps them face down.
          text: "Połóż na niej od {investTokens} do {elementTokens} swoich żetonów. Cień kładzie je zakryte; może też nie dać nic albo dać :blank:."
      points:
        takeOver:
          #. where: Reference
          #. source: Invest in an Element with no tokens, and it is yours. The Shadow may claim an uncontrolled one from set-up for free.
          text: "Zainwestuj w Element bez żetonów, a będzie twój. Niczyj Element z przygotowania Cień może zająć za darmo."
        offer:
          #. where: Reference
          #. source: Elements can be given away, but not to or by the Shadow.
          text: "Elementy można oddawać, ale Cień ich nie daje ani nie dostaje."
        thorn:
          #. where: Reference
          #. for example: {thornBonus} = 1
          #. source: What the Thorn Invests in gains {thornBonus} × :random: more.
          text: "To, w co Inwestuje Kolec, dostaje dodatkowo {thornBonus} × :random:."
        realm:
          #. where: Reference
          #. source: Make none in another’s Realm. Only the Shadow may start an Object in its own side’s hands.
          text: "Nie stworzysz nic w cudzej Domenie. Tylko Cień może dać nowy Przedmiot swojej stronie."
    elements:
      #. where: Reference
      #. source: Elements in a Test
      title: "Elementy w Próbie"
    tests:
      #. where: Reference
      #. source: A Test settles a deed, magical or not, that someone tries to stop. It cannot win an argument, change a heart or kill, and a Power leaves the story only if its player agrees.
      text: "Próba rozstrzyga czyn, magiczny lub nie, któremu ktoś chce zapobiec. Nie wygra sporu, nie odmieni serca i nie zabije, a Moc znika z opowieści tylko za zgodą swojego gracza."
      flow:
        squareOff:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Square off
          title: "Starcie"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: The Actor says what they try. One Opponent resists.
          text: "Działający mówi, czego próbuje. Opiera się jeden Przeciwnik."
        commit:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Commit
          title: "Stawka"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. for example: {leastTestTokens} = 1, {testTokens} = 2
          #. source: Each side lays {leastTestTokens} {testTokens, plural, =2 {or #} other {to #}} tokens, face down.
          text: "Każda strona kładzie zakryte {testTokens, plural, =2 {{leastTestTokens} lub # żetony} one {# żeton} few {od {leastTestTokens} do # żetonów} many {od {leastTestTokens} do # żetonów} other {od {leastTestTokens} do # żetonu}}."
        assist:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Assist
          title: "Pomoc"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. for example: {assistTokens} = 1
          #. source: A helper may offer {assistTokens, plural, one {# token} other {# tokens}} for you to swap in.
          text: "Pomocnik może dać ci na podmianę {assistTokens, plural, one {# żeton} few {# żetony} many {# żetonów} other {# żetonu}}."
        reveal:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Reveal
          title: "Odkrycie"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Add the values. The gap between the totals is the **margin**.
          text: "Zsumujcie wartości. Odstęp między sumami to **różnica**."
      outcomes:
        winner:
          #. where: Reference
          #. source: The winner
          title: "Zwycięzca"
          #. where: Reference
          #. source: Tells this one deed, but not another’s feelings or hurts; an Opponent adds an edge gained. Takes any Element at stake. **Takes back their highest token** (a lent one goes to its owner) and discards the rest. May give **Mercy**.
          text: "Opisuje tylko ten czyn, bez cudzych uczuć i ran; Przeciwnik dodaje, jaką zyskał przewagę. Bierze sporny Element. **Odzyskuje swój najwyższy żeton** (pożyczony wraca do właściciela), a resztę odrzuca. Może dać **Łaskę**."
        loser:
          #. where: Reference
          #. source: The loser
          title: "Przegrany"
          #. where: Reference
          #. source: Discards all that they played. A Power beaten by the Shadow or a Minion **takes the margin as Corruption**. An Ally, Minion or Object loses the margin.
          text: "Odrzuca wszystko, co zagrał. Moc pokonana przez Cienia lub Sługę **bierze różnicę jako Zepsucie**. Sojusznik, Sługa lub Przedmiot traci różnicę."
        tie:
          #. where: Reference
          #. source: On a tie
          title: "Remis"
          #. where: Reference
          #. source: Both fail, and keep their tokens. Try again only after another Test, or in a new Scene.
          text: "Nikomu się nie udaje, a żetony wracają. Powtórka dopiero po innej Próbie lub w nowej Scenie."
          narrator:
            both:
              #. where: Reference
              #. source: The Hidden and the Shorn say what came between them.
              text: "Ukryta i Odarty mówią, co stanęło na przeszkodzie."
            shorn:
              #. where: Reference
              #. source: The Shorn says what came between them.
              text: "Odarty mówi, co stanęło na przeszkodzie."
            anyone:
              #. where: Reference
              #. source: Anyone may say what came between them.
              text: "Każdy może powiedzieć, co stanęło na przeszkodzie."
    afterTest:
      #. where: Reference
      #. source: After a Test
      title: "Po Próbie"
      rows:
        rose:
          #. where: Reference
          #. for example: {roseDraw} = 1
          #. source: On beating the Shadow or a Minion, draws {roseDraw} × :random:.
          text: "Gdy pokona Cienia lub Sługę, dobiera {roseDraw} × :random:."
        thorn:
          #. where: Reference
          #. for example: {thornRefund} = 1
          #. source: On a win, may Invest the lowest token that the Shadow spent in an Ally, Object or Place in the Scene. When an Element of theirs falls to zero, takes back {thornRefund} of its tokens.
          text: "Po wygranej może Zainwestować najniższy żeton wydany przez Cienia w Sojusznika, Przedmiot lub Miejsce ze Sceny. Gdy jego Element spadnie do zera, odzyskuje {thornRefund} z jego żetonów."
        hidden:
          #. where: Reference
          #. for example: {hiddenDraw} = 3, {hiddenChanges} = 3
          #. source: On losing to the Shadow or a Minion, changes and draws {hiddenDraw} × :random:. Once a round, and {hiddenChanges} times in all.
          text: "Gdy przegra z Cieniem lub Sługą, przemienia się i dobiera {hiddenDraw} × :random:. Raz na rundę, łącznie {hiddenChanges, plural, one {# raz} few {# razy} many {# razy} other {# razu}}."
        shorn:
          #. where: Reference
          #. source: **Shield:** may take the Corruption of a companion who has lost, and so turn that loss into a win in every way.
          text: "**Tarcza:** może przejąć Zepsucie towarzysza, który przegrał, i tak pod każdym względem zmienić porażkę w wygraną."
    magic:
      #. where: Reference
      #. source: Magic
      title: "Magia"
      #. where: Reference
      #. source: Describe it, within your limits, and it happens. Test only if someone resists.
      text: "Opisz ją w granicach swoich sił, a zadziała. Próba tylko wtedy, gdy ktoś się opiera."
      points:
        rose:
          #. where: Reference
          #. source: **The Rose** works through a common Art.
          text: "**Róża** czaruje przez pospolity Kunszt."
        hidden:
          #. where: Reference
          #. source: **The Hidden** works through an Affinity, once the Doubt has come.
          text: "**Ukryta** czaruje przez Żywioł, gdy przyjdzie Zwątpienie."
        shorn:
          #. where: Reference
          #. source: **The Shorn** works through a rare Art, hampered by the Wound.
          text: "**Odarty** czaruje przez rzadki Kunszt, lecz krępuje go Rana."
        spells:
          #. where: Reference
          #. for example: {spellCount} = 3, {page_darkMagic} = 31
          #. source: **Wand and Flame** have {spellCount} spells, each good once. Otherwise **the Thorn** has only Corruption (page {page_darkMagic}).
          text: "**Różdżka i Płomień** mają po {spellCount, plural, one {# jednorazowym zaklęciu} few {# jednorazowe zaklęcia} many {# jednorazowych zaklęć} other {# jednorazowego zaklęcia}}. Poza tym **Kolec** ma tylko Zepsucie (s.\_{page_darkMagic})."
        shadow:
          #. where: Reference
          #. source: **The Shadow** works through all that it controls, and decides how the magic of anyone but a Power turns out.
          text: "**Cień** czaruje przez wszystko, co kontroluje, i decyduje o skutkach magii każdego, kto nie jest Mocą."
    corruption:
      #. where: Reference
      #. source: Corruption is tokens, counted in points and kept face down on a Power’s sheet. The Shadow may look at any time, tells nobody, and may discard points from it to buy these.
      text: "Zepsucie to żetony liczone w punktach, zakryte na arkuszu Mocy. Cień może je zawsze podejrzeć, nikomu nic nie mówiąc, i odrzucać z nich punkty na te zakupy."
    darkMagic:
      #. where: Reference
      #. source: Corruption as magic
      title: "Zepsucie jako magia"
      #. where: Reference
      #. source: Any Power, even one with no magic, may play their Corruption in a Test once it is worth more than their own tokens. Declare it before the reveal.
      text: "Każda Moc, nawet bez magii, może zagrać w Próbie swoje Zepsucie, gdy jest warte więcej niż jej własne żetony. Zapowiedz to przed odkryciem."
      points:
        art:
          #. where: Reference
          #. source: Any Art or Tradition of yours is lost for good. The Shadow describes your new magic.
          text: "Na zawsze tracisz Kunszt lub Tradycję. Cień opisuje twoją nową magię."
        cruelty:
          #. where: Reference
          #. source: Show yourself cruel or cold to someone who was kind to you.
          text: "Okaż okrucieństwo lub chłód komuś, kto był dla ciebie dobry."
        shadowGains:
          #. where: Reference
          #. source: If you win, the Shadow gains the margin in tokens.
          text: "Jeśli wygrasz, Cień dostaje różnicę w żetonach."
        againstShadow:
          #. where: Reference
          #. source: Against the Shadow, add what it spent to your Corruption, win or lose.
          text: "Przeciw Cieniowi: to, co wydał, dodaj do swojego Zepsucia, bez względu na wynik."
    redemption:
      #. where: Reference
      #. source: Redemption
      title: "Odkupienie"
      #. where: Reference
      #. for example: {redemptionTokens} = 2
      #. source: The Rose may Test against the Corruption of a Power who is present. The Corruption resists with up to {redemptionTokens} of its tokens, picked blind. A win removes the margin; a loss gives it to the Rose as Corruption.
      text: "Róża może stanąć do Próby z Zepsuciem obecnej Mocy. Zepsucie wystawia na ślepo najwyżej {redemptionTokens} ze swoich żetonów. Wygrana usuwa różnicę; po porażce Róża bierze ją jako Zepsucie."
      #. where: Reference
      #. source: A redeemed Minion, Object or Place comes to the Rose whole, to keep, retire or destroy. The Shadow helps it only if present.
      after: "Odkupiony Sługa, Przedmiot lub Miejsce trafia w całości do Róży, która go zatrzymuje, odprawia lub niszczy. Cień pomaga mu tylko na miejscu."
    corrupting:
      #. where: Reference
      #. source: Corrupting
      title: "Deprawacja"
      #. where: Reference
      #. source: The Shadow may Test to corrupt a Power, who takes the margin on a loss, or to win over an Ally, Object or Place. It acts in person or through an Element.
      text: "Cień może Próbą zepsuć Moc (po porażce bierze ona różnicę) albo przejąć Sojusznika, Przedmiot lub Miejsce. Działa sam lub przez Element."
    mercy:
      #. where: Reference
      #. source: Mercy
      title: "Łaska"
      #. where: Reference
      #. source: On beating the Shadow or a Minion, you may lay the margin on the Shadow’s sheet, from the tokens played. It is a bet that the Need is selfless, which makes the Mercy **active**. It lies there until a Shadow Switch or the end.
      text: "Gdy pokonasz Cienia lub Sługę, możesz położyć różnicę z zagranych żetonów na arkuszu Cienia. Stawiasz na to, że jego Pragnienie jest bezinteresowne: wtedy Łaska jest **czynna**. Leży tam do Zmiany Cienia lub końca gry."
    realms:
      #. where: Reference
      #. source: Realms and Doors
      title: "Domeny i Bramy"
      #. where: Reference
      #. source: A Realm lies beside the common world. Its ruler describes all within it, and no magic there can master theirs.
      text: "Domena leży obok zwykłego świata. Jej władca opisuje w niej wszystko i żadna magia nie przemoże tam jego magii."
      points:
        see:
          #. where: Reference
          #. source: **To see a Door** takes a Test, unless you are the ruler or the Rose, or they show you.
          text: "**Dostrzeżenie Bramy** wymaga Próby, chyba że jesteś władcą lub Różą albo oni ci ją wskażą."
        pass:
          #. where: Reference
          #. source: **To pass** takes its controller’s leave, or a Test. A ruler passes every Door to their Realm.
          text: "**Przejście** wymaga zgody kontrolującego albo Próby. Władca przechodzi przez każdą Bramę swojej Domeny."
        leave:
          #. where: Reference
          #. source: **To leave** against the ruler’s will takes magic and a Test; fail, and you need another Door. Those without magic are held until freed.
          text: "**Wyjście** wbrew władcy wymaga magii i Próby; po porażce trzeba innej Bramy. Kto nie ma magii, czeka na ratunek."
        shut:
          #. where: Reference
          #. source: **To shut one** on somebody, the Shadow Tests.
          text: "**Zamknięcie** jej przed kimś wymaga od Cienia Próby."
        make:
          #. where: Reference
          #. source: **To make one,** the ruler just says so; the Rose Invests.
          text: "**Stworzenie:** władcy wystarczy słowo; Róża Inwestuje."
        destroy:
          #. where: Reference
          #. source: **To destroy one** takes a Test. A ruler may end their own at will, unless someone is passing.
          text: "**Zniszczenie** wymaga Próby. Władca znosi własne do woli, o ile nikt nie przechodzi."
    switch:
      #. where: Reference
      #. source: Shadow Switch
      title: "Zmiana Cienia"
      #. where: Reference
      #. source: A Power other than the Rose becomes the **New Shadow** when all of these hold.
      text: "Moc inna niż Róża zostaje **Nowym Cieniem**, gdy spełni wszystkie te warunki."
      steps:
        more:
          #. where: Reference
          #. source: Their Corruption is worth more than the Shadow’s own tokens.
          text: "Jej Zepsucie jest warte więcej niż własne żetony Cienia."
        magic:
          #. where: Reference
          #. source: They use it as magic.
          text: "Używa go jako magii."
        win:
          #. where: Reference
          #. source: They win that Test against the Shadow.
          text: "Wygrywa tę Próbę z Cieniem."
    afterSwitch:
      #. where: Reference
      #. source: After the Switch
      title: "Po Zmianie"
      points:
        newShadow:
          #. where: Reference
          #. source: The New Shadow says what drove them, takes the Shadow’s Elements, and seizes its Realm or makes another. Left unclaimed, it is sealed if the Old Shadow falls to zero; those inside need a new Door.
          text: "Nowy Cień mówi, co nim kierowało, bierze Elementy Cienia i zajmuje jego Domenę lub tworzy własną. Niezajęta zamyka się, gdy Dawny Cień spadnie do zera; wyjście wymaga nowej Bramy."
        oldShadow:
          #. where: Reference
          #. source: The **Old Shadow** keeps its tokens, takes over the vacant role and its abilities, and reveals its Need.
          text: "**Dawny Cień** zachowuje żetony, przejmuje wolną rolę z jej zdolnościami i wyjawia Pragnienie."
        mercy:
          #. where: Reference
          #. source: Active Mercy goes to the Old Shadow, who joins the others. Inactive Mercy goes to the Hidden.
          text: "Czynną Łaskę dostaje Dawny Cień, który dołącza do reszty. Nieczynną dostaje Ukryta."
        mercySplit:
          #. where: Reference
          #. source: Active Mercy goes to the Old Shadow, who joins the others. Inactive Mercy is split evenly among them.
          text: "Czynną Łaskę dostaje Dawny Cień, który dołącza do reszty. Nieczynną reszta dzieli po równo."
        lastTests:
          #. where: Reference
          #. source: The others choose to end now, or to face the New Shadow or a Minion in one last Test each.
          text: "Reszta wybiera: koniec teraz albo po jednej ostatniej Próbie z Nowym Cieniem lub Sługą."
    endings:
      #. where: Reference
      #. source: It ends when
      trigger: "Koniec, gdy"
      #. where: Reference
      #. source: Compare points
      weigh: "Porównanie"
      #. where: Reference
      #. source: Hopeful
      hopeful: "Jasne"
      #. where: Reference
      #. source: Fearful
      fearful: "Mroczne"
      rows:
        spent:
          #. where: Reference
          #. source: The Shadow has no numbered token left.
          trigger: "Cień nie ma już żetonów z liczbą."
          #. where: Reference
          #. source: The Shadow’s Elements against the others’ tokens and Elements.
          weigh: "Elementy Cienia wobec żetonów i Elementów reszty."
          #. where: Reference
          #. source: *The others have as much, or more.* They are Triumphant, the Shadow Vanquished.
          hopeful: "*Reszta ma tyle samo lub więcej.* Dla niej Triumf, dla Cienia Klęska."
          #. where: Reference
          #. source: *The Shadow has more.* It is Triumphant, the others Vanquished.
          fearful: "*Cień ma więcej.* Dla niego Triumf, dla reszty Klęska."
        switch:
          #. where: Reference
          #. source: A Shadow Switch has run its course.
          trigger: "Dopełniła się Zmiana Cienia."
          #. where: Reference
          #. source: The New Shadow and its Elements against the others and theirs. The Old Shadow counts if its Mercy is active.
          weigh: "Nowy Cień wobec reszty, wraz z Elementami. Dawny liczy się, jeśli jego Łaska jest czynna."
          #. where: Reference
          #. source: *The others have as much, or more.* They are Triumphant, the New Shadow Vanquished. With active Mercy, they pick a Triumphant Epilogue for the Old Shadow; without, it is Vanquished.
          hopeful: "*Reszta ma tyle samo lub więcej.* Dla niej Triumf, dla Nowego Cienia Klęska. Przy czynnej Łasce reszta wybiera Dawnemu triumfalny Epilog; bez niej czeka go Klęska."
          #. where: Reference
          #. source: *The New Shadow has more.* It is **Ruling**. Without active Mercy, the Old Shadow **Serves**. All the rest are Vanquished.
          fearful: "*Nowy Cień ma więcej.* Jego Epilog to **Władza**. Bez czynnej Łaski Dawnego czeka **Służba**. Dla reszty Klęska."
        fall:
          #. where: Reference
          #. for example: {corruptionLimit} = 10
          #. source: The Rose has {corruptionLimit} Corruption, or uses it as magic.
          trigger: "Róża ma {corruptionLimit, plural, one {# punkt} few {# punkty} many {# punktów} other {# punktu}} Zepsucia lub użyje go jako magii."
          #. where: Reference
          #. source: The Rose is **Transformed**. The Shadow is Triumphant, the others Vanquished.
          fearful: "Różę czeka **Przemiana**. Dla Cienia Triumf, dla reszty Klęska."
        yield:
          #. where: Reference
          #. source: The Shadow reveals a selfless Need, and yields.
          trigger: "Cień wyjawia bezinteresowne Pragnienie i ustępuje."
          #. where: Reference
          #. source: The others are Triumphant, the Shadow Vanquished.
          hopeful: "Dla reszty Triumf, dla Cienia Klęska."
    epilogues:
      #. where: Reference
      #. source: Epilogues
      title: "Epilogi"
      #. where: Reference
      #. source: In turn, tell what became of your Power. Tick the word that you use, since no two may share one.
      text: "Po kolei opowiedzcie, co stało się z waszymi Mocami. Zaznacz użyte słowo, bo nie może się powtórzyć."
      kinds:
        vanquished:
          #. where: Reference
          #. source: Vanquished
          title: "Klęska"
          words:
            #. where: Reference
            #. source: Lost
            lost: "Zguba"
            #. where: Reference
            #. source: Abandoned
            abandoned: "Porzucenie"
            #. where: Reference
            #. source: Exiled
            exiled: "Wygnanie"
            #. where: Reference
            #. source: Transformed
            transformed: "Przemiana"
            #. where: Reference
            #. source: Resisting
            resisting: "Opór"
            #. where: Reference
            #. source: Captured
            captured: "Niewola"
            #. where: Reference
            #. source: Forgotten
            forgotten: "Zapomnienie"
        triumphant:
          #. where: Reference
          #. source: Triumphant
          title: "Triumf"
          words:
            #. where: Reference
            #. source: Ruling
            ruling: "Władza"
            #. where: Reference
            #. source: Reunited
            reunited: "Pojednanie"
            #. where: Reference
            #. source: Healed
            healed: "Uzdrowienie"
            #. where: Reference
            #. source: Serves
            serves: "Służba"
            #. where: Reference
            #. source: Celebrated
            celebrated: "Chwała"
            #. where: Reference
            #. source: Settled
            settled: "Spokój"
            #. where: Reference
            #. source: Mastery
            mastery: "Mistrzostwo"
    redeemShadow:
      #. where: Reference
      #. source: Redeeming the Shadow
      title: "Odkupienie Cienia"
      #. where: Reference
      #. source: *Optional.* The Rose may Test to redeem the Shadow itself. On a win, the Shadow matches the Mercy from its own tokens.
      text: "*Opcjonalnie.* Róża może Próbą odkupić samego Cienia. Jeśli wygra, Cień podwaja Łaskę z własnych żetonów."
    furtherGames:
      #. where: Reference
      #. source: Further games
      title: "Kolejne gry"
      #. where: Reference
      #. source: Visit another land of this world, earlier or later. One character returns, in a role that follows from their last.
      text: "Odwiedźcie inną krainę tego świata, wcześniej lub później. Jedna postać wraca w roli, która wynika z poprzedniej."
    rulings:
      #. where: Reference
      #. source: Our rulings
      title: "Nasze rozstrzygnięcia"
      #. where: Reference
      #. source: Where the book is silent or says two things, this kit chooses. Your table may choose otherwise.
      text: "Gdzie podręcznik milczy lub sobie przeczy, wybieramy my. Wasz stół może wybrać inaczej."
      points:
        anyTest:
          #. where: Reference
          #. source: Corruption, changes and draws follow any Test with the Shadow or a Minion, magical or not.
          text: "Zepsucie, przemiany i dobieranie wynikają z każdej Próby z Cieniem lub Sługą, także bez magii."
        margin:
          #. where: Reference
          #. source: Corruption gained is the margin alone.
          text: "Zepsucie rośnie tylko o różnicę."
        points:
          #. where: Reference
          #. source: Count in points. Make change from the discards.
          text: "Liczcie w punktach. Rozmieniajcie w odrzuconych."
        prices:
          #. where: Reference
          #. source: Footsteps suit any Scene. The Heart gives no order.
          text: "Kroki działają w każdej Scenie; Serce nie rozkazuje."
        anyPower:
          #. where: Reference
          #. source: Corruption as magic is open to every Power.
          text: "Każda Moc może użyć Zepsucia jako magii."
        switch:
          #. where: Reference
          #. for example: {corruptionLimit} = 10
          #. source: A Switch takes more Corruption than the Shadow has in tokens, not {corruptionLimit} points.
          text: "Do Zmiany trzeba więcej Zepsucia, niż Cień ma w żetonach, a nie {corruptionLimit} punktów."
        oldShadow:
          #. where: Reference
          #. source: The Old Shadow keeps its tokens.
          text: "Dawny Cień zachowuje żetony."
        mercy:
          #. where: Reference
          #. source: Inactive Mercy never goes to one Power by lot.
          text: "Nieczynnej Łaski nie przydziela się losowo."
        doors:
          #. where: Reference
          #. source: A Door is a Place. Only those with magic can force their way out of a Realm.
          text: "Brama jest Miejscem. Z Domeny wyrwie się tylko ten, kto ma magię."
        minion:
          #. where: Reference
          #. source: Only Redemption turns a Minion.
          text: "Sługa zmienia stronę tylko przez Odkupienie."
        tie:
          #. where: Reference
          #. source: A tie at the end is Hopeful.
          text: "Remis na końcu oznacza zakończenie Jasne."

  setup:
    #. where: Set-up
    #. source: Make the land and its Powers together, then deal the tokens.
    tagline: "Stwórzcie razem krainę i jej Moce, a potem rozdajcie żetony."
    powers:
      #. where: Set-up; Cover
      #. source: The Powers
      title: "Moce"
      absent:
        hidden:
          #. where: Set-up; Cover
          #. source: At this table nobody plays the Hidden. Everyone shares its Gift of describing the world.
          text: "Przy tym stole nikt nie gra Ukrytą. Jej Dar opisywania świata jest wspólny."
        hiddenAndShorn:
          #. where: Set-up; Cover
          #. source: At this table nobody plays the Hidden, and the Shorn is an Ally card that the Rose controls. Everyone shares their Gifts: describing the world, and telling its past.
          text: "Przy tym stole nikt nie gra Ukrytą, a Odarty jest kartą Sojusznika pod kontrolą Róży. Ich Dary są wspólne: opisywanie świata i opowiadanie o jego przeszłości."
    knowledge:
      #. where: Set-up; Cover
      #. source: What the characters know
      title: "Co wiedzą postacie"
      points:
        bane:
          #. where: Set-up; Cover
          #. source: The players know who is behind the Bane. Their characters do not, and know the Shadow only as its Mask.
          text: "Gracze wiedzą, kto stoi za Plagą. Postacie tego nie wiedzą i znają tylko Maskę Cienia."
        shorn:
          #. where: Set-up; Cover
          #. source: The Shorn may have heard the True Name, but links it to neither Mask nor Bane.
          text: "Odarty mógł słyszeć Prawdziwe Imię, ale nie łączy go ani z Maską, ani z Plagą."
    steps:
      #. where: Set-up
      #. source: Step by step
      title: "Krok po kroku"
      list:
        land:
          #. where: Set-up
          #. for example: {page_features} = 4, {page_map} = 2
          #. source: **Draw the land.** Each player adds one feature (page {page_features}) to the map (page {page_map}). It needs no name.
          text: "**Narysujcie krainę.** Każdy dodaje jedną część krajobrazu (s.\_{page_features}) do mapy (s.\_{page_map}). Nazwa jest zbędna."
        choose:
          #. where: Set-up
          #. source: **Choose Powers,** the Shadow first. Give it to someone who will enjoy making trouble for the rest.
          text: "**Wybierzcie Moce,** najpierw Cienia. Dajcie go komuś, kto lubi sprawiać innym kłopoty."
        make:
          #. where: Set-up
          #. source: **Make your Power.** Fill in the part of your sheet headed *On your own*.
          text: "**Stwórzcie swoje Moce.** Wypełnijcie część arkusza zatytułowaną *Samodzielnie*."
        share:
          #. where: Set-up
          #. source: **Share the world.** Go round in the order above and finish the sheets. Mark every Place on the map, and the Realm, and the Doors of the Shadow and the Rose. Write the Element cards. Extra ones are free now, and start uncontrolled.
          text: "**Podzielcie się światem.** W powyższej kolejności dokończcie arkusze. Zaznaczcie na mapie wszystkie Miejsca, Domenę oraz Bramy Cienia i Róży. Wypiszcie karty Elementów; dodatkowe są darmowe i niczyje."
        relationships:
          #. where: Set-up
          #. for example: {leastRelationships} = 3, {page_relationships} = 4, {relationshipsEach} = 2
          #. source: **Tie the knots.** Agree on {leastRelationships} or more relationships (page {page_relationships}). Leave nobody out, and give nobody more than {relationshipsEach}.
          text: "**Zawiążcie więzi.** Ustalcie co najmniej {leastRelationships, plural, one {# relację} few {# relacje} many {# relacji} other {# relacji}} (s.\_{page_relationships}). Każdy ma jakąś, nikt więcej niż {relationshipsEach}."
        corruption:
          #. where: Set-up
          #. for example: {page_deal} = 4
          #. source: **Sow Corruption.** Pull the tokens that the deal names (page {page_deal}). The Shadow gives one Corruption token, face down, to each other Power but the Rose.
          text: "**Zasiejcie Zepsucie.** Wyjmijcie żetony wskazane w rozdaniu (s.\_{page_deal}). Cień daje po jednym zakrytym żetonie Zepsucia każdej innej Mocy prócz Róży."
        deal:
          #. where: Set-up
          #. for example: {page_mat} = 6
          #. source: **Deal.** Shuffle the rest, draw, and lay out the mat (page {page_mat}). Then the Rose takes the first Scene.
          text: "**Rozdajcie.** Wymieszajcie resztę, dobierzcie i rozłóżcie matę (s.\_{page_mat}). Pierwsza Scena należy do Róży."
    features:
      #. where: Set-up
      #. source: Features of the land
      title: "Krajobraz"
    relationships:
      #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
      #. source: Relationships
      title: "Relacje"
      types:
        friends:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Friends
          text: "Przyjaciele"
        lovers:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Lovers
          text: "Kochankowie"
        siblings:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Siblings
          text: "Rodzeństwo"
        colleagues:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Colleagues
          text: "Wspólnicy"
        rivals:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Rivals
          text: "Rywale"
        parent:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Parent and child
          text: "Rodzic i dziecko"
        mentor:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Mentor and student
          text: "Mistrz i uczeń"
        master:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Master and servant
          text: "Pan i służący"
        guardian:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Guardian and ward
          text: "Opiekun i podopieczny"
        liege:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Liege and vassal
          text: "Senior i wasal"
    deal:
      #. where: Set-up
      #. for example: {players} = 5
      #. source: The deal for {players, plural, one {# player} other {# players}}
      title: "Rozdanie dla {players, plural, one {# gracza} few {# graczy} many {# graczy} other {# gracza}}"
      #. where: Set-up
      #. for example: {total} = 96
      #. source: The deck holds {total} tokens:
      deck: "Komplet liczy {total, plural, one {# żeton} few {# żetony} many {# żetonów} other {# żetonu}}:"
      #. where: Set-up
      #. source: A :blank: is a blank, and is worth nothing.
      blank: "Żeton :blank: jest pusty i nic niewart."
      #. where: Set-up
      #. source: **Settle the Archetypes, then pull** any token that a Resource names, and all of these:
      pull: "**Ustalcie Archetypy, potem wyjmijcie** żetony wskazane przez Zasoby oraz wszystkie te:"
      #. where: Set-up
      #. source: **Pull** these tokens:
      pullSettled: "**Wyjmijcie** te żetony:"
      #. where: Set-up
      #. source: **Shuffle the rest** face down, and draw each :random: at random. What remains is the supply.
      draw: "**Wymieszajcie resztę** zakrytą i wylosujcie każdy :random:. To, co zostanie, jest pulą."
      inBrief:
        #. where: Set-up
        #. source: Of those, **the Shadow sows** as Corruption:
        corruption: "Z nich **Cień sieje** jako Zepsucie:"
        #. where: Set-up
        #. source: Each sheet and card shows what it gets.
        shown: "Każdy arkusz i karta podaje swój przydział."
      #. where: Set-up
      #. source: For
      who: "Odbiorca"
      #. where: Set-up
      #. source: Pull first
      named: "Wyjmij"
      #. where: Set-up
      #. source: Then draw
      random: "Potem losuj"
      #. where: Set-up
      #. for example: {page_archetypes} = 5
      #. source: by Archetype, page {page_archetypes}
      byArchetype: "według Archetypu, s.\_{page_archetypes}"
      #. where: Set-up
      #. for example: {power} = The Hidden
      #. source: {power}’s Resource
      resource: "Zasób {power.gen}"
      #. where: Set-up
      #. for example: {resource} = The Thorn’s Resource, {archetype} = Jug
      #. source: {alternative, plural, =0 {{resource}: {archetype}} other {or instead}}
      chosen: "{alternative, plural, =0 {{resource}: {archetype}} other {albo}}"
      corruptionNote:
        threePlayers:
          #. where: Set-up
          #. source: The Shadow picks the Thorn’s Corruption in secret. The Shorn, as an Ally, has no Object and no Corruption.
          text: "Cień w tajemnicy wybiera Zepsucie Kolca. Odarty jako Sojusznik nie ma Przedmiotu ani Zepsucia."
      #. where: Set-up
      #. for example: {least} = 59, {most} = 63
      #. source: Set-up takes {least} to {most} tokens.
      total: "Przygotowanie zużywa od {least} do {most} żetonów."
      #. where: Set-up
      #. for example: {most} = 42
      #. source: Set-up takes {most} tokens.
      totalSettled: "Przygotowanie zużywa {most, plural, one {# żeton} few {# żetony} many {# żetonów} other {# żetonu}}."
      #. where: Set-up
      #. source: The book leaves the size of the deck open; these counts are ours.
      ours: "Podręcznik nie podaje wielkości kompletu; te liczby są nasze."
      rows:
        #. where: Set-up
        #. source: The Shadow
        shadow: "Cień"
        #. where: Set-up
        #. source: The Rose
        rose: "Róża"
        #. where: Set-up
        #. source: The Thorn
        thorn: "Kolec"
        #. where: Set-up
        #. source: The Hidden
        hidden: "Ukryta"
        #. where: Set-up
        #. source: The Shorn
        shorn: "Odarty"
        #. where: Set-up
        #. source: The Shorn, as an Ally card
        shornAlly: "Odarty jako karta Sojusznika"
        #. where: Set-up
        #. source: Starting Corruption (step 6)
        corruption: "Początkowe Zepsucie (krok 6)"
        #. where: Set-up
        #. source: The Rose’s Door
        roseDoor: "Brama Róży"
        #. where: Set-up
        #. source: The Hidden’s Place
        hiddenPlace: "Miejsce Ukrytej"
        #. where: Set-up
        #. source: The Ally that the Thorn invents
        thornOwnAlly: "Sojusznik wymyślony przez Kolca"
        #. where: Set-up
        #. source: The Thorn’s other Allies, one token each
        thornAllies: "Inni Sojusznicy Kolca, po jednym żetonie"
        #. where: Set-up
        #. source: The Shorn’s Object, face down
        shornObject: "Przedmiot Odartego, zakryty"
    rulings:
      #. where: Set-up
      #. source: Our rulings on the deal
      title: "Nasze rozstrzygnięcia o rozdaniu"
      points:
        shorn:
          #. where: Set-up
          #. source: The Shorn gets a :III: as well as the random tokens, and the Object a :II:.
          text: "Oprócz losowych żetonów Odarty dostaje :III:, a Przedmiot :II:."
        shornAlly:
          #. where: Set-up
          #. source: The Rose runs the Shorn, who has no Object or Shield. Everyone shares the spare Gifts.
          text: "Róża prowadzi Odartego, bez Przedmiotu i Tarczy. Wolne Dary są wspólne."
        places:
          #. where: Set-up
          #. source: A Place whose card names no controller starts with none.
          text: "Miejsce bez wpisanego kontrolującego jest niczyje."
        limit:
          #. where: Set-up
          #. for example: {elementTokens} = 2
          #. source: Spells, the Thorn’s bonus and the Shorn’s Object may exceed {elementTokens} tokens.
          text: "Zaklęcia, premia Kolca i Przedmiot Odartego mogą przekroczyć limit {elementTokens} żetonów."
        limitNoShorn:
          #. where: Set-up
          #. for example: {elementTokens} = 2
          #. source: Spells and the Thorn’s bonus may exceed {elementTokens} tokens.
          text: "Limit {elementTokens} żetonów nie dotyczy zaklęć i premii Kolca."
        reshuffle:
          #. where: Set-up
          #. source: When the supply runs out, shuffle the numbered discards into a new one.
          text: "Pusta pula: wymieszajcie odrzucone żetony z liczbą."
    readAloud:
      #. where: Set-up › Read aloud
      #. source: Read aloud
      title: "Do odczytania"
      #. where: Set-up › Read aloud
      #. source: One of you reads; the others listen for a part to play.
      tagline: "Jedna osoba czyta, reszta słucha i szuka roli dla siebie."
      #. where: Set-up › Read aloud
      #. source: The story so far
      story: "Co było dotąd"
      #. where: Set-up › Read aloud
      #. source: Who you are
      cast: "Kim jesteście"
      #. where: Set-up › Read aloud
      #. source: The first Scene
      opening: "Pierwsza Scena"
      before:
        #. where: Set-up › Read aloud
        #. source: Before that Scene
        title: "Przed tą Sceną"
        steps:
          choose:
            #. where: Set-up › Read aloud
            #. source: Take a Power each, the Shadow first, and read its sheets.
            text: "Weźcie po jednej Mocy, najpierw Cienia, i przeczytajcie jej arkusze."
          need:
            #. where: Set-up › Read aloud
            #. source: The Shadow chooses a Need in secret, and keeps it hidden.
            text: "Cień wybiera w tajemnicy Pragnienie i go nie zdradza."
          blanks:
            #. where: Set-up › Read aloud
            #. source: Fill in whatever is still blank.
            text: "Uzupełnijcie puste pola."
          deal:
            #. where: Set-up › Read aloud
            #. for example: {page_steps} = 88
            #. source: Sow Corruption and deal (page {page_steps}).
            text: "Zasiejcie Zepsucie i rozdajcie żetony (s.\_{page_steps})."
    archetypes:
      #. where: Set-up
      #. source: Archetypes
      title: "Archetypy"
      tagline:
        both:
          #. where: Set-up
          #. source: The Thorn and the Hidden each take one, never the same.
          text: "Kolec i Ukryta biorą po jednym, nigdy ten sam."
        thorn:
          #. where: Set-up
          #. source: The Thorn takes one.
          text: "Kolec bierze jeden."
      #. where: Set-up
      #. source: Archetype
      name: "Archetyp"
      #. where: Set-up
      #. source: Who you are
      who: "Kim jesteś"
      #. where: Set-up
      #. source: Resource
      resource: "Zasób"
      #. where: Set-up
      #. source: Tokens
      tokens: "Żetony"
      #. where: Set-up
      #. source: A Resource’s tokens come from the deck and lie on its card; use them when you bring it into the story. Those of Wand and Flame lie on the spells instead. A Resource behaves as its type does.
      note: "Żetony Zasobu pochodzą z kompletu i leżą na jego karcie; używasz ich, gdy wprowadzasz go do opowieści. Żetony Różdżki i Płomienia leżą na zaklęciach. Zasób działa zgodnie ze swoim rodzajem."

  spells:
    #. where: Power sheets › Spell Book and Tradition; Set-up
    #. source: Spell Book and Tradition
    title: "Księga zaklęć i Tradycja"
    #. where: Power sheets › Spell Book and Tradition
    #. source: Kept by
    owner: "Kto ją ma"
    #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
    #. for example: {spellTokens} = 1
    #. source: {spellTokens} × :random:
    token: "{spellTokens} × :random:"
    #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
    #. source: Used
    used: "Użyte"
    #. where: Power sheets › Spell Book and Tradition
    #. source: Cut here if both are in play.
    cut: "Przetnij tutaj, jeśli obie są w grze."
    #. where: Power sheets › Spell Book and Tradition; Set-up
    #. source: Each works once. Cast it in a Test and offer its token, which serves for nothing else; then discard the token. A later session renews them all.
    rule: "Każde działa raz. Rzuć je w Próbie i wystaw jego żeton, który nie służy do niczego innego; potem go odrzuć. Następna sesja odnawia wszystkie."
    #. where: Set-up
    #. source: A spell’s Requirement is the word, gesture or object that it needs; a Ritual’s is an act to perform.
    requirement: "Wymóg zaklęcia to potrzebne słowo, gest lub przedmiot; Wymóg Rytuału to czynność do wykonania."
    books:
      spellBook:
        #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
        #. source: Spell Book
        title: "Księga zaklęć"
        #. where: Power sheets › Spell Book and Tradition
        #. source: For the Wand. Each needs a word, a gesture or an object.
        tagline: "Dla Różdżki. Każde wymaga słowa, gestu lub przedmiotu."
        entries:
          first:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: First spell
            label: "Pierwsze zaklęcie"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "Wymóg"
          second:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Second spell
            label: "Drugie zaklęcie"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "Wymóg"
          third:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Third spell
            label: "Trzecie zaklęcie"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "Wymóg"
      tradition:
        #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
        #. source: Tradition
        title: "Tradycja"
        #. where: Power sheets › Spell Book and Tradition
        #. source: For the Flame. A rite, a thing known, a gift from beyond.
        tagline: "Dla Płomienia. Obrzęd, tajemna wiedza, dar z zaświatów."
        entries:
          ritual:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Ritual
            label: "Rytuał"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "Wymóg"
          lore:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Lore
            label: "Wiedza"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Subject
            detail: "Dziedzina"
          boon:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Boon
            label: "Przywilej"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Source
            detail: "Źródło"

  table:
    map:
      #. where: Map
      #. source: The land of
      name: "Kraina zwana ___"
      #. where: Map
      #. source: Key
      key: "Legenda"
    mat:
      scene:
        #. where: Table mat
        #. source: The Scene
        title: "Scena"
        #. where: Table mat
        #. source: The Name Cards of those who are present. Lay their Elements beside the mat.
        note: "Karty imion obecnych postaci. Ich Elementy połóżcie obok maty."
        #. where: Map
        #. source: The rest of the Scene’s cards go beside this sheet.
        beside: "Pozostałe karty Sceny leżą obok tej kartki."
      #. where: Table mat; Map
      #. source: In focus
      focus: "W roli głównej"
      supply:
        #. where: Table mat; Map
        #. source: Supply
        title: "Pula"
        #. where: Table mat; Map
        #. source: Numbered tokens, shuffled and face down. Draw each :random: from here.
        note: "Żetony z liczbą, wymieszane i zakryte. Stąd dobieracie każdy :random:."
      discards:
        #. where: Table mat; Map
        #. source: Discards
        title: "Odrzucone"
        #. where: Table mat; Map
        #. source: Make change from here. When the supply runs out, shuffle the numbered ones back.
        note: "Tu rozmieniacie żetony. Gdy pula się skończy, wmieszajcie do niej te z liczbą."

  powers:
    hidden:
      #. where: Set-up; Power sheets › The Hidden: character; Power sheets › The Hidden: in play; and more
      #. source: The Hidden
      name: "Ukryta {gen: Ukrytej, gender: f}"
      #. where: Reference; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
      #. source: Hidden
      short: "Ukryta {gen: Ukrytej, gender: f}"
      #. where: Power sheets › The Hidden: character
      #. source: A stranger to their own nature
      tagline: "Nie zna własnej natury"
      #. where: Set-up; Cover
      #. source: Seems ordinary, and believes it. Starts weakest, but each defeat uncovers more of a great inheritance, until at last the Hidden rules a Realm too.
      brief: "Wydaje się zwyczajna i sama w to wierzy. Zaczyna najsłabsza, lecz każda porażka odsłania więcej z wielkiego dziedzictwa, aż i ona obejmie Domenę."
      #. where: Reference; Set-up; Cover
      #. source: Describes the world.
      gift: "Opisuje świat."
      alone:
        name:
          #. where: Power sheets › The Hidden: character
          #. source: Name
          label: "Imię"
          #. where: Power sheets › The Hidden: character
          #. source: What you are called.
          prompt: "Jak na ciebie wołają."
          #. where: Power sheets › The Hidden: character
          #. source: Nim, Odile, Farrow, Teshi, Anselm
          examples: "Nawoja, Odylia, Falko, Teszka, Anzelm"
        affinity:
          #. where: Power sheets › The Hidden: character
          #. source: Affinity
          label: "Żywioł"
          #. where: Power sheets › The Hidden: character
          #. source: A part of nature that calls you.
          prompt: "Część przyrody, która cię wzywa."
          #. where: Power sheets › The Hidden: character
          #. source: rain, iron, moths, deep snow
          examples: "deszcz, żelazo, ćmy, głęboki śnieg"
        group:
          #. where: Power sheets › The Hidden: character
          #. source: Group
          label: "Grupa"
          #. where: Power sheets › The Hidden: character
          #. source: Who took you in.
          prompt: "Kto cię przygarnął."
          #. where: Power sheets › The Hidden: character
          #. source: the charcoal burners, a band of pilgrims
          examples: "smolarze, gromada pielgrzymów"
        place:
          #. where: Power sheets › The Hidden: character
          #. source: Place
          label: "Miejsce"
          #. where: Power sheets › The Hidden: character
          #. source: Where they live. You control it.
          prompt: "Gdzie żyją. Ty je kontrolujesz."
          #. where: Power sheets › The Hidden: character
          #. source: the eel weirs, the orphans’ hall
          examples: "jazy na węgorze, sierociniec"
        archetype:
          #. where: Power sheets › The Hidden: character
          #. source: Archetype
          label: "Archetyp"
          #. where: Power sheets › The Hidden: character
          #. for example: {page_archetypes} = 5
          #. source: Not the Thorn’s; page {page_archetypes}.
          prompt: "Inny niż u Kolca; s.\_{page_archetypes}."
        resource:
          #. where: Power sheets › The Hidden: character
          #. source: Resource
          label: "Zasób"
          #. where: Power sheets › The Hidden: character
          #. source: What it gives you. Write its card.
          prompt: "Co ci daje. Wypisz jego kartę."
        archetypeShows:
          #. where: Power sheets › The Hidden: character
          #. source: How your Archetype shows
          label: "Po czym widać twój Archetyp"
        affinityShows:
          #. where: Power sheets › The Hidden: character
          #. source: How your Affinity shows
          label: "Po czym widać twój Żywioł"
      together:
        bane:
          #. where: Power sheets › The Hidden: character
          #. source: The Bane
          label: "Plaga"
          #. where: Power sheets › The Hidden: character
          #. source: How it touches your home.
          prompt: "Jak dotyka twojego domu."
        relationships:
          #. where: Power sheets › The Hidden: character
          #. source: Relationships
          label: "Relacje"
          #. where: Power sheets › The Hidden: character
          #. source: To whom, and how?
          prompt: "Z kim i jakie?"
      #. where: Power sheets › The Hidden: in play; Power sheets › The Hidden: character
      #. source: Nobody has reckoned with you yet, not even you. Lose bravely, wonder who you are, and let the answer surprise you.
      role: "Nikt się jeszcze z tobą nie liczy, nawet ty. Przegrywaj dzielnie, pytaj, kim jesteś, i daj się zaskoczyć odpowiedzi."
      play:
        gift:
          #. where: Power sheets › The Hidden: in play
          #. source: Your Gift: the senses
          title: "Twój Dar: zmysły"
          #. where: Power sheets › The Hidden: in play
          #. for example: {giftQuestions} = 2
          #. source: As a Scene opens, and whenever something new appears, ask or answer up to {giftQuestions} of these:
          text: "Na początku Sceny i gdy pojawi się coś nowego, zadaj najwyżej {giftQuestions} z tych pytań lub na nie odpowiedz:"
          points:
            time:
              #. where: Power sheets › The Hidden: in play
              #. source: What hour is it, and what season?
              text: "Która to godzina i jaka pora roku?"
            senses:
              #. where: Power sheets › The Hidden: in play
              #. source: What can be smelled or heard here?
              text: "Co tu czuć i słychać?"
            person:
              #. where: Power sheets › The Hidden: in play
              #. source: How does this person dress, move and speak?
              text: "Jak ta osoba się ubiera, porusza i mówi?"
            thing:
              #. where: Power sheets › The Hidden: in play
              #. source: What is this thing like to touch?
              text: "Jakie to jest w dotyku?"
          #. where: Power sheets › The Hidden: in play
          #. source: A Power is always described first by its own player.
          after: "Moc zawsze najpierw opisuje jej własny gracz."
        magic:
          #. where: Power sheets › The Hidden: in play
          #. source: Your magic
          title: "Twoja magia"
          #. where: Power sheets › The Hidden: in play
          #. source: None before your Doubt, unless you are Wand or Flame. After it, magic comes through your Affinity.
          text: "Przed Zwątpieniem jej nie masz, chyba że jesteś Różdżką lub Płomieniem. Potem płynie przez twój Żywioł."
        development:
          #. where: Power sheets › The Hidden: in play
          #. source: How you change
          title: "Jak się przemieniasz"
          #. where: Power sheets › The Hidden: in play
          #. for example: {hiddenDraw} = 3
          #. source: Whenever the Shadow or a Minion beats you, take the next change on your character sheet, and draw {hiddenDraw} × :random:. You must have a Scene of your own before you can change again.
          text: "Ilekroć pokona cię Cień lub Sługa, przejdź następną przemianę z arkusza postaci i dobierz {hiddenDraw} × :random:. Przed kolejną musisz mieć własną Scenę."
        switch:
          #. where: Power sheets › The Hidden: in play
          #. source: At a Shadow Switch
          title: "Przy Zmianie Cienia"
          #. where: Power sheets › The Hidden: in play
          #. source: If the Shadow’s Mercy proves inactive, all of it comes to you.
          text: "Jeśli Łaska Cienia okaże się nieczynna, cała trafia do ciebie."
          #. where: Power sheets › The Hidden: in play
          #. for example: {page_darkMagic} = 31
          #. source: With more Corruption than tokens, you may play it as magic, at a price (page {page_darkMagic}).
          after: "Gdy masz więcej Zepsucia niż żetonów, możesz je zagrać jako magię, ale nie za darmo (s.\_{page_darkMagic})."
      outcomes:
        #. where: Power sheets › The Hidden: in play
        #. source: That loss may also change you.
        lose: "Ta porażka może cię też przemienić."
      #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
      #. source: As you change
      changesTitle: "Twoje przemiany"
      changes:
        doubt:
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Doubt
          label: "Zwątpienie"
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Part of your life proves false. Magic wakes; the Shadow says how this hobbles it.
          prompt: "Część twojego życia okazuje się fałszem. Budzi się magia; Cień mówi, jak to ją pęta."
        truth:
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Truth
          label: "Prawda"
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: You learn what you are. The Doubt lets go; you say how your magic grows.
          prompt: "Dowiadujesz się, czym jesteś. Zwątpienie mija; mówisz, jak rośnie twoja magia."
        realm:
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Realm
          label: "Domena"
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: You claim a world of your Affinity, and rule it as the Shadow does.
          prompt: "Obejmujesz świat swojego Żywiołu i władasz nim jak Cień."
      #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
      #. for example: {hiddenDraw} = 3
      #. source: {hiddenDraw} × :random:
      draw: "{hiddenDraw} × :random:"
    rose:
      #. where: Set-up; Power sheets › The Rose: character; Power sheets › The Rose: in play; and more
      #. source: The Rose
      name: "Róża {gen: Róży, gender: f}"
      #. where: Power sheets › The Thorn: character; Reference; Cards › Element cards; and more
      #. source: Rose
      short: "Róża {gen: Róży, gender: f}"
      #. where: Power sheets › The Rose: character
      #. source: A new hope, strong in magic and untried
      tagline: "Nowa nadzieja, pełna magii i niedoświadczona"
      #. where: Set-up; Cover
      #. source: Young, untouched by Corruption, and able to work magic through a homely Art. Only the Rose can redeem what the Shadow has taken. If the Rose falls, all is lost.
      brief: "Młoda, nietknięta Zepsuciem, czaruje przez swojski Kunszt. Tylko Róża może odkupić to, co zabrał Cień. Jeśli Róża upadnie, wszystko stracone."
      #. where: Set-up; Reference; Cover
      #. source: Sets each Scene.
      gift: "Otwiera każdą Scenę."
      alone:
        name:
          #. where: Power sheets › The Rose: character
          #. source: Name
          label: "Imię"
          #. where: Power sheets › The Rose: character
          #. source: What you are called.
          prompt: "Jak na ciebie wołają."
          #. where: Power sheets › The Rose: character
          #. source: Wren, Ilka, Tobiah, Senna, Oru
          examples: "Jagna, Ilka, Tobiasz, Sława, Oru"
        art:
          #. where: Power sheets › The Rose: character
          #. source: Art
          label: "Kunszt"
          #. where: Power sheets › The Rose: character
          #. source: A common craft; in you, magic.
          prompt: "Zwykłe rzemiosło; u ciebie magia."
          #. where: Power sheets › The Rose: character
          #. source: mending nets, whistling, keeping bees
          examples: "łatanie sieci, gwizdanie, bartnictwo"
        group:
          #. where: Power sheets › The Rose: character
          #. source: Group
          label: "Grupa"
          #. where: Power sheets › The Rose: character
          #. source: Who taught it to you.
          prompt: "Kto cię go nauczył."
          #. where: Power sheets › The Rose: character
          #. source: the ferry wives, the bell-ringers
          examples: "żony przewoźników, dzwonnicy"
        place:
          #. where: Power sheets › The Rose: character
          #. source: Place
          label: "Miejsce"
          #. where: Power sheets › The Rose: character
          #. source: Where they live and work.
          prompt: "Gdzie żyją i pracują."
          #. where: Power sheets › The Rose: character
          #. source: the net lofts, a hut above the snow line
          examples: "strych z sieciami, szałas wśród śniegów"
      round:
        #. where: Power sheets › The Rose: character
        #. source: Manifestations
        label: "Przejawy"
        #. where: Power sheets › The Rose: character
        #. source: Each other player tells of a time when magic came through your Art.
        prompt: "Każdy z pozostałych opowiada, jak przez twój Kunszt przemówiła magia."
      together:
        door:
          #. where: Power sheets › The Rose: character
          #. source: Door
          label: "Brama"
          #. where: Power sheets › The Rose: character
          #. source: You go last. How did your Art show you a way into the Realm? Only you know it.
          prompt: "Mówisz na końcu. Jak Kunszt wskazał ci drogę do Domeny? Znasz ją tylko ty."
        bane:
          #. where: Power sheets › The Rose: character
          #. source: The Bane
          label: "Plaga"
          #. where: Power sheets › The Rose: character
          #. source: How it touches you.
          prompt: "Jak cię dotyka."
        relationships:
          #. where: Power sheets › The Rose: character
          #. source: Relationships
          label: "Relacje"
          #. where: Power sheets › The Rose: character
          #. source: To whom, and how?
          prompt: "Z kim i jakie?"
      #. where: Power sheets › The Rose: character; Power sheets › The Rose: in play
      #. for example: {corruptionLimit} = 10
      #. source: You start with none. At {corruptionLimit} points the game ends, and the ending is Fearful.
      limit: "Zaczynasz bez niego. Przy {corruptionLimit, plural, one {# punkcie} few {# punktach} many {# punktach} other {# punktu}} gra ma Mroczne zakończenie."
      #. where: Power sheets › The Rose: in play; Power sheets › The Rose: character
      #. source: You are the land’s best chance, and you do not know it yet. Stand against the Bane, pull your friends back from the dark, and keep yourself clean of it.
      role: "Jesteś największą szansą krainy, choć jeszcze o tym nie wiesz. Staw czoła Pladze, wyrywaj przyjaciół z mroku i nie daj mu się splamić."
      play:
        gift:
          #. where: Power sheets › The Rose: in play
          #. source: Your Gift: setting the Scene
          title: "Twój Dar: otwieranie Sceny"
          steps:
            focus:
              #. where: Power sheets › The Rose: in play
              #. source: Put the Power in focus on the mat.
              text: "Połóż na macie Moc w roli głównej."
            where:
              #. where: Power sheets › The Rose: in play
              #. source: Say where they are, and what is going on.
              text: "Powiedz, gdzie jest i co się dzieje."
          #. where: Power sheets › The Rose: in play
          #. source: Ask for ideas freely. The last word is yours.
          after: "Śmiało pytaj o pomysły. Ostatnie słowo masz ty."
        redemption:
          #. where: Power sheets › The Rose: in play
          #. source: Redemption
          title: "Odkupienie"
          #. where: Power sheets › The Rose: in play
          #. source: You alone can lift Corruption from a Power who is with you.
          text: "Tylko ty możesz zdjąć Zepsucie z Mocy, która jest przy tobie."
          steps:
            reach:
              #. where: Power sheets › The Rose: in play
              #. source: Say how you reach them: by Art, by talk, by knowing them well.
              text: "Powiedz, jak do niej docierasz: Kunsztem, rozmową, bliskością."
            commit:
              #. where: Power sheets › The Rose: in play
              #. source: Commit tokens as in any Test. Others may assist you.
              text: "Wystaw żetony jak w każdej Próbie. Inni mogą pomóc."
            resist:
              #. where: Power sheets › The Rose: in play
              #. for example: {redemptionTokens} = 2
              #. source: Their Corruption resists with up to {redemptionTokens} of its tokens, picked blind. The Shadow may not assist.
              text: "Jej Zepsucie wystawia na ślepo najwyżej {redemptionTokens} ze swoich żetonów. Cień nie może pomagać."
            outcome:
              #. where: Power sheets › The Rose: in play
              #. source: Win, and they shed the margin. Lose, and you take it as Corruption.
              text: "Jeśli wygrasz, pozbywa się różnicy. Jeśli przegrasz, bierzesz ją jako Zepsucie."
          #. where: Power sheets › The Rose: in play
          #. source: A Minion, Object or Place takes an ordinary Test, and the Shadow may assist it if there. Win, and it comes to you whole.
          after: "Sługę, Przedmiot lub Miejsce przejmujesz w całości zwykłą Próbą. Obecny Cień może im pomóc."
        magic:
          #. where: Power sheets › The Rose: in play
          #. source: Your magic
          title: "Twoja magia"
          #. where: Power sheets › The Rose: in play
          #. source: It always comes through your Art. Describe it and it happens; only when someone resists is there a Test.
          text: "Zawsze płynie przez twój Kunszt. Opisz ją, a zadziała; Próba jest tylko wtedy, gdy ktoś się opiera."
        doors:
          #. where: Power sheets › The Rose: in play
          #. source: Doors
          title: "Bramy"
          #. where: Power sheets › The Rose: in play
          #. for example: {page_investing} = 29
          #. source: You see every Door, and can point one out. Pass freely through your own; the Shadow’s take a Test. To make another, Invest in it (page {page_investing}).
          text: "Widzisz każdą Bramę i możesz ją wskazać. Przez własne przechodzisz swobodnie; Bramy Cienia wymagają Próby. Aby stworzyć nową, Zainwestuj (s.\_{page_investing})."
        fall:
          #. where: Power sheets › The Rose: in play
          #. source: How you fall
          title: "Jak upadasz"
          #. where: Power sheets › The Rose: in play
          #. for example: {corruptionLimit} = 10, {page_endings} = 32
          #. source: If your Corruption reaches {corruptionLimit} points, or you ever use it as magic, the story ends in fear (page {page_endings}).
          text: "Jeśli twoje Zepsucie sięgnie {corruptionLimit} punktów albo choć raz użyjesz go jako magii, opowieść kończy się mrocznie (s.\_{page_endings})."
        rulings:
          #. where: Power sheets › The Rose: in play
          #. source: Our rulings
          title: "Nasze rozstrzygnięcia"
          points:
            make:
              #. where: Power sheets › The Rose: in play
              #. source: Investing alone makes a Door, with no Test.
              text: "Bramę tworzy sama Inwestycja, bez Próby."
            pass:
              #. where: Power sheets › The Rose: in play
              #. source: A Door’s controller, not the Realm’s ruler, says who may pass.
              text: "O przejściu decyduje kontrolujący Bramę, a nie władca Domeny."
            fall:
              #. where: Power sheets › The Rose: in play
              #. source: If you use Corruption as magic, the game must end.
              text: "Gdy użyjesz Zepsucia jako magii, gra musi się skończyć."
      outcomes:
        #. where: Power sheets › The Rose: in play
        #. for example: {roseDraw} = 1
        #. source: Such a win also draws you {roseDraw} × :random:.
        win: "Po takiej wygranej dobierasz też {roseDraw} × :random:."
    shadow:
      #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Shadow: in play; and more
      #. source: The Shadow
      name: "Cień {gen: Cienia, gender: m}"
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Reference; and more
      #. source: Shadow
      short: "Cień {gen: Cienia, gender: m}"
      #. where: Power sheets › The Shadow: character
      #. source: The threat behind the land’s sorrow
      tagline: "Groza, która stoi za niedolą krainy"
      #. where: Set-up; Cover
      #. source: A great and secret magic that wears a human Mask and rules a Realm. It starts strongest and wears itself out. Its Need may not be what the others think.
      brief: "Wielka, tajemna magia, która nosi ludzką Maskę i włada Domeną. Zaczyna najsilniejszy i stopniowo słabnie. Jego Pragnienie może wszystkich zaskoczyć."
      #. where: Set-up; Reference; Cover
      #. source: Brings adversity.
      gift: "Wnosi przeciwności."
      alone:
        trueName:
          #. where: Power sheets › The Shadow: character
          #. source: True Name
          label: "Prawdziwe Imię"
          #. where: Power sheets › The Shadow: character
          #. source: Known to the players only.
          prompt: "Znają je tylko gracze."
          #. where: Power sheets › The Shadow: character
          #. source: the Lantern-Eater, Mother Rime
          examples: "Pożeracz Latarni, Matka Szadź"
        mask:
          #. where: Power sheets › The Shadow: character
          #. source: Mask
          label: "Maska"
          #. where: Power sheets › The Shadow: character
          #. source: Who people take you for.
          prompt: "Za kogo mają cię ludzie."
          #. where: Power sheets › The Shadow: character
          #. source: the kindly reeve, the old king’s nurse
          examples: "dobrotliwy wójt, niańka starego króla"
        realm:
          #. where: Power sheets › The Shadow: character
          #. source: Realm
          label: "Domena"
          #. where: Power sheets › The Shadow: character
          #. source: Your world beside this one.
          prompt: "Twój świat obok tego."
          #. where: Power sheets › The Shadow: character
          #. source: the Drowned Orchard, the Long Dusk
          examples: "Zatopiony Sad, Długi Zmierzch"
        place:
          #. where: Power sheets › The Shadow: character
          #. source: Place
          label: "Miejsce"
          #. where: Power sheets › The Shadow: character
          #. source: Where your Mask holds sway.
          prompt: "Gdzie rządzi twoja Maska."
          #. where: Power sheets › The Shadow: character
          #. source: the toll house, the abbey of bees
          examples: "komora celna, opactwo pszczół"
        door:
          #. where: Power sheets › The Shadow: character
          #. source: Door
          label: "Brama"
          #. where: Power sheets › The Shadow: character
          #. source: The hidden way from your Place into your Realm.
          prompt: "Ukryta droga z twojego Miejsca do Domeny."
          #. where: Power sheets › The Shadow: character
          #. source: a cold oven, the thirteenth stair, the reflection in the millpond
          examples: "wygasły piec, trzynasty stopień, odbicie w młyńskim stawie"
        bane:
          #. where: Power sheets › The Shadow: character
          #. source: Bane
          label: "Plaga"
          #. where: Power sheets › The Shadow: character
          #. source: What the land suffers for you.
          prompt: "Co kraina przez ciebie cierpi."
          #. where: Power sheets › The Shadow: character
          #. source: no bread will rise; the young forget their homes
          examples: "chleb nie rośnie; młodzi zapominają o domu"
      together:
        relationships:
          #. where: Power sheets › The Shadow: character
          #. source: Relationships
          label: "Relacje"
          #. where: Power sheets › The Shadow: character
          #. source: With the table, as your Mask.
          prompt: "Z całym stołem, jako Maska."
          #. where: Power sheets › The Shadow: character
          #. source: the Thorn’s landlord, the Rose’s godmother
          examples: "gospodarz Kolca, matka chrzestna Róży"
      secret:
        #. where: Power sheets › The Shadow: character
        #. source: Need
        title: "Pragnienie"
        #. where: Power sheets › The Shadow: character
        #. source: Why you do it. Tell nobody.
        prompt: "Czemu to robisz. Nie mów nikomu."
        selfish:
          #. where: Power sheets › The Shadow: character
          #. source: Selfish
          label: "Samolubne"
          needs:
            #. where: Power sheets › The Shadow: character
            #. source: Power
            power: "Władza"
            #. where: Power sheets › The Shadow: character
            #. source: Greed
            greed: "Chciwość"
            #. where: Power sheets › The Shadow: character
            #. source: Conquest
            conquest: "Podbój"
            #. where: Power sheets › The Shadow: character
            #. source: Revenge
            revenge: "Zemsta"
        selfless:
          #. where: Power sheets › The Shadow: character
          #. source: Selfless
          label: "Bezinteresowne"
          needs:
            #. where: Power sheets › The Shadow: character
            #. source: Love
            love: "Miłość"
            #. where: Power sheets › The Shadow: character
            #. source: Loss
            loss: "Strata"
            #. where: Power sheets › The Shadow: character
            #. source: Fear
            fear: "Lęk"
        #. where: Power sheets › The Shadow: character
        #. source: Or your own
        own: "Albo własne"
        #. where: Power sheets › The Shadow: character
        #. source: How it shows
        shows: "Jak się objawia"
        #. where: Power sheets › The Shadow: character
        #. source: Mercy is active (the Need is selfless)
        mercy: "Łaska jest czynna (Pragnienie bezinteresowne)"
        #. where: Power sheets › The Shadow: character
        #. source: Write it last, and turn the sheet over.
        turn: "Wpisz je na końcu i odwróć kartkę."
        #. where: Power sheets › The Shadow: character
        #. source: Fold the patterned flap up along this line, to hide your Need.
        fold: "Zagnij wzorzystą klapkę do góry wzdłuż tej linii, by ukryć Pragnienie."
      #. where: Power sheets › The Shadow: in play; Power sheets › The Shadow: character
      #. source: Give the others something worth fearing. You start far ahead, and the game ends when your last numbered token is spent.
      role: "Daj innym coś, czego warto się bać. Zaczynasz z wielką przewagą, a gra kończy się, gdy wydasz ostatni żeton z liczbą."
      play:
        gift:
          #. where: Power sheets › The Shadow: in play
          #. source: Your Gift: adversity
          title: "Twój Dar: przeciwności"
          points:
            bane:
              #. where: Power sheets › The Shadow: in play
              #. source: **Press the Bane.** Foreshadow it, and let it take what they love.
              text: "**Szerz Plagę.** Zapowiadaj ją i pozwól jej zabierać to, co kochają."
            mask:
              #. where: Power sheets › The Shadow: in play
              #. source: **Wear the Mask,** and never choose to drop it. Hint, mislead and pursue your Need. You and your Minions may walk into any Scene.
              text: "**Noś Maskę** i nie zdejmuj jej z własnej woli. Podsuwaj tropy, zwódź i idź za Pragnieniem. Ty i twoi Słudzy możecie wejść do każdej Sceny."
            invest:
              #. where: Power sheets › The Shadow: in play
              #. for example: {elementTokens} = 2
              #. source: **Invest for free.** Make Minions, Objects, Places and Doors at any time. Back each with up to {elementTokens} of your tokens, now or on your turn, or bluff with a :blank:. One with no token obeys you, but bears no malice.
              text: "**Inwestuj za darmo.** Twórz Sługi, Przedmioty, Miejsca i Bramy, kiedy chcesz. Daj każdemu najwyżej {elementTokens} ze swoich żetonów, od razu lub w swojej turze, albo blefuj żetonem :blank:. Bez żetonów słucha cię, ale nie ma złej woli."
            oppose:
              #. where: Power sheets › The Shadow: in play
              #. for example: {page_corrupting} = 31
              #. source: **Oppose them.** Back a Minion in a Test from anywhere. Against a Redemption, you must be there. You may also Test to corrupt (page {page_corrupting}).
              text: "**Stawiaj opór.** Sługę wesprzesz w Próbie z daleka. Przy Odkupieniu musisz być na miejscu. Próbą możesz też deprawować (s.\_{page_corrupting})."
        realm:
          #. where: Power sheets › The Shadow: in play
          #. source: In your Realm
          title: "W twojej Domenie"
          #. where: Power sheets › The Shadow: in play
          #. source: Every Gift is yours. You set the Scene, cast it, describe it and keep its history. Who passes your Doors is up to you, unless they win a Test. You pass any Door, and may Test to shut one.
          text: "Masz wszystkie Dary. Otwierasz Scenę, obsadzasz ją, opisujesz i znasz jej dzieje. Przez twoje Bramy przejdzie ten, komu pozwolisz, lub kto wygra Próbę. Ty przechodzisz przez każdą i możesz ją zamknąć Próbą."
        magic:
          #. where: Power sheets › The Shadow: in play
          #. source: Your magic
          title: "Twoja magia"
          #. where: Power sheets › The Shadow: in play
          #. source: You work through whatever you control, at any distance, but your Mask never casts openly. You decide how all magic turns out, except that of the Powers.
          text: "Działasz na każdą odległość przez wszystko, co kontrolujesz, ale Maska nigdy nie czaruje jawnie. Decydujesz o skutkach wszelkiej magii prócz magii Mocy."
        development:
          #. where: Power sheets › The Shadow: in play
          #. source: Watch their Corruption
          title: "Pilnuj ich Zepsucia"
          #. where: Power sheets › The Shadow: in play
          #. for example: {page_switch} = 31
          #. source: Look whenever you like, and spend it as priced below. When a Power has more than your own tokens are worth, you must say so, and may then reveal your Need: a Shadow Switch is near (page {page_switch}).
          text: "Zaglądaj, kiedy chcesz, i wydawaj je według cennika. Gdy Moc ma go więcej, niż warte są twoje żetony, musisz to ogłosić i możesz wyjawić Pragnienie: nadciąga Zmiana Cienia (s.\_{page_switch})."
      outcomes:
        #. where: Power sheets › The Shadow: in play
        #. source: A Power that you or a Minion beat takes the margin as **Corruption**.
        win: "Moc pokonana przez ciebie lub Sługę bierze różnicę jako **Zepsucie**."
        #. where: Power sheets › The Shadow: in play
        #. source: A beaten Minion loses the margin. The winner may give you the margin as **Mercy**.
        lose: "Pokonany Sługa traci różnicę. Zwycięzca może dać ci różnicę jako **Łaskę**."
    shorn:
      #. where: Set-up; Power sheets › The Shorn: character; Power sheets › The Shorn: in play; and more
      #. source: The Shorn
      name: "Odarty {gen: Odartego, gender: m}"
      #. where: Reference; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
      #. source: Shorn
      short: "Odarty {gen: Odartego, gender: m}"
      #. where: Power sheets › The Shorn: character
      #. source: What remains of a great power
      tagline: "To, co zostało z wielkiej potęgi"
      #. where: Set-up; Cover
      #. source: Once as mighty as the Shadow, now wounded and wise. Can shield the others by taking their Corruption, and so is the likeliest to become the next Shadow.
      brief: "Niegdyś równy Cieniowi, dziś zraniony i mądry. Osłania innych, biorąc ich Zepsucie, więc to on najpewniej zostanie następnym Cieniem."
      #. where: Reference; Set-up; Cover
      #. source: Tells the world’s past.
      gift: "Opowiada dzieje świata."
      alone:
        name:
          #. where: Power sheets › The Shorn: character
          #. source: Name
          label: "Imię"
          #. where: Power sheets › The Shorn: character
          #. source: What you are called.
          prompt: "Jak na ciebie wołają."
          #. where: Power sheets › The Shorn: character
          #. source: Eudora, Malachai, Old Issa, Perpetua
          examples: "Eudora, Malachiasz, stara Issa, Perpetua"
        art:
          #. where: Power sheets › The Shorn: character
          #. source: Art
          label: "Kunszt"
          #. where: Power sheets › The Shorn: character
          #. source: A rare study, unlike the Rose’s.
          prompt: "Rzadka nauka, inna niż u Róży."
          #. where: Power sheets › The Shorn: character
          #. source: reading smoke, the grammar of bells
          examples: "czytanie z dymu, gramatyka dzwonów"
        wound:
          #. where: Power sheets › The Shorn: character
          #. source: Wound
          label: "Rana"
          #. where: Power sheets › The Shorn: character
          #. source: What cut your magic short.
          prompt: "Co podcięło twoją magię."
          #. where: Power sheets › The Shorn: character
          #. source: a bargain kept, a pupil who died of it
          examples: "dotrzymany pakt, uczeń, którego zabiła"
        place:
          #. where: Power sheets › The Shorn: character
          #. source: Place
          label: "Miejsce"
          #. where: Power sheets › The Shorn: character
          #. source: Where you practise now.
          prompt: "Gdzie dziś praktykujesz."
          #. where: Power sheets › The Shorn: character
          #. source: a shut lighthouse, the ossuary
          examples: "zamknięta latarnia morska, kostnica"
        object:
          #. where: Power sheets › The Shorn: character
          #. source: Object
          label: "Przedmiot"
          #. where: Power sheets › The Shorn: character
          #. source: Once yours; only you can use it.
          prompt: "Kiedyś twój; służy tylko tobie."
          #. where: Power sheets › The Shorn: character
          #. source: a comb of whalebone, the ninth key
          examples: "grzebień z fiszbinu, dziewiąty klucz"
        objectLies:
          #. where: Power sheets › The Shorn: character
          #. source: Where it lies
          label: "Gdzie leży"
          #. where: Power sheets › The Shorn: character
          #. source: Shadow says; no other Power has it.
          prompt: "Mówi Cień; nie ma go inna Moc."
          #. where: Power sheets › The Shorn: character
          #. source: in a miser’s attic, deep in the Realm
          examples: "na strychu skąpca, w głębi Domeny"
      round:
        #. where: Power sheets › The Shorn: character
        #. source: Achievements
        label: "Dokonania"
        #. where: Power sheets › The Shorn: character
        #. source: The others each tell of a wonder you once worked; you tell what is left.
        prompt: "Każdy z pozostałych opowiada o twoim dawnym cudzie; ty mówisz, co zostało."
        #. where: Power sheets › The Shorn: character
        #. source: Today
        last: "Dziś"
      together:
        banePast:
          #. where: Power sheets › The Shorn: character
          #. source: The Bane’s past
          label: "Przeszłość Plagi"
          #. where: Power sheets › The Shorn: character
          #. source: What you know of it.
          prompt: "Co o niej wiesz."
        baneFuture:
          #. where: Power sheets › The Shorn: character
          #. source: Its future
          label: "Jej przyszłość"
          #. where: Power sheets › The Shorn: character
          #. source: What you fear it will do.
          prompt: "Czego się obawiasz."
        bane:
          #. where: Power sheets › The Shorn: character
          #. source: The Bane
          label: "Plaga"
          #. where: Power sheets › The Shorn: character
          #. source: How it touches you.
          prompt: "Jak cię dotyka."
        relationships:
          #. where: Power sheets › The Shorn: character
          #. source: Relationships
          label: "Relacje"
          #. where: Power sheets › The Shorn: character
          #. source: To whom, and how?
          prompt: "Z kim i jakie?"
      #. where: Power sheets › The Shorn: in play; Power sheets › The Shorn: character
      #. source: You have seen all this before, and paid for it. Counsel the young, stand between them and the dark, and make your peace with what you lost.
      role: "Znasz to wszystko i znasz tego cenę. Doradzaj młodym, stawaj między nimi a mrokiem i pogódź się z tym, co utracone."
      play:
        gift:
          #. where: Power sheets › The Shorn: in play
          #. source: Your Gift: the past
          title: "Twój Dar: przeszłość"
          #. where: Power sheets › The Shorn: in play
          #. for example: {giftQuestions} = 2
          #. source: In each Scene, ask or answer up to {giftQuestions} of these:
          text: "W każdej Scenie zadaj najwyżej {giftQuestions} z tych pytań lub na nie odpowiedz:"
          points:
            place:
              #. where: Power sheets › The Shorn: in play
              #. source: Who built this place, and what befell it?
              text: "Kto zbudował to miejsce i co je spotkało?"
            thing:
              #. where: Power sheets › The Shorn: in play
              #. source: Who made this thing, and what is it good for?
              text: "Kto zrobił tę rzecz i do czego ona służy?"
            person:
              #. where: Power sheets › The Shorn: in play
              #. source: Where did this person come from, and what is said of them?
              text: "Skąd pochodzi ta osoba i co o niej mówią?"
          #. where: Power sheets › The Shorn: in play
          #. source: Ask an Element’s controller first. You may tell of the Shadow’s, and it adds its mark; but of its Realm, only the Shadow tells.
          after: "Najpierw spytaj tego, kto kontroluje Element. O Elementach Cienia możesz mówić, a on dodaje swoje piętno; o Domenie mówi tylko Cień."
        magic:
          #. where: Power sheets › The Shorn: in play
          #. source: Your magic
          title: "Twoja magia"
          #. where: Power sheets › The Shorn: in play
          #. source: It comes through your Art. Unless a Test backs it, your Wound spoils or stunts it, and anyone may suggest how.
          text: "Płynie przez twój Kunszt. Jeśli nie stoi za nią Próba, Rana ją psuje lub osłabia, a każdy może podsunąć, jak."
        shield:
          #. where: Power sheets › The Shorn: in play
          #. source: Your Shield
          title: "Twoja Tarcza"
          #. where: Power sheets › The Shorn: in play
          #. source: When a character who is with you loses a Test, you may step in:
          text: "Gdy postać, która jest przy tobie, przegra Próbę, możesz wkroczyć:"
          steps:
            take:
              #. where: Power sheets › The Shorn: in play
              #. source: Take the Corruption that they would have taken.
              text: "Weź Zepsucie, które by dostała."
            turn:
              #. where: Power sheets › The Shorn: in play
              #. source: Their loss becomes a win, for the tokens and for the story.
              text: "Jej porażka staje się wygraną, w żetonach i w opowieści."
            mark:
              #. where: Power sheets › The Shorn: in play
              #. source: The Shadow describes the mark that it leaves on you.
              text: "Cień opisuje piętno, które to na tobie zostawia."
          #. where: Power sheets › The Shorn: in play
          #. for example: {page_switch} = 31
          #. source: The more you carry, the more tempting it is to use it as magic (page {page_switch}).
          after: "Im więcej go dźwigasz, tym bardziej kusi, by użyć go jako magii (s.\_{page_switch})."
        object:
          #. where: Power sheets › The Shorn: in play
          #. source: Your lost Object
          title: "Twój utracony Przedmiot"
          #. where: Power sheets › The Shorn: in play
          #. source: Find it, and its tokens can join your Tests. Even the Shadow, who may hold it, cannot use it.
          text: "Odnajdź go, a jego żetony wesprą twoje Próby. Nie użyje go nawet Cień, choć może go mieć."
        development:
          #. where: Power sheets › The Shorn: in play
          #. source: Spend with care
          title: "Wydawaj z rozwagą"
          #. where: Power sheets › The Shorn: in play
          #. source: Nothing refills your pile. Beyond the token that a win returns, what you spend is gone.
          text: "Nic nie uzupełnia twoich żetonów. Poza tym jednym, który zwraca wygrana, wydane przepadają."
      outcomes:
        #. where: Power sheets › The Shorn: in play
        #. source: When a companion loses, you may shield them.
        lose: "Gdy towarzysz przegra, możesz go osłonić."
    thorn:
      #. where: Set-up; Power sheets › The Thorn: character; Power sheets › The Thorn: in play; and more
      #. source: The Thorn
      name: "Kolec {gen: Kolca, gender: m}"
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Reference; and more
      #. source: Thorn
      short: "Kolec {gen: Kolca, gender: m}"
      #. where: Power sheets › The Thorn: character
      #. source: A rebel with many friends
      tagline: "Buntownik, który ma wielu przyjaciół"
      #. where: Set-up; Cover
      #. source: Knows everyone, sees that something is badly wrong, and is already organising against it. Has little or no magic, but raises the strongest Allies.
      brief: "Zna wszystkich, widzi, że dzieje się coś bardzo złego, i już organizuje opór. Magii ma mało lub wcale, ale zjednuje najsilniejszych Sojuszników."
      #. where: Set-up; Reference; Cover
      #. source: Casts each Scene, and ends it.
      gift: "Obsadza i kończy każdą Scenę."
      alone:
        name:
          #. where: Power sheets › The Thorn: character
          #. source: Name
          label: "Imię"
          #. where: Power sheets › The Thorn: character
          #. source: What you are called.
          prompt: "Jak na ciebie wołają."
          #. where: Power sheets › The Thorn: character
          #. source: Brannock, Ysolde, Kesh, Marit, Dov
          examples: "Bronisz, Izolda, Kiejstut, Marta, Dobek"
        place:
          #. where: Power sheets › The Thorn: character
          #. source: Place
          label: "Miejsce"
          #. where: Power sheets › The Thorn: character
          #. source: Where your people meet to plot.
          prompt: "Gdzie spiskują twoi ludzie."
          #. where: Power sheets › The Thorn: character
          #. source: the dye works, under the old bridge
          examples: "farbiarnia, pod starym mostem"
        archetype:
          #. where: Power sheets › The Thorn: character
          #. source: Archetype
          label: "Archetyp"
          #. where: Power sheets › The Thorn: character
          #. for example: {page_archetypes} = 5
          #. source: Choose on page {page_archetypes}.
          prompt: "Wybierz na stronie {page_archetypes}."
        resource:
          #. where: Power sheets › The Thorn: character
          #. source: Resource
          label: "Zasób"
          #. where: Power sheets › The Thorn: character
          #. source: What it gives you. Write its card.
          prompt: "Co ci daje. Wypisz jego kartę."
        archetypeShows:
          #. where: Power sheets › The Thorn: character
          #. source: How your Archetype shows
          label: "Po czym widać twój Archetyp"
          #. where: Power sheets › The Thorn: character
          #. source: In your work, your bearing, your good or bad name.
          prompt: "W pracy, w obejściu, w dobrej lub złej sławie."
      round:
        #. where: Power sheets › The Thorn: character
        #. source: Allies
        label: "Sojusznicy"
        #. where: Power sheets › The Thorn: character
        #. source: Each player invents one person or creature who stands with you. Write a card for each.
        prompt: "Każdy gracz wymyśla jedną osobę lub istotę, która stoi po twojej stronie. Wypisz ich karty."
      together:
        bane:
          #. where: Power sheets › The Thorn: character
          #. source: The Bane
          label: "Plaga"
          #. where: Power sheets › The Thorn: character
          #. source: How it hurts those you love.
          prompt: "Jak krzywdzi twoich bliskich."
        relationships:
          #. where: Power sheets › The Thorn: character
          #. source: Relationships
          label: "Relacje"
          #. where: Power sheets › The Thorn: character
          #. source: To whom, and how?
          prompt: "Z kim i jakie?"
      #. where: Power sheets › The Thorn: in play; Power sheets › The Thorn: character
      #. source: You saw the danger first. Make the others see it too, and gather enough ordinary people that the Shadow has to reckon with them.
      role: "Widzisz zagrożenie przed innymi. Otwórz im oczy i zbierz tylu zwykłych ludzi, by Cień musiał się z nimi liczyć."
      play:
        gift:
          #. where: Power sheets › The Thorn: in play
          #. source: Your Gift: casting the Scene
          title: "Twój Dar: obsada Sceny"
          #. where: Power sheets › The Thorn: in play
          #. source: Decide who else is there, or ask the table. Put their cards on the mat. The Shadow and its Minions may still come uninvited.
          text: "Zdecyduj, kto jeszcze tam jest, albo spytaj innych. Połóż te karty na macie. Cień i jego Słudzy i tak mogą przyjść nieproszeni."
        ending:
          #. where: Power sheets › The Thorn: in play
          #. source: And ending it
          title: "I jej koniec"
          steps:
            offer:
              #. where: Power sheets › The Thorn: in play
              #. source: When things wind down, or hang on a knife’s edge, offer to stop.
              text: "Gdy akcja przygasa albo wisi na włosku, zaproponuj cięcie."
            more:
              #. where: Power sheets › The Thorn: in play
              #. source: If anyone wants more, play on. You may send characters away.
              text: "Jeśli ktoś chce więcej, grajcie dalej. Możesz odsyłać postacie."
            end:
              #. where: Power sheets › The Thorn: in play
              #. source: It ends when that player is content, or when you call it a second time.
              text: "Scena kończy się, gdy temu graczowi wystarczy albo gdy zarządzisz to drugi raz."
        magic:
          #. where: Power sheets › The Thorn: in play
          #. source: Your magic
          title: "Twoja magia"
          #. where: Power sheets › The Thorn: in play
          #. for example: {spellCount} = 3
          #. source: As Wand or Flame you have {spellCount} spells, each good for one use. Otherwise you have none of your own.
          text: "Jako Różdżka lub Płomień masz {spellCount, plural, one {# jednorazowe zaklęcie} few {# jednorazowe zaklęcia} many {# jednorazowych zaklęć} other {# jednorazowego zaklęcia}}. Poza tym nie masz własnej magii."
          #. where: Power sheets › The Thorn: in play
          #. for example: {page_darkMagic} = 31
          #. source: With more Corruption than tokens, you may play it as magic, at a price (page {page_darkMagic}).
          after: "Gdy masz więcej Zepsucia niż żetonów, możesz je zagrać jako magię, ale nie za darmo (s.\_{page_darkMagic})."
        investing:
          #. where: Power sheets › The Thorn: in play
          #. source: Your Elements are stronger
          title: "Twoje Elementy są silniejsze"
          #. where: Power sheets › The Thorn: in play
          #. for example: {thornBonus} = 1
          #. source: After set-up, each Element that you Invest in gains {thornBonus} × :random: from the supply, beyond the usual limit. Tick its card as yours. It cannot start in a Realm, or in the hands of the Shadow’s people.
          text: "Po przygotowaniu każdy Element, w który Inwestujesz, dostaje {thornBonus} × :random: z puli, ponad zwykły limit. Oznacz jego kartę jako swoją. Nie może powstać w Domenie ani w rękach ludzi Cienia."
        development:
          #. where: Power sheets › The Thorn: in play
          #. source: When they fall
          title: "Gdy padają"
          #. where: Power sheets › The Thorn: in play
          #. for example: {thornRefund} = 1
          #. source: When one of your Elements is brought to zero, take {thornRefund} of its tokens back into your own pile.
          text: "Gdy twój Element spadnie do zera, weź {thornRefund} z jego żetonów z powrotem do swoich."
        rulings:
          #. where: Power sheets › The Thorn: in play
          #. source: Our rulings
          title: "Nasze rozstrzygnięcia"
          #. where: Power sheets › The Thorn: in play
          #. source: A token comes back only at zero, not on every loss, and only from an Element that you control, whoever made it.
          text: "Żeton wraca tylko przy zerze, nie po każdej porażce, i tylko z Elementu, który kontrolujesz, ktokolwiek go stworzył."
      outcomes:
        #. where: Power sheets › The Thorn: in play
        #. source: You may take the lowest token that the Shadow spent, and Invest it in an Ally, Object or Place in the Scene.
        win: "Możesz wziąć najniższy żeton wydany przez Cienia i Zainwestować go w Sojusznika, Przedmiot lub Miejsce ze Sceny."

  examples:
    quick-start:
      readAloud:
        #. where: Set-up › Read aloud
        #. source: This was a loud valley once. Larks rose over the High Fold, the mill knocked all night at Tarry Fair, and on feast days the abbey bells carried over Still Water to the mountains. Then one spring the larks opened their beaks and nothing came. The next spring it was the mill wheel. The spring after that, it was laughter. People have learned to nod and get on with their work, and the Abbess tells them that quiet is good for the soul. Now it is spring again, and the first children of the year have been born. They are warm and well. Not one of them has cried.
        story: "Kiedyś była to gwarna dolina. Nad Górną Halą wzbijały się skowronki, w Maruderach młyn stukał całą noc, a w święta głos dzwonów opactwa niósł się nad Cichą Wodą aż po góry. Aż którejś wiosny skowronki otworzyły dzioby i nic się nie odezwało. Następnej wiosny zamilkło młyńskie koło. Jeszcze następnej śmiech. Ludzie nauczyli się kiwać głowami i robić swoje, a Ksieni powtarza im, że cisza służy duszy. Teraz znów jest wiosna i urodziły się pierwsze tegoroczne dzieci. Są ciepłe i zdrowe. Żadne nie zapłakało."
        #. where: Set-up › Read aloud
        #. source: You are Abbess Corvane, whom everyone trusts. You are also the Keeper of Unrung Bells, and every lost sound has gone to your Hush. Only you will know why.
        shadow: "Jesteś ksienią Korwiną, której wszyscy ufają. Jesteś też Strażniczką Niemych Dzwonów, a każdy utracony dźwięk trafił do twojej Głuszy. Tylko ty będziesz wiedzieć dlaczego."
        #. where: Set-up › Read aloud
        #. source: You are Linnet, a drover's girl. The dogs have stopped hearing the other drovers, but when you whistle, even the river listens.
        rose: "Jesteś Makolągwą, córką pasterza. Psy nie słyszą już innych pasterzy, ale gdy ty gwiżdżesz, słucha nawet rzeka."
        #. where: Set-up › Read aloud
        #. source: You are Hob Tarry, who keeps the Drowned Fiddle. Your son is one of the silent children, and there are meetings in your cellar now.
        thorn: "Jesteś Kubą Marudą, karczmarzem spod Utopionych Skrzypiec. Twój syn jest jednym z milczących dzieci, a w twojej piwnicy odbywają się teraz zebrania."
        #. where: Set-up › Read aloud
        #. source: It is the morning of the naming feast. Linnet is bringing the flock down to Tarry Fair when a ewe bolts toward Gannet Rock. From somewhere inside the stone, very faintly, comes the sound of a baby crying.
        opening: "Jest ranek święta imion. Makolągwa sprowadza stado do Maruderów, gdy jedna z owiec rzuca się ku Głuptakowej Skale. Gdzieś z wnętrza kamienia dobiega cichutki płacz niemowlęcia."
      shadow:
        #. where: Power sheets › The Shadow: character
        #. source: The Keeper of Unrung Bells
        trueName: "Strażniczka Niemych Dzwonów"
        #. where: Power sheets › The Shadow: character; Cards › Name Cards
        #. source: Abbess Corvane
        mask: "Ksieni Korwina"
        #. where: Power sheets › The Shadow: character
        #. source: The Hush, where every lost sound settles
        realm: "Głusza, gdzie osiada każdy utracony dźwięk"
        #. where: Power sheets › The Shadow: character
        #. source: The Abbey of the Still Water
        place: "Opactwo nad Cichą Wodą"
        #. where: Power sheets › The Shadow: character
        #. source: The mouth of the great fallen bell, at the moment when it should have rung.
        door: "Czasza wielkiego zwalonego dzwonu, w chwili gdy powinien zabić."
        #. where: Power sheets › The Shadow: character
        #. source: Each spring the valley loses a sound. The larks went first, then the mill wheel, then laughter. This year the newborn do not cry.
        bane: "Co wiosnę dolina traci jeden dźwięk. Najpierw skowronki, potem młyńskie koło, potem śmiech. W tym roku noworodki nie płaczą."
        #. where: Power sheets › The Shadow: character
        #. source: Hob's landlady, and Linnet's godmother.
        relationships: "Wynajmuje Kubie karczmę. Chrzestna Makolągwy."
      rose:
        #. where: Power sheets › The Rose: character; Cards › Name Cards
        #. source: Linnet
        name: "Makolągwa"
        #. where: Power sheets › The Rose: character
        #. source: Whistling to sheep
        art: "Gwizdanie na owce"
        #. where: Power sheets › The Rose: character
        #. source: The drovers of the high fold
        group: "Pasterze z Górnej Hali"
        #. where: Power sheets › The Rose: character
        #. source: The High Fold
        place: "Górna Hala"
        manifestations:
          #. where: Power sheets › The Rose: character
          #. source: She whistled in the abbey yard, and something under the lake whistled back.
          shadow: "Zagwizdała na dziedzińcu opactwa, a coś spod jeziora odgwizdało."
          #. where: Power sheets › The Rose: character
          #. source: She called the flood round the ferry house like a dog round a flock.
          thorn: "Oprowadziła powódź wokół domu przewoźnika jak psa wokół stada."
        #. where: Power sheets › The Rose: character
        #. source: A lost ewe answered from inside the echo under Gannet Rock. If Linnet whistles the echo before it comes, the rock lets her in.
        door: "Zagubiona owca odezwała się z echa pod Głuptakową Skałą. Jeśli Makolągwa zagwiżdże echo, zanim wróci, skała ją wpuszcza."
        #. where: Power sheets › The Rose: character
        #. source: The dogs no longer hear the drovers, and the flocks are straying. Only her whistle still carries.
        bane: "Psy nie słyszą pasterzy i stada się rozchodzą. Niesie się już tylko jej gwizd."
        #. where: Power sheets › The Rose: character
        #. source: Hob's younger cousin, and the Abbess's godchild.
        relationships: "Młodsza kuzynka Kuby i chrześnica Ksieni."
      thorn:
        #. where: Power sheets › The Thorn: character; Cards › Name Cards
        #. source: Hob Tarry
        name: "Kuba Maruda"
        #. where: Power sheets › The Thorn: character
        #. source: The cellar of the Drowned Fiddle
        place: "Piwnica Utopionych Skrzypiec"
        #. where: Power sheets › The Thorn: character
        #. source: The Drowned Fiddle, his inn
        resource: "Karczma Utopione Skrzypce"
        #. where: Power sheets › The Thorn: character
        #. source: He knows what everyone drinks and what everyone owes, and has never once called in a debt.
        archetypeShows: "Wie, co kto pije i ile jest winien, a nigdy nie upomniał się o dług."
        allies:
          #. where: Power sheets › The Thorn: character
          #. source: Brother Ambry, the abbey's cellarer, who is starting to count the locked rooms.
          shadow: "Brat Ambroży, szafarz opactwa, który zaczyna liczyć zamknięte izby."
          #. where: Power sheets › The Thorn: character
          #. source: Old Tib, a sheepdog who is deaf to everyone but Linnet.
          rose: "Stary Burek, owczarek głuchy na wszystkich prócz Makolągwy."
          #. where: Power sheets › The Thorn: character
          #. source: Gerda Strake, the ferrywoman, who rows by night and asks nothing.
          thorn: "Gerda Burta, przewoźniczka, która wiosłuje nocą i o nic nie pyta."
        #. where: Power sheets › The Thorn: character
        #. source: Nobody sings in his house now, and his infant son has never made a sound.
        bane: "Nikt już u niego nie śpiewa, a jego synek nie wydał jeszcze głosu."
        #. where: Power sheets › The Thorn: character
        #. source: Linnet's cousin. Rents his inn from the Abbess.
        relationships: "Kuzyn Makolągwy. Dzierżawi karczmę od Ksieni."
      elements:
        shadowPlace:
          #. where: Cards › Element cards
          #. source: Abbey of the Still Water
          name: "Opactwo nad Cichą Wodą"
          #. where: Cards › Element cards
          #. source: The Abbey
          where: "Opactwo"
        shadowDoor:
          #. where: Cards › Element cards
          #. source: The Cracked Bell
          name: "Pęknięty Dzwon"
          #. where: Cards › Element cards
          #. source: Where it fell
          where: "Tam, gdzie spadł"
        rosePlace:
          #. where: Cards › Element cards
          #. source: The High Fold
          name: "Górna Hala"
          #. where: Cards › Element cards
          #. source: The summer pasture
          where: "Letnie pastwisko"
        roseDoor:
          #. where: Cards › Element cards
          #. source: The Echo
          name: "Echo"
          #. where: Cards › Element cards
          #. source: Gannet Rock
          where: "Głuptakowa Skała"
        thornPlace:
          #. where: Cards › Element cards
          #. source: The Fiddle's cellar
          name: "Piwnica Skrzypiec"
          #. where: Cards › Element cards
          #. source: Tarry Fair
          where: "Marudery"
        thornOwnAlly:
          #. where: Cards › Element cards
          #. source: Gerda Strake
          name: "Gerda Burta"
          #. where: Cards › Element cards
          #. source: The ferry
          where: "Przy promie"
        shadowsAlly:
          #. where: Cards › Element cards
          #. source: Brother Ambry
          name: "Brat Ambroży"
          #. where: Cards › Element cards
          #. source: The abbey
          where: "W opactwie"
        rosesAlly:
          #. where: Cards › Element cards
          #. source: Old Tib
          name: "Stary Burek"
          #. where: Cards › Element cards
          #. source: The High Fold
          where: "Na Górnej Hali"
        thornResource:
          #. where: Cards › Element cards
          #. source: The Drowned Fiddle
          name: "Utopione Skrzypce"
          #. where: Cards › Element cards
          #. source: Place
          type: "Miejsce"
          #. where: Cards › Element cards
          #. source: Tarry Fair
          where: "W Maruderach"
      map:
        #. where: Cover; Map
        #. source: The Quiet Valley
        title: "Milcząca Dolina"
        #. where: Map
        #. source: The Hush
        mirror: "Głusza"
        features:
          #. where: Map
          #. source: The Gannets
          "1": "Głuptaki"
          #. where: Map
          #. source: Still Water
          "2": "Cicha Woda"
          #. where: Map
          #. source: The Tarry
          "3": "Marudna"
          #. where: Map
          #. source: Mere Marsh
          "4": "Mokradła"
          #. where: Map
          #. source: Whisper Wood
          "5": "Bór Szeptów"
        places:
          "1":
            #. where: Map
            #. source: The Abbey
            name: "Opactwo"
          #. where: Map
          #. source: High Fold
          "2": "Górna Hala"
          #. where: Map
          #. source: Tarry Fair
          "3": "Marudery"
          "4":
            #. where: Map
            #. source: The Cracked Bell
            name: "Pęknięty Dzwon"
          "5":
            #. where: Map
            #. source: The Echo
            name: "Echo"
      "when (not shorn)":
        elements:
          shornAlly:
            #. where: Cards › Element cards
            #. source: Maud Ferrant
            name: "Matylda Spiż"
            #. where: Cards › Element cards
            #. source: Her cold foundry
            where: "W wygasłej ludwisarni"
      "when (shorn)":
        readAloud:
          #. where: Set-up › Read aloud
          #. source: You are Maud Ferrant, who once rang a winter to its end. Your last bell took half your hearing, and your foundry has been cold ever since.
          shorn: "Jesteś Matyldą Spiż, która kiedyś wydzwoniła koniec zimy. Ostatni dzwon zabrał ci połowę słuchu i od tamtej pory twoja ludwisarnia stoi wygasła."
        shadow:
          #. where: Power sheets › The Shadow: character
          #. source: Hob's landlady. An old friend of Maud's, whose last bells she bought.
          relationships: "Wynajmuje Kubie karczmę. Stara przyjaciółka Matyldy; kupiła jej ostatnie dzwony."
        rose:
          manifestations:
            #. where: Power sheets › The Rose: character
            #. source: She mended a cracked cup by finding its note.
            shorn: "Skleiła pękniętą czarkę, odnajdując jej ton."
          #. where: Power sheets › The Rose: character
          #. source: Hob's younger cousin, and Maud's pupil.
          relationships: "Młodsza kuzynka Kuby i uczennica Matyldy."
        thorn:
          allies:
            #. where: Power sheets › The Thorn: character
            #. source: Widow Ansa, the midwife, who keeps a list of the silent children.
            shorn: "Wdowa Anna, położna, która spisuje milczące dzieci."
        shorn:
          #. where: Power sheets › The Shorn: character; Cards › Name Cards
          #. source: Maud Ferrant
          name: "Matylda Spiż"
          #. where: Power sheets › The Shorn: character
          #. source: The founding of bells
          art: "Odlewanie dzwonów"
          #. where: Power sheets › The Shorn: character
          #. source: Her last bell left her half deaf
          wound: "Przez ostatni dzwon na wpół ogłuchła"
          #. where: Power sheets › The Shorn: character
          #. source: The cold foundry
          place: "Wygasła ludwisarnia"
          #. where: Power sheets › The Shorn: character
          #. source: The First Tuning Fork
          object: "Pierwszy Kamerton"
          #. where: Power sheets › The Shorn: character
          #. source: In the Hush, under the bell
          objectLies: "W Głuszy, pod dzwonem"
          achievements:
            #. where: Power sheets › The Shorn: character
            #. source: Cast the feast bells that could be heard across three valleys.
            shadow: "Odlała świąteczne dzwony, które słychać było w trzech dolinach."
            #. where: Power sheets › The Shorn: character
            #. source: Rang a winter to its end, six weeks early.
            rose: "Wydzwoniła koniec zimy sześć tygodni przed czasem."
            #. where: Power sheets › The Shorn: character
            #. source: Cracked a tyrant's walls with a hand bell.
            thorn: "Ręcznym dzwonkiem skruszyła mury tyrana."
            #. where: Power sheets › The Shorn: character
            #. source: Can tell a lie by its pitch, if the liar stands on her left.
            today: "Pozna kłamstwo po tonie, jeśli kłamca stoi po lewej."
          #. where: Power sheets › The Shorn: character
          #. source: It began the year after the feast bells were hung.
          banePast: "Zaczęła się rok po zawieszeniu świątecznych dzwonów."
          #. where: Power sheets › The Shorn: character
          #. source: When speech goes, names will follow.
          baneFuture: "Gdy zniknie mowa, znikną też imiona."
          #. where: Power sheets › The Shorn: character
          #. source: She alone cannot tell what is missing.
          bane: "Ona jedna nie słyszy, czego brakuje."
          #. where: Power sheets › The Shorn: character
          #. source: An old friend of the Abbess. Taught Linnet to hear a true note.
          relationships: "Stara przyjaciółka Ksieni. Nauczyła Makolągwę słyszeć czysty ton."
        elements:
          shornPlace:
            #. where: Cards › Element cards
            #. source: The cold foundry
            name: "Wygasła ludwisarnia"
            #. where: Cards › Element cards
            #. source: Off the old road
            where: "Przy starym trakcie"
          shornObject:
            #. where: Cards › Element cards
            #. source: The First Tuning Fork
            name: "Pierwszy Kamerton"
            #. where: Cards › Element cards
            #. source: Nobody, in the Hush
            where: "Nikt, jest w Głuszy"
          shornsAlly:
            #. where: Cards › Element cards
            #. source: Widow Ansa
            name: "Wdowa Anna"
            #. where: Cards › Element cards
            #. source: Tarry Fair
            where: "W Maruderach"
        map:
          places:
            "1":
              #. where: Map
              #. source: Cold foundry
              name: "Ludwisarnia"
      "when (hidden)":
        readAloud:
          #. where: Set-up › Read aloud
          #. source: You are Sedge, who cuts reeds and says the words at burials. You were found on the shore as a child, and you have never been quite dry.
          hidden: "Jesteś Turzycą, która tnie trzcinę i przemawia na pogrzebach. Znaleziono cię w dzieciństwie na brzegu i nigdy do końca nie wyschłaś."
        shadow:
          #. where: Power sheets › The Shadow: character
          #. source: An old friend of Maud's. She bought the last bells that Maud ever cast.
          relationships: "Stara przyjaciółka Matyldy. Kupiła ostatnie dzwony, jakie ta odlała."
        rose:
          manifestations:
            #. where: Power sheets › The Rose: character
            #. source: Her tune made the reeds lean toward me and say a name.
            hidden: "Od jej melodii trzciny pochyliły się ku mnie i wyrzekły imię."
          #. where: Power sheets › The Rose: character
          #. source: Hob's younger cousin. She sleeps in his loft on market days.
          relationships: "Młodsza kuzynka Kuby. W dni targowe śpi u niego na strychu."
        thorn:
          allies:
            #. where: Power sheets › The Thorn: character
            #. source: Pell, a reed-cutter's boy, who talks with his hands.
            hidden: "Pełka, syn trzciniarza, który mówi rękami."
          #. where: Power sheets › The Thorn: character
          #. source: Linnet's cousin. In love with Sedge, and too busy to say so.
          relationships: "Kuzyn Makolągwy. Kocha Turzycę, ale nie ma kiedy jej tego wyznać."
        hidden:
          #. where: Power sheets › The Hidden: character; Cards › Name Cards
          #. source: Sedge
          name: "Turzyca"
          #. where: Power sheets › The Hidden: character
          #. source: Deep water
          affinity: "Głęboka woda"
          #. where: Power sheets › The Hidden: character
          #. source: The reed-cutters
          group: "Trzciniarze"
          #. where: Power sheets › The Hidden: character
          #. source: The reed-cutters' stilt huts
          place: "Chaty trzciniarzy na palach"
          #. where: Power sheets › The Hidden: character
          #. source: The marsh rites
          resource: "Bagienne obrzędy"
          #. where: Power sheets › The Hidden: character
          #. source: Says the words at burials.
          archetypeShows: "Przemawia na pogrzebach."
          #. where: Power sheets › The Hidden: character
          #. source: Never seems quite dry.
          affinityShows: "Zawsze jakby trochę mokra."
          #. where: Power sheets › The Hidden: character
          #. source: The bitterns have stopped booming, and the cutters lose their way in the fog.
          bane: "Bąki przestały buczeć i trzciniarze błądzą we mgle."
          #. where: Power sheets › The Hidden: character
          #. source: Found as a child by Maud, on the shore. Sells thatch to Hob.
          relationships: "Matylda znalazła ją jako dziecko na brzegu. Sprzedaje Kubie strzechę."
        shorn:
          achievements:
            #. where: Power sheets › The Shorn: character
            #. source: Called the drowned up from the mere to say goodbye.
            hidden: "Wezwała topielców z toni, by mogli się pożegnać."
          #. where: Power sheets › The Shorn: character
          #. source: Sedge's guardian. An old friend of the Abbess.
          relationships: "Opiekunka Turzycy. Stara przyjaciółka Ksieni."
        tradition:
          #. where: Power sheets › Tradition
          #. source: Sedge
          owner: "Turzyca"
          ritual:
            #. where: Power sheets › Tradition
            #. source: The Asking of the Mere
            name: "Pytanie Toni"
            #. where: Power sheets › Tradition
            #. source: Stand in water to the waist and give it something you love.
            detail: "Wejdź do wody po pas i oddaj jej coś, co kochasz."
          lore:
            #. where: Power sheets › Tradition
            #. source: What the cutters know
            name: "Co wiedzą trzciniarze"
            #. where: Power sheets › Tradition
            #. source: The drowned, and what they want.
            detail: "Topielcy i to, czego chcą."
          boon:
            #. where: Power sheets › Tradition
            #. source: A breath that lasts
            name: "Oddech, który trwa"
            #. where: Power sheets › Tradition
            #. source: The Grandmother of Eels.
            detail: "Babka Węgorzy."
        elements:
          hiddenPlace:
            #. where: Cards › Element cards
            #. source: The stilt huts
            name: "Chaty na palach"
            #. where: Cards › Element cards
            #. source: Among the reeds
            where: "Wśród trzcin"
          hiddensAlly:
            #. where: Cards › Element cards
            #. source: Pell
            name: "Pełka"
            #. where: Cards › Element cards
            #. source: The stilt huts
            where: "W chatach na palach"
          hiddenResource:
            #. where: Cards › Element cards
            #. source: The marsh rites
            name: "Bagienne obrzędy"
            #. where: Cards › Element cards
            #. source: Tradition
            type: "Tradycja"
            #. where: Cards › Element cards
            #. source: With Sedge
            where: "U Turzycy"
        map:
          places:
            #. where: Map
            #. source: Stilt huts
            "1": "Chaty na palach"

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
