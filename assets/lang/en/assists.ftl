## Help that a player turns on for themself

boost-is-on = Boost is on
assists = Assists
assists-of = For
bumpers-note = Turn you away from rocks and the edge. Others see them.
boost-toggle = Boost stays on
boost-toggle-note = Press once to start or stop.
stick-dead-zone = Stick dead zone
stick-dead-zone-note = Raise it if your snake turns by itself.
rumble = Rumble
touch-buttons = Touch buttons
on-the-left = Left
on-the-right = Right
