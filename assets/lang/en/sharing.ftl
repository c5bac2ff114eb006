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
get-the-app = Get the app
share-how-beside-page = Friends who want the app open this in a browser, and choose Get the app:
scan-to-play = Scan to play
scan-to-play-long = Scan to play, or open this in a browser:
phone-advice = Nothing opens? Join this Wi-Fi, and turn mobile data off.
