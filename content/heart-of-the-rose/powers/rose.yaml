name: The Rose
short: Rose
icon: rose
color: madder
tagline: A new hope, strong in magic and untried
brief: Young, untouched by Corruption, and able to work magic through a homely Art. Only the Rose can redeem what the Shadow has taken. If the Rose falls, all is lost.
gift: Sets each Scene.

alone:
  name:
    label: Name
    prompt: What you are called.
    examples: Wren, Ilka, Tobiah, Senna, Oru
  art:
    label: Art
    prompt: A common craft; in you, magic.
    examples: mending nets, whistling, keeping bees
  group:
    label: Group
    prompt: Who taught it to you.
    examples: the ferry wives, the bell-ringers
  place:
    label: Place
    prompt: Where they live and work.
    examples: the net lofts, a hut above the snow line

# Each other player answers this one.
round:
  id: manifestations
  label: Manifestations
  prompt: Each other player tells of a time when magic came through your Art.
  lines: 2

together:
  door:
    label: Door
    prompt: You go last. How did your Art show you a way into the Realm? Only you know it.
    lines: 2
    wide: true
  bane:
    label: The Bane
    prompt: How it touches you.
    lines: 3
  relationships:
    label: Relationships
    prompt: To whom, and how?
    lines: 3

limit: You start with none. At {corruptionLimit} points the game ends, and the ending is Fearful.

role: You are the land’s best chance, and you do not know it yet. Stand against the Bane, pull your friends back from the dark, and keep yourself clean of it.
play:
  gift:
    title: "Your Gift: setting the Scene"
    steps:
      - id: focus
        text: Put the Power in focus on the mat.
      - id: where
        text: Say where they are, and what is going on.
    after: Ask for ideas freely. The last word is yours.
  redemption:
    title: Redemption
    text: You alone can lift Corruption from a Power who is with you.
    steps:
      - id: reach
        text: "Say how you reach them: by Art, by talk, by knowing them well."
      - id: commit
        text: Commit tokens as in any Test. Others may assist you.
      - id: resist
        text: Their Corruption resists with up to {redemptionTokens} of its tokens, picked blind. The Shadow may not assist.
      - id: outcome
        text: Win, and they shed the margin. Lose, and you take it as Corruption.
    after: A Minion, Object or Place takes an ordinary Test, and the Shadow may assist it if there. Win, and it comes to you whole.
  magic:
    title: Your magic
    text: It always comes through your Art. Describe it and it happens; only when someone resists is there a Test.
  doors:
    title: Doors
    text: You see every Door, and can point one out. Pass freely through your own; the Shadow’s take a Test. To make another, Invest in it (page {page_investing}).
  fall:
    title: How you fall
    text: If your Corruption reaches {corruptionLimit} points, or you ever use it as magic, the story ends in fear (page {page_endings}).
  rulings:
    title: Our rulings
    points:
      - id: make
        text: Investing alone makes a Door, with no Test.
      - id: pass
        text: A Door’s controller, not the Realm’s ruler, says who may pass.
      - id: fall
        text: If you use Corruption as magic, the game must end.

outcomes:
  win: Such a win also draws you {roseDraw} × :random:.
