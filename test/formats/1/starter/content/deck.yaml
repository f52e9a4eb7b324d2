# One entry for each card. The keys are yours to choose: cards.hbs decides where each one goes.
#   icon    a name from game-icons.net
#   color   a colour from theme.yaml
#   text    takes **bold**, *italic* and :icons:, and needs "quotes" if it holds a colon
#   when    prints the card only at some player counts
- title: Scallop
  icon: scallop
  color: sand
  worth: 1
  count: 4
  text: Worth **2** each if you carry home more than one.

- title: Starfish
  icon: sea-star
  color: coral
  worth: 2
  count: 3
  text: Look at the next card before you choose to stop.

- title: Oyster
  icon: oyster-pearl
  color: kelp
  worth: 1
  count: 2
  text: 'Take one :pearl: of your choice from the rock pool.'

- title: Lost Anchor
  icon: anchor
  color: ink
  worth: 5
  count: 1
  text: It is *heavy*. You must turn one more card.

- title: Crab
  when: players >= 3
  icon: crab
  color: coral
  worth: 2
  count: 2
  text: 'Pinch one :pearl: from the player on your left.'

- title: Gull
  when: players == 4
  icon: seagull
  color: sand
  worth: 3
  count: 1
  text: Give it to the next player who is **washed out**.

- title: Wave
  icon: big-wave
  color: sea
  count: 5
  text: 'Your second Wave costs 2 :pearl:. If you do not pay, you are **washed out**.'
