# The numbers of Heart of the Rose. Every number on the printed pages comes from here.
# After an edit, run "kitpress rules" to see whether the deck still covers set-up.

supplies:
  tokens:
    secret: true # "kitpress deal" shows each hand only to its Power

    # How many tokens to print, for 3, 4 and 5 players.
    # The book leaves the amounts of I, II and III open, so these are ours.
    counts:
      3: { I: 21, II: 21, III: 21, blank: 5 }
      4: { I: 25, II: 25, III: 25, blank: 5 }
      5: { I: 30, II: 30, III: 30, blank: 6 }

    kinds:
      I: { value: 1 }
      II: { value: 2 }
      III: { value: 3 }
      blank: { value: 0 }

    # Random draws come from these. Blanks are never shuffled in.
    pools:
      numbered: [I, II, III]

    # What set-up should leave for play. All but the first are our estimates.
    reserve:
      from: numbered
      parts:
        hiddenChanges: { 3-4: 0, 5: hiddenChanges * hiddenDraw }
        thornElements: 5 * thornBonus
        roseWins: 7 * roseDraw
        corruptionAndChange: 12

# The player counts at which each Power is played.
roles:
  shadow: all
  rose: all
  thorn: all
  hidden: 5
  shorn: 4+

# Numbers that the printed rules quote.
values:
  corruptionLimit: 10 # Corruption that ends the Rose
  leastTestTokens: 1 # fewest tokens played in a Test
  testTokens: 2 # most tokens played in a Test
  assistTokens: 1 # tokens added by a helper
  elementTokens: 2 # most tokens on an Element
  investTokens: 1 # price of a new Element
  thornBonus: 1 # extra tokens on an Element that the Thorn makes
  thornRefund: 1 # tokens that the Thorn takes back from a fallen Element
  roseDraw: 1 # tokens that the Rose draws for a win
  hiddenDraw: 3 # tokens that the Hidden draws for a change
  hiddenChanges: 3 # changes that the Hidden can go through
  redemptionTokens: 2 # Corruption tokens that oppose a Redemption
  spellCount: 3 # spells of a Wand or a Flame; spells.yaml has an entry for each
  spellTokens: 1 # tokens on a spell
  giftQuestions: 2 # most questions that the Hidden or the Shorn raises at a time
  leastRelationships: 3 # at the whole table
  relationshipsEach: 2 # most for one Power
  dreamPrice: 1 # this and the next three: what the Shadow pays in Corruption
  visionPrice: 1
  footstepsPrice: 2
  heartPrice: 3

# What set-up takes. All named tokens are pulled first; the rest are shuffled and drawn.
# A step with a role is skipped when that Power is not played.
# "apart" marks tokens that lie on a card, and are not in the Power's own pile.
steps:
  shadow:
    role: shadow
    take:
      3: { blank: 5, III: 1, random numbered: 11 }
      4: { blank: 5, III: 1, random numbered: 13 }
      5: { blank: 5, III: 1, random numbered: 14 }
  rose:
    role: rose
    take: { III: 1, random numbered: 9 }
  thorn:
    role: thorn
    take: { III: 1, random numbered: 4 }
  hidden:
    role: hidden
    take: { random numbered: 2 }
  shorn:
    role: shorn
    take: { III: 1, random numbered: 5 }
  shornAlly: # with three players the Shorn is an Ally card
    role: rose
    apart: true
    players: 3
    take: { III: 1, random numbered: 1 }
  corruption: # the Shadow gives one to each
    role: shadow
    to: [thorn, hidden, shorn]
    take:
      3: { I or II: 1 }
      4: { I: 1, II: 1 }
      5: { blank: 1, I: 1, II: 1 }
  roseDoor:
    role: rose
    apart: true
    take: { random numbered: 1 }
  hiddenPlace:
    role: hidden
    apart: true
    take: { random numbered: 1 }
  thornOwnAlly:
    role: thorn
    apart: true
    take: { II: 1, random numbered: 1 }
  thornAllies: # one from each other player
    role: thorn
    apart: true
    take: { random numbered: players - 1 }
  shornObject:
    role: shorn
    apart: true
    unseen: true
    take: { II: 1, random numbered: 2 }

# The tokens on the Resource card of each archetype.
choices:
  archetype:
    by: [thorn, hidden]
    mustDiffer: true
    apart: true
    alternatives: { coin: [money, theft] }
    options:
      crown: { II: 1 }
      wand: { random numbered: spellCount * spellTokens }
      sword: { II: 1 }
      hound: { II: 1 }
      swan: { II: 1 }
      flame: { random numbered: spellCount * spellTokens }
      veil: { random numbered: 2 }
      earth: { random numbered: 2 }
      coin: # the player takes one of these two
        - { random numbered: 2 }
        - { II: 1 }
      pot: { random numbered: 2 }
      nail: { random numbered: 2 }
      hat: { random numbered: 2 }
      jug: { random numbered: 2 }
