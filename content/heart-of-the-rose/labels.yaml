# Short words that several pages share.
examples: "{examples} …"
alone: On your own
together: With the table
play: In play
seePage: "page {page}"
startsWith: You start with
sheet: "{power}: character"
playSheet: "{power}: in play"
or: or
player: Player

# How a screen reader says the token symbols.
symbols:
  blank: blank token
  random: random token

# How a Test ends, on a play sheet. A Power's own file adds to it under "outcomes".
test:
  title: A Test, start to finish
  win:
    title: You win
    text: Say what happens. Take back your highest token and discard the rest.
    stake: Beat the Shadow or a Minion, and you may give the margin as **Mercy**.
  lose:
    title: You lose
    text: Discard all that you played.
    stake: If the Shadow or a Minion beat you, take the margin as **Corruption**.
    shield: { when: shorn, text: "The Shorn, if there, may shield you." }
  tie:
    title: You tie
    text: Both fail, and keep their tokens. No retry until another Test or Scene.

ownTokens:
  title: Your tokens
  note: Keep them here, face down.

corruption:
  title: Corruption
  note: Face down. Only you and the Shadow may look.

mercy:
  title: Mercy
  note: What the others invest in you stays here until a Shadow Switch or the end.

# What the Shadow can buy with a Power's Corruption. "id" names the price in tokens.yaml; "brief" is for its play sheet.
prices:
  title: The prices of Corruption
  cost: Points
  name: Buys
  effect: What happens
  rows:
    - id: dreamPrice
      icon: moon
      name: A Dream
      brief: You rule their sleep.
      text: The Shadow rules the dream as it does its Realm. No Tests, and no lasting harm.
    - id: visionPrice
      icon: semi-closed-eye
      name: A Vision
      brief: Only they see it.
      text: Awake, the Power sees something that nobody else can.
    - id: footstepsPrice
      icon: footsteps
      name: Footsteps
      brief: They go where you choose.
      text: Before or during a Scene, the Power turns up wherever the Shadow chooses, even in the Realm, and stays for at least part of a Scene.
    - id: heartPrice
      icon: bleeding-heart
      name: The Heart
      brief: A passion grips them.
      text: Hate, Desire, Fear, Envy or Anger grips the Power until they act on it at a cost that satisfies the Shadow, or someone beats the Shadow in a magical Test.
