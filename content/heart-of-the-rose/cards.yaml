elementsTitle: Element cards
namesTitle: Name Cards

labels:
  name: Name # of a thing
  person: { name: Name }
  controller: Controller
  type: Type
  byThorn: Made by the Thorn
  tokens: Tokens
  none: No tokens at the start
  faceDown: Face down
  byArchetype: As the Archetype says
  onSpells: These lie on the spells, one each
  ally: "From the {power}’s player"
  resource: "{power}’s Resource"

# The kinds of Element. "blanks" says how many spare cards to print for 3, 4 and 5 players: enough to fill the last sheet.
types:
  ally:
    name: Ally
    icon: shaking-hands
    person: true
    where: Found at
    test: Acts or assists. A loss costs it the margin. At zero it leaves, unless someone there Invests and it changes.
    blanks: { 3: 5, 4: 5, 5: 4 }
  minion:
    name: Minion
    icon: wolf-head
    person: true
    where: Found at
    test: Acts or assists for the Shadow. A loss costs it the margin; at zero it leaves.
    blanks: { 3: 7, 4: 6, 5: 5 }
  object:
    name: Object
    icon: jeweled-chalice
    where: Held by
    test: Assists when held; a win returns its token. A loss costs it the margin and gives it to the winner. At zero it is gone, unless Investing remakes it.
    blanks: { 3: 4, 4: 3, 5: 3 }
  place:
    name: Place
    icon: white-tower
    where: Lies at
    test: Assists its controller there, and always keeps its tokens. If used in a loss, it goes to the winner.
    blanks: { 3: 3, 4: 3, 5: 3 }
  door:
    name: Door
    icon: doorway
    where: Opens at
    test: A Place that leads to a Realm. Its tokens resist those who would force or destroy it.
    blanks: { 3: 3, 4: 3, 5: 2 }

# The lean kit's spare cards, on which a type is ticked.
any:
  name: Element
  where: Where

resource:
  name: Resource
  icon: swap-bag
  where: Kept at
  test: Bring it into the story to use its tokens. It behaves as its type does.

# The cards that set-up fills in. "step" names their tokens in tokens.yaml; "controlled" prints the Power as controller.
starting:
  shadowPlace: { title: The Shadow’s Place, type: place, power: shadow, controlled: true }
  shadowDoor: { title: The Shadow’s Door, type: door, power: shadow, controlled: true }
  rosePlace: { title: The Rose’s Place, type: place, power: rose }
  roseDoor: { title: The Rose’s Door, type: door, power: rose, step: roseDoor, controlled: true }
  thornPlace: { title: The Thorn’s Place, type: place, power: thorn }
  hiddenPlace: { when: hidden, title: The Hidden’s Place, type: place, power: hidden, step: hiddenPlace, controlled: true }
  shornPlace: { when: shorn, title: The Shorn’s Place, type: place, power: shorn }
  shornObject: { when: shorn, title: The Shorn’s Object, type: object, power: shorn, step: shornObject, faceDown: true }
  shornAlly: { when: not shorn, title: The Shorn, type: ally, power: rose, step: shornAlly, controlled: true }
  thornOwnAlly: { title: The Thorn’s own Ally, type: ally, power: thorn, step: thornOwnAlly, controlled: true }
