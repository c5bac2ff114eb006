## Help that a player turns on for themself

boost-is-on = Boost is on
assists = Assists
assists-of = For
bumpers-note = They turn you away from rocks and the edge. Others can see them.
boost-toggle = Boost stays on
boost-toggle-note = One press starts it, and the next stops it.
stick-dead-zone = Stick's dead zone
stick-dead-zone-note = Raise it if your snake turns by itself.
rumble = Rumble
touch-buttons = Touch buttons
on-the-left = Left
on-the-right = Right
