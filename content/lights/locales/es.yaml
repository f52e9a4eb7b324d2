# Model-translated and unreviewed.
#. Lights: a translation for kitpress.
#. Type each translation between its quotes. Write a quote inside one as \" or use your language's own.
#. Keep each {placeholder}, :icon:, **bold** and *italic* mark, wherever your sentence needs it.
#. Any {number} can become {number, plural, one {# …} other {# …}}.
#. A name can list its forms, as in "Name {gen: …, gender: f}". A sentence asks for one as {name.gen}.
#. Lines that start with "#." are rewritten by "kitpress translate". Your own "#" comments are kept.
es:

  translation:
    #. Optional, for the kit's credits: who translated it, in your language.
    credit: "Traducción hecha por un modelo de lenguaje, sin revisar."

  game:
    #. where: Title page; Rulings; Sheets › Persona 1; and more
    #. source: Lights
    title: "Luces"
    #. where: Title page
    #. source: An almanac of Personas, Moves and Challenges
    subtitle: "Almanaque de Personajes, Jugadas y Desafíos"
    parts:
      cover:
        #. where: Title page
        #. source: Title page
        title: "Portada"
      rulings:
        #. where: Title page; Rulings
        #. source: Rulings
        title: "Criterios"
        #. where: Title page
        #. source: how we read the notes
        about: "cómo leemos las notas"
      sheets:
        #. where: Title page; Sheets › Persona 1; Sheets › Persona 2; and more
        #. source: Sheets
        title: "Hojas"
        #. where: Title page
        #. source: a Persona each, and the Director’s tracker
        about: "una por Personaje, y el registro del Director"
      reference:
        #. where: Title page; Reference › The Move; Reference › The Challenge
        #. source: Reference
        title: "Referencia"
        #. where: Title page
        #. source: the Move, the results, the Challenge
        about: "la Jugada, los resultados, el Desafío"
      cards:
        #. where: Title page
        #. source: Trait cards
        title: "Cartas de Rasgo"
        #. where: Title page
        #. source: to fill in with pencil and use again
        about: "para rellenar a lápiz y volver a usar"
      tokens:
        #. where: Title page
        #. source: Counters
        title: "Fichas"
        #. where: Title page
        #. source: Fortune, Opportunity and Danger
        about: "Fortuna, Oportunidad y Peligro"

  cards:
    #. where: Trait cards
    #. source: Trait
    title: "Rasgo"
    #. where: Trait cards
    #. source: Name
    name: "Nombre"
    #. where: Trait cards
    #. source: Target
    target: "Objetivo"
    #. where: Trait cards
    #. source: Strength
    strength: "Fuerza"
    signs:
      positive:
        #. where: Trait cards
        #. source: Positive
        name: "Positivo"
      negative:
        #. where: Trait cards
        #. source: Negative
        name: "Negativo"
    #. where: Trait cards
    #. source: Affecting
    affecting: "Vigente"
    #. where: Trait cards
    #. for example: {affectingCost} = 1
    #. source: Affecting: made in this Challenge, or brought in for {affectingCost} Fortune.
    note: "Vigente: creado en este Desafío, o traído a él por {affectingCost} de Fortuna."

  challenge:
    #. where: Reference › The Challenge
    #. source: The Challenge
    title: "El Desafío"
    #. where: Reference › The Challenge
    #. source: How it opens, turns and ends
    tagline: "Cómo empieza, se tuerce y termina"
    course:
      opening:
        #. where: Reference › The Challenge
        #. source: Opening
        title: "Comienzo"
        points:
          light:
            #. where: Reference › The Challenge
            #. source: One Light **leads**. Your rating in it is your starting Fortune, and your cap from the end of one turn to the start of the next.
            text: "Una Luz **guía**. Tu valor en ella es tu Fortuna inicial, y tu tope desde que acaba un turno hasta que empieza el siguiente."
          threshold:
            #. where: Reference › The Challenge
            #. source: The **Victory Threshold** is the Stance of every Persona, added together.
            text: "El **Umbral de Victoria** es la suma de las Posturas de todos los Personajes."
      ending:
        #. where: Reference › The Challenge
        #. source: Winning and surrender
        title: "Victoria y rendición"
        points:
          win:
            #. where: Reference › The Challenge
            #. source: **Win** by inflicting as many Traits as the Threshold on the Elements that oppose you. One that lands counts, even if it later stops mattering.
            text: "**Vences** al infligir a los Elementos rivales tantos Rasgos como marque el Umbral. Cada uno cuenta, aunque luego deje de importar."
          surrender:
            #. where: Reference › The Challenge
            #. source: **Surrender** when your affecting negative Traits reach your Surrender Threshold. Drop that strategy: the Challenge dissolves.
            text: "**Te rindes** cuando tus Rasgos negativos vigentes llegan a tu Umbral de Rendición. Abandona esa estrategia: el Desafío se disuelve."
          affecting:
            #. where: Reference › The Challenge
            #. for example: {affectingCost} = 1
            #. source: A Trait is **affecting** if this Challenge made it, or if you paid {affectingCost} Fortune to bring it in.
            text: "Un Rasgo está **vigente** si nació en este Desafío o si pagaste {affectingCost} de Fortuna por traerlo."
    threats:
      #. where: Reference › The Challenge
      #. source: The Director’s threats
      title: "Amenazas del Director"
      #. where: Reference › The Challenge
      #. source: As soon as the Director’s Opportunity is above your Guard, a threat must follow:
      text: "En cuanto la Oportunidad del Director supera tu Guardia, debe amenazarte:"
      steps:
        pay:
          #. where: Reference › The Challenge
          #. source: The Director pays your Guard in Opportunity.
          text: "El Director paga tu Guardia en Oportunidad."
        face:
          #. where: Reference › The Challenge
          #. for example: {strongestThreat} = 6
          #. source: You face a Trait as strong as the sum below. A sum above {strongestThreat} is split among several Traits, none above {strongestThreat}.
          text: "Afrontas un Rasgo con la Fuerza de esta suma. Si pasa de {strongestThreat}, se reparte en varios de {strongestThreat} o menos."
        reset:
          #. where: Reference › The Challenge
          #. for example: {dangerAfterThreat} = 0
          #. source: With the threat resolved, Danger returns to {dangerAfterThreat}.
          text: "Resuelta la amenaza, el Peligro vuelve a {dangerAfterThreat}."
      sum:
        edge:
          #. where: Reference › The Challenge
          #. source: Edge
          name: "Ventaja"
        danger:
          #. where: Reference › The Challenge
          #. source: Danger
          name: "Peligro"
        strength:
          #. where: Reference › The Challenge
          #. source: Strength
          name: "Fuerza"
    burns:
      #. where: Reference › The Challenge
      #. source: Optional burns
      title: "Quemas opcionales"
      #. where: Reference › The Challenge
      #. source: The Director may burn the threatened Trait instead:
      text: "El Director puede quemar el Rasgo con que amenaza:"
      points:
        activate:
          #. where: Reference › The Challenge
          #. for example: {burnStrength} = 1
          #. source: **To activate a Trait** in play, no stronger than the burnt one. It gains {burnStrength} Strength.
          text: "**Para activar un Rasgo** en juego, no más fuerte que el quemado. El activado gana {burnStrength} de Fuerza."
        edge:
          #. where: Reference › The Challenge
          #. for example: {burnEdge} = 1
          #. source: **To gain {burnEdge} Edge,** if the burnt Trait’s Strength is above the present Edge.
          text: "**Para ganar {burnEdge} de Ventaja,** si la Fuerza del Rasgo quemado supera la Ventaja actual."
    stance:
      #. where: Reference › The Challenge
      #. source: Stance
      title: "Postura"
      #. where: Reference › The Challenge
      #. source: How the world treats a Persona.
      text: "Cómo trata el mundo a un Personaje."
      rows:
        rewarding:
          #. where: Reference › The Challenge
          #. source: Rewarding
          name: "Generosa"
          #. where: Reference › The Challenge
          #. source: The world provides. Even blunders turn out well.
          text: "El mundo provee. Hasta las torpezas salen bien."
        gentle:
          #. where: Reference › The Challenge
          #. source: Gentle
          name: "Amable"
          #. where: Reference › The Challenge
          #. source: Gains take a little work, and little stands in the way.
          text: "Ganar pide algo de esfuerzo, y hay pocos estorbos."
        forgiving:
          #. where: Reference › The Challenge
          #. source: Forgiving
          name: "Indulgente"
          #. where: Reference › The Challenge
          #. source: Success is as hard as in life, but failure seldom hurts for long.
          text: "El éxito cuesta como en la vida, pero el fracaso rara vez duele mucho."
        realistic:
          #. where: Reference › The Challenge
          #. source: Realistic
          name: "Realista"
          #. where: Reference › The Challenge
          #. source: Common sense rules, and acts have their usual price.
          text: "Manda el sentido común, y cada acto tiene su precio habitual."
        unforgiving:
          #. where: Reference › The Challenge
          #. source: Unforgiving
          name: "Implacable"
          #. where: Reference › The Challenge
          #. source: Realistic, but success needs groundwork and failure costs all it can.
          text: "Realista, pero el éxito exige preparación y el fracaso sale muy caro."
        harsh:
          #. where: Reference › The Challenge
          #. source: Harsh
          name: "Dura"
          #. where: Reference › The Challenge
          #. source: Trouble comes unasked: breakages, foes, foul weather.
          text: "Los males llegan solos: averías, enemigos, mal tiempo."
        punishing:
          #. where: Reference › The Challenge
          #. source: Punishing
          name: "Cruel"
          #. where: Reference › The Challenge
          #. source: Every chance goes badly, and anyone might be a foe.
          text: "Todo azar sale mal, y cualquiera puede ser un enemigo."
        torturous:
          #. where: Reference › The Challenge
          #. source: Torturous
          name: "Atroz"
          #. where: Reference › The Challenge
          #. source: Absurdly hostile. Friends betray, and no errand is safe.
          text: "Hostil hasta el absurdo. Los amigos traicionan y ningún recado es seguro."
    returns:
      #. where: Reference › The Challenge
      #. source: Investment Returns
      title: "Frutos de la Inversión"
      #. where: Reference › The Challenge
      #. source: In pursuit of your Desire, did you…
      text: "Al perseguir tu Deseo…"
      rows:
        compassion:
          #. where: Reference › The Challenge
          #. source: Compassion
          name: "Compasión"
          #. where: Reference › The Challenge
          #. source: slow down to care for what someone else felt or needed?
          text: "¿te demoraste por lo que otro sentía o necesitaba?"
        equality:
          #. where: Reference › The Challenge
          #. source: Equality
          name: "Igualdad"
          #. where: Reference › The Challenge
          #. source: have to deal across lines of class, party or creed?
          text: "¿tuviste que tratar con gente de otra clase, bando o credo?"
        faith:
          #. where: Reference › The Challenge
          #. source: Faith
          name: "Fe"
          #. where: Reference › The Challenge
          #. source: pause for worship, or get a rare stroke of luck?
          text: "¿te detuviste por el culto, o tuviste un raro golpe de suerte?"
        honor:
          #. where: Reference › The Challenge
          #. source: Honor
          name: "Honor"
          #. where: Reference › The Challenge
          #. source: pause for a duty, or keep to your group’s ways at a cost?
          text: "¿te detuvo un deber, o te costó seguir las normas de los tuyos?"
        hope:
          #. where: Reference › The Challenge
          #. source: Hope
          name: "Esperanza"
          #. where: Reference › The Challenge
          #. source: press on when it looked like folly and quitting was easier?
          text: "¿seguiste cuando parecía locura y era más fácil dejarlo?"
        insight:
          #. where: Reference › The Challenge
          #. source: Insight
          name: "Lucidez"
          #. where: Reference › The Challenge
          #. source: have to search your own heart, or pierce a lie or illusion?
          text: "¿tuviste que mirarte dentro, o desvelar un engaño o ilusión?"
        liberty:
          #. where: Reference › The Challenge
          #. source: Liberty
          name: "Libertad"
          #. where: Reference › The Challenge
          #. source: lose standing by parting ways with your own kind?
          text: "¿perdiste prestigio por apartarte de los tuyos?"
        passion:
          #. where: Reference › The Challenge
          #. source: Passion
          name: "Pasión"
          #. where: Reference › The Challenge
          #. source: find the way made harder by a storm of feeling?
          text: "¿te complicó el camino un arrebato de emoción?"
        purity:
          #. where: Reference › The Challenge
          #. source: Purity
          name: "Pureza"
          #. where: Reference › The Challenge
          #. source: pass up an immoral or adult shortcut?
          text: "¿dejaste pasar un atajo inmoral o solo para adultos?"
        will:
          #. where: Reference › The Challenge
          #. source: Will
          name: "Voluntad"
          #. where: Reference › The Challenge
          #. source: have to hurt someone in body, heart or name, or match skills with a rival?
          text: "¿tuviste que herir cuerpo, alma o fama, o medirte con un rival?"

  counters:
    #. where: Counters
    #. source: Fortune
    fortune: "Fortuna"
    #. where: Counters
    #. source: Opportunity
    opportunity: "Oportunidad"
    #. where: Counters
    #. source: Danger
    danger: "Peligro"

  cover:
    #. where: Title page
    #. source: A supplement for the table
    kind: "Un suplemento para la mesa"
    #. where: Title page
    #. for example: {players} = 6
    #. source: For {players, plural, one {# player} other {# players}} and a Director
    edition: "Para {players, plural, one {# jugador} other {# jugadores}} y un Director"
    #. where: Title page
    #. source: A dial with the sun at its centre and the four Lights around it
    dial: "Una esfera con el sol en el centro y las cuatro Luces alrededor"
    #. where: Title page
    #. source: Contents
    contents: "Índice"
    printing:
      #. where: Title page
      #. source: To the printer
      title: "Para imprimir"
      #. where: Title page
      #. for example: {paper} = A4
      #. source: Use {paper} at **actual size** (100%).
      size: "Usa papel {paper} a **tamaño real** (100 %)."
      sides:
        #. where: Title page
        #. source: Print two-sided, flipped on the **long edge**. Some backs stay blank.
        long-edge: "Imprime a doble cara, girando por el **borde largo**. Algunos dorsos quedan en blanco."
        #. where: Title page, in some kits
        #. source: Print two-sided, flipped on the **short edge**. Some backs stay blank.
        short-edge: "Imprime a doble cara, girando por el **borde corto**. Algunos dorsos quedan en blanco."
        #. where: Title page, in some kits
        #. source: Print on **one side**.
        single: "Imprime a **una cara**."
        #. where: Title page, in some kits
        #. source: Print on **one side**.
        fold: "Imprime a **una cara**."
      #. where: Title page
      #. for example: {first} = 19, {last} = 23
      #. source: Put pages **{first}–{last}** on card. Cut at the crosses.
      cardStock: "Las páginas **{first}–{last}** van en cartulina; córtalas siguiendo las cruces."
      #. where: Title page
      #. source: Bring the game’s own rules, pencils, an eraser and plenty of six-sided dice.
      bring: "Trae las reglas del juego, lápices, goma y bastantes dados de seis caras."
    #. where: Title page
    #. for example: {leastRisk} = 0
    #. source: This unofficial supplement cannot run a game alone. It retells, in our own words, revision notes of 29 January 2011 that name neither their game nor its author; *Lights* is our name for it. The player counts, the amounts of cards and counters, and the floor of {leastRisk} on Risk are ours.
    credits: "Este suplemento no oficial no basta para jugar. Resume, con nuestras palabras, unas notas de revisión del 29 de enero de 2011 que no nombran juego ni autor; *Luces* es el nombre que le damos. Son nuestros el número de jugadores, las cantidades de cartas y fichas y el mínimo de {leastRisk} para el Riesgo."
    #. where: Title page
    #. source: Set in Playfair Display and STIX Two Text (SIL Open Font License) by kitpress.
    type: "Compuesto con kitpress en Playfair Display y STIX Two Text (SIL Open Font License)."

  move:
    #. where: Reference › The Move
    #. source: The Move
    title: "La Jugada"
    #. where: Reference › The Move
    #. source: From the first word to the last die
    tagline: "De la primera palabra al último dado"
    steps:
      #. where: Reference › The Move
      #. source: Step by step
      title: "Paso a paso"
      each:
        declare:
          #. where: Reference › The Move
          #. source: **Declare.** Say what your Persona does.
          text: "**Declara.** Di qué hace tu Personaje."
        scope:
          #. where: Reference › The Move
          #. source: **Hear the Scope.** The Director sets it. To bring it down, offer a different action.
          text: "**Escucha la Magnitud.** La fija el Director. Para bajarla, propón otra acción."
        colour:
          #. where: Reference › The Move
          #. source: **Find the colour.** Count the Qualities that apply. Knacks and positive Traits are positive; negative Traits are negative. The balance picks your table.
          text: "**Halla el color.** Cuenta las Cualidades que influyan: a favor, Dones y Rasgos positivos; en contra, Rasgos negativos. El saldo decide la tabla."
        dice:
          #. where: Reference › The Move
          #. for example: {knackDice} = 1
          #. source: **Gather dice.** Take your Lead for a Leading Move (you began it), or your Defense for a Defensive one (the Director did). Each Knack or Philosophy that applies adds {knackDice, plural, one {# die} other {# dice}}.
          text: "**Reúne dados.** Toma tu Iniciativa si la Jugada es de Iniciativa (la empiezas tú) o tu Defensa si es Defensiva (la empieza el Director). Cada Don o Filosofía que influya añade {knackDice, plural, one {# dado} other {# dados}}."
        pay:
          #. where: Reference › The Move
          #. source: **Pay the Scope** in dice. Too few means a Miss.
          text: "**Paga la Magnitud** en dados. Si faltan, es un Fallo."
        aid:
          #. where: Reference › The Move
          #. source: **Take Aid,** if anyone offers it.
          text: "**Recibe Ayuda,** si alguien la ofrece."
        stunt:
          #. where: Reference › The Move
          #. source: **Stunt,** if you wish, for your Stunt Cost in dice. A Stunt that succeeds reads the Achieve row.
          text: "**Intenta una Proeza,** si quieres, pagando su Coste en dados. Si sale bien, lee la fila Logro."
        roll:
          #. where: Reference › The Move
          #. source: **Roll** what is left. Pick one die and read its row.
          text: "**Tira** el resto. Elige un dado y lee su fila."
        fortune:
          #. where: Reference › The Move
          #. source: **Spend Fortune,** if you wish, to raise your Power or to lower your Risk.
          text: "**Gasta Fortuna,** si quieres, para subir tu Poder o bajar tu Riesgo."
        settle:
          #. where: Reference › The Move
          #. source: **Settle up.** Power less Edge makes or alters Traits. Risk goes to the Director as Opportunity, or as Danger if the Move was Defensive. The row’s Fortune is yours.
          text: "**Resuelve.** Poder menos Ventaja crea o altera Rasgos. El Riesgo pasa al Director como Oportunidad, o como Peligro si la Jugada fue Defensiva. Ganas la Fortuna de la fila."
    scope:
      #. where: Reference › The Move
      #. source: Scope
      title: "Magnitud"
      #. where: Reference › The Move
      #. source: Add the **time** that the Move takes to its **reach** among the Elements.
      text: "Suma el **tiempo** que lleva la Jugada y su **alcance** entre los Elementos."
      #. where: Reference › The Move
      #. source: Time
      time: "Tiempo"
      #. where: Reference › The Move
      #. source: Reach
      reach: "Alcance"
      rows:
        instant:
          #. where: Reference › The Move
          #. source: Instant
          time: "Instante"
          #. where: Reference › The Move
          #. source: The Persona alone
          reach: "Solo el Personaje"
        short:
          #. where: Reference › The Move
          #. source: Short
          time: "Breve"
          #. where: Reference › The Move
          #. source: Small, or minor in the Challenge
          reach: "Pequeño, o menor en el Desafío"
        medium:
          #. where: Reference › The Move
          #. source: Medium
          time: "Medio"
          #. where: Reference › The Move
          #. source: Medium, or important in the Challenge
          reach: "Mediano, o importante en el Desafío"
        long:
          #. where: Reference › The Move
          #. source: Long
          time: "Largo"
          #. where: Reference › The Move
          #. source: Large, or decisive in the Challenge
          reach: "Grande, o decisivo en el Desafío"
    aid:
      #. where: Reference › The Move
      #. source: Aid
      title: "Ayuda"
      #. where: Reference › The Move
      #. source: Helper’s Aid
      helper: "Si su Ayuda"
      #. where: Reference › The Move
      #. source: Gives
      gives: "Aporta"
      rows:
        small:
          #. where: Reference › The Move
          #. source: Up to the Scope
          case: "No supera la Magnitud"
          #. where: Reference › The Move
          #. for example: {smallAid} = 1
          #. source: {smallAid, plural, one {# die} other {# dice}}
          dice: "{smallAid, plural, one {# dado} other {# dados}}"
        large:
          #. where: Reference › The Move
          #. source: Above the Scope
          case: "La supera"
          #. where: Reference › The Move
          #. source: Their Aid in dice
          dice: "Su Ayuda en dados"
      #. where: Reference › The Move
      #. for example: {aidOpportunity} = 2, {idleOpportunity} = 1
      #. source: After a Move, each Persona who did not act gains Opportunity: **{aidOpportunity}** for giving Aid, otherwise **{idleOpportunity}**.
      text: "Tras la Jugada, cada Personaje que no actuó gana Oportunidad: **{aidOpportunity}** si dio Ayuda; si no, **{idleOpportunity}**."

  persona:
    #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
    #. source: Persona
    title: "Personaje"
    #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Challenge Tracker; and more
    #. for example: {number} = 6
    #. source: Persona {number}
    numbered: "Personaje {number}"
    #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
    #. source: Name
    name: "Nombre"
    #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
    #. source: Role
    role: "Oficio"
    #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
    #. source: Player
    player: "Jugador"
    lights:
      #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
      #. source: The Lights
      title: "Las Luces"
      each:
        deviation:
          #. where: Title page; Sheets › Persona 1; Sheets › Persona 2; and more
          #. source: Deviation
          name: "Desviación"
        faith:
          #. where: Title page; Sheets › Persona 1; Sheets › Persona 2; and more
          #. source: Faith
          name: "Fe"
        tradition:
          #. where: Title page; Sheets › Persona 1; Sheets › Persona 2; and more
          #. source: Tradition
          name: "Tradición"
        rebellion:
          #. where: Title page; Sheets › Persona 1; Sheets › Persona 2; and more
          #. source: Rebellion
          name: "Rebelión"
      brightness:
        #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
        #. source: Brightness
        name: "Brillo"
    characteristics:
      #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
      #. source: Characteristics
      title: "Características"
      each:
        compassion:
          #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
          #. source: Compassion
          name: "Compasión"
          gives:
            #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Challenge Tracker; and more
            #. source: Guard
            name: "Guardia"
        equality:
          #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
          #. source: Equality
          name: "Igualdad"
          gives:
            #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
            #. source: Aid
            name: "Ayuda"
        honor:
          #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
          #. source: Honor
          name: "Honor"
          gives:
            #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
            #. source: Defense
            name: "Defensa"
        hope:
          #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
          #. source: Hope
          name: "Esperanza"
          gives:
            #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
            #. source: Stunt Cost
            name: "Coste de Proeza"
        insight:
          #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
          #. source: Insight
          name: "Lucidez"
        liberty:
          #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
          #. source: Liberty
          name: "Libertad"
          gives:
            #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Challenge Tracker; and more
            #. source: Surrender Threshold
            name: "Umbral de Rendición"
        passion:
          #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
          #. source: Passion
          name: "Pasión"
          gives:
            #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
            #. source: Lead
            name: "Iniciativa"
        purity:
          #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
          #. source: Purity
          name: "Pureza"
          gives:
            #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
            #. source: Edge Modifier
            name: "Modificador de Ventaja"
        will:
          #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
          #. source: Will
          name: "Voluntad"
    results:
      #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
      #. source: Your results
      title: "Tus resultados"
      #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
      #. for example: {page_results} = 17
      #. source: Fill these in from page {page_results}.
      blank: "Calcúlalos con la página {page_results}."
      #. where: Sheets › Lazare; Sheets › Phillippe
      #. source: Passion, Insight and Hope are already counted in.
      filled: "Pasión, Lucidez y Esperanza ya están aplicadas."
    particulars:
      #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
      #. source: Particulars
      title: "Señas"
      each:
        knacks:
          #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
          #. source: Knacks
          name: "Dones"
        philosophies:
          #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
          #. source: Philosophies
          name: "Filosofías"
        signatureItems:
          #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
          #. source: Signature Items
          name: "Objetos Distintivos"
        animalSoul:
          #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
          #. source: Animal Soul
          name: "Alma Animal"
        flourish:
          #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
          #. source: Flourish
          name: "Floritura"
    complications:
      #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
      #. source: Complications
      title: "Complicaciones"
      #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
      #. for example: {number} = 4
      #. source: Complication {number}
      name: "Complicación {number}"
      #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
      #. for example: {number} = 4
      #. source: Rating of Complication {number}
      rating: "Valor de la Complicación {number}"
    aims:
      #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
      #. source: The pursuit
      title: "La búsqueda"
      each:
        desire:
          #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
          #. source: Desire
          name: "Deseo"
        investment:
          #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
          #. source: Investment
          name: "Inversión"
    standing:
      stance:
        #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
        #. source: Stance
        name: "Postura"
      legend:
        #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
        #. source: Legend
        name: "Leyenda"
      magicStrength:
        #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
        #. source: Magic Strength
        name: "Fuerza Mágica"
    pools:
      fortune:
        #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
        #. source: Fortune
        name: "Fortuna"
        #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
        #. source: Between turns, no more than your leading Light.
        note: "Entre turnos, no más que tu valor en la Luz guía."
      opportunity:
        #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
        #. source: Opportunity
        name: "Oportunidad"
        #. where: Sheets › Persona 1; Sheets › Persona 2; Sheets › Persona 3; and more
        #. for example: {idleOpportunity} = 1, {aidOpportunity} = 2
        #. source: Gain {idleOpportunity} on another Persona’s Move, or {aidOpportunity} if you gave Aid.
        note: "Gana {idleOpportunity} en la Jugada de otro Personaje, o {aidOpportunity} si diste Ayuda."

  results:
    #. where: Reference › The Move
    #. source: Results
    title: "Resultados"
    #. where: Reference › The Move
    #. source: Roll
    rollHead: "Dado"
    #. where: Sheets
    #. for example: {colour} = Black, {roll} = Achieve, {column} = Fortune
    #. source: {colour}, {roll}: {column}
    cell: "{colour}, {roll}: {column}"
    colours:
      white:
        #. where: Sheets › Persona 1; Sheets › Persona 2; Reference › The Move; and more
        #. source: White
        name: "Blanco"
        #. where: Reference › The Move
        #. source: More positive Qualities
        rule: "Más Cualidades positivas"
      grey:
        #. where: Sheets › Persona 1; Sheets › Persona 2; Reference › The Move; and more
        #. source: Grey
        name: "Gris"
        #. where: Reference › The Move
        #. source: As many of each
        rule: "Tantas de unas como de otras"
      black:
        #. where: Sheets › Persona 1; Sheets › Persona 2; Reference › The Move; and more
        #. source: Black
        name: "Negro"
        #. where: Reference › The Move
        #. source: More negative Qualities
        rule: "Más Cualidades negativas"
    rows:
      miss:
        #. where: Sheets › Persona 1; Sheets › Persona 2; Reference › The Move; and more
        #. source: Miss
        name: "Fallo"
      achieve:
        #. where: Sheets › Persona 1; Sheets › Persona 2; Reference › The Move; and more
        #. source: Achieve
        name: "Logro"
    columns:
      power:
        #. where: Reference › The Move
        #. source: Power
        name: "Poder"
        #. where: Sheets › Persona 1; Sheets › Persona 2; Reference › The Move; and more
        #. source: **Power:** add Passion.
        rule: "**Poder:** suma Pasión."
      risk:
        #. where: Reference › The Move
        #. source: Risk
        name: "Riesgo"
        #. where: Sheets › Persona 1; Sheets › Persona 2; Reference › The Move; and more
        #. for example: {leastRisk} = 0
        #. source: **Risk:** take off Insight, down to {leastRisk}.
        rule: "**Riesgo:** resta Lucidez, mínimo {leastRisk}."
      fortune:
        #. where: Reference › The Move
        #. source: Fortune
        name: "Fortuna"
        #. where: Sheets › Persona 1; Sheets › Persona 2; Reference › The Move; and more
        #. source: **Fortune:** add Hope.
        rule: "**Fortuna:** suma Esperanza."
    example:
      #. where: Reference › The Move
      #. for example: {passion} = 3, {insight} = 6, {hope} = 6, {colour} = White, {roll} = 4, {power} = 13, {risk} = 0, {fortune} = 9
      #. source: With Passion {passion}, Insight {insight} and Hope {hope}, a {colour} {roll} gives Power {power}, Risk {risk} and Fortune {fortune}.
      text: "Con Pasión {passion}, Lucidez {insight} y Esperanza {hope}, un {roll} {colour} da Poder {power}, Riesgo {risk} y Fortuna {fortune}."

  rulings:
    #. where: Rulings
    #. source: Rulings
    title: "Criterios"
    #. where: Rulings
    #. source: How this supplement reads the notes
    tagline: "Cómo lee las notas este suplemento"
    revised:
      #. where: Rulings
      #. source: What the revision replaces
      title: "Lo que cambia la revisión"
      #. where: Rulings
      #. source: The notes open with a revision, and go on to an older procedure. Where the two differ, we print the revision.
      text: "Las notas empiezan con una revisión y siguen con un procedimiento anterior. Donde difieren, seguimos la revisión."
      #. where: Rulings
      #. source: Older
      before: "Antes"
      #. where: Rulings
      #. source: We print
      after: "Aquí"
      rows:
        light:
          #. where: Rulings
          #. source: A Light gives dice.
          before: "Una Luz da dados."
          #. where: Rulings
          #. source: The leading Light sets your starting Fortune, and caps it.
          after: "La Luz guía fija tu Fortuna inicial y su tope."
        traits:
          #. where: Rulings
          #. source: Affecting Traits give dice, and negative Traits cost dice.
          before: "Los Rasgos vigentes dan dados y los negativos los quitan."
          #. where: Rulings
          #. source: Traits neither give nor cost dice; they set the colour. Knacks and Philosophies still give dice.
          after: "Los Rasgos no dan ni quitan dados: deciden el color. Los Dones y las Filosofías siguen dando dados."
        speed:
          #. where: Rulings
          #. source: Speed makes Opportunity.
          before: "La Velocidad genera Oportunidad."
          #. where: Rulings
          #. source: It is called Risk, and on a Defensive Move it makes Danger.
          after: "Se llama Riesgo, y en una Jugada Defensiva genera Peligro."
        stunt:
          #. where: Rulings
          #. source: A Stunt earns Fortune.
          before: "Una Proeza da Fortuna."
          #. where: Rulings
          #. source: Every Move does. We leave out one sample’s “Max. Fortune Reward”.
          after: "Toda Jugada la da. Omitimos la «recompensa máxima de Fortuna» de un personaje de ejemplo."
        victory:
          #. where: Rulings
          #. source: You win when the story fulfils your Investment.
          before: "Vences cuando la historia cumple tu Inversión."
          #. where: Rulings
          #. source: You win by inflicting Traits up to the Victory Threshold.
          after: "Vences al infligir Rasgos hasta el Umbral de Victoria."
    chosen:
      #. where: Rulings
      #. source: Where the notes are unclear
      title: "Donde las notas no son claras"
      #. where: Rulings
      #. source: These choices are ours, and your table may make others.
      text: "Estas decisiones son nuestras; tu mesa puede tomar otras."
      #. where: Rulings
      #. source: The notes
      before: "Las notas"
      #. where: Rulings
      #. source: We print
      after: "Aquí"
      rows:
        raw:
          #. where: Rulings
          #. source: Risk and Fortune follow Insight and Hope, perhaps through derived values.
          before: "Riesgo y Fortuna dependen de Lucidez y Esperanza, quizá por valores derivados."
          #. where: Rulings
          #. source: The ratings themselves, as with Passion. A high Insight can then cancel all Risk.
          after: "Se usan tal cual, como la Pasión. Así, una Lucidez alta puede anular todo el Riesgo."
        floor:
          #. where: Rulings
          #. source: Risk has no lower limit.
          before: "El Riesgo no tiene mínimo."
          #. where: Rulings
          #. for example: {leastRisk} = 0
          #. source: It stops at {leastRisk}.
          after: "No baja de {leastRisk}."
        fortune:
          #. where: Rulings
          #. source: Starting Fortune has no formula.
          before: "La Fortuna inicial no tiene fórmula."
          #. where: Rulings
          #. source: It is your rating in the leading Light.
          after: "Es tu valor en la Luz guía."
        party:
          #. where: Rulings
          #. source: Only you are said to inflict Traits.
          before: "Solo se habla de los Rasgos que infliges."
          #. where: Rulings
          #. source: Those of every Persona count towards the one Threshold.
          after: "Los de todos los Personajes cuentan para el Umbral."
        aid:
          #. where: Rulings
          #. source: Aid is listed after the Scope.
          before: "La Ayuda figura tras la Magnitud."
          #. where: Rulings
          #. source: It comes too late to pay the Scope.
          after: "Llega tarde para pagar la Magnitud."
        derived:
          #. where: Rulings
          #. source: Only the samples show what a Characteristic gives.
          before: "Solo los ejemplos muestran qué da cada Característica."
          #. where: Rulings
          #. source: Guard, Aid, Defense, Lead and Surrender Threshold equal their ratings. Write in Stunt Cost and Edge Modifier.
          after: "Guardia, Ayuda, Defensa, Iniciativa y Umbral de Rendición valen lo que su Característica. Anota tú el Coste de Proeza y el Modificador de Ventaja."
        quality:
          #. where: Rulings
          #. source: A negative Quality is a “relative” Trait.
          before: "Una Cualidad negativa es un Rasgo «relativo»."
          #. where: Rulings
          #. source: It is a negative Trait that applies.
          after: "Es un Rasgo negativo que influye."
        purity:
          #. where: Rulings
          #. source: The Returns name Innocence, and Faith, which is a Light.
          before: "Los Frutos nombran la Inocencia y la Fe, que es una Luz."
          #. where: Rulings
          #. source: Innocence is the sheets’ Purity. Faith stays.
          after: "La Inocencia es la Pureza de las hojas. La Fe se mantiene."
        stance:
          #. where: Rulings
          #. source: Unforgiving is likened to Harsh.
          before: "Implacable se compara con Dura."
          #. where: Rulings
          #. source: It builds on Realistic, the Stance below it.
          after: "Parte de Realista, la Postura anterior."
        amounts:
          #. where: Rulings
          #. source: No player counts, kind of dice or amounts of pieces.
          before: "No dan número de jugadores, tipo de dados ni cantidad de piezas."
          #. where: Rulings
          #. source: All are ours. Counters are no limit, so write the number down if they run short.
          after: "Todo eso es nuestro. Las fichas no son un límite: si faltan, anota la cifra."

  tracker:
    #. where: Sheets › Challenge Tracker
    #. source: Challenge Tracker
    title: "Registro del Desafío"
    #. where: Sheets › Challenge Tracker
    #. source: Kept by the Director
    tagline: "A cargo del Director"
    #. where: Sheets › Challenge Tracker
    #. source: Challenge
    name: "Desafío"
    #. where: Sheets › Challenge Tracker
    #. source: The leading Light
    light: "La Luz guía"
    party:
      #. where: Sheets › Challenge Tracker
      #. source: The party
      title: "El grupo"
      #. where: Sheets › Challenge Tracker
      #. for example: {number} = 6, {column} = Stance
      #. source: Persona {number}: {column}
      cell: "Personaje {number}: {column}"
      #. where: Sheets › Challenge Tracker
      #. source: Persona
      name: "Personaje"
      #. where: Sheets › Challenge Tracker
      #. source: Fortune cap
      fortune: "Tope de Fortuna"
      #. where: Sheets › Challenge Tracker
      #. source: Stance
      stance: "Postura"
    victory:
      #. where: Sheets › Challenge Tracker
      #. source: Traits inflicted
      title: "Rasgos infligidos"
      #. where: Sheets › Challenge Tracker
      #. source: Victory Threshold
      threshold: "Umbral de Victoria"
      #. where: Sheets › Challenge Tracker
      #. source: The Threshold is the party’s total Stance. Tick a box for each Trait that lands on an opposing Element.
      note: "El Umbral es la Postura total del grupo. Marca una casilla por Rasgo infligido a un Elemento rival."
    threat:
      #. where: Sheets › Challenge Tracker
      #. source: Against the party
      title: "Contra el grupo"
      pools:
        edge:
          #. where: Sheets › Challenge Tracker
          #. source: Edge
          name: "Ventaja"
          #. where: Sheets › Challenge Tracker
          #. source: Comes off the Power of a Move.
          note: "Se resta del Poder de una Jugada."
        danger:
          #. where: Sheets › Challenge Tracker
          #. source: Danger
          name: "Peligro"
          #. where: Sheets › Challenge Tracker
          #. source: Grows by the Risk of Defensive Moves.
          note: "Crece con el Riesgo de las Jugadas Defensivas."
        opportunity:
          #. where: Sheets › Challenge Tracker
          #. source: Opportunity
          name: "Oportunidad"
          #. where: Sheets › Challenge Tracker
          #. source: Grows by the Risk of Leading Moves.
          note: "Crece con el Riesgo de las Jugadas de Iniciativa."
      #. where: Sheets › Challenge Tracker
      #. for example: {page_challenge} = 18
      #. source: **Opportunity above Guard?** Pay the Guard and threaten a Trait of Edge + Danger (page {page_challenge}).
      note: "**¿Más Oportunidad que Guardia?** Paga la Guardia y amenaza con un Rasgo de Ventaja + Peligro (página {page_challenge})."
    notes:
      elements:
        #. where: Sheets › Challenge Tracker
        #. source: Opposing Elements
        title: "Elementos rivales"
      traits:
        #. where: Sheets › Challenge Tracker
        #. source: Traits on them
        title: "Rasgos que sufren"

  examples:
    party:
      characters:
        "1":
          #. where: Sheets › Lazare; Sheets › Challenge Tracker
          #. source: Lazare
          name: "Lazare"
          #. where: Sheets › Lazare
          #. source: Philosopher
          role: "Filósofo"
          #. where: Sheets › Lazare
          #. source: Genius, Ruthless
          knacks: "Genio, Despiadado"
          #. where: Sheets › Lazare
          #. source: Grafts, Wands
          philosophies: "Injertos, Varas"
          #. where: Sheets › Lazare
          #. source: A laboratory, a wand for alchemy, a graft for a left hand
          signatureItems: "Un laboratorio, una vara de alquimia, un injerto por mano izquierda"
          #. where: Sheets › Lazare
          #. source: Rat
          animalSoul: "Rata"
          #. where: Sheets › Lazare
          #. source: Lecturing
          flourish: "Dar lecciones"
          complications:
            "1":
              #. where: Sheets › Lazare
              #. source: Weakness: makes skin crawl
              name: "Debilidad: pone la piel de gallina"
            "2":
              #. where: Sheets › Lazare
              #. source: Compulsion: one more graft
              name: "Compulsión: un injerto más"
            "3":
              #. where: Sheets › Lazare
              #. source: Superstition: trusts the stars
              name: "Superstición: se fía de los astros"
        "2":
          #. where: Sheets › Phillippe; Sheets › Challenge Tracker
          #. source: Phillippe
          name: "Phillippe"
          #. where: Sheets › Phillippe
          #. source: Knight
          role: "Caballero"
          #. where: Sheets › Phillippe
          #. source: Athletic, Cool, Daring, Disciplined, Eloquent, Famous
          knacks: "Atlético, Sereno, Audaz, Disciplinado, Elocuente, Famoso"
          #. where: Sheets › Phillippe
          #. source: Twin swords, a bow with its arrows, a hideout
          signatureItems: "Espadas gemelas, un arco con sus flechas, una guarida"
          #. where: Sheets › Phillippe
          #. source: Weasel
          animalSoul: "Comadreja"
          #. where: Sheets › Phillippe
          #. source: Arrows
          flourish: "Flechas"
          complications:
            "1":
              #. where: Sheets › Phillippe
              #. source: Enemy: the sheriff he keeps robbing
              name: "Enemigo: el alguacil al que no deja de robar"
            "2":
              #. where: Sheets › Phillippe
              #. source: Obligation: his wife and children
              name: "Obligación: su mujer y sus hijos"
            "3":
              #. where: Sheets › Phillippe
              #. source: Compulsion: steals for the poor
              name: "Compulsión: roba para los pobres"

  _source:
    #. From here on is kitpress's record of what was translated, for tools that drop comments. Leave it as it is.
    game.title: "Lights"
    game.subtitle: "An almanac of Personas, Moves and Challenges"
    game.parts.cover.title: "Title page"
    game.parts.rulings.title: "Rulings"
    game.parts.rulings.about: "how we read the notes"
    game.parts.sheets.title: "Sheets"
    game.parts.sheets.about: "a Persona each, and the Director’s tracker"
    game.parts.reference.title: "Reference"
    game.parts.reference.about: "the Move, the results, the Challenge"
    game.parts.cards.title: "Trait cards"
    game.parts.cards.about: "to fill in with pencil and use again"
    game.parts.tokens.title: "Counters"
    game.parts.tokens.about: "Fortune, Opportunity and Danger"
    cards.title: "Trait"
    cards.name: "Name"
    cards.target: "Target"
    cards.strength: "Strength"
    cards.signs.positive.name: "Positive"
    cards.signs.negative.name: "Negative"
    cards.affecting: "Affecting"
    cards.note: "Affecting: made in this Challenge, or brought in for {affectingCost} Fortune."
    challenge.title: "The Challenge"
    challenge.tagline: "How it opens, turns and ends"
    challenge.course.opening.title: "Opening"
    challenge.course.opening.points.light.text: "One Light **leads**. Your rating in it is your starting Fortune, and your cap from the end of one turn to the start of the next."
    challenge.course.opening.points.threshold.text: "The **Victory Threshold** is the Stance of every Persona, added together."
    challenge.course.ending.title: "Winning and surrender"
    challenge.course.ending.points.win.text: "**Win** by inflicting as many Traits as the Threshold on the Elements that oppose you. One that lands counts, even if it later stops mattering."
    challenge.course.ending.points.surrender.text: "**Surrender** when your affecting negative Traits reach your Surrender Threshold. Drop that strategy: the Challenge dissolves."
    challenge.course.ending.points.affecting.text: "A Trait is **affecting** if this Challenge made it, or if you paid {affectingCost} Fortune to bring it in."
    challenge.threats.title: "The Director’s threats"
    challenge.threats.text: "As soon as the Director’s Opportunity is above your Guard, a threat must follow:"
    challenge.threats.steps.pay.text: "The Director pays your Guard in Opportunity."
    challenge.threats.steps.face.text: "You face a Trait as strong as the sum below. A sum above {strongestThreat} is split among several Traits, none above {strongestThreat}."
    challenge.threats.steps.reset.text: "With the threat resolved, Danger returns to {dangerAfterThreat}."
    challenge.threats.sum.edge.name: "Edge"
    challenge.threats.sum.danger.name: "Danger"
    challenge.threats.sum.strength.name: "Strength"
    challenge.burns.title: "Optional burns"
    challenge.burns.text: "The Director may burn the threatened Trait instead:"
    challenge.burns.points.activate.text: "**To activate a Trait** in play, no stronger than the burnt one. It gains {burnStrength} Strength."
    challenge.burns.points.edge.text: "**To gain {burnEdge} Edge,** if the burnt Trait’s Strength is above the present Edge."
    challenge.stance.title: "Stance"
    challenge.stance.text: "How the world treats a Persona."
    challenge.stance.rows.rewarding.name: "Rewarding"
    challenge.stance.rows.rewarding.text: "The world provides. Even blunders turn out well."
    challenge.stance.rows.gentle.name: "Gentle"
    challenge.stance.rows.gentle.text: "Gains take a little work, and little stands in the way."
    challenge.stance.rows.forgiving.name: "Forgiving"
    challenge.stance.rows.forgiving.text: "Success is as hard as in life, but failure seldom hurts for long."
    challenge.stance.rows.realistic.name: "Realistic"
    challenge.stance.rows.realistic.text: "Common sense rules, and acts have their usual price."
    challenge.stance.rows.unforgiving.name: "Unforgiving"
    challenge.stance.rows.unforgiving.text: "Realistic, but success needs groundwork and failure costs all it can."
    challenge.stance.rows.harsh.name: "Harsh"
    challenge.stance.rows.harsh.text: "Trouble comes unasked: breakages, foes, foul weather."
    challenge.stance.rows.punishing.name: "Punishing"
    challenge.stance.rows.punishing.text: "Every chance goes badly, and anyone might be a foe."
    challenge.stance.rows.torturous.name: "Torturous"
    challenge.stance.rows.torturous.text: "Absurdly hostile. Friends betray, and no errand is safe."
    challenge.returns.title: "Investment Returns"
    challenge.returns.text: "In pursuit of your Desire, did you…"
    challenge.returns.rows.compassion.name: "Compassion"
    challenge.returns.rows.compassion.text: "slow down to care for what someone else felt or needed?"
    challenge.returns.rows.equality.name: "Equality"
    challenge.returns.rows.equality.text: "have to deal across lines of class, party or creed?"
    challenge.returns.rows.faith.name: "Faith"
    challenge.returns.rows.faith.text: "pause for worship, or get a rare stroke of luck?"
    challenge.returns.rows.honor.name: "Honor"
    challenge.returns.rows.honor.text: "pause for a duty, or keep to your group’s ways at a cost?"
    challenge.returns.rows.hope.name: "Hope"
    challenge.returns.rows.hope.text: "press on when it looked like folly and quitting was easier?"
    challenge.returns.rows.insight.name: "Insight"
    challenge.returns.rows.insight.text: "have to search your own heart, or pierce a lie or illusion?"
    challenge.returns.rows.liberty.name: "Liberty"
    challenge.returns.rows.liberty.text: "lose standing by parting ways with your own kind?"
    challenge.returns.rows.passion.name: "Passion"
    challenge.returns.rows.passion.text: "find the way made harder by a storm of feeling?"
    challenge.returns.rows.purity.name: "Purity"
    challenge.returns.rows.purity.text: "pass up an immoral or adult shortcut?"
    challenge.returns.rows.will.name: "Will"
    challenge.returns.rows.will.text: "have to hurt someone in body, heart or name, or match skills with a rival?"
    counters.fortune: "Fortune"
    counters.opportunity: "Opportunity"
    counters.danger: "Danger"
    cover.kind: "A supplement for the table"
    cover.edition: "For {players, plural, one {# player} other {# players}} and a Director"
    cover.dial: "A dial with the sun at its centre and the four Lights around it"
    cover.contents: "Contents"
    cover.printing.title: "To the printer"
    cover.printing.size: "Use {paper} at **actual size** (100%)."
    cover.printing.sides.long-edge: "Print two-sided, flipped on the **long edge**. Some backs stay blank."
    cover.printing.sides.short-edge: "Print two-sided, flipped on the **short edge**. Some backs stay blank."
    cover.printing.sides.single: "Print on **one side**."
    cover.printing.sides.fold: "Print on **one side**."
    cover.printing.cardStock: "Put pages **{first}–{last}** on card. Cut at the crosses."
    cover.printing.bring: "Bring the game’s own rules, pencils, an eraser and plenty of six-sided dice."
    cover.credits: "This unofficial supplement cannot run a game alone. It retells, in our own words, revision notes of 29 January 2011 that name neither their game nor its author; *Lights* is our name for it. The player counts, the amounts of cards and counters, and the floor of {leastRisk} on Risk are ours."
    cover.type: "Set in Playfair Display and STIX Two Text (SIL Open Font License) by kitpress."
    move.title: "The Move"
    move.tagline: "From the first word to the last die"
    move.steps.title: "Step by step"
    move.steps.each.declare.text: "**Declare.** Say what your Persona does."
    move.steps.each.scope.text: "**Hear the Scope.** The Director sets it. To bring it down, offer a different action."
    move.steps.each.colour.text: "**Find the colour.** Count the Qualities that apply. Knacks and positive Traits are positive; negative Traits are negative. The balance picks your table."
    move.steps.each.dice.text: "**Gather dice.** Take your Lead for a Leading Move (you began it), or your Defense for a Defensive one (the Director did). Each Knack or Philosophy that applies adds {knackDice, plural, one {# die} other {# dice}}."
    move.steps.each.pay.text: "**Pay the Scope** in dice. Too few means a Miss."
    move.steps.each.aid.text: "**Take Aid,** if anyone offers it."
    move.steps.each.stunt.text: "**Stunt,** if you wish, for your Stunt Cost in dice. A Stunt that succeeds reads the Achieve row."
    move.steps.each.roll.text: "**Roll** what is left. Pick one die and read its row."
    move.steps.each.fortune.text: "**Spend Fortune,** if you wish, to raise your Power or to lower your Risk."
    move.steps.each.settle.text: "**Settle up.** Power less Edge makes or alters Traits. Risk goes to the Director as Opportunity, or as Danger if the Move was Defensive. The row’s Fortune is yours."
    move.scope.title: "Scope"
    move.scope.text: "Add the **time** that the Move takes to its **reach** among the Elements."
    move.scope.time: "Time"
    move.scope.reach: "Reach"
    move.scope.rows.instant.time: "Instant"
    move.scope.rows.instant.reach: "The Persona alone"
    move.scope.rows.short.time: "Short"
    move.scope.rows.short.reach: "Small, or minor in the Challenge"
    move.scope.rows.medium.time: "Medium"
    move.scope.rows.medium.reach: "Medium, or important in the Challenge"
    move.scope.rows.long.time: "Long"
    move.scope.rows.long.reach: "Large, or decisive in the Challenge"
    move.aid.title: "Aid"
    move.aid.helper: "Helper’s Aid"
    move.aid.gives: "Gives"
    move.aid.rows.small.case: "Up to the Scope"
    move.aid.rows.small.dice: "{smallAid, plural, one {# die} other {# dice}}"
    move.aid.rows.large.case: "Above the Scope"
    move.aid.rows.large.dice: "Their Aid in dice"
    move.aid.text: "After a Move, each Persona who did not act gains Opportunity: **{aidOpportunity}** for giving Aid, otherwise **{idleOpportunity}**."
    persona.title: "Persona"
    persona.numbered: "Persona {number}"
    persona.name: "Name"
    persona.role: "Role"
    persona.player: "Player"
    persona.lights.title: "The Lights"
    persona.lights.each.deviation.name: "Deviation"
    persona.lights.each.faith.name: "Faith"
    persona.lights.each.tradition.name: "Tradition"
    persona.lights.each.rebellion.name: "Rebellion"
    persona.lights.brightness.name: "Brightness"
    persona.characteristics.title: "Characteristics"
    persona.characteristics.each.compassion.name: "Compassion"
    persona.characteristics.each.compassion.gives.name: "Guard"
    persona.characteristics.each.equality.name: "Equality"
    persona.characteristics.each.equality.gives.name: "Aid"
    persona.characteristics.each.honor.name: "Honor"
    persona.characteristics.each.honor.gives.name: "Defense"
    persona.characteristics.each.hope.name: "Hope"
    persona.characteristics.each.hope.gives.name: "Stunt Cost"
    persona.characteristics.each.insight.name: "Insight"
    persona.characteristics.each.liberty.name: "Liberty"
    persona.characteristics.each.liberty.gives.name: "Surrender Threshold"
    persona.characteristics.each.passion.name: "Passion"
    persona.characteristics.each.passion.gives.name: "Lead"
    persona.characteristics.each.purity.name: "Purity"
    persona.characteristics.each.purity.gives.name: "Edge Modifier"
    persona.characteristics.each.will.name: "Will"
    persona.results.title: "Your results"
    persona.results.blank: "Fill these in from page {page_results}."
    persona.results.filled: "Passion, Insight and Hope are already counted in."
    persona.particulars.title: "Particulars"
    persona.particulars.each.knacks.name: "Knacks"
    persona.particulars.each.philosophies.name: "Philosophies"
    persona.particulars.each.signatureItems.name: "Signature Items"
    persona.particulars.each.animalSoul.name: "Animal Soul"
    persona.particulars.each.flourish.name: "Flourish"
    persona.complications.title: "Complications"
    persona.complications.name: "Complication {number}"
    persona.complications.rating: "Rating of Complication {number}"
    persona.aims.title: "The pursuit"
    persona.aims.each.desire.name: "Desire"
    persona.aims.each.investment.name: "Investment"
    persona.standing.stance.name: "Stance"
    persona.standing.legend.name: "Legend"
    persona.standing.magicStrength.name: "Magic Strength"
    persona.pools.fortune.name: "Fortune"
    persona.pools.fortune.note: "Between turns, no more than your leading Light."
    persona.pools.opportunity.name: "Opportunity"
    persona.pools.opportunity.note: "Gain {idleOpportunity} on another Persona’s Move, or {aidOpportunity} if you gave Aid."
    results.title: "Results"
    results.rollHead: "Roll"
    results.cell: "{colour}, {roll}: {column}"
    results.colours.white.name: "White"
    results.colours.white.rule: "More positive Qualities"
    results.colours.grey.name: "Grey"
    results.colours.grey.rule: "As many of each"
    results.colours.black.name: "Black"
    results.colours.black.rule: "More negative Qualities"
    results.rows.miss.name: "Miss"
    results.rows.achieve.name: "Achieve"
    results.columns.power.name: "Power"
    results.columns.power.rule: "**Power:** add Passion."
    results.columns.risk.name: "Risk"
    results.columns.risk.rule: "**Risk:** take off Insight, down to {leastRisk}."
    results.columns.fortune.name: "Fortune"
    results.columns.fortune.rule: "**Fortune:** add Hope."
    results.example.text: "With Passion {passion}, Insight {insight} and Hope {hope}, a {colour} {roll} gives Power {power}, Risk {risk} and Fortune {fortune}."
    rulings.title: "Rulings"
    rulings.tagline: "How this supplement reads the notes"
    rulings.revised.title: "What the revision replaces"
    rulings.revised.text: "The notes open with a revision, and go on to an older procedure. Where the two differ, we print the revision."
    rulings.revised.before: "Older"
    rulings.revised.after: "We print"
    rulings.revised.rows.light.before: "A Light gives dice."
    rulings.revised.rows.light.after: "The leading Light sets your starting Fortune, and caps it."
    rulings.revised.rows.traits.before: "Affecting Traits give dice, and negative Traits cost dice."
    rulings.revised.rows.traits.after: "Traits neither give nor cost dice; they set the colour. Knacks and Philosophies still give dice."
    rulings.revised.rows.speed.before: "Speed makes Opportunity."
    rulings.revised.rows.speed.after: "It is called Risk, and on a Defensive Move it makes Danger."
    rulings.revised.rows.stunt.before: "A Stunt earns Fortune."
    rulings.revised.rows.stunt.after: "Every Move does. We leave out one sample’s “Max. Fortune Reward”."
    rulings.revised.rows.victory.before: "You win when the story fulfils your Investment."
    rulings.revised.rows.victory.after: "You win by inflicting Traits up to the Victory Threshold."
    rulings.chosen.title: "Where the notes are unclear"
    rulings.chosen.text: "These choices are ours, and your table may make others."
    rulings.chosen.before: "The notes"
    rulings.chosen.after: "We print"
    rulings.chosen.rows.raw.before: "Risk and Fortune follow Insight and Hope, perhaps through derived values."
    rulings.chosen.rows.raw.after: "The ratings themselves, as with Passion. A high Insight can then cancel all Risk."
    rulings.chosen.rows.floor.before: "Risk has no lower limit."
    rulings.chosen.rows.floor.after: "It stops at {leastRisk}."
    rulings.chosen.rows.fortune.before: "Starting Fortune has no formula."
    rulings.chosen.rows.fortune.after: "It is your rating in the leading Light."
    rulings.chosen.rows.party.before: "Only you are said to inflict Traits."
    rulings.chosen.rows.party.after: "Those of every Persona count towards the one Threshold."
    rulings.chosen.rows.aid.before: "Aid is listed after the Scope."
    rulings.chosen.rows.aid.after: "It comes too late to pay the Scope."
    rulings.chosen.rows.derived.before: "Only the samples show what a Characteristic gives."
    rulings.chosen.rows.derived.after: "Guard, Aid, Defense, Lead and Surrender Threshold equal their ratings. Write in Stunt Cost and Edge Modifier."
    rulings.chosen.rows.quality.before: "A negative Quality is a “relative” Trait."
    rulings.chosen.rows.quality.after: "It is a negative Trait that applies."
    rulings.chosen.rows.purity.before: "The Returns name Innocence, and Faith, which is a Light."
    rulings.chosen.rows.purity.after: "Innocence is the sheets’ Purity. Faith stays."
    rulings.chosen.rows.stance.before: "Unforgiving is likened to Harsh."
    rulings.chosen.rows.stance.after: "It builds on Realistic, the Stance below it."
    rulings.chosen.rows.amounts.before: "No player counts, kind of dice or amounts of pieces."
    rulings.chosen.rows.amounts.after: "All are ours. Counters are no limit, so write the number down if they run short."
    tracker.title: "Challenge Tracker"
    tracker.tagline: "Kept by the Director"
    tracker.name: "Challenge"
    tracker.light: "The leading Light"
    tracker.party.title: "The party"
    tracker.party.cell: "Persona {number}: {column}"
    tracker.party.name: "Persona"
    tracker.party.fortune: "Fortune cap"
    tracker.party.stance: "Stance"
    tracker.victory.title: "Traits inflicted"
    tracker.victory.threshold: "Victory Threshold"
    tracker.victory.note: "The Threshold is the party’s total Stance. Tick a box for each Trait that lands on an opposing Element."
    tracker.threat.title: "Against the party"
    tracker.threat.pools.edge.name: "Edge"
    tracker.threat.pools.edge.note: "Comes off the Power of a Move."
    tracker.threat.pools.danger.name: "Danger"
    tracker.threat.pools.danger.note: "Grows by the Risk of Defensive Moves."
    tracker.threat.pools.opportunity.name: "Opportunity"
    tracker.threat.pools.opportunity.note: "Grows by the Risk of Leading Moves."
    tracker.threat.note: "**Opportunity above Guard?** Pay the Guard and threaten a Trait of Edge + Danger (page {page_challenge})."
    tracker.notes.elements.title: "Opposing Elements"
    tracker.notes.traits.title: "Traits on them"
    examples.party.characters.1.name: "Lazare"
    examples.party.characters.1.role: "Philosopher"
    examples.party.characters.1.knacks: "Genius, Ruthless"
    examples.party.characters.1.philosophies: "Grafts, Wands"
    examples.party.characters.1.signatureItems: "A laboratory, a wand for alchemy, a graft for a left hand"
    examples.party.characters.1.animalSoul: "Rat"
    examples.party.characters.1.flourish: "Lecturing"
    examples.party.characters.1.complications.1.name: "Weakness: makes skin crawl"
    examples.party.characters.1.complications.2.name: "Compulsion: one more graft"
    examples.party.characters.1.complications.3.name: "Superstition: trusts the stars"
    examples.party.characters.2.name: "Phillippe"
    examples.party.characters.2.role: "Knight"
    examples.party.characters.2.knacks: "Athletic, Cool, Daring, Disciplined, Eloquent, Famous"
    examples.party.characters.2.signatureItems: "Twin swords, a bow with its arrows, a hideout"
    examples.party.characters.2.animalSoul: "Weasel"
    examples.party.characters.2.flourish: "Arrows"
    examples.party.characters.2.complications.1.name: "Enemy: the sheriff he keeps robbing"
    examples.party.characters.2.complications.2.name: "Obligation: his wife and children"
    examples.party.characters.2.complications.3.name: "Compulsion: steals for the poor"
