# Short words that several pages share.
examples: "{examples} …"
alone: On your own
together: With the table
play: In play
testInBrief: A Test in brief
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

ownTokens:
  title: Your tokens
  note: Keep them here, face down.

corruption:
  title: Corruption
  note: Face down. Only you and the Shadow may look.

mercy:
  title: Mercy
  note: What the others invest in you stays here until a Shadow Switch or the end.

# What the Shadow can buy with a Power's Corruption. "id" names the price in tokens.yaml.
prices:
  title: The prices of Corruption
  cost: Points
  name: Buys
  effect: What happens
  rows:
    - id: dreamPrice
      icon: moon
      name: A Dream
      text: The Shadow rules the dream as it does its Realm. No Tests, and no lasting harm.
    - id: visionPrice
      icon: semi-closed-eye
      name: A Vision
      text: Awake, the Power sees something that nobody else can.
    - id: footstepsPrice
      icon: footsteps
      name: Footsteps
      text: Before or during a Scene, the Power turns up wherever the Shadow chooses, even in the Realm.
    - id: heartPrice
      icon: bleeding-heart
      name: The Heart
      text: Hate, Desire, Fear, Envy or Anger grips the Power until they act on it at real cost, or someone beats the Shadow in a magical Test.
