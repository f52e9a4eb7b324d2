- title: Borrowed Moon
  school: Glamour
  level: 2
  icon: moon
  color: '#33407c'
  stats: { Casting: 1 action, Range: 20 paces, Lasts: 1 hour }
  body:
    - You lift the moon’s reflection out of still water and hang it where you choose. It lights a circle ten paces wide,
      in which every disguise shows its seams and nothing can stay invisible. Until the spell ends, the water reflects
      nothing, not even the sky.
  higher: The circle is five paces wider for each level.
- title: The Long Bargain
  school: Binding
  level: 5
  icon: tied-scroll
  color: '#7c2530'
  stats: { Casting: 1 night, Range: Touch, Lasts: 1 year }
  body:
    - You and one willing creature each speak a promise over a knotted cord, which is then cut in two. Whoever holds a half knows at once when the other’s promise is kept or broken, however far apart you are.
    - A creature that breaks its word takes **4d8 damage**, and cannot rest under a roof until it has made amends. It may attempt a **Will test** each dawn; three successes in a row end the curse, but the cord remembers, and no later bargain will hold for it.
    - Neither half can be burnt, lost or stolen. If both are given freely to a third creature, that creature may release you both, or take either promise upon itself.
  higher: One more creature may join for each level.
