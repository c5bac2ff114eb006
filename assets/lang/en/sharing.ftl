## Sharing the game

share-game = Share the game
share-how = Friends without the game open this in a browser:
share-note = Anyone on this network can download the files below. To offer the game for another system too, put its package beside this executable and share again.
sharing-starts = Reading the files...
sharing-failed = The game cannot be shared: { $what }
keep-sharing = Keep sharing
stop-sharing = Stop sharing
copy-address = Copy the address
get-the-game = No copy yet? Open this in a browser:
get-the-game-short = No copy yet? Get it here
