tagline: Make the land and its Powers together, then deal the tokens.

powers:
  title: The Powers
  absent:
    - id: hidden
      when: shorn and not hidden
      text: At this table nobody plays the Hidden. Everyone shares its Gift of describing the world.
    - id: hiddenAndShorn
      when: not shorn
      text: >-
        At this table nobody plays the Hidden, and the Shorn is an Ally card that the Rose controls.
        Everyone shares their Gifts: describing the world, and telling its past.

knowledge:
  title: What the characters know
  points:
    - id: bane
      text: The players know who is behind the Bane. Their characters do not, and know the Shadow only as its Mask.
    - id: shorn
      when: shorn
      text: The Shorn may have heard the True Name, but links it to neither Mask nor Bane.

steps:
  title: Step by step
  list:
    - id: land
      text: "**Draw the land.** Each player adds one feature (page {page_features}) to the map (page {page_map}). It needs no name."
    - id: choose
      text: "**Choose Powers,** the Shadow first. Give it to someone who will enjoy making trouble for the rest."
    - id: make
      text: "**Make your Power.** Fill in the part of your sheet headed *On your own*."
    - id: share
      text: "**Share the world.** Go round in the order above and finish the sheets. Mark every Place on the map, and the Realm, and the Doors of the Shadow and the Rose. Write the Element cards. Extra ones are free now, and start uncontrolled."
    - id: relationships
      text: "**Tie the knots.** Agree on {leastRelationships} or more relationships (page {page_relationships}). Leave nobody out, and give nobody more than {relationshipsEach}."
    - id: corruption
      text: "**Sow Corruption.** Pull the tokens that the deal names (page {page_deal}). The Shadow gives one Corruption token, face down, to each other Power but the Rose."
    - id: deal
      text: "**Deal.** Shuffle the rest, draw, and lay out the mat (page {page_mat}). Then the Rose takes the first Scene."

features:
  title: Features of the land

relationships:
  title: Relationships
  types:
    - { id: friends, text: Friends }
    - { id: lovers, text: Lovers }
    - { id: siblings, text: Siblings }
    - { id: colleagues, text: Colleagues }
    - { id: rivals, text: Rivals }
    - { id: parent, text: Parent and child }
    - { id: mentor, text: Mentor and student }
    - { id: master, text: Master and servant }
    - { id: guardian, text: Guardian and ward }
    - { id: liege, text: Liege and vassal }

deal:
  title: "The deal for {players, plural, one {# player} other {# players}}"
  deck: "The deck holds {total} tokens:"
  blank: "A :blank: is a blank, and is worth nothing."
  pull: "**Settle the Archetypes, then pull** any token that a Resource names, and all of these:"
  pullSettled: "**Pull** these tokens:"
  draw: "**Shuffle the rest** face down, and draw each :random: at random. What remains is the supply."
  inBrief: # in place of the table
    when: lean
    corruption: "Of those, **the Shadow sows** as Corruption:"
    shown: Each sheet and card shows what it gets.
  who: For
  named: Pull first
  random: Then draw
  byArchetype: by Archetype, page {page_archetypes}
  resource: "{power}’s Resource"
  chosen: "{alternative, plural, =0 {{resource}: {archetype}} other {or instead}}"
  corruptionNote:
    - id: threePlayers
      when: not shorn
      text: The Shadow picks the Thorn’s Corruption in secret. The Shorn, as an Ally, has no Object and no Corruption.
  total: Set-up takes {least} to {most} tokens.
  totalSettled: Set-up takes {most} tokens.
  ours: The book leaves the size of the deck open; these counts are ours.
  # One line for each step in tokens.yaml.
  rows:
    shadow: The Shadow
    rose: The Rose
    thorn: The Thorn
    hidden: The Hidden
    shorn: The Shorn
    shornAlly: The Shorn, as an Ally card
    corruption: Starting Corruption (step 6)
    roseDoor: The Rose’s Door
    hiddenPlace: The Hidden’s Place
    thornOwnAlly: The Ally that the Thorn invents
    thornAllies: The Thorn’s other Allies, one token each
    shornObject: The Shorn’s Object, face down

# Where the book is silent or says two things about set-up and the supply. The rest are in reference.yaml and powers/.
rulings:
  title: Our rulings on the deal
  points:
    - id: shorn
      when: shorn
      text: "The Shorn gets a :III: as well as the random tokens, and the Object a :II:."
    - id: shornAlly
      when: not shorn
      text: The Rose runs the Shorn, who has no Object or Shield. Everyone shares the spare Gifts.
    - id: places
      text: A Place whose card names no controller starts with none.
    - id: limit
      when: shorn
      text: Spells, the Thorn’s bonus and the Shorn’s Object may exceed {elementTokens} tokens.
    - id: limitNoShorn
      when: not shorn
      text: Spells and the Thorn’s bonus may exceed {elementTokens} tokens.
    - id: reshuffle
      text: When the supply runs out, shuffle the numbered discards into a new one.

# Printed when a fill file has a "readAloud" entry, which holds the story.
readAloud:
  title: Read aloud
  tagline: One of you reads; the others listen for a part to play.
  story: The story so far
  cast: Who you are
  opening: The first Scene
  before:
    title: Before that Scene
    steps:
      - id: choose
        text: Take a Power each, the Shadow first, and read its sheets.
      - id: need
        text: The Shadow chooses a Need in secret, and keeps it hidden.
      - id: blanks
        text: Fill in whatever is still blank.
      - id: deal
        text: Sow Corruption and deal (page {page_steps}).

archetypes:
  title: Archetypes
  tagline:
    - id: both
      when: hidden
      text: The Thorn and the Hidden each take one, never the same.
    - id: thorn
      when: not hidden
      text: The Thorn takes one.
  name: Archetype
  who: Who you are
  resource: Resource
  tokens: Tokens
  note: >-
    A Resource’s tokens come from the deck and lie on its card; use them when you bring it into the story.
    Those of Wand and Flame lie on the spells instead. A Resource behaves as its type does.
