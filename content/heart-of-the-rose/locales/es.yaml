# Model-translated and unreviewed.
# Tú, neutral between Spain and the Americas. Glossary:
#   Power Poder; Shadow la Sombra; Rose la Rosa; Thorn la Espina; Hidden el Oculto; Shorn el Despojado
#   Bane Azote; Need Necesidad; Mercy Piedad; Corruption Corrupción; Redemption Redención; Shield Escudo
#   Test Prueba; margin margen; commit apostar; assist ayudar; Invest Invertir; Gift Don; in focus protagonista
#   Element Elemento; Ally Aliado; Minion Esbirro; Place Lugar; Door Puerta; Realm Reino; ruler soberano
#   Shadow Switch Relevo de Sombra; Hopeful Esperanzador; Fearful Aciago; Spell Book Grimorio; Boon Gracia
#   Vanquished Derrota; Triumphant Triunfo (the Epilogues are nouns, so that they suit any character)
#   token ficha; named token ficha fija; pull apartar; draw robar; deck mazo; supply reserva
#   sheet hoja; card carta; mat tapete; the land la comarca; feature paraje
# {power} holds a name with its article ("El Oculto"), so it never follows "de" or "a".
# In cards.labels.ally it holds the short name, and "select" gives it its article.
#. Heart of the Rose: a translation for kitpress.
#. Type each translation between its quotes. Write a quote inside one as \" or use your language's own.
#. Keep each {placeholder}, :icon:, **bold** and *italic* mark, wherever your sentence needs it.
#. Any {number} can become {number, plural, one {# …} other {# …}}.
#. A name can list its forms, as in "Name {gen: …, gender: f}". A sentence asks for one as {name.gen}.
#. Lines that start with "#." are rewritten by "kitpress translate". Your own "#" comments are kept.
es:

  translation:
    #. Optional, for the kit's credits: who translated it, in your language.
    credit: "Traducción al español hecha por un modelo de lenguaje y sin revisar."

  game:
    #. where: Cover; Map; Set-up; and more
    #. source: Heart of the Rose
    title: "El Corazón de la Rosa"
    #. where: Cover
    #. source: A fairy tale of magic and intrigue
    subtitle: "Un cuento de hadas con magia e intriga"
    #. where: The sheets of "kitpress map"
    #. source: The Realm
    mirror: "El Reino"
    options:
      lean:
        #. where: Cover
        #. source: Lean kit
        title: "Versión reducida"
        #. where: The menu of the game's options
        #. source: one two-sided sheet for each Power, and smaller cards and tokens
        about: "una hoja a doble cara por Poder, y cartas y fichas más pequeñas"
    parts:
      cover:
        #. where: Cover
        #. source: Cover
        title: "Portada"
      map:
        #. where: Cover; Map
        #. source: Map
        title: "Mapa"
        #. where: Cover
        #. source: the land, for everyone to draw on
        about: "la comarca, para dibujarla en grupo"
      setup:
        #. where: Cover; Set-up
        #. source: Set-up
        title: "Preparación"
        #. where: Cover
        #. source: the Powers, the steps, the deal
        about: "Poderes, pasos y reparto"
      mat:
        #. where: Cover; Table mat
        #. source: Table mat
        title: "Tapete"
        #. where: Cover
        #. source: supply, discards and the Scene
        about: "reserva, descartes y Escena"
      sheets:
        #. where: Cover; Power sheets › The Shadow: character; Power sheets › The Shadow: in play; and more
        #. source: Power sheets
        title: "Hojas de Poder"
        #. where: Cover
        #. source: a character sheet and a play sheet each
        about: "una de personaje y una de juego por Poder"
      reference:
        #. where: Cover; Reference
        #. source: Reference
        title: "Referencia"
        #. where: Cover
        #. source: the rules of play, the endings, the Epilogues
        about: "las reglas, los finales y los Epílogos"
      cards:
        #. where: Cover
        #. source: Cards
        title: "Cartas"
        #. where: Cover
        #. source: Elements and Name Cards
        about: "de Elemento y de Nombre"
      tokens:
        #. where: Cover
        #. source: Tokens
        title: "Fichas"
        #. where: Cover
        #. source: the whole deck, with backs
        about: "el mazo entero, con sus dorsos"

  archetypes:
    crown:
      #. where: Set-up
      #. source: Crown
      name: "Corona"
      #. where: Set-up
      #. source: Born to rule, or raised near the throne. People look to you to lead and to shelter them.
      who: "Naciste para reinar o creciste junto al trono. La gente busca en ti guía y amparo."
      #. where: Set-up
      #. source: **Royal family.** An Ally.
      resource: "**Familia real.** Un Aliado."
    wand:
      #. where: Set-up
      #. source: Wand
      name: "Vara"
      #. where: Set-up
      #. source: Schooled in an order of magic, among its books and rules, as a pupil or a master.
      who: "Te formaste en una orden mágica, entre libros y reglas; allí aprendes o enseñas."
      #. where: Set-up
      #. for example: {spellCount} = 3
      #. source: **A magical order.** A Spell Book of {spellCount} spells.
      resource: "**Una orden mágica.** Un Grimorio con {spellCount} hechizos."
    sword:
      #. where: Set-up
      #. source: Sword
      name: "Espada"
      #. where: Set-up
      #. source: A soldier, guard or huntress. You were trained to fight, and it shows.
      who: "Soldado, guardia o cazadora. Te entrenaron para luchar, y se nota."
      #. where: Set-up
      #. source: **Training.** A Weapon or a Discipline.
      resource: "**Adiestramiento.** Un Arma o una Disciplina."
    hound:
      #. where: Set-up
      #. source: Hound
      name: "Sabueso"
      #. where: Set-up
      #. source: A tracker or beast-keeper, half wild, who serves well and never gives up a chase.
      who: "Rastreas o cuidas bestias. Medio salvaje, sirves bien y nunca abandonas un rastro."
      #. where: Set-up
      #. source: **Seeking and keeping.** An animal Ally or a Seeker Trait.
      resource: "**Buscar y guardar.** Un Aliado animal o un Rasgo de Rastreo."
    swan:
      #. where: Set-up
      #. source: Swan
      name: "Cisne"
      #. where: Set-up
      #. source: A dancer, singer or great beauty, adored for a grace that takes hard practice.
      who: "Bailas, cantas o deslumbras. Te adoran por un encanto que exige mucha práctica."
      #. where: Set-up
      #. source: **Art or beauty.** An Art, or your status.
      resource: "**Arte o belleza.** Un Arte o tu posición social."
    flame:
      #. where: Set-up
      #. source: Flame
      name: "Llama"
      #. where: Set-up
      #. source: A priest, witch or keeper of the hearth, trusted with the old ways.
      who: "Sacerdote, bruja o guardián del hogar: te confiaron las viejas costumbres."
      #. where: Set-up
      #. source: **Spirit work.** A Tradition: Ritual, Lore and Boon.
      resource: "**Labor espiritual.** Una Tradición: Ritual, Saber y Gracia."
    veil:
      #. where: Set-up
      #. source: Veil
      name: "Velo"
      #. where: Set-up
      #. source: You show one face and keep another, and you mean it to be so.
      who: "Muestras una cara y guardas otra, y así quieres que sea."
      #. where: Set-up
      #. source: **Mystery.** A second identity.
      resource: "**Misterio.** Una segunda identidad."
    earth:
      #. where: Set-up
      #. source: Earth
      name: "Tierra"
      #. where: Set-up
      #. source: You plough, herd, cart or dig. Your living comes out of the ground.
      who: "Aras, pastoreas, acarreas o cavas. Tu sustento sale del suelo."
      #. where: Set-up
      #. source: **Home.** A Place.
      resource: "**Hogar.** Un Lugar."
    coin:
      #. where: Set-up
      #. source: Coin
      name: "Moneda"
      #. where: Set-up
      #. source: Money passes through your hands, whether you trade, tax, beg or steal it.
      who: "El dinero pasa por tus manos: comercias, recaudas, mendigas o hurtas."
      #. where: Set-up
      #. source: **Money,** drawn at random; or **Theft,** the named token.
      resource: "**Dinero,** con fichas al azar; o **Hurto,** con la ficha fija."
    pot:
      #. where: Set-up
      #. source: Pot
      name: "Olla"
      #. where: Set-up
      #. source: You feed the house or wait on it, from the ovens to the back stairs.
      who: "Alimentas o atiendes la casa, de los fogones a la escalera de servicio."
      #. where: Set-up
      #. source: **A trade** of kitchen or household.
      resource: "**Un oficio** doméstico o de cocina."
    nail:
      #. where: Set-up
      #. source: Nail
      name: "Clavo"
      #. where: Set-up
      #. source: A smith, joiner or mason. The town stands on things that you made.
      who: "Trabajas el hierro, la madera o la piedra. Tus obras sostienen el pueblo."
      #. where: Set-up
      #. source: **A trade** of bench or forge.
      resource: "**Un oficio** de taller o de fragua."
    hat:
      #. where: Set-up
      #. source: Hat
      name: "Sombrero"
      #. where: Set-up
      #. source: A player, tumbler or cheat, who lives by holding a crowd’s eye.
      who: "Comediante, acróbata o tahúr, vives de cautivar las miradas."
      #. where: Set-up
      #. source: **The Game** that you run.
      resource: "**El Juego** que manejas."
    jug:
      #. where: Set-up
      #. source: Jug
      name: "Jarra"
      #. where: Set-up
      #. source: You keep an inn, or brew what it pours, with or without the law’s leave.
      who: "Tienes una posada o elaboras lo que allí se bebe, con permiso de la ley o sin él."
      #. where: Set-up
      #. source: **A still or brewery.** A Place.
      resource: "**Destilería o cervecería.** Un Lugar."

  cards:
    #. where: Cards › Element cards
    #. source: Element cards
    elementsTitle: "Cartas de Elemento"
    #. where: Cards › Name Cards
    #. source: Name Cards
    namesTitle: "Cartas de Nombre"
    labels:
      #. where: Cards › Element cards
      #. source: Name
      name: "Nombre"
      person:
        #. where: Cards › Element cards; Cards › Name Cards
        #. source: Name
        name: "Nombre"
      #. where: Cards › Element cards
      #. source: Controller
      controller: "Control"
      #. where: Cards › Element cards
      #. source: Type
      type: "Tipo"
      #. where: Cards › Element cards
      #. source: Made by the Thorn
      byThorn: "Creación de la Espina"
      #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
      #. source: Tokens
      tokens: "Fichas"
      #. where: Cards › Element cards
      #. source: No tokens at the start
      none: "Empieza sin fichas"
      #. where: Cards › Element cards
      #. source: Face down
      faceDown: "Boca abajo"
      #. where: Cards › Element cards
      #. source: As the Archetype says
      byArchetype: "Según el Arquetipo"
      #. where: Cards › Element cards
      #. source: These lie on the spells, one each
      onSpells: "Van sobre los hechizos, una en cada uno"
      #. where: Cards › Element cards
      #. for example: {power} = Shorn
      #. source: From the {power}’s player
      ally: "Lo inventa {power.gender, select, m {el} other {la}} {power}"
      #. where: Cards › Element cards
      #. for example: {power} = The Hidden
      #. source: {power}’s Resource
      resource: "Recurso {power.de}"
    types:
      ally:
        #. where: Reference; Cards › Element cards
        #. source: Ally
        name: "Aliado"
        #. where: Cards › Element cards
        #. source: Found at
        where: "Se halla en"
        #. where: Reference; Cards › Element cards
        #. source: Acts or assists. A loss costs it the margin. At zero it leaves, unless someone there Invests and it changes.
        test: "Actúa o ayuda. Si pierde, su valor baja tanto como el margen. A cero se va, salvo que alguien presente Invierta, y entonces cambia."
      minion:
        #. where: Reference; Cards › Element cards
        #. source: Minion
        name: "Esbirro"
        #. where: Cards › Element cards
        #. source: Found at
        where: "Se halla en"
        #. where: Reference; Cards › Element cards
        #. source: Acts or assists for the Shadow. A loss costs it the margin; at zero it leaves.
        test: "Actúa o ayuda en nombre de la Sombra. Si pierde, su valor baja tanto como el margen; a cero se va."
      object:
        #. where: Reference; Cards › Element cards
        #. source: Object
        name: "Objeto"
        #. where: Cards › Element cards
        #. source: Held by
        where: "Lo tiene"
        #. where: Reference; Cards › Element cards
        #. source: Assists when held; a win returns its token. A loss costs it the margin and gives it to the winner. At zero it is gone, unless Investing remakes it.
        test: "Ayuda si se lleva; si gana, recupera su ficha. Si no, pierde el margen y pasa a quien gana. A cero desaparece, salvo que Invertir lo cambie."
      place:
        #. where: Reference; Cards › Element cards
        #. source: Place
        name: "Lugar"
        #. where: Cards › Element cards
        #. source: Lies at
        where: "Está en"
        #. where: Reference; Cards › Element cards
        #. source: Assists its controller there, and always keeps its tokens. If used in a loss, it goes to the winner.
        test: "Ayuda allí a quien lo controla y siempre conserva sus fichas. Si se usa en una derrota, pasa a quien gana."
      door:
        #. where: Reference; Cards › Element cards
        #. source: Door
        name: "Puerta"
        #. where: Cards › Element cards
        #. source: Opens at
        where: "Se abre en"
        #. where: Reference; Cards › Element cards
        #. source: A Place that leads to a Realm. Its tokens resist those who would force or destroy it.
        test: "Un Lugar que lleva a un Reino. Sus fichas resisten a quien quiera forzarla o destruirla."
    any:
      #. where: Cards › Element cards
      #. source: Element
      name: "Elemento"
      #. where: Cards › Element cards
      #. source: Where
      where: "Dónde"
    resource:
      #. where: Cards › Element cards
      #. source: Resource
      name: "Recurso"
      #. where: Cards › Element cards
      #. source: Kept at
      where: "Está en"
      #. where: Cards › Element cards
      #. source: Bring it into the story to use its tokens. It behaves as its type does.
      test: "Hazlo entrar en la historia para usar sus fichas. Se comporta según su tipo."
    starting:
      shadowPlace:
        #. where: Cards › Element cards
        #. source: The Shadow’s Place
        title: "Lugar de la Sombra"
      shadowDoor:
        #. where: Cards › Element cards
        #. source: The Shadow’s Door
        title: "Puerta de la Sombra"
      rosePlace:
        #. where: Cards › Element cards
        #. source: The Rose’s Place
        title: "Lugar de la Rosa"
      roseDoor:
        #. where: Cards › Element cards
        #. source: The Rose’s Door
        title: "Puerta de la Rosa"
      thornPlace:
        #. where: Cards › Element cards
        #. source: The Thorn’s Place
        title: "Lugar de la Espina"
      hiddenPlace:
        #. where: Cards › Element cards
        #. source: The Hidden’s Place
        title: "Lugar del Oculto"
      shornPlace:
        #. where: Cards › Element cards
        #. source: The Shorn’s Place
        title: "Lugar del Despojado"
      shornObject:
        #. where: Cards › Element cards
        #. source: The Shorn’s Object
        title: "Objeto del Despojado"
      shornAlly:
        #. where: Cards › Element cards
        #. source: The Shorn
        title: "El Despojado"
      thornOwnAlly:
        #. where: Cards › Element cards
        #. source: The Thorn’s own Ally
        title: "Aliado propio de la Espina"

  cover:
    #. where: Cover
    #. for example: {author} = Emily Care Boss
    #. source: A role-playing game by {author}
    byline: "Un juego de rol de {author}"
    #. where: Cover
    #. for example: {players} = 5
    #. source: Play kit for {players, plural, one {# player} other {# players}}
    edition: "Kit de juego para {players, plural, one {# jugador} other {# jugadores}}"
    #. where: Cover, in some kits
    #. source: Some answers are written in. Set-up settles whatever is still blank.
    filled: "Hay respuestas ya escritas. Lo que siga en blanco se decide en la preparación."
    #. where: Cover
    #. for example: {page} = 88
    #. source: Begin with the page to read aloud, page {page}.
    readAloud: "Empieza por el texto para leer en voz alta, en la página {page}."
    contents:
      #. where: Cover
      #. source: In this kit
      title: "En este kit"
    printing:
      #. where: Cover
      #. source: Print and cut
      title: "Imprime y recorta"
      #. where: Cover
      #. for example: {paper} = A4
      #. source: Print on {paper} at **actual size** (100%), not “fit to page”.
      size: "Imprime en papel {paper, select, Letter {carta} other {{paper}}} a **tamaño real** (100\_%), sin «ajustar a la página»."
      sides:
        #. where: Cover
        #. source: Print **two-sided**, flipped on the **long edge**. The blank pages are meant to be there.
        long-edge: "Imprime **a doble cara**, volteando por el **borde largo**. Las páginas en blanco son intencionales."
        #. where: Cover, in some kits
        #. source: Print **two-sided**, flipped on the **short edge**. The blank pages are meant to be there.
        short-edge: "Imprime **a doble cara**, volteando por el **borde corto**. Las páginas en blanco son intencionales."
        #. where: Cover, in some kits
        #. source: Print on **one side**. Fold each token sheet on its dashed line, print outside, and glue it shut.
        single: "Imprime **a una cara**. Dobla cada hoja de fichas por la línea discontinua, con lo impreso hacia fuera, y pégala."
        #. where: Cover, in some kits
        #. source: Print on **one side**. Fold each token sheet on its dashed line, print outside, and glue it shut.
        fold: "Imprime **a una cara**. Dobla cada hoja de fichas por la línea discontinua, con lo impreso hacia fuera, y pégala."
      #. where: Cover
      #. for example: {first} = 33, {last} = 44, {sheets} = 6
      #. source: Pages **{first}–{last}** go on **card stock**: {sheets, plural, one {# sheet} other {# sheets}}.
      cardStock: "Las páginas **{first}–{last}** van en **cartulina**: {sheets, plural, one {# hoja} other {# hojas}}."
      #. where: Cover
      #. for example: {sheets} = 16
      #. source: The rest is plain paper: {sheets, plural, one {# sheet} other {# sheets}}.
      paper: "El resto, en papel normal: {sheets, plural, one {# hoja} other {# hojas}}."
      #. where: Cover
      #. source: Cut the cards and tokens from the front, through the small crosses.
      cut: "Recorta cartas y fichas por el anverso, siguiendo las crucecitas."
    bring:
      #. where: Cover
      #. source: Bring as well
      title: "También necesitas"
      #. where: Cover
      #. source: The rule book, pencils and an eraser, scissors, and four or five hours. Colours for the map, if you like.
      text: "El reglamento, lápices, goma de borrar, tijeras y cuatro o cinco horas. Si quieres, colores para el mapa."
      #. where: Cover, in some kits
      #. source: Glue, for the token sheets.
      glue: "Pegamento para las hojas de fichas."
    ruler:
      #. where: Cover
      #. source: If a real ruler disagrees with this one, the printer has scaled the pages.
      note: "Si esta regla no coincide con una de verdad, la impresora cambió la escala."
      #. where: Cover
      #. source: mm
      millimetres: "mm"
      #. where: Cover
      #. source: in
      inches: "pulg."
    #. where: Cover
    #. for example: {author} = Emily Care Boss
    #. source: *Heart of the Rose* is by {author}, © 2013 Black & Green Games. This unofficial aid to the playtest of July 2013 retells its rules in our own words, and does not replace them.
    credits: "*Heart of the Rose* es obra de {author}, © 2013 Black & Green Games. Esta ayuda no oficial para la versión de prueba de julio de 2013 cuenta sus reglas con nuestras palabras y no las sustituye."
    #. where: Cover
    #. source: Made with kitpress. Fonts from EB Garamond and Noto, SIL OFL.
    type: "Hecho con kitpress. Fuentes: EB Garamond y Noto, SIL OFL."

  features:
    mountain:
      #. where: Map; Set-up
      #. source: Mountain
      name: "Montaña"
    field:
      #. where: Map; Set-up
      #. source: Field
      name: "Campo"
    hill:
      #. where: Map; Set-up
      #. source: Hill
      name: "Colina"
    forest:
      #. where: Map; Set-up
      #. source: Forest
      name: "Bosque"
    meadow:
      #. where: Map; Set-up
      #. source: Meadow
      name: "Pradera"
    grotto:
      #. where: Map; Set-up
      #. source: Grotto
      name: "Gruta"
    lake:
      #. where: Map; Set-up
      #. source: Lake
      name: "Lago"
    river:
      #. where: Map; Set-up
      #. source: River
      name: "Río"
    swamp:
      #. where: Map; Set-up
      #. source: Swamp
      name: "Pantano"
    ruins:
      #. where: Map; Set-up
      #. source: Ruins
      name: "Ruinas"
    road:
      #. where: Map; Set-up
      #. source: Road
      name: "Camino"
    temple:
      #. where: Map; Set-up
      #. source: Temple
      name: "Templo"
    butte:
      #. where: Map; Set-up
      #. source: Butte
      name: "Peñón"
    ravine:
      #. where: Map; Set-up
      #. source: Ravine
      name: "Barranco"
    cave:
      #. where: Map; Set-up
      #. source: Cave
      name: "Cueva"
    sea:
      #. where: Map; Set-up
      #. source: Sea
      name: "Mar"
    harbor:
      #. where: Map; Set-up
      #. source: Harbor
      name: "Puerto"
    island:
      #. where: Map; Set-up
      #. source: Island
      name: "Isla"

  labels:
    #. where: Power sheets › The Shadow: character; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
    #. for example: {examples} = in a miser’s attic, deep in the Realm
    #. source: {examples} …
    examples: "{examples}…"
    #. where: Power sheets › The Shadow: character; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
    #. source: On your own
    alone: "Por tu cuenta"
    #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Power sheets › The Shorn: character; and more
    #. source: With the table
    together: "Con la mesa"
    #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
    #. source: In play
    play: "En juego"
    #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
    #. for example: {page} = 30
    #. source: page {page}
    seePage: "página {page}"
    #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
    #. source: You start with
    startsWith: "Empiezas con"
    #. where: Power sheets
    #. for example: {power} = The Shorn
    #. source: {power}: character
    sheet: "{power}: personaje"
    #. where: Power sheets
    #. for example: {power} = The Shorn
    #. source: {power}: in play
    playSheet: "{power}: en juego"
    #. where: Set-up; Reference; Cards › Element cards
    #. source: or
    or: "o"
    #. where: Power sheets › The Shadow: character; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
    #. source: Player
    player: "Jugador"
    symbols:
      #. where: Tokens
      #. source: blank token
      blank: "ficha en blanco"
      #. where: What a screen reader says for a symbol
      #. source: random token
      random: "ficha al azar"
    test:
      #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
      #. source: A Test, start to finish
      title: "La Prueba, de principio a fin"
      win:
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: You win
        title: "Si ganas"
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: Say what happens. Take back your highest token and discard the rest.
        text: "Di qué ocurre. Recupera tu ficha más alta y descarta el resto."
        #. where: Power sheets › The Rose: in play; Power sheets › The Thorn: in play; Power sheets › The Shorn: in play; and more
        #. source: Beat the Shadow or a Minion, and you may give the margin as **Mercy**.
        stake: "Si vences a la Sombra o a un Esbirro, puedes dar el margen como **Piedad**."
      lose:
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: You lose
        title: "Si pierdes"
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: Discard all that you played.
        text: "Descarta todo lo que jugaste."
        #. where: Power sheets › The Rose: in play; Power sheets › The Thorn: in play; Power sheets › The Shorn: in play; and more
        #. source: If the Shadow or a Minion beat you, take the margin as **Corruption**.
        stake: "Si te vence la Sombra o un Esbirro, recibes el margen como **Corrupción**."
        shield:
          #. where: Power sheets › The Rose: in play; Power sheets › The Thorn: in play; Power sheets › The Hidden: in play
          #. source: The Shorn, if there, may shield you.
          text: "El Despojado, si está, puede escudarte."
      tie:
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: You tie
        title: "Si empatas"
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: Both fail, and keep their tokens. No retry until another Test or Scene.
        text: "Ambos fallan y conservan sus fichas. No se reintenta hasta otra Prueba o Escena."
    ownTokens:
      #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
      #. source: Your tokens
      title: "Tus fichas"
      #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
      #. source: Keep them here, face down.
      note: "Déjalas aquí, boca abajo."
    corruption:
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Power sheets › The Shorn: character; and more
      #. source: Corruption
      title: "Corrupción"
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Power sheets › The Shorn: character; and more
      #. source: Face down. Only you and the Shadow may look.
      note: "Boca abajo. Nadie puede mirarla, salvo tú y la Sombra."
    mercy:
      #. where: Power sheets › The Shadow: in play
      #. source: Mercy
      title: "Piedad"
      #. where: Power sheets › The Shadow: in play
      #. source: What the others invest in you stays here until a Shadow Switch or the end.
      note: "Lo que los demás invierten en ti queda aquí hasta un Relevo de Sombra o el final."
    prices:
      #. where: Power sheets › The Shadow: in play
      #. source: The prices of Corruption
      title: "Los precios de la Corrupción"
      #. where: Reference
      #. source: Points
      cost: "Puntos"
      #. where: Reference
      #. source: Buys
      name: "Compra"
      #. where: Reference
      #. source: What happens
      effect: "Qué ocurre"
      rows:
        dreamPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: A Dream
          name: "Un Sueño"
          #. where: Power sheets › The Shadow: in play
          #. source: You rule their sleep.
          brief: "Gobiernas su sueño."
          #. where: Reference
          #. source: The Shadow rules the dream as it does its Realm. No Tests, and no lasting harm.
          text: "La Sombra gobierna el sueño como su Reino. No hay Pruebas ni daño duradero."
        visionPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: A Vision
          name: "Una Visión"
          #. where: Power sheets › The Shadow: in play
          #. source: Only they see it.
          brief: "Nadie más la ve."
          #. where: Reference
          #. source: Awake, the Power sees something that nobody else can.
          text: "Estando despierto, el Poder ve algo que nadie más puede ver."
        footstepsPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: Footsteps
          name: "Los Pasos"
          #. where: Power sheets › The Shadow: in play
          #. source: They go where you choose.
          brief: "Va adonde tú elijas."
          #. where: Reference
          #. source: Before or during a Scene, the Power turns up wherever the Shadow chooses, even in the Realm, and stays for at least part of a Scene.
          text: "Antes de una Escena o durante ella, el Poder aparece donde la Sombra elija, incluso en el Reino, y se queda al menos parte de una Escena."
        heartPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: The Heart
          name: "El Corazón"
          #. where: Power sheets › The Shadow: in play
          #. source: A passion grips them.
          brief: "Lo domina una pasión."
          #. where: Reference
          #. source: Hate, Desire, Fear, Envy or Anger grips the Power until they act on it at a cost that satisfies the Shadow, or someone beats the Shadow in a magical Test.
          text: "El Poder es presa del Odio, el Deseo, el Miedo, la Envidia o la Ira hasta que ceda y lo pague caro a juicio de la Sombra, o alguien venza a la Sombra en una Prueba mágica."

  places:
    place:
      #. where: The sheets of "kitpress map"
      #. source: Place
      name: "Lugar"
    door:
      #. where: The sheets of "kitpress map"
      #. source: Door
      name: "Puerta"
    tower:
      #. where: The sheets of "kitpress map"
      #. source: Tower
      name: "Torre"
    castle:
      #. where: The sheets of "kitpress map"
      #. source: Castle
      name: "Castillo"
    village:
      #. where: The sheets of "kitpress map"
      #. source: Village
      name: "Aldea"
    house:
      #. where: The sheets of "kitpress map"
      #. source: House
      name: "Casa"
    mill:
      #. where: The sheets of "kitpress map"
      #. source: Mill
      name: "Molino"
    shrine:
      #. where: The sheets of "kitpress map"
      #. source: Shrine
      name: "Santuario"
    well:
      #. where: The sheets of "kitpress map"
      #. source: Well
      name: "Pozo"
    camp:
      #. where: The sheets of "kitpress map"
      #. source: Camp
      name: "Campamento"
    tree:
      #. where: The sheets of "kitpress map"
      #. source: Great tree
      name: "Gran árbol"
    tomb:
      #. where: The sheets of "kitpress map"
      #. source: Tomb
      name: "Tumba"

  reference:
    pages:
      play:
        #. where: Reference
        #. source: Playing
        title: "Cómo se juega"
        #. where: Reference
        #. source: Scenes, Gifts, Elements and Realms
        tagline: "Escenas, Dones, Elementos y Reinos"
      tests:
        #. where: Reference
        #. source: Tests and Magic
        title: "Pruebas y magia"
        #. where: Reference
        #. source: When one will opposes another
        tagline: "Cuando una voluntad se opone a otra"
      corruption:
        #. where: Reference
        #. source: Corruption
        title: "Corrupción"
        #. where: Reference
        #. source: How it is spent, lifted and embraced
        tagline: "Cómo se gasta, se purga y se abraza"
      endings:
        #. where: Reference
        #. source: Endings
        title: "Finales"
        #. where: Reference
        #. source: Hopeful or Fearful, and what comes after
        tagline: "Esperanzador o Aciago, y lo que viene después"
    scenes:
      #. where: Reference
      #. source: Scenes
      title: "Escenas"
      #. where: Reference
      #. source: Take turns, starting with the Rose. Each turn is one Scene, with your Power in focus.
      text: "Se juega por turnos; empieza la Rosa. Cada turno es una Escena que protagoniza tu Poder."
      steps:
        set:
          #. where: Reference
          #. source: **Set it.** The Rose says where it is and what is afoot. The Thorn says who is there; their cards go on the mat.
          text: "**Plantear.** La Rosa dice dónde ocurre y qué sucede. La Espina dice quiénes están; sus cartas van al tapete."
        play:
          #. where: Reference
          #. source: **Play it.** Speak and act for the characters you control. Anyone may Invest. The Shadow shows the Bane at work, and may enter at any time.
          text: "**Jugar.** Habla y actúa por los personajes que controlas. Cualquiera puede Invertir. La Sombra muestra los efectos del Azote y puede entrar cuando quiera."
        test:
          #. where: Reference
          #. for example: {page_tests} = 30
          #. source: **Test** when one character opposes another (page {page_tests}).
          text: "**Hacer una Prueba** si un personaje se opone a otro (página {page_tests})."
        end:
          #. where: Reference
          #. source: **End it.** The Thorn offers to stop. If someone wants more, play on until they are content or the Thorn calls it again.
          text: "**Cerrar.** La Espina propone parar. Si alguien quiere más, se sigue hasta que le baste o la Espina vuelva a pedirlo."
    gifts:
      #. where: Reference
      #. source: Gifts
      title: "Dones"
      #. where: Reference
      #. source: Each player keeps one part of the game running, by deciding or by asking the others.
      text: "Cada jugador se encarga de una parte del juego: decide o pregunta a los demás."
      #. where: Reference
      #. source: Shared by the table.
      shared: "Don\_compartido."
      #. where: Reference
      #. source: Inside a Realm, its ruler holds every Gift.
      after: "En un Reino, su soberano tiene todos los Dones."
    investing:
      #. where: Reference
      #. source: Investing
      title: "Invertir"
      #. where: Reference
      #. source: Anything can be narrated, but only an Element has weight in a Test.
      text: "Se puede narrar cualquier cosa, pero solo un Elemento cuenta en una Prueba."
      steps:
        card:
          #. where: Reference
          #. source: Take a card. Write its name, its controller, and where it is or who holds it. Mark a Place on the map.
          text: "Toma una carta. Anota su nombre, quién lo controla y dónde está o quién lo tiene. Si es un Lugar, márcalo en el mapa."
        tokens:
          #. where: Reference
          #. for example: {investTokens} = 1, {elementTokens} = 2
          #. source: Lay {investTokens} to {elementTokens} of your own tokens on it. The Shadow may lay none, or a :blank:, and keeps them face down.
          text: "Pon encima al menos {investTokens} de tus fichas, y {elementTokens} como máximo. La Sombra puede no poner ninguna, o poner una :blank:, y las deja boca abajo."
      points:
        takeOver:
          #. where: Reference
          #. source: Invest in an Element with no tokens, and it is yours. The Shadow may claim an uncontrolled one from set-up for free.
          text: "Si Inviertes en un Elemento sin fichas, es tuyo. La Sombra puede tomar gratis los que queden sin dueño de la preparación."
        offer:
          #. where: Reference
          #. source: Elements can be given away, but not to or by the Shadow.
          text: "Los Elementos se pueden ceder, pero la Sombra ni los da ni los recibe."
        thorn:
          #. where: Reference
          #. for example: {thornBonus} = 1
          #. source: What the Thorn Invests in gains {thornBonus} × :random: more.
          text: "Aquello en lo que Invierte la Espina gana {thornBonus} × :random: más."
        realm:
          #. where: Reference
          #. source: Make none in another’s Realm. Only the Shadow may start an Object in its own side’s hands.
          text: "No crees nada en un Reino ajeno. Solo la Sombra crea Objetos en manos de su bando."
    elements:
      #. where: Reference
      #. source: Elements in a Test
      title: "Los Elementos en una Prueba"
    tests:
      #. where: Reference
      #. source: A Test settles a deed, magical or not, that someone tries to stop. It cannot win an argument, change a heart or kill, and a Power leaves the story only if its player agrees.
      text: "Una Prueba resuelve una acción, mágica o no, que alguien intenta impedir. No sirve para ganar una discusión, cambiar un corazón ni matar. Un Poder solo sale de la historia si su jugador acepta."
      flow:
        squareOff:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Square off
          title: "Encararse"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: The Actor says what they try. One Opponent resists.
          text: "El Actor dice qué intenta. Un solo Oponente se resiste."
        commit:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Commit
          title: "Apostar"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. for example: {leastTestTokens} = 1, {testTokens} = 2
          #. source: Each side lays {leastTestTokens} {testTokens, plural, =2 {or #} other {to #}} tokens, face down.
          text: "Cada bando pone {testTokens, plural, =2 {{leastTestTokens} o #} other {de {leastTestTokens} a #}} fichas boca abajo."
        assist:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Assist
          title: "Ayudar"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. for example: {assistTokens} = 1
          #. source: A helper may offer {assistTokens, plural, one {# token} other {# tokens}} for you to swap in.
          text: "Quien ayuda puede ofrecer {assistTokens, plural, one {# ficha} other {# fichas}} en lugar de una tuya."
        reveal:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Reveal
          title: "Revelar"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Add the values. The gap between the totals is the **margin**.
          text: "Se suman los valores. La diferencia entre los totales es el **margen**."
      outcomes:
        winner:
          #. where: Reference
          #. source: The winner
          title: "Quien gana"
          #. where: Reference
          #. source: Tells this one deed, but not another’s feelings or hurts; an Opponent adds an edge gained. Takes any Element at stake. **Takes back their highest token** (a lent one goes to its owner) and discards the rest. May give **Mercy**.
          text: "Narra solo este acto, no lo que otro siente o sufre; si es el Oponente, añade qué ventaja logra. Toma el Elemento en disputa. **Recupera su ficha más alta** (si es prestada, va a su dueño) y descarta el resto. Puede dar **Piedad**."
        loser:
          #. where: Reference
          #. source: The loser
          title: "Quien pierde"
          #. where: Reference
          #. source: Discards all that they played. A Power beaten by the Shadow or a Minion **takes the margin as Corruption**. An Ally, Minion or Object loses the margin.
          text: "Descarta todo lo que jugó. Un Poder vencido por la Sombra o un Esbirro **recibe el margen como Corrupción**. Un Aliado, Esbirro u Objeto pierde tantos puntos como el margen."
        tie:
          #. where: Reference
          #. source: On a tie
          title: "Si hay empate"
          #. where: Reference
          #. source: Both fail, and keep their tokens. Try again only after another Test, or in a new Scene.
          text: "Ambos fallan y conservan sus fichas. Solo se puede reintentar tras otra Prueba o en otra Escena."
          narrator:
            both:
              #. where: Reference
              #. source: The Hidden and the Shorn say what came between them.
              text: "El Oculto y el Despojado dicen qué se interpuso."
            shorn:
              #. where: Reference
              #. source: The Shorn says what came between them.
              text: "El Despojado dice qué se interpuso."
            anyone:
              #. where: Reference
              #. source: Anyone may say what came between them.
              text: "Cualquiera puede decir qué se interpuso."
    afterTest:
      #. where: Reference
      #. source: After a Test
      title: "Tras una Prueba"
      rows:
        rose:
          #. where: Reference
          #. for example: {roseDraw} = 1
          #. source: On beating the Shadow or a Minion, draws {roseDraw} × :random:.
          text: "Si vence a la Sombra o a un Esbirro, roba {roseDraw} × :random:."
        thorn:
          #. where: Reference
          #. for example: {thornRefund} = 1
          #. source: On a win, may Invest the lowest token that the Shadow spent in an Ally, Object or Place in the Scene. When an Element of theirs falls to zero, takes back {thornRefund} of its tokens.
          text: "Si gana, puede Invertir la ficha más baja que gastó la Sombra en un Aliado, Objeto o Lugar de la Escena. Si un Elemento suyo queda a cero, recupera {thornRefund} de sus fichas."
        hidden:
          #. where: Reference
          #. for example: {hiddenDraw} = 3, {hiddenChanges} = 3
          #. source: On losing to the Shadow or a Minion, changes and draws {hiddenDraw} × :random:. Once a round, and {hiddenChanges} times in all.
          text: "Si pierde ante la Sombra o un Esbirro, cambia y roba {hiddenDraw} × :random:. Una vez por ronda y {hiddenChanges, plural, one {# vez} other {# veces}} en total."
        shorn:
          #. where: Reference
          #. source: **Shield:** may take the Corruption of a companion who has lost, and so turn that loss into a win in every way.
          text: "**Escudo:** puede asumir la Corrupción de un compañero que haya perdido y convertir esa derrota en victoria a todos los efectos."
    magic:
      #. where: Reference
      #. source: Magic
      title: "Magia"
      #. where: Reference
      #. source: Describe it, within your limits, and it happens. Test only if someone resists.
      text: "Descríbela, dentro de tus límites, y ocurre. Solo hay Prueba si alguien se resiste."
      points:
        rose:
          #. where: Reference
          #. source: **The Rose** works through a common Art.
          text: "**La Rosa** obra mediante un Arte común."
        hidden:
          #. where: Reference
          #. source: **The Hidden** works through an Affinity, once the Doubt has come.
          text: "**El Oculto** obra mediante una Afinidad, una vez que llega la Duda."
        shorn:
          #. where: Reference
          #. source: **The Shorn** works through a rare Art, hampered by the Wound.
          text: "**El Despojado** obra mediante un Arte insólito, mermado por la Herida."
        spells:
          #. where: Reference
          #. for example: {spellCount} = 3, {page_darkMagic} = 31
          #. source: **Wand and Flame** have {spellCount} spells, each good once. Otherwise **the Thorn** has only Corruption (page {page_darkMagic}).
          text: "**Vara y Llama** tienen {spellCount} hechizos de un solo uso. Por lo demás, a **la Espina** solo le queda la Corrupción (página {page_darkMagic})."
        shadow:
          #. where: Reference
          #. source: **The Shadow** works through all that it controls, and decides how the magic of anyone but a Power turns out.
          text: "**La Sombra** obra mediante todo lo que controla y decide cómo resulta la magia de quien no sea un Poder."
    corruption:
      #. where: Reference
      #. source: Corruption is tokens, counted in points and kept face down on a Power’s sheet. The Shadow may look at any time, tells nobody, and may discard points from it to buy these.
      text: "La Corrupción son fichas, contadas en puntos, que quedan boca abajo en la hoja de un Poder. La Sombra puede mirarlas cuando quiera, sin revelarlas, y descartar puntos para comprar lo siguiente."
    darkMagic:
      #. where: Reference
      #. source: Corruption as magic
      title: "Corrupción como magia"
      #. where: Reference
      #. source: Any Power, even one with no magic, may play their Corruption in a Test once it is worth more than their own tokens. Declare it before the reveal.
      text: "Cualquier Poder, aun sin magia, puede jugar su Corrupción en una Prueba si vale más que sus propias fichas. Decláralo antes de revelar."
      points:
        art:
          #. where: Reference
          #. source: Any Art or Tradition of yours is lost for good. The Shadow describes your new magic.
          text: "Si tienes Arte o Tradición, los pierdes para siempre. La Sombra describe tu nueva magia."
        cruelty:
          #. where: Reference
          #. source: Show yourself cruel or cold to someone who was kind to you.
          text: "Trata con crueldad o frialdad a alguien que fue amable contigo."
        shadowGains:
          #. where: Reference
          #. source: If you win, the Shadow gains the margin in tokens.
          text: "Si ganas, la Sombra recibe el margen en fichas."
        againstShadow:
          #. where: Reference
          #. source: Against the Shadow, add what it spent to your Corruption, win or lose.
          text: "Contra la Sombra, suma a tu Corrupción lo que ella gastó, ganes o pierdas."
    redemption:
      #. where: Reference
      #. source: Redemption
      title: "Redención"
      #. where: Reference
      #. for example: {redemptionTokens} = 2
      #. source: The Rose may Test against the Corruption of a Power who is present. The Corruption resists with up to {redemptionTokens} of its tokens, picked blind. A win removes the margin; a loss gives it to the Rose as Corruption.
      text: "La Rosa puede hacer una Prueba contra la Corrupción de un Poder presente. Esta resiste con hasta {redemptionTokens} de sus fichas, elegidas a ciegas. Si la Rosa gana, la Corrupción baja tanto como el margen; si pierde, recibe el margen como Corrupción."
      #. where: Reference
      #. source: A redeemed Minion, Object or Place comes to the Rose whole, to keep, retire or destroy. The Shadow helps it only if present.
      after: "Un Esbirro, Objeto o Lugar redimido pasa intacto a la Rosa, que lo conserva, retira o destruye. La Sombra solo lo ayuda si está presente."
    corrupting:
      #. where: Reference
      #. source: Corrupting
      title: "Corromper"
      #. where: Reference
      #. source: The Shadow may Test to corrupt a Power, who takes the margin on a loss, or to win over an Ally, Object or Place. It acts in person or through an Element.
      text: "Con una Prueba, en persona o mediante un Elemento, la Sombra corrompe a un Poder (tanto como el margen) o se adueña de un Aliado, Objeto o Lugar."
    mercy:
      #. where: Reference
      #. source: Mercy
      title: "Piedad"
      #. where: Reference
      #. source: On beating the Shadow or a Minion, you may lay the margin on the Shadow’s sheet, from the tokens played. It is a bet that the Need is selfless, which makes the Mercy **active**. It lies there until a Shadow Switch or the end.
      text: "Si vences a la Sombra o a un Esbirro, puedes poner el margen, de las fichas jugadas, en la hoja de la Sombra. Confías en que su Necesidad sea altruista: entonces la Piedad está **activa**. Queda allí hasta un Relevo de Sombra o el final."
    realms:
      #. where: Reference
      #. source: Realms and Doors
      title: "Reinos y Puertas"
      #. where: Reference
      #. source: A Realm lies beside the common world. Its ruler describes all within it, and no magic there can master theirs.
      text: "Un Reino linda con el mundo común. Su soberano describe cuanto hay en él, y allí ninguna magia puede dominar la suya."
      points:
        see:
          #. where: Reference
          #. source: **To see a Door** takes a Test, unless you are the ruler or the Rose, or they show you.
          text: "**Ver una Puerta** exige una Prueba, salvo que seas el soberano o la Rosa, o que te la muestren."
        pass:
          #. where: Reference
          #. source: **To pass** takes its controller’s leave, or a Test. A ruler passes every Door to their Realm.
          text: "**Cruzarla** exige permiso de quien la controla o una Prueba. El soberano cruza todas las de su Reino."
        leave:
          #. where: Reference
          #. source: **To leave** against the ruler’s will takes magic and a Test; fail, and you need another Door. Those without magic are held until freed.
          text: "**Salir** contra su voluntad exige magia y una Prueba; si fallas, necesitas otra Puerta. Quien no tiene magia queda preso hasta que lo liberen."
        shut:
          #. where: Reference
          #. source: **To shut one** on somebody, the Shadow Tests.
          text: "**Cerrársela** a alguien le exige una Prueba a la Sombra."
        make:
          #. where: Reference
          #. source: **To make one,** the ruler just says so; the Rose Invests.
          text: "**Para crear una,** al soberano le basta decirlo; la Rosa Invierte."
        destroy:
          #. where: Reference
          #. source: **To destroy one** takes a Test. A ruler may end their own at will, unless someone is passing.
          text: "**Destruirla** exige una Prueba. El soberano deshace las suyas a voluntad, si nadie está cruzando."
    switch:
      #. where: Reference
      #. source: Shadow Switch
      title: "Relevo de Sombra"
      #. where: Reference
      #. source: A Power other than the Rose becomes the **New Shadow** when all of these hold.
      text: "Un Poder que no sea la Rosa se convierte en la **Nueva Sombra** si cumple todo esto."
      steps:
        more:
          #. where: Reference
          #. source: Their Corruption is worth more than the Shadow’s own tokens.
          text: "Su Corrupción vale más que las fichas propias de la Sombra."
        magic:
          #. where: Reference
          #. source: They use it as magic.
          text: "La usa como magia."
        win:
          #. where: Reference
          #. source: They win that Test against the Shadow.
          text: "Gana esa Prueba contra la Sombra."
    afterSwitch:
      #. where: Reference
      #. source: After the Switch
      title: "Tras el Relevo"
      points:
        newShadow:
          #. where: Reference
          #. source: The New Shadow says what drove them, takes the Shadow’s Elements, and seizes its Realm or makes another. Left unclaimed, it is sealed if the Old Shadow falls to zero; those inside need a new Door.
          text: "La Nueva Sombra dice qué la movió, toma los Elementos de la Antigua y ocupa su Reino o crea otro. Sin reclamar, se sella si la Antigua queda a cero; salir exige una Puerta nueva."
        oldShadow:
          #. where: Reference
          #. source: The **Old Shadow** keeps its tokens, takes over the vacant role and its abilities, and reveals its Need.
          text: "La **Antigua Sombra** conserva sus fichas, asume el papel vacante con sus facultades y revela su Necesidad."
        mercy:
          #. where: Reference
          #. source: Active Mercy goes to the Old Shadow, who joins the others. Inactive Mercy goes to the Hidden.
          text: "La Piedad activa pasa a la Antigua Sombra, que se une a los demás. La inactiva pasa al Oculto."
        mercySplit:
          #. where: Reference
          #. source: Active Mercy goes to the Old Shadow, who joins the others. Inactive Mercy is split evenly among them.
          text: "La Piedad activa pasa a la Antigua Sombra, que se une a los demás. La inactiva se reparte entre ellos por igual."
        lastTests:
          #. where: Reference
          #. source: The others choose to end now, or to face the New Shadow or a Minion in one last Test each.
          text: "Los demás eligen: terminar ya o enfrentarse a la Nueva Sombra o a un Esbirro en una última Prueba cada uno."
    endings:
      #. where: Reference
      #. source: It ends when
      trigger: "Termina cuando"
      #. where: Reference
      #. source: Compare points
      weigh: "Compara puntos"
      #. where: Reference
      #. source: Hopeful
      hopeful: "Esperanzador"
      #. where: Reference
      #. source: Fearful
      fearful: "Aciago"
      rows:
        spent:
          #. where: Reference
          #. source: The Shadow has no numbered token left.
          trigger: "La Sombra se queda sin fichas numeradas."
          #. where: Reference
          #. source: The Shadow’s Elements against the others’ tokens and Elements.
          weigh: "Los Elementos de la Sombra contra las fichas y los Elementos de los demás."
          #. where: Reference
          #. source: *The others have as much, or more.* They are Triumphant, the Shadow Vanquished.
          hopeful: "*Los demás igualan o superan.* Derrota para la Sombra; Triunfo para los demás."
          #. where: Reference
          #. source: *The Shadow has more.* It is Triumphant, the others Vanquished.
          fearful: "*La Sombra tiene más.* Triunfo para ella; Derrota para los demás."
        switch:
          #. where: Reference
          #. source: A Shadow Switch has run its course.
          trigger: "Concluye un Relevo de Sombra."
          #. where: Reference
          #. source: The New Shadow and its Elements against the others and theirs. The Old Shadow counts if its Mercy is active.
          weigh: "La Nueva Sombra y sus Elementos contra los demás y los suyos. La Antigua cuenta si su Piedad está activa."
          #. where: Reference
          #. source: *The others have as much, or more.* They are Triumphant, the New Shadow Vanquished. With active Mercy, they pick a Triumphant Epilogue for the Old Shadow; without, it is Vanquished.
          hopeful: "*Los demás igualan o superan.* Triunfo para ellos; Derrota para la Nueva Sombra. Con Piedad activa, eligen un Epílogo de Triunfo para la Antigua; sin ella, Derrota."
          #. where: Reference
          #. source: *The New Shadow has more.* It is **Ruling**. Without active Mercy, the Old Shadow **Serves**. All the rest are Vanquished.
          fearful: "*La Nueva Sombra tiene más.* **Reinado** para ella. Sin Piedad activa, **Servicio** para la Antigua. Derrota para todo el resto."
        fall:
          #. where: Reference
          #. for example: {corruptionLimit} = 10
          #. source: The Rose has {corruptionLimit} Corruption, or uses it as magic.
          trigger: "La Rosa tiene {corruptionLimit} de Corrupción o la usa como magia."
          #. where: Reference
          #. source: The Rose is **Transformed**. The Shadow is Triumphant, the others Vanquished.
          fearful: "**Transformación** para la Rosa. Triunfo para la Sombra; Derrota para los demás."
        yield:
          #. where: Reference
          #. source: The Shadow reveals a selfless Need, and yields.
          trigger: "La Sombra revela una Necesidad altruista y se rinde."
          #. where: Reference
          #. source: The others are Triumphant, the Shadow Vanquished.
          hopeful: "Triunfo para los demás; Derrota para la Sombra."
    epilogues:
      #. where: Reference
      #. source: Epilogues
      title: "Epílogos"
      #. where: Reference
      #. source: In turn, tell what became of your Power. Tick the word that you use, since no two may share one.
      text: "Cuando te toque, cuenta qué fue de tu Poder. Marca la palabra que uses: nadie puede repetirla."
      kinds:
        vanquished:
          #. where: Reference
          #. source: Vanquished
          title: "Derrota"
          words:
            #. where: Reference
            #. source: Lost
            lost: "Extravío"
            #. where: Reference
            #. source: Abandoned
            abandoned: "Abandono"
            #. where: Reference
            #. source: Exiled
            exiled: "Exilio"
            #. where: Reference
            #. source: Transformed
            transformed: "Transformación"
            #. where: Reference
            #. source: Resisting
            resisting: "Resistencia"
            #. where: Reference
            #. source: Captured
            captured: "Cautiverio"
            #. where: Reference
            #. source: Forgotten
            forgotten: "Olvido"
        triumphant:
          #. where: Reference
          #. source: Triumphant
          title: "Triunfo"
          words:
            #. where: Reference
            #. source: Ruling
            ruling: "Reinado"
            #. where: Reference
            #. source: Reunited
            reunited: "Reencuentro"
            #. where: Reference
            #. source: Healed
            healed: "Sanación"
            #. where: Reference
            #. source: Serves
            serves: "Servicio"
            #. where: Reference
            #. source: Celebrated
            celebrated: "Gloria"
            #. where: Reference
            #. source: Settled
            settled: "Arraigo"
            #. where: Reference
            #. source: Mastery
            mastery: "Maestría"
    redeemShadow:
      #. where: Reference
      #. source: Redeeming the Shadow
      title: "Redimir a la Sombra"
      #. where: Reference
      #. source: *Optional.* The Rose may Test to redeem the Shadow itself. On a win, the Shadow matches the Mercy from its own tokens.
      text: "*Opcional.* La Rosa puede intentarlo con una Prueba. Si gana, la Sombra iguala la Piedad con sus fichas."
    furtherGames:
      #. where: Reference
      #. source: Further games
      title: "Más partidas"
      #. where: Reference
      #. source: Visit another land of this world, earlier or later. One character returns, in a role that follows from their last.
      text: "Visita otra comarca de este mundo, antes o después. Vuelve un personaje, en un papel que depende del último que tuvo."
    rulings:
      #. where: Reference
      #. source: Our rulings
      title: "Nuestros criterios"
      #. where: Reference
      #. source: Where the book is silent or says two things, this kit chooses. Your table may choose otherwise.
      text: "Donde el libro calla o se contradice, este kit decide. Tu mesa puede decidir otra cosa."
      points:
        anyTest:
          #. where: Reference
          #. source: Corruption, changes and draws follow any Test with the Shadow or a Minion, magical or not.
          text: "Para Corrupción, cambios y robos vale toda Prueba con la Sombra o un Esbirro, mágica o no."
        margin:
          #. where: Reference
          #. source: Corruption gained is the margin alone.
          text: "La Corrupción recibida es solo el margen."
        points:
          #. where: Reference
          #. source: Count in points. Make change from the discards.
          text: "Cuenta en puntos. Toma cambio de los descartes."
        prices:
          #. where: Reference
          #. source: Footsteps suit any Scene. The Heart gives no order.
          text: "Pasos, en toda Escena; el Corazón no da órdenes."
        anyPower:
          #. where: Reference
          #. source: Corruption as magic is open to every Power.
          text: "Todo Poder puede usar la Corrupción como magia."
        switch:
          #. where: Reference
          #. for example: {corruptionLimit} = 10
          #. source: A Switch takes more Corruption than the Shadow has in tokens, not {corruptionLimit} points.
          text: "El Relevo exige más Corrupción que lo que valen las fichas de la Sombra, no {corruptionLimit} puntos."
        oldShadow:
          #. where: Reference
          #. source: The Old Shadow keeps its tokens.
          text: "La Antigua Sombra conserva sus fichas."
        mercy:
          #. where: Reference
          #. source: Inactive Mercy never goes to one Power by lot.
          text: "La Piedad inactiva nunca se sortea."
        doors:
          #. where: Reference
          #. source: A Door is a Place. Only those with magic can force their way out of a Realm.
          text: "Una Puerta es un Lugar. Solo quien tiene magia puede forzar la salida de un Reino."
        minion:
          #. where: Reference
          #. source: Only Redemption turns a Minion.
          text: "Solo la Redención cambia de bando a un Esbirro."
        tie:
          #. where: Reference
          #. source: A tie at the end is Hopeful.
          text: "Un empate al final es Esperanzador."

  setup:
    #. where: Set-up
    #. source: Make the land and its Powers together, then deal the tokens.
    tagline: "Crea en grupo la comarca y sus Poderes, y reparte."
    powers:
      #. where: Set-up; Cover
      #. source: The Powers
      title: "Los Poderes"
      absent:
        hidden:
          #. where: Set-up; Cover
          #. source: At this table nobody plays the Hidden. Everyone shares its Gift of describing the world.
          text: "En esta mesa nadie lleva al Oculto. Todos comparten su Don de describir el mundo."
        hiddenAndShorn:
          #. where: Set-up; Cover
          #. source: At this table nobody plays the Hidden, and the Shorn is an Ally card that the Rose controls. Everyone shares their Gifts: describing the world, and telling its past.
          text: "En esta mesa nadie lleva al Oculto, y el Despojado es una carta de Aliado que controla la Rosa. Todos comparten los Dones de ambos: describir el mundo y contar su pasado."
    knowledge:
      #. where: Set-up; Cover
      #. source: What the characters know
      title: "Qué saben los personajes"
      points:
        bane:
          #. where: Set-up; Cover
          #. source: The players know who is behind the Bane. Their characters do not, and know the Shadow only as its Mask.
          text: "Los jugadores saben quién causa el Azote. Sus personajes no: de la Sombra solo conocen la Máscara."
        shorn:
          #. where: Set-up; Cover
          #. source: The Shorn may have heard the True Name, but links it to neither Mask nor Bane.
          text: "El Despojado quizá conozca el Nombre Verdadero, pero no lo asocia con la Máscara ni con el Azote."
    steps:
      #. where: Set-up
      #. source: Step by step
      title: "Paso a paso"
      list:
        land:
          #. where: Set-up
          #. for example: {page_features} = 4, {page_map} = 2
          #. source: **Draw the land.** Each player adds one feature (page {page_features}) to the map (page {page_map}). It needs no name.
          text: "**Dibuja la comarca.** Cada jugador añade un paraje (página {page_features}) al mapa (página {page_map}). No necesita nombre."
        choose:
          #. where: Set-up
          #. source: **Choose Powers,** the Shadow first. Give it to someone who will enjoy making trouble for the rest.
          text: "**Elige un Poder.** Primero se asigna la Sombra, a quien disfrute poniendo en apuros al resto."
        make:
          #. where: Set-up
          #. source: **Make your Power.** Fill in the part of your sheet headed *On your own*.
          text: "**Crea tu Poder.** Completa la parte de tu hoja titulada *Por tu cuenta*."
        share:
          #. where: Set-up
          #. source: **Share the world.** Go round in the order above and finish the sheets. Mark every Place on the map, and the Realm, and the Doors of the Shadow and the Rose. Write the Element cards. Extra ones are free now, and start uncontrolled.
          text: "**Comparte el mundo.** En el orden de arriba, cada cual termina su hoja. Marca en el mapa todos los Lugares, el Reino y las Puertas de la Sombra y de la Rosa. Completa las cartas de Elemento; las extras son gratis, sin dueño."
        relationships:
          #. where: Set-up
          #. for example: {leastRelationships} = 3, {page_relationships} = 4, {relationshipsEach} = 2
          #. source: **Tie the knots.** Agree on {leastRelationships} or more relationships (page {page_relationships}). Leave nobody out, and give nobody more than {relationshipsEach}.
          text: "**Ata los lazos.** Acuerda con la mesa {leastRelationships} o más relaciones (página {page_relationships}). Que nadie quede sin ninguna ni tenga más de {relationshipsEach}."
        corruption:
          #. where: Set-up
          #. for example: {page_deal} = 4
          #. source: **Sow Corruption.** Pull the tokens that the deal names (page {page_deal}). The Shadow gives one Corruption token, face down, to each other Power but the Rose.
          text: "**Siembra la Corrupción.** Aparta las fichas fijas (página {page_deal}). La Sombra da una ficha de Corrupción, boca abajo, a cada uno de los otros Poderes, salvo a la Rosa."
        deal:
          #. where: Set-up
          #. for example: {page_mat} = 6
          #. source: **Deal.** Shuffle the rest, draw, and lay out the mat (page {page_mat}). Then the Rose takes the first Scene.
          text: "**Reparte.** Mezcla el resto, roba y coloca el tapete (página {page_mat}). Después, la Rosa juega la primera Escena."
    features:
      #. where: Set-up
      #. source: Features of the land
      title: "Parajes de la comarca"
    relationships:
      #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
      #. source: Relationships
      title: "Relaciones"
      types:
        friends:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Friends
          text: "Amigos"
        lovers:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Lovers
          text: "Amantes"
        siblings:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Siblings
          text: "Hermanos"
        colleagues:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Colleagues
          text: "Colegas"
        rivals:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Rivals
          text: "Rivales"
        parent:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Parent and child
          text: "Padres e hijos"
        mentor:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Mentor and student
          text: "Mentor y discípulo"
        master:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Master and servant
          text: "Amo y sirviente"
        guardian:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Guardian and ward
          text: "Tutor y pupilo"
        liege:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Liege and vassal
          text: "Señor y vasallo"
    deal:
      #. where: Set-up
      #. for example: {players} = 5
      #. source: The deal for {players, plural, one {# player} other {# players}}
      title: "El reparto para {players, plural, one {# jugador} other {# jugadores}}"
      #. where: Set-up
      #. for example: {total} = 96
      #. source: The deck holds {total} tokens:
      deck: "El mazo tiene {total} fichas:"
      #. where: Set-up
      #. source: A :blank: is a blank, and is worth nothing.
      blank: "Una :blank: es una ficha en blanco y no vale nada."
      #. where: Set-up
      #. source: **Settle the Archetypes, then pull** any token that a Resource names, and all of these:
      pull: "**Con los Arquetipos ya elegidos, aparta** las fichas fijas de los Recursos y todas estas:"
      #. where: Set-up
      #. source: **Pull** these tokens:
      pullSettled: "**Aparta** estas fichas fijas:"
      #. where: Set-up
      #. source: **Shuffle the rest** face down, and draw each :random: at random. What remains is the supply.
      draw: "**Mezcla el resto** boca abajo y roba al azar cada :random:. Lo que sobra es la reserva."
      inBrief:
        #. where: Set-up
        #. source: Of those, **the Shadow sows** as Corruption:
        corruption: "De ellas, **la Sombra siembra** como Corrupción:"
        #. where: Set-up
        #. source: Each sheet and card shows what it gets.
        shown: "Cada hoja y cada carta indica lo que recibe."
      #. where: Set-up
      #. source: For
      who: "Para"
      #. where: Set-up
      #. source: Pull first
      named: "Primero aparta"
      #. where: Set-up
      #. source: Then draw
      random: "Luego roba"
      #. where: Set-up
      #. for example: {page_archetypes} = 5
      #. source: by Archetype, page {page_archetypes}
      byArchetype: "según Arquetipo, página {page_archetypes}"
      #. where: Set-up
      #. for example: {power} = The Hidden
      #. source: {power}’s Resource
      resource: "Recurso {power.de}"
      #. where: Set-up
      #. for example: {resource} = The Thorn’s Resource, {archetype} = Jug
      #. source: {alternative, plural, =0 {{resource}: {archetype}} other {or instead}}
      chosen: "{alternative, plural, =0 {{resource} ({archetype})} other {o bien}}"
      corruptionNote:
        threePlayers:
          #. where: Set-up
          #. source: The Shadow picks the Thorn’s Corruption in secret. The Shorn, as an Ally, has no Object and no Corruption.
          text: "La Sombra elige en secreto la Corrupción de la Espina. El Despojado, como Aliado, no tiene Objeto ni Corrupción."
      #. where: Set-up
      #. for example: {least} = 59, {most} = 63
      #. source: Set-up takes {least} to {most} tokens.
      total: "La preparación usa de {least} a {most} fichas."
      #. where: Set-up
      #. for example: {most} = 42
      #. source: Set-up takes {most} tokens.
      totalSettled: "La preparación usa {most} fichas."
      #. where: Set-up
      #. source: The book leaves the size of the deck open; these counts are ours.
      ours: "El libro no fija el tamaño del mazo; estas cantidades son nuestras."
      rows:
        #. where: Set-up
        #. source: The Shadow
        shadow: "La Sombra"
        #. where: Set-up
        #. source: The Rose
        rose: "La Rosa"
        #. where: Set-up
        #. source: The Thorn
        thorn: "La Espina"
        #. where: Set-up
        #. source: The Hidden
        hidden: "El Oculto"
        #. where: Set-up
        #. source: The Shorn
        shorn: "El Despojado"
        #. where: Set-up
        #. source: The Shorn, as an Ally card
        shornAlly: "El Despojado, como carta de Aliado"
        #. where: Set-up
        #. source: Starting Corruption (step 6)
        corruption: "Corrupción inicial (paso 6)"
        #. where: Set-up
        #. source: The Rose’s Door
        roseDoor: "La Puerta de la Rosa"
        #. where: Set-up
        #. source: The Hidden’s Place
        hiddenPlace: "El Lugar del Oculto"
        #. where: Set-up
        #. source: The Ally that the Thorn invents
        thornOwnAlly: "El Aliado que inventa la Espina"
        #. where: Set-up
        #. source: The Thorn’s other Allies, one token each
        thornAllies: "Los otros Aliados de la Espina, una cada uno"
        #. where: Set-up
        #. source: The Shorn’s Object, face down
        shornObject: "El Objeto del Despojado, boca abajo"
    rulings:
      #. where: Set-up
      #. source: Our rulings on the deal
      title: "Nuestros criterios para el reparto"
      points:
        shorn:
          #. where: Set-up
          #. source: The Shorn gets a :III: as well as the random tokens, and the Object a :II:.
          text: "Además de las fichas al azar, el Despojado recibe una :III:, y el Objeto, una :II:."
        shornAlly:
          #. where: Set-up
          #. source: The Rose runs the Shorn, who has no Object or Shield. Everyone shares the spare Gifts.
          text: "La Rosa lleva al Despojado, sin Objeto ni Escudo. Todos comparten los Dones sobrantes."
        places:
          #. where: Set-up
          #. source: A Place whose card names no controller starts with none.
          text: "Si la carta de un Lugar no dice quién lo controla, empieza sin dueño."
        limit:
          #. where: Set-up
          #. for example: {elementTokens} = 2
          #. source: Spells, the Thorn’s bonus and the Shorn’s Object may exceed {elementTokens} tokens.
          text: "Los hechizos, la bonificación de la Espina y el Objeto del Despojado pueden superar el límite de {elementTokens, plural, one {# ficha} other {# fichas}}."
        limitNoShorn:
          #. where: Set-up
          #. for example: {elementTokens} = 2
          #. source: Spells and the Thorn’s bonus may exceed {elementTokens} tokens.
          text: "Los hechizos y la bonificación de la Espina pueden superar el límite de {elementTokens, plural, one {# ficha} other {# fichas}}."
        reshuffle:
          #. where: Set-up
          #. source: When the supply runs out, shuffle the numbered discards into a new one.
          text: "Si se agota la reserva, mezcla los descartes numerados para formar otra."
    readAloud:
      #. where: Set-up › Read aloud
      #. source: Read aloud
      title: "Para leer en voz alta"
      #. where: Set-up › Read aloud
      #. source: One of you reads; the others listen for a part to play.
      tagline: "Una persona lee; las demás escuchan y buscan su papel."
      #. where: Set-up › Read aloud
      #. source: The story so far
      story: "La historia hasta ahora"
      #. where: Set-up › Read aloud
      #. source: Who you are
      cast: "Quién eres"
      #. where: Set-up › Read aloud
      #. source: The first Scene
      opening: "La primera Escena"
      before:
        #. where: Set-up › Read aloud
        #. source: Before that Scene
        title: "Antes de esa Escena"
        steps:
          choose:
            #. where: Set-up › Read aloud
            #. source: Take a Power each, the Shadow first, and read its sheets.
            text: "Cada cual toma un Poder, primero la Sombra, y lee sus hojas."
          need:
            #. where: Set-up › Read aloud
            #. source: The Shadow chooses a Need in secret, and keeps it hidden.
            text: "La Sombra elige una Necesidad en secreto y la mantiene oculta."
          blanks:
            #. where: Set-up › Read aloud
            #. source: Fill in whatever is still blank.
            text: "Completa lo que siga en blanco."
          deal:
            #. where: Set-up › Read aloud
            #. for example: {page_steps} = 88
            #. source: Sow Corruption and deal (page {page_steps}).
            text: "Siembra la Corrupción y reparte (página {page_steps})."
    archetypes:
      #. where: Set-up
      #. source: Archetypes
      title: "Arquetipos"
      tagline:
        both:
          #. where: Set-up
          #. source: The Thorn and the Hidden each take one, never the same.
          text: "La Espina y el Oculto eligen uno cada cual, nunca el mismo."
        thorn:
          #. where: Set-up
          #. source: The Thorn takes one.
          text: "La Espina elige uno."
      #. where: Set-up
      #. source: Archetype
      name: "Arquetipo"
      #. where: Set-up
      #. source: Who you are
      who: "Quién eres"
      #. where: Set-up
      #. source: Resource
      resource: "Recurso"
      #. where: Set-up
      #. source: Tokens
      tokens: "Fichas"
      #. where: Set-up
      #. source: A Resource’s tokens come from the deck and lie on its card; use them when you bring it into the story. Those of Wand and Flame lie on the spells instead. A Resource behaves as its type does.
      note: "Las fichas de un Recurso salen del mazo y van sobre su carta; úsalas cuando lo hagas entrar en la historia. Las de Vara y Llama van sobre los hechizos. Un Recurso se comporta según su tipo."

  spells:
    #. where: Power sheets › Spell Book and Tradition; Set-up
    #. source: Spell Book and Tradition
    title: "Grimorio y Tradición"
    #. where: Power sheets › Spell Book and Tradition
    #. source: Kept by
    owner: "Pertenece a"
    #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
    #. for example: {spellTokens} = 1
    #. source: {spellTokens} × :random:
    token: "{spellTokens} × :random:"
    #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
    #. source: Used
    used: "Usado"
    #. where: Power sheets › Spell Book and Tradition
    #. source: Cut here if both are in play.
    cut: "Corta por aquí si ambos están en juego."
    #. where: Power sheets › Spell Book and Tradition; Set-up
    #. source: Each works once. Cast it in a Test and offer its token, which serves for nothing else; then discard the token. A later session renews them all.
    rule: "Cada uno funciona una vez. Lánzalo en una Prueba y ofrece su ficha, que no sirve para nada más; luego descártala. Una nueva sesión los renueva todos."
    #. where: Set-up
    #. source: A spell’s Requirement is the word, gesture or object that it needs; a Ritual’s is an act to perform.
    requirement: "El Requisito de un hechizo es la palabra, el gesto o el objeto que exige; el de un Ritual, un acto."
    books:
      spellBook:
        #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
        #. source: Spell Book
        title: "Grimorio"
        #. where: Power sheets › Spell Book and Tradition
        #. source: For the Wand. Each needs a word, a gesture or an object.
        tagline: "Para la Vara. Cada hechizo exige palabra, gesto u objeto."
        entries:
          first:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: First spell
            label: "Primer hechizo"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "Requisito"
          second:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Second spell
            label: "Segundo hechizo"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "Requisito"
          third:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Third spell
            label: "Tercer hechizo"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "Requisito"
      tradition:
        #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
        #. source: Tradition
        title: "Tradición"
        #. where: Power sheets › Spell Book and Tradition
        #. source: For the Flame. A rite, a thing known, a gift from beyond.
        tagline: "Para la Llama. Un rito, algo que sabes, un favor del más allá."
        entries:
          ritual:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Ritual
            label: "Ritual"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "Requisito"
          lore:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Lore
            label: "Saber"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Subject
            detail: "Materia"
          boon:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Boon
            label: "Gracia"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Source
            detail: "Origen"

  table:
    map:
      #. where: Map
      #. source: The land of
      name: "La comarca de"
      #. where: Map
      #. source: Key
      key: "Leyenda"
    mat:
      scene:
        #. where: Table mat
        #. source: The Scene
        title: "La Escena"
        #. where: Table mat
        #. source: The Name Cards of those who are present. Lay their Elements beside the mat.
        note: "Las cartas de Nombre de los presentes. Pon sus Elementos junto al tapete."
        #. where: Map
        #. source: The rest of the Scene’s cards go beside this sheet.
        beside: "Las demás cartas de la Escena van junto a esta hoja."
      #. where: Table mat; Map
      #. source: In focus
      focus: "Protagonista"
      supply:
        #. where: Table mat; Map
        #. source: Supply
        title: "Reserva"
        #. where: Table mat; Map
        #. source: Numbered tokens, shuffled and face down. Draw each :random: from here.
        note: "Fichas numeradas, mezcladas y boca abajo. Roba de aquí cada :random:."
      discards:
        #. where: Table mat; Map
        #. source: Discards
        title: "Descartes"
        #. where: Table mat; Map
        #. source: Make change from here. When the supply runs out, shuffle the numbered ones back.
        note: "Toma cambio de aquí. Si se agota la reserva, mezcla las numeradas para reponerla."

  powers:
    hidden:
      #. where: Set-up; Power sheets › The Hidden: character; Power sheets › The Hidden: in play; and more
      #. source: The Hidden
      name: "El Oculto {de: del Oculto, gender: m}"
      #. where: Reference; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
      #. source: Hidden
      short: "Oculto {de: del Oculto, gender: m}"
      #. where: Power sheets › The Hidden: character
      #. source: A stranger to their own nature
      tagline: "Ignora su propia naturaleza"
      #. where: Set-up; Cover
      #. source: Seems ordinary, and believes it. Starts weakest, but each defeat uncovers more of a great inheritance, until at last the Hidden rules a Realm too.
      brief: "Parece alguien corriente, y así lo cree. Empieza siendo el más débil, pero cada derrota descubre algo más de una gran herencia, hasta que también gobierna un Reino."
      #. where: Reference; Set-up; Cover
      #. source: Describes the world.
      gift: "Describe el mundo."
      alone:
        name:
          #. where: Power sheets › The Hidden: character
          #. source: Name
          label: "Nombre"
          #. where: Power sheets › The Hidden: character
          #. source: What you are called.
          prompt: "Cómo te llaman."
          #. where: Power sheets › The Hidden: character
          #. source: Nim, Odile, Farrow, Teshi, Anselm
          examples: "Nim, Odila, Fabián, Teshi, Anselmo"
        affinity:
          #. where: Power sheets › The Hidden: character
          #. source: Affinity
          label: "Afinidad"
          #. where: Power sheets › The Hidden: character
          #. source: A part of nature that calls you.
          prompt: "Algo de la naturaleza que te atrae."
          #. where: Power sheets › The Hidden: character
          #. source: rain, iron, moths, deep snow
          examples: "la lluvia, el hierro, las polillas, la nieve"
        group:
          #. where: Power sheets › The Hidden: character
          #. source: Group
          label: "Grupo"
          #. where: Power sheets › The Hidden: character
          #. source: Who took you in.
          prompt: "Quiénes te acogieron."
          #. where: Power sheets › The Hidden: character
          #. source: the charcoal burners, a band of pilgrims
          examples: "los carboneros, unos peregrinos"
        place:
          #. where: Power sheets › The Hidden: character
          #. source: Place
          label: "Lugar"
          #. where: Power sheets › The Hidden: character
          #. source: Where they live. You control it.
          prompt: "Dónde viven. Tú lo controlas."
          #. where: Power sheets › The Hidden: character
          #. source: the eel weirs, the orphans’ hall
          examples: "la presa de las anguilas, el hospicio"
        archetype:
          #. where: Power sheets › The Hidden: character
          #. source: Archetype
          label: "Arquetipo"
          #. where: Power sheets › The Hidden: character
          #. for example: {page_archetypes} = 5
          #. source: Not the Thorn’s; page {page_archetypes}.
          prompt: "No el de la Espina; página {page_archetypes}."
        resource:
          #. where: Power sheets › The Hidden: character
          #. source: Resource
          label: "Recurso"
          #. where: Power sheets › The Hidden: character
          #. source: What it gives you. Write its card.
          prompt: "Lo que te da. Completa su carta."
        archetypeShows:
          #. where: Power sheets › The Hidden: character
          #. source: How your Archetype shows
          label: "Cómo se nota tu Arquetipo"
        affinityShows:
          #. where: Power sheets › The Hidden: character
          #. source: How your Affinity shows
          label: "Cómo se nota tu Afinidad"
      together:
        bane:
          #. where: Power sheets › The Hidden: character
          #. source: The Bane
          label: "El Azote"
          #. where: Power sheets › The Hidden: character
          #. source: How it touches your home.
          prompt: "Cómo afecta a tu hogar."
        relationships:
          #. where: Power sheets › The Hidden: character
          #. source: Relationships
          label: "Relaciones"
          #. where: Power sheets › The Hidden: character
          #. source: To whom, and how?
          prompt: "¿Con quién y de qué tipo?"
      #. where: Power sheets › The Hidden: in play; Power sheets › The Hidden: character
      #. source: Nobody has reckoned with you yet, not even you. Lose bravely, wonder who you are, and let the answer surprise you.
      role: "Nadie cuenta contigo todavía, ni siquiera tú. Pierde con valentía, pregúntate quién eres y deja que la respuesta te sorprenda."
      play:
        gift:
          #. where: Power sheets › The Hidden: in play
          #. source: Your Gift: the senses
          title: "Tu Don: los sentidos"
          #. where: Power sheets › The Hidden: in play
          #. for example: {giftQuestions} = 2
          #. source: As a Scene opens, and whenever something new appears, ask or answer up to {giftQuestions} of these:
          text: "Al abrirse una Escena, y siempre que aparezca algo nuevo, haz o responde hasta {giftQuestions} de estas preguntas:"
          points:
            time:
              #. where: Power sheets › The Hidden: in play
              #. source: What hour is it, and what season?
              text: "¿Qué hora es, y qué estación?"
            senses:
              #. where: Power sheets › The Hidden: in play
              #. source: What can be smelled or heard here?
              text: "¿Qué se huele o se oye aquí?"
            person:
              #. where: Power sheets › The Hidden: in play
              #. source: How does this person dress, move and speak?
              text: "¿Cómo viste, se mueve y habla esta persona?"
            thing:
              #. where: Power sheets › The Hidden: in play
              #. source: What is this thing like to touch?
              text: "¿Cómo es esto al tacto?"
          #. where: Power sheets › The Hidden: in play
          #. source: A Power is always described first by its own player.
          after: "A un Poder siempre lo describe primero su jugador."
        magic:
          #. where: Power sheets › The Hidden: in play
          #. source: Your magic
          title: "Tu magia"
          #. where: Power sheets › The Hidden: in play
          #. source: None before your Doubt, unless you are Wand or Flame. After it, magic comes through your Affinity.
          text: "Ninguna antes de tu Duda, salvo que seas Vara o Llama. Después, la magia brota de tu Afinidad."
        development:
          #. where: Power sheets › The Hidden: in play
          #. source: How you change
          title: "Cómo cambias"
          #. where: Power sheets › The Hidden: in play
          #. for example: {hiddenDraw} = 3
          #. source: Whenever the Shadow or a Minion beats you, take the next change on your character sheet, and draw {hiddenDraw} × :random:. You must have a Scene of your own before you can change again.
          text: "Cada vez que te venza la Sombra o un Esbirro, pasa al siguiente cambio de tu hoja de personaje y roba {hiddenDraw} × :random:. Debes tener una Escena propia antes de volver a cambiar."
        switch:
          #. where: Power sheets › The Hidden: in play
          #. source: At a Shadow Switch
          title: "En un Relevo de Sombra"
          #. where: Power sheets › The Hidden: in play
          #. source: If the Shadow’s Mercy proves inactive, all of it comes to you.
          text: "Si la Piedad de la Sombra resulta inactiva, pasa toda a ti."
          #. where: Power sheets › The Hidden: in play
          #. for example: {page_darkMagic} = 31
          #. source: With more Corruption than tokens, you may play it as magic, at a price (page {page_darkMagic}).
          after: "Con más Corrupción que fichas, puedes jugarla como magia, pero tiene un precio (página {page_darkMagic})."
      outcomes:
        #. where: Power sheets › The Hidden: in play
        #. source: That loss may also change you.
        lose: "Esa derrota también puede cambiarte."
      #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
      #. source: As you change
      changesTitle: "A medida que cambias"
      changes:
        doubt:
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Doubt
          label: "Duda"
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Part of your life proves false. Magic wakes; the Shadow says how this hobbles it.
          prompt: "Parte de tu vida resulta falsa. Tu magia despierta; la Sombra dice cómo la limita la Duda."
        truth:
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Truth
          label: "Verdad"
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: You learn what you are. The Doubt lets go; you say how your magic grows.
          prompt: "Descubres qué eres. La Duda se disipa; tú dices cómo crece tu magia."
        realm:
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Realm
          label: "Reino"
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: You claim a world of your Affinity, and rule it as the Shadow does.
          prompt: "Haces tuyo un mundo de tu Afinidad y lo gobiernas como la Sombra el suyo."
      #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
      #. for example: {hiddenDraw} = 3
      #. source: {hiddenDraw} × :random:
      draw: "{hiddenDraw} × :random:"
    rose:
      #. where: Set-up; Power sheets › The Rose: character; Power sheets › The Rose: in play; and more
      #. source: The Rose
      name: "La Rosa {de: de la Rosa, gender: f}"
      #. where: Power sheets › The Thorn: character; Reference; Cards › Element cards; and more
      #. source: Rose
      short: "Rosa {de: de la Rosa, gender: f}"
      #. where: Power sheets › The Rose: character
      #. source: A new hope, strong in magic and untried
      tagline: "Una nueva esperanza, poderosa e inexperta"
      #. where: Set-up; Cover
      #. source: Young, untouched by Corruption, and able to work magic through a homely Art. Only the Rose can redeem what the Shadow has taken. If the Rose falls, all is lost.
      brief: "Joven, libre de Corrupción y capaz de hacer magia con un Arte humilde. Solo la Rosa puede redimir lo que la Sombra ha tomado. Si la Rosa cae, todo está perdido."
      #. where: Set-up; Reference; Cover
      #. source: Sets each Scene.
      gift: "Plantea cada Escena."
      alone:
        name:
          #. where: Power sheets › The Rose: character
          #. source: Name
          label: "Nombre"
          #. where: Power sheets › The Rose: character
          #. source: What you are called.
          prompt: "Cómo te llaman."
          #. where: Power sheets › The Rose: character
          #. source: Wren, Ilka, Tobiah, Senna, Oru
          examples: "Alondra, Ilka, Tobías, Sena, Oru"
        art:
          #. where: Power sheets › The Rose: character
          #. source: Art
          label: "Arte"
          #. where: Power sheets › The Rose: character
          #. source: A common craft; in you, magic.
          prompt: "Un oficio común; en ti, magia."
          #. where: Power sheets › The Rose: character
          #. source: mending nets, whistling, keeping bees
          examples: "remendar redes, silbar, criar abejas"
        group:
          #. where: Power sheets › The Rose: character
          #. source: Group
          label: "Grupo"
          #. where: Power sheets › The Rose: character
          #. source: Who taught it to you.
          prompt: "Quiénes te lo enseñaron."
          #. where: Power sheets › The Rose: character
          #. source: the ferry wives, the bell-ringers
          examples: "las barqueras, los campaneros"
        place:
          #. where: Power sheets › The Rose: character
          #. source: Place
          label: "Lugar"
          #. where: Power sheets › The Rose: character
          #. source: Where they live and work.
          prompt: "Dónde viven y trabajan."
          #. where: Power sheets › The Rose: character
          #. source: the net lofts, a hut above the snow line
          examples: "el taller de redes, una choza entre las nieves"
      round:
        #. where: Power sheets › The Rose: character
        #. source: Manifestations
        label: "Manifestaciones"
        #. where: Power sheets › The Rose: character
        #. source: Each other player tells of a time when magic came through your Art.
        prompt: "Los demás cuentan, cada uno, una ocasión en que brotó magia de tu Arte."
      together:
        door:
          #. where: Power sheets › The Rose: character
          #. source: Door
          label: "Puerta"
          #. where: Power sheets › The Rose: character
          #. source: You go last. How did your Art show you a way into the Realm? Only you know it.
          prompt: "Hablas al final. ¿Cómo te mostró tu Arte una entrada al Reino? Solo tú la conoces."
        bane:
          #. where: Power sheets › The Rose: character
          #. source: The Bane
          label: "El Azote"
          #. where: Power sheets › The Rose: character
          #. source: How it touches you.
          prompt: "Cómo te afecta."
        relationships:
          #. where: Power sheets › The Rose: character
          #. source: Relationships
          label: "Relaciones"
          #. where: Power sheets › The Rose: character
          #. source: To whom, and how?
          prompt: "¿Con quién y de qué tipo?"
      #. where: Power sheets › The Rose: character; Power sheets › The Rose: in play
      #. for example: {corruptionLimit} = 10
      #. source: You start with none. At {corruptionLimit} points the game ends, and the ending is Fearful.
      limit: "Empiezas sin ella. Con {corruptionLimit, plural, one {# punto} other {# puntos}}, la partida termina y el final es Aciago."
      #. where: Power sheets › The Rose: in play; Power sheets › The Rose: character
      #. source: You are the land’s best chance, and you do not know it yet. Stand against the Bane, pull your friends back from the dark, and keep yourself clean of it.
      role: "Eres la mayor esperanza de la comarca, y aún no lo sabes. Haz frente al Azote, rescata a tus amigos de la oscuridad y no dejes que te manche."
      play:
        gift:
          #. where: Power sheets › The Rose: in play
          #. source: Your Gift: setting the Scene
          title: "Tu Don: plantear la Escena"
          steps:
            focus:
              #. where: Power sheets › The Rose: in play
              #. source: Put the Power in focus on the mat.
              text: "Pon en el tapete al Poder protagonista."
            where:
              #. where: Power sheets › The Rose: in play
              #. source: Say where they are, and what is going on.
              text: "Di dónde está y qué ocurre."
          #. where: Power sheets › The Rose: in play
          #. source: Ask for ideas freely. The last word is yours.
          after: "Pide ideas sin reparo. La última palabra es tuya."
        redemption:
          #. where: Power sheets › The Rose: in play
          #. source: Redemption
          title: "Redención"
          #. where: Power sheets › The Rose: in play
          #. source: You alone can lift Corruption from a Power who is with you.
          text: "Solo tú puedes purgar la Corrupción de un Poder que esté contigo."
          steps:
            reach:
              #. where: Power sheets › The Rose: in play
              #. source: Say how you reach them: by Art, by talk, by knowing them well.
              text: "Di cómo llegas a él: con tu Arte, con palabras, por conocerlo bien."
            commit:
              #. where: Power sheets › The Rose: in play
              #. source: Commit tokens as in any Test. Others may assist you.
              text: "Apuesta como en toda Prueba. Pueden ayudarte."
            resist:
              #. where: Power sheets › The Rose: in play
              #. for example: {redemptionTokens} = 2
              #. source: Their Corruption resists with up to {redemptionTokens} of its tokens, picked blind. The Shadow may not assist.
              text: "Su Corrupción resiste con hasta {redemptionTokens} de sus fichas, elegidas a ciegas. La Sombra no puede ayudar."
            outcome:
              #. where: Power sheets › The Rose: in play
              #. source: Win, and they shed the margin. Lose, and you take it as Corruption.
              text: "Si ganas, su Corrupción baja tanto como el margen. Si pierdes, recibes tú el margen como Corrupción."
          #. where: Power sheets › The Rose: in play
          #. source: A Minion, Object or Place takes an ordinary Test, and the Shadow may assist it if there. Win, and it comes to you whole.
          after: "Con un Esbirro, Objeto o Lugar, la Prueba es normal y la Sombra puede ayudar si está allí. Si ganas, pasa a ti intacto."
        magic:
          #. where: Power sheets › The Rose: in play
          #. source: Your magic
          title: "Tu magia"
          #. where: Power sheets › The Rose: in play
          #. source: It always comes through your Art. Describe it and it happens; only when someone resists is there a Test.
          text: "Siempre brota de tu Arte. Descríbela y ocurre; solo hay Prueba si alguien se resiste."
        doors:
          #. where: Power sheets › The Rose: in play
          #. source: Doors
          title: "Puertas"
          #. where: Power sheets › The Rose: in play
          #. for example: {page_investing} = 29
          #. source: You see every Door, and can point one out. Pass freely through your own; the Shadow’s take a Test. To make another, Invest in it (page {page_investing}).
          text: "Ves todas las Puertas y puedes mostrarlas. Cruzas las tuyas libremente; las de la Sombra exigen una Prueba. Para crear otra, Invierte en ella (página {page_investing})."
        fall:
          #. where: Power sheets › The Rose: in play
          #. source: How you fall
          title: "Cómo caes"
          #. where: Power sheets › The Rose: in play
          #. for example: {corruptionLimit} = 10, {page_endings} = 32
          #. source: If your Corruption reaches {corruptionLimit} points, or you ever use it as magic, the story ends in fear (page {page_endings}).
          text: "Si tu Corrupción llega a {corruptionLimit, plural, one {# punto} other {# puntos}}, o si alguna vez la usas como magia, la historia tiene un final Aciago (página {page_endings})."
        rulings:
          #. where: Power sheets › The Rose: in play
          #. source: Our rulings
          title: "Nuestros criterios"
          points:
            make:
              #. where: Power sheets › The Rose: in play
              #. source: Investing alone makes a Door, with no Test.
              text: "Para crear una Puerta basta Invertir, sin Prueba."
            pass:
              #. where: Power sheets › The Rose: in play
              #. source: A Door’s controller, not the Realm’s ruler, says who may pass.
              text: "Da paso quien controla la Puerta, no el soberano del Reino."
            fall:
              #. where: Power sheets › The Rose: in play
              #. source: If you use Corruption as magic, the game must end.
              text: "Si usas la Corrupción como magia, la partida debe terminar."
      outcomes:
        #. where: Power sheets › The Rose: in play
        #. for example: {roseDraw} = 1
        #. source: Such a win also draws you {roseDraw} × :random:.
        win: "Con esa victoria, además, robas {roseDraw} × :random:."
    shadow:
      #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Shadow: in play; and more
      #. source: The Shadow
      name: "La Sombra {de: de la Sombra, gender: f}"
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Reference; and more
      #. source: Shadow
      short: "Sombra {de: de la Sombra, gender: f}"
      #. where: Power sheets › The Shadow: character
      #. source: The threat behind the land’s sorrow
      tagline: "La amenaza tras el dolor de la comarca"
      #. where: Set-up; Cover
      #. source: A great and secret magic that wears a human Mask and rules a Realm. It starts strongest and wears itself out. Its Need may not be what the others think.
      brief: "Una magia inmensa y secreta que lleva una Máscara humana y gobierna un Reino. Es la más fuerte al inicio, pero se agota. Su Necesidad quizá no sea la que parece."
      #. where: Set-up; Reference; Cover
      #. source: Brings adversity.
      gift: "Trae la adversidad."
      alone:
        trueName:
          #. where: Power sheets › The Shadow: character
          #. source: True Name
          label: "Nombre Verdadero"
          #. where: Power sheets › The Shadow: character
          #. source: Known to the players only.
          prompt: "Solo lo saben los jugadores."
          #. where: Power sheets › The Shadow: character
          #. source: the Lantern-Eater, Mother Rime
          examples: "el Tragafaroles, Madre Escarcha"
        mask:
          #. where: Power sheets › The Shadow: character
          #. source: Mask
          label: "Máscara"
          #. where: Power sheets › The Shadow: character
          #. source: Who people take you for.
          prompt: "Por quién te toma la gente."
          #. where: Power sheets › The Shadow: character
          #. source: the kindly reeve, the old king’s nurse
          examples: "el amable alguacil, la nodriza del viejo rey"
        realm:
          #. where: Power sheets › The Shadow: character
          #. source: Realm
          label: "Reino"
          #. where: Power sheets › The Shadow: character
          #. source: Your world beside this one.
          prompt: "Tu mundo, junto a este."
          #. where: Power sheets › The Shadow: character
          #. source: the Drowned Orchard, the Long Dusk
          examples: "el Huerto Anegado, el Largo Ocaso"
        place:
          #. where: Power sheets › The Shadow: character
          #. source: Place
          label: "Lugar"
          #. where: Power sheets › The Shadow: character
          #. source: Where your Mask holds sway.
          prompt: "Dónde manda tu Máscara."
          #. where: Power sheets › The Shadow: character
          #. source: the toll house, the abbey of bees
          examples: "la aduana, la abadía de las abejas"
        door:
          #. where: Power sheets › The Shadow: character
          #. source: Door
          label: "Puerta"
          #. where: Power sheets › The Shadow: character
          #. source: The hidden way from your Place into your Realm.
          prompt: "El paso secreto de tu Lugar a tu Reino."
          #. where: Power sheets › The Shadow: character
          #. source: a cold oven, the thirteenth stair, the reflection in the millpond
          examples: "un horno frío, el decimotercer escalón, el reflejo en el estanque del molino"
        bane:
          #. where: Power sheets › The Shadow: character
          #. source: Bane
          label: "Azote"
          #. where: Power sheets › The Shadow: character
          #. source: What the land suffers for you.
          prompt: "Lo que la comarca sufre por ti."
          #. where: Power sheets › The Shadow: character
          #. source: no bread will rise; the young forget their homes
          examples: "el pan no sube; los jóvenes olvidan su hogar"
      together:
        relationships:
          #. where: Power sheets › The Shadow: character
          #. source: Relationships
          label: "Relaciones"
          #. where: Power sheets › The Shadow: character
          #. source: With the table, as your Mask.
          prompt: "Con la mesa, como tu Máscara."
          #. where: Power sheets › The Shadow: character
          #. source: the Thorn’s landlord, the Rose’s godmother
          examples: "el casero de la Espina, la madrina de la Rosa"
      secret:
        #. where: Power sheets › The Shadow: character
        #. source: Need
        title: "Necesidad"
        #. where: Power sheets › The Shadow: character
        #. source: Why you do it. Tell nobody.
        prompt: "Por qué lo haces. No se lo digas a nadie."
        selfish:
          #. where: Power sheets › The Shadow: character
          #. source: Selfish
          label: "Egoísta"
          needs:
            #. where: Power sheets › The Shadow: character
            #. source: Power
            power: "Poder"
            #. where: Power sheets › The Shadow: character
            #. source: Greed
            greed: "Codicia"
            #. where: Power sheets › The Shadow: character
            #. source: Conquest
            conquest: "Conquista"
            #. where: Power sheets › The Shadow: character
            #. source: Revenge
            revenge: "Venganza"
        selfless:
          #. where: Power sheets › The Shadow: character
          #. source: Selfless
          label: "Altruista"
          needs:
            #. where: Power sheets › The Shadow: character
            #. source: Love
            love: "Amor"
            #. where: Power sheets › The Shadow: character
            #. source: Loss
            loss: "Pérdida"
            #. where: Power sheets › The Shadow: character
            #. source: Fear
            fear: "Miedo"
        #. where: Power sheets › The Shadow: character
        #. source: Or your own
        own: "U otra propia"
        #. where: Power sheets › The Shadow: character
        #. source: How it shows
        shows: "Cómo se nota"
        #. where: Power sheets › The Shadow: character
        #. source: Mercy is active (the Need is selfless)
        mercy: "Piedad activa (la Necesidad es altruista)"
        #. where: Power sheets › The Shadow: character
        #. source: Write it last, and turn the sheet over.
        turn: "Escríbela al final y voltea la hoja."
        #. where: Power sheets › The Shadow: character
        #. source: Fold the patterned flap up along this line, to hide your Need.
        fold: "Dobla la solapa estampada hacia arriba por esta línea para ocultar tu Necesidad."
      #. where: Power sheets › The Shadow: in play; Power sheets › The Shadow: character
      #. source: Give the others something worth fearing. You start far ahead, and the game ends when your last numbered token is spent.
      role: "Da a los demás algo digno de temer. Empiezas con mucha ventaja, y la partida termina cuando gastas tu última ficha numerada."
      play:
        gift:
          #. where: Power sheets › The Shadow: in play
          #. source: Your Gift: adversity
          title: "Tu Don: la adversidad"
          points:
            bane:
              #. where: Power sheets › The Shadow: in play
              #. source: **Press the Bane.** Foreshadow it, and let it take what they love.
              text: "**Desata el Azote.** Siembra presagios y deja que les arrebate lo que aman."
            mask:
              #. where: Power sheets › The Shadow: in play
              #. source: **Wear the Mask,** and never choose to drop it. Hint, mislead and pursue your Need. You and your Minions may walk into any Scene.
              text: "**Lleva la Máscara** y nunca te la quites por gusto. Insinúa, despista y persigue tu Necesidad. Puedes entrar en cualquier Escena, igual que tus Esbirros."
            invest:
              #. where: Power sheets › The Shadow: in play
              #. for example: {elementTokens} = 2
              #. source: **Invest for free.** Make Minions, Objects, Places and Doors at any time. Back each with up to {elementTokens} of your tokens, now or on your turn, or bluff with a :blank:. One with no token obeys you, but bears no malice.
              text: "**Invierte gratis.** Crea Esbirros, Objetos, Lugares y Puertas cuando quieras. Da a cada uno hasta {elementTokens} de tus fichas, al crearlo o en tu turno, o engaña con una :blank:. Sin fichas, te obedece, pero no es hostil."
            oppose:
              #. where: Power sheets › The Shadow: in play
              #. for example: {page_corrupting} = 31
              #. source: **Oppose them.** Back a Minion in a Test from anywhere. Against a Redemption, you must be there. You may also Test to corrupt (page {page_corrupting}).
              text: "**Oponte.** Ayuda a un Esbirro en una Prueba desde donde sea. Contra una Redención, debes estar presente. También puedes corromper con una Prueba (página {page_corrupting})."
        realm:
          #. where: Power sheets › The Shadow: in play
          #. source: In your Realm
          title: "En tu Reino"
          #. where: Power sheets › The Shadow: in play
          #. source: Every Gift is yours. You set the Scene, cast it, describe it and keep its history. Who passes your Doors is up to you, unless they win a Test. You pass any Door, and may Test to shut one.
          text: "Todos los Dones son tuyos. Planteas la Escena, la pueblas, la describes y cuentas su pasado. Tú decides quién cruza tus Puertas, salvo que gane una Prueba. Cruzas cualquier Puerta y puedes cerrarla con una Prueba."
        magic:
          #. where: Power sheets › The Shadow: in play
          #. source: Your magic
          title: "Tu magia"
          #. where: Power sheets › The Shadow: in play
          #. source: You work through whatever you control, at any distance, but your Mask never casts openly. You decide how all magic turns out, except that of the Powers.
          text: "Obras mediante todo lo que controlas, a cualquier distancia, pero tu Máscara nunca hace magia a la vista. Decides cómo resulta toda magia, salvo la de los Poderes."
        development:
          #. where: Power sheets › The Shadow: in play
          #. source: Watch their Corruption
          title: "Vigila su Corrupción"
          #. where: Power sheets › The Shadow: in play
          #. for example: {page_switch} = 31
          #. source: Look whenever you like, and spend it as priced below. When a Power has more than your own tokens are worth, you must say so, and may then reveal your Need: a Shadow Switch is near (page {page_switch}).
          text: "Mírala cuando quieras y gástala según los precios de abajo. Si la de un Poder vale más que tus propias fichas, debes decirlo, y puedes revelar tu Necesidad: se acerca un Relevo de Sombra (página {page_switch})."
      outcomes:
        #. where: Power sheets › The Shadow: in play
        #. source: A Power that you or a Minion beat takes the margin as **Corruption**.
        win: "Un Poder vencido por ti o por un Esbirro recibe el margen como **Corrupción**."
        #. where: Power sheets › The Shadow: in play
        #. source: A beaten Minion loses the margin. The winner may give you the margin as **Mercy**.
        lose: "Un Esbirro vencido baja tanto como el margen. Quien gana puede darte el margen como **Piedad**."
    shorn:
      #. where: Set-up; Power sheets › The Shorn: character; Power sheets › The Shorn: in play; and more
      #. source: The Shorn
      name: "El Despojado {de: del Despojado, gender: m}"
      #. where: Reference; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
      #. source: Shorn
      short: "Despojado {de: del Despojado, gender: m}"
      #. where: Power sheets › The Shorn: character
      #. source: What remains of a great power
      tagline: "Lo que queda de un gran poder"
      #. where: Set-up; Cover
      #. source: Once as mighty as the Shadow, now wounded and wise. Can shield the others by taking their Corruption, and so is the likeliest to become the next Shadow.
      brief: "Un sabio herido cuyo poder igualó al de la Sombra. Puede escudar a los demás asumiendo su Corrupción: nadie se expone más a ser la próxima Sombra."
      #. where: Reference; Set-up; Cover
      #. source: Tells the world’s past.
      gift: "Cuenta el pasado del mundo."
      alone:
        name:
          #. where: Power sheets › The Shorn: character
          #. source: Name
          label: "Nombre"
          #. where: Power sheets › The Shorn: character
          #. source: What you are called.
          prompt: "Cómo te llaman."
          #. where: Power sheets › The Shorn: character
          #. source: Eudora, Malachai, Old Issa, Perpetua
          examples: "Eudora, Malaquías, la vieja Isa, Perpetua"
        art:
          #. where: Power sheets › The Shorn: character
          #. source: Art
          label: "Arte"
          #. where: Power sheets › The Shorn: character
          #. source: A rare study, unlike the Rose’s.
          prompt: "Un estudio insólito; no el de la Rosa."
          #. where: Power sheets › The Shorn: character
          #. source: reading smoke, the grammar of bells
          examples: "leer el humo, la gramática de las campanas"
        wound:
          #. where: Power sheets › The Shorn: character
          #. source: Wound
          label: "Herida"
          #. where: Power sheets › The Shorn: character
          #. source: What cut your magic short.
          prompt: "Lo que truncó tu magia."
          #. where: Power sheets › The Shorn: character
          #. source: a bargain kept, a pupil who died of it
          examples: "un pacto cumplido, la muerte de un discípulo"
        place:
          #. where: Power sheets › The Shorn: character
          #. source: Place
          label: "Lugar"
          #. where: Power sheets › The Shorn: character
          #. source: Where you practise now.
          prompt: "Dónde ejerces ahora."
          #. where: Power sheets › The Shorn: character
          #. source: a shut lighthouse, the ossuary
          examples: "un faro clausurado, el osario"
        object:
          #. where: Power sheets › The Shorn: character
          #. source: Object
          label: "Objeto"
          #. where: Power sheets › The Shorn: character
          #. source: Once yours; only you can use it.
          prompt: "Fue tuyo; solo tú puedes usarlo."
          #. where: Power sheets › The Shorn: character
          #. source: a comb of whalebone, the ninth key
          examples: "un peine de hueso de ballena, la novena llave"
        objectLies:
          #. where: Power sheets › The Shorn: character
          #. source: Where it lies
          label: "Dónde está"
          #. where: Power sheets › The Shorn: character
          #. source: Shadow says; no other Power has it.
          prompt: "Lo dice la Sombra; no con otro Poder."
          #. where: Power sheets › The Shorn: character
          #. source: in a miser’s attic, deep in the Realm
          examples: "en el desván de un avaro, en lo hondo del Reino"
      round:
        #. where: Power sheets › The Shorn: character
        #. source: Achievements
        label: "Hazañas"
        #. where: Power sheets › The Shorn: character
        #. source: The others each tell of a wonder you once worked; you tell what is left.
        prompt: "Los demás cuentan, cada uno, un prodigio que obraste; tú, qué queda hoy."
        #. where: Power sheets › The Shorn: character
        #. source: Today
        last: "Hoy"
      together:
        banePast:
          #. where: Power sheets › The Shorn: character
          #. source: The Bane’s past
          label: "El pasado del Azote"
          #. where: Power sheets › The Shorn: character
          #. source: What you know of it.
          prompt: "Qué sabes de él."
        baneFuture:
          #. where: Power sheets › The Shorn: character
          #. source: Its future
          label: "Su futuro"
          #. where: Power sheets › The Shorn: character
          #. source: What you fear it will do.
          prompt: "Qué temes que haga."
        bane:
          #. where: Power sheets › The Shorn: character
          #. source: The Bane
          label: "El Azote"
          #. where: Power sheets › The Shorn: character
          #. source: How it touches you.
          prompt: "Cómo te afecta."
        relationships:
          #. where: Power sheets › The Shorn: character
          #. source: Relationships
          label: "Relaciones"
          #. where: Power sheets › The Shorn: character
          #. source: To whom, and how?
          prompt: "¿Con quién y de qué tipo?"
      #. where: Power sheets › The Shorn: in play; Power sheets › The Shorn: character
      #. source: You have seen all this before, and paid for it. Counsel the young, stand between them and the dark, and make your peace with what you lost.
      role: "Ya viviste todo esto, y lo pagaste. Aconseja a los jóvenes, interponte entre ellos y la oscuridad, y haz las paces con lo que perdiste."
      play:
        gift:
          #. where: Power sheets › The Shorn: in play
          #. source: Your Gift: the past
          title: "Tu Don: el pasado"
          #. where: Power sheets › The Shorn: in play
          #. for example: {giftQuestions} = 2
          #. source: In each Scene, ask or answer up to {giftQuestions} of these:
          text: "En cada Escena, haz o responde hasta {giftQuestions} de estas preguntas:"
          points:
            place:
              #. where: Power sheets › The Shorn: in play
              #. source: Who built this place, and what befell it?
              text: "¿Quién construyó este lugar y qué pasó aquí?"
            thing:
              #. where: Power sheets › The Shorn: in play
              #. source: Who made this thing, and what is it good for?
              text: "¿Quién hizo este objeto y para qué sirve?"
            person:
              #. where: Power sheets › The Shorn: in play
              #. source: Where did this person come from, and what is said of them?
              text: "¿De dónde vino esta persona y qué se dice de ella?"
          #. where: Power sheets › The Shorn: in play
          #. source: Ask an Element’s controller first. You may tell of the Shadow’s, and it adds its mark; but of its Realm, only the Shadow tells.
          after: "Pregunta primero a quien controle el Elemento. Puedes hablar de los de la Sombra, y ella añade su huella; de su Reino solo habla ella."
        magic:
          #. where: Power sheets › The Shorn: in play
          #. source: Your magic
          title: "Tu magia"
          #. where: Power sheets › The Shorn: in play
          #. source: It comes through your Art. Unless a Test backs it, your Wound spoils or stunts it, and anyone may suggest how.
          text: "Brota de tu Arte. Si no la respalda una Prueba, tu Herida la tuerce o la merma, y cualquiera puede sugerir cómo."
        shield:
          #. where: Power sheets › The Shorn: in play
          #. source: Your Shield
          title: "Tu Escudo"
          #. where: Power sheets › The Shorn: in play
          #. source: When a character who is with you loses a Test, you may step in:
          text: "Cuando un personaje que está contigo pierde una Prueba, puedes intervenir:"
          steps:
            take:
              #. where: Power sheets › The Shorn: in play
              #. source: Take the Corruption that they would have taken.
              text: "Asume la Corrupción que habría recibido."
            turn:
              #. where: Power sheets › The Shorn: in play
              #. source: Their loss becomes a win, for the tokens and for the story.
              text: "Su derrota se vuelve victoria, en las fichas y en la historia."
            mark:
              #. where: Power sheets › The Shorn: in play
              #. source: The Shadow describes the mark that it leaves on you.
              text: "La Sombra describe la marca que eso te deja."
          #. where: Power sheets › The Shorn: in play
          #. for example: {page_switch} = 31
          #. source: The more you carry, the more tempting it is to use it as magic (page {page_switch}).
          after: "Cuanta más cargues, más te tentará usarla como magia (página {page_switch})."
        object:
          #. where: Power sheets › The Shorn: in play
          #. source: Your lost Object
          title: "Tu Objeto perdido"
          #. where: Power sheets › The Shorn: in play
          #. source: Find it, and its tokens can join your Tests. Even the Shadow, who may hold it, cannot use it.
          text: "Encuéntralo y podrás usar sus fichas en tus Pruebas. Ni siquiera la Sombra, que quizá lo tenga, puede usarlo."
        development:
          #. where: Power sheets › The Shorn: in play
          #. source: Spend with care
          title: "Gasta con cuidado"
          #. where: Power sheets › The Shorn: in play
          #. source: Nothing refills your pile. Beyond the token that a win returns, what you spend is gone.
          text: "Nada repone tus fichas. Salvo la que recuperas al ganar, lo que gastas no vuelve."
      outcomes:
        #. where: Power sheets › The Shorn: in play
        #. source: When a companion loses, you may shield them.
        lose: "Si pierde un compañero, puedes escudarlo."
    thorn:
      #. where: Set-up; Power sheets › The Thorn: character; Power sheets › The Thorn: in play; and more
      #. source: The Thorn
      name: "La Espina {de: de la Espina, gender: f}"
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Reference; and more
      #. source: Thorn
      short: "Espina {de: de la Espina, gender: f}"
      #. where: Power sheets › The Thorn: character
      #. source: A rebel with many friends
      tagline: "Un alma rebelde con muchos amigos"
      #. where: Set-up; Cover
      #. source: Knows everyone, sees that something is badly wrong, and is already organising against it. Has little or no magic, but raises the strongest Allies.
      brief: "Conoce a todo el mundo, ve que algo va muy mal y ya organiza la resistencia. Tiene poca o ninguna magia, pero reúne a los Aliados más fuertes."
      #. where: Set-up; Reference; Cover
      #. source: Casts each Scene, and ends it.
      gift: "Puebla y cierra cada Escena."
      alone:
        name:
          #. where: Power sheets › The Thorn: character
          #. source: Name
          label: "Nombre"
          #. where: Power sheets › The Thorn: character
          #. source: What you are called.
          prompt: "Cómo te llaman."
          #. where: Power sheets › The Thorn: character
          #. source: Brannock, Ysolde, Kesh, Marit, Dov
          examples: "Beltrán, Isolda, Kesh, Marit, Nuño"
        place:
          #. where: Power sheets › The Thorn: character
          #. source: Place
          label: "Lugar"
          #. where: Power sheets › The Thorn: character
          #. source: Where your people meet to plot.
          prompt: "Dónde conspira tu gente."
          #. where: Power sheets › The Thorn: character
          #. source: the dye works, under the old bridge
          examples: "el taller de tintes, bajo el puente viejo"
        archetype:
          #. where: Power sheets › The Thorn: character
          #. source: Archetype
          label: "Arquetipo"
          #. where: Power sheets › The Thorn: character
          #. for example: {page_archetypes} = 5
          #. source: Choose on page {page_archetypes}.
          prompt: "Elígelo en la página {page_archetypes}."
        resource:
          #. where: Power sheets › The Thorn: character
          #. source: Resource
          label: "Recurso"
          #. where: Power sheets › The Thorn: character
          #. source: What it gives you. Write its card.
          prompt: "Lo que te da. Completa su carta."
        archetypeShows:
          #. where: Power sheets › The Thorn: character
          #. source: How your Archetype shows
          label: "Cómo se nota tu Arquetipo"
          #. where: Power sheets › The Thorn: character
          #. source: In your work, your bearing, your good or bad name.
          prompt: "En tu trabajo, tu porte, tu buena o mala fama."
      round:
        #. where: Power sheets › The Thorn: character
        #. source: Allies
        label: "Aliados"
        #. where: Power sheets › The Thorn: character
        #. source: Each player invents one person or creature who stands with you. Write a card for each.
        prompt: "Cada jugador inventa una persona o criatura que te apoya. Completa una carta por cada una."
      together:
        bane:
          #. where: Power sheets › The Thorn: character
          #. source: The Bane
          label: "El Azote"
          #. where: Power sheets › The Thorn: character
          #. source: How it hurts those you love.
          prompt: "Cómo daña a quienes amas."
        relationships:
          #. where: Power sheets › The Thorn: character
          #. source: Relationships
          label: "Relaciones"
          #. where: Power sheets › The Thorn: character
          #. source: To whom, and how?
          prompt: "¿Con quién y de qué tipo?"
      #. where: Power sheets › The Thorn: in play; Power sheets › The Thorn: character
      #. source: You saw the danger first. Make the others see it too, and gather enough ordinary people that the Shadow has to reckon with them.
      role: "Viste el peligro antes que nadie. Haz que los demás también lo vean y reúne a tanta gente común que la Sombra no pueda ignorarla."
      play:
        gift:
          #. where: Power sheets › The Thorn: in play
          #. source: Your Gift: casting the Scene
          title: "Tu Don: poblar la Escena"
          #. where: Power sheets › The Thorn: in play
          #. source: Decide who else is there, or ask the table. Put their cards on the mat. The Shadow and its Minions may still come uninvited.
          text: "Decide quién más está, o pregunta a la mesa. Pon sus cartas en el tapete. Aun así, la Sombra y sus Esbirros pueden llegar sin invitación."
        ending:
          #. where: Power sheets › The Thorn: in play
          #. source: And ending it
          title: "Y cerrarla"
          steps:
            offer:
              #. where: Power sheets › The Thorn: in play
              #. source: When things wind down, or hang on a knife’s edge, offer to stop.
              text: "Cuando la acción decaiga, o todo penda de un hilo, propón parar."
            more:
              #. where: Power sheets › The Thorn: in play
              #. source: If anyone wants more, play on. You may send characters away.
              text: "Si alguien quiere más, se sigue. Puedes retirar personajes."
            end:
              #. where: Power sheets › The Thorn: in play
              #. source: It ends when that player is content, or when you call it a second time.
              text: "Termina cuando a ese jugador le baste o cuando lo pidas por segunda vez."
        magic:
          #. where: Power sheets › The Thorn: in play
          #. source: Your magic
          title: "Tu magia"
          #. where: Power sheets › The Thorn: in play
          #. for example: {spellCount} = 3
          #. source: As Wand or Flame you have {spellCount} spells, each good for one use. Otherwise you have none of your own.
          text: "Si eres Vara o Llama, tienes {spellCount} hechizos de un solo uso. Si no, careces de magia propia."
          #. where: Power sheets › The Thorn: in play
          #. for example: {page_darkMagic} = 31
          #. source: With more Corruption than tokens, you may play it as magic, at a price (page {page_darkMagic}).
          after: "Con más Corrupción que fichas, puedes jugarla como magia, pero tiene un precio (página {page_darkMagic})."
        investing:
          #. where: Power sheets › The Thorn: in play
          #. source: Your Elements are stronger
          title: "Tus Elementos son más fuertes"
          #. where: Power sheets › The Thorn: in play
          #. for example: {thornBonus} = 1
          #. source: After set-up, each Element that you Invest in gains {thornBonus} × :random: from the supply, beyond the usual limit. Tick its card as yours. It cannot start in a Realm, or in the hands of the Shadow’s people.
          text: "Tras la preparación, cada Elemento en el que Inviertas gana {thornBonus} × :random: de la reserva, por encima del límite habitual. Marca su carta como tuya. No puede empezar en un Reino ni en manos de la gente de la Sombra."
        development:
          #. where: Power sheets › The Thorn: in play
          #. source: When they fall
          title: "Cuando caen"
          #. where: Power sheets › The Thorn: in play
          #. for example: {thornRefund} = 1
          #. source: When one of your Elements is brought to zero, take {thornRefund} of its tokens back into your own pile.
          text: "Cuando uno de tus Elementos quede a cero, recupera {thornRefund} de sus fichas para tu montón."
        rulings:
          #. where: Power sheets › The Thorn: in play
          #. source: Our rulings
          title: "Nuestros criterios"
          #. where: Power sheets › The Thorn: in play
          #. source: A token comes back only at zero, not on every loss, and only from an Element that you control, whoever made it.
          text: "Solo recuperas ficha a cero, no en cada derrota, y solo de un Elemento que controles, lo creara quien lo creara."
      outcomes:
        #. where: Power sheets › The Thorn: in play
        #. source: You may take the lowest token that the Shadow spent, and Invest it in an Ally, Object or Place in the Scene.
        win: "Puedes tomar la ficha más baja que gastó la Sombra e Invertirla en un Aliado, Objeto o Lugar de la Escena."

  examples:
    quick-start:
      readAloud:
        #. where: Set-up › Read aloud
        #. source: This was a loud valley once. Larks rose over the High Fold, the mill knocked all night at Tarry Fair, and on feast days the abbey bells carried over Still Water to the mountains. Then one spring the larks opened their beaks and nothing came. The next spring it was the mill wheel. The spring after that, it was laughter. People have learned to nod and get on with their work, and the Abbess tells them that quiet is good for the soul. Now it is spring again, and the first children of the year have been born. They are warm and well. Not one of them has cried.
        story: "Este fue un valle ruidoso. Las alondras se alzaban sobre la Majada Alta, el molino golpeaba toda la noche en Villatarda, y los días de fiesta las campanas de la abadía cruzaban el Agua Quieta hasta las montañas. Una primavera, las alondras abrieron el pico y no salió nada. A la siguiente fue la rueda del molino. A la otra, la risa. La gente ha aprendido a asentir y seguir con su trabajo, y la Abadesa les dice que el silencio es bueno para el alma. Ahora vuelve a ser primavera y han nacido los primeros niños del año. Están tibios y sanos. Ninguno ha llorado."
        #. where: Set-up › Read aloud
        #. source: You are Abbess Corvane, whom everyone trusts. You are also the Keeper of Unrung Bells, and every lost sound has gone to your Hush. Only you will know why.
        shadow: "Eres la abadesa Corvane, en quien todos confían. También eres la Guardiana de las Campanas Mudas, y cada sonido perdido ha ido a tu Sigilo. Solo tú sabrás por qué."
        #. where: Set-up › Read aloud
        #. source: You are Linnet, a drover's girl. The dogs have stopped hearing the other drovers, but when you whistle, even the river listens.
        rose: "Eres Calandria, hija de un pastor. Los perros ya no oyen a los demás pastores, pero cuando tú silbas, hasta el río escucha."
        #. where: Set-up › Read aloud
        #. source: You are Hob Tarry, who keeps the Drowned Fiddle. Your son is one of the silent children, and there are meetings in your cellar now.
        thorn: "Eres Beto Tardío, el dueño del Violín Ahogado. Tu hijo es uno de los niños callados, y ahora hay reuniones en tu bodega."
        #. where: Set-up › Read aloud
        #. source: It is the morning of the naming feast. Linnet is bringing the flock down to Tarry Fair when a ewe bolts toward Gannet Rock. From somewhere inside the stone, very faintly, comes the sound of a baby crying.
        opening: "Es la mañana de la fiesta de los nombres. Calandria baja el rebaño a Villatarda cuando una oveja sale disparada hacia la Peña del Alcatraz. Desde dentro de la piedra llega, muy débil, el llanto de un bebé."
      shadow:
        #. where: Power sheets › The Shadow: character
        #. source: The Keeper of Unrung Bells
        trueName: "La Guardiana de las Campanas Mudas"
        #. where: Power sheets › The Shadow: character; Cards › Name Cards
        #. source: Abbess Corvane
        mask: "La abadesa Corvane"
        #. where: Power sheets › The Shadow: character
        #. source: The Hush, where every lost sound settles
        realm: "El Sigilo, donde se posa cada sonido"
        #. where: Power sheets › The Shadow: character
        #. source: The Abbey of the Still Water
        place: "La abadía del Agua Quieta"
        #. where: Power sheets › The Shadow: character
        #. source: The mouth of the great fallen bell, at the moment when it should have rung.
        door: "La boca de la gran campana caída, en el instante en que debía sonar."
        #. where: Power sheets › The Shadow: character
        #. source: Each spring the valley loses a sound. The larks went first, then the mill wheel, then laughter. This year the newborn do not cry.
        bane: "Cada primavera el valle pierde un sonido. Primero las alondras, luego el molino, luego la risa. Este año los recién nacidos no lloran."
        #. where: Power sheets › The Shadow: character
        #. source: Hob's landlady, and Linnet's godmother.
        relationships: "Casera de Beto y madrina de Calandria."
      rose:
        #. where: Power sheets › The Rose: character; Cards › Name Cards
        #. source: Linnet
        name: "Calandria"
        #. where: Power sheets › The Rose: character
        #. source: Whistling to sheep
        art: "Silbar a las ovejas"
        #. where: Power sheets › The Rose: character
        #. source: The drovers of the high fold
        group: "Los pastores de la Majada Alta"
        #. where: Power sheets › The Rose: character
        #. source: The High Fold
        place: "La Majada Alta"
        manifestations:
          #. where: Power sheets › The Rose: character
          #. source: She whistled in the abbey yard, and something under the lake whistled back.
          shadow: "Silbó en el patio de la abadía, y algo silbó desde el fondo del lago."
          #. where: Power sheets › The Rose: character
          #. source: She called the flood round the ferry house like a dog round a flock.
          thorn: "Guio la crecida en torno a la casa del barquero como a un perro pastor."
        #. where: Power sheets › The Rose: character
        #. source: A lost ewe answered from inside the echo under Gannet Rock. If Linnet whistles the echo before it comes, the rock lets her in.
        door: "Una oveja perdida respondió desde el eco de la Peña del Alcatraz. Si Calandria silba el eco antes de que llegue, la peña la deja entrar."
        #. where: Power sheets › The Rose: character
        #. source: The dogs no longer hear the drovers, and the flocks are straying. Only her whistle still carries.
        bane: "Los perros ya no oyen a los pastores y los rebaños se pierden. Solo su silbido llega aún."
        #. where: Power sheets › The Rose: character
        #. source: Hob's younger cousin, and the Abbess's godchild.
        relationships: "Prima menor de Beto y ahijada de la Abadesa."
      thorn:
        #. where: Power sheets › The Thorn: character; Cards › Name Cards
        #. source: Hob Tarry
        name: "Beto Tardío"
        #. where: Power sheets › The Thorn: character
        #. source: The cellar of the Drowned Fiddle
        place: "La bodega del Violín Ahogado"
        #. where: Power sheets › The Thorn: character
        #. source: The Drowned Fiddle, his inn
        resource: "El Violín Ahogado, su posada"
        #. where: Power sheets › The Thorn: character
        #. source: He knows what everyone drinks and what everyone owes, and has never once called in a debt.
        archetypeShows: "Sabe qué bebe y qué debe cada cual, y jamás ha cobrado una deuda."
        allies:
          #. where: Power sheets › The Thorn: character
          #. source: Brother Ambry, the abbey's cellarer, who is starting to count the locked rooms.
          shadow: "Fray Ambrosio, el cillerero, que empieza a contar los cuartos cerrados."
          #. where: Power sheets › The Thorn: character
          #. source: Old Tib, a sheepdog who is deaf to everyone but Linnet.
          rose: "El viejo Tib, un perro pastor sordo a todos menos a Calandria."
          #. where: Power sheets › The Thorn: character
          #. source: Gerda Strake, the ferrywoman, who rows by night and asks nothing.
          thorn: "Gerda Quilla, la barquera, que rema de noche y no pregunta."
        #. where: Power sheets › The Thorn: character
        #. source: Nobody sings in his house now, and his infant son has never made a sound.
        bane: "Ya nadie canta en su casa, y su bebé nunca ha hecho un ruido."
        #. where: Power sheets › The Thorn: character
        #. source: Linnet's cousin. Rents his inn from the Abbess.
        relationships: "Primo de Calandria. Le alquila la posada a la Abadesa."
      elements:
        shadowPlace:
          #. where: Cards › Element cards
          #. source: Abbey of the Still Water
          name: "Abadía del Agua Quieta"
          #. where: Cards › Element cards
          #. source: The Abbey
          where: "la abadía"
        shadowDoor:
          #. where: Cards › Element cards
          #. source: The Cracked Bell
          name: "La Campana Rajada"
          #. where: Cards › Element cards
          #. source: Where it fell
          where: "el lugar donde cayó"
        rosePlace:
          #. where: Cards › Element cards
          #. source: The High Fold
          name: "La Majada Alta"
          #. where: Cards › Element cards
          #. source: The summer pasture
          where: "los pastos de verano"
        roseDoor:
          #. where: Cards › Element cards
          #. source: The Echo
          name: "El Eco"
          #. where: Cards › Element cards
          #. source: Gannet Rock
          where: "la Peña del Alcatraz"
        thornPlace:
          #. where: Cards › Element cards
          #. source: The Fiddle's cellar
          name: "La bodega del Violín"
          #. where: Cards › Element cards
          #. source: Tarry Fair
          where: "Villatarda"
        thornOwnAlly:
          #. where: Cards › Element cards
          #. source: Gerda Strake
          name: "Gerda Quilla"
          #. where: Cards › Element cards
          #. source: The ferry
          where: "la barca"
        shadowsAlly:
          #. where: Cards › Element cards
          #. source: Brother Ambry
          name: "Fray Ambrosio"
          #. where: Cards › Element cards
          #. source: The abbey
          where: "la abadía"
        rosesAlly:
          #. where: Cards › Element cards
          #. source: Old Tib
          name: "El viejo Tib"
          #. where: Cards › Element cards
          #. source: The High Fold
          where: "la Majada Alta"
        thornResource:
          #. where: Cards › Element cards
          #. source: The Drowned Fiddle
          name: "El Violín Ahogado"
          #. where: Cards › Element cards
          #. source: Place
          type: "Lugar"
          #. where: Cards › Element cards
          #. source: Tarry Fair
          where: "Villatarda"
      map:
        #. where: Cover; Map
        #. source: The Quiet Valley
        title: "El Valle Callado"
        #. where: Map
        #. source: The Hush
        mirror: "El Sigilo"
        features:
          #. where: Map
          #. source: The Gannets
          "1": "Los Alcatraces"
          #. where: Map
          #. source: Still Water
          "2": "Agua Quieta"
          #. where: Map
          #. source: The Tarry
          "3": "El Tardo"
          #. where: Map
          #. source: Mere Marsh
          "4": "La Marisma"
          #. where: Map
          #. source: Whisper Wood
          "5": "Bosque del Susurro"
        places:
          "1":
            #. where: Map
            #. source: The Abbey
            name: "La abadía"
          #. where: Map
          #. source: High Fold
          "2": "Majada Alta"
          #. where: Map
          #. source: Tarry Fair
          "3": "Villatarda"
          "4":
            #. where: Map
            #. source: The Cracked Bell
            name: "La Campana Rajada"
          "5":
            #. where: Map
            #. source: The Echo
            name: "El Eco"
      "when (not shorn)":
        elements:
          shornAlly:
            #. where: Cards › Element cards
            #. source: Maud Ferrant
            name: "Matilde Ferrán"
            #. where: Cards › Element cards
            #. source: Her cold foundry
            where: "su fundición fría"
      "when (shorn)":
        readAloud:
          #. where: Set-up › Read aloud
          #. source: You are Maud Ferrant, who once rang a winter to its end. Your last bell took half your hearing, and your foundry has been cold ever since.
          shorn: "Eres Matilde Ferrán, que una vez puso fin a un invierno a campanadas. Tu última campana te quitó medio oído, y tu fundición sigue fría desde entonces."
        shadow:
          #. where: Power sheets › The Shadow: character
          #. source: Hob's landlady. An old friend of Maud's, whose last bells she bought.
          relationships: "Casera de Beto. Vieja amiga de Matilde, cuyas últimas campanas compró."
        rose:
          manifestations:
            #. where: Power sheets › The Rose: character
            #. source: She mended a cracked cup by finding its note.
            shorn: "Arregló una taza rajada al dar con su nota."
          #. where: Power sheets › The Rose: character
          #. source: Hob's younger cousin, and Maud's pupil.
          relationships: "Prima menor de Beto y discípula de Matilde."
        thorn:
          allies:
            #. where: Power sheets › The Thorn: character
            #. source: Widow Ansa, the midwife, who keeps a list of the silent children.
            shorn: "La viuda Ansa, la partera, que lleva la lista de los niños callados."
        shorn:
          #. where: Power sheets › The Shorn: character; Cards › Name Cards
          #. source: Maud Ferrant
          name: "Matilde Ferrán"
          #. where: Power sheets › The Shorn: character
          #. source: The founding of bells
          art: "Fundir campanas"
          #. where: Power sheets › The Shorn: character
          #. source: Her last bell left her half deaf
          wound: "Su última campana la dejó medio sorda"
          #. where: Power sheets › The Shorn: character
          #. source: The cold foundry
          place: "La fundición fría"
          #. where: Power sheets › The Shorn: character
          #. source: The First Tuning Fork
          object: "El Primer Diapasón"
          #. where: Power sheets › The Shorn: character
          #. source: In the Hush, under the bell
          objectLies: "En el Sigilo, bajo la campana"
          achievements:
            #. where: Power sheets › The Shorn: character
            #. source: Cast the feast bells that could be heard across three valleys.
            shadow: "Fundió las campanas de fiesta que se oían en tres valles."
            #. where: Power sheets › The Shorn: character
            #. source: Rang a winter to its end, six weeks early.
            rose: "Acabó con un invierno a campanadas, seis semanas antes."
            #. where: Power sheets › The Shorn: character
            #. source: Cracked a tyrant's walls with a hand bell.
            thorn: "Rajó los muros de un tirano con una campanilla."
            #. where: Power sheets › The Shorn: character
            #. source: Can tell a lie by its pitch, if the liar stands on her left.
            today: "Distingue una mentira por el tono, si le hablan por la izquierda."
          #. where: Power sheets › The Shorn: character
          #. source: It began the year after the feast bells were hung.
          banePast: "Empezó al año de colgar las campanas de fiesta."
          #. where: Power sheets › The Shorn: character
          #. source: When speech goes, names will follow.
          baneFuture: "Cuando se vaya el habla, seguirán los nombres."
          #. where: Power sheets › The Shorn: character
          #. source: She alone cannot tell what is missing.
          bane: "Solo ella no nota lo que falta."
          #. where: Power sheets › The Shorn: character
          #. source: An old friend of the Abbess. Taught Linnet to hear a true note.
          relationships: "Vieja amiga de la Abadesa. Enseñó a Calandria a oír una nota pura."
        elements:
          shornPlace:
            #. where: Cards › Element cards
            #. source: The cold foundry
            name: "La fundición fría"
            #. where: Cards › Element cards
            #. source: Off the old road
            where: "el camino viejo"
          shornObject:
            #. where: Cards › Element cards
            #. source: The First Tuning Fork
            name: "El Primer Diapasón"
            #. where: Cards › Element cards
            #. source: Nobody, in the Hush
            where: "nadie; está en el Sigilo"
          shornsAlly:
            #. where: Cards › Element cards
            #. source: Widow Ansa
            name: "La viuda Ansa"
            #. where: Cards › Element cards
            #. source: Tarry Fair
            where: "Villatarda"
        map:
          places:
            "1":
              #. where: Map
              #. source: Cold foundry
              name: "Fundición fría"
      "when (hidden)":
        readAloud:
          #. where: Set-up › Read aloud
          #. source: You are Sedge, who cuts reeds and says the words at burials. You were found on the shore as a child, and you have never been quite dry.
          hidden: "Eres Junco, que corta cañas y dice las palabras en los entierros. Te hallaron en la orilla en tu niñez, y nunca has llegado a secarte del todo."
        shadow:
          #. where: Power sheets › The Shadow: character
          #. source: An old friend of Maud's. She bought the last bells that Maud ever cast.
          relationships: "Vieja amiga de Matilde. Compró las últimas campanas que fundió."
        rose:
          manifestations:
            #. where: Power sheets › The Rose: character
            #. source: Her tune made the reeds lean toward me and say a name.
            hidden: "Con su tonada, las cañas se inclinaron hacia mí y dijeron un nombre."
          #. where: Power sheets › The Rose: character
          #. source: Hob's younger cousin. She sleeps in his loft on market days.
          relationships: "Prima menor de Beto. Duerme en su desván los días de mercado."
        thorn:
          allies:
            #. where: Power sheets › The Thorn: character
            #. source: Pell, a reed-cutter's boy, who talks with his hands.
            hidden: "Pel, hijo de un cañero, que habla con las manos."
          #. where: Power sheets › The Thorn: character
          #. source: Linnet's cousin. In love with Sedge, and too busy to say so.
          relationships: "Primo de Calandria. Ama a Junco y no halla tiempo de decírselo."
        hidden:
          #. where: Power sheets › The Hidden: character; Cards › Name Cards
          #. source: Sedge
          name: "Junco"
          #. where: Power sheets › The Hidden: character
          #. source: Deep water
          affinity: "El agua profunda"
          #. where: Power sheets › The Hidden: character
          #. source: The reed-cutters
          group: "Los cañeros"
          #. where: Power sheets › The Hidden: character
          #. source: The reed-cutters' stilt huts
          place: "Los palafitos de los cañeros"
          #. where: Power sheets › The Hidden: character
          #. source: The marsh rites
          resource: "Los ritos de la marisma"
          #. where: Power sheets › The Hidden: character
          #. source: Says the words at burials.
          archetypeShows: "Dice las palabras en los entierros."
          #. where: Power sheets › The Hidden: character
          #. source: Never seems quite dry.
          affinityShows: "Nunca parece secarse del todo."
          #. where: Power sheets › The Hidden: character
          #. source: The bitterns have stopped booming, and the cutters lose their way in the fog.
          bane: "Los avetoros ya no mugen, y los cañeros se pierden en la niebla."
          #. where: Power sheets › The Hidden: character
          #. source: Found as a child by Maud, on the shore. Sells thatch to Hob.
          relationships: "Matilde lo halló de niño en la orilla. Le vende cañizo a Beto."
        shorn:
          achievements:
            #. where: Power sheets › The Shorn: character
            #. source: Called the drowned up from the mere to say goodbye.
            hidden: "Llamó a los ahogados de la laguna para que se despidieran."
          #. where: Power sheets › The Shorn: character
          #. source: Sedge's guardian. An old friend of the Abbess.
          relationships: "Tutora de Junco. Vieja amiga de la Abadesa."
        tradition:
          #. where: Power sheets › Tradition
          #. source: Sedge
          owner: "Junco"
          ritual:
            #. where: Power sheets › Tradition
            #. source: The Asking of the Mere
            name: "La Pregunta a la Laguna"
            #. where: Power sheets › Tradition
            #. source: Stand in water to the waist and give it something you love.
            detail: "Métete en el agua hasta la cintura y dale algo que ames."
          lore:
            #. where: Power sheets › Tradition
            #. source: What the cutters know
            name: "Lo que saben los cañeros"
            #. where: Power sheets › Tradition
            #. source: The drowned, and what they want.
            detail: "Los ahogados y lo que quieren."
          boon:
            #. where: Power sheets › Tradition
            #. source: A breath that lasts
            name: "Un aliento que dura"
            #. where: Power sheets › Tradition
            #. source: The Grandmother of Eels.
            detail: "La Abuela de las Anguilas."
        elements:
          hiddenPlace:
            #. where: Cards › Element cards
            #. source: The stilt huts
            name: "Los palafitos"
            #. where: Cards › Element cards
            #. source: Among the reeds
            where: "el cañaveral"
          hiddensAlly:
            #. where: Cards › Element cards
            #. source: Pell
            name: "Pel"
            #. where: Cards › Element cards
            #. source: The stilt huts
            where: "los palafitos"
          hiddenResource:
            #. where: Cards › Element cards
            #. source: The marsh rites
            name: "Los ritos de la marisma"
            #. where: Cards › Element cards
            #. source: Tradition
            type: "Tradición"
            #. where: Cards › Element cards
            #. source: With Sedge
            where: "manos de Junco"
        map:
          places:
            #. where: Map
            #. source: Stilt huts
            "1": "Palafitos"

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
