# The two sample characters: kitpress build lights --fill party
# What is left out stays blank. Guard, Aid, Defense, Surrender Threshold, Lead and the results are computed.
players: 2

characters:
  - name: Lazare
    role: Philosopher
    deviation: 5
    faith: 1
    tradition: 1
    rebellion: 4
    brightness: 2
    compassion: 2
    equality: 1
    honor: 3
    hope: 6
    insight: 6
    liberty: 4
    passion: 3
    purity: 2
    will: 7
    stuntCost: 1
    edgeModifier: -2
    knacks: Genius, Ruthless
    philosophies: Grafts, Wands
    signatureItems: A laboratory, a wand for alchemy, a graft for a left hand
    animalSoul: Rat
    flourish: Lecturing
    complications:
      - { name: "Weakness: makes skin crawl", rating: 2 }
      - { name: "Compulsion: one more graft", rating: 2 }
      - { name: "Superstition: trusts the stars", rating: 2 }
    legend: 2
    magicStrength: 2
    fortune: 1

  - name: Phillippe
    role: Knight
    deviation: 1
    faith: 3
    tradition: 5
    rebellion: 2
    brightness: 2
    compassion: 4
    equality: 3
    honor: 5
    hope: 3
    insight: 3
    liberty: 4
    passion: 2
    purity: 2
    will: 4
    stuntCost: 3
    edgeModifier: -2
    knacks: Athletic, Cool, Daring, Disciplined, Eloquent, Famous
    signatureItems: Twin swords, a bow with its arrows, a hideout
    animalSoul: Weasel
    flourish: Arrows
    complications:
      - { name: "Enemy: the sheriff he keeps robbing", rating: 3 }
      - { name: "Obligation: his wife and children", rating: 1 }
      - { name: "Compulsion: steals for the poor", rating: 2 }
    legend: 2
    magicStrength: 2
