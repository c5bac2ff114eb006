## Bumpers

bumpers = Bumpers
with-bumpers = With bumpers
allow-bumpers = Players may turn bumpers on
bumpers-forbidden = The host does not allow bumpers in this game.
