# Model-translated and unreviewed.
# Vous throughout. Game terms are capitalised. \_ is a no-break space.
# Power Puissance; Shadow l’Ombre; Rose la Rose; Thorn l’Épine; Hidden l’Inconnue; Shorn le Déchu.
# Bane Fléau; Need Besoin; Mercy Clémence; Shadow Switch Relève de l’Ombre; Gift Don; Realm Royaume; Door Porte.
# Test Épreuve; margin écart; Minion Sbire; Place Lieu; token jeton; supply réserve; the deal la donne.
# Each Power gives its form after "de" (de), with the article.
#. Heart of the Rose: a translation for kitpress.
#. Type each translation between its quotes. Write a quote inside one as \" or use your language's own.
#. Keep each {placeholder}, :icon:, **bold** and *italic* mark, wherever your sentence needs it.
#. Any {number} can become {number, plural, one {# …} other {# …}}.
#. A name can list its forms, as in "Name {gen: …, gender: f}". A sentence asks for one as {name.gen}.
#. Lines that start with "#." are rewritten by "kitpress translate". Your own "#" comments are kept.
fr:

  translation:
    #. Optional, for the kit's credits: who translated it, in your language.
    credit: "Traduction française faite par un modèle de langue, sans relecture."

  game:
    #. where: Cover; Map; Set-up; and more
    #. source: Heart of the Rose
    title: "Le Cœur de la Rose"
    #. where: Cover
    #. source: A fairy tale of magic and intrigue
    subtitle: "Un conte de magie et d’intrigue"
    #. where: The sheets of "kitpress map"
    #. source: The Realm
    mirror: "Le Royaume"
    options:
      lean:
        #. where: Cover
        #. source: Lean kit
        title: "Kit léger"
        #. where: The menu of the game's options
        #. source: one two-sided sheet for each Power, and smaller cards and tokens
        about: "une feuille recto verso par Puissance, des cartes et des jetons plus petits"
    parts:
      cover:
        #. where: Cover
        #. source: Cover
        title: "Couverture"
      map:
        #. where: Cover; Map
        #. source: Map
        title: "Carte du pays"
        #. where: Cover
        #. source: the land, for everyone to draw on
        about: "le pays, à dessiner ensemble"
      setup:
        #. where: Cover; Set-up
        #. source: Set-up
        title: "Mise en place"
        #. where: Cover
        #. source: the Powers, the steps, the deal
        about: "les Puissances, les étapes, la donne"
      mat:
        #. where: Cover; Table mat
        #. source: Table mat
        title: "Tapis de jeu"
        #. where: Cover
        #. source: supply, discards and the Scene
        about: "réserve, défausse et Scène"
      sheets:
        #. where: Cover; Power sheets › The Shadow: character; Power sheets › The Shadow: in play; and more
        #. source: Power sheets
        title: "Fiches des Puissances"
        #. where: Cover
        #. source: a character sheet and a play sheet each
        about: "une de personnage et une de jeu chacune"
      reference:
        #. where: Cover; Reference
        #. source: Reference
        title: "Aide de jeu"
        #. where: Cover
        #. source: the rules of play, the endings, the Epilogues
        about: "les règles, les fins, les Épilogues"
      cards:
        #. where: Cover
        #. source: Cards
        title: "Cartes"
        #. where: Cover
        #. source: Elements and Name Cards
        about: "Éléments et cartes de Nom"
      tokens:
        #. where: Cover
        #. source: Tokens
        title: "Jetons"
        #. where: Cover
        #. source: the whole deck, with backs
        about: "le jeu complet, avec les dos"

  archetypes:
    crown:
      #. where: Set-up
      #. source: Crown
      name: "Couronne"
      #. where: Set-up
      #. source: Born to rule, or raised near the throne. People look to you to lead and to shelter them.
      who: "De sang royal, ou d’une enfance près du trône. On attend de vous conduite et protection."
      #. where: Set-up
      #. source: **Royal family.** An Ally.
      resource: "**Famille royale.** Un Allié."
    wand:
      #. where: Set-up
      #. source: Wand
      name: "Baguette"
      #. where: Set-up
      #. source: Schooled in an order of magic, among its books and rules, as a pupil or a master.
      who: "Élève ou maître dans un ordre de magie, parmi ses livres et ses règles."
      #. where: Set-up
      #. for example: {spellCount} = 3
      #. source: **A magical order.** A Spell Book of {spellCount} spells.
      resource: "**Un ordre magique.** Un Grimoire de {spellCount} sorts."
    sword:
      #. where: Set-up
      #. source: Sword
      name: "Épée"
      #. where: Set-up
      #. source: A soldier, guard or huntress. You were trained to fight, and it shows.
      who: "Soldat, garde ou chasseresse. On vous a appris à combattre, et cela se voit."
      #. where: Set-up
      #. source: **Training.** A Weapon or a Discipline.
      resource: "**Entraînement.** Une Arme ou une Discipline."
    hound:
      #. where: Set-up
      #. source: Hound
      name: "Limier"
      #. where: Set-up
      #. source: A tracker or beast-keeper, half wild, who serves well and never gives up a chase.
      who: "Pisteur ou meneuse de bêtes, à demi sauvage, vous servez bien et ne lâchez jamais une piste."
      #. where: Set-up
      #. source: **Seeking and keeping.** An animal Ally or a Seeker Trait.
      resource: "**Chercher et garder.** Un Allié animal ou un Trait de pisteur."
    swan:
      #. where: Set-up
      #. source: Swan
      name: "Cygne"
      #. where: Set-up
      #. source: A dancer, singer or great beauty, adored for a grace that takes hard practice.
      who: "Danseur, chanteuse ou grande beauté, on vous adore pour une grâce durement acquise."
      #. where: Set-up
      #. source: **Art or beauty.** An Art, or your status.
      resource: "**Art ou beauté.** Un Art, ou votre rang."
    flame:
      #. where: Set-up
      #. source: Flame
      name: "Flamme"
      #. where: Set-up
      #. source: A priest, witch or keeper of the hearth, trusted with the old ways.
      who: "Prêtre, sorcière ou gardienne du foyer, vous avez la charge des anciens usages."
      #. where: Set-up
      #. source: **Spirit work.** A Tradition: Ritual, Lore and Boon.
      resource: "**Commerce des esprits.** Une Tradition\_: Rituel, Savoir et Faveur."
    veil:
      #. where: Set-up
      #. source: Veil
      name: "Voile"
      #. where: Set-up
      #. source: You show one face and keep another, and you mean it to be so.
      who: "Vous montrez un visage, en gardez un autre, et y tenez."
      #. where: Set-up
      #. source: **Mystery.** A second identity.
      resource: "**Mystère.** Une seconde identité."
    earth:
      #. where: Set-up
      #. source: Earth
      name: "Terre"
      #. where: Set-up
      #. source: You plough, herd, cart or dig. Your living comes out of the ground.
      who: "Vous labourez, paissez, charriez ou creusez. C’est le sol qui vous nourrit."
      #. where: Set-up
      #. source: **Home.** A Place.
      resource: "**Foyer.** Un Lieu."
    coin:
      #. where: Set-up
      #. source: Coin
      name: "Denier"
      #. where: Set-up
      #. source: Money passes through your hands, whether you trade, tax, beg or steal it.
      who: "L’argent passe entre vos mains, par le négoce, l’impôt, l’aumône ou le vol."
      #. where: Set-up
      #. source: **Money,** drawn at random; or **Theft,** the named token.
      resource: "**Argent,** tiré au hasard\_; ou **Vol,** le jeton indiqué."
    pot:
      #. where: Set-up
      #. source: Pot
      name: "Marmite"
      #. where: Set-up
      #. source: You feed the house or wait on it, from the ovens to the back stairs.
      who: "Vous nourrissez ou servez la maison, des fourneaux à l’escalier de service."
      #. where: Set-up
      #. source: **A trade** of kitchen or household.
      resource: "**Un métier** de cuisine ou de maison."
    nail:
      #. where: Set-up
      #. source: Nail
      name: "Clou"
      #. where: Set-up
      #. source: A smith, joiner or mason. The town stands on things that you made.
      who: "Forgeronne, menuisier ou maçon. La ville repose sur votre ouvrage."
      #. where: Set-up
      #. source: **A trade** of bench or forge.
      resource: "**Un métier** d’établi ou de forge."
    hat:
      #. where: Set-up
      #. source: Hat
      name: "Chapeau"
      #. where: Set-up
      #. source: A player, tumbler or cheat, who lives by holding a crowd’s eye.
      who: "Comédien, acrobate ou tricheuse, vous vivez des regards de la foule."
      #. where: Set-up
      #. source: **The Game** that you run.
      resource: "**Le Jeu** que vous menez."
    jug:
      #. where: Set-up
      #. source: Jug
      name: "Cruche"
      #. where: Set-up
      #. source: You keep an inn, or brew what it pours, with or without the law’s leave.
      who: "Vous tenez une auberge ou brassez ce qu’on y boit, avec ou sans permission."
      #. where: Set-up
      #. source: **A still or brewery.** A Place.
      resource: "**Alambic ou brasserie.** Un Lieu."

  cards:
    #. where: Cards › Element cards
    #. source: Element cards
    elementsTitle: "Cartes d’Élément"
    #. where: Cards › Name Cards
    #. source: Name Cards
    namesTitle: "Cartes de Nom"
    labels:
      #. where: Cards › Element cards
      #. source: Name
      name: "Nom"
      person:
        #. where: Cards › Element cards; Cards › Name Cards
        #. source: Name
        name: "Nom"
      #. where: Cards › Element cards
      #. source: Controller
      controller: "Contrôle"
      #. where: Cards › Element cards
      #. source: Type
      type: "Type"
      #. where: Cards › Element cards
      #. source: Made by the Thorn
      byThorn: "Créé par l’Épine"
      #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
      #. source: Tokens
      tokens: "Jetons"
      #. where: Cards › Element cards
      #. source: No tokens at the start
      none: "Sans jeton au départ"
      #. where: Cards › Element cards
      #. source: Face down
      faceDown: "Face cachée"
      #. where: Cards › Element cards
      #. source: As the Archetype says
      byArchetype: "Selon l’Archétype"
      #. where: Cards › Element cards
      #. source: These lie on the spells, one each
      onSpells: "Sur les sorts, un par sort"
      #. where: Cards › Element cards
      #. for example: {power} = Shorn
      #. source: From the {power}’s player
      ally: "Une idée {power.de}"
      #. where: Cards › Element cards
      #. for example: {power} = The Hidden
      #. source: {power}’s Resource
      resource: "Ressource {power.de}"
    types:
      ally:
        #. where: Reference; Cards › Element cards
        #. source: Ally
        name: "Allié"
        #. where: Cards › Element cards
        #. source: Found at
        where: "Se trouve"
        #. where: Reference; Cards › Element cards
        #. source: Acts or assists. A loss costs it the margin. At zero it leaves, unless someone there Invests and it changes.
        test: "Agit ou aide. Une défaite lui coûte l’écart. À zéro il part, sauf si quelqu’un sur place Investit\_: il change alors."
      minion:
        #. where: Reference; Cards › Element cards
        #. source: Minion
        name: "Sbire"
        #. where: Cards › Element cards
        #. source: Found at
        where: "Se trouve"
        #. where: Reference; Cards › Element cards
        #. source: Acts or assists for the Shadow. A loss costs it the margin; at zero it leaves.
        test: "Agit ou aide pour l’Ombre. Une défaite lui coûte l’écart\_; à zéro il part."
      object:
        #. where: Reference; Cards › Element cards
        #. source: Object
        name: "Objet"
        #. where: Cards › Element cards
        #. source: Held by
        where: "Détenu par"
        #. where: Reference; Cards › Element cards
        #. source: Assists when held; a win returns its token. A loss costs it the margin and gives it to the winner. At zero it is gone, unless Investing remakes it.
        test: "Aide qui le tient. Victoire\_: il garde ses jetons. Défaite\_: il perd l’écart et passe au vainqueur. À zéro il disparaît, sauf si Investir le transforme."
      place:
        #. where: Reference; Cards › Element cards
        #. source: Place
        name: "Lieu"
        #. where: Cards › Element cards
        #. source: Lies at
        where: "Situation"
        #. where: Reference; Cards › Element cards
        #. source: Assists its controller there, and always keeps its tokens. If used in a loss, it goes to the winner.
        test: "Aide sur place qui le contrôle, et garde toujours ses jetons. Utilisé dans une défaite, il passe au vainqueur."
      door:
        #. where: Reference; Cards › Element cards
        #. source: Door
        name: "Porte"
        #. where: Cards › Element cards
        #. source: Opens at
        where: "Situation"
        #. where: Reference; Cards › Element cards
        #. source: A Place that leads to a Realm. Its tokens resist those who would force or destroy it.
        test: "Un Lieu qui mène à un Royaume. Ses jetons résistent à qui veut la forcer ou la détruire."
    any:
      #. where: Cards › Element cards
      #. source: Element
      name: "Élément"
      #. where: Cards › Element cards
      #. source: Where
      where: "Où"
    resource:
      #. where: Cards › Element cards
      #. source: Resource
      name: "Ressource"
      #. where: Cards › Element cards
      #. source: Kept at
      where: "Se trouve"
      #. where: Cards › Element cards
      #. source: Bring it into the story to use its tokens. It behaves as its type does.
      test: "Faites-la entrer dans le récit pour user de ses jetons. Elle agit selon son type."
    starting:
      shadowPlace:
        #. where: Cards › Element cards
        #. source: The Shadow’s Place
        title: "Lieu de l’Ombre"
      shadowDoor:
        #. where: Cards › Element cards
        #. source: The Shadow’s Door
        title: "Porte de l’Ombre"
      rosePlace:
        #. where: Cards › Element cards
        #. source: The Rose’s Place
        title: "Lieu de la Rose"
      roseDoor:
        #. where: Cards › Element cards
        #. source: The Rose’s Door
        title: "Porte de la Rose"
      thornPlace:
        #. where: Cards › Element cards
        #. source: The Thorn’s Place
        title: "Lieu de l’Épine"
      hiddenPlace:
        #. where: Cards › Element cards
        #. source: The Hidden’s Place
        title: "Lieu de l’Inconnue"
      shornPlace:
        #. where: Cards › Element cards
        #. source: The Shorn’s Place
        title: "Lieu du Déchu"
      shornObject:
        #. where: Cards › Element cards
        #. source: The Shorn’s Object
        title: "Objet du Déchu"
      shornAlly:
        #. where: Cards › Element cards
        #. source: The Shorn
        title: "Le Déchu"
      thornOwnAlly:
        #. where: Cards › Element cards
        #. source: The Thorn’s own Ally
        title: "Allié propre à l’Épine"

  cover:
    #. where: Cover
    #. for example: {author} = Emily Care Boss
    #. source: A role-playing game by {author}
    byline: "Un jeu de rôle signé {author}"
    #. where: Cover
    #. for example: {players} = 5
    #. source: Play kit for {players, plural, one {# player} other {# players}}
    edition: "Kit de jeu pour {players, plural, one {# joueur} other {# joueurs}}"
    #. where: Cover, in some kits
    #. source: Some answers are written in. Set-up settles whatever is still blank.
    filled: "Certaines réponses sont déjà écrites. La mise en place règle le reste."
    #. where: Cover
    #. for example: {page} = 88
    #. source: Begin with the page to read aloud, page {page}.
    readAloud: "Commencez par le texte à lire à voix haute, page {page}."
    contents:
      #. where: Cover
      #. source: In this kit
      title: "Dans ce kit"
    printing:
      #. where: Cover
      #. source: Print and cut
      title: "Imprimer et découper"
      #. where: Cover
      #. for example: {paper} = A4
      #. source: Print on {paper} at **actual size** (100%), not “fit to page”.
      size: "Imprimez sur papier {paper} en **taille réelle** (100\_%), sans «\_ajuster à la page\_»."
      sides:
        #. where: Cover
        #. source: Print **two-sided**, flipped on the **long edge**. The blank pages are meant to be there.
        long-edge: "Imprimez en **recto verso**, retourné sur le **bord long**. Les pages blanches sont voulues."
        #. where: Cover, in some kits
        #. source: Print **two-sided**, flipped on the **short edge**. The blank pages are meant to be there.
        short-edge: "Imprimez en **recto verso**, retourné sur le **bord court**. Les pages blanches sont voulues."
        #. where: Cover, in some kits
        #. source: Print on **one side**. Fold each token sheet on its dashed line, print outside, and glue it shut.
        single: "Imprimez en **recto seul**. Pliez chaque planche de jetons sur les tirets, l’imprimé dehors, et collez-la."
        #. where: Cover, in some kits
        #. source: Print on **one side**. Fold each token sheet on its dashed line, print outside, and glue it shut.
        fold: "Imprimez en **recto seul**. Pliez chaque planche de jetons sur les tirets, l’imprimé dehors, et collez-la."
      #. where: Cover
      #. for example: {first} = 33, {last} = 44, {sheets} = 6
      #. source: Pages **{first}–{last}** go on **card stock**: {sheets, plural, one {# sheet} other {# sheets}}.
      cardStock: "Les pages **{first}–{last}** vont sur **papier cartonné**\_: {sheets, plural, one {# feuille} other {# feuilles}}."
      #. where: Cover
      #. for example: {sheets} = 16
      #. source: The rest is plain paper: {sheets, plural, one {# sheet} other {# sheets}}.
      paper: "Le reste, sur papier ordinaire\_: {sheets, plural, one {# feuille} other {# feuilles}}."
      #. where: Cover
      #. source: Cut the cards and tokens from the front, through the small crosses.
      cut: "Découpez cartes et jetons côté recto, par les petites croix."
    bring:
      #. where: Cover
      #. source: Bring as well
      title: "À prévoir aussi"
      #. where: Cover
      #. source: The rule book, pencils and an eraser, scissors, and four or five hours. Colours for the map, if you like.
      text: "Le livre de règles, des crayons, une gomme, des ciseaux et quatre ou cinq heures. Des couleurs pour la carte, au besoin."
      #. where: Cover, in some kits
      #. source: Glue, for the token sheets.
      glue: "De la colle, pour les planches de jetons."
    ruler:
      #. where: Cover
      #. source: If a real ruler disagrees with this one, the printer has scaled the pages.
      note: "Si une vraie règle contredit celle-ci, l’imprimante a changé l’échelle."
      #. where: Cover
      #. source: mm
      millimetres: "mm"
      #. where: Cover
      #. source: in
      inches: "po"
    #. where: Cover
    #. for example: {author} = Emily Care Boss
    #. source: *Heart of the Rose* is by {author}, © 2013 Black & Green Games. This unofficial aid to the playtest of July 2013 retells its rules in our own words, and does not replace them.
    credits: "*Heart of the Rose* est un jeu signé {author}, © 2013 Black & Green Games. Cette aide non officielle à la version de test de juillet 2013 en redit les règles avec nos mots, sans les remplacer."
    #. where: Cover
    #. source: Made with kitpress. Fonts from EB Garamond and Noto, SIL OFL.
    type: "Réalisé avec kitpress. Polices\_: EB Garamond et Noto, SIL OFL."

  features:
    mountain:
      #. where: Map; Set-up
      #. source: Mountain
      name: "Montagne"
    field:
      #. where: Map; Set-up
      #. source: Field
      name: "Champ"
    hill:
      #. where: Map; Set-up
      #. source: Hill
      name: "Colline"
    forest:
      #. where: Map; Set-up
      #. source: Forest
      name: "Forêt"
    meadow:
      #. where: Map; Set-up
      #. source: Meadow
      name: "Prairie"
    grotto:
      #. where: Map; Set-up
      #. source: Grotto
      name: "Grotte"
    lake:
      #. where: Map; Set-up
      #. source: Lake
      name: "Lac"
    river:
      #. where: Map; Set-up
      #. source: River
      name: "Rivière"
    swamp:
      #. where: Map; Set-up
      #. source: Swamp
      name: "Marais"
    ruins:
      #. where: Map; Set-up
      #. source: Ruins
      name: "Ruines"
    road:
      #. where: Map; Set-up
      #. source: Road
      name: "Route"
    temple:
      #. where: Map; Set-up
      #. source: Temple
      name: "Temple"
    butte:
      #. where: Map; Set-up
      #. source: Butte
      name: "Butte"
    ravine:
      #. where: Map; Set-up
      #. source: Ravine
      name: "Ravin"
    cave:
      #. where: Map; Set-up
      #. source: Cave
      name: "Caverne"
    sea:
      #. where: Map; Set-up
      #. source: Sea
      name: "Mer"
    harbor:
      #. where: Map; Set-up
      #. source: Harbor
      name: "Port"
    island:
      #. where: Map; Set-up
      #. source: Island
      name: "Île"

  labels:
    #. where: Power sheets › The Shadow: character; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
    #. for example: {examples} = in a miser’s attic, deep in the Realm
    #. source: {examples} …
    examples: "{examples}…"
    #. where: Power sheets › The Shadow: character; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
    #. source: On your own
    alone: "De votre côté"
    #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Power sheets › The Shorn: character; and more
    #. source: With the table
    together: "Avec la table"
    #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
    #. source: In play
    play: "En jeu"
    #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
    #. for example: {page} = 30
    #. source: page {page}
    seePage: "page {page}"
    #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
    #. source: You start with
    startsWith: "Au départ"
    #. where: Power sheets
    #. for example: {power} = The Shorn
    #. source: {power}: character
    sheet: "{power}\_: personnage"
    #. where: Power sheets
    #. for example: {power} = The Shorn
    #. source: {power}: in play
    playSheet: "{power}\_: en jeu"
    #. where: Set-up; Reference; Cards › Element cards
    #. source: or
    or: "ou"
    #. where: Power sheets › The Shadow: character; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
    #. source: Player
    player: "Joueur"
    symbols:
      #. where: Tokens
      #. source: blank token
      blank: "jeton blanc"
      #. where: What a screen reader says for a symbol
      #. source: random token
      random: "jeton au hasard"
    test:
      #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
      #. source: A Test, start to finish
      title: "L’Épreuve, de bout en bout"
      win:
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: You win
        title: "Victoire"
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: Say what happens. Take back your highest token and discard the rest.
        text: "Dites ce qui arrive. Reprenez votre plus fort jeton et défaussez le reste."
        #. where: Power sheets › The Rose: in play; Power sheets › The Thorn: in play; Power sheets › The Shorn: in play; and more
        #. source: Beat the Shadow or a Minion, and you may give the margin as **Mercy**.
        stake: "Contre l’Ombre ou un Sbire, vous pouvez donner l’écart en **Clémence**."
      lose:
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: You lose
        title: "Défaite"
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: Discard all that you played.
        text: "Défaussez tout ce que vous avez joué."
        #. where: Power sheets › The Rose: in play; Power sheets › The Thorn: in play; Power sheets › The Shorn: in play; and more
        #. source: If the Shadow or a Minion beat you, take the margin as **Corruption**.
        stake: "Contre l’Ombre ou un Sbire, prenez l’écart en **Corruption**."
        shield:
          #. where: Power sheets › The Rose: in play; Power sheets › The Thorn: in play; Power sheets › The Hidden: in play
          #. source: The Shorn, if there, may shield you.
          text: "Le Déchu, s’il est là, peut vous protéger."
      tie:
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: You tie
        title: "Égalité"
        #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
        #. source: Both fail, and keep their tokens. No retry until another Test or Scene.
        text: "Tous deux échouent et gardent leurs jetons. On ne retente qu’après une autre Épreuve ou Scène."
    ownTokens:
      #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
      #. source: Your tokens
      title: "Vos jetons"
      #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
      #. source: Keep them here, face down.
      note: "Gardez-les ici, face cachée."
    corruption:
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Power sheets › The Shorn: character; and more
      #. source: Corruption
      title: "Corruption"
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Power sheets › The Shorn: character; and more
      #. source: Face down. Only you and the Shadow may look.
      note: "Face cachée. Seuls vous et l’Ombre pouvez regarder."
    mercy:
      #. where: Power sheets › The Shadow: in play
      #. source: Mercy
      title: "Clémence"
      #. where: Power sheets › The Shadow: in play
      #. source: What the others invest in you stays here until a Shadow Switch or the end.
      note: "Ce que les autres placent en vous reste ici jusqu’à la Relève de l’Ombre ou la fin."
    prices:
      #. where: Power sheets › The Shadow: in play
      #. source: The prices of Corruption
      title: "Les prix de la Corruption"
      #. where: Reference
      #. source: Points
      cost: "Points"
      #. where: Reference
      #. source: Buys
      name: "Achat"
      #. where: Reference
      #. source: What happens
      effect: "Ce qui arrive"
      rows:
        dreamPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: A Dream
          name: "Un Rêve"
          #. where: Power sheets › The Shadow: in play
          #. source: You rule their sleep.
          brief: "Vous régnez sur son sommeil."
          #. where: Reference
          #. source: The Shadow rules the dream as it does its Realm. No Tests, and no lasting harm.
          text: "L’Ombre règne sur le rêve comme sur son Royaume. Ni Épreuve, ni mal durable."
        visionPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: A Vision
          name: "Une Vision"
          #. where: Power sheets › The Shadow: in play
          #. source: Only they see it.
          brief: "Elle seule la voit."
          #. where: Reference
          #. source: Awake, the Power sees something that nobody else can.
          text: "Éveillée, la Puissance voit ce que nul autre ne peut voir."
        footstepsPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: Footsteps
          name: "Les Pas"
          #. where: Power sheets › The Shadow: in play
          #. source: They go where you choose.
          brief: "Elle va où vous voulez."
          #. where: Reference
          #. source: Before or during a Scene, the Power turns up wherever the Shadow chooses, even in the Realm, and stays for at least part of a Scene.
          text: "Avant ou pendant une Scène, la Puissance paraît où l’Ombre le veut, même dans le Royaume, et y reste au moins une partie de Scène."
        heartPrice:
          #. where: Power sheets › The Shadow: in play; Reference
          #. source: The Heart
          name: "Le Cœur"
          #. where: Power sheets › The Shadow: in play
          #. source: A passion grips them.
          brief: "Une passion la saisit."
          #. where: Reference
          #. source: Hate, Desire, Fear, Envy or Anger grips the Power until they act on it at a cost that satisfies the Shadow, or someone beats the Shadow in a magical Test.
          text: "Haine, Désir, Peur, Envie ou Colère tient la Puissance jusqu’à ce qu’elle y cède à un prix qui contente l’Ombre, ou qu’on batte l’Ombre dans une Épreuve magique."

  places:
    place:
      #. where: The sheets of "kitpress map"
      #. source: Place
      name: "Lieu"
    door:
      #. where: The sheets of "kitpress map"
      #. source: Door
      name: "Porte"
    tower:
      #. where: The sheets of "kitpress map"
      #. source: Tower
      name: "Tour"
    castle:
      #. where: The sheets of "kitpress map"
      #. source: Castle
      name: "Château"
    village:
      #. where: The sheets of "kitpress map"
      #. source: Village
      name: "Village"
    house:
      #. where: The sheets of "kitpress map"
      #. source: House
      name: "Maison"
    mill:
      #. where: The sheets of "kitpress map"
      #. source: Mill
      name: "Moulin"
    shrine:
      #. where: The sheets of "kitpress map"
      #. source: Shrine
      name: "Sanctuaire"
    well:
      #. where: The sheets of "kitpress map"
      #. source: Well
      name: "Puits"
    camp:
      #. where: The sheets of "kitpress map"
      #. source: Camp
      name: "Camp"
    tree:
      #. where: The sheets of "kitpress map"
      #. source: Great tree
      name: "Grand arbre"
    tomb:
      #. where: The sheets of "kitpress map"
      #. source: Tomb
      name: "Tombeau"

  reference:
    pages:
      play:
        #. where: Reference
        #. source: Playing
        title: "Jouer"
        #. where: Reference
        #. source: Scenes, Gifts, Elements and Realms
        tagline: "Scènes, Dons, Éléments et Royaumes"
      tests:
        #. where: Reference
        #. source: Tests and Magic
        title: "Épreuves et magie"
        #. where: Reference
        #. source: When one will opposes another
        tagline: "Quand deux volontés s’opposent"
      corruption:
        #. where: Reference
        #. source: Corruption
        title: "Corruption"
        #. where: Reference
        #. source: How it is spent, lifted and embraced
        tagline: "La dépenser, la lever, s’y livrer"
      endings:
        #. where: Reference
        #. source: Endings
        title: "Les fins"
        #. where: Reference
        #. source: Hopeful or Fearful, and what comes after
        tagline: "Heureuse ou Funeste, et ce qui s’ensuit"
    scenes:
      #. where: Reference
      #. source: Scenes
      title: "Scènes"
      #. where: Reference
      #. source: Take turns, starting with the Rose. Each turn is one Scene, with your Power in focus.
      text: "Jouez à tour de rôle, la Rose d’abord. Chaque tour est une Scène, centrée sur votre Puissance."
      steps:
        set:
          #. where: Reference
          #. source: **Set it.** The Rose says where it is and what is afoot. The Thorn says who is there; their cards go on the mat.
          text: "**Posez-la.** La Rose dit où l’on est et ce qui se trame. L’Épine dit qui est là\_; leurs cartes vont sur le tapis."
        play:
          #. where: Reference
          #. source: **Play it.** Speak and act for the characters you control. Anyone may Invest. The Shadow shows the Bane at work, and may enter at any time.
          text: "**Jouez-la.** Parlez et agissez pour vos personnages. Chacun peut Investir. L’Ombre montre le Fléau à l’œuvre et peut entrer à tout moment."
        test:
          #. where: Reference
          #. for example: {page_tests} = 30
          #. source: **Test** when one character opposes another (page {page_tests}).
          text: "**Épreuve** quand un personnage s’oppose à un autre (p.\_{page_tests})."
        end:
          #. where: Reference
          #. source: **End it.** The Thorn offers to stop. If someone wants more, play on until they are content or the Thorn calls it again.
          text: "**Fermez-la.** L’Épine propose d’arrêter. Si quelqu’un en veut plus, on joue jusqu’à ce qu’il soit content ou que l’Épine coupe à nouveau."
    gifts:
      #. where: Reference
      #. source: Gifts
      title: "Dons"
      #. where: Reference
      #. source: Each player keeps one part of the game running, by deciding or by asking the others.
      text: "Chacun fait tourner une part du jeu, en décidant ou en interrogeant les autres."
      #. where: Reference
      #. source: Shared by the table.
      shared: "Partagé par la table."
      #. where: Reference
      #. source: Inside a Realm, its ruler holds every Gift.
      after: "Dans un Royaume, son souverain a tous les Dons."
    investing:
      #. where: Reference
      #. source: Investing
      title: "Investir"
      #. where: Reference
      #. source: Anything can be narrated, but only an Element has weight in a Test.
      text: "On peut tout raconter, mais seul un Élément pèse dans une Épreuve."
      steps:
        card:
          #. where: Reference
          #. source: Take a card. Write its name, its controller, and where it is or who holds it. Mark a Place on the map.
          text: "Prenez une carte. Notez son nom, qui le contrôle, où il est ou qui le tient. Marquez un Lieu sur la carte du pays."
        tokens:
          #. where: Reference
          #. for example: {investTokens} = 1, {elementTokens} = 2
          #. source: Lay {investTokens} to {elementTokens} of your own tokens on it. The Shadow may lay none, or a :blank:, and keeps them face down.
          text: "Posez-y de {investTokens} à {elementTokens} de vos jetons. L’Ombre les pose face cachée, et peut n’en mettre aucun, ou un :blank:."
      points:
        takeOver:
          #. where: Reference
          #. source: Invest in an Element with no tokens, and it is yours. The Shadow may claim an uncontrolled one from set-up for free.
          text: "Investissez dans un Élément sans jeton\_: il est à vous. L’Ombre prend gratuitement ceux de départ sans maître."
        offer:
          #. where: Reference
          #. source: Elements can be given away, but not to or by the Shadow.
          text: "Les Éléments se donnent, mais l’Ombre n’en donne ni n’en reçoit."
        thorn:
          #. where: Reference
          #. for example: {thornBonus} = 1
          #. source: What the Thorn Invests in gains {thornBonus} × :random: more.
          text: "Ce dans quoi l’Épine Investit gagne {thornBonus} × :random: de plus."
        realm:
          #. where: Reference
          #. source: Make none in another’s Realm. Only the Shadow may start an Object in its own side’s hands.
          text: "On ne crée rien au Royaume d’autrui. Seule l’Ombre remet un nouvel Objet à son camp."
    elements:
      #. where: Reference
      #. source: Elements in a Test
      title: "Les Éléments dans l’Épreuve"
    tests:
      #. where: Reference
      #. source: A Test settles a deed, magical or not, that someone tries to stop. It cannot win an argument, change a heart or kill, and a Power leaves the story only if its player agrees.
      text: "Une Épreuve tranche un acte, magique ou non, que quelqu’un veut empêcher. Elle ne peut ni convaincre, ni changer un cœur, ni tuer, et une Puissance ne quitte le récit qu’avec l’accord de son joueur."
      flow:
        squareOff:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Square off
          title: "Face-à-face"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: The Actor says what they try. One Opponent resists.
          text: "L’Acteur dit ce qu’il tente. Un seul Adversaire résiste."
        commit:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Commit
          title: "Mise"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. for example: {leastTestTokens} = 1, {testTokens} = 2
          #. source: Each side lays {leastTestTokens} {testTokens, plural, =2 {or #} other {to #}} tokens, face down.
          text: "Chaque camp pose {leastTestTokens} {testTokens, plural, =2 {ou #} other {à #}} jetons, face cachée."
        assist:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Assist
          title: "Aide"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. for example: {assistTokens} = 1
          #. source: A helper may offer {assistTokens, plural, one {# token} other {# tokens}} for you to swap in.
          text: "Qui vous aide peut offrir {assistTokens, plural, one {# jeton} other {# jetons}} à substituer."
        reveal:
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Reveal
          title: "Révélation"
          #. where: Power sheets › The Shadow: in play; Power sheets › The Rose: in play; Power sheets › The Thorn: in play; and more
          #. source: Add the values. The gap between the totals is the **margin**.
          text: "Additionnez. La différence des totaux est l’**écart**."
      outcomes:
        winner:
          #. where: Reference
          #. source: The winner
          title: "Le vainqueur"
          #. where: Reference
          #. source: Tells this one deed, but not another’s feelings or hurts; an Opponent adds an edge gained. Takes any Element at stake. **Takes back their highest token** (a lent one goes to its owner) and discards the rest. May give **Mercy**.
          text: "Conte ce seul acte, pas ce qu’un autre ressent ou subit\_; l’Adversaire ajoute l’avantage acquis. Prend l’Élément en jeu. **Reprend son plus fort jeton** (prêté, il revient au prêteur) et défausse le reste. Peut donner de la **Clémence**."
        loser:
          #. where: Reference
          #. source: The loser
          title: "Le vaincu"
          #. where: Reference
          #. source: Discards all that they played. A Power beaten by the Shadow or a Minion **takes the margin as Corruption**. An Ally, Minion or Object loses the margin.
          text: "Défausse tout ce qu’il a joué. Une Puissance battue par l’Ombre ou un Sbire **prend l’écart en Corruption**. Un Allié, un Sbire ou un Objet perd l’écart."
        tie:
          #. where: Reference
          #. source: On a tie
          title: "À égalité"
          #. where: Reference
          #. source: Both fail, and keep their tokens. Try again only after another Test, or in a new Scene.
          text: "Tous deux échouent et gardent leurs jetons. On ne retente qu’après une autre Épreuve, ou dans une autre Scène."
          narrator:
            both:
              #. where: Reference
              #. source: The Hidden and the Shorn say what came between them.
              text: "L’Inconnue et le Déchu disent ce qui s’est interposé."
            shorn:
              #. where: Reference
              #. source: The Shorn says what came between them.
              text: "Le Déchu dit ce qui s’est interposé."
            anyone:
              #. where: Reference
              #. source: Anyone may say what came between them.
              text: "Chacun peut dire ce qui s’est interposé."
    afterTest:
      #. where: Reference
      #. source: After a Test
      title: "Après une Épreuve"
      rows:
        rose:
          #. where: Reference
          #. for example: {roseDraw} = 1
          #. source: On beating the Shadow or a Minion, draws {roseDraw} × :random:.
          text: "Si elle bat l’Ombre ou un Sbire, pioche {roseDraw} × :random:."
        thorn:
          #. where: Reference
          #. for example: {thornRefund} = 1
          #. source: On a win, may Invest the lowest token that the Shadow spent in an Ally, Object or Place in the Scene. When an Element of theirs falls to zero, takes back {thornRefund} of its tokens.
          text: "Si elle gagne, peut Investir le plus faible jeton dépensé par l’Ombre dans un Allié, un Objet ou un Lieu de la Scène. Quand un de ses Éléments tombe à zéro, reprend {thornRefund} de ses jetons."
        hidden:
          #. where: Reference
          #. for example: {hiddenDraw} = 3, {hiddenChanges} = 3
          #. source: On losing to the Shadow or a Minion, changes and draws {hiddenDraw} × :random:. Once a round, and {hiddenChanges} times in all.
          text: "Battue par l’Ombre ou un Sbire, change et pioche {hiddenDraw} × :random:. Une fois par tour de table, {hiddenChanges} fois en tout."
        shorn:
          #. where: Reference
          #. source: **Shield:** may take the Corruption of a companion who has lost, and so turn that loss into a win in every way.
          text: "**Bouclier\_:** peut prendre la Corruption d’un compagnon vaincu, et changer ainsi en tout point sa défaite en victoire."
    magic:
      #. where: Reference
      #. source: Magic
      title: "Magie"
      #. where: Reference
      #. source: Describe it, within your limits, and it happens. Test only if someone resists.
      text: "Décrivez-la, dans vos limites, et elle opère. Il n’y a Épreuve que si l’on résiste."
      points:
        rose:
          #. where: Reference
          #. source: **The Rose** works through a common Art.
          text: "**La Rose** agit par un Art commun."
        hidden:
          #. where: Reference
          #. source: **The Hidden** works through an Affinity, once the Doubt has come.
          text: "**L’Inconnue** agit par une Affinité, une fois venu le Doute."
        shorn:
          #. where: Reference
          #. source: **The Shorn** works through a rare Art, hampered by the Wound.
          text: "**Le Déchu** agit par un Art rare, gêné par sa Blessure."
        spells:
          #. where: Reference
          #. for example: {spellCount} = 3, {page_darkMagic} = 31
          #. source: **Wand and Flame** have {spellCount} spells, each good once. Otherwise **the Thorn** has only Corruption (page {page_darkMagic}).
          text: "**Baguette et Flamme** ont {spellCount} sorts à usage unique. Sinon, **l’Épine** n’a que la Corruption (p.\_{page_darkMagic})."
        shadow:
          #. where: Reference
          #. source: **The Shadow** works through all that it controls, and decides how the magic of anyone but a Power turns out.
          text: "**L’Ombre** agit par tout ce qu’elle contrôle, et décide de toute magie qui n’est pas celle d’une Puissance."
    corruption:
      #. where: Reference
      #. source: Corruption is tokens, counted in points and kept face down on a Power’s sheet. The Shadow may look at any time, tells nobody, and may discard points from it to buy these.
      text: "La Corruption, ce sont des jetons comptés en points, face cachée sur la fiche d’une Puissance. L’Ombre peut toujours les regarder, n’en dit rien, et peut en défausser des points pour acheter ceci."
    darkMagic:
      #. where: Reference
      #. source: Corruption as magic
      title: "La Corruption comme magie"
      #. where: Reference
      #. source: Any Power, even one with no magic, may play their Corruption in a Test once it is worth more than their own tokens. Declare it before the reveal.
      text: "Toute Puissance, même sans magie, peut jouer sa Corruption dans une Épreuve dès qu’elle vaut plus que ses propres jetons. Annoncez-le avant de révéler."
      points:
        art:
          #. where: Reference
          #. source: Any Art or Tradition of yours is lost for good. The Shadow describes your new magic.
          text: "Votre Art ou votre Tradition est perdu à jamais. L’Ombre décrit votre nouvelle magie."
        cruelty:
          #. where: Reference
          #. source: Show yourself cruel or cold to someone who was kind to you.
          text: "Faites preuve de cruauté ou de froideur envers qui fut bon pour vous."
        shadowGains:
          #. where: Reference
          #. source: If you win, the Shadow gains the margin in tokens.
          text: "Si vous gagnez, l’Ombre reçoit l’écart en jetons."
        againstShadow:
          #. where: Reference
          #. source: Against the Shadow, add what it spent to your Corruption, win or lose.
          text: "Contre l’Ombre, ajoutez sa dépense à votre Corruption, quelle que soit l’issue."
    redemption:
      #. where: Reference
      #. source: Redemption
      title: "Rédemption"
      #. where: Reference
      #. for example: {redemptionTokens} = 2
      #. source: The Rose may Test against the Corruption of a Power who is present. The Corruption resists with up to {redemptionTokens} of its tokens, picked blind. A win removes the margin; a loss gives it to the Rose as Corruption.
      text: "La Rose peut affronter la Corruption d’une Puissance présente. Celle-ci résiste avec au plus {redemptionTokens} de ses jetons, pris à l’aveugle. Une victoire en retire l’écart\_; une défaite le donne à la Rose en Corruption."
      #. where: Reference
      #. source: A redeemed Minion, Object or Place comes to the Rose whole, to keep, retire or destroy. The Shadow helps it only if present.
      after: "Un Sbire, un Objet ou un Lieu racheté passe intact à la Rose, qui le garde, le retire ou le détruit. L’Ombre ne l’aide que si elle est là."
    corrupting:
      #. where: Reference
      #. source: Corrupting
      title: "Corrompre"
      #. where: Reference
      #. source: The Shadow may Test to corrupt a Power, who takes the margin on a loss, or to win over an Ally, Object or Place. It acts in person or through an Element.
      text: "Par une Épreuve, l’Ombre peut corrompre une Puissance, qui prend l’écart si elle perd, ou gagner un Allié, un Objet ou un Lieu. Elle agit en personne ou par un Élément."
    mercy:
      #. where: Reference
      #. source: Mercy
      title: "Clémence"
      #. where: Reference
      #. source: On beating the Shadow or a Minion, you may lay the margin on the Shadow’s sheet, from the tokens played. It is a bet that the Need is selfless, which makes the Mercy **active**. It lies there until a Shadow Switch or the end.
      text: "Si vous battez l’Ombre ou un Sbire, vous pouvez poser l’écart, pris aux jetons joués, sur la fiche de l’Ombre. C’est parier que son Besoin est altruiste, ce qui rend la Clémence **active**. Elle y reste jusqu’à la Relève ou la fin."
    realms:
      #. where: Reference
      #. source: Realms and Doors
      title: "Royaumes et Portes"
      #. where: Reference
      #. source: A Realm lies beside the common world. Its ruler describes all within it, and no magic there can master theirs.
      text: "Un Royaume jouxte le monde commun. Son souverain y décrit tout, et nulle magie n’y domine la sienne."
      points:
        see:
          #. where: Reference
          #. source: **To see a Door** takes a Test, unless you are the ruler or the Rose, or they show you.
          text: "**Voir une Porte** exige une Épreuve, sauf pour le souverain, la Rose et ceux à qui ils la montrent."
        pass:
          #. where: Reference
          #. source: **To pass** takes its controller’s leave, or a Test. A ruler passes every Door to their Realm.
          text: "**La passer** exige l’accord de qui la contrôle, ou une Épreuve. Le souverain passe toutes celles de son Royaume."
        leave:
          #. where: Reference
          #. source: **To leave** against the ruler’s will takes magic and a Test; fail, and you need another Door. Those without magic are held until freed.
          text: "**Sortir** malgré lui exige magie et Épreuve\_; après un échec, il faut une autre Porte. Sans magie, on attend d’être délivré."
        shut:
          #. where: Reference
          #. source: **To shut one** on somebody, the Shadow Tests.
          text: "**La fermer** à quelqu’un coûte une Épreuve à l’Ombre."
        make:
          #. where: Reference
          #. source: **To make one,** the ruler just says so; the Rose Invests.
          text: "**Pour en créer une,** le souverain n’a qu’à le dire\_; la Rose Investit."
        destroy:
          #. where: Reference
          #. source: **To destroy one** takes a Test. A ruler may end their own at will, unless someone is passing.
          text: "**La détruire** exige une Épreuve. Le souverain abolit les siennes à son gré, si nul n’y passe."
    switch:
      #. where: Reference
      #. source: Shadow Switch
      title: "Relève de l’Ombre"
      #. where: Reference
      #. source: A Power other than the Rose becomes the **New Shadow** when all of these hold.
      text: "Une Puissance autre que la Rose devient la **Nouvelle Ombre** si tout ceci est vrai."
      steps:
        more:
          #. where: Reference
          #. source: Their Corruption is worth more than the Shadow’s own tokens.
          text: "Sa Corruption vaut plus que les jetons propres de l’Ombre."
        magic:
          #. where: Reference
          #. source: They use it as magic.
          text: "Elle s’en sert comme magie."
        win:
          #. where: Reference
          #. source: They win that Test against the Shadow.
          text: "Elle gagne cette Épreuve contre l’Ombre."
    afterSwitch:
      #. where: Reference
      #. source: After the Switch
      title: "Après la Relève"
      points:
        newShadow:
          #. where: Reference
          #. source: The New Shadow says what drove them, takes the Shadow’s Elements, and seizes its Realm or makes another. Left unclaimed, it is sealed if the Old Shadow falls to zero; those inside need a new Door.
          text: "La Nouvelle Ombre dit ce qui l’a poussée, prend les Éléments de l’Ancienne et saisit son Royaume ou en crée un. Délaissé, il est scellé si l’Ancienne tombe à zéro\_; en sortir exige une Porte neuve."
        oldShadow:
          #. where: Reference
          #. source: The **Old Shadow** keeps its tokens, takes over the vacant role and its abilities, and reveals its Need.
          text: "L’**Ancienne Ombre** garde ses jetons, prend le rôle vacant et ses facultés, et révèle son Besoin."
        mercy:
          #. where: Reference
          #. source: Active Mercy goes to the Old Shadow, who joins the others. Inactive Mercy goes to the Hidden.
          text: "Active, la Clémence va à l’Ancienne Ombre, qui rejoint les autres. Inactive, elle va à l’Inconnue."
        mercySplit:
          #. where: Reference
          #. source: Active Mercy goes to the Old Shadow, who joins the others. Inactive Mercy is split evenly among them.
          text: "Active, la Clémence va à l’Ancienne Ombre, qui rejoint les autres. Inactive, ils se la partagent également."
        lastTests:
          #. where: Reference
          #. source: The others choose to end now, or to face the New Shadow or a Minion in one last Test each.
          text: "Les autres choisissent\_: finir là, ou affronter la Nouvelle Ombre ou un Sbire dans une dernière Épreuve chacun."
    endings:
      #. where: Reference
      #. source: It ends when
      trigger: "C’est fini quand"
      #. where: Reference
      #. source: Compare points
      weigh: "Décompte"
      #. where: Reference
      #. source: Hopeful
      hopeful: "Heureuse"
      #. where: Reference
      #. source: Fearful
      fearful: "Funeste"
      rows:
        spent:
          #. where: Reference
          #. source: The Shadow has no numbered token left.
          trigger: "L’Ombre n’a plus de jeton chiffré."
          #. where: Reference
          #. source: The Shadow’s Elements against the others’ tokens and Elements.
          weigh: "Ses Éléments contre les jetons et les Éléments des autres."
          #. where: Reference
          #. source: *The others have as much, or more.* They are Triumphant, the Shadow Vanquished.
          hopeful: "*Les autres ont autant ou plus.* Triomphe pour eux, Déroute pour l’Ombre."
          #. where: Reference
          #. source: *The Shadow has more.* It is Triumphant, the others Vanquished.
          fearful: "*L’Ombre a plus.* Triomphe pour elle, Déroute pour les autres."
        switch:
          #. where: Reference
          #. source: A Shadow Switch has run its course.
          trigger: "Une Relève de l’Ombre s’achève."
          #. where: Reference
          #. source: The New Shadow and its Elements against the others and theirs. The Old Shadow counts if its Mercy is active.
          weigh: "La Nouvelle Ombre contre les autres, Éléments compris. L’Ancienne compte si sa Clémence est active."
          #. where: Reference
          #. source: *The others have as much, or more.* They are Triumphant, the New Shadow Vanquished. With active Mercy, they pick a Triumphant Epilogue for the Old Shadow; without, it is Vanquished.
          hopeful: "*Les autres ont autant ou plus.* Triomphe pour eux, Déroute pour la Nouvelle Ombre. Clémence active\_: ils choisissent un Triomphe pour l’Ancienne\_; sinon, Déroute."
          #. where: Reference
          #. source: *The New Shadow has more.* It is **Ruling**. Without active Mercy, the Old Shadow **Serves**. All the rest are Vanquished.
          fearful: "*La Nouvelle Ombre a plus.* Pour elle, **Règne**. Sans Clémence active, **Service** pour l’Ancienne. Déroute pour tous les autres."
        fall:
          #. where: Reference
          #. for example: {corruptionLimit} = 10
          #. source: The Rose has {corruptionLimit} Corruption, or uses it as magic.
          trigger: "La Rose a {corruptionLimit} de Corruption, ou s’en sert comme magie."
          #. where: Reference
          #. source: The Rose is **Transformed**. The Shadow is Triumphant, the others Vanquished.
          fearful: "**Métamorphose** pour la Rose. Triomphe pour l’Ombre, Déroute pour les autres."
        yield:
          #. where: Reference
          #. source: The Shadow reveals a selfless Need, and yields.
          trigger: "L’Ombre révèle un Besoin altruiste et cède."
          #. where: Reference
          #. source: The others are Triumphant, the Shadow Vanquished.
          hopeful: "Triomphe pour les autres, Déroute pour l’Ombre."
    epilogues:
      #. where: Reference
      #. source: Epilogues
      title: "Épilogues"
      #. where: Reference
      #. source: In turn, tell what became of your Power. Tick the word that you use, since no two may share one.
      text: "Tour à tour, dites ce que devient votre Puissance. Cochez le mot employé, car il ne sert qu’une fois."
      kinds:
        vanquished:
          #. where: Reference
          #. source: Vanquished
          title: "Déroute"
          words:
            #. where: Reference
            #. source: Lost
            lost: "Perdition"
            #. where: Reference
            #. source: Abandoned
            abandoned: "Abandon"
            #. where: Reference
            #. source: Exiled
            exiled: "Exil"
            #. where: Reference
            #. source: Transformed
            transformed: "Métamorphose"
            #. where: Reference
            #. source: Resisting
            resisting: "Résistance"
            #. where: Reference
            #. source: Captured
            captured: "Captivité"
            #. where: Reference
            #. source: Forgotten
            forgotten: "Oubli"
        triumphant:
          #. where: Reference
          #. source: Triumphant
          title: "Triomphe"
          words:
            #. where: Reference
            #. source: Ruling
            ruling: "Règne"
            #. where: Reference
            #. source: Reunited
            reunited: "Retrouvailles"
            #. where: Reference
            #. source: Healed
            healed: "Guérison"
            #. where: Reference
            #. source: Serves
            serves: "Service"
            #. where: Reference
            #. source: Celebrated
            celebrated: "Gloire"
            #. where: Reference
            #. source: Settled
            settled: "Repos"
            #. where: Reference
            #. source: Mastery
            mastery: "Maîtrise"
    redeemShadow:
      #. where: Reference
      #. source: Redeeming the Shadow
      title: "Racheter l’Ombre"
      #. where: Reference
      #. source: *Optional.* The Rose may Test to redeem the Shadow itself. On a win, the Shadow matches the Mercy from its own tokens.
      text: "*Facultatif.* La Rose peut le tenter par une Épreuve. Si elle gagne, l’Ombre double la Clémence avec ses jetons."
    furtherGames:
      #. where: Reference
      #. source: Further games
      title: "D’autres parties"
      #. where: Reference
      #. source: Visit another land of this world, earlier or later. One character returns, in a role that follows from their last.
      text: "Visitez un autre pays de ce monde, avant ou après. Un personnage revient, dans un rôle qui découle du précédent."
    rulings:
      #. where: Reference
      #. source: Our rulings
      title: "Nos arbitrages"
      #. where: Reference
      #. source: Where the book is silent or says two things, this kit chooses. Your table may choose otherwise.
      text: "Quand le livre se tait ou se contredit, ce kit tranche. Votre table peut trancher autrement."
      points:
        anyTest:
          #. where: Reference
          #. source: Corruption, changes and draws follow any Test with the Shadow or a Minion, magical or not.
          text: "Corruption, changements et pioches suivent toute Épreuve contre l’Ombre ou un Sbire, magique ou non."
        margin:
          #. where: Reference
          #. source: Corruption gained is the margin alone.
          text: "La Corruption reçue se limite à l’écart."
        points:
          #. where: Reference
          #. source: Count in points. Make change from the discards.
          text: "Comptez en points\_; la défausse fait la monnaie."
        prices:
          #. where: Reference
          #. source: Footsteps suit any Scene. The Heart gives no order.
          text: "Les Pas, en toute Scène\_; le Cœur n’ordonne rien."
        anyPower:
          #. where: Reference
          #. source: Corruption as magic is open to every Power.
          text: "Toute Puissance peut user de la Corruption comme magie."
        switch:
          #. where: Reference
          #. for example: {corruptionLimit} = 10
          #. source: A Switch takes more Corruption than the Shadow has in tokens, not {corruptionLimit} points.
          text: "La Relève exige plus de Corruption que l’Ombre n’a en jetons, et non {corruptionLimit} points."
        oldShadow:
          #. where: Reference
          #. source: The Old Shadow keeps its tokens.
          text: "L’Ancienne Ombre garde ses jetons."
        mercy:
          #. where: Reference
          #. source: Inactive Mercy never goes to one Power by lot.
          text: "La Clémence inactive n’est pas tirée au sort."
        doors:
          #. where: Reference
          #. source: A Door is a Place. Only those with magic can force their way out of a Realm.
          text: "Une Porte est un Lieu. Il faut de la magie pour sortir de force d’un Royaume."
        minion:
          #. where: Reference
          #. source: Only Redemption turns a Minion.
          text: "Seule la Rédemption rallie un Sbire."
        tie:
          #. where: Reference
          #. source: A tie at the end is Hopeful.
          text: "À égalité, la fin est Heureuse."

  setup:
    #. where: Set-up
    #. source: Make the land and its Powers together, then deal the tokens.
    tagline: "Créez ensemble le pays et ses Puissances, puis distribuez les jetons."
    powers:
      #. where: Set-up; Cover
      #. source: The Powers
      title: "Les Puissances"
      absent:
        hidden:
          #. where: Set-up; Cover
          #. source: At this table nobody plays the Hidden. Everyone shares its Gift of describing the world.
          text: "À cette table, nul ne joue l’Inconnue. Tous partagent son Don de décrire le monde."
        hiddenAndShorn:
          #. where: Set-up; Cover
          #. source: At this table nobody plays the Hidden, and the Shorn is an Ally card that the Rose controls. Everyone shares their Gifts: describing the world, and telling its past.
          text: "À cette table, nul ne joue l’Inconnue, et le Déchu est une carte d’Allié que contrôle la Rose. Tous partagent leurs Dons\_: décrire le monde et conter son passé."
    knowledge:
      #. where: Set-up; Cover
      #. source: What the characters know
      title: "Ce que savent les personnages"
      points:
        bane:
          #. where: Set-up; Cover
          #. source: The players know who is behind the Bane. Their characters do not, and know the Shadow only as its Mask.
          text: "Les joueurs savent qui cause le Fléau. Leurs personnages l’ignorent, et ne connaissent de l’Ombre que son Masque."
        shorn:
          #. where: Set-up; Cover
          #. source: The Shorn may have heard the True Name, but links it to neither Mask nor Bane.
          text: "Le Déchu a pu entendre le Vrai Nom, mais ne le lie ni au Masque ni au Fléau."
    steps:
      #. where: Set-up
      #. source: Step by step
      title: "Pas à pas"
      list:
        land:
          #. where: Set-up
          #. for example: {page_features} = 4, {page_map} = 2
          #. source: **Draw the land.** Each player adds one feature (page {page_features}) to the map (page {page_map}). It needs no name.
          text: "**Dessinez le pays.** Chacun ajoute un site (p.\_{page_features}) à la carte (p.\_{page_map}). Inutile de le nommer."
        choose:
          #. where: Set-up
          #. source: **Choose Powers,** the Shadow first. Give it to someone who will enjoy making trouble for the rest.
          text: "**Choisissez les Puissances,** l’Ombre d’abord. Confiez-la à qui aimera tourmenter les autres."
        make:
          #. where: Set-up
          #. source: **Make your Power.** Fill in the part of your sheet headed *On your own*.
          text: "**Créez votre Puissance.** Remplissez la partie *De votre côté* de votre fiche."
        share:
          #. where: Set-up
          #. source: **Share the world.** Go round in the order above and finish the sheets. Mark every Place on the map, and the Realm, and the Doors of the Shadow and the Rose. Write the Element cards. Extra ones are free now, and start uncontrolled.
          text: "**Partagez le monde.** Dans l’ordre ci-dessus, achevez les fiches. Marquez sur la carte chaque Lieu, le Royaume et les Portes de l’Ombre et de la Rose. Remplissez les cartes d’Élément. En ajouter est gratuit, mais ils sont sans maître."
        relationships:
          #. where: Set-up
          #. for example: {leastRelationships} = 3, {page_relationships} = 4, {relationshipsEach} = 2
          #. source: **Tie the knots.** Agree on {leastRelationships} or more relationships (page {page_relationships}). Leave nobody out, and give nobody more than {relationshipsEach}.
          text: "**Nouez les liens.** Convenez d’au moins {leastRelationships} relations (p.\_{page_relationships}). Que chacun en ait, et personne plus de {relationshipsEach}."
        corruption:
          #. where: Set-up
          #. for example: {page_deal} = 4
          #. source: **Sow Corruption.** Pull the tokens that the deal names (page {page_deal}). The Shadow gives one Corruption token, face down, to each other Power but the Rose.
          text: "**Semez la Corruption.** Sortez les jetons qu’indique la donne (p.\_{page_deal}). L’Ombre donne un jeton de Corruption, face cachée, à chaque autre Puissance sauf la Rose."
        deal:
          #. where: Set-up
          #. for example: {page_mat} = 6
          #. source: **Deal.** Shuffle the rest, draw, and lay out the mat (page {page_mat}). Then the Rose takes the first Scene.
          text: "**Distribuez.** Mélangez le reste, piochez et posez le tapis (p.\_{page_mat}). La Rose joue la première Scène."
    features:
      #. where: Set-up
      #. source: Features of the land
      title: "Sites du pays"
    relationships:
      #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
      #. source: Relationships
      title: "Relations"
      types:
        friends:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Friends
          text: "Amis"
        lovers:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Lovers
          text: "Amants"
        siblings:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Siblings
          text: "Frères et sœurs"
        colleagues:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Colleagues
          text: "Collègues"
        rivals:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Rivals
          text: "Rivaux"
        parent:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Parent and child
          text: "Parent et enfant"
        mentor:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Mentor and student
          text: "Mentor et élève"
        master:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Master and servant
          text: "Maître et serviteur"
        guardian:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Guardian and ward
          text: "Tuteur et pupille"
        liege:
          #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Rose: character; and more
          #. source: Liege and vassal
          text: "Suzerain et vassal"
    deal:
      #. where: Set-up
      #. for example: {players} = 5
      #. source: The deal for {players, plural, one {# player} other {# players}}
      title: "La donne à {players, plural, one {# joueur} other {# joueurs}}"
      #. where: Set-up
      #. for example: {total} = 96
      #. source: The deck holds {total} tokens:
      deck: "Le jeu compte {total} jetons\_:"
      #. where: Set-up
      #. source: A :blank: is a blank, and is worth nothing.
      blank: "Un :blank: est un jeton blanc, sans valeur."
      #. where: Set-up
      #. source: **Settle the Archetypes, then pull** any token that a Resource names, and all of these:
      pull: "**Fixez les Archétypes, puis sortez** les jetons qu’indique une Ressource, et tous ceux-ci\_:"
      #. where: Set-up
      #. source: **Pull** these tokens:
      pullSettled: "**Sortez** ces jetons\_:"
      #. where: Set-up
      #. source: **Shuffle the rest** face down, and draw each :random: at random. What remains is the supply.
      draw: "**Mélangez le reste** face cachée et tirez chaque :random: au hasard. Ce qui reste est la réserve."
      inBrief:
        #. where: Set-up
        #. source: Of those, **the Shadow sows** as Corruption:
        corruption: "Parmi eux, **l’Ombre sème** en Corruption\_:"
        #. where: Set-up
        #. source: Each sheet and card shows what it gets.
        shown: "Chaque fiche et chaque carte indique sa part."
      #. where: Set-up
      #. source: For
      who: "Pour"
      #. where: Set-up
      #. source: Pull first
      named: "Sortez"
      #. where: Set-up
      #. source: Then draw
      random: "Puis tirez"
      #. where: Set-up
      #. for example: {page_archetypes} = 5
      #. source: by Archetype, page {page_archetypes}
      byArchetype: "selon l’Archétype, p.\_{page_archetypes}"
      #. where: Set-up
      #. for example: {power} = The Hidden
      #. source: {power}’s Resource
      resource: "Ressource {power.de}"
      #. where: Set-up
      #. for example: {resource} = The Thorn’s Resource, {archetype} = Jug
      #. source: {alternative, plural, =0 {{resource}: {archetype}} other {or instead}}
      chosen: "{alternative, plural, =0 {{resource}\_: {archetype}} other {ou bien}}"
      corruptionNote:
        threePlayers:
          #. where: Set-up
          #. source: The Shadow picks the Thorn’s Corruption in secret. The Shorn, as an Ally, has no Object and no Corruption.
          text: "L’Ombre choisit en secret la Corruption de l’Épine. Le Déchu, en Allié, n’a ni Objet ni Corruption."
      #. where: Set-up
      #. for example: {least} = 59, {most} = 63
      #. source: Set-up takes {least} to {most} tokens.
      total: "La mise en place prend de {least} à {most} jetons."
      #. where: Set-up
      #. for example: {most} = 42
      #. source: Set-up takes {most} tokens.
      totalSettled: "La mise en place prend {most} jetons."
      #. where: Set-up
      #. source: The book leaves the size of the deck open; these counts are ours.
      ours: "Le livre ne fixe pas le nombre de jetons\_; ces chiffres sont les nôtres."
      rows:
        #. where: Set-up
        #. source: The Shadow
        shadow: "L’Ombre"
        #. where: Set-up
        #. source: The Rose
        rose: "La Rose"
        #. where: Set-up
        #. source: The Thorn
        thorn: "L’Épine"
        #. where: Set-up
        #. source: The Hidden
        hidden: "L’Inconnue"
        #. where: Set-up
        #. source: The Shorn
        shorn: "Le Déchu"
        #. where: Set-up
        #. source: The Shorn, as an Ally card
        shornAlly: "Le Déchu, en carte d’Allié"
        #. where: Set-up
        #. source: Starting Corruption (step 6)
        corruption: "La Corruption de départ (étape 6)"
        #. where: Set-up
        #. source: The Rose’s Door
        roseDoor: "La Porte de la Rose"
        #. where: Set-up
        #. source: The Hidden’s Place
        hiddenPlace: "Le Lieu de l’Inconnue"
        #. where: Set-up
        #. source: The Ally that the Thorn invents
        thornOwnAlly: "L’Allié qu’invente l’Épine"
        #. where: Set-up
        #. source: The Thorn’s other Allies, one token each
        thornAllies: "Ses autres Alliés, un jeton chacun"
        #. where: Set-up
        #. source: The Shorn’s Object, face down
        shornObject: "L’Objet du Déchu, face cachée"
    rulings:
      #. where: Set-up
      #. source: Our rulings on the deal
      title: "Nos arbitrages sur la donne"
      points:
        shorn:
          #. where: Set-up
          #. source: The Shorn gets a :III: as well as the random tokens, and the Object a :II:.
          text: "Outre les jetons tirés, le Déchu reçoit un :III:, et l’Objet un :II:."
        shornAlly:
          #. where: Set-up
          #. source: The Rose runs the Shorn, who has no Object or Shield. Everyone shares the spare Gifts.
          text: "La Rose mène le Déchu, sans Objet ni Bouclier. Tous partagent les Dons vacants."
        places:
          #. where: Set-up
          #. source: A Place whose card names no controller starts with none.
          text: "Un Lieu sans maître inscrit n’est à personne."
        limit:
          #. where: Set-up
          #. for example: {elementTokens} = 2
          #. source: Spells, the Thorn’s bonus and the Shorn’s Object may exceed {elementTokens} tokens.
          text: "Les sorts, le bonus de l’Épine et l’Objet du Déchu peuvent dépasser {elementTokens} jetons."
        limitNoShorn:
          #. where: Set-up
          #. for example: {elementTokens} = 2
          #. source: Spells and the Thorn’s bonus may exceed {elementTokens} tokens.
          text: "Les sorts et le bonus de l’Épine peuvent dépasser {elementTokens} jetons."
        reshuffle:
          #. where: Set-up
          #. source: When the supply runs out, shuffle the numbered discards into a new one.
          text: "Réserve épuisée\_: mélangez les jetons chiffrés de la défausse."
    readAloud:
      #. where: Set-up › Read aloud
      #. source: Read aloud
      title: "À lire à voix haute"
      #. where: Set-up › Read aloud
      #. source: One of you reads; the others listen for a part to play.
      tagline: "L’un de vous lit\_; les autres écoutent et cherchent leur rôle."
      #. where: Set-up › Read aloud
      #. source: The story so far
      story: "L’histoire jusqu’ici"
      #. where: Set-up › Read aloud
      #. source: Who you are
      cast: "Qui vous êtes"
      #. where: Set-up › Read aloud
      #. source: The first Scene
      opening: "La première Scène"
      before:
        #. where: Set-up › Read aloud
        #. source: Before that Scene
        title: "Avant cette Scène"
        steps:
          choose:
            #. where: Set-up › Read aloud
            #. source: Take a Power each, the Shadow first, and read its sheets.
            text: "Prenez chacun une Puissance, l’Ombre d’abord, et lisez ses fiches."
          need:
            #. where: Set-up › Read aloud
            #. source: The Shadow chooses a Need in secret, and keeps it hidden.
            text: "L’Ombre choisit un Besoin en secret, et le garde caché."
          blanks:
            #. where: Set-up › Read aloud
            #. source: Fill in whatever is still blank.
            text: "Remplissez ce qui est encore vide."
          deal:
            #. where: Set-up › Read aloud
            #. for example: {page_steps} = 88
            #. source: Sow Corruption and deal (page {page_steps}).
            text: "Semez la Corruption et distribuez (p.\_{page_steps})."
    archetypes:
      #. where: Set-up
      #. source: Archetypes
      title: "Archétypes"
      tagline:
        both:
          #. where: Set-up
          #. source: The Thorn and the Hidden each take one, never the same.
          text: "L’Épine et l’Inconnue en prennent un chacune, jamais le même."
        thorn:
          #. where: Set-up
          #. source: The Thorn takes one.
          text: "L’Épine en prend un."
      #. where: Set-up
      #. source: Archetype
      name: "Archétype"
      #. where: Set-up
      #. source: Who you are
      who: "Qui vous êtes"
      #. where: Set-up
      #. source: Resource
      resource: "Ressource"
      #. where: Set-up
      #. source: Tokens
      tokens: "Jetons"
      #. where: Set-up
      #. source: A Resource’s tokens come from the deck and lie on its card; use them when you bring it into the story. Those of Wand and Flame lie on the spells instead. A Resource behaves as its type does.
      note: "Les jetons d’une Ressource viennent du jeu et restent sur sa carte\_; usez-en quand elle entre dans le récit. Ceux de la Baguette et de la Flamme vont sur les sorts. Une Ressource agit selon son type."

  spells:
    #. where: Power sheets › Spell Book and Tradition; Set-up
    #. source: Spell Book and Tradition
    title: "Grimoire et Tradition"
    #. where: Power sheets › Spell Book and Tradition
    #. source: Kept by
    owner: "Aux mains de"
    #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
    #. for example: {spellTokens} = 1
    #. source: {spellTokens} × :random:
    token: "{spellTokens} × :random:"
    #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
    #. source: Used
    used: "Utilisé"
    #. where: Power sheets › Spell Book and Tradition
    #. source: Cut here if both are in play.
    cut: "Coupez ici si les deux sont en jeu."
    #. where: Power sheets › Spell Book and Tradition; Set-up
    #. source: Each works once. Cast it in a Test and offer its token, which serves for nothing else; then discard the token. A later session renews them all.
    rule: "Chacun sert une fois. Lancez-le dans une Épreuve et offrez son jeton, qui ne sert à rien d’autre\_; puis défaussez-le. Une nouvelle séance les rend tous."
    #. where: Set-up
    #. source: A spell’s Requirement is the word, gesture or object that it needs; a Ritual’s is an act to perform.
    requirement: "La Condition d’un sort est le mot, le geste ou l’objet qu’il exige\_; celle d’un Rituel, un acte à accomplir."
    books:
      spellBook:
        #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
        #. source: Spell Book
        title: "Grimoire"
        #. where: Power sheets › Spell Book and Tradition
        #. source: For the Wand. Each needs a word, a gesture or an object.
        tagline: "Pour la Baguette. Chacun exige un mot, un geste ou un objet."
        entries:
          first:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: First spell
            label: "Premier sort"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "Condition"
          second:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Second spell
            label: "Deuxième sort"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "Condition"
          third:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Third spell
            label: "Troisième sort"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "Condition"
      tradition:
        #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
        #. source: Tradition
        title: "Tradition"
        #. where: Power sheets › Spell Book and Tradition
        #. source: For the Flame. A rite, a thing known, a gift from beyond.
        tagline: "Pour la Flamme. Un rite, un savoir, un présent de l’au-delà."
        entries:
          ritual:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Ritual
            label: "Rituel"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Requirement
            detail: "Condition"
          lore:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Lore
            label: "Savoir"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Subject
            detail: "Sujet"
          boon:
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Boon
            label: "Faveur"
            #. where: Power sheets › Spell Book and Tradition; Cards › Element cards
            #. source: Source
            detail: "Source"

  table:
    map:
      #. where: Map
      #. source: The land of
      name: "Le pays de"
      #. where: Map
      #. source: Key
      key: "Légende"
    mat:
      scene:
        #. where: Table mat
        #. source: The Scene
        title: "La Scène"
        #. where: Table mat
        #. source: The Name Cards of those who are present. Lay their Elements beside the mat.
        note: "Les cartes de Nom des présents. Posez leurs Éléments à côté du tapis."
        #. where: Map
        #. source: The rest of the Scene’s cards go beside this sheet.
        beside: "Les autres cartes de la Scène vont à côté de cette feuille."
      #. where: Table mat; Map
      #. source: In focus
      focus: "Au centre"
      supply:
        #. where: Table mat; Map
        #. source: Supply
        title: "Réserve"
        #. where: Table mat; Map
        #. source: Numbered tokens, shuffled and face down. Draw each :random: from here.
        note: "Les jetons chiffrés, mélangés et face cachée. Piochez-y chaque :random:."
      discards:
        #. where: Table mat; Map
        #. source: Discards
        title: "Défausse"
        #. where: Table mat; Map
        #. source: Make change from here. When the supply runs out, shuffle the numbered ones back.
        note: "Faites-y la monnaie. Quand la réserve est vide, remélangez les jetons chiffrés."

  powers:
    hidden:
      #. where: Set-up; Power sheets › The Hidden: character; Power sheets › The Hidden: in play; and more
      #. source: The Hidden
      name: "L’Inconnue {de: de l’Inconnue}"
      #. where: Reference; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
      #. source: Hidden
      short: "Inconnue {de: de l’Inconnue}"
      #. where: Power sheets › The Hidden: character
      #. source: A stranger to their own nature
      tagline: "Étrangère à sa propre nature"
      #. where: Set-up; Cover
      #. source: Seems ordinary, and believes it. Starts weakest, but each defeat uncovers more of a great inheritance, until at last the Hidden rules a Realm too.
      brief: "Semble ordinaire, et le croit. La plus faible au départ, mais chaque défaite dévoile un peu d’un grand héritage, jusqu’à ce qu’elle ait aussi son Royaume."
      #. where: Reference; Set-up; Cover
      #. source: Describes the world.
      gift: "Décrit le monde."
      alone:
        name:
          #. where: Power sheets › The Hidden: character
          #. source: Name
          label: "Nom"
          #. where: Power sheets › The Hidden: character
          #. source: What you are called.
          prompt: "Comment on vous appelle."
          #. where: Power sheets › The Hidden: character
          #. source: Nim, Odile, Farrow, Teshi, Anselm
          examples: "Ninon, Odile, Faron, Teshi, Anselme"
        affinity:
          #. where: Power sheets › The Hidden: character
          #. source: Affinity
          label: "Affinité"
          #. where: Power sheets › The Hidden: character
          #. source: A part of nature that calls you.
          prompt: "Ce qui vous appelle dans la nature."
          #. where: Power sheets › The Hidden: character
          #. source: rain, iron, moths, deep snow
          examples: "la pluie, le fer, les phalènes, la neige"
        group:
          #. where: Power sheets › The Hidden: character
          #. source: Group
          label: "Groupe"
          #. where: Power sheets › The Hidden: character
          #. source: Who took you in.
          prompt: "À qui vous devez un toit."
          #. where: Power sheets › The Hidden: character
          #. source: the charcoal burners, a band of pilgrims
          examples: "les charbonniers, des pèlerins"
        place:
          #. where: Power sheets › The Hidden: character
          #. source: Place
          label: "Lieu"
          #. where: Power sheets › The Hidden: character
          #. source: Where they live. You control it.
          prompt: "Où ils vivent. Vous le contrôlez."
          #. where: Power sheets › The Hidden: character
          #. source: the eel weirs, the orphans’ hall
          examples: "les nasses à anguilles, l’orphelinat"
        archetype:
          #. where: Power sheets › The Hidden: character
          #. source: Archetype
          label: "Archétype"
          #. where: Power sheets › The Hidden: character
          #. for example: {page_archetypes} = 5
          #. source: Not the Thorn’s; page {page_archetypes}.
          prompt: "Pas celui de l’Épine\_; p.\_{page_archetypes}."
        resource:
          #. where: Power sheets › The Hidden: character
          #. source: Resource
          label: "Ressource"
          #. where: Power sheets › The Hidden: character
          #. source: What it gives you. Write its card.
          prompt: "Ce qu’il vous donne. Faites sa carte."
        archetypeShows:
          #. where: Power sheets › The Hidden: character
          #. source: How your Archetype shows
          label: "Ce qui trahit votre Archétype"
        affinityShows:
          #. where: Power sheets › The Hidden: character
          #. source: How your Affinity shows
          label: "Ce qui trahit votre Affinité"
      together:
        bane:
          #. where: Power sheets › The Hidden: character
          #. source: The Bane
          label: "Le Fléau"
          #. where: Power sheets › The Hidden: character
          #. source: How it touches your home.
          prompt: "Comment il touche votre foyer."
        relationships:
          #. where: Power sheets › The Hidden: character
          #. source: Relationships
          label: "Relations"
          #. where: Power sheets › The Hidden: character
          #. source: To whom, and how?
          prompt: "Avec qui, et lesquelles\_?"
      #. where: Power sheets › The Hidden: in play; Power sheets › The Hidden: character
      #. source: Nobody has reckoned with you yet, not even you. Lose bravely, wonder who you are, and let the answer surprise you.
      role: "Nul ne compte encore avec vous, pas même vous. Perdez bravement, demandez-vous qui vous êtes, et laissez la réponse vous surprendre."
      play:
        gift:
          #. where: Power sheets › The Hidden: in play
          #. source: Your Gift: the senses
          title: "Votre Don\_: les sens"
          #. where: Power sheets › The Hidden: in play
          #. for example: {giftQuestions} = 2
          #. source: As a Scene opens, and whenever something new appears, ask or answer up to {giftQuestions} of these:
          text: "Quand une Scène s’ouvre ou que paraît du nouveau, posez jusqu’à {giftQuestions} de ces questions, ou répondez-y\_:"
          points:
            time:
              #. where: Power sheets › The Hidden: in play
              #. source: What hour is it, and what season?
              text: "Quelle heure est-il, et en quelle saison\_?"
            senses:
              #. where: Power sheets › The Hidden: in play
              #. source: What can be smelled or heard here?
              text: "Que sent-on, qu’entend-on ici\_?"
            person:
              #. where: Power sheets › The Hidden: in play
              #. source: How does this person dress, move and speak?
              text: "Quels sont sa mise, son allure, sa voix\_?"
            thing:
              #. where: Power sheets › The Hidden: in play
              #. source: What is this thing like to touch?
              text: "Comment est cette chose au toucher\_?"
          #. where: Power sheets › The Hidden: in play
          #. source: A Power is always described first by its own player.
          after: "Une Puissance est toujours décrite d’abord par son joueur."
        magic:
          #. where: Power sheets › The Hidden: in play
          #. source: Your magic
          title: "Votre magie"
          #. where: Power sheets › The Hidden: in play
          #. source: None before your Doubt, unless you are Wand or Flame. After it, magic comes through your Affinity.
          text: "Aucune avant votre Doute, sauf en Baguette ou en Flamme. Ensuite, elle passe par votre Affinité."
        development:
          #. where: Power sheets › The Hidden: in play
          #. source: How you change
          title: "Comment vous changez"
          #. where: Power sheets › The Hidden: in play
          #. for example: {hiddenDraw} = 3
          #. source: Whenever the Shadow or a Minion beats you, take the next change on your character sheet, and draw {hiddenDraw} × :random:. You must have a Scene of your own before you can change again.
          text: "Chaque fois que l’Ombre ou un Sbire vous bat, prenez le changement suivant de votre fiche et piochez {hiddenDraw} × :random:. Il vous faut une Scène à vous avant de changer encore."
        switch:
          #. where: Power sheets › The Hidden: in play
          #. source: At a Shadow Switch
          title: "À la Relève de l’Ombre"
          #. where: Power sheets › The Hidden: in play
          #. source: If the Shadow’s Mercy proves inactive, all of it comes to you.
          text: "Si la Clémence de l’Ombre s’avère inactive, elle vous revient tout entière."
          #. where: Power sheets › The Hidden: in play
          #. for example: {page_darkMagic} = 31
          #. source: With more Corruption than tokens, you may play it as magic, at a price (page {page_darkMagic}).
          after: "Avec plus de Corruption que de jetons, vous pouvez la jouer comme magie, non sans prix (p.\_{page_darkMagic})."
      outcomes:
        #. where: Power sheets › The Hidden: in play
        #. source: That loss may also change you.
        lose: "Cette défaite peut aussi vous changer."
      #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
      #. source: As you change
      changesTitle: "Vos changements"
      changes:
        doubt:
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Doubt
          label: "Doute"
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Part of your life proves false. Magic wakes; the Shadow says how this hobbles it.
          prompt: "Une part de votre vie se révèle fausse. La magie s’éveille\_; l’Ombre dit ce qui l’entrave."
        truth:
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Truth
          label: "Vérité"
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: You learn what you are. The Doubt lets go; you say how your magic grows.
          prompt: "Vous apprenez ce que vous êtes. Le Doute cède\_; dites comment croît votre magie."
        realm:
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: Realm
          label: "Royaume"
          #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
          #. source: You claim a world of your Affinity, and rule it as the Shadow does.
          prompt: "Vous prenez un monde de votre Affinité, et y régnez comme l’Ombre."
      #. where: Power sheets › The Hidden: character; Power sheets › The Hidden: in play
      #. for example: {hiddenDraw} = 3
      #. source: {hiddenDraw} × :random:
      draw: "{hiddenDraw} × :random:"
    rose:
      #. where: Set-up; Power sheets › The Rose: character; Power sheets › The Rose: in play; and more
      #. source: The Rose
      name: "La Rose {de: de la Rose}"
      #. where: Power sheets › The Thorn: character; Reference; Cards › Element cards; and more
      #. source: Rose
      short: "Rose {de: de la Rose}"
      #. where: Power sheets › The Rose: character
      #. source: A new hope, strong in magic and untried
      tagline: "Un nouvel espoir, riche de magie et novice"
      #. where: Set-up; Cover
      #. source: Young, untouched by Corruption, and able to work magic through a homely Art. Only the Rose can redeem what the Shadow has taken. If the Rose falls, all is lost.
      brief: "Jeune, pure de toute Corruption, elle tire sa magie d’un Art modeste. Seule la Rose peut racheter ce que l’Ombre a pris. Si elle tombe, tout est perdu."
      #. where: Set-up; Reference; Cover
      #. source: Sets each Scene.
      gift: "Pose chaque Scène."
      alone:
        name:
          #. where: Power sheets › The Rose: character
          #. source: Name
          label: "Nom"
          #. where: Power sheets › The Rose: character
          #. source: What you are called.
          prompt: "Comment on vous appelle."
          #. where: Power sheets › The Rose: character
          #. source: Wren, Ilka, Tobiah, Senna, Oru
          examples: "Aloïse, Ilka, Tobie, Senna, Oru"
        art:
          #. where: Power sheets › The Rose: character
          #. source: Art
          label: "Art"
          #. where: Power sheets › The Rose: character
          #. source: A common craft; in you, magic.
          prompt: "Un métier commun\_; chez vous, magie."
          #. where: Power sheets › The Rose: character
          #. source: mending nets, whistling, keeping bees
          examples: "ravauder les filets, siffler, élever des abeilles"
        group:
          #. where: Power sheets › The Rose: character
          #. source: Group
          label: "Groupe"
          #. where: Power sheets › The Rose: character
          #. source: Who taught it to you.
          prompt: "Qui vous l’a appris."
          #. where: Power sheets › The Rose: character
          #. source: the ferry wives, the bell-ringers
          examples: "les passeuses, les sonneurs"
        place:
          #. where: Power sheets › The Rose: character
          #. source: Place
          label: "Lieu"
          #. where: Power sheets › The Rose: character
          #. source: Where they live and work.
          prompt: "Où ils vivent et travaillent."
          #. where: Power sheets › The Rose: character
          #. source: the net lofts, a hut above the snow line
          examples: "le grenier à filets, une hutte dans les neiges"
      round:
        #. where: Power sheets › The Rose: character
        #. source: Manifestations
        label: "Manifestations"
        #. where: Power sheets › The Rose: character
        #. source: Each other player tells of a time when magic came through your Art.
        prompt: "Chaque autre joueur raconte une fois où la magie a jailli de votre Art."
      together:
        door:
          #. where: Power sheets › The Rose: character
          #. source: Door
          label: "Porte"
          #. where: Power sheets › The Rose: character
          #. source: You go last. How did your Art show you a way into the Realm? Only you know it.
          prompt: "Parlez en dernier. Comment votre Art vous a-t-il ouvert le Royaume\_? Nul autre ne le sait."
        bane:
          #. where: Power sheets › The Rose: character
          #. source: The Bane
          label: "Le Fléau"
          #. where: Power sheets › The Rose: character
          #. source: How it touches you.
          prompt: "Comment il vous touche."
        relationships:
          #. where: Power sheets › The Rose: character
          #. source: Relationships
          label: "Relations"
          #. where: Power sheets › The Rose: character
          #. source: To whom, and how?
          prompt: "Avec qui, et lesquelles\_?"
      #. where: Power sheets › The Rose: character; Power sheets › The Rose: in play
      #. for example: {corruptionLimit} = 10
      #. source: You start with none. At {corruptionLimit} points the game ends, and the ending is Fearful.
      limit: "Aucune au départ. À {corruptionLimit} points, la partie s’achève sur une fin Funeste."
      #. where: Power sheets › The Rose: in play; Power sheets › The Rose: character
      #. source: You are the land’s best chance, and you do not know it yet. Stand against the Bane, pull your friends back from the dark, and keep yourself clean of it.
      role: "Vous êtes la meilleure chance du pays, sans le savoir encore. Tenez tête au Fléau, arrachez vos amis aux ténèbres, et gardez-vous-en."
      play:
        gift:
          #. where: Power sheets › The Rose: in play
          #. source: Your Gift: setting the Scene
          title: "Votre Don\_: poser la Scène"
          steps:
            focus:
              #. where: Power sheets › The Rose: in play
              #. source: Put the Power in focus on the mat.
              text: "Mettez la Puissance au centre du tapis."
            where:
              #. where: Power sheets › The Rose: in play
              #. source: Say where they are, and what is going on.
              text: "Dites où elle est, et ce qui se passe."
          #. where: Power sheets › The Rose: in play
          #. source: Ask for ideas freely. The last word is yours.
          after: "Demandez des idées. Le dernier mot est à vous."
        redemption:
          #. where: Power sheets › The Rose: in play
          #. source: Redemption
          title: "Rédemption"
          #. where: Power sheets › The Rose: in play
          #. source: You alone can lift Corruption from a Power who is with you.
          text: "Nul autre ne peut lever la Corruption d’une Puissance à vos côtés."
          steps:
            reach:
              #. where: Power sheets › The Rose: in play
              #. source: Say how you reach them: by Art, by talk, by knowing them well.
              text: "Dites comment vous l’atteignez\_: Art, parole, intimité."
            commit:
              #. where: Power sheets › The Rose: in play
              #. source: Commit tokens as in any Test. Others may assist you.
              text: "Misez comme à toute Épreuve. On peut vous aider."
            resist:
              #. where: Power sheets › The Rose: in play
              #. for example: {redemptionTokens} = 2
              #. source: Their Corruption resists with up to {redemptionTokens} of its tokens, picked blind. The Shadow may not assist.
              text: "Sa Corruption résiste avec au plus {redemptionTokens} de ses jetons, pris à l’aveugle. L’Ombre ne peut aider."
            outcome:
              #. where: Power sheets › The Rose: in play
              #. source: Win, and they shed the margin. Lose, and you take it as Corruption.
              text: "Victoire\_: elle perd l’écart. Défaite\_: vous le prenez en Corruption."
          #. where: Power sheets › The Rose: in play
          #. source: A Minion, Object or Place takes an ordinary Test, and the Shadow may assist it if there. Win, and it comes to you whole.
          after: "Pour un Sbire, un Objet ou un Lieu, l’Épreuve est ordinaire, et l’Ombre peut l’aider si elle est là. Gagnez, et il passe intact à vous."
        magic:
          #. where: Power sheets › The Rose: in play
          #. source: Your magic
          title: "Votre magie"
          #. where: Power sheets › The Rose: in play
          #. source: It always comes through your Art. Describe it and it happens; only when someone resists is there a Test.
          text: "Elle passe toujours par votre Art. Décrivez-la et elle opère\_; il n’y a Épreuve que si l’on résiste."
        doors:
          #. where: Power sheets › The Rose: in play
          #. source: Doors
          title: "Portes"
          #. where: Power sheets › The Rose: in play
          #. for example: {page_investing} = 29
          #. source: You see every Door, and can point one out. Pass freely through your own; the Shadow’s take a Test. To make another, Invest in it (page {page_investing}).
          text: "Vous voyez toute Porte et pouvez la montrer. Les vôtres vous sont ouvertes\_; celles de l’Ombre exigent une Épreuve. Pour en créer une, Investissez (p.\_{page_investing})."
        fall:
          #. where: Power sheets › The Rose: in play
          #. source: How you fall
          title: "Votre chute"
          #. where: Power sheets › The Rose: in play
          #. for example: {corruptionLimit} = 10, {page_endings} = 32
          #. source: If your Corruption reaches {corruptionLimit} points, or you ever use it as magic, the story ends in fear (page {page_endings}).
          text: "Si votre Corruption atteint {corruptionLimit} points, ou si vous en usez comme magie, la fin est Funeste (p.\_{page_endings})."
        rulings:
          #. where: Power sheets › The Rose: in play
          #. source: Our rulings
          title: "Nos arbitrages"
          points:
            make:
              #. where: Power sheets › The Rose: in play
              #. source: Investing alone makes a Door, with no Test.
              text: "Investir suffit à créer une Porte, sans Épreuve."
            pass:
              #. where: Power sheets › The Rose: in play
              #. source: A Door’s controller, not the Realm’s ruler, says who may pass.
              text: "Qui contrôle la Porte dit qui passe, et non le souverain du Royaume."
            fall:
              #. where: Power sheets › The Rose: in play
              #. source: If you use Corruption as magic, the game must end.
              text: "Si vous usez de la Corruption comme magie, la partie doit finir."
      outcomes:
        #. where: Power sheets › The Rose: in play
        #. for example: {roseDraw} = 1
        #. source: Such a win also draws you {roseDraw} × :random:.
        win: "Une telle victoire vous fait piocher {roseDraw} × :random:."
    shadow:
      #. where: Set-up; Power sheets › The Shadow: character; Power sheets › The Shadow: in play; and more
      #. source: The Shadow
      name: "L’Ombre {de: de l’Ombre}"
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Reference; and more
      #. source: Shadow
      short: "Ombre {de: de l’Ombre}"
      #. where: Power sheets › The Shadow: character
      #. source: The threat behind the land’s sorrow
      tagline: "La menace derrière le malheur du pays"
      #. where: Set-up; Cover
      #. source: A great and secret magic that wears a human Mask and rules a Realm. It starts strongest and wears itself out. Its Need may not be what the others think.
      brief: "Une grande magie secrète qui porte un Masque humain et règne sur un Royaume. La plus forte au départ, elle s’épuise. Son Besoin peut surprendre."
      #. where: Set-up; Reference; Cover
      #. source: Brings adversity.
      gift: "Apporte l’adversité."
      alone:
        trueName:
          #. where: Power sheets › The Shadow: character
          #. source: True Name
          label: "Vrai Nom"
          #. where: Power sheets › The Shadow: character
          #. source: Known to the players only.
          prompt: "Connu des seuls joueurs."
          #. where: Power sheets › The Shadow: character
          #. source: the Lantern-Eater, Mother Rime
          examples: "le Mange-Lanternes, Mère Givre"
        mask:
          #. where: Power sheets › The Shadow: character
          #. source: Mask
          label: "Masque"
          #. where: Power sheets › The Shadow: character
          #. source: Who people take you for.
          prompt: "Pour qui l’on vous prend."
          #. where: Power sheets › The Shadow: character
          #. source: the kindly reeve, the old king’s nurse
          examples: "le bon bailli, la nourrice du vieux roi"
        realm:
          #. where: Power sheets › The Shadow: character
          #. source: Realm
          label: "Royaume"
          #. where: Power sheets › The Shadow: character
          #. source: Your world beside this one.
          prompt: "Votre monde, à côté de celui-ci."
          #. where: Power sheets › The Shadow: character
          #. source: the Drowned Orchard, the Long Dusk
          examples: "le Verger noyé, le Long Crépuscule"
        place:
          #. where: Power sheets › The Shadow: character
          #. source: Place
          label: "Lieu"
          #. where: Power sheets › The Shadow: character
          #. source: Where your Mask holds sway.
          prompt: "Où votre Masque fait la loi."
          #. where: Power sheets › The Shadow: character
          #. source: the toll house, the abbey of bees
          examples: "le péage, l’abbaye aux abeilles"
        door:
          #. where: Power sheets › The Shadow: character
          #. source: Door
          label: "Porte"
          #. where: Power sheets › The Shadow: character
          #. source: The hidden way from your Place into your Realm.
          prompt: "Le passage caché de votre Lieu à votre Royaume."
          #. where: Power sheets › The Shadow: character
          #. source: a cold oven, the thirteenth stair, the reflection in the millpond
          examples: "un four éteint, la treizième marche, le reflet dans l’étang du moulin"
        bane:
          #. where: Power sheets › The Shadow: character
          #. source: Bane
          label: "Fléau"
          #. where: Power sheets › The Shadow: character
          #. source: What the land suffers for you.
          prompt: "Ce que le pays endure par vous."
          #. where: Power sheets › The Shadow: character
          #. source: no bread will rise; the young forget their homes
          examples: "le pain ne lève plus\_; les jeunes oublient leur foyer"
      together:
        relationships:
          #. where: Power sheets › The Shadow: character
          #. source: Relationships
          label: "Relations"
          #. where: Power sheets › The Shadow: character
          #. source: With the table, as your Mask.
          prompt: "Avec la table, sous votre Masque."
          #. where: Power sheets › The Shadow: character
          #. source: the Thorn’s landlord, the Rose’s godmother
          examples: "le logeur de l’Épine, la marraine de la Rose"
      secret:
        #. where: Power sheets › The Shadow: character
        #. source: Need
        title: "Besoin"
        #. where: Power sheets › The Shadow: character
        #. source: Why you do it. Tell nobody.
        prompt: "Pourquoi vous agissez. N’en dites rien."
        selfish:
          #. where: Power sheets › The Shadow: character
          #. source: Selfish
          label: "Égoïste"
          needs:
            #. where: Power sheets › The Shadow: character
            #. source: Power
            power: "Pouvoir"
            #. where: Power sheets › The Shadow: character
            #. source: Greed
            greed: "Avidité"
            #. where: Power sheets › The Shadow: character
            #. source: Conquest
            conquest: "Conquête"
            #. where: Power sheets › The Shadow: character
            #. source: Revenge
            revenge: "Vengeance"
        selfless:
          #. where: Power sheets › The Shadow: character
          #. source: Selfless
          label: "Altruiste"
          needs:
            #. where: Power sheets › The Shadow: character
            #. source: Love
            love: "Amour"
            #. where: Power sheets › The Shadow: character
            #. source: Loss
            loss: "Deuil"
            #. where: Power sheets › The Shadow: character
            #. source: Fear
            fear: "Peur"
        #. where: Power sheets › The Shadow: character
        #. source: Or your own
        own: "Ou le vôtre"
        #. where: Power sheets › The Shadow: character
        #. source: How it shows
        shows: "Ce qui le trahit"
        #. where: Power sheets › The Shadow: character
        #. source: Mercy is active (the Need is selfless)
        mercy: "Clémence active (le Besoin est altruiste)"
        #. where: Power sheets › The Shadow: character
        #. source: Write it last, and turn the sheet over.
        turn: "Écrivez-le en dernier et retournez la fiche."
        #. where: Power sheets › The Shadow: character
        #. source: Fold the patterned flap up along this line, to hide your Need.
        fold: "Repliez le rabat à motif sur cette ligne pour cacher votre Besoin."
      #. where: Power sheets › The Shadow: in play; Power sheets › The Shadow: character
      #. source: Give the others something worth fearing. You start far ahead, and the game ends when your last numbered token is spent.
      role: "Donnez aux autres de quoi trembler. Vous partez loin devant, et la partie s’achève avec votre dernier jeton chiffré."
      play:
        gift:
          #. where: Power sheets › The Shadow: in play
          #. source: Your Gift: adversity
          title: "Votre Don\_: l’adversité"
          points:
            bane:
              #. where: Power sheets › The Shadow: in play
              #. source: **Press the Bane.** Foreshadow it, and let it take what they love.
              text: "**Attisez le Fléau.** Annoncez-le, et qu’il prenne ce qu’ils aiment."
            mask:
              #. where: Power sheets › The Shadow: in play
              #. source: **Wear the Mask,** and never choose to drop it. Hint, mislead and pursue your Need. You and your Minions may walk into any Scene.
              text: "**Portez le Masque,** sans jamais l’ôter de plein gré. Suggérez, égarez, suivez votre Besoin. Vous et vos Sbires entrez dans toute Scène."
            invest:
              #. where: Power sheets › The Shadow: in play
              #. for example: {elementTokens} = 2
              #. source: **Invest for free.** Make Minions, Objects, Places and Doors at any time. Back each with up to {elementTokens} of your tokens, now or on your turn, or bluff with a :blank:. One with no token obeys you, but bears no malice.
              text: "**Investissez sans frais.** Créez à tout moment Sbires, Objets, Lieux et Portes. Dotez chacun d’au plus {elementTokens} de vos jetons, aussitôt ou à votre tour, ou bluffez d’un :blank:. Sans jeton, il vous obéit, mais sans malveillance."
            oppose:
              #. where: Power sheets › The Shadow: in play
              #. for example: {page_corrupting} = 31
              #. source: **Oppose them.** Back a Minion in a Test from anywhere. Against a Redemption, you must be there. You may also Test to corrupt (page {page_corrupting}).
              text: "**Opposez-vous.** Aidez un Sbire de n’importe où. Contre une Rédemption, il faut être là. Une Épreuve peut aussi corrompre (p.\_{page_corrupting})."
        realm:
          #. where: Power sheets › The Shadow: in play
          #. source: In your Realm
          title: "Dans votre Royaume"
          #. where: Power sheets › The Shadow: in play
          #. source: Every Gift is yours. You set the Scene, cast it, describe it and keep its history. Who passes your Doors is up to you, unless they win a Test. You pass any Door, and may Test to shut one.
          text: "Tous les Dons sont à vous. Vous posez la Scène, la peuplez, la décrivez et en gardez l’histoire. Passe vos Portes qui vous voulez, ou qui gagne une Épreuve. Vous passez toute Porte, et pouvez la fermer par une Épreuve."
        magic:
          #. where: Power sheets › The Shadow: in play
          #. source: Your magic
          title: "Votre magie"
          #. where: Power sheets › The Shadow: in play
          #. source: You work through whatever you control, at any distance, but your Mask never casts openly. You decide how all magic turns out, except that of the Powers.
          text: "Vous agissez à toute distance par ce que vous contrôlez, mais votre Masque n’en montre rien. Vous décidez de toute magie, sauf celle des Puissances."
        development:
          #. where: Power sheets › The Shadow: in play
          #. source: Watch their Corruption
          title: "Guettez leur Corruption"
          #. where: Power sheets › The Shadow: in play
          #. for example: {page_switch} = 31
          #. source: Look whenever you like, and spend it as priced below. When a Power has more than your own tokens are worth, you must say so, and may then reveal your Need: a Shadow Switch is near (page {page_switch}).
          text: "Regardez-la à loisir et dépensez-la aux prix ci-dessous. Quand une Puissance en a plus que ne valent vos jetons, dites-le\_; vous pouvez alors révéler votre Besoin\_: la Relève approche (p.\_{page_switch})."
      outcomes:
        #. where: Power sheets › The Shadow: in play
        #. source: A Power that you or a Minion beat takes the margin as **Corruption**.
        win: "Une Puissance battue par vous ou un Sbire prend l’écart en **Corruption**."
        #. where: Power sheets › The Shadow: in play
        #. source: A beaten Minion loses the margin. The winner may give you the margin as **Mercy**.
        lose: "Un Sbire battu perd l’écart. Le vainqueur peut vous le donner en **Clémence**."
    shorn:
      #. where: Set-up; Power sheets › The Shorn: character; Power sheets › The Shorn: in play; and more
      #. source: The Shorn
      name: "Le Déchu {de: du Déchu}"
      #. where: Reference; Power sheets › The Rose: character; Power sheets › The Thorn: character; and more
      #. source: Shorn
      short: "Déchu {de: du Déchu}"
      #. where: Power sheets › The Shorn: character
      #. source: What remains of a great power
      tagline: "Ce qui reste d’un grand pouvoir"
      #. where: Set-up; Cover
      #. source: Once as mighty as the Shadow, now wounded and wise. Can shield the others by taking their Corruption, and so is the likeliest to become the next Shadow.
      brief: "Jadis l’égal de l’Ombre, aujourd’hui blessé et sage. Il protège les autres en prenant leur Corruption, et risque donc le plus de devenir la prochaine Ombre."
      #. where: Reference; Set-up; Cover
      #. source: Tells the world’s past.
      gift: "Conte le passé du monde."
      alone:
        name:
          #. where: Power sheets › The Shorn: character
          #. source: Name
          label: "Nom"
          #. where: Power sheets › The Shorn: character
          #. source: What you are called.
          prompt: "Comment on vous appelle."
          #. where: Power sheets › The Shorn: character
          #. source: Eudora, Malachai, Old Issa, Perpetua
          examples: "Eudore, Malachie, la vieille Issa, Perpétue"
        art:
          #. where: Power sheets › The Shorn: character
          #. source: Art
          label: "Art"
          #. where: Power sheets › The Shorn: character
          #. source: A rare study, unlike the Rose’s.
          prompt: "Un savoir rare, loin de celui de la Rose."
          #. where: Power sheets › The Shorn: character
          #. source: reading smoke, the grammar of bells
          examples: "lire la fumée, la grammaire des cloches"
        wound:
          #. where: Power sheets › The Shorn: character
          #. source: Wound
          label: "Blessure"
          #. where: Power sheets › The Shorn: character
          #. source: What cut your magic short.
          prompt: "Ce qui a brisé votre magie."
          #. where: Power sheets › The Shorn: character
          #. source: a bargain kept, a pupil who died of it
          examples: "un pacte tenu, un élève qui en est mort"
        place:
          #. where: Power sheets › The Shorn: character
          #. source: Place
          label: "Lieu"
          #. where: Power sheets › The Shorn: character
          #. source: Where you practise now.
          prompt: "Où vous exercez à présent."
          #. where: Power sheets › The Shorn: character
          #. source: a shut lighthouse, the ossuary
          examples: "un phare éteint, l’ossuaire"
        object:
          #. where: Power sheets › The Shorn: character
          #. source: Object
          label: "Objet"
          #. where: Power sheets › The Shorn: character
          #. source: Once yours; only you can use it.
          prompt: "Jadis à vous\_; il n’obéit qu’à vous."
          #. where: Power sheets › The Shorn: character
          #. source: a comb of whalebone, the ninth key
          examples: "un peigne en os de baleine, la neuvième clé"
        objectLies:
          #. where: Power sheets › The Shorn: character
          #. source: Where it lies
          label: "Où il est"
          #. where: Power sheets › The Shorn: character
          #. source: Shadow says; no other Power has it.
          prompt: "L’Ombre le dit\_; nulle autre Puissance ne l’a."
          #. where: Power sheets › The Shorn: character
          #. source: in a miser’s attic, deep in the Realm
          examples: "au grenier d’un avare, au fond du Royaume"
      round:
        #. where: Power sheets › The Shorn: character
        #. source: Achievements
        label: "Prodiges"
        #. where: Power sheets › The Shorn: character
        #. source: The others each tell of a wonder you once worked; you tell what is left.
        prompt: "Chacun conte une de vos merveilles d’antan\_; vous dites ce qu’il en reste."
        #. where: Power sheets › The Shorn: character
        #. source: Today
        last: "Aujourd’hui"
      together:
        banePast:
          #. where: Power sheets › The Shorn: character
          #. source: The Bane’s past
          label: "Le passé du Fléau"
          #. where: Power sheets › The Shorn: character
          #. source: What you know of it.
          prompt: "Ce que vous en savez."
        baneFuture:
          #. where: Power sheets › The Shorn: character
          #. source: Its future
          label: "Son avenir"
          #. where: Power sheets › The Shorn: character
          #. source: What you fear it will do.
          prompt: "Ce que vous en craignez."
        bane:
          #. where: Power sheets › The Shorn: character
          #. source: The Bane
          label: "Le Fléau"
          #. where: Power sheets › The Shorn: character
          #. source: How it touches you.
          prompt: "Comment il vous touche."
        relationships:
          #. where: Power sheets › The Shorn: character
          #. source: Relationships
          label: "Relations"
          #. where: Power sheets › The Shorn: character
          #. source: To whom, and how?
          prompt: "Avec qui, et lesquelles\_?"
      #. where: Power sheets › The Shorn: in play; Power sheets › The Shorn: character
      #. source: You have seen all this before, and paid for it. Counsel the young, stand between them and the dark, and make your peace with what you lost.
      role: "Vous avez déjà vu tout cela, et l’avez payé. Conseillez les jeunes, tenez-vous entre eux et les ténèbres, et faites la paix avec vos pertes."
      play:
        gift:
          #. where: Power sheets › The Shorn: in play
          #. source: Your Gift: the past
          title: "Votre Don\_: le passé"
          #. where: Power sheets › The Shorn: in play
          #. for example: {giftQuestions} = 2
          #. source: In each Scene, ask or answer up to {giftQuestions} of these:
          text: "À chaque Scène, posez jusqu’à {giftQuestions} de ces questions, ou répondez-y\_:"
          points:
            place:
              #. where: Power sheets › The Shorn: in play
              #. source: Who built this place, and what befell it?
              text: "Qui a bâti ce lieu, et que lui est-il arrivé\_?"
            thing:
              #. where: Power sheets › The Shorn: in play
              #. source: Who made this thing, and what is it good for?
              text: "Qui a fait cette chose, et à quoi sert-elle\_?"
            person:
              #. where: Power sheets › The Shorn: in play
              #. source: Where did this person come from, and what is said of them?
              text: "D’où vient cette personne, et que dit-on d’elle\_?"
          #. where: Power sheets › The Shorn: in play
          #. source: Ask an Element’s controller first. You may tell of the Shadow’s, and it adds its mark; but of its Realm, only the Shadow tells.
          after: "Consultez d’abord qui contrôle l’Élément. Vous pouvez parler de ceux de l’Ombre, qui y met sa marque\_; elle seule parle de son Royaume."
        magic:
          #. where: Power sheets › The Shorn: in play
          #. source: Your magic
          title: "Votre magie"
          #. where: Power sheets › The Shorn: in play
          #. source: It comes through your Art. Unless a Test backs it, your Wound spoils or stunts it, and anyone may suggest how.
          text: "Elle passe par votre Art. Sans Épreuve pour la soutenir, votre Blessure la gâte ou l’affaiblit, et chacun peut suggérer comment."
        shield:
          #. where: Power sheets › The Shorn: in play
          #. source: Your Shield
          title: "Votre Bouclier"
          #. where: Power sheets › The Shorn: in play
          #. source: When a character who is with you loses a Test, you may step in:
          text: "Quand un personnage à vos côtés perd une Épreuve, vous pouvez intervenir\_:"
          steps:
            take:
              #. where: Power sheets › The Shorn: in play
              #. source: Take the Corruption that they would have taken.
              text: "Prenez la Corruption qu’il aurait reçue."
            turn:
              #. where: Power sheets › The Shorn: in play
              #. source: Their loss becomes a win, for the tokens and for the story.
              text: "Sa défaite devient victoire, pour les jetons comme pour le récit."
            mark:
              #. where: Power sheets › The Shorn: in play
              #. source: The Shadow describes the mark that it leaves on you.
              text: "L’Ombre décrit la marque que cela vous laisse."
          #. where: Power sheets › The Shorn: in play
          #. for example: {page_switch} = 31
          #. source: The more you carry, the more tempting it is to use it as magic (page {page_switch}).
          after: "Plus vous en portez, plus il est tentant d’en user comme magie (p.\_{page_switch})."
        object:
          #. where: Power sheets › The Shorn: in play
          #. source: Your lost Object
          title: "Votre Objet perdu"
          #. where: Power sheets › The Shorn: in play
          #. source: Find it, and its tokens can join your Tests. Even the Shadow, who may hold it, cannot use it.
          text: "Retrouvez-le, et ses jetons serviront à vos Épreuves. Même l’Ombre, qui le tient peut-être, ne peut s’en servir."
        development:
          #. where: Power sheets › The Shorn: in play
          #. source: Spend with care
          title: "Dépensez avec soin"
          #. where: Power sheets › The Shorn: in play
          #. source: Nothing refills your pile. Beyond the token that a win returns, what you spend is gone.
          text: "Rien ne regarnit votre pile. Hormis le jeton que rend une victoire, toute dépense est perdue."
      outcomes:
        #. where: Power sheets › The Shorn: in play
        #. source: When a companion loses, you may shield them.
        lose: "Quand un compagnon perd, vous pouvez le protéger."
    thorn:
      #. where: Set-up; Power sheets › The Thorn: character; Power sheets › The Thorn: in play; and more
      #. source: The Thorn
      name: "L’Épine {de: de l’Épine}"
      #. where: Power sheets › The Rose: character; Power sheets › The Thorn: character; Reference; and more
      #. source: Thorn
      short: "Épine {de: de l’Épine}"
      #. where: Power sheets › The Thorn: character
      #. source: A rebel with many friends
      tagline: "Une âme rebelle aux nombreux amis"
      #. where: Set-up; Cover
      #. source: Knows everyone, sees that something is badly wrong, and is already organising against it. Has little or no magic, but raises the strongest Allies.
      brief: "Connaît tout le monde, voit que quelque chose va très mal, et organise déjà la lutte. A peu ou pas de magie, mais lève les plus forts Alliés."
      #. where: Set-up; Reference; Cover
      #. source: Casts each Scene, and ends it.
      gift: "Peuple et ferme chaque Scène."
      alone:
        name:
          #. where: Power sheets › The Thorn: character
          #. source: Name
          label: "Nom"
          #. where: Power sheets › The Thorn: character
          #. source: What you are called.
          prompt: "Comment on vous appelle."
          #. where: Power sheets › The Thorn: character
          #. source: Brannock, Ysolde, Kesh, Marit, Dov
          examples: "Brannoc, Yseult, Kesh, Marit, Dov"
        place:
          #. where: Power sheets › The Thorn: character
          #. source: Place
          label: "Lieu"
          #. where: Power sheets › The Thorn: character
          #. source: Where your people meet to plot.
          prompt: "Où les vôtres complotent."
          #. where: Power sheets › The Thorn: character
          #. source: the dye works, under the old bridge
          examples: "la teinturerie, sous le vieux pont"
        archetype:
          #. where: Power sheets › The Thorn: character
          #. source: Archetype
          label: "Archétype"
          #. where: Power sheets › The Thorn: character
          #. for example: {page_archetypes} = 5
          #. source: Choose on page {page_archetypes}.
          prompt: "À choisir page {page_archetypes}."
        resource:
          #. where: Power sheets › The Thorn: character
          #. source: Resource
          label: "Ressource"
          #. where: Power sheets › The Thorn: character
          #. source: What it gives you. Write its card.
          prompt: "Ce qu’il vous donne. Faites sa carte."
        archetypeShows:
          #. where: Power sheets › The Thorn: character
          #. source: How your Archetype shows
          label: "Ce qui trahit votre Archétype"
          #. where: Power sheets › The Thorn: character
          #. source: In your work, your bearing, your good or bad name.
          prompt: "Votre travail, votre allure, votre bon ou mauvais renom."
      round:
        #. where: Power sheets › The Thorn: character
        #. source: Allies
        label: "Alliés"
        #. where: Power sheets › The Thorn: character
        #. source: Each player invents one person or creature who stands with you. Write a card for each.
        prompt: "Chaque joueur invente une personne ou une créature qui vous soutient. Faites une carte pour chacune."
      together:
        bane:
          #. where: Power sheets › The Thorn: character
          #. source: The Bane
          label: "Le Fléau"
          #. where: Power sheets › The Thorn: character
          #. source: How it hurts those you love.
          prompt: "Comment il frappe vos proches."
        relationships:
          #. where: Power sheets › The Thorn: character
          #. source: Relationships
          label: "Relations"
          #. where: Power sheets › The Thorn: character
          #. source: To whom, and how?
          prompt: "Avec qui, et lesquelles\_?"
      #. where: Power sheets › The Thorn: in play; Power sheets › The Thorn: character
      #. source: You saw the danger first. Make the others see it too, and gather enough ordinary people that the Shadow has to reckon with them.
      role: "Vous avez vu le danger avant tous. Ouvrez les yeux des autres, et rassemblez assez de petites gens pour que l’Ombre doive compter avec eux."
      play:
        gift:
          #. where: Power sheets › The Thorn: in play
          #. source: Your Gift: casting the Scene
          title: "Votre Don\_: peupler la Scène"
          #. where: Power sheets › The Thorn: in play
          #. source: Decide who else is there, or ask the table. Put their cards on the mat. The Shadow and its Minions may still come uninvited.
          text: "Décidez qui d’autre est là, ou demandez à la table. Mettez leurs cartes sur le tapis. L’Ombre et ses Sbires peuvent toujours s’inviter."
        ending:
          #. where: Power sheets › The Thorn: in play
          #. source: And ending it
          title: "Et la fermer"
          steps:
            offer:
              #. where: Power sheets › The Thorn: in play
              #. source: When things wind down, or hang on a knife’s edge, offer to stop.
              text: "Quand l’action retombe ou ne tient qu’à un fil, proposez d’arrêter."
            more:
              #. where: Power sheets › The Thorn: in play
              #. source: If anyone wants more, play on. You may send characters away.
              text: "Si quelqu’un en veut plus, continuez. Vous pouvez renvoyer des personnages."
            end:
              #. where: Power sheets › The Thorn: in play
              #. source: It ends when that player is content, or when you call it a second time.
              text: "Elle finit quand ce joueur est content, ou quand vous coupez une seconde fois."
        magic:
          #. where: Power sheets › The Thorn: in play
          #. source: Your magic
          title: "Votre magie"
          #. where: Power sheets › The Thorn: in play
          #. for example: {spellCount} = 3
          #. source: As Wand or Flame you have {spellCount} spells, each good for one use. Otherwise you have none of your own.
          text: "En Baguette ou en Flamme, vous avez {spellCount} sorts à usage unique. Sinon, vous n’en avez aucune en propre."
          #. where: Power sheets › The Thorn: in play
          #. for example: {page_darkMagic} = 31
          #. source: With more Corruption than tokens, you may play it as magic, at a price (page {page_darkMagic}).
          after: "Avec plus de Corruption que de jetons, vous pouvez la jouer comme magie, non sans prix (p.\_{page_darkMagic})."
        investing:
          #. where: Power sheets › The Thorn: in play
          #. source: Your Elements are stronger
          title: "Vos Éléments sont plus forts"
          #. where: Power sheets › The Thorn: in play
          #. for example: {thornBonus} = 1
          #. source: After set-up, each Element that you Invest in gains {thornBonus} × :random: from the supply, beyond the usual limit. Tick its card as yours. It cannot start in a Realm, or in the hands of the Shadow’s people.
          text: "Après la mise en place, chaque Élément où vous Investissez gagne {thornBonus} × :random: de la réserve, au-delà de la limite. Cochez sa carte. Il ne peut naître ni dans un Royaume, ni aux mains des gens de l’Ombre."
        development:
          #. where: Power sheets › The Thorn: in play
          #. source: When they fall
          title: "Quand ils tombent"
          #. where: Power sheets › The Thorn: in play
          #. for example: {thornRefund} = 1
          #. source: When one of your Elements is brought to zero, take {thornRefund} of its tokens back into your own pile.
          text: "Quand un de vos Éléments tombe à zéro, reprenez {thornRefund} de ses jetons dans votre pile."
        rulings:
          #. where: Power sheets › The Thorn: in play
          #. source: Our rulings
          title: "Nos arbitrages"
          #. where: Power sheets › The Thorn: in play
          #. source: A token comes back only at zero, not on every loss, and only from an Element that you control, whoever made it.
          text: "Un jeton ne revient qu’à zéro, non à chaque défaite, et seulement d’un Élément que vous contrôlez, quel qu’en soit le créateur."
      outcomes:
        #. where: Power sheets › The Thorn: in play
        #. source: You may take the lowest token that the Shadow spent, and Invest it in an Ally, Object or Place in the Scene.
        win: "Vous pouvez prendre le plus faible jeton dépensé par l’Ombre et l’Investir dans un Allié, un Objet ou un Lieu de la Scène."

  examples:
    quick-start:
      readAloud:
        #. where: Set-up › Read aloud
        #. source: This was a loud valley once. Larks rose over the High Fold, the mill knocked all night at Tarry Fair, and on feast days the abbey bells carried over Still Water to the mountains. Then one spring the larks opened their beaks and nothing came. The next spring it was the mill wheel. The spring after that, it was laughter. People have learned to nod and get on with their work, and the Abbess tells them that quiet is good for the soul. Now it is spring again, and the first children of the year have been born. They are warm and well. Not one of them has cried.
        story: "C’était jadis une vallée bruyante. Les alouettes montaient sur le Haut Parc, le moulin cognait toute la nuit à Musefoire, et les jours de fête les cloches de l’abbaye portaient par-delà l’Eau Dormante jusqu’aux montagnes. Puis, un printemps, les alouettes ouvrirent le bec et rien n’en sortit. Le printemps suivant, ce fut la roue du moulin. Celui d’après, le rire. Les gens ont appris à hocher la tête et à se remettre à l’ouvrage, et l’Abbesse leur dit que le silence est bon pour l’âme. Voici le printemps revenu, et les premiers enfants de l’année sont nés. Ils sont chauds et bien portants. Pas un n’a crié."
        #. where: Set-up › Read aloud
        #. source: You are Abbess Corvane, whom everyone trusts. You are also the Keeper of Unrung Bells, and every lost sound has gone to your Hush. Only you will know why.
        shadow: "Vous êtes l’abbesse Corvane, en qui tous ont confiance. Vous êtes aussi la Gardienne des Cloches muettes, et chaque son perdu a rejoint votre Sourdine. Vous seule saurez pourquoi."
        #. where: Set-up › Read aloud
        #. source: You are Linnet, a drover's girl. The dogs have stopped hearing the other drovers, but when you whistle, even the river listens.
        rose: "Vous êtes Linotte, fille de berger. Les chiens n’entendent plus les autres bergers, mais quand vous sifflez, même la rivière écoute."
        #. where: Set-up › Read aloud
        #. source: You are Hob Tarry, who keeps the Drowned Fiddle. Your son is one of the silent children, and there are meetings in your cellar now.
        thorn: "Vous êtes Colas Musard, patron du Violon noyé. Votre fils est l’un des enfants muets, et l’on se réunit désormais dans votre cave."
        #. where: Set-up › Read aloud
        #. source: It is the morning of the naming feast. Linnet is bringing the flock down to Tarry Fair when a ewe bolts toward Gannet Rock. From somewhere inside the stone, very faintly, comes the sound of a baby crying.
        opening: "C’est le matin de la fête des noms. Linotte descend le troupeau à Musefoire quand une brebis file vers le Roc aux Fous. Du fond de la pierre monte, très faible, le cri d’un nouveau-né."
      shadow:
        #. where: Power sheets › The Shadow: character
        #. source: The Keeper of Unrung Bells
        trueName: "La Gardienne des Cloches muettes"
        #. where: Power sheets › The Shadow: character; Cards › Name Cards
        #. source: Abbess Corvane
        mask: "L’abbesse Corvane"
        #. where: Power sheets › The Shadow: character
        #. source: The Hush, where every lost sound settles
        realm: "La Sourdine, où vont les sons perdus"
        #. where: Power sheets › The Shadow: character
        #. source: The Abbey of the Still Water
        place: "L’abbaye de l’Eau Dormante"
        #. where: Power sheets › The Shadow: character
        #. source: The mouth of the great fallen bell, at the moment when it should have rung.
        door: "La bouche de la grande cloche tombée, à l’instant où elle aurait dû sonner."
        #. where: Power sheets › The Shadow: character
        #. source: Each spring the valley loses a sound. The larks went first, then the mill wheel, then laughter. This year the newborn do not cry.
        bane: "Chaque printemps, la vallée perd un son. D’abord les alouettes, puis la roue du moulin, puis le rire. Cette année, les nouveau-nés ne crient pas."
        #. where: Power sheets › The Shadow: character
        #. source: Hob's landlady, and Linnet's godmother.
        relationships: "Logeuse de Colas, et marraine de Linotte."
      rose:
        #. where: Power sheets › The Rose: character; Cards › Name Cards
        #. source: Linnet
        name: "Linotte"
        #. where: Power sheets › The Rose: character
        #. source: Whistling to sheep
        art: "Siffler les moutons"
        #. where: Power sheets › The Rose: character
        #. source: The drovers of the high fold
        group: "Les bergers du Haut Parc"
        #. where: Power sheets › The Rose: character
        #. source: The High Fold
        place: "Le Haut Parc"
        manifestations:
          #. where: Power sheets › The Rose: character
          #. source: She whistled in the abbey yard, and something under the lake whistled back.
          shadow: "Elle a sifflé dans la cour de l’abbaye, et le fond du lac a répondu."
          #. where: Power sheets › The Rose: character
          #. source: She called the flood round the ferry house like a dog round a flock.
          thorn: "Elle a mené la crue autour de la maison du bac comme un chien de berger."
        #. where: Power sheets › The Rose: character
        #. source: A lost ewe answered from inside the echo under Gannet Rock. If Linnet whistles the echo before it comes, the rock lets her in.
        door: "Une brebis perdue a répondu du fond de l’écho, sous le Roc aux Fous. Si Linotte siffle l’écho avant qu’il vienne, le roc la laisse entrer."
        #. where: Power sheets › The Rose: character
        #. source: The dogs no longer hear the drovers, and the flocks are straying. Only her whistle still carries.
        bane: "Les chiens n’entendent plus les bergers, et les troupeaux s’égarent. Seul son sifflet porte encore."
        #. where: Power sheets › The Rose: character
        #. source: Hob's younger cousin, and the Abbess's godchild.
        relationships: "Jeune cousine de Colas, et filleule de l’Abbesse."
      thorn:
        #. where: Power sheets › The Thorn: character; Cards › Name Cards
        #. source: Hob Tarry
        name: "Colas Musard"
        #. where: Power sheets › The Thorn: character
        #. source: The cellar of the Drowned Fiddle
        place: "La cave du Violon noyé"
        #. where: Power sheets › The Thorn: character
        #. source: The Drowned Fiddle, his inn
        resource: "Le Violon noyé, son auberge"
        #. where: Power sheets › The Thorn: character
        #. source: He knows what everyone drinks and what everyone owes, and has never once called in a debt.
        archetypeShows: "Il sait ce que chacun boit et ce que chacun doit, et n’a jamais réclamé une dette."
        allies:
          #. where: Power sheets › The Thorn: character
          #. source: Brother Ambry, the abbey's cellarer, who is starting to count the locked rooms.
          shadow: "Frère Ambroise, le cellérier, qui se met à compter les pièces closes."
          #. where: Power sheets › The Thorn: character
          #. source: Old Tib, a sheepdog who is deaf to everyone but Linnet.
          rose: "Le vieux Tib, un chien sourd à tous sauf à Linotte."
          #. where: Power sheets › The Thorn: character
          #. source: Gerda Strake, the ferrywoman, who rows by night and asks nothing.
          thorn: "Gerda Bordage, la passeuse, qui rame de nuit sans rien demander."
        #. where: Power sheets › The Thorn: character
        #. source: Nobody sings in his house now, and his infant son has never made a sound.
        bane: "Nul ne chante plus chez lui, et son nourrisson n’a jamais émis un son."
        #. where: Power sheets › The Thorn: character
        #. source: Linnet's cousin. Rents his inn from the Abbess.
        relationships: "Cousin de Linotte. Loue son auberge à l’Abbesse."
      elements:
        shadowPlace:
          #. where: Cards › Element cards
          #. source: Abbey of the Still Water
          name: "Abbaye de l’Eau Dormante"
          #. where: Cards › Element cards
          #. source: The Abbey
          where: "L’abbaye"
        shadowDoor:
          #. where: Cards › Element cards
          #. source: The Cracked Bell
          name: "La Cloche fêlée"
          #. where: Cards › Element cards
          #. source: Where it fell
          where: "Là où elle tomba"
        rosePlace:
          #. where: Cards › Element cards
          #. source: The High Fold
          name: "Le Haut Parc"
          #. where: Cards › Element cards
          #. source: The summer pasture
          where: "L’estive"
        roseDoor:
          #. where: Cards › Element cards
          #. source: The Echo
          name: "L’Écho"
          #. where: Cards › Element cards
          #. source: Gannet Rock
          where: "Le Roc aux Fous"
        thornPlace:
          #. where: Cards › Element cards
          #. source: The Fiddle's cellar
          name: "La cave du Violon"
          #. where: Cards › Element cards
          #. source: Tarry Fair
          where: "Musefoire"
        thornOwnAlly:
          #. where: Cards › Element cards
          #. source: Gerda Strake
          name: "Gerda Bordage"
          #. where: Cards › Element cards
          #. source: The ferry
          where: "au bac"
        shadowsAlly:
          #. where: Cards › Element cards
          #. source: Brother Ambry
          name: "Frère Ambroise"
          #. where: Cards › Element cards
          #. source: The abbey
          where: "à l’abbaye"
        rosesAlly:
          #. where: Cards › Element cards
          #. source: Old Tib
          name: "Le vieux Tib"
          #. where: Cards › Element cards
          #. source: The High Fold
          where: "au Haut Parc"
        thornResource:
          #. where: Cards › Element cards
          #. source: The Drowned Fiddle
          name: "Le Violon noyé"
          #. where: Cards › Element cards
          #. source: Place
          type: "Lieu"
          #. where: Cards › Element cards
          #. source: Tarry Fair
          where: "à Musefoire"
      map:
        #. where: Cover; Map
        #. source: The Quiet Valley
        title: "La Vallée muette"
        #. where: Map
        #. source: The Hush
        mirror: "La Sourdine"
        features:
          #. where: Map
          #. source: The Gannets
          "1": "Les Fous"
          #. where: Map
          #. source: Still Water
          "2": "L’Eau Dormante"
          #. where: Map
          #. source: The Tarry
          "3": "La Musarde"
          #. where: Map
          #. source: Mere Marsh
          "4": "Les Palus"
          #. where: Map
          #. source: Whisper Wood
          "5": "Bois des Murmures"
        places:
          "1":
            #. where: Map
            #. source: The Abbey
            name: "L’abbaye"
          #. where: Map
          #. source: High Fold
          "2": "Haut Parc"
          #. where: Map
          #. source: Tarry Fair
          "3": "Musefoire"
          "4":
            #. where: Map
            #. source: The Cracked Bell
            name: "La Cloche fêlée"
          "5":
            #. where: Map
            #. source: The Echo
            name: "L’Écho"
      "when (not shorn)":
        elements:
          shornAlly:
            #. where: Cards › Element cards
            #. source: Maud Ferrant
            name: "Maud Ferrant"
            #. where: Cards › Element cards
            #. source: Her cold foundry
            where: "à sa fonderie éteinte"
      "when (shorn)":
        readAloud:
          #. where: Set-up › Read aloud
          #. source: You are Maud Ferrant, who once rang a winter to its end. Your last bell took half your hearing, and your foundry has been cold ever since.
          shorn: "Vous êtes Maud Ferrant, qui sonna jadis la fin d’un hiver. Votre dernière cloche vous a pris la moitié de l’ouïe, et votre fonderie est froide depuis."
        shadow:
          #. where: Power sheets › The Shadow: character
          #. source: Hob's landlady. An old friend of Maud's, whose last bells she bought.
          relationships: "Logeuse de Colas. Vieille amie de Maud, dont elle acheta les dernières cloches."
        rose:
          manifestations:
            #. where: Power sheets › The Rose: character
            #. source: She mended a cracked cup by finding its note.
            shorn: "Elle a réparé une tasse fêlée en trouvant sa note."
          #. where: Power sheets › The Rose: character
          #. source: Hob's younger cousin, and Maud's pupil.
          relationships: "Jeune cousine de Colas, et élève de Maud."
        thorn:
          allies:
            #. where: Power sheets › The Thorn: character
            #. source: Widow Ansa, the midwife, who keeps a list of the silent children.
            shorn: "La veuve Ansa, sage-femme, qui tient la liste des enfants muets."
        shorn:
          #. where: Power sheets › The Shorn: character; Cards › Name Cards
          #. source: Maud Ferrant
          name: "Maud Ferrant"
          #. where: Power sheets › The Shorn: character
          #. source: The founding of bells
          art: "La fonte des cloches"
          #. where: Power sheets › The Shorn: character
          #. source: Her last bell left her half deaf
          wound: "Sa dernière cloche l’a rendue dure d’oreille"
          #. where: Power sheets › The Shorn: character
          #. source: The cold foundry
          place: "La fonderie éteinte"
          #. where: Power sheets › The Shorn: character
          #. source: The First Tuning Fork
          object: "Le Premier Diapason"
          #. where: Power sheets › The Shorn: character
          #. source: In the Hush, under the bell
          objectLies: "Dans la Sourdine, sous la cloche"
          achievements:
            #. where: Power sheets › The Shorn: character
            #. source: Cast the feast bells that could be heard across three valleys.
            shadow: "A fondu les cloches de fête qu’on entendait dans trois vallées."
            #. where: Power sheets › The Shorn: character
            #. source: Rang a winter to its end, six weeks early.
            rose: "A sonné la fin d’un hiver avec six semaines d’avance."
            #. where: Power sheets › The Shorn: character
            #. source: Cracked a tyrant's walls with a hand bell.
            thorn: "A fendu les murs d’un tyran avec une clochette."
            #. where: Power sheets › The Shorn: character
            #. source: Can tell a lie by its pitch, if the liar stands on her left.
            today: "Reconnaît un mensonge à son timbre, si le menteur est à sa gauche."
          #. where: Power sheets › The Shorn: character
          #. source: It began the year after the feast bells were hung.
          banePast: "Il a commencé un an après la pose des cloches de fête."
          #. where: Power sheets › The Shorn: character
          #. source: When speech goes, names will follow.
          baneFuture: "Quand la parole s’en ira, les noms suivront."
          #. where: Power sheets › The Shorn: character
          #. source: She alone cannot tell what is missing.
          bane: "Elle seule ne peut entendre ce qui manque."
          #. where: Power sheets › The Shorn: character
          #. source: An old friend of the Abbess. Taught Linnet to hear a true note.
          relationships: "Vieille amie de l’Abbesse. A appris à Linotte la note juste."
        elements:
          shornPlace:
            #. where: Cards › Element cards
            #. source: The cold foundry
            name: "La fonderie éteinte"
            #. where: Cards › Element cards
            #. source: Off the old road
            where: "Près de la vieille route"
          shornObject:
            #. where: Cards › Element cards
            #. source: The First Tuning Fork
            name: "Le Premier Diapason"
            #. where: Cards › Element cards
            #. source: Nobody, in the Hush
            where: "personne (la Sourdine)"
          shornsAlly:
            #. where: Cards › Element cards
            #. source: Widow Ansa
            name: "La veuve Ansa"
            #. where: Cards › Element cards
            #. source: Tarry Fair
            where: "à Musefoire"
        map:
          places:
            "1":
              #. where: Map
              #. source: Cold foundry
              name: "Fonderie éteinte"
      "when (hidden)":
        readAloud:
          #. where: Set-up › Read aloud
          #. source: You are Sedge, who cuts reeds and says the words at burials. You were found on the shore as a child, and you have never been quite dry.
          hidden: "Vous êtes Laîche, qui coupe les roseaux et dit les paroles aux enterrements. On vous a trouvée enfant sur la rive, et vous n’avez jamais tout à fait séché."
        shadow:
          #. where: Power sheets › The Shadow: character
          #. source: An old friend of Maud's. She bought the last bells that Maud ever cast.
          relationships: "Vieille amie de Maud. Elle a acheté les dernières cloches que Maud ait fondues."
        rose:
          manifestations:
            #. where: Power sheets › The Rose: character
            #. source: Her tune made the reeds lean toward me and say a name.
            hidden: "À son air, les roseaux se sont penchés vers moi et ont dit un nom."
          #. where: Power sheets › The Rose: character
          #. source: Hob's younger cousin. She sleeps in his loft on market days.
          relationships: "Jeune cousine de Colas. Dort dans son grenier les jours de marché."
        thorn:
          allies:
            #. where: Power sheets › The Thorn: character
            #. source: Pell, a reed-cutter's boy, who talks with his hands.
            hidden: "Pell, fils d’un coupeur de roseaux, qui parle avec les mains."
          #. where: Power sheets › The Thorn: character
          #. source: Linnet's cousin. In love with Sedge, and too busy to say so.
          relationships: "Cousin de Linotte. Aime Laîche, sans trouver le temps de le dire."
        hidden:
          #. where: Power sheets › The Hidden: character; Cards › Name Cards
          #. source: Sedge
          name: "Laîche"
          #. where: Power sheets › The Hidden: character
          #. source: Deep water
          affinity: "L’eau profonde"
          #. where: Power sheets › The Hidden: character
          #. source: The reed-cutters
          group: "Les coupeurs de roseaux"
          #. where: Power sheets › The Hidden: character
          #. source: The reed-cutters' stilt huts
          place: "Leurs huttes sur pilotis"
          #. where: Power sheets › The Hidden: character
          #. source: The marsh rites
          resource: "Les rites du marais"
          #. where: Power sheets › The Hidden: character
          #. source: Says the words at burials.
          archetypeShows: "Dit les paroles aux enterrements."
          #. where: Power sheets › The Hidden: character
          #. source: Never seems quite dry.
          affinityShows: "Ne semble jamais bien sèche."
          #. where: Power sheets › The Hidden: character
          #. source: The bitterns have stopped booming, and the cutters lose their way in the fog.
          bane: "Les butors ne mugissent plus, et les coupeurs se perdent dans la brume."
          #. where: Power sheets › The Hidden: character
          #. source: Found as a child by Maud, on the shore. Sells thatch to Hob.
          relationships: "Trouvée enfant par Maud, sur la rive. Vend du chaume à Colas."
        shorn:
          achievements:
            #. where: Power sheets › The Shorn: character
            #. source: Called the drowned up from the mere to say goodbye.
            hidden: "A rappelé les noyés de l’étang pour qu’ils fassent leurs adieux."
          #. where: Power sheets › The Shorn: character
          #. source: Sedge's guardian. An old friend of the Abbess.
          relationships: "Tutrice de Laîche. Vieille amie de l’Abbesse."
        tradition:
          #. where: Power sheets › Tradition
          #. source: Sedge
          owner: "Laîche"
          ritual:
            #. where: Power sheets › Tradition
            #. source: The Asking of the Mere
            name: "La Question à l’étang"
            #. where: Power sheets › Tradition
            #. source: Stand in water to the waist and give it something you love.
            detail: "Entrer dans l’eau jusqu’à la taille et lui donner une chose aimée."
          lore:
            #. where: Power sheets › Tradition
            #. source: What the cutters know
            name: "Ce que savent les coupeurs"
            #. where: Power sheets › Tradition
            #. source: The drowned, and what they want.
            detail: "Les noyés, et ce qu’ils veulent."
          boon:
            #. where: Power sheets › Tradition
            #. source: A breath that lasts
            name: "Un souffle qui dure"
            #. where: Power sheets › Tradition
            #. source: The Grandmother of Eels.
            detail: "La Grand-Mère des anguilles."
        elements:
          hiddenPlace:
            #. where: Cards › Element cards
            #. source: The stilt huts
            name: "Les huttes sur pilotis"
            #. where: Cards › Element cards
            #. source: Among the reeds
            where: "Parmi les roseaux"
          hiddensAlly:
            #. where: Cards › Element cards
            #. source: Pell
            name: "Pell"
            #. where: Cards › Element cards
            #. source: The stilt huts
            where: "aux huttes sur pilotis"
          hiddenResource:
            #. where: Cards › Element cards
            #. source: The marsh rites
            name: "Les rites du marais"
            #. where: Cards › Element cards
            #. source: Tradition
            type: "Tradition"
            #. where: Cards › Element cards
            #. source: With Sedge
            where: "chez Laîche"
        map:
          places:
            #. where: Map
            #. source: Stilt huts
            "1": "Huttes sur pilotis"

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
