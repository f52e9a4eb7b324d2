# A world that is ready to play: kitpress build --fill quick-start
# It serves three, four and five players. Copy it to make your own. Whatever you leave out stays blank to write in.
players: 3-5 # without --players, five

readAloud:
  story: >-
    This was a loud valley once. Larks rose over the High Fold, the mill knocked all night at Tarry Fair, and on feast
    days the abbey bells carried over Still Water to the mountains. Then one spring the larks opened their beaks and
    nothing came. The next spring it was the mill wheel. The spring after that, it was laughter. People have learned to
    nod and get on with their work, and the Abbess tells them that quiet is good for the soul. Now it is spring again,
    and the first children of the year have been born. They are warm and well. Not one of them has cried.
  shadow: You are Abbess Corvane, whom everyone trusts. You are also the Keeper of Unrung Bells, and every lost sound has gone to your Hush. Only you will know why.
  rose: You are Linnet, a drover's girl. The dogs have stopped hearing the other drovers, but when you whistle, even the river listens.
  thorn: You are Hob Tarry, who keeps the Drowned Fiddle. Your son is one of the silent children, and there are meetings in your cellar now.
  opening: >-
    It is the morning of the naming feast. Linnet is bringing the flock down to Tarry Fair when a ewe bolts toward Gannet
    Rock. From somewhere inside the stone, very faintly, comes the sound of a baby crying.

shadow:
  trueName: The Keeper of Unrung Bells
  mask: Abbess Corvane
  realm: The Hush, where every lost sound settles
  place: The Abbey of the Still Water
  door: The mouth of the great fallen bell, at the moment when it should have rung.
  bane: Each spring the valley loses a sound. The larks went first, then the mill wheel, then laughter. This year the newborn do not cry.
  relationships: Hob's landlady, and Linnet's godmother.
  # The Need is left for the Shadow's player to choose, since everyone sees this file.

rose:
  name: Linnet
  art: Whistling to sheep
  group: The drovers of the high fold
  place: The High Fold
  manifestations:
    shadow: She whistled in the abbey yard, and something under the lake whistled back.
    thorn: She called the flood round the ferry house like a dog round a flock.
  door: A lost ewe answered from inside the echo under Gannet Rock. If Linnet whistles the echo before it comes, the rock lets her in.
  bane: The dogs no longer hear the drovers, and the flocks are straying. Only her whistle still carries.
  relationships: Hob's younger cousin, and the Abbess's godchild.

thorn:
  name: Hob Tarry
  place: The cellar of the Drowned Fiddle
  archetype: jug
  resource: The Drowned Fiddle, his inn
  archetypeShows: He knows what everyone drinks and what everyone owes, and has never once called in a debt.
  allies:
    shadow: Brother Ambry, the abbey's cellarer, who is starting to count the locked rooms.
    rose: Old Tib, a sheepdog who is deaf to everyone but Linnet.
    thorn: Gerda Strake, the ferrywoman, who rows by night and asks nothing.
  bane: Nobody sings in his house now, and his infant son has never made a sound.
  relationships: Linnet's cousin. Rents his inn from the Abbess.

