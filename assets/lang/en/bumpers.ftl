## Bumpers

bumpers = Bumpers
with-bumpers = means bumpers
allow-bumpers = Players may turn bumpers on
bumpers-forbidden = The host does not allow bumpers in this game.
