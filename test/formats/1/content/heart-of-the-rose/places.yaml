# What "kitpress map --place NAME:KIND" can add to a map. A "portal" also shows on the Realm's map.
place: { name: Place, icon: tower-flag }
door: { name: Door, icon: doorway, portal: true }
tower: { name: Tower, icon: white-tower }
castle: { name: Castle, icon: castle }
village: { name: Village, icon: village }
house: { name: House, icon: wood-cabin }
mill: { name: Mill, icon: windmill }
shrine: { name: Shrine, icon: dolmen }
well: { name: Well, icon: well }
camp: { name: Camp, icon: camping-tent }
tree: { name: Great tree, icon: oak }
tomb: { name: Tomb, icon: tombstone }
