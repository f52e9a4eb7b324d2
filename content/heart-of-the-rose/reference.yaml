# The rules of play. A section has a title, then any of: text, numbered steps, points, and "after".
pages:
  play: { title: Playing, tagline: "Scenes, Gifts, Elements and Realms", icon: open-book }
  tests: { title: Tests and Magic, tagline: When one will opposes another, icon: crossed-swords }
  corruption: { title: Corruption, tagline: "How it is spent, lifted and embraced", icon: bleeding-heart }
  endings: { title: Endings, tagline: "Hopeful or Fearful, and what comes after", icon: hourglass }

scenes:
  title: Scenes
  text: Take turns, starting with the Rose. Each turn is one Scene, with your Power in focus.
  steps:
    - id: set
      text: "**Set it.** The Rose says where it is and what is afoot. The Thorn says who is there; their cards go on the mat."
    - id: play
      text: "**Play it.** Speak and act for the characters you control. Anyone may Invest. The Shadow shows the Bane at work, and may enter at any time."
    - id: test
      text: "**Test** when one character opposes another (page {page_tests})."
    - id: end
      text: "**End it.** The Thorn offers to stop. If someone wants more, play on until they are content or the Thorn calls it again."

gifts:
  title: Gifts
  text: Each player keeps one part of the game running, by deciding or by asking the others.
  shared: Shared by the table.
  after: Inside a Realm, its ruler holds every Gift.

investing:
  title: Investing
  text: Anything can be narrated, but only an Element has weight in a Test.
  steps:
    - id: card
      text: Take a card. Write its name, its controller, and where it is or who holds it. Mark a Place on the map.
    - id: tokens
      text: Lay {investTokens} to {elementTokens} of your own tokens on it. The Shadow may lay none, or a :blank:, and keeps them face down.
  points:
    - id: takeOver
      text: Invest in an Element with no tokens, and it is yours. The Shadow may claim an uncontrolled one from set-up for free.
    - id: offer
      text: Elements can be given away, but not to or by the Shadow.
    - id: thorn
      text: "What the Thorn Invests in gains {thornBonus} × :random: more."
    - id: realm
      text: Make none in another’s Realm. Only the Shadow may start an Object in its own side’s hands.

elements:
  title: Elements in a Test

tests:
  text: A Test settles a deed, magical or not, that someone tries to stop. It cannot win an argument, change a heart or kill, and a Power leaves the story only if its player agrees.
  flow:
    - id: squareOff
      title: Square off
      text: The Actor says what they try. One Opponent resists.
    - id: commit
      title: Commit
      text: "Each side lays {leastTestTokens} {testTokens, plural, =2 {or #} other {to #}} tokens, face down."
    - id: assist
      title: Assist
      text: "A helper may offer {assistTokens, plural, one {#\u00a0token} other {#\u00a0tokens}} for you to swap in."
    - id: reveal
      title: Reveal
      text: Add the values. The gap between the totals is the **margin**.
  outcomes:
    - id: winner
      title: The winner
      icon: sunrise
      text: Tells this one deed, but not another’s feelings or hurts; an Opponent adds an edge gained. Takes any Element at stake. **Takes back their highest token** (a lent one goes to its owner) and discards the rest. May give **Mercy**.
    - id: loser
      title: The loser
      icon: drop
      text: Discards all that they played. A Power beaten by the Shadow or a Minion **takes the margin as Corruption**. An Ally, Minion or Object loses the margin.
    - id: tie
      title: On a tie
      icon: scales
      text: Both fail, and keep their tokens. Try again only after another Test, or in a new Scene.
      narrator:
        - { id: both, when: hidden, text: The Hidden and the Shorn say what came between them. }
        - { id: shorn, when: shorn and not hidden, text: The Shorn says what came between them. }
        - { id: anyone, when: not shorn, text: Anyone may say what came between them. }

