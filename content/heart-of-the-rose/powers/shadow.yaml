# A Power's two sheets. Under "alone" and "together", each entry is a place to write: "lines" says how many it gets.
name: The Shadow
short: Shadow
icon: eclipse
color: dusk
tagline: The threat behind the land’s sorrow
brief: A great and secret magic that wears a human Mask and rules a Realm. It starts strongest and wears itself out. Its Need may not be what the others think.
gift: Brings adversity.

alone:
  trueName:
    label: True Name
    prompt: Known to the players only.
    examples: the Lantern-Eater, Mother Rime
  mask:
    label: Mask
    prompt: Who people take you for.
    examples: the kindly reeve, the old king’s nurse
  realm:
    label: Realm
    prompt: Your world beside this one.
    examples: the Drowned Orchard, the Long Dusk
  place:
    label: Place
    prompt: Where your Mask holds sway.
    examples: the toll house, the abbey of bees
  door:
    label: Door
    prompt: The hidden way from your Place into your Realm.
    examples: a cold oven, the thirteenth stair, the reflection in the millpond
    wide: true
  bane:
    label: Bane
    prompt: What the land suffers for you.
    examples: no bread will rise; the young forget their homes
    lines: 3

together:
  relationships:
    label: Relationships
    prompt: With the table, as your Mask.
    examples: the Thorn’s landlord, the Rose’s godmother
    lines: 3

secret:
  title: Need
  prompt: Why you do it. Tell nobody.
  selfish:
    label: Selfish
    needs: { power: Power, greed: Greed, conquest: Conquest, revenge: Revenge }
  selfless:
    label: Selfless
    needs: { love: Love, loss: Loss, fear: Fear }
  own: Or your own
  shows: How it shows
  mercy: Mercy is active (the Need is selfless)
  turn: Write it last, and turn the sheet over. # in the lean kit
  fold: Fold the patterned flap up along this line, to hide your Need.

role: Give the others something worth fearing. You start far ahead, and the game ends when your last numbered token is spent.
play:
  gift:
    title: "Your Gift: adversity"
    points:
      - id: bane
        text: "**Press the Bane.** Foreshadow it, and let it take what they love."
      - id: mask
        text: "**Wear the Mask,** and never choose to drop it. Hint, mislead and pursue your Need. You and your Minions may walk into any Scene."
      - id: invest
        text: "**Invest for free.** Make Minions, Objects, Places and Doors at any time. Back each with up to {elementTokens} of your tokens, now or on your turn, or bluff with a :blank:. One with no token obeys you, but bears no malice."
      - id: oppose
        text: "**Oppose them.** Back a Minion in a Test from anywhere. Against a Redemption, you must be there. You may also Test to corrupt (page {page_corrupting})."
  realm:
    title: In your Realm
    text: Every Gift is yours. You set the Scene, cast it, describe it and keep its history. Who passes your Doors is up to you, unless they win a Test. You pass any Door, and may Test to shut one.
  magic:
    title: Your magic
    text: You work through whatever you control, at any distance, but your Mask never casts openly. You decide how all magic turns out, except that of the Powers.
  development:
    title: Watch their Corruption
    text: "Look whenever you like, and spend it as priced below. When a Power has more than your own tokens are worth, you must say so, and may then reveal your Need: a Shadow Switch is near (page {page_switch})."

# The other side of what labels.yaml tells the rest.
outcomes:
  win: A Power that you or a Minion beat takes the margin as **Corruption**.
  lose: A beaten Minion loses the margin. The winner may give you the margin as **Mercy**.
