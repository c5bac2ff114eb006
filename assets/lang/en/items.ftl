## Items

empty-place = Empty
empty-place-about = Items lie on the field. Run over one to put it in your bag.
feast = Feast
feast-about = Grow by eight segments at once.
magnet = Magnet
magnet-about = Pulls in food from far away for 10 seconds.
haste = Haste
haste-about = Boost without losing length for 6 seconds.
ghost = Ghost
ghost-about = Pass through snakes, and they through you, for 3 seconds. Rocks and the edge still kill.
scope = Scope
scope-about = See half as far again for 15 seconds.
fang = Fang
fang-about = Your venom fans out in three for 10 seconds.