afterTest:
  title: After a Test
  rows:
    - id: rose
      power: rose
      text: On beating the Shadow or a Minion, draws {roseDraw} × :random:.
    - id: thorn
      power: thorn
      text: On a win, may Invest the lowest token that the Shadow spent in an Ally, Object or Place in the Scene. When an Element of theirs falls to zero, takes back {thornRefund} of its tokens.
    - id: hidden
      power: hidden
      when: hidden
      text: On losing to the Shadow or a Minion, changes and draws {hiddenDraw} × :random:. Once a round, and {hiddenChanges} times in all.
    - id: shorn
      power: shorn
      when: shorn
      text: "**Shield:** may take the Corruption of a companion who has lost, and so turn that loss into a win in every way."

magic:
  title: Magic
  text: Describe it, within your limits, and it happens. Test only if someone resists.
  points:
    - id: rose
      text: "**The Rose** works through a common Art."
    - id: hidden
      when: hidden
      text: "**The Hidden** works through an Affinity, once the Doubt has come."
    - id: shorn
      when: shorn
      text: "**The Shorn** works through a rare Art, hampered by the Wound."
    - id: spells
      text: "**Wand and Flame** have {spellCount} spells, each good once. Otherwise **the Thorn** has only Corruption (page {page_darkMagic})."
    - id: shadow
      text: "**The Shadow** works through all that it controls, and decides how the magic of anyone but a Power turns out."

corruption:
  text: Corruption is tokens, counted in points and kept face down on a Power’s sheet. The Shadow may look at any time, tells nobody, and may discard points from it to buy these.

darkMagic:
  title: Corruption as magic
  text: Any Power, even one with no magic, may play their Corruption in a Test once it is worth more than their own tokens. Declare it before the reveal.
  points:
    - id: art
      text: Any Art or Tradition of yours is lost for good. The Shadow describes your new magic.
    - id: cruelty
      text: Show yourself cruel or cold to someone who was kind to you.
    - id: shadowGains
      text: If you win, the Shadow gains the margin in tokens.
    - id: againstShadow
      text: Against the Shadow, add what it spent to your Corruption, win or lose.

redemption:
  title: Redemption
  text: The Rose may Test against the Corruption of a Power who is present. The Corruption resists with up to {redemptionTokens} of its tokens, picked blind. A win removes the margin; a loss gives it to the Rose as Corruption.
  after: A redeemed Minion, Object or Place comes to the Rose whole, to keep, retire or destroy. The Shadow helps it only if present.

corrupting:
  title: Corrupting
  text: The Shadow may Test to corrupt a Power, who takes the margin on a loss, or to win over an Ally, Object or Place. It acts in person or through an Element.

mercy:
  title: Mercy
  text: On beating the Shadow or a Minion, you may lay the margin on the Shadow’s sheet, from the tokens played. It is a bet that the Need is selfless, which makes the Mercy **active**. It lies there until a Shadow Switch or the end.

realms:
  title: Realms and Doors
  text: A Realm lies beside the common world. Its ruler describes all within it, and no magic there can master theirs.
  points:
    - id: see
      text: "**To see a Door** takes a Test, unless you are the ruler or the Rose, or they show you."
    - id: pass
      text: "**To pass** takes its controller’s leave, or a Test. A ruler passes every Door to their Realm."
    - id: leave
      text: "**To leave** against the ruler’s will takes magic and a Test; fail, and you need another Door. Those without magic are held until freed."
    - id: shut
      text: "**To shut one** on somebody, the Shadow Tests."
    - id: make
      text: "**To make one,** the ruler just says so; the Rose Invests."
    - id: destroy
      text: "**To destroy one** takes a Test. A ruler may end their own at will, unless someone is passing."

switch:
  title: Shadow Switch
  text: A Power other than the Rose becomes the **New Shadow** when all of these hold.
  steps:
    - id: more
      text: Their Corruption is worth more than the Shadow’s own tokens.
    - id: magic
      text: They use it as magic.
    - id: win
      text: They win that Test against the Shadow.

