# The two half sheets of Archetype magic. "id" starts the names of their fields.
# Each is printed only while its archetype may be in play.
title: Spell Book and Tradition
owner: Kept by
token: "{spellTokens} × :random:"
used: Used
cut: Cut here if both are in play.
rule: Each works once. Cast it in a Test and offer its token, which serves for nothing else; then discard the token. A later session renews them all.
# In the lean kit, whose spell cards have no tagline.
requirement: A spell’s Requirement is the word, gesture or object that it needs; a Ritual’s is an act to perform.
books:
  - id: spellBook
    color: dusk
    icon: spell-book
    title: Spell Book
    tagline: For the Wand. Each needs a word, a gesture or an object.
    entries:
      - { id: first, label: First spell, detail: Requirement }
      - { id: second, label: Second spell, detail: Requirement }
      - { id: third, label: Third spell, detail: Requirement }
  - id: tradition
    color: madder
    icon: candle-light
    title: Tradition
    tagline: For the Flame. A rite, a thing known, a gift from beyond.
    entries:
      - { id: ritual, label: Ritual, detail: Requirement }
      - { id: lore, label: Lore, detail: Subject }
      - { id: boon, label: Boon, detail: Source }