elements:
  shadowPlace: { name: Abbey of the Still Water, where: The Abbey }
  shadowDoor: { name: The Cracked Bell, where: Where it fell }
  rosePlace: { name: The High Fold, where: The summer pasture }
  roseDoor: { name: The Echo, where: Gannet Rock }
  thornPlace: { name: The Fiddle's cellar, where: Tarry Fair }
  thornOwnAlly: { name: Gerda Strake, where: The ferry }
  shadowsAlly: { name: Brother Ambry, where: The abbey }
  rosesAlly: { name: Old Tib, where: The High Fold }
  thornResource: { name: The Drowned Fiddle, type: Place, where: Tarry Fair }

map:
  title: The Quiet Valley
  mirror: The Hush
  seed: 4
  features:
    - The Gannets:mountain
    - Still Water:lake
    - The Tarry:river
    - Mere Marsh:swamp
    - Whisper Wood:forest
  places:
    - { name: The Abbey, kind: place, icon: church, at: Still Water }
    - High Fold:camp@mountain
    - Tarry Fair:village@river
    - { name: The Cracked Bell, kind: door, icon: ringing-bell }
    - { name: The Echo, kind: door, icon: sound-waves }

# Each section below is added to what stands above, at the tables where its condition holds.
when (not shorn):
  elements:
    shornAlly: { name: Maud Ferrant, where: Her cold foundry }

when (shorn):
  readAloud:
    shorn: You are Maud Ferrant, who once rang a winter to its end. Your last bell took half your hearing, and your foundry has been cold ever since.
  shadow:
    relationships: Hob's landlady. An old friend of Maud's, whose last bells she bought.
  rose:
    manifestations:
      shorn: She mended a cracked cup by finding its note.
    relationships: Hob's younger cousin, and Maud's pupil.
  thorn:
    allies:
      shorn: Widow Ansa, the midwife, who keeps a list of the silent children.
  shorn:
    name: Maud Ferrant
    art: The founding of bells
    wound: Her last bell left her half deaf
    place: The cold foundry
    object: The First Tuning Fork
    objectLies: In the Hush, under the bell
    achievements:
      shadow: Cast the feast bells that could be heard across three valleys.
      rose: Rang a winter to its end, six weeks early.
      thorn: Cracked a tyrant's walls with a hand bell.
      today: Can tell a lie by its pitch, if the liar stands on her left.
    banePast: It began the year after the feast bells were hung.
    baneFuture: When speech goes, names will follow.
    bane: She alone cannot tell what is missing.
    relationships: An old friend of the Abbess. Taught Linnet to hear a true note.
  elements:
    shornPlace: { name: The cold foundry, where: Off the old road }
    shornObject: { name: The First Tuning Fork, where: "Nobody, in the Hush" }
    shornsAlly: { name: Widow Ansa, where: Tarry Fair }
  map:
    places:
      - { name: Cold foundry, kind: place, icon: anvil }

when (hidden):
  readAloud:
    hidden: You are Sedge, who cuts reeds and says the words at burials. You were found on the shore as a child, and you have never been quite dry.
  shadow:
    relationships: An old friend of Maud's. She bought the last bells that Maud ever cast.
  rose:
    manifestations:
      hidden: Her tune made the reeds lean toward me and say a name.
    relationships: Hob's younger cousin. She sleeps in his loft on market days.
  thorn:
    allies:
      hidden: Pell, a reed-cutter's boy, who talks with his hands.
    relationships: Linnet's cousin. In love with Sedge, and too busy to say so.
  hidden:
    name: Sedge
    affinity: Deep water
    group: The reed-cutters
    place: The reed-cutters' stilt huts
    archetype: flame
    resource: The marsh rites
    archetypeShows: Says the words at burials.
    affinityShows: Never seems quite dry.
    bane: The bitterns have stopped booming, and the cutters lose their way in the fog.
    relationships: Found as a child by Maud, on the shore. Sells thatch to Hob.
  shorn:
    achievements:
      hidden: Called the drowned up from the mere to say goodbye.
    relationships: Sedge's guardian. An old friend of the Abbess.
  tradition:
    owner: Sedge
    ritual: { name: The Asking of the Mere, detail: Stand in water to the waist and give it something you love. }
    lore: { name: What the cutters know, detail: "The drowned, and what they want." }
    boon: { name: A breath that lasts, detail: The Grandmother of Eels. }
  elements:
    hiddenPlace: { name: The stilt huts, where: Among the reeds }
    hiddensAlly: { name: Pell, where: The stilt huts }
    hiddenResource: { name: The marsh rites, type: Tradition, where: With Sedge }
  map:
    places:
      - Stilt huts:house@swamp
