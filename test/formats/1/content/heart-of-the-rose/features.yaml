# What a player may add to the map: `name` is printed, `symbol` is the picture, `ground` is where it may stand.
# To add a feature, copy a line and change it. docs/maps.md lists the symbols, and the grounds that suit each.
mountain: { name: Mountain, symbol: peaks, ground: highland }
field: { name: Field, symbol: furrows, ground: plain }
hill: { name: Hill, symbol: mounds, ground: upland }
forest: { name: Forest, symbol: trees, ground: plain }
meadow: { name: Meadow, symbol: flowers, ground: plain }
grotto: { name: Grotto, symbol: spring, ground: lowland }
lake: { name: Lake, symbol: pool, ground: basin }
river: { name: River, symbol: stream, ground: valley }
swamp: { name: Swamp, symbol: reeds, ground: lowland }
ruins: { name: Ruins, symbol: broken-walls, ground: plain }
road: { name: Road, symbol: track, ground: route }
temple: { name: Temple, symbol: columns, ground: upland }
butte: { name: Butte, symbol: mesa, ground: plain }
ravine: { name: Ravine, symbol: chasm, ground: upland }
cave: { name: Cave, symbol: cavern, ground: slope }
sea: { name: Sea, symbol: waves, ground: open-water }
harbor: { name: Harbor, symbol: port, ground: shore }
island: { name: Island, symbol: isle, ground: offshore }
