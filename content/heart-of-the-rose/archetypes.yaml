# The thirteen Archetypes. The tokens that each takes are under "choices" in tokens.yaml, by the same key.
crown:
  name: Crown
  icon: crown
  who: Born to rule, or raised near the throne. People look to you to lead and to shelter them.
  resource: "**Royal family.** An Ally."
wand:
  name: Wand
  icon: wizard-staff
  spells: true # its tokens lie on the spells, and not on its card
  who: Schooled in an order of magic, among its books and rules, as a pupil or a master.
  resource: "**A magical order.** A Spell Book of {spellCount} spells."
sword:
  name: Sword
  icon: broadsword
  who: A soldier, guard or huntress. You were trained to fight, and it shows.
  resource: "**Training.** A Weapon or a Discipline."
hound:
  name: Hound
  icon: sitting-dog
  who: A tracker or beast-keeper, half wild, who serves well and never gives up a chase.
  resource: "**Seeking and keeping.** An animal Ally or a Seeker Trait."
swan:
  name: Swan
  icon: swan
  who: A dancer, singer or great beauty, adored for a grace that takes hard practice.
  resource: "**Art or beauty.** An Art, or your status."
flame:
  name: Flame
  icon: candle-light
  spells: true
  who: A priest, witch or keeper of the hearth, trusted with the old ways.
  resource: "**Spirit work.** A Tradition: Ritual, Lore and Boon."
veil:
  name: Veil
  icon: carnival-mask
  who: You show one face and keep another, and you mean it to be so.
  resource: "**Mystery.** A second identity."
earth:
  name: Earth
  icon: wheat
  who: You plough, herd, cart or dig. Your living comes out of the ground.
  resource: "**Home.** A Place."
coin:
  name: Coin
  icon: two-coins
  who: Money passes through your hands, whether you trade, tax, beg or steal it.
  resource: "**Money,** drawn at random; or **Theft,** the named token."
pot:
  name: Pot
  icon: cauldron
  who: You feed the house or wait on it, from the ovens to the back stairs.
  resource: "**A trade** of kitchen or household."
nail:
  name: Nail
  icon: nails
  who: A smith, joiner or mason. The town stands on things that you made.
  resource: "**A trade** of bench or forge."
hat:
  name: Hat
  icon: jester-hat
  who: A player, tumbler or cheat, who lives by holding a crowd’s eye.
  resource: "**The Game** that you run."
jug:
  name: Jug
  icon: jug
  who: You keep an inn, or brew what it pours, with or without the law’s leave.
  resource: "**A still or brewery.** A Place."
