name: The Shorn
short: Shorn
icon: shears
color: ochre
tagline: What remains of a great power
brief: Once as mighty as the Shadow, now wounded and wise. Can shield the others by taking their Corruption, and so is the likeliest to become the next Shadow.
gift: Tells the world’s past.

alone:
  name:
    label: Name
    prompt: What you are called.
    examples: Eudora, Malachai, Old Issa, Perpetua
  art:
    label: Art
    prompt: A rare study, unlike the Rose’s.
    examples: reading smoke, the grammar of bells
  wound:
    label: Wound
    prompt: What cut your magic short.
    examples: a bargain kept, a pupil who died of it
  place:
    label: Place
    prompt: Where you practise now.
    examples: a shut lighthouse, the ossuary
  object:
    label: Object
    prompt: Once yours; only you can use it.
    examples: a comb of whalebone, the ninth key
  objectLies:
    label: Where it lies
    prompt: Shadow says; no other Power has it.
    examples: in a miser’s attic, deep in the Realm

round:
  id: achievements
  label: Achievements
  prompt: The others each tell of a wonder you once worked; you tell what is left.
  last: Today

together:
  banePast:
    label: The Bane’s past
    prompt: What you know of it.
  baneFuture:
    label: Its future
    prompt: What you fear it will do.
  bane:
    label: The Bane
    prompt: How it touches you.
    lines: 2
  relationships:
    label: Relationships
    prompt: To whom, and how?
    lines: 2

role: You have seen all this before, and paid for it. Counsel the young, stand between them and the dark, and make your peace with what you lost.
play:
  gift:
    title: "Your Gift: the past"
    text: "In each Scene, ask or answer up to {giftQuestions} of these:"
    points:
      - id: place
        text: Who built this place, and what befell it?
      - id: thing
        text: Who made this thing, and what is it good for?
      - id: person
        text: Where did this person come from, and what is said of them?
    after: Ask an Element’s controller first. You may tell of the Shadow’s, and it adds its mark; but of its Realm, only the Shadow tells.
  magic:
    title: Your magic
    text: It comes through your Art. Unless a Test backs it, your Wound spoils or stunts it, and anyone may suggest how.
  shield:
    title: Your Shield
    text: "When a character who is with you loses a Test, you may step in:"
    steps:
      - id: take
        text: Take the Corruption that they would have taken.
      - id: turn
        text: Their loss becomes a win, for the tokens and for the story.
      - id: mark
        text: The Shadow describes the mark that it leaves on you.
    after: The more you carry, the more tempting it is to use it as magic (page {page_switch}).
  object:
    title: Your lost Object
    text: Find it, and its tokens can join your Tests. Even the Shadow, who may hold it, cannot use it.
  development:
    title: Spend with care
    text: Nothing refills your pile. Beyond the token that a win returns, what you spend is gone.

outcomes:
  lose: When a companion loses, you may shield them.
  shields: true
