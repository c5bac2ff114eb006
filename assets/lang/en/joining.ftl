## Joining

join-heading = Join a game
address = Address
address-hint = as on the host's screen
password-hint = if the game has one
address-hint-short = the host's
password-hint-short = if any
games = Game
searching = Looking for games on this network...
recent = Recent
listed-other-version = Other version ({ $theirs })
needs-password = That game needs a password.
connecting = Joining { $address }...
password-wait = Too many wrong passwords. Waiting { $n } s...
opening = Opening the arena...
painting = Lighting the lanterns...
