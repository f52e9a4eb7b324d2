name: The Hidden
short: Hidden
icon: cowled
color: deep
tagline: A stranger to their own nature
brief: Seems ordinary, and believes it. Starts weakest, but each defeat uncovers more of a great inheritance, until at last the Hidden rules a Realm too.
gift: Describes the world.

alone:
  name:
    label: Name
    prompt: What you are called.
    examples: Nim, Odile, Farrow, Teshi, Anselm
  affinity:
    label: Affinity
    prompt: A part of nature that calls you.
    examples: rain, iron, moths, deep snow
  group:
    label: Group
    prompt: Who took you in.
    examples: the charcoal burners, a band of pilgrims
  place:
    label: Place
    prompt: Where they live. You control it.
    examples: the eel weirs, the orphans’ hall
  archetype:
    label: Archetype
    prompt: Not the Thorn’s; page {page_archetypes}.
  resource:
    label: Resource
    prompt: What it gives you. Write its card.
  archetypeShows:
    label: How your Archetype shows
  affinityShows:
    label: How your Affinity shows

together:
  bane:
    label: The Bane
    prompt: How it touches your home.
    lines: 2
  relationships:
    label: Relationships
    prompt: To whom, and how?
    lines: 2

role: Nobody has reckoned with you yet, not even you. Lose bravely, wonder who you are, and let the answer surprise you.
play:
  gift:
    title: "Your Gift: the senses"
    text: "As a Scene opens, and whenever something new appears, ask or answer up to {giftQuestions} of these:"
    points:
      - id: time
        text: What hour is it, and what season?
      - id: senses
        text: What can be smelled or heard here?
      - id: person
        text: How does this person dress, move and speak?
      - id: thing
        text: What is this thing like to touch?
    after: A Power is always described first by its own player.
  magic:
    title: Your magic
    text: None before your Doubt, unless you are Wand or Flame. After it, magic comes through your Affinity.
  development:
    title: How you change
    text: Whenever the Shadow or a Minion beats you, take the next change on your character sheet, and draw {hiddenDraw} × :random:. You must have a Scene of your own before you can change again.
  switch:
    title: At a Shadow Switch
    text: If the Shadow’s Mercy proves inactive, all of it comes to you.
    after: With more Corruption than tokens, you may play it as magic, at a price (page {page_darkMagic}).

outcomes:
  lose: That loss may also change you.

changesTitle: As you change
changes:
  doubt:
    label: Doubt
    prompt: Part of your life proves false. Magic wakes; the Shadow says how this hobbles it.
  truth:
    label: Truth
    prompt: You learn what you are. The Doubt lets go; you say how your magic grows.
  realm:
    label: Realm
    prompt: You claim a world of your Affinity, and rule it as the Shadow does.
draw: "{hiddenDraw} × :random:"
