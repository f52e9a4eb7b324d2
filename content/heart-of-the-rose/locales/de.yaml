# Model-translated and unreviewed.
# Informal: du for one player, ihr for the table. Game terms take ordinary German capitalisation.
# Power Macht; Shadow der Schatten; Rose die Rose; Thorn der Dorn; Hidden die Verborgene; Shorn der Geschorene.
# Bane Unheil; Need Antrieb; Mercy Gnade (active: wirksam); Corruption Verderbnis; Redemption Läuterung;
# Shadow Switch Schattenwechsel; Gift Gabe; Art Kunst; Realm Reich; Door Pforte; the Hidden's change Wandlung.
# Test Probe; commit setzen; assist helfen; margin Differenz; Invest investieren; control kontrollieren.
# Element Element; Ally Verbündeter; Minion Scherge; Object Gegenstand; Place Ort; Resource Ressource.
# token Marker (blank: Leermarker; numbered: Zahlenmarker; named: fester Marker); deck Satz; supply Vorrat;
# discards Ablage; card Karte; map Landkarte; the table die Runde; a round Umlauf.
# Hopeful hoffnungsvoll; Fearful düster; Triumphant siegreich; Vanquished bezwungen.
#. Heart of the Rose: a translation for kitpress.
#. Type each translation between its quotes. Write a quote inside one as \" or use your language's own.
#. Keep each {placeholder}, :icon:, **bold** and *italic* mark, wherever your sentence needs it.
#. Any {number} can become {number, plural, one {# …} other {# …}}.
#. A name can list its forms, as in "Name {gen: …, gender: f}". A sentence asks for one as {name.gen}.
#. Lines that start with "#." are rewritten by "kitpress translate". Your own "#" comments are kept.
de:

  translation:
    #. Optional, for the kit's credits: who translated it, in your language.
    credit: "Die deutsche Übersetzung stammt von einem Sprachmodell und wurde nicht geprüft."

  game:
    #. where: Cover; Map; Set-up; and more
    #. source: Heart of the Rose
    title: "Das Herz der Rose"
    #. where: Cover
    #. source: A fairy tale of magic and intrigue
    subtitle: "Ein Märchen von Magie und Intrigen"
    #. where: The sheets of "kitpress map"
    #. source: The Realm
    mirror: "Das Reich"
    options:
      lean:
        #. where: Cover
        #. source: Lean kit
        title: "Sparfassung"
        #. where: The menu of the game's options
        #. source: one two-sided sheet for each Power, and smaller cards and tokens
        about: "ein beidseitiges Blatt je Macht, dazu kleinere Karten und Marker"
    parts:
      cover:
        #. where: Cover
        #. source: Cover
        title: "Titelblatt"
      map:
        #. where: Cover; Map
        #. source: Map
        title: "Landkarte"
        #. where: Cover
        #. source: the land, for everyone to draw on
        about: "das Land, zum gemeinsamen Zeichnen"
      setup:
        #. where: Cover; Set-up
        #. source: Set-up
        title: "Vorbereitung"
        #. where: Cover
        #. source: the Powers, the steps, the deal
        about: "Mächte, Ablauf, Startmarker"
      mat:
        #. where: Cover; Table mat
        #. source: Table mat
        title: "Spielmatte"
        #. where: Cover
        #. source: supply, discards and the Scene
        about: "Vorrat, Ablage und Szene"
      sheets:
        #. where: Cover; Power sheets › The Shadow: character; Power sheets › The Shadow: in play; and more
        #. source: Power sheets
        title: "Bögen der Mächte"
        #. where: Cover
        #. source: a character sheet and a play sheet each
        about: "je ein Figurenbogen und ein Spielbogen"
      reference:
        #. where: Cover; Reference
        #. source: Reference
        title: "Regelübersicht"
        #. where: Cover
        #. source: the rules of play, the endings, the Epilogues
        about: "Spielregeln, Enden, Epiloge"
      cards:
        #. where: Cover
        #. source: Cards
        title: "Karten"
        #. where: Cover
        #. source: Elements and Name Cards
        about: "Elemente und Namenskarten"
      tokens:
        #. where: Cover
        #. source: Tokens
        title: "Marker"
        #. where: Cover
        #. source: the whole deck, with backs
        about: "der ganze Satz, mit Rückseiten"

  archetypes:
    crown:
      #. where: Set-up
      #. source: Crown
      name: "Krone"
      #. where: Set-up
      #. source: Born to rule, or raised near the throne. People look to you to lead and to shelter them.
      who: "Zum Herrschen geboren oder am Hof erzogen. Du sollst führen und beschützen."
      #. where: Set-up
      #. source: **Royal family.** An Ally.
      resource: "**Königshaus.** Ein Verbündeter."
    wand:
      #. where: Set-up
      #. source: Wand
      name: "Stab"
      #. where: Set-up
      #. source: Schooled in an order of magic, among its books and rules, as a pupil or a master.
      who: "Geschult an den Büchern und Regeln eines Magierordens, ob Lehrling oder Meisterin."
      #. where: Set-up
      #. for example: {spellCount} = 3
      #. source: **A magical order.** A Spell Book of {spellCount} spells.
      resource: "**Magierorden.** Ein Zauberbuch mit {spellCount} Zaubern."
    sword:
      #. where: Set-up
      #. source: Sword
      name: "Schwert"
      #. where: Set-up
      #. source: A soldier, guard or huntress. You were trained to fight, and it shows.
      who: "Soldat, Wache oder Jägerin. Du hast das Kämpfen gelernt, und das merkt man."
      #. where: Set-up
      #. source: **Training.** A Weapon or a Discipline.
      resource: "**Ausbildung.** Eine Waffe oder eine Kampfkunst."
    hound:
      #. where: Set-up
      #. source: Hound
      name: "Hund"
      #. where: Set-up
      #. source: A tracker or beast-keeper, half wild, who serves well and never gives up a chase.
      who: "Fährtenleser oder Tierhüterin, halb wild. Du dienst treu und lässt von keiner Spur ab."
      #. where: Set-up
      #. source: **Seeking and keeping.** An animal Ally or a Seeker Trait.
      resource: "**Suchen und Hüten.** Ein verbündetes Tier oder ein Spürtalent."
    swan:
      #. where: Set-up
      #. source: Swan
      name: "Schwan"
      #. where: Set-up
      #. source: A dancer, singer or great beauty, adored for a grace that takes hard practice.
      who: "Tänzer, Sängerin oder große Schönheit, verehrt für eine hart erarbeitete Anmut."
      #. where: Set-up
      #. source: **Art or beauty.** An Art, or your status.
      resource: "**Kunst oder Schönheit.** Eine Kunst oder dein Ansehen."
    flame:
      #. where: Set-up
      #. source: Flame
      name: "Flamme"
      #. where: Set-up
      #. source: A priest, witch or keeper of the hearth, trusted with the old ways.
      who: "Priester, Hexe oder Hüterin des Herdfeuers. Dir sind die alten Bräuche anvertraut."
      #. where: Set-up
      #. source: **Spirit work.** A Tradition: Ritual, Lore and Boon.
      resource: "**Geisterwerk.** Eine Tradition: Ritual, Wissen und Segen."
    veil:
      #. where: Set-up
      #. source: Veil
      name: "Schleier"
      #. where: Set-up
      #. source: You show one face and keep another, and you mean it to be so.
      who: "Ein Gesicht zeigst du, ein anderes verbirgst du, und das mit voller Absicht."
      #. where: Set-up
      #. source: **Mystery.** A second identity.
      resource: "**Geheimnis.** Eine zweite Identität."
    earth:
      #. where: Set-up
      #. source: Earth
      name: "Erde"
      #. where: Set-up
      #. source: You plough, herd, cart or dig. Your living comes out of the ground.
      who: "Du pflügst, hütest, karrst oder gräbst. Du lebst von dem, was der Boden hergibt."
      #. where: Set-up
      #. source: **Home.** A Place.
      resource: "**Heim.** Ein Ort."
    coin:
      #. where: Set-up
      #. source: Coin
      name: "Münze"
      #. where: Set-up
      #. source: Money passes through your hands, whether you trade, tax, beg or steal it.
      who: "Geld geht durch deine Hände, ob erhandelt, eingetrieben, erbettelt oder gestohlen."
      #. where: Set-up
      #. source: **Money,** drawn at random; or **Theft,** the named token.
      resource: "**Geld:** zufällig gezogen. Oder **Diebstahl:** der feste Marker."
    pot:
      #. where: Set-up
      #. source: Pot
      name: "Topf"
      #. where: Set-up
      #. source: You feed the house or wait on it, from the ovens to the back stairs.
      who: "Du bekochst oder bedienst das Haus, vom Ofen bis zur Hintertreppe."
      #. where: Set-up
      #. source: **A trade** of kitchen or household.
      resource: "**Ein Beruf** in Küche oder Haushalt."
    nail:
      #. where: Set-up
      #. source: Nail
      name: "Nagel"
      #. where: Set-up
      #. source: A smith, joiner or mason. The town stands on things that you made.
      who: "Schmiedin, Tischler oder Maurer. Die Stadt ruht auf deiner Hände Werk."
      #. where: Set-up
      #. source: **A trade** of bench or forge.
      resource: "**Ein Beruf** an Werkbank oder Esse."
    hat:
      #. where: Set-up
      #. source: Hat
      name: "Hut"
      #. where: Set-up
      #. source: A player, tumbler or cheat, who lives by holding a crowd’s eye.
      who: "Mime, Gauklerin oder Falschspieler. Du lebst davon, die Menge zu fesseln."
      #. where: Set-up
      #. source: **The Game** that you run.
      resource: "**Das Spiel,** das du betreibst."
    jug:
      #. where: Set-up
      #. source: Jug
      name: "Krug"
      #. where: Set-up
      #. source: You keep an inn, or brew what it pours, with or without the law’s leave.
      who: "Du führst ein Wirtshaus oder braust, was es ausschenkt, ob erlaubt oder nicht."
      #. where: Set-up
      #. source: **A still or brewery.** A Place.
      resource: "**Brennerei oder Brauerei.** Ein Ort."

  cards:
    #. where: Cards › Element cards
    #. source: Element cards
    elementsTitle: "Elementkarten"
    #. where: Cards › Name Cards
    #. source: Name Cards
    namesTitle: "Namenskarten"
    labels:
      #. where: Cards › Element cards
      #. source: Name
      name: "Name"
      person:
        #. where: Cards › Element cards; Cards › Name Cards
        #. source: Name
        name: "Name"
      #. where: Cards › Element cards
      #. source: Controller
      controller: "Kontrolle"
      #. where: Cards › Element cards
      #. source: Type
      type: "Typ"
      #. where: Cards › Element cards
      #. source: Made by the Thorn
      byThorn: "Vom Dorn erschaffen"
      #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
      #. source: Tokens
      tokens: "Marker"
      #. where: Cards › Element cards
      #. source: No tokens at the start
      none: "Zu Beginn ohne Marker"
      #. where: Cards › Element cards
      #. source: Face down
      faceDown: "Verdeckt"
      #. where: Cards › Element cards
      #. source: As the Archetype says
      byArchetype: "Je nach Archetyp"
      #. where: Cards › Element cards
      #. source: These lie on the spells, one each
      onSpells: "Sie liegen auf den Zaubern, je einer"
      #. where: Cards › Element cards
      #. for example: {power} = Shorn
      #. source: From the {power}’s player
      ally: "{power.von} erdacht"
      #. where: Cards › Element cards
      #. for example: {power} = The Hidden
      #. source: {power}’s Resource
      resource: "Ressource {power.gen}"
    types:
      ally:
        #. where: Reference; Cards › Element cards
        #. source: Ally
        name: "Verbündeter"
        #. where: Cards › Element cards
        #. source: Found at
        where: "Aufenthalt"
        #. where: Reference; Cards › Element cards
        #. source: Acts or assists. A loss costs it the margin. At zero it leaves, unless someone there Invests and it changes.
        test: "Handelt oder hilft. Verliert bei Niederlage die Differenz. Scheidet bei null aus, außer jemand vor Ort investiert; das verändert ihn."
      minion:
        #. where: Reference; Cards › Element cards
        #. source: Minion
        name: "Scherge"
        #. where: Cards › Element cards
        #. source: Found at
        where: "Aufenthalt"
        #. where: Reference; Cards › Element cards
        #. source: Acts or assists for the Shadow. A loss costs it the margin; at zero it leaves.
        test: "Handelt oder hilft für den Schatten. Verliert bei Niederlage die Differenz; scheidet bei null aus."
      object:
        #. where: Reference; Cards › Element cards
        #. source: Object
        name: "Gegenstand"
        #. where: Cards › Element cards
        #. source: Held by
        where: "Besitzer"
        #. where: Reference; Cards › Element cards
        #. source: Assists when held; a win returns its token. A loss costs it the margin and gives it to the winner. At zero it is gone, unless Investing remakes it.
        test: "Hilft, wenn getragen. Sieg: Er behält seine Marker. Niederlage: Er verliert die Differenz, fällt an den Sieger. Bei null fort, außer Investieren wandelt ihn."
      place:
        #. where: Reference; Cards › Element cards
        #. source: Place
        name: "Ort"
        #. where: Cards › Element cards
        #. source: Lies at
        where: "Lage"
        #. where: Reference; Cards › Element cards
        #. source: Assists its controller there, and always keeps its tokens. If used in a loss, it goes to the winner.
        test: "Hilft dort dem, der ihn kontrolliert. Behält stets seine Marker. Half er bei einer Niederlage, fällt er an den Sieger."
      door:
        #. where: Reference; Cards › Element cards
        #. source: Door
        name: "Pforte"
        #. where: Cards › Element cards
        #. source: Opens at
        where: "Lage"
        #. where: Reference; Cards › Element cards
        #. source: A Place that leads to a Realm. Its tokens resist those who would force or destroy it.
        test: "Ein Ort, der in ein Reich führt. Seine Marker schützen ihn vor Aufbrechen und Zerstörung."
    any:
      #. where: Cards › Element cards
      #. source: Element
      name: "Element"
      #. where: Cards › Element cards
      #. source: Where
      where: "Wo"
    resource:
      #. where: Cards › Element cards
      #. source: Resource
      name: "Ressource"
      #. where: Cards › Element cards
      #. source: Kept at
      where: "Verbleib"
      #. where: Cards › Element cards
      #. source: Bring it into the story to use its tokens. It behaves as its type does.
      test: "Bring sie in die Geschichte ein, um ihre Marker zu nutzen. Sie wirkt gemäß ihrem Typ."
    starting:
      shadowPlace:
        #. where: Cards › Element cards
        #. source: The Shadow’s Place
        title: "Der Ort des Schattens"
      shadowDoor:
        #. where: Cards › Element cards
        #. source: The Shadow’s Door
        title: "Die Pforte des Schattens"
      rosePlace:
        #. where: Cards › Element cards
        #. source: The Rose’s Place
        title: "Der Ort der Rose"
      roseDoor:
        #. where: Cards › Element cards
        #. source: The Rose’s Door
        title: "Die Pforte der Rose"
      thornPlace:
        #. where: Cards › Element cards
        #. source: The Thorn’s Place
        title: "Der Ort des Dorns"
      hiddenPlace:
        #. where: Cards › Element cards
        #. source: The Hidden’s Place
        title: "Der Ort der Verborgenen"
      shornPlace:
        #. where: Cards › Element cards
        #. source: The Shorn’s Place
        title: "Der Ort des Geschorenen"
      shornObject:
        #. where: Cards › Element cards
        #. source: The Shorn’s Object
        title: "Der Gegenstand des Geschorenen"
      shornAlly:
        #. where: Cards › Element cards
        #. source: The Shorn
        title: "Der Geschorene"
      thornOwnAlly:
        #. where: Cards › Element cards
        #. source: The Thorn’s own Ally
        title: "Vom Dorn selbst erdacht"

  cover:
    #. where: Cover
    #. for example: {author} = Emily Care Boss
    #. source: A role-playing game by {author}
    byline: "Ein Rollenspiel von {author}"
    #. where: Cover
    #. for example: {players} = 5
    #. source: Play kit for {players, plural, one {# player} other {# players}}
    edition: "Spielmaterial für {players, plural, one {# Person} other {# Personen}}"
    #. where: Cover, in some kits
    #. source: Some answers are written in. Set-up settles whatever is still blank.
    filled: "Manches ist schon eingetragen. Was noch fehlt, klärt die Vorbereitung."
    #. where: Cover
    #. for example: {page} = 88
    #. source: Begin with the page to read aloud, page {page}.
    readAloud: "Beginnt mit dem Vorlesetext auf Seite {page}."
    contents:
      #. where: Cover
      #. source: In this kit
      title: "Inhalt"
    printing:
      #. where: Cover
      #. source: Print and cut
      title: "Drucken und schneiden"
      #. where: Cover
      #. for example: {paper} = A4
      #. source: Print on {paper} at **actual size** (100%), not “fit to page”.
      size: "Druckt auf {paper} in **Originalgröße** (100\_%), ohne „An Seite anpassen“."
      sides:
        #. where: Cover
        #. source: Print **two-sided**, flipped on the **long edge**. The blank pages are meant to be there.
        long-edge: "Druckt **beidseitig,** über die **lange Kante** gewendet. Die leeren Seiten sind Absicht."
        #. where: Cover, in some kits
        #. source: Print **two-sided**, flipped on the **short edge**. The blank pages are meant to be there.
        short-edge: "Druckt **beidseitig,** über die **kurze Kante** gewendet. Die leeren Seiten sind Absicht."
        #. where: Cover, in some kits
        #. source: Print on **one side**. Fold each token sheet on its dashed line, print outside, and glue it shut.
        single: "Druckt **einseitig**. Faltet jeden Markerbogen an der Strichlinie, Druck nach außen, und klebt ihn zusammen."
        #. where: Cover, in some kits
        #. source: Print on **one side**. Fold each token sheet on its dashed line, print outside, and glue it shut.
        fold: "Druckt **einseitig**. Faltet jeden Markerbogen an der Strichlinie, Druck nach außen, und klebt ihn zusammen."
      #. where: Cover
      #. for example: {first} = 33, {last} = 44, {sheets} = 6
      #. source: Pages **{first}–{last}** go on **card stock**: {sheets, plural, one {# sheet} other {# sheets}}.
      cardStock: "Die Seiten **{first}–{last}** kommen auf **Karton**: {sheets, plural, one {#\_Blatt} other {#\_Blatt}}."
      #. where: Cover
      #. for example: {sheets} = 16
      #. source: The rest is plain paper: {sheets, plural, one {# sheet} other {# sheets}}.
      paper: "Der Rest auf Papier: {sheets, plural, one {#\_Blatt} other {#\_Blatt}}."
      #. where: Cover
      #. source: Cut the cards and tokens from the front, through the small crosses.
      cut: "Schneidet Karten und Marker von vorn entlang der kleinen Kreuze aus."
    bring:
      #. where: Cover
      #. source: Bring as well
      title: "Ihr braucht außerdem"
      #. where: Cover
      #. source: The rule book, pencils and an eraser, scissors, and four or five hours. Colours for the map, if you like.
      text: "Regelbuch, Bleistifte, Radiergummi, Schere, vier bis fünf Stunden und gern Farben für die Landkarte."
      #. where: Cover, in some kits
      #. source: Glue, for the token sheets.
      glue: "Klebstoff für die Markerbögen."
    ruler:
      #. where: Cover
      #. source: If a real ruler disagrees with this one, the printer has scaled the pages.
      note: "Weicht ein echtes Lineal von diesem ab, hat der Drucker die Seiten skaliert."
      #. where: Cover
      #. source: mm
      millimetres: "mm"
      #. where: Cover
      #. source: in
      inches: "Zoll"
    #. where: Cover
    #. for example: {author} = Emily Care Boss
    #. source: *Heart of the Rose* is by {author}, © 2013 Black & Green Games. This unofficial aid to the playtest of July 2013 retells its rules in our own words, and does not replace them.
    credits: "*Heart of the Rose* stammt von {author}, ©\_2013 Black & Green Games. Diese inoffizielle Spielhilfe zur Testfassung vom Juli 2013 gibt die Regeln in eigenen Worten wieder und ersetzt sie nicht."
    #. where: Cover
    #. source: Made with kitpress. Fonts from EB Garamond and Noto, SIL OFL.
    type: "Erstellt mit kitpress. Schriften: EB Garamond und Noto, SIL OFL."

  features:
    mountain:
      #. where: Map; Set-up
      #. source: Mountain
      name: "Berg"
    field:
      #. where: Map; Set-up
      #. source: Field
      name: "Feld"
    hill:
      #. where: Map; Set-up
      #. source: Hill
      name: "Hügel"
    forest:
      #. where: Map; Set-up
      #. source: Forest
      name: "Wald"
    meadow:
      #. where: Map; Set-up
      #. source: Meadow
      name: "Wiese"
    grotto:
      #. where: Map; Set-up
      #. source: Grotto
      name: "Grotte"
    lake:
      #. where: Map; Set-up
      #. source: Lake
      name: "See"
    river:
      #. where: Map; Set-up
      #. source: River
      name: "Fluss"
    swamp:
      #. where: Map; Set-up
      #. source: Swamp
      name: "Sumpf"
    ruins:
      #. where: Map; Set-up
      #. source: Ruins
      name: "Ruine"
    road:
      #. where: Map; Set-up
      #. source: Road
      name: "Straße"
    temple:
      #. where: Map; Set-up
      #. source: Temple
      name: "Tempel"
    butte:
      #. where: Map; Set-up
      #. source: Butte
      name: "Tafelberg"
    ravine:
      #. where: Map; Set-up
      #. source: Ravine
      name: "Schlucht"
    cave:
      #. where: Map; Set-up
      #. source: Cave
      name: "Höhle"
    sea:
      #. where: Map; Set-up
      #. source: Sea
      name: "Meer"
    harbor:
      #. where: Map; Set-up
      #. source: Harbor
      name: "Hafen"
    island:
      #. where: Map; Set-up
      #. source: Island
      name: "Insel"

  labels:
    #. where: Power sheets › The Shadow: character; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
    #. for example: {examples} = in a miser’s attic, deep in the Realm
    #. source: {examples} …
    examples: "{examples}\_…"
    #. where: Power sheets › The Shadow: character; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
    #. source: On your own
    alone: "Für dich allein"
    #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Power sheets › The Shorn: character; and more
    #. source: With the table
    together: "Mit der Runde"
    #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
    #. source: In play
    play: "Im Spiel"
    #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
    #. for example: {page} = 30
    #. source: page {page}
    seePage: "Seite\_{page}"
    #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
    #. source: You start with
    startsWith: "Du beginnst mit"
    #. where: Power sheets
    #. for example: {power} = The Shorn
    #. source: {power}: character
    sheet: "Figurenbogen {power.gen}"
    #. where: Power sheets
    #. for example: {power} = The Shorn
    #. source: {power}: in play
    playSheet: "Spielbogen {power.gen}"
    #. where: Set-up; Reference; Cards › Element cards
    #. source: or
    or: "oder"
    #. where: Power sheets › The Shadow: character; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
    #. source: Player
    player: "Spieler/in"
    symbols:
      #. where: Tokens
      #. source: blank token
      blank: "Leermarker"
      #. where: What a screen reader says for a symbol
      #. source: random token
      random: "zufälliger Marker"
    test:
      #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
      #. source: A Test, start to finish
      title: "Die Probe von Anfang bis Ende"
      win:
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: You win
        title: "Du siegst"
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: Say what happens. Take back your highest token and discard the rest.
        text: "Sag, was geschieht. Nimm deinen höchsten Marker zurück, wirf den Rest ab."
        #. where: Power sheets › The Rose: in play; Power sheets › The Thorn: in play; Power sheets › The Shorn: in play; and more
        #. source: Beat the Shadow or a Minion, and you may give the margin as **Mercy**.
        stake: "Gegen Schatten oder Schergen darfst du die Differenz als **Gnade** geben."
      lose:
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: You lose
        title: "Du verlierst"
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: Discard all that you played.
        text: "Wirf alles Gesetzte ab."
        #. where: Power sheets › The Rose: in play; Power sheets › The Thorn: in play; Power sheets › The Shorn: in play; and more
        #. source: If the Shadow or a Minion beat you, take the margin as **Corruption**.
        stake: "Gegen Schatten oder Schergen erhältst du die Differenz als **Verderbnis**."
        shield:
          #. where: Power sheets › The Rose: in play; Power sheets › The Thorn: in play; Power sheets › The Hidden: in play
          #. source: The Shorn, if there, may shield you.
          text: "Ist der Geschorene da, darf er dich schützen."
      tie:
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: You tie
        title: "Gleichstand"
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: Both fail, and keep their tokens. No retry until another Test or Scene.
        text: "Beide scheitern, behalten aber ihre Marker. Neuer Versuch erst nach anderer Probe oder Szene."
    ownTokens:
      #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
      #. source: Your tokens
      title: "Deine Marker"
      #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
      #. source: Keep them here, face down.
      note: "Lege sie verdeckt hierher."
    corruption:
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Power sheets › The Shorn: character; and more
      #. source: Corruption
      title: "Verderbnis"
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Power sheets › The Shorn: character; and more
      #. source: Face down. Only you and the Shadow may look.
      note: "Verdeckt. Nur du und der Schatten dürfen nachsehen."
    mercy:
      #. where: Power sheets › The Shadow: in play
      #. source: Mercy
      title: "Gnade"
      #. where: Power sheets › The Shadow: in play
      #. source: What the others invest in you stays here until a Shadow Switch or the end.
      note: "Was die anderen in dich investieren, bleibt bis zum Schattenwechsel oder Spielende hier."
    prices:
      #. where: Power sheets › The Shadow: in play
      #. source: The prices of Corruption
      title: "Preise in Verderbnis"
      #. where: Reference
      #. source: Points
      cost: "Punkte"
      #. where: Reference
      #. source: Buys
      name: "Wirkung"
      #. where: Reference
      #. source: What happens
      effect: "Was geschieht"
      rows:
        dreamPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: A Dream
          name: "Traum"
          #. where: Power sheets › The Shadow: in play
          #. source: You rule their sleep.
          brief: "Du lenkst ihren Schlaf."
          #. where: Reference
          #. source: The Shadow rules the dream as it does its Realm. No Tests, and no lasting harm.
          text: "Der Schatten beherrscht den Traum wie sein Reich. Keine Proben, kein Schaden bleibt."
        visionPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: A Vision
          name: "Vision"
          #. where: Power sheets › The Shadow: in play
          #. source: Only they see it.
          brief: "Nur sie sieht es."
          #. where: Reference
          #. source: Awake, the Power sees something that nobody else can.
          text: "Die Macht sieht im Wachen etwas, das niemand sonst sieht."
        footstepsPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: Footsteps
          name: "Schritte"
          #. where: Power sheets › The Shadow: in play
          #. source: They go where you choose.
          brief: "Sie geht, wohin du willst."
          #. where: Reference
          #. source: Before or during a Scene, the Power turns up wherever the Shadow chooses, even in the Realm, and stays for at least part of a Scene.
          text: "Vor oder in einer Szene taucht die Macht auf, wo der Schatten will, sogar im Reich, und bleibt mindestens einen Teil der Szene dort."
        heartPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: The Heart
          name: "Herz"
          #. where: Power sheets › The Shadow: in play
          #. source: A passion grips them.
          brief: "Ein Gefühl packt sie."
          #. where: Reference
          #. source: Hate, Desire, Fear, Envy or Anger grips the Power until they act on it at a cost that satisfies the Shadow, or someone beats the Shadow in a magical Test.
          text: "Hass, Begierde, Angst, Neid oder Zorn packt die Macht, bis sie dem nachgibt und nach Urteil des Schattens teuer dafür zahlt oder jemand den Schatten in einer magischen Probe besiegt."

  places:
    place:
      #. where: The sheets of "kitpress map"
      #. source: Place
      name: "Ort"
    door:
      #. where: The sheets of "kitpress map"
      #. source: Door
      name: "Pforte"
    tower:
      #. where: The sheets of "kitpress map"
      #. source: Tower
      name: "Turm"
    castle:
      #. where: The sheets of "kitpress map"
      #. source: Castle
      name: "Burg"
    village:
      #. where: The sheets of "kitpress map"
      #. source: Village
      name: "Dorf"
    house:
      #. where: The sheets of "kitpress map"
      #. source: House
      name: "Haus"
    mill:
      #. where: The sheets of "kitpress map"
      #. source: Mill
      name: "Mühle"
    shrine:
      #. where: The sheets of "kitpress map"
      #. source: Shrine
      name: "Schrein"
    well:
      #. where: The sheets of "kitpress map"
      #. source: Well
      name: "Brunnen"
    camp:
      #. where: The sheets of "kitpress map"
      #. source: Camp
      name: "Lager"
    tree:
      #. where: The sheets of "kitpress map"
      #. source: Great tree
      name: "Großer Baum"
    tomb:
      #. where: The sheets of "kitpress map"
      #. source: Tomb
      name: "Grabmal"

  reference:
    pages:
      play:
        #. where: Reference
        #. source: Playing
        title: "Spielablauf"
        #. where: Reference
        #. source: Scenes, Gifts, Elements and Realms
        tagline: "Szenen, Gaben, Elemente und Reiche"
      tests:
        #. where: Reference
        #. source: Tests and Magic
        title: "Proben und Magie"
        #. where: Reference
        #. source: When one will opposes another
        tagline: "Wenn Wille gegen Wille steht"
      corruption:
        #. where: Reference
        #. source: Corruption
        title: "Verderbnis"
        #. where: Reference
        #. source: How it is spent, lifted and embraced
        tagline: "Wie man sie ausgibt, tilgt und sich ihr hingibt"
      endings:
        #. where: Reference
        #. source: Endings
        title: "Das Ende"
        #. where: Reference
        #. source: Hopeful or Fearful, and what comes after
        tagline: "Hoffnungsvoll oder düster, und was danach kommt"
    scenes:
      #. where: Reference
      #. source: Scenes
      title: "Szenen"
      #. where: Reference
      #. source: Take turns, starting with the Rose. Each turn is one Scene, with your Power in focus.
      text: "Spielt reihum, die Rose beginnt. Jeder Zug ist eine Szene mit deiner Macht im Fokus."
      steps:
        set:
          #. where: Reference
          #. source: **Set it.** The Rose says where it is and what is afoot. The Thorn says who is there; their cards go on the mat.
          text: "**Eröffnen.** Die Rose sagt, wo ihr seid und was vorgeht. Der Dorn sagt, wer da ist; deren Karten kommen auf die Matte."
        play:
          #. where: Reference
          #. source: **Play it.** Speak and act for the characters you control. Anyone may Invest. The Shadow shows the Bane at work, and may enter at any time.
          text: "**Spielen.** Sprich und handle für die Figuren, die du kontrollierst. Alle dürfen investieren. Der Schatten zeigt das Unheil am Werk und darf jederzeit auftreten."
        test:
          #. where: Reference
          #. for example: {page_tests} = 30
          #. source: **Test** when one character opposes another (page {page_tests}).
          text: "**Probe,** wenn sich eine Figur gegen eine andere stellt (S.\_{page_tests})."
        end:
          #. where: Reference
          #. source: **End it.** The Thorn offers to stop. If someone wants more, play on until they are content or the Thorn calls it again.
          text: "**Beenden.** Der Dorn schlägt es vor. Will jemand mehr, spielt, bis es genügt oder der Dorn erneut abbricht."
    gifts:
      #. where: Reference
      #. source: Gifts
      title: "Gaben"
      #. where: Reference
      #. source: Each player keeps one part of the game running, by deciding or by asking the others.
      text: "Alle halten je einen Teil des Spiels in Gang: Sie entscheiden oder fragen die anderen."
      #. where: Reference
      #. source: Shared by the table.
      shared: "Gabe\_aller."
      #. where: Reference
      #. source: Inside a Realm, its ruler holds every Gift.
      after: "In einem Reich hat sein Herrscher alle Gaben."
    investing:
      #. where: Reference
      #. source: Investing
      title: "Investieren"
      #. where: Reference
      #. source: Anything can be narrated, but only an Element has weight in a Test.
      text: "Erzählen darfst du alles, doch Gewicht in einer Probe erhält es erst als Element."
      steps:
        card:
          #. where: Reference
          #. source: Take a card. Write its name, its controller, and where it is or who holds it. Mark a Place on the map.
          text: "Notiere auf einer Karte Name, Kontrolle und wo oder bei wem es ist. Orte kommen auf die Landkarte."
        tokens:
          #. where: Reference
          #. for example: {investTokens} = 1, {elementTokens} = 2
          #. source: Lay {investTokens} to {elementTokens} of your own tokens on it. The Shadow may lay none, or a :blank:, and keeps them face down.
          text: "Lege mindestens {investTokens}, höchstens {elementTokens} deiner Marker darauf. Der Schatten legt verdeckt und darf auch keinen oder einen :blank: legen."
      points:
        takeOver:
          #. where: Reference
          #. source: Invest in an Element with no tokens, and it is yours. The Shadow may claim an uncontrolled one from set-up for free.
          text: "Investiere in ein Element ohne Marker, und es ist deins. Herrenlose aus der Vorbereitung bekommt der Schatten umsonst."
        offer:
          #. where: Reference
          #. source: Elements can be given away, but not to or by the Shadow.
          text: "Elemente darf man verschenken; nur der Schatten gibt und erhält keine."
        thorn:
          #. where: Reference
          #. for example: {thornBonus} = 1
          #. source: What the Thorn Invests in gains {thornBonus} × :random: more.
          text: "Worin der Dorn investiert, erhält zusätzlich {thornBonus} × :random:."
        realm:
          #. where: Reference
          #. source: Make none in another’s Realm. Only the Shadow may start an Object in its own side’s hands.
          text: "Nichts entsteht in fremdem Reich. Nur der Schatten gibt seinen Leuten neue Gegenstände."
    elements:
      #. where: Reference
      #. source: Elements in a Test
      title: "Elemente in der Probe"
    tests:
      #. where: Reference
      #. source: A Test settles a deed, magical or not, that someone tries to stop. It cannot win an argument, change a heart or kill, and a Power leaves the story only if its player agrees.
      text: "Eine Probe entscheidet über eine Tat, ob magisch oder nicht, die jemand verhindern will. Sie kann weder überzeugen noch ein Herz wandeln noch töten. Eine Macht scheidet nur aus, wenn zustimmt, wer sie spielt."
      flow:
        squareOff:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Square off
          title: "Antreten"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: The Actor says what they try. One Opponent resists.
          text: "Wer handelt, sagt, was er versucht. Ein Gegner hält dagegen."
        commit:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Commit
          title: "Setzen"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. for example: {leastTestTokens} = 1, {testTokens} = 2
          #. source: Each side lays {leastTestTokens} {testTokens, plural, =2 {or #} other {to #}} tokens, face down.
          text: "Jede Seite legt verdeckt {leastTestTokens} {testTokens, plural, =2 {oder #} other {bis #}} Marker."
        assist:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Assist
          title: "Helfen"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. for example: {assistTokens} = 1
          #. source: A helper may offer {assistTokens, plural, one {# token} other {# tokens}} for you to swap in.
          text: "Wer hilft, darf {assistTokens, plural, one {#\_Marker} other {#\_Marker}} anstelle eines deiner Marker anbieten."
        reveal:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Reveal
          title: "Aufdecken"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Add the values. The gap between the totals is the **margin**.
          text: "Addiert die Werte. Der Abstand der Summen ist die **Differenz**."
      outcomes:
        winner:
          #. where: Reference
          #. source: The winner
          title: "Der Sieger"
          #. where: Reference
          #. source: Tells this one deed, but not another’s feelings or hurts; an Opponent adds an edge gained. Takes any Element at stake. **Takes back their highest token** (a lent one goes to its owner) and discards the rest. May give **Mercy**.
          text: "Erzählt nur die Tat, nicht fremdes Fühlen und Leid; als Gegner auch seinen Vorteil. Erhält ein umkämpftes Element. **Nimmt den höchsten Marker zurück** (geliehen: zum Besitzer), wirft den Rest ab. Darf **Gnade** geben."
        loser:
          #. where: Reference
          #. source: The loser
          title: "Der Verlierer"
          #. where: Reference
          #. source: Discards all that they played. A Power beaten by the Shadow or a Minion **takes the margin as Corruption**. An Ally, Minion or Object loses the margin.
          text: "Wirft alles Gesetzte ab. Unterliegt eine Macht dem Schatten oder einem Schergen, **erhält sie die Differenz als Verderbnis**. Verbündete, Schergen und Gegenstände verlieren die Differenz."
        tie:
          #. where: Reference
          #. source: On a tie
          title: "Gleichstand"
          #. where: Reference
          #. source: Both fail, and keep their tokens. Try again only after another Test, or in a new Scene.
          text: "Beide scheitern und behalten ihre Marker. Neuer Versuch erst nach einer anderen Probe oder in einer neuen Szene."
          narrator:
            both:
              #. where: Reference
              #. source: The Hidden and the Shorn say what came between them.
              text: "Die Verborgene und der Geschorene sagen, was dazwischenkam."
            shorn:
              #. where: Reference
              #. source: The Shorn says what came between them.
              text: "Der Geschorene sagt, was dazwischenkam."
            anyone:
              #. where: Reference
              #. source: Anyone may say what came between them.
              text: "Wer mag, sagt, was dazwischenkam."
    afterTest:
      #. where: Reference
      #. source: After a Test
      title: "Nach der Probe"
      rows:
        rose:
          #. where: Reference
          #. for example: {roseDraw} = 1
          #. source: On beating the Shadow or a Minion, draws {roseDraw} × :random:.
          text: "Zieht nach einem Sieg über den Schatten oder einen Schergen {roseDraw} × :random:."
        thorn:
          #. where: Reference
          #. for example: {thornRefund} = 1
          #. source: On a win, may Invest the lowest token that the Shadow spent in an Ally, Object or Place in the Scene. When an Element of theirs falls to zero, takes back {thornRefund} of its tokens.
          text: "Darf nach einem Sieg den niedrigsten vom Schatten ausgegebenen Marker in einen Verbündeten, Gegenstand oder Ort der Szene investieren. Fällt ein eigenes Element auf null, nimmt er {thornRefund} Marker davon zurück."
        hidden:
          #. where: Reference
          #. for example: {hiddenDraw} = 3, {hiddenChanges} = 3
          #. source: On losing to the Shadow or a Minion, changes and draws {hiddenDraw} × :random:. Once a round, and {hiddenChanges} times in all.
          text: "Unterliegt sie dem Schatten oder einem Schergen, wandelt sie sich und zieht {hiddenDraw} × :random:. Einmal pro Umlauf, insgesamt {hiddenChanges}-mal."
        shorn:
          #. where: Reference
          #. source: **Shield:** may take the Corruption of a companion who has lost, and so turn that loss into a win in every way.
          text: "**Schild:** Darf die Verderbnis eines unterlegenen Gefährten auf sich nehmen und macht so aus der Niederlage in jeder Hinsicht einen Sieg."
    magic:
      #. where: Reference
      #. source: Magic
      title: "Magie"
      #. where: Reference
      #. source: Describe it, within your limits, and it happens. Test only if someone resists.
      text: "Beschreibe sie im Rahmen deiner Kräfte, und sie wirkt. Eine Probe gibt es nur bei Widerstand."
      points:
        rose:
          #. where: Reference
          #. source: **The Rose** works through a common Art.
          text: "**Die Rose** wirkt durch eine alltägliche Kunst."
        hidden:
          #. where: Reference
          #. source: **The Hidden** works through an Affinity, once the Doubt has come.
          text: "**Die Verborgene** wirkt durch eine Affinität, sobald der Zweifel erwacht ist."
        shorn:
          #. where: Reference
          #. source: **The Shorn** works through a rare Art, hampered by the Wound.
          text: "**Der Geschorene** wirkt durch eine seltene Kunst, gehemmt von der Wunde."
        spells:
          #. where: Reference
          #. for example: {spellCount} = 3, {page_darkMagic} = 31
          #. source: **Wand and Flame** have {spellCount} spells, each good once. Otherwise **the Thorn** has only Corruption (page {page_darkMagic}).
          text: "**Stab und Flamme** haben {spellCount} Zauber, die je einmal wirken. Sonst bleibt **dem Dorn** nur die Verderbnis (S.\_{page_darkMagic})."
        shadow:
          #. where: Reference
          #. source: **The Shadow** works through all that it controls, and decides how the magic of anyone but a Power turns out.
          text: "**Der Schatten** wirkt durch alles, was er kontrolliert, und bestimmt, wie Magie ausgeht, außer bei Mächten."
    corruption:
      #. where: Reference
      #. source: Corruption is tokens, counted in points and kept face down on a Power’s sheet. The Shadow may look at any time, tells nobody, and may discard points from it to buy these.
      text: "Verderbnis liegt in Markern verdeckt auf dem Bogen einer Macht und zählt in Punkten. Der Schatten darf jederzeit nachsehen, ohne etwas zu verraten, und Punkte davon abwerfen, um Folgendes zu kaufen."
    darkMagic:
      #. where: Reference
      #. source: Corruption as magic
      title: "Verderbnis als Magie"
      #. where: Reference
      #. source: Any Power, even one with no magic, may play their Corruption in a Test once it is worth more than their own tokens. Declare it before the reveal.
      text: "Jede Macht, auch eine ohne Magie, darf ihre Verderbnis in einer Probe setzen, sobald diese mehr wert ist als ihre Marker. Sag es vor dem Aufdecken an."
      points:
        art:
          #. where: Reference
          #. source: Any Art or Tradition of yours is lost for good. The Shadow describes your new magic.
          text: "Hast du eine Kunst oder Tradition, ist sie für immer dahin. Der Schatten beschreibt deine neue Magie."
        cruelty:
          #. where: Reference
          #. source: Show yourself cruel or cold to someone who was kind to you.
          text: "Sei grausam oder kalt zu jemandem, der gut zu dir war."
        shadowGains:
          #. where: Reference
          #. source: If you win, the Shadow gains the margin in tokens.
          text: "Siegst du, erhält der Schatten die Differenz in Markern."
        againstShadow:
          #. where: Reference
          #. source: Against the Shadow, add what it spent to your Corruption, win or lose.
          text: "Gegen den Schatten wächst deine Verderbnis um das, was er ausgab, ob du siegst oder nicht."
    redemption:
      #. where: Reference
      #. source: Redemption
      title: "Läuterung"
      #. where: Reference
      #. for example: {redemptionTokens} = 2
      #. source: The Rose may Test against the Corruption of a Power who is present. The Corruption resists with up to {redemptionTokens} of its tokens, picked blind. A win removes the margin; a loss gives it to the Rose as Corruption.
      text: "Die Rose darf eine Probe gegen die Verderbnis einer anwesenden Macht wagen. Die Verderbnis setzt blind bis zu {redemptionTokens} ihrer Marker. Ein Sieg tilgt die Differenz; bei einer Niederlage erhält die Rose sie als Verderbnis."
      #. where: Reference
      #. source: A redeemed Minion, Object or Place comes to the Rose whole, to keep, retire or destroy. The Shadow helps it only if present.
      after: "Geläuterte Schergen, Gegenstände und Orte fallen ungeschwächt an die Rose, die sie behält, entlässt oder zerstört. Der Schatten hilft ihnen nur vor Ort."
    corrupting:
      #. where: Reference
      #. source: Corrupting
      title: "Verderben"
      #. where: Reference
      #. source: The Shadow may Test to corrupt a Power, who takes the margin on a loss, or to win over an Ally, Object or Place. It acts in person or through an Element.
      text: "Per Probe verdirbt der Schatten, selbst oder durch ein Element, eine Macht (um die Differenz) oder übernimmt Verbündete, Gegenstände und Orte."
    mercy:
      #. where: Reference
      #. source: Mercy
      title: "Gnade"
      #. where: Reference
      #. source: On beating the Shadow or a Minion, you may lay the margin on the Shadow’s sheet, from the tokens played. It is a bet that the Need is selfless, which makes the Mercy **active**. It lies there until a Shadow Switch or the end.
      text: "Besiegst du den Schatten oder einen Schergen, darfst du die Differenz aus den gesetzten Markern auf den Bogen des Schattens legen. Du wettest damit, dass sein Antrieb selbstlos ist: Dann ist die Gnade **wirksam**. Sie bleibt dort bis zum Schattenwechsel oder Spielende."
    realms:
      #. where: Reference
      #. source: Realms and Doors
      title: "Reiche und Pforten"
      #. where: Reference
      #. source: A Realm lies beside the common world. Its ruler describes all within it, and no magic there can master theirs.
      text: "Ein Reich liegt neben der gewohnten Welt. Sein Herrscher beschreibt alles darin, und keine Magie bezwingt dort die seine."
      points:
        see:
          #. where: Reference
          #. source: **To see a Door** takes a Test, unless you are the ruler or the Rose, or they show you.
          text: "**Eine Pforte sehen** erfordert eine Probe, außer du bist der Herrscher oder die Rose oder sie zeigen sie dir."
        pass:
          #. where: Reference
          #. source: **To pass** takes its controller’s leave, or a Test. A ruler passes every Door to their Realm.
          text: "**Hindurch** geht es mit Erlaubnis dessen, der sie kontrolliert, oder per Probe. Der Herrscher passiert jede Pforte seines Reichs."
        leave:
          #. where: Reference
          #. source: **To leave** against the ruler’s will takes magic and a Test; fail, and you need another Door. Those without magic are held until freed.
          text: "**Hinaus** geht es gegen seinen Willen nur mit Magie und Probe; misslingt sie, brauchst du eine andere Pforte. Wer keine Magie hat, muss befreit werden."
        shut:
          #. where: Reference
          #. source: **To shut one** on somebody, the Shadow Tests.
          text: "**Versperren** kann der Schatten sie per Probe."
        make:
          #. where: Reference
          #. source: **To make one,** the ruler just says so; the Rose Invests.
          text: "**Erschaffen** kann sie der Herrscher mit einem Wort; die Rose investiert."
        destroy:
          #. where: Reference
          #. source: **To destroy one** takes a Test. A ruler may end their own at will, unless someone is passing.
          text: "**Zerstören** erfordert eine Probe. Seine eigenen tilgt der Herrscher frei, wenn niemand hindurchgeht."
    switch:
      #. where: Reference
      #. source: Shadow Switch
      title: "Schattenwechsel"
      #. where: Reference
      #. source: A Power other than the Rose becomes the **New Shadow** when all of these hold.
      text: "Eine Macht (nie die Rose) wird zum **neuen Schatten,** wenn all dies zutrifft:"
      steps:
        more:
          #. where: Reference
          #. source: Their Corruption is worth more than the Shadow’s own tokens.
          text: "Ihre Verderbnis ist mehr wert als die eigenen Marker des Schattens."
        magic:
          #. where: Reference
          #. source: They use it as magic.
          text: "Sie nutzt sie als Magie."
        win:
          #. where: Reference
          #. source: They win that Test against the Shadow.
          text: "Sie besiegt in dieser Probe den Schatten."
    afterSwitch:
      #. where: Reference
      #. source: After the Switch
      title: "Nach dem Wechsel"
      points:
        newShadow:
          #. where: Reference
          #. source: The New Shadow says what drove them, takes the Shadow’s Elements, and seizes its Realm or makes another. Left unclaimed, it is sealed if the Old Shadow falls to zero; those inside need a new Door.
          text: "Der neue Schatten sagt, was ihn trieb, nimmt die Elemente des alten und dessen Reich oder erschafft eines. Verwaist wird es versiegelt, fällt der alte auf null; hinaus führt nur eine neue Pforte."
        oldShadow:
          #. where: Reference
          #. source: The **Old Shadow** keeps its tokens, takes over the vacant role and its abilities, and reveals its Need.
          text: "Der **alte Schatten** behält seine Marker, übernimmt die freie Rolle samt Fähigkeiten und enthüllt seinen Antrieb."
        mercy:
          #. where: Reference
          #. source: Active Mercy goes to the Old Shadow, who joins the others. Inactive Mercy goes to the Hidden.
          text: "Wirksame Gnade geht an den alten Schatten, der sich den anderen anschließt; unwirksame an die Verborgene."
        mercySplit:
          #. where: Reference
          #. source: Active Mercy goes to the Old Shadow, who joins the others. Inactive Mercy is split evenly among them.
          text: "Wirksame Gnade geht an den alten Schatten, der sich den anderen anschließt; unwirksame teilen diese gleichmäßig auf."
        lastTests:
          #. where: Reference
          #. source: The others choose to end now, or to face the New Shadow or a Minion in one last Test each.
          text: "Die anderen wählen: Schluss, oder je eine letzte Probe gegen den neuen Schatten oder einen Schergen."
    endings:
      #. where: Reference
      #. source: It ends when
      trigger: "Auslöser"
      #. where: Reference
      #. source: Compare points
      weigh: "Punktevergleich"
      #. where: Reference
      #. source: Hopeful
      hopeful: "Hoffnungsvoll"
      #. where: Reference
      #. source: Fearful
      fearful: "Düster"
      rows:
        spent:
          #. where: Reference
          #. source: The Shadow has no numbered token left.
          trigger: "Dem Schatten bleibt kein Zahlenmarker."
          #. where: Reference
          #. source: The Shadow’s Elements against the others’ tokens and Elements.
          weigh: "Seine Elemente gegen Marker und Elemente der anderen."
          #. where: Reference
          #. source: *The others have as much, or more.* They are Triumphant, the Shadow Vanquished.
          hopeful: "*Die anderen haben mindestens gleich viel.* Sie sind siegreich, der Schatten ist bezwungen."
          #. where: Reference
          #. source: *The Shadow has more.* It is Triumphant, the others Vanquished.
          fearful: "*Der Schatten hat mehr.* Er ist siegreich, die anderen sind bezwungen."
        switch:
          #. where: Reference
          #. source: A Shadow Switch has run its course.
          trigger: "Ein Schattenwechsel ist ausgespielt."
          #. where: Reference
          #. source: The New Shadow and its Elements against the others and theirs. The Old Shadow counts if its Mercy is active.
          weigh: "Neuer Schatten gegen die anderen, samt Elementen. Der alte zählt bei wirksamer Gnade."
          #. where: Reference
          #. source: *The others have as much, or more.* They are Triumphant, the New Shadow Vanquished. With active Mercy, they pick a Triumphant Epilogue for the Old Shadow; without, it is Vanquished.
          hopeful: "*Die anderen haben mindestens gleich viel.* Sie sind siegreich, der neue Schatten bezwungen. Bei wirksamer Gnade wählen sie dem alten einen siegreichen Epilog; sonst ist er bezwungen."
          #. where: Reference
          #. source: *The New Shadow has more.* It is **Ruling**. Without active Mercy, the Old Shadow **Serves**. All the rest are Vanquished.
          fearful: "*Der neue Schatten hat mehr.* Sein Epilog: **Herrschend**. Ohne wirksame Gnade gilt für den alten: **Dienend**. Alle übrigen sind bezwungen."
        fall:
          #. where: Reference
          #. for example: {corruptionLimit} = 10
          #. source: The Rose has {corruptionLimit} Corruption, or uses it as magic.
          trigger: "Die Rose hat {corruptionLimit}\_Verderbnis oder nutzt sie als Magie."
          #. where: Reference
          #. source: The Rose is **Transformed**. The Shadow is Triumphant, the others Vanquished.
          fearful: "Epilog der Rose: **Verwandelt**. Der Schatten ist siegreich, die anderen sind bezwungen."
        yield:
          #. where: Reference
          #. source: The Shadow reveals a selfless Need, and yields.
          trigger: "Der Schatten enthüllt einen selbstlosen Antrieb und gibt\_auf."
          #. where: Reference
          #. source: The others are Triumphant, the Shadow Vanquished.
          hopeful: "Die anderen sind siegreich, der Schatten ist bezwungen."
    epilogues:
      #. where: Reference
      #. source: Epilogues
      title: "Epiloge"
      #. where: Reference
      #. source: In turn, tell what became of your Power. Tick the word that you use, since no two may share one.
      text: "Erzählt reihum, was aus eurer Macht wurde. Kreuzt das gewählte Wort an, denn jedes gibt es nur einmal."
      kinds:
        vanquished:
          #. where: Reference
          #. source: Vanquished
          title: "Bezwungen"
          words:
            #. where: Reference
            #. source: Lost
            lost: "Verloren"
            #. where: Reference
            #. source: Abandoned
            abandoned: "Verlassen"
            #. where: Reference
            #. source: Exiled
            exiled: "Verbannt"
            #. where: Reference
            #. source: Transformed
            transformed: "Verwandelt"
            #. where: Reference
            #. source: Resisting
            resisting: "Im Widerstand"
            #. where: Reference
            #. source: Captured
            captured: "Gefangen"
            #. where: Reference
            #. source: Forgotten
            forgotten: "Vergessen"
        triumphant:
          #. where: Reference
          #. source: Triumphant
          title: "Siegreich"
          words:
            #. where: Reference
            #. source: Ruling
            ruling: "Herrschend"
            #. where: Reference
            #. source: Reunited
            reunited: "Wiedervereint"
            #. where: Reference
            #. source: Healed
            healed: "Geheilt"
            #. where: Reference
            #. source: Serves
            serves: "Dienend"
            #. where: Reference
            #. source: Celebrated
            celebrated: "Gefeiert"
            #. where: Reference
            #. source: Settled
            settled: "Sesshaft"
            #. where: Reference
            #. source: Mastery
            mastery: "Meisterschaft"
    redeemShadow:
      #. where: Reference
      #. source: Redeeming the Shadow
      title: "Den Schatten läutern"
      #. where: Reference
      #. source: *Optional.* The Rose may Test to redeem the Shadow itself. On a win, the Shadow matches the Mercy from its own tokens.
      text: "*Optional:* Die Rose darf es per Probe versuchen. Siegt sie, verdoppelt er die Gnade aus seinen Markern."
    furtherGames:
      #. where: Reference
      #. source: Further games
      title: "Weitere Partien"
      #. where: Reference
      #. source: Visit another land of this world, earlier or later. One character returns, in a role that follows from their last.
      text: "Besucht ein anderes Land dieser Welt, früher oder später. Eine Figur kehrt in neuer Rolle zurück, je nach ihrer letzten."
    rulings:
      #. where: Reference
      #. source: Our rulings
      title: "Unsere Auslegung"
      #. where: Reference
      #. source: Where the book is silent or says two things, this kit chooses. Your table may choose otherwise.
      text: "Wo das Buch schweigt oder sich widerspricht, gilt dies, sofern ihr nicht anders entscheidet."
      points:
        anyTest:
          #. where: Reference
          #. source: Corruption, changes and draws follow any Test with the Shadow or a Minion, magical or not.
          text: "Für Verderbnis, Wandlung und Ziehen zählt jede Probe gegen Schatten oder Schergen, auch ohne Magie."
        margin:
          #. where: Reference
          #. source: Corruption gained is the margin alone.
          text: "Verderbnis gibt es nur in Höhe der Differenz."
        points:
          #. where: Reference
          #. source: Count in points. Make change from the discards.
          text: "Zählt in Punkten. Wechselt aus der Ablage."
        prices:
          #. where: Reference
          #. source: Footsteps suit any Scene. The Heart gives no order.
          text: "Schritte gehen in jeder Szene; Herz befiehlt nichts."
        anyPower:
          #. where: Reference
          #. source: Corruption as magic is open to every Power.
          text: "Jede Macht darf Verderbnis als Magie nutzen."
        switch:
          #. where: Reference
          #. for example: {corruptionLimit} = 10
          #. source: A Switch takes more Corruption than the Shadow has in tokens, not {corruptionLimit} points.
          text: "Zum Wechsel braucht es mehr Verderbnis, als der Schatten an Markern hat, nicht {corruptionLimit} Punkte."
        oldShadow:
          #. where: Reference
          #. source: The Old Shadow keeps its tokens.
          text: "Der alte Schatten behält seine Marker."
        mercy:
          #. where: Reference
          #. source: Inactive Mercy never goes to one Power by lot.
          text: "Unwirksame Gnade wird nie verlost."
        doors:
          #. where: Reference
          #. source: A Door is a Place. Only those with magic can force their way out of a Realm.
          text: "Pforten sind Orte. Nur wer Magie hat, kann den Weg aus einem Reich erzwingen."
        minion:
          #. where: Reference
          #. source: Only Redemption turns a Minion.
          text: "Nur Läuterung lässt Schergen überlaufen."
        tie:
          #. where: Reference
          #. source: A tie at the end is Hopeful.
          text: "Gleichstand am Ende gilt als hoffnungsvoll."

  setup:
    #. where: Set-up
    #. source: Make the land and its Powers together, then deal the tokens.
    tagline: "Erschafft gemeinsam das Land und seine Mächte, dann verteilt die Marker."
    powers:
      #. where: Set-up; Cover
      #. source: The Powers
      title: "Die Mächte"
      absent:
        hidden:
          #. where: Set-up; Cover
          #. source: At this table nobody plays the Hidden. Everyone shares its Gift of describing the world.
          text: "In dieser Runde spielt niemand die Verborgene. Alle teilen sich ihre Gabe, die Welt zu beschreiben."
        hiddenAndShorn:
          #. where: Set-up; Cover
          #. source: At this table nobody plays the Hidden, and the Shorn is an Ally card that the Rose controls. Everyone shares their Gifts: describing the world, and telling its past.
          text: "In dieser Runde spielt niemand die Verborgene, und der Geschorene ist eine Verbündetenkarte, die die Rose kontrolliert. Alle teilen sich ihre Gaben: die Welt beschreiben und ihre Vergangenheit erzählen."
    knowledge:
      #. where: Set-up; Cover
      #. source: What the characters know
      title: "Was die Figuren wissen"
      points:
        bane:
          #. where: Set-up; Cover
          #. source: The players know who is behind the Bane. Their characters do not, and know the Shadow only as its Mask.
          text: "Ihr wisst, wer hinter dem Unheil steckt. Eure Figuren wissen es nicht und kennen nur die Maske."
        shorn:
          #. where: Set-up; Cover
          #. source: The Shorn may have heard the True Name, but links it to neither Mask nor Bane.
          text: "Der Geschorene mag den Wahren Namen kennen, verbindet ihn aber weder mit Maske noch Unheil."
    steps:
      #. where: Set-up
      #. source: Step by step
      title: "Schritt für Schritt"
      list:
        land:
          #. where: Set-up
          #. for example: {page_features} = 4, {page_map} = 2
          #. source: **Draw the land.** Each player adds one feature (page {page_features}) to the map (page {page_map}). It needs no name.
          text: "**Zeichnet das Land.** Alle tragen je ein Merkmal (S.\_{page_features}) in die Landkarte (S. {page_map}) ein, auch namenlos."
        choose:
          #. where: Set-up
          #. source: **Choose Powers,** the Shadow first. Give it to someone who will enjoy making trouble for the rest.
          text: "**Wählt die Mächte,** zuerst den Schatten. Ihn spielt, wer den anderen gern zusetzt."
        make:
          #. where: Set-up
          #. source: **Make your Power.** Fill in the part of your sheet headed *On your own*.
          text: "**Gestaltet eure Macht.** Füllt auf eurem Bogen den Teil *Für dich allein* aus."
        share:
          #. where: Set-up
          #. source: **Share the world.** Go round in the order above and finish the sheets. Mark every Place on the map, and the Realm, and the Doors of the Shadow and the Rose. Write the Element cards. Extra ones are free now, and start uncontrolled.
          text: "**Webt die Welt.** Vervollständigt die Bögen in der Reihenfolge oben. Zeichnet alle Orte, das Reich und die Pforten von Schatten und Rose ein. Beschriftet die Elementkarten. Weitere sind jetzt gratis, aber herrenlos."
        relationships:
          #. where: Set-up
          #. for example: {leastRelationships} = 3, {page_relationships} = 4, {relationshipsEach} = 2
          #. source: **Tie the knots.** Agree on {leastRelationships} or more relationships (page {page_relationships}). Leave nobody out, and give nobody more than {relationshipsEach}.
          text: "**Knüpft Bande.** Einigt euch auf mindestens {leastRelationships} Beziehungen (S.\_{page_relationships}). Niemand bleibt ohne, niemand hat mehr als {relationshipsEach}."
        corruption:
          #. where: Set-up
          #. for example: {page_deal} = 4
          #. source: **Sow Corruption.** Pull the tokens that the deal names (page {page_deal}). The Shadow gives one Corruption token, face down, to each other Power but the Rose.
          text: "**Sät Verderbnis.** Sucht die festen Marker heraus (S.\_{page_deal}). Der Schatten gibt jeder anderen Macht außer der Rose verdeckt einen Marker Verderbnis."
        deal:
          #. where: Set-up
          #. for example: {page_mat} = 6
          #. source: **Deal.** Shuffle the rest, draw, and lay out the mat (page {page_mat}). Then the Rose takes the first Scene.
          text: "**Teilt aus.** Mischt den Rest, zieht und legt die Matte aus (S.\_{page_mat}). Die erste Szene gehört der Rose."
    features:
      #. where: Set-up
      #. source: Features of the land
      title: "Merkmale des Landes"
    relationships:
      #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
      #. source: Relationships
      title: "Beziehungen"
      types:
        friends:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Friends
          text: "Freunde"
        lovers:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Lovers
          text: "Liebende"
        siblings:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Siblings
          text: "Geschwister"
        colleagues:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Colleagues
          text: "Kollegen"
        rivals:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Rivals
          text: "Rivalen"
        parent:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Parent and child
          text: "Elternteil und Kind"
        mentor:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Mentor and student
          text: "Mentorin und Schüler"
        master:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Master and servant
          text: "Herrin und Diener"
        guardian:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Guardian and ward
          text: "Vormund und Mündel"
        liege:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Liege and vassal
          text: "Lehnsherr und Vasall"
    deal:
      #. where: Set-up
      #. for example: {players} = 5
      #. source: The deal for {players, plural, one {# player} other {# players}}
      title: "Startmarker für {players, plural, one {# Person} other {# Personen}}"
      #. where: Set-up
      #. for example: {total} = 96
      #. source: The deck holds {total} tokens:
      deck: "Der Satz umfasst {total}\_Marker:"
      #. where: Set-up
      #. source: A :blank: is a blank, and is worth nothing.
      blank: "Ein :blank: ist ein Leermarker und zählt nichts."
      #. where: Set-up
      #. source: **Settle the Archetypes, then pull** any token that a Resource names, and all of these:
      pull: "**Wählt die Archetypen. Sucht dann** die festen Marker der Ressourcen und diese heraus:"
      #. where: Set-up
      #. source: **Pull** these tokens:
      pullSettled: "**Sucht** diese festen Marker heraus:"
      #. where: Set-up
      #. source: **Shuffle the rest** face down, and draw each :random: at random. What remains is the supply.
      draw: "**Mischt den Rest** verdeckt und zieht jeden :random: zufällig. Was übrig bleibt, ist der Vorrat."
      inBrief:
        #. where: Set-up
        #. source: Of those, **the Shadow sows** as Corruption:
        corruption: "Davon **sät der Schatten** als Verderbnis:"
        #. where: Set-up
        #. source: Each sheet and card shows what it gets.
        shown: "Jeder Bogen und jede Karte nennt die eigenen Marker."
      #. where: Set-up
      #. source: For
      who: "Empfänger"
      #. where: Set-up
      #. source: Pull first
      named: "Heraussuchen"
      #. where: Set-up
      #. source: Then draw
      random: "Dann ziehen"
      #. where: Set-up
      #. for example: {page_archetypes} = 5
      #. source: by Archetype, page {page_archetypes}
      byArchetype: "je nach Archetyp, S.\_{page_archetypes}"
      #. where: Set-up
      #. for example: {power} = The Hidden
      #. source: {power}’s Resource
      resource: "Ressource {power.gen}"
      #. where: Set-up
      #. for example: {resource} = The Thorn’s Resource, {archetype} = Jug
      #. source: {alternative, plural, =0 {{resource}: {archetype}} other {or instead}}
      chosen: "{alternative, plural, =0 {{resource} ({archetype})} other {oder stattdessen}}"
      corruptionNote:
        threePlayers:
          #. where: Set-up
          #. source: The Shadow picks the Thorn’s Corruption in secret. The Shorn, as an Ally, has no Object and no Corruption.
          text: "Der Schatten wählt die Verderbnis des Dorns geheim. Als Verbündeter hat der Geschorene weder Gegenstand noch Verderbnis."
      #. where: Set-up
      #. for example: {least} = 59, {most} = 63
      #. source: Set-up takes {least} to {most} tokens.
      total: "Die Vorbereitung braucht {least} bis {most}\_Marker."
      #. where: Set-up
      #. for example: {most} = 42
      #. source: Set-up takes {most} tokens.
      totalSettled: "Die Vorbereitung braucht {most}\_Marker."
      #. where: Set-up
      #. source: The book leaves the size of the deck open; these counts are ours.
      ours: "Das Buch lässt die Größe des Satzes offen; die Zahlen stammen von uns."
      rows:
        #. where: Set-up
        #. source: The Shadow
        shadow: "Der Schatten"
        #. where: Set-up
        #. source: The Rose
        rose: "Die Rose"
        #. where: Set-up
        #. source: The Thorn
        thorn: "Der Dorn"
        #. where: Set-up
        #. source: The Hidden
        hidden: "Die Verborgene"
        #. where: Set-up
        #. source: The Shorn
        shorn: "Der Geschorene"
        #. where: Set-up
        #. source: The Shorn, as an Ally card
        shornAlly: "Der Geschorene als Verbündetenkarte"
        #. where: Set-up
        #. source: Starting Corruption (step 6)
        corruption: "Startverderbnis (Schritt 6)"
        #. where: Set-up
        #. source: The Rose’s Door
        roseDoor: "Die Pforte der Rose"
        #. where: Set-up
        #. source: The Hidden’s Place
        hiddenPlace: "Der Ort der Verborgenen"
        #. where: Set-up
        #. source: The Ally that the Thorn invents
        thornOwnAlly: "Der Verbündete, den der Dorn erfindet"
        #. where: Set-up
        #. source: The Thorn’s other Allies, one token each
        thornAllies: "Seine übrigen Verbündeten, je ein Marker"
        #. where: Set-up
        #. source: The Shorn’s Object, face down
        shornObject: "Der Gegenstand des Geschorenen, verdeckt"
    rulings:
      #. where: Set-up
      #. source: Our rulings on the deal
      title: "Unsere Auslegung zum Austeilen"
      points:
        shorn:
          #. where: Set-up
          #. source: The Shorn gets a :III: as well as the random tokens, and the Object a :II:.
          text: "Der Geschorene erhält zu den zufälligen Markern eine :III:, sein Gegenstand eine :II:."
        shornAlly:
          #. where: Set-up
          #. source: The Rose runs the Shorn, who has no Object or Shield. Everyone shares the spare Gifts.
          text: "Die Rose führt den Geschorenen, ohne Gegenstand und Schild. Freie Gaben teilen sich alle."
        places:
          #. where: Set-up
          #. source: A Place whose card names no controller starts with none.
          text: "Nennt die Karte eines Ortes niemanden, der ihn kontrolliert, beginnt er herrenlos."
        limit:
          #. where: Set-up
          #. for example: {elementTokens} = 2
          #. source: Spells, the Thorn’s bonus and the Shorn’s Object may exceed {elementTokens} tokens.
          text: "Zauber, der Bonus des Dorns und der Gegenstand des Geschorenen dürfen {elementTokens}\_Marker überschreiten."
        limitNoShorn:
          #. where: Set-up
          #. for example: {elementTokens} = 2
          #. source: Spells and the Thorn’s bonus may exceed {elementTokens} tokens.
          text: "Zauber und der Bonus des Dorns dürfen {elementTokens}\_Marker überschreiten."
        reshuffle:
          #. where: Set-up
          #. source: When the supply runs out, shuffle the numbered discards into a new one.
          text: "Leerer Vorrat: Mischt die abgelegten Zahlenmarker neu."
    readAloud:
      #. where: Set-up › Read aloud
      #. source: Read aloud
      title: "Zum Vorlesen"
      #. where: Set-up › Read aloud
      #. source: One of you reads; the others listen for a part to play.
      tagline: "Eine Person liest, die anderen lauschen auf ihre Rolle."
      #. where: Set-up › Read aloud
      #. source: The story so far
      story: "Was bisher geschah"
      #. where: Set-up › Read aloud
      #. source: Who you are
      cast: "Wer ihr seid"
      #. where: Set-up › Read aloud
      #. source: The first Scene
      opening: "Die erste Szene"
      before:
        #. where: Set-up › Read aloud
        #. source: Before that Scene
        title: "Vor dieser Szene"
        steps:
          choose:
            #. where: Set-up › Read aloud
            #. source: Take a Power each, the Shadow first, and read its sheets.
            text: "Nehmt je eine Macht, zuerst den Schatten, und lest ihre Bögen."
          need:
            #. where: Set-up › Read aloud
            #. source: The Shadow chooses a Need in secret, and keeps it hidden.
            text: "Der Schatten wählt heimlich einen Antrieb und hält ihn verborgen."
          blanks:
            #. where: Set-up › Read aloud
            #. source: Fill in whatever is still blank.
            text: "Tragt ein, was noch fehlt."
          deal:
            #. where: Set-up › Read aloud
            #. for example: {page_steps} = 88
            #. source: Sow Corruption and deal (page {page_steps}).
            text: "Sät Verderbnis und teilt aus (S.\_{page_steps})."
    archetypes:
      #. where: Set-up
      #. source: Archetypes
      title: "Archetypen"
      tagline:
        both:
          #. where: Set-up
          #. source: The Thorn and the Hidden each take one, never the same.
          text: "Der Dorn und die Verborgene wählen je einen, nie denselben."
        thorn:
          #. where: Set-up
          #. source: The Thorn takes one.
          text: "Der Dorn wählt einen."
      #. where: Set-up
      #. source: Archetype
      name: "Archetyp"
      #. where: Set-up
      #. source: Who you are
      who: "Wer du bist"
      #. where: Set-up
      #. source: Resource
      resource: "Ressource"
      #. where: Set-up
      #. source: Tokens
      tokens: "Marker"
      #. where: Set-up
      #. source: A Resource’s tokens come from the deck and lie on its card; use them when you bring it into the story. Those of Wand and Flame lie on the spells instead. A Resource behaves as its type does.
      note: "Die Marker einer Ressource stammen aus dem Satz und liegen auf ihrer Karte; nutze sie, wenn du die Ressource in die Geschichte einbringst. Bei Stab und Flamme liegen sie stattdessen auf den Zaubern. Eine Ressource wirkt gemäß ihrem Typ."

  spells:
    #. where: Power sheets › Spell Book and Tradition; Set-up
    #. source: Spell Book and Tradition
    title: "Zauberbuch und Tradition"
    #. where: Power sheets › Spell Book and Tradition
    #. source: Kept by
    owner: "Im Besitz von"
    #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
    #. for example: {spellTokens} = 1
    #. source: {spellTokens} × :random:
    token: "{spellTokens} × :random:"
    #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
    #. source: Used
    used: "Gewirkt"
    #. where: Power sheets › Spell Book and Tradition
    #. source: Cut here if both are in play.
    cut: "Hier trennen, wenn beide im Spiel sind."
    #. where: Power sheets › Spell Book and Tradition; Set-up
    #. source: Each works once. Cast it in a Test and offer its token, which serves for nothing else; then discard the token. A later session renews them all.
    rule: "Jeder Zauber wirkt einmal. Wirke ihn in einer Probe und biete seinen Marker an, der zu nichts anderem dient; dann wirf den Marker ab. Eine neue Sitzung erneuert alle."
    #. where: Set-up
    #. source: A spell’s Requirement is the word, gesture or object that it needs; a Ritual’s is an act to perform.
    requirement: "Voraussetzung eines Zaubers ist ein Wort, eine Geste oder ein Utensil; die eines Rituals eine Handlung."
    books:
      spellBook:
        #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
        #. source: Spell Book
        title: "Zauberbuch"
        #. where: Power sheets › Spell Book and Tradition
        #. source: For the Wand. Each needs a word, a gesture or an object.
        tagline: "Für den Stab. Jeder Zauber braucht Wort, Geste oder Utensil."
        entries:
          first:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: First spell
            label: "Erster Zauber"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "Voraussetzung"
          second:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Second spell
            label: "Zweiter Zauber"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "Voraussetzung"
          third:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Third spell
            label: "Dritter Zauber"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "Voraussetzung"
      tradition:
        #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
        #. source: Tradition
        title: "Tradition"
        #. where: Power sheets › Spell Book and Tradition
        #. source: For the Flame. A rite, a thing known, a gift from beyond.
        tagline: "Für die Flamme. Ritus, Wissen, ein Geschenk von drüben."
        entries:
          ritual:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Ritual
            label: "Ritual"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "Voraussetzung"
          lore:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Lore
            label: "Wissen"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Subject
            detail: "Gebiet"
          boon:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Boon
            label: "Segen"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Source
            detail: "Quelle"

  table:
    map:
      #. where: Map
      #. source: The land of
      name: "Das Land"
      #. where: Map
      #. source: Key
      key: "Legende"
    mat:
      scene:
        #. where: Table mat
        #. source: The Scene
        title: "Die Szene"
        #. where: Table mat
        #. source: The Name Cards of those who are present. Lay their Elements beside the mat.
        note: "Die Namenskarten aller Anwesenden. Legt ihre Elemente neben die Matte."
        #. where: Map
        #. source: The rest of the Scene’s cards go beside this sheet.
        beside: "Die übrigen Karten der Szene liegen neben diesem Blatt."
      #. where: Table mat; Map
      #. source: In focus
      focus: "Im Fokus"
      supply:
        #. where: Table mat; Map
        #. source: Supply
        title: "Vorrat"
        #. where: Table mat; Map
        #. source: Numbered tokens, shuffled and face down. Draw each :random: from here.
        note: "Zahlenmarker, gemischt und verdeckt. Zieht jeden :random: von hier."
      discards:
        #. where: Table mat; Map
        #. source: Discards
        title: "Ablage"
        #. where: Table mat; Map
        #. source: Make change from here. When the supply runs out, shuffle the numbered ones back.
        note: "Wechselt hier Marker. Ist der Vorrat leer, mischt die Zahlenmarker zurück."

  powers:
    hidden:
      #. where: Set-up; Power sheets › The Hidden: character; Power sheets › The Hidden: in play; and more
      #. source: The Hidden
      name: "Die Verborgene {gen: der Verborgenen, von: Von der Verborgenen}"
      #. where: Reference; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
      #. source: Hidden
      short: "Verborgene {gen: der Verborgenen, von: Von der Verborgenen}"
      #. where: Power sheets › The Hidden: character
      #. source: A stranger to their own nature
      tagline: "Dem eigenen Wesen fremd"
      #. where: Set-up; Cover
      #. source: Seems ordinary, and believes it. Starts weakest, but each defeat uncovers more of a great inheritance, until at last the Hidden rules a Realm too.
      brief: "Wirkt gewöhnlich und hält sich auch dafür. Anfangs die Schwächste, doch jede Niederlage enthüllt mehr von einem großen Erbe, bis auch sie ein Reich beherrscht."
      #. where: Reference; Set-up; Cover
      #. source: Describes the world.
      gift: "Beschreibt die Welt."
      alone:
        name:
          #. where: Power sheets › The Hidden: character
          #. source: Name
          label: "Name"
          #. where: Power sheets › The Hidden: character
          #. source: What you are called.
          prompt: "Wie man dich nennt."
          #. where: Power sheets › The Hidden: character
          #. source: Nim, Odile, Farrow, Teshi, Anselm
          examples: "Nele, Odile, Falk, Teshi, Anselm"
        affinity:
          #. where: Power sheets › The Hidden: character
          #. source: Affinity
          label: "Affinität"
          #. where: Power sheets › The Hidden: character
          #. source: A part of nature that calls you.
          prompt: "Was in der Natur dich ruft."
          #. where: Power sheets › The Hidden: character
          #. source: rain, iron, moths, deep snow
          examples: "Regen, Eisen, Nachtfalter, tiefer Schnee"
        group:
          #. where: Power sheets › The Hidden: character
          #. source: Group
          label: "Gruppe"
          #. where: Power sheets › The Hidden: character
          #. source: Who took you in.
          prompt: "Wer dich aufnahm."
          #. where: Power sheets › The Hidden: character
          #. source: the charcoal burners, a band of pilgrims
          examples: "die Köhler, eine Pilgerschar"
        place:
          #. where: Power sheets › The Hidden: character
          #. source: Place
          label: "Ort"
          #. where: Power sheets › The Hidden: character
          #. source: Where they live. You control it.
          prompt: "Wo die Gruppe lebt. Du kontrollierst ihn."
          #. where: Power sheets › The Hidden: character
          #. source: the eel weirs, the orphans’ hall
          examples: "die Aalwehre, das Waisenhaus"
        archetype:
          #. where: Power sheets › The Hidden: character
          #. source: Archetype
          label: "Archetyp"
          #. where: Power sheets › The Hidden: character
          #. for example: {page_archetypes} = 5
          #. source: Not the Thorn’s; page {page_archetypes}.
          prompt: "Nicht der des Dorns; S.\_{page_archetypes}."
        resource:
          #. where: Power sheets › The Hidden: character
          #. source: Resource
          label: "Ressource"
          #. where: Power sheets › The Hidden: character
          #. source: What it gives you. Write its card.
          prompt: "Was er dir gibt. Lege die Karte an."
        archetypeShows:
          #. where: Power sheets › The Hidden: character
          #. source: How your Archetype shows
          label: "So zeigt sich dein Archetyp"
        affinityShows:
          #. where: Power sheets › The Hidden: character
          #. source: How your Affinity shows
          label: "So zeigt sich deine Affinität"
      together:
        bane:
          #. where: Power sheets › The Hidden: character
          #. source: The Bane
          label: "Das Unheil"
          #. where: Power sheets › The Hidden: character
          #. source: How it touches your home.
          prompt: "Wie es dein Zuhause trifft."
        relationships:
          #. where: Power sheets › The Hidden: character
          #. source: Relationships
          label: "Beziehungen"
          #. where: Power sheets › The Hidden: character
          #. source: To whom, and how?
          prompt: "Zu wem, und welche?"
      #. where: Power sheets › The Hidden: in play; Power sheets › The Hidden: character
      #. source: Nobody has reckoned with you yet, not even you. Lose bravely, wonder who you are, and let the answer surprise you.
      role: "Noch rechnet niemand mit dir, nicht einmal du selbst. Verliere tapfer, frag dich, wer du bist, und lass dich von der Antwort überraschen."
      play:
        gift:
          #. where: Power sheets › The Hidden: in play
          #. source: Your Gift: the senses
          title: "Deine Gabe: die Sinne"
          #. where: Power sheets › The Hidden: in play
          #. for example: {giftQuestions} = 2
          #. source: As a Scene opens, and whenever something new appears, ask or answer up to {giftQuestions} of these:
          text: "Wenn eine Szene beginnt oder etwas Neues auftaucht, stelle oder beantworte bis zu {giftQuestions} dieser Fragen:"
          points:
            time:
              #. where: Power sheets › The Hidden: in play
              #. source: What hour is it, and what season?
              text: "Welche Stunde ist es, welche Jahreszeit?"
            senses:
              #. where: Power sheets › The Hidden: in play
              #. source: What can be smelled or heard here?
              text: "Was riecht oder hört man hier?"
            person:
              #. where: Power sheets › The Hidden: in play
              #. source: How does this person dress, move and speak?
              text: "Wie kleidet und bewegt sich diese Person, wie spricht sie?"
            thing:
              #. where: Power sheets › The Hidden: in play
              #. source: What is this thing like to touch?
              text: "Wie fühlt sich dieses Ding an?"
          #. where: Power sheets › The Hidden: in play
          #. source: A Power is always described first by its own player.
          after: "Wer eine Macht spielt, beschreibt sie stets zuerst."
        magic:
          #. where: Power sheets › The Hidden: in play
          #. source: Your magic
          title: "Deine Magie"
          #. where: Power sheets › The Hidden: in play
          #. source: None before your Doubt, unless you are Wand or Flame. After it, magic comes through your Affinity.
          text: "Vor deinem Zweifel hast du keine, außer als Stab oder Flamme. Danach wirkt sie durch deine Affinität."
        development:
          #. where: Power sheets › The Hidden: in play
          #. source: How you change
          title: "Wie du dich wandelst"
          #. where: Power sheets › The Hidden: in play
          #. for example: {hiddenDraw} = 3
          #. source: Whenever the Shadow or a Minion beats you, take the next change on your character sheet, and draw {hiddenDraw} × :random:. You must have a Scene of your own before you can change again.
          text: "Immer wenn dich der Schatten oder ein Scherge besiegt, vollziehe die nächste Wandlung auf deinem Figurenbogen und ziehe {hiddenDraw} × :random:. Erst nach einer eigenen Szene kannst du dich erneut wandeln."
        switch:
          #. where: Power sheets › The Hidden: in play
          #. source: At a Shadow Switch
          title: "Beim Schattenwechsel"
          #. where: Power sheets › The Hidden: in play
          #. source: If the Shadow’s Mercy proves inactive, all of it comes to you.
          text: "Erweist sich die Gnade des Schattens als unwirksam, fällt sie ganz an dich."
          #. where: Power sheets › The Hidden: in play
          #. for example: {page_darkMagic} = 31
          #. source: With more Corruption than tokens, you may play it as magic, at a price (page {page_darkMagic}).
          after: "Hast du mehr Verderbnis als Marker, darfst du sie als Magie setzen. Das hat seinen Preis (S.\_{page_darkMagic})."
      outcomes:
        #. where: Power sheets › The Hidden: in play
        #. source: That loss may also change you.
        lose: "Das kann dich auch wandeln."
      #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
      #. source: As you change
      changesTitle: "Deine Wandlungen"
      changes:
        doubt:
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Doubt
          label: "Zweifel"
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Part of your life proves false. Magic wakes; the Shadow says how this hobbles it.
          prompt: "Ein Teil deines Lebens ist Trug. Magie erwacht; der Schatten sagt, wie der Zweifel sie hemmt."
        truth:
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Truth
          label: "Wahrheit"
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: You learn what you are. The Doubt lets go; you say how your magic grows.
          prompt: "Du erfährst, was du bist. Der Zweifel weicht; du sagst, wie deine Magie wächst."
        realm:
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Realm
          label: "Reich"
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: You claim a world of your Affinity, and rule it as the Shadow does.
          prompt: "Du nimmst dir eine Welt deiner Affinität und herrschst dort wie der Schatten."
      #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
      #. for example: {hiddenDraw} = 3
      #. source: {hiddenDraw} × :random:
      draw: "{hiddenDraw} × :random:"
    rose:
      #. where: Set-up; Power sheets › The Rose: character; Power sheets › The Rose: in play; and more
      #. source: The Rose
      name: "Die Rose {gen: der Rose, von: Von der Rose}"
      #. where: Power sheets › The Thorn: character; Reference; Cards › Element cards; and more
      #. source: Rose
      short: "Rose {gen: der Rose, von: Von der Rose}"
      #. where: Power sheets › The Rose: character
      #. source: A new hope, strong in magic and untried
      tagline: "Eine neue Hoffnung, voller Magie und unerprobt"
      #. where: Set-up; Cover
      #. source: Young, untouched by Corruption, and able to work magic through a homely Art. Only the Rose can redeem what the Shadow has taken. If the Rose falls, all is lost.
      brief: "Jung und frei von Verderbnis, wirkt sie Magie durch eine schlichte Kunst. Nur sie kann läutern, was der Schatten an sich riss. Fällt die Rose, ist alles verloren."
      #. where: Set-up; Reference; Cover
      #. source: Sets each Scene.
      gift: "Eröffnet jede Szene."
      alone:
        name:
          #. where: Power sheets › The Rose: character
          #. source: Name
          label: "Name"
          #. where: Power sheets › The Rose: character
          #. source: What you are called.
          prompt: "Wie man dich nennt."
          #. where: Power sheets › The Rose: character
          #. source: Wren, Ilka, Tobiah, Senna, Oru
          examples: "Merle, Ilka, Tobias, Senna, Oru"
        art:
          #. where: Power sheets › The Rose: character
          #. source: Art
          label: "Kunst"
          #. where: Power sheets › The Rose: character
          #. source: A common craft; in you, magic.
          prompt: "Ein Alltagshandwerk; bei dir Magie."
          #. where: Power sheets › The Rose: character
          #. source: mending nets, whistling, keeping bees
          examples: "Netze flicken, Pfeifen, Imkern"
        group:
          #. where: Power sheets › The Rose: character
          #. source: Group
          label: "Gruppe"
          #. where: Power sheets › The Rose: character
          #. source: Who taught it to you.
          prompt: "Wer sie dich lehrte."
          #. where: Power sheets › The Rose: character
          #. source: the ferry wives, the bell-ringers
          examples: "die Fährfrauen, die Glöckner"
        place:
          #. where: Power sheets › The Rose: character
          #. source: Place
          label: "Ort"
          #. where: Power sheets › The Rose: character
          #. source: Where they live and work.
          prompt: "Wo die Gruppe lebt und arbeitet."
          #. where: Power sheets › The Rose: character
          #. source: the net lofts, a hut above the snow line
          examples: "die Netzspeicher, eine Hütte im ewigen Schnee"
      round:
        #. where: Power sheets › The Rose: character
        #. source: Manifestations
        label: "Offenbarungen"
        #. where: Power sheets › The Rose: character
        #. source: Each other player tells of a time when magic came through your Art.
        prompt: "Reihum erzählen die anderen, wie deine Kunst einmal Magie wirkte."
      together:
        door:
          #. where: Power sheets › The Rose: character
          #. source: Door
          label: "Pforte"
          #. where: Power sheets › The Rose: character
          #. source: You go last. How did your Art show you a way into the Realm? Only you know it.
          prompt: "Du bist zuletzt dran. Wie wies dir deine Kunst einen Weg ins Reich? Nur du kennst ihn."
        bane:
          #. where: Power sheets › The Rose: character
          #. source: The Bane
          label: "Das Unheil"
          #. where: Power sheets › The Rose: character
          #. source: How it touches you.
          prompt: "Wie es dich trifft."
        relationships:
          #. where: Power sheets › The Rose: character
          #. source: Relationships
          label: "Beziehungen"
          #. where: Power sheets › The Rose: character
          #. source: To whom, and how?
          prompt: "Zu wem, und welche?"
      #. where: Power sheets › The Rose: character; Power sheets › The Rose: in play
      #. for example: {corruptionLimit} = 10
      #. source: You start with none. At {corruptionLimit} points the game ends, and the ending is Fearful.
      limit: "Du beginnst ohne. Bei {corruptionLimit, plural, one {#\_Punkt} other {#\_Punkten}} nimmt das Spiel ein düsteres Ende."
      #. where: Power sheets › The Rose: in play; Power sheets › The Rose: character
      #. source: You are the land’s best chance, and you do not know it yet. Stand against the Bane, pull your friends back from the dark, and keep yourself clean of it.
      role: "Du bist die größte Hoffnung des Landes und weißt es noch nicht. Trotze dem Unheil, hol deine Freunde aus dem Dunkel zurück und halte dich selbst davon rein."
      play:
        gift:
          #. where: Power sheets › The Rose: in play
          #. source: Your Gift: setting the Scene
          title: "Deine Gabe: Szenen eröffnen"
          steps:
            focus:
              #. where: Power sheets › The Rose: in play
              #. source: Put the Power in focus on the mat.
              text: "Lege die Macht im Fokus auf die Matte."
            where:
              #. where: Power sheets › The Rose: in play
              #. source: Say where they are, and what is going on.
              text: "Sag, wo sie ist und was vor sich geht."
          #. where: Power sheets › The Rose: in play
          #. source: Ask for ideas freely. The last word is yours.
          after: "Frag ruhig nach Ideen. Das letzte Wort hast du."
        redemption:
          #. where: Power sheets › The Rose: in play
          #. source: Redemption
          title: "Läuterung"
          #. where: Power sheets › The Rose: in play
          #. source: You alone can lift Corruption from a Power who is with you.
          text: "Nur du kannst eine Macht, die bei dir ist, von Verderbnis befreien."
          steps:
            reach:
              #. where: Power sheets › The Rose: in play
              #. source: Say how you reach them: by Art, by talk, by knowing them well.
              text: "Sag, wie du sie erreichst: durch Kunst, Worte oder Vertrautheit."
            commit:
              #. where: Power sheets › The Rose: in play
              #. source: Commit tokens as in any Test. Others may assist you.
              text: "Setze Marker wie sonst. Andere dürfen helfen."
            resist:
              #. where: Power sheets › The Rose: in play
              #. for example: {redemptionTokens} = 2
              #. source: Their Corruption resists with up to {redemptionTokens} of its tokens, picked blind. The Shadow may not assist.
              text: "Die Verderbnis setzt blind bis zu {redemptionTokens} ihrer Marker dagegen. Der Schatten darf nicht helfen."
            outcome:
              #. where: Power sheets › The Rose: in play
              #. source: Win, and they shed the margin. Lose, and you take it as Corruption.
              text: "Siegst du, wird die Macht die Differenz los. Verlierst du, erhältst du sie als Verderbnis."
          #. where: Power sheets › The Rose: in play
          #. source: A Minion, Object or Place takes an ordinary Test, and the Shadow may assist it if there. Win, and it comes to you whole.
          after: "Für Schergen, Gegenstände und Orte gilt die übliche Probe; der Schatten hilft nur vor Ort. Siegst du, wechseln sie ungeschwächt zu dir."
        magic:
          #. where: Power sheets › The Rose: in play
          #. source: Your magic
          title: "Deine Magie"
          #. where: Power sheets › The Rose: in play
          #. source: It always comes through your Art. Describe it and it happens; only when someone resists is there a Test.
          text: "Sie wirkt stets durch deine Kunst. Was du beschreibst, geschieht; eine Probe gibt es nur bei Widerstand."
        doors:
          #. where: Power sheets › The Rose: in play
          #. source: Doors
          title: "Pforten"
          #. where: Power sheets › The Rose: in play
          #. for example: {page_investing} = 29
          #. source: You see every Door, and can point one out. Pass freely through your own; the Shadow’s take a Test. To make another, Invest in it (page {page_investing}).
          text: "Du siehst jede Pforte und kannst sie anderen zeigen. Deine stehen dir offen; die des Schattens erfordern eine Probe. Für eine neue musst du investieren (S.\_{page_investing})."
        fall:
          #. where: Power sheets › The Rose: in play
          #. source: How you fall
          title: "Wie du fällst"
          #. where: Power sheets › The Rose: in play
          #. for example: {corruptionLimit} = 10, {page_endings} = 32
          #. source: If your Corruption reaches {corruptionLimit} points, or you ever use it as magic, the story ends in fear (page {page_endings}).
          text: "Erreicht deine Verderbnis {corruptionLimit, plural, one {#\_Punkt} other {#\_Punkte}} oder nutzt du sie je als Magie, endet die Geschichte düster (S.\_{page_endings})."
        rulings:
          #. where: Power sheets › The Rose: in play
          #. source: Our rulings
          title: "Unsere Auslegung"
          points:
            make:
              #. where: Power sheets › The Rose: in play
              #. source: Investing alone makes a Door, with no Test.
              text: "Für eine Pforte genügt Investieren, ohne Probe."
            pass:
              #. where: Power sheets › The Rose: in play
              #. source: A Door’s controller, not the Realm’s ruler, says who may pass.
              text: "Durchlass gewährt, wer die Pforte kontrolliert, nicht der Herrscher des Reichs."
            fall:
              #. where: Power sheets › The Rose: in play
              #. source: If you use Corruption as magic, the game must end.
              text: "Nutzt du Verderbnis als Magie, muss das Spiel enden."
      outcomes:
        #. where: Power sheets › The Rose: in play
        #. for example: {roseDraw} = 1
        #. source: Such a win also draws you {roseDraw} × :random:.
        win: "Nach einem solchen Sieg ziehst du {roseDraw} × :random:."
    shadow:
      #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Shadow: in play; and more
      #. source: The Shadow
      name: "Der Schatten {gen: des Schattens, von: Vom Schatten}"
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Reference; and more
      #. source: Shadow
      short: "Schatten {gen: des Schattens, von: Vom Schatten}"
      #. where: Power sheets › The Shadow: character
      #. source: The threat behind the land’s sorrow
      tagline: "Die Bedrohung hinter dem Leid des Landes"
      #. where: Set-up; Cover
      #. source: A great and secret magic that wears a human Mask and rules a Realm. It starts strongest and wears itself out. Its Need may not be what the others think.
      brief: "Große, geheime Magie mit menschlicher Maske und eigenem Reich. Beginnt am stärksten und zehrt sich auf. Sein Antrieb mag die anderen überraschen."
      #. where: Set-up; Reference; Cover
      #. source: Brings adversity.
      gift: "Sorgt für Widrigkeiten."
      alone:
        trueName:
          #. where: Power sheets › The Shadow: character
          #. source: True Name
          label: "Wahrer Name"
          #. where: Power sheets › The Shadow: character
          #. source: Known to the players only.
          prompt: "Nur am Tisch bekannt."
          #. where: Power sheets › The Shadow: character
          #. source: the Lantern-Eater, Mother Rime
          examples: "der Laternenfresser, Mutter Raureif"
        mask:
          #. where: Power sheets › The Shadow: character
          #. source: Mask
          label: "Maske"
          #. where: Power sheets › The Shadow: character
          #. source: Who people take you for.
          prompt: "Für wen man dich hält."
          #. where: Power sheets › The Shadow: character
          #. source: the kindly reeve, the old king’s nurse
          examples: "der gütige Vogt, die Amme des alten Königs"
        realm:
          #. where: Power sheets › The Shadow: character
          #. source: Realm
          label: "Reich"
          #. where: Power sheets › The Shadow: character
          #. source: Your world beside this one.
          prompt: "Deine Welt neben dieser."
          #. where: Power sheets › The Shadow: character
          #. source: the Drowned Orchard, the Long Dusk
          examples: "der Versunkene Garten, die Lange Dämmerung"
        place:
          #. where: Power sheets › The Shadow: character
          #. source: Place
          label: "Ort"
          #. where: Power sheets › The Shadow: character
          #. source: Where your Mask holds sway.
          prompt: "Wo deine Maske das Sagen hat."
          #. where: Power sheets › The Shadow: character
          #. source: the toll house, the abbey of bees
          examples: "das Zollhaus, die Bienenabtei"
        door:
          #. where: Power sheets › The Shadow: character
          #. source: Door
          label: "Pforte"
          #. where: Power sheets › The Shadow: character
          #. source: The hidden way from your Place into your Realm.
          prompt: "Der geheime Weg von deinem Ort in dein Reich."
          #. where: Power sheets › The Shadow: character
          #. source: a cold oven, the thirteenth stair, the reflection in the millpond
          examples: "ein kalter Ofen, die dreizehnte Stufe, das Spiegelbild im Mühlteich"
        bane:
          #. where: Power sheets › The Shadow: character
          #. source: Bane
          label: "Unheil"
          #. where: Power sheets › The Shadow: character
          #. source: What the land suffers for you.
          prompt: "Was das Land deinetwegen leidet."
          #. where: Power sheets › The Shadow: character
          #. source: no bread will rise; the young forget their homes
          examples: "kein Brot geht auf; die Jungen vergessen ihr Zuhause"
      together:
        relationships:
          #. where: Power sheets › The Shadow: character
          #. source: Relationships
          label: "Beziehungen"
          #. where: Power sheets › The Shadow: character
          #. source: With the table, as your Mask.
          prompt: "Mit der Runde, als Maske."
          #. where: Power sheets › The Shadow: character
          #. source: the Thorn’s landlord, the Rose’s godmother
          examples: "Hauswirt des Dorns, Patin der Rose"
      secret:
        #. where: Power sheets › The Shadow: character
        #. source: Need
        title: "Antrieb"
        #. where: Power sheets › The Shadow: character
        #. source: Why you do it. Tell nobody.
        prompt: "Warum du es tust. Verrate es niemandem."
        selfish:
          #. where: Power sheets › The Shadow: character
          #. source: Selfish
          label: "Selbstsüchtig"
          needs:
            #. where: Power sheets › The Shadow: character
            #. source: Power
            power: "Macht"
            #. where: Power sheets › The Shadow: character
            #. source: Greed
            greed: "Gier"
            #. where: Power sheets › The Shadow: character
            #. source: Conquest
            conquest: "Eroberung"
            #. where: Power sheets › The Shadow: character
            #. source: Revenge
            revenge: "Rache"
        selfless:
          #. where: Power sheets › The Shadow: character
          #. source: Selfless
          label: "Selbstlos"
          needs:
            #. where: Power sheets › The Shadow: character
            #. source: Love
            love: "Liebe"
            #. where: Power sheets › The Shadow: character
            #. source: Loss
            loss: "Verlust"
            #. where: Power sheets › The Shadow: character
            #. source: Fear
            fear: "Angst"
        #. where: Power sheets › The Shadow: character
        #. source: Or your own
        own: "Oder ein eigener"
        #. where: Power sheets › The Shadow: character
        #. source: How it shows
        shows: "So zeigt er sich"
        #. where: Power sheets › The Shadow: character
        #. source: Mercy is active (the Need is selfless)
        mercy: "Gnade ist wirksam (Antrieb ist selbstlos)"
        #. where: Power sheets › The Shadow: character
        #. source: Write it last, and turn the sheet over.
        turn: "Notiere ihn zuletzt und wende das Blatt."
        #. where: Power sheets › The Shadow: character
        #. source: Fold the patterned flap up along this line, to hide your Need.
        fold: "Falte die gemusterte Klappe an dieser Linie hoch, um deinen Antrieb zu verbergen."
      #. where: Power sheets › The Shadow: in play; Power sheets › The Shadow: character
      #. source: Give the others something worth fearing. You start far ahead, and the game ends when your last numbered token is spent.
      role: "Lehre die anderen das Fürchten. Du beginnst mit großem Vorsprung, und das Spiel endet, wenn dein letzter Zahlenmarker ausgegeben ist."
      play:
        gift:
          #. where: Power sheets › The Shadow: in play
          #. source: Your Gift: adversity
          title: "Deine Gabe: Widrigkeiten"
          points:
            bane:
              #. where: Power sheets › The Shadow: in play
              #. source: **Press the Bane.** Foreshadow it, and let it take what they love.
              text: "**Schüre das Unheil.** Kündige es an und lass es rauben, was sie lieben."
            mask:
              #. where: Power sheets › The Shadow: in play
              #. source: **Wear the Mask,** and never choose to drop it. Hint, mislead and pursue your Need. You and your Minions may walk into any Scene.
              text: "**Trag die Maske,** leg sie nie freiwillig ab. Deute an, täusche, folge deinem Antrieb. Du und deine Schergen dürft jede Szene betreten."
            invest:
              #. where: Power sheets › The Shadow: in play
              #. for example: {elementTokens} = 2
              #. source: **Invest for free.** Make Minions, Objects, Places and Doors at any time. Back each with up to {elementTokens} of your tokens, now or on your turn, or bluff with a :blank:. One with no token obeys you, but bears no malice.
              text: "**Investiere kostenlos.** Erschaffe jederzeit Schergen, Gegenstände, Orte und Pforten. Gib ihnen sofort oder in deinem Zug je bis zu {elementTokens}\_deiner Marker oder bluffe mit einem :blank:. Ohne Marker gehorchen sie dir, sind aber arglos."
            oppose:
              #. where: Power sheets › The Shadow: in play
              #. for example: {page_corrupting} = 31
              #. source: **Oppose them.** Back a Minion in a Test from anywhere. Against a Redemption, you must be there. You may also Test to corrupt (page {page_corrupting}).
              text: "**Halte dagegen.** Hilf Schergen in Proben von überall. Gegen eine Läuterung musst du vor Ort sein. Per Probe darfst du auch verderben (S.\_{page_corrupting})."
        realm:
          #. where: Power sheets › The Shadow: in play
          #. source: In your Realm
          title: "In deinem Reich"
          #. where: Power sheets › The Shadow: in play
          #. source: Every Gift is yours. You set the Scene, cast it, describe it and keep its history. Who passes your Doors is up to you, unless they win a Test. You pass any Door, and may Test to shut one.
          text: "Alle Gaben sind dein. Du eröffnest, besetzt und beschreibst die Szene und hütest ihre Vergangenheit. Durch deine Pforten kommt nur, wen du lässt oder wer eine Probe gewinnt. Du passierst jede Pforte und darfst sie per Probe versperren."
        magic:
          #. where: Power sheets › The Shadow: in play
          #. source: Your magic
          title: "Deine Magie"
          #. where: Power sheets › The Shadow: in play
          #. source: You work through whatever you control, at any distance, but your Mask never casts openly. You decide how all magic turns out, except that of the Powers.
          text: "Du wirkst auf jede Entfernung durch alles, was du kontrollierst, doch deine Maske zaubert nie offen. Du bestimmst, wie jede Magie ausgeht, nur nicht die der Mächte."
        development:
          #. where: Power sheets › The Shadow: in play
          #. source: Watch their Corruption
          title: "Achte auf ihre Verderbnis"
          #. where: Power sheets › The Shadow: in play
          #. for example: {page_switch} = 31
          #. source: Look whenever you like, and spend it as priced below. When a Power has more than your own tokens are worth, you must say so, and may then reveal your Need: a Shadow Switch is near (page {page_switch}).
          text: "Sieh jederzeit nach und gib sie zu den Preisen unten aus. Hat eine Macht mehr, als deine eigenen Marker wert sind, musst du es sagen und darfst deinen Antrieb enthüllen: Ein Schattenwechsel naht (S.\_{page_switch})."
      outcomes:
        #. where: Power sheets › The Shadow: in play
        #. source: A Power that you or a Minion beat takes the margin as **Corruption**.
        win: "Eine Macht, die dir oder einem Schergen unterliegt, erhält die Differenz als **Verderbnis**."
        #. where: Power sheets › The Shadow: in play
        #. source: A beaten Minion loses the margin. The winner may give you the margin as **Mercy**.
        lose: "Ein besiegter Scherge verliert die Differenz. Der Sieger darf dir die Differenz als **Gnade** geben."
    shorn:
      #. where: Set-up; Power sheets › The Shorn: character; Power sheets › The Shorn: in play; and more
      #. source: The Shorn
      name: "Der Geschorene {gen: des Geschorenen, von: Vom Geschorenen}"
      #. where: Reference; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
      #. source: Shorn
      short: "Geschorener {gen: des Geschorenen, von: Vom Geschorenen}"
      #. where: Power sheets › The Shorn: character
      #. source: What remains of a great power
      tagline: "Was von großer Macht geblieben ist"
      #. where: Set-up; Cover
      #. source: Once as mighty as the Shadow, now wounded and wise. Can shield the others by taking their Corruption, and so is the likeliest to become the next Shadow.
      brief: "Einst dem Schatten ebenbürtig, nun versehrt und weise. Kann als Schild die Verderbnis anderer tragen und wird so am ehesten der nächste Schatten."
      #. where: Reference; Set-up; Cover
      #. source: Tells the world’s past.
      gift: "Erzählt die Vergangenheit."
      alone:
        name:
          #. where: Power sheets › The Shorn: character
          #. source: Name
          label: "Name"
          #. where: Power sheets › The Shorn: character
          #. source: What you are called.
          prompt: "Wie man dich nennt."
          #. where: Power sheets › The Shorn: character
          #. source: Eudora, Malachai, Old Issa, Perpetua
          examples: "Eudora, Malachias, die alte Issa, Perpetua"
        art:
          #. where: Power sheets › The Shorn: character
          #. source: Art
          label: "Kunst"
          #. where: Power sheets › The Shorn: character
          #. source: A rare study, unlike the Rose’s.
          prompt: "Selten, anders als die der Rose."
          #. where: Power sheets › The Shorn: character
          #. source: reading smoke, the grammar of bells
          examples: "Rauchlesen, die Grammatik der Glocken"
        wound:
          #. where: Power sheets › The Shorn: character
          #. source: Wound
          label: "Wunde"
          #. where: Power sheets › The Shorn: character
          #. source: What cut your magic short.
          prompt: "Was deine Magie beschnitt."
          #. where: Power sheets › The Shorn: character
          #. source: a bargain kept, a pupil who died of it
          examples: "ein erfüllter Pakt, ein Schüler, der an ihr starb"
        place:
          #. where: Power sheets › The Shorn: character
          #. source: Place
          label: "Ort"
          #. where: Power sheets › The Shorn: character
          #. source: Where you practise now.
          prompt: "Wo du heute wirkst."
          #. where: Power sheets › The Shorn: character
          #. source: a shut lighthouse, the ossuary
          examples: "ein erloschener Leuchtturm, das Beinhaus"
        object:
          #. where: Power sheets › The Shorn: character
          #. source: Object
          label: "Gegenstand"
          #. where: Power sheets › The Shorn: character
          #. source: Once yours; only you can use it.
          prompt: "Einst dein; nur dir gehorcht er."
          #. where: Power sheets › The Shorn: character
          #. source: a comb of whalebone, the ninth key
          examples: "ein Kamm aus Fischbein, der neunte Schlüssel"
        objectLies:
          #. where: Power sheets › The Shorn: character
          #. source: Where it lies
          label: "Wo er liegt"
          #. where: Power sheets › The Shorn: character
          #. source: Shadow says; no other Power has it.
          prompt: "Sagt der Schatten; nie bei euch."
          #. where: Power sheets › The Shorn: character
          #. source: in a miser’s attic, deep in the Realm
          examples: "in der Truhe eines Geizhalses, tief im Reich"
      round:
        #. where: Power sheets › The Shorn: character
        #. source: Achievements
        label: "Großtaten"
        #. where: Power sheets › The Shorn: character
        #. source: The others each tell of a wonder you once worked; you tell what is left.
        prompt: "Die anderen erzählen von je einem Wunder, das du einst wirktest; du sagst, was dir blieb."
        #. where: Power sheets › The Shorn: character
        #. source: Today
        last: "Heute"
      together:
        banePast:
          #. where: Power sheets › The Shorn: character
          #. source: The Bane’s past
          label: "Das Unheil einst"
          #. where: Power sheets › The Shorn: character
          #. source: What you know of it.
          prompt: "Was du darüber weißt."
        baneFuture:
          #. where: Power sheets › The Shorn: character
          #. source: Its future
          label: "Das Unheil künftig"
          #. where: Power sheets › The Shorn: character
          #. source: What you fear it will do.
          prompt: "Was du befürchtest."
        bane:
          #. where: Power sheets › The Shorn: character
          #. source: The Bane
          label: "Das Unheil"
          #. where: Power sheets › The Shorn: character
          #. source: How it touches you.
          prompt: "Wie es dich trifft."
        relationships:
          #. where: Power sheets › The Shorn: character
          #. source: Relationships
          label: "Beziehungen"
          #. where: Power sheets › The Shorn: character
          #. source: To whom, and how?
          prompt: "Zu wem, und welche?"
      #. where: Power sheets › The Shorn: in play; Power sheets › The Shorn: character
      #. source: You have seen all this before, and paid for it. Counsel the young, stand between them and the dark, and make your peace with what you lost.
      role: "Du hast all das schon erlebt und dafür bezahlt. Berate die Jungen, stell dich zwischen sie und das Dunkel und mach deinen Frieden mit dem, was du verloren hast."
      play:
        gift:
          #. where: Power sheets › The Shorn: in play
          #. source: Your Gift: the past
          title: "Deine Gabe: die Vergangenheit"
          #. where: Power sheets › The Shorn: in play
          #. for example: {giftQuestions} = 2
          #. source: In each Scene, ask or answer up to {giftQuestions} of these:
          text: "Stelle oder beantworte in jeder Szene bis zu {giftQuestions} dieser Fragen:"
          points:
            place:
              #. where: Power sheets › The Shorn: in play
              #. source: Who built this place, and what befell it?
              text: "Wer erbaute diesen Ort, und was geschah mit ihm?"
            thing:
              #. where: Power sheets › The Shorn: in play
              #. source: Who made this thing, and what is it good for?
              text: "Wer schuf dieses Ding, und wozu taugt es?"
            person:
              #. where: Power sheets › The Shorn: in play
              #. source: Where did this person come from, and what is said of them?
              text: "Woher kommt diese Person, und was erzählt man sich über sie?"
          #. where: Power sheets › The Shorn: in play
          #. source: Ask an Element’s controller first. You may tell of the Shadow’s, and it adds its mark; but of its Realm, only the Shadow tells.
          after: "Frag bei einem Element zuerst die Person, die es kontrolliert. Von denen des Schattens darfst du erzählen, und er ergänzt seine Spur; vom Reich erzählt nur er."
        magic:
          #. where: Power sheets › The Shorn: in play
          #. source: Your magic
          title: "Deine Magie"
          #. where: Power sheets › The Shorn: in play
          #. source: It comes through your Art. Unless a Test backs it, your Wound spoils or stunts it, and anyone may suggest how.
          text: "Sie wirkt durch deine Kunst. Stützt keine Probe sie, lässt deine Wunde sie missraten oder verkümmern; alle dürfen vorschlagen, wie."
        shield:
          #. where: Power sheets › The Shorn: in play
          #. source: Your Shield
          title: "Dein Schild"
          #. where: Power sheets › The Shorn: in play
          #. source: When a character who is with you loses a Test, you may step in:
          text: "Verliert eine Figur, die bei dir ist, eine Probe, darfst du eingreifen:"
          steps:
            take:
              #. where: Power sheets › The Shorn: in play
              #. source: Take the Corruption that they would have taken.
              text: "Nimm die Verderbnis, die sie erhalten hätte."
            turn:
              #. where: Power sheets › The Shorn: in play
              #. source: Their loss becomes a win, for the tokens and for the story.
              text: "Ihre Niederlage wird zum Sieg, für die Marker wie für die Geschichte."
            mark:
              #. where: Power sheets › The Shorn: in play
              #. source: The Shadow describes the mark that it leaves on you.
              text: "Der Schatten beschreibt, wie dich das zeichnet."
          #. where: Power sheets › The Shorn: in play
          #. for example: {page_switch} = 31
          #. source: The more you carry, the more tempting it is to use it as magic (page {page_switch}).
          after: "Je mehr du trägst, desto größer die Versuchung, sie als Magie zu nutzen (S.\_{page_switch})."
        object:
          #. where: Power sheets › The Shorn: in play
          #. source: Your lost Object
          title: "Dein verlorener Gegenstand"
          #. where: Power sheets › The Shorn: in play
          #. source: Find it, and its tokens can join your Tests. Even the Shadow, who may hold it, cannot use it.
          text: "Findest du ihn, kannst du seine Marker in Proben setzen. Selbst der Schatten, der ihn vielleicht besitzt, kann ihn nicht nutzen."
        development:
          #. where: Power sheets › The Shorn: in play
          #. source: Spend with care
          title: "Geh sparsam vor"
          #. where: Power sheets › The Shorn: in play
          #. source: Nothing refills your pile. Beyond the token that a win returns, what you spend is gone.
          text: "Nichts füllt deine Marker auf. Bis auf den einen, den ein Sieg zurückbringt, ist fort, was du ausgibst."
      outcomes:
        #. where: Power sheets › The Shorn: in play
        #. source: When a companion loses, you may shield them.
        lose: "Verliert ein Gefährte, darfst du sein Schild sein."
    thorn:
      #. where: Set-up; Power sheets › The Thorn: character; Power sheets › The Thorn: in play; and more
      #. source: The Thorn
      name: "Der Dorn {gen: des Dorns, von: Vom Dorn}"
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Reference; and more
      #. source: Thorn
      short: "Dorn {gen: des Dorns, von: Vom Dorn}"
      #. where: Power sheets › The Thorn: character
      #. source: A rebel with many friends
      tagline: "Ein Rebell mit vielen Freunden"
      #. where: Set-up; Cover
      #. source: Knows everyone, sees that something is badly wrong, and is already organising against it. Has little or no magic, but raises the strongest Allies.
      brief: "Kennt alle, sieht, dass etwas sehr im Argen liegt, und sammelt schon den Widerstand. Hat wenig oder keine Magie, gewinnt aber die stärksten Verbündeten."
      #. where: Set-up; Reference; Cover
      #. source: Casts each Scene, and ends it.
      gift: "Besetzt und beendet jede Szene."
      alone:
        name:
          #. where: Power sheets › The Thorn: character
          #. source: Name
          label: "Name"
          #. where: Power sheets › The Thorn: character
          #. source: What you are called.
          prompt: "Wie man dich nennt."
          #. where: Power sheets › The Thorn: character
          #. source: Brannock, Ysolde, Kesh, Marit, Dov
          examples: "Brandolf, Isolde, Kesh, Marit, Dov"
        place:
          #. where: Power sheets › The Thorn: character
          #. source: Place
          label: "Ort"
          #. where: Power sheets › The Thorn: character
          #. source: Where your people meet to plot.
          prompt: "Wo deine Leute Pläne schmieden."
          #. where: Power sheets › The Thorn: character
          #. source: the dye works, under the old bridge
          examples: "die Färberei, unter der alten Brücke"
        archetype:
          #. where: Power sheets › The Thorn: character
          #. source: Archetype
          label: "Archetyp"
          #. where: Power sheets › The Thorn: character
          #. for example: {page_archetypes} = 5
          #. source: Choose on page {page_archetypes}.
          prompt: "Wähle auf Seite\_{page_archetypes}."
        resource:
          #. where: Power sheets › The Thorn: character
          #. source: Resource
          label: "Ressource"
          #. where: Power sheets › The Thorn: character
          #. source: What it gives you. Write its card.
          prompt: "Was er dir gibt. Lege die Karte an."
        archetypeShows:
          #. where: Power sheets › The Thorn: character
          #. source: How your Archetype shows
          label: "So zeigt sich dein Archetyp"
          #. where: Power sheets › The Thorn: character
          #. source: In your work, your bearing, your good or bad name.
          prompt: "In Arbeit, Auftreten, gutem oder schlechtem Ruf."
      round:
        #. where: Power sheets › The Thorn: character
        #. source: Allies
        label: "Verbündete"
        #. where: Power sheets › The Thorn: character
        #. source: Each player invents one person or creature who stands with you. Write a card for each.
        prompt: "Alle erfinden je eine Person oder ein Wesen an deiner Seite. Lege je eine Karte an."
      together:
        bane:
          #. where: Power sheets › The Thorn: character
          #. source: The Bane
          label: "Das Unheil"
          #. where: Power sheets › The Thorn: character
          #. source: How it hurts those you love.
          prompt: "Wie es deine Lieben trifft."
        relationships:
          #. where: Power sheets › The Thorn: character
          #. source: Relationships
          label: "Beziehungen"
          #. where: Power sheets › The Thorn: character
          #. source: To whom, and how?
          prompt: "Zu wem, und welche?"
      #. where: Power sheets › The Thorn: in play; Power sheets › The Thorn: character
      #. source: You saw the danger first. Make the others see it too, and gather enough ordinary people that the Shadow has to reckon with them.
      role: "Du hast die Gefahr zuerst erkannt. Öffne den anderen die Augen und schare so viele einfache Leute um dich, dass der Schatten mit ihnen rechnen muss."
      play:
        gift:
          #. where: Power sheets › The Thorn: in play
          #. source: Your Gift: casting the Scene
          title: "Deine Gabe: Szenen besetzen"
          #. where: Power sheets › The Thorn: in play
          #. source: Decide who else is there, or ask the table. Put their cards on the mat. The Shadow and its Minions may still come uninvited.
          text: "Entscheide, wer noch da ist, oder frag die Runde. Lege ihre Karten auf die Matte. Der Schatten und seine Schergen dürfen auch ungebeten kommen."
        ending:
          #. where: Power sheets › The Thorn: in play
          #. source: And ending it
          title: "… und beenden"
          steps:
            offer:
              #. where: Power sheets › The Thorn: in play
              #. source: When things wind down, or hang on a knife’s edge, offer to stop.
              text: "Klingt die Szene aus oder steht sie auf Messers Schneide, schlag das Ende vor."
            more:
              #. where: Power sheets › The Thorn: in play
              #. source: If anyone wants more, play on. You may send characters away.
              text: "Will jemand mehr, spielt weiter. Du darfst Figuren fortschicken."
            end:
              #. where: Power sheets › The Thorn: in play
              #. source: It ends when that player is content, or when you call it a second time.
              text: "Sie endet, wenn diese Person zufrieden ist oder du das Ende ein zweites Mal ansagst."
        magic:
          #. where: Power sheets › The Thorn: in play
          #. source: Your magic
          title: "Deine Magie"
          #. where: Power sheets › The Thorn: in play
          #. for example: {spellCount} = 3
          #. source: As Wand or Flame you have {spellCount} spells, each good for one use. Otherwise you have none of your own.
          text: "Als Stab oder Flamme hast du {spellCount} Zauber, die je einmal wirken. Sonst hast du keine eigene."
          #. where: Power sheets › The Thorn: in play
          #. for example: {page_darkMagic} = 31
          #. source: With more Corruption than tokens, you may play it as magic, at a price (page {page_darkMagic}).
          after: "Hast du mehr Verderbnis als Marker, darfst du sie als Magie setzen. Das hat seinen Preis (S.\_{page_darkMagic})."
        investing:
          #. where: Power sheets › The Thorn: in play
          #. source: Your Elements are stronger
          title: "Deine Elemente sind stärker"
          #. where: Power sheets › The Thorn: in play
          #. for example: {thornBonus} = 1
          #. source: After set-up, each Element that you Invest in gains {thornBonus} × :random: from the supply, beyond the usual limit. Tick its card as yours. It cannot start in a Realm, or in the hands of the Shadow’s people.
          text: "Nach der Vorbereitung erhält jedes Element, in das du investierst, {thornBonus} × :random: aus dem Vorrat, über die übliche Grenze hinaus. Kreuze seine Karte als deine an. Es darf weder in einem Reich noch in den Händen der Leute des Schattens entstehen."
        development:
          #. where: Power sheets › The Thorn: in play
          #. source: When they fall
          title: "Wenn sie fallen"
          #. where: Power sheets › The Thorn: in play
          #. for example: {thornRefund} = 1
          #. source: When one of your Elements is brought to zero, take {thornRefund} of its tokens back into your own pile.
          text: "Fällt eines deiner Elemente auf null, nimm {thornRefund} seiner Marker zurück zu deinen eigenen."
        rulings:
          #. where: Power sheets › The Thorn: in play
          #. source: Our rulings
          title: "Unsere Auslegung"
          #. where: Power sheets › The Thorn: in play
          #. source: A token comes back only at zero, not on every loss, and only from an Element that you control, whoever made it.
          text: "Einen Marker erhältst du nur bei null zurück, nicht bei jeder Niederlage, und nur von Elementen, die du kontrollierst, gleich wer sie schuf."
      outcomes:
        #. where: Power sheets › The Thorn: in play
        #. source: You may take the lowest token that the Shadow spent, and Invest it in an Ally, Object or Place in the Scene.
        win: "Du darfst den kleinsten Einsatz des Schattens in einen Verbündeten, Gegenstand oder Ort der Szene investieren."

  examples:
    quick-start:
      readAloud:
        #. where: Set-up › Read aloud
        #. source: This was a loud valley once. Larks rose over the High Fold, the mill knocked all night at Tarry Fair, and on feast days the abbey bells carried over Still Water to the mountains. Then one spring the larks opened their beaks and nothing came. The next spring it was the mill wheel. The spring after that, it was laughter. People have learned to nod and get on with their work, and the Abbess tells them that quiet is good for the soul. Now it is spring again, and the first children of the year have been born. They are warm and well. Not one of them has cried.
        story: "Einst war dies ein lautes Tal. Lerchen stiegen über der Hohen Hürde auf, in Säumarkt klapperte die Mühle die ganze Nacht, und an Festtagen trugen die Glocken der Abtei über das Stille Wasser bis zu den Bergen. Dann öffneten die Lerchen eines Frühlings die Schnäbel, und nichts kam. Im nächsten Frühling war es das Mühlrad. Im Frühling darauf das Lachen. Die Leute haben gelernt, zu nicken und weiterzuarbeiten, und die Äbtissin sagt ihnen, Stille tue der Seele gut. Nun ist wieder Frühling, und die ersten Kinder des Jahres sind geboren. Sie sind warm und gesund. Keines hat geschrien."
        #. where: Set-up › Read aloud
        #. source: You are Abbess Corvane, whom everyone trusts. You are also the Keeper of Unrung Bells, and every lost sound has gone to your Hush. Only you will know why.
        shadow: "Du bist Äbtissin Corvane, der alle vertrauen. Du bist auch die Hüterin der stummen Glocken, und jeder verlorene Klang ist in dein Schweigen gegangen. Nur du wirst wissen, warum."
        #. where: Set-up › Read aloud
        #. source: You are Linnet, a drover's girl. The dogs have stopped hearing the other drovers, but when you whistle, even the river listens.
        rose: "Du bist Linnet, ein Hirtenmädchen. Die Hunde hören die anderen Hirten nicht mehr, doch wenn du pfeifst, lauscht sogar der Fluss."
        #. where: Set-up › Read aloud
        #. source: You are Hob Tarry, who keeps the Drowned Fiddle. Your son is one of the silent children, and there are meetings in your cellar now.
        thorn: "Du bist Hob Säumer, Wirt der Ertrunkenen Fiedel. Dein Sohn ist eines der stummen Kinder, und in deinem Keller trifft man sich neuerdings."
        #. where: Set-up › Read aloud
        #. source: It is the morning of the naming feast. Linnet is bringing the flock down to Tarry Fair when a ewe bolts toward Gannet Rock. From somewhere inside the stone, very faintly, comes the sound of a baby crying.
        opening: "Es ist der Morgen des Namensfests. Linnet treibt die Herde nach Säumarkt hinab, als ein Schaf zum Tölpelfels ausbricht. Irgendwo aus dem Stein dringt ganz leise das Weinen eines Säuglings."
      shadow:
        #. where: Power sheets › The Shadow: character
        #. source: The Keeper of Unrung Bells
        trueName: "Die Hüterin der stummen Glocken"
        #. where: Power sheets › The Shadow: character; Cards › Name Cards
        #. source: Abbess Corvane
        mask: "Äbtissin Corvane"
        #. where: Power sheets › The Shadow: character
        #. source: The Hush, where every lost sound settles
        realm: "Das Schweigen, wohin jeder Klang sinkt"
        #. where: Power sheets › The Shadow: character
        #. source: The Abbey of the Still Water
        place: "Die Abtei am Stillen Wasser"
        #. where: Power sheets › The Shadow: character
        #. source: The mouth of the great fallen bell, at the moment when it should have rung.
        door: "Der Mund der großen gestürzten Glocke, wenn sie hätte läuten sollen."
        #. where: Power sheets › The Shadow: character
        #. source: Each spring the valley loses a sound. The larks went first, then the mill wheel, then laughter. This year the newborn do not cry.
        bane: "Jeden Frühling verliert das Tal einen Klang. Erst die Lerchen, dann das Mühlrad, dann das Lachen. Dieses Jahr schreien die Neugeborenen nicht."
        #. where: Power sheets › The Shadow: character
        #. source: Hob's landlady, and Linnet's godmother.
        relationships: "Hobs Verpächterin und Linnets Patin."
      rose:
        #. where: Power sheets › The Rose: character; Cards › Name Cards
        #. source: Linnet
        name: "Linnet"
        #. where: Power sheets › The Rose: character
        #. source: Whistling to sheep
        art: "Den Schafen pfeifen"
        #. where: Power sheets › The Rose: character
        #. source: The drovers of the high fold
        group: "Die Hirten der Hohen Hürde"
        #. where: Power sheets › The Rose: character
        #. source: The High Fold
        place: "Die Hohe Hürde"
        manifestations:
          #. where: Power sheets › The Rose: character
          #. source: She whistled in the abbey yard, and something under the lake whistled back.
          shadow: "Sie pfiff im Hof der Abtei, und etwas unter dem See pfiff zurück."
          #. where: Power sheets › The Rose: character
          #. source: She called the flood round the ferry house like a dog round a flock.
          thorn: "Sie lenkte die Flut ums Fährhaus wie einen Hund um die Herde."
        #. where: Power sheets › The Rose: character
        #. source: A lost ewe answered from inside the echo under Gannet Rock. If Linnet whistles the echo before it comes, the rock lets her in.
        door: "Ein verirrtes Schaf antwortete aus dem Echo unter dem Tölpelfels. Pfeift Linnet das Echo, ehe es kommt, lässt der Fels sie ein."
        #. where: Power sheets › The Rose: character
        #. source: The dogs no longer hear the drovers, and the flocks are straying. Only her whistle still carries.
        bane: "Die Hunde hören die Hirten nicht mehr, die Herden verlaufen sich. Nur ihr Pfiff trägt noch."
        #. where: Power sheets › The Rose: character
        #. source: Hob's younger cousin, and the Abbess's godchild.
        relationships: "Hobs jüngere Base, Patenkind der Äbtissin."
      thorn:
        #. where: Power sheets › The Thorn: character; Cards › Name Cards
        #. source: Hob Tarry
        name: "Hob Säumer"
        #. where: Power sheets › The Thorn: character
        #. source: The cellar of the Drowned Fiddle
        place: "Der Keller der Ertrunkenen Fiedel"
        #. where: Power sheets › The Thorn: character
        #. source: The Drowned Fiddle, his inn
        resource: "Sein Wirtshaus, die Ertrunkene Fiedel"
        #. where: Power sheets › The Thorn: character
        #. source: He knows what everyone drinks and what everyone owes, and has never once called in a debt.
        archetypeShows: "Er weiß, was jeder trinkt und schuldet, und hat noch nie eine Schuld eingefordert."
        allies:
          #. where: Power sheets › The Thorn: character
          #. source: Brother Ambry, the abbey's cellarer, who is starting to count the locked rooms.
          shadow: "Bruder Ambros, der Kellermeister, der die verschlossenen Räume zählt."
          #. where: Power sheets › The Thorn: character
          #. source: Old Tib, a sheepdog who is deaf to everyone but Linnet.
          rose: "Der alte Tib, ein Hütehund, taub für alle außer Linnet."
          #. where: Power sheets › The Thorn: character
          #. source: Gerda Strake, the ferrywoman, who rows by night and asks nothing.
          thorn: "Gerda Planke, die Fährfrau, die nachts rudert und nichts fragt."
        #. where: Power sheets › The Thorn: character
        #. source: Nobody sings in his house now, and his infant son has never made a sound.
        bane: "Niemand singt mehr in seinem Haus, und sein kleiner Sohn gab noch keinen Laut."
        #. where: Power sheets › The Thorn: character
        #. source: Linnet's cousin. Rents his inn from the Abbess.
        relationships: "Linnets Vetter. Pachtet sein Wirtshaus von der Äbtissin."
      elements:
        shadowPlace:
          #. where: Cards › Element cards
          #. source: Abbey of the Still Water
          name: "Abtei am Stillen Wasser"
          #. where: Cards › Element cards
          #. source: The Abbey
          where: "Die Abtei"
        shadowDoor:
          #. where: Cards › Element cards
          #. source: The Cracked Bell
          name: "Die gesprungene Glocke"
          #. where: Cards › Element cards
          #. source: Where it fell
          where: "Wo sie fiel"
        rosePlace:
          #. where: Cards › Element cards
          #. source: The High Fold
          name: "Die Hohe Hürde"
          #. where: Cards › Element cards
          #. source: The summer pasture
          where: "Die Sommerweide"
        roseDoor:
          #. where: Cards › Element cards
          #. source: The Echo
          name: "Das Echo"
          #. where: Cards › Element cards
          #. source: Gannet Rock
          where: "Tölpelfels"
        thornPlace:
          #. where: Cards › Element cards
          #. source: The Fiddle's cellar
          name: "Der Keller der Fiedel"
          #. where: Cards › Element cards
          #. source: Tarry Fair
          where: "Säumarkt"
        thornOwnAlly:
          #. where: Cards › Element cards
          #. source: Gerda Strake
          name: "Gerda Planke"
          #. where: Cards › Element cards
          #. source: The ferry
          where: "Die Fähre"
        shadowsAlly:
          #. where: Cards › Element cards
          #. source: Brother Ambry
          name: "Bruder Ambros"
          #. where: Cards › Element cards
          #. source: The abbey
          where: "Die Abtei"
        rosesAlly:
          #. where: Cards › Element cards
          #. source: Old Tib
          name: "Der alte Tib"
          #. where: Cards › Element cards
          #. source: The High Fold
          where: "Die Hohe Hürde"
        thornResource:
          #. where: Cards › Element cards
          #. source: The Drowned Fiddle
          name: "Die Ertrunkene Fiedel"
          #. where: Cards › Element cards
          #. source: Place
          type: "Ort"
          #. where: Cards › Element cards
          #. source: Tarry Fair
          where: "Säumarkt"
      map:
        #. where: Cover; Map
        #. source: The Quiet Valley
        title: "Das stumme Tal"
        #. where: Map
        #. source: The Hush
        mirror: "Das Schweigen"
        features:
          #. where: Map
          #. source: The Gannets
          "1": "Die Tölpel"
          #. where: Map
          #. source: Still Water
          "2": "Stilles Wasser"
          #. where: Map
          #. source: The Tarry
          "3": "Die Säume"
          #. where: Map
          #. source: Mere Marsh
          "4": "Weihermoor"
          #. where: Map
          #. source: Whisper Wood
          "5": "Flüsterwald"
        places:
          "1":
            #. where: Map
            #. source: The Abbey
            name: "Die Abtei"
          #. where: Map
          #. source: High Fold
          "2": "Hohe Hürde"
          #. where: Map
          #. source: Tarry Fair
          "3": "Säumarkt"
          "4":
            #. where: Map
            #. source: The Cracked Bell
            name: "Gesprungene Glocke"
          "5":
            #. where: Map
            #. source: The Echo
            name: "Das Echo"
      "when (not shorn)":
        elements:
          shornAlly:
            #. where: Cards › Element cards
            #. source: Maud Ferrant
            name: "Maud Ferrant"
            #. where: Cards › Element cards
            #. source: Her cold foundry
            where: "Ihre kalte Gießerei"
      "when (shorn)":
        readAloud:
          #. where: Set-up › Read aloud
          #. source: You are Maud Ferrant, who once rang a winter to its end. Your last bell took half your hearing, and your foundry has been cold ever since.
          shorn: "Du bist Maud Ferrant, die einst einen Winter ausläutete. Deine letzte Glocke nahm dir das halbe Gehör, und seither ist deine Gießerei kalt."
        shadow:
          #. where: Power sheets › The Shadow: character
          #. source: Hob's landlady. An old friend of Maud's, whose last bells she bought.
          relationships: "Hobs Verpächterin. Eine alte Freundin Mauds, deren letzte Glocken sie kaufte."
        rose:
          manifestations:
            #. where: Power sheets › The Rose: character
            #. source: She mended a cracked cup by finding its note.
            shorn: "Sie heilte einen gesprungenen Becher, indem sie seinen Ton fand."
          #. where: Power sheets › The Rose: character
          #. source: Hob's younger cousin, and Maud's pupil.
          relationships: "Hobs jüngere Base und Mauds Schülerin."
        thorn:
          allies:
            #. where: Power sheets › The Thorn: character
            #. source: Widow Ansa, the midwife, who keeps a list of the silent children.
            shorn: "Witwe Ansa, die Hebamme, die eine Liste der stummen Kinder führt."
        shorn:
          #. where: Power sheets › The Shorn: character; Cards › Name Cards
          #. source: Maud Ferrant
          name: "Maud Ferrant"
          #. where: Power sheets › The Shorn: character
          #. source: The founding of bells
          art: "Der Glockenguss"
          #. where: Power sheets › The Shorn: character
          #. source: Her last bell left her half deaf
          wound: "Die letzte Glocke machte sie halb taub"
          #. where: Power sheets › The Shorn: character
          #. source: The cold foundry
          place: "Die kalte Gießerei"
          #. where: Power sheets › The Shorn: character
          #. source: The First Tuning Fork
          object: "Die Erste Stimmgabel"
          #. where: Power sheets › The Shorn: character
          #. source: In the Hush, under the bell
          objectLies: "Im Schweigen, unter der Glocke"
          achievements:
            #. where: Power sheets › The Shorn: character
            #. source: Cast the feast bells that could be heard across three valleys.
            shadow: "Goss die Festglocken, die man über drei Täler hörte."
            #. where: Power sheets › The Shorn: character
            #. source: Rang a winter to its end, six weeks early.
            rose: "Läutete einen Winter aus, sechs Wochen vor der Zeit."
            #. where: Power sheets › The Shorn: character
            #. source: Cracked a tyrant's walls with a hand bell.
            thorn: "Sprengte mit einer Handglocke die Mauern eines Tyrannen."
            #. where: Power sheets › The Shorn: character
            #. source: Can tell a lie by its pitch, if the liar stands on her left.
            today: "Erkennt Lügen am Ton, wenn der Lügner links von ihr steht."
          #. where: Power sheets › The Shorn: character
          #. source: It began the year after the feast bells were hung.
          banePast: "Es begann ein Jahr, nachdem die Festglocken hingen."
          #. where: Power sheets › The Shorn: character
          #. source: When speech goes, names will follow.
          baneFuture: "Geht die Sprache, folgen die Namen."
          #. where: Power sheets › The Shorn: character
          #. source: She alone cannot tell what is missing.
          bane: "Sie allein hört nicht, was fehlt."
          #. where: Power sheets › The Shorn: character
          #. source: An old friend of the Abbess. Taught Linnet to hear a true note.
          relationships: "Alte Freundin der Äbtissin. Lehrte Linnet, einen reinen Ton zu hören."
        elements:
          shornPlace:
            #. where: Cards › Element cards
            #. source: The cold foundry
            name: "Die kalte Gießerei"
            #. where: Cards › Element cards
            #. source: Off the old road
            where: "An der alten Straße"
          shornObject:
            #. where: Cards › Element cards
            #. source: The First Tuning Fork
            name: "Die Erste Stimmgabel"
            #. where: Cards › Element cards
            #. source: Nobody, in the Hush
            where: "niemandem, im Schweigen"
          shornsAlly:
            #. where: Cards › Element cards
            #. source: Widow Ansa
            name: "Witwe Ansa"
            #. where: Cards › Element cards
            #. source: Tarry Fair
            where: "Säumarkt"
        map:
          places:
            "1":
              #. where: Map
              #. source: Cold foundry
              name: "Kalte Gießerei"
      "when (hidden)":
        readAloud:
          #. where: Set-up › Read aloud
          #. source: You are Sedge, who cuts reeds and says the words at burials. You were found on the shore as a child, and you have never been quite dry.
          hidden: "Du bist Segge, die Schilf schneidet und bei Begräbnissen die Worte spricht. Als Kind fand man dich am Ufer, und ganz trocken warst du nie."
        shadow:
          #. where: Power sheets › The Shadow: character
          #. source: An old friend of Maud's. She bought the last bells that Maud ever cast.
          relationships: "Eine alte Freundin Mauds. Sie kaufte die letzten Glocken, die Maud je goss."
        rose:
          manifestations:
            #. where: Power sheets › The Rose: character
            #. source: Her tune made the reeds lean toward me and say a name.
            hidden: "Bei ihrer Weise neigte sich das Schilf zu mir und sagte einen Namen."
          #. where: Power sheets › The Rose: character
          #. source: Hob's younger cousin. She sleeps in his loft on market days.
          relationships: "Hobs jüngere Base. An Markttagen schläft sie auf seinem Dachboden."
        thorn:
          allies:
            #. where: Power sheets › The Thorn: character
            #. source: Pell, a reed-cutter's boy, who talks with his hands.
            hidden: "Pell, ein Schilfschneiderjunge, der mit den Händen spricht."
          #. where: Power sheets › The Thorn: character
          #. source: Linnet's cousin. In love with Sedge, and too busy to say so.
          relationships: "Linnets Vetter. Liebt Segge und kommt nicht dazu, es zu sagen."
        hidden:
          #. where: Power sheets › The Hidden: character; Cards › Name Cards
          #. source: Sedge
          name: "Segge"
          #. where: Power sheets › The Hidden: character
          #. source: Deep water
          affinity: "Tiefes Wasser"
          #. where: Power sheets › The Hidden: character
          #. source: The reed-cutters
          group: "Die Schilfschneider"
          #. where: Power sheets › The Hidden: character
          #. source: The reed-cutters' stilt huts
          place: "Ihre Pfahlhütten"
          #. where: Power sheets › The Hidden: character
          #. source: The marsh rites
          resource: "Die Riten des Moors"
          #. where: Power sheets › The Hidden: character
          #. source: Says the words at burials.
          archetypeShows: "Spricht die Worte bei Begräbnissen."
          #. where: Power sheets › The Hidden: character
          #. source: Never seems quite dry.
          affinityShows: "Wirkt nie ganz trocken."
          #. where: Power sheets › The Hidden: character
          #. source: The bitterns have stopped booming, and the cutters lose their way in the fog.
          bane: "Die Rohrdommeln rufen nicht mehr, und die Schnitter verirren sich im Nebel."
          #. where: Power sheets › The Hidden: character
          #. source: Found as a child by Maud, on the shore. Sells thatch to Hob.
          relationships: "Als Kind von Maud am Ufer gefunden. Verkauft Hob Reet."
        shorn:
          achievements:
            #. where: Power sheets › The Shorn: character
            #. source: Called the drowned up from the mere to say goodbye.
            hidden: "Rief die Ertrunkenen zum Abschied aus dem Weiher herauf."
          #. where: Power sheets › The Shorn: character
          #. source: Sedge's guardian. An old friend of the Abbess.
          relationships: "Segges Vormund. Alte Freundin der Äbtissin."
        tradition:
          #. where: Power sheets › Tradition
          #. source: Sedge
          owner: "Segge"
          ritual:
            #. where: Power sheets › Tradition
            #. source: The Asking of the Mere
            name: "Die Frage an den Weiher"
            #. where: Power sheets › Tradition
            #. source: Stand in water to the waist and give it something you love.
            detail: "Steh bis zur Hüfte im Wasser und gib ihm etwas, das du liebst."
          lore:
            #. where: Power sheets › Tradition
            #. source: What the cutters know
            name: "Was die Schnitter wissen"
            #. where: Power sheets › Tradition
            #. source: The drowned, and what they want.
            detail: "Die Ertrunkenen und was sie wollen."
          boon:
            #. where: Power sheets › Tradition
            #. source: A breath that lasts
            name: "Ein Atem, der reicht"
            #. where: Power sheets › Tradition
            #. source: The Grandmother of Eels.
            detail: "Die Großmutter der Aale."
        elements:
          hiddenPlace:
            #. where: Cards › Element cards
            #. source: The stilt huts
            name: "Die Pfahlhütten"
            #. where: Cards › Element cards
            #. source: Among the reeds
            where: "Im Schilf"
          hiddensAlly:
            #. where: Cards › Element cards
            #. source: Pell
            name: "Pell"
            #. where: Cards › Element cards
            #. source: The stilt huts
            where: "Die Pfahlhütten"
          hiddenResource:
            #. where: Cards › Element cards
            #. source: The marsh rites
            name: "Die Riten des Moors"
            #. where: Cards › Element cards
            #. source: Tradition
            type: "Tradition"
            #. where: Cards › Element cards
            #. source: With Sedge
            where: "Bei Segge"
        map:
          places:
            #. where: Map
            #. source: Stilt huts
            "1": "Pfahlhütten"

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
