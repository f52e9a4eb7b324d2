name: The Thorn
short: Thorn
icon: crown-of-thorns
color: moss
tagline: A rebel with many friends
brief: Knows everyone, sees that something is badly wrong, and is already organising against it. Has little or no magic, but raises the strongest Allies.
gift: Casts each Scene, and ends it.

alone:
  name:
    label: Name
    prompt: What you are called.
    examples: Brannock, Ysolde, Kesh, Marit, Dov
  place:
    label: Place
    prompt: Where your people meet to plot.
    examples: the dye works, under the old bridge
  archetype:
    label: Archetype
    prompt: Choose on page {page_archetypes}.
  resource:
    label: Resource
    prompt: What it gives you. Write its card.
  archetypeShows:
    label: How your Archetype shows
    prompt: In your work, your bearing, your good or bad name.
    lines: 3
    wide: true

round:
  id: allies
  label: Allies
  prompt: Each player invents one person or creature who stands with you. Write a card for each.
  everyone: true

together:
  bane:
    label: The Bane
    prompt: How it hurts those you love.
    lines: 3
  relationships:
    label: Relationships
    prompt: To whom, and how?
    lines: 3

role: You saw the danger first. Make the others see it too, and gather enough ordinary people that the Shadow has to reckon with them.
play:
  gift:
    title: "Your Gift: casting the Scene"
    text: Decide who else is there, or ask the table. Put their cards on the mat. The Shadow and its Minions may still come uninvited.
  ending:
    title: And ending it
    steps:
      - id: offer
        text: When things wind down, or hang on a knife’s edge, offer to stop.
      - id: more
        text: If anyone wants more, play on. You may send characters away.
      - id: end
        text: It ends when that player is content, or when you call it a second time.
  magic:
    title: Your magic
    text: As Wand or Flame you have {spellCount} spells, each good for one use. Otherwise you have none of your own.
    after: With more Corruption than tokens, you may play it as magic, at a price (page {page_darkMagic}).
  investing:
    title: Your Elements are stronger
    text: "After set-up, each Element that you Invest in gains {thornBonus} × :random: from the supply, beyond the usual limit. Tick its card as yours. It cannot start in a Realm, or in the hands of the Shadow’s people."
  development:
    title: When they fall
    text: When one of your Elements is brought to zero, take {thornRefund} of its tokens back into your own pile.
  rulings:
    title: Our rulings
    text: A token comes back only at zero, not on every loss, and only from an Element that you control, whoever made it.

outcomes:
  win: You may take the lowest token that the Shadow spent, and Invest it in an Ally, Object or Place in the Scene.