afterSwitch:
  title: After the Switch
  points:
    - id: newShadow
      text: The New Shadow says what drove them, takes the Shadow’s Elements, and seizes its Realm or makes another. Left unclaimed, it is sealed if the Old Shadow falls to zero; those inside need a new Door.
    - id: oldShadow
      text: The **Old Shadow** keeps its tokens, takes over the vacant role and its abilities, and reveals its Need.
    - id: mercy
      when: hidden
      text: Active Mercy goes to the Old Shadow, who joins the others. Inactive Mercy goes to the Hidden.
    - id: mercySplit
      when: not hidden
      text: Active Mercy goes to the Old Shadow, who joins the others. Inactive Mercy is split evenly among them.
    - id: lastTests
      text: The others choose to end now, or to face the New Shadow or a Minion in one last Test each.

endings:
  trigger: It ends when
  weigh: Compare points
  hopeful: Hopeful
  fearful: Fearful
  rows:
    - id: spent
      trigger: The Shadow has no numbered token left.
      weigh: The Shadow’s Elements against the others’ tokens and Elements.
      hopeful: "*The others have as much, or more.* They are Triumphant, the Shadow Vanquished."
      fearful: "*The Shadow has more.* It is Triumphant, the others Vanquished."
    - id: switch
      trigger: A Shadow Switch has run its course.
      weigh: The New Shadow and its Elements against the others and theirs. The Old Shadow counts if its Mercy is active.
      hopeful: "*The others have as much, or more.* They are Triumphant, the New Shadow Vanquished. With active Mercy, they pick a Triumphant Epilogue for the Old Shadow; without, it is Vanquished."
      fearful: "*The New Shadow has more.* It is **Ruling**. Without active Mercy, the Old Shadow **Serves**. All the rest are Vanquished."
    - id: fall
      trigger: The Rose has {corruptionLimit} Corruption, or uses it as magic.
      fearful: The Rose is **Transformed**. The Shadow is Triumphant, the others Vanquished.
    - id: yield
      trigger: The Shadow reveals a selfless Need, and yields.
      hopeful: The others are Triumphant, the Shadow Vanquished.

epilogues:
  title: Epilogues
  text: In turn, tell what became of your Power. Tick the word that you use, since no two may share one.
  kinds:
    vanquished:
      title: Vanquished
      words: { lost: Lost, abandoned: Abandoned, exiled: Exiled, transformed: Transformed, resisting: Resisting, captured: Captured, forgotten: Forgotten }
    triumphant:
      title: Triumphant
      words: { ruling: Ruling, reunited: Reunited, healed: Healed, serves: Serves, celebrated: Celebrated, settled: Settled, mastery: Mastery }

redeemShadow:
  title: Redeeming the Shadow
  text: "*Optional.* The Rose may Test to redeem the Shadow itself. On a win, the Shadow matches the Mercy from its own tokens."

furtherGames:
  title: Further games
  text: Visit another land of this world, earlier or later. One character returns, in a role that follows from their last.
  # Who may become whom, by the Powers' file names.
  roles:
    - { id: shadow, becomes: [{ id: hidden }, { id: shorn }] }
    - { id: rose, becomes: [{ id: shadow }, { id: thorn }] }
    - { id: thorn, becomes: [{ id: rose }, { id: hidden }] }
    - { id: hidden, becomes: [{ id: shadow }, { id: shorn }] }
    - { id: shorn, becomes: [{ id: thorn }, { id: rose }] }

# Those that concern set-up are in setup.yaml, and those of one Power in its file.
rulings:
  title: Our rulings
  text: Where the book is silent or says two things, this kit chooses. Your table may choose otherwise.
  points:
    - id: anyTest
      text: Corruption, changes and draws follow any Test with the Shadow or a Minion, magical or not.
    - id: margin
      text: Corruption gained is the margin alone.
    - id: points
      text: Count in points. Make change from the discards.
    - id: prices
      text: Footsteps suit any Scene. The Heart gives no order.
    - id: anyPower
      text: Corruption as magic is open to every Power.
    - id: switch
      text: A Switch takes more Corruption than the Shadow has in tokens, not {corruptionLimit} points.
    - id: oldShadow
      text: The Old Shadow keeps its tokens.
    - id: mercy
      text: Inactive Mercy never goes to one Power by lot.
    - id: doors
      text: A Door is a Place. Only those with magic can force their way out of a Realm.
    - id: minion
      text: Only Redemption turns a Minion.
    - id: tie
      text: A tie at the end is Hopeful.
