## Help that a player turns on for themself

boost-is-on = Boost is on
